//! The reader as a whole, on each kind of file. The example files are played in `tests/`.

use std::io::{Cursor, Read, Write};

use fastrand::Rng;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::limits::MOST_BYTES;
use super::*;

mod marking;
mod shapes;

const PETS: &str = "cat=a pet|dog=it barks";

fn parsed(bytes: impl AsRef<[u8]>, args: &str) -> Result<List, Problem> {
    let mut settings = ListSettings::default();
    for flag in args.split("--").skip(1).map(str::trim) {
        match flag.split_once([' ', '=']).unwrap_or((flag, "yes")) {
            ("separator", value) => settings.separator = Separator::parse(value).ok(),
            ("header", value) => settings.header = Some(value == "yes"),
            ("word-column", value) => settings.word_column = Column::parse(value).ok(),
            ("clue-column", value) => settings.clue_column = Column::parse(value).ok(),
            ("sheet", value) => settings.sheets.push(value.into()),
            ("commas", value) => settings.commas = crate::Commas::parse(value).ok(),
            other => panic!("{other:?}"),
        }
    }
    read(Cursor::new(bytes.as_ref()), &settings)
}

fn pairs(list: &List) -> Vec<(&str, &str)> {
    list.pairs().collect()
}

/// The entries as `word=clue|word`, or else the problem.
fn read_with(bytes: impl AsRef<[u8]>, args: &str) -> String {
    let entry = |(word, clue): (&str, &str)| match clue {
        "" => word.to_owned(),
        _ => format!("{word}={clue}"),
    };
    match parsed(bytes, args) {
        Ok(list) => pairs(&list).into_iter().map(entry).collect::<Vec<_>>().join("|"),
        Err(problem) => format!("problem: {problem}"),
    }
}

#[track_caller]
fn assert_problem(bytes: impl AsRef<[u8]>, cause: &str) {
    let said = read_with(bytes, "");
    assert!(said.starts_with("problem") && said.contains(cause), "{said}");
}

#[test]
fn the_same_list_can_be_typed_in_many_ways() {
    for text in [
        "cat: a pet\ndog: it barks",
        "cat = a pet\rdog = it barks\r",
        "cat – a pet\ndog - it barks",
        "cat- a pet\ndog—it barks",
        "cat -> a pet\ndog => it barks",
        "cat：a pet\ndog：it barks",
        "  cat      a pet\n  dog   it barks   ",
        "Слово;Перевод\ncat;a pet\ndog;it barks",
        "1,cat,a pet\n2,dog,it barks",
        "#;Word;Hint\n1;cat;a pet\n2;dog;it barks",
        "Definition,Term\na pet,cat\nit barks,dog",
        "Term,Definition,Example\ncat,a pet,\"Look, a cat\"\ndog,it barks,Woof",
        "word,clue\ncat,a pet\nword,clue\ndog,it barks",
        "Welsh,English,verb_stem\ncat,a pet,ca\ndog,it barks,do",
        "#separator:tab\n#tags column:3\ncat,a pet,w1\ndog,it barks,w1",
        "cat ; a pet\ndog – it barks;\ncat ; a pet",
        "[Pets, tame]\ncat = a pet\ndog = it barks",
        "# Contents\n- [Pets](#pets)\n# Pets\n- cat: a pet\n- dog: it barks",
        "# Pets\n\n<table>\n<tr><th>Beast<th>Sort\n<tr><th>cat<td>a pet\n<tr><td>dog<td>it barks",
        "英単語,使用例,日本語訳\ncat,Look at it,a pet\ndog,Woof,it barks",
        "cat - n. - a pet\ndog - n. m. - it barks",
        "sep=;\ncat;a pet\ndog;it barks",
        r#"[["cat", "a pet"], ["dog", "it barks"]]"#,
        "// Pets\n{\"cat\": \"a pet\", \"dog\": \"it barks\"}",
        "```json\n[{\"id\": 1, \"term\": \"cat\", \"hint\": \"a pet\"},\n{\"hint\": \"it barks\", \"term\": \"dog\"}]\n```",
        "## Pets\nLearn these.\n- cat: a pet\n- dog: it barks",
        "Word,Notes\ncat,a pet\ndog,it barks",
        "Welsh,English,Notes\ncat,a pet,m\ndog,it barks,",
        "Question,Answer\ncat,a pet\ndog,it barks",
        "cat (n.) a pet\ndog [dɒɡ] (n.) it barks",
        "* **cat** `a pet`\n* **dog** _it barks_",
        "cat:a pet;dog:it barks;cat:a pet",
        "cat\ta pet\t\t\n\t\t\ndog\t\"it\nbarks\"\t\t",
        "Pets\n\ncat\ta<br>pet\ndog\tit\u{a0}barks",
        "Week 4\n1) cat: a pet\n2) dog: it barks",
        "Nouns:\n• cat - a pet\n• dog - it barks",
        "```\n1. **cat** - a pet\n2. **dog** - it barks\n```",
        "| Word | Meaning |\n|---|---|\n| cat | a pet |\n| dog | it barks |",
        "\x1b[32mcat\x1b[0m|a pet\ndog|it barks\x07\nCAT|a pet",
        "cat\t\t: a pet\ndog  \t:it barks",
        "cat =\ta pet\ndog =\t\tit barks",
        "# Pets\n<div>Learn these.</div>\n| Word | Meaning |\n|-|-|\n| cat | a pet |\n| dog | it barks |",
        "<table><tr><th>Word<th>Hint<tr><td><b>c</b>at</td> <td>a pet<tr><td>dog<td>it<br>barks",
        "Round 1\nword,clue\ncat,a pet\nMore pets\nword,clue\ndog,it barks",
        "Word,Meaning,,\nSingular,English,Plural,Gender\ncat,a pet\ndog,it barks",
        "1\tcat\tˈkæt\ta pet\n2\tdog\tdɒɡ\tit barks",
        "<b>cat</b>\ta&nbsp;pet[sound:a.mp3]\ndog\t<div>it</div><div>barks</div>",
    ] {
        assert_eq!(read_with(text, ""), PETS, "{text}");
    }
    for text in [
        "\tcat\n\tdog",
        "- [ ] cat\n- [x] dog",
        "Words\ncat\ndog",
        "1 cat\n2 dog",
        "Week 4\n\ncat\ndog\ncat",
    ] {
        assert_eq!(read_with(text, ""), "cat|dog", "{text}");
    }
}

