//! The review of a round, by the solver's win rate over the words that it could have been.

use gamekit::{Outcome, Review};
use lexicon::Alphabet;
use text::t;

use super::possible_words::PossibleWords;
use super::replay::Replay;
use crate::board::{Board, Turn};

/// When the words are too many to judge by, the review starts again with one in this many.
const THINNING: usize = 8;

/// What the player was shown beside the board.
pub(crate) struct PlayerKnowledge<'a, Words> {
    /// The words that the secret may be among.
    pub(crate) words: Words,
    /// What they are called, if they are a category's and not all that are known.
    pub(crate) category: Option<&'a str>,
    pub(crate) had_clue: bool,
}

/// `None` if nothing was guessed.
pub(crate) fn review<'a>(
    board: &Board,
    outcome: Outcome,
    alphabet: &Alphabet,
    knowledge: PlayerKnowledge<impl Iterator<Item = &'a str> + Clone>,
) -> Option<Review> {
    board.turns.first()?;
    let mut possible = PossibleWords::new(&board.word, knowledge.words, alphabet);
    let knew_from = knew_from(board).filter(|_| knowledge.had_clue && outcome == Outcome::Won);
    let gave_up = outcome == Outcome::Lost && board.lives_left() > 0;
    let (steps, mut others) = loop {
        match Replay::new(&possible, alphabet, board).steps(knew_from, gave_up) {
            Some(judged) => break judged,
            None => possible.thin(THINNING),
        }
    };

    let sample = possible.is_sample;
    let basis = match knowledge.category {
        Some(category) => t!(coach_basis_category, sample, category),
        None => t!(coach_basis_known, sample),
    };
    let clue = match knew_from {
        Some(_) => Some(t!(coach_clue_told)),
        None => knowledge.had_clue.then(|| t!(coach_clue_ignored)),
    };
    let tip = (board.lives_left() < board.lives).then(|| t!(coach_shared_letters));
    let mut review = Review::new(steps, outcome == Outcome::Won, "word", tip.unwrap_or_default());
    let last_with_words = others.iter().rposition(|words| !words.is_empty());
    if let Some(at) = review.turning_point().or(last_with_words) {
        review.steps[at].fitting = others.swap_remove(at);
    }
    Some(review.estimated().noting(text::sentences([basis, clue.unwrap_or_default()])))
}

/// The turn from which a winner who had a clue knew the word: they named it, or missed no more.
fn knew_from(board: &Board) -> Option<usize> {
    let hits = board.turns.iter().rev().take_while(|turn| !board.costs_a_life(turn)).count();
    let is_named = matches!(board.turns.last(), Some(Turn::RightWord));
    (hits > 1 || is_named).then(|| board.turns.len() - hits)
}

#[cfg(test)]
mod tests {
    use gamekit::{Dice, Step};
    use lexicon::Word;

    use super::*;
    use crate::board::tests::board;
    use crate::library::tests::alphabet;

    const KNOWN: &str = "bat cat hat horse";

    fn reviewed(known: &str, board: &Board, outcome: Outcome, had_clue: bool) -> Vec<Step> {
        let knowledge = PlayerKnowledge { words: known.split(' '), category: None, had_clue };
        review(board, outcome, &alphabet("en"), knowledge).map_or(vec![], |review| review.steps)
    }

    fn steps(known: &str, board: &Board) -> Vec<Step> {
        reviewed(known, board, board.outcome(), false)
    }

    fn figures(steps: &[Step]) -> Vec<(u64, u64, u64)> {
        steps.iter().map(|step| (step.before.of, step.before.wins, step.after.wins)).collect()
    }

    fn best(known: &str, board: &Board) -> String {
        steps(known, board).into_iter().map(|step| step.best.to_string()).collect()
    }

    #[test]
    fn an_unknown_secret_joins_the_candidates_and_a_wasted_life_shows() {
        // Of four words that differ in one letter, each life wins one.
        let steps = steps(KNOWN, &board("mat", 3, "azbc"));
        assert_eq!(figures(&steps), [(4, 3, 3), (4, 3, 2), (4, 2, 2), (3, 1, 1)]);
    }

    #[test]
    fn a_hint_or_a_wrong_word_leaves_one_life_less_for_the_rest() {
        let wins_after = |turn: Turn| {
            let played = Board { turns: vec![turn], ..board("cab", 2, "") };
            steps("cab cad cam can cap", &played)[0].after.wins
        };
        assert_eq!(wins_after(Turn::Hint(board("cab", 2, "").hint().unwrap())), 1);
        assert_eq!(wins_after(Turn::WrongWord(board("cap", 2, "").word)), 2);
        assert_eq!(wins_after(Turn::WrongWord(board("dog", 2, "").word)), 1);
    }

