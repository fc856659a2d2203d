//! The parts of the setup screen's picture.

use super::super::page;
use super::super::room::{self, CARTRIDGE, CONSOLE};
use super::super::view::View;
use super::draft::Draft;
use crate::cartridge::{Button, Color, CouchSeat, Frame, Label, Pilot, Player, Rect, Seat, Ticks};
use crate::controls::InputDevice;
use crate::language::tr;
use crate::ui::palette::{INK, STEEL};
use crate::ui::{self, Ramp, Text};

pub const PANEL: Rect = Rect::new(96, 27, 218, 166);
const HELP: Rect = Rect::new(8, 200, 304, 18);
/// How long the cartridge falls. It then sits in the slot for a moment.
const FALL: Ticks = Ticks(12);

/// All but the rows and the help.
pub fn backdrop(frame: &mut Frame, view: &View, draft: &Draft) {
    let title = &draft.label().title.words();
    room::wallpaper(frame);
    page::heading(300, title).draw_in(frame, Rect::new(0, 3, Frame::WIDTH, 20), title);
    room::cartridge(frame, (10, 27).into(), draft.label());
    players(frame, view, draft);
    ui::panel(frame, PANEL);
}

pub fn help(frame: &mut Frame, color: Color, help: &str) {
    frame.blend(Rect::new(0, HELP.y - 3, Frame::WIDTH, Frame::STAGE.h - HELP.y + 3), INK, 140);
    let text = Text::new(color).centered().fitted_into(HELP, help);
    let drop = if text.width(help) <= HELP.w { 8 } else { 3 };
    text.paragraph(frame, HELP.moved((0, drop)), help);
}

fn players(frame: &mut Frame, view: &View, draft: &Draft) {
    let seating = draft.seating();
    let controls = view.couch.controls;
    for (place, player) in Seat::ALL.into_iter().zip(seating.players(view.couch.sign_ins)) {
        let card = Rect::new(6, 119 + place.index() as i32 * 19, 84, 18);
        if player.pilot == Pilot::Nobody {
            ui::shapes::rounded(frame, card, 2, INK);
            if place.index() < *draft.label().players.end() {
                let pad = InputDevice::Pad(CouchSeat::numbered_as(place));
                let join = controls.glyphs().of(pad, Button::X.into());
                let words = tr!("console-hint-join");
                let text = Text::new(STEEL);
                let at = card.corner()
                    + ((card.w - ui::glyph_width(&join) - 4 - text.width(&words)) / 2, 3);
                let width = ui::glyph(frame, at, &join);
                text.draw(frame, at + (width + 4, 2), &words);
            }
            continue;
        }
        let has_device = |seat: CouchSeat| controls.is_occupied(seat) || controls.has_keys(seat);
        let would_join = |seat: CouchSeat| {
            if draft.label().traits.joins_with_a {
                controls.seats().in_hand().contains(&seat)
            } else {
                has_device(seat)
            }
        };
        let seat =
            seating.seat_of(place).filter(|&seat| would_join(seat) || !seating.is_open(place));
        let player = match seat {
            Some(seat) => Player { hue: player.hue, ..view.couch.sign_ins.person(seat) },
            None => player,
        };
        ui::plate(frame, card, Ramp::DARK);
        ui::name_tag_within(frame, card.corner() + (3, 4), &player, card.w - 20);
        let icon = ui::icon(match seat.map(|seat| controls.device_of(Some(seat))) {
            Some(InputDevice::Pad(seat)) if !has_device(seat) => continue,
            Some(InputDevice::Pad(_)) => "pad",
            Some(InputDevice::Keys(_)) => "keys",
            None => "robot",
        });
        icon.draw(frame, (card.right() - 9 - icon.bounds().w / 2, card.y + 4));
    }
}

/// The cartridge on its way from the shelf into the console.
pub fn insertion(frame: &mut Frame, label: &Label, age: Ticks) {
    let from = room::BOARD - CARTRIDGE.h - 6;
    let to = CONSOLE.y - CARTRIDGE.h + 22;
    let y = to - ui::ease_out(0, to - from, Ticks(FALL.0.saturating_sub(age.0)), FALL);
    let x = (Frame::WIDTH - CARTRIDGE.w) / 2;
    frame.clipped(Rect::new(x, 20, CARTRIDGE.w + 3, room::BOARD - 20), |frame| {
        room::wallpaper(frame);
        room::lamplight(frame);
    });
    frame.clipped(Rect::new(0, 0, Frame::WIDTH, CONSOLE.y + 2), |frame| {
        room::cartridge(frame, (x, y).into(), label);
    });
}
