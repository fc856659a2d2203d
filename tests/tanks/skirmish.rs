//! The quick match with crates.

use super::*;

fn skirmish() -> Options {
    Options::default().with("mode", "skirmish")
}

/// Drives to the first crate, if that takes less than a whole turn.
/// It gives the gift, and the tank before and after.
fn open_a_crate(seed: u64) -> Option<(Json, Json, Json)> {
    let open = OptionFile::new("open.map", &b"1....\n.....\n.....\n.....\n....2"[..]);
    let mut rig = Rig::new(&label(), seed, &skirmish().with("map", open)).unwrap();
    taps(&mut rig, Seat::ONE, &[A, A, Y]);
    let seat = turn(&rig);
    let before = tank(&rig, seat);
    let gift = rig.status()["crates"][0].clone();
    let span = |axis: &str| gift[axis].as_i64().unwrap() - before[axis].as_i64().unwrap();
    if span("x").abs() + span("y").abs() > 4 {
        return None;
    }
    for (span, back, on) in [(span("x"), Left, Right), (span("y"), Up, Down)] {
        play(&mut rig, &vec![if span < 0 { back } else { on }; span.unsigned_abs() as usize]);
    }
    assert_eq!(rig.status()["crates"], json!([]));
    Some((gift["gift"].clone(), before, tank(&rig, seat)))
}

#[test]
fn a_crate_gives_health_or_a_whole_turn() {
    let opened: Vec<_> = (0..20).filter_map(open_a_crate).collect();
    let with = |gift: &str| opened.iter().find(|(it, ..)| it == gift).unwrap();
    let (_, before, after) = with("repair");
    assert_eq!((&before["health"], &after["health"]), (&json!(6), &json!(8)));
    let (_, _, after) = with("boost");
    assert_eq!((&after["health"], &after["points"]), (&json!(6), &json!(5)));
}

#[test]
fn a_crate_falls_each_round_before_the_turn_of_another_tank() {
    let mut rig = duel(&skirmish());
    for (turn, crates) in [1, 1, 1, 2, 3, 3].into_iter().enumerate() {
        assert_eq!(rig.status()["crates"].as_array().unwrap().len(), crates, "turn {turn}");
        rig.wait(60);
        if turn == 4 {
            golden::assert_looks_like(&rig.frame(), "tanks-skirmish");
        }
        play(&mut rig, &[Y]);
    }
}

#[test]
fn a_skirmish_conforms() {
    assert_conforms(skirmish());
}
