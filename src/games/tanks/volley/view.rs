//! The picture of a volley: the field, a sight for every gun, and a card for every player.

use super::round::{PASSED_TIME, Round, Shell, TOGETHER_TIME, Wave};
use super::rules::{Contest, STEPS, TURNS};
use crate::cartridge::{Context, Frame, Point, Rect, Seat, Ticks};
use crate::flow::{self, ResultCard, Verdict};
use crate::games::tanks::layout::{self, ARENA, TOP_BAR};
use crate::games::tanks::rules::field::bearing;
use crate::games::tanks::view::panels::{POINTS, SPENT, pip};
use crate::games::tanks::view::sprites::{FIELD, centered};
use crate::games::tanks::view::{action, board, sights};
use crate::language::tr;
use crate::ui::palette::{CORAL, GOLD, INK, LIME, NIGHT, WHITE};
use crate::ui::{self, Align, Pose, Ramp, Text, ease_out, shapes};

const CARD: Rect = Rect::new(0, 0, 40, 104);
const CLOCK: Rect = Rect::new(100, 6, 120, 8);
/// With this little time left, the clock turns red.
const HURRY: Ticks = Ticks::from_seconds(2);

pub fn draw(frame: &mut Frame, context: &Context, round: &Round) {
    frame.fill(Frame::STAGE, INK);
    shapes::dither(frame, Frame::STAGE, NIGHT);
    frame.clipped(ARENA, |frame| {
        board::surroundings(frame, round.contest.battle());
        frame.shifted(round.show.effects.tremor(context), |frame| field(frame, context, round));
    });
    top_bar(frame, context, round);
    for seat in round.contest.seats() {
        let column = seat.index() as i32 % 2;
        let row = seat.index() as i32 / 2;
        let corner = (column * ARENA.right(), ARENA.y + row * CARD.h);
        frame.within(CARD.moved(corner), |frame| card(frame, context, round, seat));
    }
    if round.wave == Wave::Over {
        result(frame, context, round);
    }
}

fn field(frame: &mut Frame, context: &Context, round: &Round) {
    let Round { contest, show, .. } = round;
    let battle = contest.battle();
    let middle = |at: Point| layout::tile(&battle.field, at).center();
    let is_aiming = |seat: &Seat| match round.wave {
        Wave::Passed(named) => *seat == named,
        _ => contest.is_loaded(*seat),
    };
    board::ground(frame, battle);
    for seat in contest.seats().filter(is_aiming) {
        let ramp = Ramp::of(context.player(seat).hue);
        let radius = ease_out(30, 11, show.turn_age, Ticks(18));
        let center = middle(contest.tank(seat).at) + show.lag[seat.index()] - (0, 1);
        shapes::ring(frame, center, radius + 1, 4, ramp.dark);
        shapes::ring(frame, center, radius, 2, ramp.light);
    }
    board::scenery(frame, context, battle, show);
    for tank in &battle.tanks {
        let flying = round.shells.iter().find(|shell| shell.gunner == tank.seat);
        let shot = flying.map_or_else(|| contest.best_shot(tank.seat), |shell| shell.shot.clone());
        let is_turned = shot.points() > 0 && (flying.is_some() || is_aiming(&tank.seat));
        let gun = if is_turned { bearing(tank.at, shot.aim.at) } else { tank.facing };
        action::tank(frame, context, battle, show, tank, gun);
    }
    for seat in contest.seats().filter(is_aiming) {
        sight(frame, context, round, seat);
    }
    for Shell { shot, age, .. } in &round.shells {
        action::shell(frame, &battle.field, shot.from, shot.aim, *age);
    }
    action::gunfire(frame, context, battle, show);
}

/// Where the gun of `seat` points, and over the tank what firing would score.
fn sight(frame: &mut Frame, context: &Context, round: &Round, seat: Seat) {
    let field = &round.contest.battle().field;
    let shot = round.contest.best_shot(seat);
    let ramp = Ramp::of(context.player(seat).hue);
    if shot.points() == 0 {
        return;
    }
    sights::dotted_line(frame, field, shot.from, shot.aim, round.show.age, ramp.light);
    let target = layout::tile(field, shot.aim.at).center();
    centered(frame, FIELD.get("sight"), target, Ramp::new(ramp.mid, ramp.mid, ramp.light));
}

