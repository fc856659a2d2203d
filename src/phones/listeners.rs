//! The sockets that the console listens on, which follow the computer's addresses.

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream};
use std::time::Duration;

use super::addresses::{self, LocalAddress, USUAL_PORT};
use crate::cartridge::io_error;
use crate::language::{Message, msg};

pub struct Listeners {
    /// The only address to listen on, if one was named.
    named: Option<LocalAddress>,
    open: Vec<(SocketAddr, TcpListener)>,
}

impl Listeners {
    /// They listen nowhere yet.
    pub fn new(named: Option<LocalAddress>) -> Self {
        Self { named, open: Vec::new() }
    }

    pub fn addresses(&self) -> Vec<SocketAddr> {
        self.open.iter().map(|(address, _)| *address).collect()
    }

    /// Listens wherever it should by now. The error says why that is nowhere.
    pub fn refresh(&mut self) -> Result<(), Message> {
        match self.named.map(LocalAddress::socket) {
            Some(named) => self.follow(&[named.ip()], &[named.port()]),
            None => self.follow(&addresses::choose(&addresses::interfaces()), &[USUAL_PORT, 0]),
        }
    }

    /// Waits for a connection, for `patience` at most. Says whether it could.
    #[cfg(target_os = "linux")]
    pub fn wait(&self, patience: Duration) -> bool {
        use rustix::event::{PollFd, PollFlags, poll};
        let sockets = self.open.iter().map(|(_, listener)| PollFd::new(listener, PollFlags::IN));
        patience
            .try_into()
            .is_ok_and(|time| poll(&mut Vec::from_iter(sockets), Some(&time)).is_ok())
    }

    #[cfg(not(target_os = "linux"))]
    pub fn wait(&self, _: Duration) -> bool {
        false
    }

    /// Up to one waiting connection from each socket, unless it comes from the internet.
    pub fn accept(&self) -> Vec<(TcpStream, IpAddr)> {
        let waiting = self.open.iter().filter_map(|(_, listener)| listener.accept().ok());
        let peers = waiting.map(|(stream, peer)| (stream, peer.ip()));
        peers.filter(|(_, peer)| addresses::is_local(*peer)).collect()
    }

    /// Listens on each of `wanted`, at the first of `ports` that is free there.
    fn follow(&mut self, wanted: &[IpAddr], ports: &[u16]) -> Result<(), Message> {
        self.open.retain(|(address, _)| wanted.contains(&address.ip()));
        let mut outcome = Ok(());
        for address in wanted.iter().flat_map(|&ip| ports.iter().map(move |&port| (ip, port))) {
            let address = SocketAddr::from(address);
            if self.open.iter().all(|(open, _)| open.ip() != address.ip()) {
                match bind(address) {
                    Ok(listening) => self.open.push(listening),
                    Err(error) => outcome = Err(failure(address, &error)),
                }
            }
        }
        self.open.sort_by_key(|(address, _)| wanted.iter().position(|ip| *ip == address.ip()));
        if self.open.is_empty() { outcome } else { Ok(()) }
    }
}

fn bind(address: SocketAddr) -> io::Result<(SocketAddr, TcpListener)> {
    let listener = TcpListener::bind(address)?;
    listener.set_nonblocking(true)?;
    Ok((listener.local_addr()?, listener))
}

fn failure(address: SocketAddr, error: &io::Error) -> Message {
    let cause = match error.kind() {
        io::ErrorKind::AddrInUse => msg!("phones-port-taken"),
        io::ErrorKind::AddrNotAvailable => msg!("phones-not-own-address"),
        _ => io_error::cause(error),
    };
    msg!("phones-cannot-listen", address = address.to_string(), cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_taken_port_gives_way_to_the_next_and_an_address_that_has_gone_is_closed() {
        let loopback = [IpAddr::from([127, 0, 0, 1])];
        let other = TcpListener::bind("127.0.0.1:0").unwrap();
        let taken = other.local_addr().unwrap().port();
        let mut listeners = Listeners::new(None);
        let failure = listeners.follow(&loopback, &[taken]).unwrap_err().english();
        assert!(failure.contains(&format!("127.0.0.1:{taken}: another program")), "{failure}");
        listeners.follow(&loopback, &[taken, 0]).unwrap();
        let first = listeners.addresses();
        listeners.follow(&loopback, &[taken, 0]).unwrap();
        assert!(first.len() == 1 && listeners.addresses() == first);
        listeners.follow(&[], &[0]).unwrap();
        assert_eq!(listeners.addresses(), []);
    }
}
