//! All that the console tells the player in passing. A notice is put into words when it is shown.

use super::undo_kind::UndoKind;
use crate::cartridge::{Fault, text};
use crate::language::Message;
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
        title: String,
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

    NoHome,
    MakingClip,
    Captured {
        file: String,
    },
    NotCaptured(Fault),

    NoSeat,
    LowBattery {
        name: String,
    },
    StandsIn {
        name: String,
    },
    NameMissing,

    ConfigMistakes {
        first: String,
        more: usize,
    },
    ConfigNotSaved {
        file: String,
        cause: String,
    },
    DefaultControls,
    ControlsReverted,
    GuideNeedsPad,
    IsHotkey {
        chord: String,
    },
}

impl Notice {
    pub fn tone(&self) -> Tone {
        match self {
            Self::Store(StoreNotice::SavedAfterAll)
            | Self::FromCartridge(_)
            | Self::Restarted
            | Self::RewindIsOff
            | Self::RewindAmongRivals
            | Self::SavedInSlot(_)
            | Self::SlotLoaded(_)
            | Self::Undone(_)
            | Self::BatteryIsNewer
            | Self::BatteryRolledBack
            | Self::BatteryBrought
            | Self::BatteryFollowed { .. }
            | Self::BatteryRestored
            | Self::MakingClip
            | Self::Captured { .. }
            | Self::StandsIn { .. }
            | Self::DefaultControls
            | Self::ControlsReverted => Tone::News,
            Self::Refused(_)
            | Self::NoHome
            | Self::NoSeat
            | Self::LowBattery { .. }
            | Self::NameMissing
            | Self::ConfigMistakes { .. }
            | Self::GuideNeedsPad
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

    pub fn words(&self) -> String {
        text::printable(&match self {
            Self::FromCartridge(message) => message.words().to_string(),
            Self::Refused(fault) | Self::Failed(fault) => fault.message().words().to_string(),
            Self::Store(notice) => of_the_store(notice),
            Self::GameStopped { title, fault } => format!("{title} has stopped: {fault}"),
            Self::RecordingStopped(fault) => format!("The recording has stopped: {fault}"),
            Self::RecordingDiverged => "This was recorded under other rules, so it may jump here and there".into(),
            Self::KeepsItsOptions => "A continued game keeps its own options; leave out --resume to change them".into(),
            Self::Restarted => "Restarted. Save and load can undo this".into(),
            Self::RewindIsOff => "Rewind is off. Settings can turn it on".into(),
            Self::RewindAmongRivals => "No rewinding with two or more playing. Settings can allow it".into(),
            Self::SavedInSlot(number) => format!("Saved in slot {number}"),
            Self::SlotLoaded(number) => format!("Slot {number} loaded. Save and load can undo this"),
            Self::Undone(kind) => undone(*kind).into(),
            Self::NotSuspended(fault) | Self::NotCaptured(fault) => format!("Not saved: {fault}"),
            Self::SaveUnusable { fault, has_battery: true } => format!("The last save does not work ({fault}); the game starts from its battery save"),
            Self::SaveUnusable { fault, has_battery: false } => format!("The last save does not work ({fault}); it was set aside"),
            Self::BatteryIsNewer => "The game starts from its own save, which is newer. Where you left off is under Save and load".into(),
            Self::BatteryRolledBack => "This goes back behind the game's own save. That one is kept under Save and load".into(),
            Self::BatteryBrought => "The game starts from the battery save that you brought along".into(),
            Self::BatteryFollowed { title } => format!("The game starts from your save of {title}"),
            Self::BatteryRestored => "The game starts from that save. Save and load can undo this".into(),
            Self::BatteryOnOffer => "A save was found that may belong to this game. It is under Save and load".into(),
            Self::NoHome => "There is no home to save it in; name one with --home".into(),
            Self::MakingClip => "Making the GIF…".into(),
            Self::Captured { file } => format!("Saved as screenshots/{file}"),
            Self::NoSeat => "All four seats have a pad".into(),
            Self::LowBattery { name } => format!("{name}'s pad is low on battery"),
            Self::StandsIn { name } => format!("The computer plays for {name} until they press a button"),
            Self::NameMissing => "Enter a name first".into(),
            Self::ConfigMistakes { first, more: 0 } => first.clone(),
            Self::ConfigMistakes { first, more } => format!("{first} (and {more} more)"),
            Self::ConfigNotSaved { file, cause } => format!("{file} cannot be saved ({cause}), so this lasts until you quit"),
            Self::DefaultControls => "The default controls are on for now. Controls can reset them for good".into(),
            Self::ControlsReverted => "The controls are as they were".into(),
            Self::GuideNeedsPad => "Open Controls with the pad that you want to set up".into(),
            Self::IsHotkey { chord } => format!("{chord} is a hotkey, so choose another"),
        })
    }
}

fn undone(kind: UndoKind) -> &'static str {
    match kind {
        UndoKind::Restart => "The restart is undone",
        UndoKind::NewGame => "The new game is undone",
        UndoKind::Load => "The load is undone",
        UndoKind::Overwrite => "The overwriting is undone",
        UndoKind::Restore => "The save that you had before is back",
        UndoKind::Undo => "Done again",
    }
}

fn of_the_store(notice: &StoreNotice) -> String {
    match notice {
        StoreNotice::NotSaved(WriteFailure::HomeGone) => "Not saved: the drive with the saves is gone. Put it back before you quit, and nothing is lost".into(),
        StoreNotice::NotSaved(WriteFailure::Newer { file }) => format!("Not saved: {file} is from a newer release, and is left as it is"),
        StoreNotice::NotSaved(WriteFailure::Disk { file, cause }) => format!("Not saved: {file}: {cause}"),
        StoreNotice::SavedAfterAll => "Everything is saved now".into(),
        StoreNotice::Unopened { file, why } => format!("{file} {why}"),
        StoreNotice::Unread { file, cause } => format!("{file} cannot be read: {cause}"),
        StoreNotice::SetAside { file, has_fallback: true } => format!("{file} is damaged and was set aside; the one before it is used"),
        StoreNotice::SetAside { file, has_fallback: false } => format!("{file} is damaged and was set aside"),
        StoreNotice::BatteryMended { file } => format!("{file} was empty or damaged; the last good save is used"),
        StoreNotice::BatteryShared => "Another console has saved this game too. Its save is kept under Save and load".into(),
    }
}
