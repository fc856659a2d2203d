//! The cards of a campaign: the briefing, the goal beside the field, the result, and who plays.

use super::scene::{Scene, goal_picture, star};
use crate::cartridge::{Button, Context, Frame, Point, Rect, Seat, Ticks};
use crate::flow::{self, ResultCard};
use crate::games::tanks::campaign::state::{Crew, Phase, State};
use crate::games::tanks::layout::{self, ARENA, BRIEFING, CLOCK, CREW, ORDERS};
use crate::games::tanks::mission::{Goal, Mission, units};
use crate::games::tanks::rules::{Battle, Ending};
use crate::games::tanks::view::RESULT_DELAY;
use crate::games::tanks::view::board::{self, GRASS};
use crate::games::tanks::view::sprites::{CAMPAIGN, FIELD, centered};
use crate::language::{Message, msg, tr};
use crate::ui::palette::{CLOUD, CORAL, DUSK, GOLD, INK, MIST, STEEL, WHITE};
use crate::ui::{self, Pose, Ramp, Text, ease_out, shapes};

const OPENING: Ticks = Ticks(10);
/// The height of the row of stars with its words.
const STARS_HEIGHT: i32 = 52;
const RESULT: Rect = Rect::new(42, 56, 236, 126);

pub fn backdrop(frame: &mut Frame) {
    board::sea(frame, Frame::STAGE);
}

pub fn briefing(frame: &mut Frame, context: &Context, scene: &Scene) {
    frame.blend(Frame::STAGE, INK, 90);
    let card = BRIEFING.moved((0, ease_out(-16, 0, scene.state.age, OPENING)));
    ui::panel(frame, card);
    let inside = card.inset(8);
    let title = scene.title().words();
    let style = Text::title(Ramp::GOLD).centered().fitted(inside.w, &title);
    style.draw(frame, (inside.center().x, inside.y), &title);
    let picture = scene.chapter.map_or(goal_picture(scene.mission.goal), |it| it.picture);
    portrait(frame, picture, inside.corner() + (0, 24));
    let words = Rect::new(inside.x + 45, inside.y + 22, inside.w - 45, 57);
    let goal =
        Text::new(GOLD).shadowed().paragraph(frame, Rect { h: 22, ..words }, &scene.goal().words());
    let rest = Rect { y: words.y + goal + 3, h: words.h - goal - 3, ..words };
    Text::new(CLOUD).paragraph(frame, rest, &scene.tip().words());
    let row = Rect { y: card.bottom() - STARS_HEIGHT - 5, h: STARS_HEIGHT, ..card.inset(5) };
    stars(frame, scene.mission, row, |_| true);
    if matches!(scene.state.phase, Phase::Briefing(None)) {
        crew(frame, context, scene.state);
    }
}

/// A sprite of the field, twice the size, in a frame of 38 pixels.
pub fn portrait(frame: &mut Frame, name: &str, corner: Point) {
    let rect = Rect::new(corner.x, corner.y, 38, 38);
    shapes::rounded(frame, rect, 2, INK);
    shapes::rounded(frame, rect.inset(1), 1, GRASS[0]);
    centered(frame, &FIELD.get(name).enlarged(2), rect.center(), Ramp::PALE);
}

/// The two mascots. A second who stays at home is a shadow, with the button that calls them.
pub fn crew(frame: &mut Frame, context: &Context, state: &State) {
    ui::plate(frame, CREW, Ramp::DARK);
    for (seat, x) in [(Seat::ONE, 21), (Seat::TWO, 55)] {
        let feet = CREW.corner() + (x, 39);
        ui::mascot(frame, feet, context.player(seat), Pose::Waiting, state.age);
        flow::handicap_stars(frame, feet - (17, 37), context.player(seat));
    }
    if state.crew != Crew::Together {
        let place = Rect::new(38, CREW.y + 2, 35, 41);
        frame.blend(place, DUSK, 200);
        Text::new(WHITE).large().outlined().centered().draw(frame, (56, CREW.y + 8), "+");
        ui::glyph_in(
            frame,
            Rect { y: CREW.y + 26, h: 13, ..place },
            context.glyph(Seat::ONE, Button::X),
        );
    }
}

