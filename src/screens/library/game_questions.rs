//! The questions about one game: what to do with it, and its release, system and core.

use std::path::Path;

use super::answer::{Answer, Form};
use super::launch::{self, ask};
use crate::cartridge::text;
use crate::catalog::ShelfItem;
use crate::config::Edit;
use crate::language::{Language, Message, msg};
use crate::libretro::{CoreName, SystemId};
use crate::screens::action::{Action, Destination};
use crate::screens::cursor::{Cursor, ScreenId};
use crate::screens::notice::Notice;
use crate::screens::saved_games::SavedGames;
use crate::screens::topic::{After, Company, Topic};
use crate::screens::view::View;
use crate::store::{GameChange, LibraryMemory};

/// The game that a question is about.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    view: &'a View<'a>,
    item: &'a ShelfItem,
    /// Where it is in the catalog.
    place: usize,
}

impl<'a> Subject<'a> {
    pub fn of(view: &'a View<'a>, key: &str) -> Option<Self> {
        let place = view.catalog.place_of(key)?;
        Some(Self { view, item: &view.catalog.items()[place], place })
    }

    /// All that can be done with it, as far as that applies.
    pub fn more(self) -> Form {
        let Self { view, item, place } = self;
        let mut answers = Vec::new();
        let mut add = |name, icon, label, help, act: fn(&View, &ShelfItem) -> Vec<Action>| {
            answers.push(self.answer(Cursor::Row(name), label, help, act).with_icon(icon));
        };
        if launch::suspended(view, item).is_some() {
            add("New game", "pad", msg!("shelf-new-game"), msg!("more-new-help"), |view, item| {
                [Action::Back].into_iter().chain(launch::new_game(view, item)).collect()
            });
        }
        if view.couch.player().is_some() && SavedGames::has_progress(view, item.key(), u32::MAX) {
            add(
                "Whose game",
                "person",
                msg!("whose-title"),
                msg!("more-whose-help"),
                |view, item| {
                    vec![
                        Action::Back,
                        Action::Open(Destination::WhoseGame(view.catalog.entry(item))),
                    ]
                },
            );
        }
        add("About", "page", msg!("more-about"), self.file_name().into(), about);
        let is_favourite = view.catalog.is_favourite(item);
        let favourite =
            if is_favourite { msg!("more-no-favourite") } else { msg!("more-favourite") };
        add("Favourite", "heart", favourite, msg!("more-favourite-help"), launch::toggle_favourite);
        let count = view.catalog.releases(place).len();
        if count > 1 {
            let label = msg!("shelf-releases", count);
            add("Versions", "stack", label, msg!("more-releases-help"), |_, item| {
                vec![ask(Topic::Releases(item.key().into()))]
            });
        }
        if !item.is_rom() {
            add(
                "Records",
                "trophy",
                msg!("shelf-records"),
                msg!("more-records-help"),
                |_, item| vec![Action::Open(Destination::Records(item.key().into()))],
            );
        }
        if item.systems().len() > 1 {
            add("System", "console", msg!("more-system"), msg!("more-system-help"), |_, item| {
                vec![ask(Topic::System { key: item.key().into(), then: After::Nothing })]
            });
        }
        if !view.catalog.is_in_doubt(item) && self.cores().0.len() > 1 {
            add("Core", "chip", msg!("more-core"), msg!("more-core-help"), |_, item| {
                vec![ask(Topic::Core(item.key().into()))]
            });
        }
        if !view.catalog.entry(item).label.tuning.is_empty() {
            // A game that they keep from starting never gets as far as its pause menu.
            add("Untune", "switch_off", msg!("more-untune"), msg!("more-untune-help"), untune);
        }
        add("Hide", "eye", msg!("more-hide"), msg!("more-hide-help"), |view, item| {
            let hide = change_releases(view, item, GameChange::Hidden(true));
            vec![Action::Back, hide, Action::Notify(Notice::Hidden(item.title()))]
        });
        self.form(ScreenId::More, item.title(), answers)
    }

