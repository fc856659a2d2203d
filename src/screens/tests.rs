//! Screens with no console behind them.

use super::*;
use crate::cartridge::{Button, CouchSeat, Stick, TimeOfDay};
use crate::catalog::{Catalog, Shelves};
use crate::config::{Config, Edit};
use crate::controls::{Controls, Reading};
use crate::language::Languages;
use crate::session::SignIns;
use crate::store::{PlayersChange, Store};

/// What the screen asks for, less its sounds, when seat 1 presses `buttons` in turn.
fn asked(destination: impl FnOnce(&View) -> Destination, buttons: &[Button]) -> Vec<Action> {
    let config = Config::built_in();
    let catalog = Catalog::of(&crate::built_in());
    let view = View {
        couch: Couch {
            config,
            languages: &Languages::new(Vec::new()),
            controls: &Controls::new(config),
            sign_ins: &SignIns::default(),
            time: TimeOfDay::default(),
            date: "",
            today: Default::default(),
        },
        catalog: &catalog,
        shelves: &Shelves::arrange(&catalog, "en", 1),
        progress: None,
        store: &Store::open(None),
        session: None,
        undo: None,
        last_slot: None,
        roms: None,
        displays: 1,
        powers: &[],
        seed: 0,
        phones: &PhoneState::default(),
    };
    let mut screen = open(destination(&view), &view).unwrap();
    let mut actions = Vec::new();
    for &button in buttons {
        let mut reading = Reading::default();
        reading.anyone = reading.anyone.followed_by(button.into(), Stick::default());
        reading.pads[0] = reading.anyone;
        actions.extend(screen.tick(&view, &reading));
    }
    actions.retain(|action| !matches!(action, Action::Play(_)));
    actions
}

#[test]
fn settings_asks_for_an_edit_and_makes_none() {
    let quieter = Edit::set("audio", "volume", Config::built_in().volume - 5);
    let actions = asked(|_| Destination::Settings, &[Button::Left, Button::Left]);
    assert_eq!(actions.len(), 2);
    assert!(
        actions.iter().all(|it| matches!(it, Action::EditConfig(edits) if edits[0] == quieter))
    );
}

#[test]
fn setup_asks_for_the_game_with_those_who_have_not_sat_out() {
    let pong = |view: &View| Destination::Setup(view.catalog.find("pong").unwrap());
    let actions = asked(pong, &[Button::X, Button::A]);
    let [Action::Start { entry, seats, .. }] = &actions[..] else { panic!("it asks for no game") };
    assert_eq!((entry.label.id(), &seats[..]), ("pong", &[CouchSeat::TWO][..]));
}

#[test]
fn a_player_with_no_name_is_refused_and_one_with_a_name_is_kept_and_signed_in() {
    let naming = |_: &View| Destination::Naming(CouchSeat::TWO, None);
    assert!(matches!(asked(naming, &[Button::Start])[..], [Action::Notify(Notice::NameMissing)]));
    assert!(matches!(
        &asked(naming, &[Button::A, Button::Start])[..],
        [Action::ChangePlayers(PlayersChange::Keep(kept)), Action::SignIn(CouchSeat::TWO, Some(_)), Action::Back] if kept.name == "A"
    ));
}
