//! How much a client may ask of the console. `docs/phones.md` lists the same.

use std::time::Duration;

/// Open connections. One more closes the oldest that neither plays nor sends files.
pub const CONNECTIONS: usize = 64;
/// Phones and laptops that are connected at once, and those that are known again when they return.
pub const PHONES: usize = 8;
pub const PHONES_REMEMBERED: usize = 32;

/// The head of a request: how large it may be, and how long it may take.
pub const HEAD_BYTES: usize = 8 << 10;
pub const HEAD_TIME: Duration = Duration::from_secs(3);
/// How long an answer may take to be fetched.
pub const ANSWER_TIME: Duration = Duration::from_secs(60);

/// The messages of a pad.
pub const MESSAGE_BYTES: usize = 1 << 10;
pub const MESSAGES_A_SECOND: u32 = 200;
/// How many presses, releases and letters of one phone may wait for their ticks.
pub const BACKLOG: usize = 256;
/// A pad that says nothing for this long is lost. The page speaks five times a second.
pub const SILENCE: Duration = Duration::from_millis(850);
/// Its connection stays open for this long, so that it is back at once after a hiccup of the Wi-Fi.
pub const IDLE_TIME: Duration = Duration::from_secs(5);

/// After so many wrong codes there is a new one, and for a while none is taken.
pub const CODE_TRIES: u8 = 5;
pub const CODE_REST: Duration = Duration::from_secs(15);

/// A batch of files, its list, and a name in it.
pub const BATCH_FILES: usize = 100;
pub const BATCH_BYTES: u64 = 2 << 30;
pub const LIST_BYTES: u64 = 64 << 10;
pub const NAME_BYTES: usize = 200;
/// How long the TV asks whether to take a batch.
pub const QUESTION_TIME: Duration = Duration::from_secs(60);
/// A transfer ends when it stalls for this long, or falls that far behind this rate.
pub const STALL: Duration = Duration::from_secs(10);
pub const LEAST_BYTES_A_SECOND: u64 = 16 << 10;

/// How many screenshots and GIFs are listed, the newest first.
pub const CAPTURES: usize = 200;
