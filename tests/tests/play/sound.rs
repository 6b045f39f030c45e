//! The hand-over of sounds to a stand-in for the platform's player.

use std::collections::HashSet;
use std::fs;

use guesswork_tests::{Home, eventually};

/// A stand-in that starts with this waits until the test has removed the file `playing`.
const WAIT: &str = "while [ -e playing ]; do sleep .05; done";
const KEEP_TUNE: &str = "cat \"$1\" > $$.part; mv $$.part $$.wav";

/// Lets the stand-ins go on, and waits until they have kept so many different tunes.
fn hear(home: &Home, count: usize) {
    fs::remove_file(home.path("playing")).unwrap();
    let tunes = eventually(|| {
        let files = fs::read_dir(home.path("")).unwrap().map(|file| file.unwrap().path());
        let wavs = files.filter(|path| path.extension().is_some_and(|ending| ending == "wav"));
        let tunes: HashSet<_> = wavs.map(|path| fs::read(path).unwrap()).collect();
        (tunes.len() == count).then_some(tunes)
    });
    assert!(tunes.iter().all(|wav| wav.starts_with(b"RIFF")));
}

#[test]
fn each_cue_reaches_the_player_as_its_own_wav_and_play_does_not_wait() {
    let mut home = Home::default();
    home.install("aplay", &format!("{WAIT}; {KEEP_TUNE}")).write("playing", "");
    home.play("hangman --sound --player A --secret ox --secret ox --lives 2", "o|z|7|x|y|/new");
    hear(&home, 5);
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
    home.install("pw-play", &format!("{WAIT}; exit 1")).install("aplay", KEEP_TUNE);
    home.write("playing", "");
    home.play("number-guess --sound", "x");
    hear(&home, 1);
}
