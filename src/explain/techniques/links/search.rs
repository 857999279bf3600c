//! Finds the shortest chains of a given sort, one for each distinct conclusion.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use super::{Chain, Graph, Hop, Kind, Level, Paths, Scope, bits};
use crate::explain::cost::MANY;
use crate::explain::{Flow, Scan};

/// How a chain's ends relate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// In any way. It removes what both rule out.
    Open,
    /// They are weakly linked, so the chain is a loop.
    Continuous,
    /// They are the same candidate, which is therefore true.
    Discontinuous,
    /// A loop where there is one, and else open.
    OpenOrContinuous,
}

/// A sort of chain.
pub(crate) struct Query {
    pub(crate) level: Level,
    pub(crate) scope: Scope,
    pub(crate) form: Form,
    /// The number of its strong links.
    pub(crate) length: RangeInclusive<usize>,
    /// One link is at least this involved, or the chain belongs to a simpler technique.
    pub(crate) needs: Kind,
}

impl Query {
    /// Open chains of any length that need the links which their level adds.
    pub(crate) const fn new(level: Level, scope: Scope) -> Self {
        Self {
            level,
            scope,
            form: Form::Open,
            length: 1..=usize::MAX,
            needs: match (level, scope) {
                (Level::Grouped, _) => Kind::Group,
                (Level::Sets, Scope::Any) => Kind::Set,
                _ => Kind::Cell,
            },
        }
    }

    pub(crate) const fn form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    pub(crate) const fn length(self, length: RangeInclusive<usize>) -> Self {
        Self { length, ..self }
    }

    pub(crate) fn find(&self, scan: &mut Scan<'_, '_>) -> Flow {
        let Some(graph) = Graph::of(scan, self.level) else {
            return Flow::Continue(());
        };
        if bits::is_empty(&graph.refuted) {
            return Flow::Continue(());
        }
        let mut search = ChainFinder {
            query: self,
            graph: &graph,
            wanted: scan.wanted(),
            longest: *self.length.end(),
            found: FxHashMap::default(),
        };
        if self.form == Form::Open {
            search.by_victim(scan)?;
        }
        if self.form != Form::Open || scan.wanted() > MANY {
            search.by_ends(scan)?;
        }
        let ranked = search.found.into_iter().sorted_by(|a, b| {
            let rank =
                |(victims, route): &(Vec<u64>, Route)| (route.cost, Reverse(bits::count(victims)));
            rank(a).cmp(&rank(b)).then_with(|| a.0.cmp(&b.0))
        });
        for (victims, route) in ranked {
            let chain = Chain {
                links: route.hops.iter().map(|&hop| graph.link(hop)).collect(),
                is_loop: route.is_loop,
            };
            scan.report(chain.removing(scan.board.geometry(), graph.open.listed(&victims)))?;
        }
        Flow::Continue(())
    }
}

/// The number of strong links, then their weight.
type Cost = (usize, u32);

struct Route {
    hops: Vec<Hop>,
    is_loop: bool,
    cost: Cost,
}

/// A strong link at a chain's end, with the node that faces the rest of the chain.
#[derive(Clone, Copy)]
struct End {
    link: usize,
    inner: usize,
}

struct ChainFinder<'a> {
    query: &'a Query,
    graph: &'a Graph,
    wanted: usize,
    /// No longer chain can be among those wanted.
    longest: usize,
    /// The best chain for each set of removals.
    found: FxHashMap<Vec<u64>, Route>,
}

