//! The fields of a request's JSON, and the forms that an option's value may take in it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use itertools::Itertools;
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::base::Error;

/// The fields that are not null, still unread.
#[derive(Serialize)]
pub(super) struct Fields<'a>(BTreeMap<String, &'a RawValue>);

/// The names of a type's fields.
pub(super) fn names_of<T: Default + Serialize>() -> Vec<String> {
    let fields = serde_json::json!(T::default());
    let names = fields.as_object().into_iter().flat_map(|map| map.keys());
    names.cloned().collect()
}

impl<'a> Fields<'a> {
    pub(super) fn parse(json: &'a str) -> Result<Self, Error> {
        let mut fields: BTreeMap<String, &RawValue> = match json.trim_start().chars().next() {
            None => BTreeMap::new(),
            Some('{') => {
                serde_json::from_str(json).map_err(|error| Error::new(error.to_string()))?
            }
            Some(_) => {
                return Err(Error::new(
                    "the request must be a JSON object, such as {\"input\": \"53..7…\"}",
                ));
            }
        };
        fields.retain(|_, value| value.get() != "null");
        Ok(Self(fields))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// The sender of a field that nothing reads would take it for obeyed.
    pub(super) fn refuse_all_but<'b>(
        &self,
        known: impl IntoIterator<Item = &'b str>,
    ) -> Result<(), Error> {
        let known = known.into_iter().collect_vec();
        match self.0.keys().find(|name| !known.contains(&name.as_str())) {
            None => Ok(()),
            Some(name) => Err(Error::new(format!(
                "this job takes no {name:?}; it takes {}",
                known.join(", ")
            ))),
        }
    }

    pub(super) fn take(&mut self, names: &[String]) -> Self {
        let taken = names.iter().filter_map(|name| self.0.remove_entry(name));
        Self(taken.collect())
    }

    pub(super) fn read_all<T: Default + Serialize + DeserializeOwned>(&self) -> Result<T, Error> {
        self.refuse_all_but(names_of::<T>().iter().map(String::as_str))?;
        self.read()
    }

    /// Every field of `T` must have a default.
    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_json::from_str(&self.to_json())
            .map_err(|error| self.blame(&error, |json| serde_json::from_str::<T>(json).is_err()))
    }

    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("the keys are strings")
    }

    /// Names the first field that fails by itself. The error's own place is not in the request.
    fn blame(&self, error: &serde_json::Error, fails: fn(&str) -> bool) -> Error {
        let place = format!(" at line {} column {}", error.line(), error.column());
        let text = error.to_string();
        let cause = text.strip_suffix(&place).unwrap_or(&text);
        let alone = |name: &String, value| Self([(name.clone(), value)].into()).to_json();
        let culprit = (self.0.iter()).find(|&(name, &value)| fails(&alone(name, value)));
        Error::new(culprit.map_or(cause.into(), |(name, _)| format!("{name}: {cause}")))
    }
}

/// A field that its job cannot do without.
pub(super) fn required<'a, T>(field: &'a Option<T>, name: &str) -> Result<&'a T, Error> {
    (field.as_ref()).ok_or_else(|| Error::new(format!("this job needs {name:?}")))
}

/// A value that JSON holds as the text that a flag would take.
#[derive(Clone, Copy)]
pub(crate) struct Text<T>(pub(crate) T);

impl<T: FromStr> FromStr for Text<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        text.parse().map(Self)
    }
}

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(de::Error::custom)
    }
}

/// Names in one text with commas, or in a list.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected names with commas, or a list of names")]
pub(super) enum Names {
    Joined(String),
    Listed(Vec<String>),
}

pub(super) fn listed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    Ok(match Names::deserialize(deserializer)? {
        Names::Joined(text) => text.split(',').map(String::from).collect(),
        Names::Listed(names) => names,
    })
}

pub(super) fn joined<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<String>, D::Error> {
    Ok(Some(listed(deserializer)?.join(",")))
}

/// Sets an option of a builder, if it has a value.
pub(super) trait Builder: Sized {
    fn with<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<B> Builder for B {}
