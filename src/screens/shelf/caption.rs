//! The words below the shelf, about the chosen cartridge.

use crate::cartridge::{Frame, Point, Rect};
use crate::catalog::ShelfItem;
use crate::language::{Message, msg};
use crate::screens::library::Position;
use crate::screens::view::View;
use crate::screens::{medal, page, records};
use crate::ui::palette::{CLOUD, CORAL, GOLD, MIST};
use crate::ui::{self, Text};

const CAPTION: Rect = Rect::new(10, 128, 206, 66);
/// Two lines below the title.
const WORDS: Rect = Rect::new(CAPTION.x, CAPTION.y + 22, CAPTION.w, 18);
const ICON_ROOM: i32 = 17;

pub fn draw(frame: &mut Frame, view: &View, position: &Position) {
    let item = position.item(view);
    let title = &item.map_or(msg!("shelf-add-games"), ShelfItem::title).words();
    let heading = page::heading(CAPTION.w, title);
    heading.draw(frame, CAPTION.corner() + (0, 7 - heading.height() / 2), title);
    let mut write = |color, words: &Message| {
        Text::new(color).shadowed().paragraph(frame, Rect { h: 40, ..WORDS }, &words.words());
    };
    let Some(item) = item else { return write(CLOUD, &msg!("shelf-add-games-pitch")) };
    if let Some(cause) = item.broken() {
        return write(CORAL, cause);
    }
    let players = view.catalog.players(item).map(|range| match range.into_inner() {
        (least, most) if least == most => msg!("shelf-players", count = most),
        (least, most) => msg!("shelf-players-range", least, most),
    });
    let players = players.map(|players| ("person", players));
    if let Some(label) = item.label() {
        let pitch = &label.pitch.words();
        let height =
            Text::new(CLOUD).shadowed().fitted_into(WORDS, pitch).paragraph(frame, WORDS, pitch);
        let record = records::headline(view.store.records(), item).map(|it| ("trophy", it));
        for (row, (icon, fact)) in (0..).zip([players, record].into_iter().flatten()) {
            draw_fact(frame, Point::new(CAPTION.x, WORDS.y + 2 + height + row * 12), icon, &fact);
        }
        let name = view.couch.player().map(|profile| profile.name.as_str());
        let progress = view.store.records().honours().progress(name, &label.game);
        medal::draw_earned(
            frame,
            Point::new(CAPTION.right(), WORDS.y - 2 + height),
            label,
            &progress,
        );
        return;
    }
    let y = draw_rom(frame, view, item);
    let releases = position.place_at(view, position.index()).map(|it| view.catalog.releases(it));
    let count = releases.map_or(1, |releases| releases.len());
    let releases = (count > 1).then(|| ("stack", msg!("shelf-releases", count)));
    let mut x = CAPTION.x;
    for (icon, fact) in [players, releases].into_iter().flatten() {
        x += draw_fact(frame, Point::new(x, y), icon, &fact) + 8;
    }
}

/// Its system and tags, and the start of its description. Gives the row below them.
fn draw_rom(frame: &mut Frame, view: &View, item: &ShelfItem) -> i32 {
    let facts = view.catalog.system(item).and_then(|system| view.catalog.facts(system));
    let tags = item.tags();
    let (line, advice) = match facts {
        Some(facts) => (format!("{} {tags}", facts.name), facts.advice.clone()),
        None => (tags, Some(msg!("shelf-system-in-doubt"))),
    };
    let mut y = WORDS.y - 2;
    if !line.is_empty() {
        Text::new(MIST).shadowed().fitted(CAPTION.w, line.trim()).draw(
            frame,
            (CAPTION.x, y),
            line.trim(),
        );
        y += Text::LINE;
    }
    let (color, words) = advice.map_or((CLOUD, item.blurb().into()), |it| (GOLD, it.words()));
    if !words.is_empty() {
        y += Text::new(color).shadowed().paragraph(frame, Rect { y, ..WORDS }, &words);
    }
    y + 2
}

/// Gives its width.
fn draw_fact(frame: &mut Frame, at: Point, icon: &str, fact: &Message) -> i32 {
    let icon = ui::icon(icon);
    let fact = &fact.words();
    icon.draw(frame, at + (6 - icon.bounds().w / 2, -1));
    let text = Text::new(MIST).shadowed().fitted(CAPTION.right() - at.x - ICON_ROOM, fact);
    ICON_ROOM + text.draw(frame, at + (ICON_ROOM, 0), fact)
}
