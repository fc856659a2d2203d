//! Each game's saved state, and recordings.

use super::{Fuzzer, container};
use crate::cartridge::{Dice, Frame};
use crate::catalog::Catalog;
use crate::session::Playback;
use crate::store::replay;
use crate::testing::{Rig, act_at_random, stored};

/// The stored recordings whose path has one of these in it.
fn recordings(parts: &[&str]) -> Vec<String> {
    let paths = stored::files(".", ".replay").into_iter().map(|(path, _)| path);
    paths.filter(|path| parts.iter().any(|part| path.contains(part))).collect()
}

fn fuzz_states(name: &'static str, parts: &[&str]) {
    let catalog = Catalog::of(&crate::built_in());
    let seeds = recordings(parts).into_iter().map(|path| container::seed(&path, 1));
    Fuzzer::new(name, 20, seeds).effort(3).run(move |name, state| {
        let first = replay::open(&container::filled(name, b"").1).unwrap().remove(0);
        let label = catalog.find(&first.start.game).unwrap().label;
        let options = crate::session::options::known(&label, &first.options);
        let mut rig = Rig::new(&label, 0, &options).unwrap();
        if rig.cartridge().restore(state).is_err() {
            return false;
        }
        let mut dice = Dice::new(crc32fast::hash(state).into());
        for _ in 0..2 {
            rig.frame();
            rig.status();
            rig.cartridge().hints();
            for _ in 0..6 {
                act_at_random(&mut rig, &mut dice);
            }
        }
        rig.cartridge().save().is_ok()
    });
}

#[test]
fn pong_and_tictactoe() {
    fuzz_states("pong-tictactoe", &["1/pong", "1/tictactoe", "games/pong", "games/tictactoe"]);
}

#[test]
fn hangman_and_minesweeper() {
    let parts = ["1/hangman", "1/minesweeper", "games/hangman", "games/minesweeper"];
    fuzz_states("hangman-minesweeper", &parts);
}

#[test]
fn tanks() {
    fuzz_states("tanks", &["1/tanks", "games/tanks"]);
}

#[test]
fn quick_games() {
    fuzz_states("quick-games", &["/floe/", "/trails/", "/quickdraw/", "/rope/", "/orchard/"]);
}

#[test]
fn cups() {
    fuzz_states("cups", &["1/party", "games/cup"]);
}

#[test]
fn the_contents_and_steps_of_recordings() {
    let catalog = Catalog::of(&crate::built_in());
    let paths = recordings(&["campaign", "path", "daily", "floe", "cup-scores", "ladder"]);
    let seeds = paths.iter().flat_map(|path| [0, 2].map(|blob| container::seed(path, blob)));
    Fuzzer::new("recordings", 20, seeds).effort(2).run(move |name, bytes| {
        let Ok(stretches) = replay::open(&container::filled(name, bytes).1) else { return false };
        let Ok(mut playback) = Playback::open("it".into(), stretches, catalog.clone()) else {
            return false;
        };
        playback.draw(&mut Frame::new());
        let is_played = (0..80).all(|_| playback.step().is_ok());
        playback.draw(&mut Frame::new());
        playback.hint_bar();
        is_played && playback.skip(1).is_ok()
    });
}

#[test]
fn containers() {
    let seeds = ["1/hangman.replay", "2/games/tanks-mission/play.replay", "2/home/game.replay"];
    let seeds = seeds.map(|path| ("replay", std::fs::read(stored::path(path)).unwrap()));
    Fuzzer::new("containers", 200, seeds).run(|_, file| {
        let is_whole = |it: &replay::Stretch| it.state().is_ok() && it.steps().is_ok();
        replay::open(&container::mended(file)).is_ok_and(|all| all.iter().all(is_whole))
    });
}