fn top_bar(frame: &mut Frame, context: &Context, round: &Round) {
    ui::plate(frame, TOP_BAR, Ramp::DARK);
    for turn in 1..=TURNS {
        let is_left = turn >= round.contest.turn() && round.wave != Wave::Over;
        let at = Point::new(9 * turn as i32 - 4, 5);
        pip(frame, "middling_shell", at, if is_left { Ramp::GOLD } else { SPENT });
    }
    let whole = match round.wave {
        Wave::Together => TOGETHER_TIME,
        Wave::Passed(_) => PASSED_TIME,
        Wave::Pause | Wave::Over => Ticks::ZERO,
    };
    shapes::rounded(frame, CLOCK, 1, INK);
    if let Some(left) = ((CLOCK.w - 2) as u32 * round.time_left.min(whole).0).checked_div(whole.0) {
        let bar = Rect { w: left as i32, ..CLOCK.inset(1) };
        let color = if round.time_left < HURRY { CORAL } else { LIME };
        frame.fill(bar, color.mix(INK, 70));
        frame.fill(Rect { h: 4, ..bar }, color);
    }
    let (color, words) = match round.wave {
        Wave::Passed(seat) => {
            ui::name_tag_within(frame, Point::new(228, 5), context.player(seat), 88);
            return;
        }
        Wave::Over => return,
        _ if round.contest.turn() == TURNS => (GOLD, tr!("tanks-volley-last")),
        _ => (WHITE, tr!("tanks-volley-go")),
    };
    Text::new(color).shadowed().aligned(Align::Right).fitted(90, &words).draw(
        frame,
        (315, 6),
        &words,
    );
}

fn card(frame: &mut Frame, context: &Context, round: &Round, seat: Seat) {
    let contest = &round.contest;
    let player = context.player(seat);
    let tank = contest.tank(seat);
    let ramp = Ramp::of(player.hue);
    ui::plate(frame, CARD, Ramp::DARK);
    shapes::rounded(frame, Rect::new(1, 1, 38, 42), 1, ramp.dark.mix(NIGHT, 110));
    let pose = if leads(contest, seat) { Pose::Cheering } else { Pose::Waiting };
    ui::mascot(frame, Point::new(20, 40), player, pose, round.show.age);
    flow::handicap_stars(frame, (2, 2), player);
    let in_the_air = round.shells.iter().filter(|shell| shell.gunner == seat);
    let score = in_the_air.fold(tank.dealt, |sum, shell| sum.saturating_sub(shell.shot.points()));
    Text::title(Ramp::GOLD).centered().draw(frame, (20, 48), &score.to_string());
    for step in 0..STEPS {
        let at = Point::new(4 + 11 * i32::from(step), 69);
        pip(frame, "big_point", at, if step < tank.points { POINTS } else { SPENT });
    }
    let is_loaded = contest.is_loaded(seat);
    pip(frame, "big_shell", Point::new(7, 85), if is_loaded { Ramp::GOLD } else { SPENT });
    if is_loaded {
        let points = format!("+{}", contest.best_shot(seat).points());
        Text::new(ramp.light).outlined().draw(frame, (19, 88), &points);
        shapes::outline(frame, CARD.inset(1), ramp.light);
    }
}

fn leads(contest: &Contest, seat: Seat) -> bool {
    let others = contest.seats().filter(|&other| other != seat);
    others.map(|other| contest.tank(other).dealt).all(|score| score < contest.tank(seat).dealt)
}

fn result(frame: &mut Frame, context: &Context, round: &Round) {
    let contest = &round.contest;
    let outcome = round.outcome();
    let figures = |seat| vec![contest.tank(seat).dealt.to_string()];
    ResultCard::of(Verdict::of(&outcome.winners, context))
        .headings(&[&tr!("tanks-volley-points")])
        .standings(context, &outcome.places, figures)
        .draw(frame, context, ARENA, round.show.turn_age);
}
