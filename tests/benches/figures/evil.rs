//! Hangman's adversary, against someone who always plays the commonest letter.

use guesswork_tests::{Dialogue, Home, Profile};

use crate::baseline::{self, commonest, families, of_length};

/// The misses that `answer` causes. It is given each guess and the words still possible, and
/// tells the letter's places.
fn misses(
    words: &[&str],
    opening: char,
    mut answer: impl FnMut(char, &[&str]) -> Vec<usize>,
) -> usize {
    let (mut words, mut tried, mut misses) = (words.to_vec(), String::new(), 0);
    while words.len() > 1 {
        let letter = if tried.is_empty() { opening } else { commonest(&words, &tried) };
        let places = answer(letter, &words);
        misses += usize::from(places.is_empty());
        words = families(&words, letter).remove(&places).unwrap();
        tried.push(letter);
    }
    misses
}

fn largest_family(letter: char, words: &[&str]) -> Vec<usize> {
    let size = |(places, words): &(Vec<usize>, Vec<&str>)| (words.len(), places.is_empty());
    families(words, letter).into_iter().max_by_key(size).unwrap().0
}

pub(crate) fn beside_the_largest_family() {
    let (home, all) = (Home::new(Profile::Release), baseline::dictionary());
    let (mut ours, mut theirs, mut worse, mut games) = (0, 0, 0, 0);
    for length in 4..=12 {
        let words = of_length(&all, length);
        home.write("words", words.join("\n"));
        // Different first letters make different games of one length.
        for opening in "aeioustrnl".chars() {
            // In another language than English, only the list is in play.
            let line = "hangman --evil --words words --lang it --lives 26 --player Ada";
            let mut game = Dialogue::new(home.command(line));
            let real = misses(&words, opening, |letter, _| {
                let reply = game.say(letter.to_string()).until(&["Yes, ", "in the word."]);
                let numbers = reply.lines().last().unwrap().split([' ', ',', '.']);
                numbers.filter_map(|word| Some(word.parse::<usize>().ok()? - 1)).collect()
            });
            let simple = misses(&words, opening, largest_family);
            (ours, theirs, worse, games) =
                (ours + real, theirs + simple, worse + usize::from(real < simple), games + 1);
        }
    }
    let mean = |total: usize| total as f64 / f64::from(games);
    println!(
        "misses a game, over {games} games: {:.2}; largest family {:.2}; {:.2}x",
        mean(ours),
        mean(theirs),
        mean(ours) / mean(theirs)
    );
    println!("games with fewer misses than the largest family causes: {worse}");
}
