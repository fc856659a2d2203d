//! Makes or changes a player: a name entered by pad or keys, a colour, an emblem and a handicap.

use super::action::Action;
use super::cursor::{Cursor, ScreenId};
use super::notice::Notice;
use super::page::{self, Page};
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Button, Control, CouchSeat, Frame, Hint, Hue, Player, Rect};
use crate::controls::{Mode, Reading};
use crate::flow::handicap_stars;
use crate::language::{msg, player_name, tr};
use crate::session::player_of;
use crate::store::{PlayersChange, Profile};
use crate::ui::palette::{GOLD, INK, STEEL};
use crate::ui::{self, EMBLEMS, KeyGrid, Ramp, Text, font, sounds};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜÉ0123456789";
const COLUMNS: usize = 10;
const KEY: Rect = Rect::new(0, 0, 23, 18);
const PAGE: Page = Page::around(COLUMNS as i32 * (KEY.w + 1) - 1, 176);

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Letter(char),
    Hue(Hue),
    Emblem(u8),
    Erase,
    Handicap,
    Remove,
    Done,
}

pub struct Naming {
    seat: CouchSeat,
    profile: Profile,
    /// The name that a known player has had until now.
    known_as: Option<String>,
    keys: Vec<Key>,
    grid: KeyGrid,
    cursor: usize,
}

impl Naming {
    /// For a new player, or to change a known one.
    pub fn new(view: &View, seat: CouchSeat, known: Option<Profile>) -> Self {
        let mut keys: Vec<Key> = LETTERS.chars().map(Key::Letter).collect();
        let mut grid = KeyGrid::new(KEY.moved(PAGE.body().corner() + (0, 33)), COLUMNS, keys.len());
        let hues = Hue::ALL.iter().copied().map(Key::Hue).collect();
        let mut commands = vec![Key::Erase, Key::Handicap, Key::Remove, Key::Done];
        commands.retain(|&key| key != Key::Remove || known.is_some());
        let rows: [Vec<Key>; 3] = [hues, (0..EMBLEMS).map(Key::Emblem).collect(), commands];
        for (row, added) in (0..).zip(rows) {
            let width = (PAGE.body().w + 1) / added.len() as i32;
            for column in 0..added.len() as i32 {
                grid = grid.with(
                    Rect { w: width - 1, ..KEY }
                        .moved(PAGE.body().corner() + (column * width, 114 + row * 21)),
                );
            }
            keys.extend(added);
        }
        let cursor = if known.is_some() { LETTERS.chars().count() } else { 0 };
        Self {
            seat,
            known_as: known.as_ref().map(|known| known.name.clone()),
            profile: known.unwrap_or_else(|| view.store.players().newcomer("", seat)),
            keys,
            grid,
            cursor,
        }
    }

    /// Gives the sound of taking or refusing the letter.
    fn append(&mut self, letter: char) -> Action {
        let name = &mut self.profile.name;
        let fits = name.chars().count() < Player::NAME_LIMIT
            && font::can_show(letter)
            && !(name.is_empty() && letter == ' ');
        if !fits {
            return Action::Play(sounds::REFUSE);
        }
        name.push(letter);
        Action::Play(sounds::MOVE.pitched(7))
    }

    fn finish(&mut self, view: &View) -> Vec<Action> {
        let name = self.profile.name.trim();
        if name.is_empty() {
            return vec![Action::Play(sounds::REFUSE), Action::Notify(Notice::NameMissing)];
        }
        let holder = view
            .store
            .players()
            .holder_of(name)
            .filter(|it| Some(&it.name) != self.known_as.as_ref());
        let is_a_guests = player_name(name) != name.into();
        if is_a_guests || (holder.is_some() && self.known_as.is_some()) {
            return vec![
                Action::Play(sounds::REFUSE),
                Action::Notify(Notice::NameTaken(name.into())),
            ];
        }
        // A new player with a known name is that player.
        self.profile.name = holder.map_or(name, |known| &known.name).into();
        let name = self.profile.name.clone();
        let renamed = self.known_as.clone().filter(|from| *from != name);
        let renaming = renamed.map(|from| PlayersChange::Rename { from, to: name.clone() });
        let changes = renaming.into_iter().chain([PlayersChange::Keep(self.profile.clone())]);
        let mut actions = Vec::from_iter(changes.map(Action::ChangePlayers));
        if self.known_as.is_none() {
            actions.push(Action::SignIn(self.seat, Some(name)));
        }
        actions.extend([Action::Play(sounds::SCORE), Action::Back]);
        actions
    }

    fn remove(&self) -> Vec<Action> {
        let Some(name) = self.known_as.clone() else { return Vec::new() };
        vec![
            Action::ChangePlayers(PlayersChange::Remove(name.clone())),
            Action::Notify(Notice::Removed(name)),
            Action::Play(sounds::BACK),
            Action::Back,
        ]
    }
}

