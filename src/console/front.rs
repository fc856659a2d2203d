//! The shelf and the screens that are open over it, and whether their picture has changed.

use crate::cartridge::{CouchSeat, Ticks};
use crate::controls::{Demands, Mode};
use crate::screens::{Action, Screen, ScreenId, Shelf, View};
use crate::session::Session;

/// How long the picture may go on moving after the last touch. No animation lasts longer.
const SETTLING: Ticks = Ticks(20);
/// How long it is shown which seat a pad has taken.
const JOIN_SHOWN: Ticks = Ticks::from_seconds(2);

pub struct Front {
    shelf: Shelf,
    /// Those that are open over the game or the shelf. Only the last is shown.
    screens: Vec<Box<dyn Screen>>,
    /// The seat that a pad has just taken, and for how much longer that is shown.
    joined: Option<(CouchSeat, Ticks)>,
    /// Whether the picture may have changed since it was drawn, and for how long it may go on.
    stale: bool,
    settling: Ticks,
    is_minimised: bool,
}

impl Front {
    pub fn new(view: &View) -> Self {
        Self {
            shelf: Shelf::new(view),
            screens: Vec::new(),
            joined: None,
            stale: true,
            settling: Ticks::ZERO,
            is_minimised: false,
        }
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn shelf_mut(&mut self) -> &mut Shelf {
        &mut self.shelf
    }

    pub fn screens(&self) -> &[Box<dyn Screen>] {
        &self.screens
    }

    pub fn top(&mut self) -> Option<&mut Box<dyn Screen>> {
        self.screens.last_mut()
    }

    pub fn shows(&self, id: ScreenId) -> bool {
        self.screens.last().is_some_and(|screen| screen.id() == id)
    }

    pub fn is_listening(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_listening())
    }

    /// Which bindings the devices need for what is in front.
    pub fn mode(&self, session: Option<&Session>) -> Mode {
        let mode = match (self.screens.last(), session) {
            (Some(screen), _) => screen.mode(),
            (None, Some(session)) => Mode {
                cartridge: Some(session.label().id.clone()),
                text_entry: session.wants_text(),
                ..Mode::default()
            },
            (None, None) => Mode { menu: true, ..Mode::default() },
        };
        let game = session.map(|game| Demands::of(game.label(), game.cartridge().usage()));
        Mode { game: game.unwrap_or_default(), ..mode }
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        self.screens.push(screen);
    }

    pub fn pop(&mut self) {
        self.screens.pop();
    }

    /// Closes every screen, and gives what undoes their unfinished work.
    pub fn close_all(&mut self) -> Vec<Action> {
        self.screens.drain(..).flat_map(|screen| screen.abandon()).collect()
    }

    /// Has what is in front look again, after the saves or the catalog have changed.
    pub fn refresh(&mut self, view: &View) {
        if view.session.is_none() {
            self.shelf.refresh(view);
        }
        if let Some(screen) = self.screens.last_mut() {
            screen.refresh(view);
        }
        self.stale = true;
    }

    pub fn joined(&self) -> Option<CouchSeat> {
        self.joined.map(|(seat, _)| seat)
    }

    pub fn show_join(&mut self, seat: CouchSeat) {
        self.joined = Some((seat, JOIN_SHOWN));
    }

    /// Notes that something was touched, which may set the picture moving.
    pub fn stir(&mut self) {
        self.settling = SETTLING;
    }

    pub fn mark_stale(&mut self) {
        self.stale = true;
    }

    pub fn mark_drawn(&mut self) {
        self.stale = false;
    }

    pub fn is_stale(&self) -> bool {
        self.stale
    }

    pub fn set_minimised(&mut self, is_minimised: bool) {
        self.is_minimised = is_minimised;
        self.shelf.allow_demos(!is_minimised);
    }

    /// Whether nothing was touched of late, and nothing of the shelf or a screen is seen to move.
    pub fn is_at_rest(&self) -> bool {
        let is_moving =
            self.shelf.is_moving() || self.screens.last().is_some_and(|screen| screen.is_moving());
        self.settling == Ticks::ZERO && (self.is_minimised || !is_moving)
    }

    pub fn begin_tick(&mut self) {
        self.stale |= self.joined.take_if(|(_, left)| left.count_down()).is_some();
    }

    /// `is_running` says whether there is a game or a recording behind the screens.
    pub fn end_tick(&mut self, is_running: bool) {
        let is_moving = self.screens.last().map_or(is_running, |screen| screen.is_moving());
        self.stale |= !self.settling.count_down() || is_moving || self.shelf.is_moving();
    }
}
