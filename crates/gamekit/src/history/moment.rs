//! The time, as a front end tells it.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// An instant, and what the player's own clock says at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The instant.
    pub at: Timestamp,
    /// The local date and time.
    pub local: DateTime,
}

impl Moment {
    /// The instant `at`, as it is seen in `zone`.
    pub fn new(at: Timestamp, zone: &TimeZone) -> Self {
        Self { at, local: zone.to_datetime(at) }
    }
}
