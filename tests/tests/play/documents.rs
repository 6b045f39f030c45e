//! Word, PDF, slides and old Excel, as LibreOffice and ReportLab wrote them. Beside each file in
//! `fixtures/documents` is a `.tsv` of its words, clues and any sections.

use std::fs;
use std::path::{Path, PathBuf};

use gamekit::Dice;
use guesswork_tests::Home;
use serde_json::Value;

fn documents() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/documents");
    let all = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let documents = Vec::from_iter(all.filter(|path| path.extension().unwrap() != "tsv"));
    assert!(documents.len() > 10);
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

/// A PDF with no table of its objects, whose pages all have these instructions.
fn pdf(instructions: &str, font: &str, pages: usize, trailer: &str) -> String {
    let kids = String::from_iter((0..pages).map(|at| format!("{} 0 R ", at + 4)));
    let page =
        format!("<</Type/Page/Parent 2 0 R/Contents 3 0 R/Resources<</Font<</F<<{font}>>>>>>>>");
    let objects = [
        "<</Type/Catalog/Pages 2 0 R>>".into(),
        format!("<</Type/Pages/MediaBox[0 0 595 842]/Count {pages}/Kids[{kids}]>>"),
        format!("<</Length {}>>\nstream\n{instructions}\nendstream", instructions.len()),
    ];
    let objects = objects.into_iter().chain(vec![page; pages]).zip(1..);
    let body = String::from_iter(
        objects.map(|(object, number)| format!("{number} 0 obj\n{object}\nendobj\n")),
    );
    format!("%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF\n")
}

#[test]
fn ligatures_and_named_glyphs_are_letters() {
    let home = Home::default();
    let font = "/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[1/fi/eacute]>>";
    home.write(
        "list",
        pdf(r"BT /F 12 Tf 14 TL 72 700 Td (la \001n = end)Tj (le th\002 = tea)' ET", font, 1, ""),
    );
    assert_eq!(home.play("hangman check list", "").out, "la fin\tend\nle thé\ttea\n");
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let (home, text) = (Home::default(), "BT /F 12 Tf 72 700 Td <000100020003>Tj ET");
    let unexplained = "/Subtype/Type0/Encoding/Identity-H/DescendantFonts[<</DW 500>>]";
    let key = "0".repeat(64);
    let lock = format!("/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{key}>/U<{key}>>>");
    for (file, cause) in [
        (pdf("BI /W 1 /H 1 /BPC 8 /CS /G ID x EI", "", 1, ""), "no text"),
        (pdf(text, unexplained, 1, ""), "cannot be decoded"),
        (pdf(text, "", 1, &lock), "password"),
        (pdf(text, "", 1_001, ""), "limit of 1000 pages"),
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
