//! Compiles the cores' logger, which stable Rust cannot define because it is variadic.

use std::env;

const LOGGER: &str = "src/libretro/binding/logger.c";

fn main() {
    println!("cargo::rerun-if-changed={LOGGER}");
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
