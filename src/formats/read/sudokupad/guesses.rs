//! Rules guessed from a link's drawing and words. All the drawings of one sort are read as one kind
//! of rule, and only if the stored solution obeys every one of them.

use itertools::Itertools;

use super::colour::{Colour, Hue};
use super::picture::Sight;
use super::wording::{Wording, number_in};
use crate::drawing::shown::{mark, pieces};
use crate::formats::read::board::Board;
use crate::puzzle::rules::look::{CellMark, EdgeMark, Frame, Knot, Line, Mark, Texture};
use crate::puzzle::{Cell, Rule, RuleKind, Selection, ValueUse};

/// A puzzle has a few dozen drawings. Art in the background is not worth looking through.
const MAX_SIGHTS: usize = 1000;
/// Each reading that is tried builds a puzzle.
const MAX_TRIES: usize = 200;

/// Adds the guessed rules, takes away the sights that they explain, and says what was guessed.
pub(super) fn guess(
    board: &Board,
    rules: &mut Vec<Rule>,
    sights: &mut Vec<Sight>,
    prose: &str,
    solution: Option<&[u8]>,
) -> Vec<String> {
    sights.retain(
        |sight| !matches!(sight, &Sight::Diagonal { rises } if rules.contains(&diagonal(rises))),
    );
    let Some(solution) = solution.filter(|_| sights.len() <= MAX_SIGHTS) else {
        return Vec::new();
    };
    let seen = sights.clone();
    let wording = Wording::of(prose);
    let mut guesser = Guesser {
        board,
        solution,
        wording: &wording,
        seen: &seen,
        unread: sights,
        rules,
        told: Vec::new(),
        tries: 0,
    };
    guesser.cages_with_repeats();
    guesser.arrows();
    guesser.lines();
    guesser.marks_between_cells();
    guesser.marks_in_cells();
    guesser.clues_outside();
    guesser.whole_grid();
    guesser.told
}

fn diagonal(rises: bool) -> Rule {
    Rule::new(if rises {
        RuleKind::DiagonalUp
    } else {
        RuleKind::DiagonalDown
    })
}

fn drawn_as(is_it: impl Fn(Mark) -> bool) -> impl Iterator<Item = RuleKind> {
    (RuleKind::ALL.iter().copied())
        .filter(move |kind| is_it(kind.form().look.mark) && !kind.form().cues.is_empty())
}

struct Guesser<'a> {
    board: &'a Board,
    solution: &'a [u8],
    wording: &'a Wording,
    seen: &'a [Sight],
    unread: &'a mut Vec<Sight>,
    rules: &'a mut Vec<Rule>,
    told: Vec<String>,
    tries: usize,
}

