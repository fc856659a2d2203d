//! What the window shows.

use crate::cartridge::Frame;

/// A frame, and the console's own layer if that lies over a ROM.
pub struct Scene {
    pub frame: Frame,
    pub overlay: Option<Frame>,
}
