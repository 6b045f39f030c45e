//! A link as a QR code.

use std::fmt;

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};
use serde::Serialize;
use text::t;
use ts_rs::TS;

use crate::format::CODE_PREFIX;

/// The white border that a scanner needs, in squares.
const MARGIN: i32 = 4;
/// Beyond this many squares a side, a phone at the back of a classroom cannot tell them apart.
const DENSE: i32 = 97;
/// What the largest QR code holds.
const MOST_BYTES: usize = 2953;

/// A link is too long for a QR code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QrError {
    /// The link's length in bytes.
    pub length: usize,
}

impl fmt::Display for QrError {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(&t!(homework_too_long_for_qr, length = self.length, most = MOST_BYTES))
    }
}

/// A QR code, to be drawn at any size.
#[derive(Debug, Serialize, TS)]
pub struct QrPicture {
    /// Squares a side, with the margin.
    side: i32,
    /// The dark squares, as an SVG path.
    path: String,
    /// A sentence, if it is hard to scan from afar.
    pub advice: Option<String>,
}

impl QrPicture {
    /// The code that opens `link`.
    pub fn of(link: &str) -> Result<Self, QrError> {
        // A result code suits the alphanumeric mode, which is half as dense again as bytes.
        let start = link.rfind(CODE_PREFIX).filter(|&at| QrSegment::is_alphanumeric(&link[at..]));
        let (address, result) = link.split_at(start.unwrap_or(link.len()));
        let segments = [address, result].into_iter().flat_map(QrSegment::make_segments);
        // A screen gets no stains, and the least correction gives the largest squares.
        let code = QrCode::encode_segments(&Vec::from_iter(segments), QrCodeEcc::Low);
        let code = code.map_err(|_| QrError { length: link.len() })?;
        let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = squares.filter(|&(x, y)| code.get_module(x, y));
        Ok(Self {
            side: code.size() + 2 * MARGIN,
            path: dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect(),
            advice: (code.size() > DENSE).then(|| t!(homework_dense_qr)),
        })
    }

    /// As a file, which fills the window that shows it.
    pub fn svg(&self) -> String {
        let Self { side, path, .. } = self;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {side} {side}\" shape-rendering=\"crispEdges\">\
             <rect width=\"{side}\" height=\"{side}\" fill=\"#fff\"/><path d=\"{path}\"/></svg>\n"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stated_limit_is_the_real_one() {
        let of = |length| QrPicture::of(&"a".repeat(length));
        assert!(of(2953).unwrap().advice.is_some() && of(300).unwrap().advice.is_none());
        assert!(of(2954).unwrap_err().to_string().contains("2953"));
    }
}
