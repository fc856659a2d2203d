//! Mutated scripts, which are read but not played.

use super::script;
use crate::cartridge::text;
use crate::fuzzing::Fuzzer;

const SCRIPT: &str = "wait 5\npress 1 up\nrelease 1 up\nstick 2 -1 0.5\ntap 4 start # go\n\
    type ice cream\nclick 10 20 right\nclock 22:30\ndate 2026-03-14\nmenu\nrestart\nsave 1\n\
    load 4\nrewind 60\nscreenshot a.png\nstatus\ntext\n";

#[test]
fn scripts() {
    Fuzzer::new("scripts", 300, [("script", SCRIPT)]).run(|_, file| {
        let text = text::decode(file).unwrap_or_default();
        text.lines().filter(|line| script::parse(line).is_err()).count() == 0
    });
}
