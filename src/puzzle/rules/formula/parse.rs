//! Reads a formula. From loose to tight: `or`, `and`, `not`, comparisons, `+ -`, `* / %`, a sign.

use super::expression::{Expression, Operator};

const MAX_LENGTH: usize = 20_000;
/// Operations within operations, which the stack must hold.
const MAX_DEPTH: usize = 40;
const MAX_PLACES: usize = 1000;

/// The expression, and how many places it speaks of.
pub(super) fn formula(text: &str) -> Result<(Expression, usize), String> {
    if text.len() > MAX_LENGTH {
        return Err(format!(
            "has a formula of more than {MAX_LENGTH} characters"
        ));
    }
    let mut parser = Parser {
        rest: text,
        places: 0,
        depth: 0,
    };
    let read = parser.any().and_then(|formula| match parser.rest.trim() {
        "" => Ok(formula),
        _ => Err("an operator such as + or = should come".into()),
    });
    let position = text[..text.len() - parser.rest.trim_start().len()]
        .chars()
        .count()
        + 1;
    match read {
        Err(cause) => Err(format!(
            "has a fault at character {position} of its formula: {cause}"
        )),
        Ok(_) if parser.places == 0 => {
            Err("has a formula without a cell: they are a, b, c and so on".into())
        }
        Ok(
            Expression::Cell(_)
            | Expression::Sum(..)
            | Expression::Call(
                Operator::Abs
                | Operator::Product
                | Operator::Quotient
                | Operator::Remainder
                | Operator::Least
                | Operator::Greatest,
                _,
            ),
        ) => Err("has a formula that is a number: compare it, as in a + b = 10".into()),
        Ok(formula) => Ok((formula, parser.places)),
    }
}

struct Parser<'a> {
    rest: &'a str,
    places: usize,
    depth: usize,
}

type Parsed = Result<Expression, String>;

fn not(truth: Expression) -> Expression {
    Expression::call(Operator::IsZero, vec![truth])
}

