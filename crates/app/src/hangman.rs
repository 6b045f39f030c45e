//! Hangman's rules, joined to the lists that it plays and to the schedule.

use gamekit::{
    Choice, Game, Invitation, Options, Pick, Program, Session, Setting, Stop, World, title,
};
pub use hangman_rules::{AutoPlayer, Solution, parse_word};
use hangman_rules::{DueWords, GameOptions, Library, RoundOptions, Secret};
use lexicon::{LONGEST_CLUE, Language, tidy};
use serde::Deserialize;
use study::Schedule;
use text::t;
use ts_rs::TS;

use crate::options::{GAME_OPTIONS, READING_OPTIONS, ROUND_OPTIONS, WORD_OPTIONS};
use crate::words::{self, OpenList};
use crate::{Error, Request, WordChoice, lessons};

/// The game.
pub const HANGMAN: Program =
    Program::game("hangman", title!("Hangman", || t!(hangman_title)), || t!(hangman_about), open)
        .with_options(
            &[
                ("Options", WORD_OPTIONS),
                ("Options", ROUND_OPTIONS),
                ("Options", GAME_OPTIONS),
                ("Reading a word list", READING_OPTIONS),
            ],
            choices,
        )
        .with_word_counts(study::word_counts);

/// These would change the daily puzzle.
const NOT_FOR_DAILY: [&str; 9] =
    ["pack", "difficulty", "words", "list", "section", "flip", "lang", "strict-accents", "clue"];

fn open(options: &Options, session: &mut Session) -> Result<Box<dyn Game>, Stop> {
    let (mut words, game): (WordChoice, GameOptions) = (options.get()?, options.get()?);
    if session.is_challenge() {
        // Its link leaves English out.
        words.reading.language.get_or_insert_default();
    }
    let unusual = NOT_FOR_DAILY.into_iter().find(|option| options.has(option));
    let unusual = unusual.or((!game.round.has_usual_lives()).then_some("lives"));
    if let Some(option) = unusual.filter(|_| session.daily().is_some()) {
        return Err(Error::NotForDaily { option }.into());
    }
    let lists = words.open(session.world())?;
    words.remember(lists.iter().filter(|list| list.is_own()), session.world());
    let library = library(lists, &words, game.round);
    let due = DueWords {
        now: due_now,
        outlook: |world| Schedule::of(world).review_outlook(),
        take_up: study::take_up,
    };
    hangman_rules::open(game, library, words.names_words(), due, session)
}

fn library(lists: Vec<OpenList>, words: &WordChoice, round: RoundOptions) -> Library {
    let sources = lists.into_iter().map(|list| list.for_hangman(!words.names_lists())).collect();
    Library::of(sources, words.reading.language.clone(), round)
}

fn due_now(world: &World) -> Vec<Secret> {
    let mut schedule = Schedule::of(world);
    schedule.refresh(lessons::studied_lists(&schedule, world));
    schedule.due().filter_map(lessons::secret_of).collect()
}

/// A challenge with a word of the sender's own.
#[derive(Deserialize, TS)]
pub struct MakeChallenge {
    /// Or a phrase.
    pub word: String,
    /// It may be empty.
    pub clue: String,
    /// Hangman's, of which its language, lives, accents and picture travel.
    pub settings: Vec<Setting>,
}

impl Request for MakeChallenge {
    type Answer = Invitation;

    fn run(self, world: &World) -> Result<Invitation, Error> {
        let Self { word, clue, mut settings } = self;
        settings.push(Setting::new("secret", &parse_word(&word).map_err(Error::Refused)?));
        if !Language::spoken().is_english() && settings.iter().all(|it| it.option != "lang") {
            settings.push(Setting::new("lang", text::locale().tag));
        }
        let clue: String = tidy(&clue).chars().take(LONGEST_CLUE).collect();
        settings.extend((!clue.is_empty()).then(|| Setting::new("meaning", &clue)));
        HANGMAN.challenge(&settings, world).map_err(Error::Engine)
    }
}

/// The solver, to play words by itself.
#[derive(Deserialize)]
pub struct Solve {
    /// The words that it knows.
    #[serde(flatten)]
    pub words: WordChoice,
    /// Its lives, and whether accents count.
    #[serde(flatten)]
    pub round: RoundOptions,
    /// It does not know the English dictionary besides.
    #[serde(default)]
    pub knows_only_these: bool,
}

impl Request for Solve {
    type Answer = AutoPlayer;

    fn run(self, world: &World) -> Result<AutoPlayer, Error> {
        let library = library(self.words.open(world)?, &self.words, self.round);
        let library = if self.knows_only_these { library } else { library.with_dictionary() };
        Ok(AutoPlayer::new(library, self.round))
    }
}

fn choices(chosen: &Options, world: &World) -> Vec<Choice> {
    let pick = |label, about, option, value| Pick::new(label, about, Setting::new(option, value));
    let modes = [
        pick(t!(hangman_review), t!(hangman_review_about), "review", ""),
        pick(t!(hangman_two_players), t!(hangman_two_players_about), "two-player", ""),
    ];
    let difficulties = [
        Pick::usual(t!(hangman_any), String::new()),
        pick(t!(hangman_easy), t!(hangman_easy_about), "difficulty", "easy"),
        pick(t!(hangman_medium), String::new(), "difficulty", "medium"),
        pick(t!(hangman_hard), t!(hangman_hard_about), "difficulty", "hard"),
    ];
    let clues = [
        Pick::usual(t!(hangman_default), t!(hangman_clues_default_about)),
        pick(t!(hangman_clues_always), t!(hangman_clues_always_about), "clue", "always"),
        pick(t!(hangman_clues_hint), t!(hangman_clues_hint_about), "clue", "hint"),
        pick(t!(hangman_clues_never), String::new(), "clue", "never"),
    ];
    let accents = [
        Pick::usual(t!(hangman_relaxed), t!(hangman_relaxed_about)),
        pick(t!(hangman_strict), t!(hangman_strict_about), "strict-accents", ""),
    ];
    let pictures = [
        Pick::usual(t!(hangman_gallows), String::new()),
        pick(t!(hangman_balloons), t!(hangman_balloons_about), "art", "balloons"),
    ];
    let words: WordChoice = chosen.get().unwrap_or_default();
    let has_difficulty = !words.names_lists()
        || words.pack.iter().any(|pack| !pack.is_course() || pack.has_pictures());
    let no_pack = Pick::usual(t!(hangman_default), t!(hangman_no_pack_about));
    let opponent = Choice::typed(t!(hangman_opponent), t!(hangman_second_player), "opponent");
    let is_match = chosen.has("two-player");
    let plays_lists = !is_match && !chosen.has("review");
    [Choice::modes(modes)]
        .into_iter()
        .chain(is_match.then_some(opponent))
        .chain([words::pack_choice(no_pack, words::likeliest_packs_first())])
        .chain(has_difficulty.then(|| Choice::one_of(t!(hangman_difficulty), difficulties)))
        .chain([words::own_list_choice(), words::language_choice()])
        .chain((!is_match).then(|| Choice::one_of(t!(hangman_clues), clues)))
        .chain([
            Choice::one_of(t!(hangman_accents), accents),
            Choice::one_of(t!(hangman_picture), pictures),
            Choice::typed(t!(hangman_lives), t!(hangman_lives_question), "lives"),
        ])
        .chain(plays_lists.then(|| words::list_choices(words, world)).into_iter().flatten())
        .collect()
}
