//! Depth-first search of one puzzle, with a box in each lane so that a grid is nine vectors.
//!
//! Padding lanes hold every digit in every cell, which no rule changes or objects to.

use std::mem::MaybeUninit;
use std::ops::ControlFlow;

use super::Digits;
use super::rules::{self, Cells, Triads, repeated, three, union};
use super::vector::{ALL, Boxes};
use crate::base::{Meter, Stopped};

/// A guess fixes a digit's triad in a box, and two such guesses fix the digit in a band or stack.
const MAX_GUESSES: usize = 2 * 9 * 6;

/// A grid's candidates in the order of the vectors.
pub(super) type Arranged = Cells<[u16; 16]>;

#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "plain loops are unrolled whole")]
pub(super) fn arranged(candidates: impl Fn(usize) -> u16) -> Arranged {
    let mut words = [[[ALL; 16]; 3]; 3];
    for band in 0..3 {
        for row in 0..3 {
            for stack in 0..3 {
                for column in 0..3 {
                    words[row][column][band * 4 + stack] =
                        candidates(band * 27 + row * 9 + stack * 3 + column);
                }
            }
        }
    }
    words
}

#[inline(always)]
pub(super) fn load<V: Boxes>(words: &Arranged) -> Cells<V> {
    three!(|row| three!(|column| V::from_array(words[row][column]) & V::splat(ALL)))
}

#[inline(always)]
fn digits<V: Boxes>(cells: &Cells<V>) -> Digits {
    let words = three!(|row| three!(|column| cells[row][column].less_one().count().to_array()));
    let mut digits = [0; 81];
    for band in 0..3 {
        for row in 0..3 {
            for stack in 0..3 {
                for column in 0..3 {
                    digits[band * 27 + row * 9 + stack * 3 + column] =
                        words[row][column][band * 4 + stack] as u8 + 1;
                }
            }
        }
    }
    digits
}

/// Applies the rules until they change nothing, and returns the row and column triads, or `None`
/// on a contradiction.
#[inline(always)]
fn propagate<V: Boxes>(cells: &mut Cells<V>) -> Option<[Triads<V>; 2]> {
    loop {
        let [rows, columns] = rules::triads(cells);
        let beside = three!(|i| rows[i].along_band());
        let below = three!(|i| columns[i].along_stack());
        let rows = rules::supported(rows, three!(|i| beside[i][0]), three!(|i| beside[i][1]));
        let columns = rules::supported(columns, three!(|i| below[i][0]), three!(|i| below[i][1]));
        let (rows, columns) = (rules::filled(rows), rules::filled(columns));
        let next = rules::narrowed(cells, rows, columns);
        let changed = union(three!(|row| union(three!(
            |column| cells[row][column] ^ next[row][column]
        ))));
        *cells = next;
        if !rules::broken(cells).is_zero() {
            return None;
        }
        if changed.is_zero() {
            return rules::crowded(cells, rows, columns)
                .is_zero()
                .then_some([rows, columns]);
        }
    }
}

/// The key of a lane that offers no guess.
const NO_GUESS: u16 = 0x7fff;

/// The low five bits of a key, which break ties: the lane, and 16 more for a column triad.
const fn tie_breakers(offset: u16) -> [u16; 16] {
    let mut words = [NO_GUESS; 16];
    let mut index = 0;
    while index < 9 {
        let lane = index / 3 * 4 + index % 3;
        words[lane] = offset + lane as u16;
        index += 1;
    }
    words
}

/// Gives each box a key, lowest for the best guess among its row triads (or column triads), and the
/// digits worth guessing there. The best is in the band with the fewest open triads, on a digit that
/// has only two ways to cross the band.
#[inline(always)]
fn rate<V: Boxes, const ROWS: bool>(triads: Triads<V>, handicap: V) -> (V, V) {
    let open = repeated(triads);
    let thrice = triads[0] & triads[1] & triads[2];
    let size = open.count().plus(thrice.count());
    let ([size_a, size_b], [thrice_a, thrice_b]) = if ROWS {
        (size.along_band(), thrice.along_band())
    } else {
        (size.along_stack(), thrice.along_stack())
    };
    let twice = open.without(thrice);
    let two_ways = twice.without(thrice_a | thrice_b);
    let penalty = two_ways.if_empty(twice.if_empty(V::splat(4), V::splat(2)), V::splat(0));
    let mut key = size.plus(size_a).plus(size_b).plus(penalty).plus(handicap);
    for _ in 0..5 {
        key = key.plus(key);
    }
    let key = key | V::from_array(const { tie_breakers(if ROWS { 0 } else { 16 }) });
    (
        open.if_empty(V::splat(NO_GUESS), key),
        two_ways.or_else(twice.or_else(open)),
    )
}

