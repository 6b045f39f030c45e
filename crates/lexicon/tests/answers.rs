//! The verdicts that `answers.json` and `more-answers.json` hold to be right. They are model-labelled.

use std::io::Cursor;

use lexicon::{Alphabet, Commas, Language, ListSettings, Marking, Verdict, list};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    word: String,
    lang: Language,
    /// The verdicts hold only where the list declares its language.
    needs_lang: bool,
    args: Vec<String>,
    right: Vec<String>,
    nearly: Vec<String>,
    wrong: Vec<String>,
    not_right: Vec<String>,
}

/// A line for each verdict that study or hangman gives wrongly.
#[cfg(test)]
fn faults(case: &Case, declared: Option<Language>) -> Vec<String> {
    let mut settings = ListSettings { language: declared.clone(), ..ListSettings::default() };
    let mut marking = Marking::Ordinary;
    match Vec::from_iter(case.args.iter().map(String::as_str))[..] {
        [] => {}
        ["--strict"] => marking = Marking::Strict,
        ["--as-written"] => settings.as_written = true,
        ["--commas", value] => settings.commas = Some(Commas::parse(value).unwrap()),
        ref other => unreachable!("{other:?}"),
    }
    let file = Cursor::new(format!("{}\ta clue\n", case.word));
    let (entry, language) =
        (list::read(file, &settings).unwrap().entry(0), declared.unwrap_or_default());
    let alphabet = Alphabet::new(&language, false);
    let mut faults = Vec::new();
    let mut expect = |answers: &[String], is_expected: fn(Verdict) -> bool| {
        for typed in answers {
            let verdict = entry.judge(typed, &language, marking, []);
            let solves = entry.is_solved_by(typed, &alphabet);
            let agrees = solves == (verdict != Verdict::Wrong) || marking == Marking::Strict;
            if !is_expected(verdict) || !agrees {
                faults.push(format!(
                    "{typed} is {verdict:?}, solves: {solves}, in {language}: {entry:?}"
                ));
            }
        }
    };
    expect(&case.right, |verdict| verdict == Verdict::Correct);
    expect(&case.nearly, |verdict| matches!(verdict, Verdict::Nearly(_)));
    expect(&case.wrong, |verdict| verdict == Verdict::Wrong);
    expect(&case.not_right, |verdict| verdict != Verdict::Correct);
    faults
}

#[test]
fn study_and_hangman_give_each_answer_its_verdict() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("answers.json")).unwrap();
    let all = Vec::from_iter(cases.iter().flat_map(|case| faults(case, Some(case.lang.clone()))));
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn more_of_each_kind_are_marked_rightly_with_or_without_their_language() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("more-answers.json")).unwrap();
    let both = |case: &Case| {
        let undeclared = (!case.needs_lang && !case.lang.is_english()).then(|| faults(case, None));
        [faults(case, Some(case.lang.clone())), undeclared.unwrap_or_default()].concat()
    };
    let all = Vec::from_iter(cases.iter().flat_map(both));
    assert!(all.is_empty(), "{}", all.join("\n"));
}
