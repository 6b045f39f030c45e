//! Rounds that are passed on to a friend.

use guesswork_tests::Home;

const PAGE: &str = "https://a.example/guesswork/";

fn link_in(text: &str) -> &str {
    text.lines().rfind(|line| line.contains("GWC1-")).unwrap()
}

#[test]
fn a_word_of_ones_own_is_played_with_its_clue_language_and_lives() {
    let (sender, friend) = (Home::default(), Home::default());
    let flags = "--player Ada --lang es --lives 3 --page a.example/guesswork/";
    let link = sender.play(&format!("hangman challenge año year {flags}"), "").out;
    assert!(link.starts_with(&format!("{PAGE}#GWC1-")) && !link.contains("year"), "{link}");
    let played = friend.play(&format!("hangman --challenge {}", link.trim()), "n|a|ñ|o|y");
    played.says(&["Ada has sent", "Clue: year", "Lives: 3", "Lives: 2", "Congratulations"]);
    played.says(&["Ada set this one. You: found, for 20 points", "Send one back?", PAGE]);
    played.never_says("want to play");
    assert_eq!(friend.stats("hangman")["played"], 0);
}

#[test]
fn a_round_of_any_game_is_dealt_again_with_its_limits_and_its_lie() {
    let rounds = [
        ("letter-guess --liar --seed 4", "m|g|t|c|/new"),
        ("number-guess --max 900 --tries 9 --hints --seed 2", "450|200|/new"),
        ("level-guess --level 3 --liar --seed 5", "500|250|750|/new"),
        ("hangman --pack animals --seed 3", "e|/hint|a|/new"),
    ];
    for (game, moves) in rounds {
        let mut home = Home::default();
        home.set("GUESSWORK_PAGE", PAGE);
        let first = home.play(&format!("{game} --player Ada"), &format!("{moves}|/challenge")).out;
        let (name, link) = (game.split(' ').next().unwrap(), link_in(&first));
        assert!(link.len() < 200, "{link}");
        let second = home.play(&format!("{name} --player Bo --challenge {link}"), moves);
        second.says(&["Ada: not found. You: not found.", "It is a draw."]);
        let round =
            second.out.split_once("Good luck, Bo.").unwrap().1.split_once("Ada: ").unwrap().0;
        assert!(first.contains(round) && round.lines().count() > 8, "{first}\n{round}");
    }
}

#[test]
fn version_1_of_a_code_is_played_and_one_is_sent_back() {
    let (home, code) = (Home::default(), include_str!("../../fixtures/v1/challenge.txt").trim());
    let played = home.play(&format!("letter-guess --player Bo --challenge {code}"), "w|/challenge");
    played.says(&["Ada: found in 2 guesses. You: found in 1 guess.", "You win the challenge"]);
    let back = home.play(&format!("letter-guess --challenge {}", link_in(&played.out)), "a|w");
    back.says(&["Bo wins the challenge"]);
}

#[test]
fn what_cannot_be_played_or_passed_on_says_why() {
    let (home, code) = (Home::default(), include_str!("../../fixtures/v1/challenge.txt").trim());
    let play = |line: String| home.run(&line, "");
    play(format!("letter-guess --challenge {}", &code[..code.len() - 3])).fails(1, "cut short");
    play(format!("letter-guess --challenge {}", code.to_uppercase())).fails(1, "challenge is");
    play(format!("hangman --challenge {code}")).fails(2, "is for letter-guess");
    play(format!("letter-guess --evil --challenge {code}")).fails(2, "evil");
    play("hangman challenge 42".into()).fails(2, "letter");
    play("hangman challenge fern --page index.html".into()).fails(2, "on the web");
    home.play("letter-guess --evil", "/challenge|a|/new|/challenge").never_says("GWC1-");
}

#[test]
fn a_casual_word_joins_the_schedule_only_when_asked() {
    let home = Home::default();
    home.play("hangman --player Player", "/hint|/new").says(&["/learn"]);
    assert_eq!(home.stats("hangman")["words_due"], 0);
    home.play("hangman --player Player", "/hint|/new|/learn").says(&["is now in Study"]);
    assert_eq!(home.stats("hangman")["words_due"], 1);
}

#[test]
fn a_daily_card_is_five_short_lines_and_its_review_outlasts_it() {
    let mut home = Home::default();
    home.set("GUESSWORK_PAGE", PAGE);
    let played = home.play("level-guess --daily --liar", "50|25|75|/new");
    played.says(&["Guesswork Liar #60", "given up", "Daily streak: 1 day", PAGE]);
    let again = home.play("level-guess --daily --liar --coach", "");
    again.says(&["The secret: ", "I called it too ", "Guesswork Liar #60"]);
    assert_eq!(home.stats("level-guess")["modes"]["liar"]["played"], 1);
}
