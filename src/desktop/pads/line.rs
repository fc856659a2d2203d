//! One line of a pad database, in the form that SDL's tools write.

use super::description::{Description, Guid};
use crate::cartridge::Direction::{self, Down, Left, Right, Up};
use crate::config::PadControl::{self, DPad, LeftStick, RightStick};

/// What a line calls this system.
pub const PLATFORM: &str = if cfg!(windows) {
    "Windows"
} else if cfg!(target_os = "macos") {
    "Mac OS X"
} else {
    "Linux"
};

/// SDL's names for what the console has a use for.
pub const ROLES: [(&str, Role); 21] = [
    ("a", Role::Whole(PadControl::South)),
    ("b", Role::Whole(PadControl::East)),
    ("x", Role::Whole(PadControl::West)),
    ("y", Role::Whole(PadControl::North)),
    ("leftshoulder", Role::Whole(PadControl::L1)),
    ("rightshoulder", Role::Whole(PadControl::R1)),
    ("lefttrigger", Role::Whole(PadControl::L2)),
    ("righttrigger", Role::Whole(PadControl::R2)),
    ("leftstick", Role::Whole(PadControl::L3)),
    ("rightstick", Role::Whole(PadControl::R3)),
    ("back", Role::Whole(PadControl::Select)),
    ("start", Role::Whole(PadControl::Start)),
    ("guide", Role::Whole(PadControl::Mode)),
    ("dpup", Role::Whole(DPad(Up))),
    ("dpdown", Role::Whole(DPad(Down))),
    ("dpleft", Role::Whole(DPad(Left))),
    ("dpright", Role::Whole(DPad(Right))),
    ("leftx", Role::Halves(LeftStick(Left), LeftStick(Right))),
    ("lefty", Role::Halves(LeftStick(Up), LeftStick(Down))),
    ("rightx", Role::Halves(RightStick(Left), RightStick(Right))),
    ("righty", Role::Halves(RightStick(Up), RightStick(Down))),
];
/// The other fields that SDL and gilrs know, less the digits that end some of them.
const UNUSED: [&str; 14] = [
    "misc", "paddle", "touchpad", "c", "z", "leftz", "rightz", "platform", "crc", "hint", "type",
    "face", "sdk>=", "sdk<=",
];
/// A line with this field names the face buttons as a Nintendo pad prints them, not by their place.
const BY_LABEL: &str = "hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS";
/// The directions of a hat, by their bit from the lowest on.
const HAT_BITS: [Direction; 4] = [Up, Right, Down, Left];

/// What a part of a pad works.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// A button, or a trigger.
    Whole(PadControl),
    /// An axis that rests in the middle: its negative half and its positive half.
    Halves(PadControl, PadControl),
}

/// A part of a pad, by its place among those of its kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Button(usize),
    /// The stretch of an axis that counts, in the direction that it counts.
    Axis {
        index: usize,
        from: f32,
        to: f32,
    },
    Hat {
        index: usize,
        direction: Direction,
    },
}

/// Why a line is dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoGuid,
    BadField(String),
    NoControls,
    OtherPlatform(String),
    /// SDL has read the pad through a driver of its own, which numbers the buttons otherwise.
    OtherDriver,
}

/// How well a line fits a pad, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    OtherVersion,
    /// The checksum is that of another name, as another driver may give it.
    OtherName,
    Model,
    ModelAndName,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    guid: Guid,
    /// Of the pad's name. It tells models apart that share a GUID.
    checksum: Option<u16>,
    pub name: String,
    pub roles: Vec<(Input, Role)>,
    /// The fields that mean nothing to SDL either. The rest of the line holds without them.
    pub unknown: Vec<String>,
}

