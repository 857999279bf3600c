//! Cells a chess move apart differ.

use super::{Definer, Form, Look};

pub(super) const ANTI_KNIGHT: Form = Form {
    id: "anti-knight",
    name: "anti-knight rule",
    summary: "Cells a knight's move apart hold different digits.",
    look: Look::NONE_FOR_ANY_SYMBOLS,
    define: |rule| separate(rule, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
    ..Form::BARE
};

pub(super) const ANTI_KING: Form = Form {
    id: "anti-king",
    name: "anti-king rule",
    summary: "Cells a king's move apart hold different digits.",
    look: Look::NONE_FOR_ANY_SYMBOLS,
    define: |rule| separate(rule, &[(0, 1), (1, -1), (1, 0), (1, 1)]),
    ..Form::BARE
};

fn separate(rule: &mut Definer<'_>, moves: &[(i8, i8)]) -> Result<(), String> {
    let mut pairs = rule.pairs_apart(moves);
    pairs.retain(|&[a, b]| rule.geometry.shared_house(a, b).is_none());
    rule.differ(pairs);
    Ok(())
}
