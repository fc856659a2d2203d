//! Screenshots, and the last seconds of a game as an animated GIF. Both are made on a thread.

use std::path::PathBuf;
use std::thread::JoinHandle;

use super::game::Game;
use super::guard;
use super::history::History;
use crate::cartridge::{Context, Fault, Frame, Label, Options, Output, Rect, Ticks};
use crate::store::files;

const CLIP_LENGTH: Ticks = Ticks::from_seconds(10);
/// A GIF counts in hundredths of a second, so three ticks make an even five.
const TICKS_A_PICTURE: usize = 3;
const PICTURE_DELAY: u16 = 5;

/// The captures that are being made. Each ends in a notice.
#[derive(Default)]
pub struct Captures(Vec<JoinHandle<Result<String, String>>>);

impl Captures {
    pub fn screenshot(&mut self, folder: PathBuf, stem: String, frame: Frame) {
        self.start(folder, stem, "png", move || Ok(frame.to_png()));
    }

    /// Plays the game's recent past again on a second cartridge, so the first never waits.
    pub fn clip(&mut self, folder: PathBuf, stem: String, game: &Game, context: Context) {
        let (label, options, history) =
            (game.label().clone(), game.options.clone(), game.history.clone());
        self.start(folder, stem, "gif", move || animate(&label, &options, history, &context));
    }

    /// The notice of a capture that is done, or with `wait` of any that there is.
    pub fn finished(&mut self, wait: bool) -> Option<Result<String, String>> {
        let done = self.0.iter().position(|capture| wait || capture.is_finished())?;
        self.0.remove(done).join().ok()
    }

    fn start(
        &mut self,
        folder: PathBuf,
        stem: String,
        ending: &'static str,
        make: impl FnOnce() -> Result<Vec<u8>, Fault> + Send + 'static,
    ) {
        self.0.push(std::thread::spawn(move || {
            let bytes = make().map_err(|fault| format!("Not saved: {fault}"))?;
            let path = files::unused_name(&folder, &stem, ending);
            files::write_atomic(&path, &bytes).map_err(|error| {
                format!("Not saved: {}: {}", path.display(), files::cause(&error))
            })?;
            Ok(format!("Saved as screenshots/{}", path.file_name().unwrap_or_default().display()))
        }));
    }
}

fn animate(
    label: &Label,
    options: &Options,
    mut history: History,
    context: &Context,
) -> Result<Vec<u8>, Fault> {
    let clip = history.unwind(CLIP_LENGTH.0 as usize);
    let mut cartridge = guard::boot(label, 0, options)?.cartridge;
    let (state, lead_in) = history.latest();
    cartridge.restore(state)?;
    lead_in.iter().try_for_each(|input| cartridge.tick(input, &mut Output::default()))?;
    let mut frame = Frame::new();
    cartridge.draw(&mut frame, context);
    let area = if label.keeps_battery() { frame.viewport().area } else { Frame::STAGE };
    let failure = |error: gif::EncodingError| Fault::new(error.to_string());
    let mut encoder =
        gif::Encoder::new(Vec::new(), area.w as u16, area.h as u16, &[]).map_err(failure)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failure)?;
    encoder.write_frame(&picture(&frame, None, area)).map_err(failure)?;
    for inputs in clip.chunks(TICKS_A_PICTURE) {
        inputs.iter().try_for_each(|input| cartridge.tick(input, &mut Output::default()))?;
        let before = frame.clone();
        cartridge.draw(&mut frame, context);
        encoder.write_frame(&picture(&frame, Some(&before), area)).map_err(failure)?;
    }
    encoder.into_inner().map_err(failure)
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
