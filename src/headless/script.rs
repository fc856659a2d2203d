//! The lines of a script.

use std::path::PathBuf;
use std::str::FromStr;

use crate::cartridge::text::unknown;
use crate::cartridge::{Button, Click, CouchSeat, Date, Frame, Point, TimeOfDay};
use crate::store::Slot;

/// Each command, as it is written.
const USAGE: [&str; 17] = [
    "wait N",
    "press SEAT BUTTON",
    "release SEAT BUTTON",
    "stick SEAT X Y",
    "tap SEAT BUTTON",
    "type TEXT",
    "click X Y [right|middle|shift]",
    "clock HH:MM",
    "date YYYY-MM-DD",
    "menu",
    "restart",
    "save N",
    "load N",
    "rewind N",
    "screenshot FILE",
    "status",
    "text",
];

#[derive(Debug, PartialEq)]
pub enum Command {
    Wait(u64),
    Hold(CouchSeat, Button, bool),
    Stick(CouchSeat, f32, f32),
    Tap(CouchSeat, Button),
    Type(String),
    Click(Point, Click),
    Clock(TimeOfDay),
    Date(Date),
    Menu,
    Restart,
    Save(u8),
    Load(u8),
    Rewind(usize),
    Screenshot(PathBuf),
    Status,
    Text,
}

/// The command on a line; nothing for a blank line or a comment.
pub fn parse(line: &str) -> Result<Option<Command>, String> {
    let line = line
        .trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
        .trim_end_matches(['\r', '\n']);
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    }
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let verb = verb.to_lowercase();
    let words: Vec<&str> =
        rest.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
    Ok(Some(match (verb.as_str(), &words[..]) {
        ("wait", [ticks]) => Command::Wait(number(ticks, "a number of ticks", |_| true)?),
        ("press" | "release", [who, what]) => {
            Command::Hold(seat(who)?, button(what)?, verb == "press")
        }
        ("tap", [who, what]) => Command::Tap(seat(who)?, button(what)?),
        ("stick", [who, x, y]) => Command::Stick(seat(who)?, lean(x)?, lean(y)?),
        ("type", _) if !rest.is_empty() => Command::Type(rest.into()),
        ("click", [x, y, how @ ..]) if how.len() < 2 => {
            Command::Click(point(x, y)?, click(how.first().copied())?)
        }
        ("clock", [time]) => Command::Clock(
            time_of_day(time).ok_or(format!("\"{time}\" is not a time such as 22:30"))?,
        ),
        ("date", [date]) => Command::Date(number(date, "a date such as 2026-03-14", |_| true)?),
        ("menu", []) => Command::Menu,
        ("restart", []) => Command::Restart,
        ("save", [number]) => Command::Save(slot(number)?),
        ("load", [number]) => Command::Load(slot(number)?),
        ("rewind", [ticks]) => Command::Rewind(number(ticks, "a number of ticks", |_| true)?),
        ("screenshot", [_, ..]) => Command::Screenshot(rest.trim().into()),
        ("status", []) => Command::Status,
        ("text", []) => Command::Text,
        _ => return Err(misuse(&verb)),
    }))
}

fn misuse(verb: &str) -> String {
    let verbs = USAGE.map(|usage| usage.split(' ').next().unwrap_or(usage));
    match verbs.iter().position(|known| *known == verb) {
        Some(index) => format!("write it as: {}", USAGE[index]),
        None => unknown("command", verb, &verbs),
    }
}

fn number<T: FromStr>(written: &str, what: &str, fits: impl Fn(&T) -> bool) -> Result<T, String> {
    written.parse().ok().filter(fits).ok_or_else(|| format!("\"{written}\" is not {what}"))
}

fn seat(written: &str) -> Result<CouchSeat, String> {
    written
        .parse::<u8>()
        .ok()
        .and_then(|number| number.try_into().ok())
        .ok_or_else(|| format!("\"{written}\" is not a seat from 1 to 4"))
}

fn slot(written: &str) -> Result<u8, String> {
    number(written, "a slot from 1 to 4", |slot| (1..=Slot::COUNT).contains(slot))
}

fn lean(written: &str) -> Result<f32, String> {
    number(written, "a number from -1 to 1", |lean| (-1.0..=1.0).contains(lean))
}

fn button(written: &str) -> Result<Button, String> {
    Button::named(written).ok_or_else(|| unknown("button", written, &Button::ALL.map(Button::name)))
}

fn point(x: &str, y: &str) -> Result<Point, String> {
    let x = number(x, "an X from 0 to 319", |x| (0..Frame::WIDTH).contains(x))?;
    Ok(Point::new(x, number(y, "a Y from 0 to 239", |y| (0..Frame::HEIGHT).contains(y))?))
}

fn click(written: Option<&str>) -> Result<Click, String> {
    match written.unwrap_or("left").to_lowercase().as_str() {
        "left" => Ok(Click::Left),
        "right" => Ok(Click::Right),
        "middle" => Ok(Click::Middle),
        "shift" => Ok(Click::Shift),
        other => Err(unknown("click", other, &["right", "middle", "shift"])),
    }
}

fn time_of_day(written: &str) -> Option<TimeOfDay> {
    let (hour, minute) = written.split_once(':')?;
    TimeOfDay::new(hour.parse().ok()?, minute.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_read_as_people_write_them() {
        assert_eq!(
            parse("\u{feff}  TAP 2  Start # go\r\n"),
            Ok(Some(Command::Tap(CouchSeat::TWO, Button::Start)))
        );
        assert_eq!(parse("type ice cream #1\r\n"), Ok(Some(Command::Type("ice cream #1".into()))));
        assert_eq!(parse("# wait 5"), Ok(None));
    }

    proptest::proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn any_jumble_of_words_is_a_command_or_a_mistake_with_a_cause(
            line in "((wait|tap|stick|click|clock|type|save|1|-1|0.5|1e99|9{20}|a|:|7:7|ß|#) ){1,4}",
        ) {
            proptest::prop_assert_ne!(parse(&line), Err(String::new()));
        }
    }

    #[test]
    fn a_bad_line_says_how_to_mend_it() {
        let mistakes =
            ["wiat 5", "tap 1", "tap 5 a", "stick 1 nan 0"].map(|line| parse(line).unwrap_err());
        let expected = [
            "no command \"wiat\", did you mean \"wait\"?",
            "write it as: tap SEAT BUTTON",
            "\"5\" is not a seat from 1 to 4",
            "\"nan\" is not a number from -1 to 1",
        ];
        assert_eq!(mistakes, expected);
    }
}
