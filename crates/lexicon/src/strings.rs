//! Small questions about text that the standard library does not answer.

/// Whether they differ at most in case, in any script. It allocates nothing.
pub(crate) fn eq_ignore_case(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}

/// Whether `word` is one of `words`, which are parted by spaces.
pub(crate) fn is_among(word: &str, words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|listed| listed == word.as_bytes())
}

/// Whether `word` starts with one of `starts`, which are parted by spaces.
pub(crate) fn starts_with_any(word: &str, starts: &str) -> bool {
    starts.split(' ').any(|start| word.starts_with(start))
}

/// Whether `word` ends with one of `ends`, which are parted by spaces.
pub(crate) fn ends_with_any(word: &str, ends: &str) -> bool {
    ends.split(' ').any(|end| word.ends_with(end))
}

/// How many characters they have in common at the start.
pub(crate) fn common_start(one: &str, other: &str) -> usize {
    one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count()
}

/// The runs of letters and digits in `text`.
pub(crate) fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// "Simple Past" for "SimplePast".
pub(crate) fn spaced_at_capitals(text: &str) -> String {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for c in text.chars() {
        spaced.extend((previous.is_lowercase() && c.is_uppercase()).then_some(' '));
        spaced.push(c);
        previous = c;
    }
    spaced
}

/// Where `part`, which is a slice of `whole`, starts in it.
pub(crate) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
