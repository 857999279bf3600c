//! A clue's inferences in words. Each gives its reason: the bound, the parity or the few cases.

use itertools::Itertools;

use super::crusts::Sandwich;
use super::demand::{Clue, Demand, Origin};
use super::equation::{Addend, Equation};
use super::ways::{Domains, Tie, fixed, greatest, least, may_hold, union};
use crate::explain::Words;
use crate::puzzle::rules::{Part, Primitive};
use crate::puzzle::{Cand, CellId, Digits, Geometry, Rule, RuleKind};

/// More sets or fillings than these are not listed in a sentence.
const MOST_SETS: usize = 8;
const MOST_FILLINGS: usize = 6;
/// More cells than this are not named one by one.
const MOST_CELLS: usize = 9;

/// Sentences that start in lower case and have no full stop.
pub(crate) struct Argument {
    /// The clue, and what it demands here.
    pub(crate) demand: String,
    pub(crate) reasons: Vec<String>,
    /// Whether the reasons end in what is left of each cell.
    pub(crate) concludes: bool,
}

impl Argument {
    pub(crate) fn text(&self) -> String {
        let demand = Words::capital(&self.demand);
        match self.reasons.join("; ") {
            reasons if reasons.is_empty() => demand,
            reasons => format!("{demand}. {}", Words::capital(&reasons)),
        }
    }
}

/// A clue and the candidates of its cells.
pub(crate) struct Speaker<'a> {
    geometry: &'a Geometry,
    words: Words<'a>,
    clue: &'a Clue,
    domains: &'a [Digits],
}

/// The digits that each cell loses.
fn by_cell(cands: &[Cand]) -> Vec<(CellId, Digits)> {
    let cells = cands.iter().map(|cand| cand.cell).unique();
    let own = |cell| cands.iter().filter(move |cand| cand.cell == cell);
    cells
        .map(|cell| (cell, own(cell).map(|cand| cand.digit).collect()))
        .collect()
}

/// "whisper line": a rule's name without its place, for where the cells say that.
pub(crate) fn title(rule: &Rule) -> String {
    let name = rule.to_string();
    let title = name
        .split(" at r")
        .flat_map(|name| name.split(" between r"))
        .next();
    title.unwrap_or(&name).trim_start_matches("the ").into()
}

impl Clue {
    pub(crate) fn speaker<'a>(
        &'a self,
        geometry: &'a Geometry,
        domains: &'a [Digits],
    ) -> Speaker<'a> {
        Speaker {
            geometry,
            words: Words::new(geometry),
            clue: self,
            domains,
        }
    }

    /// "the arrow at r1c1".
    pub(crate) fn name(&self, geometry: &Geometry) -> String {
        let rules = self.parts(geometry).map(|part| part.rule).unique();
        Words::list(
            rules
                .map(|rule| geometry.rules()[rule].to_string())
                .unique(),
            "and",
        )
    }
}

impl<'a> Speaker<'a> {
    fn domain(&self, cell: CellId) -> Digits {
        self.clue
            .index(cell)
            .map_or(Digits::NONE, |index| self.domains[index])
    }

    fn open(&self) -> impl Iterator<Item = usize> + Clone {
        self.domains.iter().positions(|own| own.len() > 1)
    }

    /// "r1c1 is {1,2}".
    fn state(&self, index: usize) -> String {
        let (cell, digits) = (self.clue.cells[index], self.domains[index]);
        format!("{} is {}", self.words.cell(cell), self.words.set(digits))
    }

    /// The cells that have lost candidates, and what they have left.
    fn states(&self, but: &[Cand]) -> String {
        let is_told = |&index: &usize| {
            self.domains[index] != self.geometry.all_digits()
                && (by_cell(but).len() != 1 || but[0].cell != self.clue.cells[index])
        };
        let told = (0..self.domains.len()).filter(is_told).collect_vec();
        match told.len() {
            ..=MOST_CELLS => Words::list(told.into_iter().map(|index| self.state(index)), "and"),
            _ => String::new(),
        }
    }

