//! GNOME Sudoku's saves, and the code that it puts on the clipboard.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::context::{Context, Found, one};
use super::keys::Keys;
use super::play::Play;
use super::prose::excerpt;
use super::values::{self, list};
use crate::base::Error;
use crate::formats::Record;
use crate::formats::input::{Line, Source};
use crate::puzzle::Puzzle;

/// After `#`, each character is 33 + a + 9b. Five give the counts of the digits 1 to 9, and the rest
/// the row and column of each given. Only the right length tells it from a comment.
pub(crate) fn read_code(line: &Line, _: &mut Source, context: &mut Context) -> Found {
    let pair = |byte: u8| {
        byte.checked_sub(b'!')
            .filter(|&code| code < 90)
            .map(|code| [code % 9, code / 9].map(usize::from))
    };
    let pairs: Vec<[usize; 2]> = line
        .trimmed()
        .strip_prefix('#')?
        .bytes()
        .take(100)
        .map(pair)
        .collect::<Option<_>>()?;
    let (counts, places) = pairs.split_at_checked(5)?;
    let digits = counts
        .iter()
        .flatten()
        .zip(1..)
        .flat_map(|(&count, digit)| std::iter::repeat_n(digit, count));
    if digits.clone().count() != places.len()
        || counts[4][1] != 0
        || places.len() < 8
        || !places.iter().all_unique()
    {
        return None;
    }
    let mut givens = [0; 81];
    for (digit, &[row, column]) in digits.zip(places) {
        givens[(column < 9).then_some(9 * row + column)?] = digit;
    }
    context.is_list = true;
    one(Puzzle::from_digits(&givens).map(Record::from))
}

pub(crate) fn from_object(object: &Map<String, Value>, _: &mut Context) -> Found {
    object.get("cells")?.get(0)?.get("position")?;
    one(read_save(Keys::of(object)))
}

fn read_save(mut keys: Keys) -> Result<Record, Error> {
    let malformed = |cell: &Value| {
        Error::new(format!(
            "{} is not a cell of a 9x9",
            excerpt(&cell.to_string())
        ))
    };
    let (mut givens, mut states) = ([0; 81], Vec::new());
    for cell in list(keys.take("cells")) {
        let mut own = Keys::of(cell.as_object().ok_or_else(|| malformed(cell))?);
        let place = list(own.take("position"))
            .iter()
            .map(values::number::<usize>)
            .collect_tuple();
        let (Some((Some(row @ ..9), Some(column @ ..9))), Some(digit)) =
            (place, own.take("value").map_or(Some(0), values::number))
        else {
            return Err(malformed(cell));
        };
        givens[9 * row + column] = own.take("fixed").map_or(0, |_| digit);
        states.push((9 * row + column, digit, list(own.take("earmarks")), cell));
        own.refuse_rest()?;
    }
    if !states.iter().map(|state| state.0).all_unique() {
        return Err(Error::new("the save lists a cell twice"));
    }
    let mut play = Play::new(Puzzle::from_digits(&givens)?.into());
    for (index, digit, marks, cell) in states {
        let marked = marks
            .iter()
            .try_for_each(|mark| play.switch_mark(index, values::number(mark)?));
        marked
            .and(play.enter(index, digit))
            .ok_or_else(|| malformed(cell))?;
    }
    keys.finish(play.finish()?)
}
