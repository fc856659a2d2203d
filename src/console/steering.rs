//! Gives a tick's input to the open screen, the recording, the game or the shelf.

use super::game::Game;
use super::screens::{Setup, Shelf, Step};
use super::{Console, Request, SETTLING};
use crate::cartridge::{Button, Buttons, Fault, Output, Seat, Wish};
use crate::config::Hotkey;
use crate::controls::{Happening, Mode, Reading};

impl Console {
    /// Gives this tick's input to whatever is in front.
    pub(super) fn steer(&mut self, reading: &mut Reading) -> Result<(), Fault> {
        let playing =
            self.machine.game.as_ref().filter(|_| self.screens.is_empty()).map(Game::label);
        let listening = self.screens.last().is_some_and(|screen| screen.is_listening());
        self.rewinding = false;
        if self.menu_button.sift(reading, playing) && !listening {
            self.menu();
        } else if let Some(screen) = self.screens.last_mut() {
            let step = screen.tick(&mut self.machine, reading);
            self.follow(step);
        } else if self.playback.is_some() {
            self.steer_playback(reading)?;
        } else if self.machine.game.is_some() {
            self.steer_game(reading)?;
        } else {
            let step = self.shelf.tick(&mut self.machine, reading);
            self.follow(step);
        }
        Ok(())
    }

    fn steer_game(&mut self, reading: &mut Reading) -> Result<(), Fault> {
        match self.machine.rewind_refusal() {
            None if reading.rewinding => {
                self.rewinding = true;
                let is_emulated = self.machine.inserted()?.label().keeps_battery();
                return match self.machine.rewind_step(self.ticks) {
                    // A core that has no states plays on. One that has crashed fails its next tick.
                    Err(fault) if is_emulated => {
                        self.machine.notices.object(fault);
                        Ok(())
                    }
                    stepped => stepped,
                };
            }
            Some(why) if reading.has(Happening::Hotkey(Hotkey::Rewind)) => {
                self.machine.notices.tell(why)
            }
            _ => {}
        }
        // Select is on its way to opening the menu.
        let selects = Seat::ALL
            .into_iter()
            .any(|seat| self.machine.controls.held(seat).contains(Button::Select));
        let game = self.machine.inserted()?;
        if game.waiting {
            game.waiting = selects || !reading.has_a_press();
            if game.waiting {
                return Ok(());
            }
            // "Any button" must not fire a shell. A direction, a letter or a click is meant as it is.
            *reading =
                reading.without(Button::ALL.into_iter().collect::<Buttons>() - Buttons::DPAD);
            self.machine.controls.swallow_held();
        }
        let Output { samples, wishes, .. } = self.machine.tick_game(reading)?;
        self.samples = samples;
        wishes.into_iter().try_for_each(|wish| self.grant(wish))
    }

    fn grant(&mut self, wish: Wish) -> Result<(), Fault> {
        let machine = &mut self.machine;
        let Some(game) = &machine.game else { return Ok(()) };
        match wish {
            Wish::TextEntry => {}
            Wish::EditOption(key) => {
                let setup = Setup::of_game(machine, Some(&key))?;
                self.follow(Step::open(setup));
            }
            Wish::SetOptions(options) => {
                let seats = game.table.seats();
                machine
                    .set_options(&options, &seats)
                    .unwrap_or_else(|fault| machine.notices.object(fault));
            }
            Wish::Leave if machine.leaving_quits => machine.requests.push(Request::Quit),
            Wish::Leave => self.follow(Step::Eject),
        }
        Ok(())
    }

    fn steer_playback(&mut self, reading: &Reading) -> Result<(), Fault> {
        let Some(playback) = &mut self.playback else { return Ok(()) };
        match (reading.anyone.pressed(Button::A), reading.anyone.step().x) {
            (true, _) if playback.is_over() => playback.skip(i32::MIN)?,
            (true, _) => playback.paused = !playback.paused,
            (false, 0) => {}
            (false, way) => playback.skip(way)?,
        }
        if playback.paused { Ok(()) } else { self.advance_playback() }
    }

    pub(super) fn advance_playback(&mut self) -> Result<(), Fault> {
        let (Some(playback), mut output) = (&mut self.playback, Output::default()) else {
            return Ok(());
        };
        playback.tick(&mut output)?;
        if std::mem::take(&mut playback.diverged) {
            self.machine
                .notices
                .warn("This was recorded under other rules, so it may jump here and there");
        }
        output.sounds.into_iter().for_each(|sound| self.machine.play(sound));
        self.samples = output.samples;
        Ok(())
    }

    pub(super) fn follow(&mut self, step: Step) {
        match step {
            Step::Stay => return,
            Step::Open(screen) => self.screens.push(screen),
            Step::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Step::Back => drop(self.screens.pop()),
            Step::Close => self.close_screens(),
            Step::Eject => {
                self.close_screens();
                self.machine.eject();
                self.shelf = Shelf::new(&self.machine);
            }
            Step::Screenshot => self.screenshot(),
        }
        if self.is_playing() {
            self.machine.controls.swallow_held();
        }
        self.set_mode();
        (self.stale, self.settling) = (true, SETTLING);
    }

    fn close_screens(&mut self) {
        self.screens.drain(..).for_each(|screen| screen.abandon(&mut self.machine));
    }

    pub(super) fn fail(&mut self, fault: &Fault) {
        match self.playback.take() {
            Some(_) => self.machine.notices.warn(format!("The recording has stopped: {fault}")),
            None => self.machine.crash(fault),
        }
        self.follow(Step::Eject);
    }

    pub(super) fn set_mode(&mut self) {
        let mode = match (self.screens.last(), &self.machine.game) {
            (Some(screen), _) => screen.mode(),
            (None, Some(game)) => Mode {
                cartridge: Some(game.label().id.clone()),
                menu: false,
                text_entry: game.text_entry,
            },
            (None, None) => Mode { menu: true, ..Mode::default() },
        };
        self.machine.controls.set_mode(mode);
    }
}
