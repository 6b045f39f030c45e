//! Daily puzzles, with the clock set.

use std::thread;
use std::time::{Duration, UNIX_EPOCH};

use guesswork_tests::{Dialogue, Home};

use crate::{games, letter, number};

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

/// A set clock stands still, so this uses the real one, in a zone where midnight is moments away.
#[test]
fn a_round_that_crosses_midnight_leaves_the_new_day_playable() {
    let now = || UNIX_EPOCH.elapsed().unwrap();
    let begin = |lead: u64| {
        let (mut home, midnight) = (Home::default(), now().as_secs() + lead);
        let [hours, minutes, seconds] = [midnight / 3600 % 24, midnight / 60 % 60, midnight % 60];
        home.set("GUESSWORK_NOW", "").set("TZ", format!("ZONE{hours}:{minutes:02}:{seconds:02}"));
        let mut game = Dialogue::new(home.command("letter-guess --daily"));
        game.say("/hint").until(&["Try m"]);
        Some((Duration::from_secs(midnight).checked_sub(now())?, home, game))
    };
    let (wait, home, mut game) = [2, 5, 60].into_iter().find_map(begin).unwrap();
    thread::sleep(wait + Duration::from_millis(100));
    assert!(game.halve(26, letter).is_some());
    assert!(game.finish().contains("Daily streak: 1"));
    home.play("letter-guess --daily", "/new").says(&["Guess 1", "Daily streak: 2"]);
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

#[test]
fn looking_is_free_but_neither_quitting_nor_a_kill_buys_a_second_try() {
    for game in games() {
        for is_killed in [false, true] {
            let (home, daily) = (Home::default(), format!("{game} --daily --player Player"));
            home.play(&daily, "/quit");
            assert_eq!(home.history(), "");
            let mut first = Dialogue::new(home.command(&daily));
            first.say("/hint\n/why").until(&["/why needs"]);
            if is_killed {
                drop(first)
            } else {
                drop(first.finish())
            }

            home.play(&daily, "/hint").says(&[
                "had today's puzzle",
                "nfinished",
                "Daily streak: 1",
            ]);
            let stats = home.stats(&game);
            assert_eq!([&stats["played"], &stats["won"]], [1, 0]);
        }
    }
}

#[test]
fn only_a_daily_round_is_saved_as_begun_and_only_once() {
    let lines = |flag| {
        let home = Home::default();
        home.play(&format!("letter-guess {flag}"), "/hint|/hint|/hint|/quit");
        home.history().lines().map(|line| line.contains("begun")).collect::<Vec<_>>()
    };
    assert_eq!([lines("--daily"), lines("")], [vec![true, false], vec![false]]);
}

#[test]
fn of_two_windows_only_the_first_to_begin_counts() {
    let home = Home::default();
    let mut second = Dialogue::new(home.command("letter-guess --daily"));
    second.until(&["Round 1"]);
    home.play("letter-guess --daily", "/new");
    assert!(second.halve(26, letter).is_some());
    second.finish();
    assert_eq!(home.stats("letter-guess")["won"], 0);
}

#[test]
fn the_level_puzzle_is_five_levels_and_shares_no_secret() {
    let home = Home::default();
    let mut game = Dialogue::new(home.command("level-guess --daily"));
    let found = [100, 300, 1000, 3000, 7500].map(|top| game.halve(top, number).unwrap());
    let ending = game.until(&["Thanks for playing"]);
    let share = &ending[ending.find("Guesswork").unwrap()..];
    assert_eq!(share.matches(": won in").count(), 5);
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
fn the_launcher_shows_which_are_done() {
    let run = Home::default().play("launcher", "today|hangman|/new|back");
    run.says(&["Hangman: to play", "Daily streak: 1", "Level Guess: to play", "Hangman: done"]);
}