impl Guesser<'_> {
    fn obeys(&mut self, rules: &[Rule]) -> bool {
        self.tries += 1;
        // What a negative rule says depends on the dots.
        let dots = self
            .rules
            .iter()
            .filter(|rule| matches!(mark(rule), Mark::Edge(_)));
        let puzzle = || {
            self.board.puzzle(
                dots.chain(rules).cloned().collect(),
                &vec![0; self.solution.len()],
            )
        };
        !rules.is_empty()
            && self.tries <= MAX_TRIES
            && puzzle().is_ok_and(|puzzle| puzzle.is_solved_by(self.solution))
    }

    /// Keeps the one reading of some sights that the solution obeys, if there is just one.
    fn settle(&mut self, sights: &[Sight], readings: impl IntoIterator<Item = Vec<Rule>>) -> bool {
        let Ok(rules) = readings
            .into_iter()
            .filter(|rules| self.obeys(rules))
            .exactly_one()
        else {
            return false;
        };
        let name = rules[0].kind.form().name;
        self.told.push(match sights.first() {
            Some(first) => {
                let count = sights
                    .iter()
                    .filter(|sight| sight.plural() == first.plural())
                    .count();
                format!("{} ({count}) as {name}", first.plural())
            }
            None => format!("the {name}"),
        });
        self.rules.extend(rules);
        self.unread.retain(|sight| !sights.contains(sight));
        true
    }

    /// Whether the words allow a kind of rule whose drawing is plain to see.
    fn allows(&self, kind: RuleKind) -> bool {
        self.wording.is_silent || self.wording.mentions(kind)
    }

    /// Reads each sight that `read` takes as a rule of the kind.
    fn each(&mut self, kind: RuleKind, read: impl Fn(&Sight, Rule) -> Option<Rule>) {
        let readings = (self.unread.iter())
            .filter_map(|sight| Some((sight.clone(), read(sight, Rule::new(kind))?)));
        let (sights, rules): (Vec<Sight>, Vec<Rule>) = readings.unzip();
        if self.allows(kind) && !rules.is_empty() {
            self.settle(&sights, [rules.into_iter().unique().collect()]);
        }
    }

    fn cages_with_repeats(&mut self) {
        let is_summed = |rule: &Rule| rule.kind == RuleKind::Cage && rule.value.is_some();
        let cages = self
            .rules
            .iter()
            .filter(|rule| is_summed(rule))
            .cloned()
            .collect_vec();
        let sums = cages
            .iter()
            .map(|cage| Rule {
                kind: RuleKind::Sum,
                ..cage.clone()
            })
            .collect_vec();
        if self.wording.mentions(RuleKind::Sum) && !self.obeys(&cages) && self.obeys(&sums) {
            self.rules.retain(|rule| !is_summed(rule));
            self.told
                .push(format!("cages ({}) as sums with repeats", sums.len()));
            self.rules.extend(sums);
        }
    }

    fn arrows(&mut self) {
        let shafts = self.seen.iter().filter_map(|sight| match sight {
            Sight::Arrow(cells) => Some((sight, cells.clone())),
            _ => None,
        });
        let bulb_at = |cell: Cell| {
            self.seen.iter().find_map(|sight| match sight {
                Sight::Ring(cells) if cells.contains(&cell) => Some((sight, cells.clone())),
                Sight::Disc(_, own) if *own == cell => Some((sight, vec![cell])),
                _ => None,
            })
        };
        let (mut sights, mut rules) = (Vec::new(), Vec::new());
        for (sight, path) in rooted(&mut shafts.collect(), false, |cell| bulb_at(cell).is_some()) {
            let Some((circle, bulb)) = bulb_at(path[0]) else {
                continue;
            };
            let shaft = path
                .into_iter()
                .skip_while(|cell| bulb.contains(cell))
                .collect_vec();
            sights.extend([sight, circle].map(Sight::clone));
            rules.push(
                Rule::new(RuleKind::Arrow)
                    .with_cells(bulb)
                    .with_others(shaft),
            );
        }
        if self.allows(RuleKind::Arrow) && !rules.is_empty() {
            self.settle(&sights, [rules]);
        }
    }

    fn lines(&mut self) {
        let seen = self.seen;
        let lines = seen.iter().filter_map(|sight| match sight {
            Sight::Line(colour, cells) => Some((*colour, (sight, cells.clone()))),
            _ => None,
        });
        for (colour, mut lines) in lines
            .into_group_map()
            .into_iter()
            .sorted_by_key(|&(colour, _)| colour)
        {
            let hue = colour.hue();
            let bulb = |cell: Cell| {
                seen.iter().find(|sight| matches!(sight, Sight::Disc(own, at) if *at == cell && own.hue() == hue))
            };
            let mut others = lines.clone();
            let thermometers = rooted(&mut others, true, |cell| bulb(cell).is_some());
            let bulbs = thermometers.iter().filter_map(|(_, path)| bulb(path[0]));
            // If they are none, a disc on a line may mark its middle, or be another rule.
            let has_bulbs = self.lines_as(hue, |knot| knot == Knot::Bulb, &thermometers, bulbs);
            if has_bulbs
                || self.wording.is_silent
                || self.wording.mentions(RuleKind::Thermometer) && hue == Hue::Grey
            {
                lines = others;
            }

            type End = (fn(Cell) -> Sight, fn(Knot) -> bool);
            let ends: [End; 2] = [
                (
                    |cell| Sight::Ring(vec![cell]),
                    |knot| matches!(knot, Knot::Circle(_)),
                ),
                (Sight::Diamond, |knot| knot == Knot::Diamond),
            ];
            for (end, is_knot) in ends {
                let is_end = |cell: &Cell| seen.contains(&end(*cell));
                let is_ended = |path: &[Cell]| {
                    path.first().is_some_and(is_end) && path.last().is_some_and(is_end)
                };
                let stretches =
                    (lines.iter().filter(|(_, path)| is_ended(path))).flat_map(|(sight, path)| {
                        let stops = path.iter().positions(is_end).tuple_windows();
                        stops.map(|(from, to)| (*sight, path[from..=to].to_vec()))
                    });
                let stretches = stretches.collect_vec();
                let knots = stretches
                    .iter()
                    .flat_map(|(_, path)| [path[0], path[path.len() - 1]].map(end))
                    .collect_vec();
                if self.lines_as(hue, is_knot, &stretches, knots.iter()) {
                    lines.retain(|(_, path)| !is_ended(path));
                }
            }
            self.lines_as(hue, |knot| knot == Knot::None, &lines, [].iter());
        }
    }

    /// Tries the kinds that the words name with this colour, or else those that usually have it.
    fn lines_as<'s>(
        &mut self,
        hue: Hue,
        starts: fn(Knot) -> bool,
        lines: &[Path<'s>],
        knots: impl Iterator<Item = &'s Sight>,
    ) -> bool {
        let wording = self.wording;
        let likelihood = |kind: RuleKind| {
            let Mark::Line(Line {
                paint,
                texture,
                knots,
                ..
            }) = kind.form().look.mark
            else {
                return None;
            };
            let [_, red, green, blue] = paint.rgb().to_be_bytes();
            let is_usual = Colour([red, green, blue]).hue() == hue || knots[0] != Knot::None;
            let is_common = is_usual
                && [Texture::Solid, Texture::Edged].contains(&texture)
                && knots[1] == Knot::None;
            let is_named = wording.in_colour(kind, hue).next().is_some();
            let is_possible = wording.mentions(kind) || wording.is_silent && is_common;
            (starts(knots[0]) && is_possible).then_some((is_named, is_usual))
        };
        let kinds = drawn_as(|_| true).filter(|&kind| likelihood(kind).is_some());
        let mut readings = Vec::new();
        for kind in kinds
            .max_set_by_key(|&kind| likelihood(kind))
            .into_iter()
            .filter(|_| !lines.is_empty())
        {
            let mut sentences = wording.in_colour(kind, hue).chain(wording.about(kind));
            let value = sentences
                .find_map(number_in)
                .filter(|_| kind.form().value != ValueUse::None);
            let rule =
                |(_, path): &Path<'_>| Rule::new(kind).with_cells(path.clone()).with_value(value);
            readings.push(lines.iter().map(rule).unique().collect());
        }
        let sights = lines
            .iter()
            .map(|&(sight, _)| sight)
            .dedup()
            .chain(knots)
            .cloned()
            .collect_vec();
        self.settle(&sights, readings)
    }

    fn marks_between_cells(&mut self) {
        for kind in drawn_as(|mark| matches!(mark, Mark::Edge(_) | Mark::Corner)) {
            self.each(kind, |sight, rule| match (kind.form().look.mark, sight) {
                (Mark::Edge(EdgeMark::Dot(paint)), Sight::Dot(hue, cells, text))
                    if paint.name() == hue.names()[0] =>
                {
                    let value = text.parse().ok();
                    (text.is_empty() || value.is_some())
                        .then(|| rule.with_cells(*cells).with_value(value))
                }
                (Mark::Edge(EdgeMark::Numeral), Sight::EdgeText(cells, text)) => {
                    let sum = [("X", 10), ("V", 5)]
                        .into_iter()
                        .find(|(numeral, _)| numeral == text)?;
                    Some(rule.with_cells(*cells).with_value(sum.1))
                }
                (Mark::Edge(EdgeMark::Sign), &Sight::EdgeText([a, b], ref text)) => {
                    match (text.as_str(), a.row == b.row) {
                        (">", true) | ("v" | "∨", false) => Some(rule.with_cells([a, b])),
                        ("<", true) | ("^" | "∧", false) => Some(rule.with_cells([b, a])),
                        _ => None,
                    }
                }
                (Mark::Corner, Sight::CornerText(cells, text)) if !text.is_empty() => {
                    let digits: Option<Vec<u8>> = text
                        .chars()
                        .map(|digit| Some(digit.to_digit(10)? as u8))
                        .collect();
                    Some(rule.with_cells(cells.clone()).with_digits(digits?))
                }
                _ => None,
            });
        }
    }

    fn marks_in_cells(&mut self) {
        for kind in drawn_as(|mark| matches!(mark, Mark::Cells(CellMark::Disc | CellMark::Square)))
        {
            self.each(kind, |sight, rule| match (kind.form().look.mark, sight) {
                (Mark::Cells(CellMark::Disc), &Sight::Disc(_, cell))
                | (Mark::Cells(CellMark::Square), &Sight::Square(cell)) => {
                    Some(rule.with_cells([cell]))
                }
                _ => None,
            });
        }
        let marked = self.unread.iter().filter_map(|sight| match *sight {
            Sight::Tint(colour, cell) => Some((Some(colour), (sight.clone(), cell))),
            Sight::Ring(ref cells) if cells.len() == 1 => Some((None, (sight.clone(), cells[0]))),
            _ => None,
        });
        for (tint, marked) in marked
            .into_group_map()
            .into_iter()
            .sorted_by_key(|&(tint, _)| tint)
        {
            let (sights, cells): (Vec<Sight>, Vec<Cell>) = marked.into_iter().unzip();
            let cells = cells.into_iter().sorted().dedup().collect_vec();
            let kinds = drawn_as(|mark| match mark {
                Mark::Cells(CellMark::Tint(..)) | Mark::Region => tint.is_some(),
                mark => mark == Mark::Cells(CellMark::Ring) && tint.is_none(),
            });
            let reading = |kind: RuleKind| {
                let are_several =
                    kind.form().look.mark == Mark::Region && cells.len() > self.board.digits.len();
                let groups = if are_several {
                    pieces(&cells)
                } else {
                    vec![cells.clone()]
                };
                groups
                    .into_iter()
                    .map(|cells| Rule::new(kind).with_cells(cells))
                    .collect_vec()
            };
            let readings = kinds
                .filter(|&kind| self.wording.mentions(kind))
                .map(reading)
                .collect_vec();
            self.settle(&sights, readings);
        }
    }

    fn clues_outside(&mut self) {
        let (board, seen) = (self.board, self.seen);
        let numbers = |sights: &[Sight]| {
            let number = |sight: &Sight| match *sight {
                Sight::Outside(margin, value) => Some((margin, value)),
                _ => None,
            };
            sights.iter().filter_map(number).collect_vec()
        };
        let (mut sights, mut sums, all) = (Vec::new(), Vec::new(), numbers(seen));
        for sight in seen {
            let &Sight::Pointer(first, step) = sight else {
                continue;
            };
            let margin = [0, 1].map(|axis| first[axis] - step[axis]);
            let clue = all
                .iter()
                .filter(|&&(at, _)| at == margin)
                .exactly_one()
                .ok();
            if let Some((&(_, sum), cells)) = clue.zip(board.ray(margin, step)) {
                sights.extend([Sight::Outside(margin, sum), sight.clone()]);
                sums.push(
                    Rule::new(RuleKind::LittleKiller)
                        .with_cells(cells)
                        .with_value(sum),
                );
            }
        }
        if self.allows(RuleKind::LittleKiller) && !sums.is_empty() {
            self.settle(&sights, [sums]);
        }
        let clues = (numbers(self.unread).into_iter()).filter_map(|(margin, value)| {
            Some((
                Sight::Outside(margin, value),
                (board.line_from(margin)?, value),
            ))
        });
        let (sights, clues): (Vec<Sight>, Vec<(Vec<Cell>, u16)>) = clues.unzip();
        let kinds = drawn_as(|mark| matches!(mark, Mark::Outside(frame) if frame != Frame::Arrow));
        let reading = |kind: RuleKind| {
            let rule = |(cells, value): &(Vec<Cell>, u16)| {
                Rule::new(kind).with_cells(cells.clone()).with_value(*value)
            };
            clues.iter().map(rule).collect_vec()
        };
        let readings = kinds
            .filter(|&kind| self.wording.mentions(kind))
            .map(reading)
            .collect_vec();
        self.settle(&sights, readings);
    }

    fn whole_grid(&mut self) {
        for rises in [false, true] {
            self.each(diagonal(rises).kind, |sight, rule| {
                (*sight == Sight::Diagonal { rises }).then_some(rule)
            });
        }
        for rule in drawn_as(|mark| mark == Mark::None).map(Rule::new) {
            if rule.kind.form().cells == Selection::None
                && self.wording.mentions(rule.kind)
                && !self.rules.contains(&rule)
            {
                self.settle(&[], [vec![rule]]);
            }
        }
    }
}

