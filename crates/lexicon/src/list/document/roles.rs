//! Telling the lines of a document that are entries from its headings and instructions.

use super::parts::{Line, LineKind, Part};
use super::wording::{is_remark, pair_in, word_count};
use crate::list::columns::cell_lines::shows_in_use;
use crate::list::columns::header;
use crate::list::columns::headings::is_unit;
use crate::list::row::Row;

/// The levels of headings that are only bold, and of those that only stand above entries.
const BOLD: usize = 10;
const UNSTYLED: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineRole {
    Heading(usize),
    Entry,
    /// It goes on with the entry above it.
    More,
    /// The reader of plain text is to decide.
    Open,
    Aside,
    Gap,
}

/// Where most of a document's entries are.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Tables,
    Pairs,
    Words,
}

/// What a line is like by itself.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Gap,
    Table,
    Heading(usize),
    /// A word and its clue. The word has so many words.
    Pair(usize),
    Short,
    Long,
}

/// The role of each part.
pub(super) fn of(parts: &[Part]) -> Vec<LineRole> {
    let mut looks: Vec<_> =
        parts.iter().map(|part| part.line().map_or(Look::Table, look)).collect();
    let mut sizes: Vec<_> = looks
        .iter()
        .filter_map(|it| if let Look::Pair(size) = it { Some(*size) } else { None })
        .collect();
    sizes.sort_unstable();
    // A sentence with a dash in it is longer before the dash than the words are.
    let longest = sizes
        .get(sizes.len() / 2)
        .filter(|_| sizes.len() > 2)
        .map_or(6, |usual| 6.max(usual * 2 + 3));
    for look in looks.iter_mut().filter(|look| matches!(look, Look::Pair(size) if *size > longest))
    {
        *look = Look::Long;
    }
    let count = |is: fn(&Look) -> bool| looks.iter().filter(|look| is(look)).count();
    let (pairs, short) = (count(|it| matches!(it, Look::Pair(_))), count(|it| *it == Look::Short));
    let rows = parts.iter().map(|it| if let Part::Table(rows) = it { rows.len() } else { 0 });
    let shape = match rows.sum::<usize>() {
        rows if rows > 0 && rows * 2 >= pairs.max(short) => Shape::Tables,
        _ if pairs > 1 && pairs * 2 >= short && pairs * 4 >= count(|it| *it == Look::Long) => {
            Shape::Pairs
        }
        _ => Shape::Words,
    };
    let filled: Vec<_> = (0..parts.len()).filter(|&at| looks[at] != Look::Gap).collect();
    let lines: Vec<_> = filled.iter().map(|&at| (parts[at].line(), looks[at])).collect();
    let mut roles = vec![LineRole::Gap; parts.len()];
    let found = match shape {
        Shape::Words => among_words(&lines),
        _ => among_pairs(&lines, shape),
    };
    filled.into_iter().zip(found).for_each(|(at, role)| roles[at] = role);
    roles
}

fn look(line: &Line) -> Look {
    let text = line.text.trim();
    let pair = pair_in(text).filter(|_| !text.ends_with([':', '：']));
    match (line.kind, pair) {
        _ if line.is_empty() => Look::Gap,
        (LineKind::Heading(level), _) => Look::Heading(level),
        (LineKind::Plain, _) if is_unit(text) && line.words() < 10 && !text.contains(", ") => {
            Look::Heading(if line.is_bold() { BOLD } else { UNSTYLED })
        }
        (LineKind::Plain, _) if line.is_bold() && line.words() < 9 => Look::Heading(BOLD),
        (_, Some((word, _))) if !word.contains(". ") || word_count(word) < 5 => {
            Look::Pair(word_count(word))
        }
        _ if line.words() < 5 && (line.words() < 3 || !text.ends_with(['.', '!'])) => Look::Short,
        _ => Look::Long,
    }
}

/// A line, or `None` for a table, with its look.
type Seen<'a> = (Option<&'a Line>, Look);

fn is_item(line: &Line) -> bool {
    matches!(line.kind, LineKind::Item(_))
}

