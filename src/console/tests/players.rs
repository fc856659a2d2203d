//! Who is playing, and what is whose.

use super::*;
use crate::cartridge::{
    Battery, Booted, Cartridge, Context, Hue, Input, Lineup, Outcome, Output, Place, Seat, Status,
    Tuning,
};
use crate::store::{Profile, Store};

/// Counts each place's A, takes turns by them, and is over at X. What it saves by itself is the count.
#[derive(Default, serde::Serialize, serde::Deserialize)]
pub struct Tally {
    presses: [u8; 4],
    places: usize,
    rounds: u32,
    is_over: bool,
}

impl Cartridge for Tally {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        let turn = self.turn().unwrap_or(Seat::ONE);
        if input.turn_pad(turn).pressed(Button::A) {
            self.presses[turn.index()] = self.presses[turn.index()].wrapping_add(1);
            self.is_over = false;
        }
        if input.anyone.pressed(Button::Y) {
            output.award(Seat::ONE, "first");
            output.award(Seat::TWO, "undeclared");
            output.pass(Seat::ONE, "one", 1 + input.player(Seat::ONE).progress.stars("one"));
        }
        if input.anyone.pressed(Button::X) {
            self.rounds += 1;
            self.is_over = true;
            output.finish(
                Outcome::ranked(self.rounds, &self.presses[..self.places]).of_day(input.date),
            );
        }
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, _: &Context) {
        frame.clear(crate::ui::palette::INK);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        Ok(serde_json::to_vec(self).unwrap())
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        *self = serde_json::from_slice(state).unwrap();
        Ok(())
    }

    fn status(&self) -> Status {
        Status::of(self.presses)
    }

    fn turn(&self) -> Option<Seat> {
        Seat::at(self.presses.iter().map(|&count| usize::from(count)).sum::<usize>() % self.places)
    }

    fn is_between_rounds(&self) -> bool {
        self.is_over
    }

    fn battery(&mut self) -> Option<Vec<u8>> {
        Some(vec![1, self.presses[0]])
    }
}

pub fn toys() -> Vec<Label> {
    fn toy(id: &str, places: usize) -> Label {
        let boot = move |_, _: &Options| Ok(Booted::new(Tally { places, ..Tally::default() }));
        let label = Label::new(id, id, boot).players(places..=places);
        label.medal(crate::Medal::new("first", "First", "Press Y")).levels("Levels", ["one"])
    }
    let from_its_save = |_: &Options, battery: &Battery, _: &Tuning| {
        let presses = [battery.memory.get(1).copied().unwrap_or(0), 0, 0, 0];
        Ok(Booted::new(Tally { presses, places: 1, ..Tally::default() }))
    };
    vec![
        toy("solo", 1),
        toy("duel", 2).lineup(|_| Lineup::new([Place::Human; 2])),
        toy("four", 4).lineup(|_| Lineup::new([Place::Human; 4])),
        toy("quest", 1).battery(from_its_save),
    ]
}

/// A home with those players, whose pads have not joined.
pub fn family(names: &[&str], config: &str) -> TestConsole {
    let mut couch = TestConsole::with(toys(), config);
    for name in names {
        couch.console.parts.change_players(PlayersChange::Keep(Profile::new(name, Hue::Pink, 1)));
    }
    couch
}

impl TestConsole {
    pub fn join_as(&mut self, pad: usize, name: &str) {
        self.tap(pad, &[South]);
        self.answer_who(pad, name);
    }

    /// Goes back to the shelf, and along it to that game.
    pub fn go_to(&mut self, pad: usize, id: &str) {
        self.console.carry_out(vec![Action::Eject]);
        self.tap(pad, &[LEFT; 6]);
        let place = self.console.catalog().place_of(id).unwrap();
        self.tap(pad, &vec![RIGHT; place]);
    }

    pub fn presses_in_game(&self) -> Json {
        self.status()["game"].clone()
    }

    fn seated(&self) -> Vec<Json> {
        (0..4).map(|seat| self.status()["seats"][seat]["player"].clone()).collect()
    }
}

fn json(value: impl serde::Serialize) -> Json {
    serde_json::to_value(value).unwrap()
}

#[test]
fn a_pad_is_offered_its_last_owner_and_a_home_with_no_players_is_never_asked() {
    let mut couch = family(&[], "");
    couch.tap(0, &[South]);
    assert_eq!(couch.screen(), "setup");
    let mut couch = family(&["Ada", "Ben"], "");
    couch.join_as(0, "Ada");
    couch.join_as(1, "Ben");
    couch.tap(2, &[South]);
    assert_eq!(couch.screen(), "shelf", "nobody is left that it could be");
    let mut couch = couch.restarted(toys());
    couch.tap(1, &[South, South]);
    couch.tap(3, &[South, East]);
    assert_eq!(couch.screen(), "shelf");
    assert_eq!(json(couch.seated()), json([Some("Ben"), None, None, None]));
}

