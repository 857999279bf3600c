//! The game ids of Simon Tatham's Solo: `PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]`.

use itertools::{Itertools, iproduct};

use super::context::{Context, Found, one};
use super::link::{Link, unescape};
use super::prose::excerpt;
use super::variants::square_cells;
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Format, Record, regions};
use crate::puzzle::{Boxes, Cell, Puzzle, Rule, RuleKind, Shape};

/// Symmetries and difficulties, which only the generator needs. The longer come first.
const GENERATOR_FLAGS: [&str; 14] = [
    "md2", "md4", "r2", "r4", "m2", "m4", "m8", "dt", "db", "di", "da", "de", "du", "a",
];

struct Parameters {
    rows: u8,
    columns: u8,
    is_jigsaw: bool,
    has_diagonals: bool,
    is_killer: bool,
}

fn leading_number(text: &str) -> Option<(u16, &str)> {
    let (number, rest) = text.split_at(
        text.find(|symbol: char| !symbol.is_ascii_digit())
            .unwrap_or(text.len()),
    );
    Some((number.parse().ok()?, rest))
}

fn parameters(text: &str) -> Option<Parameters> {
    let (rows, rest) = leading_number(text)?;
    let second = rest.strip_prefix('x').and_then(leading_number);
    let mut flags = second.map_or(rest, |(_, flags)| flags);
    let (mut is_jigsaw, mut has_diagonals, mut is_killer) = (false, false, false);
    while let Some(flag) = GENERATOR_FLAGS
        .iter()
        .chain(&["j", "x", "k"])
        .find(|flag| flags.starts_with(**flag))
    {
        is_jigsaw |= *flag == "j";
        has_diagonals |= *flag == "x";
        is_killer |= *flag == "k";
        flags = &flags[flag.len()..];
    }
    let columns = second.map_or(if is_jigsaw { 1 } else { rows }, |(columns, _)| columns);
    let (rows, columns) = (u8::try_from(rows).ok()?, u8::try_from(columns).ok()?);
    flags.is_empty().then_some(Parameters {
        rows,
        columns,
        is_jigsaw: is_jigsaw || columns == 1,
        has_diagonals,
        is_killer,
    })
}

pub(crate) fn read(line: &Line, _: &mut Source, context: &mut Context) -> Found {
    let word = line.trimmed().split_whitespace().next()?;
    let (head, description) = word.split_once([':', '#'])?;
    // "12:" before a line with x for its blanks is an id.
    let has_runs = description
        .contains(|symbol: char| symbol.is_ascii_lowercase() && symbol != 'x')
        && !description.contains(['.', ':']);
    let is_sure = head.contains(['x', 'j', 'k']) && !description.contains('.');
    if !(context.is_told(Format::Solo) || is_sure || has_runs) || description.is_empty() {
        return None;
    }
    let parameters = parameters(head)?;
    context.is_list = true;
    let record = read_id(
        &parameters,
        description,
        word[head.len()..].starts_with('#'),
    );
    one(record.map(|mut record| {
        let tail = line.trimmed()[word.len()..].trim();
        record.about.offer("comment", tail);
        super::line::account_for_tail(&mut record, tail);
        record
    }))
}

/// Reads the id at the end of a link to the game.
pub(crate) fn from_link(link: &Link, _: &Context) -> Option<Result<Record, Error>> {
    read_game_id(&unescape(link.text.split_once("solo.html#")?.1))
}

pub(crate) fn read_game_id(id: &str) -> Option<Result<Record, Error>> {
    let (head, description) = id.split_once([':', '#'])?;
    Some(read_id(
        &parameters(head)?,
        description,
        id[head.len()..].starts_with('#'),
    ))
}

