//! What stands beside the board of the day, or beside a puzzle.

use super::lesson;
use super::scene::Scene;
use crate::cartridge::{Frame, Point, Rect, Seat, Ticks};
use crate::flow::daily;
use crate::games::minesweeper::game::Game;
use crate::games::minesweeper::layout::{TASKBAR, TITLE_HEIGHT};
use crate::games::minesweeper::rules::Lesson;
use crate::language::{msg, tr};
use crate::ui::palette::WHITE;
use crate::ui::{self, Pose, Text};

/// The heights of the room for a diagram, and of the window with the rules of the day.
const DIAGRAM_HEIGHT: i32 = 56;
const DAILY_NOTE_HEIGHT: i32 = 80;
/// How long a pupil cheers after a move.
const CHEER: Ticks = Ticks(44);

pub fn draw(frame: &mut Frame, scene: &Scene) {
    let Some(side) = scene.setup.layout.side else { return };
    if let Some(lesson) = scene.setup.rules.lesson() {
        return explanation(frame, scene, side, lesson);
    }
    let round = &scene.game.round;
    let day = round.day.unwrap_or_default();
    let used = daily::household(frame, side, scene.context, day);
    if !round.is_over() {
        let window = Rect { y: side.y + used + 6, h: DAILY_NOTE_HEIGHT, ..side };
        scene.window(frame, window, &msg!("minesweeper-daily-today"));
        let words = if round.assisted || daily::has_played(scene.context, Seat::ONE, day) {
            tr!("minesweeper-daily-practice")
        } else {
            tr!("minesweeper-daily-rule")
        };
        paragraph(frame, scene, window, TITLE_HEIGHT + 4, &words);
    }
}

fn explanation(frame: &mut Frame, scene: &Scene, window: Rect, lesson: &Lesson) {
    let (title, words) = lesson::words(lesson);
    scene.window(frame, window, &title);
    let room = Rect { y: window.y + TITLE_HEIGHT + 1, h: DIAGRAM_HEIGHT, ..window };
    lesson::diagram(frame, scene.skin, room.center(), &lesson.diagram);
    paragraph(frame, scene, window, TITLE_HEIGHT + DIAGRAM_HEIGHT + 3, &words.words());
    let Game { round, motion, .. } = scene.game;
    if !round.is_over() {
        let goal = tr!("minesweeper-lesson-goal");
        let style = Text::new(WHITE).centered().outlined().fitted(window.w - 2, &goal);
        style.draw(frame, (window.center().x, window.bottom() + 7), &goal);
        let has_just_moved = motion.age < CHEER && motion.age < round.clock;
        let pose = if has_just_moved { Pose::Cheering } else { Pose::Waiting };
        let feet = Point::new(window.center().x, TASKBAR.y - 20);
        ui::mascot(frame, feet, scene.context.player(Seat::ONE), pose, round.clock);
    }
}

/// Fills `window` from `top` pixels down.
fn paragraph(frame: &mut Frame, scene: &Scene, window: Rect, top: i32, words: &str) {
    let room = Rect::new(window.x + 6, window.y + top, window.w - 12, window.h - top - 4);
    Text::new(scene.skin.colors().text).fitted_into(room, words).paragraph(frame, room, words);
}
