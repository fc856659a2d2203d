//! What the menu button opens: the pause menu over a game, and a shorter one over the shelf.

use super::list::{List, ROW, Row};
use super::page::{self, Page};
use super::reader::Reader;
use super::records::RecordsScreen;
use super::remap::Remap;
use super::seats::SeatsScreen;
use super::settings::Settings;
use super::slots::Slots;
use super::{Screen, Setup, Step};
use crate::cartridge::{Button, Fault, Frame, Hint};
use crate::console::Request;
use crate::console::machine::Machine;
use crate::controls::Reading;
use crate::ui::sounds;

const WIDTH: i32 = 150;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Resume,
    Swap,
    Restart,
    HowToPlay,
    Slots,
    Options,
    Players,
    Controls,
    Settings,
    Records,
    Screenshot,
    Clip,
    Quit,
    AskToQuit,
    Stay,
}

const IN_GAME: &[(Item, &str)] = &[
    (Item::Resume, "Resume"),
    (Item::Swap, "Swap cartridge"),
    (Item::Restart, "Restart"),
    (Item::HowToPlay, "How to play"),
    (Item::Slots, "Save and load"),
    (Item::Options, "Game options"),
    (Item::Players, "Players"),
    (Item::Controls, "Controls"),
    (Item::Settings, "Settings"),
    (Item::Screenshot, "Take a screenshot"),
    (Item::Clip, "Last 10 seconds as a GIF"),
    (Item::Quit, "Quit"),
];
const ON_SHELF: &[(Item, &str)] = &[
    (Item::AskToQuit, "Quit"),
    (Item::Settings, "Settings"),
    (Item::Controls, "Controls"),
    (Item::Players, "Players"),
    (Item::Records, "Records"),
];
const ASKING: &[(Item, &str)] = &[(Item::Quit, "Yes, quit"), (Item::Stay, "No, keep playing")];

pub struct Pause {
    name: &'static str,
    title: &'static str,
    items: &'static [(Item, &'static str)],
    list: List,
}

impl Pause {
    /// A paused game is suspended at once, in case the next thing is the plug being pulled.
    pub fn new(machine: &mut Machine) -> Self {
        machine.synth.hush();
        machine.suspend();
        if machine.game.is_some() {
            Self::of("pause", "Paused", IN_GAME)
        } else {
            Self::of("menu", "Menu", ON_SHELF)
        }
    }

    fn of(name: &'static str, title: &'static str, items: &'static [(Item, &'static str)]) -> Self {
        Self { name, title, items, list: List::new(page(items).body()) }
    }
}

fn page(items: &[(Item, &str)]) -> Page {
    Page::around(WIDTH, items.len() as i32 * ROW)
}

fn carry_out(item: Item, machine: &mut Machine) -> Result<Step, Fault> {
    Ok(match item {
        Item::Resume => Step::Back,
        Item::Stay => Step::Close,
        Item::Swap => Step::Eject,
        Item::Restart => {
            machine.restart()?;
            machine.notices.tell("Restarted. Save and load can undo this");
            Step::Close
        }
        Item::HowToPlay => Step::open(Reader::how_to_play(machine.inserted()?.label())),
        Item::Slots => Step::open(Slots::new(machine)),
        Item::Options => Step::open(Setup::of_game(machine, None)?),
        Item::Players => Step::open(SeatsScreen::new(machine)),
        Item::Controls => Step::open(Remap::new(machine)),
        Item::Settings => Step::open(Settings::new()),
        Item::Records => Step::open(RecordsScreen::new(machine, 0)),
        Item::Screenshot => Step::Screenshot,
        Item::Clip => {
            machine.capture(None);
            Step::Stay
        }
        Item::AskToQuit => Step::open(Pause::of("quit", "Quit?", ASKING)),
        Item::Quit => {
            machine.requests.push(Request::Quit);
            Step::Stay
        }
    })
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        self.name
    }

    fn tick(&mut self, machine: &mut Machine, reading: &Reading) -> Step {
        let shortcut = |button| self.items == IN_GAME && reading.anyone.pressed(button);
        if page::backs_out(machine, reading) || shortcut(Button::Start) {
            return Step::Back;
        }
        let quick = [(Button::X, Item::Swap), (Button::Y, Item::Controls)]
            .into_iter()
            .find(|(button, _)| shortcut(*button));
        let chosen = self
            .list
            .choose(machine, reading, self.items.len())
            .then(|| self.items[self.list.cursor].0);
        let Some(item) = quick.map(|(_, item)| item).or(chosen) else { return Step::Stay };
        carry_out(item, machine).unwrap_or_else(|fault| {
            machine.play(sounds::REFUSE);
            machine.notices.warn(fault);
            Step::Stay
        })
    }

    fn draw(&self, frame: &mut Frame, _machine: &Machine) {
        page(self.items).draw(frame, self.title);
        self.list.draw(frame, self.items.len(), |index| Row::new(self.items[index].1));
    }

    fn hints(&self, _machine: &Machine) -> Vec<Hint> {
        if self.items != IN_GAME {
            return page::list_hints("Choose");
        }
        let hints = [
            (Button::A, "Choose"),
            (Button::B, "Resume"),
            (Button::X, "Swap"),
            (Button::Y, "Controls"),
        ];
        hints.map(|(button, verb)| Hint::new(button, verb)).into()
    }

    fn cursor(&self, _machine: &Machine) -> Option<String> {
        Some(self.items[self.list.cursor].1.into())
    }
}
