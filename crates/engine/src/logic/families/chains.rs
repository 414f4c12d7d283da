//! The search for chains. The named kinds differ only in the links that they may use.
//!
//! ```text
//! a ===== b - - - c ===== d - - - e ===== f      If a is false then b is true, c false, …, f true.
//!  \                                     /       So a or f is true, and whatever clashes
//!   ` - - - - - - - -  *  - - - - - - - '        with both is false.
//! ```

use super::{
    chain::{Chain, Hop},
    web::{Rules, Via, Web},
};
use crate::{
    logic::{
        Technique::{self, *},
        grid::Cand,
        group::Group,
        search::{Grade, Search, Want},
    },
    meter::Work,
};

/// The most strong links in a loop that is looked for by every route.
const LONGEST_LOOP: usize = 6;

fn rules(technique: Technique) -> Rules {
    let none = Rules::default();
    let plain = Rules { cells: true, units: true, across_values: true, ..none };
    match technique {
        XChain => Rules { units: true, ..none },
        XyChain => Rules { cells: true, ..none },
        AlsXyWing | AlsChain => Rules { cells: true, sets: true, ..none },
        GroupedAic => Rules { groups: true, ..plain },
        AlsAic => Rules { groups: true, sets: true, ..plain },
        _ => plain,
    }
}

/// The grade of a chain with `links` strong links and `cells` cells in its sets and groups. The
/// score depends on the links alone, so that it is the same for every shortest chain.
pub fn grade(technique: Technique, links: usize, cells: usize) -> Grade {
    // Sudoku Explainer adds a tenth at each of these lengths.
    let length = [2, 3, 4, 6, 8, 12, 16, 24, 32].iter().filter(|&&step| links > step).count() as u8;
    let score = match (technique, links) {
        (XChain, 0..=3) | (AlsXyWing, _) => technique.base_score(),
        (XChain, 4) => 59,
        (XChain, _) => 66 + length,
        _ => technique.base_score() + length,
    };
    Grade { score, size: links * 1000 + cells }
}

pub fn find(search: &mut Search) -> Work {
    let web = Web::new(search, rules(search.technique))?;
    if search.want != Want::Every {
        return shortest(search, &web);
    }
    every(search, &web)?;
    if matches!(search.technique, Aic | GroupedAic) {
        every_loop(search, &web)?;
    }
    if search.technique == GroupedAic {
        // An almost locked set is commonly counted as a kind of group.
        let web = Web::new(search, rules(AlsAic))?;
        every(search, &web)?;
    }
    Ok(())
}

/// How a node was reached.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// The number of the search that reached it.
    stamp: usize,
    /// The node before, if any, and for a strong link which of that node's links it was.
    from: Option<(usize, usize)>,
}

/// Finds, for each candidate, a shortest chain that removes it.
///
/// It supposes the candidate true, and spreads the consequences breadth first until some node is
/// both true and false. Links read the same in both directions, so the two paths to that node are
/// the two halves of a chain, and the search needs only half the chain's depth.
fn shortest(search: &mut Search, web: &Web) -> Work {
    let grid = search.grid;
    let mut reached = [(); 2].map(|()| vec![Visit::default(); web.nodes.len()]);
    let (mut layer, mut next) = (Vec::new(), Vec::new());
    for (stamp, target) in (1..).zip(grid.candidates()) {
        let [off, on] = &mut reached;
        layer.clear();
        let mut work = web.weak(&Group::single(grid.layout, target), |node| {
            off[node] = Visit { stamp, from: None };
            layer.push(node);
        });
        let (mut links, mut meeting) = (0, None);
        while meeting.is_none() && !layer.is_empty() && wants(search, links + 1) {
            links += 1;
            let strong = links % 2 == 1;
            let (same, opposite) = if strong { (&mut *on, &*off) } else { (&mut *off, &*on) };
            for &from in &layer {
                let mut reach = |node: usize, link: usize| {
                    if same[node].stamp != stamp {
                        same[node] = Visit { stamp, from: Some((from, link)) };
                        next.push(node);
                        meeting = meeting.or((opposite[node].stamp == stamp).then_some(node));
                    }
                };
                if strong {
                    work += web.strong[from].len();
                    web.strong[from].iter().enumerate().for_each(|(i, &(node, _))| reach(node, i));
                } else {
                    work += web.weak(&web.nodes[from], |node| reach(node, 0));
                }
            }
            layer.clear();
            std::mem::swap(&mut layer, &mut next);
        }
        search.meter.spend(4 + work / 2)?;
        if let Some(node) = meeting {
            offer(search, target, links, || unite(web, &reached, node));
        }
    }
    Ok(())
}

fn wants(search: &Search, links: usize) -> bool {
    (search.technique != AlsXyWing || links <= 3) && search.wants(grade(search.technique, links, 0))
}

fn offer(search: &mut Search, target: Cand, links: usize, chain: impl FnOnce() -> Chain) {
    if search.want == Want::Best {
        chain().offer(search);
    } else {
        // What else the chain removes depends on which of the shortest it is.
        search.eliminate(grade(search.technique, links, 0), [target], |_| ());
    }
}

/// The chain along the path that makes `node` true, and back along the one that makes it false.
fn unite(web: &Web, [off, on]: &[Vec<Visit>; 2], node: usize) -> Chain {
    let back_from = |mut true_node: Option<usize>| {
        let mut hops = Vec::new();
        while let Some((from, link)) = true_node.and_then(|node| on[node].from) {
            hops.push(hop(web, from, link));
            true_node = off[from].from.map(|(node, _)| node);
        }
        hops
    };
    let mut hops = back_from(Some(node));
    hops.reverse();
    hops.extend(back_from(off[node].from.map(|(node, _)| node)).into_iter().map(Hop::reversed));
    Chain(hops)
}

