//! The note on a card: what is special about this round, or else what it is worth.

use super::props::{self, Pose, SPRITES};
use super::scene::Scene;
use crate::cartridge::{Color, Frame, Hue, PartyRound, Point, Rect, Seat, Ticks};
use crate::language::{Message, msg, player_name};
use crate::party::heats::Heats;
use crate::party::phase::Briefing;
use crate::party::rules::RoundKind;
use crate::party::twist::{BOUNTY, Twist};
use crate::ui::palette::{CLOUD, CORAL, DUSK, ICE, INK, LEMON, PINK, PLUM};
use crate::ui::{self, Ramp, Sprite, Text, shapes};

/// How long a twist is announced across the card.
const BANNER_TIME: Ticks = Ticks(130);

pub fn draw(scene: &Scene, frame: &mut Frame, area: Rect, briefing: &Briefing, round: &PartyRound) {
    let cup = scene.state.cup();
    let heats = scene.state.heats();
    shapes::rounded(frame, area, 2, DUSK);
    let icon = |name| Some(SPRITES.get(name));
    if let Some(notice) = briefing.notice.as_ref().filter(|_| briefing.patience.is_none()) {
        sentence(frame, area, None, CORAL, &notice.sentence(scene.game_list));
    } else if let Some(seconds) = briefing.warning() {
        sentence(frame, area, Some(ui::icon("robot")), LEMON, &msg!("party-stand-in", seconds));
    } else if let Some(heats) = heats.filter(|heats| heats.borrowers().next().is_some()) {
        handovers(scene, frame, area, heats);
    } else if let Some(twist) = cup.twist() {
        sentence(frame, area, Some(twist_icon(twist)), LEMON, &twist_words(scene, twist).1);
    } else if heats.is_some() {
        sentence(frame, area, icon("finish"), ICE, &msg!("party-heats"));
    } else if briefing.kind == RoundKind::SuddenDeath {
        sentence(frame, area, icon("crown"), LEMON, &msg!("party-winner-takes"));
    } else if round.is_in_pairs && cup.players() == Seat::COUNT {
        sentence(frame, area, icon("pair"), ICE, &msg!("party-pairs"));
    } else {
        prizes(scene, frame, area);
    }
}

/// The twist of a card that has just come up.
pub fn fresh_twist(scene: &Scene) -> Option<Twist> {
    let is_news =
        scene.state.age() < BANNER_TIME && !scene.state.heats().is_some_and(Heats::has_begun);
    scene.state.cup().twist().filter(|_| is_news)
}

/// Announces `twist` on a ribbon with its middle at row `y`, under whom it is about.
pub fn twist_banner(scene: &Scene, frame: &mut Frame, twist: Twist, y: i32) {
    let age = scene.state.age();
    let (name, rule) = twist_words(scene, twist);
    ui::banner(frame, y, &name.words(), &rule.words(), Ramp::of(Hue::Pink), age);
    let feet = Point::new(ui::ease_out(-20, Frame::WIDTH / 2, age, props::ENTRANCE), y - 19);
    let pose = if matches!(twist, Twist::Hunt(_)) { Pose::Glum } else { Pose::Cheering };
    shapes::disc(frame, feet - (0, 18), 23, INK);
    shapes::disc(frame, feet - (0, 18), 22, PINK);
    shapes::disc(frame, feet - (0, 18), 20, PLUM);
    props::mascot(frame, feet - (0, 3), scene.context.player(twist.seat()), pose, age);
    for side in [-1, 1] {
        twist_icon(twist).draw(frame, feet + (side * 32 - 5, ui::wave(age, 40, side * 2) - 26));
    }
}

pub fn twist_icon(twist: Twist) -> &'static Sprite {
    SPRITES.get(match twist {
        Twist::Tailwind(_) => "wind",
        Twist::Double(_) => "double",
        Twist::Hunt(_) => "target",
    })
}

/// Its name and its rule.
fn twist_words(scene: &Scene, twist: Twist) -> (Message, Message) {
    let name = player_name(&scene.context.player(twist.seat()).name);
    match twist {
        Twist::Tailwind(_) => (msg!("party-tailwind"), msg!("party-tailwind-rule", name)),
        Twist::Double(_) => (msg!("party-double"), msg!("party-double-rule", name)),
        Twist::Hunt(_) => (msg!("party-hunt"), msg!("party-hunt-rule", name, points = BOUNTY)),
    }
}

fn sentence(frame: &mut Frame, area: Rect, icon: Option<&Sprite>, color: Color, words: &Message) {
    let lead = if icon.is_some() { 18 } else { 3 };
    if let Some(icon) = icon {
        icon.draw(frame, Point::new(area.x + 9, area.center().y) - icon.bounds().center());
    }
    let words = words.words();
    let room = Rect::new(area.x + lead, area.y + 3, area.w - lead - 2, area.h - 4);
    let text = Text::new(color).fitted_into(room, &words);
    let spare = (3 - text.wrap(&words, room.w).len() as i32).max(0) * Text::LINE / 2;
    text.paragraph(frame, room.moved((0, spare)), &words);
}

/// Whose pad goes to whom.
fn handovers(scene: &Scene, frame: &mut Frame, area: Rect, heats: &Heats) {
    let count = heats.borrowers().count() as i32;
    for (row, entrant) in (0..).zip(heats.borrowers()) {
        let at = Point::new(area.x + 5, area.center().y + (2 * row - count) * 7 + 2);
        let owner = scene.context.player(entrant.pad);
        ui::emblem(frame, at, owner);
        SPRITES.get("pad").draw_tinted(frame, at + (12, -1), Ramp::of(owner.hue));
        let nudge = scene.state.age().phase(15, 2) as i32;
        Text::new(CLOUD).draw(frame, at + (33 + nudge, 1), "▶");
        ui::name_tag_within(frame, at + (44, 0), scene.context.player(entrant.seat), area.w - 52);
    }
}

/// Each place's medal over its points.
fn prizes(scene: &Scene, frame: &mut Frame, area: Rect) {
    let cup = scene.state.cup();
    for (index, place) in (0..).zip(cup.seats().map(Seat::number)) {
        let x = area.center().x + (2 * index + 1 - cup.players() as i32) * 14;
        props::medal(frame, Point::new(x, area.y + 11), place);
        Text::new(LEMON).centered().draw(
            frame,
            (x, area.y + 22),
            &format!("+{}", cup.prize(place)),
        );
    }
}
