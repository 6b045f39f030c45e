//! The numbers and bullets in front of the lines of a list.

/// Which markers a list has. Each kind includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Markers {
    None,
    /// `- word`. No entry starts like that, so these are always taken off.
    Bullets,
    /// `1. word` and `a) word`. Only when half the lines have one, or "E. coli" would lose its E.
    Numbers,
    /// `1 word` and `1 - word`. Only when they count up, or "24 hours" would lose its 24.
    BareNumbers,
}

impl Markers {
    /// Those of a list that starts with these `lines`.
    pub(super) fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        let lines = || lines.clone().map(str::trim_start);
        let all = lines().count();
        let bare: Vec<u32> = lines()
            .filter(|line| bare_number(line).is_some())
            .filter_map(|line| digits(line).0.parse().ok())
            .collect();
        let counts_up = bare.len() > 1
            && bare.windows(2).filter(|pair| pair[0] + 1 == pair[1]).count() * 2 >= bare.len();
        let numbered = lines().filter(|line| number(line).is_some()).count();
        if counts_up && (bare.len() + numbered) * 2 >= all {
            Self::BareNumbers
        } else if numbered * 2 >= all {
            Self::Numbers
        } else {
            Self::Bullets
        }
    }

    /// How many bytes at the start of `line` are its marker and the space around it.
    pub(super) fn length(self, line: &str) -> usize {
        if self == Self::None
            || (self == Self::Bullets && line.starts_with(|c: char| c.is_ascii_alphanumeric()))
        {
            return 0;
        }
        let text = line.trim_start();
        let after = bullet(text)
            .or_else(|| number(text).filter(|_| self >= Self::Numbers))
            .or_else(|| bare_number(text).filter(|_| self >= Self::BareNumbers));
        after.map_or(0, |rest| line.len() - rest.trim_start().len())
    }
}

// Each of these gives what follows its kind of marker.

fn bullet(text: &str) -> Option<&str> {
    // U+F0B7 is what Word's bullet becomes when pasted.
    let surely = text
        .strip_prefix(['•', '◦', '‣', '▪', '●', '○', '■', '☐', '·', '・', '➢', '✓', '\u{f0b7}']);
    let ticked = || ["- [ ]", "- [x]"].into_iter().find_map(|boxed| text.strip_prefix(boxed));
    surely.or_else(ticked).or_else(|| {
        text.strip_prefix(['-', '*', '+', '–', '—'])
            .filter(|rest| rest.starts_with(char::is_whitespace))
    })
}

fn number(text: &str) -> Option<&str> {
    // Some editors of Markdown write `\1.` to keep a number as it was typed.
    let text = text.strip_prefix(['(', '\\']).unwrap_or(text);
    match digits(text) {
        ("", _) => {
            let rest =
                text.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix(['.', ')'])?;
            rest.starts_with(char::is_whitespace).then_some(rest)
        }
        (_, rest) => {
            let rest = rest
                .strip_prefix(['.', ')', '、', '．', '）'])
                .filter(|rest| digits(rest).0.is_empty())?;
            Some(rest.strip_prefix([')', '-']).unwrap_or(rest))
        }
    }
}

fn bare_number(text: &str) -> Option<&str> {
    let (number, rest) = digits(text);
    let after_mark = rest.trim_start_matches(' ').strip_prefix(['-', '–', ':']).unwrap_or(rest);
    (!number.is_empty() && after_mark.starts_with([' ', '\u{a0}'])).then_some(after_mark)
}

/// Up to seven digits, which is enough to number any list, and what follows them.
fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take(7).take_while(u8::is_ascii_digit).count())
}
