//! A range of ratings, as an option's value.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::Error;

/// The least and the most. An end without a number is open.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "Bounds")]
pub(crate) struct Range(Option<f64>, Option<f64>);

/// One number, a text such as `7..8` or `9..`, or the least and the most.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(
    untagged,
    expecting = "expected a number, a pair, or a text such as 7..8"
)]
pub(super) enum Bounds {
    Number(f64),
    Text(String),
    Pair(Option<f64>, Option<f64>),
}

impl Range {
    pub(crate) fn whole_numbers(self) -> RangeInclusive<u32> {
        let (least, most) = self.inclusive().into_inner();
        least.ceil() as u32..=most.floor() as u32
    }

    pub(crate) fn inclusive(self) -> RangeInclusive<f64> {
        self.0.unwrap_or(0.0)..=self.1.unwrap_or(f64::INFINITY)
    }
}

impl TryFrom<Bounds> for Range {
    type Error = Error;

    fn try_from(bounds: Bounds) -> Result<Self, Error> {
        match bounds {
            Bounds::Number(only) => Ok(Self(Some(only), Some(only))),
            Bounds::Text(text) => text.parse(),
            Bounds::Pair(least, most) => Ok(Self(least, most)),
        }
    }
}

impl FromStr for Range {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        let bound = |text: &str| match text.trim_start_matches('=').trim() {
            "" => Ok(None),
            number => match number.parse::<f64>() {
                Ok(number) if number.is_finite() => Ok(Some(number)),
                _ => Err(Error::new(
                    "expected a number or a range, such as 4.2 or 7..8",
                )),
            },
        };
        Ok(Self(bound(least)?, bound(most)?))
    }
}
