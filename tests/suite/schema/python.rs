//! The schema as Python: each job's keywords, and a class for each report.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::Value;

use super::shape::{Field, Shape, about, elements, entries};

const NOTICE: &str = "Made from the engine's types by tests/suite/schema. Do not edit.";

/// Options that are a function of their own in Python, or a parameter of its own.
const NO_KEYWORDS: [&str; 7] = [
    "solve.all",
    "hint.all",
    "count.estimate",
    "count.seed",
    "why.claim",
    "generate.seed",
    "generate.start",
];

/// What the classes do beside holding fields.
const BEHAVIOUR: &str = include_str!("../../../python/ninefold/_behaviour.py");

/// The jobs that have a function with their options.
fn jobs(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    entries(&schema["x-jobs"]).filter(|(name, job)| job["question"] == true || *name == "generate")
}

fn capitalised(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..]
}

fn comment(field: &Field) -> String {
    (field.about.as_ref()).map_or(String::new(), |text| format!("    #: {text}\n"))
}

struct Annotator<'a> {
    schema: &'a Value,
    is_argument: bool,
    /// The objects that the annotations have named.
    classes: BTreeMap<String, Vec<Field>>,
}

impl Annotator<'_> {
    fn annotation(&mut self, shape: &Shape) -> String {
        match shape {
            Shape::Scalar(name) => match name.as_str() {
                "string" => "str",
                "integer" => "int",
                "number" => "float",
                "boolean" => "bool",
                _ => "None",
            }
            .into(),
            Shape::Constant(value) => format!("Literal[{value}]"),
            Shape::Named(name) => self.named(name),
            Shape::List(element) if self.is_argument => {
                format!("Iterable[{}]", self.annotation(element))
            }
            Shape::List(element) => format!("list[{}]", self.annotation(element)),
            Shape::Tuple(parts) if self.is_argument => {
                format!(
                    "tuple[{}]",
                    parts.iter().map(|part| self.annotation(part)).join(", ")
                )
            }
            Shape::Tuple(parts) => {
                self.annotation(&Shape::List(Shape::union(parts.iter().cloned()).into()))
            }
            Shape::Union(choices) => {
                let all: Vec<_> = choices
                    .iter()
                    .map(|each| self.annotation(each))
                    .unique()
                    .collect();
                match all.iter().any(|choice| choice == "Any") {
                    true => "Any".into(),
                    false => all.join(" | ").replace("] | Literal[", ", "),
                }
            }
            Shape::Any | Shape::Object(_) | Shape::Intersection(_) => "Any".into(),
        }
    }

    fn named(&mut self, name: &str) -> String {
        match (name, Shape::of(&self.schema["$defs"][name])) {
            ("Grid", _) => "Grid".into(),
            ("Definition", _) => "Puzzle".into(),
            ("Decimal", _) => "int".into(),
            (_, Shape::Object(fields)) => {
                if self.classes.insert(name.into(), fields.clone()).is_none() {
                    for field in &fields {
                        self.annotation(&field.shape);
                    }
                }
                name.into()
            }
            (_, other) => self.annotation(&other),
        }
    }

    /// What makes an attribute's value from the JSON's.
    fn converter(&self, shape: &Shape) -> Option<String> {
        match shape.without_null() {
            Shape::Named(name) if self.classes.contains_key(&name) => Some(format!("_a({name:?})")),
            Shape::Named(name) => matches!(name.as_str(), "Grid" | "Definition" | "Decimal")
                .then(|| name.to_lowercase()),
            Shape::List(element) if *element == Shape::Named("Step".into()) => {
                Some("_steps".into())
            }
            Shape::List(element) => Some(format!("each({})", self.converter(&element)?)),
            Shape::Tuple(parts) => Some(format!("each({})", self.converter(&parts[0])?)),
            _ => None,
        }
    }

    fn attribute(&mut self, field: &Field) -> String {
        let absent = match &field.shape {
            _ if field.is_required => None,
            Shape::List(_) => Some("absent=[]"),
            Shape::Scalar(name) if name == "boolean" => Some("absent=False"),
            _ => None,
        };
        let missing = (!field.is_required && absent.is_none()).then(Shape::null);
        let annotation = self.annotation(&Shape::union(
            [field.shape.clone()].into_iter().chain(missing),
        ));
        let arguments = self
            .converter(&field.shape)
            .into_iter()
            .chain(absent.map(String::from));
        let (comment, name) = (comment(field), &field.name);
        format!(
            "{comment}    {name}: {annotation} = field({})\n",
            arguments.format(", ")
        )
    }
}

