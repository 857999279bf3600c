//! A trial in words. Each line has a number and is stated once; later lines cite it.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::line::{By, Line, Trial};
use crate::explain::clue::{Clue, Demand};
use crate::explain::{Board, Telling, Words};
use crate::puzzle::{Cand, CellId, Constraint, Digits};

pub(super) fn tell(board: &Board<'_>, trial: &Trial) -> Telling {
    let mut teller = Teller {
        root: board,
        words: board.words(),
        telling: Telling::default(),
        causes: FxHashMap::default(),
        numbered: 0,
        fixed: Vec::new(),
    };
    teller.trial(board.clone(), trial, 0);
    let end = match trial.lines.last().map(|line| &line.by) {
        Some(&By::Last(constraint)) => format!("leaves {}", teller.lack(constraint)),
        Some(By::Clue(clue, _)) if !clue.name(board.geometry()).is_empty() => {
            format!("breaks {}", clue.name(board.geometry()))
        }
        _ => "leads to a contradiction".into(),
    };
    Telling {
        observation: format!("Supposing {} {end}", teller.supposition(board, trial)),
        ..teller.telling.others(trial.supposed.iter().copied())
    }
}

pub(super) fn class(board: &Board<'_>, trial: &Trial) -> Option<&'static str> {
    let digits: Digits = trial.supposed.iter().map(|cand| cand.digit).collect();
    let own = board.candidates(trial.supposed[0].cell);
    let mut classes = board.words().classes().into_iter();
    classes
        .find(|class| digits.len() > 1 && class.0 & own == digits)
        .map(|class| class.1)
}

struct Teller<'a> {
    root: &'a Board<'a>,
    words: Words<'a>,
    telling: Telling,
    /// The number of the line that took each candidate, and the digit that this line placed.
    causes: FxHashMap<Cand, (usize, Option<Cand>)>,
    numbered: usize,
    /// The digits that the last line has said its cells are down to.
    fixed: Vec<Cand>,
}

impl<'a> Teller<'a> {
    /// "r1c2 = 5", or "r1c2 is low {1-4}".
    fn supposition(&self, board: &Board<'_>, trial: &Trial) -> String {
        let words = self.words;
        let cells = words.any_cell(trial.supposed.iter().map(|cand| cand.cell).dedup());
        let digits = words.set(trial.supposed.iter().map(|cand| cand.digit).collect());
        match (&trial.supposed[..], class(board, trial)) {
            (&[only], _) => words.equals(only),
            (_, Some(class)) => format!("{cells} is {class} {digits}"),
            _ => format!("{cells} is {digits}"),
        }
    }

    fn trial(&mut self, mut board: Board<'a>, trial: &Trial, depth: usize) {
        let also = if depth > 0 { " also" } else { "" };
        let opening = format!("Suppose{also} {}.", self.supposition(&board, trial));
        let supposed = Line::supposing(&board, &trial.supposed);
        self.state(&mut board, depth, &supposed, &opening);
        for line in &trial.lines {
            if let Some(number) = self.stated(&board, line) {
                self.make(&mut board, line, number);
                continue;
            }
            let text = match &line.by {
                By::Refuted(inner) => {
                    let number = self.numbered + 1;
                    self.trial(board.clone(), inner, depth + 1);
                    format!(
                        "So ({number}) fails: {}.",
                        self.denial(&board, &line.remove)
                    )
                }
                _ => self.cited(&board, depth, line),
            };
            self.state(&mut board, depth, line, &text);
        }
    }

    /// The number of the line that has already said what digit a forced cell is down to.
    fn stated(&self, board: &Board<'_>, line: &Line) -> Option<usize> {
        let cand = line
            .place
            .filter(|_| matches!(line.by, By::Last(Constraint::Cell(_))))?;
        let rivals = self
            .root
            .members(Constraint::Cell(cand.cell))
            .filter(|&rival| rival != cand);
        let (number, placed) = rivals.filter_map(|rival| self.causes.get(&rival)).max()?;
        (placed.is_none()
            && *number == self.numbered
            && board.has(cand)
            && self.fixed.contains(&cand))
        .then_some(*number)
    }

    /// Makes a line's changes, and notes that the line with this number made them.
    fn make(&mut self, board: &mut Board<'_>, line: &Line, number: usize) {
        let geometry = board.geometry();
        let rivals = line.place.into_iter().flat_map(|Cand { cell, digit }| {
            let peers = geometry
                .peers(cell)
                .iter()
                .map(move |peer| Cand::new(peer, digit));
            board.members(Constraint::Cell(cell)).chain(peers)
        });
        for cand in rivals
            .chain(line.remove.iter().copied())
            .filter(|&cand| board.has(cand))
        {
            self.causes.insert(cand, (number, line.place));
        }
        line.apply(board);
    }

