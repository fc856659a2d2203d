//! The connection between the console and a core's process. A message is its length, as four
//! little-endian bytes, and that many bytes of `postcard`.

#[cfg(windows)]
mod pipes;
#[cfg(unix)]
mod sockets;

use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::process::{Child, Command};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

#[cfg(windows)]
use self::pipes as link;
#[cfg(unix)]
use self::sockets as link;

/// The first argument that makes our own binary the child process of a core.
pub const HOST_ARGUMENT: &str = "--core-host";
/// The largest state or save memory, in bytes.
pub const LARGEST_PART: usize = 128 << 20;
/// The longest message, in bytes.
const LONGEST_MESSAGE: usize = 4 * LARGEST_PART;
/// Room for a frame's sound, so that one read fetches a whole reply.
const BUFFER: usize = 16 << 10;
const LENGTH_BYTES: usize = size_of::<u32>();

/// One end of the connection. Each direction has a line of its own: on a shared one, reading a
/// message wakes its sender for nothing, which doubles the switches between the processes.
pub struct Wire {
    incoming: BufReader<link::Incoming>,
    outgoing: link::Outgoing,
    /// The last message. Its room serves the next.
    message: Vec<u8>,
}

impl Wire {
    /// Starts the child process, and gives the console's end.
    pub fn to_child(command: Command) -> io::Result<(Child, Self)> {
        let (child, incoming, outgoing) = link::to_child(command)?;
        Ok((child, Self::new(incoming, outgoing)))
    }

    /// The child's end.
    pub fn to_parent() -> io::Result<Self> {
        link::to_parent().map(|(incoming, outgoing)| Self::new(incoming, outgoing))
    }

    fn new(incoming: link::Incoming, outgoing: link::Outgoing) -> Self {
        Self { incoming: BufReader::with_capacity(BUFFER, incoming), outgoing, message: Vec::new() }
    }

    pub fn wait_at_most(&mut self, patience: Duration) {
        link::wait_at_most(self.incoming.get_mut(), &self.outgoing, patience);
    }

    pub fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        self.message.clear();
        self.message.extend([0; LENGTH_BYTES]);
        postcard::to_io(message, &mut self.message).map_err(io::Error::other)?;
        let length = bounded(self.message.len() - LENGTH_BYTES)? as u32;
        self.message[..LENGTH_BYTES].copy_from_slice(&length.to_le_bytes());
        // One write, or the other side would wake twice.
        self.outgoing.write_all(&self.message)
    }

    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        let mut length = [0; LENGTH_BYTES];
        self.incoming.read_exact(&mut length)?;
        self.message.resize(bounded(u32::from_le_bytes(length) as usize)?, 0);
        self.incoming.read_exact(&mut self.message)?;
        postcard::from_bytes(&self.message).map_err(io::Error::other)
    }
}

fn bounded(length: usize) -> io::Result<usize> {
    if length > LONGEST_MESSAGE { Err(ErrorKind::InvalidData.into()) } else { Ok(length) }
}
