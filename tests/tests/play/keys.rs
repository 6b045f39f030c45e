//! What keys do in menus and at questions, in a pty.

use std::time::{Duration, Instant};
use std::{fs, thread};

use guesswork_tests::{Home, Terminal};

const ESC: &str = "\x1b";

fn open(home: &Home, line: &str) -> Terminal {
    let mut terminal = Terminal::new(&home.command(line), 80, 24);
    terminal.wait_for(if line == "launcher" { "Quit" } else { "/quit" });
    terminal
}

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

#[test]
fn ctrl_d_leaves_any_menu() {
    let home = Home::default();
    let mut terminal = open(&home, "launcher");
    assert_eq!(terminal.press("\x04").wait_for("Thanks for playing").finish(), 0);
    let mut terminal = open(&home, "launcher");
    terminal.press("jjjj\r").wait_for("Back").press("\x04").wait_for("Thanks for playing");
    assert!(terminal.finish() == 0 && terminal.is_restored());
}

#[test]
fn an_arrow_key_may_come_in_parts_or_in_either_spelling() {
    let home = Home::default();
    open(&home, "launcher").press("\x1b[B\x1bOB").wait_for("› Level Guess");

    let mut terminal = open(&home, "launcher");
    let start = Instant::now();
    for part in [ESC, "[", "B"] {
        thread::sleep(Duration::from_millis(5));
        terminal.press(part);
    }
    // A busy machine may have paused for so long that the first part is rightly taken for Esc.
    if start.elapsed() < Duration::from_millis(50) {
        terminal.wait_for("› Number Guess");
    }
}

#[test]
fn a_digit_picks() {
    let home = Home::default();
    open(&home, "launcher").wait_for("3   Level Guess").press("03").wait_for("Level 1");
}

#[test]
fn a_menu_waits_for_room() {
    let home = Home::default();
    let mut terminal = open(&home, "launcher");
    for rows in [2, 24, 1, 3].repeat(100) {
        terminal.press("jk").resize(80, rows).wait_for_output();
    }
    terminal.resize(60, 2).wait_for("taller window").resize(80, 24).wait_for("Quit");
    assert_eq!(terminal.press("\x04").finish(), 0);
}

#[test]
fn the_glance_at_today_gives_way_to_the_items() {
    let home = Home::default();
    let mut terminal = open(&home, "launcher");
    let text = terminal.wait_for("Esc back").text();
    assert!(text.find("Today:") > text.find("Quit"), "{text}");
    let mut small = Terminal::new(&home.command("launcher"), 40, 12);
    assert!(!small.wait_for("Quit").wait_for("Esc back").text().contains("Today:"));
}

#[test]
fn enter_plays_again() {
    let home = Home::default();
    let mut terminal = open(&home, "letter-guess --secret m");
    terminal.answer("m\r", "again?").wait_for("Enter yes").answer("\r", "Round 2");
}

#[test]
fn esc_goes_back_one_step_and_asks_before_it_costs_a_round() {
    let home = Home::default();
    let mut terminal = open(&home, "launcher");
    terminal.press("3").answer("12", "› 12").press(ESC);
    terminal.wait_until(|screen| !screen.contents().contains("› 12"));
    terminal.press(ESC).wait_for("Main menu");
    terminal.press("3").answer("/hint\r", "Try 50").answer(ESC, "Esc again");
    assert_eq!(home.stats("level-guess")["played"], 0);
    terminal.press(ESC).wait_for("Main menu");
    assert_eq!(home.stats("level-guess")["played"], 1);

    let mut terminal = open(&home, "letter-guess --secret m");
    assert_eq!(terminal.answer("m\r", "again?").press(ESC).wait_for("Thanks").finish(), 0);
}

#[test]
fn a_word_that_is_typed_out_answers_no_question() {
    // Each is won before its last letter. After that, what an Enter means depends on its speed.
    for word in ["nation", "banana", "no␣noon"] {
        let home = Home::default();
        let mut terminal = open(&home, &format!("hangman --player A --secret {word}"));
        terminal.answer(&format!("{}\r/", word.replace('␣', " ")), "(y/n) › /");
        assert!(terminal.text().contains("Congratulations"), "{}", terminal.text());
        terminal.answer("\x15\r", "Round 2");
    }
}

#[test]
fn a_pasted_sentence_costs_nothing() {
    let home = Home::default();
    let sentence = pasted("The quick brown dog\rjumps 123\r");
    let mut terminal = open(&home, "hangman --player A --secret ox");
    assert!(terminal.screen().bracketed_paste());
    assert!(terminal.answer(&sentence, "Pasted text").text().contains("Lives: 7"));
    open(&home, "level-guess").answer(&pasted("1\r2\r"), "Guess 1 › 1 2");
    open(&home, "launcher").press(&sentence).press("j").wait_for("› Number Guess");
}

#[test]
fn a_list_can_be_written_in_the_editor_and_esc_keeps_it_chosen() {
    let mut home = Home::default();
    home.install("pen", r#"echo Writing; read word; echo "$word = a beast" >> "$1""#);
    home.set("EDITOR", "pen");
    let mut terminal = open(&home, "launcher");
    for item in ["More ways", "Hangman", "Own list"] {
        terminal.pick(item);
    }
    terminal.press(&format!("/write {}\r", "x".repeat(61))).wait_for("at most 60 characters");
    terminal.pick("Own list").press("/write ../Zoo: 1/2\r").wait_for("Writing");
    assert!(terminal.is_restored());
    terminal.press("okapi\r").pick("Own list").wait_for("Which file?").press(ESC);
    terminal.pick("Play").wait_for("a beast").answer("okapi", "Congratulations");
    assert!(fs::read_to_string(home.path("data/lists/-Zoo- 1-2")).unwrap().ends_with("a beast\n"));
}
