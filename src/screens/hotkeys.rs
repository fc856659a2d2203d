//! Shows the hotkeys of the device in hand, as they work in this game, and changes them.

use super::action::Action;
use super::cursor::{Cursor, ScreenId};
use super::list::{Field, List, ROW, Row};
use super::notice::Notice;
use super::page::{self, FOOT, Page};
use super::screen::Screen;
use super::trial;
use super::view::View;
use crate::cartridge::{Frame, Hint, Ticks};
use crate::config::{Chord, Edit, Hotkey, Key, PadControl, Source};
use crate::controls::{InputDevice, Reading};
use crate::language::{Message, msg, tr};
use crate::ui::sounds;

/// How long it waits for the new control.
const PATIENCE: Ticks = Ticks::from_seconds(5);
const PAGE: Page = Page::around(280, Hotkey::ALL.len() as i32 * ROW + FOOT);

/// A chord is complete when one of its parts is let go.
struct Listening {
    left: Ticks,
    pressed: Vec<Source>,
}

pub struct Hotkeys {
    device: InputDevice,
    list: List,
    listening: Option<Listening>,
}

impl Hotkeys {
    pub fn new(view: &View) -> Self {
        let device = view.couch.controls.last_device();
        Self { device, list: List::new(PAGE.above_help()), listening: None }
    }

    fn hotkey(&self) -> Hotkey {
        Hotkey::ALL[self.list.cursor()]
    }

    fn listen(&mut self, view: &View, reading: &Reading, mut listening: Listening) -> Vec<Action> {
        let controls = view.couch.controls;
        listening.pressed.extend(controls.presses(reading, self.device));
        let calls_off = listening.pressed.contains(&Source::Key(Key::ESCAPE));
        if calls_off || listening.pressed.is_empty() && listening.left.count_down() {
            return vec![Action::SwallowHeld, Action::Play(sounds::BACK)];
        }
        if listening.pressed.iter().all(|&source| controls.is_down(self.device, source)) {
            self.listening = Some(listening);
            return Vec::new();
        }
        let chord = Chord(listening.pressed);
        if chord.0 == [Source::Pad(PadControl::Mode)] && self.hotkey() != Hotkey::Menu {
            return vec![Action::SwallowHeld, Action::Play(sounds::BACK)];
        }
        if controls.works_the_game(self.device, &chord) {
            let chord = controls.glyphs().printed(self.device, &chord);
            return vec![Action::SwallowHeld, Action::Notify(Notice::IsTheGames { chord })];
        }
        trial::begin(self.edits(view, &chord), self.device, None).into()
    }

    /// Gives `chord` to the hotkey, in place of what that has on such devices, and takes it from any other.
    fn edits(&self, view: &View, chord: &Chord) -> Vec<Edit> {
        let is_on_keys = |chord: &Chord| matches!(chord.0[..], [Source::Key(_), ..]);
        let mut edits = Vec::new();
        for hotkey in Hotkey::ALL {
            let before = view.couch.config.bindings.chords_of(hotkey);
            let mut after = before.to_vec();
            if hotkey == self.hotkey() {
                after.retain(|other| is_on_keys(other) != is_on_keys(chord));
                after.push(chord.clone());
            } else {
                after.retain(|other| other != chord);
            }
            if after != before {
                edits.push(Edit::bind_hotkey(hotkey, &after));
            }
        }
        edits
    }

    fn row(&self, view: &View, hotkey: Hotkey) -> Row {
        let glyphs = view.couch.controls.glyphs();
        let chord = match &self.listening {
            Some(listening) if hotkey == self.hotkey() => {
                tr!("controls-press", seconds = listening.left.seconds() + 1).to_string()
            }
            _ if hotkey == Hotkey::Menu => glyphs.menu_hotkey_name(self.device),
            _ => glyphs
                .hotkey_name(self.device, hotkey)
                .unwrap_or_else(|| tr!("controls-unbound").to_string()),
        };
        Row::new(title(hotkey)).with(Field::Note(chord))
    }

    fn help(&self, view: &View) -> Message {
        match (self.hotkey(), self.device) {
            (Hotkey::Menu, InputDevice::Pad(_)) => msg!("hotkeys-help-menu"),
            (Hotkey::Save | Hotkey::Load, _) if view.session.is_some() => msg!("hotkeys-help-slot"),
            _ => msg!("hotkeys-help"),
        }
    }
}

fn title(hotkey: Hotkey) -> Message {
    match hotkey {
        Hotkey::Menu => msg!("console-hint-menu"),
        Hotkey::Rewind => msg!("game-rewind"),
        Hotkey::FastForward => msg!("game-fast-forward"),
        Hotkey::ToggleFastForward => msg!("hotkeys-toggle-fast-forward"),
        Hotkey::Save => msg!("slots-save"),
        Hotkey::Load => msg!("slots-load"),
        Hotkey::Undo => msg!("hotkeys-undo"),
        Hotkey::Screenshot => msg!("hotkeys-screenshot"),
    }
}

impl Screen for Hotkeys {
    fn id(&self) -> ScreenId {
        ScreenId::Controls
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if let Some(listening) = self.listening.take() {
            return self.listen(view, reading, listening);
        }
        if page::backs_out(reading) {
            return page::back();
        }
        let mut actions = Vec::new();
        if self.list.choose(reading, Hotkey::ALL.len(), &mut actions) {
            self.listening = Some(Listening { left: PATIENCE, pressed: Vec::new() });
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, &tr!("hotkeys-title"));
        self.list.draw(frame, Hotkey::ALL.len(), |index| self.row(view, Hotkey::ALL[index]));
        PAGE.help(frame, &self.prompt(view).unwrap_or_else(|| self.help(view)).words());
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        if self.is_listening() { Vec::new() } else { page::list_hints(msg!("console-hint-change")) }
    }

    fn on_menu(&mut self) -> Vec<Action> {
        if self.listening.take().is_some() { Vec::new() } else { vec![Action::Back] }
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(Cursor::Row(self.hotkey().name()))
    }

    fn prompt(&self, _view: &View) -> Option<Message> {
        self.is_listening().then(|| msg!("controls-listening", button = title(self.hotkey())))
    }

    fn is_moving(&self) -> bool {
        self.is_listening()
    }

    fn is_listening(&self) -> bool {
        self.listening.is_some()
    }
}