pub fn keywords(schema: &Value) -> String {
    let mut types = Annotator {
        schema,
        is_argument: true,
        classes: BTreeMap::new(),
    };
    let mut text = format!(
        "\"\"\"Each job's options. {NOTICE}\"\"\"\n\n\
         from collections.abc import Iterable\n\
         from typing import Literal, TypedDict\n\n\
         from ._options import BatchOptions\n"
    );
    for (name, job) in jobs(schema) {
        let Shape::Object(fields) = Shape::of(&job["request"]) else {
            panic!("a request is an object");
        };
        let is_keyword = |field: &&Field| {
            let is_own = elements(&job["options"]).any(|option| *option == field.name);
            let is_limit = field.name == "timeout" && job["question"] == true;
            is_limit || is_own && !NO_KEYWORDS.contains(&format!("{name}.{}", field.name).as_str())
        };
        let class = capitalised(name);
        text += &format!("\n\nclass {class}Options(TypedDict, total=False):\n");
        for field in fields.iter().filter(is_keyword) {
            let annotation = types.annotation(&field.shape);
            text += &format!("{}    {}: {annotation}\n", comment(field), field.name);
        }
        if job["question"] == true {
            text += &format!("\n\nclass {class}BatchOptions({class}Options, BatchOptions): ...\n");
        }
    }
    text
}

pub fn reports(schema: &Value) -> String {
    let mut types = Annotator {
        schema,
        is_argument: false,
        classes: BTreeMap::new(),
    };
    let roots = jobs(schema).flat_map(|(_, job)| Shape::of(&job["report"]["allOf"][0]).choices());
    let roots = roots.chain([Shape::Named("Verification".into())]);
    let roots: Vec<_> = roots.map(|root| types.annotation(&root)).collect();
    let mut text = format!(
        r#""""The reports. {NOTICE}"""

from __future__ import annotations

from typing import Any, Literal

from . import _behaviour
from ._fields import Convert, Fields, Report, decimal, definition, each, field, grid
from ._puzzle import Grid, Puzzle


def _a(name: str) -> Convert:
    return lambda value, parent: globals()[name](value, parent)


def _steps(steps: list[Any], parent: Fields) -> list[Step]:
    return [Step(parent, index) for index in range(len(steps))]
"#
    );
    for (name, fields) in types.classes.clone() {
        let behaviour = BEHAVIOUR
            .split("\nclass ")
            .find(|class| class.starts_with(&format!("{name}(")));
        let base = match behaviour {
            Some(_) => format!("_behaviour.{name}"),
            None if roots.contains(&name) => "Report".into(),
            None => "Fields".into(),
        };
        text += &format!("\n\nclass {name}({base}):\n");
        if let Some(about) = about(&schema["$defs"][&name]) {
            text += &format!("    \"\"\"{}\"\"\"\n\n", about.replace('"', "'"));
        }
        for field in &fields {
            let declaration = format!("\n    {}: ", field.name);
            let is_keyword =
                ["from", "in", "class", "is", "not", "if"].contains(&field.name.as_str());
            if !is_keyword && !behaviour.is_some_and(|class| class.contains(&declaration)) {
                text += &types.attribute(field);
            }
        }
    }
    text
}
