//! Reading a `.zip` or a `.7z`.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use sevenz_rust2::{BlockDecoder, Password};
use zip::ZipArchive;

use crate::cartridge::caught;
use crate::language::{Message, msg};

/// One file in an archive.
#[derive(Clone, Debug)]
pub struct Member {
    index: usize,
    /// Without its folders.
    pub name: String,
    pub length: u64,
    pub checksum: u32,
}

impl Member {
    pub fn path(&self) -> &Path {
        Path::new(&self.name)
    }
}

pub enum Archive {
    Zip(ZipArchive<BufReader<File>>),
    SevenZip(Box<sevenz_rust2::Archive>, BufReader<File>),
}

impl Archive {
    /// Reads the list of contents. `kind` is the file's ending.
    pub fn open(file: File, kind: &str) -> Result<Self, Message> {
        let mut source = BufReader::new(file);
        let damaged = || msg!("rom-archive-damaged", kind);
        if kind == "zip" {
            return ZipArchive::new(source).map(Self::Zip).map_err(|_| damaged());
        }
        match caught(|| sevenz_rust2::Archive::read(&mut source, &Password::empty())) {
            Ok(Ok(list)) => Ok(Self::SevenZip(list.into(), source)),
            Ok(Err(error)) => Err(cause_in_7z(&error)),
            Err(_) => Err(damaged()),
        }
    }

    /// The numbers and names of its files, but for folders and hidden ones.
    pub fn names(&self) -> Vec<(usize, String)> {
        let paths: Vec<String> = match self {
            Self::Zip(zip) => zip.file_names().map(|it| it.unwrap_or_default().into()).collect(),
            Self::SevenZip(list, _) => (list.files.iter())
                .map(|file| if file.is_directory { String::new() } else { file.name.clone() })
                .collect(),
        };
        // Some archivers part folders with a backslash.
        let names = paths.iter().map(|path| path.rsplit(['/', '\\']).next().unwrap_or(path));
        let shown =
            names.enumerate().filter(|(_, name)| !name.is_empty() && !name.starts_with('.'));
        shown.map(|(index, name)| (index, name.into())).collect()
    }

    /// The file with that number and name.
    pub fn member(&mut self, index: usize, name: &str) -> Result<Member, Message> {
        let member = |length, checksum| Member { index, name: name.into(), length, checksum };
        match self {
            Self::Zip(zip) => {
                let file = zip.by_index_raw(index).map_err(cause_in_zip)?;
                Ok(member(file.size(), file.crc32()))
            }
            Self::SevenZip(list, _) => {
                let file = list.files.get(index).ok_or_else(damaged_7z)?;
                Ok(member(file.size, file.crc as u32))
            }
        }
    }

    /// Up to `most` bytes of `member`.
    pub fn read(&mut self, member: &Member, most: u64) -> Result<Vec<u8>, Message> {
        let mut bytes = Vec::new();
        let mut take = |file: &mut dyn Read| file.take(most).read_to_end(&mut bytes).map(drop);
        match self {
            Self::Zip(zip) => {
                let mut file = zip.by_index(member.index).map_err(cause_in_zip)?;
                take(&mut file).map_err(cause_in_zip)?;
            }
            Self::SevenZip(list, source) => {
                let outcome = caught(|| unpack(list, source, member.index, take));
                outcome.map_err(|_| damaged_7z())?.map_err(|error| cause_in_7z(&error))?;
            }
        }
        Ok(bytes)
    }
}

fn cause_in_zip(error: impl Display) -> Message {
    msg!("rom-zip-unpacking", cause = error.to_string())
}

fn cause_in_7z(error: &sevenz_rust2::Error) -> Message {
    match error {
        sevenz_rust2::Error::UnsupportedCompressionMethod(_) => msg!("rom-archive-method"),
        _ => damaged_7z(),
    }
}

fn damaged_7z() -> Message {
    msg!("rom-archive-damaged", kind = "7z")
}

/// Files that were packed as one block can only be unpacked one after the other.
fn unpack(
    list: &sevenz_rust2::Archive,
    source: &mut BufReader<File>,
    index: usize,
    mut take: impl FnMut(&mut dyn Read) -> io::Result<()>,
) -> Result<(), sevenz_rust2::Error> {
    let Some(&Some(block)) = list.stream_map.file_block_index.get(index) else { return Ok(()) };
    let password = Password::empty();
    let decoder = BlockDecoder::new(1, block, list, &password, source);
    let outcome = decoder.for_each_entries(&mut |entry, file| {
        if std::ptr::eq(entry, &list.files[index]) {
            take(file)?;
            return Ok(false);
        }
        io::copy(file, &mut io::sink())?;
        Ok(true)
    });
    outcome.map(drop)
}
