//! The screenshots and GIFs that a phone can fetch.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::Path;

use super::batch::is_plain_name;
use super::http::Response;
use super::limits;
use crate::store::files;

/// Their names, the newest first.
pub fn list(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<String> = names.filter(|name| kind(folder, name).is_some()).collect();
    names.sort_by_cached_key(|name| Reverse((files::modified(&folder.join(name)), name.clone())));
    names.truncate(limits::CAPTURES);
    names
}

pub fn fetch(folder: &Path, name: &str) -> Option<Response> {
    let kind = kind(folder, name)?;
    let file = File::open(folder.join(name)).ok()?;
    Some(Response::streamed(kind, file.metadata().ok()?.len(), file))
}

/// The media type of a picture that lies in `folder` itself. A link could lead anywhere.
fn kind(folder: &Path, name: &str) -> Option<&'static str> {
    let kind = match name.rsplit_once('.')?.1 {
        "png" => "image/png",
        "gif" => "image/gif",
        _ => return None,
    };
    (is_plain_name(name) && folder.join(name).symlink_metadata().ok()?.is_file()).then_some(kind)
}
