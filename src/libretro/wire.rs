//! The connection between the console and a core's process. A message is its length, as four
//! little-endian bytes, and that many bytes of `postcard`.

use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The first argument that makes our own binary the child process of a core.
pub const HOST_ARGUMENT: &str = "--core-host";
/// The largest state or save memory, in bytes.
pub const LARGEST_PART: usize = 128 << 20;
/// The longest message, in bytes.
const LONGEST_MESSAGE: usize = 4 * LARGEST_PART;
/// Room for a frame's sound, so that one read fetches a whole reply.
const BUFFER: usize = 16 << 10;
const LENGTH_BYTES: usize = size_of::<u32>();

/// One end of the connection. Each direction has a socket of its own: on a shared one, reading a
/// message wakes its sender for nothing, which doubles the switches between the processes.
pub struct Wire {
    incoming: BufReader<socket::Socket>,
    outgoing: socket::Socket,
    /// The last message. Its room serves the next.
    message: Vec<u8>,
}

impl Wire {
    pub fn new([incoming, outgoing]: [socket::Socket; 2]) -> Self {
        Self { incoming: BufReader::with_capacity(BUFFER, incoming), outgoing, message: Vec::new() }
    }

    pub fn wait_at_most(&self, patience: Duration) -> io::Result<()> {
        self.incoming.get_ref().set_read_timeout(Some(patience))?;
        self.outgoing.set_write_timeout(Some(patience))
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
        let (requests, input) = Socket::pair()?;
        let (replies, output) = Socket::pair()?;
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

    use crate::cartridge::Fault;
    use crate::language::msg;

    pub fn to_child(_: &mut Command) -> io::Result<[Socket; 2]> {
        to_parent()
    }

    pub fn to_parent() -> io::Result<[Socket; 2]> {
        Err(io::Error::other(Fault::new(msg!("core-no-platform"))))
    }
}
