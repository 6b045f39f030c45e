//! One small reader for each format that has cells of its own, and what those readers share.

pub(super) mod anki;
pub(super) mod apkg;
pub(super) mod archive;
pub(super) mod html;
pub(super) mod json;
pub(super) mod kvtml;
pub(super) mod ods;
mod sqlite;
mod workbook;
pub(super) mod xlsx;
pub(super) mod xml;
