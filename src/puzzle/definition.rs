//! A whole puzzle as JSON: the `definition` field of a report.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::position::{digit_lists, digit_sets};
use super::{Alphabet, Geometry, Puzzle, Rule, Shape};
use crate::Error;

#[derive(Serialize, Deserialize)]
struct Definition {
    #[serde(flatten)]
    shape: Shape,
    #[serde(default)]
    symbols: Alphabet,
    givens: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<Vec<u8>>>,
    #[serde(default)]
    rules: Vec<Rule>,
}

impl Definition {
    fn into_puzzle(self) -> Result<Puzzle, Error> {
        let geometry = Geometry::new(self.shape, self.rules, self.symbols)?;
        let givens = geometry.read_line(&self.givens)?;
        let puzzle = Puzzle::on(geometry, givens)?;
        let Some(lists) = self.candidates else {
            return Ok(puzzle);
        };
        let allowed = digit_sets(&puzzle, &lists, "candidates")?;
        Ok(puzzle.restricted_to(allowed))
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let definition = Definition {
            shape: self.shape().clone(),
            symbols: self.geometry().alphabet(),
            givens: self.to_string(),
            candidates: self.restrictions().map(digit_lists),
            rules: self.rules().to_vec(),
        };
        definition.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Definition::deserialize(deserializer)?
            .into_puzzle()
            .map_err(de::Error::custom)
    }
}
