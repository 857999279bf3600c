//! Inputs on which other solvers hung, crashed or answered wrongly.

use ninefold::{Explainer, RepairKind, Status};

use crate::common::broken::{assert_valid, checked_diagnosis};
use crate::common::{assert_sound, ninefold, puzzle};

/// Each with its one solution, its count, or the cells at which it has none.
const REPORTS: &[(&str, &str)] = &[
    (
        "49675.8..218693755.5.48..69......................................................",
        "none: r2c8 and r2c9",
    ),
    (
        ".........7.6.....6..........7..7...38.......523..9..7..5.7.....3.....7....7..9...",
        "none: r2c3 and r2c9",
    ),
    (
        "11...............................................................................",
        "none: r1c1 and r1c2",
    ),
    (
        ".....7..4.....6..386.2.....5.9.82...64.....8.......7.........42.1..3....7.3.....9",
        "321597864497816253865243197579182436642375981138964725986751342214639578753428619",
    ),
    (
        "3...8.9.....34......8..56..5..1.4.7...2..9.1...3....4...5..12............7...8.9.",
        "351786924697342185428915637569134872742859316813267549935471268284693751176528493",
    ),
    (
        "1549..........41...6.75...9.1...8...69...7.4...5....37.8.....1.....3..68......5..",
        "154983726978264153362751489217348695693527841845196237589672314721435968436819572",
    ),
    (
        "...73.4.......4.1......28.33.9...14.5.......2.64...3.98.32......7.6.......5.71...",
        "152738496738964215496152873389526147517349682264817359843295761971683524625471938",
    ),
    (
        "349618572782359...651742389273895...195476238864231957527164893918523764436987125",
        "2",
    ),
    (
        "352..6...1689....47498.362.425...8..6832.159.971.....2.973.524.2....9.56...1..97.",
        "352476189168952734749813625425697813683241597971538462897365241214789356536124978",
    ),
    (
        "12.6.45..3.......7....5..2.8.....1....6..2.9.4...9...56..8..7....1.6.....4...5..3",
        "127634589365289417984751326893546172516372894472198635659823741231467958748915263",
    ),
    (
        "5........2..4658...369...259836.........4.........367935...614...2154..7........8",
        "598237416271465893436918725983671254627549381145823679359786142862154937714392568",
    ),
    (
        ".......1.....2...3.........4....3.......5...6....1.........78......6........32...",
        "many",
    ),
    (
        "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.4...9.........",
        "many",
    ),
    (
        "87463.251195247836263581479342718695758396142916.54783431865927629473518587129364",
        "none: r1c6",
    ),
];

#[test]
fn each_gets_the_right_answer_and_a_diagnosis() {
    for &(line, answer) in REPORTS {
        let puzzle = puzzle(line);
        let diagnosis = checked_diagnosis(&puzzle);
        if let Some(cells) = answer.strip_prefix("none: ") {
            let conflict = diagnosis.conflict.unwrap();
            assert!(
                conflict.steps[0].text.contains(cells),
                "{line}: {}",
                conflict.steps[0]
            );
            assert!(
                conflict.clues.len() == 2 || !diagnosis.repairs.is_empty(),
                "{line}"
            );
        } else if let Some(ambiguity) = diagnosis.ambiguity {
            match answer {
                "many" => assert!(ambiguity.count >= MANY.into(), "{line}"),
                count => assert!(ambiguity.exact && ambiguity.count.to_string() == count),
            }
            assert_eq!(diagnosis.repairs.last().unwrap().kind, RepairKind::Add);
        } else {
            let explanation = Explainer::new().assume_unique(true).explain(&puzzle);
            assert!(assert_sound(&explanation).complete);
            assert_eq!(explanation.solution.unwrap().to_string(), answer);
        }
        assert_valid(
            &Explainer::new()
                .assume_unique(true)
                .hint(&puzzle, None, ninefold::Level::Step)
                .unwrap(),
        );
    }
}

const MANY: u32 = 200_000;

#[test]
fn a_sukaku_with_an_empty_cell_has_no_solution() {
    // A star is a cell with every candidate, and a minus sign one with none.
    let cells = "* * * 4 5 6 7 8 * * - * * * * * * * * * * * * * * * * 4 * * * * * * * * 5 * * * * * * * * 6 * * * * * * * * 7 * * * * * * * * 9 * * * * * * * * * * * * * * * * *";
    let written = |cell: &str| -> String {
        let is_open = |digit: char| cell == "*" || cell.contains(digit);
        ('1'..='9')
            .map(|digit| if is_open(digit) { digit } else { '.' })
            .collect()
    };
    let sukaku: String = cells.split(' ').map(written).collect();
    let diagnosis = ninefold::diagnose(&puzzle(&sukaku));
    assert_eq!(diagnosis.status, Status::None);
    assert_valid(&diagnosis);
    let conflict = diagnosis.conflict.unwrap().clues;
    assert!(conflict.len() == 9 && conflict.iter().all(|lack| lack.cell.to_string() == "r2c2"));
    assert!(
        ninefold(&["diagnose", &sukaku], "")
            .stdout
            .contains("No digit is left for r2c2.")
    );
}
