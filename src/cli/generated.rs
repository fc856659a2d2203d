//! The man page and the completions in `packaging/` are made from the arguments. These tests fail
//! when a file is out of date, and `BLESS=1 cargo test --lib generated` writes them anew.

use std::path::Path;
use std::{env, fs};

use clap::builder::PossibleValuesParser;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::arguments::Arguments;

/// The sections that the arguments know nothing of.
const LAST_SECTIONS: &str = include_str!("../../packaging/last-sections.roff");

fn assert_up_to_date(name: &str, contents: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("packaging").join(name);
    if env::var_os("BLESS").is_some() {
        fs::write(&path, contents).unwrap();
    }
    let stored = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(stored == contents, "packaging/{name} is out of date; run this test with BLESS=1");
}

/// One page, with a section for each command.
fn man_page() -> std::io::Result<String> {
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let man = Man::new(command.clone()).section("6");
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut page = String::from_utf8(page).unwrap();
    for subcommand in command.get_subcommands() {
        let mut section = Vec::new();
        let man = Man::new(subcommand.clone());
        man.render_synopsis_section(&mut section)?;
        man.render_description_section(&mut section)?;
        man.render_options_section(&mut section)?;
        page += &format!(".SH \"COUCHCADE {}\"\n", subcommand.get_name().to_uppercase());
        for line in str::from_utf8(&section).unwrap().lines() {
            page += if line.starts_with(".SH") { ".PP" } else { line };
            page.push('\n');
        }
    }
    Ok(page + LAST_SECTIONS)
}

/// `command` with the ids of the built-in games on offer where it takes a cartridge.
fn offering_ids(mut command: Command) -> Command {
    let games = crate::games::built_in();
    let ids = games.iter().map(|game| &*game.id().to_owned().leak()).chain([crate::party::ID]);
    let ids = PossibleValuesParser::new(ids);
    for name in ["play", "run"] {
        command = command.mut_subcommand(name, |subcommand| {
            subcommand.mut_arg("cartridge", |argument| argument.value_parser(ids.clone()))
        });
    }
    command
}

#[test]
fn the_man_page_follows_the_arguments() {
    assert_up_to_date("couchcade.6", &man_page().unwrap());
}

#[test]
fn the_completions_follow_the_arguments() {
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        // Only bash goes on to offer files where it is given a list.
        let mut command = match shell {
            Shell::Bash => offering_ids(Arguments::command()),
            _ => Arguments::command(),
        };
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command, "couchcade", &mut script);
        assert_up_to_date(
            &format!("completions/couchcade.{shell}"),
            str::from_utf8(&script).unwrap(),
        );
    }
}