    pub fn releases(self) -> Form {
        let catalog = self.view.catalog;
        let places = catalog.releases_by_rank(self.place, Language::present().code());
        let answer = |place: usize| {
            let item = &catalog.items()[place];
            let release = Self { item, place, ..self };
            let label = Some(item.tags()).filter(|tags| !tags.is_empty());
            let label = label.map_or(item.title(), Message::from);
            let name = Cursor::Named(item.id().into());
            let play = |view: &View, item: &ShelfItem| {
                launch::play(view, item, After::Open, Company::Chooser)
            };
            release.answer(name, label, release.file_name().into(), play).showing(item.key())
        };
        self.form(ScreenId::Versions, self.item.title(), places.into_iter().map(answer).collect())
    }

    pub fn system(self, then: After) -> Form {
        let answer = |system: &SystemId| {
            let name = Cursor::Named(system.as_str().into());
            let help = msg!("ask-system-help", file = self.file_name());
            let is_set = self.view.catalog.system(self.item) == Some(system);
            let label = self.system_name(system).into();
            let system = system.clone();
            let act = move |view: &View, item: &ShelfItem| {
                if doubtful_neighbours(view, item).len() == 1 {
                    return settle_system(view, item, vec![item.key().into()], &system, then);
                }
                let key = item.key().into();
                vec![Action::Back, ask(Topic::SystemReach { key, system: system.clone(), then })]
            };
            self.answer(name, label, help, act).ticked_if(is_set)
        };
        let answers = self.item.systems().iter().map(answer).collect();
        self.form(ScreenId::System, msg!("ask-system"), answers)
    }

    pub fn system_reach(self, system: &SystemId, then: After) -> Form {
        let keys = doubtful_neighbours(self.view, self.item);
        let reaches = [
            ("All", msg!("ask-all-in-folder", count = keys.len()), keys),
            ("This game", msg!("ask-this-game"), vec![self.item.key().into()]),
        ];
        let answers = reaches.into_iter().map(|(name, label, keys)| {
            let system = system.clone();
            self.answer(
                Cursor::Row(name),
                label,
                msg!("ask-system-reach-help"),
                move |view, item| settle_system(view, item, keys.clone(), &system, then),
            )
        });
        self.form(ScreenId::System, self.system_name(system).into(), answers.collect())
    }

    pub fn core(self) -> Form {
        let (cores, in_use) = self.cores();
        let answers = cores.into_iter().map(|CoreName { id, title }| {
            let is_set = in_use.as_ref() == Some(&id);
            let name = Cursor::Named(id.clone());
            let act = move |_: &View, item: &ShelfItem| {
                vec![
                    Action::Back,
                    ask(Topic::CoreReach { key: item.key().into(), core: id.clone() }),
                ]
            };
            let label = text::printable(&title).into();
            self.answer(name, label, msg!("ask-core-help"), act).ticked_if(is_set)
        });
        self.form(ScreenId::Core, msg!("ask-core"), answers.collect())
    }

    pub fn core_reach(self, core: &str) -> Option<Form> {
        let system = self.view.catalog.system(self.item)?;
        let title = self.cores().0.into_iter().find(|it| it.id == core)?.title;
        let own = GameChange::Core(Some(core.into()));
        let edit = Edit::set("cores", system.as_str(), core);
        let all = msg!("ask-whole-system", system = self.system_name(system));
        let choice = Notice::CoreChosen { core: title.clone() };
        let reaches = [
            ("This game", msg!("ask-this-game"), own, Vec::new()),
            ("All", all, GameChange::Core(None), vec![edit]),
        ];
        let answers = reaches.into_iter().map(|(name, label, change, edits)| {
            let notice = choice.clone();
            self.answer(Cursor::Row(name), label, msg!("ask-core-help"), move |_, item| {
                let change = Action::ChangeGames(vec![item.key().into()], change.clone());
                let edit = (!edits.is_empty()).then(|| Action::EditConfig(edits.clone()));
                edit.into_iter()
                    .chain([change, Action::Back, Action::Notify(notice.clone())])
                    .collect()
            })
        });
        Some(self.form(ScreenId::Core, text::printable(&title).into(), answers.collect()))
    }

