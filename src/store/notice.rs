//! What the store has to tell the player.

use super::envelope::Unreadable;
use crate::language::Message;

/// Each `file` is a path within the home.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreNotice {
    /// A write failed. What it was to write is kept in memory and tried again.
    NotSaved(WriteFailure),
    /// All that had failed is on disk now.
    SavedAfterAll,
    /// Saving works, but not the lock that keeps two consoles from doing it at once.
    Unlocked {
        cause: Message,
    },
    Unopened {
        file: String,
        why: Unreadable,
    },
    Unread {
        file: String,
        cause: Message,
    },
    /// A damaged file was set aside, and perhaps the version before it is used.
    SetAside {
        file: String,
        has_fallback: bool,
    },
    /// A game's own save was empty, cut short or missing, and the last good one is used.
    BatteryMended {
        file: String,
    },
    /// Another console wrote this game's own save, which is now among the earlier ones.
    BatteryShared,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WriteFailure {
    /// The drive that holds the home is no longer there.
    HomeGone,
    /// The file is from a newer release, and is left as it is.
    Newer {
        file: String,
    },
    Disk {
        file: String,
        cause: Message,
    },
}
