//! The hand-over of sounds to a stand-in for the platform's player.

use std::collections::HashSet;
use std::fs;
use std::process::Command;
use std::thread;
use std::time::Duration;

use guesswork_tests::{Dialogue, Home};

#[test]
fn each_cue_reaches_the_player_as_its_own_wav_and_play_does_not_wait() {
    let mut home = Home::default();
    // The stand-in cannot finish until the test reads the pipe, which is after the game is over.
    assert!(Command::new("mkfifo").arg(home.path("heard")).status().unwrap().success());
    home.install("aplay", "cat \"$1\" > $$.wav; echo $$.wav > heard");

    let mut game =
        Dialogue::new(home.command("hangman --sound --player A --secret ox --secret ox --lives 2"));
    game.say("o\nz\n7\nx\ny\n/new").until(&["The word was ox"]);
    game.finish();

    let mut tunes = Vec::new();
    while tunes.len() < 5 {
        let names = fs::read_to_string(home.path("heard")).unwrap();
        tunes.extend(names.lines().map(|name| fs::read(home.path(name)).unwrap()));
    }
    assert!(tunes.iter().all(|wav| wav.starts_with(b"RIFF")));
    assert_eq!(tunes.into_iter().collect::<HashSet<_>>().len(), 5);
}

#[test]
fn without_a_player_the_bell_rings_and_without_the_flag_nothing_does() {
    let mut home = Home::default();
    let nowhere = home.path("nowhere");
    home.set("PATH", nowhere);
    assert_eq!(home.play("number-guess", "x").err, "");
    assert_eq!(home.set("GUESSWORK_SOUND", "1").play("number-guess", "x").err, "\x07");
}

#[test]
fn a_sound_that_one_player_fails_to_play_goes_to_the_next() {
    let mut home = Home::default();
    // It fails only when the game is over.
    home.install("pw-play", "until [ -e over ]; do sleep .05; done; exit 1");
    home.install("aplay", "cat \"$1\" > part; mv part heard");
    home.play("number-guess --sound", "x");
    home.write("over", "");
    let listen = |_| {
        thread::sleep(Duration::from_millis(50));
        fs::read(home.path("heard")).ok()
    };
    assert!((0..1000).find_map(listen).unwrap().starts_with(b"RIFF"));
}
