//! Cells as teachers write them, and what is found in each.

use super::*;
use crate::words::language::tests::language;

/// Checks each cell against its reading: the answers parted by ` = `, then the note after ` # `.
fn reads(tag: &str, cases: &[(&str, &str)]) {
    for (cell, expected) in cases {
        let Entry { word, also, note, written, .. } = Entry::parse(cell, &language(tag));
        assert_eq!(written, if word == *cell { "" } else { cell });
        let answers = [vec![word], also].concat().join(" = ");
        let reading = if note.is_empty() { answers } else { format!("{answers} # {note}") };
        assert_eq!(reading, *expected, "{cell}");
    }
}

#[test]
fn brackets_at_either_end_are_the_note() {
    reads(
        "en",
        &[
            ("permit (v.)", "permit # v."),
            ("imprison (v.),", "imprison # v."),
            ("doctor (medical).", "doctor # medical"),
            ("songer à [qch]", "songer à # qch"),
            ("to run (ran, run)", "to run # ran, run"),
            ("(fam.) bouffer (v. (reg.)) [buf]", "bouffer # fam.; v. (reg.); buf"),
            ("cat /kæt/ (n)", "cat # /kæt/; n"),
            ("猫（ねこ）", "猫 # ねこ"),
            ("猫(ねこ）", "猫 # ねこ"),
            ("猫[ねこ]", "猫 # ねこ"),
            ("食[た]べ 物[もの]", "食べ物"),
            ("(sich) duschen", "duschen = sich duschen # sich"),
            ("Hund (der)", "Hund = der Hund # der"),
            ("ami(e)", "ami = amie # e"),
            ("go (went / gone)", "go # went / gone"),
            ("look (sth) up", "look (sth) up = look up"),
        ],
    );
}

#[test]
fn a_plural_ending_is_the_note() {
    reads(
        "de",
        &[
            ("der Topf, ¨-e", "der Topf # ¨-e"),
            ("das Messer, -", "das Messer # -"),
            ("der Hund, -es, -e (m.)", "der Hund # -es, -e; m."),
            ("das Wort, -e / \"-er", "das Wort # -e/\"-er"),
            ("die Bohne + n", "die Bohne # + n"),
            ("die Münze /n", "die Münze # /n"),
            ("das Patent,e", "das Patent # e"),
            ("die Tasse,n", "die Tasse # n"),
            ("der Tisch -e", "der Tisch # -e"),
            ("Katze, die, -n", "Katze = die Katze # die; -n"),
            ("der Arzt, ¨e / die Ärztin, -nen", "der Arzt = die Ärztin # ¨e; -nen"),
        ],
    );
}

#[test]
fn a_dictionarys_label_is_the_note() {
    reads(
        "en",
        &[
            ("maison f.", "maison # f."),
            ("Tisch m", "Tisch # m"),
            ("enfant m./f.", "enfant # m./f."),
            ("vacances n. f. pl.", "vacances # n.; f.; pl."),
            ("give up v.", "give up # v."),
            ("amicus, -i m.", "amicus # -i; m."),
            ("schola f. (scholae)", "schola # f.; scholae"),
            ("Hund m., -e", "Hund # m.; -e"),
            ("mouse (sg), mice (pl)", "mouse, mice # sg; pl"),
            ("go (fam. v., irr.)", "go # fam. v., irr."),
            ("дверь ж.", "дверь # ж."),
        ],
    );
    for cell in
        ["5 p. m.", "run 100 m", "Yo lo vi.", "il y a.", "věřit v", "ну что ж", "plan B", "d o m"]
    {
        reads("en", &[(cell, cell)]);
    }
}

#[test]
fn slashes_give_alternatives() {
    reads(
        "en",
        &[
            ("sofa / couch", "sofa = couch"),
            ("imprison,", "imprison"),
            ("se repérer/ s’orienter", "se repérer = s’orienter"),
            ("sofa /couch", "sofa = couch"),
            ("los Estados Unidos ; Estados Unidos", "los Estados Unidos = Estados Unidos"),
            ("estar harto/a de", "estar harto de = estar harta de"),
            ("Estoy listo/a ya", "Estoy listo ya = Estoy lista ya"),
            ("al mismo tiempo/a la vez", "al mismo tiempo = a la vez"),
            ("and/or", "and = or"),
            ("big (adj.) / very large", "big = very large # adj."),
            ("take a bath/shower", "take a bath = take a shower"),
            ("be on/off duty", "be on duty = be off duty"),
            ("Are you ill/sick?", "Are you ill? = Are you sick?"),
            ("to start/to begin", "to start = to begin"),
            ("der Lehrer/die Lehrerin", "der Lehrer = die Lehrerin"),
            ("good morning/good day", "good morning = good day"),
            ("el/la estudiante", "el estudiante = la estudiante"),
            ("el / la niño / a", "el niño = la niña"),
            ("o/a estudante", "o estudante = a estudante"),
            ("stanco/a", "stanco = stanca"),
            ("profesor/a", "profesor = profesora"),
            ("heureux/-se", "heureux = heureuse"),
            ("Lehrer/in", "Lehrer = Lehrerin"),
            ("новый/ая/ое", "новый = новая = новое"),
            ("猫/ねこ", "猫 = ねこ"),
        ],
    );
}

