//! Counts the pads that Linux has, to catch those that gilrs misses: of several that come or go
//! at once it sees only one, and about one that it may not open it says nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::cartridge::Fault;
use crate::language::msg;

/// For so many counts, the file of a pad that has gone may linger.
const LINGERING_COUNTS: u8 = 20;

/// Device files of pads.
pub type Nodes = BTreeSet<PathBuf>;

/// The machine's input devices.
pub trait Devices {
    /// The devices that are tagged as pads.
    fn pads(&self) -> Nodes;
    fn exists(&self, node: &Path) -> bool;
    fn is_denied(&self, node: &Path) -> bool;
}

/// The real ones. On other systems than Linux it finds none.
pub struct System;

impl Devices for System {
    fn pads(&self) -> Nodes {
        let read = |path: PathBuf| fs::read_to_string(path).unwrap_or_default();
        let is_pad = |folder: &Path| {
            let tags = read(format!("/run/udev/data/c{}", read(folder.join("dev")).trim()).into());
            (tags + &read(folder.join("uevent"))).contains("ID_INPUT_JOYSTICK=1")
        };
        let devices = fs::read_dir("/sys/class/input").into_iter().flatten().flatten();
        devices
            .filter(|device| device.file_name().to_string_lossy().starts_with("event"))
            .filter(|device| is_pad(&device.path()))
            .map(|device| Path::new("/dev/input").join(device.file_name()))
            .collect()
    }

    fn exists(&self, node: &Path) -> bool {
        !cfg!(target_os = "linux") || node.exists()
    }

    fn is_denied(&self, node: &Path) -> bool {
        let opened = fs::File::options().read(true).write(true).open(node);
        opened.is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
    }
}

/// What a count has found.
#[derive(Debug, Default, PartialEq)]
pub struct Findings {
    /// Pads whose coming or going gilrs has missed. It must be started anew.
    pub missed: Nodes,
    /// Pads that were found to be denied for the first time.
    pub denied: Nodes,
}

/// Compares the pads that there are with those that gilrs holds.
#[derive(Default)]
pub struct Census {
    /// Those that differed last time. Only a difference that lasts counts.
    odd: Nodes,
    denied: Nodes,
    /// Those that gilrs has seen and does not want, such as pedals with no button.
    dismissed: Nodes,
    /// Those that have gone, with the counts left until their file is taken for a new pad's.
    lingering: BTreeMap<PathBuf, u8>,
}

impl Census {
    /// Whether the next count should come soon.
    pub fn is_in_doubt(&self) -> bool {
        !self.odd.is_subset(&self.denied) || !self.lingering.is_empty()
    }

    /// gilrs has let go of a pad whose file may linger a moment.
    pub fn see_off(&mut self, node: PathBuf) {
        self.lingering.insert(node, LINGERING_COUNTS);
    }

    /// Counts again.
    pub fn take(&mut self, devices: &impl Devices, held: &Nodes) -> Findings {
        let unheld = &devices.pads() - held;
        self.dismissed.retain(|node| unheld.contains(node));
        self.lingering.retain(|node, counts| {
            *counts -= 1;
            *counts > 0 && unheld.contains(node)
        });
        let mut odd = &unheld - &self.dismissed;
        odd.retain(|node| !self.lingering.contains_key(node));
        odd.extend(held.iter().filter(|node| !devices.exists(node)).cloned());
        let (denied, missed): (Nodes, Nodes) = (&odd & &self.odd)
            .into_iter()
            .partition(|node| devices.exists(node) && devices.is_denied(node));
        let findings = Findings { missed: missed.clone(), denied: &denied - &self.denied };
        self.odd = &odd - &missed;
        self.denied = denied;
        // One fresh start is all that each gets.
        self.dismissed.extend(missed);
        findings
    }
}

/// What to do about a pad that may not be opened.
pub fn advice(node: &Path) -> Fault {
    Fault::new(msg!("system-pad-denied", device = node.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Plugged {
        pads: Nodes,
        denied: bool,
    }

    impl Devices for Plugged {
        fn pads(&self) -> Nodes {
            self.pads.clone()
        }

        fn exists(&self, node: &Path) -> bool {
            self.pads.contains(node)
        }

        fn is_denied(&self, _: &Path) -> bool {
            self.denied
        }
    }

    fn nodes(names: &str) -> Nodes {
        names.split_whitespace().map(PathBuf::from).collect()
    }

    /// Whether each count finds a stall, given the pads plugged in and those held at the time.
    fn stalls<const N: usize>(counts: [(&str, &str); N]) -> [bool; N] {
        let mut census = Census::default();
        counts.map(|(plugged, held)| {
            let plugged = Plugged { pads: nodes(plugged), denied: false };
            !census.take(&plugged, &nodes(held)).missed.is_empty()
        })
    }

    #[test]
    fn pads_that_stay_missed_are_a_stall_but_a_moment_of_delay_is_not() {
        assert_eq!(stalls([("a b c", "a"), ("a b c", "a")]), [false, true]);
        assert_eq!(stalls([("a", "a b"), ("a", "a b")]), [false, true]);
        assert_eq!(stalls([("a b", "a"), ("a b", "a b")]), [false, false]);
    }

    #[test]
    fn a_device_that_gilrs_does_not_want_costs_one_fresh_start() {
        assert_eq!(stalls([("pedals", ""); 5]), [false, true, false, false, false]);
    }

    #[test]
    fn a_denied_pad_is_named_once_and_picked_up_when_it_is_allowed() {
        let mut census = Census::default();
        let mut plugged = Plugged { pads: nodes("a"), denied: true };
        let findings = [(); 3].map(|()| census.take(&plugged, &Nodes::new()));
        assert!(findings.iter().all(|findings| findings.missed.is_empty()));
        assert_eq!(findings.map(|findings| findings.denied.len()), [0, 1, 0]);
        plugged.denied = false;
        assert_eq!(census.take(&plugged, &Nodes::new()).missed, nodes("a"));
    }

    #[test]
    fn the_file_of_a_pad_that_has_gone_may_linger_but_one_that_stays_is_a_new_pad() {
        let mut census = Census::default();
        census.see_off("a".into());
        let plugged = Plugged { pads: nodes("a"), denied: false };
        let found = (0..100).position(|_| !census.take(&plugged, &Nodes::new()).missed.is_empty());
        assert_eq!(found, Some(LINGERING_COUNTS.into()));
    }
}