impl Screen for Naming {
    fn id(&self) -> ScreenId {
        ScreenId::Name
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        let mut actions = Vec::new();
        if let Some(letter) = reading.typed {
            actions.push(self.append(letter));
            // Someone who types expects Enter to finish.
            self.cursor = self.keys.len() - 1;
        }
        if page::backs_out(reading) {
            if self.profile.name.pop().is_none() {
                return page::back();
            }
            actions.push(Action::Play(sounds::BACK));
        }
        let key = if page::steer(reading, &self.grid, &mut self.cursor, &mut actions) {
            self.keys[self.cursor]
        } else if reading.anyone.pressed(Button::Start) {
            Key::Done
        } else {
            return actions;
        };
        match key {
            Key::Done => return self.finish(view),
            Key::Remove => return self.remove(),
            Key::Handicap => {
                self.profile.handicap =
                    self.profile.handicap.saturating_add(1) % (Player::HANDICAP_LIMIT + 1);
            }
            Key::Letter(letter) if self.profile.name.is_empty() => {
                actions.push(self.append(letter))
            }
            Key::Letter(letter) => {
                actions.extend(letter.to_lowercase().map(|small| self.append(small)))
            }
            Key::Hue(hue) => self.profile.hue = hue,
            Key::Emblem(emblem) => self.profile.emblem = emblem,
            Key::Erase => {
                self.profile.name.pop();
            }
        }
        actions.push(Action::Play(sounds::MOVE));
        actions
    }

    fn draw(&self, frame: &mut Frame, _view: &View) {
        PAGE.draw(frame, &tr!("naming-title"));
        let field = Rect { h: 28, ..PAGE.body() };
        let player = player_of(&self.profile);
        ui::shapes::rounded(frame, field, 2, INK);
        ui::icon(&format!("emblem{}", player.emblem % EMBLEMS)).enlarged(2).draw_tinted(
            frame,
            field.corner() + (8, 5),
            Ramp::of(player.hue),
        );
        let end = field.x
            + 36
            + Text::title(Ramp::of(player.hue)).draw(frame, field.corner() + (34, 6), &player.name);
        if player.name.chars().count() < Player::NAME_LIMIT {
            frame.fill(Rect::new(end, field.y + 19, 10, 2), STEEL);
        }
        handicap_stars(frame, (field.right() - 24, field.y + 10), &player);
        for (index, (&key, &rect)) in self.keys.iter().zip(self.grid.keys()).enumerate() {
            let (label, is_set) = match key {
                Key::Letter(letter) => (letter.to_string(), false),
                Key::Hue(hue) => (String::new(), hue == player.hue),
                Key::Emblem(emblem) => (String::new(), emblem == player.emblem),
                Key::Erase => (tr!("naming-erase").to_string(), false),
                Key::Handicap => (tr!("naming-handicap").to_string(), false),
                Key::Remove => (tr!("naming-remove").to_string(), false),
                Key::Done => (tr!("naming-done").to_string(), false),
            };
            let at_rest = match key {
                Key::Remove => Ramp::of(Hue::Red),
                _ if is_set => Ramp::PALE,
                _ => Ramp::GREY,
            };
            self.grid.draw_key(
                frame,
                index,
                &label,
                if index == self.cursor { Ramp::GOLD } else { at_rest },
            );
            match key {
                Key::Hue(hue) => {
                    ui::plate(frame, Rect::around(rect.center() - (0, 1), 19, 11), Ramp::of(hue))
                }
                Key::Emblem(emblem) => {
                    ui::emblem(frame, rect.center() - (4, 5), &Player { emblem, ..player.clone() })
                }
                _ => {}
            }
            if is_set && index == self.cursor {
                ui::shapes::outline(frame, rect.inset(1), GOLD.mix(ui::palette::WHITE, 200));
            }
        }
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        vec![
            Hint::new(Control::Typing, msg!("naming-type")),
            Hint::new(Control::Dpad, msg!("console-hint-move")),
            Hint::new(
                Button::A,
                match self.keys[self.cursor] {
                    Key::Done => msg!("naming-done"),
                    Key::Handicap => msg!("naming-handicap-hint"),
                    Key::Remove => msg!("naming-remove-hint"),
                    _ => msg!("naming-pick"),
                },
            ),
            Hint::new(
                Button::B,
                if self.profile.name.is_empty() {
                    msg!("console-hint-back")
                } else {
                    msg!("naming-erase")
                },
            ),
        ]
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(Cursor::Named(self.profile.name.clone()))
    }

    fn mode(&self) -> Mode {
        Mode { menu: true, text_entry: true, ..Mode::default() }
    }
}
