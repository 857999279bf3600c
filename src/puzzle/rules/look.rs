//! How each kind of rule is drawn, as plain data. A row of the rule table names one constant.

use serde::{Serialize, Serializer};

use crate::base::Paint;

/// The usual drawing of a kind of rule, and the words that go with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    pub(crate) mark: Mark,
    /// The rule as told beside a picture. `{summary}` stands for the row's summary, `{least}` and
    /// `{greatest}` for those digits, and `{gap}` for half the greatest.
    pub(crate) legend: &'static str,
    /// A shorter legend for a puzzle in which no rule of the kind shows a number or a long bulb.
    pub(crate) plain_legend: Option<&'static str>,
    /// Whether it matters what the symbols count as, and not only whether they are alike.
    pub(crate) is_about_values: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    /// It holds everywhere, and is told in words.
    None,
    /// A line from corner to corner through each of its houses.
    Diagonals,
    /// Each of its houses is shaded.
    Windows,
    /// Its cells are one shaded shape.
    Region,
    /// Each of its lists of cells is a tinted shape, and all carry the same letter.
    Twins(Paint),
    /// A dashed border. In its corner stand this sign and the rule's numbers.
    Cage(&'static str),
    /// A line through its cells, with its value at the start.
    Line(Line),
    Arrow,
    /// The same in each of its cells.
    Cells(CellMark),
    /// Between its two cells.
    Edge(EdgeMark),
    /// Its digits in a circle where four cells meet.
    Corner,
    /// Its value outside the grid, before its first cell.
    Outside(Frame),
    /// A letter in its cells, under which the legend gives its name and sentence.
    Caption,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Line {
    pub(crate) paint: Paint,
    /// In cells. Widths tell lines apart where their colours do not.
    pub(crate) width: f32,
    pub(crate) texture: Texture,
    /// At its first cell, its middle and its last cell.
    pub(crate) knots: [Knot; 3],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Texture {
    Solid,
    /// A white edge shows which line goes where when two of one colour cross.
    Edged,
    /// A white core.
    Double,
    Dashed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Knot {
    None,
    /// A large disc of the line's colour.
    Bulb,
    /// A small one.
    Spot,
    /// A large outlined circle with this filling.
    Circle(Paint),
    Diamond,
    Arrowhead,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CellMark {
    Disc,
    Square,
    Ring,
    /// Arrowheads on the cell's sides, which point in or out.
    Inwards,
    Outwards,
    /// The rule's digits along the cell's foot.
    Digits,
    /// A coloured cell with a small letter, so that it is told without its colour.
    Tint(Paint, char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EdgeMark {
    /// It points at the second cell.
    Sign,
    Bar,
    Dot(Paint),
    /// The value in Roman numerals.
    Numeral,
}

/// What tells one kind of clue outside the grid from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Frame {
    None,
    /// A small arrow along the diagonal.
    Arrow,
    Circle,
    Square,
    Diamond,
    /// The text before and after the number.
    Text(&'static str, &'static str),
}

/// The name of its mark, by which an editor chooses a tool.
impl Serialize for Look {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mark = format!("{:?}", self.mark).to_lowercase();
        serializer.serialize_str(mark.split('(').next().unwrap_or_default())
    }
}

const fn look(mark: Mark, legend: &'static str) -> Look {
    Look {
        mark,
        legend,
        plain_legend: None,
        is_about_values: true,
    }
}

const fn line(paint: Paint, width: f32, texture: Texture) -> Mark {
    knotted(paint, width, texture, [Knot::None; 3])
}

const fn knotted(paint: Paint, width: f32, texture: Texture, knots: [Knot; 3]) -> Mark {
    Mark::Line(Line {
        paint,
        width,
        texture,
        knots,
    })
}

const fn at_both_ends(knot: Knot) -> [Knot; 3] {
    [knot, Knot::None, knot]
}

const SUMMARY: &str = "{summary}";
const BULB: [Knot; 3] = [Knot::Bulb, Knot::None, Knot::None];

#[rustfmt::skip]
impl Look {
    const fn or_plainly(self, legend: &'static str) -> Self {
        Self { plain_legend: Some(legend), ..self }
    }

    const fn for_any_symbols(self) -> Self {
        Self { is_about_values: false, ..self }
    }

    /// A rule of the whole grid.
    pub(crate) const NONE: Self = look(Mark::None, SUMMARY);
    /// A rule of the whole grid that only tells alike from different.
    pub(crate) const NONE_FOR_ANY_SYMBOLS: Self = Self::NONE.for_any_symbols();
    /// A rule without a usual drawing, such as a setter's own.
    pub(crate) const CAPTION: Self = look(Mark::Caption, SUMMARY);

    pub(crate) const DIAGONAL: Self = look(Mark::Diagonals, "No digit repeats on a marked diagonal.").for_any_symbols();
    pub(crate) const EXTRA_REGION: Self = look(Mark::Region, "No digit repeats in a shaded region.").for_any_symbols();
    pub(crate) const WINDOKU: Self = Self { mark: Mark::Windows, ..Self::EXTRA_REGION };
    pub(crate) const CLONE: Self = look(Mark::Twins(Paint::Orange), "Two tinted shapes with the same letter hold the same digits in the same places.").for_any_symbols();
    pub(crate) const SAME_DIGITS: Self = look(Mark::Twins(Paint::PaleGreen), "Green shapes with the same letter hold the same digits, in any order.").for_any_symbols();
    pub(crate) const EQUAL_SUMS: Self = look(Mark::Twins(Paint::PaleBlue), "Blue shapes with the same letter have the same sum.");

    pub(crate) const CAGE: Self = look(Mark::Cage(""), "The digits in a dashed cage do not repeat, and add up to the number in its corner.")
        .or_plainly("No digit repeats in a dashed cage.");
    pub(crate) const SUM: Self = look(Mark::Cage("="), "The digits in a cage marked = add up to its number, and may repeat.");
    pub(crate) const RELLIK: Self = look(Mark::Cage("not "), "The digits in a cage marked “not” do not repeat, and no choice of them adds up to its number.");
    pub(crate) const EQUALITY_CAGE: Self = look(Mark::Cage("eq"), "A cage marked “eq” is an equality cage. {summary}");
    pub(crate) const CONTAIN: Self = look(Mark::Cage("has "), "A cage marked “has” holds its digits at least as often as they are listed.");
    pub(crate) const CONTAIN_EXACTLY: Self = look(Mark::Cage("just "), "A cage marked “just” holds its digits exactly as often as they are listed.");
    pub(crate) const LOOK_AND_SAY: Self = look(Mark::Cage("say "), "A cage marked “say” is a look-and-say cage. {summary}");

    pub(crate) const THERMOMETER: Self = look(knotted(Paint::Grey, 0.28, Texture::Solid, BULB), "Digits increase along a thermometer from its bulb.");
    pub(crate) const SLOW_THERMOMETER: Self = look(knotted(Paint::Grey, 0.28, Texture::Double, BULB), "Digits increase or stay the same along a hollow thermometer from its bulb.");
    pub(crate) const PALINDROME: Self = look(line(Paint::Grey, 0.18, Texture::Edged), "A grey line without a bulb reads the same from both ends.").for_any_symbols();
    pub(crate) const RENBAN: Self = look(line(Paint::Purple, 0.32, Texture::Edged), "A broad purple line holds a run of consecutive digits, in any order.");
    pub(crate) const WHISPER: Self = look(line(Paint::Green, 0.12, Texture::Solid), "Neighbours on a thin green line differ by at least {gap}, or by the number at its start.")
        .or_plainly("Neighbours on a thin green line differ by at least {gap}.");
    pub(crate) const REGION_SUM: Self = look(line(Paint::Blue, 0.22, Texture::Double), "Box borders cut a double blue line into pieces that have the same sum.");
    pub(crate) const BETWEEN: Self = look(knotted(Paint::DarkGrey, 0.09, Texture::Solid, at_both_ends(Knot::Circle(Paint::Shade))), SUMMARY);
    pub(crate) const DOUBLE_ARROW: Self = look(knotted(Paint::Red, 0.07, Texture::Solid, at_both_ends(Knot::Circle(Paint::Paper))), "The digits on a thin red line add up to the same as the two in the circles at its ends.");
    pub(crate) const LOCKOUT: Self = look(knotted(Paint::Blue, 0.09, Texture::Solid, at_both_ends(Knot::Diamond)), "A lockout line joins two diamonds. {summary}")
        .or_plainly("Two diamonds that a line joins differ by at least 4, and the digits on the line lie strictly outside them.");
    pub(crate) const MODULAR: Self = look(line(Paint::Teal, 0.24, Texture::Edged), "Modular lines are teal. {summary}")
        .or_plainly("Any three cells in a run on a teal line leave three different remainders when divided by 3.");
    pub(crate) const ENTROPIC: Self = look(line(Paint::Peach, 0.3, Texture::Edged), "Entropic lines are broad and peach. {summary}");
    pub(crate) const PARITY_LINE: Self = look(line(Paint::Red, 0.15, Texture::Edged), "Odd and even digits take turns along a red line without circles.");
    pub(crate) const ZIPPER: Self = look(knotted(Paint::Violet, 0.14, Texture::Solid, [Knot::None, Knot::Spot, Knot::None]), "A zipper is a violet line with a spot at its middle. {summary}");
    pub(crate) const NABNER: Self = look(line(Paint::Yellow, 0.26, Texture::Edged), "No two digits on a broad yellow line are equal or consecutive.");
    pub(crate) const SEQUENCE: Self = look(line(Paint::Grey, 0.2, Texture::Dashed), "The digits on a dashed grey line change by the same amount at each step, which may be 0.");
    pub(crate) const SUM_LINE: Self = look(line(Paint::Green, 0.16, Texture::Dashed), "A dashed green line can be cut into pieces that each add up to the number at its start.");
    pub(crate) const LUNCHBOX: Self = look(line(Paint::Peach, 0.3, Texture::Double), "A lunchbox is a double peach line, with its sum at its start. {summary}");
    pub(crate) const VALUE_INDEX: Self = look(knotted(Paint::DarkGrey, 0.06, Texture::Dashed, [Knot::Spot, Knot::None, Knot::Arrowhead]), "A dashed arrow from a spot is a value index. {summary}");
    /// A line over classes of digits that the setter chose.
    pub(crate) const CLASS_LINE: Self = look(line(Paint::Teal, 0.2, Texture::Dashed), "Class lines are teal and dashed.");
    pub(crate) const POOLED_REGION_SUM: Self = look(line(Paint::Blue, 0.2, Texture::Dashed), "The digits on a dashed blue line have the same sum in each box that it visits.");
    pub(crate) const ARROW: Self = look(Mark::Arrow, SUMMARY).or_plainly("The digits along an arrow add up to the digit in its circle.");

    pub(crate) const GREATER_THAN: Self = look(Mark::Edge(EdgeMark::Sign), "A sign points at the smaller of two digits.");
    pub(crate) const CONSECUTIVE: Self = look(Mark::Edge(EdgeMark::Bar), SUMMARY);
    pub(crate) const DIFFERENCE: Self = look(Mark::Edge(EdgeMark::Dot(Paint::White)), SUMMARY).or_plainly("The digits at a white dot differ by 1.");
    pub(crate) const RATIO: Self = look(Mark::Edge(EdgeMark::Dot(Paint::Black)), SUMMARY).or_plainly("One digit at a black dot is double the other.");
    pub(crate) const XV: Self = look(Mark::Edge(EdgeMark::Numeral), SUMMARY);
    pub(crate) const QUADRUPLE: Self = look(Mark::Corner, SUMMARY);

    pub(crate) const ODD: Self = look(Mark::Cells(CellMark::Disc), SUMMARY);
    pub(crate) const EVEN: Self = look(Mark::Cells(CellMark::Square), SUMMARY);
    pub(crate) const MINIMUM: Self = look(Mark::Cells(CellMark::Inwards), "A cell whose arrowheads point in is smaller than the cells on those sides.");
    pub(crate) const MAXIMUM: Self = look(Mark::Cells(CellMark::Outwards), "A cell whose arrowheads point out is greater than the cells on those sides.");
    pub(crate) const CANDIDATES: Self = look(Mark::Cells(CellMark::Digits), "A cell with small digits along its foot holds one of them.");
    pub(crate) const COUNTING_CIRCLES: Self = look(Mark::Cells(CellMark::Ring), "A digit in a violet circle says how many of those circles hold it.");
    pub(crate) const ROW_INDEX: Self = look(Mark::Cells(CellMark::Tint(Paint::PaleBlue, 'R')), "The digit in a cell marked R is the row in which its column holds the cell's own row number.");
    pub(crate) const COLUMN_INDEX: Self = look(Mark::Cells(CellMark::Tint(Paint::PaleRed, 'C')), "The digit in a cell marked C is the column in which its row holds the cell's own column number.");
    pub(crate) const BOX_INDEX: Self = look(Mark::Cells(CellMark::Tint(Paint::PaleGreen, 'B')), "The digit in a cell marked B is the place at which its box holds the number of the cell's own place.");

    pub(crate) const LITTLE_KILLER: Self = look(Mark::Outside(Frame::Arrow), SUMMARY);
    pub(crate) const SANDWICH: Self = look(Mark::Outside(Frame::None), "A number beside a row or column is the sum of the digits between its {least} and its {greatest}.");
    pub(crate) const X_SUM: Self = look(Mark::Outside(Frame::Circle), "A number in a circle outside the grid is the sum of the first X digits from its side, where X is the first of them.");
    pub(crate) const SKYSCRAPER: Self = look(Mark::Outside(Frame::Square), "A number in a square outside the grid counts the digits that are greater than all before them, as seen from its side.");
    pub(crate) const HIDDEN_SKYSCRAPER: Self = look(Mark::Outside(Frame::Text("(", ")")), "A number in brackets outside the grid is the first digit from its side that is less than one before it.");
    pub(crate) const NUMBERED_ROOM: Self = look(Mark::Outside(Frame::Diamond), "A number in a diamond outside the grid stands in the Nth cell from its side, where N is the first digit.");
    pub(crate) const FULL_RANK: Self = look(Mark::Outside(Frame::Text("#", "")), "A number after # outside the grid is a rank. {summary}");
}
