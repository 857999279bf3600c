//! Quadruples.

use itertools::Itertools;

use super::{Automaton, Definer, Form, Look, Selection};

pub(super) const QUADRUPLE: Form = Form {
    id: "quadruple",
    name: "quadruple",
    summary: "The digits in a circle appear in the four cells around it, as often as they are listed.",
    look: Look::QUADRUPLE,
    cells: Selection::Set,
    digits: true,
    define,
    ..Form::BARE
};

fn define(rule: &mut Definer<'_>) -> Result<(), String> {
    let (cells, digits) = (rule.cells, &rule.rule.digits);
    if cells.len() > 4 || !(1..=4).contains(&digits.len()) {
        return Err("must have at most 4 cells, and 1 to 4 digits".into());
    }
    for (digit, times) in digits
        .iter()
        .copied()
        .sorted()
        .dedup_with_count()
        .map(|(n, d)| (d, n))
    {
        rule.check(cells, move |sets| {
            sets.iter().filter(|set| set.contains(digit)).count() >= times
        });
    }
    // A state is the digits that are still missing.
    let strike = |missing: &Vec<u8>, _, digit| {
        let mut missing = missing.clone();
        if let Some(index) = missing.iter().position(|&listed| listed == digit) {
            missing.remove(index);
        }
        Some(missing)
    };
    let all = rule.geometry.all_digits();
    let automaton = Automaton::new(cells.len(), all, digits.clone(), strike, Vec::is_empty);
    let words = format!("include {}", digits.iter().join(", "));
    rule.automaton_part(words, cells, automaton);
    Ok(())
}
