//! A ROM's saved state: whose it is, the core's own bytes, and the picture of that moment.
//!
//! After a magic word and a CRC-32 of the rest come three parts, each with its length before it:
//! the [`Header`] as JSON, the core's bytes, and the picture under LZ4. The first and last are
//! padded, so that one state lines up with the next and rewind finds little to keep.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bytes::take;
use super::message::{Identity, Tray};
use super::picture::Picture;
use super::resample::Resampler;
use crate::cartridge::{Fault, Tuning, state};
use crate::language::msg;

const MAGIC: [u8; 4] = *b"ROM1";
/// The header is padded to a multiple of this many bytes.
const HEADER_STEP: usize = 512;
/// And the whole to a multiple of this many.
const WHOLE_STEP: usize = 32 << 10;

#[derive(Serialize, Deserialize)]
pub struct Header {
    /// The length and CRC-32 of the ROM.
    pub rom: (usize, u32),
    pub core: Identity,
    pub resampler: Resampler,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tray: Option<Tray>,
    #[serde(default, skip_serializing_if = "Tuning::is_empty")]
    pub tuning: Tuning,
    /// The options that were chosen as its machine was switched on.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub started_under: BTreeMap<String, String>,
}

pub struct Snapshot<'a> {
    pub header: Header,
    pub machine: &'a [u8],
    pub picture: Picture,
}

impl<'a> Snapshot<'a> {
    pub fn encode(&self) -> Result<Vec<u8>, Fault> {
        let mut header = state::encode(&self.header)?;
        header.resize(header.len().next_multiple_of(HEADER_STEP), b' ');
        let picture = lz4_flex::compress(&self.picture.to_bytes());
        let mut bytes = [MAGIC, [0; 4]].concat();
        for part in [&header, self.machine, &picture] {
            bytes.extend((part.len() as u32).to_le_bytes());
            bytes.extend(part);
        }
        bytes.resize(bytes.len().next_multiple_of(WHOLE_STEP), 0);
        let checksum = crc32fast::hash(&bytes[8..]);
        bytes[4..8].copy_from_slice(&checksum.to_le_bytes());
        Ok(bytes)
    }

    pub fn decode(bytes: &'a [u8]) -> Result<Self, Fault> {
        Self::parts(bytes).ok_or_else(|| Fault::new(msg!("rom-state-damaged")))
    }

    fn parts(mut bytes: &'a [u8]) -> Option<Self> {
        let magic = take(&mut bytes)?;
        let checksum = take(&mut bytes)?;
        if magic != MAGIC || u32::from_le_bytes(checksum) != crc32fast::hash(bytes) {
            return None;
        }
        let mut part = || {
            let length = u32::from_le_bytes(take(&mut bytes)?);
            bytes.split_off(..length as usize)
        };
        let header = part()?;
        let machine = part()?;
        let packed = part()?;
        let mut picture = vec![0; Picture::MOST_BYTES];
        let length = lz4_flex::decompress_into(packed, &mut picture).ok()?;
        let picture = Picture::from_bytes(&picture[..length])?;
        Some(Self { header: state::decode(header).ok()?, machine, picture })
    }
}

impl Header {
    /// Refuses a state that is not for this ROM in this core. Cores do not check: some take
    /// another game's state, and some crash.
    pub fn check(&self, rom: (usize, u32), core: &Identity) -> Result<(), Fault> {
        let Identity { name, version, state_size, session, platform, .. } = &self.core;
        Err(Fault::new(if self.rom != rom {
            msg!("rom-state-other-rom")
        } else if *name != core.name {
            msg!("rom-state-other-core", name, core = core.name)
        } else if *version != core.version && *state_size != core.state_size {
            msg!("rom-state-other-version", name, version, now = core.version)
        } else if *session != core.session {
            msg!("rom-state-other-session", name)
        } else if platform.is_some() && core.platform.is_some() && *platform != core.platform {
            msg!("rom-state-other-platform", name)
        } else {
            return Ok(());
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn core(name: &str, version: &str, state_size: usize) -> Identity {
        Identity { name: name.into(), version: version.into(), state_size, ..Identity::default() }
    }

    fn header() -> Header {
        Header {
            rom: (10, 7),
            core: core("Mock", "1", 3),
            resampler: Resampler::default(),
            tray: None,
            tuning: Tuning::default(),
            started_under: BTreeMap::new(),
        }
    }

    #[test]
    fn a_state_that_is_cut_or_changed_never_reaches_the_core() {
        let snapshot = Snapshot { header: header(), machine: b"abc", picture: Picture::default() };
        let bytes = snapshot.encode().unwrap();
        assert_eq!(Snapshot::decode(&bytes).unwrap().machine, b"abc");
        for at in (0..600).chain([bytes.len() - 1]) {
            let mut changed = bytes.clone();
            changed[at] ^= 1;
            assert!(Snapshot::decode(&changed).is_err() && Snapshot::decode(&bytes[..at]).is_err());
        }
    }

    #[test]
    fn a_state_that_is_bound_to_its_session_or_platform_fits_no_other() {
        let bound = |session, platform: &str| Identity {
            session,
            platform: Some(platform.into()),
            ..core("Mock", "1", 3)
        };
        let saved = Header { core: bound(Some(1), "a"), ..header() };
        let cause = |core| saved.check((10, 7), &core).unwrap_err().to_string();
        assert!(saved.check((10, 7), &bound(Some(1), "a")).is_ok());
        assert!(cause(bound(Some(2), "a")).contains("switched off"));
        assert!(cause(bound(Some(1), "b")).contains("another kind of computer"));
    }

    #[test]
    fn a_header_of_the_first_release_is_read() {
        let json = r#"{"rom":[10,7],"core":{"name":"Mock","version":"1","state_size":3,
            "timing":{"frames_a_second":50.0,"samples_a_second":22050.0}},
            "resampler":{"recent":[[0,0],[0,0],[0,0],[0,0]],"position":0}}"#;
        let header: Header = state::decode(json.as_bytes()).unwrap();
        let here = Identity { platform: Some("a".into()), ..core("Mock", "1", 3) };
        assert!(header.check((10, 7), &here).is_ok());
    }

    #[test]
    fn a_state_fits_its_own_rom_and_core_and_an_update_that_keeps_the_layout() {
        assert!(header().check((10, 7), &core("Mock", "2", 3)).is_ok());
        assert!(header().check((10, 8), &core("Mock", "1", 3)).is_err());
        assert!(header().check((10, 7), &core("Other", "1", 3)).is_err());
        assert!(header().check((10, 7), &core("Mock", "2", 4)).is_err());
    }
}
