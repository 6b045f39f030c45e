//! A zip archive, of which only so much may be unpacked.

use std::io::{Read, Seek};

use text::t;
use zip::ZipArchive;

use super::xml::{self, Node, attribute};
use crate::list::limits::MOST_BYTES;
use crate::list::problem::Problem;

/// Lets one copy of the readers serve every kind of file.
pub(in crate::list) trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

pub(in crate::list) struct ZipParts<'a> {
    zip: ZipArchive<&'a mut dyn Seekable>,
    /// How many more bytes may be unpacked. A part that is asked for twice counts twice.
    room: usize,
}

/// How the main part of an Office file refers to another.
pub(super) struct Link {
    pub(super) id: String,
    /// Such as `worksheet` or `styles`.
    pub(super) kind: String,
    pub(super) path: String,
}

impl<'a> ZipParts<'a> {
    pub(in crate::list) fn open(file: &'a mut dyn Seekable) -> Result<Self, Problem> {
        Ok(Self { zip: ZipArchive::new(file).map_err(Problem::damaged)?, room: MOST_BYTES })
    }

    pub(in crate::list) fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    /// How many parts there are in a `folder`.
    pub(super) fn count_in(&self, folder: &str) -> usize {
        let names = (0..self.zip.len()).filter_map(|at| self.zip.name_for_index(at)?.ok());
        names.filter(|name| name.starts_with(folder) && !name.ends_with('/')).count()
    }

    /// The bytes of a part, which may be packed a second time with zstd.
    pub(super) fn bytes(&mut self, name: &str, is_zstd: bool) -> Result<Vec<u8>, Problem> {
        let part = self.zip.by_name(name).map_err(|cause| {
            Problem::damaged(t!(list_damage_part, part = name, detail = cause.to_string()))
        })?;
        // The sizes that an archive declares can be false, so only what comes out is counted.
        let (limit, mut bytes) = (self.room as u64 + 1, Vec::new());
        let mut part = part.take(limit);
        match is_zstd {
            true => ruzstd::decoding::StreamingDecoder::new(part)
                .map_err(Problem::damaged)?
                .take(limit)
                .read_to_end(&mut bytes),
            false => part.read_to_end(&mut bytes),
        }
        .map_err(Problem::damaged)?;
        self.room = self.room.checked_sub(bytes.len()).ok_or(Problem::TooLargeUnpacked)?;
        Ok(bytes)
    }

    pub(super) fn text(&mut self, name: &str) -> Result<String, Problem> {
        let mut text = String::from_utf8(self.bytes(name, false)?).map_err(Problem::damaged)?;
        // The XML reader would leave a byte-order mark out of its positions.
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        Ok(text)
    }

    /// The links of the part that has this `name` in `folder`.
    pub(super) fn links(&mut self, folder: &str, name: &str) -> Result<Vec<Link>, Problem> {
        let mut links = Vec::new();
        xml::walk(&self.text(&format!("{folder}/_rels/{name}.rels"))?, &[], |node, _| {
            let Node::Open("Relationship", link) = node else { return Ok(()) };
            let [id, kind, target] = ["Id", "Type", "Target"].map(|name| attribute(link, name));
            let path = target.strip_prefix('/').map_or(format!("{folder}/{target}"), String::from);
            let kind = kind.rsplit('/').next().unwrap_or_default().into();
            links.extend((!target.is_empty()).then(|| Link { id: id.into(), kind, path }));
            Ok(())
        })?;
        Ok(links)
    }
}
