//! Arguments in, exit status out.

mod arguments;
mod check;
mod collection;
#[cfg(test)]
mod generated;
mod list;
mod output;
mod signals;

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use self::arguments::{Arguments, Command, Game, Window};
use self::output::{Failure, print};
use crate::cartridge::{Battery, Fault, Label, Options};
use crate::catalog::{self, ArtCache, Catalog, PassedOver};
use crate::console::commands::Commands;
use crate::console::{self, ConfigFile, Console, Home, Pace, Plan, language_files};
use crate::headless::{self, Run};
use crate::store::{Owner, Presence, Store};
use crate::{desktop, libretro, phones};

/// Runs the whole console, command line and all, with `games` on its shelf.
///
/// It refuses to start if one has an id that [`Label::new`] does not allow.
pub fn main(games: Vec<Label>) -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|first| first == libretro::HOST_ARGUMENT) {
        return libretro::host(rescue);
    }
    match dispatch(Arguments::parse(), games) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

/// Keeps what a core still had for the game with that `folder` in `saves/` when its console died.
fn rescue(folder: &Path, battery: Battery) {
    if let Some((saves, within)) =
        Owner::split(folder).filter(|(saves, _)| Presence::has_saves(saves))
    {
        Store::open(Some(saves.into())).batteries().rescue(&within, battery);
    }
}

fn dispatch(
    Arguments { home, lang, window: before, command }: Arguments,
    games: Vec<Label>,
) -> Result<(), Failure> {
    let games = catalog::without_displaced(games, &crate::built_in());
    catalog::check_ids(&games)?;
    let named = home.as_deref().map(Home::at);
    let home = || named.clone().map_or_else(Home::usual, Ok);
    let lang = lang.as_deref();
    if let Some(code) = lang {
        let is_headless = command.as_ref().is_some_and(Command::is_headless);
        check_language(code, if is_headless { named.clone() } else { Some(home()?) })?;
    }
    match command {
        None => show(home()?, games, None, lang, before, |_| Ok(())),
        Some(Command::Play { cartridge, game, window }) => {
            show(home()?, games, game.seed, lang, window.or(before), |commands| {
                commands.quit_on_leaving();
                insert(commands, Some(&cartridge), game)
            })
        }
        Some(Command::Run { cartridge, game, script, ticks, screenshot, wav }) => {
            let console = Console::new(Plan {
                home: named,
                games,
                seed: game.seed.unwrap_or(0),
                pace: Pace::FullSpeed,
            });
            run(console, lang, &Run { script, ticks, screenshot, wav }, |commands| {
                insert(commands, cartridge.as_deref(), game)
            })
        }
        Some(Command::Replay { file, headless: true, screenshot, .. }) => {
            let console = Console::new(Plan { home: named, games, seed: 0, pace: Pace::FullSpeed });
            run(console, lang, &Run { screenshot, ..Run::default() }, |commands| {
                commands.watch(&file).and_then(|()| commands.finish_watching())
            })
        }
        Some(Command::Replay { file, window, .. }) => {
            show(home()?, games, None, lang, window.or(before), |commands| commands.watch(&file))
        }
        Some(Command::List { json }) => {
            let (catalog, _) = survey(&home()?, &games);
            if catalog.is_cut_short() {
                eprintln!("couchcade: {}", collection::cut_short());
            }
            print(&if json { list::as_json(&catalog) } else { list::as_text(&catalog) })
        }
        Some(Command::Check { files }) => {
            let (catalog, passed_over) = survey(&home()?, &games);
            check::check(&home()?, &games, &catalog, &passed_over, &files)
        }
        Some(Command::Pads) => Ok(desktop::pads(&home()?.root)?),
    }
}

/// Refuses a `--lang` that names no language.
fn check_language(code: &str, home: Option<Home>) -> Result<(), Fault> {
    let mut languages = language_files::languages(home.as_ref());
    if languages.force(code) {
        return Ok(());
    }
    Err(Fault::of_options(check::unknown_language(code, &languages)))
}

