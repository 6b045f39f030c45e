//! A wrong answer beside the right one: in words, and letter under letter.

use gamekit::{Line, Tone};
use lexicon::{Comparison, Fit, Stretch, is_right_to_left};

/// More faults than these are no help to hear one by one.
const MOST_TOLD: usize = 4;

/// A sentence on each fault. Quite another word has none.
pub(super) fn faults(comparison: &Comparison) -> Vec<String> {
    let stretches = &comparison.stretches;
    let whole: String = stretches.iter().map(|stretch| &*stretch.typed).collect();
    let quoted = |text: &str| match text.trim() {
        "" => "a space".into(),
        text => format!("\"{text}\""),
    };
    let fault = |(at, Stretch { fit, typed, answer, .. }): (usize, &Stretch)| {
        let before: String = stretches[..at].iter().map(|stretch| &*stretch.answer).collect();
        let place = match before.split_whitespace().next_back() {
            Some(before) => format!("after \"{before}\""),
            None => "at the start".into(),
        };
        let is_repeated = whole.matches(typed.as_str()).count() > 1;
        let (typed, answer) = (quoted(typed), quoted(answer));
        match fit {
            Fit::Right => None,
            Fit::Wrong if is_repeated => {
                Some(format!("Wrong: {typed} {place} should be {answer}."))
            }
            Fit::Wrong => Some(format!("Wrong: {typed} should be {answer}.")),
            Fit::Missing => Some(format!("Missing: {answer} {place}.")),
            Fit::Extra => Some(format!("Extra: {typed} {place}.")),
            Fit::Swapped => Some(format!("Swapped: {typed} should be {answer}.")),
        }
    };
    let faults: Vec<_> = stretches.iter().enumerate().filter_map(fault).collect();
    if stretches.len() > 1 && faults.len() <= MOST_TOLD { faults } else { Vec::new() }
}

/// What was typed above the right answer, and under both a mark at each fault, where they fit.
pub(super) fn lined_up(comparison: &Comparison, width: usize) -> Vec<Line> {
    let labels = ["You typed  ", "It is      ", "           "];
    let [mut typed, mut answer, mut marks] = labels.map(|label| Tone::Faint.line(label));
    // A terminal may turn right-to-left text round, and then nothing is where it was put.
    let has_columns = comparison.stretches.len() > 1 && !is_right_to_left(&comparison.answer);
    for stretch in &comparison.stretches {
        let is_right = stretch.fit == Fit::Right;
        typed = typed.with(if is_right { Tone::Plain } else { Tone::Bad }, &stretch.typed);
        answer = answer.with(if is_right { Tone::Strong } else { Tone::Good }, &stretch.answer);
        if has_columns {
            let end = typed.width().max(answer.width());
            let under = if is_right { " " } else { "^" }.repeat(end - marks.width());
            (typed, answer, marks) =
                (typed.padded(end), answer.padded(end), marks.with(Tone::Tip, under));
        }
    }
    let block = typed.width().max(answer.width());
    if block > width {
        return [typed.clipped(width)].into_iter().chain(answer.wrapped(width)).collect();
    }
    [typed, answer, marks].map(|row| row.padded(block).centred(width)).into()
}

#[cfg(test)]
mod tests {
    use lexicon::{Entry, Language, Marking};

    use super::*;

    fn compared(typed: &str, word: &str) -> Comparison {
        Entry::new(word, "").compare(typed, &Language::default(), Marking::Ordinary)
    }

    #[test]
    fn each_kind_of_fault_is_said_in_words() {
        let told = |typed, word| faults(&compared(typed, word)).join(" ");
        assert_eq!(told("freind", "friend"), r#"Swapped: "ei" should be "ie"."#);
        assert_eq!(told("nife", "knife"), r#"Missing: "k" at the start."#);
        assert_eq!(told("alot", "a lot"), r#"Missing: a space after "a"."#);
        assert_eq!(told("truely", "truly"), r#"Extra: "e" after "tru"."#);
        assert_eq!(told("seperate", "separate"), r#"Wrong: "e" after "sep" should be "a"."#);
        assert_eq!(told("grammer", "grammar"), r#"Wrong: "e" should be "a"."#);
        assert_eq!(told("dog", "spoon"), "");
    }

    #[test]
    fn faults_are_marked_without_colour_and_wide_letters_line_up() {
        let rows = |typed, word| -> Vec<_> {
            let rows = lined_up(&compared(typed, word), 19);
            rows.iter().map(|row| row.text().trim_end().to_owned()).collect()
        };
        assert_eq!(rows("goverment", "government")[1..], ["It is", "government"]);
        assert_eq!(
            rows("febuary", "february"),
            ["You typed  feb uary", "It is      february", "              ^"]
        );
        assert_eq!(rows("ともたち", "ともだち")[2], "               ^^");
    }
}
