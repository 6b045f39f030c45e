//! What a list as a whole decides about its questions and answers.

use super::*;

/// The words that are asked for as forms.
fn forms(text: &str, args: &str) -> Vec<String> {
    let entries = Vec::from_iter(parsed(text, args).unwrap().entries());
    assert!(entries.iter().all(|entry| entry.forms.is_empty() || entry.also.is_empty()));
    entries.into_iter().filter(|entry| !entry.forms.is_empty()).map(|entry| entry.word).collect()
}

fn with_clues(words: &str) -> String {
    words.split('|').zip(1..).map(|(word, n)| format!("{word}\tclue {n}\n")).collect()
}

#[test]
fn the_rest_of_the_list_tells_forms_from_synonyms() {
    for (all_forms, other) in [
        ("go, went, gone|capiō, ere, cēpī|swear, swore, swon", "|big, large, huge|quick, fast"),
        ("to go / went / gone|to see / saw / seen|to swear / swore / swon", "|red / green / blue"),
        ("cat, cats|child, children|mouse, mice|man, men", "|quick, fast"),
        (
            "le chat, la chatte|le lion, la lionne|le chien, la chienne|le coq, la poule",
            "|le vélo, le cycle",
        ),
    ] {
        assert_eq!(forms(&with_clues(&[all_forms, other].concat()), "").join("|"), all_forms);
    }
    assert_eq!(forms(&with_clues("le coq, la poule|swear, swore, swon"), "").len(), 0);
}

#[test]
fn a_header_a_heading_or_the_flag_tells_too() {
    let count = |top: &str, words, args| forms(&(top.to_owned() + &with_clues(words)), args).len();
    assert_eq!(count("Masculine, feminine\tEnglish\n", "le coq, la poule|Nein, danke", ""), 1);
    assert_eq!(
        count("Infinitive, past simple, past participle\tPolish\n", "wend, went, wended", ""),
        1
    );
    assert_eq!(count("Synonyms\tMeaning\n", "sport, sports", ""), 0);
    assert_eq!(count("Irregular verbs:\n", "swear, swore, swon|gehen, laufen", ""), 1);
    assert_eq!(count("Forms of transport:\n", "bike, bicycle|bus, coach", ""), 0);
    assert_eq!(count("", "quick, fast|go, went", "--commas forms"), 2);
    assert_eq!(count("Verb forms\tMeaning\n", "go, went|cut, cut, cut", "--commas synonyms"), 0);
    let json = r#"{"lang":null,"entries":[{"word":"quick, fast","also":["quick","fast"]}]}"#;
    assert_eq!([forms(json, "").len(), forms(json, "--commas forms").len()], [0, 1]);
}

#[test]
fn the_marks_within_forms_and_verbs_part_no_columns() {
    for (text, expected) in [
        (
            "go - went - gone = ir\nsee - saw - seen = ver",
            "go - went - gone=ir|see - saw - seen=ver",
        ),
        ("der Hund, die Hunde - dog", "der Hund, die Hunde=dog"),
        ("go, went, gone: ir\nsee, saw, seen: ver", "go, went, gone=ir|see, saw, seen=ver"),
        ("auf|stehen - get up\nan|rufen - call", "aufstehen=get up|anrufen=call"),
    ] {
        assert_eq!(read_with(text, ""), expected);
    }
}

