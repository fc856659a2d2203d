//! The screen before a game: its options, built from what its label declares, and who plays.

mod lineup;
mod rows;
mod view;

use self::rows::{setting_row, turned};
use self::view::PANEL;
use super::chooser::{Chooser, Chosen};
use super::list::{List, Row};
use super::reader::Reader;
use super::seats::SeatsScreen;
use super::{Screen, Step, page};
use crate::cartridge::{
    Button, Fault, Frame, Hint, Kind, Label, Options, Seat, Sound, Ticks, Value, Voice, Wave,
};
use crate::catalog::Entry;
use crate::console::machine::Machine;
use crate::console::table::Table;
use crate::console::{game, guard, playing};
use crate::controls::{Hands, Reading};
use crate::ui::sounds;

/// A cartridge goes into the slot.
pub const CLICK: Sound = Sound::new(&[
    Voice::sweep(Wave::Noise, 2500, 7000, 170).volume(22),
    Voice::sweep(Wave::Noise, 9000, 2000, 30).after(190),
    Voice::sweep(Wave::Triangle, 220, 60, 110).volume(100).after(190),
]);
const INSERTING: Ticks = Ticks(17);

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Play,
    /// The setting at this place in the label.
    Setting(usize),
    Browse(usize),
    SignIn,
    HowToPlay,
}

pub struct Setup {
    entry: Entry,
    options: Options,
    /// The seats of the people who play, in the order of their places.
    seats: Vec<Seat>,
    /// The seats that have joined or sat out on this screen, and so know where they stand.
    decided: Vec<Seat>,
    list: List,
    /// What the last change led to: a note on a file, or why it was refused.
    outcome: Result<Option<String>, Fault>,
    chooser: Option<(usize, Chooser)>,
    /// Whether the game asked for a file, and so wants nothing else from this screen.
    errand: bool,
    age: Ticks,
}

impl Setup {
    /// For a cartridge from the shelf, with the options that it had last time.
    pub fn new(machine: &mut Machine, entry: Entry) -> Self {
        machine.play(CLICK);
        let remembered = game::known(&entry.label, &machine.store.options(&entry.key));
        let mut setup = Self::with(entry.label.defaults(), entry, Ticks::ZERO);
        if remembered != Options::default() {
            setup.outcome = setup.change(&remembered).or(Ok(None));
        }
        // Whoever chose the game plays it.
        let (people, chooser) = (setup.seats.len(), machine.hands().seat());
        let by_pad = machine.controls.seats().get(chooser).is_some();
        if by_pad && people > 0 && !setup.seats.contains(&chooser) {
            setup.seats[people - 1] = chooser;
        }
        setup
    }

    /// For the game that is being played, perhaps straight at one option.
    pub fn of_game(machine: &mut Machine, key: Option<&str>) -> Result<Self, Fault> {
        let game = machine.inserted()?;
        let mut setup = Self {
            seats: game.table.seats(),
            ..Self::with(game.options.clone(), game.entry.clone(), INSERTING)
        };
        if let Some(index) =
            setup.label().settings.iter().position(|setting| Some(setting.key()) == key)
        {
            setup.list.go_to(
                setup.items().iter().position(|item| *item == Item::Setting(index)).unwrap_or(0),
            );
            setup.chooser =
                Chooser::new(&setup.label().settings[index]).map(|chooser| (index, chooser));
            setup.errand = setup.chooser.is_some();
        }
        Ok(setup)
    }

    pub fn play(&mut self, machine: &mut Machine) -> Step {
        let started = match machine.game {
            Some(_) => machine.set_options(&self.options, &self.seats),
            None => machine.start(&self.entry, &self.options, &self.seats),
        };
        started.map(|()| Step::Close).unwrap_or_else(|fault| {
            machine.play(sounds::REFUSE);
            machine.notices.warn(fault);
            Step::Stay
        })
    }

    fn with(options: Options, entry: Entry, age: Ticks) -> Self {
        let seats = Table::new(&entry.label.lineup_for(&options), &[]).seats();
        Self {
            entry,
            options,
            seats,
            decided: Vec::new(),
            list: List::new(PANEL.inset(6)),
            outcome: Ok(None),
            chooser: None,
            errand: false,
            age,
        }
    }

    fn label(&self) -> &Label {
        &self.entry.label
    }

    fn table(&self) -> Table {
        Table::new(&self.label().lineup_for(&self.options), &self.seats)
    }

