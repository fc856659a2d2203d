//! The window: it follows the video settings, and shows a picture only when that has changed.

mod gpu;
mod layout;
mod scaler;
mod sdl;
mod shading;

use std::fs;
use std::path::Path;
use std::time::Instant;

use sdl2::pixels::PixelFormatEnum;
use sdl2::video::{FullscreenType, Window, WindowPos};
use sdl2::{EventPump, Sdl, VideoSubsystem, hint};

use super::display;
use crate::cartridge::{Point, Rect, Spot};
use crate::config::Video;
use crate::console::Picture;
use gpu::Gpu;
use layout::Layout;
use scaler::Scaler;
use sdl::{SdlResult, sdl_rect};

/// The size of the window when it is not fullscreen.
const WINDOWED: (u32, u32) = (960, 720);

enum Painter {
    Processor(Window, Option<Box<Scaler>>),
    Card(Box<Gpu>),
}

/// What came of showing a picture.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    /// It was there already.
    Unchanged,
    /// It went to the window at once.
    Painted,
    /// It went to a display that claims to wait for its refresh, every `period` seconds.
    Synced { began: Instant, period: f64 },
}

/// The console's one window.
pub struct Screen {
    painter: Painter,
    video: Video,
    layout: Option<Layout>,
    shown: Option<Picture>,
}

impl Screen {
    /// Opens the window, or says why there can be none.
    pub fn open(sdl: &Sdl, video: &Video) -> Result<Self, String> {
        let system = display::connect(sdl)?;
        // A pad usually cannot wake the screensaver.
        system.disable_screen_saver();
        let painter = choose_painter(&system, video)
            .map_err(|cause| format!("cannot open a window: {cause}"))?;
        Ok(Self { painter, video: video.clone(), layout: None, shown: None })
    }

    /// How many displays there are.
    pub fn displays(&self) -> u8 {
        self.window().subsystem().num_video_displays().unwrap_or(1).clamp(1, 255) as u8
    }

    /// Applies what has changed in the settings.
    pub fn follow(&mut self, video: &Video) -> Result<(), String> {
        if *video == self.video {
            return Ok(());
        }
        let old = std::mem::replace(&mut self.video, video.clone());
        self.shown = None;
        let window = self.window_mut();
        if video.display != old.display {
            let (x, y) = corner_on_display(window.subsystem(), video.display);
            window.set_fullscreen(FullscreenType::Off)?;
            window.set_position(WindowPos::Positioned(x), WindowPos::Positioned(y));
        } else if video.fullscreen == old.fullscreen {
            return Ok(());
        }
        let kind = if video.fullscreen { FullscreenType::Desktop } else { FullscreenType::Off };
        window.set_fullscreen(kind)
    }

    /// Brings the window to the front.
    pub fn raise(&mut self) {
        let window = self.window_mut();
        if window.is_minimized() {
            window.restore();
        }
        window.raise();
    }

    /// Whether nobody can see the window.
    pub fn is_minimised(&self) -> bool {
        self.window().is_minimized()
    }

    /// Whether the window needs a picture even if the console has no new one.
    pub fn is_blank(&self) -> bool {
        self.shown.is_none()
    }

    /// The window has lost what it showed.
    pub fn damaged(&mut self) {
        self.shown = None;
        if let Painter::Card(gpu) = &mut self.painter {
            gpu.forget();
        }
    }

    /// The pixel of the frame that is under the mouse at `x`, `y`.
    pub fn frame_point(&self, x: i32, y: i32) -> Option<Point> {
        self.layout?.frame_point(self.window_pixel(x, y)?)
    }

    /// The same, as a place in the game's own picture.
    pub fn picture_spot(&self, x: i32, y: i32) -> Option<Spot> {
        Spot::within(self.layout?.picture.to, self.window_pixel(x, y)?)
    }

    fn window_pixel(&self, x: i32, y: i32) -> Option<Point> {
        let layout = self.layout?;
        let (width, height) = self.window().size();
        // On a dense display the mouse moves in units of several pixels.
        let pixels = |at: i32, pixels: i32, units: u32| at * pixels / units.max(1) as i32;
        let Rect { w, h, .. } = layout.window;
        Some(Point::new(pixels(x, w, width), pixels(y, h, height)))
    }

