//! The thread that lets connections in, and gives each a thread of its own.

use std::net::{IpAddr, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle, Scope};
use std::time::{Duration, Instant};

use super::guests::Guests;
use super::hub::{Door, Folders, Hub, News, Order, Settings};
use super::listeners::Listeners;
use super::waker::Waker;
use super::{batch, site};

/// How often it looks for a connection, and for a change in the computer's addresses.
const POLL: Duration = Duration::from_millis(25);
const REFRESH: Duration = Duration::from_secs(3);
/// How long an order may lie while the console sleeps, and so gives none.
const SLEEP: Duration = Duration::from_millis(250);
/// The least time between two connections, so that a flood of them cannot take a whole core.
const PACE: Duration = Duration::from_millis(2);
/// Each server numbers its phones within a range of its own, so none inherits another's seat.
const NUMBERS_A_SERVER: usize = 1 << 20;

pub struct Server {
    orders: Sender<Order>,
    news: Receiver<News>,
    thread: JoinHandle<()>,
}

impl Server {
    pub fn start(
        listeners: Listeners,
        folders: Folders,
        settings: Settings,
        waker: Arc<Waker>,
    ) -> Self {
        static FIRST_NUMBER: AtomicUsize = AtomicUsize::new(0);
        let first_number = FIRST_NUMBER.fetch_add(NUMBERS_A_SERVER, Ordering::Relaxed);
        let (orders, ordered) = mpsc::channel();
        let (teller, news) = mpsc::channel();
        let thread = thread::spawn(move || {
            let hub = Hub::new(folders, settings, Guests::new(first_number), teller, waker);
            batch::sweep(&hub.folders.roms);
            thread::scope(|scope| {
                listen(scope, &hub, listeners, &ordered);
                hub.crowd().close_all();
            });
        });
        Self { orders, news, thread }
    }

    pub fn order(&self, order: Order) {
        self.orders.send(order).ok();
    }

    pub fn news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }

    /// Returns at once. The thread ends when every connection has cleared up after itself.
    pub fn stop(self) -> JoinHandle<()> {
        self.thread
    }
}

/// Runs until nobody is left to give `orders`.
fn listen<'a>(
    scope: &'a Scope<'a, '_>,
    hub: &'a Hub,
    mut listeners: Listeners,
    orders: &Receiver<Order>,
) {
    let mut told = None;
    let mut refreshed: Option<Instant> = None;
    loop {
        if refreshed.is_none_or(|at| at.elapsed() >= REFRESH) {
            refreshed = Some(Instant::now());
            if let Err(cause) = listeners.refresh() {
                hub.tell(News::Shut(cause));
                told = None;
            }
        }
        let door = door(hub, &listeners);
        if !door.addresses.is_empty() && told.as_ref() != Some(&door) {
            told = Some(door.clone());
            hub.tell(News::Open(door));
        }
        let has_waited = hub.waker.is_asleep() && listeners.wait(SLEEP);
        let waiting = listeners.accept();
        let rest = if waiting.is_empty() && !has_waited { POLL } else { PACE };
        for (stream, peer) in waiting {
            let_in(scope, hub, stream, peer);
        }
        match orders.recv_timeout(rest) {
            Ok(order) => hub.carry_out(order),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

fn door(hub: &Hub, listeners: &Listeners) -> Door {
    let guests = hub.guests();
    Door {
        addresses: listeners.addresses(),
        secret: guests.secret().into(),
        code: guests.code().into(),
    }
}

fn let_in<'a>(scope: &'a Scope<'a, '_>, hub: &'a Hub, stream: TcpStream, peer: IpAddr) {
    let Ok(handle) = stream.try_clone() else { return };
    let connection = hub.crowd().add(handle, peer);
    let serve = move || {
        site::serve(hub, stream, connection);
        hub.crowd().close(connection);
    };
    if thread::Builder::new().spawn_scoped(scope, serve).is_err() {
        hub.crowd().close(connection);
    }
}
