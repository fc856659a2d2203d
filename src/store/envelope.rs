//! The one container that every stored file uses: a checked header, JSON, and compressed blobs.
//! `docs/formats.md` has the layout.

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

    pub fn unpack(&self) -> Result<Vec<u8>, Unreadable> {
        let mut packed = Reader(&self.0);
        let size = packed.number()? as usize;
        if size > BLOB_LIMIT.min(packed.0.len().saturating_mul(BEST_RATIO)) {
            return Err(Unreadable::Damaged);
        }
        lz4_flex::decompress(packed.0, size).map_err(|_| Unreadable::Damaged)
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
        let mut reader = Reader(file);
        if reader.take(MAGIC.len()) != Ok(MAGIC) || reader.take(T::KIND.len()) != Ok(T::KIND) {
            return Err(Unreadable::Foreign);
        }
        if reader.number()? > FORMAT {
            // A later format may lay out all that follows differently. But if the checksum holds
            // for our own version, then it is only that number which was damaged.
            let mended = [&MAGIC[..], T::KIND, &FORMAT.to_le_bytes(), reader.0].concat();
            let is_ours = Self::open(&mended, u32::MAX).is_ok();
            return Err(if is_ours { Unreadable::Damaged } else { Unreadable::Newer });
        }
        let version = reader.number()?;
        let cartridge = String::from_utf8_lossy(reader.counted()?).into_owned();
        let length = reader.number()? as usize;
        let header = &file[..file.len() - reader.0.len()];
        if reader.number()? != checksum(header, reader.0) || reader.0.len() != length {
            return Err(Unreadable::Damaged);
        }
        if version > state_version {
            return Err(Unreadable::Newer);
        }
        let json = Blob(reader.counted()?.into()).unpack()?;
        let contents = serde_json::from_slice(&json).map_err(|_| Unreadable::Damaged)?;
        let mut blobs = Vec::new();
        while !reader.0.is_empty() {
            blobs.push(Blob(reader.counted()?.into()));
        }
        Ok(Self { cartridge, state_version: version, contents, blobs })
    }

    pub fn blob(&self, index: usize) -> Result<&Blob, Unreadable> {
        self.blobs.get(index).ok_or(Unreadable::Damaged)
    }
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