#[test]
fn single_words_between_commas_are_played_whole_and_each_is_right() {
    reads(
        "en",
        &[
            ("quick, fast", "quick, fast = quick = fast"),
            ("el coche; el auto", "el coche; el auto = el coche = el auto"),
            ("Auto, Wagen (n.)", "Auto, Wagen = Auto = Wagen # n."),
        ],
    );
}

#[test]
fn marks_are_no_part_of_a_word() {
    reads("de", &[("ab|spülen", "abspülen"), ("gazebo •", "gazebo"), ("*gehen", "gehen")]);
}

#[test]
fn what_is_in_doubt_stays_whole() {
    let sentences = ["Nein, danke", "no, thanks", "Ready, Go!", "first come, first served"];
    let symbols = ["km/h", "m/s", "mg/dl", "TCP/IP", "24/7", "w/o", "f(x)", "A*", "ls -l"];
    let others = ["die out", "(alone)", "sad :(", "tell sb/sth", "http://a.org", "1,000 men"];
    let slashed = ["w/ sugar", "cd /usr/bin", "Je pense ; je suis"];
    for cell in [&sentences[..], &symbols, &others, &slashed].concat() {
        reads("en", &[(cell, cell)]);
    }
}

#[test]
fn any_text_gives_a_few_tidy_answers() {
    let pieces = "a|der |el| (v)| (el)|ß|猫|\u{301}| | / |/|(|)|[|]|（|）|,|, |-|-e|¨| f.| m|*|'|.|?|\"|\u{1b}";
    let pieces: Vec<_> = pieces.split('|').chain(["|"]).collect();
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..5_000 {
        let text: String =
            (0..dice.u32(..12)).flat_map(|_| dice.choice(&pieces)).copied().collect();
        let entry = Entry::parse(&text, &Language::default());
        if let Some(parts) = Entry::plain_parts(&tidy(&text), &Language::default()) {
            assert_eq!((parts, entry.also.len()), ([&*entry.word, &entry.note], 0), "{text}");
        }
        assert_eq!(has_letter(&entry.word), has_letter(&tidy(&text)), "{text}");
        assert!(entry.also.iter().chain([&entry.word]).all(|word| tidy(word) == **word), "{text}");
    }
    let many = Vec::from_iter(('a'..='z').map(|letter| format!("wo{letter}rd"))).join("/");
    assert_eq!(Entry::parse(&many, &Language::default()).also.len(), MOST_ANSWERS - 1);
}

#[test]
fn a_voice_says_no_brackets_notes_or_placeholders() {
    for (cell, said) in [
        ("look (sth) up", "look up"),
        ("nudge sb (v.)", "nudge"),
        ("warten auf + Akk.", "warten auf"),
        ("either … or", "either or"),
        ("be/was/been", "be, was, been"),
        ("learn, learnt/learned, learnt/learned", "learn, learnt, learnt"),
        ("(alone)", "(alone)"),
    ] {
        assert_eq!(Entry::parse(cell, &language("en")).spoken(&language("en")), said);
    }
}

/// An entry as version 1 stored it: word, other answers, note, and the text as written.
fn stored([word, also, note, written]: [&str; 4]) -> Entry {
    let also = also.split(" = ").filter(|it| !it.is_empty()).map(String::from).collect();
    Entry { also, note: note.into(), written: written.into(), ..Entry::new(word, "") }
}

#[test]
fn a_stored_entry_is_read_again_by_todays_rules() {
    for old in [
        ["bon", "bone", "", "bon/ne"],
        ["j'ai un chien chat", "j'ai un un chat", "", "j'ai un chien/un chat"],
        ["alemán", "alemána", "", "alemán/a"],
        ["auf", "stehen", "", "auf/stehen"],
        ["go, went, gone", "go = went = gone", "", ""],
        ["der Hund, die Hunde", "der Hund = die Hunde", "", ""],
        ["gehen, ging, ist gegangen", "", "", ""],
        ["be, was, been", "be = was = been = be, were, been = were", "", "be, was/were, been"],
        ["quick, fast", "quick = fast", "", ""],
        ["warten auf + Akk.", "", "", ""],
        ["maison f.", "", "", ""],
        ["食べる", "", "たべる", "食べる (たべる)"],
        ["look (sth) up", "look up", "", ""],
        ["der Hund", "", "-e", "der Hund, -e"],
    ] {
        let today = Entry::parse(if old[3].is_empty() { old[0] } else { old[3] }, &language("en"));
        assert_eq!(stored(old).reread(&language("en")), today);
        assert_eq!(today.clone().reread(&language("en")), today);
    }
}

#[test]
fn a_stored_entry_keeps_its_other_columns_and_what_was_read_as_written() {
    let reread = |old| stored(old).reread(&language("en"));
    let good = reread(["bon", "bone = sympa", "adj.", "bon/ne"]);
    assert_eq!((good.also, good.note), (vec!["bonne".into(), "sympa".into()], "adj.".into()));
    assert_eq!(reread(["猫", "", "ねこ", ""]).reading, "ねこ");
    for word in ["and/or", "f(x)", "go, went, gone", "der Hund, -e", "knock, knock", "bon/ne"] {
        assert_eq!(reread([word, "", "", ""]), Entry::new(word, ""));
    }
    assert_eq!(Entry::new("because", "because").reread(&language("en")).clue, "");
}
