//! What stands around the cartridges: the bar, the board with its signs, and the cabinet.

use crate::cartridge::{CouchSeat, Direction, Frame, Point, Rect};
use crate::catalog::{ScanProgress, ShelfItem};
use crate::language::tr;
use crate::screens::cover::{self, Cover};
use crate::screens::header;
use crate::screens::library::Position;
use crate::screens::room::{self, BOARD, CABINET, SPRITES};
use crate::screens::view::View;
use crate::session::player_of;
use crate::store::Thumbnail;
use crate::ui::palette::{CLOUD, CREAM, GOLD, INK, NIGHT, UMBER};
use crate::ui::{self, Align, Ramp, Text};

/// The front of the board in a library, and the room there for the names of the shelves beside it.
const SIGNS: Rect = Rect::new(0, BOARD, Frame::WIDTH, 13);
const NEIGHBOUR: i32 = 96;

pub fn header(frame: &mut Frame, view: &View, position: &Position) {
    header::draw_bar(frame);
    SPRITES.get("couch").draw(frame, (5, 3));
    if let Some(profile) = view.couch.player() {
        ui::name_tag_within(frame, Point::new(30, 4), &player_of(profile), 80);
    } else {
        let end = 31 + Text::new(CREAM).shadowed().draw(frame, (30, 5), "COUCH");
        Text::new(GOLD).shadowed().draw(frame, (end, 5), "CADE");
    }
    if view.couch.is_child_mode() {
        room::FAMILY.get("teddy").draw(frame, (112, 2));
    }
    let index = position.index();
    let count = position.row(view).places.len();
    header::draw_position(frame, view, index, count, position.initial_at(view, index));
}

/// In a library it bears the shelf's name, between those of the shelves above and below.
pub fn board(frame: &mut Frame, view: &View, position: &Position) {
    let rows = view.shelves.rows();
    if rows.len() == 1 {
        return room::plank(frame, BOARD, 9);
    }
    room::plank(frame, SIGNS.y, SIGNS.h);
    let number = position.row_number(view);
    let name = |step: usize| rows[(number + step) % rows.len()].name.words();
    let above = format!("▲ {}", name(rows.len() - 1));
    let below = format!("{} ▼", name(1));
    let text = Text::new(CREAM).shadowed();
    text.fitted(NEIGHBOUR, &above).draw(frame, (5, SIGNS.y + 3), &above);
    let right = Point::new(Frame::WIDTH - 5, SIGNS.y + 3);
    text.aligned(Align::Right).fitted(NEIGHBOUR, &below).draw(frame, right, &below);
    let name = &name(0);
    let text = Text::new(UMBER).fitted(Frame::WIDTH - 2 * NEIGHBOUR - 24, name);
    let plate = Rect::around(SIGNS.center() + (0, 1), text.width(name) + 12, SIGNS.h + 1);
    ui::plate(frame, plate, Ramp::GOLD);
    text.draw_in(frame, Rect { h: plate.h - 1, ..plate }, name);
}

/// The way to the shelf whose name is at that point.
pub fn sign_at(at: Point) -> Option<Direction> {
    let way = if at.x < Frame::WIDTH / 2 { Direction::Up } else { Direction::Down };
    SIGNS.contains(at).then_some(way)
}

/// The console, the pads of those who are seated, and the TV with the chosen game on it.
pub fn cabinet(
    frame: &mut Frame,
    view: &View,
    item: Option<&ShelfItem>,
    suspended: Option<&Thumbnail>,
) {
    room::plank(frame, CABINET, Frame::STAGE.h - CABINET);
    room::console(frame);
    room::tv(frame, |frame| tv_picture(frame, view, item, suspended));
    if view.phones.invitation().is_some() {
        room::PHONES.get("sign").draw(frame, (room::CONSOLE.right() + 1, CABINET - 10));
    }
    for seat in CouchSeat::ALL {
        let Some(seated) = view.couch.controls.seats().get(seat).filter(|pad| pad.connected) else {
            continue;
        };
        let at = Point::new(8 + seat.index() as i32 * 25, CABINET - 8);
        room::pad(seated.pad).draw_tinted(
            frame,
            at,
            Ramp::of(view.couch.sign_ins.person(seat).hue),
        );
        Text::new(CLOUD).centered().draw(frame, at + (11, -9), &seat.to_string());
    }
    if let Some(ScanProgress { done, all }) = view.progress {
        let bar = Rect::new(0, CABINET, Frame::WIDTH, Frame::STAGE.h - CABINET);
        frame.fill(bar, INK);
        frame
            .fill(Rect { w: (bar.w as usize * done / all.max(1)) as i32, ..bar }, Ramp::DARK.light);
        Text::new(CREAM).draw_in(frame, bar, &tr!("shelf-scanning", done, all));
    }
}

fn tv_picture(
    frame: &mut Frame,
    view: &View,
    item: Option<&ShelfItem>,
    suspended: Option<&Thumbnail>,
) {
    if let Some(picture) = suspended {
        room::thumbnail(frame, (0, 0), picture);
        let strip = Rect::new(0, Thumbnail::SIZE.h - 11, Thumbnail::SIZE.w, 11);
        frame.blend(strip, INK, 200);
        return Text::new(GOLD).draw_in(frame, strip, &format!("▶ {}", tr!("shelf-continue")));
    }
    match item {
        Some(item) => Cover::of(view.catalog, item).draw_screen(frame),
        None => cover::draw_on_screen(frame, NIGHT, room::plus),
    }
    for line in 0..Thumbnail::SIZE.h / 2 {
        frame.blend(Rect::new(0, line * 2, Thumbnail::SIZE.w, 1), INK, 45);
    }
}
