//! Text in a table, with lines around its boxes or regions.

use itertools::{Itertools, iproduct};

/// A cell's text, and its width without the colour codes.
#[derive(Clone, Default)]
pub(crate) struct Label {
    pub(super) text: String,
    pub(super) width: usize,
}

impl Label {
    pub(crate) fn plain(text: String) -> Self {
        Self {
            width: text.chars().count(),
            text,
        }
    }
}

/// Indexed by the arms that meet: 1 left, 2 right, 4 up, 8 down.
const JUNCTIONS: [char; 16] = [
    ' ', '─', '─', '─', '│', '┘', '└', '┴', '│', '┐', '┌', '┬', '│', '┤', '├', '┼',
];

/// Rows of labels with numbered rows and columns, and a line between any two whose `area` differs.
/// Rows and columns count from 0, and a place outside the grid has no area.
pub(super) fn framed<T: PartialEq>(
    labels: &[Vec<Label>],
    area: impl Fn(usize, usize) -> Option<T>,
) -> String {
    let (rows, columns) = (labels.len(), labels[0].len());
    let numbers = (1..=columns)
        .map(|column| Label::plain(column.to_string()))
        .collect_vec();
    let widest = |column: usize| {
        labels
            .iter()
            .chain([&numbers])
            .map(|row| row[column].width)
            .max()
    };
    let widths = (0..columns).filter_map(widest).collect_vec();
    let margin = rows.to_string().len();

    let areas = iproduct!(0..rows, 0..columns).map(|(row, column)| area(row, column));
    let areas = areas.collect_vec();
    let at = |row: usize, column: usize| {
        (row < rows && column < columns).then(|| areas[row * columns + column].as_ref())?
    };
    let before = |index: usize| index.wrapping_sub(1);
    let has_left = |row: usize, column: usize| at(row, before(column)) != at(row, column);
    let has_top = |row: usize, column: usize| at(before(row), column) != at(row, column);
    // Only where some line runs does a gap take more room than one space.
    let is_ruled = (0..=columns)
        .map(|column| column == 0 || (0..rows).any(|row| has_left(row, column)))
        .collect_vec();

    let cells = |name: &str, labels: &[Label], row: usize| {
        let mut line = format!("{name:>margin$}");
        line.reserve(8 * columns);
        for (column, &is_ruled) in is_ruled.iter().enumerate() {
            line += match (is_ruled, has_left(row, column)) {
                (_, true) => " │ ",
                (true, _) => "   ",
                _ => " ",
            };
            if let Some(label) = labels.get(column) {
                line += &label.text;
                line.extend(std::iter::repeat_n(' ', widths[column] - label.width));
            }
        }
        line.trim_end().to_owned()
    };
    let border = |row: usize| {
        let mut line = " ".repeat(margin);
        for (column, &is_ruled) in is_ruled.iter().enumerate() {
            let [left, right] =
                [before(column), column].map(|column| usize::from(has_top(row, column)));
            let [up, down] = [before(row), row].map(|row| usize::from(has_left(row, column)));
            if is_ruled {
                line.extend(
                    [left, left + 2 * right + 4 * up + 8 * down].map(|arms| JUNCTIONS[arms]),
                );
            }
            line.extend(std::iter::repeat_n(
                JUNCTIONS[right],
                1 + widths.get(column).unwrap_or(&0),
            ));
        }
        line.trim_end().to_owned()
    };

    let mut lines = vec![cells("", &numbers, rows)];
    for row in 0..=rows {
        if (0..columns).any(|column| has_top(row, column)) {
            lines.push(border(row));
        }
        lines.extend(
            labels
                .get(row)
                .map(|labels| cells(&(row + 1).to_string(), labels, row)),
        );
    }
    lines.join("\n")
}