#[test]
fn a_pad_that_wakes_in_a_players_seat_is_remembered_as_theirs() {
    let mut couch = family(&[], "");
    couch.commands().sign_in(&["Ada".into()]).unwrap();
    couch.tap(0, &[East]);
    let mut couch = couch.restarted(toys());
    couch.tap(0, &[South]);
    assert_eq!(couch.status()["cursor"], "Ada");
}

#[test]
fn joining_and_sitting_out_again_leaves_the_options_as_they_were() {
    let mut couch = TestConsole::new();
    couch.tap(0, &[RIGHT, RIGHT, RIGHT, RIGHT, South]);
    assert_eq!(couch.status()["cartridge"], "minesweeper");
    couch.tap(1, &[PadControl::L3, West, West]);
    couch.tap(0, &[South]);
    assert_eq!(couch.view().session.unwrap().options().choice("mode"), "solo");
}

#[test]
fn a_continued_game_gives_each_their_own_place_whichever_pad_wakes_first() {
    let mut couch = family(&["Ada", "Ben"], "");
    couch.join_as(0, "Ada");
    couch.join_as(1, "Ben");
    couch.start("duel");
    couch.tap(1, &[DOWN]);
    couch.tap(0, &[South]);
    let mut couch = couch.restarted(toys());
    couch.tap(1, &[South, South, South]);
    assert_eq!(couch.message(), "Ada is missing: press a button on a pad");
    couch.tap(1, &[DOWN, South]);
    couch.tap(0, &[South, South, DOWN]);
    couch.tap(1, &[South]);
    assert_eq!(couch.presses_in_game(), json([1, 1, 0, 0]), "Ben cannot play Ada's turn");
    couch.tap(0, &[South]);
    assert_eq!(couch.presses_in_game(), json([2, 1, 0, 0]));
    assert_eq!(json(couch.seated()), json([Some("Ben"), Some("Ada"), None, None]));
}

#[test]
fn each_player_continues_their_own_game_with_their_own_slots_and_recent_games() {
    let mut couch = family(&["Ada", "Ben"], "");
    couch.join_as(0, "Ada");
    couch.join_as(1, "Ben");
    for (pad, presses) in [(0, 2), (1, 5)] {
        couch.go_to(pad, "solo");
        couch.tap(pad, &[South]);
        assert_eq!(couch.screen(), "setup");
        couch.tap(pad, &vec![South; 1 + presses]);
        assert!(couch.commands().load(1).is_err());
        couch.commands().save(1).unwrap();
    }
    for (pad, presses) in [(0, 2), (1, 5)] {
        couch.go_to(pad, "solo");
        couch.tap(pad, &[South]);
        assert_eq!(couch.presses_in_game()[0], presses);
    }
    let library = couch.restarted(toys()).view().store.library().clone();
    assert_eq!(library.recent(&Owner::Household), [""; 0]);
    assert_eq!(library.recent(&Profile::new("Ada", Hue::Pink, 1).owner()), ["solo"]);
}

#[test]
fn a_player_is_offered_a_copy_of_the_households_save_which_then_goes_its_own_way() {
    let mut couch = family(&["Ada"], "");
    couch.join_as(0, "Guest");
    couch.start("quest");
    couch.tap(0, &[South, South]);
    let mut couch = couch.restarted(toys());
    couch.join_as(0, "Ada");
    couch.tap(0, &[South]);
    assert_eq!((couch.screen().as_str(), &couch.status()["cursor"]), ("whose_game", &json("Copy")));
    couch.tap(0, &[South, DOWN, South]);
    couch.console.shut_down().unwrap();
    let battery = |owner: Owner| {
        fs::read(couch.home.path().join("saves").join(owner.folder_of("quest")).join("battery.srm"))
    };
    assert_eq!(battery(Owner::Household).unwrap(), [1, 2]);
    assert_eq!(battery(Profile::new("Ada", Hue::Pink, 1).owner()).unwrap(), [1, 3]);
}

#[test]
fn a_players_game_becomes_the_households_when_somebody_joins() {
    let mut couch = family(&["Ada"], "");
    couch.join_as(0, "Ada");
    couch.start("duel");
    couch.tap(0, &[South]);
    let own = couch.view().session.unwrap().entry().clone();
    assert_ne!(own.owner, Owner::Household);
    couch.console.parts.save_all();
    let is_left = |couch: &TestConsole| {
        couch.view().store.load(&own.saves(), Slot::Resume, 1).unwrap().about.is_finished
    };
    assert!(!is_left(&couch));
    couch.tap(1, &[South, South]);
    couch.console.shut_down().unwrap();
    assert!(couch.home.path().join("saves/duel/resume.save").exists());
    assert!(is_left(&couch), "her own save is no longer one to continue");
}

