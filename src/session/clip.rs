//! The last seconds of a game as an animated GIF.

use super::game::{Session, Tick};
use super::guard::Guarded;
use super::history::History;
use crate::cartridge::stretch::stretched;
use crate::cartridge::{Context, Fault, Frame, Image, Label, Options, Rect};
use crate::language::msg;

const SECONDS: f64 = 10.0;
/// About as many as this; each lasts a whole number of ticks.
const PICTURES_A_SECOND: f64 = 20.0;

/// A game's recent past, to be played again on a second cartridge, so that the first never waits.
pub struct Clip {
    label: Label,
    options: Options,
    history: History<Tick>,
    context: Context,
    /// Ticks a second.
    rate: f64,
    size: Rect,
}

impl Clip {
    pub fn of(session: &Session, context: Context) -> Self {
        let mut size = Frame::STAGE;
        if session.label().traits.fills_screen {
            let mut frame = Frame::new();
            session.cartridge().draw(&mut frame, &context);
            size = in_shape(frame.shown().bounds(), frame.viewport().aspect);
        }
        Self {
            label: session.label().clone(),
            options: session.options().clone(),
            history: session.history().clone(),
            context,
            rate: session.cartridge().rate(),
            size,
        }
    }

    pub fn into_gif(mut self) -> Result<Vec<u8>, Fault> {
        let clip = self.history.unwind((SECONDS * self.rate).round() as usize);
        let (state, lead_in) =
            self.history.latest().ok_or_else(|| Fault::new(msg!("game-no-clip")))?;
        let mut cartridge = Guarded::boot(&self.label, 0, &self.options, None)?;
        cartridge.restore(state)?;
        cartridge.catch_up(lead_in.iter().map(|tick| &tick.input))?;
        let failure = |error: gif::EncodingError| {
            Fault::new(msg!("fault-no-gif", detail = error.to_string()))
        };
        let Rect { w, h, .. } = self.size;
        let mut encoder =
            gif::Encoder::new(Vec::new(), w as u16, h as u16, &[]).map_err(failure)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(failure)?;
        let ticks_a_picture = (self.rate / PICTURES_A_SECOND).round().max(1.0);
        // A GIF counts in hundredths of a second. Rounding each start keeps the whole on time.
        let start = |index: u32| (f64::from(index) * ticks_a_picture * 100.0 / self.rate).round();
        let steps = [&[][..]].into_iter().chain(clip.chunks(ticks_a_picture as usize));
        let mut frame = Frame::new();
        let mut before = None;
        for (index, ticks) in (0..).zip(steps) {
            cartridge.catch_up(ticks.iter().map(|tick| &tick.input))?;
            cartridge.draw(&mut frame, &self.context);
            let image = self.image(&frame);
            let delay = (start(index + 1) - start(index)) as u16;
            encoder.write_frame(&picture(&image, before.as_ref(), delay)).map_err(failure)?;
            before = Some(image);
        }
        encoder.into_inner().map_err(failure)
    }

    /// A ROM may change its resolution, and a GIF may not.
    fn image(&self, frame: &Frame) -> Image {
        if self.label.traits.fills_screen {
            stretched(&frame.shown(), self.size)
        } else {
            frame.part(self.size)
        }
    }
}

/// `size`, with its rows or columns repeated where pixels are far from square, as a GIF's are.
fn in_shape(size: Rect, aspect: f32) -> Rect {
    let pixel_aspect = aspect * size.h as f32 / size.w as f32;
    let repeats = |ratio: f32| (ratio.round() as i32).clamp(1, 2);
    Rect::new(0, 0, size.w * repeats(pixel_aspect), size.h * repeats(pixel_aspect.recip()))
}

/// One picture of a GIF, see-through where nothing has changed.
fn picture(image: &Image, before: Option<&Image>, delay: u16) -> gif::Frame<'static> {
    let mut rgba = Vec::with_capacity(4 * image.pixels().len());
    for (index, pixel) in image.pixels().iter().enumerate() {
        let [_, red, green, blue] = pixel.to_be_bytes();
        let is_same = before.is_some_and(|before| before.pixels()[index] == *pixel);
        rgba.extend(if is_same { [0; 4] } else { [red, green, blue, 255] });
    }
    let Rect { w, h, .. } = image.bounds();
    let picture = gif::Frame::from_rgba_speed(w as u16, h as u16, &mut rgba, 20);
    gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..picture }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_pixels_that_are_far_from_square_are_repeated() {
        for (size, shaped) in
            [([256, 224], [256, 224]), ([512, 239], [512, 478]), ([160, 210], [320, 210])]
        {
            let Rect { w, h, .. } = in_shape(Rect::new(0, 0, size[0], size[1]), 4.0 / 3.0);
            assert_eq!([w, h], shaped);
        }
    }
}
