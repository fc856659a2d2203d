//! Child mode, play time, and what mashing cannot do.

use super::players::{family, toys};
use super::*;
use crate::cartridge::{Date, Dice, TimeOfDay};
use crate::controls::Power;
use crate::store::GameChange;

const CODE: [PadControl; 6] = [UP, UP, West, DOWN, North, UP];
const WITH_CODE: &str = "[family]\ncode = \"up up x down y up\"\n";
const MINUTE: u32 = 3600;

impl TestConsole {
    /// Presses and lets go of anything, often several at once, and says whether that has quit.
    fn mash(&mut self, seed: u64, ticks: u32) -> bool {
        use PadControl::{L1, L2, L3, Mode, R1, R2, R3};
        let all = [
            UP, DOWN, LEFT, RIGHT, South, South, East, West, North, Start, Select, Mode, L1, R1,
            L2, R2, L3, R3,
        ];
        let mut dice = Dice::new(seed);
        let mut held = Vec::new();
        let mut has_quit = false;
        let end = self.console.ticks + u64::from(ticks);
        while self.console.ticks < end {
            if held.len() > *dice.pick(&[0, 0, 0, 1, 2]).unwrap() {
                self.push(0, held.remove(0), 0.0);
            } else {
                held.push(*dice.pick(&all).unwrap());
                self.push(0, held[held.len() - 1], 1.0);
            }
            self.wait(*dice.pick(&[1, 2, 4, 8, 30]).unwrap());
            has_quit |= self.console.requests().contains(&Request::Quit);
        }
        held.into_iter().for_each(|control| self.push(0, control, 0.0));
        has_quit
    }

    /// Plays for that long, and gives each message that was shown.
    fn play_for(&mut self, ticks: u32) -> Vec<String> {
        let mut messages = Vec::new();
        for _ in 0..ticks / 60 {
            self.tap(0, &[DOWN]);
            self.wait(58);
            messages.extend(self.console.status().message);
        }
        messages.dedup();
        messages
    }

    fn set_clock(&mut self, hour: u8, minute: u8) {
        self.send(Event::Clock(TimeOfDay::new(hour, minute).unwrap()));
    }
}

#[test]
fn mashing_never_keeps_new_controls() {
    for seed in 0..200 {
        let mut couch = family(&[], "");
        couch.tap(0, &[South, South, Start, North, South, South, South, UP]);
        couch.console.carry_out(vec![Action::CloseAll]);
        couch.tap(0, &[Select, North, RIGHT, South, West, South]);
        assert_eq!(couch.screen(), "confirm");
        while couch.screen() == "confirm" {
            couch.mash(seed ^ couch.console.ticks << 8, 20);
        }
        assert_eq!(couch.config(), "", "seed {seed}");
    }
}

#[test]
fn an_hour_of_mashing_in_child_mode_changes_no_setting_and_loses_no_save() {
    let mut couch = TestConsole::with(crate::built_in(), WITH_CODE);
    couch.start("tictactoe");
    couch.send(Event::Text('5'));
    couch.commands().save(1).unwrap();
    couch.start("hangman");
    couch.console.carry_out(vec![Action::Eject]);
    couch.start("minesweeper");
    couch.tap(0, &[South]);
    let forbid = Action::ChangeGames(vec!["minesweeper".into()], GameChange::ForChildren(false));
    couch.console.carry_out(vec![Action::Eject, forbid, Action::Open(Destination::Parents)]);
    couch.choose("Child mode");
    let config = couch.config();
    assert!(config.contains("child_mode = true"));
    let saves = couch.home.path().join("saves");
    let kept = || {
        ["tictactoe/slot1.save", "minesweeper/resume.save"]
            .map(|it| fs::read(saves.join(it)).unwrap())
    };
    let before = kept();
    let mut screens = std::collections::BTreeSet::new();
    for seed in 0..360 {
        assert!(!couch.mash(seed, MINUTE / 6));
        screens.insert(couch.screen());
    }
    assert_eq!(couch.config(), config);
    assert!(kept() == before);
    let allowed = ["code", "game", "help", "menu", "pause", "setup", "shelf", "switch_off"];
    assert!(
        screens.contains("game") && screens.iter().all(|it| allowed.contains(&&**it)),
        "{screens:?}"
    );
}

