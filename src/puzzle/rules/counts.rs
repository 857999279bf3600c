//! Rules on how often digits occur.

use itertools::Itertools;

use super::machine::State;
use super::{Definer, Form, Look, Selection};
use crate::puzzle::{Boxes, CellId};

/// The most combinations of counts that one machine follows together.
const MAX_JOINT: u32 = 512;

pub(super) const CONTAIN: Form = Form {
    id: "contain",
    name: "list of digits",
    summary: "The cells hold the listed digits, each at least as often as it is listed.",
    digits: true,
    iss: "ContainAtLeast",
    look: Look::CONTAIN,
    define: |rule| rule.contain(rule.cells, &rule.rule.digits, false),
    ..Form::SET
};

pub(super) const CONTAIN_EXACTLY: Form = Form {
    id: "contain-exactly",
    name: "exact list of digits",
    summary: "The cells hold the listed digits, each exactly as often as it is listed.",
    iss: "ContainExact",
    look: Look::CONTAIN_EXACTLY,
    define: |rule| rule.contain(rule.cells, &rule.rule.digits, true),
    ..CONTAIN
};

pub(super) const LOOK_AND_SAY: Form = Form {
    id: "look-and-say",
    name: "look-and-say cage",
    summary: "The clue reads in pairs of a count and a digit: 2314 means exactly two 3s and one 4.",
    sudokumaker: Some(304),
    formula: true,
    iss: "LookAndSay",
    look: Look::LOOK_AND_SAY,
    define: |rule| {
        let clue = rule.rule.formula.as_deref().unwrap_or_default();
        let figures: Option<Vec<u8>> = clue
            .chars()
            .map(|figure| Some(figure.to_digit(10)? as u8))
            .collect();
        let figures =
            figures.filter(|figures| (2..=20).contains(&figures.len()) && figures.len() % 2 == 0);
        let pairs: Vec<(u8, u8)> = figures
            .ok_or("needs a clue of counts and digits, such as 2314")?
            .into_iter()
            .tuples()
            .collect();
        if let Some(digit) = pairs.iter().map(|&(_, digit)| digit).duplicates().next() {
            return Err(format!("counts {digit} twice"));
        }
        let absent = pairs
            .iter()
            .filter(|&&(count, _)| count == 0)
            .map(|&(_, digit)| digit)
            .collect_vec();
        if !absent.is_empty() {
            let words = format!("not be {}", absent.iter().join(" or "));
            rule.restrict(rule.cells, &words, |digit| !absent.contains(&digit));
        }
        let present = pairs
            .iter()
            .flat_map(|&(count, digit)| vec![digit; count.into()])
            .collect_vec();
        match present[..] {
            [] => Ok(()),
            _ => rule.contain(rule.cells, &present, true),
        }
    },
    ..Form::SET
};

pub(super) const COUNTING_CIRCLES: Form = Form {
    id: "counting-circles",
    name: "set of counting circles",
    summary: "A digit in a circle says how many of the circles hold that digit.",
    cues: &[
        "counting circle",
        "circle+how many",
        "circle+number of circles",
    ],
    iss: "CountingCircles",
    look: Look::COUNTING_CIRCLES,
    define: |rule| {
        for own in rule.geometry.shape().digits().map(u32::from) {
            let tally = move |[count, ..]: State, _, digit| {
                Some([count + u32::from(digit == own), 0, 0, 0]).filter(|[count, ..]| *count <= own)
            };
            let words = format!("hold {own} in exactly {own} circles or in none");
            rule.machine(&words, rule.cells, [0; 4], tally, move |[count, ..]| {
                count == 0 || count == own
            })?;
        }
        if rule.size() > 10 {
            return Ok(());
        }
        let circles = rule.cells.len() as u32;
        let note = move |[seen, sum, ..]: State, _, digit: u32| {
            let sum = if seen >> digit & 1 == 0 {
                sum + digit
            } else {
                sum
            };
            (sum <= circles).then_some([seen | 1 << digit, sum, 0, 0])
        };
        let words = format!("use digits that, each taken once, add up to {circles}");
        rule.machine(&words, rule.cells, [0; 4], note, move |[_, sum, ..]| {
            sum == circles
        })
    },
    ..Form::SET
};

pub(super) const COUNT_DISTINCT: Form = Form {
    id: "count-distinct",
    name: "count of different digits",
    summary: "The first cell says how many different digits the other cells hold.",
    iss: "CountDistinct",
    look: Look::CAPTION,
    define: |rule| {
        let (counter, counted) = rule.cells.split_at(1);
        let last = counted.len();
        let note = move |[seen, ..]: State, position, digit: u32| match position == last {
            true => (seen.count_ones() == digit).then_some([0; 4]),
            false => Some([seen | 1 << digit, 0, 0, 0]),
        };
        let words = "have the last of them count the different digits in the others";
        rule.machine(words, &[counted, counter].concat(), [0; 4], note, |_| true)
    },
    ..Form::LINE
};

