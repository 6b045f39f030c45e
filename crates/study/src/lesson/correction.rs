//! A wrong answer beside the right one: in words, and letter under letter.

use gamekit::{Line, Tone};
use lexicon::{Comparison, Fit, Stretch, is_right_to_left};
use text::{message, t};

/// More faults than these are no help to hear one by one.
const MOST_TOLD: usize = 4;

/// A verdict in its tone, and then any sentences that explain it.
pub(super) fn verdict_line(tone: Tone, verdict: String, details: String) -> Line {
    match details.is_empty() {
        true => tone.line(verdict),
        false => Tone::Plain.stressing(tone, message!(lesson_verdict, verdict, details)),
    }
}

/// The comparison's own explanation, or else a sentence on each fault. Quite another word has none.
pub(super) fn faults(Comparison { stretches, explanation, .. }: &Comparison) -> String {
    if let Some(explanation) = explanation {
        return explanation.clone();
    }
    let whole: String = stretches.iter().map(|stretch| &*stretch.typed).collect();
    let fault = |(at, stretch): (usize, &Stretch)| {
        let before: String = stretches[..at].iter().map(|stretch| &*stretch.answer).collect();
        let is_repeated = whole.matches(&stretch.typed).count() > 1;
        let (typed, answer) = (stretch.typed.trim(), stretch.answer.trim());
        let space = match stretch.fit {
            Fit::Wrong | Fit::Extra if typed.is_empty() => "typed",
            Fit::Wrong | Fit::Missing if answer.is_empty() => "answer",
            _ => "neither",
        };
        Some(match (stretch.fit, before.split_whitespace().next_back()) {
            (Fit::Right, _) => return None,
            (Fit::Wrong, _) if !is_repeated => t!(lesson_fault_wrong, space, typed, answer),
            (Fit::Wrong, None) => t!(lesson_fault_wrong_first, space, typed, answer),
            (Fit::Wrong, Some(before)) => {
                t!(lesson_fault_wrong_after, space, typed, answer, before)
            }
            (Fit::Missing, None) => t!(lesson_fault_missing_first, answer),
            (Fit::Missing, Some(before)) => t!(lesson_fault_missing_after, space, answer, before),
            (Fit::Extra, None) => t!(lesson_fault_extra_first, typed),
            (Fit::Extra, Some(before)) => t!(lesson_fault_extra_after, space, typed, before),
            (Fit::Swapped, _) => {
                t!(lesson_fault_swapped, typed = stretch.typed, answer = stretch.answer)
            }
        })
    };
    let faults: Vec<_> = stretches.iter().enumerate().filter_map(fault).collect();
    if stretches.len() > 1 && faults.len() <= MOST_TOLD {
        text::sentences(faults)
    } else {
        String::new()
    }
}

/// What was typed above the right answer, and under both a mark at each fault, where they fit.
pub(super) fn lined_up(comparison: &Comparison, width: usize) -> Vec<Line> {
    let labels = [t!(lesson_row_typed), t!(lesson_row_answer), String::new()];
    let labels = labels.map(|label| Tone::Faint.line(label));
    let column = labels.iter().map(Line::width).fold(0, usize::max) + 2;
    let [mut typed, mut answer, mut marks] = labels.map(|label| label.padded(column));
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
        let told = |typed, word| faults(&compared(typed, word));
        assert_eq!(told("freind", "friend"), r#"Swapped: "ei" should be "ie"."#);
        assert_eq!(told("nife", "knife"), r#"Missing: "k" at the start."#);
        assert_eq!(told("alot", "a lot"), r#"Missing: a space after "a"."#);
        assert_eq!(told("truely", "truly"), r#"Extra: "e" after "tru"."#);
        assert_eq!(told("seperate", "separate"), r#"Wrong: "e" after "sep" should be "a"."#);
        assert_eq!(told("grammer", "grammar"), r#"Wrong: "e" should be "a"."#);
        assert_eq!(told("in to", "into"), r#"Extra: a space after "in"."#);
        assert_eq!(told("axlot", "a lot"), r#"Wrong: "x" should be a space."#);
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
