//! The clauses as they are written down, before the search.

use smallvec::SmallVec;
use varisat::{ExtendFormula, Lit, Var};

use super::trail::Code;

pub(super) type Codes = SmallVec<[Code; 6]>;

const END: Code = Code::MAX;

#[derive(Default)]
pub(super) struct Formula {
    /// By literal: what it implies through clauses of two.
    pub(super) implied: Vec<Codes>,
    /// The longer clauses of which one literal alone is true.
    pub(super) exact: Vec<Codes>,
    /// The rest, each followed by [`END`].
    plain: Vec<Code>,
}

fn codes(lits: &[Lit]) -> Codes {
    lits.iter().map(|lit| lit.code() as Code).collect()
}

impl Formula {
    pub(super) fn plain(&self) -> impl Iterator<Item = &[Code]> {
        let clauses = self.plain.split_inclusive(|&lit| lit == END);
        clauses.map(|lits| &lits[..lits.len() - 1])
    }

    /// The literals must differ.
    pub(super) fn add_exactly_one(&mut self, lits: &[Lit]) {
        let codes = codes(lits);
        self.add_at_most_one(&codes);
        match codes.len() {
            ..=2 => self.add_clause(lits),
            _ => self.exact.push(codes),
        }
    }

    fn add_at_most_one(&mut self, lits: &[Code]) {
        for &lit in lits {
            let others = lits.iter().filter(|&&other| other != lit);
            self.implied[lit as usize].extend(others.map(|other| other ^ 1));
        }
    }
}

impl ExtendFormula for Formula {
    fn add_clause(&mut self, lits: &[Lit]) {
        let mut codes = codes(lits);
        codes.sort_unstable();
        codes.dedup();
        match codes[..] {
            [a, b] => self.add_at_most_one(&[a ^ 1, b ^ 1]),
            _ => self.plain.extend(codes.into_iter().chain([END])),
        }
    }

    fn new_var(&mut self) -> Var {
        self.implied.extend([Codes::new(), Codes::new()]);
        Var::from_index(self.implied.len() / 2 - 1)
    }
}
