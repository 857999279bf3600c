//! The XML in HoDoKu's `.hsol` files, as Java's `XMLEncoder` writes it.

use roxmltree::Node;

use super::context::{Context, Placed};
use super::play::Play;
use crate::base::Error;
use crate::formats::Record;
use crate::puzzle::{Digits, Puzzle};

/// The first object is the game. The later ones are its steps and save points.
pub(crate) fn from_xml(root: Node, _: &mut Context) -> Placed {
    let game = root
        .first_element_child()
        .filter(|_| root.has_tag_name("java"))?;
    let record = match game.attribute("class")?.strip_prefix("sudoku.")? {
        "Sudoku2" => read(game),
        _ => Err(Error::new(
            "this is a save of an old HoDoKu: open it there, and save it again",
        )),
    };
    Some(vec![(game.range().start, record)])
}

/// A number for each cell. One that has its default is left out.
fn property(game: Node, name: &str, default: u32) -> Result<[u32; 81], Error> {
    let mut numbers = [default; 81];
    let lists = game
        .children()
        .filter(|child| child.attribute("property") == Some(name));
    for item in lists.flat_map(|list| list.descendants()) {
        let Some(index) = item.attribute("index") else {
            continue;
        };
        let number = match item.first_element_child().and_then(|value| value.text()) {
            Some("true") => Some(1),
            Some("false") => Some(0),
            text => text
                .and_then(|text| text.parse().ok())
                .filter(|&number| number < 512),
        };
        let (place, number) = (index
            .parse()
            .ok()
            .and_then(|index: usize| numbers.get_mut(index))
            .zip(number))
        .ok_or_else(|| Error::new(format!("the property {name} is not a number for each cell")))?;
        *place = number;
    }
    Ok(numbers)
}

fn read(game: Node) -> Result<Record, Error> {
    let digits = |name: &str| {
        property(game, name, 0).map(|numbers| numbers.map(|number| number.min(255) as u8))
    };
    let (filled, fixed) = (digits("values")?, digits("fixed")?);
    let givens: [u8; 81] =
        std::array::from_fn(|cell| if fixed[cell] == 0 { 0 } else { filled[cell] });
    let mut record = Record::from(Puzzle::from_digits(&givens)?);
    record.set_solution(&digits("solution")?);
    let mut play = Play::new(record);
    (play.filled, play.marks) = (
        filled.into(),
        property(game, "cells", 511)?.map(Digits).into(),
    );
    play.finish()
}
