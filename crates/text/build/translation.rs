//! One language's messages, checked against English and written as templates.

use std::collections::BTreeSet;

use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::catalogue::{Catalogue, Message, Part};
use crate::signs::{CASE, END, NEXT, PLURAL_FORMS, SELECT, SHOW, STRESS};

pub(crate) struct Translation {
    pub(crate) tag: String,
    pub(crate) messages: Catalogue,
    /// A digit for each number below 200.
    plurals: String,
}

impl Translation {
    pub(crate) fn new(
        tag: String,
        messages: Catalogue,
        english: &Catalogue,
    ) -> Result<Self, String> {
        let ids = BTreeSet::from_iter(english.keys().chain(messages.keys()));
        let fault = |id: &String| {
            Some(format!("{id} {}", fault(english.get(id), messages.get(id), &messages)?))
        };
        let faults = Vec::from_iter(ids.into_iter().filter_map(fault));
        if !faults.is_empty() {
            return Err(format!("locales/{tag}: {}", faults.join("; ")));
        }
        let id: LanguageIdentifier =
            tag.parse().map_err(|_| format!("{tag} is no language's tag"))?;
        let rules = PluralRules::create(id, PluralRuleType::CARDINAL)?;
        let form = |number: u32| rules.select(number).map(|form| (form as u8).to_string());
        Ok(Self { plurals: (0..200).map(form).collect::<Result<_, _>>()?, tag, messages })
    }

    pub(crate) fn catalogue(&self, is_page: bool) -> String {
        let templates =
            self.messages.keys().map(|id| format!("{NEXT}{}", self.template(id, is_page)));
        self.plurals.clone() + &String::from_iter(templates)
    }

    pub(crate) fn is_right_to_left(&self) -> bool {
        self.text("text_direction") == "rtl"
    }

    /// A message that has no arguments.
    pub(crate) fn text(&self, id: &str) -> String {
        self.written(self.messages[id].parts(false), &self.messages[id], false)
    }

    pub(crate) fn template(&self, id: &str, is_page: bool) -> String {
        let template = self.written(self.messages[id].parts(is_page), &self.messages[id], is_page);
        if self.is_right_to_left() { with_commands_isolated(&template) } else { template }
    }

    fn written(&self, parts: &[Part], message: &Message, is_page: bool) -> String {
        let letter = |name: &String| {
            char::from(b'a' + message.arguments.range::<String, _>(..name).count() as u8)
        };
        let written = |parts: &[Part]| self.written(parts, message, is_page);
        let part = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Argument(name) => format!("{SHOW}{}", letter(name)),
            Part::Stressed(name) => format!("{STRESS}{}", letter(name)),
            Part::Message(id) => written(self.messages[id].parts(is_page)),
            Part::Select(name, cases, default) => {
                let mut cases = Vec::from_iter(cases);
                cases.sort_by_key(|(key, _)| key.parse::<u32>().is_err());
                let cases =
                    cases.iter().map(|(key, parts)| format!("{CASE}{key}{CASE}{}", written(parts)));
                let cases = String::from_iter(cases);
                format!("{SELECT}{}{cases}{CASE}{CASE}{}{END}", letter(name), written(default))
            }
        };
        parts.iter().map(part).collect()
    }
}

fn fault(english: Option<&Message>, own: Option<&Message>, all: &Catalogue) -> Option<String> {
    let (Some(english), Some(own)) = (english, own) else {
        return Some(if own.is_none() { "is missing" } else { "is not in English" }.into());
    };
    let is_word =
        |key: &&String| !PLURAL_FORMS.contains(&key.as_str()) && key.parse::<u32>().is_err();
    let is_unusable = |id: &&String| all.get(*id).is_none_or(|it| !it.arguments.is_empty());
    if own.arguments != english.arguments {
        Some(format!("must use the arguments {:?}", english.arguments))
    } else if own.page.is_some() != english.page.is_some() {
        Some("must have a .page wording just if English has".into())
    } else if let Some(key) = english.keys.difference(&own.keys).find(is_word) {
        Some(format!("lacks the case [{key}]"))
    } else {
        own.references.iter().find(is_unusable).map(|id| format!("cannot use {id}"))
    }
}

/// In a sentence that runs from the right, `/hint` and `--words` would show as `hint/` and `words--`.
fn with_commands_isolated(template: &str) -> String {
    let (mut isolated, mut rest) = (String::new(), template);
    while let Some(first) = rest.chars().next() {
        let is_ours = |c: char| c.is_ascii_alphanumeric() || ['/', '-', SHOW].contains(&c);
        let run = &rest[..rest.find(|c| !is_ours(c)).unwrap_or(rest.len())];
        let is_command = run.starts_with(['/', '-']) && run.contains(char::is_alphabetic);
        let taken = &rest[..run.len().max(first.len_utf8())];
        isolated.extend(if is_command { ["\u{2066}", taken, "\u{2069}"] } else { ["", taken, ""] });
        rest = &rest[taken.len()..];
    }
    isolated
}
