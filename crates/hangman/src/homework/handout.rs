//! The words that go into a homework or onto paper.

use std::collections::HashSet;

use clap::Args;
use gamekit::{Stop, World};
use lexicon::{Entry, Language, tidy};

use crate::check::note;
use crate::flags::Flags;
use crate::source::{self, Source};

#[derive(Args)]
pub(crate) struct Handout {
    /// The title [default: the list's name]
    #[arg(long)]
    title: Option<String>,
    /// Only this word of the list; repeat it for more
    #[arg(long, value_name = "WORD")]
    only: Vec<String>,
}

impl Handout {
    /// The title, language and words that the flags choose.
    pub(super) fn gather(
        &self,
        flags: &Flags,
        world: &World,
    ) -> Result<(String, Option<Language>, Vec<Entry>), Stop> {
        if flags.words.is_empty() && flags.pack.is_empty() {
            return Err(Stop::Usage("give a list with --words FILE, or --pack NAME".into()));
        }
        let sources = source::chosen(flags, &flags.words, world)?;
        sources.iter().filter_map(Source::warning).try_for_each(|warning| note(&warning))?;
        let sources: Vec<_> = sources.iter().filter(|source| !source.list.is_empty()).collect();
        let mut languages = sources.iter().filter_map(|source| source.list.language());
        let language = languages.next();
        if let Some(one) = language
            && let Some(other) = languages.find(|other| !one.is_like(other))
        {
            return Err(Stop::Usage(format!(
                "these lists are in {} and {}; take one language at a time",
                one.name(),
                other.name()
            )));
        }

        let key = |word: &str| tidy(word).to_lowercase();
        let (wanted, mut seen): (HashSet<_>, _) =
            (self.only.iter().map(|word| key(word)).collect(), HashSet::new());
        let entries = sources.iter().flat_map(|source| source.list.entries());
        let entries =
            entries.filter(|entry| wanted.is_empty() || wanted.contains(&key(&entry.word)));
        let is_new =
            |entry: &Entry| seen.insert([&entry.word, &entry.note, &entry.clue].map(String::clone));
        let entries: Vec<_> = entries.filter(is_new).collect();
        if let Some(missing) =
            self.only.iter().find(|word| entries.iter().all(|entry| key(&entry.word) != key(word)))
        {
            return Err(Stop::Usage(format!(
                "--only '{missing}' is not in the list; `hangman check` shows its words"
            )));
        }
        let names = sources.iter().map(|source| &source.name).chain(&flags.list.section);
        let name = names.cloned().collect::<Vec<_>>().join(", ").chars().take(100).collect();
        Ok((self.title.clone().unwrap_or(name), language.cloned(), entries))
    }
}
