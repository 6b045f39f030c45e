//! Excel's numbers, dates and times, as they are shown.

use hashbrown::HashMap;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// Excel itself allows no more styles, and far fewer formats.
const MOST_STYLES: usize = 1 << 16;
const MOST_FORMATS: usize = 1 << 10;

#[derive(Default)]
pub(super) struct NumberStyles {
    /// The id of each style's format.
    styles: Vec<u32>,
    formats: HashMap<u32, NumberFormat>,
    options: FormatOptions,
}

impl NumberStyles {
    pub(super) fn built_in() -> Self {
        // The default date is shown as the reader's country writes one; this way is clear to all.
        let own = [(14, "yyyy-mm-dd"), (22, "yyyy-mm-dd hh:mm")];
        let built_in = (1..49).filter_map(|id| Some((id, ssfmt::format_code_from_id(id)?)));
        let mut styles = Self::default();
        built_in.chain(own).for_each(|(id, code)| styles.add_format(id, code));
        styles
    }

    pub(super) fn is_empty(&self) -> bool {
        self.styles.is_empty()
    }

    pub(super) fn count_from_1904(&mut self) {
        self.options.date_system = DateSystem::Date1904;
    }

    pub(super) fn add_format(&mut self, id: u32, code: &str) {
        if code.len() <= 100 && self.formats.len() < MOST_FORMATS {
            self.formats.extend(NumberFormat::parse(code).ok().map(|format| (id, format)));
        }
    }

    pub(super) fn add_style(&mut self, format: u32) {
        self.styles.extend((self.styles.len() < MOST_STYLES).then_some(format));
    }

    /// `None` if the style leaves the number as it is.
    pub(super) fn formatted(&self, number: f64, style: Option<usize>) -> Option<String> {
        let format = self.formats.get(self.styles.get(style?)?)?;
        (number.abs() < 1e12).then(|| format.format(number, &self.options))
    }

    pub(super) fn shown(&self, number: f64, style: Option<usize>) -> String {
        // Excel shows 0.3 for the 0.30000000000000004 that it stores.
        let rounded = || format!("{number:.10e}").parse().unwrap_or(number).to_string();
        self.formatted(number, style).unwrap_or_else(rounded)
    }
}
