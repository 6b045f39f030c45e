//! The verdicts that `answers.json` holds to be right.

use lexicon::{Alphabet, Entry, Language, Marking, Verdict};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    word: String,
    lang: String,
    args: Vec<String>,
    right: Vec<String>,
    nearly: Vec<String>,
    wrong: Vec<String>,
    not_right: Vec<String>,
}

#[test]
fn study_and_hangman_give_each_answer_its_verdict() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("answers.json")).unwrap();
    for case in cases {
        let language = Language::parse(&case.lang).unwrap();
        let entry = Entry::parse(&case.word, &language);
        let marking = if case.args == ["--strict"] { Marking::Strict } else { Marking::Ordinary };
        let alphabet = Alphabet::new(&language, false).unwrap();
        let expect = |answers: &[String], is_expected: fn(Verdict) -> bool, wins: bool| {
            for typed in answers {
                let verdict = entry.judge(typed, &language, marking, []);
                assert!(is_expected(verdict), "{typed} for {} is {verdict:?}", case.word);
                if marking == Marking::Ordinary {
                    assert_eq!(entry.is_solved_by(typed, &alphabet), wins, "/solve {typed}");
                }
            }
        };
        expect(&case.right, |verdict| verdict == Verdict::Correct, true);
        expect(&case.nearly, |verdict| matches!(verdict, Verdict::Nearly(_)), true);
        expect(&case.wrong, |verdict| verdict == Verdict::Wrong, false);
        expect(&case.not_right, |verdict| verdict != Verdict::Correct, false);
    }
}
