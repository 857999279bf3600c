//! Finds, by a linear program, sums of houses and rules that leave their cells little to spare.
//!
//! The program has a variable for each open cell. It is asked in turn whether each cell can take
//! its least and its greatest candidate.

use std::sync::Arc;

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use super::share::Share;
use super::simplex::{Corner, Limit};
use super::squeeze::Squeeze;
use super::total::open_part;
use crate::base::{Meter, Stopped};
use crate::explain::Board;
use crate::puzzle::rules::{Primitive, Term};
use crate::puzzle::sums::{RuleSum, Total, house_total, rule_sums};
use crate::puzzle::{CellId, Digits, HouseId};

/// With more open cells the program would be slow.
const MOST_CELLS: usize = 150;
/// An argument must gain a unit within about this many words.
const MOST_WORDS: f64 = 170.0;
const MOST_FACTOR: i32 = 4;
/// Far more than it needs, unless it goes round in circles.
const MOST_PIVOTS: usize = 600;
/// One look at a board ends after this many pivots, or once it has this many squeezes to choose from.
const MOST_PIVOTS_IN_ALL: usize = 6000;
const ENOUGH: usize = 8;

const HOUSE_WORDS: f64 = 3.0;
const RULE_WORDS: f64 = 4.0;
const SHARE_WORDS: f64 = 5.0;
const CELL_WORDS: f64 = 1.5;

/// The index of the limit that a cell takes its extreme digit.
const TARGET: usize = usize::MAX;

/// Why a limit holds.
enum Ground {
    House(HouseId, i32),
    Sum(Arc<RuleSum>, i32),
    Share(Share),
}

struct Program<'a> {
    board: &'a Board<'a>,
    domains: Vec<Digits>,
    /// The cell of each variable.
    cells: Vec<CellId>,
    limits: Vec<Limit>,
    grounds: Vec<Ground>,
    /// How many of the limits were there from the start.
    stated: usize,
    pivots: usize,
    /// Variables that all differ.
    cliques: Vec<Vec<usize>>,
    /// By clique, members and sign, the least total of a share that has not yet become a limit.
    shares: FxHashMap<(usize, u32, i32), Option<f64>>,
}

/// The squeezes that remove something, or the one that shows a contradiction.
pub(super) fn squeezes(board: &Board<'_>, meter: &mut Meter<'_>) -> Result<Vec<Squeeze>, Stopped> {
    let mut found = Vec::new();
    let Some(mut program) = Program::new(board) else {
        return Ok(found);
    };
    let count = program.cells.len();
    let mut start = Corner::new(&program.limits[..count], 1.0 / MOST_WORDS);
    if !program.solve(&mut start, None, meter)? {
        return Ok(found);
    }
    let is_refuted = |corner: &Corner| corner.give() > 1.0001 / MOST_WORDS;
    if is_refuted(&start) {
        return Ok(program.squeeze(&start, None).into_iter().collect());
    }
    let ends = iproduct!(0..count, [1, -1]).map(|(variable, sign)| {
        let digits = board.candidates(program.cells[variable]).iter();
        (
            variable,
            sign,
            digits
                .max_by_key(|&digit| sign * i32::from(digit))
                .unwrap_or(0),
        )
    });
    let mut ends = ends.collect_vec();
    // The cells that rules bind are the likeliest to be squeezed, and are taken from the end.
    let mut mentions = vec![0; count];
    for (variable, _) in program.limits.iter().flat_map(|limit| &limit.terms) {
        mentions[*variable] += 1;
    }
    ends.sort_by_key(|end| mentions[end.0]);
    let mut witness = start.point.clone();
    loop {
        ends.retain(|&(variable, sign, digit)| {
            f64::from(sign) * (witness[variable] - f64::from(digit)) < -1e-6
        });
        let goes_on = found.len() < ENOUGH && program.pivots < MOST_PIVOTS_IN_ALL;
        let Some((variable, sign, digit)) = ends.pop().filter(|_| goes_on) else {
            return Ok(found);
        };
        let target = Limit {
            terms: vec![(variable, f64::from(-sign))],
            most: f64::from(-sign * i32::from(digit)),
            words: 0.0,
        };
        let mut corner = start.clone();
        if !program.solve(&mut corner, Some(&target), meter)? {
            continue;
        }
        if !is_refuted(&corner) {
            witness = corner.point;
        } else if let Some(squeeze) = program.squeeze(
            &corner,
            Some(Share::of([program.cells[variable]], sign, None)),
        ) {
            let is_gone = |&(variable, _, digit): &(usize, i32, u8)| {
                squeeze
                    .remove
                    .iter()
                    .any(|cand| (cand.cell, cand.digit) == (program.cells[variable], digit))
            };
            ends.retain(|end| !is_gone(end));
            found.push(squeeze);
        }
    }
}

