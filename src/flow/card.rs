//! The card that ends a round in every game.

use super::badge::Badge;
use super::stars;
use super::table::{Subject, Table};
use super::verdict::Verdict;
use crate::cartridge::{Color, Context, Frame, Rect, Seat, Ticks};
use crate::ui::palette::{BLUE, BLUSH, CLOUD, GOLD, INK, NIGHT, PLUM, STEEL, VIOLET, WHITE};
use crate::ui::{self, Ramp, Text, ease_out, shapes};

/// How long the card takes to open.
const OPENING: Ticks = Ticks(10);
/// The width of the frame, and the margins beside the words that the card likes and that it needs.
const RIM: i32 = 3;
const MARGIN: i32 = 9;
const LEAST_MARGIN: i32 = 2;
/// From one line to the next, in the text font and in the title font.
const LINE: i32 = 10;
const TITLE_LINE: i32 = 18;
const DEFEAT: Ramp = Ramp::new(PLUM, VIOLET, BLUSH);
/// In a narrower room, a badge beside the headline would squeeze it.
const NARROWEST_SIDE_BY_SIDE: i32 = 100;
const SMALL: Text = Text::new(CLOUD);

/// A result: a picture and a headline, then any details, places and figures.
///
/// It takes its size from its words. The game names the room in which it hides nothing that
/// players want to see, and the card picks the grandest arrangement that fits there.
///
/// ```
/// use couchcade::flow::{ResultCard, Verdict};
/// use couchcade::{Context, Frame, Seat, Ticks};
///
/// let context = Context::default();
/// ResultCard::of(Verdict::of(&[Seat::TWO], &context))
///     .detail("Time is up")
///     .standings(&context, &[2, 1], |seat| vec![[7, 10][seat.index()].to_string()])
///     .draw(&mut Frame::new(), &context, Frame::STAGE, Ticks::SECOND);
/// ```
#[derive(Clone, Debug)]
pub struct ResultCard<'a> {
    badge: Badge<'a>,
    ramp: Ramp,
    title: String,
    detail: String,
    stars: Option<u8>,
    table: Table<'a>,
    footnote: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum BadgePlace {
    Beside,
    Above,
    LeftOut,
}

/// One way to lay the card out, with its words broken into lines.
struct Arrangement {
    badge: BadgePlace,
    title_style: Text,
    title: Vec<String>,
    detail: Vec<String>,
    footnote: Vec<String>,
    /// Whether every word is whole, and the card within its room.
    fits: bool,
    /// The height of the badge and the headline together.
    head: i32,
    bounds: Rect,
}

impl<'a> ResultCard<'a> {
    /// The card for a contest.
    pub fn of(verdict: Verdict<'a>) -> Self {
        let badge = match verdict {
            Verdict::Winner(player) => Badge::Trophy(Some(player)),
            Verdict::Team(_) | Verdict::Shared => Badge::Trophy(None),
            Verdict::Draw => Badge::Scales,
        };
        Self::new(badge, verdict.ramp(), &verdict.headline())
    }

    /// The card for a task that was done, alone or together.
    pub fn won(title: &str) -> Self {
        Self::new(Badge::Trophy(None), Ramp::GOLD, title)
    }

    /// The card for a task that was failed.
    pub fn lost(title: &str) -> Self {
        Self::new(Badge::BrokenHeart, DEFEAT, title)
    }

    fn new(badge: Badge<'a>, ramp: Ramp, title: &str) -> Self {
        Self {
            badge,
            ramp,
            title: title.into(),
            detail: String::new(),
            stars: None,
            table: Table::default(),
            footnote: String::new(),
        }
    }

    /// Sets its colours, for a game whose sides have their own.
    #[must_use]
    pub fn ramp(self, ramp: Ramp) -> Self {
        Self { ramp, ..self }
    }

    /// Sets the sentence under the headline.
    #[must_use]
    pub fn detail(self, detail: &str) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// Shows three stars under the headline, of which `earned` light up one after another.
    #[must_use]
    pub fn stars(self, earned: u8) -> Self {
        Self { stars: Some(earned), ..self }
    }

    /// Adds a row that names the columns of the rows after it.
    #[must_use]
    pub fn headings(mut self, headings: &[&str]) -> Self {
        self.table.push(Subject::Headings, headings.iter().map(|&it| it.into()).collect());
        self
    }

    /// Adds a row for each player, the best first. `places` are those of an
    /// [`Outcome`](crate::Outcome), and `values` gives what stands after a seat's name.
    #[must_use]
    pub fn standings(
        mut self,
        context: &'a Context,
        places: &[u8],
        values: impl Fn(Seat) -> Vec<String>,
    ) -> Self {
        let mut ranking: Vec<(u8, Seat)> = places.iter().copied().zip(Seat::ALL).collect();
        ranking.sort();
        for (place, seat) in ranking {
            self.table.push(Subject::Player { place, player: context.player(seat) }, values(seat));
        }
        self
    }

