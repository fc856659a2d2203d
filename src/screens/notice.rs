//! All that the console tells the player in passing. A notice is put into words when it is shown.

use super::undo_kind::UndoKind;
use crate::cartridge::{Fault, text};
use crate::catalog::MOST_NAMES;
use crate::language::{Message, msg, player_name};
use crate::store::{StoreNotice, WriteFailure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    News,
    /// Something that the player asked for cannot be done.
    Refusal,
    /// Something has gone wrong. It goes to standard error too.
    Trouble,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// In a cartridge's or a core's own words.
    FromCartridge(Message),
    Refused(Fault),
    Failed(Fault),
    Store(StoreNotice),

    GameStopped {
        title: Message,
        fault: Fault,
    },
    RecordingStopped(Fault),
    RecordingDiverged,
    KeepsItsOptions,
    Restarted,
    RewindIsOff,
    RewindAmongRivals,

    SavedInSlot(u8),
    SlotLoaded(u8),
    /// By hotkey. `undo` is what is printed on the hotkey that takes it back.
    QuickSaved {
        number: u8,
        undo: String,
    },
    QuickLoaded {
        number: u8,
        undo: String,
    },
    NothingToLoad,
    NothingToUndo,
    Undone(UndoKind),
    NotSuspended(Fault),
    /// A suspended game was set aside.
    SaveUnusable {
        fault: Fault,
        has_battery: bool,
    },
    /// The game's own save is newer than the suspended game, so it starts from that.
    BatteryIsNewer,
    BatteryRolledBack,
    BatteryBrought,
    BatteryFollowed {
        title: String,
    },
    BatteryRestored,
    /// A save from elsewhere waits for an answer that a script cannot give.
    BatteryOnOffer,

    NoFavourite(Message),
    Hidden(Message),
    ShownAgain(Message),
    CoreChosen {
        core: String,
    },
    TooManyFiles,

    NoHome,
    MakingClip,
    Captured {
        file: String,
    },
    NotCaptured(Fault),

    NoSeat,
    /// What has become of a phone or its files.
    Phones(Message),
    Pads(Message),
    LowBattery {
        name: String,
    },
    StandsIn {
        name: String,
    },
    NameMissing,
    NameTaken(String),
    Removed(String),
    /// Those who have a place in the continued game, and are not here.
    Missing(Vec<String>),
    /// The household has a save of which a script cannot be offered a copy.
    CopyOnOffer,
    NotInChildMode,
    ChildMode(bool),
    CodeChosen,
    TimeGiven {
        minutes: u32,
    },

    ConfigMistakes {
        first: Message,
        more: usize,
    },
    ConfigNotSaved {
        file: String,
        cause: Message,
    },
    DefaultControls,
    ControlsReverted,
    GuideNeedsPad,
    IsTheGames {
        chord: String,
    },
    IsHotkey {
        chord: String,
    },
}

impl Notice {
    /// Whether it only says why the last press did nothing, and so is outdated by the next notice.
    pub fn refuses_a_press(&self) -> bool {
        matches!(
            self,
            Self::NameMissing
                | Self::NameTaken(_)
                | Self::GuideNeedsPad
                | Self::IsTheGames { .. }
                | Self::IsHotkey { .. }
        )
    }

    pub fn tone(&self) -> Tone {
        match self {
            Self::Store(StoreNotice::SavedAfterAll)
            | Self::FromCartridge(_)
            | Self::Phones(_)
            | Self::Pads(_)
            | Self::Restarted
            | Self::RewindIsOff
            | Self::RewindAmongRivals
            | Self::SavedInSlot(_)
            | Self::SlotLoaded(_)
            | Self::QuickSaved { .. }
            | Self::QuickLoaded { .. }
            | Self::NothingToLoad
            | Self::NothingToUndo
            | Self::Undone(_)
            | Self::BatteryIsNewer
            | Self::BatteryRolledBack
            | Self::BatteryBrought
            | Self::BatteryFollowed { .. }
            | Self::BatteryRestored
            | Self::NoFavourite(_)
            | Self::Hidden(_)
            | Self::ShownAgain(_)
            | Self::CoreChosen { .. }
            | Self::MakingClip
            | Self::Captured { .. }
            | Self::StandsIn { .. }
            | Self::Removed(_)
            | Self::Missing(_)
            | Self::CopyOnOffer
            | Self::NotInChildMode
            | Self::ChildMode(_)
            | Self::CodeChosen
            | Self::TimeGiven { .. }
            | Self::DefaultControls
            | Self::ControlsReverted => Tone::News,
            Self::Refused(_)
            | Self::TooManyFiles
            | Self::NoHome
            | Self::NoSeat
            | Self::LowBattery { .. }
            | Self::NameMissing
            | Self::NameTaken(_)
            | Self::ConfigMistakes { .. }
            | Self::GuideNeedsPad
            | Self::IsTheGames { .. }
            | Self::IsHotkey { .. } => Tone::Refusal,
            Self::Failed(_)
            | Self::Store(_)
            | Self::GameStopped { .. }
            | Self::RecordingStopped(_)
            | Self::RecordingDiverged
            | Self::KeepsItsOptions
            | Self::NotSuspended(_)
            | Self::SaveUnusable { .. }
            | Self::BatteryOnOffer
            | Self::NotCaptured(_)
            | Self::ConfigNotSaved { .. } => Tone::Trouble,
        }
    }

    /// In the present language.
    pub fn words(&self) -> String {
        text::printable(&self.message().words())
    }

