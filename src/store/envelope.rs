//! The one container that every stored file uses: a checked header, JSON, and compressed blobs.
//! `docs/formats.md` has the layout.

use std::io::{self, BufRead};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::language::{Message, msg};

const MAGIC: &[u8; 8] = b"COUCHCAD";
/// The version of the layout and of the JSON in it.
const FORMAT: u32 = 1;
/// The most that one blob unpacks to: the largest option file, and a little more.
const BLOB_LIMIT: usize = 65 << 20;
/// LZ4 cannot pack tighter than this, so a blob that claims to is lying.
const BEST_RATIO: usize = 255;

/// JSON takes many times its size in memory. That of any file may have `JSON_FLOOR` bytes, and
/// `JSON_RATIO` more for each byte of the file.
const JSON_FLOOR: usize = 1 << 20;
const JSON_RATIO: usize = 64;
/// The most that the files within one container unpack to together.
pub const FILES_LIMIT: usize = 256 << 20;

/// Why a file cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Foreign,
    Damaged,
    Incomplete,
    Newer,
}

impl Unreadable {
    /// Says so of the file with that name.
    pub fn of_file(self, file: &str) -> Message {
        match self {
            Self::Foreign => msg!("fault-file-foreign", file),
            Self::Damaged => msg!("fault-file-damaged", file),
            Self::Incomplete => msg!("fault-file-incomplete", file),
            Self::Newer => msg!("fault-file-newer", file),
        }
    }
}

/// Bytes that stay compressed until they are needed.
#[derive(Clone, Debug, PartialEq)]
pub struct Blob(Arc<[u8]>);

impl Blob {
    pub fn pack(bytes: &[u8]) -> Self {
        Self(lz4_flex::compress_prepend_size(bytes).into())
    }

    /// Even that of no bytes has its size and one byte of LZ4.
    fn read(reader: &mut Reader) -> Result<Self, Unreadable> {
        let packed = reader.counted()?;
        if packed.len() > size_of::<u32>() {
            Ok(Self(packed.into()))
        } else {
            Err(Unreadable::Damaged)
        }
    }

    pub fn unpack(&self) -> Result<Vec<u8>, Unreadable> {
        self.unpack_within(BLOB_LIMIT)
    }

    /// One that would unpack to more than `limit` bytes is damaged.
    pub fn unpack_within(&self, limit: usize) -> Result<Vec<u8>, Unreadable> {
        let mut packed = Reader(&self.0);
        let size = packed.number()? as usize;
        if size > limit.min(BLOB_LIMIT).min(packed.0.len().saturating_mul(BEST_RATIO)) {
            return Err(Unreadable::Damaged);
        }
        lz4_flex::decompress(packed.0, size).map_err(|_| Unreadable::Damaged)
    }

