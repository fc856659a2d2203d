//! What the buttons do to a game, wherever it is shown.

use crate::cartridge::{Button, Hint};
use crate::catalog::{Entry, ShelfItem};
use crate::controls::Reading;
use crate::language::msg;
use crate::screens::action::{Action, Destination};
use crate::screens::notice::Notice;
use crate::screens::room::CLICK;
use crate::screens::saved_games::{SavedGames, is_together};
use crate::screens::setup::Setup;
use crate::screens::topic::{After, Company, Topic};
use crate::screens::view::View;
use crate::store::{GameChange, Owner, Profile, Save};
use crate::ui::sounds;

/// A plays `item` and Start does so at once. In a library, X tells more and Y marks a favourite.
pub fn answer(
    view: &View,
    item: &ShelfItem,
    company: Company,
    reading: &Reading,
    clicked: bool,
) -> Vec<Action> {
    let pressed = |button| reading.anyone.pressed(button);
    if pressed(Button::Start) {
        play(view, item, After::PlayAtOnce, company)
    } else if pressed(Button::A) || clicked {
        play(view, item, After::Open, company)
    } else if pressed(Button::X) && view.shelves.is_library() {
        vec![Action::Play(sounds::CONFIRM), ask(Topic::Game(item.key().into()))]
    } else if pressed(Button::Y) && view.shelves.is_library() {
        toggle_favourite(view, item)
    } else {
        Vec::new()
    }
}

/// The hints for X and Y in a library.
pub fn hints() -> [Hint; 2] {
    [Hint::new(Button::X, msg!("shelf-more")), Hint::new(Button::Y, msg!("shelf-favourite"))]
}

/// Where its system is in doubt, that is asked first.
pub fn play(view: &View, item: &ShelfItem, then: After, company: Company) -> Vec<Action> {
    if view.catalog.is_in_doubt(item) {
        let topic = Topic::System { key: item.key().into(), then };
        return vec![Action::Play(sounds::CONFIRM), ask(topic)];
    }
    play_entry(view, view.catalog.entry(item), then, company)
}

pub fn play_entry(view: &View, entry: Entry, then: After, company: Company) -> Vec<Action> {
    if entry.broken.is_some() {
        return vec![Action::Play(sounds::REFUSE), Action::Open(Destination::Broken(entry))];
    }
    if then == After::Nothing {
        return Vec::new();
    }
    let player = view.couch.player().filter(|_| company == Company::Chooser);
    let version = entry.label.state_version;
    let saved = SavedGames::of(view, player, &entry.key, version);
    let own = entry.clone().owned_by(player.map_or(Owner::Household, Profile::owner));
    let is_copy_due = || SavedGames::is_copy_due(view, &own.owner, &entry.key, version);
    let action = match (&saved.own, &saved.shared) {
        (None, Some(_)) if saved.is_shared_with_player => Action::Continue(entry),
        (Some(_), Some(_)) if saved.is_shared_with_player => {
            Action::Open(Destination::WhoseGame(own))
        }
        (Some(_), _) => Action::Continue(own),
        (None, shared) if shared.as_ref().is_some_and(is_together) || is_copy_due() => {
            Action::Open(Destination::WhoseGame(own))
        }
        _ if then == After::Open => Action::Open(Destination::SetupFor(own, company)),
        _ => Setup::for_company(view, own, company).start(),
    };
    vec![Action::Play(CLICK), action]
}

pub fn new_game(view: &View, item: &ShelfItem) -> Vec<Action> {
    let entry = view.catalog.entry(item).owned_by(view.couch.owner());
    vec![Action::Play(CLICK), Action::Open(Destination::Setup(entry))]
}

/// The game in progress that whoever works the menus would continue.
pub fn suspended(view: &View, item: &ShelfItem) -> Option<Save> {
    // A ROM's label is not at hand. Whether it can read the state shows when it is continued.
    let version = item.label().map_or(u32::MAX, |label| label.state_version);
    SavedGames::of(view, view.couch.player(), item.key(), version).likeliest()
}

pub fn toggle_favourite(view: &View, item: &ShelfItem) -> Vec<Action> {
    let is_favourite = !view.catalog.is_favourite(item);
    let change = Action::ChangeGames(
        vec![item.key().into()],
        GameChange::Favourite(view.couch.owner(), is_favourite),
    );
    if is_favourite {
        return vec![Action::Play(sounds::SCORE), change];
    }
    vec![Action::Play(sounds::BACK), change, Action::Notify(Notice::NoFavourite(item.title()))]
}

pub fn ask(topic: Topic) -> Action {
    Action::Open(Destination::Question(topic))
}