/// What each star is for, in words and as a small picture.
fn conditions(mission: &Mission) -> [(Message, &'static ui::Sprite); 3] {
    let second = match mission.goal {
        Goal::Hold => (msg!("tanks-star-sweep"), FIELD.get("skull")),
        _ => (msg!("tanks-star-par", rounds = mission.par), CAMPAIGN.get("hourglass")),
    };
    let goal = (msg!("tanks-star-goal"), ui::icon("trophy"));
    [goal, second, (msg!("tanks-star-unharmed"), CAMPAIGN.get("shield"))]
}

/// The three stars across `row`.
fn stars(frame: &mut Frame, mission: &Mission, row: Rect, is_earned: impl Fn(usize) -> bool) {
    let width = row.w / 3;
    for (index, (words, picture)) in conditions(mission).into_iter().enumerate() {
        let column = Rect { x: row.x + width * index as i32, w: width, ..row }.inset(1);
        let is_lit = is_earned(index);
        shapes::rounded(frame, column, 1, DUSK.mix(INK, 60));
        let center = Point::new(column.center().x, column.y + 13);
        star(frame, "big_star", center, is_lit);
        centered(frame, picture, center + (18, 4), Ramp::GOLD);
        let style = Text::new(if is_lit { WHITE } else { STEEL }).centered();
        style.paragraph(frame, Rect { y: column.y + 27, h: 22, ..column }, &words.words());
    }
}

/// The round, what is left to do, and which stars are still within reach.
pub fn progress(frame: &mut Frame, context: &Context, mission: &Mission, battle: &Battle) {
    ui::plate(frame, CLOCK, Ramp::DARK);
    let line = |row: i32| Rect { y: 4 + 11 * row, h: 7, ..CLOCK };
    Text::new(MIST).draw_in(frame, line(0), &tr!("tanks-round-word"));
    let (color, round) = match mission.rounds {
        Some(last) if battle.round >= last => (CORAL, format!("{}/{last}", battle.round)),
        Some(last) => (WHITE, format!("{}/{last}", battle.round)),
        None => (WHITE, battle.round.to_string()),
    };
    Text::new(color).draw_in(frame, line(1), &round);

    ui::plate(frame, ORDERS, Ramp::DARK);
    let top = ORDERS.corner();
    shapes::rounded(frame, Rect::new(2, top.y + 2, 36, 22), 1, GRASS[0]);
    let counts = matches!(mission.goal, Goal::Clear | Goal::Hold);
    let picture = FIELD.get(goal_picture(mission.goal));
    centered(frame, picture, top + (if counts { 13 } else { 21 }, 13), Ramp::PALE);
    if counts {
        let left = units::enemies(battle).count().to_string();
        Text::new(WHITE).outlined().centered().draw(frame, top + (30, 10), &left);
    }
    let lit = mission.stars(battle);
    for (row, (_, picture)) in conditions(mission).into_iter().enumerate() {
        let y = top.y + 35 + 18 * row as i32;
        star(frame, "star", Point::new(9, y), lit[row]);
        let has_par = row == 1 && mission.goal != Goal::Hold;
        centered(frame, picture, Point::new(if has_par { 20 } else { 25 }, y), Ramp::GOLD);
        if has_par {
            let par = mission.par.to_string();
            Text::new(WHITE).shadowed().centered().draw(frame, (31, y - 3), &par);
        }
    }
    if battle.ending.is_none() && battle.aim.is_none() {
        let place = Rect { y: ORDERS.bottom() - 19, h: 13, ..ORDERS };
        ui::glyph_in(frame, place, context.glyph(battle.turn, Button::L));
    }
}

/// The result, `age` after the end of the mission.
pub fn result(frame: &mut Frame, context: &Context, scene: &Scene, battle: &Battle, age: Ticks) {
    let shown_for = Ticks(age.0.saturating_sub(RESULT_DELAY.0));
    if battle.ending != Some(Ending::Success) {
        return defeat(battle).draw(frame, context, ARENA, shown_for);
    }
    ui::confetti(frame, context, shown_for);
    let card = RESULT.moved((0, ease_out(-16, 0, shown_for, OPENING)));
    ui::panel(frame, card);
    let is_last = scene.chapter.is_some_and(|it| it.is_last());
    let title = if is_last { tr!("tanks-campaign-won") } else { tr!("tanks-mission-won") };
    let style = Text::title(Ramp::GOLD).centered().fitted(card.w - 16, &title);
    style.draw(frame, (card.center().x, card.y + 9), &title);
    let players = battle.terms.players as i32;
    for (index, seat) in (0..).zip(Seat::first(battle.terms.players)) {
        let feet = Point::new(card.center().x + 34 * index - 17 * (players - 1), card.y + 64);
        ui::mascot(frame, feet, context.player(seat), Pose::Cheering, age);
    }
    let earned = scene.mission.stars(battle);
    let row = Rect { y: card.bottom() - STARS_HEIGHT - 5, h: STARS_HEIGHT, ..card.inset(5) };
    stars(frame, scene.mission, row, |star| age >= layout::star_time(star) && earned[star]);
}

fn defeat(battle: &Battle) -> ResultCard<'static> {
    let cause = if battle.survivors().next().is_none() {
        tr!("tanks-lost-tank")
    } else if units::truck(battle).is_some_and(|truck| !truck.is_alive()) {
        tr!("tanks-lost-truck")
    } else {
        tr!("tanks-lost-time")
    };
    ResultCard::lost(&tr!("tanks-mission-lost")).detail(&cause)
}
