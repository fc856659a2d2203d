//! Everything that Tanks draws.

pub mod action;
pub mod board;
mod camp;
pub mod labels;
mod modes;
pub mod panels;
pub mod sights;
pub mod sprites;
mod units;

use super::guide::Lesson;
use super::layout::{self, ARENA};
use super::mission::Mission;
use super::play::Play;
use super::rules::{Battle, Ending, is_won_on_health};
use crate::cartridge::{Button, Context, Frame, Outcome, Rect, Seat, Ticks};
use crate::flow::{ResultCard, Verdict};
use crate::language::{msg, tr};
use crate::ui::palette::{CLOUD, GOLD};
use crate::ui::{self, Text};
pub use camp::{label_art, lobby};
use labels::{offer, team_letter};
pub use modes::mode_art;

/// How long the last explosion has the screen to itself.
pub const RESULT_DELAY: Ticks = Ticks(18);

/// A match, with its lesson or its result.
pub fn play(frame: &mut Frame, context: &Context, play: &Play) {
    battle(frame, context, play, None);
    let battle = play.show.seen(&play.battle);
    match (battle.ending, play.lesson) {
        (Some(ending), _) => result(frame, context, play, ending),
        (None, Some(now)) => lesson(frame, context, now, battle),
        (None, None) => {}
    }
}

/// The field and the panels of a match, or of `mission`.
pub fn battle(frame: &mut Frame, context: &Context, play: &Play, mission: Option<&Mission>) {
    let battle = play.show.seen(&play.battle);
    let show = &play.show;
    frame.clipped(ARENA, |frame| {
        board::surroundings(frame, battle);
        frame.shifted(show.effects.tremor(context), |frame| {
            board::ground(frame, battle);
            if let Some(mission) = mission {
                units::road(frame, battle, mission);
            }
            sights::reach(frame, battle, play);
            if battle.awaits_orders() && mission.is_some() {
                units::danger(frame, context, battle, show.age);
            }
            board::scenery(frame, context, battle, show);
            if let Some(mission) = mission {
                units::draw(frame, context, battle, mission, show);
            }
            action::tanks(frame, context, battle, show);
            sights::marks(frame, context, battle, play);
            action::gunfire(frame, context, battle, show);
        });
    });
    panels::draw(frame, context, battle, play);
}

fn lesson(frame: &mut Frame, context: &Context, lesson: Lesson, battle: &Battle) {
    let inside = layout::LESSON.inset(6);
    ui::panel(frame, layout::LESSON);
    let glyph = context.glyph(battle.turn, lesson.control());
    let indent = ui::glyph(frame, (inside.x, inside.y + 3), glyph) + 6;
    let column = Rect { x: inside.x + indent, w: inside.w - indent, ..inside };
    Text::new(CLOUD).paragraph(frame, column, &lesson.advice().words());
    Text::new(GOLD).outlined().draw(frame, ARENA.corner() + (8, 9), &tr!("tanks-training"));
    if battle.aim.is_none() {
        offer(frame, context, layout::LEAVE_LESSON, Button::L.into(), &tr!("games-leave"));
    }
}

fn result(frame: &mut Frame, context: &Context, play: &Play, ending: Ending) {
    let Some(age) = play.show.turn_age.0.checked_sub(RESULT_DELAY.0).map(Ticks) else { return };
    let battle = &play.battle;
    let card = match play.lesson {
        Some(_) => ResultCard::won(&tr!("tanks-trained")),
        None => match_result(context, battle, ending),
    };
    let in_view =
        battle.winner().map_or(battle.field.middle(), |seat| battle.tanks[seat.index()].at);
    card.draw(frame, context, layout::result_room(&battle.field, in_view), age);
}

fn match_result<'a>(context: &'a Context, battle: &Battle, ending: Ending) -> ResultCard<'a> {
    let winners = battle.winners();
    let standings = battle.standings();
    let verdict = match winners.first() {
        Some(&seat) if battle.terms.teams => Verdict::Team(team_letter(battle.terms.side(seat))),
        _ => Verdict::of(&winners, context),
    };
    let detail = match (verdict, ending) {
        (Verdict::Team(_), Ending::Destruction) => {
            msg!("tanks-last-team", round = battle.round)
        }
        (_, Ending::Destruction) => msg!("tanks-last-tank", round = battle.round),
        (Verdict::Draw, _) => msg!("tanks-level"),
        _ if is_won_on_health(&standings) => {
            msg!("tanks-most-health")
        }
        _ => msg!("tanks-most-damage"),
    };
    let figures = |seat: Seat| {
        let tank = battle.tanks[seat.index()];
        vec![tank.health.to_string(), tank.dealt.to_string()]
    };
    ResultCard::of(verdict)
        .detail(&detail.words())
        .headings(&[&tr!("tanks-health"), &tr!("tanks-damage")])
        .standings(context, &Outcome::ranked(0, &standings).places, figures)
}
