//! How the games of one system are shown: the tables `[looks.SYSTEM]`.

use super::value::Value;
use crate::cartridge::text;
use crate::language::{Message, msg};
use crate::libretro::{System, SystemId};

/// Shorter ids differ from each other by one letter.
const SHORTEST_CORRECTED_ID: usize = 4;

/// What is laid over a picture's pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    Plain,
    Scanlines,
    /// The gaps between the cells of a handheld's display.
    Lcd,
}

impl Filter {
    pub const NAMED: [(&str, Self); 3] =
        [("plain", Self::Plain), ("scanlines", Self::Scanlines), ("lcd", Self::Lcd)];
}

/// The colours for a picture that has only greys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    /// As the core gives it.
    #[default]
    Grey,
    Green,
    Pocket,
    Light,
    Sunset,
    Ocean,
    Candy,
}

impl Palette {
    pub const NAMED: [(&str, Self); 7] = [
        ("grey", Self::Grey),
        ("green", Self::Green),
        ("pocket", Self::Pocket),
        ("light", Self::Light),
        ("sunset", Self::Sunset),
        ("ocean", Self::Ocean),
        ("candy", Self::Candy),
    ];

    /// From the darkest to the lightest, as `0xRRGGBB`.
    pub const fn shades(self) -> [u32; 4] {
        match self {
            Self::Grey => [0x000000, 0x555555, 0xAAAAAA, 0xFFFFFF],
            Self::Green => [0x17351A, 0x3D6629, 0x7A9C2C, 0xB2C947],
            Self::Pocket => [0x22241D, 0x555A45, 0x8F9776, 0xC5CCA8],
            Self::Light => [0x04332E, 0x0A6B5E, 0x1BAA92, 0x62E3C4],
            Self::Sunset => [0x33183D, 0xA3333F, 0xEC9148, 0xFBE9C6],
            Self::Ocean => [0x111D45, 0x2A5A9E, 0x6CB2DC, 0xE0F5F5],
            Self::Candy => [0x3A1F52, 0x93459E, 0xF28CB8, 0xFFEBE8],
        }
    }
}

/// What the config says of one system.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// Without one, `crt` under `[video]` decides.
    pub filter: Option<Filter>,
    pub palette: Palette,
    /// Whether a drawn frame takes the place of the black borders.
    pub bezel: Option<bool>,
}

impl Look {
    pub const KEYS: [&str; 3] = ["filter", "palette", "bezel"];

    /// Whether a window shows a bezel around the games of `system`. Of a system that only a core
    /// knows, nobody can say whether it was plugged into a TV.
    pub fn has_bezel(&self, system: &SystemId) -> bool {
        self.bezel.unwrap_or_else(|| System::with_id(system).is_some())
    }

    pub(super) fn set(&mut self, key: &str, value: &Value) -> Result<(), Message> {
        match key {
            "filter" => self.filter = Some(value.one_of(key, &Filter::NAMED)?),
            "palette" => self.palette = value.one_of(key, &Palette::NAMED)?,
            "bezel" => self.bezel = Some(value.switch(key)?),
            _ => {
                let complaint = msg!("config-no-such-setting", written = key);
                return Err(text::advised(complaint, key, Self::KEYS.into_iter()));
            }
        }
        Ok(())
    }
}

/// Any id may be that of a system which only a core knows, unless it is nearly one of ours.
pub(super) fn system(written: &str) -> Result<SystemId, Message> {
    let id = SystemId::from(written);
    if System::with_id(&id).is_some() || written.len() < SHORTEST_CORRECTED_ID {
        return Ok(id);
    }
    let ids = System::all().iter().map(|system| system.id.as_str());
    let near = ids.filter(|id| strsim::damerau_levenshtein(id, written) == 1);
    text::corrected(&msg!("config-no-such-system", written), written, near).map_or(Ok(id), Err)
}
