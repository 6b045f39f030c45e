//! What holds for any entry: it accepts the word that it shows, and no answer that was made up.

use fastrand::Rng;
use lexicon::{Alphabet, Entry, Language, Marking, Verdict, has_letter};

/// A language, and words that its lists have. One with `>` has an ending, and the form that it gives.
const WORDS: [(&str, &str); 6] = [
    (
        "en",
        "go went gone by on the an to I have dog cat bus train take up quick fast sb child children",
    ),
    (
        "fr",
        "j'ai un une le la chien chat de au l'eau très bon>ne>bonne cher>ère>chère actif>ve>active",
    ),
    (
        "es",
        "el la un en de tengo perro gato luna muy alemán>a>alemana actor>triz>actriz rojo>a>roja",
    ),
    ("de", "der die ohne dem ich Hund Hunde Bus ist gegangen auf>stehen>aufstehen Koch>in>Köchin"),
    ("ru", "я в на ёлка стол столы дом новый>ая>новая студент>ка>студентка"),
    ("ja", "猫 ねこ 食べる たべる テレビ"),
];
const MARKS: [&str; 12] = [" ", " ", " ", " ", " ", "/", "/", "/", " / ", ", ", ", ", " - "];
const NOTES: [&str; 9] = ["", "", "", "", " (v.)", " + Akk.", ", -", "?", " [x]"];

/// A cell, and for each of its places in order the words that it stands for.
fn cell(words: &'static str, dice: &mut Rng) -> (String, Vec<Vec<&'static str>>) {
    let (words, mut text, mut places) =
        (Vec::from_iter(words.split(' ')), String::new(), Vec::new());
    for at in 0..dice.usize(1..=6) {
        text += if at > 0 { MARKS[dice.usize(..MARKS.len())] } else { "" };
        match Vec::from_iter(words[dice.usize(..words.len())].split('>'))[..] {
            [word, ending, form] => {
                text.extend([word, "/", ending]);
                places.extend([vec![word, form], vec![ending]]);
            }
            ref word => {
                text += word[0];
                places.push(word.to_vec());
            }
        }
    }
    (text + NOTES[dice.usize(..NOTES.len())], places)
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '/', ',', '-', '?', '\'']).filter(|piece| !piece.is_empty())
}

#[test]
fn the_word_is_correct_and_every_answer_is_made_of_the_entrys_own_words_in_order() {
    let (mut dice, mut with_others, mut with_forms) = (Rng::with_seed(19), 0, 0);
    let mut made_up = Vec::new();
    for round in 0..6_000 {
        let (tag, words) = WORDS[round % WORDS.len()];
        let (text, places) = cell(words, &mut dice);
        let language = Language::parse(tag).unwrap();
        let entry = Entry::parse(&text, &language);
        let alphabet = Alphabet::new(&language, true);
        for answer in [&entry.word].into_iter().chain(&entry.also).chain([&text]) {
            assert_eq!(
                entry.judge(answer, &language, Marking::Strict, []),
                Verdict::Correct,
                "{text}"
            );
            assert!(entry.is_solved_by(answer, &alphabet), "{answer} for {text}");
        }
        for answer in [&entry.word].into_iter().chain(&entry.also).chain(&entry.forms) {
            let own = places.iter().flatten().flat_map(|word| pieces(word));
            let mut own = own.chain(NOTES.into_iter().flat_map(pieces));
            // "Hund, der" is also "der Hund".
            let answer = entry
                .note
                .split("; ")
                .fold(&**answer, |it, note| it.strip_prefix(&format!("{note} ")).unwrap_or(it));
            if !pieces(answer).all(|word| own.any(|own| own == word)) {
                made_up.push(format!("{answer} for {text}"));
            }
        }
        with_others += usize::from(!entry.also.is_empty());
        with_forms += usize::from(!entry.forms.is_empty());
    }
    assert!(made_up.is_empty(), "{}", made_up.join("\n"));
    assert!(with_others > 1_000 && with_forms > 20, "{with_others}, {with_forms}");
}

#[test]
fn any_text_is_correct_for_itself_and_can_be_compared_masked_and_spoken() {
    let pieces = "go¦went¦der ¦Hund¦bon¦ne¦auf¦stehen¦l'¦a¦ ¦ ¦/¦ / ¦,¦, ¦ - ¦-¦(¦)¦[¦]¦（¦|¦+¦ + Akk.¦\
        食¦た¦お¦ß¦İ¦ё¦ς¦ם¦\"¦'¦\u{301}¦\u{200c}¦?¦.¦*¦sb";
    let (pieces, mut dice) = (Vec::from_iter(pieces.split('¦')), Rng::with_seed(20));
    for _ in 0..8_000 {
        let [text, typed]: [String; 2] = [(); 2]
            .map(|()| (0..dice.u32(..9)).flat_map(|_| dice.choice(&pieces)).copied().collect());
        let language = Language::parse(dice.choice(["en", "de", "fr", "tr"]).unwrap()).unwrap();
        let entry = Entry::parse(&text, &language);
        if !has_letter(&entry.word) {
            continue;
        }
        let verdict = entry.judge(&entry.word, &language, Marking::Ordinary, []);
        assert_eq!(verdict, Verdict::Correct, "{text}");
        let comparison = entry.compare(&typed, &language, Marking::Ordinary);
        let both = comparison.stretches.into_iter().map(|stretch| (stretch.typed, stretch.answer));
        assert_eq!(
            both.collect::<(String, String)>(),
            (lexicon::tidy(&typed).into(), comparison.answer)
        );
        assert!(has_letter(&entry.spoken(&language)), "{text}");
        assert!(entry.masked(&typed, &language).len() <= typed.len() * 3, "{typed} for {text}");
        assert!(has_letter(&entry.reread(&language).word), "{text}");
    }
}
