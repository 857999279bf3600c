//! Chains, almost locked sets and forcing chains.

use std::collections::HashSet;
use std::sync::LazyLock;

use itertools::Itertools;
use ninefold::{
    Explainer, Family, Position, Puzzle, Report, Rule, RuleKind, Shape, Status, Step, Technique,
};

use crate::common::{
    Rng, assert_sound, candidates_left, isomorph, minimal_puzzle, puzzle, random_puzzle,
};
use crate::explain::INKALA;

const BASICS: &str = "singles,intersections,subsets";

fn with_basics(techniques: &str) -> Explainer {
    let explainer = Explainer::new().techniques(&format!("{BASICS},{techniques}"));
    explainer.unwrap().full(true)
}

/// Random puzzles that need more than the basics.
static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let (mut rng, basics) = (Rng::new(11), with_basics("singles"));
    std::iter::repeat_with(|| random_puzzle(9, &mut rng))
        .filter(|puzzle| !basics.explain(puzzle).complete)
        .take(60)
        .collect()
});

/// A technique's checked steps on an empty grid with marks: `12:345` is r1c2 with 3, 4 and 5.
fn steps_on(technique: &str, marked: &str) -> Vec<Step> {
    let empty = Puzzle::from_digits(&[0; 81]).unwrap();
    let mut marks = vec![(1..=9).collect_vec(); 81];
    for cell in marked.split(' ') {
        let numbers = cell.bytes().map(|byte| byte - b'0').collect_vec();
        marks[usize::from(9 * numbers[0] + numbers[1] - 10)] = numbers[3..].to_vec();
    }
    let position = Position::new(&empty).with_marks(&empty, &marks).unwrap();
    let explainer = Explainer::new().techniques(technique).unwrap();
    let found = explainer.alternatives(&empty, Some(&position)).unwrap();
    let verification = ninefold::verify(&found.to_json()).unwrap();
    assert!(verification.valid, "{technique}: {verification}");
    found.steps
}

#[test]
fn each_pattern_removes_what_it_should() {
    let cases = [
        (
            "remote-pair",
            "11:12 15:12 55:12 59:12",
            "19:1 19:2 51:1 51:2",
        ),
        ("xy-chain", "11:12 15:23 55:34 59:41", "19:1 51:1"),
        ("aic", "11:12 15:23 55:34 59:41", "19:1 51:1"),
        ("als-xz", "11:13 15:23 52:14 59:24", ""),
        ("als-xz", "11:13 15:23 51:14 59:24", "19:2 55:2"),
        ("als-xy-wing", "11:13 15:23 51:14 59:45 99:25", "19:2 95:2"),
        (
            "als-chain",
            "11:12 14:23 44:34 47:45 77:56 72:67 92:71",
            "12:1 91:1",
        ),
        ("death-blossom", "11:123 15:19 16:29 51:38", ""),
        (
            "death-blossom",
            "11:123 15:19 16:29 21:39",
            "12:9 13:9 24:9 25:9 26:9",
        ),
        (
            "cell-forcing-chain",
            "11:123 15:19 16:29 21:39",
            "12:9 13:9 24:9 25:9 26:9",
        ),
    ];
    for (technique, marks, expected) in cases {
        let removals = |step: &Step| {
            let names = step.remove.iter();
            let names = names.map(|c| format!("{}{}:{}", c.cell.row, c.cell.column, c.digit));
            names.collect_vec()
        };
        let found = steps_on(technique, marks)
            .iter()
            .map(removals)
            .collect_vec();
        let expected = expected.split_whitespace().map(String::from).collect_vec();
        let includes = |found: &Vec<String>| expected.iter().all(|name| found.contains(name));
        assert!(
            if expected.is_empty() {
                found.is_empty()
            } else {
                found.iter().any(includes)
            },
            "{technique} on {marks}: {found:?}"
        );
    }
}

#[test]
fn a_chain_has_a_sentence_and_an_arrow_for_each_link() {
    let step = &steps_on("xy-chain", "11:12 15:23 55:34 59:41")[0];
    assert_eq!(
        step.to_string(),
        "If r1c1 is not 1, by this chain r5c9 is 1, so a cell that sees both is not 1: \
         remove 1 from r1c9 and r5c1.
  If r1c1 is not 1, then it is 2.
  Then r1c5 is not 2, so it is 3.
  Then r5c5 is not 3, so it is 4.
  Then r5c9 is not 4, so it is 1."
    );
    let notation = "(1=2)r1c1 - (2=3)r1c5 - (3=4)r5c5 - (4=1)r5c9 => r1c9,r5c1<>1";
    assert_eq!(step.notation.as_deref(), Some(notation));
    assert_eq!(step.because, ["r1c1", "r1c5", "r5c5", "r5c9"]);
    let strong = step.pattern.links.iter().map(|link| link.strong);
    assert!(strong.eq([true, false].into_iter().cycle().take(7)));
}

