//! `catalog`: all that a client may offer to choose from.

use serde::{Deserialize, Serialize};

use super::job::{Call, Job};
use super::request::Request;
use crate::api::Generator;
use crate::base::Error;
use crate::explain::{Grade, Technique};
use crate::formats::Format;
use crate::puzzle::{Form, Layout, RuleKind};

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct CatalogOptions {}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Catalog {
    /// The version of the program.
    ninefold: &'static str,
    techniques: Vec<GradedTechnique>,
    rules: Vec<&'static Form>,
    /// The rules that `generate` takes.
    generated_rules: Vec<&'static str>,
    layouts: Vec<&'static str>,
    formats: Vec<KnownFormat>,
    grades: Vec<Grade>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct GradedTechnique {
    #[serde(flatten)]
    technique: &'static Technique,
    grade: Grade,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct KnownFormat {
    id: String,
    writable: bool,
}

impl Job for CatalogOptions {
    type Report = Catalog;

    const READS_PUZZLE: bool = false;

    fn run(&self, _: &Request, _: &Call<'_>) -> Result<Catalog, Error> {
        let techniques = Technique::all().iter().map(|&technique| GradedTechnique {
            technique,
            grade: technique.grade(),
        });
        let formats = Format::ALL.iter().map(|format| KnownFormat {
            id: format.to_string(),
            writable: format.is_writable(),
        });
        Ok(Catalog {
            ninefold: env!("CARGO_PKG_VERSION"),
            techniques: techniques.collect(),
            rules: RuleKind::ALL.iter().map(|kind| kind.form()).collect(),
            generated_rules: Generator::rule_names(),
            layouts: Layout::ALL.iter().map(|layout| layout.id()).collect(),
            formats: formats.collect(),
            grades: Grade::ALL.to_vec(),
        })
    }
}
