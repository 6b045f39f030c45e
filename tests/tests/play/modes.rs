//! The solver's modes: coach, hint, reverse and evil.

use guesswork_tests::{Dialogue, Home};

use crate::{letter, number};

#[test]
fn the_coach_gives_exact_chances_after_a_round_or_on_request() {
    let home = Home::default();
    let review = [
        "Move 2, x, mattered most",
        "Skill: 44 out of 100",
        "Luck",
        "26 letters left, m keeps your chance at 100%",
        "77% (10 of 13)",
        "s, t or u",
        "halving",
    ];
    home.play("letter-guess --secret t --coach", "m|x|p|q|s").says(&review);
    home.play("letter-guess --secret t", "m|x|p|q|s|y|/new|/why").says(&review);
    home.play("letter-guess", "/why").says(&["needs a finished round"]);
    home.play("number-guess --secret 9 --coach", "1|2|3|4|5").says(&["unlucky", "50% (5 of 10)"]);
}

#[test]
fn the_coach_calls_a_hit_in_one_lucky_and_does_not_lecture_who_halves() {
    let home = Home::default();
    home.play("letter-guess --coach --secret m", "m").says(&["A hit in one", "lucky"]);
    home.play("letter-guess --coach --secret w", "m|t|w")
        .says(&["Perfect play", "Skill: 100 out of 100"])
        .never_says("halving");
}

#[test]
fn a_hint_is_a_best_guess_and_sets_no_record() {
    let home = Home::default();
    let mut game = Dialogue::new(home.command("level-guess"));
    game.say("/hint").until(&["Try 50"]);
    assert!(game.halve(100, number).is_some());
    game.finish();
    let stats = home.stats("level-guess");
    assert!(stats["won"] == 1 && stats["best_level"].is_null());
}

#[test]
fn in_reverse_a_contradiction_is_named_and_undo_takes_it_back() {
    let home = Home::default();
    let run = home
        .play("letter-guess --reverse", "later|earlier|earlier|earlier|earlier|/undo|later|yes|n");
    run.says(&[
        "Is it m?",
        "Is it n?",
        "you said it is later than m",
        "Taken back",
        "Got it",
        "I won 1",
    ]);
    let run = home.play("hangman --reverse --player A", "4|2|2|/undo|/undo");
    run.says(&["Word: _ _ _ _", "Position 2 cannot be", "Taken back", "How many letters?"]);
}

#[test]
fn with_a_secret_the_player_just_watches() {
    for game in [
        "letter-guess --secret z",
        "number-guess --hints --secret 9",
        "level-guess --secret 1",
        "hangman --secret blue␣whale",
    ] {
        Home::default()
            .play(&format!("{game} --reverse --player A"), "")
            .says(&["I guessed", "Got it"]);
    }
}

#[test]
fn in_evil_mode_halving_still_wins_and_carelessness_does_not() {
    let home = Home::default();
    let games = [
        ("letter-guess", 26, letter as fn(u64) -> String),
        ("number-guess", 10, number),
        ("level-guess --level 10", 500_000, number),
    ];
    for (game, top, name) in games {
        assert!(Dialogue::new(home.command(&format!("{game} --evil"))).halve(top, name).is_some());
    }
    home.play("number-guess --evil", "1|2|3|4|5")
        .says(&["Too low!", "The number was"])
        .never_says("Congratulations");
    let run = home.play("hangman --evil --player A --seed 1", "e|t|a|o|i|n|s|h|r|d|l|c|u|m|w|f|g");
    run.says(&["Game over"]).never_says("Clue:");
}