#[test]
fn a_new_name_keeps_the_records_and_saves_and_a_removed_player_can_come_back() {
    let mut couch = family(&["Adx"], "");
    couch.join_as(0, "Adx");
    couch.start("duel");
    couch.tap(0, &[South, West, South, Select]);
    couch.choose("Players");
    couch.tap(0, &[South, West, East]);
    couch.send(Event::Text('a'));
    couch.tap(0, &[LEFT, LEFT, South, South, Start]);
    let players = |couch: &TestConsole| couch.view().store.players().all().to_vec();
    assert_eq!(
        Vec::from_iter(players(&couch).iter().map(|it| (&*it.name, it.handicap))),
        [("Ada", 2)]
    );
    couch.tap(0, &[South, West, UP, UP, UP, UP, UP, RIGHT, RIGHT, South]);
    assert_eq!((players(&couch), &couch.seated()[0]), (vec![], &Json::Null));
    couch.tap(0, &[South]);
    couch.choose("Ada");
    couch.tap(0, &[South]);
    let mut couch = couch.restarted(toys());
    assert_eq!(couch.view().store.records().standings("duel")[0].0, "Ada");
    couch.tap(0, &[South, South, South]);
    assert_eq!(couch.presses_in_game(), json([1, 1, 0, 0]));
    assert_eq!(
        couch
            .view()
            .session
            .unwrap()
            .players(couch.view().couch.sign_ins, couch.view().store.records())[0]
            .handicap,
        2
    );
}

#[test]
fn with_four_people_and_two_pads_the_screen_says_whom_to_pass_one_to() {
    let mut couch = family(&[], "");
    couch.tap(0, &[East]);
    couch.tap(1, &[East]);
    couch.commands().sign_in(&["Ada", "Ben", "Cleo", "Dan"].map(String::from)).unwrap();
    couch.start("four");
    couch.wait(130);
    let mut signs = Vec::new();
    for pad in [0, 1, 0, 0, 0, 1] {
        signs.push(couch.console.transcript().strings().join(" "));
        couch.tap(pad, &[South]);
    }
    let asks = |turn: usize, words: &str| signs[turn].contains(words);
    assert!(asks(2, "Pass a pad to ▶ Cleo") && asks(3, "Pass a pad to ▶ Dan"), "{signs:?}");
    assert!(asks(4, "Pad 1 goes back to ▶ Ada"), "{signs:?}");
    assert!([0, 1, 5].iter().all(|&turn| !asks(turn, "▶")), "{signs:?}");
    assert_eq!(couch.presses_in_game(), json([2, 2, 1, 1]));
}

#[test]
fn once_one_pad_has_answered_the_question_names_the_other() {
    let mut couch = family(&["Ada", "Ben"], "");
    couch.tap(0, &[North]);
    assert!(couch.shows("Who is playing?"));
    couch.answer_who(0, "Ada");
    couch.tap(1, &[North]);
    assert!(couch.shows("Who has pad 2?"));
}

#[test]
fn a_round_in_which_the_computer_stood_in_is_not_the_persons() {
    let mut couch = family(&["Ada", "Ben"], "");
    couch.join_as(0, "Ada");
    couch.join_as(1, "Ben");
    couch.start("duel");
    couch.tap(0, &[South]);
    couch.console.carry_out(vec![Action::StandIn(seat(1))]);
    couch.wait(1);
    assert!(couch.shows("CPU for Ada"));
    couch.tap(0, &[North, West]);
    assert!(!couch.shows("CPU for Ada"));
    let played = |couch: &TestConsole| couch.view().store.records().of_player("Ada").count();
    assert_eq!(played(&couch), 0);
    assert!(couch.view().store.records().honours().progress(Some("Ada"), "duel").is_empty());
    couch.tap(0, &[West]);
    assert_eq!(played(&couch), 1);
}

#[test]
fn a_replaced_game_comes_back_after_any_number_of_short_ones_and_a_restart() {
    let mut couch = family(&[], "");
    couch.tap(0, &[South; 9]);
    couch.wait(600);
    for _ in 0..20 {
        couch.tap(0, &[Select, West, West, South, South]);
    }
    couch.tap(0, &[South]);
    let mut couch = couch.restarted(toys());
    couch.tap(0, &[South, Select]);
    couch.choose("Save and load");
    couch.tap(0, &[North]);
    assert_eq!(couch.presses_in_game()[0], 1);
    let store: &Store = couch.view().store;
    let kept = store.replaced("solo", 1);
    let row = kept.iter().position(|(_, save)| save.about.at_stake > Some(Ticks(600))).unwrap();
    couch.choose("Earlier saves");
    couch.choose(&format!("Save {}", row + 1));
    assert_eq!(couch.presses_in_game()[0], 7);
}

#[test]
fn a_finished_game_offers_a_new_one_and_quit_asks_with_no_chosen() {
    let mut couch = family(&[], "");
    couch.tap(0, &[South, South, South, West, Select, West]);
    assert!(couch.shows("Play") && !couch.shows("Continue"));
    couch.tap(0, &[South]);
    assert_eq!(couch.screen(), "setup");
    couch.tap(0, &[East, Select]);
    couch.choose("Quit");
    assert_eq!(couch.status()["cursor"], "No, keep playing");
}