/// Dead ends in a row that make a search suspect that it is guessing in the wrong place.
const PATIENCE: u32 = 256;

/// A sparse grid can hide a contradiction in one band while the search tries every way to fill the
/// others. So after many dead ends it guesses first in the band of the latest.
struct Focus<V> {
    /// Added to the keys of row triads and of column triads.
    handicaps: [V; 2],
    last_key: u16,
    dead_ends: u32,
}

impl<V: Boxes> Focus<V> {
    #[inline(always)]
    fn dead_end(&mut self) {
        self.dead_ends = self.dead_ends.saturating_add(1);
        if self.dead_ends > PATIENCE {
            let (by_column, lane) = (self.last_key & 16 != 0, usize::from(self.last_key & 15));
            let mut words = [[64; 16]; 2];
            for step in 0..3 {
                let neighbour = if by_column {
                    lane % 4 + 4 * step
                } else {
                    lane / 4 * 4 + step
                };
                words[usize::from(by_column)][neighbour] = 0;
            }
            self.handicaps = [V::from_array(words[0]), V::from_array(words[1])];
        }
    }
}

/// Chooses a digit and a triad. Returns the candidates to remove if the digit is in the triad, and
/// those to remove if it is not; or `None` if the grid is solved.
#[inline(always)]
fn guess<V: Boxes>(
    cells: &Cells<V>,
    [rows, columns]: [Triads<V>; 2],
    focus: &mut Focus<V>,
) -> Option<[Cells<V>; 2]> {
    let zero = V::splat(0);
    let (row_key, row_digits) = rate::<V, true>(rows, focus.handicaps[0]);
    let (column_key, column_digits) = rate::<V, false>(columns, focus.handicaps[1]);
    let best = row_key.min(column_key).least();
    if best == NO_GUESS {
        return None;
    }
    focus.last_key = best;
    let best = V::splat(best);
    let (row_digit, rows) = first_place(row_key.if_equal(best, row_digits, zero), rows);
    let (column_digit, columns) =
        first_place(column_key.if_equal(best, column_digits, zero), columns);
    let digit = row_digit | column_digit;
    let inside = three!(|row| three!(|column| rows[row] | columns[column]));
    Some([
        three!(|row| three!(|column| cells[row][column].without(digit ^ inside[row][column]))),
        three!(|row| three!(|column| cells[row][column].without(inside[row][column]))),
    ])
}

/// The lowest of `digits`, alone and in the first triad that may hold it.
#[inline(always)]
fn first_place<V: Boxes>(digits: V, triads: Triads<V>) -> (V, Triads<V>) {
    let digit = digits.lowest();
    (digit, rules::first_place(digit, triads))
}

/// What to do with each solution.
pub(super) type Visitor<'a> = &'a mut dyn FnMut(&Digits) -> ControlFlow<()>;

/// Counts solutions into `found` until it reaches `limit`, the visitor breaks or none is left.
#[inline(always)]
pub(super) fn run<V: Boxes>(
    mut cells: Cells<V>,
    limit: u64,
    found: &mut u64,
    meter: &mut Meter,
    mut visit: Option<Visitor>,
) -> Result<(), Stopped> {
    let mut untried = [const { MaybeUninit::<Cells<V>>::uninit() }; MAX_GUESSES];
    let mut depth = 0;
    let mut focus = Focus {
        handicaps: [V::splat(0); 2],
        last_key: 0,
        dead_ends: 0,
    };
    while *found < limit {
        meter.tick()?;
        if let Some(triads) = propagate(&mut cells) {
            if let Some([taken, refused]) = guess(&cells, triads, &mut focus) {
                untried[depth].write(refused);
                depth += 1;
                cells = taken;
                continue;
            }
            *found += 1;
            focus.dead_ends = 0;
            if let Some(visit) = &mut visit
                && visit(&digits(&cells)).is_break()
            {
                break;
            }
        } else {
            focus.dead_end();
        }
        if depth == 0 {
            break;
        }
        depth -= 1;
        // SAFETY: every entry below the old depth was written when the depth passed it.
        cells = unsafe { untried[depth].assume_init() };
    }
    Ok(())
}
