//! The nodes and links of a board, and all that follows along them.
//!
//! Invariant: every node lies in a strong link and rules out some candidate.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::bits::{self, Lists, Rows};
use super::sets::almost_locked_sets;
use super::{Link, Open, Origin};
use crate::explain::{Board, Scan};
use crate::puzzle::{Cand, Constraint, HouseId};

/// The size of each table over candidates and nodes: 32 MB. Sets that would pass it are left out.
const MOST_BITS: usize = 1 << 28;

/// Why a link is strong, from the simplest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    /// A cell has two candidates.
    #[default]
    Cell,
    /// A digit has two places in a house.
    Pair,
    /// A digit's places in a house fall into two groups.
    Group,
    /// An almost locked set lacks just one of its digits.
    Set,
}

/// Which strong links a graph holds. Each has those of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Plain,
    Grouped,
    Sets,
}

#[derive(Clone, Copy)]
pub(crate) struct Strong {
    pub(crate) kind: Kind,
    pub(crate) origin: Origin,
    /// How much it adds to a reader's load.
    pub(crate) weight: u32,
}

/// A move along a strong link: `from` is false, so `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hop {
    pub(crate) link: usize,
    pub(crate) from: usize,
    pub(crate) to: usize,
}

pub(crate) struct Graph {
    pub(crate) open: Rc<Open>,
    /// Each node's candidates.
    pub(crate) members: Lists<u32>,
    /// The candidates that each node rules out.
    pub(crate) victims: Rows,
    /// For each candidate, the nodes that it rules out.
    pub(crate) seen: Rows,
    /// For each node, the nodes that it rules out.
    pub(crate) weak: Lists<u32>,
    pub(crate) links: Vec<Strong>,
    /// Each strong link's nodes.
    pub(crate) nodes_of: Lists<u32>,
    /// Each node's strong links.
    pub(crate) links_of: Lists<u32>,
    /// For each node, the candidates that some chain rules out if the node is false.
    pub(crate) reach: Rows,
    /// The candidates that both ends of some chain rule out.
    pub(crate) refuted: Vec<u64>,
}

/// Gives each level a type of its own in the scan's cache.
struct Cached<const LEVEL: u8>(Rc<Graph>);

impl Graph {
    /// None on a board with so many candidates that its tables would fill the memory.
    pub(crate) fn of(scan: &mut Scan<'_, '_>, level: Level) -> Option<Rc<Self>> {
        if scan.board.candidate_count().saturating_pow(2) > MOST_BITS {
            return None;
        }
        let build = |scan: &mut Scan<'_, '_>| {
            let graph = Builder::new(Open::of(scan)).build(scan.board, level);
            // A spent meter fails again at the caller's next charge.
            let _ = scan.charge((graph.weak.total() / 32) as u64);
            Rc::new(graph)
        };
        Some(match level {
            Level::Plain => scan.cached(|scan| Cached::<0>(build(scan))).0.clone(),
            Level::Grouped => scan.cached(|scan| Cached::<1>(build(scan))).0.clone(),
            Level::Sets => scan.cached(|scan| Cached::<2>(build(scan))).0.clone(),
        })
    }

    pub(crate) fn node_count(&self) -> usize {
        self.members.len()
    }

    #[inline]
    pub(crate) fn digit(&self, node: usize) -> u8 {
        self.open.cands[self.members[node][0] as usize].digit
    }

    /// The nodes of a link that are true if `node` is false.
    #[inline]
    pub(crate) fn others(
        &self,
        link: usize,
        node: usize,
    ) -> impl Iterator<Item = usize> + Clone + '_ {
        let nodes = self.nodes_of[link].iter().map(|&other| other as usize);
        nodes.filter(move |&other| other != node)
    }

    /// Sets `victims` to the candidates that a link rules out if `node` is false.
    pub(crate) fn victims_without(&self, link: usize, node: usize, victims: &mut [u64]) {
        victims.fill(0);
        for other in self.others(link, node) {
            bits::unite(victims, &self.victims[other]);
        }
    }

    #[inline]
    pub(crate) fn are_weakly_linked(&self, a: usize, b: usize) -> bool {
        let mut members = self.members[a].iter();
        members.all(|&member| bits::has(&self.victims[b], member as usize))
    }

    /// A hop as data that outlives the graph.
    pub(crate) fn link(&self, hop: Hop) -> Link {
        let nodes = &self.nodes_of[hop.link];
        let index = |node: usize| nodes.iter().take_while(|&&n| n as usize != node).count();
        let cands = |&node: &u32| {
            let members = self.members[node as usize].iter();
            members.map(|&id| self.open.cands[id as usize]).collect()
        };
        Link {
            origin: self.links[hop.link].origin,
            nodes: nodes.iter().map(cands).collect(),
            from: index(hop.from),
            to: index(hop.to),
        }
    }
}

type Members = SmallVec<[u32; 4]>;

const NO_NODE: u32 = u32::MAX;

struct Builder {
    open: Rc<Open>,
    members: Lists<u32>,
    victims: Rows,
    links: Vec<Strong>,
    nodes_of: Lists<u32>,
    singles: Vec<u32>,
    groups: FxHashMap<Members, u32>,
    scratch: Vec<u64>,
}

