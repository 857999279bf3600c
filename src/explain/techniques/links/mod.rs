//! What chains, almost locked sets and forcing chains share: the graph of links, the search in
//! it, and a found chain's words and proof.
//!
//! A *node* is a set of candidates of one digit, and is true if one of them is. Two nodes are
//! *weakly* linked if they cannot both be true. A *strong* link is a list of nodes of which at most
//! one is false. A chain alternates between the two.

pub(super) mod bits;
mod chain;
mod closure;
mod fork;
mod graph;
mod link;
mod open;
mod paths;
mod phrases;
mod search;
mod sets;

pub(super) use chain::Chain;
pub(super) use fork::{Case, Fork};
pub(super) use graph::{Graph, Hop, Kind, Level};
pub(super) use link::{Link, Origin};
pub(super) use open::Open;
pub(super) use paths::{Paths, Scope};
pub(super) use search::{Form, Query};
pub(super) use sets::{Subset, for_each_subset};
