//! One small reader for each format that is more than lines of text, and what those readers share.

pub(super) mod anki;
pub(super) mod apkg;
pub(super) mod archive;
pub(super) mod docx;
mod guard;
pub(super) mod html;
pub(super) mod json;
pub(super) mod kvtml;
mod numbers;
pub(super) mod ods;
mod odt;
pub(super) mod pdf;
pub(super) mod pptx;
mod slides;
mod sqlite;
mod workbook;
pub(super) mod xls;
pub(super) mod xlsx;
pub(super) mod xml;
