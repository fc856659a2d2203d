//! A session with no console around it.

use proptest::prelude::*;

use super::*;
use crate::cartridge::{Button, Buttons, CouchSeat, Options, Stick, TimeOfDay};
use crate::catalog::Catalog;
use crate::controls::Reading;

/// For each tick, what the first two seats hold.
type Holds = [(Option<Button>, Option<Button>)];

fn boot(id: &str) -> Session {
    let catalog = Catalog::of(&crate::built_in());
    let entry = &catalog.find(id).unwrap();
    Session::boot(NewGame { entry, seed: 3, options: &Options::default(), seats: &[], id: 1 }, None)
        .unwrap()
}

fn play(session: &mut Session, holds: &Holds) -> Vec<Effects> {
    let around = StepContext {
        child_mode: false,
        time: TimeOfDay::default(),
        date: Default::default(),
        records: &Default::default(),
        sign_ins: &SignIns::default(),
        rewindable: true,
    };
    let mut step = |&(first, second): &(Option<Button>, Option<Button>)| {
        let mut reading = Reading::default();
        for (pad, held) in reading.pads.iter_mut().zip([first, second]) {
            *pad = pad.followed_by(held.map_or(Buttons::NONE, Buttons::from), Stick::default());
        }
        session.step(&reading, around).unwrap()
    };
    holds.iter().map(&mut step).collect()
}

/// Runs of ticks, so that held directions repeat.
fn holds() -> impl Strategy<Value = Vec<(Option<Button>, Option<Button>)>> {
    let button = |odds| prop::option::weighted(odds, prop::sample::select(&Button::ALL[..5]));
    let runs = prop::collection::vec(((button(0.7), button(0.15)), 1..20_usize), 1..12);
    runs.prop_map(|runs| runs.into_iter().flat_map(|(held, ticks)| vec![held; ticks]).collect())
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn the_same_holds_after_a_snapshot_or_a_rewind_give_the_same_game(
        id in prop::sample::select(&["tictactoe", "pong", "tanks"][..]),
        before in holds(),
        after in holds(),
    ) {
        let inputs = |effects: Vec<Effects>| Vec::from_iter(effects.into_iter().map(|it| it.input));
        let mut session = boot(id);
        play(&mut session, &before);
        let mut second = boot(id);
        second.restore(&session.state().unwrap(), &session.about(), 2).unwrap();
        let first_time = inputs(play(&mut session, &after));
        let end = session.state().unwrap();

        prop_assert_eq!(&inputs(play(&mut second, &after)), &first_time);
        prop_assert_eq!(&second.state().unwrap(), &end);
        session.rewind(after.len()).unwrap();
        prop_assert_eq!(inputs(play(&mut session, &after)), first_time);
        prop_assert_eq!(session.state().unwrap(), end);
    }
}

#[test]
fn a_step_gives_its_sounds_as_data() {
    let effects = play(&mut boot("tictactoe"), &[(None, None), (Some(Button::A), None)]);
    assert!(effects[0].sounds.is_empty() && !effects[1].sounds.is_empty());
}

#[test]
fn a_seat_that_is_empty_today_has_its_turn_played_from_any_device() {
    let mut session = boot("tictactoe");
    play(&mut session, &[(Some(Button::Up), Some(Button::Up))]);
    session.forget_seats(|seat| seat == CouchSeat::TWO);
    assert_eq!(session.seating().present(), [CouchSeat::ONE]);
}
