//! The options that make a [`WordChoice`](super::WordChoice).

use gamekit::OptionSpec;
use lexicon::Language;
use lexicon::list::{Column, Encoding, Separator};
use lexicon::packs::Pack;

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
