//! Lays out a match on the screen.

mod arenas;
mod faces;
mod ladder;
mod notes;
mod powers;
mod scenery;
mod words;

pub use ladder::arena_at;
pub use scenery::cover;

use self::ladder::Ladder;
use self::notes::Tags;
use self::scenery::SPRITES;
use super::arcade::{Charm, Flight};
use super::court::{CENTER, Court, PIXEL, is_upright, pixel};
use super::format::{Format, Goal};
use super::rival::{self, Rival};
use super::rules::{Match, Phase, SERVE_PAUSE};
use super::show::{LAST_SECONDS, Show, TRAIL};
use crate::cartridge::{Button, Color, Context, Direction, Frame, Hue, Point, Rect, Seat, Ticks};
use crate::flow::{self, ResultCard, Verdict};
use crate::language::{Message, msg, player_name, tr};
use crate::ui::palette::{CLOUD, CORAL, DUSK, GOLD, ICE, INK, LEMON, MIST, NIGHT, WHITE};
use crate::ui::{self, Ramp, Text, shapes};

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
/// How far the name of a power-up keeps from the words at the foot of the court, and from the
/// goals, which have tags before them.
const NEWS_MARGIN: i32 = 20;
const NEWS_SIDE_MARGIN: i32 = 80;
/// A rally is counted on the floor from this many returns on.
const NOTABLE_RALLY: u16 = 6;

/// The picture of a value of the option `mode`.
pub fn mode_picture(frame: &mut Frame, mode: &str) {
    if mode == "arcade" { ladder::cover(frame) } else { cover(frame) }
}

/// `context`, with the computer under the name of `rival`.
pub fn with_rival(context: &Context, rival: Rival) -> Context {
    let mut context = context.clone();
    context.players[Rival::SEAT.index()].name = words::rival(rival).0.words().to_string().into();
    context
}

/// All that goes into one picture.
pub struct Scene<'a> {
    pub format: Format,
    pub game: &'a Match,
    pub show: &'a Show,
    /// Who the second player is, on the ladder.
    pub rival: Option<Rival>,
    /// The buttons that lead on from here.
    pub choices: &'a [(Button, Message)],
    pub context: &'a Context,
}