    fn items(&self) -> Vec<Item> {
        let mut items = vec![Item::Play];
        for (index, setting) in self
            .label()
            .settings
            .iter()
            .enumerate()
            .filter(|(_, setting)| (setting.shown)(&self.options))
        {
            items.push(Item::Setting(index));
            items.extend(matches!(setting.kind, Kind::File { .. }).then_some(Item::Browse(index)));
        }
        items.into_iter().chain([Item::SignIn, Item::HowToPlay]).collect()
    }

    fn item(&self) -> Item {
        self.items().get(self.list.cursor).copied().unwrap_or(Item::Play)
    }

    fn row(&self, item: Item, machine: &Machine) -> Row {
        match (item, &machine.game) {
            (Item::Play, None) => Row::new("▶ Play"),
            (Item::Play, Some(game))
                if playing::keeps_the_game(game, &self.options)
                    && game.table.seats() == self.seats =>
            {
                Row::new("▶ Back to the game")
            }
            (Item::Play, Some(_)) => Row::new("▶ Start a new game"),
            (Item::Setting(index), _) => {
                let played = lineup::as_played(self.label(), &self.options);
                setting_row(&self.label().settings[index], &played)
            }
            (Item::Browse(_), _) => Row::new("   Load a file…"),
            (Item::SignIn, _) => Row::new("Sign in…"),
            (Item::HowToPlay, _) => Row::new("How to play…"),
        }
    }

    /// Makes a change if a second cartridge boots with it.
    fn change(&mut self, changes: &Options) -> Result<Option<String>, Fault> {
        let options = self.options.clone().with_all(changes);
        let note = guard::boot(self.label(), 0, &options)?.note;
        self.options = options;
        self.seats = self.table().seats();
        Ok(note)
    }

    fn set(&mut self, machine: &mut Machine, index: usize, value: Value) {
        self.outcome =
            self.change(&Options::default().with(self.label().settings[index].key(), value));
        if self.outcome.is_err() {
            machine.play(sounds::REFUSE);
        }
    }

    /// Lets `seat` join, or sit out if it is in.
    fn toggle(&mut self, machine: &mut Machine, seat: Seat) {
        let mut seats: Vec<Seat> = Seat::ALL
            .into_iter()
            .filter(|other| self.seats.contains(other) != (*other == seat))
            .collect();
        match lineup::for_people(self.label(), &self.options, seats.len())
            .filter(|_| !seats.is_empty())
        {
            Some(options) => self.options = options,
            None if seats.contains(&seat) && !self.seats.is_empty() => {
                // The table is full, so the last one gives way.
                seats.retain(|other| Some(other) != self.seats.last());
            }
            None => return machine.play(sounds::REFUSE),
        }
        machine.play(if seats.contains(&seat) { sounds::SCORE } else { sounds::BACK });
        (self.seats, self.outcome) = (seats, Ok(None));
        self.decided.push(seat);
    }

    /// Whether the pad of `seat` is not in the game, though there is room for one more. Its A then means
    /// "me too", and must not start the game without it.
    fn is_latecomer(&self, machine: &Machine, seat: Seat) -> bool {
        let has_room = || lineup::for_people(self.label(), &self.options, self.seats.len() + 1);
        self.item() == Item::Play
            && machine.controls.seats().get(seat).is_some()
            && machine.hands() == Hands::Pad(seat)
            && !self.seats.contains(&seat)
            && !self.decided.contains(&seat)
            && has_room().is_some()
    }

    /// The option by which the computer becomes the opponent, and whether it is now.
    fn opponent(&self) -> Option<(usize, bool)> {
        let index =
            self.label().settings.iter().position(|setting| {
                setting.key() == "opponent" && (setting.shown)(&self.options)
            })?;
        Some((index, self.label().lineup_for(&self.options).people() == 1))
    }

    fn browse(&mut self, machine: &mut Machine, reading: &Reading) -> Step {
        let Some((index, chooser)) = &mut self.chooser else { return Step::Stay };
        let index = *index;
        match chooser.tick(machine, reading, &self.entry.label.settings[index]) {
            Chosen::NotYet => return Step::Stay,
            Chosen::Nothing => return self.on_menu(machine),
            Chosen::File(value) => self.set(machine, index, value),
        }
        match self.outcome.clone() {
            Err(fault) => machine.notices.object(fault),
            Ok(note) if self.errand => {
                note.iter().for_each(|note| machine.notices.tell(note));
                return self.play(machine);
            }
            Ok(_) => self.chooser = None,
        }
        Step::Stay
    }
}

