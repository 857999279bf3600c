//! The schema as TypeScript declarations.

use itertools::Itertools;
use serde_json::Value;

use super::shape::{Shape, about, entries};

fn comment(about: Option<String>, indent: &str) -> String {
    about.map_or(String::new(), |text| format!("{indent}/** {text} */\n"))
}

fn written(shape: &Shape, indent: &str) -> String {
    let bracketed = |shape: &Shape| match shape {
        Shape::Union(_) | Shape::Intersection(_) => format!("({})", written(shape, indent)),
        _ => written(shape, indent),
    };
    match shape {
        Shape::Any => "unknown".into(),
        Shape::Scalar(name) => name.replace("integer", "number"),
        Shape::Constant(value) => value.to_string(),
        Shape::Named(name) => name.clone(),
        Shape::List(element) => format!("{}[]", bracketed(element)),
        Shape::Tuple(parts) => format!("[{}]", parts.iter().map(bracketed).join(", ")),
        Shape::Union(choices) => choices.iter().map(bracketed).join(" | "),
        Shape::Intersection(parts) => parts.iter().map(bracketed).join(" & "),
        Shape::Object(fields) if fields.is_empty() => "object".into(),
        Shape::Object(fields) => {
            let inner = format!("{indent}  ");
            let mut lines = fields.iter().map(|field| {
                let about = comment(field.about.clone(), &inner);
                let mark = if field.is_required { "" } else { "?" };
                let name = match field.name.contains('-') {
                    true => format!("{:?}", field.name),
                    false => field.name.clone(),
                };
                format!(
                    "{about}{inner}{name}{mark}: {};\n",
                    written(&field.shape, &inner)
                )
            });
            format!("{{\n{}{indent}}}", lines.join(""))
        }
    }
}

pub fn declarations(schema: &Value) -> String {
    let mut text = String::from(
        "// Made from the engine's types by tests/suite/schema. Do not edit.\n\n\
         declare namespace Ninefold {\n",
    );
    for (name, definition) in entries(&schema["$defs"]) {
        text += &comment(about(definition), "  ");
        text += &format!(
            "  type {name} = {};\n\n",
            written(&Shape::of(definition), "  ")
        );
    }
    for (interface, part) in [("Requests", "request"), ("Reports", "report")] {
        text += &format!("  /** Each job's {part}. */\n  interface {interface} {{\n");
        for (name, job) in entries(&schema["x-jobs"]) {
            text += &format!("    {name}: {};\n", written(&Shape::of(&job[part]), "    "));
        }
        text += "  }\n";
    }
    text + "}\n"
}
