//! Daily puzzles, with the clock set.

use guesswork_tests::{Dialogue, Home};

use crate::{games, number};

// Rules in place of names, so that no time zone database is needed.
const CHICAGO: &str = "CST6CDT,M3.2.0,M11.1.0";
const NEW_YORK: &str = "EST5EDT,M3.2.0,M11.1.0";

/// The date and secret of a game's puzzle at an instant.
fn puzzle(game: &str, zone: &str, now: &str) -> String {
    let mut home = Home::default();
    home.set("TZ", zone).set("GUESSWORK_NOW", now);
    let run = home.play(&format!("{game} --daily --player A"), "/new");
    let date = run.after("Guesswork ")[0].rsplit(' ').next().unwrap();
    format!("{date} {}", run.after(" was ")[0])
}

fn on_day(home: &mut Home, day: u32) -> &Home {
    home.set("GUESSWORK_NOW", format!("2026-03-{day:02}T12:00:00Z"))
}

#[test]
fn past_and_future_puzzles_never_change() {
    let games = ["letter-guess", "number-guess", "level-guess", "hangman"];
    let on = |date| {
        games.map(|game| puzzle(game, "UTC0", &format!("{date}T12:00:00Z"))[11..].to_owned())
    };
    assert_eq!(
        ["2026-12-25", "2028-02-29", "2040-01-01"].map(on),
        [
            ["m.", "7.", "1.", "walrus."],
            ["q.", "10.", "20.", "traffic."],
            ["v.", "6.", "7.", "Ireland."]
        ]
    );
}

#[test]
fn morning_and_night_share_a_puzzle_with_the_rest_of_the_world() {
    for game in games() {
        let morning = puzzle(&game, CHICAGO, "2026-06-10T09:00:00-05:00");
        assert_eq!(puzzle(&game, CHICAGO, "2026-06-10T23:00:00-05:00"), morning);
        assert_eq!(puzzle(&game, "JST-9", "2026-06-10T00:30:00+09:00"), morning);
    }
}

#[test]
fn a_clock_change_neither_skips_nor_repeats_a_puzzle() {
    let spring = [("03-07", 5), ("03-08", 5), ("03-09", 4)];
    let autumn = [("10-31", 4), ("11-01", 4), ("11-02", 5)];
    for (day, hours) in spring.into_iter().chain(autumn) {
        assert_eq!(
            puzzle("hangman", NEW_YORK, &format!("2026-{day}T00:30:00-0{hours}:00")),
            puzzle("hangman", "UTC0", &format!("2026-{day}T12:00:00Z"))
        );
    }
}

#[test]
fn three_days_running_are_a_streak_and_a_missed_day_ends_it() {
    let mut home = Home::default();
    let streaks = [1, 2, 3, 5].map(|day| {
        on_day(&mut home, day).play("number-guess --daily", "1|2|3|4|5");
        home.stats("number-guess")["daily_streak"].clone()
    });
    assert_eq!(streaks, [1, 2, 3, 1]);
    assert_eq!(on_day(&mut home, 6).stats("number-guess")["daily_streak"], 1);
    assert_eq!(on_day(&mut home, 7).stats("number-guess")["daily_streak"], 0);
}

/// A game's daily, and two moves that neither end it nor are the same.
const DAILIES: [(&str, [&str; 2]); 4] = [
    ("letter-guess", ["a", "b"]),
    ("number-guess", ["1", "2"]),
    ("level-guess", ["1", "2"]),
    ("hangman", ["q", "x"]),
];

#[test]
fn looking_is_free_and_a_puzzle_that_is_left_in_any_way_goes_on_from_the_same_guess() {
    for (game, [first, second]) in DAILIES {
        let daily = format!("{game} --daily --player Player");
        let unbroken = Home::default().play(&daily, &format!("{first}|{second}|/new")).out;
        for is_killed in [false, true] {
            let home = Home::default();
            home.play(&daily, "/quit");
            assert_eq!(home.history(), "");
            let mut left = Dialogue::new(home.command(&daily));
            left.say(format!("{first}\n/why")).until(&["/why needs"]);
            if !is_killed {
                let goodbye = left.finish();
                assert!(
                    goodbye.contains("puzzle is saved") && !goodbye.contains(" was "),
                    "{goodbye}"
                );
            } else {
                drop(left);
            }
            assert_eq!(home.stats(game)["played"], 0);
            home.play("hangman --review --player Player", "").says(&["Nothing is due"]);

            let resumed = home.play(&daily, &format!("{second}|/new"));
            let (_, rest) = resumed.out.split_once("as you left it.\n").unwrap();
            assert!(unbroken.ends_with(rest), "{unbroken}\n{rest}");
            home.play(&daily, "/hint").says(&["had today's puzzle", "Daily streak: 1"]);
            assert_eq!(home.stats(game)["played"], 1);
        }
    }
}

