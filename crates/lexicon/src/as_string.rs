//! Settings cross to the page, and are saved, as the strings that their flags take.

/// Gives a type `Serialize` by its `Display`, and `Deserialize` by the function that reads a flag.
macro_rules! serde_as_string {
    ($kind:ty, $parse:path) => {
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $parse(&String::deserialize(from)?).map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_string;
