//! The medals of Pong, and who earns them when.

use super::arcade::Incident;
use super::ball::Touch;
use super::format::{Format, Goal};
use super::rival::{self, PROPER_MATCH, Rival};
use super::rules::{Event, Match};
use crate::cartridge::{Input, Medal, Output, Pilot, Seat, Skill};
use crate::language::msg;
use crate::ui::Sheet;

static PICTURES: Sheet = Sheet::new(include_str!("../../../assets/pong/medals.sprites"));

/// The returns of a rally, and the power-ups of a match, that earn a medal.
const LONG_RALLY: u16 = 20;
const COLLECTION: u8 = 8;

pub fn all() -> [Medal; 6] {
    [
        Medal::new(
            "rally",
            msg!("pong-medal-rally"),
            msg!("pong-medal-rally-how", count = LONG_RALLY),
        )
        .picture(|frame| PICTURES.get("rally").draw(frame, (0, 0))),
        Medal::new(
            "clean_sheet",
            msg!("pong-medal-clean"),
            msg!("pong-medal-clean-how", points = PROPER_MATCH),
        )
        .picture(|frame| PICTURES.get("clean_sheet").draw(frame, (0, 0))),
        Medal::new("survivor", msg!("pong-medal-survivor"), msg!("pong-medal-survivor-how"))
            .picture(|frame| PICTURES.get("survivor").draw(frame, (0, 0))),
        Medal::new(
            "giant_killer",
            msg!("pong-medal-giant"),
            msg!("pong-medal-giant-how", points = PROPER_MATCH),
        )
        .picture(|frame| PICTURES.get("giant_killer").draw(frame, (0, 0))),
        Medal::new(
            "collector",
            msg!("pong-medal-collector"),
            msg!("pong-medal-collector-how", count = COLLECTION),
        )
        .picture(|frame| PICTURES.get("collector").draw(frame, (0, 0))),
        Medal::new("champion", msg!("pong-medal-champion"), msg!("pong-medal-champion-how"))
            .picture(|frame| PICTURES.get("champion").draw(frame, (0, 0))),
    ]
}

/// Reports what `event` has earned.
pub fn award(event: Event, game: &Match, format: Format, input: &Input, output: &mut Output) {
    let collected = |seat: Seat| game.arcade.as_ref().map(|it| it.perks[seat.index()].collected);
    match (event, game.winner()) {
        (Event::Touch(_, Touch::Return, _), _) if game.rally == LONG_RALLY => {
            for seat in game.seats_in_play() {
                output.award(seat, "rally");
            }
        }
        (Event::Arcade(Incident::Collected(seat, ..)), _)
            if collected(seat) == Some(COLLECTION) =>
        {
            output.award(seat, "collector");
        }
        (Event::Decided, Some(winner)) => match format.goal {
            Goal::Lives(_) if format.players == Seat::COUNT => output.award(winner, "survivor"),
            Goal::Points(points) => award_duel(winner, points, game, input, output),
            _ => {}
        },
        _ => {}
    }
}

fn award_duel(winner: Seat, points: u8, game: &Match, input: &Input, output: &mut Output) {
    let loser = winner.next(2);
    let lost = game.score[loser.index()];
    if points >= PROPER_MATCH && lost == 0 {
        output.award(winner, "clean_sheet");
    }
    let is_giant = input.player(loser).pilot == Pilot::Computer(Skill::Hard);
    if points >= PROPER_MATCH && is_giant && game.arcade.is_none() {
        output.award(winner, "giant_killer");
    }
    let Some(beaten) = game.rival(input.player(Rival::SEAT)).filter(|_| loser == Rival::SEAT)
    else {
        return;
    };
    output.pass(winner, beaten.id(), rival::stars(points, lost));
    let progress = &input.player(winner).progress;
    if Rival::ALL.iter().all(|&rival| rival == beaten || progress.stars(rival.id()) > 0) {
        output.award(winner, "champion");
    }
}