#[test]
fn sentences_that_are_indented_below_a_word_are_its_clue() {
    let entry = |word| format!("{word} – noun\n  A pet.\n  a) Feed it.\n\n");
    let clue = "noun A pet. a) Feed it.";
    let list = parsed(["cat", "dog", "hen"].map(entry).concat(), "").unwrap();
    assert_eq!(pairs(&list), [("cat", clue), ("dog", clue), ("hen", clue)]);
    assert_eq!(read_with("ox\n  cat\nhen\n  dog\nemu\n  cow", ""), "ox|cat|hen|dog|emu|cow");
    let weeks = "Week 1\n  Go on.\nWeek 2\n  Sit down.\nWeek 3\n  Get up.";
    assert_eq!(read_with(weeks, ""), "Go on.|Sit down.|Get up.");
}

#[test]
fn a_clue_can_stand_on_the_line_below_its_word() {
    let words = ["cat", "dog", "hen", "ox", "elk"];
    for (entry, clue) in [
        ("#\na beast\n", "a beast"),
        ("#\r\n动物；兽\r\n", "动物；兽"),
        ("Week 1\n#\none, of the beasts\n\n", "one, of the beasts"),
        ("#\nn动物；兽\nvi叫\n\n", "n动物；兽 vi叫"),
        ("# - beast\nI have one at home.\n\n", "beast I have one at home."),
    ] {
        let text = words.map(|word| entry.replace('#', word)).concat();
        assert_eq!(pairs(&parsed(text, "").unwrap()), words.map(|word| (word, clue)), "{entry}");
    }
    for entry in ["# 动物\n#s 一些 动物\n", "#;beast\n#s;some more beasts\n", "#\n#s\n\n"] {
        let text = words.map(|word| entry.replace('#', word)).concat();
        assert_eq!(parsed(text, "").unwrap().len(), 10, "{entry}");
    }
}

#[test]
fn a_small_heading_with_a_sentence_below_it_is_a_word() {
    let meanings = [("cat", "a small pet"), ("dog", "it often barks"), ("hen", "it lays eggs")];
    let laid_out = |open: &str, close: &str| {
        meanings.map(|(word, clue)| format!("{open}{word}{close}\n{clue}\nSee?\n---\n")).concat()
    };
    let expected = meanings.map(|(word, clue)| format!("{word}={clue} See?")).join("|");
    assert_eq!(read_with(laid_out("", ":"), ""), expected);
    assert_eq!(
        read_with(format!("# Pets\n{}", laid_out("## ", "").replace("---", "")), ""),
        expected
    );
    let sections = "pets:\ncat - a pet\nbirds:\nhen - it lays\nfish:\ncod - it swims";
    assert_eq!(read_with(sections, ""), "cat=a pet|hen=it lays|cod=it swims");
}

