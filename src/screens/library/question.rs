//! A short list of answers, beside the game that they are about.

use super::answer::{Answer, Form};
use super::find_questions;
use super::game_questions::Subject;
use crate::cartridge::{Frame, Hint, Point, Rect};
use crate::controls::Reading;
use crate::language::msg;
use crate::screens::action::Action;
use crate::screens::cover::Cover;
use crate::screens::cursor::{Cursor, ScreenId};
use crate::screens::list::{Badge, List, ROW, Row};
use crate::screens::page::{self, FOOT, Page};
use crate::screens::room;
use crate::screens::screen::Screen;
use crate::screens::topic::Topic;
use crate::screens::view::View;
use crate::ui;

const ROWS: i32 = 7;
const PAGE: Page = Page::around(284, ROWS * ROW + 4 + FOOT);
const COVER: Point = Point::new(PAGE.body().x + 4, PAGE.body().y + 4);
const LIST: Rect = Rect::new(COVER.x + 86, PAGE.body().y + 2, 191, ROWS * ROW);

pub struct Question {
    topic: Topic,
    form: Form,
    list: List,
}

impl Question {
    /// Nothing, if its game has gone.
    pub fn new(view: &View, topic: Topic) -> Option<Self> {
        let form = form(view, &topic)?;
        let mut list = List::new(LIST);
        list.go_to(form.answers.iter().position(Answer::is_ticked).unwrap_or(0));
        Some(Self { topic, form, list })
    }

    fn answer(&self) -> Option<&Answer> {
        self.form.answers.get(self.list.cursor())
    }
}

fn form(view: &View, topic: &Topic) -> Option<Form> {
    let subject = |key| Subject::of(view, key);
    Some(match topic {
        Topic::Find { from, luck } => find_questions::find(view, from, *luck),
        Topic::Hidden => find_questions::hidden(view),
        Topic::Game(key) => subject(key)?.more(),
        Topic::Releases(key) => subject(key)?.releases(),
        Topic::System { key, then } => subject(key)?.system(*then),
        Topic::SystemReach { key, system, then } => subject(key)?.system_reach(system, *then),
        Topic::Core(key) => subject(key)?.core(),
        Topic::CoreReach { key, core } => subject(key)?.core_reach(core)?,
    })
}

impl Screen for Question {
    fn id(&self) -> ScreenId {
        self.form.id
    }

    fn refresh(&mut self, view: &View) {
        match form(view, &self.topic) {
            Some(form) => self.form = form,
            None => self.form.answers.clear(),
        }
        self.list.go_to(self.list.cursor().min(self.form.answers.len().saturating_sub(1)));
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if self.form.answers.is_empty() {
            return vec![Action::Back];
        } else if page::backs_out(reading) {
            return page::back();
        }
        let mut actions = Vec::new();
        if self.list.choose(reading, self.form.answers.len(), &mut actions)
            && let Some(answer) = self.answer()
        {
            actions.extend((answer.act)(view));
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, &self.form.title.words());
        let key = self.answer().and_then(|it| it.game.as_ref()).or(self.form.subject.as_ref());
        room::ledge(frame, COVER);
        match key.and_then(|key| view.catalog.item(key)) {
            Some(item) => Cover::of(view.catalog, item).draw(frame, COVER, 0),
            None => room::blank_cartridge(frame, COVER),
        }
        self.list.draw(frame, self.form.answers.len(), |index| {
            let answer = &self.form.answers[index];
            let badge = answer.icon.map_or(Badge::None, |name| Badge::Sprite(ui::icon(name)));
            Row::new(&answer.label).badged(badge)
        });
        if let Some(answer) = self.answer() {
            PAGE.help(frame, &answer.help.words());
        }
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        page::list_hints(match self.topic {
            Topic::Hidden => msg!("hidden-show"),
            Topic::Releases(_) => msg!("console-hint-play"),
            _ => msg!("console-hint-choose"),
        })
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        self.answer().map(|answer| answer.name.clone())
    }
}
