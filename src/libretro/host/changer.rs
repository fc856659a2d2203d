//! Changing discs as a hand would: the drive stays open long enough for the game to notice.

use super::super::binding::Drive;
use super::super::message::Tray;

/// How many frames the drive stays open.
const OPEN_FRAMES: u32 = 90;

#[derive(Default)]
pub struct Changer {
    /// In how many frames the drive closes, or 0 if it is closed.
    closes_in: u32,
}

impl Changer {
    /// How the drive stands, if the game has several discs.
    pub fn tray(&self, drive: &Drive) -> Option<Tray> {
        let count = drive.count();
        (count > 1).then(|| Tray { count, disc: drive.disc(), closes_in: self.closes_in })
    }

    /// Says whether the core took the disc. If not, the one before stays in.
    pub fn change(&mut self, drive: &Drive, disc: u32) -> bool {
        self.closes_in = OPEN_FRAMES;
        insert(drive, disc)
    }

    pub fn end_frame(&mut self, drive: &Drive) {
        if self.closes_in == 1 {
            drive.set_open(false);
        }
        self.closes_in = self.closes_in.saturating_sub(1);
    }

    /// Sets the drive as it stood at a state, at once. Most cores leave that out of their states.
    pub fn go_to(&mut self, drive: &Drive, tray: Tray) -> bool {
        // A state that was taken with no disc in has a number that is none.
        let is_in =
            drive.disc() == tray.disc || tray.disc >= tray.count || insert(drive, tray.disc);
        if is_in {
            self.closes_in = tray.closes_in.min(OPEN_FRAMES);
        }
        drive.set_open(self.closes_in > 0);
        is_in
    }
}

fn insert(drive: &Drive, disc: u32) -> bool {
    let before = drive.disc();
    let is_in = drive.insert(disc);
    if !is_in {
        drive.insert(before);
    }
    is_in
}
