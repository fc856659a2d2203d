//! SDL's ignore list, by which Steam hides a pad from the games that it gives a copy of it.

use std::env;
use std::path::Path;

use crate::controls::UsbId;
use crate::store::files;

const LIST_VARIABLE: &str = "SDL_GAMECONTROLLER_IGNORE_DEVICES";
const EXCEPT_VARIABLE: &str = "SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT";
const STEAM_VARIABLE: &str = "SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD";
const STEAMS_COPY: UsbId = (0x28de, 0x11ff);
const FILE_LIMIT: usize = 1 << 20;

pub struct Hidden {
    listed: Vec<UsbId>,
    /// If there are any, all others are hidden.
    only: Vec<UsbId>,
    allows_steam: bool,
}

impl Hidden {
    pub fn from_environment() -> Self {
        Self::of(|name| env::var(name).unwrap_or_default())
    }

    pub fn has(&self, id: UsbId) -> bool {
        if self.allows_steam && id == STEAMS_COPY {
            false
        } else if self.only.is_empty() {
            self.listed.contains(&id)
        } else {
            !self.only.contains(&id)
        }
    }

    fn of(variable: impl Fn(&str) -> String) -> Self {
        Self {
            listed: ids(&variable(LIST_VARIABLE)),
            only: ids(&variable(EXCEPT_VARIABLE)),
            allows_steam: !["", "0", "false"].contains(&variable(STEAM_VARIABLE).as_str()),
        }
    }
}

/// Those of `0x054c/0x09cc,0x045e/0x028e`, or of the file that `@path` names.
fn ids(written: &str) -> Vec<UsbId> {
    let list = match written.strip_prefix('@') {
        Some(path) => files::read(Path::new(path), FILE_LIMIT).unwrap_or_default(),
        None => written.into(),
    };
    let list = String::from_utf8_lossy(&list).to_lowercase();
    let number = |rest: &str| {
        let digits = rest.split(|c: char| !c.is_ascii_hexdigit()).next().unwrap_or_default();
        u16::from_str_radix(digits, 16).unwrap_or_default()
    };
    let numbers = Vec::from_iter(list.split("0x").skip(1).map(number));
    numbers.as_chunks().0.iter().map(|&[vendor, product]| (vendor, product)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PADS: [UsbId; 3] = [(0x054c, 0x09cc), (0x045e, 0x028e), STEAMS_COPY];

    fn hides(variables: &[(&str, &str)]) -> [bool; 3] {
        let value = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.into());
        let hidden = Hidden::of(|name| value(name).unwrap_or_default());
        PADS.map(|id| hidden.has(id))
    }

    #[test]
    fn a_list_hides_its_pads_and_a_list_of_exceptions_all_others() {
        assert_eq!(hides(&[]), [false; 3]);
        let both = (LIST_VARIABLE, "0x054C/0x09CC, 0x28de/0x11ff,");
        assert_eq!(hides(&[both]), [true, false, true]);
        assert_eq!(hides(&[both, (STEAM_VARIABLE, "1")]), [true, false, false]);
        assert_eq!(hides(&[(EXCEPT_VARIABLE, "0x045e/0x028e")]), [true, false, true]);
    }

    #[test]
    fn a_list_may_stand_in_a_file() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "0x045e/0x028e\n").unwrap();
        let named = format!("@{}", file.path().display());
        assert_eq!(hides(&[(LIST_VARIABLE, &named)]), [false, true, false]);
    }
}
