//! Patterns along a line: a regular expression, or an automaton written out.

use std::sync::Arc;

use itertools::Itertools;
use regex_syntax::hir::{Class, Hir, HirKind};

use super::machine::{Machine, State};
use super::{Definer, Form, Look, Selection};

const MAX_STATES: usize = 1 << 16;
const MAX_PATTERN: usize = 5000;
/// The symbol that an automaton reads between two lists of cells, written `/`.
const BREAK: u8 = 31;

pub(super) const PATTERN: Form = Form {
    id: "pattern",
    name: "pattern",
    summary: "The digits along the line, in order, match the regular expression.",
    aliases: &["regex"],
    formula: true,
    look: Look::CAPTION,
    define: |rule| {
        let text = rule.rule.formula.as_deref().unwrap_or_default();
        let words = if text.len() <= 60 {
            format!("match {text}")
        } else {
            "match its pattern".into()
        };
        follow(
            rule,
            &words,
            rule.once("parsed", || Choices::of_pattern(text))?,
        )
    },
    ..Form::LINE
};

pub(super) const AUTOMATON: Form = Form {
    id: "automaton",
    name: "automaton",
    summary: "A machine with numbered states reads the digits in order, with a / between lists of cells, and accepts them.",
    aliases: &[],
    groups: Selection::Line,
    define: |rule| {
        let text = rule.rule.formula.as_deref().unwrap_or_default();
        follow(
            rule,
            "fit it",
            rule.once("parsed", || Choices::of_table(text))?,
        )
    },
    ..PATTERN
};

fn follow(rule: &mut Definer<'_>, words: &str, choices: Arc<Choices>) -> Result<(), String> {
    let starts_list = (rule.groups.iter().enumerate())
        .flat_map(|(list, cells)| (0..cells.len()).map(move |place| list > 0 && place == 0))
        .collect_vec();
    let ends = choices.clone();
    let machine = Machine {
        start: choices.closure(choices.starts.clone()),
        cost: choices.breadth(),
        step: Box::new(move |states: &Vec<u32>, position, value| {
            let next = match starts_list[position] {
                true => choices.read(&choices.read(states, BREAK), value),
                false => choices.read(states, value),
            };
            (!next.is_empty()).then_some(next)
        }),
        accepts: Box::new(move |states| {
            states
                .iter()
                .any(|&state| ends.states[state as usize].accepts)
        }),
    };
    rule.run_machine(
        words,
        &rule.groups.concat(),
        State::default(),
        Arc::new(machine),
    )
}

/// An automaton that may have several moves for one symbol.
#[derive(Default)]
struct Choices {
    states: Vec<Moves>,
    starts: Vec<u32>,
}

#[derive(Clone, Default)]
struct Moves {
    accepts: bool,
    /// A bit for each value that leads to the state.
    reading: Vec<(u32, u32)>,
    /// The states that it leads to without reading.
    free: Vec<u32>,
}

/// The bit of a digit's symbol: `0` to `9`, then letters.
fn bit(symbol: char) -> Option<u32> {
    symbol.to_digit(26).map(|value| 1 << value)
}

impl Choices {
    fn read(&self, states: &[u32], value: u8) -> Vec<u32> {
        let moves = states
            .iter()
            .flat_map(|&state| &self.states[state as usize].reading);
        self.closure(
            moves
                .filter(|(values, _)| values >> value & 1 == 1)
                .map(|&(_, to)| to)
                .collect(),
        )
    }

    /// The states with all that follow freely, in order.
    fn closure(&self, mut states: Vec<u32>) -> Vec<u32> {
        if states
            .iter()
            .any(|&state| !self.states[state as usize].free.is_empty())
        {
            let mut seen: rustc_hash::FxHashSet<u32> = states.iter().copied().collect();
            while let Some(state) = states.pop() {
                states.extend(
                    self.states[state as usize]
                        .free
                        .iter()
                        .filter(|&&next| seen.insert(next)),
                );
            }
            let matters = |&state: &u32| {
                self.states[state as usize].accepts
                    || !self.states[state as usize].reading.is_empty()
            };
            states.extend(seen.into_iter().filter(matters));
        }
        states.sort_unstable();
        states.dedup();
        states
    }

    /// A guess at how many states it is in at once.
    fn breadth(&self) -> usize {
        let is_plain = |moves: &Moves| {
            let values = moves.reading.iter().map(|(values, _)| values);
            moves.free.is_empty()
                && values
                    .clone()
                    .map(|values| values.count_ones())
                    .sum::<u32>()
                    == values.fold(0, |all, values| all | values).count_ones()
        };
        if self.starts.len() == 1 && self.states.iter().all(is_plain) {
            1
        } else {
            self.states.len().isqrt().max(1)
        }
    }

    fn state(&mut self, number: usize) -> Result<&mut Moves, String> {
        if number >= MAX_STATES {
            return Err(format!("has more than {MAX_STATES} states"));
        }
        self.states
            .resize(self.states.len().max(number + 1), Moves::default());
        Ok(&mut self.states[number])
    }

