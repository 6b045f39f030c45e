//! The results as a file that a spreadsheet opens rightly, and in which nothing is a formula.

use super::ClassReport;
use super::marksheet::{MissCell, ResultRow};

/// Without it, Excel garbles accents.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

impl ClassReport {
    /// A row for each result: of one homework, or of all.
    pub fn csv(&self, homework: Option<u32>) -> String {
        let miss = |MissCell { word, typed, .. }: &MissCell| match typed.is_empty() {
            true => word.clone(),
            false => format!("{word} ({typed})"),
        };
        let mut csv = format!("{BYTE_ORDER_MARK}pupil,homework,date,right,total,missed,go\r\n");
        for column in self.columns.iter().filter(|it| homework.is_none_or(|id| it.id == id)) {
            for row in self.sheet_of(column).results {
                let ResultRow { pupil, number, date, right, total, misses, .. } = row;
                let missed = misses.values().map(miss).collect::<Vec<_>>().join("; ");
                let [pupil, homework, missed] =
                    [&pupil, &column.label, &missed].map(|it| field(it));
                let go = number.max(1);
                csv += &format!("{pupil},{homework},{date},{right},{total},{missed},{go}\r\n");
            }
        }
        csv
    }

    /// A row for each pupil and a column for each homework. A cell is the percentage that was right
    /// at the first go, since a spreadsheet takes `7/10` for a date.
    pub fn term_csv(&self) -> String {
        let term = self.term();
        let labels = String::from_iter(term.homeworks.iter().map(|it| format!(",{}", field(it))));
        let mut csv = format!("{BYTE_ORDER_MARK}pupil{labels}\r\n");
        for row in &term.pupils {
            let cell = |place| row.percents.get(&place).map_or(",".into(), |it| format!(",{it}"));
            let cells = String::from_iter((0..term.homeworks.len()).map(cell));
            csv += &format!("{}{cells}\r\n", field(&row.pupil));
        }
        csv
    }
}

/// An apostrophe disarms a formula. Where `;` is the usual separator, a spreadsheet starts a cell
/// after each one, quoted or not.
fn field(text: &str) -> String {
    let disarm = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS);
        if is_formula { format!("'{part}") } else { part.into() }
    };
    let text = text::clean(text).split(';').map(disarm).collect::<Vec<_>>().join(";");
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_can_start_a_formula() {
        for (text, written) in [
            ("Zoë O'Neill-Ng", "Zoë O'Neill-Ng"),
            ("=1+1", "'=1+1"),
            ("-ar verbs", "'-ar verbs"),
            ("＠x", "'＠x"),
            ("a,\"b\"", "\"a,\"\"b\"\"\""),
            ("a;=1; +2;\"@3", "\"a;'=1;' +2;'\"\"@3\""),
        ] {
            assert_eq!(field(text), written);
        }
    }
}