impl Line {
    pub fn parse(written: &str) -> Result<Self, Flaw> {
        let mut fields = written.trim_matches(['"', '\'']).split(',').map(str::trim);
        let guid = fields.next().and_then(guid);
        let name = fields.next().unwrap_or_default().into();
        let fields = Vec::from_iter(fields.filter(|field| !field.is_empty()));
        if let Some(platform) = fields.iter().find_map(|field| field.strip_prefix("platform:"))
            && !platform.trim().eq_ignore_ascii_case(PLATFORM)
        {
            return Err(Flaw::OtherPlatform(platform.trim().into()));
        }
        let mut guid = guid.ok_or(Flaw::NoGuid)?;
        if has_usb_id(&guid) && guid[14].is_ascii_lowercase() {
            return Err(Flaw::OtherDriver);
        }
        let checksum = Some(u16::from_le_bytes([guid[2], guid[3]])).filter(|&sum| sum != 0);
        guid[2..4].fill(0);
        let mut line = Self { guid, checksum, name, roles: Vec::new(), unknown: Vec::new() };
        let is_by_label = fields.iter().any(|field| field.starts_with(BY_LABEL));
        for field in fields {
            line.add(field, is_by_label).ok_or_else(|| Flaw::BadField(field.into()))?;
        }
        if line.roles.is_empty() { Err(Flaw::NoControls) } else { Ok(line) }
    }

    pub fn fit(&self, pad: &Description) -> Option<Fit> {
        if self.guid != pad.guid && self.guid != guid_by_name(pad) {
            let is_of_the_model = has_usb_id(&self.guid) && self.guid[..12] == pad.guid[..12];
            return is_of_the_model.then_some(Fit::OtherVersion);
        }
        Some(match self.checksum {
            None => Fit::Model,
            Some(sum) if sum == checksum(&pad.name) => Fit::ModelAndName,
            Some(_) => Fit::OtherName,
        })
    }

    fn add(&mut self, field: &str, is_by_label: bool) -> Option<()> {
        let (key, value) = field.split_once(':')?;
        let value = value.trim();
        let key = key.trim().to_lowercase();
        let (half, name) = signed(&key);
        let name = match name {
            "a" if is_by_label => "b",
            "b" if is_by_label => "a",
            "x" if is_by_label => "y",
            "y" if is_by_label => "x",
            other => other,
        };
        let role = match (ROLES.iter().find(|(known, _)| *known == name), half) {
            (Some(&(_, Role::Halves(low, _))), Some(-1.0)) => Role::Whole(low),
            (Some(&(_, Role::Halves(_, high))), Some(_)) => Role::Whole(high),
            (Some(&(_, role)), _) => role,
            (None, _) => {
                if name == "crc" {
                    self.checksum = Some(u16::from_str_radix(value, 16).ok()?);
                } else if !UNUSED.contains(&name.trim_end_matches(|c: char| c.is_ascii_digit())) {
                    self.unknown.push(field.into());
                }
                return Some(());
            }
        };
        self.roles.extend(inputs(value)?.into_iter().map(|input| (input, role)));
        Some(())
    }
}

/// What `b3`, `a1`, `-a1`, `a1~` or `h0.4` stands for.
fn inputs(written: &str) -> Option<Vec<Input>> {
    let (half, rest) = signed(written);
    let Some((kind, number)) = rest.trim_end_matches('~').split_at_checked(1) else {
        return written.is_empty().then(Vec::new);
    };
    Some(match kind {
        "b" => vec![Input::Button(number.parse().ok()?)],
        "a" => {
            let (low, high) = half.map_or((-1.0, 1.0), |end| (0.0, end));
            let (from, to) = if rest.ends_with('~') { (high, low) } else { (low, high) };
            vec![Input::Axis { index: number.parse().ok()?, from, to }]
        }
        "h" => {
            let (index, bits) = number.split_once('.')?;
            let index = index.parse::<u8>().ok()?.into();
            let bits = bits.parse::<u8>().ok().filter(|&bits| bits < 16)?;
            let set = (0..).zip(HAT_BITS).filter(|(bit, _)| bits & (1 << bit) != 0);
            set.map(|(_, direction)| Input::Hat { index, direction }).collect()
        }
        _ => return None,
    })
}

/// The sign that `written` begins with, and the rest.
fn signed(written: &str) -> (Option<f32>, &str) {
    match written.split_at_checked(1) {
        Some(("+", rest)) => (Some(1.0), rest),
        Some(("-", rest)) => (Some(-1.0), rest),
        _ => (None, written),
    }
}

