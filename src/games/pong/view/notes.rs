//! The small panels of a match: prompts, the tags of paddles, and the cards beside the square court.

use super::super::court::{CENTER, is_upright, pixel};
use super::super::format::Format;
use super::super::rules::{Match, Phase};
use super::scenery;
use crate::cartridge::{Button, Context, Control, Direction, Frame, Point, Rect, Seat};
use crate::flow;
use crate::language::{Message, msg, player_name, tr};
use crate::ui::palette::{GOLD, INK, MIST, WHITE};
use crate::ui::{self, Align, Ramp, Text, shapes};

/// A prompt ends above the tag of the bottom paddle.
const PROMPT_BOTTOM: i32 = CENTER.y + 53;

/// A cup rotates the seats, so there a number would not be the one that its player knows.
pub fn number(format: Format, seat: Seat) -> Option<Message> {
    (!format.is_cup_round()).then(|| msg!("games-seat", seat = seat.to_string()))
}

/// A button and what it does, on one line around `center`.
pub fn offer(
    frame: &mut Frame,
    context: &Context,
    center: Point,
    (button, verb): &(Button, Message),
) {
    let glyph = context.glyph(Seat::ONE, *button);
    let (style, verb) = (Text::new(GOLD), verb.words());
    let indent = ui::glyph_width(glyph) + 4;
    let area = Rect::around(center, indent + style.width(&verb) + 12, 19);
    ui::panel(frame, area);
    ui::glyph(frame, area.corner() + (6, 4), glyph);
    style.draw(frame, area.corner() + (6 + indent, 6), &verb);
}

/// A heading over the buttons that lead on from here, clear of the pixel of the `ball`.
pub fn prompt(
    frame: &mut Frame,
    context: &Context,
    heading: &str,
    choices: &[(Button, Message)],
    ball: Point,
) {
    const ROW: i32 = 13;
    let height = 20 + ROW * choices.len() as i32;
    let text = Text::new(GOLD);
    let glyph = |button: Button| context.glyph(Seat::ONE, button);
    let column = choices.iter().map(|&(button, _)| ui::glyph_width(glyph(button))).max();
    let indent = column.unwrap_or(0) + 4;
    let words = choices.iter().map(|(_, verb)| text.width(&verb.words())).max();
    let row_width = indent + words.unwrap_or(0);
    let width = (row_width.max(text.width(heading)) + 10).max(100);
    let mut area = Rect::new(CENTER.x - width / 2, PROMPT_BOTTOM - height, width, height);
    // Whoever carries on must see where the ball is.
    if area.inset(-4).contains(ball) {
        area.y = 2 * CENTER.y - PROMPT_BOTTOM;
    }
    ui::panel(frame, area);
    Text::new(MIST).centered().draw(frame, (CENTER.x, area.y + 6), heading);
    let x = CENTER.x - row_width / 2;
    for (row, (button, verb)) in (0..).zip(choices) {
        let y = area.y + 17 + ROW * row;
        ui::glyph(frame, (x, y), glyph(*button));
        text.draw(frame, (x + indent, y + 2), &verb.words());
    }
}

/// A player's name and score beside the square court, next to their wall.
pub fn card(
    frame: &mut Frame,
    context: &Context,
    game: &Match,
    format: Format,
    seat: Seat,
    jolt: i32,
) {
    let (x, y, arrow) = match game.paddles[seat.index()].side {
        Direction::Left => (1, 26, "◀"),
        Direction::Up => (261, 26, "▲"),
        Direction::Down => (1, 148, "▼"),
        Direction::Right => (261, 148, "▶"),
    };
    let player = context.player(seat);
    let is_out = game.out.contains(&seat);
    let ramp = if is_out { Ramp::GREY } else { Ramp::of(player.hue) };
    frame.shifted((x, y + if context.calm() { 0 } else { jolt }), |frame| {
        ui::panel(frame, Rect::new(0, 0, 58, 66));
        frame.fill(Rect::new(2, 2, 54, 13), ramp.dark);
        ui::emblem(frame, (5, 4), player);
        Text::new(WHITE).shadowed().draw(
            frame,
            (17, 5),
            &number(format, seat).unwrap_or_default().words(),
        );
        Text::new(WHITE).shadowed().aligned(Align::Right).draw(frame, (52, 5), arrow);
        let name = player_name(&player.name).words();
        Text::new(ramp.light).fitted(52, &name).draw_in(frame, Rect::new(3, 18, 52, 9), &name);
        let score = game.score[seat.index()];
        scenery::numeral(frame, Point::new(29, 30), score.into(), 3, ramp);
        let unit = match (format.lives(), score) {
            (Some(_), 0) => tr!("pong-unit-out"),
            (Some(_), count) => tr!("pong-unit-lives", count),
            (None, count) => tr!("pong-unit-points", count),
        };
        Text::new(MIST).fitted(52, &unit).centered().draw(frame, (29, 54), &unit);
        flow::handicap_stars(frame, (4, 62), player);
    });
}

pub struct Tags<'a> {
    pub format: Format,
    pub game: &'a Match,
    pub context: &'a Context,
    /// Whether only computers play.
    pub is_unattended: bool,
    /// Where the result is, which a tag keeps clear of.
    pub result: Option<Rect>,
}

impl Tags<'_> {
    /// The tag in front of a paddle that says what moves it, or claims it from the computer.
    pub fn draw(&self, frame: &mut Frame, seat: Seat) {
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
        let invites = is_open && (game.rally == 0 || self.is_unattended);
        if (in_play && !invites) || is_over {
            return;
        }
        let picture =
            if is_computer { ui::icon("robot").bounds().w } else { ui::glyph_width(glyph) };
        let tag = self.tag_area(seat, picture.max(Text::new(color).width(&word)) + 8, in_play);
        // During play the ball must show through.
        if !in_play {
            shapes::rounded(frame, tag, 2, Ramp::of(self.context.player(seat).hue).mid);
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
        if let Some(card) = self.result.filter(|card| !tag.overlap(card.inset(-3)).is_empty()) {
            tag.y = if tag.y < card.y { card.y - HEIGHT - 3 } else { card.bottom() + 3 };
        }
        tag
    }
}
