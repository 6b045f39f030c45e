//! What a list tells its owner about how it was read.

use text::t;

use super::entries::List;
use super::limits::Skip;
use super::packed::{OR, PackedEntry};
use crate::Language;

impl List {
    /// Sentences on how it was read, by which a misreading would show. The first follows its name.
    pub fn account(&self) -> Vec<String> {
        let (count, format) = (self.len(), self.format.describe(self.layout));
        let tag = self.language.as_ref().map(Language::to_string);
        let language = tag.map(|language| t!(list_account_language, language)).unwrap_or_default();
        let mut lines = vec![text::sentences([t!(list_account, count, format), language])];
        lines.extend(self.format.omissions());
        lines.extend(self.account_of_commas());
        let count = self.lost_pictures;
        lines.extend((count > 0).then(|| t!(list_account_pictures, count)));
        let section = |(name, count): (&str, usize)| t!(list_account_section, name, count);
        lines.extend(self.sections().into_iter().map(section));
        let skipped =
            |(line, why): &(u32, Skip)| t!(list_account_skipped, line, why = why.to_string());
        lines.extend(self.skipped.iter().map(skipped));
        let count = self.skipped_count - self.skipped.len();
        lines.extend((count > 0).then(|| t!(list_account_more_skipped, count)));
        lines
    }

    /// How many entries were taken for forms and how many for synonyms, each with an example.
    fn account_of_commas(&self) -> impl Iterator<Item = String> {
        let [mut forms, mut synonyms] = [(0_usize, ""); 2];
        for place in self.places() {
            let PackedEntry { word, also, forms: parts, .. } =
                PackedEntry::at(&self.text, place.start);
            let first_part =
                word.split_once([',', ';', '，', '、', '،']).map(|(first, _)| first.trim());
            let (count, example) = match first_part {
                _ if !parts.is_empty() => &mut forms,
                Some(first) if also.split(OR).any(|other| other == first) => &mut synonyms,
                _ => continue,
            };
            (*count, *example) = (*count + 1, if *count == 0 { word } else { *example });
        }
        let forms =
            (forms.0 > 0).then(|| t!(list_account_forms, count = forms.0, example = forms.1));
        let (count, example) = synonyms;
        forms.into_iter().chain((count > 0).then(|| t!(list_account_synonyms, count, example)))
    }
}
