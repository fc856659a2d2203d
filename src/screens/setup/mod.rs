//! The screen before a game: its options, built from what its label declares, and who plays.

mod draft;
mod form;
mod gallery;
mod picture;
mod rows;

use self::draft::Draft;
use self::form::{Form, Item};
use self::gallery::Gallery;
use super::action::{Action, Destination};
use super::chooser::{Chooser, Chosen};
use super::cursor::{Cursor, ScreenId};
use super::list::{List, Row, RowInput};
use super::notice::Notice;
use super::page;
use super::screen::Screen;
use super::topic::Company;
use super::view::View;
use crate::cartridge::{Button, CouchSeat, Fault, Frame, Hint, Options, Rect, Ticks, Value};
use crate::catalog::Entry;
use crate::controls::{InputDevice, Reading};
use crate::language::{Message, msg};
use crate::session::{Session, options};
use crate::ui::sounds;

const INSERTING: Ticks = Ticks(17);

pub struct Setup {
    draft: Draft,
    form: Form,
    /// The seats that have joined or sat out on this screen, and so know where they stand.
    decided: Vec<CouchSeat>,
    list: List,
    /// What the last change led to: a note on a file, or why it was refused.
    outcome: Result<Option<Message>, Fault>,
    chooser: Option<(usize, Chooser)>,
    /// Whether the game asked for a file, and so wants nothing else from this screen.
    only_file: bool,
    age: Ticks,
}

impl Setup {
    /// For a cartridge from the shelf, with the options that it had last time.
    pub fn new(view: &View, entry: Entry) -> Self {
        let remembered = options::known(&entry.label, &view.store.options(&entry.key));
        let defaults = options::defaults(&entry.label);
        let form = Form::of_shelf(view, &entry);
        let mut setup = Self::of(Draft::new(entry, defaults, &[]), form, Ticks::ZERO);
        if remembered != Options::default() {
            setup.outcome = setup.draft.change(&remembered).or(Ok(None));
        }
        // Whoever chose the game plays it.
        let seat = view.couch.chooser();
        if view.couch.controls.seats().get(seat).is_some() || view.couch.player().is_some() {
            setup.draft.include(seat);
        }
        setup
    }

    /// The same, with a place for each of `company` as far as the game has room.
    pub fn for_company(view: &View, entry: Entry, company: Company) -> Self {
        let mut setup = Self::new(view, entry);
        if company == Company::Everyone {
            let is_seated = |seat| view.couch.controls.is_occupied(seat);
            for seat in CouchSeat::ALL {
                if is_seated(seat) != setup.draft.seats().contains(&seat) {
                    setup.draft.toggle(seat);
                }
            }
        }
        setup
    }

    /// For the game that is being played, perhaps straight at one option.
    pub fn of_game(session: &Session, key: Option<&str>) -> Self {
        let seats = session.seating().seats();
        let draft = Draft::new(session.entry().clone(), session.options().clone(), &seats);
        let mut setup = Self::of(draft, Form::default(), INSERTING);
        if let Some(index) = session.label().settings.iter().position(|it| Some(it.key()) == key) {
            let row = setup.items().iter().position(|item| *item == Item::Setting(index));
            setup.list.go_to(row.unwrap_or(0));
            setup.open_chooser(index);
            setup.only_file = setup.chooser.is_some();
        }
        setup
    }

    /// What starts the game as it is set up now.
    pub fn start(&self) -> Action {
        Action::Start {
            entry: self.draft.entry().clone(),
            options: self.draft.options().clone(),
            seats: self.draft.seats().to_vec(),
        }
    }

    fn of(draft: Draft, form: Form, age: Ticks) -> Self {
        let has_pictures = draft.label().settings.iter().any(|it| it.pictures.is_some());
        let rows = picture::PANEL.inset(6);
        let rows = Rect { h: rows.h - if has_pictures { gallery::HEIGHT } else { 0 }, ..rows };
        Self {
            draft,
            form,
            decided: Vec::new(),
            list: List::new(rows),
            outcome: Ok(None),
            chooser: None,
            only_file: false,
            age,
        }
    }