    fn equation(&self) -> Option<Equation<'a>> {
        let (weights, total) = match &self.clue.demand {
            Demand::Sum { weights, total } => (weights.clone(), *total),
            Demand::Sets { total, .. } => (vec![1; self.domains.len()], (*total)?),
            _ => return None,
        };
        let addends = itertools::izip!(&self.clue.cells, weights, self.domains);
        let addends = addends.map(|(&cell, weight, &digits)| Addend {
            cell,
            weight,
            digits,
        });
        Some(Equation::new(self.geometry, addends, total))
    }

    fn demand_of(&self, part: &Part) -> String {
        let (rule, cells) = (&self.geometry.rules()[part.rule], part.primitive.cells());
        let is_whole = rule.cells.len() + rule.others.len() <= cells.len();
        let (name, cells) = (rule.to_string(), cells.into_iter().unique().collect_vec());
        if cells.len() > MOST_CELLS || is_whole && !rule.cells.is_empty() && cells.len() > 2 {
            return format!("the cells of {name} must {}", part.words);
        }
        format!(
            "{} must {} ({})",
            self.words.cells(cells),
            part.words,
            title(rule)
        )
    }

    /// Which cases of an either-or the candidates have closed, if any.
    fn closed_cases(&self) -> Option<String> {
        let part = self.clue.parts(self.geometry).next()?;
        let Primitive::Either { branches, .. } = &part.primitive else {
            return None;
        };
        let mut domains = vec![self.geometry.all_digits(); self.geometry.cells().len()];
        self.clue
            .cells
            .iter()
            .for_each(|&cell| domains[cell] = self.domain(cell));
        let is_open = |branch: &&Vec<Part>| {
            let mut domains = domains.clone();
            branch
                .iter()
                .all(|part| part.primitive.narrow(&mut domains))
        };
        let open = branches
            .iter()
            .filter(is_open)
            .exactly_one()
            .ok()
            .filter(|only| only.len() <= 3)?;
        let demand = |part: &Part| {
            format!(
                "{} {}",
                self.words.cells(part.primitive.cells()),
                part.words
            )
        };
        Some(format!(
            "the one case left is that {}",
            Words::list(open.iter().map(demand), "and")
        ))
    }

    /// What the clue demands of the cells that are open.
    fn demand(&self) -> String {
        let name = self.clue.name(self.geometry);
        let equation = self
            .equation()
            .filter(|equation| !equation.addends.is_empty());
        let parts = self.clue.parts(self.geometry).collect_vec();
        match (&self.clue.origin, equation, &parts[..]) {
            (Origin::Derived(_), Some(equation), _) => {
                format!("the sum above leaves {}", equation.words())
            }
            (Origin::Derived(sum), None, _) => format!("the sum above is {}", sum.lemma.statement),
            (_, Some(equation), [_, _]) => {
                format!("two sums of {name} together give {}", equation.words())
            }
            (_, Some(equation), _) if self.open().count() == self.domains.len() => {
                format!("{name} needs {}", equation.words())
            }
            (_, Some(equation), _) => format!("{name} leaves {}", equation.words()),
            (_, _, [first, rest @ ..])
                if !rest.is_empty() && rest.iter().all(|part| part.words == first.words) =>
            {
                let pair = |part: &&Part| {
                    part.primitive
                        .cells()
                        .iter()
                        .map(|&cell| self.words.cell(cell))
                        .join("/")
                };
                format!(
                    "{} must each {}",
                    Words::list(parts.iter().map(pair), "and"),
                    first.words
                )
            }
            _ => parts.iter().map(|part| self.demand_of(part)).join("; "),
        }
    }

    fn argument(&self, reasons: Vec<String>) -> Argument {
        Argument {
            demand: self.demand(),
            reasons,
            concludes: false,
        }
    }

    fn of_sandwich(&self, remove: &[Cand]) -> Option<Argument> {
        let argument = Sandwich::of(self.geometry, self.clue, self.domains)?.argument(remove);
        Some(Argument {
            demand: format!("{} {argument}", self.clue.name(self.geometry)),
            reasons: Vec::new(),
            concludes: false,
        })
    }

    /// All the ways to fill the open cells, if they are few: "r1c1/r1c2 can only be 1/6 or 2/5".
    fn fillings(&self) -> Option<String> {
        let mut found: Vec<Domains> = Vec::new();
        let mut note = |filling: &Domains| {
            found.push(filling.clone());
            found.len() > MOST_FILLINGS
        };
        let is_cut = self
            .clue
            .filler(self.geometry)
            .search(self.domains.into(), &mut note);
        let is_listed =
            matches!(is_cut, Ok(false)) && (2..=MOST_CELLS).contains(&self.open().count());
        (is_listed && !found.is_empty()).then(|| {
            let cells = self
                .open()
                .map(|index| self.words.cell(self.clue.cells[index]))
                .join("/");
            let digits = |filling: &Domains| {
                self.open()
                    .map(|index| self.words.set(filling[index]))
                    .join("/")
            };
            let ways = Words::list(found.iter().sorted().map(digits), "or");
            match self.clue.demand {
                Demand::Part(..) if self.clue.sight.iter().any(|seen| !seen.is_empty()) => {
                    format!("without a clash, the candidates let {cells} be only {ways}")
                }
                _ => format!("the candidates let {cells} be only {ways}"),
            }
        })
    }

    /// The sets that the open cells can hold, the digits in those, and in words why the others fail.
    fn sets(&self) -> Option<(Vec<Digits>, String)> {
        let Demand::Sets { sets, total } = &self.clue.demand else {
            return None;
        };
        let (placed, words) = (fixed(self.domains), self.words);
        let can_hold = |&set: &Digits| {
            let within: Domains = self.domains.iter().map(|&own| own & set).collect();
            may_hold(self.domains, set) && self.clue.ways(self.geometry, &within).is_possible()
        };
        let sets = sets
            .iter()
            .copied()
            .filter(|&set| (placed - set).is_empty());
        let sets = sets.sorted_by_key(|set| set.iter().collect_vec());
        let (fitting, mut failing): (Vec<Digits>, Vec<Digits>) = sets.partition(can_hold);
        if fitting.len() > MOST_SETS {
            return None;
        }
        let mut obstacles = Vec::new();
        let absent = union(&failing) - union(self.domains);
        if !absent.is_empty() {
            obstacles.push(format!("no cell can be {}", words.any_of(absent)));
            failing.retain(|&set| (set & absent).is_empty());
        }
        for index in self
            .open()
            .sorted_by_key(|&index| self.domains[index].len())
        {
            let (own, before) = (self.domains[index], failing.len());
            failing.retain(|&set| !(own & (set - placed)).is_empty());
            obstacles.extend((failing.len() < before).then(|| self.state(index)));
        }
        let name = |&set: &Digits| match total {
            Some(_) => words.sum((set - placed).iter()),
            None => words.set(set),
        };
        if !failing.is_empty() {
            let sets = Words::list(failing.iter().take(MOST_SETS).map(name), "or");
            let others = if failing.len() > MOST_SETS {
                " or the like"
            } else {
                ""
            };
            obstacles.push(format!(
                "the candidates cannot be arranged as {sets}{others}"
            ));
        }
        if total.is_none() && !placed.is_empty() {
            obstacles.insert(0, format!("it has {}", words.digits(placed)));
        }
        let (listed, obstacles) = (
            Words::list(fitting.iter().map(name), "or"),
            Words::list(obstacles, "and"),
        );
        let text = match (fitting.is_empty(), obstacles.is_empty()) {
            (true, true) => "no different digits do that".into(),
            (true, false) => format!("but {obstacles}"),
            (false, true) => format!("that is {listed}"),
            (false, false) => format!("as {obstacles}, that is {listed}"),
        };
        Some((fitting, text))
    }

    /// The digits that the clue must hold, where they have just as many places as they number.
    fn by_crowding(&self, left: &mut Vec<Cand>) -> Vec<String> {
        let (words, required) = (
            self.words,
            self.clue.ways(self.geometry, self.domains).required,
        );
        let groups = required.iter().powerset().skip(1).take(64);
        let sentence = |digits: Vec<u8>| {
            let digits: Digits = digits.into_iter().collect();
            let places = self
                .open()
                .filter(|&index| !(self.domains[index] & digits).is_empty());
            let cells = places.map(|index| self.clue.cells[index]).collect_vec();
            let before = left.len();
            left.retain(|cand| {
                cells.len() != digits.len()
                    || !cells.contains(&cand.cell)
                    || digits.contains(cand.digit)
            });
            (left.len() < before).then(|| {
                format!(
                    "only {} can hold its {}",
                    words.cells(cells),
                    words.digits(digits)
                )
            })
        };
        groups.filter_map(sentence).collect()
    }

    fn of_pair(&self, tie: &Tie, remove: &[Cand]) -> Vec<String> {
        let (words, all) = (self.words, self.geometry.all_digits());
        let side_of = |cell: CellId| usize::from(self.clue.cells[1] == cell);
        let lost_on = |side: usize| -> Digits {
            let own = remove.iter().filter(|cand| side_of(cand.cell) == side);
            own.map(|cand| cand.digit).collect()
        };
        let sentence = |(cell, lost): (CellId, Digits)| {
            let side = side_of(cell);
            // Digits that fit on neither side are named once.
            let both = lost | lost_on(1 - side);
            let is_alike = (0..2).all(|side| tie.relation.partners(side, both).is_empty());
            let lonely = if is_alike { both } else { lost };
            let (other, partners) = (1 - side, tie.relation.partners(side, lost));
            let (theirs, name) = (self.domains[other], words.cell(self.clue.cells[other]));
            if partners.is_empty() {
                format!("{} has no such partner", words.any_of(lonely))
            } else if !(partners & theirs).is_empty() {
                let (own, lost) = (words.cell(cell), words.set(lost));
                format!(
                    "{own} = {lost} fits no other digit of {name} {}",
                    words.set(theirs)
                )
            } else if tie.relation.is_less() && theirs.len() > 1 {
                let (limit, end) =
                    [("at least", least(theirs)), ("at most", greatest(theirs))][other];
                format!("{name} is {limit} {}", words.digit(end as u8))
            } else if theirs.len() > 1 && theirs != all && partners.len() <= theirs.len().max(4) {
                format!(
                    "{} = {} would need {} in {name}",
                    words.cell(cell),
                    words.set(lost),
                    words.set(partners)
                )
            } else {
                self.state(other)
            }
        };
        by_cell(remove).into_iter().map(sentence).unique().collect()
    }

    /// What one candidate would force along the marks, up to where that fails.
    fn along_marks(&self, ties: &[Tie], cell: CellId, lost: Digits) -> String {
        let (words, start) = (self.words, self.clue.index(cell).unwrap_or(0));
        let mut domains: Domains = self.domains.into();
        domains[start] = lost;
        let (mut reached, mut forced, mut next) = (vec![start], Vec::new(), 0);
        while let Some(&from) = reached.get(next) {
            next += 1;
            for (tie, side) in ties
                .iter()
                .cartesian_product([0, 1])
                .filter(|(tie, side)| tie.ends[*side] == from)
            {
                let to = tie.ends[1 - side];
                let mut needed = tie.relation.partners(side, domains[from]);
                if lost.len() == 1 && self.clue.sight[start].contains(&to) {
                    needed -= lost;
                }
                let name = words.cell(self.clue.cells[to]);
                if (needed & domains[to]).is_empty() {
                    forced.push(match needed.is_empty() {
                        true => format!("a partner in {name}"),
                        false => format!("{} in {name}", words.set(needed)),
                    });
                    return format!(
                        "{} = {} would need {}, which it lacks",
                        words.cell(cell),
                        words.set(lost),
                        forced.join(", then ")
                    );
                }
                if !reached.contains(&to) {
                    if !(domains[to] - needed).is_empty() {
                        domains[to] &= needed;
                        forced.push(format!("{} in {name}", words.set(domains[to])));
                    }
                    reached.push(to);
                }
            }
        }
        if lost.len() > 1 {
            let case = |digit| self.along_marks(ties, cell, Digits::single(digit));
            return lost.iter().map(case).join("; ");
        }
        if forced.is_empty() {
            return format!(
                "{} = {} would force a repeat",
                words.cell(cell),
                words.set(lost)
            );
        }
        let clash = if self.clue.sight.iter().all(Vec::is_empty) {
            "which the other mark forbids"
        } else {
            "a repeat"
        };
        format!(
            "{} = {} would need {}, {clash}",
            words.cell(cell),
            words.set(lost),
            Words::list(forced, "and")
        )
    }

    /// Why each candidate is in no way to fill the clue's cells.
    pub(crate) fn narrowing(&self, remove: &[Cand]) -> Argument {
        if let Some(argument) = self.of_sandwich(remove) {
            return argument;
        }
        let mut left = remove.to_vec();
        let reasons = match (&self.clue.demand, self.equation()) {
            (Demand::Only(_), _) => Vec::new(),
            _ if self.clue.is_equality() => Vec::new(),
            (_, Some(equation)) if equation.addends.len() == 1 => {
                return Argument {
                    concludes: equation.addends[0].weight == 1,
                    ..self.argument(Vec::new())
                };
            }
            (Demand::Ties(ties), _) if ties.len() == 1 => self.of_pair(&ties[0], remove),
            (Demand::Ties(ties), _) => match (&by_cell(remove)[..], self.fillings()) {
                ([_, _, ..], Some(fillings)) => vec![fillings],
                (cells, _) => cells
                    .iter()
                    .map(|&(cell, lost)| self.along_marks(ties, cell, lost))
                    .collect(),
            },
            (_, Some(equation)) => {
                let mut reasons = equation.by_bounds(&mut left);
                reasons.extend(equation.by_parity(&mut left));
                let concludes = left.is_empty();
                reasons.extend(
                    by_cell(&left)
                        .into_iter()
                        .map(|(cell, lost)| equation.by_remainder(cell, lost)),
                );
                let length = |reasons: &[String]| {
                    reasons
                        .iter()
                        .map(|reason| reason.split(' ').count())
                        .sum::<usize>()
                };
                let listed = self
                    .by_sets(remove)
                    .or_else(|| Some(vec![self.fillings()?]));
                match listed {
                    Some(listed) if length(&listed) < length(&reasons) => listed,
                    _ => {
                        return Argument {
                            concludes,
                            ..self.argument(reasons)
                        };
                    }
                }
            }
            (_, None) => self.by_sets(remove).unwrap_or_else(|| {
                let mut reasons = self.by_crowding(&mut left);
                reasons.extend(self.closed_cases());
                reasons.extend((!left.is_empty()).then(|| self.by_cases(&left)));
                reasons
            }),
        };
        self.argument(reasons)
    }

    fn by_sets(&self, remove: &[Cand]) -> Option<Vec<String>> {
        let ((sets, text), words) = (self.sets()?, self.words);
        let mut left = remove
            .iter()
            .copied()
            .filter(|cand| union(&sets).contains(cand.digit))
            .collect_vec();
        let mut reasons = vec![text];
        reasons.extend(self.by_crowding(&mut left));
        let placed = fixed(self.domains);
        for (cell, lost) in by_cell(&left) {
            let others = self.open().filter(|&index| self.clue.cells[index] != cell);
            let rest = |digit: u8| {
                let with = sets.iter().filter(move |set| set.contains(digit));
                with.map(move |set| words.set(set.without(digit) - placed))
            };
            let rests = Words::list(lost.iter().flat_map(rest).unique(), "or");
            let states = Words::list(others.map(|index| self.state(index)), "and");
            reasons.push(format!(
                "{} = {} would leave {rests} for the rest, but {states}",
                words.cell(cell),
                words.any_digit(lost)
            ));
        }
        Some(reasons)
    }

    /// The last resort: the few fillings, or the candidates that leave none with those removed.
    fn by_cases(&self, remove: &[Cand]) -> String {
        self.fillings().unwrap_or_else(|| {
            let tried = by_cell(remove).into_iter().map(|(cell, lost)| {
                let kept = self.domain(cell) - lost;
                match kept.len() < lost.len() && !kept.is_empty() {
                    true => format!(
                        "{} other than {}",
                        self.words.cell(cell),
                        self.words.set(kept)
                    ),
                    false => format!("{} = {}", self.words.cell(cell), self.words.set(lost)),
                }
            });
            match (self.states(remove), Words::list(tried, "or")) {
                (states, tried) if states.is_empty() => format!("{tried} would break that"),
                (states, tried) => format!("as {states}, {tried} would break that"),
            }
        })
    }

    /// Why the clue cannot do without a digit, unless that is plain.
    fn without(&self, digit: u8) -> Option<String> {
        let rules = self.geometry.rules();
        let is_listed =
            (self.clue.parts(self.geometry)).any(|part| rules[part.rule].digits.contains(&digit));
        let without: Domains = self.domains.iter().map(|own| own.without(digit)).collect();
        let (symbol, rest) = (
            self.words.digit(digit),
            self.clue.speaker(self.geometry, &without),
        );
        if is_listed || without.contains(&Digits::NONE) {
            return None;
        }
        if self.clue.demand == Demand::Differ {
            return Some(format!(
                "they have only {} between them",
                self.words.set(union(self.domains))
            ));
        }
        let listed = self.sets().map(|sets| sets.1).or_else(|| self.fillings());
        listed.or_else(|| {
            Some(
                match (
                    self.equation(),
                    rest.equation().filter(|rest| !rest.addends.is_empty()),
                ) {
                    (Some(own), Some(rest)) if own.addends.len() == rest.addends.len() => {
                        format!("without a {symbol}, {}", rest.obstacle())
                    }
                    (_, Some(rest)) => format!(
                        "without a {symbol} it needs {}, but {}",
                        rest.words(),
                        rest.obstacle()
                    ),
                    _ => format!("their candidates other than {symbol} cannot do that"),
                },
            )
        })
    }

    /// Why the clue holds some digits, and where.
    pub(crate) fn requirement(&self, digits: Digits) -> Argument {
        let (words, ways) = (self.words, self.clue.ways(self.geometry, self.domains));
        let mut reasons = digits
            .iter()
            .filter_map(|digit| self.without(digit))
            .unique()
            .collect_vec();
        let holders = |digit: u8| self.clue.holders(&ways, digit).collect_vec();
        for cells in digits.iter().map(holders).unique() {
            let own: Digits = digits
                .iter()
                .filter(|&digit| holders(digit) == cells)
                .collect();
            reasons.push(match own.len() {
                1 => format!("its {} is in {}", words.digits(own), words.any_cell(cells)),
                _ => format!("its {} are among {}", words.digits(own), words.cells(cells)),
            });
        }
        self.argument(reasons)
    }

    /// Some of a quadruple's digits that have fewer places than they number.
    fn shortage(&self) -> Option<String> {
        let rule = &self.geometry.rules()[self.clue.parts(self.geometry).next()?.rule];
        let listed = rule
            .digits
            .iter()
            .flat_map(|&value| self.geometry.digit(value));
        let listed = listed.filter(|_| rule.kind == RuleKind::Quadruple);
        listed.powerset().skip(1).take(64).find_map(|needed| {
            let (words, digits): (_, Digits) = (self.words, needed.iter().copied().collect());
            let places = (self.domains.iter()).positions(|&own| !(own & digits).is_empty());
            let cells = places.map(|index| self.clue.cells[index]).collect_vec();
            (cells.len() < needed.len()).then(|| match cells.len() {
                0 => format!("none can be {}", words.any_of(digits)),
                _ => format!(
                    "only {} can be {}",
                    words.cells(cells),
                    words.any_of(digits)
                ),
            })
        })
    }

    /// Why there is no way to fill the cells.
    pub(crate) fn failure(&self) -> String {
        if let Some(argument) = self.of_sandwich(&[]) {
            return argument.demand;
        }
        let equation = self
            .equation()
            .filter(|equation| !equation.addends.is_empty());
        let obstacle = match (equation, self.sets(), self.states(&[])) {
            (Some(equation), ..) if equation.is_out_of_reach() => {
                format!("but {}", equation.obstacle())
            }
            (_, Some((_, text)), _) if self.open().count() > 1 && text.starts_with("but") => text,
            (Some(equation), ..) => format!("but {}", equation.obstacle()),
            (.., states) => match self.shortage().unwrap_or(states) {
                obstacle if obstacle.is_empty() => "which the candidates cannot do".into(),
                obstacle => format!("but {obstacle}"),
            },
        };
        format!("{}, {obstacle}", self.demand())
    }
}
