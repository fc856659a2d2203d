//! The twelve missions of the campaign. Each is a cartridge file, and plays as one from `roms/` too.

use toml::de::DeTable;

use crate::cartridge::{Fault, Player};
use crate::games::tanks::mission::{self, Mission};
use crate::language::{Message, msg};

pub struct Chapter {
    /// Permanent, because stars are kept under it.
    pub id: &'static str,
    pub file: &'static str,
    pub title: Message,
    /// The one idea that it teaches.
    pub tip: Message,
    /// The sprite of what that idea is about.
    pub picture: &'static str,
}

pub static CHAPTERS: [Chapter; 12] = [
    Chapter {
        id: "roll_out",
        file: include_str!("../../../../assets/tanks/missions/01-roll_out.toml"),
        title: msg!("tanks-mission-1"),
        tip: msg!("tanks-tip-1"),
        picture: "flag",
    },
    Chapter {
        id: "practice",
        file: include_str!("../../../../assets/tanks/missions/02-practice.toml"),
        title: msg!("tanks-mission-2"),
        tip: msg!("tanks-tip-2"),
        picture: "target",
    },
    Chapter {
        id: "red_alert",
        file: include_str!("../../../../assets/tanks/missions/03-red_alert.toml"),
        title: msg!("tanks-mission-3"),
        tip: msg!("tanks-tip-3"),
        picture: "gun",
    },
    Chapter {
        id: "supplies",
        file: include_str!("../../../../assets/tanks/missions/04-supplies.toml"),
        title: msg!("tanks-mission-4"),
        tip: msg!("tanks-tip-4"),
        picture: "shells",
    },
    Chapter {
        id: "back_door",
        file: include_str!("../../../../assets/tanks/missions/05-back_door.toml"),
        title: msg!("tanks-mission-5"),
        tip: msg!("tanks-tip-5"),
        picture: "gun",
    },
    Chapter {
        id: "over_the_wall",
        file: include_str!("../../../../assets/tanks/missions/06-over_the_wall.toml"),
        title: msg!("tanks-mission-6"),
        tip: msg!("tanks-tip-6"),
        picture: "building",
    },
    Chapter {
        id: "hold_out",
        file: include_str!("../../../../assets/tanks/missions/07-hold_out.toml"),
        title: msg!("tanks-mission-7"),
        tip: msg!("tanks-tip-7"),
        picture: "mortar",
    },
    Chapter {
        id: "rockfall",
        file: include_str!("../../../../assets/tanks/missions/08-rockfall.toml"),
        title: msg!("tanks-mission-8"),
        tip: msg!("tanks-tip-8"),
        picture: "mountain",
    },
    Chapter {
        id: "convoy",
        file: include_str!("../../../../assets/tanks/missions/09-convoy.toml"),
        title: msg!("tanks-mission-9"),
        tip: msg!("tanks-tip-9"),
        picture: "truck_side",
    },
    Chapter {
        id: "powder_keg",
        file: include_str!("../../../../assets/tanks/missions/10-powder_keg.toml"),
        title: msg!("tanks-mission-10"),
        tip: msg!("tanks-tip-10"),
        picture: "barrel_red",
    },
    Chapter {
        id: "lightning",
        file: include_str!("../../../../assets/tanks/missions/11-lightning.toml"),
        title: msg!("tanks-mission-11"),
        tip: msg!("tanks-tip-11"),
        picture: "boost",
    },
    Chapter {
        id: "iron_giant",
        file: include_str!("../../../../assets/tanks/missions/12-iron_giant.toml"),
        title: msg!("tanks-mission-12"),
        tip: msg!("tanks-tip-12"),
        picture: "boss",
    },
];

impl Chapter {
    pub fn is_last(&self) -> bool {
        CHAPTERS.last().is_some_and(|last| last.id == self.id)
    }

    pub fn mission(&self) -> Result<Mission, Fault> {
        let file = DeTable::parse(self.file).map_err(|error| Fault::new(error.to_string()))?;
        let options = file.get_ref().get("options").map(|options| options.get_ref());
        let written = options.and_then(|options| options.get("mission")?.get_ref().as_str());
        mission::read(self.id, written.unwrap_or_default())
    }
}

/// The index of the furthest mission that is open: the one after the last that either has passed.
pub fn furthest(crew: &[&Player]) -> usize {
    let is_passed = |chapter: &Chapter| crew.iter().any(|it| it.progress.stars(chapter.id) > 0);
    CHAPTERS.iter().rposition(is_passed).map_or(0, |last| (last + 1).min(CHAPTERS.len() - 1))
}