impl Scene<'_> {
    pub fn draw(&self, frame: &mut Frame) {
        frame.clipped(Frame::STAGE, |frame| match self.game.arena() {
            Some(chosen) if self.game.phase == Phase::Fresh => {
                let climber = self.rival.map(|_| self.context.player(Seat::ONE));
                let court = self.format.court();
                Ladder { chosen, court, climber, age: self.show.age }.draw(frame);
                self.old_score(frame, Point::new(74, 118));
                self.header(frame);
            }
            _ => self.hall(frame),
        });
    }

    fn hall(&self, frame: &mut Frame) {
        let Self { format, game, context, .. } = *self;
        frame.clear(NIGHT);
        self.stands(frame);
        frame.shifted(self.show.effects.tremor(context), |frame| self.court(frame));
        scenery::crowd(frame, FRONT_ROW, self.cheering());
        self.show.effects.draw(frame);
        self.announcement(frame);
        self.header(frame);
        if let Some(rival) = self.rival {
            faces::portrait(frame, rival, game, self.show);
        }
        let result = (game.phase == Phase::Decided).then(|| self.result().bounds(RESULT_ROOM));
        let tags = Tags { format, game, context, is_unattended: self.is_unattended(), result };
        for seat in game.seats_in_play() {
            tags.draw(frame, seat);
        }
    }

    /// Says that the score from before the last start can be had back, while that is so.
    fn old_score(&self, frame: &mut Frame, center: Point) {
        if let Some(choice) = self.choices.iter().find(|(button, _)| *button == Button::Y) {
            notes::offer(frame, self.context, center, choice);
        }
    }

    fn ramp(&self, seat: Seat) -> Ramp {
        Ramp::of(self.context.player(seat).hue)
    }

    fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::first(self.format.players)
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
                let jolt = self.has_just_missed(seat).map_or(0, |left| ui::wave(left, 8, 2));
                notes::card(frame, self.context, self.game, self.format, seat, jolt);
            }
        }
    }

    fn court(&self, frame: &mut Frame) {
        let court = self.format.court();
        let game = self.game;
        match game.arena() {
            Some(arena) => {
                arenas::floor(frame, arena, scenery::floor_area(court), self.scenery_age())
            }
            None => scenery::floor(frame, court),
        }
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
        if let Some(arcade) = &game.arcade {
            powers::draw(frame, game, arcade, self.show, court, self.scenery_age());
        }
        if game.phase == Phase::Running && !game.is_counting_down() {
            self.floor_words(frame);
        }
        for seat in game.seats_in_play() {
            self.paddle(frame, seat);
        }
        frame.clipped(scenery::floor_area(court).inset(-2), |frame| self.ball(frame));
    }

    fn floor_words(&self, frame: &mut Frame) {
        // The square court has the tag of a paddle at its foot.
        let is_wide = self.format.court() == Court::Wide;
        let foot = CENTER + (0, if is_wide { 82 } else { 42 });
        self.old_score(frame, foot);
        let at = match self.game.arcade {
            None if is_wide || self.choices.is_empty() => CENTER + (0, 36),
            Some(_) if self.choices.is_empty() => foot,
            _ => foot - (0, 19),
        };
        if let Some(news) = self.show.news {
            // The name of a power-up rises from where it lay.
            let reach = foot.y - CENTER.y - NEWS_MARGIN;
            let y = news.at.y.clamp(CENTER.y - reach, CENTER.y + reach);
            let room = scenery::floor_area(self.format.court()).inset(NEWS_SIDE_MARGIN);
            let x = news.at.x.clamp(room.x, room.right());
            let at = (x, y - ui::ease_out(0, 8, news.age, Ticks(20)));
            let style = Text::new(self.ramp(news.seat).light).centered().outlined();
            style.draw(frame, at, &words::power(news.power).words());
        } else if let Some((color, words)) = self.commentary() {
            Text::new(color).centered().outlined().draw(frame, at, &words.words());
        }
    }

    /// The time by which scenery moves. It stands still for players who asked for calm.
    fn scenery_age(&self) -> Ticks {
        if self.context.calm() { Ticks::ZERO } else { self.show.age }
    }

    fn floor_score(&self, frame: &mut Frame, seat: Seat) {
        // The middle of an arena is taken.
        let aside = if self.game.arcade.is_some() { 76 } else { 44 };
        let at = Point::new(CENTER.x, 36) + self.game.paddles[seat.index()].side.offset() * aside;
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
        let at = pixel(game.ball.at);
        // A match that is brought back waits until the ball has been seen.
        if let Some(left) = self.show.freeze.filter(|_| self.show.age < SERVE_PAUSE) {
            shapes::ring(frame, at, 4 + left.0 as i32 * 2 / 3, 1, LEMON);
        }
        let Some(arcade) = &game.arcade else {
            let ramp = self.show.hitter.map_or(Ramp::GOLD, |(seat, _)| self.ramp(seat));
            return scenery::ball(frame, at, &self.show.trail, ramp);
        };
        let mut draw = |at, trail: &[Point], Flight { owner, charm, .. }| {
            let ramp = owner.map_or(Ramp::GOLD, |seat| self.ramp(seat));
            powers::ball(frame, at, trail, charm, ramp, self.show.age);
        };
        draw(at, &self.show.trail, arcade.flight);
        if let Some((twin, flight)) = arcade.twin {
            let trail = (0..TRAIL as i32 / 2).rev().map(|ago| pixel(twin.at - twin.velocity * ago));
            draw(pixel(twin.at), &Vec::from_iter(trail), flight);
        }
    }

    fn header(&self, frame: &mut Frame) {
        shapes::gradient(frame, HEADER, &[DUSK, NIGHT]);
        if self.format.court() == Court::Wide {
            for (seat, x) in self.seats().zip([4, Frame::WIDTH - 114]) {
                shapes::rounded(frame, Rect::new(x, 3, 110, 15), 2, INK);
                ui::plate(frame, Rect::new(x, 3, 20, 15), self.ramp(seat));
                let arrow = if seat == Seat::ONE { "◀" } else { "▶" };
                let mark = notes::number(self.format, seat).unwrap_or_else(|| arrow.into()).words();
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
        let prompt = |frame: &mut Frame, heading: &str| {
            notes::prompt(frame, self.context, heading, self.choices, pixel(self.game.ball.at));
        };
        match self.game.phase {
            Phase::Fresh => prompt(frame, &aim),
            Phase::Abandoned => prompt(frame, &tr!("pong-stopped")),
            Phase::Decided => self.result().draw(frame, self.context, RESULT_ROOM, self.show.age),
            Phase::Running if self.game.is_counting_down() => {
                let count = self.game.serve_in.0.div_ceil(Ticks::SECOND.0);
                scenery::numeral(frame, CENTER - (0, 14), count, 4, Ramp::GOLD);
                Text::new(CLOUD).centered().outlined().draw(frame, CENTER + (0, 36), &aim);
            }
            Phase::Running => {}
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
        let is_gentle = game.arcade.as_ref().is_some_and(|it| it.flight.charm == Charm::Bubble);
        match self.show.misser {
            Some((seat, _)) if game.out.contains(&seat) => {
                let name = player_name(&self.context.player(seat).name);
                Some((self.ramp(seat).light, msg!("pong-out", name)))
            }
            _ if is_gentle => Some((ICE, msg!("pong-gentle"))),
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
            Court::Wide => match (self.rival, &self.game.score[..]) {
                (Some(_), &[won, lost]) if won > lost => card.stars(rival::stars(won, lost)),
                _ => card,
            },
            Court::Square => card.standings(self.context, &outcome.places, points),
        }
    }
}