/// A line or an arrow, and the cells that it stands for.
type Path<'a> = (&'a Sight, Vec<Cell>);

/// Takes out the paths that lead away from a root, each as the whole way from there. A branch
/// starts on another path. If paths `may_turn`, they may be drawn towards the root, or through it.
fn rooted<'a>(
    paths: &mut Vec<Path<'a>>,
    may_turn: bool,
    is_root: impl Fn(Cell) -> bool,
) -> Vec<Path<'a>> {
    const MAX_BRANCHINGS: usize = 4;
    let mut found: Vec<Path<'a>> = Vec::new();
    for round in 0..=MAX_BRANCHINGS {
        let trunks = found.clone();
        let way_to = |cell: Cell| match round {
            0 => is_root(cell).then(Vec::new),
            _ => trunks.iter().find_map(|(_, trunk)| {
                Some(trunk[..trunk.iter().position(|&own| own == cell)?].to_vec())
            }),
        };
        paths.retain(|(sight, path)| {
            let last = path.len() - 1;
            let turned = [last].into_iter().chain((1..last).filter(|_| round == 0));
            let mut starts = [0].into_iter().chain(turned.filter(|_| may_turn));
            let Some((start, way)) = starts.find_map(|start| Some((start, way_to(path[start])?)))
            else {
                return true;
            };
            let arms = [
                path[start..].to_vec(),
                path[..=start].iter().rev().copied().collect(),
            ];
            found.extend(
                (arms.into_iter().filter(|arm| arm.len() > 1))
                    .map(|arm| (*sight, [way.clone(), arm].concat())),
            );
            false
        });
    }
    found
}
