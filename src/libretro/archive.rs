//! Reading a `.zip` or a `.7z`.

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
        let archive = match kind {
            "zip" => ZipArchive::new(source).ok().map(Self::Zip),
            _ => {
                let list = caught(|| sevenz_rust2::Archive::read(&mut source, &Password::empty()));
                list.ok().and_then(Result::ok).map(|list| Self::SevenZip(list.into(), source))
            }
        };
        archive.ok_or_else(|| msg!("rom-archive-damaged", kind))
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
        let found = match self {
            Self::Zip(zip) => (zip.by_index_raw(index))
                .map(|file| member(file.size(), file.crc32()))
                .map_err(io::Error::other),
            Self::SevenZip(list, _) => (list.files.get(index))
                .map(|file| member(file.size, file.crc as u32))
                .ok_or(io::ErrorKind::NotFound.into()),
        };
        found.map_err(|cause| self.fault(&cause))
    }

    /// Up to `most` bytes of `member`.
    pub fn read(&mut self, member: &Member, most: u64) -> Result<Vec<u8>, Message> {
        let mut bytes = Vec::new();
        let mut take = |file: &mut dyn Read| file.take(most).read_to_end(&mut bytes).map(drop);
        let outcome = match self {
            Self::Zip(zip) => zip
                .by_index(member.index)
                .map_err(io::Error::other)
                .and_then(|mut it| take(&mut it)),
            Self::SevenZip(list, source) => caught(|| unpack(list, source, member.index, take))
                .unwrap_or_else(|_| Err(io::ErrorKind::InvalidData.into())),
        };
        outcome.map(|()| bytes).map_err(|cause| self.fault(&cause))
    }

    fn fault(&self, cause: &io::Error) -> Message {
        let kind = if matches!(self, Self::Zip(_)) { "zip" } else { "7z" };
        msg!("rom-archive-unpacking", kind, cause = cause.to_string())
    }
}

/// Files that were packed as one block can only be unpacked one after the other.
fn unpack(
    list: &sevenz_rust2::Archive,
    source: &mut BufReader<File>,
    index: usize,
    mut take: impl FnMut(&mut dyn Read) -> io::Result<()>,
) -> io::Result<()> {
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
    outcome.map(drop).map_err(io::Error::other)
}
