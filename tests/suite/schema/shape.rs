//! A JSON Schema as a type. It knows the keywords that our types use.

use serde_json::Value;

#[derive(Clone, PartialEq)]
pub enum Shape {
    Any,
    /// `string`, `integer`, `number`, `boolean` or `null`.
    Scalar(String),
    Constant(Value),
    Named(String),
    List(Box<Shape>),
    Tuple(Vec<Shape>),
    Object(Vec<Field>),
    Union(Vec<Shape>),
    Intersection(Vec<Shape>),
}

#[derive(Clone, PartialEq)]
pub struct Field {
    pub name: String,
    pub shape: Shape,
    pub is_required: bool,
    pub about: Option<String>,
}

pub fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

pub fn elements(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// The first paragraph of a description, on one line.
pub fn about(schema: &Value) -> Option<String> {
    let first = schema["description"].as_str()?.split("\n\n").next()?;
    Some(
        first
            .replace('\n', " ")
            .replace("[`", "`")
            .replace("`]", "`"),
    )
}

impl Shape {
    pub fn of(schema: &Value) -> Self {
        if let Some(path) = schema["$ref"].as_str() {
            return Self::Named(path.trim_start_matches("#/$defs/").into());
        }
        if let Some(value) = schema.get("const") {
            return Self::Constant(value.clone());
        }
        if let Some(values) = schema.get("enum") {
            return Self::union(elements(values).cloned().map(Self::Constant));
        }
        let mut parts: Vec<_> = elements(&schema["allOf"]).map(Self::of).collect();
        parts.extend(match &schema["type"] {
            Value::Array(kinds) => Some(Self::union(
                kinds.iter().map(|kind| Self::typed(kind, schema)),
            )),
            Value::Null => None,
            kind => Some(Self::typed(kind, schema)),
        });
        for choices in ["anyOf", "oneOf"].iter().filter_map(|key| schema.get(key)) {
            parts.push(Self::union(elements(choices).map(Self::of)));
        }
        match parts.len() {
            0 => Self::Any,
            1 => parts.remove(0),
            _ => Self::Intersection(parts),
        }
    }

    fn typed(kind: &Value, schema: &Value) -> Self {
        match kind.as_str().unwrap() {
            "array" => match (schema.get("prefixItems"), schema["minItems"].as_u64()) {
                (Some(items), _) => Self::Tuple(elements(items).map(Self::of).collect()),
                (_, Some(length @ ..=4)) if schema["maxItems"] == length => {
                    Self::Tuple(vec![Self::of(&schema["items"]); length as usize])
                }
                _ => Self::List(Self::of(&schema["items"]).into()),
            },
            "object" => {
                let fields = entries(&schema["properties"]).map(|(name, field)| Field {
                    name: name.clone(),
                    shape: Self::of(field),
                    is_required: elements(&schema["required"]).any(|each| each == name),
                    about: about(field),
                });
                Self::Object(fields.collect())
            }
            scalar => Self::Scalar(scalar.into()),
        }
    }

    pub fn union(choices: impl Iterator<Item = Self>) -> Self {
        let mut all = Vec::new();
        for choice in choices.flat_map(Self::choices) {
            if !all.contains(&choice) {
                all.push(choice);
            }
        }
        match all.len() {
            1 => all.remove(0),
            _ => Self::Union(all),
        }
    }

    pub fn choices(self) -> Vec<Self> {
        match self {
            Self::Union(choices) => choices,
            only => vec![only],
        }
    }

    pub fn null() -> Self {
        Self::Scalar("null".into())
    }

    pub fn without_null(&self) -> Self {
        let choices = self.clone().choices().into_iter();
        Self::union(choices.filter(|choice| *choice != Self::null()))
    }
}