    pub fn message(&self) -> Message {
        match self {
            Self::FromCartridge(message) | Self::Phones(message) | Self::Pads(message) => {
                message.clone()
            }
            Self::Refused(fault) | Self::Failed(fault) => fault.message().clone(),
            Self::Store(notice) => of_the_store(notice),
            Self::ConfigMistakes { first, more: 0 } => first.clone(),
            Self::GameStopped { title, fault } => {
                msg!("notice-stopped", title, fault = fault.message())
            }
            Self::RecordingStopped(fault) => {
                msg!("notice-recording-stopped", fault = fault.message())
            }
            Self::RecordingDiverged => msg!("notice-diverged"),
            Self::KeepsItsOptions => msg!("notice-keeps-options"),
            Self::Restarted => msg!("notice-restarted"),
            Self::RewindIsOff => msg!("notice-rewind-off"),
            Self::RewindAmongRivals => msg!("notice-rewind-rivals"),
            Self::SavedInSlot(number) => msg!("notice-saved", number),
            Self::SlotLoaded(number) => msg!("notice-loaded", number),
            Self::QuickSaved { number, undo } => msg!("notice-quick-saved", number, undo),
            Self::QuickLoaded { number, undo } => msg!("notice-quick-loaded", number, undo),
            Self::NothingToLoad => msg!("notice-nothing-to-load"),
            Self::NothingToUndo => msg!("notice-nothing-to-undo"),
            Self::Undone(UndoKind::Restart) => msg!("notice-undone-restart"),
            Self::Undone(UndoKind::NewGame) => msg!("notice-undone-new-game"),
            Self::Undone(UndoKind::Load) => msg!("notice-undone-load"),
            Self::Undone(UndoKind::Overwrite) => msg!("notice-undone-overwrite"),
            Self::Undone(UndoKind::Restore) => msg!("notice-undone-restore"),
            Self::Undone(UndoKind::Undo) => msg!("notice-redone"),
            Self::NotSuspended(fault) | Self::NotCaptured(fault) => {
                msg!("notice-not-saved", fault = fault.message())
            }
            Self::SaveUnusable { fault, has_battery: true } => {
                msg!("notice-save-unusable-battery", fault = fault.message())
            }
            Self::SaveUnusable { fault, has_battery: false } => {
                msg!("notice-save-unusable", fault = fault.message())
            }
            Self::BatteryIsNewer => msg!("notice-battery-newer"),
            Self::BatteryRolledBack => msg!("notice-battery-rolled-back"),
            Self::BatteryBrought => msg!("notice-battery-brought"),
            Self::BatteryFollowed { title } => msg!("notice-battery-followed", title),
            Self::BatteryRestored => msg!("notice-battery-restored"),
            Self::BatteryOnOffer => msg!("notice-battery-on-offer"),
            Self::NoFavourite(title) => msg!("notice-no-favourite", title),
            Self::Hidden(title) => msg!("notice-hidden", title),
            Self::ShownAgain(title) => msg!("notice-shown-again", title),
            Self::CoreChosen { core } => msg!("notice-core-chosen", core),
            Self::TooManyFiles => msg!("notice-too-many-files", count = MOST_NAMES),
            Self::NoHome => msg!("notice-no-home"),
            Self::MakingClip => msg!("notice-making-clip"),
            Self::Captured { file } => msg!("notice-captured", file),
            Self::NoSeat => msg!("notice-no-seat"),
            Self::LowBattery { name } => msg!("notice-low-battery", name = player_name(name)),
            Self::StandsIn { name } => msg!("notice-stands-in", name = player_name(name)),
            Self::NameMissing => msg!("notice-name-missing"),
            Self::NameTaken(name) => msg!("notice-name-taken", name),
            Self::Removed(name) => msg!("notice-removed", name),
            Self::Missing(names) => {
                msg!("notice-missing", names = names.join(", "), count = names.len())
            }
            Self::CopyOnOffer => msg!("notice-copy-on-offer"),
            Self::NotInChildMode => msg!("notice-not-in-child-mode"),
            Self::ChildMode(true) => msg!("notice-child-mode-on"),
            Self::ChildMode(false) => msg!("notice-child-mode-off"),
            Self::CodeChosen => msg!("notice-code-chosen"),
            Self::TimeGiven { minutes } => msg!("notice-time-given", minutes),
            Self::ConfigMistakes { first, more } => msg!("notice-more-mistakes", first, more),
            Self::ConfigNotSaved { file, cause } => msg!("notice-config-not-saved", file, cause),
            Self::DefaultControls => msg!("notice-default-controls"),
            Self::ControlsReverted => msg!("notice-controls-reverted"),
            Self::GuideNeedsPad => msg!("notice-guide-needs-pad"),
            Self::IsTheGames { chord } => msg!("notice-is-the-games", chord),
            Self::IsHotkey { chord } => msg!("notice-hotkey", chord),
        }
    }
}

fn of_the_store(notice: &StoreNotice) -> Message {
    match notice {
        StoreNotice::Unopened { file, why } => why.of_file(file),
        StoreNotice::NotSaved(WriteFailure::HomeGone) => msg!("notice-home-gone"),
        StoreNotice::NotSaved(WriteFailure::Newer { file }) => msg!("notice-newer-file", file),
        StoreNotice::NotSaved(WriteFailure::Disk { file, cause }) => {
            msg!("notice-unwritten", file, cause)
        }
        StoreNotice::SavedAfterAll => msg!("notice-saved-after-all"),
        StoreNotice::Unlocked { cause } => msg!("notice-unlocked", cause),
        StoreNotice::Unread { file, cause } => msg!("notice-unread", file, cause),
        StoreNotice::SetAside { file, has_fallback: true } => {
            msg!("notice-set-aside-fallback", file)
        }
        StoreNotice::SetAside { file, has_fallback: false } => msg!("notice-set-aside", file),
        StoreNotice::BatteryMended { file } => msg!("notice-battery-mended", file),
        StoreNotice::BatteryShared => msg!("notice-battery-shared"),
    }
}
