//! The questions about the whole library: how to find a game, and which to show again.

use super::answer::{Answer, Form};
use super::game_questions::Subject;
use super::launch::ask;
use super::position::Position;
use crate::cartridge::Dice;
use crate::catalog::{SHORT_SHELF, ShelfId};
use crate::language::msg;
use crate::screens::action::{Action, Destination};
use crate::screens::cursor::{Cursor, ScreenId};
use crate::screens::topic::{ShelfSpot, Topic};
use crate::screens::view::View;
use crate::ui::sounds;

/// All that the other buttons do is here too, for a pad that has only A and B.
pub fn find(view: &View, from: &ShelfSpot, luck: u64) -> Form {
    let row = Position::at(view, from.clone()).row(view);
    let mut answers = Vec::new();
    let mut add = |name, icon, label, help, destination: fn(ShelfSpot) -> Destination| {
        let from = from.clone();
        let act = move |_: &View| vec![Action::Back, Action::Open(destination(from.clone()))];
        answers.push(Answer::new(Cursor::Row(name), label, help, act).with_icon(icon));
    };
    add("Search", "lens", msg!("find-search"), msg!("find-search-help"), |_| Destination::Search);
    if !row.places.is_empty() {
        add("Wall", "wall", msg!("find-wall"), msg!("find-wall-help"), Destination::Wall);
    }
    if row.places.len() > SHORT_SHELF {
        add("Letter", "keys", msg!("find-letter"), msg!("find-letter-help"), Destination::Initials);
    }
    let shelf = from.shelf.clone();
    let is_for_us = shelf == ShelfId::ForUs;
    let help = if is_for_us { msg!("find-surprise-us-help") } else { msg!("find-surprise-help") };
    let surprise = move |view: &View| surprise(view, &shelf, luck);
    let name = Cursor::Row("Surprise me");
    answers.push(Answer::new(name, msg!("find-surprise"), help, surprise).with_icon("dice"));
    if let Some(key) = from.key.clone() {
        let act = move |_: &View| vec![Action::Back, ask(Topic::Game(key.clone()))];
        let answer =
            Answer::new(Cursor::Row("More"), msg!("find-more"), msg!("find-more-help"), act);
        answers.push(answer.with_icon("page"));
    }
    if view.catalog.items().iter().any(|item| view.catalog.is_hidden(item)) {
        let act = |_: &View| vec![ask(Topic::Hidden)];
        let name = Cursor::Row("Hidden games");
        let answer = Answer::new(name, msg!("hidden-title"), msg!("find-hidden-help"), act);
        answers.push(answer.with_icon("eye"));
    }
    Form { id: ScreenId::Find, title: msg!("find-title"), subject: from.key.clone(), answers }
}

pub fn hidden(view: &View) -> Form {
    let catalog = view.catalog;
    let mut places: Vec<usize> =
        (0..catalog.items().len()).filter(|&it| catalog.is_hidden(&catalog.items()[it])).collect();
    places.dedup_by_key(|place| catalog.releases(*place).start);
    let subjects = places.into_iter().filter_map(|it| Subject::of(view, catalog.items()[it].key()));
    let answers = subjects.map(Subject::unhiding).collect();
    Form { id: ScreenId::Hidden, title: msg!("hidden-title"), subject: None, answers }
}

/// Goes to any game that can be played; from the shelf for all who are seated, to one of those.
fn surprise(view: &View, from: &ShelfId, luck: u64) -> Vec<Action> {
    let is_drawn_from = |id: &ShelfId| match from {
        ShelfId::ForUs => id == from,
        _ => matches!(id, ShelfId::Own | ShelfId::System(_)),
    };
    let has_core = |id: &ShelfId| match id {
        ShelfId::System(system) => view.catalog.facts(system).is_none_or(|it| it.advice.is_none()),
        _ => true,
    };
    let rows = view.shelves.rows().iter().filter(|row| is_drawn_from(&row.id) && has_core(&row.id));
    let games = rows.flat_map(|row| row.places.iter().map(move |&place| (row, place as usize)));
    let games = games.map(|(row, place)| (row, &view.catalog.items()[place]));
    let games: Vec<_> = games.filter(|(_, item)| item.broken().is_none()).collect();
    let Some((row, item)) = Dice::new(luck).pick(&games) else { return vec![Action::Back] };
    let spot = ShelfSpot { shelf: row.id.clone(), key: Some(item.key().into()) };
    vec![Action::Play(sounds::SCORE), Action::ShowOnShelf(spot)]
}
