//! The lines on Linux and macOS: the child's standard input and output are sockets.

use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

pub type Incoming = UnixStream;
pub type Outgoing = UnixStream;

pub fn to_child(mut command: Command) -> io::Result<(Child, Incoming, Outgoing)> {
    let (requests, input) = UnixStream::pair()?;
    let (replies, output) = UnixStream::pair()?;
    // In a group of its own, the child is spared the terminal's Ctrl+C and Ctrl+Z.
    command.stdin(OwnedFd::from(input)).stdout(OwnedFd::from(output)).process_group(0);
    // gilrs opens pads so that a child would inherit them, and keep them open once unplugged.
    close_fds::set_fds_cloexec_threadsafe(libc::STDERR_FILENO + 1, &[]);
    Ok((command.spawn()?, replies, requests))
}

pub fn to_parent() -> io::Result<(Incoming, Outgoing)> {
    let own = |stream: BorrowedFd| {
        let socket = UnixStream::from(stream.try_clone_to_owned()?);
        socket.local_addr().map(|_| socket)
    };
    Ok((own(io::stdin().as_fd())?, own(io::stdout().as_fd())?))
}

pub fn wait_at_most(incoming: &mut Incoming, outgoing: &Outgoing, patience: Duration) {
    // Only a socket whose other end is gone refuses a time limit, and asking shows that.
    incoming.set_read_timeout(Some(patience)).ok();
    outgoing.set_write_timeout(Some(patience)).ok();
}