/// Where the entries are rows or pairs, a line that is neither is seldom one.
fn among_pairs(lines: &[Seen], shape: Shape) -> Vec<LineRole> {
    let is_pair = |seen: &Seen| matches!(seen.1, Look::Pair(_));
    let pairs = || lines.iter().filter(|seen| is_pair(seen)).filter_map(|seen| seen.0);
    let is_usual =
        |is: &dyn Fn(&Line) -> bool| pairs().filter(|it| is(it)).count() * 3 > pairs().count() * 2;
    let is_capital = |line: &Line| line.text.starts_with(char::is_uppercase);
    let has_colon = |line: &Line| {
        pair_in(&line.text).is_some_and(|(word, _)| {
            line.text.split_once(word).is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
        })
    };
    let (are_items, are_capitals, have_colons) =
        (is_usual(&is_item), is_usual(&is_capital), is_usual(&has_colon));
    let are_small = is_usual(&|line| !is_capital(line));
    let runs = lines.chunk_by(|one, next| one.1 == next.1 || is_pair(one) && is_pair(next));
    let runs = runs.flat_map(|run| std::iter::repeat_n(run.len(), run.len()));

    let (mut roles, mut word, mut has_begun) = (Vec::new(), "", false);
    for (at, (&(line, look), run)) in lines.iter().zip(runs).enumerate() {
        let Some(line) = line else {
            roles.push(LineRole::Gap);
            word = "";
            continue;
        };
        let text = line.text.trim();
        let next = lines.get(at + 1);
        let opens = next.is_some_and(|it| is_pair(it) || it.1 == Look::Table);
        let is_unlike = are_items && !is_item(line) || are_small && is_capital(line);
        let is_heading = opens && line.words() < 9 && !text.ends_with(['.', '!']) && !is_item(line);
        let aside = if is_heading { LineRole::Heading(UNSTYLED) } else { LineRole::Aside };
        let is_inner = matches!(line.kind, LineKind::Item(2..));
        let role = match look {
            Look::Heading(level) => LineRole::Heading(level),
            _ if !word.is_empty()
                && !matches!(look, Look::Short)
                && is_example(word, line, look) =>
            {
                LineRole::More
            }
            Look::Pair(_) if !has_begun && names_columns(text) => LineRole::Open,
            Look::Pair(_) if is_remark(text) && !(have_colons && are_capitals && has_begun) => {
                LineRole::Aside
            }
            Look::Pair(_) if shape == Shape::Tables && run < 3 && is_capital(line) => aside,
            Look::Pair(_) if !is_item(line) && are_items && is_capital(line) => aside,
            Look::Pair(_) if is_unlike && has_colon(line) != have_colons && !is_item(line) => aside,
            Look::Pair(_) => LineRole::Entry,
            _ if !word.is_empty() && is_inner => LineRole::More,
            Look::Short
                if shape == Shape::Tables && run > 3 && (is_item(line) || !is_capital(line)) =>
            {
                LineRole::Entry
            }
            _ if shape == Shape::Tables || text.ends_with([':', '：']) => aside,
            _ if is_item(line) && are_items && has_begun => LineRole::Entry,
            Look::Long if !word.is_empty() && text.starts_with(char::is_lowercase) => {
                LineRole::More
            }
            Look::Short if text.starts_with(char::is_lowercase) && has_begun => LineRole::Entry,
            Look::Short if has_begun && !is_unlike && !opens && next.is_some() => LineRole::Entry,
            _ => aside,
        };
        if role != LineRole::More {
            word = pair_in(text).filter(|_| role == LineRole::Entry).map_or("", |(word, _)| word);
        }
        has_begun |= matches!(role, LineRole::Entry | LineRole::Open);
        roles.push(role);
    }
    roles
}

fn is_example(word: &str, line: &Line, look: Look) -> bool {
    let lower = line.text.to_lowercase();
    let is_announced = ["example:", "e.g.", "ex:", "eg:"].iter().any(|it| lower.starts_with(it));
    is_announced || look == Look::Long && shows_in_use(word, &line.text)
}

fn names_columns(text: &str) -> bool {
    pair_in(text).is_some_and(|(word, clue)| header::is_named(&Row::of(0, [word, clue])))
}

/// Where the entries are words alone, or whole phrases, only sentences around them are set aside.
fn among_words(lines: &[Seen]) -> Vec<LineRole> {
    let texts = || lines.iter().filter_map(|&(line, look)| Some((line?, look)));
    let body = || texts().filter(|(_, look)| !matches!(look, Look::Heading(_)));
    let is_run = |line: &Line| line.text.matches([',', ';', '、']).count() * 3 > line.words();
    let is_prose = |(line, look): &(&Line, Look)| *look == Look::Long && !is_run(line);
    let (all, prose) = (body().count(), body().filter(is_prose).count());
    let items = body().filter(|(line, _)| is_item(line)).count();
    let is_essay = body().filter(|it| is_prose(it) && it.0.words() > 14).count() * 2 > all;
    let role = |&(line, look): &Seen| match (line, look) {
        (None, _) => LineRole::Gap,
        (_, Look::Heading(level)) => LineRole::Heading(level),
        (Some(line), _) if is_item(line) && !(is_prose(&(line, look)) && prose * 4 < all) => {
            LineRole::Entry
        }
        (Some(line), _) if is_remark(&line.text) => LineRole::Aside,
        (Some(line), _)
            if is_prose(&(line, look)) && (prose * 5 < all * 2 || items > 2 || is_essay) =>
        {
            LineRole::Aside
        }
        _ => LineRole::Open,
    };
    lines.iter().map(role).collect()
}
