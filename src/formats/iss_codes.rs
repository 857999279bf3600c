//! What the reader and the writer of ISS text share: its marks, and its codes for tables.

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, GeneralPurposeConfig, URL_SAFE_NO_PAD};
use itertools::{Itertools, iproduct};

use super::read::variants::ray;
use crate::base::Arranged;
use crate::puzzle::rules::{Automaton, Relation};
use crate::puzzle::{Cell, Digits, RuleKind, Shape};

pub(super) const MAX_SIZE: usize = 16;

/// The types that mark each pair of neighbours in their list.
pub(super) const PAIRS: [(&str, RuleKind, Option<u16>); 5] = [
    ("WhiteDot", RuleKind::Difference, None),
    ("BlackDot", RuleKind::Ratio, None),
    ("X", RuleKind::Xv, Some(10)),
    ("V", RuleKind::Xv, Some(5)),
    ("GreaterThan", RuleKind::GreaterThan, None),
];

/// The cells from `first` on to the edge of the grid.
pub(super) fn ray_in(shape: &Shape, first: (i32, i32), step: (i32, i32)) -> Vec<Cell> {
    let (rows, columns) = shape.sides();
    let cells = ray(first, step, rows.max(columns).into()).into_iter();
    cells
        .take_while(|cell| cell.row <= rows && cell.column <= columns)
        .collect()
}

/// The diagonal that a little killer's first cell stands for.
pub(super) fn little_killer(first: Cell, shape: &Shape) -> Option<Vec<Cell>> {
    let (rows, columns) = shape.sides();
    let edges = [
        (first.column == 1, (1, 1)),
        (first.row == 1, (1, -1)),
        (first.column == columns, (-1, -1)),
        (first.row == rows, (-1, 1)),
    ];
    let rays = edges.into_iter().filter(|&(is_on, _)| is_on);
    let rays = rays
        .map(|(_, step)| ray_in(shape, (first.row.into(), first.column.into()), step))
        .collect_vec();
    rays.iter()
        .find(|cells| cells.len() > 1)
        .or(rays.first())
        .cloned()
}

const SIXES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Six bits for each character, the lowest first.
pub(super) fn read_bits(text: &str) -> Result<Vec<bool>, String> {
    let six = |symbol: char| {
        SIXES
            .find(symbol)
            .ok_or_else(|| format!("{symbol:?} cannot be in its code"))
    };
    let sixes: Vec<usize> = text.chars().map(six).try_collect()?;
    Ok(iproduct!(sixes, 0..6)
        .map(|(six, bit)| six >> bit & 1 == 1)
        .collect())
}

pub(super) fn pair_key(relation: &Relation, all: Digits) -> String {
    let bits = iproduct!(all.iter(), all.iter())
        .map(|(a, b)| relation.partners(0, Digits::single(a)).contains(b));
    let six = |bits: &[bool]| bits.iter().rfold(0, |six, &bit| 2 * six + usize::from(bit));
    (bits.collect_vec().chunks(6).map(six))
        .map(|six| &SIXES[six..=six])
        .collect()
}

