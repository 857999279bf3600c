//! Least and greatest totals.

use ninefold::{Cell, Explainer, Puzzle, Report, Rule, RuleKind, Shape};

use crate::common::{Rng, puzzle};

#[test]
fn three_arrows_from_one_row_into_one_box_leave_little_to_spare() {
    // The bulbs and the rest of the box make 45, and each of the two at most 24.
    let arrows = ".Arrow~R4C1~R3C1~R2C1.Arrow~R4C2~R3C2~R2C2.Arrow~R4C3~R3C3~R2C3";
    let explainer = Explainer::new().techniques("total-bounds").unwrap();
    let all = explainer.explain(&puzzle(arrows));
    let mut steps = all.steps.iter();
    let step = steps.find(|step| step.text.contains("3 to spare")).unwrap();
    assert!(step.text.contains("at most 24 (7+8+9)"), "{step}");
    assert!(step.remove.contains(&[4, 1, 3].into()) && !step.remove.contains(&[4, 1, 4].into()));
    assert_eq!(step.facts.len(), 1);
    assert!(ninefold::verify(&all.to_json()).unwrap().valid);
}

/// Cages and thermometers on a known grid, with digits from 0 or from 1.
#[test]
fn steps_on_random_cages_hold_and_verify() {
    let solution = b"123456456123231564564231312645645312".map(|symbol| symbol - b'0');
    let (mut rng, mut steps) = (Rng::new(3), 0);
    for least in [0, 1] {
        let cell = |index: usize| Cell::new(index as u8 / 6 + 1, index as u8 % 6 + 1);
        let mut rules = Vec::new();
        for first in rng.order(30).into_iter().take(14) {
            let mut pair = [
                first,
                first
                    + if first % 6 < 5 && rng.below(2) == 0 {
                        1
                    } else {
                        6
                    },
            ];
            pair.sort_by_key(|&index| solution[index]);
            let sum = pair
                .iter()
                .map(|&index| u16::from(solution[index] + least - 1))
                .sum::<u16>();
            let rule = match rng.below(4) {
                0 => Rule::new(RuleKind::Thermometer),
                _ => Rule::new(RuleKind::Cage).with_value(sum),
            };
            rules.push(rule.with_cells(pair.map(cell)));
        }
        let shape = Shape::square(6).with_digits(least..=least + 5);
        let own = Puzzle::new(shape, rules, &[0; 36]).unwrap();
        let explanation = Explainer::new()
            .techniques("singles,total-bounds")
            .unwrap()
            .explain(&own);
        let verification = ninefold::verify(&explanation.to_json()).unwrap();
        assert!(verification.valid, "{verification}\n{explanation}");
        for step in explanation
            .steps
            .iter()
            .filter(|step| step.technique == "total-bounds")
        {
            let index = |cell: Cell| usize::from(cell.row * 6 + cell.column - 7);
            assert!(
                step.remove
                    .iter()
                    .all(|cand| solution[index(cand.cell)] != cand.digit)
            );
            steps += 1;
        }
    }
    assert!(steps > 10, "{steps}");
}