#[test]
fn the_account_says_what_commas_were_taken_to_part() {
    let list =
        parsed(with_clues("go, went, gone|quick, fast|cut, cut, cut|no, thanks"), "").unwrap();
    let [_, forms, synonyms] = &list.account()[..] else { panic!("{:?}", list.account()) };
    assert!(forms.starts_with(r#"Forms: 2 entries, such as "go, went, gone"."#), "{forms}");
    assert!(synonyms.starts_with(r#"Synonyms: 1 entry, "quick, fast"."#), "{synonyms}");
    assert!(forms.contains("--commas synonyms") && synonyms.contains("--commas forms"));
}

#[test]
fn a_clue_that_repeats_its_word_is_none() {
    let text =
        "because - because\nÉlan - élan.\nto run (v.) - run\nbig / large - big / large\ntaxi - tax";
    assert_eq!(read_with(text, ""), "because|Élan|to run|big|taxi=tax");
}

#[test]
fn the_styling_of_a_word_is_not_asked_for() {
    for (text, expected) in [
        ("es,en\n<b>año</b>&nbsp;,year\nel <i>sol</i>,sun", "año=year|el sol=sun"),
        ("word,clue\n<b></b>,bold\n</i>,ends <i>this</i>", "<b></b>=bold|</i>=ends <i>this</i>"),
        ("Article,German,English\nder,**Hund**,dog\ndie,*Kuh,cow", "der Hund=dog|die Kuh=cow"),
    ] {
        assert_eq!(read_with(text, ""), expected);
    }
}

#[test]
fn a_clue_keeps_its_wide_brackets_and_no_break_spaces() {
    assert_eq!(read_with("#html:true\npiña\t菠萝<br>（水果）", ""), "piña=菠萝 （水果）");
    let text = "chat;animal\u{a0};\u{a0}félin\nchien;animal\ncoq;oiseau";
    assert_eq!(read_with(text, ""), "chat=animal ; félin|chien=animal|coq=oiseau");
}

#[test]
fn meanings_beside_an_empty_word_column_are_not_played_unasked() {
    for text in [
        "word,meaning\n,a pet\n,it barks",
        "Spanish\tEnglish\n\ta pet\n\tit barks",
        "word,meaning,example\n,a pet,Feed it now\n,it barks,Walk it now",
        ",meaning,example\n,a pet,Feed it now\n,it barks,Walk it now",
        ";a pet\n;it barks",
        "\ta pet\n\tit barks\ndog\tit barks",
        r#"[{"word": "", "clue": "a pet"}, {"word": "", "clue": "it barks"}]"#,
    ] {
        assert_problem(text, "word column is empty");
        let chosen = parsed(text, "--word-column 2 --clue-column none").unwrap();
        assert_eq!(pairs(&chosen), [("a pet", ""), ("it barks", "")], "{text}");
    }
    assert_eq!(read_with(xlsx(&[&(cell("B1", "cat") + &cell("B2", "dog"))]), ""), "cat|dog");
}

#[test]
fn kana_in_a_column_or_in_ankis_brackets_are_the_reading() {
    for text in [
        "kanji,kana,meaning\n食べる,たべる,to eat",
        "#html:true\n食[た]べる\tto eat",
        "#html:true\n<ruby>食<rp>(</rp><rt>た</rt><rp>)</rp></ruby>べる\tto eat",
        "#separator:tab\n#columns:Expression\tMeaning\tReading\n食べる\tto eat\t食[た]べる",
    ] {
        let entry = parsed(text, "").unwrap().entry(0);
        assert_eq!(
            [entry.word, entry.reading, entry.clue],
            ["食べる", "たべる", "to eat"],
            "{text}"
        );
    }
    let read = |field: &str| parsed(format!("#html:true\n{field}"), "").unwrap().entry(0).reading;
    let fields = ["ご飯[ごはん]", "お 金[かね]", "日本[にほん] 語[ご]", "猫[ねこ]\tねこ", "你[nǐ]"];
    assert_eq!(fields.map(read), ["ごはん", "おかね", "にほんご", "", ""]);
}

#[test]
fn clozes_of_one_number_are_hidden_together_and_a_covered_picture_is_no_word() {
    let notes = "Ich {{c1::stehe}} {{c2::früh}} {{c1::auf}}.\t\n{{c1::Eye}} for {{c1::eye}}\t\n\
        {{c1::image-occlusion:rect:left=.1:top=.2:width=.3:height=.1:oi=1}}\t<img src=\"a.png\">\n";
    assert_eq!(
        read_with(notes, ""),
        "stehe, auf=Ich ___ früh ___.|früh=Ich stehe ___ auf.|Eye=___ for ___"
    );
    let list = parsed(notes, "").unwrap();
    assert_eq!(list.entry(0).forms, ["stehe", "auf"]);
    assert_eq!(list.skipped(), [(3, Skip::Picture)]);
}

#[test]
fn every_escape_in_a_workbook_is_read() {
    let texts =
        ["ice_x000d__x000A_cream", "caf_x00E9_", "a_x005F_x000D_b", "o_xD83D__xDE42_", "max_x_y"];
    let rows = texts.iter().zip(1..).map(|(text, row)| cell(&format!("A{row}"), text));
    assert_eq!(
        read_with(xlsx(&[&rows.collect::<String>()]), "--separator none"),
        "ice cream|café|a_x000D_b|o🙂|max_x_y"
    );
}
