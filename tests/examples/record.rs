//! Plays the launcher in a pty and writes what it shows to `docs/demo.svg`, for the README.
//!
//! `cargo run -p guesswork-tests --example record`

#[cfg(unix)]
fn main() -> std::io::Result<()> {
    let frames = recording::play();
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/demo.svg"),
        recording::svg(&frames),
    )
}

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
mod recording {
    use guesswork_tests::{Home, Terminal};
    use vt100::{Cell, Color, Screen};

    const SIZE: (u16, u16) = (80, 24);
    /// A character's width and height, in pixels.
    const CELL: (u32, u32) = (9, 17);
    const STYLE: &str = "svg{font:15px 'DejaVu Sans Mono',Menlo,Consolas,monospace;fill:#d8dae3}\
        rect{fill:#1b1d27}text{white-space:pre}g{visibility:hidden}\
         .b{font-weight:bold}.d{opacity:.55}\
        .c1{fill:#f2717d}.c2{fill:#7bd88f}.c3{fill:#e9c46a}.c4{fill:#6cb2f7}.c5{fill:#cf9bf7}\
        @media(prefers-color-scheme:light){svg{fill:#24292f}rect{fill:#f6f6f9}.c1{fill:#c62838}\
        .c2{fill:#1a7f37}.c3{fill:#946200}.c4{fill:#0b62c9}.c5{fill:#8240d0}}";

    /// Keys, what shows that they have been answered, and for how many tenths of a second.
    const SCRIPT: &[(&str, &str, u32)] = &[
        ("", "Quit", 18),
        ("\x1b[B\x1b[B\x1b[B", "› Hangman", 8),
        ("\r", "Your letter", 12),
        ("e", "Yes, e", 9),
        ("o", "No o", 9),
        ("a", "Yes, a", 9),
        ("s", "No s", 9),
        ("n", "No n", 9),
        ("?", "A clue", 22),
        ("w", "Yes, w", 6),
        ("tr", "Yes, r", 6),
        ("lf", "Congratulations", 24),
        ("/why\r", "Enter continue", 40),
        ("\rn\r\x1b[A", "› Level Guess", 10),
        ("\r", "Guess 1", 8),
        ("50\r", "Guess 2", 9),
        ("75\r", "Guess 3", 9),
        ("62\r", "Guess 4", 9),
        ("68\r", "Guess 5", 9),
        ("63\r", "Congratulations", 20),
    ];

    pub(crate) fn play() -> Vec<(Screen, u32)> {
        let home = Home::default();
        let command = home.command("launcher --player Ada --seed 3");
        let mut terminal = Terminal::new(&command, SIZE.0, SIZE.1);
        let frame = |&(keys, answer, tenths): &(&str, &str, u32)| {
            terminal.press(keys).wait_for(answer);
            // A question ends in showing the cursor, and a menu in its last entry.
            let is_whole = |screen: &Screen| {
                !screen.hide_cursor()
                    || ["Quit", "continue"].iter().any(|end| screen.contents().contains(end))
            };
            (terminal.wait_until(is_whole).screen().clone(), tenths)
        };
        SCRIPT.iter().map(frame).collect()
    }

    pub(crate) fn svg(frames: &[(Screen, u32)]) -> String {
        let total: u32 = frames.iter().map(|(_, tenths)| tenths).sum();
        let percent = |tenths: u32| f64::from(tenths) * 100.0 / f64::from(total);
        let (mut style, mut body, mut start) = (STYLE.to_owned(), String::new(), 0);
        for (n, (screen, tenths)) in frames.iter().enumerate() {
            let (from, to) = (percent(start), percent(start + tenths));
            style += &format!("\n#f{n}{{animation:f{n} {total}00ms step-end infinite}}");
            style += &format!(
                "@keyframes f{n}{{{from:.2}%{{visibility:visible}}{to:.2}%{{visibility:hidden}}}}"
            );
            let rows: String = (0..SIZE.1).map(|number| row(screen, number)).collect();
            body += &format!("<g id=\"f{n}\">{rows}</g>\n");
            start += tenths;
        }
        let (width, height) = (u32::from(SIZE.0) * CELL.0, u32::from(SIZE.1 + 1) * CELL.1);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\">\n\
             <style>{style}</style>\n\
              <rect width=\"100%\" height=\"100%\" rx=\"8\"/>\n{body}</svg>\n"
        )
    }

    /// Each run of text is stretched to its cells, so that any font lines up.
    fn row(screen: &Screen, row: u16) -> String {
        let cells = (0..SIZE.0).filter_map(|column| Some((column, screen.cell(row, column)?)));
        let cells: Vec<_> = cells.filter(|(_, cell)| !cell.contents().trim().is_empty()).collect();
        let text = |run: &[(u16, &Cell)]| {
            let words: String = run.iter().map(|(_, cell)| cell.contents()).collect();
            let words = words.replace('&', "&amp;").replace('<', "&lt;");
            let (x, y) = (u32::from(run[0].0) * CELL.0, u32::from(row + 1) * CELL.1 + 4);
            let (class, length) = (class(run[0].1), run.len() as u32 * CELL.0);
            format!(
                "<text x=\"{x}\" y=\"{y}\" textLength=\"{length}\" class=\"{class}\">{words}</text>"
            )
        };
        cells.chunk_by(|a, b| a.0 + 1 == b.0 && class(a.1) == class(b.1)).map(text).collect()
    }

    fn class(cell: &Cell) -> String {
        let weight = if cell.bold() {
            "b"
        } else if cell.dim() {
            "d"
        } else {
            ""
        };
        match cell.fgcolor() {
            Color::Idx(colour) => format!("{weight} c{colour}"),
            _ => weight.into(),
        }
    }
}
