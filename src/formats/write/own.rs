//! Our own text format. What a reader would assume anyway is left out.

use itertools::Itertools;

use super::Parts;
use super::grids::{lists, rows, symbols};
use crate::base::Error;
use crate::formats::read::own::{HEADING, VERSION};
use crate::formats::{About, regions, rule_text};
use crate::puzzle::{Alphabet, Boxes, Cell, Geometry, Shape};

pub(super) fn write(parts: &mut Parts) -> Result<String, Error> {
    let geometry = parts.puzzle.geometry().clone();
    let mut lines = vec![format!("{HEADING} {VERSION}")];
    for (name, text) in About::NAMES.into_iter().zip(parts.about.fields()) {
        lines.extend(text.into_iter().flat_map(str::lines).map(|line| {
            format!("{name}: {}", super::one_line(line))
                .trim_end()
                .into()
        }));
    }
    let prose = parts.about.prose_rules.iter().flat_map(|text| text.lines());
    lines.extend(prose.map(|line| format!("prose: {}", super::one_line(line))));
    lines.extend((parts.about.fog.iter()).map(|fog| format!("fog: {}", super::one_line(fog))));
    lines.extend(shape(&geometry));
    let block =
        |key: &str, tokens: Vec<String>| format!("{key}:\n{}", rows(&geometry, &tokens).trim_end());
    lines.push(block("givens", symbols(&geometry, parts.givens())));
    // Candidates are in 1-P whatever the givens are in, where a 0 would be a blank.
    let plain = match geometry.shape().is_usual() {
        true => Geometry::plain(geometry.size())?,
        false => geometry.clone(),
    };
    lines.extend(
        parts
            .take_restrictions()
            .map(|allowed| block("allowed", lists(&plain, &allowed))),
    );
    lines.extend(geometry.stated_rules().iter().map(rule_text::write));
    lines.extend(
        parts
            .entries
            .take()
            .map(|entries| block("entries", symbols(&geometry, &entries))),
    );
    lines.extend(
        parts
            .marks
            .take()
            .map(|marks| block("marks", lists(&plain, &marks))),
    );
    let corners = parts.corner_marks.take();
    lines.extend(corners.map(|marks| block("corner-marks", lists(&plain, &marks))));
    let solution = parts
        .solution
        .as_deref()
        .filter(|solution| geometry.read_line(solution).is_ok());
    lines.extend(solution.map(|solution| format!("solution: {solution}")));
    Ok(lines.join("\n") + "\n")
}

fn shape(geometry: &Geometry) -> Vec<String> {
    let shape = geometry.shape();
    let (height, width) = shape.sides();
    let (usual, digits) = (Shape::grid(height, width), shape.digits());
    let mut lines = vec![match height == width && height >= 4 {
        true => format!("size: {height}"),
        false => format!("size: {height}x{width}"),
    }];
    lines.extend(
        (digits != usual.digits()).then(|| format!("digits: {}-{}", digits.start(), digits.end())),
    );
    lines.extend((!shape.has_lines()).then(|| "lines: none".into()));
    lines.extend(shape.extra_cells().iter().map(|group| {
        let (columns, name) = (
            usize::from(group.columns),
            super::one_line(&group.name).replace('#', ""),
        );
        match group.count % columns {
            0 => format!("extra: {}x{columns} {name}", group.count / columns),
            _ if group.columns == width => format!("extra: {} {name}", group.count),
            _ => format!("extra: {}/{columns} {name}", group.count),
        }
    }));
    lines.extend((geometry.alphabet() == Alphabet::FromZero).then(|| "symbols: 0-F".into()));
    lines.extend(match shape.boxes() {
        boxes if boxes == usual.boxes() => None,
        Boxes::Rectangles { rows, columns } => Some(format!("boxes: {rows}x{columns}")),
        Boxes::None => Some("boxes: none".into()),
        Boxes::Regions(_) => None,
    });
    let corners = || {
        shape
            .grids()
            .iter()
            .map(|&(top, left)| Cell::new(top + 1, left + 1))
            .join(" ")
    };
    lines.extend(match shape.layout().filter(|_| shape.grids().is_sorted()) {
        Some(layout) => Some(format!("layout: {layout}")),
        None => (shape.grids() != [(0, 0)]).then(|| format!("grids: {}", corners())),
    });
    match (
        shape.boxes(),
        shape.is_usual().then(|| regions::labels(shape)).flatten(),
    ) {
        (Boxes::Regions(_), Some(labels)) => {
            lines.push(format!(
                "regions:\n{}",
                rows(geometry, &labels.iter().map(char::to_string).collect_vec()).trim_end()
            ));
        }
        (Boxes::Regions(regions), None) => lines.extend(
            regions
                .iter()
                .map(|cells| format!("region: {}", cells.iter().join(" "))),
        ),
        _ => {}
    }
    lines
}
