//! The medals, and who has earned them.

use super::rules::{Field, Lesson, Mode, Round, Rules};
use crate::cartridge::{Input, Medal, Output, Progress, Seat};
use crate::flow::daily;
use crate::language::msg;
use crate::ui::Sheet;

static SPRITES: Sheet = Sheet::new(include_str!("../../../assets/minesweeper/medals.sprites"));

/// How many finds in a row show a good nose.
const RUN: u8 = 5;

pub fn all() -> [Medal; 6] {
    [
        Medal::new("swift", msg!("minesweeper-medal-swift"), msg!("minesweeper-medal-swift-how"))
            .picture(|frame| SPRITES.get("swift").draw(frame, (0, 0))),
        Medal::new("no_flags", msg!("minesweeper-medal-bare"), msg!("minesweeper-medal-bare-how"))
            .picture(|frame| SPRITES.get("no_flags").draw(frame, (0, 0))),
        Medal::new("deep", msg!("minesweeper-medal-deep"), msg!("minesweeper-medal-deep-how"))
            .picture(|frame| SPRITES.get("deep").draw(frame, (0, 0))),
        Medal::new("daily", msg!("minesweeper-medal-daily"), msg!("minesweeper-medal-daily-how"))
            .picture(daily::medal_art),
        Medal::new("nose", msg!("minesweeper-medal-nose"), msg!("minesweeper-medal-nose-how"))
            .picture(|frame| SPRITES.get("nose").draw(frame, (0, 0))),
        Medal::new("scholar", msg!("minesweeper-medal-path"), msg!("minesweeper-medal-path-how"))
            .picture(|frame| SPRITES.get("scholar").draw(frame, (0, 0))),
    ]
}

pub fn for_a_find(round: &Round, seat: Seat, output: &mut Output) {
    if round.runs[seat.index()] == RUN {
        output.award(seat, "nose");
    }
}

pub fn for_a_clearing(round: &Round, rules: &Rules, input: &Input, output: &mut Output) {
    let stars = round.stars(rules).unwrap_or(0);
    if let Some(lesson) = rules.lesson() {
        output.pass(Seat::ONE, lesson.id, stars);
        let progress = &input.player(Seat::ONE).progress;
        if Lesson::all().iter().all(|it| it.id == lesson.id || progress.stars(it.id) > 0) {
            output.award(Seat::ONE, "scholar");
        }
        return;
    }
    // A custom board with a mine or two clears itself.
    let is_fair = rules.field.mines >= Field::EASY.mines && round.clock.0 > 0 && !round.assisted;
    let earned = [
        ("swift", is_fair && stars == Progress::MOST_STARS),
        ("no_flags", is_fair && !round.flagged),
        ("deep", is_fair && rules.field.mines >= Field::MEDIUM.mines),
        ("daily", is_fair && rules.mode == Mode::Daily),
    ];
    for (medal, _) in earned.into_iter().filter(|&(_, is_earned)| is_earned) {
        for seat in rules.seats() {
            output.award(seat, medal);
        }
    }
}
