//! The options that every game has.

use serde::Deserialize;

use super::OptionSpec;
use crate::history::Mode;

/// Those that a menu shares with the games that it starts.
pub const COMMON_OPTIONS: &[OptionSpec] = &[
    OptionSpec::value("player", "NAME", "Who is playing [env: GUESSWORK_PLAYER]"),
    OptionSpec::value(
        "locale",
        "TAG",
        "The language of the interface: en, es, fr, de, pt, pl, uk or ar [env: GUESSWORK_LOCALE]",
    ),
    OptionSpec::switch("plain", "Whole sentences and no art, for screen readers and scripts"),
    OptionSpec::value("color", "WHEN", "When to use colour")
        .one_of(&["auto", "always", "never"])
        .with_default("auto"),
    OptionSpec::switch("sound", "Play sounds [env: GUESSWORK_SOUND]"),
    OptionSpec::value(
        "seed",
        "N",
        "The same secrets every time, as practice that counts toward no figure",
    )
    .parsed_by(|text| Ok(text.parse::<u64>().map_err(|_| text::t!(option_seed))?.into())),
    OptionSpec::switch("no-save", "Write nothing to disk"),
];

pub(crate) const ROUND_OPTIONS: &[OptionSpec] = &[
    OptionSpec::switch("daily", "Today's puzzle: the same for everyone, one try a day")
        .excluding(&["seed", "secret", "no-save", "evil", "reverse"]),
    OptionSpec::value(
        "secret",
        "X",
        "The secret of the next round, as practice; repeat it for further rounds",
    )
    .repeated()
    .in_challenges('s'),
    OptionSpec::value("challenge", "LINK", "Play the round that a friend has sent, as practice"),
    OptionSpec::value("lie", "N", "")
        .parsed_by(|text| Ok(text.parse::<u32>().map_err(|_| text::t!(option_seed))?.into()))
        .in_challenges('f'),
];

pub(crate) const SOLVER_OPTIONS: &[OptionSpec] = &[
    OptionSpec::switch("coach", "After each round, review every guess with the solver"),
    OptionSpec::switch("evil", "The computer keeps changing its secret, but never lies")
        .excluding(&["secret"]),
    OptionSpec::switch("reverse", "You think of the secret and the computer guesses")
        .excluding(&["coach", "evil"]),
];

/// What the engine is asked for.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct PlayOptions {
    /// Who is playing, if that was said and so need not be asked.
    pub player: Option<String>,
    /// The same secrets every time, as practice.
    pub seed: Option<u64>,
    /// The secrets of the next rounds, as practice.
    pub secret: Vec<String>,
    /// Today's puzzle.
    pub daily: bool,
    /// Each round is reviewed.
    pub coach: bool,
    /// The secret keeps changing.
    pub evil: bool,
    /// The computer guesses.
    pub reverse: bool,
    /// One answer may be false.
    pub liar: bool,
    /// Which answer that is, from 1, in a challenge. 0 for none.
    pub lie: Option<u32>,
    /// A link that a friend has sent.
    pub challenge: Option<String>,
}

impl PlayOptions {
    /// The mode under which rounds are saved.
    pub(crate) fn mode(&self) -> Mode {
        match self {
            Self { daily: true, liar: true, .. } => Mode::DailyLiar,
            Self { reverse: false, liar: true, .. } => Mode::Liar,
            Self { daily: true, .. } => Mode::Daily,
            Self { evil: true, .. } => Mode::Evil,
            Self { reverse: true, .. } => Mode::Reverse,
            Self { coach: true, .. } => Mode::Coach,
            _ => Mode::Classic,
        }
    }
}