fn guid(written: &str) -> Option<Guid> {
    // gilrs gives Windows's Xbox pads no GUID, and numbers their buttons otherwise than SDL.
    let is_hex = written.len() == 32 && written.bytes().all(|digit| digit.is_ascii_hexdigit());
    u128::from_str_radix(written, 16).ok().filter(|&it| is_hex && it != 0).map(u128::to_be_bytes)
}

fn has_usb_id(guid: &Guid) -> bool {
    guid[4..6] != [0, 0] && guid[6..8] == [0, 0] && guid[10..12] == [0, 0]
}

/// SDL's GUID for a pad with no vendor, such as one on a Raspberry Pi's pins.
fn guid_by_name(pad: &Description) -> Guid {
    let mut guid = pad.guid;
    if guid[4..6] == [0, 0] || guid[8..10] == [0, 0] {
        guid[4..].fill(0);
        for (byte, letter) in guid[4..15].iter_mut().zip(pad.name.bytes()) {
            *byte = letter;
        }
    }
    guid
}

/// CRC-16/ARC, as SDL takes it of a pad's name.
fn checksum(name: &str) -> u16 {
    let shift = |sum: u16, _| if sum & 1 == 1 { (sum >> 1) ^ 0xA001 } else { sum >> 1 };
    name.bytes().fold(0, |sum, byte| (0..8).fold(sum ^ u16::from(byte), shift))
}

#[cfg(test)]
mod tests {
    use super::*;

    const GUID: &str = "03000000091200000100000010010000";

    fn roles(fields: &str) -> Vec<(Input, Role)> {
        Line::parse(&format!("{GUID},Pad,{fields}")).unwrap().roles
    }

    #[test]
    fn axes_may_be_halved_and_inverted_and_a_hat_may_be_a_stick() {
        let axis = |from, to| Input::Axis { index: 1, from, to };
        assert_eq!(roles("lefty:a1~"), [(axis(1.0, -1.0), ROLES[18].1)]);
        assert_eq!(roles("dpup:-a1"), [(axis(0.0, -1.0), Role::Whole(DPad(Up)))]);
        let hat = Input::Hat { index: 0, direction: Left };
        assert_eq!(roles("-leftx:h0.8,start:,"), [(hat, Role::Whole(LeftStick(Left)))]);
    }

    #[test]
    fn a_line_that_goes_by_nintendos_labels_is_read_by_place() {
        assert_eq!(roles(&format!("a:b1,x:b3,{BY_LABEL}:=1")), roles("b:b1,y:b3"));
        assert_eq!(roles("a:b1,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"), roles("a:b1"));
    }

    #[test]
    fn the_checksum_of_the_name_may_stand_in_the_guid_or_in_a_field() {
        let name = "123456789".into();
        let pad = Description { guid: guid(GUID).unwrap(), name, ..Description::default() };
        let fit = |line: &str| Line::parse(&format!("{line},a:b0")).unwrap().fit(&pad);
        assert_eq!(fit("03003dbb091200000100000010010000,Pad"), Some(Fit::ModelAndName));
        assert_eq!(fit(&format!("{GUID},Pad,crc:bb3d")), Some(Fit::ModelAndName));
        assert_eq!(fit(&format!("{GUID},Pad")), Some(Fit::Model));
        assert_eq!(fit(&format!("{GUID},Pad,crc:1234")), Some(Fit::OtherName));
        assert_eq!(fit("03000000091200000100000011010000,Pad"), Some(Fit::OtherVersion));
        assert_eq!(fit("03000000091200000200000010010000,Pad"), None);
    }

    #[test]
    fn a_pad_with_no_vendor_goes_by_its_name() {
        let pad = Description {
            guid: (0x15_u128 << 120).to_be_bytes(),
            name: "GPIO Controller 1".into(),
            ..Description::default()
        };
        let line = Line::parse("150000004750494f20436f6e74726f00,Pins,a:b0").unwrap();
        assert_eq!(line.fit(&pad), Some(Fit::Model));
    }

    proptest::proptest! {
        #[test]
        fn no_field_makes_it_panic(key in "[+-]?(a|leftx|crc|é)?", value in "[-+abh~.é0-9]{0,6}") {
            Line::parse(&format!("{GUID},Pad,{key}:{value}")).ok();
        }
    }
}
