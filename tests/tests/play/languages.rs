//! The interface in other languages, and the picture course.

use guesswork_tests::Home;

/// What is English in every language: commands, flags, names and addresses.
fn english_in(text: &str, allowed: &str) -> Vec<String> {
    let tokens = text.split(|c: char| !c.is_ascii_alphanumeric() && !"/-".contains(c));
    let is_word =
        |token: &&str| token.len() > 2 && token.bytes().all(|it| it.is_ascii_alphabetic());
    let is_allowed = |word: &&str| {
        "Guesswork Enter Ctrl Esc".split(' ').chain(allowed.split(' ')).any(|it| it == *word)
    };
    tokens.filter(is_word).filter(|word| !is_allowed(word)).map(String::from).collect()
}

#[test]
fn in_ukrainian_and_arabic_no_english_is_met() {
    for tag in ["uk", "ar"] {
        let mut home = Home::default();
        home.set("GUESSWORK_LOCALE", tag);
        for (line, answers) in [
            ("launcher", "1|/quit|6|0|1|/quit|6|7|8|4|9|5|9|4|/quit"),
            ("letter-guess --secret t", "m|?|/help|/hint|/new|/why|n"),
            ("letter-guess --liar --coach --seed 1", "m|m|a|b|c|d|e|f|n"),
            ("number-guess --secret 3", "1|1|99|3|/quit"),
            ("level-guess --daily", "50|/hint|/new"),
            ("level-guess --reverse", "?|+|/undo|/quit"),
            ("hangman --seed 1", "y||а|ا|/hint|/hint|/new|/why|n"),
            ("hangman", "y||/hint|/new|/learn"),
            ("hangman --daily", "y||/new"),
            ("launcher study --pack first-words --seed 1", "|||||1|/know|/new|/help|/quit"),
            ("launcher progress", ""),
            ("launcher stats", ""),
            ("launcher today", ""),
        ] {
            let run = home.play(line, answers);
            assert_eq!(
                english_in(&(run.out + &run.err), "English Espa Fran ais Deutsch Portugu Polski"),
                [""; 0],
                "{tag}: {line}"
            );
        }
        let refusal = home.run("hangman --lives 0", "");
        assert!(refusal.status == Some(2) && !refusal.err.is_ascii());
    }
}

#[test]
fn the_flag_outranks_the_environment_and_that_the_settings_and_a_pipe_ignores_the_system() {
    let mut home = Home::default();
    let welcome = |home: &Home, flags: &str| home.play(&format!("letter-guess {flags}"), "").out;
    let [english, german, polish] =
        ["en", "de-AT", "pl_PL.UTF-8"].map(|tag| welcome(&home, &format!("--locale {tag}")));
    assert!(english != german && german != polish && english.contains("Thanks for playing"));
    assert_eq!(welcome(home.set("LANG", "de_DE.UTF-8"), ""), english);
    home.play("launcher", "settings|language|deutsch");
    assert_eq!([welcome(&home, ""), welcome(&home, "--locale ja")], [german.clone(), english]);
    assert_eq!(welcome(home.set("GUESSWORK_LOCALE", "pl"), ""), polish);
    assert_eq!(welcome(&home, "--locale de"), german);
}

#[test]
#[cfg(unix)]
fn a_terminal_follows_the_system() {
    let mut home = Home::default();
    let command = home.set("LANG", "pl_PL.UTF-8").command("launcher");
    guesswork_tests::Terminal::new(&command, 80, 24).wait_for("Wisielec");
}

#[test]
fn numbers_take_their_languages_plural_and_yes_is_its_own_or_y() {
    let home = Home::default();
    let said =
        |tries| home.play(&format!("number-guess --locale pl --max 99 --tries {tries}"), "").out;
    for (tries, form) in [(1, "1 prób"), (3, "3 próby"), (12, "12 prób."), (22, "22 próby")] {
        assert!(said(tries).contains(form), "{}", said(tries));
    }
    for yes in ["y", "j", "Ja"] {
        home.play("letter-guess --locale de --secret a --secret b", &format!("a|{yes}|b|nein"))
            .says(&["Runde 2"]);
    }
}

#[test]
fn a_word_keeps_its_own_direction_in_a_sentence() {
    let home = Home::default();
    let lost = |flags| home.play(&format!("hangman --player A {flags}"), "/new");
    lost("--locale ar --secret fern").says(&["\u{2066}fern\u{2069}"]);
    lost("--locale en --secret قطة").says(&["The word was \u{2067}قطة\u{2069}"]);
    lost("--secret قطة").says(&["The word was قطة"]);
}

#[test]
fn first_words_are_learnt_from_any_language_or_from_the_picture_alone() {
    let home = Home::default();
    for (flags, first) in [
        ("", "dog\t🐶\n"),
        ("--lang de", "der Hund\t🐶 dog\n"),
        ("--lang en --locale uk", "dog\t🐶 собака\n"),
        ("--locale uk", "собака\t🐶\n"),
        ("--lang tr --locale it", "köpek\t🐶 il cane\n"),
        ("--lang ar --clue-column none", "كلب\t🐶\n"),
    ] {
        let out = home.play(&format!("hangman check --pack first-words {flags}"), "").out;
        assert!(out.starts_with(first) && out.lines().count() == 300, "{flags}: {out}");
    }
    home.run("hangman --pack first-words --lang ja", "").fails(2, "Turkish");
    home.play("hangman study --pack first-words --lang de --ask recall --new 1", "der Hund")
        .says(&["Correct"]);
    let progress = home.play("hangman progress --json --locale uk", "").out;
    assert_eq!(
        [progress.matches("\"word\"").count(), progress.matches("learning").count()],
        [300, 1]
    );
}

#[test]
fn a_daily_word_is_of_the_language_in_which_it_was_begun() {
    let secret = |home: &Home, locale| {
        home.play(&format!("hangman --daily --player A --locale {locale}"), "/new");
        let last: serde_json::Value =
            serde_json::from_str(home.history().lines().last().unwrap()).unwrap();
        last["round"]["word"]["text"].as_str().unwrap().to_owned()
    };
    let (home, ukrainian) = (Home::default(), secret(&Home::default(), "uk"));
    assert!(!ukrainian.is_ascii() && secret(&Home::default(), "en").is_ascii());
    home.play("hangman --daily --player A --locale uk", "а");
    assert_eq!(secret(&home, "en"), ukrainian);
}