impl Screen for Setup {
    fn name(&self) -> &'static str {
        if self.chooser.is_some() { "files" } else { "setup" }
    }

    fn tick(&mut self, machine: &mut Machine, reading: &Reading) -> Step {
        self.age =
            if reading.has_a_press() { INSERTING } else { Ticks(INSERTING.0.min(self.age.0 + 1)) };
        if self.chooser.is_some() {
            return self.browse(machine, reading);
        }
        if page::backs_out(machine, reading) {
            return Step::Back;
        }
        for seat in
            Seat::ALL.into_iter().filter(|seat| reading.pads[seat.index()].pressed(Button::X))
        {
            self.toggle(machine, seat);
        }
        let hands = machine.hands().seat();
        if reading.pads[hands.index()].pressed(Button::A) && self.is_latecomer(machine, hands) {
            self.toggle(machine, hands);
            return Step::Stay;
        }
        if let Some((index, is_computer)) =
            self.opponent().filter(|_| reading.anyone.pressed(Button::Y))
        {
            machine.play(sounds::CONFIRM);
            self.set(machine, index, if is_computer { "human" } else { "normal" }.into());
        }
        let rows: Vec<Row> = self.items().into_iter().map(|item| self.row(item, machine)).collect();
        let before = self.list.cursor;
        let act = self.list.steer(machine, reading, rows.len(), |index| rows[index].field.clone());
        if self.list.cursor != before {
            self.outcome = Ok(None);
        }
        match (self.item(), act) {
            _ if reading.anyone.pressed(Button::Start) => return self.play(machine),
            (_, None) => {}
            (Item::Play, _) => return self.play(machine),
            (Item::Setting(index), Some(act)) => {
                let played = lineup::as_played(self.label(), &self.options);
                turned(&self.label().settings[index], &played, act)
                    .into_iter()
                    .for_each(|value| self.set(machine, index, value))
            }
            (Item::Browse(index), _) => {
                self.chooser =
                    Chooser::new(&self.label().settings[index]).map(|chooser| (index, chooser))
            }
            (Item::SignIn, _) => return Step::open(SeatsScreen::new(machine)),
            (Item::HowToPlay, _) => return Step::open(Reader::how_to_play(self.label())),
        }
        Step::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine) {
        if let Some((_, chooser)) = &self.chooser {
            return chooser.draw(frame);
        }
        self.paint(frame, machine);
    }

    fn hints(&self, machine: &Machine) -> Vec<Hint> {
        if let Some((_, chooser)) = &self.chooser {
            return chooser.hints();
        }
        if self.is_latecomer(machine, machine.hands().seat()) {
            return vec![
                Hint::new(Button::A, "Join"),
                Hint::new(Button::Start, "Play"),
                page::back_hint(),
            ];
        }
        let mut hints = self.row(self.item(), machine).hints(if self.item() == Item::Play {
            "Play"
        } else {
            "Open"
        });
        if *self.label().players.end() > 1 && !self.label().keeps_battery() {
            hints.push(Hint::new(
                Button::X,
                if self.seats.contains(&machine.hands().seat()) { "Sit out" } else { "Join" },
            ));
        }
        if let Some((_, is_computer)) = self.opponent() {
            hints.remove(0);
            hints.push(Hint::new(Button::Y, if is_computer { "Vs people" } else { "Vs computer" }));
        }
        hints
    }

    fn on_menu(&mut self, _machine: &mut Machine) -> Step {
        if self.chooser.take().is_some() && !self.errand { Step::Stay } else { Step::Back }
    }

    fn cursor(&self, machine: &Machine) -> Option<String> {
        let own = || self.row(self.item(), machine).label.trim_matches(['▶', '…', ' ']).to_owned();
        Some(self.chooser.as_ref().map_or_else(own, |(_, chooser)| chooser.cursor()))
    }

    fn prompt(&self, _machine: &Machine) -> Option<String> {
        self.outcome.as_ref().err().map(Fault::to_string)
    }

    fn is_backdrop(&self) -> bool {
        true
    }

    fn cartridge(&self) -> Option<&str> {
        Some(&self.label().id)
    }
}
