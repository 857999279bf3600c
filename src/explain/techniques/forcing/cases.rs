//! Cell and house forcing chains: a plain chain from each candidate of a constraint.

use itertools::Itertools;

use crate::explain::techniques::links::{Case, Fork, Graph, Hop, Level, Paths, Scope, bits};
use crate::explain::{Flow, Scan};
use crate::puzzle::Constraint;

/// The least number of removals whose chains are compared.
const COMPARED: usize = 24;

pub(super) fn find(scan: &mut Scan<'_, '_>, of_cells: bool) -> Flow {
    let Some(graph) = Graph::of(scan, Level::Grouped) else {
        return Flow::Continue(());
    };
    let open = &graph.open;
    // What each candidate rules out, by itself or through a chain.
    let mut victims = open.conflicts.clone();
    for id in 0..open.cands.len() {
        for node in bits::ones(&graph.seen[id]) {
            bits::unite(victims.row_mut(id), &graph.reach[node]);
        }
    }
    let (mut stems, mut common) = (Vec::new(), victims.blank());
    let mut rivals = vec![usize::MAX; open.cands.len()];
    for (stem, constraint) in open.constraints.iter().enumerate() {
        let members = &open.members[stem];
        for &id in members {
            rivals[id as usize] = rivals[id as usize].min(members.len());
        }
        if matches!(constraint, Constraint::Cell(_)) == of_cells && members.len() > 2 {
            victims.common(members, &mut common);
            stems.extend(bits::ones(&common).map(|victim| (victim, stem)));
        }
    }
    // A removal from a cell or house with few candidates is the likeliest to lead somewhere.
    stems.sort_by_key(|&(victim, _)| (rivals[victim], victim));

    let (mut found, mut paths) = (Vec::new(), Paths::new(&graph, Scope::Any));
    for same in stems
        .chunk_by(|a, b| a.0 == b.0)
        .take(scan.wanted().max(COMPARED))
    {
        let victim = same[0].0;
        paths.start(bits::ones(&graph.seen[victim]), open.cands[victim].digit);
        while !paths.is_exhausted() {
            paths.follow_strong();
            paths.follow_weak();
        }
        scan.charge(paths.work())?;
        let forks = same.iter().map(|&(_, stem)| {
            let members = open.members[stem].iter();
            let routes = members.map(|&id| route(&graph, &paths, id as usize, victim));
            (stem, routes.collect_vec())
        });
        let size = |routes: &[Vec<Hop>]| routes.iter().map(Vec::len).sum::<usize>();
        let best = forks.min_by_key(|(_, routes)| size(routes));
        found.extend(best.map(|(stem, routes)| (size(&routes) * rivals[victim], stem, routes)));
    }

    found.sort_by_key(|found| found.0);
    let concluded = found.iter().map(|(_, stem, routes)| {
        let mut common = vec![u64::MAX; common.len()];
        for (&id, route) in open.members[*stem].iter().zip(routes) {
            let direct = &open.conflicts[id as usize];
            bits::intersect(
                &mut common,
                route.last().map_or(direct, |hop| &graph.victims[hop.to]),
            );
        }
        (open.listed(&common), *stem, routes)
    });
    for (remove, stem, routes) in concluded.unique_by(|found| found.0.clone()) {
        let case = |(&id, route): (&u32, &Vec<Hop>)| Case {
            cand: open.cands[id as usize],
            links: route.iter().map(|&hop| graph.link(hop)).collect(),
        };
        let fork = Fork {
            stem: open.constraints[stem],
            cases: open.members[stem].iter().zip(routes).map(case).collect(),
        };
        scan.report(fork.removing(scan.board.geometry(), remove))?;
    }
    Flow::Continue(())
}

/// The shortest chain from candidate `id` to `victim`, from which `paths` has searched.
fn route(graph: &Graph, paths: &Paths<'_>, id: usize, victim: usize) -> Vec<Hop> {
    if bits::has(&graph.open.conflicts[id], victim) {
        return Vec::new();
    }
    let end = paths.first_true_among(&graph.seen[id]);
    let hops = paths.route_to_true(end.expect("the closure promised a chain"));
    let reversed = |&Hop { link, from, to }: &Hop| Hop {
        link,
        from: to,
        to: from,
    };
    hops.iter().rev().map(reversed).collect()
}
