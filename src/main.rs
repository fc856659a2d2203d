//! The `couchcade` program.

fn main() -> std::process::ExitCode {
    couchcade::main(couchcade::built_in())
}
