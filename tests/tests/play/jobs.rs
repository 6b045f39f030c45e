//! A game as a job: suspended, resumed, killed and limited.

use guesswork_tests::{Home, Terminal};

/// A command, and the last thing that it draws before it waits.
const PROMPTS: [(&str, &str); 4] = [
    ("launcher", "Quit"),
    ("level-guess", "/quit"),
    ("level-guess --plain", "Guess 1:"),
    ("hangman --player A --two-player --plain", "Secret word"),
];

/// A shell with job control, in which `line` has been started and suspended.
fn suspended(home: &Home, line: &str, prompt: &str) -> Terminal {
    let mut shell = Terminal::new(&home.shell(&["--noediting", "-i"]), 80, 40);
    shell.press(&format!("{line}\r")).wait_for(prompt).press("\x1a").wait_for("Stopped");
    assert!(shell.is_restored(), "{line}");
    shell
}

#[test]
fn a_suspended_game_that_is_killed_ends_and_leaves_the_terminal_alone() {
    for (line, prompt) in PROMPTS {
        let home = Home::default();
        let mut shell = suspended(&home, line, prompt);
        shell.press("p=$(jobs -p); kill %1; while kill -0 $p 2>&-; do sleep .05; done\r");
        assert!(shell.press("echo gone$?\r").wait_for("gone0").is_restored(), "{line}");
    }
}

#[test]
fn a_game_in_the_background_leaves_the_terminal_alone_until_fg() {
    for (line, prompt) in PROMPTS {
        let home = Home::default();
        let mut shell = suspended(&home, line, prompt);
        shell.press("bg; sleep .3; echo slept$?\r").wait_for("slept0");
        assert!(shell.press("jobs\r").wait_for("Running").is_restored(), "{line}");
        // A game on a screen covers what the shell said, and plain mode has nothing to redraw.
        let sign = if line.contains("--plain") { "back0" } else { prompt };
        shell.press("echo back$?; fg\r").wait_for(sign);
        shell.press("\x04").wait_for("Thanks for playing");
    }
}

#[test]
fn the_unseen_word_is_hidden_again_after_fg() {
    let home = Home::default();
    let mut shell = suspended(&home, PROMPTS[3].0, PROMPTS[3].1);
    shell.press("fg\r").wait_for_no_echo().press("zebra\r").wait_for("Word: _");
    assert!(!shell.text().contains("zebra"));
}

#[test]
fn ctrl_z_with_no_shell_to_go_back_to_lets_play_go_on() {
    let home = Home::default();
    let mut terminal = Terminal::new(&home.command("number-guess --secret 7"), 80, 24);
    terminal.wait_for("/quit").press("\x1a").press("7\r").wait_for("Congratulations");
}

#[test]
fn a_limit_on_the_size_of_files_costs_one_warning() {
    let home = Home::default();
    let script = "ulimit -f 0; exec number-guess --max 1 --plain --sound";
    let mut terminal = Terminal::new(&home.shell(&["-c", script]), 200, 60);
    assert_eq!(terminal.press("1\r1\r/quit\r").finish(), 0, "{}", terminal.text());
    let text = terminal.text();
    assert!(text.contains("2 of 2") && text.matches("too large").count() == 1, "{text}");
}
