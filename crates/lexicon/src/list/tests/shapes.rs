//! Lists that part word from clue, or name their units, in the less usual ways.

use super::*;

const PAIRS: [(&str, &str); 5] = [
    ("pera", "pear"),
    ("gonna", "skirt"),
    ("sedano", "celery"),
    ("pettine", "comb"),
    ("gatto", "cat"),
];

/// The pairs, each in place of the `W` and the `C` of `entry`.
fn laid_out(entry: &str) -> String {
    PAIRS.map(|(word, clue)| entry.replace('W', word).replace('C', clue)).concat()
}

#[test]
fn a_bracket_a_label_a_quotation_or_a_mark_of_no_word_parts_them() {
    for entry in [
        "W (C)\n",
        "- W（C）\n",
        "1. W (f.) (C)\n",
        "W n. C\n",
        "W n. f. C\n",
        "W_C\n",
        "W.C\n",
        "- W\n\n> C\n\n",
        "W\n> C\n\n",
        "\\1. W - C\n",
        "- **W** *(C)*\n",
        "<details><summary><b>W</b></summary><p>C</p></details>\n",
        "<details><summary>W</summary><div>\nC\n</div></details>\n\n",
    ] {
        assert_eq!(pairs(&parsed(laid_out(entry), "").unwrap()), PAIRS, "{entry}");
    }
    let odd = laid_out("W (C)\n") + "look (it) up (find (out))\nalbergo (hotel) -- alberghi";
    assert!(read_with(odd, "").ends_with("|look (it) up=find (out)|albergo=hotel -- alberghi"));
    assert_eq!(read_with("pera (pear)", "--separator ("), "pera=pear");
    assert_problem(laid_out("W-C\n"), "--separator -");
}

#[test]
fn brackets_that_say_something_about_the_word_stay_its_note() {
    for text in [
        "run (verb)|eat (verb)|cat (noun)|dog (noun)|big (adjective)|fast (adverb)|sit (verb)",
        "go (went, gone)|see (saw, seen)|eat (ate, eaten)|buy (bought)|do (did, done)",
        "Hund (die Hunde)|Kind (die Kinder)|Tisch (die Tische)|Frau (die Frauen)|Tag (die Tage)",
        "Hund (der, -e)|Kind (das, -er)|Frau (die, -en)|Auto (das, -s)|Ball (der, ¨-e)",
        "**Topf** *(Töpfe)*|**faul** *(adj.)*|**Obst** *(no plural)*|**Tag** *(Tage)*",
        "Hund, -e|Kind, -er|Frau, -en|Auto, -s|Lehrerin, -nen",
        "猫 (ねこ)|犬 (いぬ)|山 (やま)|川 (かわ)|海 (うみ)",
        "cat (kæt)|dog (dɒɡ)|sheep (ʃiːp)|bird (bɜːd)|fish (fɪʃ)",
    ] {
        let list = parsed(text.replace('|', "\n"), "").unwrap();
        assert!(list.entries().all(|it| it.clue.is_empty() && !it.note.is_empty()), "{text}");
    }
    let kept = parsed(laid_out("W (C)\n"), "--separator none").unwrap();
    assert!(kept.entries().map(|entry| entry.note).eq(PAIRS.map(|(_, clue)| clue)));
}

#[test]
fn a_hyphen_at_each_change_of_script_also_stands_before_a_number() {
    let text =
        "two-2\nox-牛\nT-shirt-汗衫\ncar-车\nbook-书\nten-10\ndog-狗\nhen-鸡\nsun-日\nsea-海";
    assert!(read_with(text, "").starts_with("two=2|ox=牛|T-shirt=汗衫|car=车|book=书|ten=10|"));
}

#[test]
fn a_quoted_example_is_no_part_of_the_clue() {
    let text = "## Nouns\n- ramp - disaster\n    > Na de ramp kwam hulp.\n- dijk - dike\n";
    assert_eq!(read_with(text, ""), "ramp=disaster|dijk=dike");
    let remark = format!("## Nouns\n{}\n> Learn these by Monday.", laid_out("- W - C\n"));
    assert_eq!(pairs(&parsed(remark, "").unwrap()), PAIRS);
}

#[test]
fn a_unit_may_have_any_sign_in_front() {
    let list = parsed("% Unit 1\nbus: ônibus\nbug: inseto\n% Unit 2\nfan: ventilador", "").unwrap();
    assert!(list.entries().map(|entry| entry.section).eq(["Unit 1", "Unit 1", "Unit 2"]));
}

