//! Rules on classes of digits: thirds, remainders, parity.

use itertools::Itertools;

use super::form::plain_title;
use super::{Definer, Form, Look, ValueUse};

pub(super) const MODULAR: Form = Form {
    id: "modular",
    name: "modular line",
    summary: "Any run of N cells on a modular line has each remainder of division by N, which is its number, or 3 if it has none.",
    fpuzzles: Some("modularline"),
    sudokumaker: Some(406),
    cues: &["modular", "line+remainder", "line+147", "line+1 4 7"],
    value: ValueUse::Optional,
    iss: "Modular",
    look: Look::MODULAR,
    title: plain_title,
    define: |rule| match rule.rule.value.unwrap_or(3) {
        count @ 1..=25 => {
            let same = format!("leave the same remainder when divided by {count}");
            let other = format!("leave different remainders when divided by {count}");
            rule.cycle(count.into(), [&same, &other], &|digit| digit % count);
            Ok(())
        }
        _ => Err("needs a number from 1 to 25".into()),
    },
    ..Form::LINE
};

pub(super) const ENTROPIC: Form = Form {
    id: "entropic",
    name: "entropic line",
    summary: "Any three cells in a run on an entropic line hold a low (123), a middle (456) and a high digit (789).",
    fpuzzles: Some("entropicline"),
    sudokumaker: Some(406),
    cues: &["entrop+line", "line+low+high"],
    aliases: &["entropy"],
    iss: "Entropic",
    look: Look::ENTROPIC,
    define: |rule| {
        let words = [
            "be alike as low, middle or high",
            "differ as low, middle or high",
        ];
        rule.cycle(3, words, &third(rule)?);
        Ok(())
    },
    ..Form::LINE
};

pub(super) const PARITY_LINE: Form = Form {
    id: "parity-line",
    name: "parity line",
    summary: "Odd and even digits take turns along a parity line.",
    sudokumaker: Some(406),
    cues: &["parity+line", "line+alternat+odd"],
    aliases: &["parity"],
    look: Look::PARITY_LINE,
    define: |rule| {
        rule.cycle(
            2,
            ["be both odd or both even", "be one odd and one even"],
            &|digit| digit % 2,
        );
        Ok(())
    },
    ..Form::LINE
};

pub(super) const GLOBAL_ENTROPY: Form = Form {
    id: "global-entropy",
    name: "global entropy rule",
    summary: "Each square of 2 by 2 cells holds a low (123), a middle (456) and a high digit (789).",
    sudokumaker: Some(16),
    cues: &["entrop+2x2", "global entrop", "2x2+low+high"],
    iss: "GlobalEntropy",
    define: |rule| rule.squares("include a low, a middle and a high digit", 3, third(rule)?),
    ..Form::BARE
};

pub(super) const GLOBAL_MOD: Form = Form {
    id: "global-mod",
    name: "global modular rule",
    summary: "Each square of 2 by 2 cells holds a digit from 147, one from 258 and one from 369.",
    sudokumaker: Some(16),
    cues: &["global mod", "2x2+147", "2x2+1 4 7"],
    iss: "GlobalMod",
    define: |rule| {
        rule.squares("include each remainder of division by 3", 3, |digit| {
            digit % 3
        })
    },
    ..Form::BARE
};

pub(super) const CLASS_LINE: Form = Form {
    id: "class-line",
    name: "class line",
    summary: "A class line goes through its sets of digits in one order, again and again.",
    sudokumaker: Some(406),
    formula: true,
    look: Look::CLASS_LINE,
    define: |rule| {
        let (count, class) = chosen(rule)?;
        let words = format!("be in one of the sets {}", sets(rule));
        rule.restrict(rule.cells, &words, |digit| class(digit.into()) < count);
        rule.cycle(
            count.into(),
            ["be in the same set", "be in different sets"],
            &class,
        );
        Ok(())
    },
    ..Form::LINE
};

pub(super) const CLASS_SQUARES: Form = Form {
    id: "class-squares",
    name: "rule on classes in squares",
    summary: "Each square of 2 by 2 cells holds a digit from each of some sets.",
    sudokumaker: Some(16),
    formula: true,
    define: |rule| {
        let (count, class) = chosen(rule)?;
        rule.squares(
            &format!("include a digit from each of {}", sets(rule)),
            count,
            class,
        )
    },
    ..Form::BARE
};

fn sets(rule: &Definer<'_>) -> String {
    let text = rule.rule.formula.as_deref().unwrap_or_default();
    text.split_whitespace().join(", ")
}

/// How many sets a text such as "126 378 459" lists, and which of them a value is in. A value that
/// is in none gets their count.
fn chosen(rule: &Definer<'_>) -> Result<(u16, impl Fn(u16) -> u16 + Copy + use<>), String> {
    let text = rule.rule.formula.as_deref().unwrap_or_default();
    let (mut classes, mut count) = ([None; 26], 0);
    for set in text.split_whitespace() {
        for symbol in set.chars() {
            let value = (symbol.to_digit(26).map(|value| value as u8))
                .filter(|&value| rule.geometry.digit(value).is_some());
            let value = value
                .ok_or_else(|| format!("lists {symbol:?}, which is no digit of the puzzle"))?;
            if classes[usize::from(value)].replace(count).is_some() {
                return Err(format!(
                    "lists {symbol} twice, but its sets may not overlap"
                ));
            }
        }
        count += 1;
    }
    match count {
        0 => Err("needs sets of digits, such as \"126 378 459\"".into()),
        _ => Ok((count, move |value: u16| {
            classes[usize::from(value)].unwrap_or(count)
        })),
    }
}

/// Which third of the digits a value is in.
fn third(rule: &Definer<'_>) -> Result<impl Fn(u16) -> u16 + Copy + use<>, String> {
    let (size, least) = (u16::from(rule.size()), u16::from(rule.extremes().0));
    match size % 3 {
        0 => Ok(move |digit| (digit - least) / (size / 3)),
        _ => Err(format!("cannot split {size} digits into thirds")),
    }
}

impl Definer<'_> {
    /// The line goes through `count` classes in one order, again and again. The words are for two
    /// cells of one class and for two of different classes.
    pub(super) fn cycle(
        &mut self,
        count: usize,
        [same, other]: [&str; 2],
        class: &dyn Fn(u16) -> u16,
    ) {
        let line = self.cells.iter().copied().dedup().collect_vec();
        let line = &line;
        let apart = |gap: usize| {
            line.iter()
                .zip(line.iter().skip(gap))
                .map(|(&a, &b)| [a, b])
        };
        self.relate((1..count).flat_map(apart), other, |a, b| {
            class(a) != class(b)
        });
        self.relate(apart(count), same, |a, b| class(a) == class(b));
    }

    /// Each square of 2 by 2 cells has the classes from 0 to below `count`.
    pub(super) fn squares(
        &mut self,
        words: &str,
        count: u16,
        class: impl Fn(u16) -> u16 + Clone + Send + Sync + 'static,
    ) -> Result<(), String> {
        for corner in self.geometry.grid_cells() {
            let cells = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|step| self.step(corner, step));
            if let Some(cells) = cells.into_iter().collect::<Option<Vec<_>>>() {
                let class = class.clone();
                let strike = move |[missing, ..]: [u32; 4], _, digit| {
                    Some([missing & !(1 << class(digit as u16)), 0, 0, 0])
                };
                self.machine(
                    words,
                    &cells,
                    [(1 << count) - 1, 0, 0, 0],
                    strike,
                    |[missing, ..]| missing == 0,
                )?;
            }
        }
        Ok(())
    }
}