    /// Reads `start 0; accept 2; 0 123 1; 1 456/ 2`: a move is a state, its symbols and the next state.
    fn of_table(text: &str) -> Result<Self, String> {
        let mut choices = Self::default();
        for (item, place) in text.split(';').zip(1..) {
            let fault = || {
                format!(
                    "has a fault in item {place}: the items are like \"start 0\", \"accept 2\" and \"0 123 1\""
                )
            };
            let number = |word: &str| word.parse::<usize>().map_err(|_| fault());
            match item.split_whitespace().collect_vec()[..] {
                [] => {}
                [role @ ("start" | "accept"), ref states @ ..] => {
                    for state in states.iter().map(|word| number(word)) {
                        let state = state?;
                        choices.state(state)?.accepts |= role == "accept";
                        choices
                            .starts
                            .extend((role == "start").then_some(state as u32));
                    }
                }
                [from, symbols, to] => {
                    let bits = symbols.chars().map(|symbol| {
                        if symbol == '/' {
                            Some(1 << BREAK)
                        } else {
                            bit(symbol)
                        }
                    });
                    let values = bits
                        .into_iter()
                        .try_fold(0, |all, bit| Some(all | bit?))
                        .ok_or_else(fault)?;
                    let to = number(to)?;
                    choices.state(to)?;
                    choices
                        .state(number(from)?)?
                        .reading
                        .push((values, to as u32));
                }
                _ => return Err(fault()),
            }
        }
        Ok(choices)
    }

    fn of_pattern(text: &str) -> Result<Self, String> {
        if text.len() > MAX_PATTERN {
            return Err(format!(
                "has a pattern of more than {MAX_PATTERN} characters"
            ));
        }
        let mut parser = regex_syntax::ParserBuilder::new();
        parser
            .unicode(false)
            .utf8(false)
            .ignore_whitespace(true)
            .nest_limit(40);
        let pattern = parser.build().parse(text).map_err(|error| {
            let message = error.to_string();
            format!(
                "has a faulty pattern: {}",
                message.rsplit("error: ").next().unwrap_or_default()
            )
        })?;
        let mut choices = Self::default();
        choices.state(0)?.accepts = true;
        choices.starts = vec![choices.before(&pattern, 0)?];
        Ok(choices)
    }

    fn add(&mut self, reading: Option<(u32, u32)>, free: Vec<u32>) -> Result<u32, String> {
        let number = self.states.len();
        *self.state(number)? = Moves {
            accepts: false,
            reading: reading.into_iter().collect(),
            free,
        };
        Ok(number as u32)
    }

    /// A state from which matching the pattern leads to `next`.
    fn before(&mut self, pattern: &Hir, next: u32) -> Result<u32, String> {
        let any_of = |is_in: &dyn Fn(char) -> bool| {
            ('0'..='z')
                .filter(|&symbol| is_in(symbol))
                .filter_map(bit)
                .fold(0, |all, bit| all | bit)
        };
        match pattern.kind() {
            HirKind::Empty | HirKind::Look(_) => self.add(None, vec![next]),
            HirKind::Literal(symbols) => symbols.0.iter().rev().try_fold(next, |next, &symbol| {
                let values =
                    bit(symbol.into()).ok_or("has something other than digits in its pattern")?;
                self.add(Some((values, next)), Vec::new())
            }),
            HirKind::Class(class) => {
                let has = |symbol: char| match class {
                    Class::Bytes(class) => class
                        .iter()
                        .any(|range| (range.start()..=range.end()).contains(&(symbol as u8))),
                    Class::Unicode(class) => class
                        .iter()
                        .any(|range| (range.start()..=range.end()).contains(&symbol)),
                };
                // A negated class has each symbol in the letter case that it does not name.
                let values = if has('\0') {
                    !any_of(&|symbol| !has(symbol))
                } else {
                    any_of(&has)
                };
                self.add(Some((values, next)), Vec::new())
            }
            HirKind::Capture(group) => self.before(&group.sub, next),
            HirKind::Concat(parts) => parts
                .iter()
                .rev()
                .try_fold(next, |next, part| self.before(part, next)),
            HirKind::Alternation(parts) => {
                let starts = parts
                    .iter()
                    .map(|part| self.before(part, next))
                    .try_collect()?;
                self.add(None, starts)
            }
            HirKind::Repetition(repeated) => {
                let mut start = self.add(None, vec![next])?;
                match repeated.max {
                    None => {
                        let again = self.before(&repeated.sub, start)?;
                        self.states[start as usize].free.push(again);
                    }
                    Some(most) => {
                        for _ in repeated.min..most {
                            let once = self.before(&repeated.sub, start)?;
                            start = self.add(None, vec![once, next])?;
                        }
                    }
                }
                (0..repeated.min).try_fold(start, |next, _| self.before(&repeated.sub, next))
            }
        }
    }
}