fn hop(web: &Web, from: usize, link: usize) -> Hop {
    let (to, via) = web.strong[from][link];
    Hop { from: web.nodes[from], to: web.nodes[to], via }
}

/// A path's last strong link.
#[derive(Clone, Copy)]
struct Tip {
    from: usize,
    link: usize,
    to: usize,
    before: Option<usize>,
    stage: usize,
}

/// How far a path has come towards deserving the technique's name, after one more link.
fn advance(technique: Technique, stage: usize, hop: Hop) -> usize {
    let is_set = matches!(hop.via, Via::Set(set) if set.size() > 1);
    let is_group = hop.from.size() > 1 || hop.to.size() > 1;
    match technique {
        GroupedAic => stage.max(usize::from(is_set || is_group)),
        AlsAic => stage.max(usize::from(is_set)),
        _ => last_stage(technique).min(stage + 1),
    }
}

fn last_stage(technique: Technique) -> usize {
    match technique {
        AlsChain => 4,
        AlsXyWing => 3,
        _ => 1,
    }
}

/// Offers, for each two nodes, the shortest chains between them that deserve the technique's name.
fn every(search: &mut Search, web: &Web) -> Work {
    let technique = search.technique;
    let stages = last_stage(technique) + 1;

    for start in 0..web.nodes.len() {
        let mut seen = vec![[false; 2]; web.nodes.len() * stages];
        let mut tips: Vec<Tip> = Vec::new();
        // False nodes, each with the tip that made it so.
        let mut queue = vec![(start, None)];
        let mut next = 0;
        while let Some(&(from, before)) = queue.get(next) {
            next += 1;
            let path = |tips: &[Tip], tip: Option<usize>| -> Vec<Tip> {
                std::iter::successors(tip.map(|t| tips[t]), |tip| Some(tips[tip.before?])).collect()
            };
            let so_far = path(&tips, before);
            let on_path = |node| so_far.iter().any(|tip| tip.from == node || tip.to == node);
            search.meter.spend(10 + 4 * web.strong[from].len())?;
            for (link, &(to, _)) in web.strong[from].iter().enumerate() {
                if on_path(to) && to != start {
                    continue;
                }
                let last = hop(web, from, link);
                let stage = advance(technique, so_far.first().map_or(0, |tip| tip.stage), last);
                let done = stage == stages - 1;
                if done
                    && before.is_some()
                    && Chain::may_tell(search.grid, &web.nodes[start], &last.to)
                {
                    search.meter.spend(100)?;
                    let hops = so_far.iter().rev().map(|tip| hop(web, tip.from, tip.link));
                    Chain(hops.chain([last]).collect()).offer(search);
                }
                if to == start || done && technique == AlsXyWing {
                    continue;
                }
                if !std::mem::replace(&mut seen[to * stages + stage][1], true) {
                    tips.push(Tip { from, link, to, before, stage });
                    let work = web.weak(&web.nodes[to], |node| {
                        let seen = &mut seen[node * stages + stage][0];
                        if !*seen && node != from && !on_path(node) {
                            *seen = true;
                            queue.push((node, Some(tips.len() - 1)));
                        }
                    });
                    search.meter.spend(work / 2)?;
                }
            }
        }
    }
    Ok(())
}

/// Offers the closed loops of a few links. What a loop removes depends on its whole route, so the
/// shortest chains do not show them all.
fn every_loop(search: &mut Search, web: &Web) -> Work {
    for start in 0..web.nodes.len() {
        // How many strong links each false node is from closing a loop whose lowest node is `start`.
        let mut distance = vec![usize::MAX; web.nodes.len()];
        let mut layer = vec![start];
        for links in 1..=LONGEST_LOOP {
            for from in std::mem::take(&mut layer) {
                let work = web.weak(&web.nodes[from], |node| {
                    for &(before, _) in &web.strong[node] {
                        if node.min(before) >= start && distance[before] == usize::MAX {
                            distance[before] = links;
                            layer.push(before);
                        }
                    }
                });
                search.meter.spend(work)?;
            }
        }
        if distance[start] <= LONGEST_LOOP {
            extend_loop(search, web, &distance, &mut vec![start], &mut Vec::new())?;
        }
    }
    Ok(())
}

/// `path` holds the nodes of `hops`, and then the false node to go on from.
fn extend_loop(
    search: &mut Search,
    web: &Web,
    distance: &[usize],
    path: &mut Vec<usize>,
    hops: &mut Vec<Hop>,
) -> Work {
    let (start, from) = (path[0], path[path.len() - 1]);
    for (link, &(to, _)) in web.strong[from].iter().enumerate() {
        if to < start || path.contains(&to) {
            continue;
        }
        path.push(to);
        hops.push(hop(web, from, link));
        let mut onward = Vec::new();
        let work = web.weak(&web.nodes[to], |node| onward.push(node));
        search.meter.spend(10 + work)?;
        onward.sort_unstable();
        onward.dedup();
        for node in onward {
            if node == start {
                if hops.len() > 1 && hops.iter().any(|&hop| advance(search.technique, 0, hop) > 0) {
                    search.meter.spend(100)?;
                    Chain(hops.clone()).offer_loop(search);
                }
            } else if distance[node] <= LONGEST_LOOP - hops.len() && !path.contains(&node) {
                path.push(node);
                extend_loop(search, web, distance, path, hops)?;
                path.pop();
            }
        }
        path.pop();
        hops.pop();
    }
    Ok(())
}
