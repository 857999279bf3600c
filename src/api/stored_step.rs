//! A step read back from its JSON. This needs the table of techniques, which `proof` must not see.

use serde::{Deserialize, Deserializer, de};

use crate::explain::{CONTRADICTION, Technique};
use crate::proof::{Inference, Line, NamedFact, Pattern, Step};
use crate::puzzle::Candidate;

#[derive(Deserialize)]
struct StoredStep {
    technique: String,
    text: String,
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
    because: Vec<String>,
    assumes_unique: bool,
    #[serde(default)]
    contradiction: bool,
    #[serde(default)]
    lines: Vec<Line>,
    #[serde(default)]
    abridged: bool,
    notation: Option<String>,
    #[serde(default)]
    facts: Vec<NamedFact>,
    #[serde(default)]
    cites: Vec<String>,
    pattern: Pattern,
    proof: Vec<Inference<Candidate, String>>,
}

/// Reads a step of a stored report, so that [`Picture::steps`](crate::Picture::steps) can draw it.
/// Only [`verify`](crate::verify) checks that it is true.
///
/// ```
/// let step = &ninefold::explain(&"1.....2..3.....4".parse()?).steps[0];
/// let json = serde_json::to_string(step)?;
/// let stored: ninefold::Step = serde_json::from_str(&json)?;
/// assert_eq!(serde_json::to_string(&stored)?, json);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredStep::deserialize(deserializer)?;
        let dead_end = (stored.technique == CONTRADICTION.id).then_some(&CONTRADICTION);
        let technique = Technique::named(&stored.technique)
            .or(dead_end)
            .ok_or_else(|| {
                de::Error::custom(format!("{:?} is not a technique", stored.technique))
            })?;
        Ok(Self {
            technique: technique.id,
            family: technique.family.id(),
            name: technique.name,
            observation: stored.text.clone(),
            brief: None,
            text: stored.text,
            place: stored.place,
            remove: stored.remove,
            because: stored.because,
            assumes_unique: stored.assumes_unique,
            contradiction: stored.contradiction,
            lines: stored.lines,
            abridged: stored.abridged,
            notation: stored.notation,
            facts: stored.facts,
            cites: stored.cites,
            pattern: stored.pattern,
            proof: stored.proof,
        })
    }
}
