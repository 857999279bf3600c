use std::array;

use super::*;
use crate::base::Rng;

const SOLVED: &[u8; 81] =
    b"534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn keep_some(grid: Cells, clues: usize, rng: &mut Rng) -> Cells {
    let mut cells: Vec<usize> = (0..81).collect();
    rng.shuffle(&mut cells);
    array::from_fn(|cell| if cells[cell] < clues { grid[cell] } else { 0 })
}

#[test]
fn it_agrees_with_the_plain_search_from_empty_to_full() {
    let mut rng = Rng::new(1);
    for clues in [2, 3, 5, 9, 17, 25, 40, 70, 80, 81] {
        let grid = keep_some(SOLVED.map(|symbol| symbol - b'0'), clues, &mut rng);
        assert_eq!(least_form(&grid), plain::least_form(&grid), "{grid:?}");
    }
}

#[test]
fn it_agrees_with_the_plain_search_on_clashing_givens() {
    let mut rng = Rng::new(2);
    for (digits, clues) in [(1, 6), (2, 30), (9, 30), (3, 81)] {
        let noise = array::from_fn(|_| 1 + rng.below(digits) as u8);
        let grid = keep_some(noise, clues, &mut rng);
        assert_eq!(least_form(&grid), plain::least_form(&grid), "{grid:?}");
    }
}

#[test]
fn known_numbers_of_automorphisms() {
    assert_eq!(least_form(&[0; 81]), ([0; 81], 3_359_232));
    let one_clue =
        |cell: usize, digit| array::from_fn(|other| if other == cell { digit } else { 0 });
    assert_eq!(
        least_form(&one_clue(30, 7)),
        (one_clue(80, 1), 3_359_232 / 81)
    );
    // No full grid has more than this one.
    let most_symmetric = array::from_fn(|cell| {
        let (row, column) = (cell / 9, cell % 9);
        ((column / 3 + row) % 3 * 3 + (column + row / 3) % 3 + 1) as u8
    });
    assert_eq!(least_form(&most_symmetric).1, 648);
}

#[test]
fn the_set_tells_apart_forms_that_differ_in_one_cell() {
    let mut forms = Forms::default();
    for round in [true, false] {
        for (cell, digit) in itertools::iproduct!(0..81, 0..9) {
            let mut form = [9; 81];
            form[cell] = digit;
            assert_eq!(forms.insert(&form), round);
        }
    }
    assert_eq!(forms.len(), 81 * 9);
}