    /// A line's sentence, with the earlier lines that it uses. "Then" stands for the one before.
    fn cited(&mut self, board: &Board<'_>, depth: usize, line: &Line) -> String {
        let members = line
            .premises(board)
            .into_iter()
            .flat_map(|premise| self.root.members(premise));
        let is_gone = |cand: &Cand| !board.domain(cand.cell).contains(cand.digit);
        let gone = members
            .filter(|cand| is_gone(cand) && !line.bears(board, *cand))
            .collect_vec();
        let numbers = gone
            .iter()
            .filter_map(|cand| self.causes.get(cand))
            .map(|cause| cause.0);
        let numbers = numbers.sorted().dedup().collect_vec();
        if depth == 0 {
            self.draw(line, &gone);
        }
        let sentence = self.sentence(board, line);
        let is_short = matches!(line.by, By::Last(_));
        let stop = if line.is_contradiction() && !is_short {
            ": a contradiction."
        } else {
            "."
        };
        match &numbers[..] {
            [] => format!("{}{stop}", Words::capital(&sentence)),
            [only] if *only == self.numbered => format!("Then {sentence}{stop}"),
            _ => format!("By ({}), {sentence}{stop}", numbers.iter().join(", ")),
        }
    }

    fn sentence(&self, board: &Board<'_>, line: &Line) -> String {
        let (words, geometry) = (self.words, board.geometry());
        let so = match line.is_contradiction() {
            true => String::new(),
            false => format!(", so {}", self.denial(board, &line.remove)),
        };
        match (&line.by, line.place) {
            (&By::Last(Constraint::Digit(house, _)), Some(cand)) => {
                format!(
                    "{} (only place in {})",
                    words.equals(cand),
                    words.house(house)
                )
            }
            (By::Last(_), Some(cand)) => format!("{} (only digit left)", words.equals(cand)),
            (&By::Last(constraint), None) => format!("there is {}", self.lack(constraint)),
            (&By::Lock(house, digit), _) => {
                let places = board
                    .members(Constraint::Digit(house, digit))
                    .map(|cand| cand.cell);
                format!(
                    "{}'s {} is in {}{so}",
                    words.house(house),
                    words.digit(digit),
                    words.any_cell(places)
                )
            }
            (&By::Naked(house, places, digits), _) => {
                let cells = words.cells(geometry.house(house).cells_at(places));
                format!("{cells} hold only {}{so}", words.set(digits))
            }
            (&By::Hidden(house, places, digits), _) => {
                let cells = words.cells(geometry.house(house).cells_at(places));
                format!(
                    "{}'s {} fit only in {cells}{so}",
                    words.house(house),
                    words.set(digits)
                )
            }
            (By::Clue(clue, required), _) => self.of_clue(board, clue, *required, line, &so),
            (By::Supposed | By::Refuted(_), _) => String::new(),
        }
    }

    fn of_clue(
        &self,
        board: &Board<'_>,
        clue: &Clue,
        required: Digits,
        line: &Line,
        so: &str,
    ) -> String {
        let (words, geometry, domains) = (self.words, board.geometry(), clue.domains(board));
        let speaker = clue.speaker(geometry, &domains);
        let cells = line.remove.iter().map(|cand| cand.cell).all_equal_value();
        let argument = match (&clue.demand, cells, clue.parts(geometry).exactly_one()) {
            _ if line.is_contradiction() => return speaker.failure(),
            _ if !required.is_empty() => speaker.requirement(required),
            (_, Ok(cell), _) if clue.is_equality() => {
                let other = words.cell(clue.cells[usize::from(clue.cells[0] == cell)]);
                return format!(
                    "{}, like its equal {other}",
                    self.denial(board, &line.remove)
                );
            }
            (Demand::Ties(_), Ok(cell), Ok(part)) => {
                let other = usize::from(clue.cells[0] == cell);
                let names = [0, 1].map(|side| words.cell(clue.cells[side]));
                return format!(
                    "{}, as {} is {}, and {} must {}",
                    self.denial(board, &line.remove),
                    names[other],
                    words.set(domains[other]),
                    names.iter().join("/"),
                    part.words
                );
            }
            _ => speaker.narrowing(&line.remove),
        };
        let so = if argument.concludes { "" } else { so };
        match argument.reasons.join("; ") {
            reasons if reasons.is_empty() => format!("{}{so}", argument.demand),
            reasons => format!("{}: {reasons}{so}", argument.demand),
        }
    }

