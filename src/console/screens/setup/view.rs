//! Draws the setup screen.

use super::super::page;
use super::super::room::{self, CARTRIDGE, CONSOLE};
use super::{INSERTING, Item, Setup};
use crate::cartridge::{Button, Frame, Kind, Pilot, Player, Rect, Seat, Ticks};
use crate::console::machine::Machine;
use crate::console::table::person;
use crate::controls::Hands;
use crate::ui::palette::{CLOUD, CORAL, INK, MIST, STEEL};
use crate::ui::{self, Ramp, Text};

pub const PANEL: Rect = Rect::new(96, 27, 218, 166);
const HELP: Rect = Rect::new(8, 200, 304, 18);
/// How long the cartridge falls. It then sits in the slot for a moment.
const FALL: Ticks = Ticks(12);

impl Setup {
    pub(super) fn paint(&self, frame: &mut Frame, machine: &Machine) {
        if self.age < INSERTING {
            return self.draw_insertion(frame);
        }
        room::wallpaper(frame);
        page::heading(300, &self.label().title).draw_in(
            frame,
            Rect::new(0, 3, Frame::WIDTH, 20),
            &self.label().title,
        );
        room::cartridge(frame, (10, 27).into(), self.label());
        self.draw_players(frame, machine);
        ui::panel(frame, PANEL);
        let items = self.items();
        self.list.draw(frame, items.len(), |index| self.row(items[index], machine));
        let (color, help) = match (&self.outcome, self.item()) {
            (Err(fault), _) => (CORAL, fault.to_string()),
            (Ok(Some(note)), Item::Setting(index) | Item::Browse(index))
                if matches!(self.label().settings[index].kind, Kind::File { .. }) =>
            {
                (CLOUD, note.clone())
            }
            (_, Item::Setting(index) | Item::Browse(index)) => {
                (MIST, self.label().settings[index].help.clone())
            }
            (_, Item::SignIn) => {
                (MIST, "Play under your own name and colour, and keep your own records.".into())
            }
            (_, Item::Play | Item::HowToPlay) => (MIST, self.label().pitch.clone()),
        };
        frame.blend(Rect::new(0, HELP.y - 3, Frame::WIDTH, Frame::STAGE.h - HELP.y + 3), INK, 140);
        let text = Text::new(color).centered();
        text.paragraph(
            frame,
            HELP.moved((0, if text.width(&help) <= HELP.w { 8 } else { 3 })),
            &help,
        );
    }

    fn draw_players(&self, frame: &mut Frame, machine: &Machine) {
        let table = self.table();
        for (place, player) in Seat::ALL.into_iter().zip(table.players(&machine.signed_in)) {
            let card = Rect::new(6, 119 + place.index() as i32 * 19, 84, 18);
            if player.pilot == Pilot::Nobody {
                ui::shapes::rounded(frame, card, 2, INK);
                if place.index() < *self.label().players.end() {
                    let join = machine.controls.glyph(Hands::Pad(place), Button::X.into());
                    let width = ui::glyph(frame, card.corner() + (24, 3), &join);
                    Text::new(STEEL).draw(frame, card.corner() + (28 + width, 5), "Join");
                }
                continue;
            }
            let seat = table.seat_of(place);
            let player = seat.map_or(player.clone(), |seat| Player {
                hue: player.hue,
                ..person(seat, &machine.signed_in)
            });
            ui::plate(frame, card, Ramp::DARK);
            ui::name_tag(frame, card.corner() + (4, 4), &player);
            let device = seat.map_or("robot", |seat| {
                if let Hands::Pad(_) = machine.controls.hands(Some(seat)) { "pad" } else { "keys" }
            });
            ui::icon(device)
                .draw(frame, (card.right() - 10 - ui::icon(device).bounds().w / 2, card.y + 4));
        }
    }

    /// The cartridge on its way from the shelf into the console.
    fn draw_insertion(&self, frame: &mut Frame) {
        let (from, to) = (room::BOARD - CARTRIDGE.h - 6, CONSOLE.y - CARTRIDGE.h + 22);
        let y = to - ui::ease_out(0, to - from, Ticks(FALL.0.saturating_sub(self.age.0)), FALL);
        let x = (Frame::WIDTH - CARTRIDGE.w) / 2;
        frame.clipped(Rect::new(x, 20, CARTRIDGE.w + 3, room::BOARD - 20), |frame| {
            room::wallpaper(frame);
            room::lamplight(frame);
        });
        frame.clipped(Rect::new(0, 0, Frame::WIDTH, CONSOLE.y + 2), |frame| {
            room::cartridge(frame, (x, y).into(), self.label())
        });
    }
}
