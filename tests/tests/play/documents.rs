//! Word, PDF, slides and old Excel, most as LibreOffice and ReportLab wrote them. Beside each file
//! in `fixtures/documents` is a `.tsv` of its words, clues and any sections.

use std::fs;
use std::path::{Path, PathBuf};

use gamekit::Dice;
use guesswork_tests::Home;
use serde_json::Value;

fn documents() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/documents");
    let all = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let mut documents = Vec::from_iter(all.filter(|path| path.extension().unwrap() != "tsv"));
    assert!(documents.len() > 10);
    // Each file system has its own order, and seeded damage must fall alike on all.
    documents.sort();
    documents
}

#[test]
fn each_is_read_as_it_looks_whatever_it_is_called() {
    let home = Home::default();
    for path in documents() {
        home.write("list", fs::read(&path).unwrap());
        let list: Value =
            serde_json::from_str(&home.play("hangman check --json list", "").out).unwrap();
        let row = |entry: &Value| {
            ["word", "clue", "section"]
                .map(|key| entry[key].as_str().unwrap())
                .join("\t")
                .trim_end()
                .to_owned()
                + "\n"
        };
        let rows = String::from_iter(list["entries"].as_array().unwrap().iter().map(row));
        assert_eq!(rows, fs::read_to_string(path.with_extension("tsv")).unwrap(), "{path:?}");
    }
}

#[test]
fn a_damaged_one_is_read_or_refused_and_never_a_crash() {
    let (home, mut dice) = (Home::default(), Dice::seeded(25));
    for path in documents() {
        for round in 0..6 {
            let mut bytes = fs::read(&path).unwrap();
            for _ in 0..1 << round {
                let at = dice.index(bytes.len());
                bytes[at] = dice.index(256) as u8;
            }
            bytes.truncate(if round == 0 { bytes.len() / 2 } else { bytes.len() });
            home.write("list", bytes);
            let run = home.run("hangman check list", "");
            assert!(
                matches!(run.status, Some(0 | 1)) && !run.err.contains("panicked"),
                "{path:?} {run:?}"
            );
        }
    }
}

/// A PDF with no table of its objects, and a page for each of these instructions.
fn pdf(pages: &[&str], font: &str, trailer: &str) -> String {
    let kids = String::from_iter((0..pages.len()).map(|at| format!("{} 0 R ", at * 2 + 3)));
    let mut objects = vec![
        "<</Type/Catalog/Pages 2 0 R>>".into(),
        format!("<</Type/Pages/MediaBox[0 0 595 842]/Count {}/Kids[{kids}]>>", pages.len()),
    ];
    for instructions in pages {
        let (contents, length) = (objects.len() + 2, instructions.len());
        let resources = format!("/Resources<</Font<</F<<{font}>>>>>>");
        objects.push(format!("<</Type/Page/Parent 2 0 R/Contents {contents} 0 R{resources}>>"));
        objects.push(format!("<</Length {length}>>\nstream\n{instructions}\nendstream"));
    }
    let object = |(number, object)| format!("{number} 0 obj\n{object}\nendobj\n");
    let body = String::from_iter((1..).zip(objects).map(object));
    format!("%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF\n")
}

const HELVETICA: &str = "/Subtype/Type1/BaseFont/Helvetica";
const TWO_PAIRS: &str = "BT /F 12 Tf 14 TL 72 400 Td (le chat = cat)Tj (le chien = dog)' ET";

/// A font whose codes are UTF-16, which runs `H` for across or `V` for down.
fn unicode_font(way: char) -> String {
    format!("/Subtype/Type0/Encoding/UniJIS-UCS2-{way}/DescendantFonts[<<>>]")
}

fn utf16(text: &str) -> String {
    format!("<{}>", String::from_iter(text.encode_utf16().map(|unit| format!("{unit:04x}"))))
}

/// A table without rules, with a column every 150 points.
fn table(rows: &[&[&str]]) -> String {
    let mut instructions = String::new();
    for (row, cells) in rows.iter().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            let (x, y) = (72 + column * 150, 600 - row * 20);
            instructions += &format!("BT /F 12 Tf {x} {y} Td ({cell})Tj ET ");
        }
    }
    instructions
}

/// What `hangman check` prints for a PDF: the entries, and its account of them.
fn checked(pages: &[&str], font: &str) -> (String, String) {
    let home = Home::default();
    home.write("list", pdf(pages, font, ""));
    let run = home.run("hangman check list", "");
    (run.out, run.err)
}

#[test]
fn scans_and_sideways_text_are_told_by_their_pages() {
    let scan = "500 0 0 700 40 40 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI";
    let noted = format!("{TWO_PAIRS} BT /F 12 Tf 0 1 -1 0 40 400 Tm (Pets)Tj ET");
    let (entries, account) = checked(&[scan, &noted, scan, scan, ""], HELVETICA);
    assert_eq!(entries, "le chat\tcat\nle chien\tdog\n");
    assert!(account.contains("a scan, on p. 1, 3–4."), "{account}");
    assert!(account.contains("on its side, on p. 2."), "{account}");
    assert!(!checked(&[TWO_PAIRS], HELVETICA).1.contains("Did not read"));
}

