//! Which puzzles a book holds, and in what order.

use itertools::Itertools;

use super::how_to;
use super::options::Sections;
use crate::base::Arrange;
use crate::explain::Words;
use crate::generate::{Class, Seen};
use crate::publish::booklet::Entry;
use crate::solve::Status;

pub(super) struct Section<'a> {
    pub(super) title: String,
    pub(super) entries: Vec<&'a Entry>,
}

/// The proper puzzles that are no equivalents of earlier ones. Each other one gets a warning.
pub(super) fn admit<'a>(entries: &'a [Entry], warnings: &mut Vec<String>) -> Vec<&'a Entry> {
    let (mut seen, mut admitted) = (Seen::default(), Vec::new());
    for (entry, number) in entries.iter().zip(1..) {
        let fault = match (entry.status, &entry.solution) {
            (Some(Status::Multiple), _) => "has more than one solution",
            (Some(Status::None), _) => "has no solution",
            (_, Some(solution)) if !entry.timed_out => {
                if seen.insert(&Class::of(&entry.record.puzzle, solution.digits())) {
                    admitted.push(entry);
                    continue;
                }
                "is equivalent to an earlier one"
            }
            _ => "was not solved and rated in time",
        };
        warnings.push(format!("puzzle {number} {fault}, so it is left out"));
    }
    admitted
}

pub(super) fn divide(entries: Vec<&Entry>, by: Option<Sections>) -> Vec<Section<'_>> {
    let kinds = entries
        .iter()
        .map(|entry| how_to::kind(&entry.record.puzzle))
        .collect_vec();
    let usual = if kinds.iter().all_equal() {
        Sections::Grade
    } else {
        Sections::Kind
    };
    let by = by.unwrap_or(usual);
    let mut sections: Vec<Section<'_>> = Vec::new();
    for (entry, kind) in entries.into_iter().zip(kinds) {
        let title = match (by, entry.grade) {
            (Sections::Kind, _) => kind,
            (Sections::Grade, Some(grade)) => Words::capital(&grade.to_string()),
            _ => "Puzzles".into(),
        };
        match sections.iter_mut().find(|section| section.title == title) {
            Some(section) => section.entries.push(entry),
            None => sections.push(Section {
                title,
                entries: vec![entry],
            }),
        }
    }
    if by == Sections::Grade {
        sections.arrange_by_key(|section| section.entries[0].grade);
    }
    for section in &mut sections {
        section
            .entries
            .arrange_by(|a, b| a.effort.total_cmp(&b.effort));
    }
    sections
}
