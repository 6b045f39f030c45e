//! What holds for each game in the launcher's list.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use gamekit::Dice;
use guesswork_tests::{Dialogue, Home, peak_memory};

use crate::games;

/// The red background, which only a refusal has.
const REFUSAL: &str = ";41m";

fn random_lines(dice: &mut Dice) -> Vec<&'static [u8]> {
    const LINES: &[u8] = b"a|e|M|q|s|t|z|1|3|5|7|50|75|y|y|yes|no|h|l|2 4||-5|3.5|quit|cat|\
        99999999999999999999999|\xf0\x9f\x99\x82|\xff\xfe|\x1b[A|\0|/|/hint|/new|/why|/help|/undo|\
        /solve cat|/nothing";
    let lines: Vec<_> = LINES.split(|&byte| byte == b'|').collect();
    (0..30).map(|_| lines[dice.index(lines.len())]).collect()
}

/// The transcript and the saved rounds.
fn played(command: &str, lines: &[&[u8]]) -> (String, String) {
    let home = Home::default();
    let input: Vec<u8> = lines.iter().flat_map(|line| [line, &b"\n"[..]].concat()).collect();
    let run = home.run(command, input);
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""), "{command} on {lines:?}");
    run.says(&["Thanks for playing"]);
    (run.out, home.history())
}

#[test]
fn random_input_never_panics_repeats_by_seed_and_is_refused_without_effect() {
    let mut dice = Dice::seeded(2);
    for game in games() {
        let help = Home::default().play(&format!("{game} --help"), "").out;
        let modes = ["", "", "", "--coach", "--evil", "--reverse"].into_iter();
        for mode in modes.filter(|mode| help.contains(mode)) {
            let command =
                format!("{game} {mode} --seed {} --player A --color always", dice.roll(99));
            let lines = random_lines(&mut dice);
            let (transcript, saved) = played(&command, &lines);
            assert_eq!(played(&command, &lines).0, transcript);

            let mut accepted = Vec::new();
            for line in &lines {
                accepted.push(*line);
                if played(&command, &accepted).0.contains(REFUSAL) {
                    accepted.pop();
                }
            }
            let (clean, clean_saved) = played(&command, &accepted);
            let mut full = transcript.lines();
            assert!(clean.lines().all(|line| full.any(|other| other == line)), "{command}");
            assert_eq!(clean_saved, saved, "{command}");
            assert_eq!(transcript.contains(REFUSAL), accepted.len() < lines.len());
        }
    }
}

#[test]
fn bad_input_is_refused_with_its_cause_and_costs_no_turn() {
    let lines: [&[u8]; 9] = [
        b"-5",
        b"3.5",
        b"99999999999999999999999",
        b"",
        "🙂".as_bytes(),
        b"\xff",
        b"\x1b[A",
        b"quit",
        b"HELP",
    ];
    for game in games() {
        let home = Home::default();
        let run =
            home.run(&format!("{game} --player A --seed 1 --color always"), lines.join(&b'\n'));
        assert_eq!(run.out.matches(REFUSAL).count(), lines.len(), "{}", run.out);
        run.says(&["nothing", "UTF-8", "Arrow", "/quit", "/help", "Thanks for playing"]);
        run.never_says("NaN");
        assert_eq!(home.history(), "");
    }
}

#[test]
fn input_can_end_at_any_prompt() {
    let answers = ["y", "Ada", "5", "e", "/hint", "/new", "m", "/new", "/why"];
    for program in games().into_iter().chain(["launcher".into()]) {
        for end in 0..=answers.len() {
            let run = Home::default().play(&program, &answers[..end].join("|"));
            run.says(&["Thanks for playing"]).never_says("\x1b");
        }
    }
}

#[test]
fn a_line_of_100_megabytes_is_refused_without_being_held() {
    let home = Home::default();
    let mut game = Dialogue::new(home.command("number-guess --secret 4"));
    game.say("7".repeat(100_000_000)).until(&["too long"]);
    assert!(peak_memory(game.id()).is_none_or(|bytes| bytes < 50_000_000));
    game.say("4").until(&["in 1 guess"]);
}

#[test]
fn a_reader_that_goes_away_ends_the_program_quietly() {
    let tools = ["launcher".into(), "hangman solve".into()];
    for line in games().into_iter().chain(tools) {
        let home = Home::default();
        let mut command = home.command(&line);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(b"fern\n").unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        while input.write_all(b"fern\n").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{line}");
    }
}

#[test]
fn the_player_is_named_by_flag_or_environment_and_is_only_text() {
    for game in games() {
        let mut home = Home::default();
        home.set("GUESSWORK_PLAYER", "Zoë");
        home.play(&game, "").says(&["Good luck, Zoë"]);
        let run = home.play(&format!("{game} --player ../\x1b[31mAl\x07"), "");
        run.says(&["Good luck, ../Al."]).never_says("\x1b");
    }
}

#[test]
fn colour_follows_the_flag_and_then_the_environment() {
    let has_colour = |variables: &[&'static str], flag: &str| {
        let mut home = Home::default();
        for name in variables {
            home.set(name, "1");
        }
        home.play(&format!("letter-guess {flag}"), "").out.contains('\x1b')
    };
    assert!(!has_colour(&[], "") && has_colour(&["CLICOLOR_FORCE"], ""));
    assert!(!has_colour(&["NO_COLOR", "CLICOLOR_FORCE"], ""));
    assert!(has_colour(&["NO_COLOR"], "--color always"));
    assert!(!has_colour(&["CLICOLOR_FORCE"], "--color never"));
}

#[test]
fn wrong_usage_has_status_2_and_names_the_cause() {
    for game in games() {
        let run = |flags| Home::default().run(&format!("{game} {flags}"), "");
        run("--nothing").fails(2, "--nothing");
        run("--secret 0").fails(2, "--secret");
        run("--player ␣").fails(2, "--player");
        for clash in
            ["--daily --no-save", "--daily --seed 1", "--evil --reverse", "--reverse --coach"]
        {
            run(clash).fails(2, "cannot be used with");
        }
        run("--help").says(&["Usage:", "--daily", "--plain"]);
    }
}

#[test]
fn only_a_game_without_a_solver_lacks_its_modes() {
    let home = Home::default();
    home.play("bulls --secret 123", "132|/hint|123|/why").says(&[
        "Bulls: 1, cows: 2",
        "starts with 1",
        "Congratulations",
        "no review",
    ]);
    for game in ["letter-guess", "number-guess", "level-guess", "hangman"] {
        home.play(&format!("{game} --help"), "").says(&["--coach", "--evil", "--reverse"]);
    }
    home.play("bulls --help", "").says(&["--daily"]).never_says("--evil");
    home.run("bulls --reverse", "").fails(2, "--reverse");
}

#[test]
fn a_seed_gives_the_same_secrets_on_every_platform_whatever_was_saved() {
    let home = Home::default();
    for _ in 0..2 {
        let secrets = ["letter-guess", "number-guess", "level-guess", "hangman --pack spanish"]
            .map(|game| {
                home.play(&format!("{game} --seed 7 --player A"), "/new|/new|/new")
                    .after(" was ")
                    .concat()
            });
        assert_eq!(secrets, ["e.e.s.", "2.2.8.", "16.17.71.", "gracias.hablar.zapato."]);
    }
}
