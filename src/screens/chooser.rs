//! Picks one file, by pad, keys or mouse.

use std::fs;
use std::path::{Path, PathBuf};

use super::action::Action;
use super::list::{Badge, List, ROW, Row};
use super::notice::Notice;
use super::page::{self, FOOT, Page};
use crate::cartridge::{
    Button, Control, Direction, Fault, Frame, Hint, Kind, OptionFile, Setting, Value, text,
};
use crate::catalog;
use crate::controls::Reading;
use crate::language::{Message, alternatives, msg, tr};
use crate::store::files::{self, name};
use crate::ui::{self, sounds};

const PAGE: Page = Page::around(270, 11 * ROW + FOOT);
/// How many entries of one folder are looked at.
const ENTRY_LIMIT: usize = 100_000;

pub enum Chosen {
    NotYet,
    Nothing,
    File(Value),
}

/// In the order in which they are listed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum EntryKind {
    Parent,
    Folder,
    File,
}

pub struct Chooser {
    title: Message,
    endings: Vec<String>,
    folder: PathBuf,
    entries: Vec<(EntryKind, PathBuf)>,
    /// Whether the folder holds more than was looked at.
    cut_short: bool,
    list: List,
}

impl Chooser {
    /// A chooser in the folder that the console was started from, if the setting takes a file.
    pub fn new(setting: &Setting) -> Option<Self> {
        let Kind::File { endings, .. } = &setting.kind else { return None };
        let mut chooser = Self {
            title: setting.title.clone(),
            endings: endings.clone(),
            folder: PathBuf::new(),
            entries: Vec::new(),
            cut_short: false,
            list: List::new(PAGE.above_help()),
        };
        let start =
            std::env::current_dir().unwrap_or_else(|_| std::path::MAIN_SEPARATOR_STR.into());
        start.ancestors().find(|folder| chooser.enter(folder).is_ok());
        Some(chooser)
    }

    pub fn tick(&mut self, reading: &Reading, actions: &mut Vec<Action>) -> Chosen {
        if page::backs_out(reading) {
            actions.push(Action::Play(sounds::BACK));
            return Chosen::Nothing;
        }
        self.leap(reading);
        if !self.list.choose(reading, self.entries.len(), actions) {
            return Chosen::NotYet;
        }
        let (kind, path) = self.entries[self.list.cursor()].clone();
        let opened = match kind {
            EntryKind::File => {
                let file = catalog::read_file(&path, &shown_name(&path), OptionFile::LIMIT);
                file.map(|file| Chosen::File(file.into()))
            }
            EntryKind::Parent | EntryKind::Folder => self.enter(&path).map(|()| Chosen::NotYet),
        };
        opened.unwrap_or_else(|fault| {
            actions.extend([Action::Play(sounds::REFUSE), Action::Notify(Notice::Refused(fault))]);
            Chosen::NotYet
        })
    }

    pub fn draw(&self, frame: &mut Frame) {
        PAGE.draw(frame, &self.title.words());
        self.list.draw(frame, self.entries.len(), |index| match &self.entries[index] {
            (EntryKind::Parent, _) => Row::new(format!("↑ {}", tr!("files-up"))),
            (EntryKind::Folder, path) => {
                Row::new(shown_name(path)).badged(Badge::Sprite(ui::icon("folder")))
            }
            (EntryKind::File, path) => {
                Row::new(shown_name(path)).badged(Badge::Sprite(ui::icon("page")))
            }
        });
        let kinds = alternatives(self.endings.iter().map(|ending| format!(".{ending}")));
        let remark = match self.entries.last() {
            _ if self.cut_short => msg!("files-too-many", count = ENTRY_LIMIT),
            Some((EntryKind::File, _)) => msg!("files-choose", kinds),
            _ => msg!("files-none", kinds),
        };
        // The end of a long path says more than its start.
        let path: Vec<char> =
            text::printable(&text::of_file_name(self.folder.as_os_str())).chars().collect();
        let tail: String = path[path.len().saturating_sub(42)..].iter().collect();
        PAGE.help(
            frame,
            &format!("{}{tail}\n{}", if path.len() > 42 { "…" } else { "" }, remark.words()),
        );
    }

    pub fn hints(&self) -> Vec<Hint> {
        let mut hints = page::list_hints(msg!("console-hint-open"));
        if self.entries.len() > self.list.room() {
            hints.extend([
                Hint::new(Control::LeftRight, msg!("files-page")),
                Hint::new(Button::R, msg!("console-hint-initial")),
            ]);
        }
        hints
    }

    pub fn cursor(&self) -> String {
        match self.entries.get(self.list.cursor()) {
            Some((EntryKind::Folder | EntryKind::File, path)) => name(path),
            _ => "..".into(),
        }
    }

    /// Left and Right turn pages, and R goes on to the next initial.
    fn leap(&mut self, reading: &Reading) {
        let at = self.list.cursor();
        let page = self.list.room();
        let initial = |index: usize| name(&self.entries[index].1).to_lowercase().chars().next();
        let target = match reading.anyone.direction() {
            Some(Direction::Left) => at.saturating_sub(page),
            Some(Direction::Right) => at + page,
            _ if reading.anyone.pressed(Button::R) => {
                (at..self.entries.len()).find(|&index| initial(index) != initial(at)).unwrap_or(0)
            }
            _ => at,
        };
        self.list.go_to(target.min(self.entries.len().saturating_sub(1)));
    }

    /// Lists `folder`. One that cannot be read leaves the chooser where it was.
    fn enter(&mut self, folder: &Path) -> Result<(), Fault> {
        let mut listing = fs::read_dir(folder).map_err(|error| {
            Fault::new(msg!(
                "files-unopened",
                folder = shown_name(folder),
                cause = files::cause(&error)
            ))
        })?;
        let sorted = |entry: fs::DirEntry| {
            let path = entry.path();
            let kind = entry.file_type().ok()?;
            let is_folder = kind.is_dir() || (kind.is_symlink() && path.is_dir());
            let fits = path.extension().is_some_and(|ending| {
                self.endings.iter().any(|known| ending.eq_ignore_ascii_case(known))
            });
            ((is_folder || fits) && !name(&path).starts_with('.'))
                .then_some((if is_folder { EntryKind::Folder } else { EntryKind::File }, path))
        };
        let mut entries: Vec<_> =
            listing.by_ref().take(ENTRY_LIMIT).flatten().filter_map(sorted).collect();
        entries.extend(folder.parent().map(|parent| (EntryKind::Parent, parent.to_owned())));
        entries.sort_by_cached_key(|(kind, path)| (*kind, name(path).to_lowercase()));
        let came_from = entries
            .iter()
            .position(|(kind, path)| *kind == EntryKind::Folder && *path == self.folder);
        self.list = List::new(PAGE.above_help());
        self.list.go_to(
            came_from
                .or(entries.iter().position(|(kind, _)| *kind != EntryKind::Parent))
                .unwrap_or(0),
        );
        self.folder = folder.into();
        self.entries = entries;
        self.cut_short = listing.next().is_some();
        Ok(())
    }
}

fn shown_name(path: &Path) -> String {
    text::printable(&files::shown_name(path))
}