    /// Shows a picture. After a failure, the next one is painted afresh.
    pub fn show(&mut self, picture: Picture, pump: &EventPump) -> SdlResult<Shown> {
        if self.shown.as_ref() == Some(&picture) {
            return Ok(Shown::Unchanged);
        }
        let size = match &self.painter {
            Painter::Processor(window, _) => window.surface(pump)?.size(),
            Painter::Card(gpu) => gpu.output_size()?,
        };
        let layout = Layout::new(size, &picture, &self.video);
        let same_layout = self.layout.replace(layout) == Some(layout);
        let before = self.shown.take().filter(|_| same_layout);
        let shown = match &mut self.painter {
            Painter::Processor(window, scaler) => {
                scaler.take_if(|_| !same_layout);
                let scaler = scaler.get_or_insert_with(|| Scaler::new(layout).into());
                let mut surface = window.surface(pump)?;
                let pitch = surface.pitch() as usize;
                let painted = surface
                    .with_lock_mut(|bytes| scaler.paint(&picture, before.as_ref(), bytes, pitch));
                surface.update_window_rects(&[sdl_rect(painted)])?;
                Shown::Painted
            }
            Painter::Card(gpu) => {
                gpu.draw(layout, &picture)?;
                let period = refresh_period(gpu.window());
                let began = Instant::now();
                gpu.present();
                period.map_or(Shown::Painted, |period| Shown::Synced { began, period })
            }
        };
        self.shown = Some(picture);
        Ok(shown)
    }

    fn window(&self) -> &Window {
        match &self.painter {
            Painter::Processor(window, _) => window,
            Painter::Card(gpu) => gpu.window(),
        }
    }

    fn window_mut(&mut self) -> &mut Window {
        match &mut self.painter {
            Painter::Processor(window, _) => window,
            Painter::Card(gpu) => gpu.window_mut(),
        }
    }
}

/// The graphics card where there is one. Without one, SDL would imitate it at several times the
/// memory and processor time that our own scaler takes.
fn choose_painter(system: &VideoSubsystem, video: &Video) -> SdlResult<Painter> {
    let is_x11 = system.current_video_driver() == "x11";
    let wants_card = match hint::get("SDL_RENDER_DRIVER") {
        Some(driver) => driver != "software",
        None => !is_x11 || has_graphics_card(),
    };
    if wants_card && let Ok(gpu) = open_window(system, video, true).and_then(Gpu::new) {
        return Ok(Painter::Card(gpu.into()));
    }
    if is_x11 {
        hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    let window = open_window(system, video, false)?;
    Ok(match window.window_pixel_format() {
        PixelFormatEnum::RGB888 | PixelFormatEnum::ARGB8888 => Painter::Processor(window, None),
        // SDL's renderer can convert to any other.
        _ => Painter::Card(Gpu::new(window)?.into()),
    })
}

fn has_graphics_card() -> bool {
    let mut devices = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    devices.any(|device| device.file_name().to_string_lossy().starts_with("render"))
        || ["/dev/nvidiactl", "/dev/dxg"].iter().any(|device| Path::new(device).exists())
}

fn open_window(system: &VideoSubsystem, video: &Video, dense: bool) -> SdlResult<Window> {
    let (x, y) = corner_on_display(system, video.display);
    let mut builder = system.window("Couchcade", WINDOWED.0, WINDOWED.1);
    builder.position(x, y).resizable();
    if video.fullscreen {
        builder.fullscreen_desktop();
    }
    if dense {
        builder.allow_highdpi();
    }
    Ok(builder.build()?)
}

/// Where a window stands in the middle of that display, or of the first if there is no such one.
fn corner_on_display(system: &VideoSubsystem, display: u8) -> (i32, i32) {
    let bounds =
        system.display_bounds(i32::from(display) - 1).or_else(|_| system.display_bounds(0));
    bounds.map_or((0, 0), |bounds| {
        let margin = |room: u32, size: u32| (room.saturating_sub(size) / 2) as i32;
        (
            bounds.x() + margin(bounds.width(), WINDOWED.0),
            bounds.y() + margin(bounds.height(), WINDOWED.1),
        )
    })
}

fn refresh_period(window: &Window) -> Option<f64> {
    let mode = window.subsystem().current_display_mode(window.display_index().ok()?).ok()?;
    (mode.refresh_rate > 0).then(|| 1.0 / f64::from(mode.refresh_rate))
}
