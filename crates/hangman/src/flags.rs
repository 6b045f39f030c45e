//! Hangman's own flags, and the launcher's choices that stand for them.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use gamekit::range::Numbers;
use gamekit::{Choice, Pick};
use lexicon::Language;
use lexicon::packs::{Difficulty, Pack};

use crate::art::Art;
use crate::list_flags::{ListFlags, difficulty};

pub(crate) const USUAL_LIVES: u32 = 7;

#[derive(Args)]
pub(crate) struct Flags {
    /// Play a built-in pack (see `hangman packs`); repeat it for more
    #[arg(long, global = true, value_name = "NAME", value_parser = Pack::named)]
    pub(crate) pack: Vec<Pack>,
    /// Play only the packs' words of this difficulty
    #[arg(long, global = true, ignore_case = true, value_parser = difficulty())]
    pub(crate) difficulty: Option<Difficulty>,
    /// Play your own list: text, CSV, xlsx, ods, Anki, Markdown, JSON or kvtml; repeat it for more
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) words: Vec<PathBuf>,
    /// The language of your words, such as es or Spanish; it decides which letters are the same
    #[arg(long, global = true, value_name = "CODE", value_parser = Language::parse)]
    pub(crate) lang: Option<Language>,
    /// Make accents count, so that e does not reveal é
    #[arg(long, global = true)]
    pub(crate) strict_accents: bool,
    /// When to show the clue [default: always for own lists and language packs, else hint]
    #[arg(long, value_name = "WHEN", ignore_case = true)]
    pub(crate) clue: Option<ClueRule>,
    /// Lives in each round
    #[arg(long, global = true, value_name = "N", default_value_t = USUAL_LIVES)]
    #[arg(value_parser = Numbers::up_to(99))]
    pub(crate) lives: u32,
    /// The picture
    #[arg(long, global = true, default_value = "gallows", ignore_case = true)]
    pub(crate) art: Art,
    /// Play the words that you missed before, as they come due
    #[arg(long)]
    #[arg(conflicts_with_all = ["daily", "evil", "reverse", "seed", "secret"])]
    #[arg(conflicts_with_all = ["pack", "difficulty", "words", "lang"])]
    pub(crate) review: bool,
    /// Take turns: one types a word unseen, and the other guesses
    #[arg(long)]
    #[arg(conflicts_with_all = ["daily", "evil", "reverse", "secret", "review"])]
    #[arg(conflicts_with_all = ["pack", "difficulty", "words"])]
    pub(crate) two_player: bool,
    /// The name of the second player [default: Player 2]
    #[arg(long, value_name = "NAME", requires = "two_player")]
    pub(crate) opponent: Option<String>,
    #[command(flatten)]
    pub(crate) list: ListFlags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum ClueRule {
    Always,
    Hint,
    Never,
}

impl Flags {
    pub(crate) fn chooses_words(&self) -> bool {
        !self.pack.is_empty() || !self.words.is_empty() || self.difficulty.is_some()
    }

    /// The first flag given that would change the puzzle, which the daily one does not allow.
    pub(crate) fn unfit_for_daily(&self) -> Option<&'static str> {
        let given = [
            (!self.pack.is_empty(), "--pack"),
            (self.difficulty.is_some(), "--difficulty"),
            (!self.words.is_empty(), "--words"),
            (!self.list.section.is_empty(), "--section"),
            (self.list.flip, "--flip"),
            (self.lang.is_some(), "--lang"),
            (self.strict_accents, "--strict-accents"),
            (self.clue.is_some(), "--clue"),
            (self.lives != USUAL_LIVES, "--lives"),
        ];
        given.into_iter().find_map(|(is_given, flag)| is_given.then_some(flag))
    }
}

pub(crate) const OWN_LIST: Choice =
    Choice::Typed { label: "Own list", question: "Which file?", flag: "--words" };
pub(crate) const LANGUAGE: Choice =
    Choice::Typed { label: "Language", question: "Which language (such as es)?", flag: "--lang" };

/// Any of `packs`, after a pick that stands for none of them.
pub(crate) fn pack_choice(no_pack: Pick, packs: impl Iterator<Item = Pack>) -> Choice {
    let pick = |pack: Pack| Pick::new(pack.title(), pack.about(), &format!("--pack={}", pack.name));
    Choice::AnyOf("Packs", [no_pack].into_iter().chain(packs.map(pick)).collect())
}

pub(crate) fn choices() -> Vec<Choice> {
    let no_pack = Pick::new("Default", "your own list, or else every English pack", "");
    let difficulties = [
        ["Any", "", ""],
        ["Easy", "for young children and beginners", "--difficulty=easy"],
        ["Medium", "", "--difficulty=medium"],
        ["Hard", "for the well read", "--difficulty=hard"],
    ];
    let clues = [
        ["Default", "shown for own lists and language packs", ""],
        ["Always", "at no cost", "--clue=always"],
        ["On request", "for half the points", "--clue=hint"],
        ["Never", "", "--clue=never"],
    ];
    let accents =
        [["Relaxed", "e also reveals é", ""], ["Strict", "accents count", "--strict-accents"]];
    let pictures = [["Gallows", "", ""], ["Balloons", "for young classes", "--art=balloons"]];
    vec![
        Choice::modes([
            Pick::new("Review", "the words you missed, as they come due", "--review"),
            Pick::new("Two players", "take turns to set the word", "--two-player"),
        ]),
        pack_choice(no_pack, Pack::all()),
        Choice::one_of("Difficulty", &difficulties),
        OWN_LIST,
        LANGUAGE,
        Choice::one_of("Clues", &clues),
        Choice::one_of("Accents", &accents),
        Choice::one_of("Picture", &pictures),
        Choice::Typed { label: "Lives", question: "How many lives?", flag: "--lives" },
    ]
}
