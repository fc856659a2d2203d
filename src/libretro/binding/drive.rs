//! The calls into a core's disc drive.

use std::ffi::c_uint;

use super::abi::{DiskControl, GameInfo};

/// The drive of a core whose game is loaded, for as long as nothing else calls that core.
pub struct Drive<'a>(&'a DiskControl);

impl<'a> Drive<'a> {
    /// # Safety
    /// `control` is that of a core whose game stays loaded for `'a`.
    pub(super) unsafe fn new(control: &'a DiskControl) -> Self {
        Self(control)
    }

    pub fn count(&self) -> c_uint {
        // SAFETY: a game is loaded.
        self.0.get_num_images.map_or(0, |call| unsafe { call() })
    }

    /// The disc that is in it, counting from 0. Any from [`count`](Self::count) on is none.
    pub fn disc(&self) -> c_uint {
        // SAFETY: a game is loaded.
        self.0.get_image_index.map_or(0, |call| unsafe { call() })
    }

    pub fn set_open(&self, open: bool) {
        // SAFETY: a game is loaded.
        unsafe {
            if self.0.get_eject_state.is_none_or(|is_open| is_open() != open)
                && let Some(set) = self.0.set_eject_state
            {
                set(open);
            }
        }
    }

    /// Opens it and lays `disc` in. Says whether the core took that.
    pub fn insert(&self, disc: c_uint) -> bool {
        self.set_open(true);
        // SAFETY: a game is loaded, and the drive is open.
        disc < self.count() && self.0.set_image_index.is_some_and(|call| unsafe { call(disc) })
    }

    /// Opens it and gives the core one more disc to choose from. Says whether it took that.
    pub(super) fn add(&self, disc: &GameInfo) -> bool {
        let Some(add) = self.0.add_image_index else { return false };
        let Some(replace) = self.0.replace_image_index else { return false };
        self.set_open(true);
        let index = self.count();
        // SAFETY: a game is loaded, the drive is open, and `disc` points to what it says.
        unsafe { add() && replace(index, disc) }
    }
}