pub(super) const SAME_DIGITS: Form = Form {
    id: "same-digits",
    name: "same-digits rule",
    summary: "Each group of cells holds the same digits, in any order.",
    aliases: &["same-values"],
    groups: Selection::Line,
    look: Look::SAME_DIGITS,
    define: |rule| match rule.groups.iter().map(Vec::len).all_equal() {
        true => rule.same_digits(rule.groups),
        false => Err("has groups of different sizes".into()),
    },
    ..Form::LINE
};

pub(super) const SAME_REGION_DIGITS: Form = Form {
    id: "same-region-digits",
    name: "rule of the same digits",
    summary: "The longest rows, columns and boxes all hold the same digits.",
    iss: "RegionSameValues",
    define: |rule| {
        let mut groups = [rule.rows()?, rule.columns()?].concat();
        if *rule.geometry.shape().boxes() != Boxes::None {
            groups.extend(rule.boxes());
        }
        let longest = groups.into_iter().max_set_by_key(Vec::len);
        match longest[0].len() == rule.geometry.size() {
            true => Ok(()),
            false => rule.same_digits(&longest),
        }
    },
    ..Form::BARE
};

impl Definer<'_> {
    /// The cells hold each digit as often as it is listed, or with `is_exact` false, more often.
    pub(super) fn contain(
        &mut self,
        cells: &[CellId],
        digits: &[u8],
        is_exact: bool,
    ) -> Result<(), String> {
        if !(1..=cells.len().max(25)).contains(&digits.len()) {
            return Err("must list some digits, and no more than it has cells".into());
        }
        let times = digits
            .iter()
            .copied()
            .sorted()
            .dedup_with_count()
            .map(|(times, digit)| (u32::from(digit), times as u32))
            .collect_vec();
        let states = times
            .iter()
            .fold(1u32, |states, &(_, times)| states.saturating_mul(times + 1));
        for together in times.chunks(if states <= MAX_JOINT { times.len() } else { 1 }) {
            let listed = digits
                .iter()
                .filter(|&&digit| together.iter().any(|own| own.0 == u32::from(digit)))
                .join(", ");
            let words = match is_exact {
                true => format!("include {listed} and no more of these"),
                false => format!("include {listed}"),
            };
            // A state has a place for each digit, with how often it is still missing.
            let (mut places, mut all) = (Vec::new(), 1);
            for &(digit, times) in together {
                places.push((digit, all, times + 1));
                all *= times + 1;
            }
            let strike = move |[missing, ..]: State, _, digit| match places
                .iter()
                .find(|own| own.0 == digit)
            {
                Some(&(_, place, base)) if missing / place % base > 0 => {
                    Some([missing - place, 0, 0, 0])
                }
                Some(_) if is_exact => None,
                _ => Some([missing, 0, 0, 0]),
            };
            self.machine(
                &words,
                cells,
                [all - 1, 0, 0, 0],
                strike,
                |[missing, ..]| missing == 0,
            )?;
        }
        Ok(())
    }

    /// Groups of one size hold the same digits.
    fn same_digits(&mut self, groups: &[Vec<CellId>]) -> Result<(), String> {
        let (first, length) = (&groups[0], groups[0].len());
        if length == 1 {
            self.relate(
                groups.iter().tuple_windows().map(|(a, b)| [a[0], b[0]]),
                "be equal",
                |a, b| a == b,
            );
            return Ok(());
        }
        for group in &groups[1..] {
            let cells = [&first[..], group].concat();
            if length == 2 {
                let words = "hold the same two digits in each pair";
                self.table(words, &cells, |[a, b, c, d]| {
                    (a, b) == (c, d) || (a, b) == (d, c)
                })?;
                continue;
            }
            for own in self.geometry.shape().digits().map(u32::from) {
                let tally = move |[count, ..]: State, position, digit| match (
                    digit == own,
                    position < length,
                ) {
                    (false, _) => Some([count, 0, 0, 0]),
                    (true, true) => Some([count + 1, 0, 0, 0]),
                    (true, false) => Some([count.checked_sub(1)?, 0, 0, 0]),
                };
                let words = format!("hold {own} equally often in each group");
                self.machine(&words, &cells, [0; 4], tally, |[count, ..]| count == 0)?;
            }
        }
        if length > 2 {
            self.equal_sums("make the same sum in each group", groups);
        }
        Ok(())
    }
}
