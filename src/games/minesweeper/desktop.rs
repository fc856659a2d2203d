//! Works the desktop, the Start menu and the dialogs, by mouse and by pad.

use serde::{Deserialize, Serialize};

use super::layout::{TASK_BUTTON, TASKBAR_START};
use super::level::Level;
use super::popup::{Command, Dial, Entry, LEVEL_ROW, Popup};
use super::rules::Mode;
use super::setup::{Look, Setup};
use crate::cartridge::{Button, Click, Input, Options, Output, Point, Rect, Ticks, Wish};
use crate::language::msg;
use crate::ui::sounds;

/// How far a shoulder button or the other mouse button turns a dial.
const LONG_TURN: i32 = 10;

/// What stands on the desktop, from the top.
pub static ICONS: [Entry; 3] = [
    Entry {
        rect: Rect::new(0, 6, 58, 38),
        title: msg!("minesweeper-icon"),
        command: Command::ShowGame,
    },
    Entry {
        rect: Rect::new(0, 50, 58, 38),
        title: msg!("minesweeper-help"),
        command: Command::Show(Popup::Help),
    },
    Entry {
        rect: Rect::new(0, 94, 58, 38),
        title: msg!("minesweeper-best-times"),
        command: Command::Show(Popup::BestTimes),
    },
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Desktop {
    /// The chosen icon, while the game's window is minimised.
    pub icon: Option<usize>,
    pub popup: Option<Popup>,
    /// The chosen entry of the popup, and how long that has been open.
    pub choice: usize,
    pub age: Ticks,
}

/// What the desktop made of a tick's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// It is meant for the board.
    Passed,
    Taken,
    NewGame,
}

impl Desktop {
    pub fn covers_the_game(&self) -> bool {
        self.popup.is_some() || self.icon.is_some()
    }

    pub fn start_button(&self, setup: &Setup) -> Rect {
        if self.icon.is_some() { TASKBAR_START } else { setup.layout.start }
    }

    pub fn show(&mut self, popup: Popup) {
        self.popup = Some(popup);
        self.choice = 0;
        self.age = Ticks::ZERO;
    }

    pub fn is_possible(&self, setup: &Setup) -> bool {
        let popup_fits = |popup: Popup| match popup {
            Popup::Custom(field) if field != field.playable() => false,
            _ => setup.has_menu() && self.choice < popup.entries(setup, TASKBAR_START).len(),
        };
        self.icon.is_none_or(|icon| icon < ICONS.len()) && self.popup.is_none_or(popup_fits)
    }

    pub fn tick(&mut self, setup: &Setup, input: &Input, output: &mut Output) -> Response {
        self.age.count_up();
        let was_in_front = self.covers_the_game();
        let chosen = (self.icon, self.choice, self.popup);
        let command = match self.popup {
            _ if !setup.has_menu() => None,
            Some(popup) => self.steer_popup(popup, setup, input),
            None => self.pointed_at(setup, input).or_else(|| self.pressed(setup, input)),
        };
        if let Some(command) = command {
            output.play(if command == Command::Close { sounds::BACK } else { sounds::CONFIRM });
            return self.carry_out(command, setup, output);
        }
        if chosen != (self.icon, self.choice, self.popup) {
            output.play(sounds::MOVE);
        }
        if was_in_front { Response::Taken } else { Response::Passed }
    }

    fn pointed_at(&mut self, setup: &Setup, input: &Input) -> Option<Command> {
        let at = input.pointer.pointing()?;
        let layout = &setup.layout;
        let in_view = setup.has_desktop() && (self.icon.is_some() || !layout.is_maximised());
        let icon = ICONS.iter().position(|icon| in_view && icon.rect.contains(at));
        self.icon = self.icon.map(|chosen| icon.unwrap_or(chosen));
        input.pointer.left_click()?;
        if self.start_button(setup).contains(at) {
            Some(Command::Show(Popup::Start))
        } else if in_view && TASK_BUTTON.contains(at) && self.icon.is_some() {
            Some(Command::ShowGame)
        } else if (in_view && TASK_BUTTON.contains(at))
            || (setup.has_desktop() && layout.minimise_button().contains(at))
        {
            Some(Command::ShowDesktop)
        } else {
            icon.map(|icon| ICONS[icon].command)
        }
    }

