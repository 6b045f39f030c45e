//! Trying separators on the first lines of a text, and choosing among them.

use super::split::{Splitter, line_length};
use crate::list::problem::Problem;
use crate::list::row::{FEWEST_TELLING, Row};
use crate::list::separator::Separator;
use crate::{Entry, Language, has_letter};

const PARSED_ROWS: usize = 20;

/// How well one separator explains a list.
#[derive(Default)]
pub(super) struct SeparatorScore {
    pub(super) separator: Separator,
    /// Rows that it splits, out of all.
    pub(super) split: usize,
    rows: usize,
    /// Rows that it splits in just two.
    halved: usize,
    /// The mean length of the first field, in hundredths, in the rows that it splits.
    lead: usize,
    /// A space follows it in every row, as in a sentence.
    is_spaced: bool,
    /// Rows in which it stands next to a mark, as the tab does in `cat:⇥a pet`.
    padding: usize,
    /// Of its first rows, those whose first field is the forms of a word.
    forms: usize,
}

/// The rows of `sample`, each with whether it had the separator.
pub(super) fn split_rows<'a>(
    sample: &'a str,
    splitter: &'a Splitter,
) -> impl Iterator<Item = (Row, bool)> {
    let mut rest = sample;
    std::iter::from_fn(move || {
        let mut row = Row::default();
        let (length, is_split) = splitter.split(rest, line_length(rest), 0, &mut row);
        rest = rest.get(length + 1..)?;
        Some((row, is_split))
    })
}

impl SeparatorScore {
    pub(super) fn of(separator: Separator, sample: &str) -> Self {
        let splitter = Splitter { separator: separator.clone(), is_exact: false };
        let mut score = Self { separator, is_spaced: true, ..Self::default() };
        for (row, is_split) in
            split_rows(sample, &splitter).filter(|(row, _)| has_letter(row.rest(0)))
        {
            score.rows += 1;
            let (first, glue) = (row.cell(0), row.rest(0).len() - row.rest(1).len());
            // A separator inside quotes leaves half a quoted field in front of it.
            let is_torn = first.starts_with('"')
                && first.matches('"').count() % 2 == 1
                && row.rest(1).contains('"');
            if is_split && !is_torn {
                score.split += 1;
                score.halved += usize::from(row.filled() == 2);
                score.padding += usize::from(is_beside_mark(first, row.rest(1)));
                let has_forms = || !Entry::parse(first, &Language::default()).forms.is_empty();
                score.forms += usize::from(score.rows <= PARSED_ROWS && has_forms());
                score.lead += first.len() * 100;
                score.is_spaced &= row.filled() < 2 || row.rest(0)[..glue].ends_with(' ');
            }
        }
        score.lead /= score.split.max(1);
        score
    }

    pub(super) fn is_most(&self) -> bool {
        self.split * 2 > self.rows
    }

    /// Whether it is a mark that the words and clues themselves may be full of.
    fn is_punctuation(&self) -> bool {
        matches!(self.separator, Separator::Char(',' | ';' | '،' | '；' | '，'))
    }

    /// Whether it halves every row with no space after it, as no sentence would have it.
    fn is_csv(&self) -> bool {
        matches!(self.separator, Separator::Char(',' | ';'))
            && self.halved == self.rows
            && !self.is_spaced
    }

    /// Whether it is a gap, a note or a change of script, which yield to a real mark.
    pub(super) fn is_unmarked(&self) -> bool {
        matches!(self.separator, Separator::Gap | Separator::Script | Separator::Note)
    }
}

/// Whether a separator opens what follows a tab, or ends what is before it.
fn is_beside_mark(before: &str, after: &str) -> bool {
    let spaced = [":", "=", "-", "–", "—", "|", ";"].map(|mark| (mark, after.strip_prefix(mark)));
    spaced.into_iter().any(|(mark, rest)| {
        rest.is_some_and(|rest| mark == ":" || rest.starts_with(char::is_whitespace))
            || before.strip_suffix(mark).is_some_and(|word| mark == ":" || word.ends_with(' '))
    })
}

/// Of the separators that the most lines have, the one that comes first in them.
pub(super) fn best(scores: &[SeparatorScore]) -> Result<Option<Separator>, Problem> {
    let may_be = |it: &&SeparatorScore| it.is_most() && (it.split > 1 || !it.is_unmarked());
    let mut most: Vec<_> = scores.iter().filter(may_be).collect();
    if let Some(tab) = most.iter().position(|score| score.separator == Separator::TAB) {
        if most[tab].padding * 10 < most[tab].split * 8 || most.len() == 1 {
            return Ok(Some(Separator::TAB));
        }
        most.remove(tab);
    }
    if most.iter().any(|score| !score.is_unmarked() && (!score.is_punctuation() || score.is_csv()))
    {
        most.retain(|score| !score.is_unmarked());
    }
    // Shares, not counts: quotes that span lines make fewer rows of the same text.
    let share = |score: &SeparatorScore| score.split * 100 / score.rows;
    let highest = most
        .iter()
        .filter(|score| !score.is_unmarked())
        .map(|score| share(score))
        .max()
        .unwrap_or(0);
    most.retain(|score| share(score) * 10 >= highest * 8);
    // An unmarked one must come clearly earlier, as a change of script often follows a real mark.
    most.sort_by_key(|score| score.lead + if score.is_unmarked() { 100 } else { 0 });
    let Some((first, later)) = most.split_first() else { return Ok(None) };
    // In "go - went - gone = ir", the dashes part forms and the word ends after them.
    let follows_forms = |score: &&&SeparatorScore| {
        score.forms * 2 >= score.rows.min(PARSED_ROWS) && score.forms > first.forms
    };
    if let Some(after_forms) = later.iter().filter(|score| !score.is_unmarked()).find(follows_forms)
    {
        return Ok(Some(after_forms.separator.clone()));
    }
    // As in "be,was,been;sein", the one mark that halves every line parts more than a run does.
    let halves_all = |score: &&&SeparatorScore| score.is_csv() && score.rows >= FEWEST_TELLING;
    if let Some(halver) = later.iter().find(halves_all).filter(|_| first.halved == 0) {
        return Ok(Some(halver.separator.clone()));
    }
    let is_in_sentence = first.is_punctuation() && first.is_spaced;
    let is_rival = |score: &&&SeparatorScore| {
        is_in_sentence
            && share(score) >= share(first)
            && (!score.is_punctuation() || first.separator == Separator::COMMA)
    };
    let mut rivals = later.iter().filter(|it| !it.is_unmarked() || it.separator == Separator::Gap);
    let Some(rival) = rivals.find(is_rival) else { return Ok(Some(first.separator.clone())) };
    let halves_better = first.halved < first.split && rival.halved == rival.split && first.rows > 2;
    match share(rival) > share(first) || !rival.is_spaced || halves_better {
        true => Ok(Some(rival.separator.clone())),
        false => Err(Problem::TwoSeparators(first.separator.clone(), rival.separator.clone())),
    }
}
