//! Lists with no usual mark between word and clue.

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
