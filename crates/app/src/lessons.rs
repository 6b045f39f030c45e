//! Lessons, and how the player's words stand.

use std::io::Read;
use std::path::Path;
use std::rc::Rc;

use gamekit::{Choice, Options, Pick, Program, Quiz, Session, Setting, Stop, World};
use hangman_rules::{Art, RoundOptions, Secret, lesson_round};
use homework::{Assignment, Homework};
use lexicon::packs::Pack;
use lexicon::{Entry, Language, ListSettings};
use serde::Deserialize;
use study::{
    Dealer, Lesson, LessonOptions, ListId, Overview, Schedule, StudiedList, StudyList, Term,
};
use text::t;
use ts_rs::TS;

use crate::lists::KnownLists;
use crate::options::{
    ASKING_OPTIONS, LESSON_OPTIONS, READING_OPTIONS, ROUND_OPTIONS, WORD_OPTIONS,
};
use crate::words::{self, OpenList};
use crate::{Error, Request, WordChoice};

/// Lessons and homework, as something that a menu starts.
pub const STUDY: Program = Program::quiz("study", study::TITLE, || t!(app_study_about), open)
    .with_options(
        &[
            ("Options", ASKING_OPTIONS),
            ("Options", LESSON_OPTIONS),
            ("Options", WORD_OPTIONS),
            ("Options", ROUND_OPTIONS),
            ("Reading a word list", READING_OPTIONS),
        ],
        choices,
    );

const NEW_A_DAY: usize = 20;
/// Far more than the page and a homework take.
const LARGEST_PAGE: u64 = 16 << 20;

#[derive(Deserialize)]
struct StartLesson {
    #[serde(flatten)]
    words: WordChoice,
    #[serde(flatten)]
    asking: LessonOptions,
    #[serde(flatten)]
    round: RoundOptions,
    new: Option<usize>,
    homework: Option<String>,
}

fn open(options: &Options, session: &mut Session) -> Result<Box<dyn Quiz>, Stop> {
    let StartLesson { words, mut asking, mut round, new, homework } = options.get()?;
    let world = session.world().clone();
    if let Some(link) = homework {
        if words.narrows() || words.reading.flip || !round.has_usual_lives() {
            return Err(Error::NotForHomework.into());
        }
        let text = read_page(Path::new(&link), &world).unwrap_or(link);
        let homework = Homework::open(&text).map_err(Error::Link)?;
        // A link has no room for a picture, so it is the one that suits any class.
        (round.art, round.strict_accents) = (Art::Balloons, homework.options().strict);
        return Ok(Box::new(Assignment::new(homework, dealer(round))));
    }
    asking.teach = asking.ask.is_none() && !asking.test;
    round.strict_accents |= asking.strict;
    let Some(lists) = chosen_lists(&words, &world)? else {
        let schedule = Schedule::for_session(session);
        let lists = studied_lists(&schedule, &world);
        return Ok(Box::new(Lesson::review(schedule, lists, asking, dealer(round), session)));
    };
    if words.names_words() {
        words.remember(&lists, &world);
    }
    let lists = lists.iter().map(OpenList::for_study).collect();
    Ok(Box::new(Lesson::daily(lists, new.unwrap_or(NEW_A_DAY), asking, dealer(round), session)))
}