type Template = (&'static str, fn(i32, i32, i32) -> bool);

/// What tables of pairs mostly say, with `K` for a number.
const TEMPLATES: [Template; 21] = [
    ("a = b", |a, b, _| a == b),
    ("a != b", |a, b, _| a != b),
    ("a < b", |a, b, _| a < b),
    ("a > b", |a, b, _| a > b),
    ("a <= b", |a, b, _| a <= b),
    ("a >= b", |a, b, _| a >= b),
    ("abs(a - b) = K", |a, b, k| (a - b).abs() == k),
    ("abs(a - b) >= K", |a, b, k| (a - b).abs() >= k),
    ("abs(a - b) <= K", |a, b, k| (a - b).abs() <= k),
    ("abs(a - b) != K", |a, b, k| (a - b).abs() != k),
    ("a + b = K", |a, b, k| a + b == k),
    ("a + b != K", |a, b, k| a + b != k),
    ("a + b <= K", |a, b, k| a + b <= k),
    ("a + b >= K", |a, b, k| a + b >= k),
    ("a + K = b", |a, b, k| a + k == b),
    ("a = b + K", |a, b, k| a == b + k),
    ("a % K = b % K", |a, b, k| k > 1 && a % k == b % k),
    ("a % K != b % K", |a, b, k| k > 1 && a % k != b % k),
    ("a = K * b or b = K * a", |a, b, k| a == k * b || b == k * a),
    ("a != K * b and b != K * a", |a, b, k| {
        a != k * b && b != k * a
    }),
    ("a % b = 0 or b % a = 0", |a, b, _| {
        a % b.max(1) == 0 && (b > 0 || a == 0) || b % a.max(1) == 0 && (a > 0 || b == 0)
    }),
];

/// A formula for a table of pairs: a short one if one fits, or else the table itself.
pub(super) fn pair_formula(key: &str, shape: &Shape) -> Result<String, String> {
    let (bits, size) = (read_bits(key)?, shape.size());
    if bits.iter().skip(size * size).any(|&bit| bit) {
        return Err(format!("its table is for more than {size} digits"));
    }
    let values = shape.digits().map(i32::from);
    let table = iproduct!(values.clone(), values.clone())
        .zip(bits.into_iter().chain(std::iter::repeat(false)))
        .collect_vec();
    let fits = |&((_, holds), k): &(Template, i32)| {
        table.iter().all(|&((a, b), bit)| holds(a, b, k) == bit)
    };
    if let Some(((text, _), k)) = iproduct!(TEMPLATES, 0..=2 * size as i32).find(fits) {
        return Ok(text.replace('K', &k.to_string()));
    }
    let partners = |own| {
        table
            .iter()
            .filter(|&&((a, _), bit)| a == own && bit)
            .map(|((_, b), _)| b)
            .join(", ")
    };
    let rows = values
        .map(|own| (partners(own), own))
        .filter(|(partners, _)| !partners.is_empty())
        .into_group_map();
    let case = |(partners, own): (String, Vec<i32>)| {
        format!(
            "among(a, {}) and among(b, {partners})",
            own.iter().join(", ")
        )
    };
    let cases = rows
        .into_iter()
        .arranged_by_key(|(_, own)| own[0])
        .map(case)
        .join(" or ");
    Ok(if cases.is_empty() {
        "a + b < 0".into()
    } else {
        cases
    })
}

/// A weighted sum as a formula.
pub(super) fn sum_formula(weights: &[i32], total: i32) -> String {
    let term = |(place, &weight): (usize, &i32)| {
        let name = match place {
            ..26 => char::from(b'a' + place as u8).into(),
            _ => format!("x{}", place + 1),
        };
        let sign = if weight < 0 { '-' } else { '+' };
        match weight.unsigned_abs() {
            1 => format!("{sign} {name}"),
            times => format!("{sign} {times}*{name}"),
        }
    };
    let terms = weights.iter().enumerate().map(term).join(" ");
    format!("{} = {total}", terms.trim_start_matches("+ "))
}

pub(super) fn read_bytes(text: &str) -> Result<Vec<u8>, String> {
    let lenient = GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true);
    let lenient = lenient.with_decode_padding_mode(base64::engine::DecodePaddingMode::Indifferent);
    (GeneralPurpose::new(&base64::alphabet::URL_SAFE, lenient).decode(text))
        .map_err(|error| format!("its code is damaged ({error})"))
}

/// Numbers of any width, the highest bit first.
struct Fields {
    bytes: Vec<u8>,
    read: usize,
}

impl Fields {
    fn has(&self, width: usize) -> bool {
        self.read + width <= 8 * self.bytes.len()
    }

    fn take(&mut self, width: usize) -> Result<usize, String> {
        if !self.has(width) || width > 31 {
            return Err("its automaton is cut short or damaged".into());
        }
        self.read += width;
        let bit = |at: usize| usize::from(self.bytes[at / 8] >> (7 - at % 8) & 1);
        Ok((self.read - width..self.read).fold(0, |number, at| 2 * number + bit(at)))
    }
}