    fn items(&self) -> Vec<Item> {
        self.form.items(&self.draft)
    }

    /// The pictures of the setting under the cursor, or else of the first that has any.
    fn gallery(&self) -> Option<(usize, Gallery<'_>)> {
        [self.item()].into_iter().chain(self.items()).find_map(|item| {
            let Item::Setting(index) = item else { return None };
            let setting = self.draft.setting(index);
            let gallery = Gallery { setting, options: self.draft.options() };
            setting.pictures.is_some().then_some((index, gallery))
        })
    }

    fn item(&self) -> Item {
        self.items().get(self.list.cursor()).copied().unwrap_or(Item::Play)
    }

    fn set(&mut self, index: usize, value: Value, actions: &mut Vec<Action>) {
        self.outcome =
            self.draft.change(&Options::default().with(self.draft.setting(index).key(), value));
        if self.outcome.is_err() {
            actions.push(Action::Play(sounds::REFUSE));
        }
    }

    /// Lets `seat` join or sit out, and gives the sound of it.
    fn toggle(&mut self, seat: CouchSeat) -> Action {
        if !self.draft.toggle(seat) {
            return Action::Play(sounds::REFUSE);
        }
        self.outcome = Ok(None);
        self.decided.push(seat);
        Action::Play(if self.draft.seats().contains(&seat) { sounds::SCORE } else { sounds::BACK })
    }

    /// The seat of the pad that was used last, if it is not in the game though there is room for one
    /// more. Its A then means "me too", and must not start the game without it.
    fn latecomer(&self, view: &View) -> Option<CouchSeat> {
        let InputDevice::Pad(seat) = view.couch.controls.last_device() else { return None };
        let is_late = self.item() == Item::Play
            && view.couch.controls.seats().get(seat).is_some()
            && !self.draft.seats().contains(&seat)
            && !self.decided.contains(&seat)
            && self.draft.has_room();
        is_late.then_some(seat)
    }

    fn open_chooser(&mut self, index: usize) {
        self.chooser = Chooser::new(self.draft.setting(index)).map(|chooser| (index, chooser));
    }

    fn browse(&mut self, reading: &Reading) -> Vec<Action> {
        let mut actions = Vec::new();
        let Some((index, chooser)) = &mut self.chooser else { return actions };
        let index = *index;
        match chooser.tick(reading, &mut actions) {
            Chosen::NotYet => {}
            Chosen::Nothing => actions.extend(self.on_menu()),
            Chosen::File(value) => {
                self.set(index, value, &mut actions);
                match self.outcome.clone() {
                    Err(fault) => actions.push(Action::Notify(Notice::Refused(fault))),
                    Ok(note) if self.only_file => {
                        actions.extend(note.map(Notice::FromCartridge).map(Action::Notify));
                        actions.push(self.start());
                    }
                    Ok(_) => self.chooser = None,
                }
            }
        }
        actions
    }

    fn work_row(&mut self, input: RowInput, actions: &mut Vec<Action>) {
        match self.item() {
            Item::Play => actions.push(self.start()),
            Item::Setting(index) => {
                if let Some(value) =
                    rows::turned(self.draft.setting(index), &self.draft.as_played(), input)
                {
                    self.set(index, value, actions);
                }
            }
            Item::Browse(index) => self.open_chooser(index),
            Item::Owner => {
                self.draft.hand_to(self.form.other_owner(&self.draft));
            }
            Item::SignIn => actions.push(Action::Open(Destination::Seats)),
            Item::HowToPlay => {
                actions.push(Action::Open(Destination::HowToPlay(self.draft.entry().clone())));
            }
        }
    }
}

