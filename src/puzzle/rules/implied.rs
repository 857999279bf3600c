//! Rows, columns and boxes with fewer cells than there are digits. The value is their number.

use super::{Form, ValueUse};

pub(super) const ROW: Form = Form {
    id: "row",
    name: "row",
    summary: "No digit repeats in a row.",
    value: ValueUse::Required,
    implied: true,
    define: |rule| {
        rule.differ([rule.cells]);
        Ok(())
    },
    ..Form::SET
};

pub(super) const COLUMN: Form = Form {
    id: "column",
    name: "column",
    summary: "No digit repeats in a column.",
    ..ROW
};

pub(super) const BOX: Form = Form {
    id: "box",
    name: "box",
    summary: "No digit repeats in a box.",
    ..ROW
};
