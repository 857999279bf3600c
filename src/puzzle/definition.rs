//! A whole puzzle as JSON: the `definition` field of a report.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::position::{digit_lists, digit_sets};
use super::shape::Departures;
use super::{Alphabet, Boxes, Geometry, Puzzle, Rule, Shape};
use crate::base::Error;

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
// A misspelt field, or one from a later release, would otherwise leave a different puzzle.
#[serde(deny_unknown_fields)]
struct Definition {
    size: usize,
    boxes: Boxes,
    grids: Vec<(u8, u8)>,
    #[serde(default, skip_serializing_if = "Departures::is_none")]
    shape: Departures,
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
        let mut shape = Shape::square(self.size)
            .with_boxes(self.boxes)
            .with_grids(self.grids);
        shape.departures = self.shape;
        let geometry = Geometry::new(shape, self.rules, self.symbols)?;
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
            size: self.size(),
            boxes: self.shape().boxes().clone(),
            grids: self.shape().grids().to_vec(),
            shape: self.shape().departures.clone(),
            symbols: match self.geometry().alphabet() {
                Alphabet::Counting(_) => Alphabet::FromOne,
                alphabet => alphabet,
            },
            givens: format!("{:#}", self.givens()),
            candidates: self.restrictions().map(digit_lists),
            rules: self.geometry().stated_rules().to_vec(),
        };
        definition.serialize(serializer)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Puzzle {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        Definition::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Definition::json_schema(generator)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Definition::deserialize(deserializer)?
            .into_puzzle()
            .map_err(de::Error::custom)
    }
}
