//! Judging a player's guesses by the solver's win rate.

use gamekit::{Chance, Outcome, Review, Step};

use super::family::{Family, Member};
use super::{Solver, Symbol};
use crate::board::{Board, Turn};

const BASIS: &str = "These chances are the solver's win rate over the known words that fit the \
    board, your word included. Its trick: think of words that fit, and try a letter that \
    many share.";

impl Solver {
    /// `None` if nothing was guessed.
    pub(crate) fn review(&mut self, board: &Board, outcome: Outcome) -> Option<Review> {
        board.turns.first()?;
        // Copies, since the secret joins them and the solver must not learn it.
        let mut symbols = self.symbols.clone();
        let secret = symbols.spell(&board.word);
        let mut family = Family::default();
        if let Some(known) = self.families.get(&board.word.shape()) {
            known.everyone().into_iter().for_each(|member| family.add(known.spelling(member), ""));
        }
        family.add(&secret, "");

        let gave_up = outcome == Outcome::Lost && board.lives_left() > 0;
        let moves = board.turns.iter().map(Some).chain(gave_up.then_some(None));
        let mut before = Board::new(board.word.clone(), board.lives);
        let mut ruled_out = Vec::new();
        let mut steps = Vec::new();
        for turn in moves {
            let (known, tried) = symbols.read(&before.position());
            let mut members = family.fitting(&known, &tried);
            members.retain(|&member| {
                !ruled_out.iter().any(|word: &Vec<_>| word == family.spelling(member))
            });
            let (of, lives) = (members.len() as u64, before.lives_left());
            let wins = |losses: u32| of - u64::from(losses);
            let chance = Chance { wins: wins(family.losses(&members, lives, u32::MAX)), of };
            let missing = secret
                .iter()
                .zip(&known)
                .find(|(_, known)| known.is_none())
                .map(|(&symbol, _)| symbol);
            // With one word left, any of its letters is best, and so the player's own hit is named.
            let hit = match turn {
                Some(Turn::Letter(letter)) if board.is_hit(letter) => Some(symbols.of(letter)),
                _ => None,
            };
            let best = family.choose(&members, lives, &[]).or(hit).or(missing);
            let best =
                best.map(|symbol| symbols.letters[symbol as usize].to_string()).unwrap_or_default();

            let (name, losses) = match turn {
                Some(Turn::Letter(letter)) => (
                    letter.to_string(),
                    family.losses_with(&members, lives, symbols.of(letter), u32::MAX),
                ),
                Some(Turn::Hint(_)) => {
                    ("a hint".into(), losses_with_hint(&mut family, &members, lives, &known))
                }
                Some(Turn::WrongWord(word)) => {
                    ruled_out.push(symbols.spell(word));
                    (
                        format!("\"{}\"", word.text()),
                        losses_with_word(&mut family, &members, lives, &symbols.spell(word)),
                    )
                }
                Some(Turn::RightWord) => (
                    format!("\"{}\"", board.word.text()),
                    losses_with_word(&mut family, &members, lives, &secret),
                ),
                None => ("giving up".into(), of as u32),
            };
            steps.push(Step::new(name, chance, wins(losses), best));
            before.turns.extend(turn.cloned());
        }
        Some(Review::new(steps, outcome == Outcome::Won, "word", BASIS))
    }
}

fn losses_with_word(family: &mut Family, members: &[Member], lives: u32, word: &[Symbol]) -> u32 {
    let others: Vec<_> =
        members.iter().copied().filter(|&member| family.spelling(member) != word).collect();
    family.losses(&others, lives - 1, u32::MAX)
}

/// A hint costs a life, and shows every place of the letter in the first blank.
fn losses_with_hint(
    family: &mut Family,
    members: &[Member],
    lives: u32,
    known: &[Option<Symbol>],
) -> u32 {
    let blank = known.iter().position(Option::is_none).unwrap_or(0);
    let shown = |&member: &Member| {
        let symbol = family.spelling(member)[blank];
        (family.letters(member).iter().find(|&&(other, _)| other == symbol).copied(), member)
    };
    let mut keyed: Vec<_> = members.iter().map(shown).collect();
    keyed.sort_unstable();
    let groups = keyed
        .chunk_by(|a, b| a.0 == b.0)
        .map(|group| group.iter().map(|&(_, member)| member).collect::<Vec<_>>());
    groups.map(|group| family.losses(&group, lives - 1, u32::MAX)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::tests::board;
    use crate::solver::tests::solver;

    const KNOWN: [&str; 4] = ["bat", "cat", "hat", "horse"];

    fn figures(board: &Board, outcome: Outcome) -> Vec<(u64, u64, u64)> {
        let steps = solver(KNOWN).review(board, outcome).unwrap().steps;
        steps.iter().map(|step| (step.before.of, step.before.wins, step.after.wins)).collect()
    }

    #[test]
    fn an_unknown_secret_joins_the_candidates_and_a_wasted_life_shows() {
        // Of four words that differ in one letter, each life wins one.
        assert_eq!(
            figures(&board("mat", 3, "azbc"), Outcome::Lost),
            [(4, 3, 3), (4, 3, 2), (4, 2, 2), (3, 1, 1)]
        );
    }

    #[test]
    fn a_hint_or_a_wrong_word_leaves_one_life_less_for_the_rest() {
        let wins_after = |turn: Turn| {
            let played = Board { turns: vec![turn], ..board("cab", 2, "") };
            let review =
                solver(["cab", "cad", "cam", "can", "cap"]).review(&played, Outcome::Begun);
            review.unwrap().steps[0].after.wins
        };
        assert_eq!(wins_after(Turn::Hint(board("cab", 2, "").hint().unwrap())), 1);
        assert_eq!(wins_after(Turn::WrongWord(board("cap", 2, "").word)), 2);
        assert_eq!(wins_after(Turn::WrongWord(board("dog", 2, "").word)), 1);
    }

    #[test]
    fn with_one_word_left_the_best_guess_is_a_hit() {
        let steps = solver(KNOWN).review(&board("horse", 7, "zs"), Outcome::Begun).unwrap().steps;
        assert_eq!([&steps[0].best, &steps[1].best], ["h", "s"]);
    }

    #[test]
    fn hints_whole_words_and_giving_up_are_judged_too() {
        let mut played = board("hat", 2, "");
        played.turns.push(Turn::Hint(played.hint().unwrap()));
        assert_eq!(figures(&played, Outcome::Lost), [(3, 2, 3), (1, 1, 0)]);
        played.turns = vec![Turn::WrongWord(board("cat", 1, "").word), Turn::RightWord];
        assert_eq!(figures(&played, Outcome::Won), [(3, 2, 2), (2, 1, 1)]);
        assert!(solver(KNOWN).review(&board("hat", 2, ""), Outcome::Skipped).is_none());
    }
}