    fn pressed(&mut self, setup: &Setup, input: &Input) -> Option<Command> {
        let pad = &input.anyone;
        if pad.pressed(Button::Start) {
            return Some(Command::Show(Popup::Start));
        }
        let Some(icon) = &mut self.icon else {
            return (setup.has_desktop() && pad.pressed(Button::Y)).then_some(Command::ShowDesktop);
        };
        *icon = stepped(*icon, pad.step().y, ICONS.len());
        if pad.pressed(Button::A) {
            Some(ICONS[*icon].command)
        } else {
            (pad.pressed(Button::B) || pad.pressed(Button::Y)).then_some(Command::ShowGame)
        }
    }

    fn steer_popup(&mut self, popup: Popup, setup: &Setup, input: &Input) -> Option<Command> {
        let start = self.start_button(setup);
        let entries = popup.entries(setup, start);
        if let Some(at) = input.pointer.pointing() {
            let pointed = entries.iter().position(|entry| entry.rect.contains(at));
            self.choice = pointed.unwrap_or(self.choice);
            match (pointed, input.pointer.clicked) {
                (Some(index), Some(click)) => return self.click(&entries[index], at, click),
                (None, Some(_)) if popup.is_menu() => {
                    let parent = Popup::Start.entries(setup, start);
                    let beneath = parent.iter().find(|entry| entry.rect.contains(at));
                    return Some(beneath.map_or(Command::Close, |entry| entry.command));
                }
                _ => {}
            }
        }
        self.press_in_popup(popup, &entries, input)
    }

    fn click(&mut self, entry: &Entry, at: Point, click: Click) -> Option<Command> {
        let Command::Turn(dial) = entry.command else { return Some(entry.command) };
        let way = if at.x < entry.rect.center().x { -1 } else { 1 };
        self.turn(dial, if click == Click::Left { way } else { way * LONG_TURN });
        None
    }

    fn press_in_popup(
        &mut self,
        popup: Popup,
        entries: &[Entry],
        input: &Input,
    ) -> Option<Command> {
        let pad = &input.anyone;
        let command = entries[self.choice].command;
        let step = pad.step();
        if popup == Popup::Levels && (pad.pressed(Button::B) || step.x < 0) {
            self.popup = Some(Popup::Start);
            self.choice = LEVEL_ROW;
            return None;
        }
        if pad.pressed(Button::B) || pad.pressed(Button::Start) {
            return Some(Command::Close);
        }
        let mut moves = step.y;
        match (command, popup) {
            (Command::Turn(_), Popup::Custom(field)) if pad.pressed(Button::A) => {
                return Some(Command::Play(field));
            }
            _ if pad.pressed(Button::A) => return Some(command),
            (Command::Show(Popup::Levels), _) if step.x > 0 => return Some(command),
            (Command::Turn(dial), _) => {
                let long = i32::from(pad.pressed(Button::R)) - i32::from(pad.pressed(Button::L));
                self.turn(dial, step.x + long * LONG_TURN);
            }
            _ if !popup.is_menu() => moves += step.x,
            _ => {}
        }
        self.choice = stepped(self.choice, moves, entries.len());
        None
    }

    fn turn(&mut self, dial: Dial, by: i32) {
        if let Some(Popup::Custom(field)) = &mut self.popup {
            *dial.of(field) += by;
            *field = field.playable();
        }
    }

    fn carry_out(&mut self, command: Command, setup: &Setup, output: &mut Output) -> Response {
        let is_daily = setup.rules.mode == Mode::Daily;
        let options = Options::default();
        self.popup = None;
        match command {
            Command::Play(field) if field != setup.rules.field || is_daily => {
                let options = if is_daily { options.with("daily", "off") } else { options };
                output.wish(Wish::SetOptions(match Level::of(field) {
                    Some(level) => options.with("level", level.value),
                    None => (options.with("level", "custom").with("mines", field.mines))
                        .with("width", field.width)
                        .with("height", field.height),
                }));
            }
            Command::NewGame | Command::Play(_) => {
                self.icon = None;
                return Response::NewGame;
            }
            Command::AllowGuessing => {
                output.wish(Wish::SetOptions(options.with("no_guess", "off")))
            }
            Command::SwitchLook => {
                let other = if setup.look == Look::Classic { "modern" } else { "classic" };
                output.wish(Wish::SetOptions(options.with("look", other)));
            }
            Command::Leave => output.wish(Wish::Leave),
            Command::Show(popup) => self.show(popup),
            Command::ShowGame => self.icon = None,
            Command::ShowDesktop => self.icon = Some(0),
            Command::Close | Command::Turn(_) => {}
        }
        Response::Taken
    }
}

/// `index` moved by `step` in a list of `length` that wraps around.
fn stepped(index: usize, step: i32, length: usize) -> usize {
    (index as i32 + step).rem_euclid(length as i32) as usize
}
