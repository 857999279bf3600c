//! Every engine against the known answers in `classic/`.

use ninefold::{Engine, Solver, Status};

use crate::common::puzzle;
use crate::data::{lines, sample};

#[test]
fn engines_find_top1465_unique() {
    for line in sample(lines("classic/top1465.txt"), 50) {
        for engine in [Engine::Auto, Engine::Dlx, Engine::Sat] {
            assert_eq!(
                Solver::new().engine(engine).solve(&puzzle(&line)).status,
                Status::Unique
            );
        }
    }
}
