//! Why a phone is turned away or a file is not taken. The page gets the id, and has its words.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    /// It has neither a token nor the secret.
    Stranger,
    WrongCode,
    /// There were too many wrong ones.
    CodeRests,
    CodeNotShown,
    Crowded,
    SentAway,
    /// The same phone has connected again, in another tab.
    Replaced,

    BadName,
    UnknownKind,
    Exists,
    Empty,
    TooLarge,
    TooMany,
    ChildMode,
    /// Another batch is on its way.
    Busy,
    Declined,
    Unanswered,
    CutOff,
    DiskFull,
    Unwritable,
}