    /// Adds a row with one figure, such as the time taken.
    #[must_use]
    pub fn figure(mut self, name: &str, value: &str) -> Self {
        self.table.push(Subject::Figure(name.into()), vec![value.into()]);
        self
    }

    /// Sets the faint words at the bottom.
    #[must_use]
    pub fn footnote(self, footnote: &str) -> Self {
        Self { footnote: footnote.into(), ..self }
    }

    /// The pixels that it takes in the middle of `room`. It is never wider than that, and is higher
    /// only if no arrangement fits.
    pub fn bounds(&self, room: Rect) -> Rect {
        self.arranged(room).bounds
    }

    /// Draws it in the middle of `room`, `age` after the result, with confetti for a win.
    pub fn draw(&self, frame: &mut Frame, context: &Context, room: Rect, age: Ticks) {
        if matches!(self.badge, Badge::Trophy(_)) {
            ui::confetti(frame, context, age);
        }
        let arrangement = self.arranged(room);
        let bounds = arrangement.bounds;
        let shut = (bounds.h / 2 - RIM).max(0);
        let fold = ease_out(shut, 0, age, OPENING);
        let shown = Rect { y: bounds.y + fold, h: bounds.h - 2 * fold, ..bounds };
        self.draw_rim(frame, shown);
        // Once it is open, the accents of capitals may reach on to the rim.
        frame.clipped(if fold == 0 { bounds } else { shown.inset(RIM) }, |frame| {
            let inside = bounds.inset(RIM);
            let head = Rect { h: arrangement.head, ..inside };
            let words = self.draw_badge(frame, head, arrangement.badge, context, age);
            self.draw_headline(frame, words, &arrangement);
            let band = Rect { y: head.bottom(), h: self.stars_height(), ..inside };
            if let Some(earned) = self.stars {
                stars::draw(frame, band, earned, age);
            }
            let body = Rect { y: band.bottom(), h: inside.h - head.h - band.h, ..inside };
            self.draw_body(frame, body, &arrangement.footnote);
        });
    }

    fn stars_height(&self) -> i32 {
        if self.stars.is_some() { stars::HEIGHT } else { 0 }
    }

    fn arranged(&self, room: Rect) -> Arrangement {
        let large = Text::title(Ramp::new(self.ramp.mid, self.ramp.light, WHITE));
        let small = Text::new(WHITE).outlined();
        for title_style in [large, small] {
            for badge in [BadgePlace::Beside, BadgePlace::Above, BadgePlace::LeftOut] {
                let arrangement = self.arrangement(room, badge, title_style);
                if arrangement.fits {
                    return arrangement;
                }
            }
        }
        self.arrangement(room, BadgePlace::LeftOut, small)
    }

    fn arrangement(&self, room: Rect, badge: BadgePlace, title_style: Text) -> Arrangement {
        let beside = if badge == BadgePlace::Beside { Badge::SIDE + 1 } else { 0 };
        let above = if badge == BadgePlace::Above { Badge::SIDE + 1 } else { 0 };
        let widest = room.w - 2 * RIM;
        let column = widest - beside - 2 * LEAST_MARGIN;
        let title = title_style.wrap(&self.title, column);
        let detail = SMALL.wrap(&self.detail, column);
        let words = width_of(&title, title_style).max(width_of(&detail, SMALL));
        let body_width = self.table.width().max(SMALL.width(&self.footnote) + 2 * LEAST_MARGIN);
        let width = (beside + words + 2 * MARGIN).max(body_width).min(widest);
        let footnote = SMALL.wrap(&self.footnote, width - 2 * LEAST_MARGIN);
        let words_height = 4 + height_of(&title, title_style) + height_of(&detail, SMALL);
        let head = (above + words_height).max(beside - 1);
        let body = self.table.height() + height_of(&footnote, SMALL);
        let height = 2 * RIM + head + self.stars_height() + if body > 0 { body + 3 } else { 0 };
        let is_whole =
            |text: &str, style: Text| text.split(' ').all(|it| style.width(it) <= column);
        let is_squeezed = badge == BadgePlace::Beside && room.w < NARROWEST_SIDE_BY_SIDE;
        let has_stray_digit = title.len() > 1 && title.iter().any(|line| line.len() == 1);
        let fits = !is_squeezed
            && !has_stray_digit
            && height <= room.h
            && is_whole(&self.title, title_style)
            && is_whole(&self.detail, SMALL);
        let mut bounds = Rect::around(room.center(), width + 2 * RIM, height);
        bounds.y = bounds.y.min(Frame::STAGE.h - height).max(0);
        Arrangement { badge, title_style, title, detail, footnote, fits, head, bounds }
    }

