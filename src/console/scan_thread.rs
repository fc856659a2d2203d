//! Decides when to scan `roms/`, and has another thread do it.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use super::plan::Pace;
use crate::cartridge::caught;
use crate::catalog::{Catalog, FolderWatcher, ScanListener, ScanProgress, Scanner, memory};
use crate::libretro::Cores;
use crate::store::KnownFiles;

/// Ticks between scans when nothing is heard. A network share tells nobody of its changes.
const SLOW_PERIOD: u64 = 60 * 60;
/// The least ticks between scans while files keep changing, and one more for each so many games.
const QUICK_PERIOD: u64 = 15;
const GAMES_A_TICK: u64 = 200;
/// A script cannot wait to hear of a change, so a home with few games is scanned this often.
const SCRIPT_PERIOD: u64 = 60;
const FEW_GAMES: usize = 500;

pub enum News {
    Catalog(Catalog),
    Progress(ScanProgress),
    /// The scan is over.
    Done,
}

/// What a scan is made with.
struct Order {
    known: KnownFiles,
    /// Other cores than last time.
    cores: Option<Arc<Cores>>,
}

/// What the watcher has heard since the last scan began.
#[derive(Default)]
struct Changes {
    has_any: AtomicBool,
    /// Called on the first of them.
    wake: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

impl Changes {
    fn hear(&self) {
        if !self.has_any.swap(true, Ordering::Relaxed)
            && let Some(wake) = self.wake.get()
        {
            wake();
        }
    }
}

pub struct ScanThread {
    /// Nothing when there is no home.
    thread: Option<(Sender<Order>, Receiver<News>)>,
    changes: Arc<Changes>,
    new_cores: Option<Arc<Cores>>,
    is_scanning: bool,
    /// The last tick on which it was.
    last_scan: u64,
    pace: Pace,
}

impl ScanThread {
    /// Begins the first scan of the `home`.
    pub fn start(scanner: Scanner, home: Option<PathBuf>, known: &KnownFiles, pace: Pace) -> Self {
        let changes = Arc::default();
        let thread = home.map(|home| {
            let (orders, queue) = mpsc::channel();
            let (sender, news) = mpsc::channel();
            let changes = Arc::clone(&changes);
            let worker = ScanWorker { news: sender, watcher: None, home, changes, pace };
            thread::spawn(move || worker.serve(scanner, queue));
            (orders, news)
        });
        let mut scan_thread =
            Self { thread, changes, new_cores: None, is_scanning: false, last_scan: 0, pace };
        scan_thread.scan(known);
        scan_thread
    }

    pub fn use_cores(&mut self, cores: Arc<Cores>) {
        self.new_cores = Some(cores);
    }

    pub fn announce_changes(&self, wake: Box<dyn Fn() + Send + Sync>) {
        self.changes.wake.get_or_init(|| wake);
    }

    pub fn is_scanning(&self) -> bool {
        self.is_scanning
    }

    /// Says whether it has begun one. The catalog has that many `games`.
    pub fn scan_if_due(&mut self, tick: u64, known: &KnownFiles, games: usize) -> bool {
        if self.is_scanning {
            self.last_scan = tick;
            return false;
        }
        let period = if self.new_cores.is_some() {
            0
        } else if self.pace == Pace::FullSpeed && games < FEW_GAMES {
            SCRIPT_PERIOD
        } else if self.changes.has_any.load(Ordering::Relaxed) {
            QUICK_PERIOD + games as u64 / GAMES_A_TICK
        } else {
            SLOW_PERIOD
        };
        let is_due = tick >= self.last_scan + period;
        if is_due {
            self.last_scan = tick;
            self.scan(known);
        }
        is_due
    }

    /// The next thing that the scan under way has to tell, if that comes within `patience`.
    pub fn news(&mut self, patience: Duration) -> Option<News> {
        let (_, news) = self.thread.as_ref().filter(|_| self.is_scanning)?;
        let news = news.recv_timeout(patience).ok()?;
        self.is_scanning = !matches!(news, News::Done);
        Some(news)
    }

    fn scan(&mut self, known: &KnownFiles) {
        let Some((orders, _)) = &self.thread else { return };
        self.changes.has_any.store(false, Ordering::Relaxed);
        let order = Order { known: known.clone(), cores: self.new_cores.take() };
        self.is_scanning = orders.send(order).is_ok();
    }
}

/// The other thread's side.
struct ScanWorker {
    news: Sender<News>,
    watcher: Option<FolderWatcher>,
    home: PathBuf,
    changes: Arc<Changes>,
    pace: Pace,
}

impl ScanWorker {
    fn serve(mut self, mut scanner: Scanner, orders: Receiver<Order>) {
        for (number, Order { known, cores }) in orders.into_iter().enumerate() {
            if let Some(cores) = cores {
                scanner.use_cores(cores);
            }
            caught(|| {
                if number == 0 && scanner.recall() {
                    self.found(scanner.catalog(&known));
                }
                self.scan(&mut scanner, &known);
            })
            .ok();
            self.tell(News::Done);
            memory::give_back();
        }
    }

    fn scan(&mut self, scanner: &mut Scanner, known: &KnownFiles) {
        let is_wanted = self.pace == Pace::RealTime || scanner.count() >= FEW_GAMES;
        if is_wanted && self.watcher.is_none() {
            let changes = Arc::clone(&self.changes);
            self.watcher = FolderWatcher::new(&self.home, move || changes.hear());
        }
        if scanner.scan(known, self) {
            self.found(scanner.catalog(known));
        }
        if let Some(watcher) = &mut self.watcher {
            watcher.sweep();
        }
    }

    fn tell(&self, news: News) {
        // Nobody listens any more while the console shuts down.
        self.news.send(news).ok();
    }
}

impl ScanListener for ScanWorker {
    fn entering(&mut self, folder: &Path) {
        if let Some(watcher) = &mut self.watcher {
            watcher.watch(folder);
        }
    }

    fn progress(&mut self, progress: ScanProgress) {
        self.tell(News::Progress(progress));
    }

    fn found(&mut self, catalog: Catalog) {
        self.tell(News::Catalog(catalog));
    }
}
