//! Hangman's rules, in plain mode.

use guesswork_tests::{Home, Run};

fn play(flags: &str, answers: &str) -> Run {
    Home::default().play(&format!("hangman --player Ada {flags}"), answers)
}

#[test]
fn it_asks_whether_and_who() {
    let home = Home::default();
    home.play("hangman", "no").says(&["want to play?", "Thanks for playing"]).never_says("Word:");
    home.play("hangman", "y||").says(&["Good luck, Player"]);
    home.play("hangman", "yes|Bo").says(&["Your name", "Good luck, Bo", "Lives: 7"]);
    home.play("hangman", "y||").says(&["Enter for Bo", "Good luck, Bo"]);
    play("", "").never_says("want to play?");
}

#[test]
fn a_repeated_miss_costs_one_life() {
    assert_eq!(play("--secret cat", "z|z|Z").after("Lives: "), ["7", "6", "6", "6"]);
}

#[test]
fn punctuation_is_filled_in_and_points_add_up() {
    let run = play("--secret doki-doki --secret to␣go␣2", "d|o|k|i|y|q|x|/solve TO GO 2|n");
    run.says(&["Word: _ _ _ _ - _ _ _ _", "positions 1 and 5", "Congratulations", "Points: 70"]);
    run.says(&["Word: _ _ / _ _ / 2", "No q", "Congratulations", "Points: 120"]);
}

#[test]
fn a_line_as_long_as_the_word_guesses_it() {
    let run = play("--secret fern --lives 2", "fir|quit|farm|farm|fort|n");
    assert_eq!(run.after("Lives: "), ["2", "2", "2", "1", "1", "0"]);
    run.says(&["The word was fern", "Words to remember", "fern"]);
}

#[test]
fn five_words_take_five_rounds() {
    let home = Home::default();
    home.write("five.txt", "ant\nbee\ncat\ndog\neel\n");
    let run = home.play("hangman --player A --words five.txt", &"/new|".repeat(10));
    for mut cycle in run.after("The word was ").chunks(5).map(Vec::from) {
        cycle.sort_unstable();
        assert_eq!(cycle, ["ant.", "bee.", "cat.", "dog.", "eel."]);
    }
    run.says(&["Round 11"]);
}

#[test]
fn hints_give_the_clue_and_then_letters_but_never_the_last() {
    let home = Home::default();
    home.write("pets.txt", "cat\tA Cat purrs\n");
    let play = |flags, answers| {
        home.play(&format!("hangman --player A --words pets.txt {flags}"), answers)
    };
    let run = play("--clue hint", "/hint|/hint|?|/hint|t");
    run.says(&["Lives: 7", "Clue: A *** purrs", "Word: c _ _", "Word: c a _", "yours to find"]);
    run.says(&["Congratulations", "Clue: A Cat purrs", "Points: 25"]);
    play("", "cat").says(&["Clue: A *** purrs", "Points: 70"]);
    play("--clue never --lives 1", "/hint").says(&["last life"]).never_says("***");
}

#[test]
fn two_players_swap_and_each_has_a_tally() {
    let run = play("--two-player --opponent Bo", "123|owl|z|owl|y|elk|elk|n");
    run.says(&["Ada, choose", "no letter", "Over to you, Bo", "Points: 60", "Bo, choose"]);
    run.says(&["Ada won 1 of 1 round. Points: 70", "Bo won 1 of 1 round. Points: 60"]);
}

#[test]
fn words_of_any_language_are_won_from_its_keyboard() {
    for (flags, keys, shown) in [
        ("--secret mère", "m|e|r", "mère"),
        ("--secret me\u{300}re", "m|e|r", "mère"),
        ("--secret Straße --lang de", "s|t|r|a|e", "Straße"),
        ("--secret İzmir", "i|z|m|r", "İzmir"),
        ("--secret σοφός --lang el", "σ|ο|φ", "σοφός"),
        ("--secret किताब --lang hi", "क|त|ब", "किताब"),
        ("--secret がっこう --lang ja", "か|つ|こ|う", "がっこう"),
    ] {
        play(flags, keys).says(&[&format!("Congratulations! It is {shown}."), "Points: 70"]);
    }
    play("--secret Straße", "").says(&["Word: _ _ _ _ _ _\n"]);
}

#[test]
fn letters_that_a_language_keeps_apart_stay_apart() {
    for (flags, miss_then_hit, board) in [
        ("--secret año --lang es", "n|ñ", "_ ñ _"),
        ("--secret ayı --lang tr", "i|I", "_ _ ı"),
        ("--secret мой", "и|й", "_ _ й"),
        ("--secret été --strict-accents", "e|é", "é _ é"),
    ] {
        let run = play(flags, miss_then_hit);
        assert_eq!((run.after("Word: ")[2], run.after("Lives: ")), (board, vec!["7", "6", "6"]));
    }
}

#[test]
fn packs_are_listed_checked_and_chosen() {
    let home = Home::default();
    home.play("hangman packs", "").says(&["animals", "countries", "phrases", "spanish"]);
    let easy = home.play("hangman check --pack animals --difficulty easy", "");
    let dealt = play("--pack animals --difficulty easy --seed 1", &"/new|".repeat(9));
    let is_easy = |word: &str| easy.out.contains(&word.replace('.', "\t"));
    assert_eq!(dealt.after("The word was ").into_iter().filter(|word| is_easy(word)).count(), 9);
    play("--pack french", "").says(&["Category: French", "Clue: "]);
    play("--pack food", "").never_says("Clue: ");
    home.run("hangman --pack nothing", "").fails(2, "animals");
}