#[test]
fn a_puzzle_that_is_never_finished_is_lost_when_its_day_ends() {
    let mut home = Home::default();
    home.play("letter-guess --daily", "a");
    let stats = on_day(&mut home, 2).stats("letter-guess");
    assert_eq!([&stats["played"], &stats["won"], &stats["daily_streak"]], [1, 0, 1]);
    home.play("letter-guess --daily", "").says(&["Guess 1"]).never_says("Welcome back");
}

#[test]
fn only_a_daily_is_saved_move_by_move_and_a_move_that_changes_nothing_is_not() {
    let lines = |flag| {
        let home = Home::default();
        home.play(&format!("letter-guess {flag}"), "/hint|/hint|/hint|?|/new");
        home.history().lines().map(|line| line.contains("begun")).collect::<Vec<_>>()
    };
    assert_eq!([lines("--daily"), lines("")], [vec![true, false], vec![false]]);
}

#[test]
fn a_second_window_catches_up_and_cannot_take_a_guess_back() {
    let home = Home::default();
    let mut second = Dialogue::new(home.command("letter-guess --daily"));
    second.until(&["Guess 1"]);
    home.play("letter-guess --daily", "a|b");
    assert!(second.say("c").until(&["Guess "]).contains("another window"));
    second.say("c").until(&["Guess 4"]);
    home.play("letter-guess --daily", "/new");
    assert!(second.say("d").until(&["Thanks for playing"]).contains("The letter was"));
    assert_eq!(home.stats("letter-guess")["played"], 1);
}

#[test]
fn the_level_puzzle_is_taken_up_between_levels_too() {
    let home = Home::default();
    let mut game = Dialogue::new(home.command("level-guess --daily"));
    game.halve(100, number).unwrap();
    game.until(&["Level 2"]);
    drop(game);
    home.play("level-guess --daily", "/new").says(&[
        "Level 2",
        "Welcome back",
        "Level 2: given up",
    ]);
    let stats = home.stats("level-guess");
    assert_eq!([&stats["played"], &stats["won"]], [2, 1]);
}

#[test]
fn the_level_puzzle_is_five_levels_and_shares_no_secret() {
    let home = Home::default();
    let mut game = Dialogue::new(home.command("level-guess --daily"));
    let found = [100, 300, 1000, 3000, 7500].map(|top| game.halve(top, number).unwrap());
    let ending = game.until(&["Thanks for playing"]);
    let share = &ending[ending.find("Guesswork").unwrap()..];
    assert!(share.contains("Level 5: won in") && share.lines().count() <= 6, "{share}");
    assert!(!share.contains(&found[4].to_string()));
    home.play("level-guess --daily", "").says(&[share]);
    Home::default().play("level-guess --daily", "/new").never_says("Level 2");
    Home::default().play("letter-guess --daily", "/new").says(&["won 0 of 1"]);
}

#[test]
fn settings_that_would_change_the_puzzle_are_refused() {
    for line in [
        "hangman --lives 9",
        "hangman --pack food",
        "number-guess --hints",
        "level-guess --level 2",
    ] {
        Home::default().run(&format!("{line} --daily"), "").fails(2, "cannot be used with");
    }
}

#[test]
fn the_launcher_shows_how_the_day_stands_and_offers_the_next() {
    let home = Home::default();
    let run = home.play("launcher", "today|hangman|/new|letter|a|/quit|card|back");
    run.says(&[
        "Hangman to play, The Liar to play.",
        "New puzzles in 12 hours",
        "Hangman: to play",
    ]);
    run.says(&["Daily streak: 1", "Next up: The Liar", "Hangman: lost", "Letter Guess: under way"]);
    let card = ["Guesswork #60, 2026-03-01", "Puzzles won: 0 of 1", "Daily streak: 1 day"];
    run.says(&card);
    home.play("launcher today", "").says(&["Letter Guess under way", "Streak: 1 day"]).says(&card);
    home.play("launcher stats", "").says(&["2026-03-01: 0 of 2 won"]);
}
