//! The launcher's menu in plain mode, and its commands.

use guesswork_tests::Home;

use crate::games;

#[test]
fn piped_lines_reach_the_game_and_then_the_menu_again() {
    let run =
        Home::default().play("launcher", "what|1|m|/quit|level-guess|50|/quit|quit|never read");
    run.says(&[
        "1. Letter Guess",
        "2. Number Guess",
        "3. Level Guess",
        "4. Hangman",
        "not on the menu",
    ]);
    run.says(&[
        "You picked m",
        "Main menu",
        "Level 1",
        "Numbers found",
        "Main menu",
        "Thanks for playing",
    ]);
    assert_eq!(run.out.matches("not on the menu").count(), 1);
}

#[test]
fn launcher_game_is_that_games_binary_byte_for_byte() {
    for game in games() {
        for flags in
            ["--seed 3 --color always", "--help", "--version", "--wrong", "stats", "--daily"]
        {
            let run =
                |lead| Home::default().run(&format!("{lead} {game} {flags}"), "y\nA\n5\ne\n/new\n");
            assert_eq!(run("launcher"), run(""));
        }
    }
}

#[test]
fn settings_are_remembered_by_every_game() {
    let home = Home::default();
    home.play("launcher", "settings|player|Zoë|back").says(&["Player: Player", "Player: Zoë"]);
    home.play("number-guess", "").says(&["Good luck, Zoë"]);
    home.play("launcher --no-save", "settings|player|Bo|sound|back")
        .says(&["Player: Bo", "Sound: on"]);
    home.play("launcher", "settings").says(&["Player: Zoë", "Sound: off"]);
}

#[test]
fn modes_and_packs_are_chosen_without_a_flag() {
    let play = |answers| Home::default().play("launcher --player A", answers);
    play("more|letter|mode|reverse|play").says(&["Mode: Reverse", "Is it m?"]);
    play("more|number|mode|evil|play").says(&["Tries: 5", "Evil mode"]);
    play("more|level|level|3|mode|coach|play|500|/new").says(&["Level 3", "coach's review"]);
    play("more|hangman|packs|german|lives|3|play").says(&["Category: German", "Lives: 3"]);
    play("more|hangman|mode|review|play").says(&["Nothing is due"]);
    play("more|hangman|lives|0|play").says(&["1 to 99", "1. Play"]);
}

#[test]
fn an_unclear_list_is_settled_by_questions() {
    let home = Home::default();
    home.write("week 4.csv", "A1,año,year\n");
    let run = home.play("launcher --player A", "more|hangman|own list|'week 4.csv'|play|2|3|ano");
    run.says(&["Which column has the words", "Clue: year", "Congratulations"]);
}

#[test]
fn those_questions_need_no_english_word() {
    let home = Home::default();
    home.write("week.csv", "A1,año,year\n");
    home.play("launcher --player A --locale de", "mehr|galgen|eigene|week.csv|spielen|2|0")
        .says(&["\n  2: año\n", "0 für keine", "Wort: _ _ _"])
        .never_says("Hinweis: year");
    home.write("mail.txt", "e-mail - Post\n");
    let check = home.play("hangman check mail.txt --locale de --separator strich", "");
    assert_eq!(check.out, "e-mail\tPost\n");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_dragged_in_loses_its_quoting() {
    let home = Home::default();
    home.write("Al's 4.txt", "elm\n");
    for typed in [r"'Al'\''s 4.txt'", r#""Al's 4.txt""#, r"Al\'s\ 4.txt", "Al's 4.txt"] {
        home.play("launcher --player A", &format!("more|hangman|own list|{typed}|play"))
            .says(&["Category: Al's 4"]);
    }
}

#[test]
fn a_lists_sections_and_direction_are_offered_once_it_is_chosen() {
    let home = Home::default();
    home.write("year.md", "# Week 3\n- sol: sun\n# Week 4\n- mar: sea\n");
    let steps = "more|hangman|own list|year.md|sections|week 4|direction|flipped|lives|3|play";
    home.play("launcher --player A", &format!("{steps}|sea"))
        .says(&["Sections: All", "Week 3 (1 word)", "Sections: Week 4", "Clue: mar"])
        .says(&["Lives: 3", "Congratulations"]);
}

#[test]
fn a_list_that_was_used_or_is_kept_is_offered_by_number() {
    let home = Home::default();
    home.write("year.md", "# Week 3\n- sol: sun\n# Week 4\n- mar: sea\n");
    home.play("hangman --player A --words year.md --section Week␣4", "");
    home.write("data/lists/Trees", "elm\n");
    home.play("launcher --player A", "more|hangman|own list|1|play|mar").says(&[
        "Type 1 for year: Week 4, 2 for Trees.",
        "Sections: Week 4",
        "Congratulations",
    ]);
    home.play("launcher --player A", "more|hangman|own list|2|play").says(&["Word: _ _ _"]);
}

#[test]
fn study_follows_the_games_and_needs_no_flag() {
    let home = Home::default();
    let number = games().len() + 1;
    let run = home.play("launcher", &format!("{number}|spanish|/know|/new|hola|/quit|progress"));
    let entry = format!("{number}. Study");
    run.says(&[
        &format!("{entry} ("),
        "1. Spanish 500",
        "Clue: hello",
        "Go on with this list",
        "learning",
    ]);
    home.play("hangman --player Player --pack animals", "q|/new");
    home.play("launcher", "study|review").says(&[&format!("{entry}: "), " due", "Word 1 of"]);
    home.play("launcher study --pack german-500", "").says(&["Meaning: hello"]);
}

#[test]
fn completions_and_man_pages_cover_every_program() {
    let home = Home::default();
    home.play("launcher man pages", "");
    for program in games().into_iter().chain(["launcher".into()]) {
        home.play(&format!("launcher completions bash {program}"), "")
            .says(&["--plain", "complete"]);
        let page = std::fs::read_to_string(home.path(&format!("pages/{program}.1"))).unwrap();
        assert!(page.contains(r"\-\-plain"), "{program}");
    }
    home.run("launcher completions zsh chess", "").fails(2, "chess");
}

#[test]
fn a_flags_value_may_be_a_games_name() {
    let home = Home::default();
    for line in
        ["--player hangman --plain hangman --secret ox", "hangman --secret ox --player hangman"]
    {
        home.play(&format!("launcher {line}"), "ox")
            .says(&["Good luck, hangman", "Congratulations"]);
    }
}

#[test]
fn hangmans_commands_are_the_launchers_too() {
    let home = Home::default();
    for line in ["progress", "packs", "forget ox", "check --pack food", "solve fern", "credits"] {
        assert_eq!(
            home.run(&format!("launcher {line}"), ""),
            home.run(&format!("hangman {line}"), "")
        );
    }
    home.play("launcher --plain homework --pack food --page https://a.example/", "").says(&["GWH"]);
    home.play("launcher --help", "").says(&["hangman", "export", "study", "progress", "homework"]);
}

#[test]
fn hangmans_short_help_fits_a_screen() {
    let help = Home::default().play("hangman -h", "");
    help.says(&["--pack", "--words", "study", "homework", "--help"]);
    assert!(
        help.out.lines().count() < 24 && help.out.lines().all(|line| line.len() <= 80),
        "{}",
        help.out
    );
    Home::default().play("hangman --help", "").says(&["--separator", "--commas", "--seed"]);
}