/// An automaton in ISS's code, as the text of our rule.
pub(super) fn automaton_text(code: &str, shape: &Shape) -> Result<String, String> {
    let mut fields = Fields {
        bytes: read_bytes(code)?,
        read: 0,
    };
    if code.is_empty() {
        return Ok("start 0".into());
    }
    let (layout, state_bits, symbols) = (fields.take(2)?, fields.take(4)? + 1, fields.take(4)? + 1);
    let (starts, ends) = (fields.take(state_bits)?, fields.take(state_bits)?);
    let accepting_starts = fields.take(starts)?;
    let accepting = (0..starts)
        .filter(|start| accepting_starts >> start & 1 == 1)
        .chain(starts..starts + ends);
    let mut items = vec![
        format!("start {}", (0..starts).join(" ")),
        format!("accept {}", accepting.into_iter().join(" ")),
    ];
    let (is_listed, head_bits) = match layout {
        0 => (true, fields.take(4)?),
        1 => (false, symbols),
        _ => return Err("its automaton has an unknown layout".into()),
    };
    let names = shape
        .digits()
        .filter_map(|value| char::from_digit(value.into(), 26))
        .chain(['/'])
        .collect_vec();
    let mut state = 0;
    while head_bits > 0 && fields.has(head_bits) {
        let (head, mut moves) = (fields.take(head_bits)?, Vec::new());
        for index in (0..if is_listed { head } else { symbols })
            .filter(|index| is_listed || head >> index & 1 == 1)
        {
            let symbol = if is_listed {
                fields.take(symbols.next_power_of_two().ilog2() as usize)?
            } else {
                index
            };
            let to = fields.take(state_bits)?;
            moves.extend(names.get(symbol).map(|&name| (to, name)));
        }
        moves.sort_unstable();
        for same in moves.chunk_by(|a, b| a.0 == b.0) {
            items.push(format!(
                "{state} {} {}",
                String::from_iter(same.iter().map(|&(_, name)| name)),
                same[0].0
            ));
        }
        state += 1;
    }
    Ok(items.join("; "))
}

/// An unrolled automaton in ISS's code, if it has few enough states.
pub(super) fn automaton_code(automaton: &Automaton, all: Digits) -> Option<String> {
    // State 0 starts and state 1 accepts, and the layers between follow.
    let (mut rows, mut first) = (vec![Vec::new(); 2], 0);
    for (position, edges) in automaton.layers().iter().enumerate() {
        let next = if position + 1 == automaton.layers().len() {
            1
        } else {
            rows.len()
        };
        for edge in edges {
            rows.resize(rows.len().max(next + edge.to as usize + 1), Vec::new());
            rows[first + edge.from as usize].extend(
                edge.digits
                    .iter()
                    .map(|digit| (digit, next + edge.to as usize)),
            );
        }
        first = next;
    }
    let state_bits =
        Some(rows.len().next_power_of_two().ilog2() as usize).filter(|&bits| bits <= 16)?;
    let mut fields = vec![
        (1, 2),
        (state_bits - 1, 4),
        (all.len() - 1, 4),
        (1, state_bits),
        (1, state_bits),
        (0, 1),
    ];
    for row in rows {
        fields.push((
            row.iter().map(|&(digit, _)| 1 << (digit - 1)).sum(),
            all.len(),
        ));
        fields.extend(row.into_iter().arranged().map(|(_, to)| (to, state_bits)));
    }
    let bits = fields
        .into_iter()
        .flat_map(|(number, width)| (0..width).rev().map(move |bit| (number >> bit & 1) as u8));
    let byte = |bits: &[u8]| {
        bits.iter()
            .zip((0..8).rev())
            .map(|(bit, place)| bit << place)
            .sum::<u8>()
    };
    Some(URL_SAFE_NO_PAD.encode(bits.collect_vec().chunks(8).map(byte).collect_vec()))
}
