//! The flags that say how a word list is read.

use clap::Args;
use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use lexicon::list::{Column, Encoding, ListSettings, Separator};
use lexicon::packs::Difficulty;
use lexicon::{Commas, Language};

/// The flags that settle how a file is read.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Reading a word list")]
pub(crate) struct ListFlags {
    /// What parts word from clue: tab, dash, none, or the text itself
    #[arg(long, global = true, value_name = "SEP", value_parser = Separator::parse)]
    separator: Option<Separator>,
    /// The first row names the columns; --header=no says that it does not
    #[arg(long, global = true, value_name = "yes|no", value_parser = BoolishValueParser::new())]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    #[arg(hide_possible_values = true)]
    header: Option<bool>,
    /// The column of the words: its name, or its number from 1
    #[arg(long, global = true, value_name = "COLUMN", value_parser = Column::parse)]
    word_column: Option<Column>,
    /// The column of the clues: its name, its number from 1, or none
    #[arg(long, global = true, value_name = "COLUMN", value_parser = Column::parse)]
    clue_column: Option<Column>,
    /// A sheet of a workbook: its name, its number from 1, or all; repeat it for more
    #[arg(long, global = true)]
    sheet: Vec<String>,
    /// Only this section of the lists (`hangman check` names them); repeat it for more
    #[arg(long, global = true, value_name = "NAME")]
    pub(crate) section: Vec<String>,
    /// Swap words and clues
    #[arg(long, global = true)]
    pub(crate) flip: bool,
    /// Keep brackets, slashes and commas as part of the word
    #[arg(long, global = true)]
    as_written: bool,
    /// What commas part: forms (all are asked for) or synonyms (each is right)
    #[arg(long, global = true, value_name = "forms|synonyms", value_parser = Commas::parse)]
    commas: Option<Commas>,
    /// The encoding of text that is not UTF-8, such as windows-1252
    #[arg(long, global = true, value_name = "LABEL", value_parser = Encoding::parse)]
    encoding: Option<Encoding>,
}

impl ListFlags {
    /// Undoes the choice of sections and direction, to see what there is to choose from.
    pub(crate) fn take_everything(&mut self) {
        self.section.clear();
        self.sheet.extend(self.sheet.is_empty().then(|| "all".into()));
        self.flip = false;
    }

    pub(crate) fn settings(&self, language: Option<Language>) -> ListSettings {
        // Sheets are sections, so to name a section is to choose among all of them.
        let is_implied = self.sheet.is_empty() && !self.section.is_empty();
        ListSettings {
            separator: self.separator.clone(),
            header: self.header,
            word_column: self.word_column.clone(),
            clue_column: self.clue_column.clone(),
            sheets: if is_implied { vec!["all".into()] } else { self.sheet.clone() },
            encoding: self.encoding,
            language,
            flip: self.flip,
            as_written: self.as_written,
            commas: self.commas,
        }
    }
}

/// Reads `--difficulty`.
pub(crate) fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name))
        .try_map(|name| Difficulty::parse(&name))
}