impl ChainFinder<'_> {
    /// The shortest chain against each candidate that some chain removes.
    fn by_victim(&mut self, scan: &mut Scan<'_, '_>) -> Flow {
        let graph = self.graph;
        let mut paths = Paths::new(graph, self.query.scope);
        for victim in bits::ones(&graph.refuted) {
            let seen = &graph.seen[victim];
            paths.start(bits::ones(seen), graph.open.cands[victim].digit);
            for length in 1..=self.longest {
                paths.follow_strong();
                let ends = paths.latest_true().filter(|end| bits::has(seen, end.0));
                if let Some((end, visit)) = ends.min_by_key(|end| end.1.weight) {
                    if visit.kind >= self.query.needs && self.query.length.contains(&length) {
                        self.offer(paths.route_to_true(end), false, visit.weight);
                    }
                    break;
                }
                if length < self.longest {
                    paths.follow_weak();
                }
                if paths.is_exhausted() {
                    break;
                }
            }
            scan.charge(paths.work())?;
        }
        Flow::Continue(())
    }

    /// The shortest chain between each two strong links.
    fn by_ends(&mut self, scan: &mut Scan<'_, '_>) -> Flow {
        let graph = self.graph;
        let mut paths = Paths::new(graph, self.query.scope);
        let mut common = graph.victims.blank();
        for inner in 0..graph.node_count() {
            let firsts = (self.ends_at(inner).filter(|&first| self.may_start(first)))
                .filter_map(|first| {
                    graph.victims_without(first.link, inner, &mut common);
                    bits::meets(&common, &graph.refuted).then(|| (first, common.clone()))
                })
                .collect_vec();
            if firsts.is_empty() {
                continue;
            }
            let weak = graph.weak[inner].iter().map(|&node| node as usize);
            paths.start(weak, graph.digit(inner));
            let mut length = 2;
            while length <= self.longest && !paths.is_exhausted() {
                if self.query.length.contains(&length) {
                    self.join_latest(&paths, &firsts, length, &mut common);
                }
                length += 1;
                if length <= self.longest {
                    paths.follow_strong();
                    paths.follow_weak();
                }
            }
            scan.charge(paths.work() * firsts.len() as u64)?;
        }
        Flow::Continue(())
    }

    /// Whether the closure allows a chain of the wanted form from this end.
    fn may_start(&self, first: End) -> bool {
        let graph = self.graph;
        graph.others(first.link, first.inner).any(|outer| {
            let is_reached = |id: usize| bits::has(&graph.reach[outer], id);
            match self.query.form {
                Form::Continuous => graph.members[outer]
                    .iter()
                    .all(|&id| is_reached(id as usize)),
                Form::Discontinuous => bits::ones(&graph.victims[outer]).all(is_reached),
                Form::Open | Form::OpenOrContinuous => true,
            }
        })
    }

    fn ends_at(&self, inner: usize) -> impl Iterator<Item = End> + '_ {
        let links = self.graph.links_of[inner].iter().map(|&link| link as usize);
        links
            .filter(|&link| self.query.scope.admits(self.graph.links[link].kind))
            .map(move |link| End { link, inner })
    }

    /// Tries each link that the search has just arrived at as the last, with each of `firsts`.
    fn join_latest(
        &mut self,
        paths: &Paths<'_>,
        firsts: &[(End, Vec<u64>)],
        length: usize,
        common: &mut [u64],
    ) {
        let graph = self.graph;
        for (inner, visit) in paths.latest_false() {
            for &link in &graph.links_of[inner] {
                let (link, last) = (link as usize, &graph.links[link as usize]);
                if !self.query.scope.admits(last.kind) {
                    continue;
                }
                for (first, victims) in firsts {
                    let opening = &graph.links[first.link];
                    if opening.kind.max(visit.kind).max(last.kind) < self.query.needs {
                        continue;
                    }
                    common.fill(0);
                    for outer in graph.others(link, inner) {
                        bits::unite_common(common, victims, &graph.victims[outer]);
                    }
                    if !bits::is_empty(common) {
                        let cost = (length, opening.weight + visit.weight + last.weight);
                        self.join(paths, *first, End { link, inner }, common, cost);
                    }
                }
            }
        }
    }

    /// Offers the chain from `first` to `last`, whose ends both rule out `common`.
    fn join(&mut self, paths: &Paths<'_>, first: End, last: End, common: &[u64], cost: Cost) {
        let (graph, form) = (self.graph, self.query.form);
        let outer = || {
            iproduct!(
                graph.others(first.link, first.inner),
                graph.others(last.link, last.inner)
            )
        };
        let hops = |(from, to): (usize, usize)| {
            let mut hops = paths.route_to_false(last.inner);
            let (link, inner) = (first.link, first.inner);
            hops.insert(
                0,
                Hop {
                    link,
                    from,
                    to: inner,
                },
            );
            let (link, inner) = (last.link, last.inner);
            hops.push(Hop {
                link,
                from: inner,
                to,
            });
            hops
        };
        if form == Form::Discontinuous {
            let same = outer().find(|&(from, to)| from == to && graph.members[to].len() == 1);
            same.into_iter()
                .for_each(|ends| self.offer(hops(ends), false, cost.1));
            return;
        }
        if form != Form::Open {
            let mut closing = outer()
                .filter(|&(from, to)| graph.are_weakly_linked(from, to))
                .peekable();
            if closing.peek().is_some() {
                return closing.for_each(|ends| self.offer(hops(ends), true, cost.1));
            }
        }
        if form != Form::Continuous && self.is_better(common, cost) {
            let share = |&(from, to): &(usize, usize)| {
                bits::meets(&graph.victims[from], &graph.victims[to])
            };
            let ends = outer().find(share);
            ends.into_iter()
                .for_each(|ends| self.offer(hops(ends), false, cost.1));
        }
    }

    fn is_better(&self, victims: &[u64], cost: Cost) -> bool {
        (self.found.get(victims)).is_none_or(|known| cost < known.cost)
    }

    fn offer(&mut self, hops: Vec<Hop>, is_loop: bool, weight: u32) {
        let victims = if is_loop {
            loop_victims(self.graph, &hops)
        } else {
            open_victims(self.graph, &hops)
        };
        let cost = (hops.len(), weight);
        if bits::is_empty(&victims) || !self.is_better(&victims, cost) {
            return;
        }
        self.found.insert(
            victims,
            Route {
                hops,
                is_loop,
                cost,
            },
        );
        if self.found.len() >= self.wanted {
            let lengths = self.found.values().map(|route| route.cost.0);
            self.longest = lengths.k_smallest(self.wanted).last().unwrap_or(cost.0);
        }
    }
}

