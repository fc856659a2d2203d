//! A `.toml` cartridge: a built-in game with a title, a look and options of its own.

use std::ops::Range;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::file_info::{self, Sources};
use super::picture::Picture;
use super::{art, option};
use crate::cartridge::{Fault, Kind, Label, OptionFile, Options, Setting, Value, text};
use crate::language::{Message, msg};
use crate::store::files;

const KEYS: [&str; 6] = ["game", "title", "pitch", "color", "label", "options"];
/// The largest file that is read, in bytes.
const LIMIT: usize = 1 << 20;

type Item<'a> = Spanned<DeValue<'a>>;

/// The cartridge that the file at `path` makes of one of `games`.
pub fn read(path: &Path, games: &[Label], sources: &mut Sources) -> Result<Label, Fault> {
    let source = option::read_file(path, &files::shown_name(path), LIMIT)?.text()?;
    let recipe = Recipe { path, source: &source };
    let table = DeTable::parse(&source).map_err(|error| recipe.syntax_mistake(&error))?;
    recipe.label(table.get_ref(), games, sources)
}

/// `game` under another title, with `options` for its defaults.
pub fn derived(game: &Label, title: &str, options: &Options) -> Label {
    let mut label = game.clone();
    label.title = worded(title);
    let mut has_own_material = false;
    for setting in &mut label.settings {
        if let Some(value) = options.get(&setting.key) {
            setting.default = value.clone();
            setting.language_defaults = translations(value);
            // What the usual game hides, such as a mission, plays no part in its round.
            has_own_material |=
                matches!(setting.kind, Kind::File { .. }) && (setting.shown)(&game.defaults());
        }
    }
    // A party round has rules of its own, so only a word list or a map makes it another round.
    label.party_round.take_if(|_| !has_own_material);
    art::initialled(label)
}

/// What stands for `value` in other languages, by their codes. Only the starter word list has a
/// translation, also in the copies that homes already have, until its owner edits it.
fn translations(value: &Value) -> Vec<(String, Value)> {
    const SPACE: &[u8] = include_bytes!("../../roms/Space.txt");
    const SPACE_IN_GERMAN: &[u8] = include_bytes!("../../assets/hangman/weltraum.txt");
    match value {
        Value::File(file) if file.bytes() == SPACE => {
            vec![("de".into(), OptionFile::new("Weltraum.txt", SPACE_IN_GERMAN).into())]
        }
        _ => Vec::new(),
    }
}

/// A title or a pitch as it is drawn. Those of the starter cartridges follow the language, also in
/// the copies that homes already have. Any other is its author's own text.
fn worded(written: &str) -> Message {
    let starters = [
        msg!("starter-town"),
        msg!("starter-town-pitch"),
        msg!("starter-pong"),
        msg!("starter-pong-pitch"),
        msg!("starter-pass"),
        msg!("starter-pass-pitch"),
        msg!("starter-convoy"),
        msg!("starter-convoy-pitch"),
        msg!("starter-space"),
        msg!("starter-ultimate"),
        msg!("starter-ultimate-pitch"),
    ];
    let starter = starters.into_iter().find(|message| message.english() == written);
    starter.unwrap_or_else(|| text::printable(written).into())
}

struct Recipe<'a> {
    path: &'a Path,
    source: &'a str,
}