/// The text of a copy of the page, which may have a homework inside.
pub fn read_page(path: &Path, world: &World) -> std::io::Result<String> {
    let mut bytes = Vec::new();
    world.storage().open(path)?.take(LARGEST_PAGE).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// `None` stands for all that the player has studied.
fn chosen_lists(words: &WordChoice, world: &World) -> Result<Option<Vec<OpenList>>, Error> {
    match words.narrows().then(|| words.open(world)).transpose()? {
        None if words.reading.flip => Err(Error::NothingToFlip),
        Some(lists) if lists.is_empty() => Err(Error::NoPackInLanguage),
        lists => Ok(lists),
    }
}

/// The lists that the player has studied, as they are now. One that cannot be read is left out.
pub(crate) fn studied_lists(schedule: &Schedule, world: &World) -> Vec<StudyList> {
    reopened(schedule.lists(), world)
}

fn reopened(studied: Vec<StudiedList>, world: &World) -> Vec<StudyList> {
    let mut known = KnownLists::of(world);
    known.learn_from_v1(studied.iter().map(|list| &*list.v1_flags));
    let reopen = |StudiedList { id, flipped, .. }| {
        let reading = ListSettings { flip: flipped, ..ListSettings::default() };
        let words = WordChoice { reading, ..WordChoice::default() };
        words.open_id(&id, &known, world).ok().map(|list| list.for_study())
    };
    studied.into_iter().filter_map(reopen).collect()
}

/// Brings the schedule up to date with a list that has just been edited.
pub fn follow_edit(id: &ListId, world: &World) {
    let mut schedule = Schedule::of(world);
    let studied = schedule.lists().into_iter().filter(|list| list.id == *id).collect();
    schedule.refresh(reopened(studied, world));
}

pub(crate) fn secret_of(term: &Term) -> Option<Secret> {
    Secret::studied(&term.entry, &term.language, &term.list)
}

fn dealer(options: RoundOptions) -> Dealer {
    Rc::new(move |term| {
        let round = secret_of(term).map(|secret| lesson_round(secret, options));
        round.ok_or_else(|| t!(app_not_for_hangman).into())
    })
}

/// How many of the player's words are due now. It is quick enough for a first screen.
pub fn words_due(world: &World) -> usize {
    study::word_counts(world).map_or(0, |counts| counts.due)
}

/// How the player's words stand: those that are chosen, or else all.
#[derive(Default, Deserialize)]
pub struct Progress(pub WordChoice);

impl Request for Progress {
    type Answer = Overview;

    fn run(self, world: &World) -> Result<Overview, Error> {
        let (chosen, schedule) = (chosen_lists(&self.0, world)?, Schedule::of(world));
        let lists = match &chosen {
            Some(lists) => lists.iter().map(OpenList::for_study).collect(),
            None => studied_lists(&schedule, world),
        };
        Ok(Overview::of(schedule, lists, chosen.is_none()))
    }
}

/// Takes a word out of the schedule, and gives each entry that went.
#[derive(Deserialize, TS)]
pub struct ForgetWord {
    /// It need not have its article or accents.
    pub word: String,
    /// Only with this meaning.
    pub clue: Option<String>,
    /// Only in this language.
    #[ts(as = "Option<String>")]
    pub lang: Option<Language>,
}

impl Request for ForgetWord {
    type Answer = Vec<Entry>;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        let gone = Schedule::of(world).forget(&self.word, self.clue.as_deref(), self.lang.as_ref());
        Ok(gone.into_iter().map(|term| term.entry).collect())
    }
}

fn choices(chosen: &Options, world: &World) -> Vec<Choice> {
    let ways = [
        Pick::usual(t!(app_learn), t!(app_learn_about)),
        Pick::new(t!(app_recall), t!(app_recall_about), Setting::new("ask", "recall")),
        Pick::new(t!(app_spell), t!(app_spell_about), Setting::new("ask", "spell")),
        Pick::new(t!(hangman_title), t!(app_hangman_about), Setting::new("ask", "hangman")),
    ];
    let modes = [
        Pick::usual(t!(app_lesson), t!(app_lesson_about)),
        Pick::new(t!(app_test), t!(app_test_about), Setting::on("test")),
    ];
    let markings = [
        Pick::usual(t!(app_kind), t!(app_kind_about)),
        Pick::new(t!(app_strict), t!(app_strict_about), Setting::on("strict")),
    ];
    let no_pack = Pick::usual(t!(app_none), t!(app_no_pack_about));
    let own = [
        words::pack_choice(no_pack, Pack::courses_first()),
        words::own_list_choice(),
        words::language_choice(),
        Choice::one_of(t!(app_ask), ways),
        Choice::one_of(t!(option_mode), modes),
        Choice::one_of(t!(app_marking), markings),
        Choice::typed(t!(app_new_words), t!(app_new_words_question), "new"),
    ];
    own.into_iter().chain(words::list_choices(chosen.get().unwrap_or_default(), world)).collect()
}
