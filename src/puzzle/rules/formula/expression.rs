//! Expressions over the digits of cells, kept simplified so that equal ones are mostly identical.

/// A truth is 1 and a falsehood 0. Arithmetic stops at the ends of 64 bits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Expression {
    Number(i64),
    /// The digit at this place, from 0.
    Cell(usize),
    /// Terms with their weights, and a constant.
    Sum(Vec<(i64, Expression)>, i64),
    Call(Operator, Vec<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Operator {
    IsZero,
    IsPositive,
    Abs,
    /// Rounds down; by 0 it gives 0.
    Quotient,
    /// Never negative; by 0 it gives the dividend.
    Remainder,
    /// The second argument if the first is true, or else the third.
    If,
    /// Whether the first argument equals one of the others.
    Among,
    Product,
    Least,
    Greatest,
    All,
    Any,
}

impl Operator {
    fn apply(self, mut values: impl Iterator<Item = i64>) -> i64 {
        let first = values.next().unwrap_or(0);
        match self {
            Self::IsZero => (first == 0).into(),
            Self::IsPositive => (first > 0).into(),
            Self::Abs => first.saturating_abs(),
            Self::Quotient => values.fold(first, |a, b| a.checked_div_euclid(b).unwrap_or(0)),
            Self::Remainder => values.fold(first, |a, b| a.checked_rem_euclid(b).unwrap_or(a)),
            Self::If => values.nth((first == 0).into()).unwrap_or(0),
            Self::Among => values.any(|value| value == first).into(),
            Self::Product => values.fold(first, i64::saturating_mul),
            Self::Least => values.fold(first, i64::min),
            Self::Greatest => values.fold(first, i64::max),
            Self::All => (first != 0 && values.all(|value| value != 0)).into(),
            Self::Any => (first != 0 || values.any(|value| value != 0)).into(),
        }
    }

    /// Whether its arguments may be taken in any order and grouping.
    fn gathers(self) -> bool {
        self >= Self::Product
    }
}

impl Expression {
    pub(super) fn sum(terms: impl IntoIterator<Item = (i64, Self)>) -> Self {
        let (mut all, mut constant) = (Vec::new(), 0i64);
        for (weight, term) in terms {
            let (inner, more) = match term {
                Self::Number(number) => (Vec::new(), number),
                Self::Sum(inner, more) => (inner, more),
                term => (vec![(1, term)], 0),
            };
            constant = constant.saturating_add(weight.saturating_mul(more));
            all.extend(
                inner
                    .into_iter()
                    .map(|(own, term)| (weight.saturating_mul(own), term)),
            );
        }
        all.sort_by(|a, b| a.1.cmp(&b.1));
        all.dedup_by(|later, kept| {
            kept.0 = kept
                .0
                .saturating_add(if later.1 == kept.1 { later.0 } else { 0 });
            later.1 == kept.1
        });
        all.retain(|&(weight, _)| weight != 0);
        if all.is_empty() {
            Self::Number(constant)
        } else {
            Self::Sum(all, constant)
        }
    }

    pub(super) fn call(operator: Operator, mut arguments: Vec<Self>) -> Self {
        if arguments.iter().all(|argument| argument.number().is_some()) {
            return Self::Number(operator.apply(arguments.iter().filter_map(Self::number)));
        }
        if let (Operator::If, Some(truth)) = (operator, arguments[0].number()) {
            return arguments.swap_remove(if truth != 0 { 1 } else { 2 });
        }
        if operator.gathers() && arguments.iter().any(|argument| argument.number().is_some()) {
            let known = operator.apply(arguments.iter().filter_map(Self::number));
            arguments.retain(|argument| argument.number().is_none());
            match (operator, known) {
                (Operator::All, 0) | (Operator::Any, 1) => return Self::Number(known),
                (Operator::All | Operator::Any, _) => {}
                (Operator::Product, _) => {
                    return Self::sum([(known, Self::call(operator, arguments))]);
                }
                _ => arguments.push(Self::Number(known)),
            }
        }
        match operator {
            Operator::Product if arguments.len() == 1 => arguments.swap_remove(0),
            _ => Self::Call(operator, arguments),
        }
    }

    fn number(&self) -> Option<i64> {
        match *self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// What is left once the digit at `place` is known.
    pub(super) fn given(&self, place: usize, value: i64) -> Self {
        match self {
            &Self::Cell(own) if own == place => Self::Number(value),
            Self::Cell(_) | Self::Number(_) => self.clone(),
            Self::Sum(terms, constant) => {
                let terms = terms
                    .iter()
                    .map(|(weight, term)| (*weight, term.given(place, value)));
                Self::sum(terms.chain([(1, Self::Number(*constant))]))
            }
            Self::Call(operator, arguments) => Self::call(
                *operator,
                arguments
                    .iter()
                    .map(|argument| argument.given(place, value))
                    .collect(),
            ),
        }
    }

    /// Its value for these digits, of which there are enough.
    pub(super) fn value(&self, digits: &[i64]) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Cell(place) => digits[*place],
            Self::Sum(terms, constant) => (terms.iter()).fold(*constant, |sum, (weight, term)| {
                sum.saturating_add(weight.saturating_mul(term.value(digits)))
            }),
            Self::Call(operator, arguments) => operator
                .apply(&mut arguments.iter().map(|argument| argument.value(digits))
                    as &mut dyn Iterator<Item = i64>),
        }
    }

    /// How many numbers, cells and operations it has.
    pub(super) fn size(&self) -> usize {
        1 + match self {
            Self::Number(_) | Self::Cell(_) => 0,
            Self::Sum(terms, _) => terms.iter().map(|(_, term)| term.size()).sum(),
            Self::Call(_, arguments) => arguments.iter().map(Self::size).sum(),
        }
    }
}
