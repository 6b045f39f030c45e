//! The engine's own rules, on a game that has next to none.

use super::LONGEST_LINE;
use crate::history::samples::world;
use crate::{
    BeforeRound, Chance, Engine, Event, Game, Input, Line, Look, Move, Next, Outcome, PlayOptions,
    Prompt, Question, Refusal, Reply, Report, Review, Round, Session, Step, Stop, View, World,
    title,
};

/// It asks for a password before its second round, and has no third.
#[derive(Default)]
struct Toy {
    outcomes: Vec<Outcome>,
    has_password: bool,
}

impl Game for Toy {
    fn rules(&self, _: &Session) -> Vec<Line> {
        vec!["Say fern.".into()]
    }

    fn before_round(&mut self, _: &mut Session) -> BeforeRound {
        match self.outcomes.len() == 1 && !self.has_password {
            true => {
                BeforeRound::Ask(Question::new("Door", View::default(), Prompt::line("Password")))
            }
            false => BeforeRound::Deal,
        }
    }

    fn take_answer(&mut self, action: Move, _: &mut Session) -> Result<Reply, Refusal> {
        self.has_password = action.text()? == "open";
        Ok(Reply::default().say("Heard."))
    }

    fn deal(&mut self, _: &mut Session) -> Result<Box<dyn Round>, Stop> {
        match self.outcomes.len() {
            2 => Err(Stop::Unusable("no third round".into())),
            _ => Ok(Box::new(Fern(Report::default()))),
        }
    }

    fn finish(&mut self, report: &Report, _: &mut Session) -> Next {
        self.outcomes.push(report.outcome);
        Next::Ask("Again?".into())
    }

    fn summary(&self, _: &Session) -> Vec<Line> {
        vec![format!("Summary: {:?}", self.outcomes).into()]
    }
}

/// Any four letters are a guess, and "fern" wins. A hint changes nothing.
struct Fern(Report);

impl Round for Fern {
    fn heading(&self) -> String {
        "Round".into()
    }

    fn show(&self, _: Look) -> Vec<Line> {
        vec![format!("Guesses: {}", self.0.guesses).into()]
    }

    fn introduction(&self) -> Vec<Line> {
        vec!["Category: plants".into()]
    }

    fn prompt(&self) -> Prompt {
        Prompt::line("Word")
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        match action {
            Move::Guess(text) if text.len() == 4 => {
                let outcome = if text == "fern" { Outcome::Won } else { Outcome::Begun };
                self.0 = Report::new(outcome, self.0.guesses + 1);
            }
            Move::GiveUp => self.0.outcome = self.0.outcome.given_up(),
            Move::Hint => {}
            _ => return Err("Four letters, please.".into()),
        }
        Ok(Reply::default().say(format!("Played {action:?}")))
    }

    fn report(&self) -> Report {
        self.0.clone()
    }

    fn review(&self) -> Option<Review> {
        let step = Step::new("fern", Chance { wins: 1, of: 1 }, 1, "fern");
        Some(Review::new(vec![step], true, "word", ""))
    }
}

struct Visit(Engine);

impl Visit {
    fn to(world: &World, modes: &[&str]) -> Self {
        let [daily, coach, reverse] =
            ["daily", "coach", "reverse"].map(|mode| modes.contains(&mode));
        let options = PlayOptions { daily, coach, reverse, ..PlayOptions::default() };
        let session = Session::new("toy", options, world.clone());
        Self(Engine::game(title!("Toy"), Box::new(Toy::default()), session).unwrap())
    }

    fn after(modes: &[&str], lines: &[&str]) -> Self {
        let mut visit = Self::to(&world(1), modes);
        lines.iter().for_each(|line| visit.0.feed(Input::Line(line)).unwrap());
        visit.heard();
        visit
    }

    /// What plain mode would print of the events since the last call.
    fn heard(&mut self) -> String {
        let lines = self.0.events().into_iter().flat_map(|event| match event {
            Event::Say(line) | Event::Narrate(line) => vec![line],
            Event::Page { view, .. } | Event::Share(view) => view.draw(Look::Plain),
            _ => Vec::new(),
        });
        lines.map(|line| line.text() + "\n").collect()
    }

    fn say(&mut self, line: &str) -> String {
        self.0.feed(Input::Line(line)).map_or_else(|stop| format!("{stop:?}"), |()| self.heard())
    }

    fn asks(&self) -> String {
        self.0.question().map_or("nothing".into(), |question| question.prompt.label)
    }
}

#[test]
fn rounds_and_questions_take_turns_and_only_the_first_round_wishes_luck() {
    let mut visit = Visit::to(&world(1), &[]);
    assert!(visit.heard().contains("Good luck, Ada."));
    let lines = ["moss", "fern", "maybe", "y", "/hint", "shut", "open", "fern", "yes"];
    let steps = lines.map(|line| (visit.say(line), visit.asks()));
    let end = r#"Unusable("no third round")"#;
    let asked = ["Word", "Again?", "Again?", "Password", "Password", "Password", "Word", "Again?"];
    assert_eq!(
        Vec::from_iter(steps.iter().map(|step| &step.1)),
        [&asked[..], &["nothing"]].concat()
    );
    assert_eq!([&steps[6].0, &steps[8].0], ["Heard.\n\nRound\n", end]);
}

