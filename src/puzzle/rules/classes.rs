//! Rules on classes of digits: thirds, remainders, parity.

use itertools::Itertools;

use super::form::plain_title;
use super::{Definer, Form, Look, ValueUse};

pub(super) const MODULAR: Form = Form {
    id: "modular",
    name: "modular line",
    summary: "Any run of N cells on a modular line has each remainder of division by N, which is its number, or 3 if it has none.",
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
    iss: "GlobalEntropy",
    define: |rule| rule.squares("include a low, a middle and a high digit", 3, third(rule)?),
    ..Form::BARE
};

pub(super) const GLOBAL_MOD: Form = Form {
    id: "global-mod",
    name: "global modular rule",
    summary: "Each square of 2 by 2 cells holds a digit from 147, one from 258 and one from 369.",
    iss: "GlobalMod",
    define: |rule| {
        rule.squares("include each remainder of division by 3", 3, |digit| {
            digit % 3
        })
    },
    ..Form::BARE
};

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
