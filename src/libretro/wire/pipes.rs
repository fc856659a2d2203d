//! The lines on Windows. Requests go to the child's standard input. Replies have a pipe that is
//! handed over, as a core's own C library would go on printing into what was standard output.

use std::io::{self, Cursor, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::os::windows::io::AsHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use windows_sys::Win32::System::Threading::DETACHED_PROCESS;

use super::super::binding::os;

/// The most that is read at once, in bytes.
const CHUNK: usize = 64 << 10;

pub type Outgoing = PipeWriter;

/// A pipe has no time limit, so a thread reads it. That also keeps the sender from ever waiting.
pub struct Incoming {
    chunks: Receiver<Vec<u8>>,
    chunk: Cursor<Vec<u8>>,
    patience: Duration,
}

impl Incoming {
    fn new(mut pipe: PipeReader) -> io::Result<Self> {
        let (sender, chunks) = mpsc::channel();
        thread::Builder::new().name("wire".into()).spawn(move || {
            let mut buffer = vec![0; CHUNK];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                if sender.send(buffer[..length].to_vec()).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { chunks, chunk: Cursor::default(), patience: Duration::MAX })
    }
}

impl Read for Incoming {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            match self.chunks.recv_timeout(self.patience) {
                Ok(chunk) => self.chunk = Cursor::new(chunk),
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::TimedOut.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.chunk.read(buffer)
    }
}

pub fn to_child(mut command: Command) -> io::Result<(Child, Incoming, Outgoing)> {
    let (input, mut requests) = io::pipe()?;
    let (replies, output) = io::pipe()?;
    let replies = Incoming::new(replies)?;
    // With no terminal, the child is spared its Ctrl+C.
    command.stdin(input).stdout(Stdio::null()).creation_flags(DETACHED_PROCESS);
    let child = command.spawn()?;
    requests.write_all(&os::give_pipe(&output, &child)?.to_le_bytes())?;
    Ok((child, replies, requests))
}

pub fn to_parent() -> io::Result<(Incoming, Outgoing)> {
    let mut requests = PipeReader::from(io::stdin().as_handle().try_clone_to_owned()?);
    let mut number = [0; size_of::<usize>()];
    requests.read_exact(&mut number)?;
    let replies = os::take_pipe(usize::from_le_bytes(number))?;
    Ok((Incoming::new(requests)?, replies.into()))
}

pub fn wait_at_most(incoming: &mut Incoming, _: &Outgoing, patience: Duration) {
    incoming.patience = patience;
}
