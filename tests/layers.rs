//! The architecture holds over all of `src/`, tests apart, and each check finds a breach.

#[path = "layers/checks.rs"]
mod checks;
#[path = "layers/sources.rs"]
mod sources;

use std::fs;
use std::path::Path;

use sources::Files;

fn assert_holds(check: fn(&Files) -> Vec<String>) {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let breaches = check(&sources::load(&|name| fs::read_to_string(src.join(name)).ok()));
    assert!(breaches.is_empty(), "\n{}", breaches.join("\n"));
}

/// A crate of these files, by name and text.
fn made_up(files: &[(&str, &str)]) -> Files {
    sources::load(&|name| files.iter().find(|file| file.0 == name).map(|file| file.1.into()))
}

#[test]
fn a_module_imports_only_from_the_rows_above_it() {
    assert_holds(checks::upward_imports);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_holds(checks::circles);
}

#[test]
fn the_methods_of_a_type_stand_in_its_own_file() {
    assert_holds(checks::stray_methods);
}

#[test]
fn rules_use_no_floats_hash_order_or_clock() {
    assert_holds(checks::unsteady_rules);
}

#[test]
fn games_know_neither_each_other_nor_clocks_files_and_threads() {
    assert_holds(checks::games_that_look_outside);
}

#[test]
fn only_the_desktop_knows_sdl_and_gilrs() {
    assert_holds(checks::devices_outside_the_desktop);
}

#[test]
fn only_the_phones_know_sockets() {
    assert_holds(checks::sockets_outside_the_phones);
    let files = games("", "use std::net::TcpStream;");
    assert_eq!(checks::sockets_outside_the_phones(&files), ["games/one/view.rs uses std::net"]);
}

#[test]
fn an_import_from_a_lower_or_the_same_row_is_found_however_it_is_written() {
    let breaches = |ui: &str| {
        checks::upward_imports(&made_up(&[
            ("lib.rs", "mod cartridge; mod ui; mod testing; mod cli; pub use cli::main;"),
            ("cartridge.rs", "pub struct Frame;"),
            ("ui.rs", ui),
            ("testing.rs", "pub struct Rig;"),
            ("cli.rs", "pub fn main() {}"),
        ]))
    };
    for ui in [
        "use crate::{cartridge::Frame, cli::{main as start}};",
        "fn f() { super::cli::main() }",
        "fn f() { println!(\"{:?}\", crate::main()) }",
        "mod inner { use super::super::cli::*; }",
    ] {
        assert_eq!(breaches(ui), ["ui.rs imports cli.rs"], "{ui}");
    }
    assert_eq!(breaches("use crate::testing::Rig;"), ["ui.rs imports testing.rs"]);
    assert!(breaches("#[cfg(test)] mod tests { use crate::cli; } // crate::cli").is_empty());
    let unknown = made_up(&[("lib.rs", "mod odd;"), ("odd.rs", "")]);
    assert_eq!(checks::upward_imports(&unknown), ["odd.rs has no row"]);
}

#[test]
fn a_circle_is_found_through_re_exports_and_through_a_parent() {
    let circles = |a: &str, b: &str| {
        checks::circles(&made_up(&[
            ("lib.rs", "mod ui;"),
            ("ui/mod.rs", "mod a; mod b; pub use self::a::A; pub use b::B; struct Parent(A);"),
            ("ui/a.rs", &format!("pub struct A; {a}")),
            ("ui/b.rs", &format!("pub struct B; {b}")),
        ]))
    };
    assert!(circles("use super::B; use crate::ui;", "pub(super) fn f() {}").is_empty());
    let both_ways = circles("use super::B;", "fn f(_: crate::ui::A) {}");
    assert_eq!(both_ways, ["ui/a.rs -> ui/b.rs -> ui/a.rs"]);
    assert_eq!(circles("use super::Parent;", ""), ["ui/a.rs -> ui/mod.rs -> ui/a.rs"]);
}

#[test]
fn methods_in_another_file_are_found_but_a_trait_may_be_implemented_anywhere() {
    let breaches = |other: &str| {
        checks::stray_methods(&made_up(&[
            ("lib.rs", "mod home; mod other; pub use home::Game;"),
            ("home.rs", "pub struct Game<T>(T); impl<T> Game<T> {}"),
            ("other.rs", other),
        ]))
    };
    let found = breaches("use super::*; impl<T> Game<T> {}");
    assert_eq!(found, ["other.rs has methods of Game, which is in home.rs"]);
    assert!(breaches("impl Clone for crate::Game<u8> {} struct Game; impl Game {}").is_empty());
}

/// A game whose rules import `ball.rs` but not `view.rs`, and a second game.
fn games(ball: &str, view: &str) -> Files {
    made_up(&[
        ("lib.rs", "mod games;"),
        ("games/mod.rs", "mod one; mod two;"),
        ("games/one/mod.rs", "mod rules; mod ball; mod view;"),
        ("games/one/rules.rs", "use super::ball::Ball;"),
        ("games/one/ball.rs", &format!("pub struct Ball; {ball}")),
        ("games/one/view.rs", view),
        ("games/two/mod.rs", "pub struct Two;"),
    ])
}

#[test]
fn a_float_a_hash_or_a_clock_is_found_in_what_the_rules_import() {
    for (code, found) in [
        ("struct Speed(f32);", "f32"),
        ("fn f() -> u8 { (0.5 * 3.0) as u8 }", "f64"),
        ("fn f() { vec![1f64; 2]; }", "f64"),
        (
            "use std::collections::{self as c}; type T = c::HashSet<u8>;",
            "std::collections::HashSet",
        ),
        ("use std::{time::Instant};", "std::time"),
    ] {
        let breaches = checks::unsteady_rules(&games(code, ""));
        assert_eq!(breaches, [format!("games/one/ball.rs uses {found}")]);
        assert!(checks::unsteady_rules(&games("", code)).is_empty());
    }
}

#[test]
fn a_game_that_reads_a_file_or_knows_another_or_sdl_is_found() {
    let files = games("use crate::games::two::Two;", "use std::fs; use sdl2::Sdl;");
    assert_eq!(
        checks::games_that_look_outside(&files),
        ["games/one/view.rs uses std::fs", "games/one/ball.rs imports games/two/mod.rs"]
    );
    assert_eq!(checks::devices_outside_the_desktop(&files), ["games/one/view.rs uses sdl2"]);
}