#[test]
fn child_mode_chooses_hangmans_gentle_scene() {
    let mut couch = TestConsole::with(crate::built_in(), "family.child_mode = true");
    couch.start("hangman");
    assert_eq!(couch.view().session.unwrap().options().choice("theme"), "gentle");
}

#[test]
fn a_child_cannot_switch_the_games_of_a_cup() {
    for (config, changes) in [("", true), ("family.child_mode = true", false)] {
        let mut couch = TestConsole::with(crate::built_in(), config);
        couch.start("party");
        let options = couch.view().session.unwrap().options().clone();
        couch.tap(0, &[UP, UP, South]);
        assert_eq!(couch.view().session.unwrap().options() != &options, changes, "{config}");
    }
}

#[test]
fn a_child_continues_no_cup_that_has_a_forbidden_game() {
    for (is_allowed, screen) in [(true, "game"), (false, "setup")] {
        let mut couch = TestConsole::with(crate::built_in(), "");
        couch.start("party");
        couch.tap(0, &[PadControl::L3, South]);
        let cup = couch.view().session.unwrap().entry().clone();
        couch.console.carry_out(vec![
            Action::Eject,
            Action::ChangeGames(vec!["tanks".into()], GameChange::ForChildren(is_allowed)),
            Action::EditConfig(vec![Edit::set("family", "child_mode", true)]),
        ]);
        couch.wait(1);
        couch.console.carry_out(vec![Action::Continue(cup)]);
        assert_eq!(couch.screen(), screen);
    }
}

#[test]
fn child_mode_asks_anew_who_plays_and_keeps_a_copy_of_the_parents_game() {
    let mut couch = family(&["Ada", "Ben", "Cleo"], WITH_CODE);
    couch.join_as(0, "Ada");
    couch.join_as(1, "Ben");
    couch.start("duel");
    couch.tap(0, &[South]);
    couch.console.carry_out(vec![Action::Eject, Action::Open(Destination::Parents)]);
    couch.choose("Child mode");
    couch.answer_who(1, "Cleo");
    couch.answer_who(0, "Guest");
    couch.tap(0, &[South]);
    assert_eq!(couch.screen(), "game");
    let kept = couch.view().store.replaced("duel", 1);
    assert_eq!(kept[0].1.about.names[..2], [Some("Ada".into()), Some("Ben".into())]);
    couch.tap(0, &[Select, West, Select]);
    couch.choose("Who is playing?");
    assert_eq!(couch.screen(), "who");
}

#[test]
fn a_chosen_code_ends_child_mode_and_no_other_does() {
    let mut couch = family(&[], "");
    couch.tap(0, &[Select]);
    couch.choose("Parents");
    couch.choose("Child mode");
    couch.tap(0, &[South; 6]);
    assert!(couch.message().contains("three different"));
    couch.tap(0, &[CODE, CODE].concat());
    let mut couch = couch.restarted(toys());
    couch.tap(0, &[Select]);
    couch.choose("Parents");
    couch.tap(0, &[LEFT, UP, RIGHT, RIGHT, DOWN, LEFT]);
    couch.wait(180);
    assert!(couch.view().couch.is_child_mode());
    couch.choose("Parents");
    couch.tap(0, &CODE);
    assert_eq!(couch.config(), "[family]\ncode = \"up up x down y up\"\nchild_mode = false\n");
}

#[test]
fn the_parents_page_offers_to_change_a_code_and_says_where_it_is_kept() {
    let mut couch = family(&[], "[family]\ncode = \"up up x down y up\"");
    couch.tap(0, &[Select]);
    couch.choose("Parents");
    couch.tap(0, &CODE);
    couch.tap(0, &[DOWN, DOWN]);
    assert!(couch.shows("Change the code") && couch.shows("config.toml"));
}

#[test]
fn in_child_mode_switching_off_takes_a_long_hold() {
    for (powers, request) in
        [(vec![], Request::Quit), (vec![Power::Off], Request::Power(Power::Off))]
    {
        let mut couch = family(&[], "[family]\nchild_mode = true");
        couch.send(Event::Powers(powers));
        couch.tap(0, &[Select]);
        couch.choose("Switch off");
        couch.push(0, South, 1.0);
        couch.wait(170);
        assert_eq!(couch.console.requests(), []);
        couch.wait(10);
        assert_eq!(couch.console.requests(), [request]);
    }
}

