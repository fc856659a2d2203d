//! Lays out a match on the screen.

use super::court::{CENTER, Court, PIXEL, is_upright, pixel};
use super::rules::{Format, Goal, Match, Phase};
use super::scenery::{self, SPRITES};
use super::show::{LAST_SECONDS, Show};
use crate::cartridge::{
    Button, Color, Context, Control, Direction, Frame, Hue, Point, Rect, Seat, Ticks,
};
use crate::flow::{self, ResultCard, Verdict};
use crate::language::{Message, msg, player_name, tr};
use crate::ui::palette::{CLOUD, CORAL, DUSK, GOLD, INK, LEMON, MIST, NIGHT, WHITE};
use crate::ui::{self, Align, Ramp, Text, shapes};

/// The START/STOP button, and the larger area in which a click presses it.
pub const BUTTON: Rect = Rect::new(124, 1, 72, 19);
pub const BUTTON_REACH: Rect = Rect::new(120, 0, 80, 24);

const HEADER: Rect = Rect::new(0, 0, Frame::WIDTH, 20);
/// The width that two names leave free in the header.
const BETWEEN_NAMES: i32 = 88;
const FRONT_ROW: Rect = Rect::new(0, 219, Frame::WIDTH, 9);
/// The stands on either side of the square court.
const STANDS: [Rect; 2] = [Rect::new(0, 30, 60, 180), Rect::new(260, 30, 60, 180)];
/// The result lies over the middle of the court, clear of the scores.
const RESULT_ROOM: Rect = Rect::new(62, CENTER.y - 52, 196, 104);
/// A prompt ends above the tag of the bottom paddle.
const PROMPT_BOTTOM: i32 = CENTER.y + 53;
/// A rally is counted on the floor from this many returns on.
const NOTABLE_RALLY: u16 = 6;

/// All that goes into one picture.
pub struct Scene<'a> {
    pub format: Format,
    pub game: &'a Match,
    pub show: &'a Show,
    pub context: &'a Context,
}