    #[test]
    fn hints_whole_words_and_giving_up_are_judged_too() {
        let mut played = board("hat", 2, "");
        assert!(steps(KNOWN, &played).is_empty());
        played.turns.push(Turn::Hint(played.hint().unwrap()));
        let given_up = reviewed(KNOWN, &played, Outcome::Lost, false);
        assert_eq!(figures(&given_up), [(3, 3, 3), (1, 1, 0)]);
        played.turns = vec![Turn::WrongWord(board("cat", 1, "").word), Turn::RightWord];
        assert_eq!(figures(&steps(KNOWN, &played)), [(3, 2, 2), (2, 1, 1)]);
    }

    #[test]
    fn a_sure_hit_or_a_move_as_good_is_itself_a_best_guess() {
        assert_eq!(best("bat cat", &board("cat", 7, "atc")), "atc");
        assert_eq!(best(KNOWN, &board("horse", 7, "zs")), "hs");
    }

    #[test]
    fn less_than_a_point_of_the_chance_is_no_slip() {
        // Of all words of a and b, the guess b loses just the one that is all a.
        let first_step = |length: usize| {
            let word = |bits| format!("{bits:0length$b}").replace('0', "a").replace('1', "b");
            let known = Vec::from_iter((0..(1 << length) - 1).map(word)).join(" ");
            figures(&steps(&known, &board(&word(1), 1, "b")))[0]
        };
        assert_eq!([6, 7].map(first_step), [(63, 63, 62), (127, 126, 126)]);
    }

    #[test]
    fn where_all_moves_win_the_best_is_the_one_that_narrows_most() {
        // More have an a than a t, but the t tells all four apart.
        assert_eq!(best("tab ate bat cow ham", &board("cow", 7, "a")), "t");
    }

    #[test]
    fn after_a_clue_the_last_run_of_hits_is_no_gamble() {
        let known = "fox cat cab can cap";
        let played = board("fox", 2, "zfox");
        assert_eq!(figures(&steps(known, &played))[1], (5, 1, 1));
        let told = figures(&reviewed(known, &played, Outcome::Won, true));
        assert_eq!(told[1..], [(1, 1, 1); 3]);
        let named = Board { turns: vec![Turn::RightWord], ..played };
        assert_eq!(figures(&reviewed(known, &named, Outcome::Won, true)), [(1, 1, 1)]);
    }

    #[test]
    fn a_wrong_word_rules_out_only_what_it_would_have_solved() {
        // All three answer to the same two keys.
        let mut played = board("사과", 3, "");
        played.turns = vec![Turn::WrongWord(board("수고", 1, "").word), Turn::RightWord];
        assert_eq!(steps("수고 시계", &played)[1].before.of, 2);
    }

    #[test]
    fn a_letter_that_sorts_as_two_is_the_hit_that_the_board_says() {
        assert_eq!(figures(&steps("", &board("Fuß", 1, "fuß"))), [(1, 1, 1); 3]);
        assert_eq!(figures(&steps("Fuß", &board("Fus", 1, "ß"))), [(2, 2, 1)]);
    }

    #[test]
    fn the_words_left_are_those_that_would_show_the_same_board() {
        let lists = [
            ("Fuß Fus Maß aßs süß Öls", "f u ü s ß a m l ö"),
            ("œuf ouf oie mer mèr ère", "o œ e è u f r m"),
            ("किताब कातिब कताब कितना", "क कि का त ता ब न"),
            ("한글 하구 학교 까치", "ㅎ 한 하 ㄱ 구 ㄲ"),
        ];
        let (english, mut dice) = (alphabet("en"), Dice::seeded(1));
        for (known, guesses) in lists.repeat(40) {
            let [words, mut guesses] = [known, guesses].map(|it| Vec::from_iter(it.split(' ')));
            let mut played = board(words[dice.index(words.len())], 3, "");
            let mut fitting = Vec::new();
            while !played.outcome().is_over() && !guesses.is_empty() {
                let seen = |word: &Word| -> Vec<_> {
                    let shown = word.letters().map(|it| played.is_shown(it).then_some(&it.text));
                    shown.map(|text| text.map(|text| text.to_lowercase())).collect()
                };
                let fits = |text: &&&str| seen(&Word::new(text, &english)) == seen(&played.word);
                fitting.push(words.iter().filter(fits).count() as u64);
                let guess = guesses.swap_remove(dice.index(guesses.len()));
                let guess = english.letter(guess).unwrap();
                played.turns.push(Turn::Letter(guess));
            }
            let steps = steps(known, &played);
            assert_eq!(Vec::from_iter(steps.iter().map(|step| step.before.of)), fitting);
            assert!(steps.iter().all(|it| it.best != it.guess || it.after == it.before));
        }
    }
}
