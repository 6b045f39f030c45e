//! Hangman's judge and solver: `/solve`, the coach, evil mode, reverse and `hangman solve`.

use guesswork_tests::Home;

#[test]
fn a_whole_word_is_judged_as_a_word_and_not_key_by_key() {
    let home = Home::default();
    let cases = [
        ("ko", "사과", "수고", "사과"),
        ("hi", "दिन", "दान", "दिन"),
        ("th", "ข้าว", "ขาว", "ข้าว"),
        ("fr", "cœur", "cour", "coeur"),
        ("en", "H2O", "H9O", "h2o"),
        ("en", "to run", "to", "run"),
        ("de", "der Honig (nur Sg.)", "die Honig", "Honig"),
        ("en", "colour/color", "collar", "color"),
    ];
    for (lang, cell, wrong, right) in cases {
        home.write("one.txt", format!("{cell}\ta clue\n"));
        let line = format!("hangman --player A --words one.txt --lang {lang}");
        let run = home.play(&line, &format!("/solve {wrong}|/solve {right}"));
        run.says(&["No, it is not", "Congratulations", "Lives: 6"]);
    }
}

#[test]
fn the_coach_sees_the_hit_that_the_board_shows() {
    let line = "hangman --player A --lang de --secret Fuß --lives 1 --coach";
    let run = Home::default().play(line, "f|u|ß");
    run.says(&["Congratulations", "ß keeps your chance at 100%"]).never_says("ß drops");
}

#[test]
fn the_coach_says_when_a_sample_stands_in_for_a_list() {
    let home = Home::default();
    let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
    let word = |number: usize| [1, 26, 676].map(|unit| letter(number / unit));
    let words = (0..10_000).map(|number| format!("{}\n", String::from_iter(word(number))));
    home.write("many.txt", String::from_iter(words));
    let line = "hangman --player A --words many.txt --lives 1 --secret abc --coach";
    home.play(line, "z").says(&["over a sample of the words in many"]);
}

#[test]
fn a_beaten_computer_has_lost_even_if_it_never_hears_the_word() {
    let home = Home::default();
    let run = home.play("hangman --reverse --lives 1", "y||4|no");
    run.says(&["You beat me", "What was your word?", "I won 0 of 1"]);
    assert_eq!(home.stats("hangman")["modes"]["reverse"]["played"], 1);
}

#[test]
fn hangmans_coach_says_what_its_chances_are() {
    let run = Home::default().play("hangman --player A --secret fern --coach", "q|e|fern");
    run.says(&["words left, q drops", "\"fern\"", "solver's win rate"]);
}

#[test]
fn evil_hangman_keeps_to_a_chosen_list() {
    let home = Home::default();
    home.write("three.txt", "bat\ncat\nhat\n");
    let run = home.play("hangman --evil --player A --words three.txt", "a|t|b|h|c");
    run.says(&["No b", "No h", "Congratulations! It is cat."]);
}

#[test]
fn solve_plays_the_same_letters_on_every_machine() {
    let home = Home::default();
    let expected = "fern\twon\teslrhpmvnf\njazz\tlost\teaslrntb\n\
     Unfrobnicated\twon\tiateounrdpwgvmcbf\na quiet harbour\twon\teaisrtuqhmdogpvb\n";
    assert_eq!(
        home.play("hangman solve fern jazz Unfrobnicated a␣quiet␣harbour", "").out,
        expected
    );
    let piped = home.run("hangman solve", "fern\r\njazz\n\n42\nUnfrobnicated\na quiet harbour");
    assert_eq!(
        (&*piped.out, &*piped.err),
        (expected, "Skipped line 4. That cannot be played, as it has no letter to guess.\n")
    );
}

#[test]
fn solve_takes_another_dictionary_and_other_lives() {
    let home = Home::default();
    home.write("three.txt", "bat\ncat\nhat\n");
    let run = home.play("hangman solve --dictionary three.txt --lives 2 bat cat hat", "");
    assert_eq!([run.after("\twon\t").len(), run.after("\tlost\t").len()], [2, 1]);
    home.run("hangman solve --dictionary gone.txt cat", "").fails(1, "gone.txt");
}