    /// The row that shows it again.
    pub fn unhiding(self) -> Answer {
        let name = Cursor::Named(self.item.id().into());
        let show = |view: &View, item: &ShelfItem| {
            let show = change_releases(view, item, GameChange::Hidden(false));
            vec![show, Action::Notify(Notice::ShownAgain(item.title()))]
        };
        self.answer(name, self.item.title(), msg!("hidden-help"), show).showing(self.item.key())
    }

    /// Those that can run it, and the id of the one that does.
    fn cores(self) -> (Vec<CoreName>, Option<String>) {
        let cores = self.view.catalog.cores();
        let entry = self.view.catalog.entry(self.item);
        entry.rom().map(|rom| (cores.able_to_run(rom), cores.core_of(rom))).unwrap_or_default()
    }

    fn file_name(self) -> String {
        if self.item.is_built_in() {
            return String::new();
        }
        let path = self.view.catalog.path(self.item).unwrap_or_default();
        text::printable(&text::of_file_name(path.file_name().unwrap_or_default()))
    }

    fn system_name(self, system: &SystemId) -> &'a str {
        self.view.catalog.facts(system).map_or("", |facts| &facts.name)
    }

    /// An answer that does `act` to the game, if that is still there by then.
    fn answer(
        self,
        name: Cursor,
        label: Message,
        help: Message,
        act: impl Fn(&View, &ShelfItem) -> Vec<Action> + 'static,
    ) -> Answer {
        let key = self.item.key().to_owned();
        Answer::new(name, label, help, move |view| {
            view.catalog.item(&key).map_or(vec![Action::Back], |item| act(view, item))
        })
    }

    fn form(self, id: ScreenId, title: Message, answers: Vec<Answer>) -> Form {
        Form { id, title, subject: Some(self.item.key().into()), answers }
    }
}

fn about(view: &View, item: &ShelfItem) -> Vec<Action> {
    if !item.is_rom() {
        return vec![Action::Open(Destination::HowToPlay(view.catalog.entry(item)))];
    }
    let description = view.catalog.description(item).filter(|it| !it.is_empty());
    let file = msg!("more-file", file = text::printable(&item.id()));
    let paragraphs = description.map(Message::from).into_iter().chain([file]).collect();
    vec![Action::Open(Destination::Text(item.title(), paragraphs))]
}

fn untune(view: &View, item: &ShelfItem) -> Vec<Action> {
    let system = view.catalog.system(item).map(|it| LibraryMemory::key_of_system(it.as_str()));
    vec![Action::ChangeGames(
        system.into_iter().chain([item.key().into()]).collect(),
        GameChange::Untune,
    )]
}

fn change_releases(view: &View, item: &ShelfItem, change: GameChange) -> Action {
    let places = view.catalog.place_of(item.key()).map_or(0..0, |it| view.catalog.releases(it));
    let keys = view.catalog.items()[places].iter().map(|release| release.key().into());
    Action::ChangeGames(keys.collect(), change)
}

/// The keys of `item`, and of the games in its folder of which the same is still to be asked.
fn doubtful_neighbours(view: &View, item: &ShelfItem) -> Vec<String> {
    let id = item.id();
    let is_alike = |other: &&ShelfItem| {
        other.systems() == item.systems()
            && (view.catalog.is_in_doubt(other) || other.key() == item.key())
            && Path::new(&*other.id()).parent() == Path::new(&*id).parent()
    };
    view.catalog.items().iter().filter(is_alike).map(|other| other.key().into()).collect()
}

fn settle_system(
    view: &View,
    item: &ShelfItem,
    keys: Vec<String>,
    system: &SystemId,
    then: After,
) -> Vec<Action> {
    let change = Action::ChangeGames(keys, GameChange::System(system.as_str().into()));
    let mut actions = vec![Action::Back, change];
    actions.extend(launch::play_entry(
        view,
        view.catalog.entry_as(item, Some(system)),
        then,
        Company::Chooser,
    ));
    actions
}
