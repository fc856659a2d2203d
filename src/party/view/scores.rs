//! The scoreboard, and under it what comes next.

use super::Scene;
use super::props::{self, Pose, SPRITES};
use crate::cartridge::{Frame, Outcome, Point, Rect, Seat, Ticks};
use crate::party::rules::{Fixture, Sequel};
use crate::party::show::State;
use crate::party::stage::{OFFERS, Scoreboard, TALLY_STEP};
use crate::ui::palette::{CLOUD, DUSK, INK, LEMON, WHITE};
use crate::ui::{self, Align, Ramp, Text, shapes};

const BOARD: Rect = Rect::new(8, 32, 304, 100);
const ROW_HEIGHT: i32 = 23;
/// Where the bars begin, and how long that of a perfect cup is.
const BAR_X: i32 = 98;
const BAR_LENGTH: i32 = 150;
/// The speech bubble, and the feet of whoever speaks.
const SPEECH: Rect = Rect::new(14, 139, 116, 39);
const SPEAKER: Point = Point::new(72, 214);
/// The last seconds of a wait are shown.
const WARNING: Ticks = Ticks::from_seconds(10);

impl Scene<'_> {
    pub(super) fn scores(&self, frame: &mut Frame, board: &Scoreboard) {
        let State { cup, age, .. } = self.state;
        let title = if cup.is_final() {
            "Final scores".into()
        } else {
            format!("After round {} of {}", cup.round, cup.plan.rounds)
        };
        props::heading(frame, &title, Ramp::GOLD, *age);
        ui::panel(frame, BOARD);
        // In ticks of the count, so that the bars grow smoothly.
        let step = TALLY_STEP.0 as i32;
        let counted = |seat: Seat| {
            let gain = i32::from(board.gains[seat.index()]) * step;
            i32::from(cup.points[seat.index()]) * step - gain + gain.min(board.tally.0 as i32)
        };
        let shown: Vec<i32> = cup.seats().map(|seat| counted(seat) / step).collect();
        let places = Outcome::ranked(0, &shown).places;
        for (row, seat) in (0..).zip(cup.seats()) {
            let y = BOARD.center().y + (2 * row + 1 - cup.players() as i32) * ROW_HEIGHT / 2;
            let player = self.context.player(seat);
            shapes::rounded(frame, Rect::around((BOARD.center().x, y), BOARD.w - 8, 21), 1, DUSK);
            props::medal(frame, Point::new(22, y), places[seat.index()]);
            ui::name_tag(frame, (33, y - 4), player);
            bar(
                frame,
                y,
                counted(seat) * BAR_LENGTH / (cup.perfect_score() * step),
                Ramp::of(player.hue),
            );
            let total = shown[seat.index()].to_string();
            Text::title(Ramp::PALE).aligned(Align::Right).draw(frame, (283, y - 7), &total);
            if board.gains[seat.index()] > 0 {
                Text::new(LEMON).shadowed().draw(
                    frame,
                    (289, y - 3),
                    &format!("+{}", board.gains[seat.index()]),
                );
            }
        }
        self.sequel(frame, board);
    }

    fn sequel(&self, frame: &mut Frame, board: &Scoreboard) {
        let cup = &self.state.cup;
        let leaders = cup.leaders();
        let next = if cup.round + 1 == cup.plan.rounds { "the final" } else { "the next game" };
        let name = |seat: &Seat| &self.context.player(*seat).name;
        let (speakers, speech) = match &board.sequel {
            Sequel::Pick { picker, games } => {
                for (index, (id, area)) in games.iter().zip(OFFERS).enumerate() {
                    if index == board.cursor {
                        props::cursor(frame, area, Ramp::GOLD, self.state.age);
                    }
                    self.offer(frame, area, &Fixture::Game(id.clone()));
                    if index != board.cursor {
                        frame.blend(area.inset(1), INK, 90);
                    }
                }
                let why = if cup.trailing().len() > 1 { "wins the toss" } else { "is last" };
                (vec![*picker], format!("{} {why}, and picks {next}!", name(picker)))
            }
            Sequel::Play(fixture) => {
                self.offer(frame, OFFERS[0].moved((43, 0)), fixture);
                match fixture {
                    Fixture::SuddenDeath => (leaders, "A tie! On to sudden death.".into()),
                    Fixture::Game(_) => (leaders, format!("Here comes {next}!")),
                }
            }
            Sequel::Podium => {
                props::spotlight(frame, Point::new(222, BOARD.bottom()), Point::new(222, 212), 64);
                SPRITES.get("cup").draw(frame, (206, 180));
                (leaders, "We have a champion! On to the podium.".into())
            }
        };
        if !board.is_counting() {
            self.speak(frame, &speakers, &speech);
        }
        if board.time_left() <= WARNING {
            let seconds = board.time_left().0.div_ceil(Ticks::SECOND.0);
            Text::new(CLOUD).centered().outlined().draw(
                frame,
                (223, 218),
                &format!("Going on in {seconds}"),
            );
        }
    }

    fn offer(&self, frame: &mut Frame, area: Rect, fixture: &Fixture) {
        if let Some(act) = State::act(self.programme, fixture) {
            props::cartridge(frame, area, &act.label);
        }
    }

    fn speak(&self, frame: &mut Frame, speakers: &[Seat], speech: &str) {
        shapes::rounded(frame, SPEECH.inset(-1), 3, INK);
        shapes::rounded(frame, SPEECH, 2, WHITE);
        SPRITES.get("tail").draw(frame, (SPEAKER.x + 12, SPEECH.bottom()));
        let text = Text::new(INK).centered();
        let height = text.wrap(speech, SPEECH.w - 8).len() as i32 * Text::LINE;
        text.paragraph(frame, Rect::around(SPEECH.center() + (0, 2), SPEECH.w - 8, height), speech);
        for (index, &seat) in (0..).zip(speakers) {
            let feet = SPEAKER + ((2 * index + 1 - speakers.len() as i32) * 14, 0);
            props::mascot(frame, feet, self.context.player(seat), Pose::Waiting, self.state.age);
        }
    }
}

fn bar(frame: &mut Frame, y: i32, length: i32, ramp: Ramp) {
    let track = Rect::new(BAR_X, y - 6, BAR_LENGTH + 6, 13);
    shapes::rounded(frame, track, 2, INK);
    if length > 0 {
        ui::plate(frame, Rect { w: length + 6, ..track }, ramp);
    }
}
