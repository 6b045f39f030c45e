//! A long PDF beside `pdftotext`, and the same as a Word file. LibreOffice makes both.

use std::process::{Command, Stdio};

use guesswork_tests::{Dialogue, Home, Profile, peak_memory};

use crate::{baseline, medians, timed};

const ROWS_A_PAGE: usize = 40;

fn make(pages: usize, home: &Home) -> bool {
    let words = baseline::dictionary();
    let row = |four: &[String]| {
        format!(
            "<tr><td>{}<td>{}",
            four[0],
            String::from_iter(four[1..].join(" ro ").chars().rev())
        )
    };
    let rows = Vec::from_iter(words.windows(4).take(pages * ROWS_A_PAGE).map(row));
    let tables = rows.chunks(ROWS_A_PAGE).map(|rows| {
        format!(
            "<p style=page-break-before:always><table border=1 cellpadding=0>{}</table>",
            rows.concat()
        )
    });
    home.write(&format!("{pages}.html"), String::from_iter(tables));
    ["pdf", "docx:MS Word 2007 XML"].iter().all(|format| {
        let mut office = Command::new("soffice");
        office.args(["--headless", "--infilter=HTML (StarWriter)", "--convert-to", format]);
        office.arg(format!("{pages}.html")).current_dir(home.path("")).output().is_ok()
    })
}

pub(crate) fn beside_pdftotext() {
    let home = Home::new(Profile::Release);
    if ![50, 500].iter().all(|&pages| make(pages, &home)) {
        return println!("It needs Debian's libreoffice-writer and poppler-utils.");
    }
    let files = ["pdftotext", "50.pdf", "500.pdf", "50.docx", "500.docx"];
    let costs = medians(5, &files, |&file| {
        if file == "pdftotext" {
            let mut baseline = Command::new(file);
            baseline.arg(home.path("50.pdf")).arg("-").stdout(Stdio::null());
            return (timed(|| assert!(baseline.status().unwrap().success())).0, 0);
        }
        let (time, game) = timed(|| {
            let mut game =
                Dialogue::new(home.command(&format!("hangman --player Ada --words {file}")));
            game.until(&["Your letter"]);
            game
        });
        (time, peak_memory(game.id()).unwrap_or(0))
    });
    for (file, cost) in files.iter().zip(&costs).skip(1) {
        println!(
            "{file}: {:.0} ms, {:.2}x pdftotext on 50 pages, {:.0} MB",
            cost.ms,
            cost.ms / costs[0].ms,
            cost.mb
        );
    }
}
