//! The JSON Schema of every job's request and report, from their types.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value, json};

use super::drawing::Animation;
use super::fields::Text;
use super::request::Request;
use super::table::JOBS;
use crate::api::Verification;
use crate::puzzle::{Grid, RuleKind};

/// A JSON Schema whose `$defs` hold the types of the JSON. Its keyword `x-jobs` gives the `request`
/// and the `report` of each job of [`dispatch`](crate::dispatch), and which fields of the request
/// are the job's own `options`.
pub fn schema() -> Value {
    let settings = SchemaSettings::draft2020_12();
    let mut reading = settings.clone().for_deserialize().into_generator();
    let mut writing = settings.for_serialize().into_generator();
    let shared = Request::json_schema(&mut reading).to_value();
    let film = writing.subschema_for::<Animation>();
    writing.subschema_for::<Verification>();
    let (mut requests, mut reports) = (Map::new(), Map::new());
    for row in JOBS {
        let names = (row.shared_fields)();
        let (options, report) = (row.types)(&mut reading, &mut writing);
        let mut envelope = json!({"version": {"const": 1}});
        if names.contains(&"draw") && row.prepare.is_some() {
            envelope["film"] = film.clone().into();
        }
        let envelope = json!({"type": "object", "properties": envelope, "required": ["version"]});
        reports.insert(row.name.into(), json!({"allOf": [report, envelope]}));

        let own = options.get("properties").and_then(Value::as_object);
        let own = own.cloned().unwrap_or_default();
        let described = |name: &&str| (name.to_string(), shared["properties"][name].clone());
        let fields: Map<_, _> = names.iter().map(described).chain(own.clone()).collect();
        let request =
            json!({"type": "object", "properties": fields, "additionalProperties": false});
        let options: Vec<_> = own.keys().collect();
        let is_question = row.prepare.is_some();
        let job = json!({"request": request, "options": options, "question": is_question});
        requests.insert(row.name.into(), job);
    }
    let mut types = writing.take_definitions(true);
    let mut jobs = merge(requests, reading.take_definitions(true), &mut types);
    for (name, report) in reports {
        jobs[name]["report"] = report;
    }
    types.sort_keys();
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "ninefold's requests and reports",
        "x-jobs": jobs,
        "$defs": types,
    })
}

/// Adds the types that are `read` to those that are `written`. One that differs, as where a field
/// may be left out, gets `Input` after its name, also in `requests`.
fn merge(
    requests: Map<String, Value>,
    read: Map<String, Value>,
    written: &mut Map<String, Value>,
) -> Value {
    let mut both = json!({"requests": requests, "read": read});
    loop {
        let read = both["read"].as_object_mut().expect("it was made one");
        let differs =
            |(name, own): &(&String, &Value)| written.get(*name).is_some_and(|other| other != *own);
        let Some((name, _)) = read.iter().find(differs) else {
            written.append(read);
            return both["requests"].take();
        };
        let name = name.clone();
        let moved = read.shift_remove(&name).expect("it was just found");
        read.insert(format!("{name}Input"), moved);
        let renamed =
            (both.to_string()).replace(&format!("$defs/{name}\""), &format!("$defs/{name}Input\""));
        both = renamed.parse().expect("only names have changed");
    }
}

/// Types that JSON holds as text.
macro_rules! text {
    ($(impl$(<$parameter:ident>)? for $type:ty: $name:literal, $about:literal;)*) => {$(
        impl$(<$parameter>)? JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({"description": $about, "type": "string"})
            }
        }
    )*};
}

text! {
    impl<T> for Text<T>: "Text", "A value as the command's flag takes it.";
    impl for Grid: "Grid", "The cells in reading order, with `.` for a blank.";
    impl for RuleKind: "RuleKind", "The id of a kind of rule. The job `catalog` lists them.";
}
