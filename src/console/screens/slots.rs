//! The four save slots of a cartridge.

use super::page::{self, FOOT, Page};
use super::{Screen, Step, room};
use crate::cartridge::{Button, Fault, Frame, Hint, Rect};
use crate::config::Hotkey;
use crate::console::machine::Machine;
use crate::console::saving::UNDOING;
use crate::controls::Reading;
use crate::store::{Save, Slot, Thumbnail};
use crate::ui::palette::{INK, STEEL};
use crate::ui::{self, KeyGrid, Ramp, Text, sounds};

const CARD: Rect = Rect::new(0, 0, 146, 72);
const PAGE: Page = Page::around(2 * CARD.w + 1, 2 * CARD.h + 2 + FOOT);

pub struct Slots {
    saves: Vec<Option<Save>>,
    grid: KeyGrid,
    cursor: usize,
}

impl Slots {
    pub fn new(machine: &Machine) -> Self {
        Self {
            saves: read(machine),
            grid: KeyGrid::new(CARD.moved(PAGE.body().corner()), 2, Slot::COUNT.into()),
            cursor: 0,
        }
    }

    fn act(&mut self, machine: &mut Machine, reading: &Reading) -> Result<Step, Fault> {
        let confirmed = page::steer(machine, reading, &self.grid, &mut self.cursor);
        let number = self.cursor as u8 + 1;
        let (news, step) = if confirmed && self.saves[self.cursor].is_some() {
            machine.load_slot(Slot::Numbered(number))?;
            machine.inserted()?.waiting = true;
            (format!("Slot {number} loaded. Save and load can undo this"), Step::Close)
        } else if confirmed || reading.anyone.pressed(Button::X) {
            machine.save_slot(Slot::Numbered(number))?;
            (format!("Saved in slot {number}"), Step::Stay)
        } else if let Some(what) = machine
            .undo
            .as_ref()
            .map(|undo| undo.what)
            .filter(|_| reading.anyone.pressed(Button::Y))
        {
            machine.take_back()?;
            machine.inserted()?.waiting = true;
            (
                if what == UNDOING { "Done again".into() } else { format!("The {what} is undone") },
                Step::Stay,
            )
        } else {
            return Ok(Step::Stay);
        };
        machine.play(sounds::CONFIRM);
        machine.notices.tell(news);
        self.saves = read(machine);
        Ok(step)
    }
}

fn read(machine: &Machine) -> Vec<Option<Save>> {
    (1..=Slot::COUNT)
        .map(|number| machine.saved(&machine.game.as_ref()?.entry, Slot::Numbered(number)))
        .collect()
}

impl Screen for Slots {
    fn name(&self) -> &'static str {
        "slots"
    }

    fn tick(&mut self, machine: &mut Machine, reading: &Reading) -> Step {
        if page::backs_out(machine, reading) {
            return Step::Back;
        }
        self.act(machine, reading).unwrap_or_else(|fault| {
            machine.play(sounds::REFUSE);
            machine.notices.warn(fault);
            Step::Stay
        })
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine) {
        PAGE.draw(frame, "Save and load");
        for (index, (save, &card)) in self.saves.iter().zip(self.grid.keys()).enumerate() {
            let ramp = if index == self.cursor { Ramp::GOLD } else { Ramp::DARK };
            ui::plate(frame, card, ramp);
            let picture = Thumbnail::SIZE.moved(card.corner() + (5, 5));
            frame.fill(picture.inset(-1), INK);
            let (text, middle) =
                (Text::new(ramp.ink()).centered(), (picture.right() + card.right()) / 2);
            text.large().draw(frame, (middle, card.y + 12), &(index + 1).to_string());
            let Some(save) = save else {
                Text::new(STEEL).draw_in(frame, picture, "Empty");
                continue;
            };
            room::thumbnail(frame, picture.corner(), &save.picture);
            for (row, part) in (0..2).zip(save.about.date.split(' ')) {
                text.at_most(57).draw(frame, (middle, card.y + 38 + row * Text::LINE), part);
            }
        }
        let more = match machine.controls.hotkey_name(machine.hands(), Hotkey::Rewind) {
            Some(name) if machine.rewind_refusal().is_none() => {
                format!("To run it backwards, hold {name} while playing.")
            }
            _ => "Slots are for moments that you want to come back to.".into(),
        };
        PAGE.help(frame, &format!("The game also saves itself as you play. {more}"));
    }

    fn hints(&self, machine: &Machine) -> Vec<Hint> {
        let mut hints = match self.saves[self.cursor] {
            Some(_) => vec![Hint::new(Button::A, "Load"), Hint::new(Button::X, "Overwrite")],
            None => vec![Hint::new(Button::A, "Save")],
        };
        hints.push(page::back_hint());
        hints.extend(machine.undo.as_ref().map(|undo| match undo.what {
            UNDOING => Hint::new(Button::Y, "Redo"),
            what => Hint::new(Button::Y, format!("Undo {what}")),
        }));
        hints
    }

    fn cursor(&self, _machine: &Machine) -> Option<String> {
        Some(format!("Slot {}", self.cursor + 1))
    }
}
