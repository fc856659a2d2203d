//! A question of the library's as data: its title and its answers.

use crate::language::Message;
use crate::screens::action::Action;
use crate::screens::cursor::{Cursor, ScreenId};
use crate::screens::view::View;

type Act = dyn Fn(&View) -> Vec<Action>;

pub struct Form {
    pub id: ScreenId,
    pub title: Message,
    /// The key of the game that it is about.
    pub subject: Option<String>,
    pub answers: Vec<Answer>,
}

pub struct Answer {
    /// What the status calls it.
    pub name: Cursor,
    pub label: Message,
    pub icon: Option<&'static str>,
    pub help: Message,
    /// The key of a game that is shown for it, in place of the subject.
    pub game: Option<String>,
    pub act: Box<Act>,
}

impl Answer {
    pub fn new(
        name: Cursor,
        label: impl Into<Message>,
        help: Message,
        act: impl Fn(&View) -> Vec<Action> + 'static,
    ) -> Self {
        Self { name, label: label.into(), icon: None, help, game: None, act: Box::new(act) }
    }

    pub fn with_icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Marks the one that holds now.
    pub fn ticked_if(self, holds: bool) -> Self {
        self.with_icon(if holds { "tick" } else { "blank" })
    }

    pub fn is_ticked(&self) -> bool {
        self.icon == Some("tick")
    }

    pub fn showing(self, key: &str) -> Self {
        Self { game: Some(key.into()), ..self }
    }
}