impl Recipe<'_> {
    fn label(
        &self,
        table: &DeTable,
        games: &[Label],
        sources: &mut Sources,
    ) -> Result<Label, Fault> {
        let get = |wanted: &str| {
            let found = table.iter().find(|(key, _)| known_key(key.get_ref()) == Some(wanted));
            found.map(|(_, item)| item)
        };
        let game = get("game").map(|item| self.game(item, games)).transpose()?;
        if let Some(key) = table.keys().find(|key| known_key(key.get_ref()).is_none()) {
            return Err(self.mistake(key.span(), unknown_key(key.get_ref(), game)));
        }
        let game = game.ok_or_else(|| self.mistake(0..0, msg!("file-no-game")))?;
        let options = get("options").map(|item| self.options(item, game, sources)).transpose()?;
        let title = get("title").map(|item| self.written(item)).transpose()?;
        let title = title.filter(|title| !title.trim().is_empty());
        let title = title.unwrap_or_else(|| file_info::title(self.path));
        let mut label = derived(game, title.trim(), &options.unwrap_or_default());
        if let Some(item) = get("pitch") {
            label.pitch = worded(&self.written(item)?);
        }
        for item in [get("color"), get("label")].into_iter().flatten() {
            label = self.with_look(label, item, sources)?;
        }
        Ok(label)
    }

    fn game<'g>(&self, item: &Item, games: &'g [Label]) -> Result<&'g Label, Fault> {
        let written = self.written(item)?;
        let is_named = |name: &str| name.eq_ignore_ascii_case(written.trim());
        games.iter().find(|game| is_named(&game.id) || is_named(&game.title.english())).ok_or_else(
            || {
                let complaint = msg!("file-no-such-game", written);
                self.mistake(
                    item.span(),
                    text::advised(complaint, &written, games.iter().map(Label::id)),
                )
            },
        )
    }

    /// `label` in the colour, or with the picture, that `item` names.
    fn with_look(
        &self,
        mut label: Label,
        item: &Item,
        sources: &mut Sources,
    ) -> Result<Label, Fault> {
        let written = self.written(item)?;
        if file_info::PICTURES.contains(&file_info::ending(Path::new(&written)).as_str()) {
            let picture = self.folder().join(&written);
            sources.watch(&picture);
            Picture::check(&picture).map_err(|cause| {
                self.mistake(item.span(), msg!("file-fault", name = written, cause))
            })?;
            sources.set_picture(picture);
            return Ok(label);
        }
        label.shell = art::color(&written).ok_or_else(|| {
            let complaint = msg!("file-no-such-look", written);
            let cause = text::advised(complaint, &written, art::color_names());
            self.mistake(item.span(), cause)
        })?;
        Ok(label)
    }

    fn options(&self, item: &Item, game: &Label, sources: &mut Sources) -> Result<Options, Fault> {
        let table = item
            .get_ref()
            .as_table()
            .ok_or_else(|| self.mistake(item.span(), msg!("file-options-table")))?;
        let mut options = Options::default();
        for (key, item) in table {
            let setting = game.find_setting(key.get_ref()).map_err(|unknown| {
                match known_key(key.get_ref()) {
                    Some(name) => self.mistake(key.span(), msg!("file-above-options", name)),
                    None => self.mistake(key.span(), unknown.message()),
                }
            })?;
            options = options.with(setting.key(), self.value(setting, item, sources)?);
        }
        Ok(option::with_implied(game, options))
    }

    fn value(&self, setting: &Setting, item: &Item, sources: &mut Sources) -> Result<Value, Fault> {
        let written = self.written(item)?;
        if matches!(setting.kind(), Kind::File { .. }) {
            if written.contains('\n') {
                return Ok(self.inline_file(item, &written).into());
            }
            sources.watch(&self.folder().join(&written));
        }
        option::read_option(setting, &written, self.folder())
            .map_err(|fault| self.mistake(item.span(), fault.message()))
    }

    /// A string of several lines as a file whose lines have the numbers that they have here.
    fn inline_file(&self, item: &Item, contents: &str) -> OptionFile {
        let raw = self.source.get(item.span()).unwrap_or_default();
        // TOML drops a line break that directly follows the opening quotes.
        let dropped = usize::from(raw.trim_start_matches(['"', '\'']).starts_with('\n'));
        let padding = "\n".repeat(self.line(&item.span()) - 1 + dropped);
        OptionFile::new(&files::shown_name(self.path), (padding + contents).into_bytes())
    }

    /// A single value as it would be written on the command line.
    fn written(&self, item: &Item) -> Result<String, Fault> {
        text::of_toml(item.get_ref()).ok_or_else(|| {
            let kind = item.get_ref().type_str();
            self.mistake(item.span(), msg!("file-one-value", kind))
        })
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(self.path)
    }

    fn line(&self, span: &Range<usize>) -> usize {
        1 + self.source.bytes().take(span.start).filter(|&byte| byte == b'\n').count()
    }

    /// What `toml` says, unless the cause is something that looks right and is not.
    fn syntax_mistake(&self, error: &toml::de::Error) -> Fault {
        let span = error.span().unwrap_or(0..0);
        let line = self.source.lines().nth(self.line(&span) - 1).unwrap_or_default();
        let cause = if line.contains('\u{a0}') {
            msg!("file-no-break-space")
        } else if line.contains(['“', '”', '„']) {
            msg!("file-curly-quotes")
        } else if error.message() == "duplicate key" {
            msg!("file-key-twice")
        } else {
            msg!("file-not-toml", detail = error.message())
        };
        self.mistake(span, cause)
    }

    fn mistake(&self, span: Range<usize>, cause: impl Into<Message>) -> Fault {
        Fault::new(msg!(
            "file-at-line",
            file = files::shown_name(self.path),
            line = self.line(&span),
            cause = cause.into()
        ))
    }
}

/// The one of [`KEYS`] that `written` spells.
fn known_key(written: &str) -> Option<&'static str> {
    let written = written.to_lowercase().replace("colour", "color");
    KEYS.into_iter().find(|key| *key == written)
}

fn unknown_key(key: &str, game: Option<&Label>) -> Message {
    if game.is_some_and(|game| game.find_setting(key).is_ok()) {
        return msg!("file-below-options", key);
    }
    text::advised(msg!("file-no-such-key", key), key, KEYS.into_iter())
}
