//! The Start menu and the dialogs.

use super::scene::Scene;
use super::sprites::PICTURES;
use crate::cartridge::{Button, Frame, Rect, Seat, Ticks};
use crate::games::minesweeper::level::{Category, LEVELS};
use crate::games::minesweeper::popup::{BANNER_WIDTH, Command, Entry, LEVEL_ROW, Popup};
use crate::games::minesweeper::rules::Field;
use crate::language::{Message, msg, player_name, tr};
use crate::ui::{self, Align, Text, palette, shapes};

const UNROLL: Ticks = Ticks(6);
const BEST_TIME_ROWS: usize = 7;
const RULES: Message = msg!("minesweeper-rules");
const HUNT_RULES: Message = msg!("minesweeper-hunt-rules");

pub fn draw(frame: &mut Frame, scene: &Scene, popup: Popup) {
    let desktop = &scene.game.desktop;
    if popup == Popup::Levels {
        draw_menu(frame, scene, Popup::Start, LEVEL_ROW);
    }
    let rect = popup.rect(scene.setup, desktop.start_button(scene.setup));
    let height = ui::ease_out(rect.h / 2, rect.h, desktop.age, UNROLL);
    let y = if popup == Popup::Start { rect.bottom() - height } else { rect.y };
    frame.clipped(Rect { y, h: height, ..rect }, |frame| {
        match popup {
            Popup::Start | Popup::Levels => return draw_menu(frame, scene, popup, desktop.choice),
            Popup::Custom(field) => custom(frame, scene, rect, field),
            Popup::Help => help(frame, scene, rect),
            Popup::BestTimes => best_times(frame, scene, rect),
            Popup::NoBoard => no_board(frame, scene, rect),
        }
        for (index, entry) in entries_of(scene, popup).iter().enumerate() {
            control(frame, scene, popup, entry, index == desktop.choice);
        }
    });
}

fn entries_of(scene: &Scene, popup: Popup) -> Vec<Entry> {
    popup.entries(scene.setup, scene.game.desktop.start_button(scene.setup))
}

fn draw_menu(frame: &mut Frame, scene: &Scene, menu: Popup, choice: usize) {
    let rect = menu.rect(scene.setup, scene.game.desktop.start_button(scene.setup));
    let colors = scene.skin.colors();
    scene.skin.panel(frame, rect);
    if menu.has_banner(scene.setup) {
        let banner = Rect { w: BANNER_WIDTH - 1, ..rect.inset(3) };
        frame.fill(banner, colors.faint);
        for (row, letter) in (0..).zip("COUCHCADE".chars()) {
            let at = banner.corner() + (7, 5 + row * 10);
            Text::new(colors.chosen_text).centered().draw(frame, at, &letter.to_string());
        }
    }
    for (index, Entry { rect, title, command }) in entries_of(scene, menu).into_iter().enumerate() {
        if index == choice {
            frame.fill(rect, colors.chosen);
        }
        let text = Text::new(if index == choice { colors.chosen_text } else { colors.text });
        let aside = match command {
            Command::Show(Popup::Levels) => "▶".into(),
            Command::Play(field) => {
                let tick = if field == scene.setup.rules.field { "✓ " } else { "" };
                format!("{tick}{}x{}", field.width, field.height)
            }
            _ => String::new(),
        };
        let title = title.words();
        let room = rect.w - 8 - text.width(&aside);
        text.fitted(room, &title).draw(frame, rect.corner() + (4, 3), &title);
        text.aligned(Align::Right).draw(frame, (rect.right() - 3, rect.y + 3), &aside);
    }
}

/// A dialog's button, or one of its dials.
fn control(frame: &mut Frame, scene: &Scene, popup: Popup, entry: &Entry, chosen: bool) {
    let (Command::Turn(dial), Popup::Custom(mut field)) = (entry.command, popup) else {
        return scene.skin.button(frame, entry.rect, &entry.title.words(), chosen);
    };
    let rect = entry.rect;
    let colors = scene.skin.colors();
    scene.skin.slip(frame, rect);
    if chosen {
        frame.fill(rect.inset(1), colors.chosen);
    }
    let text = Text::new(if chosen { colors.chosen_text } else { colors.text });
    text.draw_in(frame, rect, &dial.of(&mut field).to_string());
    text.draw_in(frame, Rect { w: 13, ..rect }, "◀");
    text.draw_in(frame, Rect { x: rect.right() - 13, w: 13, ..rect }, "▶");
    Text::new(colors.text).draw(frame, rect.corner() + (-68, 4), &entry.title.words());
}

fn custom(frame: &mut Frame, scene: &Scene, rect: Rect, field: Field) {
    scene.window(frame, rect, &msg!("minesweeper-custom-title"));
    let remark = match field.mines == field.most_mines() {
        true => msg!("minesweeper-custom-full"),
        false => msg!("minesweeper-custom-share", percent = 100 * field.mines / field.area()),
    };
    let line = Rect::new(rect.x, rect.y + 76, rect.w, 11);
    let remark = remark.words();
    Text::new(scene.skin.colors().faint).fitted(line.w - 8, &remark).draw_in(frame, line, &remark);
}

