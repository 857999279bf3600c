//! The deductions, for one box in each lane.
//!
//! A *triad* is the three cells that a box shares with a row or a column. All that boxes tell each
//! other is which digits each triad may hold. The rules never remove a digit that a solution has,
//! and where they find nothing wrong and every digit has one triad each way in every box, the grid
//! is solved.

use super::vector::{ALL, Words};

/// The candidates of a box's cells, by row and then column.
pub(super) type Cells<V> = [[V; 3]; 3];

/// A set of digits for each of three parallel triads of a box.
pub(super) type Triads<V> = [V; 3];

/// Builds an array of three without a closure, which would not inherit the CPU's features.
macro_rules! three {
    (|$index:ident| $item:expr) => {
        [
            {
                let $index = 0;
                $item
            },
            {
                let $index = 1;
                $item
            },
            {
                let $index = 2;
                $item
            },
        ]
    };
}
pub(super) use three;

#[inline(always)]
pub(super) fn union<V: Words>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// The digits in at least two of three sets.
#[inline(always)]
pub(super) fn repeated<V: Words>([a, b, c]: [V; 3]) -> V {
    (a & b) | (c & (a | b))
}

#[inline(always)]
pub(super) fn transposed<V: Words>(cells: &Cells<V>) -> Cells<V> {
    three!(|column| three!(|row| cells[row][column]))
}

/// The digits that the box's row triads and column triads may hold, as far as the box can tell.
/// A naked single leaves the two triads parallel to its own.
#[inline(always)]
pub(super) fn triads<V: Words>(cells: &Cells<V>) -> [Triads<V>; 2] {
    let singles = three!(|row| three!(|column| cells[row][column].singles()));
    [
        row_triads(cells, &singles),
        row_triads(&transposed(cells), &transposed(&singles)),
    ]
}

#[inline(always)]
fn row_triads<V: Words>(cells: &Cells<V>, singles: &Cells<V>) -> Triads<V> {
    let may = three!(|i| union(cells[i]));
    let must = three!(|i| union(singles[i]));
    three!(|i| may[i].without(must[(i + 1) % 3] | must[(i + 2) % 3]))
}

/// Locked candidates: a digit stays in a triad only if the other two boxes of the band can take it
/// on the other two lines.
#[inline(always)]
pub(super) fn supported<V: Words>(own: Triads<V>, a: Triads<V>, b: Triads<V>) -> Triads<V> {
    three!(|i| {
        let (j, k) = ((i + 1) % 3, (i + 2) % 3);
        own[i] & ((a[j] & b[k]) | (a[k] & b[j]))
    })
}

/// A triad that must hold three digits holds no others.
#[inline(always)]
pub(super) fn filled<V: Words>(may: Triads<V>) -> Triads<V> {
    three!(|i| may[i].without_if_three_remain(may[(i + 1) % 3] | may[(i + 2) % 3]))
}

/// Keeps in each cell what both its triads allow, and places hidden singles.
#[inline(always)]
pub(super) fn narrowed<V: Words>(
    cells: &Cells<V>,
    rows: Triads<V>,
    columns: Triads<V>,
) -> Cells<V> {
    let unplaced = repeated(rows) | repeated(columns);
    three!(|row| three!(|column| {
        let cell = cells[row][column] & rows[row] & columns[column];
        cell.without_if(unplaced, cell.without(unplaced))
    }))
}

/// Not zero where the box has an empty cell or no place for a digit.
#[inline(always)]
pub(super) fn broken<V: Words>(cells: &Cells<V>) -> V {
    let least = three!(|row| empty_if_any(cells[row]));
    let digits = union(three!(|row| union(cells[row])));
    empty_if_any(least).if_empty(V::splat(0), digits) ^ V::splat(ALL)
}

#[inline(always)]
fn empty_if_any<V: Words>([a, b, c]: [V; 3]) -> V {
    a.empty_if_either(b).empty_if_either(c)
}

/// A digit that has two or three triads, in the first of them.
#[inline(always)]
pub(super) fn first_place<V: Words>(digit: V, triads: Triads<V>) -> Triads<V> {
    [digit & triads[0], digit.without(triads[0]), V::splat(0)]
}

/// Not zero where two digits need one cell, or four digits need one triad.
#[inline(always)]
pub(super) fn crowded<V: Words>(cells: &Cells<V>, rows: Triads<V>, columns: Triads<V>) -> V {
    let (row_open, column_open) = (repeated(rows), repeated(columns));
    let in_triads = union(three!(
        |i| rows[i].without(row_open).count() | columns[i].without(column_open).count()
    ));
    let in_cells = union(three!(|row| union(three!(|column| {
        cells[row][column]
            .without(row_open | column_open)
            .but_lowest()
    }))));
    in_cells | in_triads.without(V::splat(3))
}
