//! The open connections, kept to their limit in a way that lets nobody hog them.

use std::net::{IpAddr, Shutdown, TcpStream};

use super::limits;

struct Connection {
    number: u64,
    peer: IpAddr,
    stream: TcpStream,
    /// Whether a phone plays or sends files on it.
    is_kept: bool,
}

#[derive(Default)]
pub struct Crowd {
    /// The oldest first.
    open: Vec<Connection>,
    count: u64,
}

impl Crowd {
    fn is_full(&self) -> bool {
        self.open.len() >= limits::CONNECTIONS
    }

    /// Gives the connection's number. If there is no room, the address with the most connections
    /// loses its oldest.
    pub fn add(&mut self, stream: TcpStream, peer: IpAddr) -> u64 {
        if self.is_full() {
            let loose = || self.open.iter().filter(|it| !it.is_kept);
            let share = |of: &&Connection| loose().filter(|it| it.peer == of.peer).count();
            if let Some(number) = loose().rev().max_by_key(share).map(|it| it.number) {
                self.close(number);
            }
        }
        self.count += 1;
        self.open.push(Connection { number: self.count, peer, stream, is_kept: false });
        self.count
    }

    pub fn keep(&mut self, number: u64) {
        if let Some(connection) = self.open.iter_mut().find(|it| it.number == number) {
            connection.is_kept = true;
        }
    }

    pub fn close(&mut self, number: u64) {
        for connection in self.open.extract_if(.., |it| it.number == number) {
            connection.stream.shutdown(Shutdown::Both).ok();
        }
    }

    pub fn close_all(&mut self) {
        for connection in self.open.drain(..) {
            connection.stream.shutdown(Shutdown::Both).ok();
        }
    }
}
