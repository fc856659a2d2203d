//! A round that panics is skipped, in whichever call it does.

use super::*;
use crate::language::Language;
use crate::party::label;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Call {
    Boot,
    Tick,
    Draw,
    Hints,
    Status,
    Save,
    Restore,
}

const CALLS: [Call; 7] =
    [Call::Boot, Call::Tick, Call::Draw, Call::Hints, Call::Status, Call::Save, Call::Restore];

/// A [`Dash`] that panics in one kind of call, once it has played that many ticks.
struct Crashing {
    dash: Dash,
    call: Call,
    after: u32,
}

impl Crashing {
    fn enter(&self, call: Call) {
        assert!(call != self.call || self.dash.ticks < self.after, "oops");
    }
}

impl Cartridge for Crashing {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.enter(Call::Tick);
        self.dash.tick(input, output)
    }

    fn draw(&self, frame: &mut Frame, _: &Context) {
        frame.shifted((9, 9), |_| self.enter(Call::Draw));
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        self.enter(Call::Save);
        self.dash.save()
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        self.enter(Call::Restore);
        self.dash.restore(state)
    }

    fn hints(&self) -> Vec<Hint> {
        self.enter(Call::Hints);
        Vec::new()
    }

    fn status(&self) -> Status {
        self.enter(Call::Status);
        Status::default()
    }
}

fn crashing(call: Call, after: u32) -> PartyRound {
    PartyRound::new("", Vec::new(), move |_, players, _| {
        let game =
            Crashing { dash: Dash { presses: vec![0; players], ..Dash::default() }, call, after };
        game.enter(Call::Boot);
        Ok(Booted::new(game))
    })
}

/// The last status of a cup of computers, in which every kind of call is made all the time.
fn played_to_the_end(shelf: &[Label]) -> Json {
    let mut rig = Rig::new(&label(shelf), 0, &table(2, 2).with("bots", 2)).unwrap();
    for _ in 0..100 {
        rig.wait(20);
        rig.frame();
        rig.cartridge().hints();
        if rig.status()["state"] == "over" {
            return rig.status();
        }
        let state = rig.cartridge().save().unwrap();
        rig.cartridge().restore(&state).unwrap();
    }
    panic!("stuck at {}", rig.status());
}

#[test]
fn a_game_that_panics_is_left_out_and_the_cup_goes_on() {
    for call in CALLS {
        let over = played_to_the_end(&[plain("bad").party_round(crashing(call, 0)), dash("one")]);
        assert_eq!((&over["games"], &over["round"]), (&json!(["one"]), &json!(2)), "{call:?}");
    }
}

#[test]
fn a_tie_break_that_panics_is_settled_by_lot() {
    for call in CALLS {
        let over = played_to_the_end(&[dash("one").tie_break(crashing(call, 0))]);
        assert!(over["winner"].is_u64(), "{call:?}");
    }
}

#[test]
fn a_result_stands_though_the_game_panics_in_its_ending() {
    for call in CALLS {
        let over = played_to_the_end(&[plain("late").party_round(crashing(call, DASH_TICKS))]);
        assert_eq!(over["games"], json!(["late"]), "{call:?}");
    }
}

#[test]
fn a_saved_round_that_panics_on_resuming_costs_that_game_and_not_the_cup() {
    for call in [Call::Boot, Call::Restore] {
        let mut rig = Rig::new(&label(&[dash("bad"), dash("one")]), 0, &table(2, 5)).unwrap();
        while begin_round(&mut rig)["playing"] != "bad" {
            play_round(&mut rig, &[1]);
        }
        let shelf = [plain("bad").party_round(crashing(call, 0)), dash("one")];
        let mut resumed = Rig::new(&label(&shelf), 0, &table(2, 5)).unwrap();
        resumed.cartridge().restore(&rig.cartridge().save().unwrap()).unwrap();
        assert_eq!(begin_round(&mut resumed)["playing"], "one");
    }
}

#[test]
fn the_cause_of_a_skipped_round_is_saved_in_no_language_and_drawn_in_the_present_one() {
    let bad = Label::new("bad", "Wobble", |_, _| Err(Fault::new("not alone")));
    let shelf = [bad.players(1..=4).party_round(crashing(Call::Boot, 0)), dash("one")];
    let skipped = || {
        let mut rig = Rig::new(&label(&shelf), 0, &table(2, 5).with("bots", 2)).unwrap();
        while rig.status()["games"] != json!(["one"]) {
            rig.wait(1);
        }
        rig.cartridge().save().unwrap()
    };
    let saved = skipped();
    assert_eq!(saved, Language::german().during(skipped));
    let shows = |saved: &[u8], sentence: &str| {
        let mut rig = Rig::new(&label(&shelf), 0, &table(2, 5).with("bots", 2)).unwrap();
        rig.cartridge().restore(saved).unwrap();
        let transcript = rig.transcript();
        assert!(transcript.strings().join(" ").contains(sentence), "{:?}", transcript.strings());
    };
    shows(&saved, "Skipped Wobble: it crashed (oops)");
    Language::german().during(|| shows(&saved, "Wobble fällt aus: Das Spiel ist abgestürzt"));

    let mut older: Json = serde_json::from_slice(&saved).unwrap();
    *older.pointer_mut("/party/stage/briefing/notice").unwrap() = json!("Skipped bad: it crashed");
    shows(older.to_string().as_bytes(), "Skipped bad: it crashed");
}