#[test]
fn loops_and_sue_de_coq_clear_whole_houses() {
    let removed = |technique, marks| steps_on(technique, marks)[0].remove.len();
    // Four lines each lose a digit in their seven other cells.
    assert_eq!(
        removed("continuous-nice-loop", "11:12 15:23 55:34 51:41"),
        4 * 7
    );
    // Row 1 loses 1 and 2 in six cells, and box 1 loses 3 and 4 in six.
    let marks = "11:1234 12:1234 15:12 21:34";
    assert_eq!(removed("sue-de-coq", marks), 2 * 6 + 2 * 6);
    assert_eq!(removed("als-xz", marks), 2 * 6 + 2 * 6);
}

#[test]
fn every_technique_makes_sound_steps_on_random_puzzles() {
    let families = [Family::Chains, Family::Als, Family::Forcing];
    for technique in Technique::all() {
        let needs_rules = ["digit-classes", "rule-chain"].contains(&technique.id);
        if !families.contains(&technique.family) || needs_rules {
            continue;
        }
        let explainer = with_basics(technique.id);
        let explanations = PUZZLES.iter().map(|puzzle| explainer.explain(puzzle));
        let using = explanations.filter(|found| {
            found
                .steps
                .iter()
                .any(|step| step.technique == technique.id)
        });
        assert!(
            using
                .take(2)
                .filter(|found| assert_sound(found).valid)
                .count()
                > 0,
            "{}",
            technique.id
        );
    }
}

#[test]
fn where_chains_stop_does_not_depend_on_the_order_of_steps() {
    let (mut rng, mut stuck) = (Rng::new(12), 0);
    for techniques in [
        "x-chain",
        "xy-chain",
        "aic",
        "aic,grouped-aic",
        "chains,als",
    ] {
        let explainer = with_basics(techniques);
        for puzzle in &PUZZLES[..25] {
            let left = |puzzle: &Puzzle| candidates_left(&explainer.explain(puzzle));
            let count = left(puzzle);
            assert_eq!(
                count,
                left(&isomorph(puzzle, &mut rng)),
                "{techniques}: {puzzle}"
            );
            stuck += usize::from(count > 81);
        }
    }
    assert!(stuck > 20);
}

#[test]
fn isomorphs_of_hard_puzzles_share_their_grade() {
    let (mut rng, explainer) = (Rng::new(13), Explainer::new());
    for puzzle in &PUZZLES[25..] {
        let grade = |puzzle: &Puzzle| explainer.explain(puzzle).grade.unwrap();
        assert_eq!(
            grade(puzzle),
            grade(&isomorph(puzzle, &mut rng)),
            "{puzzle}"
        );
    }
}

#[test]
fn other_geometries_are_finished_by_chains() {
    let (mut rng, mut families) = (Rng::new(14), HashSet::new());
    let twins = Shape::square(6).with_grids(vec![(0, 0), (4, 3)]);
    let kinds = [
        (Shape::square(9), Some(RuleKind::Diagonal), 81),
        (Shape::square(9), Some(RuleKind::AntiKnight), 81),
        (Shape::square(10), None, 100),
        (twins, None, 66),
    ];
    for (shape, rule, cells) in kinds {
        let rules = rule.map(Rule::new).into_iter().collect_vec();
        let from = |digits: &[u8]| Puzzle::new(shape.clone(), rules.clone(), digits).unwrap();
        let solution = ninefold::solve(&from(&vec![0; cells])).solution.unwrap();
        let puzzle = minimal_puzzle(solution.digits().to_vec(), from, &mut rng);
        for techniques in ["singles,chains,forcing", "singles,als,forcing"] {
            let explanation = Explainer::new()
                .techniques(techniques)
                .unwrap()
                .explain(&puzzle);
            assert_eq!(explanation.status, Status::Unique);
            assert!(assert_sound(&explanation).complete, "{puzzle}");
            families.extend(explanation.steps.iter().map(|step| step.family));
        }
    }
    assert!(families.contains("chains") && families.contains("als"));
}

#[test]
fn a_nested_chain_cites_only_lines_that_still_hold() {
    let explanation = with_basics("forcing").explain(&puzzle(INKALA));
    assert!(assert_sound(&explanation).complete);
    let nested = (explanation.steps.iter()).filter(|step| step.technique == "nested-forcing-chain");
    let mut citations = 0;
    for step in nested {
        // The numbered lines whose assumptions are still open, each with its depth.
        let mut standing: Vec<(usize, &str)> = Vec::new();
        for line in &step.lines {
            standing.retain(|&(depth, _)| depth <= line.depth);
            let cited = line.text.split("By (").skip(1);
            for number in cited.flat_map(|cited| cited.split(')').next().unwrap().split(", ")) {
                assert!(standing.iter().any(|known| known.1 == number), "{step}");
                citations += 1;
            }
            let number = line
                .text
                .strip_prefix('(')
                .and_then(|rest| rest.split(')').next());
            standing.extend(number.map(|number| (line.depth, number)));
        }
    }
    assert!(citations > 100);
}
