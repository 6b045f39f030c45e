//! The results as a file that a spreadsheet opens rightly, and in which nothing is a formula.

use super::marksheet::{Marksheet, MissCell, ResultRow};

/// Without the byte-order mark, Excel garbles accents.
const HEADER: &str = "\u{feff}pupil,homework,date,right,total,missed\r\n";
const FORMULA_SIGNS: &str = "=+-@＝＋－＠";

pub(super) fn write(homeworks: &[Marksheet]) -> String {
    let miss = |MissCell { word, typed, .. }: &MissCell| match typed.is_empty() {
        true => word.clone(),
        false => format!("{word} ({typed})"),
    };
    let mut csv = String::from(HEADER);
    for sheet in homeworks {
        for ResultRow { pupil, date, right, total, misses, .. } in &sheet.results {
            let missed = misses.values().map(miss).collect::<Vec<_>>().join("; ");
            let [pupil, homework, missed] = [pupil, &sheet.label, &missed].map(|text| field(text));
            csv += &format!("{pupil},{homework},{date},{right},{total},{missed}\r\n");
        }
    }
    csv
}

/// An apostrophe disarms a formula. Where `;` is the usual separator, a spreadsheet starts a cell
/// after each one, quoted or not.
fn field(text: &str) -> String {
    let disarm = |part: &str| match part
        .trim_start_matches([' ', '"'])
        .starts_with(|c| FORMULA_SIGNS.contains(c))
    {
        true => format!("'{part}"),
        false => part.into(),
    };
    let text = text.split(';').map(disarm).collect::<Vec<_>>().join(";");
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
