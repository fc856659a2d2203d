//! Takes stored files apart and seals them again, so that a mutation gets past the checksum.

use crate::testing::stored;

/// Where the length of the key stands.
const KEY: usize = 20;

/// Up to the length of the body, and the body.
fn halves(file: &[u8]) -> Option<(&[u8], &[u8])> {
    let key = u32::from_le_bytes(*file.get(KEY..)?.first_chunk()?);
    let (header, rest) = file.split_at_checked((KEY + 4).checked_add(key as usize)?)?;
    Some((header, rest.get(8..)?))
}

fn sealed(header: &[u8], body: &[u8]) -> Vec<u8> {
    let header = [header, &(body.len() as u32).to_le_bytes()].concat();
    [&header[..], &crc32fast::hash(&[&header, body].concat()).to_le_bytes(), body].concat()
}

fn packed_blobs(mut body: &[u8]) -> Vec<&[u8]> {
    let next = || {
        let (length, rest) = body.split_first_chunk()?;
        body = rest;
        body.split_off(..u32::from_le_bytes(*length) as usize)
    };
    std::iter::from_fn(next).collect()
}

/// `file` with the length and the checksum of the body that it has.
pub fn mended(file: &[u8]) -> Vec<u8> {
    halves(file).map_or_else(|| file.into(), |(header, body)| sealed(header, body))
}

/// The blob with that number of a file in `tests/stored/`, as a seed. Its name is `NUMBER@PATH`.
pub fn seed(path: &str, number: usize) -> (String, Vec<u8>) {
    let file = std::fs::read(stored::path(path)).unwrap();
    let blob = packed_blobs(halves(&file).unwrap().1)[number];
    (format!("{number}@{path}"), lz4_flex::decompress_size_prepended(blob).unwrap())
}

/// The path of the [`seed`] with that `name`, and its file with `bytes` in the seed's place.
pub fn filled<'a>(name: &'a str, bytes: &[u8]) -> (&'a str, Vec<u8>) {
    let (number, path) = name.split_once('@').unwrap();
    let file = std::fs::read(stored::path(path)).unwrap();
    let (header, body) = halves(&file).unwrap();
    let packed = lz4_flex::compress_prepend_size(bytes);
    let mut blobs = packed_blobs(body);
    blobs[number.parse::<usize>().unwrap()] = &packed;
    let counted = blobs.iter().map(|blob| [&(blob.len() as u32).to_le_bytes(), *blob].concat());
    (path, sealed(header, &Vec::from_iter(counted).concat()))
}
