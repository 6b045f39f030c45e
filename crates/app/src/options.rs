//! The options of hangman and Study, from which flags, addresses and `--help` are made.

use gamekit::OptionSpec;
use gamekit::range::{Numbers, Scale};
use lexicon::Language;
use lexicon::list::{Column, Encoding, Separator};
use lexicon::packs::Pack;
use text::t;

/// A file of the player's.
pub const OWN_LIST: OptionSpec = OptionSpec::value(
    "words",
    "FILE",
    "Play your own list: text, CSV, xlsx, ods, Anki, Markdown, JSON or kvtml; repeat it for more",
)
.repeated();

/// A list by its id, as menus and the page's links name it.
pub const LIST: OptionSpec = OptionSpec::value("list", "ID", "").repeated();

/// Which packs and lists.
pub const WORD_OPTIONS: &[OptionSpec] = &[
    OptionSpec::value(
        "pack",
        "NAME",
        "Play a built-in pack (see `hangman packs`); repeat it for more",
    )
    .holding::<Pack>()
    .repeated(),
    OptionSpec::value("difficulty", "DIFFICULTY", "Play only the packs' words of this difficulty")
        .one_of(&["easy", "medium", "hard"]),
    OWN_LIST,
    LIST,
    OptionSpec::value(
        "lang",
        "CODE",
        "The language of your words, such as es or Spanish; it decides which letters are the same",
    )
    .holding::<Language>()
    .in_challenges('l'),
];

/// How they are read.
pub const READING_OPTIONS: &[OptionSpec] = &[
    OptionSpec::value(
        "separator",
        "SEP",
        "What parts word from clue: tab, dash, none, or the text itself",
    )
    .holding::<Separator>(),
    OptionSpec::switch(
        "header",
        "The first row names the columns; --header=no says that it does not",
    ),
    OptionSpec::value(
        "word-column",
        "COLUMN",
        "The column of the words: its name, or its number from 1",
    )
    .holding::<Column>(),
    OptionSpec::value(
        "clue-column",
        "COLUMN",
        "The column of the clues: its name, its number from 1, or none",
    )
    .holding::<Column>(),
    OptionSpec::value(
        "sheet",
        "SHEET",
        "A sheet of a workbook: its name, its number from 1, or all; repeat it for more",
    )
    .repeated(),
    OptionSpec::value(
        "section",
        "NAME",
        "Only this section of the lists (`hangman check` names them); repeat it for more",
    )
    .repeated(),
    OptionSpec::switch("flip", "Swap words and clues"),
    OptionSpec::switch("as-written", "Keep brackets, slashes and commas as part of the word"),
    OptionSpec::value(
        "commas",
        "KIND",
        "What commas part: forms (all are asked for) or synonyms (each is right)",
    )
    .one_of(&["forms", "synonyms"]),
    OptionSpec::value(
        "encoding",
        "LABEL",
        "The encoding of text that is not UTF-8, such as windows-1252",
    )
    .holding::<Encoding>(),
];

/// Those of any round of hangman, also in a lesson.
pub const ROUND_OPTIONS: &[OptionSpec] = &[
    OptionSpec::switch("strict-accents", "Make accents count, so that e does not reveal é")
        .in_challenges('x'),
    OptionSpec::value("lives", "N", "Lives in each round")
        .parsed_by(|text| Numbers::parse(text, 99).map(Into::into))
        .with_default("7")
        .in_challenges('v'),
    OptionSpec::value("art", "ART", "The picture")
        .one_of(&["gallows", "balloons"])
        .with_default("gallows")
        .in_challenges('a'),
];

/// Those of a series of hangman rounds.
pub(crate) const GAME_OPTIONS: &[OptionSpec] = &[
    OptionSpec::value(
        "clue",
        "WHEN",
        "When to show the clue [default: always for own lists and language packs, else hint]",
    )
    .one_of(&["always", "hint", "never"])
    .in_challenges('c')
    .excluding(&["evil", "reverse"]),
    OptionSpec::switch("review", "Play the words that you missed before, as they come due")
        .excluding(&[
            "daily",
            "evil",
            "reverse",
            "seed",
            "secret",
            "pack",
            "difficulty",
            "words",
            "list",
            "lang",
        ]),
    OptionSpec::switch("two-player", "Take turns: one types a word unseen, and the other guesses")
        .excluding(&[
            "daily",
            "evil",
            "reverse",
            "secret",
            "review",
            "pack",
            "difficulty",
            "words",
            "list",
        ]),
    OptionSpec::value("opponent", "NAME", "The name of the second player [default: Player 2]"),
    OptionSpec::value("meaning", "TEXT", "").in_challenges('m'),
    OptionSpec::value("category", "TEXT", "").in_challenges('g'),
];

/// How words are asked, in a lesson or a homework.
pub const ASKING_OPTIONS: &[OptionSpec] = &[
    OptionSpec::value("ask", "HOW", "Ask in one way only, with no teaching")
        .one_of(&["recall", "spell", "hangman"]),
    OptionSpec::switch(
        "test",
        "Ask every word once, shuffled, with no hints and with verdicts only at the end",
    ),
    OptionSpec::switch("strict", "Make capitals count, and nearly right wrong"),
];

/// Which words a lesson asks.
pub const LESSON_OPTIONS: &[OptionSpec] = &[
    OptionSpec::value("new", "N", "The most new words in a day")
        .parsed_by(|text| Ok(text.parse::<u32>().map_err(|_| t!(option_seed))?.into()))
        .with_default("20"),
    OptionSpec::value(
        "homework",
        "LINK",
        "Do the homework in this link, or in a file that has one",
    )
    .excluding(&["ask", "test", "strict", "new"]),
];