    /// "r1c2 and r1c3 are not 5", or what is left of a cell if that is less to say.
    fn denial(&self, board: &Board<'_>, cands: &[Cand]) -> String {
        let mut groups: Vec<((bool, Digits), Vec<CellId>)> = Vec::new();
        for (cell, own) in &cands.iter().sorted().chunk_by(|cand| cand.cell) {
            let lost: Digits = own.map(|cand| cand.digit).collect();
            let left = board.candidates(cell) - lost;
            let is_left_told = left.len() == 1 || (1..=lost.len()).contains(&left.len());
            let told = (is_left_told, if is_left_told { left } else { lost });
            match groups.iter_mut().find(|group| group.0 == told) {
                Some(group) => group.1.push(cell),
                None => groups.push((told, vec![cell])),
            }
        }
        let clause = |((is_left, digits), cells): ((bool, Digits), Vec<CellId>)| {
            let (verb, not) = (
                if cells.len() == 1 { "is" } else { "are" },
                if is_left { "" } else { " not" },
            );
            format!(
                "{} {verb}{not} {}",
                self.words.cells(cells),
                self.words.set(digits)
            )
        };
        groups.into_iter().map(clause).join(", ")
    }

    /// Adds a line, numbered unless it is a contradiction, and makes its changes.
    fn state(&mut self, board: &mut Board<'_>, depth: usize, line: &Line, says: &str) {
        let geometry = board.geometry();
        let mut text = says.to_string();
        if !line.is_contradiction() {
            self.numbered += 1;
            text = format!("({}) {text}", self.numbered);
        }
        let (one_of, cells): (Vec<Cand>, Vec<CellId>) = match &line.by {
            &By::Lock(house, digit) => (
                board.members(Constraint::Digit(house, digit)).collect(),
                Vec::new(),
            ),
            By::Clue(clue, _) => (Vec::new(), clue.cells.clone()),
            &(By::Naked(house, places, _) | By::Hidden(house, places, _)) => {
                (Vec::new(), geometry.house(house).cells_at(places).collect())
            }
            &By::Last(constraint) if line.is_contradiction() => (
                Vec::new(),
                geometry
                    .members(constraint)
                    .map(|cand| cand.cell)
                    .dedup()
                    .collect(),
            ),
            _ => Default::default(),
        };
        self.telling
            .line(geometry, depth, text, line.place.as_slice(), &line.remove);
        self.telling.about(geometry, &one_of, cells);
        self.make(board, line, self.numbered);
        let left = |cand: &Cand| Some(Cand::new(cand.cell, board.candidates(cand.cell).only()?));
        let is_said = |cand: &Cand| {
            says.contains(&format!(
                "{} is {}",
                self.words.cell(cand.cell),
                self.words.digit(cand.digit)
            ))
        };
        self.fixed = line
            .remove
            .iter()
            .filter_map(left)
            .filter(is_said)
            .collect();
    }

    /// "no digit for r1c2", or "no place for 7 in row 4".
    fn lack(&self, constraint: Constraint) -> String {
        let words = self.words;
        match constraint {
            Constraint::Digit(house, digit) => format!(
                "no place for {} in {}",
                words.digit(digit),
                words.house(house)
            ),
            Constraint::Cell(cell) => format!("no digit for {}", words.cell(cell)),
            Constraint::Rule(_) => "no way".into(),
        }
    }

    /// Draws a line of the outermost trial, which needs `gone` to have gone.
    fn draw(&mut self, line: &Line, gone: &[Cand]) {
        let geometry = self.root.geometry();
        match line.by {
            By::Clue(ref clue, _) => return clue.light(geometry, &mut self.telling),
            By::Last(Constraint::Digit(house, _)) if line.is_contradiction() => {
                self.telling.houses.push(house)
            }
            By::Last(Constraint::Cell(cell)) if line.is_contradiction() => {
                self.telling.cells.push(cell)
            }
            By::Last(_) => {}
            _ => return,
        }
        let placer = |cand: &Cand| self.causes.get(cand).and_then(|cause| cause.1);
        for placed in gone.iter().filter_map(placer).unique() {
            let lost = gone
                .iter()
                .copied()
                .filter(|cand| placer(cand) == Some(placed));
            self.telling
                .link(geometry, &[placed], &lost.collect_vec(), false);
        }
        self.telling.others.extend(gone);
        self.telling.candidates.extend(line.place);
        if line.place.is_some() && !gone.is_empty() {
            self.telling
                .link(geometry, gone, line.place.as_slice(), true);
        }
    }
}
