//! Packs the dictionary by what each word shares with the one before, which halves it in the page.

#![allow(clippy::print_stdout, reason = "that is how a build script talks to cargo")]

use std::error::Error;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=dictionary/words.txt");
    let (words, mut packed, mut last) =
        (fs::read_to_string("dictionary/words.txt")?, String::new(), "");
    for word in words.lines() {
        let shared = word.bytes().zip(last.bytes()).take_while(|(one, other)| one == other).count();
        // A capital says how many letters to take off the word before.
        packed.push(char::from(b'A' + u8::try_from(last.len() - shared)?));
        packed += &word[shared..];
        last = word;
    }
    Ok(fs::write(env::var("OUT_DIR")? + "/words", packed)?)
}
