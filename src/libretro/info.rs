//! The `.info` file that describes a core without running it.

use std::collections::BTreeMap;

/// A BIOS file that a core looks for in the system folder.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Firmware {
    pub path: String,
    pub optional: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Info {
    /// What the core calls itself, such as `Genesis Plus GX`.
    pub title: Option<String>,
    pub system_name: Option<String>,
    pub system_id: Option<String>,
    /// RetroArch's names for the systems that it runs.
    pub databases: Vec<String>,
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
        let list = |key| get(key).unwrap_or_default().split('|').filter(|it| !it.is_empty());
        Self {
            title: get("corename").map(String::from),
            system_name: get("systemname").map(String::from),
            system_id: get("systemid").map(String::from),
            databases: list("database").map(String::from).collect(),
            endings: list("supported_extensions").map(str::to_lowercase).collect(),
            uses_gpu: get("hw_render") == Some("true"),
            firmware: firmware.collect(),
        }
    }

    /// All that it calls its systems, the main one first.
    pub fn system_names(&self) -> impl Iterator<Item = &str> {
        self.system_id.iter().chain(&self.system_name).chain(&self.databases).map(String::as_str)
    }
}
