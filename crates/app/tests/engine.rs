//! Every game and mode, played through the engine alone: storage in memory, and no terminal.

#![allow(clippy::unwrap_used, reason = "that is how tests fail")]

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use gamekit::{Dice, Engine, Input, Memory, Moment, Offer, Program, Setting, Stats, World};
use guesswork_app::GAMES;
use serde_json::{Value, json};

/// Of 2026-03-01, in UTC.
const NOON: i64 = 1_772_366_400;

fn moment(second: i64) -> Moment {
    Moment::new(jiff::Timestamp::constant(second, 0), &jiff::tz::TimeZone::UTC)
}

fn world() -> World {
    World::new(Arc::new(Memory::default()), || moment(NOON), Dice::seeded(1))
}

fn open(game: &Program, settings: &[&str], world: &World) -> Engine {
    let setting = |text: &&str| {
        let (option, value) = text.split_once('=').unwrap_or((text, ""));
        Setting::new(option, value)
    };
    let options = game.read_options(&Vec::from_iter(settings.iter().map(setting))).unwrap();
    game.start(&options, world).unwrap()
}

/// Answers at random, knowing only what the question shows, as a page would.
fn answer(question: &Value, dice: &mut Dice) -> String {
    let (view, prompt) = (&question["view"], &question["prompt"]);
    let mut any =
        |choices: Vec<&Value>| choices[dice.index(choices.len())].as_str().unwrap().to_owned();
    let offered = Vec::from_iter(prompt["answers"].as_array().unwrap());
    match (prompt["typing"].as_str().unwrap(), view["kind"].as_str().unwrap()) {
        ("yes-no", "welcome") => "y".into(),
        ("yes-no", _) => "n".into(),
        ("unseen", _) => "fern".into(),
        _ if !offered.is_empty() => any(offered),
        ("line", "range") => match view["bar"]["low"].as_str().unwrap().parse::<u64>() {
            Ok(low) => (low + dice.roll(9) - 1).to_string(),
            Err(_) => char::from(b'a' + dice.index(26) as u8).into(),
        },
        ("key", "hangman") => {
            let keys =
                view["keyboard"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
            any(keys.filter(|key| key["state"] == "unused").map(|key| &key["letter"]).collect())
        }
        ("line", "hangman") if view["slots"] == json!([]) => "4".into(),
        // Any other game is hinted, and so begun, or given up.
        ("line" | "key", kind) if !["range", "hangman", "welcome"].contains(&kind) => {
            ["/hint", "/new"][dice.index(2)].into()
        }
        _ => String::new(),
    }
}

/// Plays until the game ends, or for a game that never does, for many rounds. Gives all it said.
fn play_out(mut engine: Engine, dice: &mut Dice) -> String {
    for _ in 0..200 {
        let Some(question) = engine.question() else { break };
        engine.feed(Input::Line(&answer(&json!(question), dice))).unwrap();
    }
    engine.feed(Input::Leave).unwrap();
    assert!(engine.question().is_none());
    json!(engine.events()).to_string()
}

/// The rounds saved, in any mode.
fn rounds(game: &Program, world: &World) -> u64 {
    let stats = &Stats::of(world, &[*game]).unwrap().for_scripts()[game.name];
    let modes = stats["modes"].as_object().unwrap().values();
    modes.chain([stats]).map(|figures| figures["played"].as_u64().unwrap()).sum()
}

#[test]
fn every_mode_of_every_game_is_played_to_its_end_and_saved() {
    let mut dice = Dice::seeded(2);
    for game in GAMES {
        let world = world();
        let modes = match game.choices(&[], &world).into_iter().next().map(|first| first.offer) {
            Some(Offer::OneOf(modes)) => modes,
            _ => Vec::new(),
        };
        let modes = modes.iter().map(|pick| pick.setting.as_ref().map_or("", |it| &it.option));
        for mode in modes.chain(["daily"]) {
            // In a match the second player guesses first, so give both turns one name.
            let settings =
                if mode == "two-player" { vec![mode, "opponent=Player"] } else { vec![mode] };
            let settings: Vec<_> = settings.into_iter().filter(|flag| !flag.is_empty()).collect();
            if mode == "review" {
                // A word of a casual round would not join the schedule.
                let mut lost = open(game, &["pack=animals", "player=Player"], &world);
                ["z", "/new"].iter().for_each(|line| lost.feed(Input::Line(line)).unwrap());
            }
            let before = rounds(game, &world);
            let said = play_out(open(game, &settings, &world), &mut dice);
            assert!(said.contains("Thanks for playing"), "{} {mode}: {said}", game.name);
            assert!(rounds(game, &world) > before, "{} {mode}: {said}", game.name);
        }
    }
}

#[test]
fn no_view_holds_the_secret_before_the_round_is_over() {
    let shown = |game, secret| {
        let mut engine = open(game, &["player=Ada", secret], &world());
        engine
            .feed(Input::Line(if secret.ends_with(char::is_numeric) { "1" } else { "a" }))
            .unwrap();
        json!([json!(engine.question()), json!(engine.events())])
    };
    let secrets = [["q", "x"], ["7", "9"], ["42", "99"], ["fern", "moss"]];
    assert_eq!(secrets.len(), GAMES.len(), "give two secrets of each game");
    for (game, pair) in GAMES.iter().zip(secrets) {
        let [one, other] = pair.map(|secret| format!("secret={secret}").leak());
        assert_eq!(shown(game, one), shown(game, other));
    }
}

#[test]
fn a_beaten_computer_counts_even_if_the_player_then_leaves() {
    let (hangman, world) = (&GAMES[3], world());
    let mut engine = open(hangman, &["reverse", "lives=1", "player=Player"], &world);
    ["4", "no"].into_iter().for_each(|line| engine.feed(Input::Line(line)).unwrap());
    engine.feed(Input::Leave).unwrap();
    assert!(json!(engine.events()).to_string().contains("I won 0 of 1 round"));
    assert_eq!(rounds(hangman, &world), 1);
}

#[test]
fn a_round_that_crosses_midnight_leaves_the_new_day_playable() {
    static NOW: AtomicI64 = AtomicI64::new(NOON);
    let clock = || moment(NOW.load(Ordering::Relaxed));
    let world = World::new(Arc::new(Memory::default()), clock, Dice::seeded(1));
    let give_up = |mut engine: Engine| {
        engine.feed(Input::Line("/new")).unwrap();
        engine.feed(Input::Line("")).unwrap();
        json!(engine.events()).to_string()
    };
    let mut begun = open(&GAMES[0], &["daily"], &world);
    begun.feed(Input::Line("/hint")).unwrap();
    NOW.store(NOON + 12 * 3600 + 1, Ordering::Relaxed);
    let first = give_up(begun);
    assert!(first.contains("2026-03-01") && first.contains("Daily streak: 1"), "{first}");
    let second = give_up(open(&GAMES[0], &["daily"], &world));
    assert!(second.contains("2026-03-02") && second.contains("Daily streak: 2"), "{second}");
}

#[test]
fn unusual_limits_set_no_record_in_any_mode() {
    for (mode, key, line) in
        [("reverse", "reverse", "yes"), ("evil", "evil", "1"), ("coach", "coach", "1")]
    {
        let world = world();
        open(&GAMES[1], &[mode, "max=1"], &world).feed(Input::Line(line)).unwrap();
        let figures =
            &Stats::of(&world, GAMES).unwrap().for_scripts()["number-guess"]["modes"][key];
        assert_eq!(
            [&figures["won"], &figures["fewest_guesses"]],
            [&json!(1), &Value::Null],
            "{mode}"
        );
    }
}

#[test]
fn no_view_tells_of_the_lie_before_the_round_is_over() {
    let mut lies = 0;
    for seed in 0..20 {
        let settings = ["liar", "secret=7", &format!("seed={seed}")];
        let mut engine = open(&GAMES[2], &settings, &world());
        ["50", "25", "12"].into_iter().for_each(|line| engine.feed(Input::Line(line)).unwrap());
        let view = |engine: &Engine| json!(engine.question())["view"].take();
        let marked = |view: &Value| {
            let turns = view["turns"].as_array().unwrap();
            Vec::from_iter(turns.iter().filter(|t| t["lie"] == true).map(|t| t["answer"].clone()))
        };
        let open = view(&engine);
        assert!(marked(&open).is_empty() && open["secret"].is_null());
        let has_lied = open["turns"].to_string().contains("low");
        engine.feed(Input::Line("7")).unwrap();
        assert_eq!(marked(&view(&engine)), Vec::from_iter(has_lied.then(|| json!("low"))));
        lies += u32::from(has_lied);
    }
    assert!((1..20).contains(&lies));
}

#[test]
fn a_page_gets_the_liars_three_states_and_the_computers_guess() {
    let mut engine = open(&GAMES[1], &["liar", "reverse"], &world());
    let view = |engine: &Engine| json!(engine.question())["view"].take();
    assert_eq!(view(&engine)["asked"], "5");
    engine.feed(Input::Line("higher")).unwrap();
    let view = view(&engine);
    assert_eq!([3, 4, 5].map(|at| &view["cells"][at]["state"]), ["doubted", "tried", "possible"]);
    assert_eq!(view["bar"]["runs"][0], json!({ "start": 0.0, "end": 0.4, "state": "doubted" }));
    assert_eq!(view["bar"]["runs"][1], json!({ "start": 0.5, "end": 1.0, "state": "possible" }));
}