impl<'a> Program<'a> {
    /// None if no rule has a sum to offer.
    fn new(board: &'a Board<'a>) -> Option<Self> {
        let geometry = board.geometry();
        let is_open = |cell: &CellId| board.values()[*cell] == 0;
        let mut sums = rule_sums(geometry);
        sums.retain(|sum| sum.terms.iter().any(|term| is_open(&term.cell)));
        let cells = board.open_cells().collect_vec();
        if sums.is_empty() || cells.len() > MOST_CELLS {
            return None;
        }
        let mut program = Self {
            board,
            domains: board.domains(),
            cells: cells.clone(),
            limits: Vec::new(),
            grounds: Vec::new(),
            stated: 0,
            pivots: 0,
            cliques: Vec::new(),
            shares: FxHashMap::default(),
        };
        for (sign, &cell) in iproduct!([1, -1], &cells) {
            program.add_share(Share::of([cell], sign, None))?;
        }
        for (id, house) in geometry.houses().iter().enumerate() {
            let terms = Share::of(house.cells.iter().copied(), 1, None).terms;
            program.add_equation(&terms, house_total(geometry), HOUSE_WORDS, &|sign| {
                Ground::House(id, sign)
            });
            program.add_clique(&house.cells);
        }
        for sum in sums {
            program.add_equation(&sum.terms, sum.total, RULE_WORDS, &|sign| {
                Ground::Sum(sum.clone(), sign)
            });
        }
        for (index, part) in geometry.parts().iter().enumerate() {
            let open = part
                .primitive
                .cells()
                .into_iter()
                .filter(is_open)
                .collect_vec();
            let shares = match (&part.primitive, &open[..]) {
                (Primitive::Pair { .. }, &[a, b]) => iproduct!([1, -1], [1, -1])
                    .map(|(own, other)| Share {
                        terms: vec![
                            Term {
                                cell: a,
                                weight: own,
                            },
                            Term {
                                cell: b,
                                weight: other,
                            },
                        ],
                        part: Some(index),
                    })
                    .collect(),
                (Primitive::Combination { .. }, [_, _, ..]) => [1, -1]
                    .map(|sign| Share::of(open.clone(), sign, Some(index)))
                    .to_vec(),
                _ => Vec::new(),
            };
            for share in shares {
                if program.least(&share)? > program.least_apart(&share)? {
                    program.add_share(share)?;
                }
            }
            let shares_house = |&(house, _): &(HouseId, usize)| {
                open.iter()
                    .all(|&cell| geometry.house(house).set.contains(cell))
            };
            if open.len() > 1 && !geometry.houses_of(open[0]).iter().any(shares_house) {
                program.add_clique(part.primitive.peers());
            }
        }
        program.stated = program.limits.len();
        Some(program)
    }

    fn least(&self, share: &Share) -> Option<i32> {
        share.least(self.board.geometry(), &|cell| self.domains[cell])
    }

    /// What a share's least total would be without its rule.
    fn least_apart(&self, share: &Share) -> Option<i32> {
        let geometry = self.board.geometry();
        if share.side() != 0
            && share
                .cells()
                .array_combinations()
                .all(|[a, b]| geometry.sees(a, b))
        {
            return self.least(&Share {
                part: None,
                ..share.clone()
            });
        }
        (share
            .terms
            .iter()
            .map(|term| self.least(&Share::of([term.cell], term.weight, None))))
        .sum()
    }

    fn variable(&self, cell: CellId) -> usize {
        self.cells.partition_point(|&other| other < cell)
    }

    fn add(&mut self, terms: &[Term], sign: i32, total: i32, words: f64, ground: Ground) {
        let terms = terms
            .iter()
            .map(|term| (self.variable(term.cell), f64::from(sign * term.weight)));
        self.limits.push(Limit {
            terms: terms.collect(),
            most: f64::from(sign * total),
            words,
        });
        self.grounds.push(ground);
    }