#[test]
fn giving_up_goes_straight_on_and_no_leaves() {
    assert_eq!(Visit::after(&[], &["/new"]).asks(), "Password");
    let goodbye = Visit::after(&[], &["fern"]).say("n");
    assert_eq!(goodbye, "Summary: [Won]\nThanks for playing, Ada!\n");
}

#[test]
fn leaving_loses_only_a_round_that_was_at_stake() {
    let cases: [(&[_], _); 3] = [(&[], "[]"), (&["moss"], "[Lost]"), (&["/new"], "[Skipped]")];
    for (lines, outcomes) in cases {
        let said = Visit::after(&[], lines).say("/quit");
        assert!(said.contains(&format!("Summary: {outcomes}")), "{said}");
    }
}

#[test]
fn a_line_that_is_no_guess_is_refused_with_its_cause() {
    let (longest, longer) = ("x".repeat(LONGEST_LINE), "x".repeat(LONGEST_LINE + 1));
    for (line, said) in [
        (&*longest, "Four letters"),
        (&longer, "too long"),
        ("f\u{fffd}", "not UTF-8"),
        ("\x1b[1A", "control keys"),
        ("a\tbc", "Played"),
        ("\u{feff} moss ", "Played"),
        ("QUIT", "type /quit"),
        ("new", "type /new"),
        // Unlike "quit", it could be the secret.
        ("hint", r#"Played Guess("hint")"#),
    ] {
        assert!(Visit::after(&[], &[]).say(line).contains(said), "{said}");
    }
}

#[test]
fn a_round_gets_hints_and_may_refuse_a_guess() {
    let mut visit = Visit::after(&[], &[]);
    ["/hint", "é"].into_iter().for_each(|line| visit.0.feed(Input::Line(line)).unwrap());
    assert_eq!(visit.heard(), "Played Hint\nFour letters, please.\n");
}

#[test]
fn help_has_the_rules_and_only_the_commands_of_use() {
    let help = |modes| Visit::after(modes, &[]).say("/ HELP me");
    assert!(help(&[]).starts_with("Say fern.\n\n/hint gives you a nudge.\n/new gives"));
    assert!(help(&["reverse"]).starts_with("Say fern.\n\n/new gives"));
}

#[test]
fn a_review_needs_a_finished_round_in_which_the_player_guessed() {
    let cases: [(&[_], &[_], _); 4] = [
        (&[], &["fern"], true),
        (&[], &["moss"], false),
        (&[], &["/new"], false),
        (&["reverse"], &["fern"], false),
    ];
    for (modes, lines, has_review) in cases {
        let mut visit = Visit::after(modes, lines);
        assert_eq!(visit.0.question().unwrap().commands.contains(&"why"), has_review);
        assert_eq!(visit.say("/why").contains("coach's review"), has_review, "{lines:?}");
    }
    assert!(Visit::after(&["coach"], &[]).say("fern").contains("coach's review"));
}

#[test]
fn a_daily_puzzle_is_one_round_and_giving_it_up_loses_it() {
    for (line, outcome) in [("fern", "[Won]"), ("/new", "[Lost]")] {
        let mut visit = Visit::after(&["daily"], &[line]);
        assert_eq!(visit.asks(), "Press Enter to finish");
        assert!(visit.say("").contains(outcome) && visit.asks() == "nothing");
    }
}

#[test]
fn a_daily_puzzle_waits_with_its_real_moves_and_is_then_had() {
    let world = world(1);
    let mut first = Visit::to(&world, &["daily"]);
    ["moss", "/hint"].into_iter().for_each(|line| drop(first.say(line)));
    assert!(first.say("/quit").starts_with("Your puzzle is saved."));

    let mut second = Visit::to(&world, &["daily"]);
    let recap = "Round\nCategory: plants\nPlayed Guess(\"moss\")\nWelcome back!";
    assert!(second.heard().contains(recap));
    second.say("fern");

    let third = Visit::to(&world, &["daily"]).heard();
    assert!(third.contains("You have had") && third.contains("Daily streak: 1 day"), "{third}");
    assert!(!third.contains("Summary"));
}

#[test]
fn a_move_in_another_window_is_shown_before_any_is_taken_here() {
    let world = world(1);
    let [mut here, mut there] = [(); 2].map(|()| Visit::to(&world, &["daily"]));
    there.say("moss");
    let said = here.say("fern");
    assert!(said.contains("another window") && !said.contains("Guess(\"fern\")"), "{said}");
    assert!(here.say("fern").contains("Guesses: 2"));
}