fn read_id(parameters: &Parameters, description: &str, is_seed: bool) -> Result<Record, Error> {
    if is_seed {
        return Err(Error::new(
            "this is a seed for Solo's generator, and holds no puzzle: copy the id under Game, Specific",
        ));
    }
    let &Parameters { rows, columns, .. } = parameters;
    let size = usize::from(rows) * usize::from(columns);
    let cells = square_cells(size)?;
    let mut fields = description.split(',');
    let mut field = |name: &str| {
        fields
            .next()
            .ok_or_else(|| Error::new(format!("the Solo id ends before its {name}")))
    };
    let givens = numbers(field("givens")?, cells.len(), "givens")?;
    let shape = match parameters.is_jigsaw {
        true => regions::with_regions(
            Shape::square(size),
            walled(field("regions")?, size, "regions")?,
        ),
        false => Shape::square(size).with_boxes(Boxes::Rectangles { rows, columns }),
    };
    let mut rules = Vec::from_iter(
        parameters
            .has_diagonals
            .then(|| Rule::new(RuleKind::Diagonal)),
    );
    if parameters.is_killer {
        let cages = walled(field("cages")?, size, "cages")?;
        let sums = numbers(field("sums")?, cells.len(), "sums")?;
        for cage in cages {
            let own = cage
                .iter()
                .filter_map(|cell| cells.binary_search(cell).ok())
                .fold(0, |sum: u16, cell| sum.saturating_add(sums[cell]));
            rules.push(
                Rule::new(RuleKind::Cage)
                    .with_cells(cage)
                    .with_value(Some(own).filter(|&sum| sum != 0)),
            );
        }
    }
    if let Some(extra) = fields.next() {
        return Err(Error::new(format!(
            "the Solo id goes on with {}, for which its flags have no use",
            excerpt(extra)
        )));
    }
    let givens = givens
        .into_iter()
        .map(|digit| u8::try_from(digit).unwrap_or(u8::MAX))
        .collect_vec();
    Puzzle::new(shape, rules, &givens).map(Record::from)
}

/// Decimal numbers, with a letter for a run of blanks.
fn numbers(mut text: &str, cells: usize, name: &str) -> Result<Vec<u16>, Error> {
    let mut numbers = Vec::new();
    while let Some(first) = text.chars().next()
        && numbers.len() <= 2 * cells
    {
        text = match (first, leading_number(text)) {
            ('_', _) => &text[1..],
            ('a'..='z', _) => {
                numbers.resize(numbers.len() + (first as usize - 'a' as usize + 1), 0);
                &text[1..]
            }
            (_, Some((number, rest))) => {
                numbers.push(number);
                rest
            }
            _ => {
                return Err(Error::new(format!(
                    "the Solo id's {name} cannot be read from {} on",
                    excerpt(text)
                )));
            }
        };
    }
    match numbers.len() {
        count if count == cells => Ok(numbers),
        count => Err(Error::new(format!(
            "the Solo id's {name} cover {count} cells, not {cells}"
        ))),
    }
}

/// The groups of cells that walls enclose. A character counts the open edges before the next wall.
fn walled(text: &str, size: usize, name: &str) -> Result<Vec<Vec<Cell>>, Error> {
    let across = iproduct!(0..size, 1..size)
        .map(|(row, column)| (row * size + column - 1, row * size + column));
    let down = iproduct!(0..size, 1..size)
        .map(|(column, row)| ((row - 1) * size + column, row * size + column));
    let edges = across.chain(down).collect_vec();
    // Versions of the game disagree on how many edges a z stands for.
    let openings = [25, 26].into_iter().find_map(|z| {
        let mut is_open = Vec::new();
        for symbol in text.bytes().take(edges.len() + 2) {
            let count = match symbol {
                b'_' => 0,
                b'a'..=b'y' => usize::from(symbol - b'a') + 1,
                b'z' => z,
                _ => return None,
            };
            is_open.resize(is_open.len() + count, true);
            is_open.extend((symbol != b'z').then_some(false));
        }
        (is_open.len() == edges.len() + 1 && is_open.last() == Some(&false)).then_some(is_open)
    });
    let is_open = openings.ok_or_else(|| {
        Error::new(format!(
            "the walls of the Solo id's {name} do not fit a {size}x{size} grid"
        ))
    })?;
    let mut labels = (0..size * size).collect_vec();
    for (&(a, b), _) in edges.iter().zip(is_open).filter(|&(_, is_open)| is_open) {
        let (kept, merged) = (labels[a], labels[b]);
        labels
            .iter_mut()
            .filter(|label| **label == merged)
            .for_each(|label| *label = kept);
    }
    Ok(regions::group(square_cells(size)?.into_iter().zip(labels))
        .into_iter()
        .map(|(_, cells)| cells)
        .collect())
}