#[test]
fn the_menu_offers_only_what_the_machine_allows_and_asks_first() {
    let mut couch = family(&[], "");
    couch.send(Event::Powers(vec![Power::Sleep]));
    couch.tap(0, &[Select]);
    assert!(!couch.shows("Switch off"));
    couch.choose("Sleep");
    assert_eq!(
        (couch.status()["cursor"].as_str(), couch.console.requests()),
        (Some("No, keep playing"), vec![])
    );
    couch.choose("Yes, sleep");
    assert_eq!(couch.console.requests(), [Request::Power(Power::Sleep)]);
}

#[test]
fn the_minutes_run_only_in_play_warn_twice_and_let_a_round_go_on_for_two_more() {
    let mut couch = family(&[], &format!("{WITH_CODE}minutes = 6"));
    couch.start("solo");
    couch.wait(10 * MINUTE);
    couch.tap(0, &[Select]);
    couch.play_for(10 * MINUTE);
    couch.tap(0, &[East]);
    let warnings = ["5 minutes left", "1 minute left", "Time is up. Finish this round!"];
    assert_eq!(couch.play_for(8 * MINUTE - 120), warnings);
    couch.tap(0, &[South]);
    assert_eq!(couch.screen(), "game");
    couch.play_for(240);
    assert_eq!(couch.screen(), "time_up");
    let mut couch = couch.restarted(toys());
    couch.tap(0, &[South]);
    assert_eq!((couch.screen().as_str(), &couch.presses_in_game()[0]), ("time_up", &1.into()));
    couch.wait(60);
    couch.tap(0, &[West]);
    couch.tap(0, &CODE);
    couch.play_for(14 * MINUTE);
    assert_eq!(couch.screen(), "game");
    couch.play_for(MINUTE + 120);
    couch.tap(0, &[West]);
    couch.wait(200);
    assert_eq!(couch.screen(), "time_up", "the round is over");
    couch.send(Event::Day(Date::default().plus(1)));
    assert_eq!(couch.screen(), "game");
}

#[test]
fn a_players_limit_is_their_own_and_in_child_mode_holds_for_a_guest_too() {
    let config = "[family]\nchild_mode = true\n[family.player.ada]\nminutes = 1\n";
    for (first, second, screen) in
        [("Ada", "Ben", "game"), ("Ada", "Guest", "time_up"), ("Guest", "Ada", "time_up")]
    {
        let mut couch = family(&["Ada", "Ben"], config);
        couch.join_as(0, first);
        couch.start("solo");
        couch.play_for(MINUTE + 120);
        let mut couch = couch.restarted(toys());
        couch.join_as(0, second);
        couch.start("solo");
        assert_eq!(couch.screen(), screen, "{second} after {first}");
    }
}

#[test]
fn bedtime_lasts_until_morning_and_a_clock_that_jumps_locks_nobody_out() {
    let mut couch = family(&[], "[family]\nbedtime = \"8 pm\"\nminutes = 1");
    let screen_at = |couch: &mut TestConsole, day, hour, minute| {
        couch.send(Event::Day(Date::default().plus(day)));
        couch.set_clock(hour, minute);
        couch.start("solo");
        couch.screen()
    };
    let times = [(19, 59), (20, 0), (4, 59), (5, 0)];
    assert_eq!(
        times.map(|(hour, minute)| screen_at(&mut couch, 0, hour, minute)),
        ["game", "time_up", "time_up", "game"]
    );
    for day in [20_000, 3, 2, -20_000] {
        assert_eq!(screen_at(&mut couch, day, 12, 0), "game");
        couch.play_for(MINUTE + 120);
        assert_eq!(screen_at(&mut couch, day, 12, 0), "time_up");
    }
    assert_eq!(screen_at(&mut couch.restarted(toys()), -20_000, 0, 1), "game", "it was never set");
}

#[test]
fn parents_set_a_players_limits_by_pad_and_can_take_them_away_again() {
    let mut couch = family(&["Ada B."], "");
    couch.join_as(0, "Guest");
    couch.tap(0, &[Select]);
    couch.choose("Parents");
    couch.choose("For");
    couch.tap(0, &[DOWN, RIGHT, RIGHT, DOWN, LEFT]);
    assert_eq!(couch.config(), "[family.player.\"Ada B.\"]\nminutes = 10\nbedtime = \"23:30\"\n");
    couch.tap(0, &[RIGHT]);
    assert_eq!(couch.config(), "[family.player.\"Ada B.\"]\nminutes = 10\n");
}
