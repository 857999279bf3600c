//! Reasoning by adding houses and rules together.

pub(super) mod innies;
mod program;
mod ring;
mod share;
mod simplex;
mod squeeze;
mod total;

use crate::explain::{Family, Flow, Scan, Technique};

pub(crate) static TECHNIQUES: [Technique; 2] = [
    Technique {
        id: "phistomefel-ring",
        family: Family::Rules,
        name: "Phistomefel ring",
        lesson: "The four 2x2 corners of a 9x9 hold the same digits, as often each, as the 16 cells around its middle box.",
        difficulty: 402,
        find: ring::find,
    },
    Technique {
        id: "total-bounds",
        family: Family::Rules,
        name: "Least and greatest totals",
        lesson: "Houses, cages and lines add up to an equation. If its cells at their least and greatest barely meet it, none can stray far.",
        difficulty: 404,
        find: find_squeezes,
    },
];

fn find_squeezes(scan: &mut Scan<'_, '_>) -> Flow {
    let Ok(mut squeezes) = program::squeezes(scan.board, scan.meter) else {
        return Flow::Break(());
    };
    squeezes.sort_by_key(|squeeze| 100 * squeeze.length() / (4 + squeeze.remove.len()));
    squeezes
        .into_iter()
        .try_for_each(|squeeze| scan.report(squeeze.finding()))
}
