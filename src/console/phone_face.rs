//! What a phone's page shows: its player, and the buttons that do something now, with their verbs.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::scene::Scene;
use crate::cartridge::{
    Button, Buttons, Color, Control, CouchSeat, Direction, Extra, Extras, Hint, Player, Seat,
};
use crate::controls::PadId;
use crate::language::{Message, msg, player_name, tr};
use crate::screens::{Screen, ScreenId, View};
use crate::session::Session;
use crate::ui::{EMBLEMS, Ramp};

/// The most letters that the page's field takes, but for a name.
const LONGEST_TEXT: usize = 64;
/// The buttons of the machines that have fewer than the console, or name them otherwise. What is
/// printed on them stands in the order of [`Button::ALL`] from A on, with `-` for none.
const PRINTS: [(&[&str], &str); 4] = [
    (&["nes", "fds", "gb", "gbc"], "B A - - - - START SELECT"),
    (&["gba"], "B A - - L R START SELECT"),
    (&["snes"], "B A Y X L R START SELECT"),
    (&["pcengine", "supergrafx", "pcenginecd"], "II I - - - - RUN SELECT"),
];

/// `assets/phones/link.js` has its twin.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PhoneFace {
    seat: Option<CouchSeat>,
    name: Arc<str>,
    shades: Option<[String; 3]>,
    emblem: u8,
    caption: Arc<str>,
    /// Whether the console waits for this player.
    calls: bool,
    buttons: BTreeMap<&'static str, Key>,
    /// The id of the game that they play, unless a menu is open.
    game: Option<String>,
    /// What the d-pad does.
    steering: Arc<str>,
    sticks: [bool; 2],
    /// Whether a thumb between two buttons presses both, as in running and jumping.
    rolls: bool,
    typing: Option<Typing>,
    takes_files: bool,
    vibrates: bool,
    is_calm: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Key {
    print: String,
    verb: Arc<str>,
    /// Whether it is shown only to keep the pad's shape.
    is_idle: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Typing {
    kind: TextKind,
    prompt: Arc<str>,
    limit: usize,
    /// Whether B erases a letter now. With none left, it would leave the screen.
    #[serde(skip)]
    pub erases: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum TextKind {
    /// It can be corrected, and is finished with Enter.
    Line,
    /// Each counts as it is typed.
    Letters,
}

impl PhoneFace {
    pub(super) fn of(scene: &Scene, pad: PadId) -> Self {
        let view = &scene.view;
        let config = view.couch.config;
        let mut face = Self {
            seat: view.couch.controls.seats().of(pad),
            caption: view.session.map(|game| game.label().title.words()).unwrap_or_default(),
            takes_files: !view.couch.is_child_mode(),
            vibrates: config.rumble,
            is_calm: config.video.calm,
            ..Self::default()
        };
        for button in Buttons::DPAD.iter() {
            face.add(button, false);
        }
        match (scene.screens.last(), view.session) {
            (Some(screen), _) => face.show_screen(view, screen.as_ref()),
            (None, Some(session)) if session.label().traits.owns_select => {
                face.show_machine(scene, session);
            }
            (None, Some(session)) => face.show_game(view, session),
            (None, None) if scene.playback.is_some() => face.show_menu(&[]),
            (None, None) => {
                face.show_menu(&scene.shelf.hints(view));
                face.show_hint(&menu_hint(), true);
            }
        }
        face.show_player(view);
        face
    }

    pub fn typing(&self) -> Option<&Typing> {
        self.typing.as_ref()
    }

    fn show_player(&mut self, view: &View) {
        let Some(seat) = self.seat else {
            let is_taken =
                |seat| view.couch.controls.seats().get(seat).is_some_and(|it| it.connected);
            self.calls = !CouchSeat::ALL.into_iter().all(is_taken);
            self.name = tr!("page-welcome");
            self.caption = if self.calls { tr!("page-press") } else { tr!("page-no-seat") };
            return;
        };
        let person = view.couch.sign_ins.person(seat);
        // In a game, two people who like the same colour get different ones.
        let in_game = view.session.and_then(|session| {
            let seating = session.seating();
            let place = Seat::ALL.into_iter().find(|&it| seating.seat_of(it) == Some(seat))?;
            let hue = seating.players(view.couch.sign_ins)[place.index()].hue;
            (!seating.is_open(place)).then_some(hue)
        });
        let Ramp { dark, mid, light } = Ramp::of(in_game.unwrap_or(person.hue));
        self.shades = Some([dark, mid, light].map(css));
        self.name = player_name(&person.name).words();
        self.emblem = person.emblem % EMBLEMS;
    }

    /// Menus have shortcuts that their hints leave out, so they get every button.
    fn show_menu(&mut self, hints: &[Hint]) {
        for button in Button::ALL.into_iter().filter(|&button| !Buttons::DPAD.contains(button)) {
            self.add(button, button != Button::A);
        }
        for hint in hints {
            self.show_hint(hint, true);
        }
    }

    fn show_screen(&mut self, view: &View, screen: &dyn Screen) {
        let hints = screen.hints(view);
        self.show_menu(&hints);
        if screen.mode().text_entry {
            let back = msg!("console-hint-back").english();
            let erases = hint_of(&hints, Button::B).is_some_and(|hint| hint.verb != back);
            let is_name = screen.id() == ScreenId::Name;
            let limit = if is_name { Player::NAME_LIMIT } else { LONGEST_TEXT };
            self.typing = Some(Typing { erases, limit, ..Typing::of(TextKind::Line) });
        }
    }

    fn show_game(&mut self, view: &View, session: &Session) {
        self.game = Some(session.label().id().into());
        let seating = session.seating();
        let own = self.seat;
        let is_for_this_phone = |place: Seat| {
            let has_no_pad = |seat| view.couch.controls.seats().get(seat).is_none();
            let seat = seating.seat_of(place);
            seating.is_solo() || seat.is_some_and(|seat| Some(seat) == own || has_no_pad(seat))
        };
        let mut hints = session.cartridge().hints();
        hints.extend(session.cartridge().more_hints());
        hints.push(menu_hint());
        let (mine, others): (Vec<Hint>, Vec<Hint>) =
            hints.into_iter().partition(|hint| hint.seat.is_none_or(is_for_this_phone));
        // A wakes a game that waits, so it is always there.
        self.add(Button::A, false);
        for hint in others.iter().rev() {
            self.show_hint(hint, false);
        }
        for hint in mine.iter().rev() {
            self.show_hint(hint, true);
        }
        if hint_of(&mine, Control::Dpad).is_none() {
            self.dim_unused_axis(&mine);
        }
        if session.wants_text() && hint_of(&mine, Control::Typing).is_some() {
            let erases = hint_of(&mine, Button::B).is_some();
            self.typing = Some(Typing::of(if erases { TextKind::Line } else { TextKind::Letters }));
        }
        let on_turn = session.cartridge().turn().and_then(|place| seating.seat_of(place));
        if own.is_some() && on_turn == own && !seating.is_solo() {
            self.calls = true;
            self.caption = tr!("page-your-turn");
        }
    }

    fn show_machine(&mut self, scene: &Scene, session: &Session) {
        let system = scene.system();
        let id = system.as_ref().map_or("", |system| system.as_str());
        let known = PRINTS.iter().find(|(systems, _)| systems.contains(&id));
        let prints = known.map_or("A B X Y L R START SELECT", |(_, prints)| prints).split(' ');
        let buttons = Button::ALL.into_iter().filter(|&button| !Buttons::DPAD.contains(button));
        for (button, print) in buttons.zip(prints).filter(|(_, print)| *print != "-") {
            self.buttons.insert(button.name(), Key::printed(print));
        }
        let needed: Extras = session.cartridge().usage().needed;
        for extra in Extra::BUTTONS.into_iter().filter(|&extra| needed.contains(extra)) {
            self.buttons.insert(extra.name(), Key::printed(extra.name()));
        }
        self.buttons.insert("menu", Key::printed(&tr!("console-hint-menu")));
        let sticks = [Extra::LeftStick, Extra::RightStick];
        self.sticks =
            sticks.map(|stick| Direction::ALL.into_iter().any(|it| needed.contains(stick(it))));
        self.rolls = true;
    }

    fn show_hint(&mut self, hint: &Hint, is_mine: bool) {
        let verb = hint.message().words();
        let button = match hint.control {
            Control::Button(button) if !Buttons::DPAD.contains(button) => button,
            Control::Menu => Button::Select,
            Control::Dpad | Control::UpDown | Control::LeftRight => return self.steering = verb,
            _ => return,
        };
        self.buttons
            .insert(button.name(), Key { verb, is_idle: !is_mine, ..Key::printed(button.name()) });
    }

    fn dim_unused_axis(&mut self, hints: &[Hint]) {
        let unused = match [Control::UpDown, Control::LeftRight].map(|it| hint_of(hints, it)) {
            [Some(_), None] => [Button::Left, Button::Right],
            [None, Some(_)] => [Button::Up, Button::Down],
            _ => return,
        };
        for button in unused {
            self.add(button, true);
        }
    }

    fn add(&mut self, button: Button, is_idle: bool) {
        self.buttons.insert(button.name(), Key { is_idle, ..Key::printed(button.name()) });
    }
}

impl Key {
    fn printed(print: &str) -> Self {
        Self { print: print.to_uppercase(), verb: Arc::default(), is_idle: false }
    }
}

impl Typing {
    fn of(kind: TextKind) -> Self {
        let prompt: Message = match kind {
            TextKind::Line => msg!("page-type"),
            TextKind::Letters => msg!("page-type-letter"),
        };
        Self { kind, prompt: prompt.words(), limit: LONGEST_TEXT, erases: kind == TextKind::Line }
    }
}

fn menu_hint() -> Hint {
    Hint::new(Control::Menu, msg!("console-hint-menu"))
}

fn hint_of(hints: &[Hint], control: impl Into<Control>) -> Option<&Hint> {
    let control = control.into();
    hints.iter().find(|hint| hint.control == control)
}

fn css(color: Color) -> String {
    let [red, green, blue] = color.channels();
    format!("#{red:02x}{green:02x}{blue:02x}")
}
