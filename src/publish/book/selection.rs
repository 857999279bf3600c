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
        section.entries.arrange_by_key(|entry| entry.effort);
    }
    sections
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::Grade::{self, Easy, Hard};
    use crate::puzzle::Puzzle;

    #[test]
    fn sections_go_by_grade_or_kind_and_effort_rises_in_each() {
        let entry = |(size, grade, effort): (usize, Grade, u32)| Entry {
            grade: Some(grade),
            effort,
            ..Entry::new(
                Puzzle::from_digits(&vec![0; size * size]).unwrap().into(),
                None,
            )
        };
        let entries = [
            (9, Hard, 700),
            (6, Easy, 90),
            (9, Easy, 300),
            (9, Hard, 500),
        ]
        .map(entry);
        let told = |by| {
            let tell = |own: Section<'_>| {
                format!(
                    "{} {}",
                    own.title,
                    own.entries.iter().map(|entry| entry.effort).join(" ")
                )
            };
            divide(entries.iter().collect(), by)
                .into_iter()
                .map(tell)
                .join(", ")
        };
        assert_eq!(told(Some(Sections::Grade)), "Easy 90 300, Hard 500 700");
        assert_eq!(told(None), "Classic 300 500 700, 6×6 90");
        assert_eq!(told(Some(Sections::None)), "Puzzles 90 300 500 700");
    }
}