impl Screen for Setup {
    fn id(&self) -> ScreenId {
        if self.chooser.is_some() { ScreenId::Files } else { ScreenId::Setup }
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        self.age.count_up();
        if reading.has_a_press() {
            self.age = INSERTING;
        }
        if self.chooser.is_some() {
            return self.browse(reading);
        }
        if page::backs_out(reading) {
            return page::back();
        }
        let pressed = |seat: &CouchSeat, button| reading.pads[seat.index()].pressed(button);
        let mut actions = Vec::new();
        for seat in CouchSeat::ALL.into_iter().filter(|seat| pressed(seat, Button::X)) {
            actions.push(self.toggle(seat));
        }
        if reading.anyone.pressed(Button::A)
            && let Some(seat) = self.latecomer(view).filter(|seat| pressed(seat, Button::A))
        {
            actions.push(self.toggle(seat));
            return actions;
        }
        if reading.anyone.pressed(Button::Y)
            && let Some((index, is_computer)) = self.draft.opponent()
        {
            actions.push(Action::Play(sounds::CONFIRM));
            self.set(index, if is_computer { "human" } else { "normal" }.into(), &mut actions);
        }
        if let Some((index, gallery)) = self.gallery()
            && let Some(value) = reading.pointer.left_click().and_then(|at| gallery.value_at(at))
        {
            actions.push(Action::Play(sounds::CONFIRM));
            self.set(index, value, &mut actions);
        }
        let rows: Vec<Row> =
            self.items().into_iter().map(|item| self.form.row(item, &self.draft, view)).collect();
        let before = self.list.cursor();
        let input =
            self.list.steer(reading, rows.len(), |index| rows[index].field.clone(), &mut actions);
        if self.list.cursor() != before {
            self.outcome = Ok(None);
        }
        if reading.anyone.pressed(Button::Start) {
            actions.push(self.start());
        } else if let Some(input) = input {
            self.work_row(input, &mut actions);
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        if let Some((_, chooser)) = &self.chooser {
            return chooser.draw(frame);
        }
        if self.age < INSERTING {
            return picture::insertion(frame, self.draft.label(), self.age);
        }
        picture::backdrop(frame, view, &self.draft);
        let items = self.items();
        self.list.draw(frame, items.len(), |index| self.form.row(items[index], &self.draft, view));
        if let Some((_, gallery)) = self.gallery() {
            gallery.draw(frame);
        }
        let (color, help) = self.form.help(self.item(), &self.draft, &self.outcome);
        picture::help(frame, color, &help.words());
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        if let Some((_, chooser)) = &self.chooser {
            return chooser.hints();
        }
        if self.latecomer(view).is_some() {
            return vec![
                Hint::new(Button::A, msg!("console-hint-join")),
                Hint::new(Button::Start, msg!("console-hint-play")),
                page::back_hint(),
            ];
        }
        let verb = if self.item() == Item::Play {
            msg!("console-hint-play")
        } else {
            msg!("console-hint-open")
        };
        let mut hints = self.form.row(self.item(), &self.draft, view).hints(verb);
        let label = self.draft.label();
        if *label.players.end() > 1 && !label.traits.unknown_players {
            let is_in = self.draft.seats().contains(&view.couch.controls.last_device().seat());
            hints.push(Hint::new(
                Button::X,
                if is_in { msg!("setup-sit-out") } else { msg!("console-hint-join") },
            ));
        }
        if let Some((_, is_computer)) = self.draft.opponent() {
            hints.remove(0);
            hints.push(Hint::new(
                Button::Y,
                if is_computer {
                    msg!("setup-against-people")
                } else {
                    msg!("setup-against-computer")
                },
            ));
        }
        hints
    }

    fn on_menu(&mut self) -> Vec<Action> {
        if self.chooser.take().is_some() && !self.only_file {
            Vec::new()
        } else {
            vec![Action::Back]
        }
    }

    fn cursor(&self, view: &View) -> Option<Cursor> {
        if let Some((_, chooser)) = &self.chooser {
            return Some(Cursor::Named(chooser.cursor()));
        }
        Some(self.item().cursor(&self.draft, view))
    }

    fn prompt(&self, _view: &View) -> Option<Message> {
        self.outcome.as_ref().err().map(|fault| fault.message().clone())
    }

    fn is_backdrop(&self) -> bool {
        true
    }

    fn cartridge(&self) -> Option<&str> {
        Some(&self.draft.label().id)
    }
}
