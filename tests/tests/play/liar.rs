//! `--liar`: one answer may be false, and the game is still fair.

use std::collections::BTreeSet;

use guesswork_tests::{Dialogue, Home};

/// Plays what `/hint` says until the round ends, and gives all that was said.
fn follow_hints(game: &mut Dialogue) -> String {
    let mut said = String::new();
    loop {
        said += &game.until(&["tries left.", "try left.", "The lie was", "no lie this time"]);
        if !said.ends_with("left.\n") {
            return said;
        }
        let hint = game.say("/hint").until(&["tries left.", "try left."]);
        game.say(hint.split_once("Try ").unwrap().1.split(':').next().unwrap());
    }
}

#[test]
fn the_liar_is_explained_and_the_tries_are_the_fewest_that_are_fair() {
    let home = Home::default();
    for (game, tries) in [
        ("letter-guess", "You have 8 guesses"),
        ("number-guess", "You have 6 guesses"),
        ("number-guess --max 1000", "You have 14 guesses"),
        ("number-guess --tries 5", "You have 5 guesses"),
        ("level-guess", "Level 1: 1-100, 10 tries"),
        ("level-guess --level 2", "Level 2: 1-300, 12 tries"),
    ] {
        home.play(&format!("{game} --liar"), "")
            .says(&["may be a lie", "A right guess always wins", tries])
            .never_says("middle");
    }
    home.run("hangman --liar", "").fails(2, "--liar");
}

#[test]
fn the_lie_comes_at_any_moment_or_never_and_is_owned_up_to() {
    let run = Home::default().play(
        &format!("number-guess --liar --seed 1{}", " --secret 7".repeat(40)),
        &"3|".repeat(6 * 40),
    );
    let mut moments = BTreeSet::new();
    for round in run.out.split("I have a new number").take(40) {
        let answers = round.match_indices("Too ").map(|(at, _)| &round[at..]);
        let lies = (1..).zip(answers).filter(|(_, answer)| answer.starts_with("Too high!"));
        let lies: Vec<_> = lies.map(|(turn, _)| turn).collect();
        let confession = match lies[..] {
            [] => "There was no lie".into(),
            [turn] => format!("The lie was answer {turn}: my number is not lower than 3."),
            _ => unreachable!("{round}"),
        };
        assert!(round.contains("The number was 7") && round.contains(&confession), "{round}");
        moments.insert(lies.first().copied());
    }
    assert_eq!(moments.len(), 6);
    run.says(&["as the lie has been told"]).never_says("already tried");
}

#[test]
fn hints_win_at_any_size_even_against_an_evil_liar() {
    let home = Home::default();
    let levels = [1, 3, 4, 10, 55].map(|level| format!("level-guess --level {level}"));
    for game in levels.iter().map(String::as_str).chain(["letter-guess", "number-guess"]) {
        for mode in ["--seed 1", "--evil"] {
            let command = home.command(&format!("{game} --liar {mode}"));
            let said = follow_hints(&mut Dialogue::new(command));
            assert!(said.contains("Congratulations"), "{said}");
        }
    }
}

#[test]
fn in_reverse_the_player_may_lie_once_and_is_found_out() {
    let home = Home::default();
    home.play("number-guess --reverse --liar", "lower|higher|higher|yes").says(&[
        "You may lie once",
        "Got it",
        "The lie was answer 1: your number is not lower than",
    ]);
    home.play("number-guess --reverse --liar", "h|h|h|h|h|h").says(&["even with one lie", "/undo"]);
    home.play("letter-guess --reverse --liar --secret q", "").says(&[
        "letter is q",
        "Got it",
        "lie",
    ]);
}

#[test]
fn the_coach_says_which_of_its_chances_are_estimates() {
    let home = Home::default();
    home.play("letter-guess --liar --coach --secret t --seed 2", "a|b|t")
        .says(&["Move 2, b, mattered most", "Skill: ", "leaning"])
        .never_says("estimate");
    home.play("level-guess --liar --coach --secret 70 --seed 2", "1|70")
        .says(&["to about", "estimate"]);
}

#[test]
fn the_fifth_daily_is_one_round_that_can_be_left_and_has_figures_of_its_own() {
    let homes = [(); 3].map(|()| Home::default());
    let daily = "level-guess --daily --liar";
    let straight = homes[0].play(daily, &"50|".repeat(10));
    straight.says(&["1-100, 10 tries", "lie", "Liar #60, 2026-03-01", "not found in 10 tries"]);
    homes[1].play(daily, "50|50|50|/quit").never_says("The number was").never_says("The lie was");
    let resumed = homes[1].play(daily, &"50|".repeat(7));
    for lead in ["The number was ", "The lie was "] {
        assert_eq!(resumed.after(lead), straight.after(lead));
    }

    homes[0].play("level-guess --daily", "").says(&["Level 1: 1-100"]);
    let stats = homes[0].stats("level-guess");
    assert_eq!([&stats["played"], &stats["modes"]["liar"]["played"]], [0, 1]);
    homes[0].run("letter-guess --daily --liar", "").fails(2, "level-guess --daily --liar");

    let secret = straight.after("The number was ").concat();
    homes[2]
        .play(daily, secret.trim_end_matches('.'))
        .says(&["won in 1 of 10 tries"])
        .never_says("Level 2");
}
