//! What both painters need to talk to SDL.

use std::error::Error;

use crate::cartridge::Rect;

pub type SdlResult<T = ()> = Result<T, Box<dyn Error>>;

pub fn sdl_rect(rect: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(rect.x, rect.y, rect.w as u32, rect.h as u32)
}
