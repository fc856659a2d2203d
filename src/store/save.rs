//! A suspended game or a save slot, and its file.

use serde::{Deserialize, Serialize};

use super::battery::BatteryMark;
use super::envelope::{Blob, Contents, Envelope, Unreadable};
use super::options::StoredOptions;
use crate::cartridge::shrink::box_filter;
use crate::cartridge::{Color, CouchSeat, Frame, Options, Pad, Rect, Seat, Ticks};

/// Where a cartridge keeps a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Resume,
    /// 1 to [`Slot::COUNT`].
    Numbered(u8),
    /// A suspended game that gave way to a newer save of the game's own.
    Overtaken,
    /// A game in progress that another took the place of: 1 to [`Slot::REPLACED`].
    Replaced(u8),
}

impl Slot {
    pub const COUNT: u8 = 4;
    pub const REPLACED: u8 = 6;

    /// Its file within `saves/`, for the game whose saves are in `folder`.
    pub(super) fn place(self, folder: &str) -> String {
        match self {
            Self::Resume => format!("{folder}/resume.save"),
            Self::Overtaken => format!("{folder}/overtaken.save"),
            Self::Numbered(number) => format!("{folder}/slot{number}.save"),
            Self::Replaced(number) => format!("{folder}/replaced{number}.save"),
        }
    }
}

/// A small picture of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Thumbnail(pub Vec<Color>);

impl Thumbnail {
    pub const SIZE: Rect = Rect::new(0, 0, 80, 60);

    pub fn of(frame: &Frame) -> Self {
        let area = frame.viewport().area;
        let Rect { w, h, .. } = Self::SIZE;
        // Sixteen samples a pixel, so that thin lines such as a ball or a letter still show.
        let sample = |x: usize, y: usize| {
            let at = (x as i32 * area.w / (w * 4), y as i32 * area.h / (h * 4));
            frame.get(area.corner() + at).map_or([0; 3], Color::channels)
        };
        let size = [w as usize, h as usize];
        let means = box_filter(size.map(|side| side * 4), size, sample);
        Self(means.into_iter().map(|[red, green, blue]| Color::rgb(red, green, blue)).collect())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub state_version: u32,
    pub options: Options,
    pub state: Vec<u8>,
    pub picture: Thumbnail,
    pub about: About,
}

/// What the console needs beside the cartridge's state to go on with a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    pub seed: u64,
    /// Names the round that is under way, together with its number, so that it counts once in the
    /// records.
    pub game: u64,
    /// The seats of the people who play, in the order of their places.
    pub seats: Vec<CouchSeat>,
    /// Those of them who steer, in a game where the computer holds a place until someone does.
    pub steering: Vec<CouchSeat>,
    /// The seats that have shown that they have a device. Format 1 may lack it.
    pub present: Option<Vec<CouchSeat>>,
    /// What each seat held on the last tick.
    pub buttons: HeldButtons,
    /// The game's own save as it stood. Format 1 may lack it.
    pub battery: Option<BatteryMark>,
    /// Who was signed in at each seat.
    pub names: [Option<String>; CouchSeat::COUNT],
    /// How long ago it was last rewound or loaded, if ever.
    pub since_jump: Option<Ticks>,
    /// The local time of the save.
    pub date: String,
    /// Whether the match was over.
    pub is_finished: bool,
    /// The places for which the computer has stood in during the round that is under way.
    pub stood_in: [bool; Seat::COUNT],
    /// How much play it holds that no slot does. Format 1 may lack it.
    pub at_stake: Option<Ticks>,
    /// Among replaced games, a later one has a higher number.
    pub order: u32,
}

/// The pads of one tick, from which the next tick's presses and repeats follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HeldButtons {
    pub pads: [Pad; CouchSeat::COUNT],
    pub typist: Pad,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SaveContents {
    options: StoredOptions,
    about: About,
}

impl Contents for SaveContents {
    const KIND: &[u8; 4] = b"SAVE";
}

impl Save {
    pub(super) fn seal(&self, key: &str) -> Vec<u8> {
        let picture: Vec<u8> = self.picture.0.iter().flat_map(|color| color.channels()).collect();
        let envelope = Envelope {
            cartridge: key.into(),
            state_version: self.state_version,
            contents: SaveContents {
                options: StoredOptions::of(&self.options),
                about: self.about.clone(),
            },
            blobs: vec![Blob::pack(&self.state), Blob::pack(&picture)],
        };
        envelope.seal()
    }

    pub(super) fn from_envelope(
        envelope: Envelope<SaveContents>,
        key: &str,
        fetch: impl Fn(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, Unreadable> {
        if envelope.cartridge != key {
            return Err(Unreadable::Foreign);
        }
        let picture = envelope.blob(1)?.unpack()?;
        let picture =
            picture.chunks_exact(3).take((Thumbnail::SIZE.w * Thumbnail::SIZE.h) as usize);
        Ok(Self {
            state_version: envelope.state_version,
            options: envelope.contents.options.load(fetch).map_err(|_| Unreadable::Incomplete)?,
            state: envelope.blob(0)?.unpack()?,
            picture: Thumbnail(picture.map(|rgb| Color::rgb(rgb[0], rgb[1], rgb[2])).collect()),
            about: envelope.contents.about,
        })
    }
}