#[test]
fn a_numbered_entry_may_run_over_its_line() {
    let text = "1. cat: a pet that\npurrs and sleeps\nBirds\n2. hen: a bird\n\"it lays eggs\"\n3. owl: it hoots";
    assert_eq!(
        read_with(text, ""),
        "cat=a pet that purrs and sleeps|hen=a bird \"it lays eggs\"|owl=it hoots"
    );
}

#[test]
fn the_mark_that_halves_every_line_outranks_one_that_lists_forms() {
    let lines = ('a'..='h').map(|letter| format!("{letter}o,{letter}id,{letter}one;tun\n"));
    assert!(read_with(lines.collect::<String>(), "").starts_with("ao,aid,aone=tun|"));
}

#[test]
fn readings_in_square_brackets_part_nothing() {
    assert_eq!(read_with("範[はん] 囲[い]\n信[しん] 仰[こう]", ""), "範囲|信仰");
}

#[test]
fn a_teachers_sheet_is_read_without_its_title() {
    for sheet in
        ["Spellings week 4\nox\nelm\nowl", "Name: ____ Date: ____\nox\nelm\nowl", "ox, elm, owl"]
    {
        assert_eq!(read_with(sheet, ""), "ox|elm|owl", "{sheet}");
    }
    let mixed = "ox - Ochse\nelm: Ulme\nowl\tEule\nhen = Henne";
    assert_eq!(read_with(mixed, ""), "ox=Ochse|elm=Ulme|owl=Eule|hen=Henne");
    assert_eq!(read_with("ox - Ochse\nelm= Ulme\nowl - Eule", ""), "ox=Ochse|elm=Ulme|owl=Eule");
}

#[test]
fn a_word_that_is_skipped_in_a_run_has_the_number_of_its_line() {
    let list = parsed("# lang: en\nWeek 1: ox, elm, owl\n\nWeek 2: hen, cod, hen\n", "").unwrap();
    assert_eq!(list.skipped(), [(4, Skip::Repeat)]);
}

