//! Compiles the cores' logger, which stable Rust cannot define because it is variadic, and sets
//! the size of the stack on Windows.

use std::env;

const LOGGER: &str = "src/libretro/binding/logger.c";
/// A core expects as much as a main thread has on Linux, in bytes.
const STACK: usize = 8 << 20;

fn main() {
    println!("cargo::rerun-if-changed={LOGGER}");
    match env::var("TARGET").unwrap_or_default().split_once("-windows-") {
        Some((_, "msvc")) => println!("cargo::rustc-link-arg=/STACK:{STACK}"),
        Some(_) => println!("cargo::rustc-link-arg=-Wl,--stack,{STACK}"),
        None => {}
    }
    let Err(error) = cc::Build::new().file(LOGGER).try_compile("couchcade_logger") else { return };
    if env::var_os("TARGET") == env::var_os("HOST") {
        println!("cargo::error={LOGGER} needs a C compiler: {error}");
    } else {
        // `cargo check` for another target links nothing, and so needs no compiler for it.
        println!(
            "cargo::warning=without a C compiler for this target, the program cannot be linked"
        );
    }
}
