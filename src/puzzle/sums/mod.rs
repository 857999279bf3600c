//! The rule of 45: what is left of some houses' total once the rules' sums are taken away.

mod ledger;
mod stacks;
mod total;

pub(crate) use ledger::{Ledger, Reach};
pub(crate) use stacks::{line_runs, stacks};
pub(crate) use total::{RuleSum, Total, house_total, rule_sums};