    /// Unpacks it into the `room` that several share, and takes its size off that.
    pub fn unpack_into(&self, room: &mut usize) -> Result<Vec<u8>, Unreadable> {
        let bytes = self.unpack_within(*room)?;
        *room -= bytes.len();
        Ok(bytes)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

pub struct Envelope<T> {
    /// The cartridge that it belongs to, if any.
    pub cartridge: String,
    pub state_version: u32,
    pub contents: T,
    pub blobs: Vec<Blob>,
}

/// The JSON of one kind of file.
pub trait Contents: Serialize + DeserializeOwned {
    const KIND: &[u8; 4];
}

impl<T: Contents> Envelope<T> {
    /// An envelope that belongs to no cartridge and holds only JSON.
    pub fn plain(contents: T) -> Self {
        Self { cartridge: String::new(), state_version: 0, contents, blobs: Vec::new() }
    }

    pub fn seal(&self) -> Vec<u8> {
        let json =
            serde_json::to_vec(&self.contents).expect("stored types have only text for keys");
        let mut body = Vec::new();
        for blob in std::iter::once(&Blob::pack(&json)).chain(&self.blobs) {
            append(&mut body, &blob.0);
        }
        let mut file =
            [&MAGIC[..], T::KIND, &FORMAT.to_le_bytes(), &self.state_version.to_le_bytes()]
                .concat();
        append(&mut file, self.cartridge.as_bytes());
        file.extend((body.len() as u32).to_le_bytes());
        file.extend(checksum(&file, &body).to_le_bytes());
        file.extend(body);
        file
    }

    /// Opens a file whose state, if it has one, is no newer than `state_version`.
    pub fn open(file: &[u8], state_version: u32) -> Result<Self, Unreadable> {
        let header = Header::read(file, T::KIND)?;
        let mut body = Reader(&file[header.size()..]);
        header.check(body.0).map_err(|_| Unreadable::Damaged)??;
        if header.state_version > state_version {
            return Err(Unreadable::Newer);
        }
        let json_limit = file.len().saturating_mul(JSON_RATIO).saturating_add(JSON_FLOOR);
        let json = Blob::read(&mut body)?.unpack_within(json_limit)?;
        let contents = serde_json::from_slice(&json).map_err(|_| Unreadable::Damaged)?;
        let mut blobs = Vec::new();
        while !body.0.is_empty() {
            blobs.push(Blob::read(&mut body)?);
        }
        let cartridge = String::from_utf8_lossy(header.cartridge).into_owned();
        Ok(Self { cartridge, state_version: header.state_version, contents, blobs })
    }

    pub fn blob(&self, index: usize) -> Result<&Blob, Unreadable> {
        self.blobs.get(index).ok_or(Unreadable::Damaged)
    }
}

/// All that stands before the body.
pub struct Header<'a> {
    /// From after the format's number up to the checksum.
    checked: &'a [u8],
    kind: &'a [u8],
    format: u32,
    state_version: u32,
    cartridge: &'a [u8],
    length: u32,
    checksum: u32,
}

impl<'a> Header<'a> {
    /// That at the `start` of a file of that `kind`.
    pub fn read(start: &'a [u8], kind: &'a [u8; 4]) -> Result<Self, Unreadable> {
        let mut reader = Reader(start);
        if reader.take(MAGIC.len()) != Ok(MAGIC) || reader.take(kind.len()) != Ok(kind) {
            return Err(Unreadable::Foreign);
        }
        let format = reader.number()?;
        Self::after(reader, kind, format).map_err(|_| mismatch(format))
    }

    fn after(mut reader: Reader<'a>, kind: &'a [u8], format: u32) -> Result<Self, Unreadable> {
        let rest = reader.0;
        let state_version = reader.number()?;
        let cartridge = reader.counted()?;
        let length = reader.number()?;
        let checked = &rest[..rest.len() - reader.0.len()];
        let checksum = reader.number()?;
        Ok(Self { checked, kind, format, state_version, cartridge, length, checksum })
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        MAGIC.len() + self.kind.len() + self.checked.len() + 2 * size_of::<u32>()
    }

    /// Refuses a whole file that is not as long as it says.
    pub fn check_length(&self, length: u64) -> Result<(), Unreadable> {
        let said = self.size() as u64 + u64::from(self.length);
        if length == said { Ok(()) } else { Err(mismatch(self.format)) }
    }

    /// Refuses a `body` that is not its own, and keeps none of it in memory.
    pub fn check(&self, mut body: impl BufRead) -> io::Result<Result<(), Unreadable>> {
        let format = self.format.min(FORMAT).to_le_bytes();
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(&[MAGIC, self.kind, &format, self.checked].concat());
        let mut length = 0;
        while let piece @ [_, ..] = body.fill_buf()? {
            let count = piece.len();
            hasher.update(piece);
            body.consume(count);
            length += count as u64;
        }
        Ok(if length != u64::from(self.length) || hasher.finalize() != self.checksum {
            Err(mismatch(self.format))
        } else if self.format > FORMAT {
            // The checksum holds for our own format, so it is only that number which was damaged.
            Err(Unreadable::Damaged)
        } else {
            Ok(())
        })
    }
}

/// Why a file is not laid out as ours are. A later format may lay it out differently.
fn mismatch(format: u32) -> Unreadable {
    if format > FORMAT { Unreadable::Newer } else { Unreadable::Damaged }
}

fn checksum(header: &[u8], body: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(header);
    hasher.update(body);
    hasher.finalize()
}

fn append(file: &mut Vec<u8>, bytes: &[u8]) {
    file.extend((bytes.len() as u32).to_le_bytes());
    file.extend(bytes);
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], Unreadable> {
        self.0.split_off(..count).ok_or(Unreadable::Damaged)
    }

    fn number(&mut self) -> Result<u32, Unreadable> {
        Ok(u32::from_le_bytes(self.take(4)?.try_into().map_err(|_| Unreadable::Damaged)?))
    }

    fn counted(&mut self) -> Result<&'a [u8], Unreadable> {
        let count = self.number()?;
        self.take(count as usize)
    }
}
