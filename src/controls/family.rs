//! Which family a pad is of, and what that family prints on its buttons.

use crate::cartridge::Brand;
use crate::config::PadControl;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Family {
    Xbox360,
    /// And the Series.
    XboxOne,
    /// And those before it.
    PlayStation3,
    PlayStation4,
    PlayStation5,
    SuperNintendo,
    /// And the Wii U.
    Switch,
    Phone,
    #[default]
    Other,
}

/// A device's vendor and product.
pub type UsbId = (u16, u16);

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// Parts of a model's name, in lower case and without spaces or hyphens. The first that fits counts.
const NAMES: [(&[&str], Family); 8] = [
    // These bear a family's name, but not its diamond of buttons.
    (
        &[
            "gamecube",
            "n64",
            "nintendo64",
            "genesis",
            "megadrive",
            "wiiremote",
            "leftjoycon",
            "rightjoycon",
            "joycon(l)",
            "joycon(r)",
            "arcade",
            "fight",
        ],
        Family::Other,
    ),
    (&["xbox360", "xinput", "f310", "f510", "f710"], Family::Xbox360),
    (&["xbox", "steamdeck"], Family::XboxOne),
    (&["ps5", "dualsense", "playstation5"], Family::PlayStation5),
    (&["ps4", "dualshock4", "playstation4"], Family::PlayStation4),
    (&["ps3", "ps2", "ps1", "psx", "dualshock", "playstation"], Family::PlayStation3),
    (&["snes", "supernintendo", "superfamicom", "sn30", "sf30", "sfc30"], Family::SuperNintendo),
    (&["switch", "joycon", "wiiu"], Family::Switch),
];

impl Family {
    /// Its maker's own pads go by their id, because systems give them names as vague as "Wireless
    /// Controller". All others go by their name.
    pub fn of(model: &str, id: Option<UsbId>) -> Self {
        match id {
            Some((SONY, 0x05c4 | 0x09cc | 0x0ba0)) => Self::PlayStation4,
            Some((SONY, 0x0ce6 | 0x0df2)) => Self::PlayStation5,
            Some((SONY, _)) => Self::PlayStation3,
            Some((NINTENDO, 0x2008 | 0x2009 | 0x200e | 0x2069 | 0x0330)) => Self::Switch,
            Some((NINTENDO, 0x2017)) => Self::SuperNintendo,
            Some((NINTENDO, _)) => Self::Other,
            _ => {
                let name = model.to_lowercase().replace([' ', '-'], "");
                let fits = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
                NAMES.iter().find(|(parts, _)| fits(parts)).map_or(Self::Other, |entry| entry.1)
            }
        }
    }

    /// Whose marks its face buttons bear.
    pub fn brand(self) -> Option<Brand> {
        match self {
            Self::Xbox360 | Self::XboxOne | Self::Phone => Some(Brand::Xbox),
            Self::PlayStation3 | Self::PlayStation4 | Self::PlayStation5 => {
                Some(Brand::PlayStation)
            }
            Self::SuperNintendo | Self::Switch => Some(Brand::Nintendo),
            Self::Other => None,
        }
    }

    /// What is printed on a button, if that is known.
    pub fn print(self, control: PadControl) -> Option<&'static str> {
        use PadControl::{East, L1, L2, L3, Mode, North, R1, R2, R3, Select, South, Start, West};
        let [select, start] = match self {
            Self::Xbox360 => ["BACK", "START"],
            Self::XboxOne => ["⧉", "☰"],
            Self::PlayStation4 => ["SHARE", "OPTIONS"],
            Self::PlayStation5 => ["CREATE", "☰"],
            Self::Switch => ["⊖", "⊕"],
            Self::PlayStation3 | Self::SuperNintendo | Self::Phone | Self::Other => {
                ["SELECT", "START"]
            }
        };
        let others = match (control, self.brand()) {
            (Select, _) => return Some(select),
            (Start, _) => return Some(start),
            (_, None) => return (control == Mode).then_some("HOME"),
            _ if self == Self::Phone => "A B X Y L R L2 R2 L3 R3 MENU",
            (_, Some(Brand::Xbox)) => "A B X Y LB RB LT RT LS RS XBOX",
            (_, Some(Brand::PlayStation)) => "✕ ○ □ △ L1 R1 L2 R2 L3 R3 PS",
            (_, Some(Brand::Nintendo)) => "B A Y X L R ZL ZR L3 R3 HOME",
        };
        let order = [South, East, West, North, L1, R1, L2, R2, L3, R3, Mode];
        others.split(' ').nth(order.iter().position(|&known| known == control)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pad_is_known_by_its_id_or_else_by_its_name() {
        for (model, id, family) in [
            ("Microsoft X-Box 360 pad", None, Family::Xbox360),
            ("8BitDo SN30 Pro for Xbox", None, Family::XboxOne),
            ("8BitDo SN30 Pro", None, Family::SuperNintendo),
            ("Wireless Controller", Some((SONY, 0x09cc)), Family::PlayStation4),
            ("Wireless Controller", Some((SONY, 0x0ce6)), Family::PlayStation5),
            ("Pro Controller", Some((NINTENDO, 0x2009)), Family::Switch),
            ("PowerA Nintendo Switch Controller", Some((0x20d6, 0xa713)), Family::Switch),
            ("Nintendo Switch Left Joy-Con", Some((NINTENDO, 0x2006)), Family::Other),
            ("PowerA GameCube Controller for Switch", None, Family::Other),
            ("Microsoft SideWinder", Some((0x045e, 0x0007)), Family::Other),
        ] {
            assert_eq!(Family::of(model, id), family, "{model}");
        }
    }

    #[test]
    fn the_lower_button_is_a_on_an_xbox_pad_and_b_on_a_nintendo_one() {
        let families = [Family::XboxOne, Family::PlayStation4, Family::Switch, Family::Other];
        let prints = |control| families.map(|family| family.print(control));
        assert_eq!(prints(PadControl::South), [Some("A"), Some("✕"), Some("B"), None]);
        assert_eq!(prints(PadControl::North), [Some("Y"), Some("△"), Some("X"), None]);
        assert_eq!(prints(PadControl::L2), [Some("LT"), Some("L2"), Some("ZL"), None]);
    }
}
