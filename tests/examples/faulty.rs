//! A program with a bug, to show that a panic gives the terminal back.

#![allow(clippy::panic, reason = "that is the bug")]

use gamekit::{Options, Prompt};
use terminal::{Host, Item};

fn main() {
    let _ = Host::run(&Options::default(), |host| {
        let console = host.console();
        match std::env::var("PROMPT").as_deref() {
            Ok("menu") => drop(console.menu("Faulty", &[Item::new("Anything", "")], 0)?),
            Ok("unseen") => drop(console.ask("Faulty", &Prompt::unseen("Anything"))?),
            _ => drop(console.ask("Faulty", &Prompt::key("Anything"))?),
        }
        panic!("the bug")
    });
}
