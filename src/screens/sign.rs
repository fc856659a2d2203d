//! What the console holds up during a game. Each says it in a picture first.

use super::free_room::FreeRoom;
use super::medal;
use super::room::{FAMILY, SPRITES};
use crate::cartridge::{CouchSeat, Frame, Medal, Player, Point, Rect, Sound, Ticks, Voice, Wave};
use crate::language::{Message, msg, player_name};
use crate::session::{Limit, TimeLeft};
use crate::ui::palette::{BLUE, CLOUD, DUSK, GOLD, NAVY, NIGHT};
use crate::ui::{self, Pose, Ramp, Text, shapes};

const JINGLE: Sound = Sound::new(&[Voice::melody(Wave::Pulse, 60, "C6 E6 G6 C7:4").volume(45)]);
const CHIME: Sound = Sound::new(&[Voice::melody(Wave::Triangle, 220, "G5 E5 C5:3").volume(90)]);
/// The first warning comes this many minutes before the end. The sign has a lamp for each.
const LAMPS: u32 = 5;
/// After this the sign to pass a pad shrinks, so as to hide little of the game.
const PASS_IN_FULL: Ticks = Ticks(150);
const MOST_TEXT: i32 = 230;

#[derive(Clone)]
pub enum Sign {
    Medal {
        player: Player,
        medal: Medal,
    },
    TimeLeft(TimeLeft),
    /// Any pad will do, unless they are to have their `own` seat's back.
    PassPad {
        to: Player,
        own: Option<CouchSeat>,
        age: Ticks,
    },
    StandIn(Player),
}

impl Sign {
    /// What it sounds like as it goes up.
    pub fn sound(&self) -> Option<Sound> {
        match self {
            Self::Medal { .. } => Some(JINGLE),
            Self::TimeLeft(_) => Some(CHIME),
            Self::PassPad { .. } | Self::StandIn(_) => None,
        }
    }

    /// Its words, if it is about the time.
    pub fn warning(&self) -> Option<String> {
        let Self::TimeLeft(left) = self else { return None };
        Some(time_words(*left).words().to_string())
    }

    pub fn draw(&self, frame: &mut Frame, room: &mut FreeRoom) {
        match self {
            Self::Medal { player, medal } => draw_medal(frame, room, player, medal),
            Self::TimeLeft(left) => draw_time(frame, room, *left),
            Self::PassPad { to, own, age } if *age < PASS_IN_FULL => {
                draw_pass(frame, room, to, *own)
            }
            Self::PassPad { to, .. } => draw_small_pass(frame, room, to),
            Self::StandIn(player) => draw_stand_in(frame, room, player),
        }
    }
}

fn time_words(TimeLeft { seconds, limit }: TimeLeft) -> Message {
    match (seconds.div_ceil(60), limit) {
        (0, _) => msg!("sign-last-round"),
        (minutes, Limit::Minutes) => msg!("sign-minutes-left", minutes),
        (minutes, Limit::Bedtime) => msg!("sign-bedtime-in", minutes),
    }
}

fn at_the_top(room: &mut FreeRoom, width: i32, height: i32) -> Rect {
    room.take_near(Rect::new((Frame::WIDTH - width) / 2, 2, width, height))
}

fn draw_medal(frame: &mut Frame, room: &mut FreeRoom, player: &Player, medal: &Medal) {
    let title = medal.title.words();
    let text = Text::new(GOLD).shadowed().fitted(MOST_TEXT, &title);
    let place = at_the_top(room, 34 + text.width(&title).max(60), 30);
    ui::plate(frame, place, Ramp::DARK);
    FAMILY.get("ribbon").draw_tinted(frame, place.corner() + (8, 1), Ramp::of(player.hue));
    medal::draw(frame, place.corner() + (6, 10), medal, true);
    text.draw(frame, place.corner() + (27, 5), &title);
    ui::name_tag(frame, place.corner() + (27, 16), player);
}

fn draw_time(frame: &mut Frame, room: &mut FreeRoom, left: TimeLeft) {
    let words = time_words(left).words();
    let text = Text::new(CLOUD).shadowed().fitted(MOST_TEXT, &words);
    let place = at_the_top(room, 38 + text.width(&words).max(LAMPS as i32 * 13), 33);
    ui::plate(frame, place, Ramp::new(NIGHT, NAVY, BLUE));
    FAMILY.get(picture_of(left.limit)).draw(frame, place.corner() + (6, 6));
    text.draw(frame, place.corner() + (31, 5), &words);
    for lamp in 0..LAMPS {
        let center = place.corner() + (36 + lamp as i32 * 13, 22);
        shapes::disc(frame, center, 5, NIGHT);
        shapes::disc(frame, center, 4, if lamp < left.seconds.div_ceil(60) { GOLD } else { DUSK });
    }
}

/// The sprite that stands for a limit.
pub fn picture_of(limit: Limit) -> &'static str {
    match limit {
        Limit::Bedtime => "moon",
        Limit::Minutes => "hourglass",
    }
}

fn draw_pass(frame: &mut Frame, room: &mut FreeRoom, to: &Player, own: Option<CouchSeat>) {
    let words = own.map_or(msg!("sign-pass-pad"), |seat| msg!("sign-pass-back", seat)).words();
    let text = Text::new(CLOUD).shadowed().fitted(MOST_TEXT, &words);
    let name = player_name(&to.name).words();
    let name_text = Text::new(Ramp::of(to.hue).light).shadowed().fitted(60, &name);
    let width = 40 + text.width(&words).max(36 + name_text.width(&name));
    let place = room.take_near(Rect::new(2, room.bottom() - 37, width, 35));
    ui::plate(frame, place, Ramp::DARK);
    ui::mascot(frame, place.corner() + (17, 31), to, Pose::Cheering, Ticks::ZERO);
    text.draw(frame, place.corner() + (34, 6), &words);
    SPRITES.get("pad").draw_tinted(frame, place.corner() + (33, 19), Ramp::PALE);
    let arrow: Point = place.corner() + (59, 20);
    Text::new(GOLD).draw(frame, arrow, "▶");
    name_text.draw(frame, arrow + (9, 0), &name);
}

fn draw_small_pass(frame: &mut Frame, room: &mut FreeRoom, to: &Player) {
    let words = format!("▶ {}", player_name(&to.name).words());
    let text = Text::new(Ramp::of(to.hue).light).fitted(70, &words);
    let width = 34 + text.width(&words);
    let place =
        room.take_near(Rect::new((Frame::WIDTH - width) / 2, room.bottom() - 14, width, 14));
    ui::plate(frame, place, Ramp::DARK);
    SPRITES.get("pad").draw_tinted(frame, place.corner() + (4, 2), Ramp::PALE);
    text.draw(frame, place.corner() + (30, 3), &words);
}

fn draw_stand_in(frame: &mut Frame, room: &mut FreeRoom, player: &Player) {
    let words = msg!("sign-stand-in", name = player_name(&player.name)).words();
    let text = Text::new(Ramp::of(player.hue).light).narrow();
    let width = 22 + text.width(&words);
    let place = room.take_near(Rect::new(Frame::WIDTH - width - 1, room.bottom() - 15, width, 14));
    ui::plate(frame, place, Ramp::DARK);
    ui::icon("robot").draw(frame, place.corner() + (3, 2));
    text.draw(frame, place.corner() + (17, 3), &words);
}
