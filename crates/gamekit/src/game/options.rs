//! What a game can be asked for, and how text from a flag, an address or a menu becomes that.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use text::{clean, list, t};
use ts_rs::TS;

use crate::{Move, Refusal, Stop};

/// An option that a game has. The terminal makes a flag of it, and the page a part of an address.
#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    /// Such as `lives`. It is also the key from which the game's own type is deserialized.
    pub name: &'static str,
    /// For `--help`.
    pub help: &'static str,
    /// What `--help` calls its value. A switch has none.
    pub value_name: Option<&'static str>,
    /// The only values that it takes, if they are few.
    pub values: &'static [&'static str],
    /// What holds when it is not given, for `--help` and the menus.
    pub default: Option<&'static str>,
    /// It may be given several times, and its values are an array.
    pub is_repeated: bool,
    pub(crate) challenge_letter: Option<char>,
    parse: fn(&str) -> Result<Value, Refusal>,
    excludes: &'static [&'static str],
}

impl OptionSpec {
    /// An option that is on or off.
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { value_name: None, parse: yes_or_no, ..Self::value(name, "", help) }
    }

    /// An option that takes any text.
    pub const fn value(name: &'static str, value_name: &'static str, help: &'static str) -> Self {
        Self {
            name,
            help,
            value_name: Some(value_name),
            values: &[],
            default: None,
            is_repeated: false,
            challenge_letter: None,
            parse: |text| Ok(text.into()),
            excludes: &[],
        }
    }

    /// Takes only what `parse` accepts, and holds what it gives.
    #[must_use]
    pub const fn parsed_by(self, parse: fn(&str) -> Result<Value, Refusal>) -> Self {
        Self { parse, ..self }
    }

    /// Takes only a text from which a `T` can be deserialized.
    #[must_use]
    pub const fn holding<T: DeserializeOwned>(self) -> Self {
        self.parsed_by(|text| match serde_json::from_value::<T>(text.into()) {
            Ok(_) => Ok(text.into()),
            Err(advice) => Err(advice.to_string().into()),
        })
    }

    /// Takes only these words, in any case.
    #[must_use]
    pub const fn one_of(self, values: &'static [&'static str]) -> Self {
        Self { values, ..self }
    }

    /// Names its default.
    #[must_use]
    pub const fn with_default(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    /// Lets it be given several times.
    #[must_use]
    pub const fn repeated(self) -> Self {
        Self { is_repeated: true, ..self }
    }

    /// Refuses it together with any of these options.
    #[must_use]
    pub const fn excluding(self, excludes: &'static [&'static str]) -> Self {
        Self { excludes, ..self }
    }

    /// Has it travel with a challenge, under a letter that never changes.
    #[must_use]
    pub const fn in_challenges(self, letter: char) -> Self {
        Self { challenge_letter: Some(letter), ..self }
    }

    pub(crate) fn clashes_with(&self, other: &Self) -> bool {
        self.excludes.contains(&other.name) || other.excludes.contains(&self.name)
    }

    fn read(&self, text: &str) -> Result<Value, Refusal> {
        match self.values.iter().find(|value| value.eq_ignore_ascii_case(text)) {
            Some(&value) => Ok(value.into()),
            None if self.values.is_empty() => (self.parse)(text),
            None => Err(t!(option_values, values = list(self.values)).into()),
        }
    }
}

fn yes_or_no(text: &str) -> Result<Value, Refusal> {
    match text.to_lowercase().as_str() {
        "" | "y" | "yes" | "on" | "true" | "1" => Ok(true.into()),
        "n" | "no" | "off" | "false" | "0" => Ok(false.into()),
        other => (Move::Guess(other).agreement().map(Into::into))
            .map_err(|_| t!(option_values, values = list(["yes", "no"])).into()),
    }
}

/// One option as a person gave it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Setting {
    /// The option's name.
    pub option: String,
    /// Empty for a switch that is on.
    pub value: String,
}