/// Opens the console in a window, once `prepare` has put something into it.
fn show(
    home: Home,
    games: Vec<Label>,
    seed: Option<u64>,
    lang: Option<&str>,
    window: Window,
    prepare: impl FnOnce(&mut Commands) -> Result<(), Fault>,
) -> Result<(), Failure> {
    let launch = desktop::Launch {
        trace: window.trace,
        home: home.root.clone(),
        stop: signals::watch()?,
        announce_stop: signals::announce,
        phones: phones::Place::new(&home, window.phones)?,
    };
    catalog::memory::share_one_heap();
    let _sdl = desktop::start();
    let _display = if window.wait_for_display || desktop::is_a_service() {
        let Some(display) = desktop::wait_for_display(&launch.stop)? else { return Ok(()) };
        Some(display)
    } else {
        None
    };
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let mut console = Console::new(Plan { home: Some(home), games, seed, pace: Pace::RealTime });
    Commands::to(&mut console).follow_system_language();
    if let Some(code) = lang {
        Commands::to(&mut console).force_language(code);
    }
    if window.windowed || window.fullscreen {
        console.set_fullscreen(window.fullscreen);
    }
    if window.phones.is_some() {
        Commands::to(&mut console).invite_phones();
    }
    let (_connection, prepared) =
        libretro::while_a_core_loads(desktop::connect, || prepare(&mut Commands::to(&mut console)));
    prepared?;
    Ok(desktop::run(console, launch)?)
}

/// Runs the console with no window, once `prepare` has put something into it.
fn run(
    mut console: Console,
    lang: Option<&str>,
    run: &Run,
    prepare: impl FnOnce(&mut Commands) -> Result<(), Fault>,
) -> Result<(), Failure> {
    let stop = signals::watch()?;
    if let Some(code) = lang {
        Commands::to(&mut console).force_language(code);
    }
    prepare(&mut Commands::to(&mut console))?;
    headless::run(&mut console, run, stop)?;
    Ok(console.shut_down()?)
}

/// Inserts the cartridge that was named, or with `--resume` and no name the last one played.
fn insert(commands: &mut Commands, name: Option<&str>, game: Game) -> Result<(), Fault> {
    let entry = name.map(|name| commands.find(name)).transpose()?;
    let entry = entry.or_else(|| game.resume.then(|| commands.last_played())?);
    let mut options = Options::default();
    for pair in &game.options {
        let entry = entry
            .as_ref()
            .ok_or_else(|| Fault::of_options("--option needs a cartridge to apply to"))?;
        let (key, value) = pair
            .split_once('=')
            .ok_or_else(|| Fault::of_options(format!("write --option {pair}=VALUE")))?;
        let setting = entry.label.find_setting(key.trim())?;
        options = options.with(setting.key(), catalog::read_option(setting, value, Path::new(""))?);
    }
    if let Some(entry) = &entry {
        options = catalog::with_implied(&entry.label, options);
    }
    commands.sign_in(&game.players)?;
    if let Some(path) = game.record {
        commands.record(&path)?;
    }
    match entry {
        Some(entry) if game.resume => commands.resume(&entry, &options),
        Some(entry) => commands.start(&entry, &options),
        None => Ok(()),
    }
}

/// What is on the home's shelves, and what is not.
fn survey(home: &Home, games: &[Label]) -> (Catalog, PassedOver) {
    // Listing and checking work just as well in a home that cannot be written.
    home.furnish().ok();
    let file = ConfigFile::open(Some(home.config.clone()), Presence::default(), games);
    let store = Store::open(Some(home.saves()));
    let mut scanner = console::scanner(games, Some(home), file.config(), ArtCache::new(true));
    scanner.recall();
    let passed_over = scanner.survey(store.known_files());
    let mut catalog = scanner.catalog(store.known_files());
    catalog.remember(store.library());
    (catalog, passed_over)
}
