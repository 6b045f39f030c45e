//! The rules of letter-guess, number-guess and level-guess.

use guesswork_tests::{Dialogue, Home};

use crate::{letter, number};

#[test]
fn letter_guess_plays_a_win_and_a_loss() {
    let run =
        Home::default().play("letter-guess --secret w --secret t", "A|t|v|x|w|maybe|Y|m|X|P|q|s|n");
    run.says(&["Welcome", "Round 1", "Guess 1", "You picked a", "comes before", "You picked x"]);
    run.says(&["comes after", "Guess 5", "Congratulations", "y or n", "Round 2", "You picked q"]);
    run.says(&["The letter was t", "You won 1 of 2 rounds", "Thanks for playing"]);
}

#[test]
fn halving_wins_every_letter() {
    let secrets: String = (1..=26).map(|place| format!(" --secret {}", letter(place))).collect();
    let home = Home::default();
    let mut game = Dialogue::new(home.command(&format!("letter-guess{secrets}")));
    for place in 1..=26 {
        assert_eq!(game.halve(26, letter), Some(place));
        game.say("y");
    }
}

#[test]
fn number_guess_goes_straight_on_and_keeps_its_totals() {
    let secrets = "--secret 7 --secret 2 --secret 9 --secret 5";
    let run =
        Home::default().play(&format!("number-guess {secrets}"), "1|2|2|3|4|5|2|1|/new|5|/quit");
    run.says(&[
        "Not my number",
        "already tried",
        "The number was 7",
        "new number",
        "Congratulations",
    ]);
    run.says(&["The number was 9", "new number", "5 tries left", "2 of 8 guesses correct (25.0%)"]);
    run.never_says("Too low!").never_says("again?");
    Home::default().play("number-guess", "/quit").says(&["No guesses made"]);
}

#[test]
fn number_guess_takes_hints_and_other_limits() {
    let run = Home::default()
        .play("number-guess --hints --max 2,000 --tries 2 --secret 1500", "1 000|+1999");
    run.says(&["Too low!", "1001 to 2000", "Too high!", "The number was 1500"]);
    Home::default().run("number-guess --secret 11", "").fails(2, "1 to 10");
}

#[test]
fn level_guess_climbs_retries_and_lists_what_was_found() {
    let misses = "1|2|3|4|5|6|7|8|9|10|11";
    let run = Home::default().play(
        "level-guess --secret 42 --secret 299 --secret 250",
        &format!("42|y|{misses}|y|250|n"),
    );
    run.says(&["Level 1: 1-100, 10 tries", "next level?", "Level 2: 1-300, 11 tries", "2 to 300"]);
    run.says(&[
        "The number was 299",
        "again?",
        "Level 2",
        "Level reached: 2",
        "Numbers found: 42, 250",
    ]);
}

#[test]
fn level_guess_offers_to_go_on_from_the_best_level_and_asks_no_question() {
    let home = Home::default();
    home.play("level-guess", "/continue").says(&["There is no /continue"]);
    assert!(Dialogue::new(home.command("level-guess --level 4")).halve(3000, number).is_some());
    home.play("level-guess", "/continue|/new")
        .says(&["go on from level 5", "Level 1: 1-100", "Level 5: 1-7500", "Level 5: 1-7500"])
        .never_says("middle");
    assert_eq!(home.stats("level-guess")["played"], 1);
    home.play("level-guess", "/hint|/continue").says(&["--level 5"]).never_says("Level 5");
    for flag in ["--level 1", "--daily", "--seed 1", "--reverse"] {
        home.play(&format!("level-guess {flag}"), "").never_says("/continue");
    }
}

#[cfg(unix)]
#[test]
fn number_guess_keeps_the_last_round_in_view() {
    let home = Home::default();
    for (columns, rows) in [(80, 24), (40, 12)] {
        let command = home.command("number-guess --secret 7 --secret 2");
        let mut terminal = guesswork_tests::Terminal::new(&command, columns, rows);
        terminal.answer("", "Guess 1").answer("3\r", "Guess 2").answer("7\r", "Round 2");
        terminal.answer("1\r", "Guess 2").wait_for("7 ✓");
    }
}

#[test]
fn the_first_ten_levels_follow_the_table() {
    let home = Home::default();
    let mut game = Dialogue::new(home.command("level-guess"));
    let tops = [100, 300, 1000, 3000, 7500, 20_000, 50_000, 100_000, 250_000, 500_000];
    for (top, level) in tops.into_iter().zip(1..) {
        let heading = format!("Level {level}: 1-{top}, {} tries\n", level + 9);
        assert!(game.until(&[": 1-"]).ends_with(&heading) && game.halve(top, number).is_some());
        game.say("y");
    }
}

#[test]
fn a_secret_waits_for_a_level_that_holds_it() {
    let home = Home::default();
    let mut game = Dialogue::new(home.command("level-guess --secret 777"));
    let found = [100, 300, 1000].map(|top| (game.halve(top, number), game.say("y").id()).0);
    assert_eq!(found[2], Some(777));
}

#[test]
fn level_guess_has_its_colours() {
    let run = Home::default().play("level-guess --secret 42 --color always", "1|99|x|42");
    run.says(&["\x1b[33mTip", "\x1b[34;1mToo low!", "\x1b[31;1mToo high!", ";41mThat is not"]);
    run.says(&["\x1b[32;1mCongratulations"]);
}

#[test]
fn the_tenth_level_is_mastery_and_the_55th_the_end() {
    let home = Home::default();
    home.play("level-guess --level 10 --secret 5", "5|y")
        .says(&["Mastery", "Level 11: 1-1000000, 20 tries"]);
    let top = 500_000 << 45;
    for secret in [1, 2, top / 2, top - 1, top] {
        let mut game = Dialogue::new(
            home.command(&format!("level-guess --level 55 --coach --secret {secret}")),
        );
        assert_eq!(game.halve(top, number), Some(secret));
        assert!(game.until(&["Thanks for playing"]).contains("Skill: 100 out of 100"));
    }
    home.run("level-guess --level 56", "").fails(2, "1 to 55");
}