impl Parser<'_> {
    /// Passes the first of the tokens that comes next, and gives its index.
    fn take(&mut self, tokens: &[&str]) -> Option<usize> {
        let rest = self.rest.trim_start();
        let is_word = |text: &str| text.starts_with(|first: char| first.is_ascii_alphabetic());
        let is_next = |token: &&str| {
            rest.strip_prefix(token)
                .is_some_and(|after| !is_word(token) || !is_word(after))
        };
        let index = tokens.iter().position(is_next)?;
        self.rest = &rest[tokens[index].len()..];
        Some(index)
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        self.take(&[token])
            .map(drop)
            .ok_or_else(|| format!("a {token} should come"))
    }

    fn deeper(&mut self, read: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        let depth = self.depth;
        self.descend()?;
        let inner = read(self);
        self.depth = depth;
        inner
    }

    fn descend(&mut self) -> Result<(), String> {
        self.depth += 1;
        match self.depth > MAX_DEPTH {
            true => Err(format!("it nests more than {MAX_DEPTH} deep")),
            false => Ok(()),
        }
    }

    fn list(
        &mut self,
        separators: &[&str],
        item: fn(&mut Self) -> Parsed,
    ) -> Result<Vec<Expression>, String> {
        let mut items = vec![item(self)?];
        while self.take(separators).is_some() {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn joined(operator: Operator, mut items: Vec<Expression>) -> Expression {
        match items.len() {
            1 => items.swap_remove(0),
            _ => Expression::call(operator, items),
        }
    }

    fn any(&mut self) -> Parsed {
        Ok(Self::joined(
            Operator::Any,
            self.list(&["or", "||"], Self::all)?,
        ))
    }

    fn all(&mut self) -> Parsed {
        Ok(Self::joined(
            Operator::All,
            self.list(&["and", "&&"], Self::comparison)?,
        ))
    }

    /// `a < b < c` compares each with the next.
    fn comparison(&mut self) -> Parsed {
        if self.take(&["not"]).is_some() {
            return self.deeper(Self::comparison).map(not);
        }
        const SIGNS: [&str; 11] = ["==", "=", "!=", "<>", "≠", "<=", "≤", ">=", "≥", "<", ">"];
        let (mut left, mut truths) = (self.sum()?, Vec::new());
        while let Some(sign) = self.take(&SIGNS) {
            let right = self.sum()?;
            if !truths.is_empty() && left.size() > MAX_DEPTH {
                return Err(
                    "a long expression is compared twice: join two comparisons with and".into(),
                );
            }
            let (operator, weight, more) = match SIGNS[sign] {
                "<=" | "≤" => (Operator::IsPositive, -1, 1),
                ">=" | "≥" => (Operator::IsPositive, 1, 1),
                "<" => (Operator::IsPositive, -1, 0),
                ">" => (Operator::IsPositive, 1, 0),
                _ => (Operator::IsZero, 1, 0),
            };
            let gap = Expression::sum([
                (weight, left),
                (-weight, right.clone()),
                (1, Expression::Number(more)),
            ]);
            let truth = Expression::call(operator, vec![gap]);
            truths.push(if matches!(SIGNS[sign], "!=" | "<>" | "≠") {
                not(truth)
            } else {
                truth
            });
            left = right;
        }
        Ok(if truths.is_empty() {
            left
        } else {
            Self::joined(Operator::All, truths)
        })
    }

    fn sum(&mut self) -> Parsed {
        let mut terms = vec![(1, self.product()?)];
        while let Some(sign) = self.take(&["+", "-", "−"]) {
            terms.push((if sign == 0 { 1 } else { -1 }, self.product()?));
        }
        Ok(if terms.len() == 1 {
            terms.swap_remove(0).1
        } else {
            Expression::sum(terms)
        })
    }

    fn product(&mut self) -> Parsed {
        let (depth, mut factors) = (self.depth, vec![self.atom()?]);
        while let Some(sign) = self.take(&["/", "%", "mod", "*", "×"]) {
            if sign < 3 {
                self.descend()?;
                let operator = if sign == 0 {
                    Operator::Quotient
                } else {
                    Operator::Remainder
                };
                let arguments = vec![Self::joined(Operator::Product, factors), self.atom()?];
                factors = vec![Expression::call(operator, arguments)];
            } else {
                factors.push(self.atom()?);
            }
        }
        self.depth = depth;
        Ok(Self::joined(Operator::Product, factors))
    }

    fn atom(&mut self) -> Parsed {
        if self.take(&["-", "−"]).is_some() {
            return Ok(Expression::sum([(-1, self.deeper(Self::atom)?)]));
        }
        if self.take(&["("]).is_some() {
            let inner = self.deeper(Self::any)?;
            return self.expect(")").map(|()| inner);
        }
        let rest = self.rest.trim_start();
        let (word, after) = rest.split_at(
            rest.find(|symbol: char| !symbol.is_ascii_alphanumeric())
                .unwrap_or(rest.len()),
        );
        let numbered = word
            .strip_prefix('x')
            .and_then(|number| number.parse().ok());
        let place = match (word.as_bytes(), numbered) {
            (&[letter @ b'a'..=b'z'], _) => usize::from(letter - b'a'),
            (_, Some(number @ 1..=MAX_PLACES)) => number - 1,
            _ if after.trim_start().starts_with('(') => {
                return self.deeper(|parser| parser.function(word, after));
            }
            _ => {
                let number: i32 = word
                    .parse()
                    .map_err(|_| "a number, a cell such as a, or a bracket should come")?;
                self.rest = after;
                return Ok(Expression::Number(number.into()));
            }
        };
        (self.rest, self.places) = (after, self.places.max(place + 1));
        Ok(Expression::Cell(place))
    }

    fn function(&mut self, name: &str, after: &str) -> Parsed {
        let (operator, counts) = match name {
            "abs" => (Operator::Abs, 1..=1),
            "min" => (Operator::Least, 2..=usize::MAX),
            "max" => (Operator::Greatest, 2..=usize::MAX),
            "if" => (Operator::If, 3..=3),
            "among" => (Operator::Among, 2..=usize::MAX),
            _ => return Err("the functions are abs, min, max, if and among".into()),
        };
        self.rest = &self.rest[self.rest.len() - after.len()..];
        self.expect("(")?;
        let arguments = self.list(&[","], Self::any)?;
        if !counts.contains(&arguments.len()) {
            return Err(format!(
                "{name} does not take {} arguments",
                arguments.len()
            ));
        }
        self.expect(")")
            .map(|()| Expression::call(operator, arguments))
    }
}
