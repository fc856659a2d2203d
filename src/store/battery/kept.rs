//! A game's own save with what the console knows about it, and the file that holds all of that.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::super::envelope::{Blob, Contents, Envelope, FILES_LIMIT, Unreadable};
use crate::cartridge::Battery;

/// Names one version of a game's own save. A state notes the one that it was taken beside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BatteryMark {
    digest: u32,
    /// Microseconds since 1970, but always later than the version before, whatever the clock does.
    order: i64,
}

impl BatteryMark {
    /// Whether this is other progress than `other`, and no older.
    pub fn overtakes(self, other: Self) -> bool {
        self.digest != other.digest && self.order >= other.order
    }
}

/// The default is that of a game that has never saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeptBattery {
    battery: Battery,
    order: i64,
    saved: Timestamp,
    /// The digests of the saves from elsewhere that have been taken or turned down.
    settled: BTreeSet<u32>,
}

/// The blobs are the memory, the clock, and then each of `files`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct BatteryContents {
    order: i64,
    /// Seconds since 1970.
    saved: i64,
    files: Vec<String>,
    settled: BTreeSet<u32>,
}

impl Contents for BatteryContents {
    const KIND: &[u8; 4] = b"BATT";
}

impl KeptBattery {
    pub fn battery(&self) -> &Battery {
        &self.battery
    }

    pub fn saved(&self) -> Timestamp {
        self.saved
    }

    pub fn mark(&self) -> BatteryMark {
        BatteryMark { digest: self.battery.digest(), order: self.order }
    }

    /// Takes `battery` as the latest version.
    pub fn advance(&mut self, battery: Battery) {
        self.advance_as_of(battery, Timestamp::now());
    }

    /// The same for one that the game saved at another time than now.
    pub(super) fn advance_as_of(&mut self, battery: Battery, saved: Timestamp) {
        if !battery.holds_the_same(&self.battery) {
            self.order = Timestamp::now().as_microsecond().max(self.order.saturating_add(1));
            self.saved = saved;
        }
        self.battery = battery;
    }

    /// Whether a save from elsewhere has been taken or turned down before.
    pub fn has_settled(&self, digest: u32) -> bool {
        self.settled.contains(&digest)
    }

    pub fn settle(&mut self, digests: impl IntoIterator<Item = u32>) {
        self.settled.extend(digests);
    }

    /// Takes over what `other` has settled.
    pub(super) fn settle_as(&mut self, other: &Self) {
        self.settled.extend(&other.settled);
    }

    pub(super) fn seal(&self) -> Vec<u8> {
        let Battery { memory, clock, files, .. } = &self.battery;
        let contents = BatteryContents {
            order: self.order,
            saved: self.saved.as_second(),
            files: files.keys().cloned().collect(),
            settled: self.settled.clone(),
        };
        let parts = [memory, clock].into_iter().chain(files.values());
        Envelope {
            blobs: parts.map(|part| Blob::pack(part)).collect(),
            ..Envelope::plain(contents)
        }
        .seal()
    }

    pub(super) fn open(file: &[u8]) -> Result<Self, Unreadable> {
        let envelope = Envelope::<BatteryContents>::open(file, 0)?;
        let mut battery = Battery {
            memory: envelope.blob(0)?.unpack()?,
            clock: envelope.blob(1)?.unpack()?,
            ..Battery::default()
        };
        let mut room = FILES_LIMIT;
        for (index, name) in envelope.contents.files.iter().enumerate() {
            battery.files.insert(name.clone(), envelope.blob(2 + index)?.unpack_into(&mut room)?);
        }
        let BatteryContents { order, saved, settled, .. } = envelope.contents;
        let saved = Timestamp::from_second(saved).map_err(|_| Unreadable::Damaged)?;
        Ok(Self { battery, order, saved, settled })
    }
}
