//! The last seconds of a game as an animated GIF.

use super::game::{Session, Tick};
use super::guard::Guarded;
use super::history::History;
use crate::cartridge::{Context, Fault, Frame, Label, Options, Rect, Ticks};
use crate::language::msg;

const LENGTH: Ticks = Ticks::from_seconds(10);
/// A GIF counts in hundredths of a second, so three ticks make an even five.
const TICKS_A_PICTURE: usize = 3;
const PICTURE_DELAY: u16 = 5;

/// A game's recent past, to be played again on a second cartridge, so that the first never waits.
pub struct Clip {
    label: Label,
    options: Options,
    history: History<Tick>,
    context: Context,
}

impl Clip {
    pub fn of(session: &Session, context: Context) -> Self {
        Self {
            label: session.label().clone(),
            options: session.options().clone(),
            history: session.history().clone(),
            context,
        }
    }

    pub fn into_gif(mut self) -> Result<Vec<u8>, Fault> {
        let clip = self.history.unwind(LENGTH.0 as usize);
        let (state, lead_in) =
            self.history.latest().ok_or_else(|| Fault::new(msg!("game-no-clip")))?;
        let mut cartridge = Guarded::boot(&self.label, 0, &self.options, None)?;
        cartridge.restore(state)?;
        cartridge.catch_up(lead_in.iter().map(|tick| &tick.input))?;
        let mut frame = Frame::new();
        cartridge.draw(&mut frame, &self.context);
        let area =
            if self.label.traits.fills_screen { frame.viewport().area } else { Frame::STAGE };
        let failure = |error: gif::EncodingError| {
            Fault::new(msg!("fault-no-gif", detail = error.to_string()))
        };
        let mut encoder =
            gif::Encoder::new(Vec::new(), area.w as u16, area.h as u16, &[]).map_err(failure)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(failure)?;
        encoder.write_frame(&picture(&frame, None, area)).map_err(failure)?;
        for ticks in clip.chunks(TICKS_A_PICTURE) {
            cartridge.catch_up(ticks.iter().map(|tick| &tick.input))?;
            let before = frame.clone();
            cartridge.draw(&mut frame, &self.context);
            encoder.write_frame(&picture(&frame, Some(&before), area)).map_err(failure)?;
        }
        encoder.into_inner().map_err(failure)
    }
}

/// One picture of a GIF, see-through where nothing has changed.
fn picture(frame: &Frame, before: Option<&Frame>, area: Rect) -> gif::Frame<'static> {
    let points = (0..area.h).flat_map(|y| (0..area.w).map(move |x| area.corner() + (x, y)));
    let changed = points.map(|at| {
        frame.get(at).filter(|color| before.and_then(|before| before.get(at)) != Some(*color))
    });
    let opaque = |[r, g, b]: [u8; 3]| [r, g, b, 255];
    let pixels = changed.map(|color| color.map_or([0; 4], |color| opaque(color.channels())));
    let mut rgba = Vec::from_iter(pixels).into_flattened();
    let picture = gif::Frame::from_rgba_speed(area.w as u16, area.h as u16, &mut rgba, 20);
    gif::Frame { delay: PICTURE_DELAY, dispose: gif::DisposalMethod::Keep, ..picture }
}