impl Builder {
    fn new(open: Rc<Open>) -> Self {
        Self {
            members: Lists::new(),
            victims: Rows::new(0, open.cands.len()),
            links: Vec::new(),
            nodes_of: Lists::new(),
            singles: vec![NO_NODE; open.cands.len()],
            groups: FxHashMap::default(),
            scratch: open.conflicts.blank(),
            open,
        }
    }

    fn build(mut self, board: &Board<'_>, level: Level) -> Graph {
        let open = self.open.clone();
        for (index, &constraint) in open.constraints.iter().enumerate() {
            let members = &open.members[index];
            match (constraint, members) {
                (Constraint::Cell(_), &[a, b]) => self.add(Kind::Cell, constraint, &[a], &[b]),
                (_, &[a, b]) => self.add(Kind::Pair, constraint, &[a], &[b]),
                (Constraint::Digit(house, _), [_, _, _, ..]) if level >= Level::Grouped => {
                    self.add_groups(board, house, constraint, members);
                }
                _ => {}
            }
        }
        if level == Level::Sets {
            self.add_sets(board);
        }
        self.finish()
    }

    /// The node of these candidates, unless it would rule out nothing.
    fn node(&mut self, members: &[u32]) -> Option<u32> {
        let known = match members {
            &[single] => &mut self.singles[single as usize],
            _ => self.groups.entry(members.into()).or_insert(NO_NODE),
        };
        if *known == NO_NODE {
            self.open.conflicts.common(members, &mut self.scratch);
            if bits::is_empty(&self.scratch) {
                return None;
            }
            *known = self.members.len() as u32;
            self.members.push(members.iter().copied());
            self.victims.push(&self.scratch);
        }
        Some(*known)
    }

    fn add(&mut self, kind: Kind, constraint: Constraint, a: &[u32], b: &[u32]) {
        // Each side rules out the other, so both are nodes.
        let nodes = [self.node(a), self.node(b)];
        self.nodes_of.push(nodes.into_iter().flatten());
        self.links.push(Strong {
            kind,
            origin: Origin::Constraint(constraint),
            weight: if kind == Kind::Group { 3 } else { 2 },
        });
    }

    /// Splits a digit's places into those in one other house and the rest, where the rest too
    /// rule out something beyond the house.
    fn add_groups(&mut self, board: &Board<'_>, house: HouseId, by: Constraint, members: &[u32]) {
        let (geometry, open) = (board.geometry(), self.open.clone());
        let cell = |id: u32| open.cands[id as usize].cell;
        let mut sides: SmallVec<[(HouseId, u32); 16]> = SmallVec::new();
        for (index, &id) in members.iter().enumerate() {
            for &(other, _) in geometry.houses_of(cell(id)) {
                match sides.iter_mut().find(|side| side.0 == other) {
                    Some(side) => side.1 |= 1 << index,
                    None => sides.push((other, 1 << index)),
                }
            }
        }
        let all = (1 << members.len()) - 1;
        let pick = |mask: u32| -> Members {
            let indices = crate::puzzle::bits(mask);
            indices.map(|index| members[index]).collect()
        };
        let mut done: SmallVec<[u32; 8]> = SmallVec::new();
        for (other, side) in sides {
            let rest = all & !side;
            if other == house || rest == 0 || done.contains(&side) {
                continue;
            }
            done.extend([side, rest]);
            let others = pick(rest);
            open.conflicts.common(&others, &mut self.scratch);
            if bits::count(&self.scratch) > side.count_ones() as usize {
                self.add(Kind::Group, by, &pick(side), &others);
            }
        }
    }

    fn add_sets(&mut self, board: &Board<'_>) {
        for (id, subset) in almost_locked_sets(board) {
            if self.members.len() > MOST_BITS / self.open.cands.len().max(1) {
                break;
            }
            let house = board.geometry().house(id);
            let mut nodes: SmallVec<[u32; 9]> = SmallVec::new();
            for digit in subset.digits.iter() {
                let cells = house.cells_at(board.places(id, digit) & subset.places);
                let members: Members = cells
                    .map(|cell| self.open.id(Cand::new(cell, digit)))
                    .collect();
                nodes.extend(self.node(&members));
            }
            self.nodes_of.push(nodes);
            self.links.push(Strong {
                kind: Kind::Set,
                origin: Origin::Set(id, subset),
                weight: 2 * subset.size() as u32,
            });
        }
    }

    fn finish(self) -> Graph {
        let (nodes, cands) = (self.members.len(), self.open.cands.len());
        let mut seen = Rows::new(cands, nodes);
        for node in 0..nodes {
            bits::ones(&self.victims[node]).for_each(|id| bits::insert(seen.row_mut(id), node));
        }
        let (mut weak, mut common) = (Lists::new(), seen.blank());
        for node in 0..nodes {
            seen.common(&self.members[node], &mut common);
            weak.push(bits::ones(&common).map(|other| other as u32));
        }
        let mut memberships = Vec::with_capacity(self.nodes_of.total());
        for link in 0..self.links.len() {
            memberships.extend(self.nodes_of[link].iter().map(|&node| (node, link as u32)));
        }
        let mut graph = Graph {
            members: self.members,
            victims: self.victims,
            seen,
            weak,
            links: self.links,
            nodes_of: self.nodes_of,
            links_of: Lists::grouped(nodes, &memberships),
            reach: Rows::new(0, cands),
            refuted: self.open.conflicts.blank(),
            open: self.open,
        };
        graph.close();
        graph
    }
}