#[test]
fn an_array_in_json_is_several_clues_or_else_the_list() {
    let pairs = r#"{"gato": "cat", "casa": "house", "perro": ["dog", "hound"]}"#;
    assert_eq!(read_with(pairs, ""), "gato=cat|casa=house|perro=dog, hound");
    assert_eq!(read_with(r#"{"title": "A", "by": "B", "list": ["ox", "elm"]}"#, ""), "ox|elm");
}

#[test]
fn a_tall_cell_stands_in_each_of_its_rows() {
    let table =
        |rows| format!("<table><tr><td rowspan=\"{rows}\">cat<td>a pet<tr><td>dog<td>it barks");
    assert_eq!(read_with(table(2), ""), "cat=a pet; dog");
    assert_eq!(read_with(table(1), ""), PETS);
}

#[test]
fn a_part_of_a_workbook_may_have_a_byte_order_mark() {
    let content =
        "\u{feff}<a>éé<table><table-row><table-cell><p>ox</p></table-cell></table-row></table></a>";
    assert_eq!(read_with(zipped(&[("content.xml", content)]), ""), "ox");
}

#[test]
fn a_label_that_opens_every_line_is_not_taken_for_the_word() {
    let lines = ('a'..='h').map(|letter| format!("Translate: {letter}{letter}\n"));
    assert_problem(lines.collect::<String>(), "only repeats a few labels");
    assert_eq!(read_with("bank: of a river\nbank: for money", ""), "bank=of a river; for money");
}

#[test]
fn a_heading_begins_unlike_the_words_and_a_line_about_it_is_none() {
    let rows = |words: &str| words.split(' ').map(|word| format!("{word},x\n")).collect::<String>();
    for (text, section) in [
        (format!("word,clue\nNouns,\n{}", rows("猫 犬 鳥 魚 牛")), "Nouns"),
        (format!("2 more\n{}", rows("Cat Dog Hen Ox Elk")), "2 more"),
        ("## Week 1\n\nSome words with a short vowel\n\n- a\n- b\n- c\n- d\n- e".into(), "Week 1"),
    ] {
        assert_eq!(parsed(&text, "").unwrap().sections(), [(section, 5)], "{text}");
    }
}

#[test]
fn words_may_stand_side_by_side_but_a_table_is_none() {
    assert_eq!(read_with("cat, dog, hen, ox, polar bear,", ""), "cat|dog|hen|ox|polar bear");
    let weeks = parsed("Week 1: cat, dog, hen\nWeek 2: ox, elk, emu, ant", "").unwrap();
    assert_eq!(weeks.sections(), [("Week 1", 3), ("Week 2", 4)]);
    assert_eq!(parsed("# a, b\na, b, c, d, e, f, g, h\ni,j,k,l,m,n,o,p,q", "").unwrap().len(), 17);
    assert_problem("a,b,c,d,e,f,g,h\ni,j,k,l,m,n,o,p", "--word-column");
    assert_problem("ser, soy, eres, es, son\nir, voy, vas, va, van", "--word-column");
}

#[test]
fn enough_rows_show_which_columns_are_labels_counters_and_examples() {
    let table = |row: &str, rows: usize| -> String {
        let words = ["ant", "bee", "cat", "dog", "elk", "fox", "gnu", "hen"];
        let row = |word: &&str| row.replace('#', word).replace('@', &word[1..]) + "\n";
        words[..rows].iter().map(row).collect()
    };
    for (row, note, section) in [
        ("#,n.,like @", "n.", ""),
        ("Week 1;#;like @;0;0", "", "Week 1"),
        ("#\tlike @\tI saw a # today", "", ""),
    ] {
        let entry = parsed(table(row, 8), "").unwrap().entry(2);
        let parts = [entry.word, entry.clue, entry.note, entry.section];
        assert_eq!(parts, ["cat", "like at", note, section]);
        assert_problem(table(row, 7), "--word-column");
    }
    assert_problem(table("#,like @,the #s", 8), "--word-column");
    assert_problem(format!("gair,math,ystyr\n{}", table("#,n.,like @", 8)), "--word-column");
}

#[test]
fn a_group_of_verbs_is_a_note_and_no_section() {
    let entry = parsed("word,meaning,verb_group\nmiru,see,ru", "").unwrap().entry(0);
    assert_eq!([entry.note, entry.section], ["ru", ""]);
}

#[test]
fn what_only_looks_like_structure_is_kept() {
    for (text, expected) in [
        ("E. coli\nvirus\ngerm", "E. coli|virus|germ"),
        ("co-own\nco-op\nre-enter\nre-elect\nre-use", "co-own|co-op|re-enter"),
        ("(a) cat;Katze\n(a) dog;Hund", "cat=Katze|dog=Hund"),
        ("word1,clue 1\nword2,clue 2", "word1=clue 1|word2=clue 2"),
        ("24 hours\n7 days\nweek", "24 hours|7 days|week"),
        ("pre- and post-war\nwell-known\nx-ray", "pre- and post-war|well-known|x-ray"),
        ("Paris\n\nRome\nOslo", "Paris|Rome|Oslo"),
        ("Paris\n\nRome\tItaly\n\nOslo\tNorway", "Paris|Rome=Italy|Oslo=Norway"),
        ("front\tahead\nback\tbehind", "front=ahead|back=behind"),
        ("#html:true\ncaf&eacute;\tR&D; a &lt; b&#33;", "café=R&D; a < b!"),
        ("less\ta < b\nC#\ta language", "less=a < b|C#=a language"),
        ("- **cat**\n- I **ran** off\n- We **sat** down", "cat|I ran off|We sat down"),
        ("ready, steady, go - a start\nyes, sir - polite", "problem"),
    ] {
        assert!(read_with(text, "").starts_with(expected), "{text}: {}", read_with(text, ""));
    }
}

#[test]
fn an_ambiguous_list_names_the_flag_that_settles_it() {
    for (text, flag, value) in [
        ("n,cat,a pet\nn,dog,it barks", "--word-column", "=2 --clue-column=3"),
        ("Animal,What it is\ncat,a pet\ndog,it barks\ncat,a pet", "--header", ""),
        (
            "English,Dutch,cat,a pet\nEnglish,Dutch,dog,it barks",
            "--word-column",
            "=3 --clue-column=4",
        ),
        ("word,en,fr\ncat,a pet,chat\ndog,it barks,chien", "--clue-column", "=EN"),
    ] {
        assert_problem(text, flag);
        assert_eq!(read_with(text, &format!("{flag}{value}")), PETS);
    }
    let side_by_side = "Word,Hint,,Word,Hint\nox,big,,cat,a pet\n,,,dog,it barks";
    assert_eq!(read_with(side_by_side, ""), format!("ox=big|{PETS}"));
    assert_problem("cat-gato\ndog-perro\ncow-vaca\nhen-gallina\npig-cerdo", "--separator -");
    assert_problem(
        (0..4).map(|n| format!("Q: why {n}\nA: so {n}\n")).collect::<String>(),
        "labels",
    );
    assert_eq!(read_with("a, b\nc, d", "--separator none"), "a, b|c, d");
    assert_eq!(read_with("word,clue\ncat,pet", "--header=no"), "word=clue|cat=pet");
    assert!(read_with("cat,pet", "--word-column 3").contains("no column 3"));
    assert!(read_with("cat,pet", "--word-column es").contains("no column named 'es'"));
}

#[test]
fn skipped_lines_have_a_number_and_a_reason() {
    use Skip::{NoLetter, Repeat, TooLong};
    let text = format!("Pets:\ncat\n\n42\n{}\n{}\nCat", "é".repeat(100), "a".repeat(101));
    let skipped = parsed(text, "").unwrap().skipped;
    assert_eq!(skipped, [(4, NoLetter), (6, TooLong), (7, Repeat)]);
}

#[test]
fn a_long_plain_list_is_read_as_its_start_is() {
    let word =
        |n: u32| n.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>();
    for end in ["\n", "\r\n"] {
        let words =
            |numbers: std::ops::Range<u32>| numbers.map(|n| word(n) + end).collect::<String>();
        let text =
            [&words(0..3000), "B\nc\n42\n", &words(3000..3005), "Pets:\n", &words(3005..3010)];
        let list = parsed(text.concat(), "").unwrap();
        assert!(list.pairs().map(|(word, _)| word.to_owned()).eq((0..3010).map(word)));
        assert_eq!(
            list.skipped,
            [(3001, Skip::Repeat), (3002, Skip::Repeat), (3003, Skip::NoLetter)]
        );
        assert_eq!(list.sections(), [("Pets", 5)]);
    }
}

#[test]
fn other_kinds_of_file_are_named() {
    assert_problem("%PDF-1.7\n", "PDF");
    assert_problem("{\\rtf1 cat}", "RTF");
    assert_problem("[\"cat\", \"dog\"", "JSON is broken");
    assert_problem("<!DOCTYPE html><html><p>cat", "HTML");
    assert_problem("3\ncat/SM\ndog/S\nand\n", "Hunspell");

    assert_problem("<kvtml version=\"2.0\"><entries><entry>", "breaks off");
    assert_problem(b"c\0a\0t\0", "--encoding");
    assert_problem(zipped(&[("Index/Document.iwa", "")]), "Pages");
    assert_problem(&xlsx(&[&cell("A1", "cat")])[..200], "damaged");
    assert_problem("# only a comment\n\n123", "no usable entry");
}

#[test]
fn a_separator_that_a_file_names_is_shown_without_control_characters() {
    for (separator, shown) in [("\x1b", "'\u{fffd}'"), ("a\tb\x07", "'a b\u{fffd}'")] {
        let list = parsed(format!("#separator:{separator}\ncat"), "").unwrap();
        assert!(list.account()[0].ends_with(&format!("{shown}.")), "{:?}", list.account());
    }
}

#[test]
fn xml_entities_are_resolved_or_kept() {
    let text = "<kvtml><e><o>caf&#233;</o><t>R&amp;D, &eacute;, &own;</t></e></kvtml>";
    assert_eq!(read_with(text, ""), "café=R&D, é, &own;");
}

#[test]
fn the_limits_are_named() {
    let word = |n: u32| format!("w{n}\n");
    assert_problem((0..2_000_001).map(word).collect::<String>(), "2 million");
    assert_problem(zipped(&[("content.xml", &" ".repeat(MOST_BYTES + 1))]), "64 MiB once unpacked");
    assert_problem(xlsx(&[""; 1001]), "1,000 sheets");
}

#[test]
fn a_flood_of_slashes_meets_a_limit() {
    let knotty = format!("{}\tclue\n", "ab/eb ".repeat(100));
    assert_problem(knotty.repeat(500), "counts as several");
}

fn zipped(parts: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn cell(place: &str, text: &str) -> String {
    format!(r#"<row><c r="{place}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
}

/// A workbook whose sheets are called S0, S1 and so on.
fn xlsx(sheets: &[&str]) -> Vec<u8> {
    const KIND: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let each = |part: &dyn Fn(usize) -> String| (0..sheets.len()).map(part).collect::<String>();
    let link = |id: &str, kind: &str, to: &str| {
        format!(r#"<Relationship Id="{id}" Type="{KIND}/{kind}" Target="{to}"/>"#)
    };
    let links = each(&|n| link(&format!("r{n}"), "worksheet", &format!("worksheets/{n}.xml")));
    let names = each(&|n| format!(r#"<sheet name="S{n}" r:id="r{n}"/>"#));
    let root = link("r", "officeDocument", "xl/workbook.xml");
    let mut parts = vec![
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{names}</sheets></workbook>")),
    ];
    parts.extend(sheets.iter().enumerate().map(|(n, rows)| {
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        (format!("xl/worksheets/{n}.xml"), sheet)
    }));
    zipped(&parts.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect::<Vec<_>>())
}

fn ods(rows: &str) -> Vec<u8> {
    let table = format!(r#"<table:table table:name="Pets">{rows}</table:table>"#);
    zipped(&[("content.xml", &format!("<office:spreadsheet>{table}</office:spreadsheet>"))])
}

#[test]
fn a_stray_cell_a_million_rows_down_is_only_a_skipped_line() {
    let cells = [("A1", "cat"), ("B1", "a pet"), ("A2", "dog"), ("B2", "it barks")];
    let rows = cells.map(|(place, text)| cell(place, text)).concat() + &cell("XFD1048576", "oops");
    assert_eq!(read_with(xlsx(&[&rows]), ""), PETS);
    let skipped = parsed(xlsx(&[&rows]), "").unwrap().skipped;
    assert_eq!(skipped, [(1_048_576, Skip::NoWord)]);

    let text = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let row = |cells: String| format!("<table:table-row>{cells}</table:table-row>");
    let note = "a<text:s/>pet<office:annotation><text:p>check this</text:p></office:annotation>";
    let rows = [
        row(text("cat") + &text(note)),
        row(text("dog") + &text("it barks")).replacen(
            '>',
            r#" table:number-rows-repeated="999999999">"#,
            1,
        ),
        r#"<table:table-row table:number-rows-repeated="1048000"/>"#.into(),
        row(r#"<table:table-cell table:number-columns-repeated="999"/>"#.to_owned() + &text("x")),
    ];
    assert_eq!(read_with(ods(&rows.concat()), ""), PETS);
}

#[test]
fn one_sheet_of_several_must_be_chosen() {
    let (cat, dog) = (cell("A1", "cat"), cell("A1", "dog"));
    assert_eq!(read_with(xlsx(&["", &dog]), ""), "dog");
    assert_problem(xlsx(&[&cat, &dog]), "--sheet from: S0, S1");
    let chosen = |sheet| read_with(xlsx(&[&cat, &dog]), &format!("--sheet {sheet}"));
    assert_eq!([chosen("s1"), chosen("1")], ["dog", "cat"]);
}

#[test]
fn an_anki_database_whose_pages_form_a_loop_is_refused() {
    const PAGE: usize = 4096;
    let package = include_bytes!("../../../../../tests/fixtures/word-lists/deck-legacy.apkg");
    let (mut zip, mut database) = (ZipArchive::new(Cursor::new(package)).unwrap(), Vec::new());
    zip.by_name("collection.anki21").unwrap().read_to_end(&mut database).unwrap();
    let packed = |database: &[u8]| zipped(&[("collection.anki21", database)]);
    assert_eq!(parsed(packed(&database), "").unwrap().len(), 4);
    assert_problem(packed(&database[..PAGE * 2]), "damaged");
    // Each page but the first becomes an inner one, whose only child is itself.
    for (number, page) in (1..).zip(database.chunks_mut(PAGE)).skip(1) {
        page[..12].copy_from_slice(&[5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, number]);
    }
    assert_problem(packed(&database), "do not fit together");
}

#[test]
fn a_deck_of_many_pages_with_long_fields_is_read_in_order() {
    let package = include_bytes!("../../../../../tests/fixtures/word-lists/deck-long.apkg");
    let clue = |n| "long ".repeat(if n % 100 == 0 { 3000 } else { 0 }) + "clue";
    let list = parsed(package, "").unwrap();
    let found = list.entries().map(|entry| (entry.word, entry.clue));
    assert!(found.eq((0..3000).map(|n| (format!("w{n}"), clue(n)))));
}

fn pick<'a>(dice: &mut Rng, options: &[&'a str]) -> &'a str {
    options[dice.usize(..options.len())]
}

#[test]
fn a_random_list_saved_in_a_random_way_reads_back() {
    let mut dice = Rng::with_seed(11);
    for _ in 0..2000 {
        let separator = pick(&mut dice, &["\t", ";", ",", "|", ":", "=", " - "]);
        let entry = |n: u64| {
            let word = pick(&mut dice, &["año", "ice cream", "кот", "o'clock", "x-ray", "猫"]);
            let clue = pick(&mut dice, &["a pet", "the \"big\" one", "près", "50% off", "it's"]);
            (format!("{word}{}", "z".repeat(n as usize)), clue.to_owned())
        };
        let entries: Vec<_> = (0..7).map(entry).collect();
        let (quoted, header) = (dice.usize(1..=2) == 1, dice.usize(1..=2) == 1);
        let field = |text: &str| match quoted {
            true => format!("\"{}\"", text.replace('"', "\"\"")),
            false => text.to_owned(),
        };
        let mut lines: Vec<_> =
            entries.iter().map(|(word, clue)| field(word) + separator + &field(clue)).collect();
        lines.splice(..0, header.then(|| field("Term") + separator + &field("MEANING")));
        lines.insert(dice.usize(..lines.len()), pick(&mut dice, &["", "  ", "# a, b; c"]).into());
        let text = lines.join(pick(&mut dice, &["\n", "\r\n", "\r"]));
        let units = || std::iter::once(0xfeff).chain(text.encode_utf16());
        let bytes: Vec<u8> = match dice.usize(1..=4) {
            1 => units().flat_map(u16::to_le_bytes).collect(),
            2 => units().flat_map(u16::to_be_bytes).collect(),
            3 => format!("\u{feff}{text}").into(),
            _ => text.clone().into(),
        };
        let expected: Vec<_> = entries.iter().map(|(word, clue)| (&**word, &**clue)).collect();
        assert_eq!(pairs(&parsed(bytes, "").expect(&text)), expected, "{text}");
    }
}

#[test]
fn any_text_gives_playable_entries_or_a_message() {
    let pieces: Vec<_> =
        "cat¦é¦語¦word¦clue¦\n¦\n¦\n¦\r¦\t¦,¦;¦，¦:¦ - ¦—¦- ¦ ¦\u{a0}¦\"¦\"¦1¦1. ¦•¦**¦\
        #¦<¦>¦<br>¦[sound:¦]¦&#27;¦\x1b¦\u{301}¦#html:true\n¦#deck column:2\n¦sep=¦\u{feff}"
            .split('¦')
            .collect();
    let flags = ["", "", "--header", "--word-column 2", "--clue-column clue", "--separator dash"];
    let (mut dice, mut lists) = (Rng::with_seed(12), 0);
    for _ in 0..4_000 {
        let text: String = (0..dice.usize(1..=30)).map(|_| pick(&mut dice, &pieces)).collect();
        let Ok(list) = parsed(&text, pick(&mut dice, &flags)) else { continue };
        lists += 1;
        for (word, clue) in pairs(&list) {
            let is_text = ![word, clue].concat().contains(char::is_control);
            assert!(playable(word).is_ok() && is_text, "{text:?}");
        }
    }
    assert!(lists > 1000, "only {lists} texts were lists");
}

#[test]
fn a_workbook_with_damaged_xml_gives_entries_or_a_message() {
    let rows =
        cell("A1", "cat") + r#"<row r="2"><c r="B2" t="s"><v>9</v></c><c><v>1e9</v></c></row>"#;
    let (mut dice, mut problems) = (Rng::with_seed(13), 0);
    for _ in 0..1000 {
        let mut damaged = rows.clone();
        let at = dice.usize(..rows.len());
        let noise = pick(&mut dice, &["", "<", "\"", "0", "99999999999", "ZZZZZZZZ", "-", "&"]);
        damaged.replace_range(at..=at, noise);
        problems += usize::from(parsed(xlsx(&[&damaged]), "").is_err());
    }
    assert!(problems > 100, "only {problems} were noticed");
}