fn help(frame: &mut Frame, scene: &Scene, rect: Rect) {
    scene.window(frame, rect, &msg!("minesweeper-help"));
    let is_hunt = scene.setup.rules.is_hunt();
    let colors = scene.skin.colors();
    let text = Text::new(colors.text);
    PICTURES.get("book").draw(frame, rect.corner() + (6, 22));
    let words = Rect::new(rect.x + 34, rect.y + 20, rect.w - 42, 44);
    let rules = if is_hunt { HUNT_RULES } else { RULES }.words();
    text.fitted_into(words, &rules).paragraph(frame, words, &rules);
    let controls = [
        (
            Button::A,
            if is_hunt { msg!("minesweeper-hint-dig") } else { msg!("minesweeper-hint-open") },
            msg!("minesweeper-help-click"),
            true,
        ),
        (Button::B, msg!("minesweeper-hint-flag"), msg!("minesweeper-help-right-click"), !is_hunt),
        (Button::X, msg!("minesweeper-hint-hint"), msg!("minesweeper-help-hint"), !is_hunt),
        (Button::R, msg!("minesweeper-help-jump"), Message::default(), true),
        (Button::L, msg!("minesweeper-help-jump-back"), Message::default(), true),
        (
            Button::Y,
            msg!("minesweeper-help-desktop"),
            Message::default(),
            scene.setup.has_desktop(),
        ),
        (Button::Start, msg!("minesweeper-start-menu"), Message::default(), true),
    ];
    // Pad buttons are drawn for a dark ground.
    shapes::rounded(frame, Rect::new(rect.x + 8, rect.y + 65, 59, 95), 2, palette::INK);
    let working: Vec<_> = controls.into_iter().filter(|(.., works)| *works).collect();
    let remarked = working.iter().filter(|(_, _, remark, _)| !remark.is_empty());
    let indent = remarked.map(|(_, verb, ..)| text.width(&verb.words()) + 6).fold(30, i32::max);
    for (row, (button, verb, remark, _)) in (0..).zip(working) {
        let at = rect.corner() + (73, 70 + row * 13);
        let glyph = scene.context.glyph(Seat::ONE, button);
        ui::glyph(frame, at - (36 + ui::glyph_width(glyph) / 2, 2), glyph);
        text.draw(frame, at, &verb.words());
        let remark = remark.words();
        let room = rect.right() - 4 - at.x - indent;
        Text::new(colors.faint).fitted(room, &remark).draw(frame, at + (indent, 0), &remark);
    }
}

fn best_times(frame: &mut Frame, scene: &Scene, rect: Rect) {
    scene.window(frame, rect, &msg!("minesweeper-best-times"));
    PICTURES.get("cup").draw(frame, rect.corner() + (6, 22));
    scene.skin.slip(frame, Rect::new(rect.x + 30, rect.y + 17, rect.w - 36, 101));
    let bests = scene.context.best_times();
    let colors = scene.skin.colors();
    let levels = LEVELS.each_ref().map(|level| Category { field: level.field, together: false });
    let others = bests.iter().filter_map(|best| Category::from_id(&best.category));
    let mut others: Vec<_> = others.filter(|category| !levels.contains(category)).collect();
    // The list may be too long to show, and the board in play matters most.
    others.sort_by_key(|&category| category != scene.setup.category());
    let text = Text::new(colors.text);
    let faint = Text::new(colors.faint);
    let columns = |frame: &mut Frame, y: i32, text: Text, cells: [Message; 3]| {
        let [board, time, name] = &cells.map(|cell| cell.words());
        let at = rect.corner() + (34, y);
        text.fitted(94, board).draw(frame, at, board);
        text.aligned(Align::Right).fitted(34, time).draw(frame, at + (130, 0), time);
        text.fitted(54, name).draw(frame, at + (142, 0), name);
    };
    columns(
        frame,
        21,
        faint,
        [msg!("minesweeper-board"), msg!("minesweeper-time"), msg!("minesweeper-set-by")],
    );
    frame.fill(Rect::new(rect.x + 34, rect.y + 31, rect.w - 44, 1), colors.faint);
    for (row, category) in (0..).zip(levels.into_iter().chain(others).take(BEST_TIME_ROWS)) {
        let y = 35 + row * 12;
        if let Some(best) = scene.best_time(&category.id()) {
            let seconds = msg!("minesweeper-seconds", seconds = best.time.seconds());
            columns(frame, y, text, [category.title(), seconds, player_name(&best.name)]);
        } else {
            columns(frame, y, faint, [category.title(), "-".into(), msg!("minesweeper-nobody")]);
        }
    }
}

fn no_board(frame: &mut Frame, scene: &Scene, rect: Rect) {
    scene.window(frame, rect, &msg!("minesweeper-no-board-title"));
    PICTURES.get("mine").draw(frame, rect.corner() + (8, 24));
    let Field { width, height, mines } = scene.setup.rules.field;
    let words = tr!("minesweeper-no-board", width, height, mines);
    let room = Rect::new(rect.x + 38, rect.y + 24, rect.w - 46, 36);
    Text::new(scene.skin.colors().text).fitted_into(room, &words).paragraph(frame, room, &words);
}
