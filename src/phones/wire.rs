//! A connection that ends when its time is up, however the other side dawdles.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use super::limits;

/// How long, and how much of it, what was sent unasked is still read before closing. Closing on
/// unread data would take the last answer with it.
const LINGER: Duration = Duration::from_millis(250);
const LINGER_BYTES: u64 = 256 << 10;

pub struct Wire {
    stream: TcpStream,
    deadline: Instant,
    /// How long one read waits.
    patience: Duration,
}

impl Wire {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, deadline: Instant::now() + limits::HEAD_TIME, patience: limits::STALL })
    }

    /// The console's own end of it.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.stream.local_addr()
    }

    /// Gives it so long from now.
    pub fn allow(&mut self, time: Duration) {
        self.deadline = Instant::now() + time;
    }

    pub fn set_patience(&mut self, patience: Duration) {
        self.patience = patience;
    }

    pub fn is_overdue(&self) -> bool {
        self.time_left().is_err()
    }

    /// Waits as long as for a read, and says whether the other side still waits quietly too.
    pub fn is_waiting(&mut self) -> bool {
        self.read(&mut [0]).is_err_and(|error| is_silence(&error))
    }

    pub fn close(&mut self) {
        self.stream.shutdown(Shutdown::Write).ok();
        self.allow(LINGER);
        self.patience = LINGER;
        io::copy(&mut self.take(LINGER_BYTES), &mut io::sink()).ok();
    }

    fn time_left(&self) -> io::Result<Duration> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() { Err(ErrorKind::TimedOut.into()) } else { Ok(left) }
    }
}

/// Whether a read has failed only because nothing came.
pub fn is_silence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.set_read_timeout(Some(self.time_left()?.min(self.patience)))?;
        self.stream.read(buffer)
    }
}

impl Write for Wire {
    fn write(&mut self, buffer: &[u8]) -> io::Result<usize> {
        self.stream.set_write_timeout(Some(self.time_left()?.min(limits::STALL)))?;
        self.stream.write(buffer)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
