//! Draws the conclusions that need a look at the whole graph. Its searches are depth-first, with
//! their own stack.

use super::cycle_cover::Cover;
use super::edge_choices::{Choices, Conflict, Soundness, Status};
use super::graph::{Edge, Vertex};
use crate::runtime::buffers::{self, Grow};
use crate::runtime::watch::{Stopped, Watch};

/// A finding is what a look at the whole graph shows.
pub enum Finding {
    /// The cover is one cycle, and as symmetric as the tour must be.
    Tour,
    Conflict(Conflict),
    /// The cover has these cycles beside its longest.
    Cycles(Vec<Vec<Vertex>>),
    /// The cover has a gap at this vertex.
    Gap(Vertex),
}

/// Mends and merges the cover, and draws every conclusion that the whole graph allows.
pub fn examine(
    choices: &mut Choices,
    cover: &mut Cover,
    watch: &mut Watch,
) -> Result<Finding, Stopped> {
    loop {
        if let Err(conflict) = cover.repair(choices, watch)? {
            return Ok(Finding::Conflict(conflict));
        }
        if let Some(vertex) = cover.gap() {
            return unless_falling_apart(Finding::Gap(vertex), choices, watch);
        }
        let cycles = cover.merge(choices, watch)?;
        if cycles.is_empty() && cover.is_symmetric(choices.graph()) {
            return Ok(Finding::Tour);
        }
        let fixed = fixed_edges(choices, cover, watch)?;
        if fixed.is_empty() {
            return unless_falling_apart(Finding::Cycles(cycles), choices, watch);
        }
        for (edge, status) in fixed {
            if let Err(conflict) = choices.settle(edge, status, watch)? {
                return Ok(Finding::Conflict(conflict));
            }
        }
    }
}

fn unless_falling_apart(
    finding: Finding,
    choices: &Choices,
    watch: &mut Watch,
) -> Result<Finding, Stopped> {
    Ok(holds_together(choices, watch)?.map_or_else(Finding::Conflict, |()| finding))
}

/// Gives the open edges that are in every cover, or in none, with the status that they must get.
///
/// Point each open edge one way if it is in `cover` and the other way if not. Another cover differs
/// from this one along directed cycles, so an edge on no such cycle can never change sides. Only
/// two colours tell which way to point an edge.
fn fixed_edges(
    choices: &Choices,
    cover: &Cover,
    watch: &mut Watch,
) -> Result<Vec<(Edge, Status)>, Stopped> {
    if !choices.graph().is_two_coloured {
        return Ok(Vec::new());
    }
    let component = strong_components(choices, cover, watch)?;
    let mut fixed = Vec::new();
    for &vertex in choices.unfinished() {
        watch.tick(1)?;
        for link in choices.open_links(vertex) {
            if component[vertex as usize] < component[link.to as usize] {
                let taken = cover.has(vertex, link.edge);
                fixed.try_push((link.edge, if taken { Status::Taken } else { Status::Dropped }))?;
            }
        }
    }
    Ok(fixed)
}

/// This is a vertex on the stack of [`strong_components`].
struct ComponentFrame {
    vertex: Vertex,
    /// This says how many vertices had been seen when it was, itself included.
    order: u32,
    /// So many vertices were in no finished component when it was first seen.
    live_below: u32,
    next_link: u32,
}

/// This is Tarjan's algorithm. Vertices get the same number if and only if they share a component.
fn strong_components(
    choices: &Choices,
    cover: &Cover,
    watch: &mut Watch,
) -> Result<Vec<u32>, Stopped> {
    let graph = choices.graph();
    // 0 is unseen. A finished component is numbered above every live vertex, so `min` ignores it.
    let mut low = buffers::zeroed::<u32>(graph.len())?;
    let (mut seen, mut component) = (0, u32::MAX);
    let (mut live, mut stack) = (Vec::new(), Vec::new());
    for &root in choices.unfinished() {
        let mut entering = (low[root as usize] == 0).then_some(root);
        loop {
            watch.tick(1)?;
            if let Some(vertex) = entering.take() {
                seen += 1;
                low[vertex as usize] = seen;
                let live_below = live.len() as u32;
                stack.try_push(ComponentFrame { vertex, order: seen, live_below, next_link: 0 })?;
                live.try_push(vertex)?;
            }
            let Some(frame) = stack.last_mut() else { break };
            let vertex = frame.vertex;
            let Some(link) = graph.links(vertex).get(frame.next_link as usize) else {
                if low[vertex as usize] == frame.order {
                    for member in live.drain(frame.live_below as usize..) {
                        low[member as usize] = component;
                    }
                    component -= 1;
                }
                stack.pop();
                continue;
            };
            let points_away = || cover.has(vertex, link.edge) == (graph.colour(vertex) == 1);
            if choices.status(link.edge) == Status::Open && points_away() {
                if low[link.to as usize] == 0 {
                    // Back from the child, this same link is looked at again and passes `low` up.
                    entering = Some(link.to);
                    continue;
                }
                low[vertex as usize] = low[vertex as usize].min(low[link.to as usize]);
            }
            frame.next_link += 1;
        }
    }
    Ok(low)
}

/// A cycle through everything can't exist if the usable edges fall apart, or would without one
/// vertex.
fn holds_together(choices: &Choices, watch: &mut Watch) -> Result<Soundness, Stopped> {
    let graph = choices.graph();
    let mut order = buffers::zeroed::<u32>(graph.len())?;
    let mut seen = 1;
    order[0] = seen;
    // Each entry is a vertex, the earliest vertex that its subtree links to, and its next link.
    let mut stack: Vec<(Vertex, u32, u32)> = vec![(0, seen, 0)];
    while let Some((vertex, low, next)) = stack.last_mut() {
        watch.tick(1)?;
        if let Some(link) = graph.links(*vertex).get(*next as usize) {
            *next += 1;
            match order[link.to as usize] {
                _ if choices.status(link.edge) == Status::Dropped => {}
                0 => {
                    seen += 1;
                    order[link.to as usize] = seen;
                    stack.try_push((link.to, seen, 0))?;
                }
                earlier => *low = earlier.min(*low),
            }
            continue;
        }
        let (child, child_low) = (*vertex, *low);
        stack.pop();
        if let Some((parent, low, _)) = stack.last_mut() {
            let cuts = match *parent {
                0 => (seen as usize) < graph.len(),
                _ => child_low >= order[*parent as usize],
            };
            if cuts {
                return Ok(Err(Conflict([*parent, child])));
            }
            *low = child_low.min(*low);
        }
    }
    Ok(Ok(()))
}
