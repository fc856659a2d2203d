//! The `.info` file that describes a core without running it.

use std::collections::BTreeMap;

/// A BIOS file that a core looks for in the system folder.
#[derive(Clone, Debug, PartialEq)]
pub struct Firmware {
    pub path: String,
    pub optional: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Info {
    /// What the core calls itself, such as `Genesis Plus GX`.
    pub title: Option<String>,
    pub system: Option<String>,
    /// In lower case and without the dot.
    pub endings: Vec<String>,
    /// Whether it may draw with OpenGL or Vulkan. Some such cores can also do without.
    pub uses_gpu: bool,
    pub firmware: Vec<Firmware>,
}

impl Info {
    /// Reads lines of the form `key = "value"`, and skips all others.
    pub fn parse(text: &str) -> Self {
        let pairs = text.lines().filter_map(|line| line.split_once('='));
        let values: BTreeMap<&str, &str> =
            pairs.map(|(key, value)| (key.trim(), value.trim().trim_matches('"'))).collect();
        let get = |key: &str| values.get(key).copied().filter(|value| !value.is_empty());
        let firmware = (0..).map_while(|number: usize| {
            let path = get(&format!("firmware{number}_path"))?.into();
            Some(Firmware { path, optional: get(&format!("firmware{number}_opt")) == Some("true") })
        });
        let endings = get("supported_extensions").unwrap_or_default().split('|');
        Self {
            title: get("corename").map(String::from),
            system: get("systemname").map(String::from),
            endings: endings.filter(|it| !it.is_empty()).map(str::to_lowercase).collect(),
            uses_gpu: get("hw_render") == Some("true"),
            firmware: firmware.collect(),
        }
    }
}