fn open_victims(graph: &Graph, hops: &[Hop]) -> Vec<u64> {
    let (first, last) = (hops[0], hops[hops.len() - 1]);
    let (mut victims, mut other) = (graph.victims.blank(), graph.victims.blank());
    if hops.len() == 1 {
        bits::unite_common(
            &mut victims,
            &graph.victims[first.from],
            &graph.victims[last.to],
        );
        return victims;
    }
    // A candidate that is proved true only clears its cell: the single that follows does the rest.
    if let (&[proved], true) = (&graph.members[last.to], first.from == last.to) {
        let cell = graph.open.cands[proved as usize].cell;
        let rivals = bits::ones(&graph.victims[last.to]);
        (rivals.filter(|&id| graph.open.cands[id].cell == cell))
            .for_each(|id| bits::insert(&mut victims, id));
        if !bits::is_empty(&victims) {
            return victims;
        }
    }
    graph.victims_without(first.link, first.to, &mut victims);
    graph.victims_without(last.link, last.from, &mut other);
    bits::intersect(&mut victims, &other);
    victims
}

/// In a loop one side of each weak link is true, and a set holds each digit that is in no link.
fn loop_victims(graph: &Graph, hops: &[Hop]) -> Vec<u64> {
    let mut victims = graph.victims.blank();
    for (hop, next) in hops.iter().circular_tuple_windows() {
        bits::unite_common(
            &mut victims,
            &graph.victims[hop.to],
            &graph.victims[next.from],
        );
        for locked in graph
            .others(hop.link, hop.from)
            .filter(|&node| node != hop.to)
        {
            bits::unite(&mut victims, &graph.victims[locked]);
        }
    }
    victims
}
