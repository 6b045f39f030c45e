//! Terminal mode, in a pty.

use guesswork_tests::{Home, Terminal};
use nix::sys::signal::Signal;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const LAST_OF_MENU: &str = "Quit";

/// A command, and the last thing that it draws before it waits.
const PROMPTS: [(&str, &str); 5] = [
    ("launcher", LAST_OF_MENU),
    ("level-guess", "/quit"),
    ("hangman --player A", "/quit"),
    ("hangman --player A --two-player", "/quit"),
    ("hangman --player A --two-player --plain", "Secret word"),
];

fn open(home: &Home, line: &str, text: &str) -> Terminal {
    let mut terminal = Terminal::new(&home.command(line), 80, 24);
    terminal.wait_for(text);
    terminal
}

#[test]
fn every_way_out_restores_the_terminal() {
    type WayOut = fn(&mut Terminal) -> &mut Terminal;
    let ways: [(WayOut, u32); 4] = [
        (|terminal| terminal.press("\x03"), 130),
        (|terminal| terminal.signal(Signal::SIGINT), 130),
        (|terminal| terminal.signal(Signal::SIGTERM), 143),
        (|terminal| terminal.signal(Signal::SIGHUP), 129),
    ];
    for (line, text) in PROMPTS {
        for (leave, status) in ways {
            let home = Home::default();
            let mut terminal = open(&home, line, text);
            assert!(!terminal.is_restored(), "{line}");
            assert_eq!(leave(&mut terminal).finish(), status, "{line}");
            assert!(terminal.is_restored(), "{line} with status {status}");
        }
    }
}

#[test]
fn ctrl_d_leaves_a_game_with_thanks() {
    for (line, text) in &PROMPTS[1..] {
        let home = Home::default();
        let mut terminal = open(&home, line, text);
        assert_eq!(terminal.press("\x04").finish(), 0);
        assert!(terminal.is_restored() && terminal.text().contains("Thanks for playing"), "{line}");
    }
}

#[test]
fn a_closed_window_ends_the_program() {
    for (line, text) in PROMPTS {
        let home = Home::default();
        assert!(open(&home, line, text).close(), "{line}");
    }
}

#[test]
fn a_panic_restores_the_terminal_and_its_message_stays_in_view() {
    for prompt in ["menu", "key", "unseen"] {
        let mut home = Home::default();
        home.set("PROMPT", prompt);
        let mut terminal = open(&home, "faulty", "Anything");
        assert_eq!(terminal.press("a\r").finish(), 101);
        assert!(terminal.is_restored() && terminal.text().contains("the bug"), "{prompt}");
    }
}

#[test]
fn a_signal_in_mid_round_saves_the_loss() {
    let home = Home::default();
    open(&home, "level-guess", "Guess 1").answer("/hint\r", "Try 50").press("\x03").finish();
    assert_eq!(home.stats("level-guess")["played"], 1);
}

#[test]
fn a_key_plays_at_once_and_special_keys_are_not_guesses() {
    let home = Home::default();
    let mut terminal = open(&home, "hangman --player A --secret ox", "Lives: 7");
    terminal.answer("\x1bOP\x1b[15~\x1b[A\x1b[1;5C\x1bOQ\to", "│ o ││ _ │");
    assert!(terminal.text().contains("Lives: 7") && !terminal.text().contains('┃'));
    terminal.answer("q", "Lives: 6").answer("q", "already tried");
    assert!(terminal.text().contains('┃'));
    // The stray keys after the win go to a question that waits for Enter.
    terminal.answer("xnq", "(y/n) › nq").answer("\x15n\r", "Thanks for playing");
    assert!(terminal.finish() == 0 && terminal.is_restored());
}

#[test]
fn a_command_can_be_typed_straight_from_the_help_page() {
    let home = Home::default();
    let mut terminal = open(&home, "letter-guess", "Guess 1");
    terminal
        .press("/help\r")
        .wait_for("How to play")
        .press("/quit\r")
        .wait_for("Thanks for playing");
}

#[test]
fn the_hidden_word_is_never_shown() {
    let home = Home::default();
    let mut terminal = open(&home, "hangman --player A --two-player", "Secret word");
    terminal.answer("zebra", "•••••").answer("\r", &"│ _ │".repeat(5));
    assert!(!terminal.text().contains("zebra"));
    let mut terminal = open(&home, "hangman --player A --two-player --plain", "Secret word");
    assert!(!terminal.answer("zebra\r", "Word: _").text().contains("zebra"));
}

#[test]
fn a_resize_does_no_harm_at_a_guess_or_in_the_menu_after_hangman() {
    let home = Home::default();
    let mut terminal = open(&home, "launcher --player A", LAST_OF_MENU);
    terminal.press(&DOWN.repeat(3)).answer("\r", "Your letter").answer("/qu", "› /qu");
    terminal.resize(40, 12).answer("", "Hangman Round 1").wait_for("› /qu");
    terminal.resize(80, 24).wait_for(&"─".repeat(50)).press("it\r").wait_for("› Hangman");
    terminal.resize(30, 2).wait_for("taller window");
    terminal.resize(100, 30).wait_for("› Hangman").press(UP).wait_for("› Level Guess");
    assert!(terminal.press("\x1b").finish() == 0 && terminal.is_restored());
}

#[test]
fn a_small_window_shows_all_of_a_long_phrase_and_its_clue() {
    let home = Home::default();
    home.write("long.txt", "every cloud has a silver lining\tThere is some good even in bad times");
    let mut terminal = Terminal::new(&home.command("hangman --player A --words long.txt"), 40, 12);
    let text = terminal.answer("", "Your letter").answer("z", "No z").text();
    assert_eq!(text.matches(['_', '•']).count(), 26, "{text}");
    let mut words = text.split_whitespace();
    assert!(
        "There is some good even in bad times"
            .split(' ')
            .all(|word| words.any(|seen| seen == word)),
        "{text}"
    );
}

#[test]
fn wide_letters_keep_the_picture_in_line() {
    let home = Home::default();
    let mut terminal = open(&home, "hangman --player A --secret ねこ␣किताब", "Your letter");
    let screen = terminal.answer("あこत", "position 4").screen();
    let posts = (0..24)
        .filter_map(|row| (0..80).find(|&at| screen.cell(row, at).unwrap().contents() == "┃"));
    let posts: Vec<_> = posts.collect();
    assert!(
        posts.len() > 5 && posts.iter().all(|&column| column == posts[0]),
        "{}",
        screen.contents()
    );
}

#[test]
fn a_dumb_terminal_gets_plain_mode() {
    let mut home = Home::default();
    home.set("TERM", "dumb");
    assert!(open(&home, "letter-guess", "Guess 1:").is_restored());
}

#[test]
fn a_time_zone_may_be_named() {
    let mut home = Home::default();
    let is_known = std::path::Path::new("/usr/share/zoneinfo/Pacific/Auckland").exists();
    home.set("TZ", if is_known { "Pacific/Auckland" } else { "NZDT-13" });
    home.play("letter-guess --daily", "/new").says(&["2026-03-02"]);
}