#[test]
fn a_headers_words_need_no_spaces_between_them() {
    let verbs = "Deutsch;Grundform;SimplePast\ngehen;go;went\nsagen;say;said\nsehen;see;saw";
    assert_eq!(read_with(verbs, ""), "go, went=gehen|say, said=sagen|see, saw=sehen");
    assert_eq!(read_with("일본어단어,한국어해석\n秋,가을\n朝,아침", ""), "秋=가을|朝=아침");
}

#[test]
fn entries_may_be_headings_with_examples_below() {
    let text = laid_out("### W: C\n- Example: Ecco la W qui.\n- Example: Here is the C.\n\n");
    assert_eq!(pairs(&parsed(text, "").unwrap()), PAIRS);
}

#[test]
fn a_remark_with_a_bullet_is_no_entry_among_lines_with_none() {
    let text = laid_out("W : C\n") + "\n- 명사에 주의해야 한다.\nlibro : book";
    assert!(read_with(text, "").ends_with("|gatto=cat|libro=book"));
}

#[test]
fn an_entry_in_the_place_of_a_markdown_header_is_not_lost() {
    let table = "| pera | pear |\n|-|-|\n| gonna | skirt |";
    assert_problem(table, "--header");
    assert_eq!(read_with(table, "--header=no"), "pera=pear|gonna=skirt");
}

#[test]
fn json_may_have_its_words_in_named_groups() {
    let group =
        |n, word| format!(r#"{{"week": {n}, "words": [{{"word": "{word}", "clue": "x"}}]}}"#);
    let weeks = format!("[{}, {}]", group(1, "cat"), group(2, "dog"));
    for (text, sections) in [
        (format!(r#"{{"weeks": {weeks}}}"#), "week 1|week 2".to_owned()),
        (
            format!(r#"[{{"title": "Pets", "lessons": {weeks}}}]"#),
            ["week 1", "week 2"].map(|week| entries::within("Pets", week)).join("|"),
        ),
    ] {
        assert_eq!(read_with(&text, ""), "cat=x|dog=x");
        let list = parsed(text, "").unwrap();
        assert_eq!(Vec::from_iter(list.entries().map(|it| it.section)).join("|"), sections);
    }
    assert_eq!(read_with(r#"[{"word": "cat", "clue": "a pet", "items": []}]"#, ""), "cat=a pet");
}

#[test]
fn pinyin_is_a_note_and_an_article_joins_only_its_own_bare_noun() {
    let chinese = "奇观,qí guān,wonder\n农历,nóng lì,calendar\n月,yuè,moon";
    assert_eq!(read_with(chinese, ""), "奇观=wonder|农历=calendar|月=moon");
    let far = "Opa,bunic,1,2,3,un\nOma,bunică,4,5,6,o\nSohn,fiu,7,8,9,un";
    assert!(read_with(far, "--word-column 1 --clue-column 2").starts_with("Opa=bunic|Oma="));
    let nouns = "Article,Word,Clue\nun,il libro,book\nun,l'uomo,man\nuna,pera,pear";
    assert_eq!(read_with(nouns, ""), "il libro=book|l'uomo=man|una pera=pear");
}

#[test]
fn a_slash_or_a_bracket_may_stand_at_the_change_of_script() {
    let words = [("ox", "牛"), ("car", "车"), ("book", "书"), ("dog", "狗"), ("hen", "鸡")];
    for (entry, clue) in [("W/C\n", ""), ("W /ks/ C\n", ""), ("W (n. C)\n", "n. ")] {
        let text = words.map(|(word, own)| entry.replace('W', word).replace('C', own)).concat();
        let expected = words.map(|(word, own)| format!("{word}={clue}{own}")).join("|");
        assert_eq!(read_with(text, ""), expected);
    }
}

#[test]
fn front_matter_is_no_entry_and_a_word_beside_a_table_is_reported() {
    let text = format!("---\nlayout: page\ntitle: Fruit\n---\n{}", laid_out("W: C\n"));
    assert_eq!(pairs(&parsed(text, "").unwrap()), PAIRS);
    let text = format!("| Word | Clue |\n|-|-|\n{}\nlibro", laid_out("| W | C |\n"));
    assert_eq!(parsed(text, "").unwrap().skipped(), [(9, Skip::Aside)]);
}