impl Scene<'_> {
    pub fn draw(&self, frame: &mut Frame) {
        frame.clipped(Frame::STAGE, |frame| {
            frame.clear(NIGHT);
            self.stands(frame);
            frame.shifted(self.show.effects.tremor(self.context), |frame| self.court(frame));
            scenery::crowd(frame, FRONT_ROW, self.cheering());
            self.show.effects.draw(frame);
            self.announcement(frame);
            self.header(frame);
            for seat in self.game.seats_in_play() {
                self.controls(frame, seat);
            }
        });
    }

    fn ramp(&self, seat: Seat) -> Ramp {
        Ramp::of(self.context.player(seat).hue)
    }

    fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::first(self.format.players)
    }

    /// A cup rotates the seats, so there a number would not be the one that its player knows.
    fn number(&self, seat: Seat) -> Option<Message> {
        (!self.format.is_cup_round()).then(|| msg!("games-seat", seat = seat.to_string()))
    }

    fn has_just_missed(&self, seat: Seat) -> Option<Ticks> {
        self.show.misser.filter(|(misser, _)| *misser == seat).map(|(_, left)| left)
    }

    fn cheering(&self) -> Option<Ticks> {
        (self.show.misser.is_some() || self.game.phase == Phase::Decided).then_some(self.show.age)
    }

    fn stands(&self, frame: &mut Frame) {
        if self.format.court() == Court::Square {
            for stand in STANDS {
                frame.clipped(stand, |frame| scenery::crowd(frame, stand, self.cheering()));
                frame.blend(stand, NIGHT, 130);
            }
            for seat in self.seats() {
                self.card(frame, seat);
            }
        }
    }

    /// A player's name and score beside the square court, next to their wall.
    fn card(&self, frame: &mut Frame, seat: Seat) {
        let (x, y, arrow) = match self.game.paddles[seat.index()].side {
            Direction::Left => (1, 26, "◀"),
            Direction::Up => (261, 26, "▲"),
            Direction::Down => (1, 148, "▼"),
            Direction::Right => (261, 148, "▶"),
        };
        let player = self.context.player(seat);
        let is_out = self.game.out.contains(&seat);
        let ramp = if is_out { Ramp::GREY } else { self.ramp(seat) };
        let jolt = self.has_just_missed(seat).map_or(0, |left| ui::wave(left, 8, 2));
        frame.shifted((x, y + if self.context.calm() { 0 } else { jolt }), |frame| {
            ui::panel(frame, Rect::new(0, 0, 58, 66));
            frame.fill(Rect::new(2, 2, 54, 13), ramp.dark);
            ui::emblem(frame, (5, 4), player);
            Text::new(WHITE).shadowed().draw(
                frame,
                (17, 5),
                &self.number(seat).unwrap_or_default().words(),
            );
            Text::new(WHITE).shadowed().aligned(Align::Right).draw(frame, (52, 5), arrow);
            let name = player_name(&player.name).words();
            Text::new(ramp.light).fitted(52, &name).draw_in(frame, Rect::new(3, 18, 52, 9), &name);
            let score = self.game.score[seat.index()];
            scenery::numeral(frame, Point::new(29, 30), score.into(), 3, ramp);
            let unit = match (self.format.lives(), score) {
                (Some(_), 0) => tr!("pong-unit-out"),
                (Some(_), count) => tr!("pong-unit-lives", count),
                (None, count) => tr!("pong-unit-points", count),
            };
            Text::new(MIST).fitted(52, &unit).centered().draw(frame, (29, 54), &unit);
            flow::handicap_stars(frame, (4, 62), player);
        });
    }

    fn court(&self, frame: &mut Frame) {
        let court = self.format.court();
        let game = self.game;
        scenery::floor(frame, court);
        for side in Direction::ALL {
            let Some(seat) = game.defender(side) else {
                scenery::rail(frame, court, side);
                continue;
            };
            let flare = self.has_just_missed(seat).filter(|_| !self.context.calm());
            let strength = 70 + 4 * flare.map_or(0, |left| left.0.min(45) as i32);
            scenery::goal(frame, court, side, self.ramp(seat), strength);
        }
        match court {
            Court::Wide => {
                for seat in self.seats() {
                    self.floor_score(frame, seat);
                }
            }
            Court::Square => scenery::posts(frame, court),
        }
        let in_play = game.phase == Phase::Running && !game.is_counting_down();
        if let Some((color, words)) = self.commentary().filter(|_| in_play) {
            Text::new(color).centered().outlined().draw(frame, CENTER + (0, 36), &words.words());
        }
        for seat in game.seats_in_play() {
            self.paddle(frame, seat);
        }
        frame.clipped(scenery::floor_area(court).inset(-2), |frame| self.ball(frame));
    }

    fn floor_score(&self, frame: &mut Frame, seat: Seat) {
        let at = Point::new(CENTER.x, 36) + self.game.paddles[seat.index()].side.offset() * 44;
        let ramp = self.ramp(seat);
        let score = self.game.score[seat.index()];
        if self.format.lives().is_some() {
            if score > 0 {
                ui::icon("heart").enlarged(3).draw(frame, at - (13, 0));
            }
            return;
        }
        let scored = self.show.misser.filter(|(misser, _)| *misser != seat);
        let hop = scored.map_or(0, |(_, left)| ui::wave(left, 40, 4).abs());
        let lit = Ramp::new(ramp.mid, ramp.light, WHITE);
        scenery::numeral(
            frame,
            at - (0, hop),
            score.into(),
            4,
            if scored.is_some() { lit } else { ramp },
        );
    }

    fn paddle(&self, frame: &mut Frame, seat: Seat) {
        let paddle = &self.game.paddles[seat.index()];
        let ramp = self.ramp(seat);
        let struck = self.show.hitter.filter(|(hitter, _)| *hitter == seat);
        let recoil = struck.map_or(0, |(_, left)| left.0.div_ceil(4).min(2) as i32);
        let center = pixel(paddle.position(self.format.court())) + paddle.side.offset() * recoil;
        let flashes = recoil > 1 && !self.context.calm();
        let ramp = if flashes { Ramp::new(ramp.mid, ramp.light, WHITE) } else { ramp };
        scenery::paddle(
            frame,
            center,
            2 * paddle.half_length / PIXEL,
            is_upright(paddle.side),
            ramp,
        );
        ui::emblem(frame, center - (4, 4), self.context.player(seat));
    }

    fn ball(&self, frame: &mut Frame) {
        let game = self.game;
        if game.phase == Phase::Decided || game.is_counting_down() {
            return;
        }
        if game.serve_in > Ticks::ZERO {
            shapes::ring(frame, CENTER, 4 + game.serve_in.0 as i32 * 2 / 3, 1, LEMON);
        }
        let ramp = self.show.hitter.map_or(Ramp::GOLD, |(seat, _)| self.ramp(seat));
        scenery::ball(frame, pixel(game.ball.at), &self.show.trail, ramp);
    }

    fn header(&self, frame: &mut Frame) {
        shapes::gradient(frame, HEADER, &[DUSK, NIGHT]);
        if self.format.court() == Court::Wide {
            for (seat, x) in self.seats().zip([4, Frame::WIDTH - 114]) {
                shapes::rounded(frame, Rect::new(x, 3, 110, 15), 2, INK);
                ui::plate(frame, Rect::new(x, 3, 20, 15), self.ramp(seat));
                let arrow = if seat == Seat::ONE { "◀" } else { "▶" };
                let mark = self.number(seat).unwrap_or_else(|| arrow.into()).words();
                Text::new(self.ramp(seat).ink()).draw_in(frame, Rect::new(x, 3, 20, 14), &mark);
                ui::name_tag_within(frame, Point::new(x + 24, 6), self.context.player(seat), 84);
                flow::handicap_stars(frame, (x + 24, 15), self.context.player(seat));
            }
        }
        match self.format.goal {
            Goal::Points(_) | Goal::Lives(_) => self.button(frame),
            Goal::Clock(limit) => {
                let left = Ticks(self.game.time_left(limit).0 + Ticks::SECOND.0 - 1);
                let color = if left.seconds() <= LAST_SECONDS { CORAL } else { CLOUD };
                shapes::rounded(frame, BUTTON, 2, INK);
                Text::new(color).large().draw_in(frame, BUTTON, &left.to_string());
            }
            Goal::SuddenDeath => {
                let words = tr!("pong-sudden-death");
                Text::new(CORAL)
                    .outlined()
                    .fitted(BETWEEN_NAMES, &words)
                    .draw_in(frame, HEADER, &words);
            }
        }
    }

    fn button(&self, frame: &mut Frame) {
        let (ramp, symbol, word) = if self.game.phase == Phase::Running {
            (Ramp::of(Hue::Red), "stop", tr!("pong-button-stop"))
        } else {
            (Ramp::GOLD, "play", tr!("pong-button-start"))
        };
        ui::plate(frame, BUTTON, ramp);
        SPRITES.get(symbol).draw_silhouette(frame, BUTTON.corner() + (13, 5), ramp.ink());
        Text::new(ramp.ink()).draw_in(frame, Rect { h: 18, ..BUTTON }.moved((6, 0)), &word);
    }

    fn announcement(&self, frame: &mut Frame) {
        let aim = match self.format.goal {
            Goal::Points(points) => tr!("pong-aim-points", points),
            Goal::Lives(_) | Goal::SuddenDeath => tr!("pong-aim-last"),
            Goal::Clock(_) => tr!("pong-aim-most"),
        };
        match self.game.phase {
            Phase::Fresh => {
                self.prompt(frame, &aim, &[(Button::A.into(), msg!("pong-hint-start"))])
            }
            Phase::Abandoned => {
                let choices = [
                    (Button::Y.into(), msg!("pong-hint-carry-on")),
                    (Button::A.into(), msg!("pong-hint-new-match")),
                ];
                self.prompt(frame, &tr!("pong-stopped"), &choices);
            }
            Phase::Decided => self.result().draw(frame, self.context, RESULT_ROOM, self.show.age),
            Phase::Running if self.game.is_counting_down() => {
                let count = self.game.serve_in.0.div_ceil(Ticks::SECOND.0);
                scenery::numeral(frame, CENTER - (0, 14), count, 4, Ramp::GOLD);
                Text::new(CLOUD).centered().outlined().draw(frame, CENTER + (0, 36), &aim);
            }
            Phase::Running => {}
        }
    }

    /// A heading over the controls that lead on from here.
    fn prompt(&self, frame: &mut Frame, heading: &str, choices: &[(Control, Message)]) {
        const ROW: i32 = 13;
        let height = 20 + ROW * choices.len() as i32;
        let text = Text::new(GOLD);
        let glyph = |control: Control| self.context.glyph(Seat::ONE, control);
        let column = choices.iter().map(|&(control, _)| ui::glyph_width(glyph(control))).max();
        let indent = column.unwrap_or(0) + 4;
        let words = choices.iter().map(|(_, verb)| text.width(&verb.words())).max();
        let row_width = indent + words.unwrap_or(0);
        let width = (row_width.max(text.width(heading)) + 10).max(100);
        let mut area = Rect::new(CENTER.x - width / 2, PROMPT_BOTTOM - height, width, height);
        // Whoever carries on must see where the ball is.
        if area.inset(-4).contains(pixel(self.game.ball.at)) {
            area.y = 2 * CENTER.y - PROMPT_BOTTOM;
        }
        ui::panel(frame, area);
        Text::new(MIST).centered().draw(frame, (CENTER.x, area.y + 6), heading);
        let x = CENTER.x - row_width / 2;
        for (row, (control, verb)) in (0..).zip(choices) {
            let y = area.y + 17 + ROW * row;
            ui::glyph(frame, (x, y), glyph(*control));
            text.draw(frame, (x + indent, y + 2), &verb.words());
        }
    }

    fn is_unattended(&self) -> bool {
        self.seats().all(|seat| self.context.player(seat).skill().is_some())
    }

    /// What the floor says during play.
    fn commentary(&self) -> Option<(Color, Message)> {
        let game = self.game;
        let is_match_point = match self.format.goal {
            Goal::Points(points) => points > 1 && game.score.contains(&(points - 1)),
            _ => false,
        };
        match self.show.misser {
            Some((seat, _)) if game.out.contains(&seat) => {
                let name = player_name(&self.context.player(seat).name);
                Some((self.ramp(seat).light, msg!("pong-out", name)))
            }
            _ if game.rally >= NOTABLE_RALLY => {
                Some((MIST, msg!("pong-rally", count = game.rally)))
            }
            _ if is_match_point => Some((GOLD, msg!("pong-match-point"))),
            _ if self.is_unattended() && self.seats().any(|seat| self.context.is_open(seat)) => {
                Some((CLOUD, msg!("pong-invitation")))
            }
            _ => None,
        }
    }

    fn result(&self) -> ResultCard<'_> {
        let outcome = self.game.outcome(0);
        let card = ResultCard::of(Verdict::of(&outcome.winners, self.context));
        let card = match (self.format.goal, &self.game.score[..]) {
            (Goal::Lives(_) | Goal::SuddenDeath, _) => card.detail(&tr!("pong-last-one")),
            (_, [left, right]) => {
                card.detail(&tr!("pong-score", won = left.max(right), lost = left.min(right)))
            }
            _ => card.detail(&tr!("pong-time-up")),
        };
        let points = |seat: Seat| match self.format.lives() {
            Some(_) => Vec::new(),
            None => vec![self.game.score[seat.index()].to_string()],
        };
        match self.format.court() {
            Court::Wide => card,
            Court::Square => card.standings(self.context, &outcome.places, points),
        }
    }

    /// The tag in front of a paddle that says what moves it, or claims it from the computer.
    fn controls(&self, frame: &mut Frame, seat: Seat) {
        let game = self.game;
        let is_open = self.context.is_open(seat);
        let paddle = &game.paddles[seat.index()];
        let control = if is_upright(paddle.side) { Control::UpDown } else { Control::LeftRight };
        let glyph = self.context.glyph(seat, control);
        let is_computer = !is_open && self.context.player(seat).skill().is_some();
        let (word, color) = match (is_open, is_computer) {
            (true, _) => (tr!("pong-tag-join"), GOLD),
            (_, true) => (tr!("pong-tag-computer"), MIST),
            _ => (tr!("pong-hint-move"), WHITE),
        };
        let in_play = game.phase == Phase::Running && !game.is_counting_down();
        let is_over = game.phase == Phase::Decided && self.format.is_cup_round();
        // Once someone plays, the invitation keeps out of their rallies.
        let invites = is_open && (game.rally == 0 || self.is_unattended());
        if (in_play && !invites) || is_over {
            return;
        }
        let picture =
            if is_computer { ui::icon("robot").bounds().w } else { ui::glyph_width(glyph) };
        let tag = self.tag_area(seat, picture.max(Text::new(color).width(&word)) + 8, in_play);
        // During play the ball must show through.
        if !in_play {
            shapes::rounded(frame, tag, 2, self.ramp(seat).mid);
            shapes::rounded(frame, tag.inset(1), 1, INK);
        }
        let corner = (tag.center().x - picture / 2, tag.y + 3);
        if is_computer {
            ui::icon("robot").draw(frame, corner);
        } else {
            ui::glyph(frame, corner, glyph);
        }
        Text::new(color).centered().shadowed().draw(frame, (tag.center().x, tag.y + 16), &word);
    }

    fn tag_area(&self, seat: Seat, width: i32, in_play: bool) -> Rect {
        const HEIGHT: i32 = 27;
        let court = self.format.court();
        let paddle = &self.game.paddles[seat.index()];
        let depth = if is_upright(paddle.side) { width } else { HEIGHT };
        // A tag that followed a moving paddle would be hard to read.
        let beside = if in_play {
            paddle.side.offset() * court.paddle_depth()
        } else {
            paddle.position(court)
        };
        let mut tag =
            Rect::around(pixel(beside) - paddle.side.offset() * (9 + depth / 2), width, HEIGHT);
        if self.game.phase == Phase::Decided {
            let card = self.result().bounds(RESULT_ROOM);
            if !tag.overlap(card.inset(-3)).is_empty() {
                tag.y = if tag.y < card.y { card.y - HEIGHT - 3 } else { card.bottom() + 3 };
            }
        }
        tag
    }
}
