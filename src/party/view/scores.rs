//! The scoreboard, and under it what comes next.

use super::note;
use super::props::{self, Pose, SPRITES};
use super::scene::Scene;
use crate::cartridge::{Frame, Outcome, Point, Rect, Seat, Ticks};
use crate::language::{msg, player_name, tr};
use crate::party::phase::{OFFERS, POINT_TIME, Scoreboard};
use crate::party::rules::{Next, RoundKind};
use crate::ui::palette::{CLOUD, DUSK, INK, LEMON, WHITE};
use crate::ui::{self, Align, Ramp, Text, shapes};

const BOARD: Rect = Rect::new(8, 32, 304, 100);
const ROW_HEIGHT: i32 = 23;
/// Where the bars begin, and how long that of a perfect cup is.
const BAR_X: i32 = 118;
const BAR_LENGTH: i32 = 130;
/// The speech bubble, and the feet of whoever speaks.
const SPEECH: Rect = Rect::new(14, 139, 116, 39);
const SPEAKER: Point = Point::new(72, 214);
/// The last seconds of a wait are shown.
const WARNING: Ticks = Ticks::from_seconds(10);

pub fn draw(scene: &Scene, frame: &mut Frame, board: &Scoreboard) {
    let cup = scene.state.cup();
    let age = scene.state.age();
    let title = if cup.is_final() {
        msg!("party-final-scores")
    } else {
        msg!("party-after", round = cup.round(), rounds = cup.plan().rounds)
    };
    props::heading(frame, &title.words(), Ramp::GOLD, age);
    ui::panel(frame, BOARD);
    // In ticks of the count, so that the bars grow smoothly.
    let step = POINT_TIME.0 as i32;
    let counted = |seat: Seat| {
        let gain = i32::from(board.gains[seat.index()]) * step;
        i32::from(cup.points()[seat.index()]) * step - gain + gain.min(board.tally.0 as i32)
    };
    let shown: Vec<i32> = cup.seats().map(|seat| counted(seat) / step).collect();
    let longest = cup.points().iter().fold(cup.perfect_score(), |most, &it| most.max(it.into()));
    let latest = scene.state.ledger().and_then(|ledger| ledger.rounds().next_back());
    let places = Outcome::ranked(0, &shown).places;
    for (row, seat) in (0..).zip(cup.seats()) {
        let y = BOARD.center().y + (2 * row + 1 - cup.players() as i32) * ROW_HEIGHT / 2;
        let player = scene.context.player(seat);
        shapes::rounded(frame, Rect::around((BOARD.center().x, y), BOARD.w - 8, 21), 1, DUSK);
        props::medal(frame, Point::new(22, y), places[seat.index()]);
        ui::name_tag_within(frame, Point::new(33, y - 4), player, BAR_X - 35);
        bar(frame, y, counted(seat) * BAR_LENGTH / (longest * step), Ramp::of(player.hue));
        let sign = Point::new(BAR_X + BAR_LENGTH - 7, y - 5);
        if latest.is_some_and(|round| round.absent.contains(&seat)) {
            ui::icon("robot").draw(frame, sign + (1, 1));
        } else if let Some(twist) = cup.twist().filter(|twist| twist.seat() == seat) {
            note::twist_icon(twist).draw(frame, sign);
        }
        let total = shown[seat.index()].to_string();
        Text::title(Ramp::PALE).aligned(Align::Right).draw(frame, (283, y - 7), &total);
        if board.gains[seat.index()] > 0 {
            Text::new(LEMON).shadowed().draw(
                frame,
                (287, y - 3),
                &format!("+{}", board.gains[seat.index()]),
            );
        }
    }
    what_follows(scene, frame, board);
}

fn what_follows(scene: &Scene, frame: &mut Frame, board: &Scoreboard) {
    let cup = scene.state.cup();
    let leaders = cup.leaders();
    let final_is_next = cup.round() + 1 == cup.plan().rounds;
    let (speakers, speech) = match &board.next {
        Next::Pick { picker, games } => {
            for (index, (id, area)) in games.iter().zip(OFFERS).enumerate() {
                if index == board.cursor {
                    props::cursor(frame, area, Ramp::GOLD, scene.state.age());
                }
                offer(scene, frame, area, &RoundKind::Game(id.clone()));
                if index != board.cursor {
                    frame.blend(area.inset(1), INK, 90);
                }
            }
            let name = player_name(&scene.context.player(*picker).name);
            let speech = match (cup.trailing().len(), final_is_next) {
                (1, false) => msg!("party-last-picks", name),
                (1, true) => msg!("party-last-picks-final", name),
                (_, false) => msg!("party-toss-picks", name),
                (_, true) => msg!("party-toss-picks-final", name),
            };
            (vec![*picker], speech)
        }
        Next::Play(kind) => {
            offer(scene, frame, OFFERS[0].moved((43, 0)), kind);
            match kind {
                RoundKind::SuddenDeath => (leaders, msg!("party-tie")),
                RoundKind::Game(_) if final_is_next => (leaders, msg!("party-final-next")),
                RoundKind::Game(_) => (leaders, msg!("party-game-next")),
            }
        }
        Next::Podium => {
            props::spotlight(frame, Point::new(222, BOARD.bottom()), Point::new(222, 212), 64);
            SPRITES.get("cup").draw(frame, (206, 180));
            (leaders, msg!("party-champion"))
        }
    };
    if !board.is_counting() {
        speak(scene, frame, &speakers, &speech.words());
    }
    if board.time_left() <= WARNING {
        let seconds = board.time_left().0.div_ceil(Ticks::SECOND.0);
        Text::new(CLOUD).centered().outlined().draw(
            frame,
            (223, 218),
            &tr!("party-going-on", seconds),
        );
    }
}

fn offer(scene: &Scene, frame: &mut Frame, area: Rect, kind: &RoundKind) {
    if let Some(game) = scene.game_list.for_round(kind) {
        props::cartridge(frame, area, &game.label);
    }
}

fn speak(scene: &Scene, frame: &mut Frame, speakers: &[Seat], speech: &str) {
    shapes::rounded(frame, SPEECH.inset(-1), 3, INK);
    shapes::rounded(frame, SPEECH, 2, WHITE);
    SPRITES.get("tail").draw(frame, (SPEAKER.x + 12, SPEECH.bottom()));
    let text = Text::new(INK).centered();
    let height = text.wrap(speech, SPEECH.w - 8).len() as i32 * Text::LINE;
    text.paragraph(frame, Rect::around(SPEECH.center() + (0, 2), SPEECH.w - 8, height), speech);
    for (index, &seat) in (0..).zip(speakers) {
        let feet = SPEAKER + ((2 * index + 1 - speakers.len() as i32) * 14, 0);
        props::mascot(frame, feet, scene.context.player(seat), Pose::Waiting, scene.state.age());
    }
}

fn bar(frame: &mut Frame, y: i32, length: i32, ramp: Ramp) {
    let track = Rect::new(BAR_X, y - 6, BAR_LENGTH + 6, 13);
    shapes::rounded(frame, track, 2, INK);
    if length > 0 {
        ui::plate(frame, Rect { w: length + 6, ..track }, ramp);
    }
}
