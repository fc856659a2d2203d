//! The mapping lines that a household has added, and what `check` says of them.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{env, fmt};

use super::description::Description;
use super::line::{Fit, Flaw, Line, PLATFORM};
use crate::cartridge::text;
use crate::store::files;

const FILE_NAME: &str = "gamecontrollerdb.txt";
const SIZE_LIMIT: usize = 8 << 20;
const LINES_VARIABLE: &str = "SDL_GAMECONTROLLERCONFIG";
const FILE_VARIABLE: &str = "SDL_GAMECONTROLLERCONFIG_FILE";
/// More lines than this for other systems are counted, not named: a shared database has hundreds.
const MOST_FOREIGN_NAMED: usize = 5;

/// Lines from one file or variable.
pub struct PadDatabase {
    name: String,
    /// Or why there is none.
    text: Result<String, String>,
}

impl PadDatabase {
    /// Those that there are for `home`. A later one wins over an earlier one.
    pub fn all(home: &Path) -> Vec<Self> {
        let own = home.join(FILE_NAME);
        let is_missing = own.metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound);
        let named = env::var_os(FILE_VARIABLE).filter(|path| !path.is_empty()).map(PathBuf::from);
        let paths = (!is_missing).then_some(own).into_iter().chain(named);
        let lines = env::var(LINES_VARIABLE).ok().filter(|text| !text.is_empty());
        let variable = lines.map(|text| Self { name: LINES_VARIABLE.into(), text: Ok(text) });
        paths.map(|path| Self::read(&path)).chain(variable).collect()
    }

    pub fn is_one(path: &Path) -> bool {
        files::name(path).eq_ignore_ascii_case(FILE_NAME)
    }

    pub fn read(path: &Path) -> Self {
        let file = files::read(path, SIZE_LIMIT).map_err(|error| files::cause(&error));
        let text = file.and_then(|file| text::decode(&file).map_err(|it| it.cause()));
        Self { name: files::name(path), text: text.map_err(|cause| cause.english()) }
    }

    /// What there is to say of it if it is fine, or else of each line that needs mending.
    pub fn review(&self) -> Result<Vec<String>, Vec<String>> {
        let name = &self.name;
        if let Err(cause) = &self.text {
            return Err(vec![format!("{name}: {cause}")]);
        }
        let mut used = 0;
        let mut foreign = Vec::new();
        let mut mistakes = Vec::new();
        for (number, line) in self.lines() {
            let dropped = |flaw| format!("{name}, line {number} is dropped: {}", Reason(flaw));
            match line {
                Ok(line) => {
                    used += 1;
                    mistakes.extend(line.unknown.iter().map(|field| {
                        format!("{name}, line {number}: \"{field}\" names no control of SDL's")
                    }));
                }
                Err(flaw @ (Flaw::OtherPlatform(_) | Flaw::OtherDriver)) => {
                    foreign.push(dropped(flaw));
                }
                Err(flaw) => mistakes.push(dropped(flaw)),
            }
        }
        if foreign.len() > MOST_FOREIGN_NAMED {
            foreign = vec![format!("{name}: {} lines are for other systems", foreign.len())];
        }
        if mistakes.is_empty() && (used > 0 || foreign.is_empty()) {
            Ok([vec![format!("{name}: fine")], foreign].concat())
        } else {
            Err([mistakes, foreign].concat())
        }
    }

    /// Each with its number. Comments and empty lines are left out.
    fn lines(&self) -> impl Iterator<Item = (usize, Result<Line, Flaw>)> {
        let numbered = (1..).zip(self.text.as_deref().unwrap_or_default().lines().map(str::trim));
        let meant = numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        meant.map(|(number, line)| (number, Line::parse(line)))
    }
}

/// The line that fits `pad` best, from the last of `databases` that has one for its very version.
pub fn line_for(databases: &[PadDatabase], pad: &Description) -> Option<(Fit, Line)> {
    let fitting = databases.iter().enumerate().flat_map(|(rank, database)| {
        let lines = database.lines().filter_map(|(_, line)| line.ok());
        lines.filter_map(move |line| Some((rank, line.fit(pad)?, line)))
    });
    let best = fitting.max_by_key(|&(rank, fit, _)| (fit.min(Fit::Model), rank, fit));
    best.map(|(_, fit, line)| (fit, line))
}

struct Reason(Flaw);

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Flaw::NoGuid => formatter.write_str("it must begin with a GUID of 32 hex digits"),
            Flaw::BadField(field) => {
                write!(formatter, "\"{field}\" is not like a:b0, lefty:a1~, dpup:-a1 or dpup:h0.1")
            }
            Flaw::NoControls => formatter.write_str("it maps no control"),
            Flaw::OtherPlatform(other) => write!(formatter, "it is for {other}, not {PLATFORM}"),
            Flaw::OtherDriver => formatter.write_str(
                "it is for a driver inside SDL; make it again with SDL_JOYSTICK_HIDAPI=0 set",
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GUID: &str = "03000000091200000100000010010000";

    fn database(lines: &[&str]) -> PadDatabase {
        PadDatabase { name: "db".into(), text: Ok(lines.join("\n").replace("GUID", GUID)) }
    }

    #[test]
    fn each_dropped_line_is_named_with_its_cause() {
        let lines = [
            "# Mine",
            "GUID,Good,a:b0,misc1:b9,crc:12ab,",
            "0300,Short,a:b0",
            "GUID,Odd,a:q7",
            "GUID,Empty",
            "GUID,Slip,a:b0,strat:b1",
            "GUID,Phone,a:b0,platform:Android",
            "030000004c050000cc09000000016800,Own driver,a:b0",
        ];
        let said = database(&lines).review().unwrap_err();
        let causes = ["GUID", "\"a:q7\"", "no control", "\"strat:b1\"", "Android", "HIDAPI"];
        assert_eq!(said.len(), causes.len(), "{said:?}");
        for ((number, said), cause) in (3..).zip(said).zip(causes) {
            assert!(said.contains(&format!("line {number}")) && said.contains(cause), "{said}");
        }
    }

    #[test]
    fn a_shared_databases_lines_for_other_systems_are_only_counted() {
        let lines = [&["GUID,Good,a:b0"][..], &["GUID,Pad,a:b0,platform:iOS"; 9]].concat();
        let said = database(&lines).review().unwrap();
        assert_eq!(said, ["db: fine", "db: 9 lines are for other systems"]);
    }

    #[test]
    fn a_later_line_wins_unless_it_is_for_another_name() {
        let guid = u128::from_str_radix(GUID, 16).unwrap().to_be_bytes();
        let pad = Description { guid, name: "Pad".into(), ..Description::default() };
        let databases =
            [database(&["GUID,A,a:b0"]), database(&["GUID,B,a:b0", "GUID,C,a:b0,crc:0001"])];
        assert_eq!(line_for(&databases, &pad).unwrap().1.name, "B");
    }
}
