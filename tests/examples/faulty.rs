//! A program with a bug, to show that a panic gives the terminal back.

#![allow(clippy::panic, clippy::unwrap_used, reason = "that is the bug")]

use clap::{Args, Command, FromArgMatches};
use gamekit::{Host, HostFlags, Item, Prompt, Scene};

fn main() {
    let matches = HostFlags::augment_args(Command::new("faulty")).get_matches();
    let _ = Host::run(&HostFlags::from_arg_matches(&matches).unwrap(), |host| {
        let (console, scene) = (host.console(), Scene::new("Faulty", &|_| Vec::new()));
        match std::env::var("PROMPT").as_deref() {
            Ok("menu") => drop(console.menu("Faulty", &[Item::new("Anything", "")], 0)?),
            Ok("unseen") => drop(console.ask(&scene, &Prompt::unseen("Anything"))?),
            _ => drop(console.ask(&scene, &Prompt::key("Anything"))?),
        }
        panic!("the bug")
    });
}
