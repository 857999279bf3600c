//! Rules on all the cells that lie some way apart.

use super::{Definer, Form, Look};

pub(super) const ANTI_KNIGHT: Form = Form {
    id: "anti-knight",
    iss: "AntiKnight",
    aliases: &["antiknight", "knight"],
    name: "anti-knight rule",
    summary: "Cells a knight's move apart hold different digits.",
    fpuzzles: Some("antiknight"),
    sudokumaker: Some(13),
    cues: &["knight", "antiknight"],
    look: Look::NONE_FOR_ANY_SYMBOLS,
    define: |rule| separate(rule, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
    ..Form::BARE
};

pub(super) const ANTI_KING: Form = Form {
    id: "anti-king",
    iss: "AntiKing",
    aliases: &["antiking", "king"],
    name: "anti-king rule",
    summary: "Cells a king's move apart hold different digits.",
    fpuzzles: Some("antiking"),
    sudokumaker: Some(12),
    cues: &["king", "antiking"],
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

pub(super) const ANTI_TAXICAB: Form = Form {
    id: "anti-taxicab",
    name: "anti-taxicab rule",
    summary: "Two cells with the digit X are never exactly X steps apart along rows and columns.",
    cues: &["taxicab"],
    iss: "AntiTaxicab",
    define: |rule| {
        rule.rows()?;
        for steps in rule.geometry.shape().digits().filter(|&steps| steps > 0) {
            let far = steps as i8;
            let moves: Vec<_> = (1 - far..=far)
                .map(|right| (far - right.abs(), right))
                .collect();
            let mut pairs = rule.pairs_apart(&moves);
            pairs.retain(|&[a, b]| rule.geometry.shared_house(a, b).is_none());
            rule.relate(pairs, &format!("not both be {steps}"), |a, b| {
                a != b || a != u16::from(steps)
            });
        }
        Ok(())
    },
    ..Form::BARE
};

pub(super) const DUTCH_FLATMATES: Form = Form {
    id: "dutch-flatmates",
    name: "Dutch flatmates rule",
    summary: "Each middle digit (5) has the least digit (1) right above it, or the greatest (9) right below it.",
    cues: &["flatmate", "flat mate"],
    iss: "DutchFlatmates",
    define: |rule| {
        let (least, greatest) = rule.extremes();
        let [least, middle, greatest] = [least, (least + greatest) / 2, greatest].map(u32::from);
        let words = format!("have a {least} above any {middle}, or a {greatest} below it");
        for cell in rule.geometry.grid_cells() {
            let [above, below] = [-1, 1].map(|down| rule.step(cell, (down, 0)).unwrap_or(cell));
            match (above == cell, below == cell) {
                (true, _) => rule.relate([[cell, below]], &words, |own, below| {
                    u32::from(own) != middle || u32::from(below) == greatest
                }),
                (_, true) => rule.relate([[above, cell]], &words, |above, own| {
                    u32::from(own) != middle || u32::from(above) == least
                }),
                _ => rule.table(
                    &words,
                    &[above, cell, below],
                    move |[above, own, below, _]| {
                        own != middle || above == least || below == greatest
                    },
                )?,
            }
        }
        Ok(())
    },
    ..Form::BARE
};
