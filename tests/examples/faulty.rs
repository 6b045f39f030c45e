//! A program with a bug, to show that a panic gives the terminal back.

#![allow(clippy::panic, reason = "that is the bug")]

use gamekit::{Options, Prompt};
use terminal::{Host, Item, Scene};

fn main() {
    let _ = Host::run(&Options::default(), |host| {
        let (console, scene) = (host.console(), Scene::bare("Faulty"));
        match std::env::var("PROMPT").as_deref() {
            Ok("menu") => drop(console.menu("Faulty", &[Item::new("Anything", "")], 0)?),
            Ok("unseen") => drop(console.ask(&scene, &Prompt::unseen("Anything"))?),
            _ => drop(console.ask(&scene, &Prompt::key("Anything"))?),
        }
        panic!("the bug")
    });
}
