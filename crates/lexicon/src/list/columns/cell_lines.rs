//! Cells of several lines: a meaning with an example below it, or a word with its pronunciation.

use crate::list::limits::excerpt;

const PARTS_OF_SPEECH: &str = "noun verb adjective adverb preposition pronoun conjunction phrase \
    idiom n v adj adv prep vt vi";

/// A word and its clue, less the lines that are only said about them.
pub(super) struct WordAndClue {
    pub(super) word: String,
    pub(super) clue: String,
    pub(super) notes: Vec<String>,
}

/// Whether `text` is long enough to be an example of `word`, and has its stem.
pub(in crate::list) fn shows_in_use(word: &str, text: &str) -> bool {
    let [word, text] = [word, text].map(|text| excerpt(text, 200).to_lowercase());
    let longest = word.split([' ', ',', '(']).rev().max_by_key(|part| part.len());
    let stem: String = longest.unwrap_or_default().chars().take(4).collect();
    let is_sentence = text.split(' ').count() > word.split(' ').count() + 1 || text.ends_with('。');
    is_sentence && !stem.is_empty() && text.contains(&stem)
}

/// On a `card`, the first line of each side is what counts. Elsewhere a line may just have wrapped.
pub(super) fn without_asides(word: &str, clue: &str, is_card: bool) -> WordAndClue {
    let lines = |cell| {
        let lines = str::lines(cell).map(str::trim).filter(|line| !line.is_empty());
        lines.collect::<Vec<_>>()
    };
    let (front, mut back) = (lines(word), lines(clue));
    let is_aside =
        |line: &&str| is_card || line.starts_with(['(', '（', '[', '/']) || is_label(line);
    let end = front.iter().skip(1).position(is_aside).map_or(front.len(), |at| at + 1);
    let (word, mut notes) = (front[..end].join(" "), front[end..].to_vec());
    // The back of a card often repeats its front, and a dictionary's opens with the part of speech.
    while back.len() > 1
        && (front.iter().take(8).any(|own| *own == back[0]) || is_label(back[0]))
        && notes.len() < 8
    {
        let line = back.remove(0);
        notes.extend((!front.contains(&line)).then_some(line));
    }
    let is_numbered = |line: &str| line.starts_with(|c: char| c.is_ascii_digit() || c == '•');
    let is_example = |line: &&str| {
        let is_new = !line.starts_with(char::is_lowercase);
        example_in(line).len() < line.len() || is_new && shows_in_use(&word, line)
    };
    let (clue, rest) = match back.split_first() {
        Some((first, _)) if is_card && is_numbered(first) => {
            let (meanings, rest): (Vec<&str>, Vec<&str>) =
                back.iter().partition(|line| is_numbered(line));
            (meanings.join(" "), rest.into_iter().map(String::from).collect())
        }
        Some((_, rest)) if is_card => {
            // What is in brackets still belongs to the meaning, and so does just one more word.
            let is_word = |line: &str| rest.len() == 1 && line.chars().all(char::is_lowercase);
            let is_meaning = |line: &&&str| is_bracketed(line) || is_word(line);
            let end = 1 + rest.iter().take_while(is_meaning).count();
            (
                back[..end].join(" "),
                back[end..].iter().map(|line| example_in(line).into()).collect(),
            )
        }
        _ => {
            let end = back.iter().skip(1).position(is_example).map_or(back.len(), |at| at + 1);
            (back[..end].join(" "), vec![example_in(&back[end..].join(" ")).to_owned()])
        }
    };
    let notes = notes
        .into_iter()
        .map(|note| note.trim_matches(['(', ')', '（', '）']).to_owned())
        .chain(rest);
    WordAndClue { word, clue, notes: notes.collect() }
}

fn is_bracketed(line: &str) -> bool {
    line.starts_with(['(', '（']) && line.ends_with([')', '）'])
}

/// Whether a line only gives a part of speech or a pronunciation.
fn is_label(line: &str) -> bool {
    let name = line.trim_matches(['(', ')', '（', '）', '[', ']', '.']);
    PARTS_OF_SPEECH.split(' ').any(|own| own.eq_ignore_ascii_case(name))
        || line.len() > 2 && line.starts_with('/') && line.ends_with('/')
}

/// `line` without the words that announce an example.
fn example_in(line: &str) -> &str {
    let openings = ["e.g.", "eg:", "ex:", "ex.", "example:", "z.b.", "z. b.", "bsp.", "ej.", "ej:"];
    let rest = openings.into_iter().find_map(|opening| {
        let (start, rest) = line.split_at_checked(opening.len())?;
        start.eq_ignore_ascii_case(opening).then_some(rest)
    });
    rest.map_or(line, |rest| rest.trim_start_matches([' ', ':', ',']))
}