    /// The colour behind the badge and the headline. A golden trophy would be lost on gold.
    fn ground(&self) -> Color {
        match self.ramp {
            Ramp::GOLD => BLUE,
            Ramp::PALE => STEEL,
            Ramp { mid: GOLD, dark, .. } => dark,
            Ramp { mid, .. } => mid,
        }
    }

    fn draw_rim(&self, frame: &mut Frame, rect: Rect) {
        frame.blend(rect.inset(1).moved((3, 3)), INK, 110);
        shapes::rounded(frame, rect, 2, INK);
        let rim = rect.inset(1);
        shapes::rounded(frame, rim, 1, self.ramp.mid);
        frame.fill(Rect { x: rim.x + 1, w: rim.w - 2, h: 1, ..rim }, self.ramp.light);
        frame.fill(rect.inset(2), INK);
        frame.note_panel(rect.inset(2));
    }

    /// Returns the part of `head` that is left for the headline.
    fn draw_badge(
        &self,
        frame: &mut Frame,
        head: Rect,
        place: BadgePlace,
        context: &Context,
        age: Ticks,
    ) -> Rect {
        let taken = Badge::SIDE + 1;
        let mut tile = head;
        let mut rest = head;
        match place {
            BadgePlace::LeftOut => return head,
            BadgePlace::Beside => {
                tile.w = Badge::SIDE;
                rest.x += taken;
                rest.w -= taken;
            }
            BadgePlace::Above => {
                tile.h = Badge::SIDE;
                rest.y += taken;
                rest.h -= taken;
            }
        }
        self.badge.draw(frame, tile, self.ground(), age, context.calm());
        rest
    }

    fn draw_headline(&self, frame: &mut Frame, rect: Rect, arrangement: &Arrangement) {
        let Arrangement { title, title_style, detail, .. } = arrangement;
        frame.fill(rect, self.ground().mix(NIGHT, 150));
        frame.fill(Rect { h: 1, ..rect }, self.ground().mix(NIGHT, 70));
        frame.fill(Rect { y: rect.bottom() - 1, h: 1, ..rect }, self.ground().mix(NIGHT, 200));
        let title_height = height_of(title, *title_style);
        let top = rect.y + (rect.h - title_height - height_of(detail, SMALL)) / 2 + 1;
        draw_lines(frame, Rect { y: top, ..rect }, title, *title_style);
        draw_lines(frame, Rect { y: top + title_height + 1, ..rect }, detail, SMALL.shadowed());
    }

    fn draw_body(&self, frame: &mut Frame, rect: Rect, footnote: &[String]) {
        let rect = rect.moved((0, 1));
        frame.fill(Rect { h: rect.h - 1, ..rect }, NIGHT);
        self.table.draw(frame, rect);
        draw_lines(frame, rect.moved((0, self.table.height() + 2)), footnote, Text::new(STEEL));
    }
}

fn line_height(style: Text) -> i32 {
    if style.height() > SMALL.height() { TITLE_LINE } else { LINE }
}

fn width_of(lines: &[String], style: Text) -> i32 {
    lines.iter().map(|line| style.width(line)).max().unwrap_or(0)
}

fn height_of(lines: &[String], style: Text) -> i32 {
    lines.len() as i32 * line_height(style)
}

/// Draws `lines` centred, from the top of `rect` down.
fn draw_lines(frame: &mut Frame, rect: Rect, lines: &[String], style: Text) {
    for (row, line) in (0..).zip(lines) {
        style.centered().draw(frame, (rect.center().x, rect.y + row * line_height(style)), line);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Player;
    use crate::language::Language;

    #[test]
    fn the_card_grows_with_its_words() {
        let width = |title| ResultCard::won(title).bounds(Frame::STAGE).w;
        let large = Text::new(WHITE).large();
        assert_eq!(
            width("Geschafft!") - width("Won!"),
            large.width("Geschafft!") - large.width("Won!")
        );
    }

    #[test]
    fn the_number_of_a_guest_never_stands_on_a_line_of_its_own() {
        let player = Player::guest(Seat::THREE);
        let card = Language::german().during(|| ResultCard::of(Verdict::Winner(&player)));
        assert!(card.arranged(Rect::new(234, 128, 86, 84)).title[0].starts_with("Spieler 3"));
    }

    #[test]
    fn the_longest_name_stays_whole_and_inside_a_strip_a_column_and_a_box() {
        let player = Player { name: "W".repeat(12).into(), ..Player::guest(Seat::ONE) };
        let card = ResultCard::of(Verdict::Winner(&player)).detail("Die Zeit ist abgelaufen");
        for room in
            [Rect::new(2, 1, 316, 39), Rect::new(234, 128, 86, 84), Rect::new(60, 40, 150, 90)]
        {
            let arrangement = card.arranged(room);
            assert_eq!(arrangement.bounds.overlap(room), arrangement.bounds);
            assert_eq!(arrangement.title.join(" "), "WWWWWWWWWWWW wins!");
        }
    }
}
