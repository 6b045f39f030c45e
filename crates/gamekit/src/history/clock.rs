//! The time, which tests can set.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::Stop;
use crate::flags::variable;

#[derive(Clone, Copy)]
pub(crate) struct Clock {
    fixed: Option<Timestamp>,
}

impl Clock {
    pub(crate) fn new() -> Result<Self, Stop> {
        let wrong = |cause| {
            Stop::Usage(format!("GUESSWORK_NOW must be like 2026-03-08T09:00:00Z: {cause}"))
        };
        let fixed = variable("GUESSWORK_NOW").map(|text| text.parse().map_err(wrong));
        Ok(Self { fixed: fixed.transpose()? })
    }

    pub(crate) fn now(self) -> Timestamp {
        self.fixed.unwrap_or_else(Timestamp::now)
    }

    /// The local calendar date. Finding the zone reads files, so start-up does not ask.
    pub(crate) fn today(self) -> Date {
        TimeZone::system().to_datetime(self.now()).date()
    }
}
