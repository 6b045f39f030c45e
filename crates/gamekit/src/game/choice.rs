//! A game's options, described so that a menu can offer them.

use serde::Serialize;
use text::t;
use ts_rs::TS;

use super::Setting;

/// One line of a game's menu of options.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Choice {
    /// Its name in the menu.
    pub label: String,
    /// What there is to choose.
    pub offer: Offer,
}

/// What a [`Choice`] offers.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    /// Picks of which exactly one holds. The first is the default.
    OneOf(Vec<Pick>),
    /// Picks that can be combined. The first stands for none of the others.
    AnyOf(Vec<Pick>),
    /// A value that is typed.
    Typed {
        /// The option that takes it.
        option: &'static str,
        /// How to ask for it.
        question: String,
    },
}

/// One possibility of a [`Choice`].
#[derive(Clone, Debug, Serialize, TS)]
pub struct Pick {
    /// Its name in the menu.
    pub label: String,
    /// A few words about it.
    pub about: String,
    /// `None` for a default.
    pub setting: Option<Setting>,
    /// Of many picks, those with a group are folded away under its name.
    pub group: String,
}

impl Pick {
    /// The pick that sets nothing.
    pub fn usual(label: String, about: String) -> Self {
        Self { label, about, setting: None, group: String::new() }
    }

    /// A pick that stands for `setting`.
    pub fn new(label: String, about: String, setting: Setting) -> Self {
        Self { setting: Some(setting), ..Self::usual(label, about) }
    }
}

impl Choice {
    /// Exactly one of `picks`.
    pub fn one_of(label: String, picks: impl IntoIterator<Item = Pick>) -> Self {
        Self { label, offer: Offer::OneOf(picks.into_iter().collect()) }
    }

    /// Any of `picks`, or else `none`.
    pub fn any_of(label: String, none: Pick, picks: impl IntoIterator<Item = Pick>) -> Self {
        Self { label, offer: Offer::AnyOf([none].into_iter().chain(picks).collect()) }
    }

    /// A value for `option`.
    pub fn typed(label: String, question: String, option: &'static str) -> Self {
        Self { label, offer: Offer::Typed { option, question } }
    }

    /// The options that it can set.
    pub fn options(&self) -> Vec<&str> {
        match &self.offer {
            Offer::Typed { option, .. } => vec![option],
            Offer::OneOf(picks) | Offer::AnyOf(picks) => {
                picks.iter().filter_map(|pick| Some(&*pick.setting.as_ref()?.option)).collect()
            }
        }
    }

    /// Itself without what would set an option that `is_out`, if anything is left to choose.
    pub(crate) fn without(mut self, is_out: impl Fn(&str) -> bool) -> Option<Self> {
        if let Offer::OneOf(picks) | Offer::AnyOf(picks) = &mut self.offer {
            picks.retain(|pick| !pick.setting.as_ref().is_some_and(|it| is_out(&it.option)));
        }
        self.options().into_iter().any(|option| !is_out(option)).then_some(self)
    }

    /// The modes that every game has, followed by `more` of its own.
    pub fn modes(more: impl IntoIterator<Item = Pick>) -> Self {
        let shared = [
            Pick::usual(t!(option_classic), t!(option_classic_about)),
            Pick::new(t!(option_coach), t!(option_coach_about), Setting::on("coach")),
            Pick::new(t!(option_evil), t!(option_evil_about), Setting::on("evil")),
            Pick::new(t!(option_reverse), t!(option_reverse_about), Setting::on("reverse")),
        ];
        Self::one_of(t!(option_mode), shared.into_iter().chain(more))
    }
}
