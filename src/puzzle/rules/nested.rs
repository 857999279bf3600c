//! Rules made of other rules.

use std::sync::Arc;

use itertools::Itertools;

use super::definer::Defined;
use super::{Automaton, Definer, Form, Look, Primitive};
use crate::puzzle::{CellId, Digits};

/// Branches on up to this many cells become a table, which narrows them fully.
const MAX_TABLE: usize = 3;

pub(super) const EITHER: Form = Form {
    id: "either",
    name: "either-or rule",
    summary: "At least one of several rules holds.",
    aliases: &["or"],
    nests: true,
    look: Look::CAPTION,
    define: |rule| {
        let branches: Vec<_> = rule
            .rule
            .rules
            .iter()
            .map(|inner| rule.nested(inner))
            .try_collect()?;
        if branches.is_empty() {
            return Err("has no rules to choose from".into());
        }
        rule.either("fit one of its cases", branches);
        Ok(())
    },
    ..Form::BARE
};

pub(super) const ALL_OF: Form = Form {
    id: "all",
    name: "group of rules",
    summary: "Several rules all hold, under one name.",
    aliases: &["and"],
    define: |rule| {
        for inner in &rule.rule.rules {
            let Defined { checks, parts, .. } = rule.nested(inner)?;
            rule.defined.checks.extend(checks);
            rule.defined.parts.extend(parts);
        }
        Ok(())
    },
    ..EITHER
};

impl Definer<'_> {
    /// All of some branch holds: a check and a part.
    pub(super) fn either(&mut self, words: &str, mut branches: Vec<Defined>) {
        if branches.iter().any(|branch| branch.checks.is_empty()) {
            return;
        }
        if let [only] = &mut branches[..] {
            self.defined.checks.append(&mut only.checks);
            return self.defined.parts.append(&mut only.parts);
        }
        let (checks, parts): (Vec<_>, Vec<_>) = branches
            .into_iter()
            .map(|branch| (branch.checks, branch.parts))
            .unzip();
        let checked = checks
            .iter()
            .flatten()
            .flat_map(|check| check.cells.iter().copied());
        let narrowed = parts
            .iter()
            .flatten()
            .flat_map(|part| part.primitive.cells());
        let cells: Vec<CellId> = checked.chain(narrowed).sorted().dedup().collect();
        let places = cells.clone();
        let test = Arc::new(move |sets: &[Digits]| {
            let digits = |cell| sets[places.partition_point(|&other| other < cell)];
            (checks.iter()).any(|branch| branch.iter().all(|check| check.admits(digits)))
        });
        let all = self.geometry.all_digits();
        let holds = |digits: &[u8]| {
            test(
                &digits
                    .iter()
                    .map(|&digit| Digits::single(digit))
                    .collect_vec(),
            )
        };
        let geometry = self.geometry;
        let digit = |value: u16| geometry.digit(value as u8).unwrap_or(1);
        match cells[..] {
            [_] => return self.restrict(&cells, words, |value| holds(&[digit(value.into())])),
            [a, b] => return self.relate([[a, b]], words, |a, b| holds(&[digit(a), digit(b)])),
            _ if cells.len() == MAX_TABLE && all.len() <= 10 => {
                let note = |&digits: &[u8; MAX_TABLE], position: usize, digit| {
                    let mut digits = digits;
                    digits[position] = digit;
                    Some(digits)
                };
                let table =
                    Automaton::new(MAX_TABLE, all, [0; MAX_TABLE], note, |digits| holds(digits));
                self.automaton_part(words, &cells, table);
            }
            _ => self.part(
                words,
                Primitive::Either {
                    cells: cells.clone(),
                    branches: parts.into(),
                },
            ),
        }
        self.check(&cells, move |sets| test(sets));
    }
}
