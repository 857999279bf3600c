//! KSudoku's saves. Its cells run down the columns.

use itertools::Itertools;
use roxmltree::Node;

use super::context::{Context, Placed};
use super::play::Play;
use super::prose::excerpt;
use super::variants::unknown_rules;
use super::{groups, xml};
use crate::base::Error;
use crate::formats::Record;
use crate::puzzle::{Boxes, Cell, Digits, Puzzle, Rule, RuleKind, Shape};

/// A cage's `operator` for a single cell and for a sum.
const SUMS: [&str; 2] = ["0", "4"];

pub(crate) fn from_xml(root: Node, _: &mut Context) -> Placed {
    root.has_tag_name("ksudoku").then_some(())?;
    let games = root.children().filter(|child| child.has_tag_name("game"));
    Some(games.map(|game| (game.range().start, read(game))).collect())
}

fn only<'a, 'b>(node: Node<'a, 'b>, name: &str) -> Result<Node<'a, 'b>, Error> {
    let named = node.children().filter(|child| child.has_tag_name(name));
    named
        .exactly_one()
        .map_err(|_| Error::new(format!("the game does not have one <{name}>")))
}

fn number(node: Node, name: &str) -> Option<usize> {
    node.attribute(name)?.parse::<u16>().ok().map(usize::from)
}

/// The cell at an index, on a board of this height.
fn cell_at(index: usize, height: usize) -> Option<Cell> {
    Some(Cell::new(
        u8::try_from(index.checked_rem(height)? + 1).ok()?,
        u8::try_from(index / height + 1).ok()?,
    ))
}

fn read(game: Node) -> Result<Record, Error> {
    let puzzle = only(game, "puzzle")?;
    let graph = only(puzzle, "graph")?;
    let size = number(graph, "order").unwrap_or(0);
    let height = number(graph, "sizeY").unwrap_or(size);
    let (shape, rules) = shape_and_rules(graph, size, height)?;
    let cells = shape.cells();
    // The letter for 1 is b, but there are files in which it is a.
    let has_a = |name: &&str| {
        only(puzzle, name).is_ok_and(|node| node.text().is_some_and(|text| text.contains('a')))
    };
    let one = if ["values", "solution"].iter().any(has_a) {
        b'a'
    } else {
        b'b'
    };
    let digits = |name: &str| {
        let text = only(puzzle, name)?
            .text()
            .unwrap_or_default()
            .trim()
            .as_bytes();
        let digit = |cell: &Cell| match text
            .get(usize::from(cell.column - 1) * height + usize::from(cell.row - 1))
        {
            Some(b'_') => Some(0),
            Some(letter @ b'a'..=b'z') => Some(letter + 1 - one),
            _ => None,
        };
        let digits = cells.iter().map(digit).collect::<Option<Vec<u8>>>();
        let digits =
            digits.filter(|_| text.iter().filter(|&&symbol| symbol != b'.').count() == cells.len());
        digits.ok_or_else(|| {
            Error::new(format!(
                "<{name}> does not have a letter or _ for each of {} cells",
                cells.len()
            ))
        })
    };
    let mut record = Record::from(Puzzle::new(shape, rules, &digits("values")?)?);
    record.set_solution(&digits("solution").unwrap_or_default());
    let used = [
        (
            graph,
            "order type specific-type name ncliques sizeX sizeY sizeZ sudokugroups clique cage",
        ),
        (puzzle, "graph values solution"),
        (game, "had-help puzzle history"),
        (game.parent_element().unwrap_or(game), "game"),
    ];
    for (node, used) in used {
        record = xml::account(record, &xml::left_in(node, used))?;
    }
    let mut play = Play::new(record);
    for event in game
        .descendants()
        .filter(|node| node.has_tag_name("simple-event"))
    {
        let cell = number(event, "index")
            .and_then(|index| cells.binary_search(&cell_at(index, height)?).ok());
        let played = cell.and_then(|cell| replay(&mut play, cell, event));
        played.ok_or_else(|| Error::new("an event of the history is not a move on this grid"))?;
    }
    play.finish()
}

/// An event replaces all that its cell held.
fn replay(play: &mut Play, cell: usize, event: Node) -> Option<()> {
    play.marks[cell] = Digits::NONE;
    play.enter(
        cell,
        event
            .attribute("value")
            .map_or(Some(0), |value| value.parse().ok())?,
    )?;
    let mut markers = event
        .attribute("markers")
        .unwrap_or_default()
        .bytes()
        .zip(1..=u8::MAX);
    markers.try_for_each(|(marker, digit)| {
        if marker == b'0' {
            Some(())
        } else {
            play.switch_mark(cell, digit)
        }
    })
}

fn shape_and_rules(graph: Node, size: usize, height: usize) -> Result<(Shape, Vec<Rule>), Error> {
    let (kind, name) = (
        graph.attribute("type").unwrap_or_default(),
        graph.attribute("specific-type").unwrap_or_default(),
    );
    let is_flat = number(graph, "sizeZ").is_none_or(|depth| depth == 1);
    if !["sudoku", "custom"].contains(&kind) || name == "Mathdoku" || !is_flat {
        return Err(Error::new(format!(
            "KSudoku's {} is not a Sudoku that is read",
            excerpt(if name.is_empty() { kind } else { name })
        )));
    }
    Shape::square(size).check()?;
    let named = |name: &'static str| {
        graph
            .children()
            .filter(move |child| child.has_tag_name(name))
    };
    let malformed = || Error::new("the <graph> names a cell that is off the board");
    let cells = |node: Node| {
        let indices = node.text().unwrap_or_default().split_whitespace();
        indices
            .map(|index| cell_at(index.parse().ok()?, height))
            .collect::<Option<Vec<_>>>()
            .ok_or_else(malformed)
    };
    let cliques: Vec<Vec<Cell>> = named("clique").map(cells).try_collect()?;
    let corner = |grid: Node| {
        cell_at(number(grid, "at").unwrap_or(0), height).map(|cell| (cell.row - 1, cell.column - 1))
    };
    let corners: Vec<(u8, u8)> = named("sudokugroups")
        .map(corner)
        .collect::<Option<_>>()
        .ok_or_else(malformed)?;
    let lines = cliques
        .iter()
        .filter(|cells| groups::is_line(cells, size))
        .unique()
        .count();
    let has_boxes = match named("sudokugroups")
        .map(|grid| grid.attribute("withblocks") != Some("0"))
        .all_equal_value()
    {
        Ok(has_boxes) => has_boxes,
        Err(_) if corners.is_empty() && (kind == "sudoku" || lines == 2 * size) => kind == "sudoku",
        Err(_) => {
            return Err(Error::new(
                "the <graph> is not made of whole grids that are alike",
            ));
        }
    };
    let shape = Shape::square(size).with_grids(if corners.is_empty() {
        vec![(0, 0)]
    } else {
        corners.into_iter().sorted().collect()
    });
    let shape = if has_boxes {
        shape
    } else {
        shape.with_boxes(Boxes::None)
    };
    shape.check()?;
    let (shape, mut rules) = groups::as_rules(shape, cliques);
    for cage in named("cage") {
        let sum = number(cage, "value")
            .filter(|_| SUMS.contains(&cage.attribute("operator").unwrap_or("0")));
        let sum =
            sum.ok_or_else(|| unknown_rules(["cage that is no sum"]).expect("there is one name"))?;
        rules.push(
            Rule::new(RuleKind::Cage)
                .with_cells(cells(cage)?)
                .with_value(sum as u16),
        );
    }
    Ok((shape, rules))
}