#[test]
fn a_page_is_read_the_way_that_its_text_runs() {
    for turn in ["0 1 -1 0 595 0", "0 -1 1 0 0 842", "-1 0 0 -1 595 842"] {
        let (entries, account) = checked(&[&format!("{turn} cm {TWO_PAIRS}")], HELVETICA);
        assert_eq!(entries, "le chat\tcat\nle chien\tdog\n", "{turn} {account}");
    }
    let [first, second] = ["学校：がっこう", "先生：せんせい"].map(utf16);
    let columns = format!("BT /F 12 Tf 500 700 Td {first}Tj -30 0 Td {second}Tj ET");
    assert_eq!(checked(&[&columns], &unicode_font('V')).0, "学校\tがっこう\n先生\tせんせい\n");
}

#[test]
fn a_mark_between_words_from_the_right_keeps_its_place() {
    let drawn = |line: &str| utf16(&String::from_iter(line.chars().rev()));
    let [first, second] = ["ספר = דבר לקרוא", "בית = מקום לגור"].map(drawn);
    let lines = format!("BT /F 12 Tf 24 TL 72 400 Td {first}Tj {second}' ET");
    assert_eq!(checked(&[&lines], &unicode_font('H')).0, "ספר\tדבר לקרוא\nבית\tמקום לגור\n");
}

#[test]
fn what_opens_a_page_or_follows_a_table_is_not_joined_to_its_last_row() {
    let first =
        table(&[&["No.", "Word", "Meaning"], &["1", "chat", "cat"], &["2", "loup", "wolf"]]);
    let next = table(&[&["", "rat", "rodent"], &["3", "ours", "bear"], &["4", "cerf", "deer"]]);
    let (entries, _) = checked(&[&first, &next], HELVETICA);
    assert_eq!(entries, "chat\tcat\nloup\twolf\nrat\trodent\nours\tbear\ncerf\tdeer\n");

    let rows =
        table(&[&["le chat", "cat"], &["le loup", "wolf"], &["le cerf", "deer"], &["Enjoy!"]]);
    assert_eq!(checked(&[&rows], HELVETICA).0, "le chat\tcat\nle loup\twolf\nle cerf\tdeer\n");
}

#[test]
fn ligatures_and_named_glyphs_are_letters() {
    let font = format!("{HELVETICA}/Encoding<</Differences[1/fi/eacute]>>");
    let lines = r"BT /F 12 Tf 14 TL 72 700 Td (la \001n = end)Tj (le th\002 = tea)' ET";
    assert_eq!(checked(&[lines], &font).0, "la fin\tend\nle thé\ttea\n");
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let (home, text) = (Home::default(), "BT /F 12 Tf 72 700 Td <000100020003>Tj ET");
    let unexplained = "/Subtype/Type0/Encoding/Identity-H/DescendantFonts[<</DW 500>>]";
    let key = "0".repeat(64);
    let lock = format!("/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{key}>/U<{key}>>>");
    for (file, cause) in [
        (pdf(&["BI /W 1 /H 1 /BPC 8 /CS /G ID x EI"], "", ""), "no text"),
        (pdf(&[text], unexplained, ""), "cannot be decoded"),
        (pdf(&[text], "", &lock), "password"),
        (pdf(&[text; 1_001], "", ""), "limit of 1000 pages"),
        (pdf(&[TWO_PAIRS; 2], HELVETICA, "").replace("Contents 6", "Contents 9"), "damaged"),
        ("%PDF-1.7\nand then nothing".into(), "damaged"),
    ] {
        home.write("list", file);
        home.run("hangman check list", "").fails(1, cause);
    }
}

#[test]
fn tables_of_other_kinds_make_whole_entries() {
    let home = Home::default();
    for (table, entry) in [
        (
            "Infinitive;Past;Participle;Meaning\nlearn;learnt/learned;learnt/learned;lernen\nsee;saw;seen;sehen",
            "see, saw, seen\tsehen",
        ),
        ("Artikel,Wort,Englisch\ndie,Gabel,fork\nder,Löffel,spoon", "die Gabel\tfork"),
        ("Article,German,English\nder.,Hund,dog\ndie,Ente,duck\npl,Leute,people", "der Hund\tdog"),
        ("kana,kanji,english\nねこ,猫,cat\nパン,,bread", "猫\tcat"),
        ("word,clue\n#define,names a macro\nloop,repeats", "#define\tnames a macro"),
        (
            "# Shapes\n\nsquare\n: four equal sides\n\ncircle\n: one round side\n",
            "circle\tone round side",
        ),
        (
            "The star that lights our days,sun\nThe ball of rock that circles us,moon\nThe path of one body round another,orbit",
            "moon\tThe ball",
        ),
        (
            "Homophones - their and there:\ntheir - of them\nthere - in that place",
            "their\tof them\nthere\tin that place\n",
        ),
        ("word\tclue\ndas Bett\tbed\ndie Tür\tdoor\nder Tisch = table", "der Tisch\ttable"),
    ] {
        home.write("list", table);
        let out = home.play("hangman check list", "").out;
        assert!(out.contains(entry) && !out.contains("Homophones"), "{out}");
    }
}
