//! One step of an explanation, as users get it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::fact::Fact;
use super::inference::Inference;
use crate::puzzle::{Candidate, Cell};

/// One step: what it concludes, what it rests on, its words and its proof.
///
/// Placing a digit also removes the cell's other candidates and that digit from its peers. Those
/// removals are not listed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Step {
    /// The technique's id, such as `naked-pair`.
    pub technique: &'static str,
    /// The technique's family, such as `subsets`.
    pub family: &'static str,
    /// The technique's name, such as "Naked pair".
    pub name: &'static str,
    /// The step in words: where to look, what is there, what follows.
    pub text: String,
    /// The digits that it places.
    pub place: Vec<Candidate>,
    /// The candidates that it removes.
    pub remove: Vec<Candidate>,
    /// The constraints that its proof uses: `r4c2` (the cell needs a digit), `r4n7`, `c5n7`, `b5n7`
    /// (the row, column or box needs a 7).
    pub because: Vec<String>,
    /// Whether it holds only if the puzzle has one solution.
    pub assumes_unique: bool,
    /// Whether it shows that there is no solution.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub contradiction: bool,
    /// The reasoning of a chain or a trial, line by line.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Line>,
    /// Whether its lines are left out, as too many to read. Its proof is whole.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub abridged: bool,
    /// A chain in Eureka notation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notation: Option<String>,
    /// What it establishes beside candidates, for later steps to cite.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub facts: Vec<NamedFact>,
    /// The names of the earlier facts that it uses.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cites: Vec<String>,
    /// What to highlight.
    pub pattern: Pattern,
    pub(crate) proof: Vec<Inference<Candidate, String>>,
    /// The part of `text` that says what is there, without what follows.
    #[serde(skip)]
    pub(crate) observation: String,
    /// A single's reason in a few words, for a paragraph of them.
    #[serde(skip)]
    pub(crate) brief: Option<String>,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)?;
        for line in &self.lines {
            write!(f, "\n{}{}", "  ".repeat(line.depth + 1), line.text)?;
        }
        Ok(())
    }
}

/// A sum, an equality, a class of digits, or that a digit lies in a group.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct NamedFact {
    /// What later steps call it: `A`, `B` and so on.
    pub name: String,
    /// The fact in words.
    pub text: String,
    /// The cells that it speaks of.
    pub cells: Vec<Cell>,
    pub(crate) claim: Fact<String>,
}

/// One line of a step's reasoning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Line {
    /// How many assumptions within the step it lies under, beyond the first.
    pub depth: usize,
    /// The sentence.
    pub text: String,
    /// The candidates that it finds true under those assumptions.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub place: Vec<Candidate>,
    /// The candidates that it finds false under them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remove: Vec<Candidate>,
    /// Candidates of which it finds one true.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub one_of: Vec<Candidate>,
    /// The cells of the set, the rule or the dead end that it speaks of.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Cell>,
}

/// What a picture of a step highlights.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Pattern {
    /// Where to look.
    pub houses: Vec<Area>,
    /// The cells of the pattern.
    pub cells: Vec<Cell>,
    /// The candidates of the pattern.
    pub candidates: Vec<Candidate>,
    /// Candidates in a second role: fins, the other colour, the false ends of a chain's links.
    pub others: Vec<Candidate>,
    /// The arrows of a chain.
    pub links: Vec<Link>,
}

/// A house, or the cells of a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Area {
    /// Its name in a sentence, such as "row 4".
    pub name: String,
    /// Its cells.
    pub cells: Vec<Cell>,
}

/// An arrow between two candidates, or groups of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Link {
    /// Where it starts.
    pub from: Vec<Candidate>,
    /// Where it ends.
    pub to: Vec<Candidate>,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub strong: bool,
}