impl Setting {
    /// An option with its value.
    pub fn new(option: &str, value: &str) -> Self {
        Self { option: option.into(), value: value.into() }
    }

    /// A switch that is on.
    pub fn on(option: &str) -> Self {
        Self::new(option, "")
    }
}

/// Settings that have been checked. Whoever needs some of them [gets](Self::get) a type of its own.
#[derive(Clone, Debug, Default)]
pub struct Options(Map<String, Value>);

impl Options {
    /// Of two values for an option that is not repeated, the later holds.
    pub fn read(specs: &[OptionSpec], settings: &[Setting]) -> Result<Self, Stop> {
        let mut options = Self::default();
        for Setting { option, value } in settings {
            let unknown = || Stop::Usage(t!(option_unknown, option = clean(option)));
            let spec = specs.iter().find(|spec| spec.name == option).ok_or_else(unknown)?;
            let wrong = |Refusal(cause)| Stop::Usage(t!(option_wrong, option, value, cause));
            let value = spec.read(value).map_err(wrong)?;
            match options.0.entry(option).or_insert(Value::Array(Vec::new())) {
                Value::Array(values) if spec.is_repeated => values.push(value),
                earlier => *earlier = value,
            }
        }
        for spec in specs.iter().filter(|spec| options.has(spec.name)) {
            if let Some(other) = spec.excludes.iter().find(|other| options.has(other)) {
                return Err(Stop::Usage(t!(option_clash, option = spec.name, other)));
            }
        }
        Ok(options)
    }

    /// The options that `T` has fields for.
    pub fn get<T: DeserializeOwned>(&self) -> Result<T, Stop> {
        T::deserialize(&self.0).map_err(|cause| Stop::Usage(cause.to_string()))
    }

    pub(crate) fn with(mut self, others: &Self) -> Self {
        self.0.extend(others.0.clone());
        self
    }

    /// Those that have one value.
    pub(crate) fn settings(&self) -> Vec<Setting> {
        let setting = |(option, value): (&String, &Value)| match value {
            Value::Bool(true) => Some(Setting::on(option)),
            Value::String(text) => Some(Setting::new(option, text)),
            Value::Number(number) => Some(Setting::new(option, &number.to_string())),
            _ => None,
        };
        self.0.iter().filter_map(setting).collect()
    }

    /// Whether an option was given, and not turned off.
    pub fn has(&self, option: &str) -> bool {
        self.0.get(option).is_some_and(|value| *value != false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SPECS: [OptionSpec; 4] = [
        OptionSpec::switch("daily", "").excluding(&["pack"]),
        OptionSpec::value("pack", "", "").repeated(),
        OptionSpec::value("art", "", "").one_of(&["gallows", "balloons"]),
        OptionSpec::value("letter", "", "").holding::<char>(),
    ];

    fn read(settings: &[[&str; 2]]) -> Result<Value, Stop> {
        let settings = settings.iter().map(|[option, value]| Setting::new(option, value));
        Options::read(&SPECS, &Vec::from_iter(settings))?.get()
    }

    #[test]
    fn values_are_gathered_or_replaced() {
        let given = [["pack", "a"], ["art", "gallows"], ["pack", "b"], ["art", "BALLOONS"]];
        assert_eq!(read(&given), Ok(serde_json::json!({ "pack": ["a", "b"], "art": "balloons" })));
        assert!(read(&[["daily", "no"], ["pack", "a"], ["letter", "é"]]).is_ok());
    }

    #[test]
    fn a_refusal_names_the_option_and_the_cause() {
        let cases: [(&[_], _); 4] = [
            (&[["pack", "a"], ["daily", ""]], "--daily cannot be used with --pack"),
            (&[["art", "oil"]], "'oil' for --art: it takes gallows, balloons"),
            (&[["letter", "ab"]], "'ab' for --letter"),
            (&[["size", "3"]], "no option --size"),
        ];
        for (settings, cause) in cases {
            assert!(read(settings).unwrap_err().to_string().contains(cause), "{cause}");
        }
    }
}