    fn add_equation(
        &mut self,
        terms: &[Term],
        total: i32,
        words: f64,
        ground: &dyn Fn(i32) -> Ground,
    ) {
        let (open, rest) = open_part(self.board, terms, total);
        for sign in [1, -1].into_iter().filter(|_| !open.is_empty()) {
            self.add(&open, sign, rest, words, ground(sign));
        }
    }

    /// None if the share cannot be filled, which simpler techniques show.
    fn add_share(&mut self, share: Share) -> Option<()> {
        let words = share_words(share.terms.len())
            + if share.part.is_some() {
                RULE_WORDS
            } else {
                0.0
            };
        self.add(
            &share.terms.clone(),
            -1,
            self.least(&share)?,
            words,
            Ground::Share(share),
        );
        Some(())
    }

    fn add_clique(&mut self, cells: &[CellId]) {
        let open = cells.iter().filter(|&&cell| self.board.values()[cell] == 0);
        let variables = open.map(|&cell| self.variable(cell)).collect_vec();
        if (2..=self.board.geometry().size()).contains(&variables.len()) {
            self.cliques.push(variables);
        }
    }

    /// Whether it reached the least give.
    fn solve(
        &mut self,
        corner: &mut Corner,
        target: Option<&Limit>,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        // Most limits on shares never matter, so they are watched only once they have been broken.
        let mut watched = (0..self.stated).collect_vec();
        for _ in 0..MOST_PIVOTS {
            meter.charge(self.cells.len() as u64 / 8)?;
            let limits = watched.iter().map(|&index| (index, &self.limits[index]));
            if let Some((index, broken)) =
                corner.most_broken(limits.chain(target.map(|target| (TARGET, target))))
            {
                self.pivots += 1;
                if corner.meet(index, broken).is_none() {
                    break;
                }
                continue;
            }
            self.add_broken_shares(&corner.point);
            let before = watched.len();
            watched.extend(
                (self.stated..self.limits.len())
                    .filter(|&index| self.limits[index].is_broken_at(&corner.point)),
            );
            if watched.len() == before {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adds the limits of cells that differ and are together too low or too high at this point.
    fn add_broken_shares(&mut self, point: &[f64]) {
        for (clique, sign) in iproduct!(0..self.cliques.len(), [1, -1]) {
            let members = self.cliques[clique].clone();
            let height = |member: usize| f64::from(sign) * point[members[member]];
            let order = (0..members.len()).sorted_by(|&a, &b| height(a).total_cmp(&height(b)));
            let (mut mask, mut total) = (0u32, 0.0);
            for member in order {
                (mask, total) = (mask | 1 << member, total + height(member));
                let share = |cells: &[CellId]| {
                    Share::of(
                        crate::base::bits(mask)
                            .map(|at| cells[members[at]])
                            .sorted(),
                        sign,
                        None,
                    )
                };
                let key = (clique, mask, sign);
                let least = match self.shares.get(&key) {
                    _ if mask.count_ones() == 1 => continue,
                    Some(&least) => least,
                    None => self.least(&share(&self.cells)).map(f64::from),
                };
                let give = share_words(mask.count_ones() as usize) * point[point.len() - 1];
                let is_broken = least.is_some_and(|least| total + give < least - 1e-6);
                self.shares.insert(key, least.filter(|_| !is_broken));
                if is_broken {
                    self.add_share(share(&self.cells));
                }
            }
        }
    }

    /// The argument at a corner, if its factors are small whole numbers.
    fn squeeze(&self, corner: &Corner, target: Option<Share>) -> Option<Squeeze> {
        let (mut total, mut shares) = (Total::default(), Vec::new());
        for (limit, factor) in corner.factors(MOST_FACTOR)? {
            match self.grounds.get(limit) {
                Some(&Ground::House(house, sign)) => total.houses.push((house, sign * factor)),
                Some(Ground::Sum(sum, sign)) => total.sums.push((sum.clone(), sign * factor)),
                Some(Ground::Share(share)) => shares.push(share.clone().times(factor)),
                None => shares.push(target.clone()?.times(factor)),
            }
        }
        Squeeze::new(self.board, total.sorted(), shares)
    }
}

fn share_words(cells: usize) -> f64 {
    SHARE_WORDS + CELL_WORDS * cells as f64
}
