//! Keeping a word's direction from spreading to the sentence around it.

const LEFT_TO_RIGHT: char = '\u{2066}';
const RIGHT_TO_LEFT: char = '\u{2067}';
/// Ends the innermost isolate.
pub const END_OF_ISOLATE: char = '\u{2069}';

/// Whether it begins an isolate: text whose direction is its own affair.
pub fn opens_isolate(c: char) -> bool {
    (LEFT_TO_RIGHT..END_OF_ISOLATE).contains(&c)
}

/// Whether it is in a range that Unicode keeps for scripts that are read from the right.
pub fn runs_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

/// The isolate that `text` needs in a sentence of this direction, if it has letters of the other.
pub(crate) fn isolate_for(text: &str, is_right_to_left: bool) -> Option<char> {
    let (mut depth, mut has_own, mut has_other) = (0_usize, false, false);
    for c in text.chars() {
        depth = (depth + usize::from(opens_isolate(c)))
            .saturating_sub(usize::from(c == END_OF_ISOLATE));
        if depth == 0 && c.is_alphabetic() {
            let is_own = runs_right_to_left(c) == is_right_to_left;
            (has_own, has_other) = (has_own || is_own, has_other || !is_own);
        }
    }
    has_other.then_some(if has_own == is_right_to_left { RIGHT_TO_LEFT } else { LEFT_TO_RIGHT })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_letters_of_the_other_direction_need_an_isolate() {
        let texts = ["cat", "قطة", "cat قطة", "12", "\u{2066}cat\u{2069} قطة"];
        let (left, right) = (Some(LEFT_TO_RIGHT), Some(RIGHT_TO_LEFT));
        assert_eq!(texts.map(|it| isolate_for(it, false)), [None, right, left, None, right]);
        assert_eq!(texts.map(|it| isolate_for(it, true)), [left, None, right, None, None]);
    }
}
