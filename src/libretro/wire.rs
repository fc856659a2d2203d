//! The messages between the console and a core's process. Each request gets exactly one reply.
//!
//! A message is a tag byte, a length and that many bytes. Numbers are little-endian.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, BufReader, IoSlice, Read, Write};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::cartridge::Seat;

/// The longest message, in bytes.
pub const LIMIT: usize = 128 << 20;
/// Room for a frame's sound, so that one read fetches a whole reply.
const BUFFER: usize = 16 << 10;

/// What a message is. The comments give a request's body, and after the arrow its reply's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// [`Launch`] → [`Identity`], both as JSON.
    Load,
    /// [`Joypad`]s → [`Timing`], a byte that says whether there is a new picture, and samples.
    Run,
    /// Nothing → the latest picture.
    Picture,
    /// Nothing → the core's state.
    Save,
    /// The core's state → nothing.
    Restore,
    /// Nothing → the save memory.
    ReadBattery,
    /// The save memory → nothing.
    WriteBattery,
    /// The reply to a request that worked.
    Done,
    /// The reply to one that did not, with the cause as text.
    Refused,
}

impl Tag {
    const ALL: [Self; 9] = {
        use Tag::{Done, Load, Picture, ReadBattery, Refused, Restore, Run, Save, WriteBattery};
        [Load, Run, Picture, Save, Restore, ReadBattery, WriteBattery, Done, Refused]
    };
}

/// Everything that it takes to start a game. Paths are `OsString`s, which need not be UTF-8.
#[derive(Clone, Serialize, Deserialize)]
pub struct Launch {
    pub core: OsString,
    pub rom: OsString,
    pub system_folder: OsString,
    /// A temporary folder for whatever the core writes by itself.
    pub scratch: OsString,
    pub options: BTreeMap<String, String>,
    /// Whether to plug in the system's adapter for four pads.
    pub adapter: bool,
}

/// What a core says of itself once its game is loaded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub name: String,
    pub version: String,
    /// The size of a state before the first frame. If that changes, so has their layout.
    pub state_size: usize,
    pub timing: Timing,
}

/// A core's pace. It is laid out as `retro_system_timing`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(C)]
pub struct Timing {
    pub frames_a_second: f64,
    pub samples_a_second: f64,
}

impl Timing {
    /// The same, with ordinary values in place of any that no machine has.
    pub fn sensible(self) -> Self {
        let within = |value, low, high, usual| {
            if (low..=high).contains(&value) { value } else { usual }
        };
        Self {
            frames_a_second: within(self.frames_a_second, 1.0, 1000.0, 60.0),
            samples_a_second: within(self.samples_a_second, 1000.0, 4e6, 48_000.0),
        }
    }

    pub fn write(self, bytes: &mut Vec<u8>) {
        bytes.extend(self.frames_a_second.to_le_bytes());
        bytes.extend(self.samples_a_second.to_le_bytes());
    }

    pub fn read(bytes: &mut &[u8]) -> Option<Self> {
        let mut number = || take(bytes).map(f64::from_le_bytes);
        Some(Self { frames_a_second: number()?, samples_a_second: number()? }.sensible())
    }
}

/// One RetroPad: a bit for each button by its libretro number, and the left stick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Joypad {
    pub buttons: u16,
    pub stick: [i8; 2],
}

impl Joypad {
    pub fn write_all(pads: [Self; Seat::COUNT]) -> Vec<u8> {
        let bytes = |pad: Self| [pad.buttons.to_le_bytes(), pad.stick.map(i8::cast_unsigned)];
        pads.into_iter().flat_map(bytes).flatten().collect()
    }

    pub fn read_all(mut bytes: &[u8]) -> [Self; Seat::COUNT] {
        let mut pair = || take(&mut bytes).unwrap_or([0; 2]);
        Seat::ALL.map(|_| Self {
            buttons: u16::from_le_bytes(pair()),
            stick: pair().map(u8::cast_signed),
        })
    }
}

/// Cuts `N` bytes off the front of `bytes`.
pub fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (first, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*first)
}

/// One end of the connection. Each direction has a socket of its own: on a shared one, reading a
/// message wakes its sender for nothing, which doubles the switches between the processes.
pub struct Wire {
    incoming: BufReader<socket::Socket>,
    outgoing: socket::Socket,
}

impl Wire {
    pub fn new([incoming, outgoing]: [socket::Socket; 2]) -> Self {
        Self { incoming: BufReader::with_capacity(BUFFER, incoming), outgoing }
    }

    pub fn wait_at_most(&self, patience: Duration) -> io::Result<()> {
        self.incoming.get_ref().set_read_timeout(Some(patience))?;
        self.outgoing.set_write_timeout(Some(patience))
    }

    pub fn send(&mut self, tag: Tag, body: &[u8]) -> io::Result<()> {
        let mut head = [tag as u8; 5];
        head[1..].copy_from_slice(&bounded(body.len())?.to_le_bytes());
        // One write, or the other side would wake twice.
        let mut parts = &mut [IoSlice::new(&head), IoSlice::new(body)][..];
        while !parts.is_empty() {
            match self.outgoing.write_vectored(parts) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(written) => IoSlice::advance_slices(&mut parts, written),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub fn receive(&mut self) -> io::Result<(Tag, Vec<u8>)> {
        let mut head = [0; 5];
        self.incoming.read_exact(&mut head)?;
        let [tag, length @ ..] = head;
        let tag = Tag::ALL.get(usize::from(tag)).ok_or(io::ErrorKind::InvalidData)?;
        let mut body = vec![0; bounded(u32::from_le_bytes(length) as usize)? as usize];
        self.incoming.read_exact(&mut body)?;
        Ok((*tag, body))
    }
}

fn bounded(length: usize) -> io::Result<u32> {
    if length > LIMIT { Err(io::ErrorKind::InvalidData.into()) } else { Ok(length as u32) }
}

/// The child's standard input and output are sockets. Each function gives the incoming one first.
#[cfg(unix)]
pub mod socket {
    use std::io;
    use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
    pub use std::os::unix::net::UnixStream as Socket;
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    /// Connects the process that `command` will start.
    pub fn to_child(command: &mut Command) -> io::Result<[Socket; 2]> {
        let ((requests, input), (replies, output)) = (Socket::pair()?, Socket::pair()?);
        // In a group of its own, the child is spared the terminal's Ctrl+C and Ctrl+Z.
        command.stdin(OwnedFd::from(input)).stdout(OwnedFd::from(output)).process_group(0);
        Ok([replies, requests])
    }

    pub fn to_parent() -> io::Result<[Socket; 2]> {
        let own = |stream: BorrowedFd| {
            let socket = Socket::from(stream.try_clone_to_owned()?);
            socket.local_addr().map(|_| socket)
        };
        Ok([own(io::stdin().as_fd())?, own(io::stdout().as_fd())?])
    }
}

#[cfg(not(unix))]
pub mod socket {
    use std::io;
    pub use std::net::TcpStream as Socket;
    use std::process::Command;

    pub fn to_child(_: &mut Command) -> io::Result<[Socket; 2]> {
        to_parent()
    }

    pub fn to_parent() -> io::Result<[Socket; 2]> {
        Err(io::Error::other("ROMs run on Linux and macOS only"))
    }
}
