//! Keeps a cover of the graph by cycles that respects the choices made.
//!
//! A tour is a cover with one cycle, so where there is no cover there is no tour. Covers are easy
//! to find (it is a matching, with two edges a vertex), and their cycles can often be merged.
//!
//! In a graph that is not two-coloured, the search for a cover may neither find one nor rule it
//! out. The cover then has a *gap*, which is left to the guessing.

use super::edge_choices::{Choices, Conflict, Soundness, Status};
use super::graph::{Edge, Graph, GraphLink, Vertex};
use crate::runtime::buffers::{self, Grow};
use crate::runtime::watch::{Stopped, Watch};

const NO_LINK: GraphLink = GraphLink { to: Vertex::MAX, edge: Edge::MAX };

/// An alternating path is at this vertex. Its edges are by turns outside and inside the cover.
#[derive(Clone, Copy)]
struct PathTip {
    vertex: Vertex,
    /// This says whether the next edge must be outside the cover.
    leaves_cover: bool,
}

/// Where the graph is not two-coloured, a path could go along an edge, round an odd loop, and back
/// along the same edge. Such a path can't be flipped.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Retracing {
    /// The search takes no edge both ways. What it finds is sound, but it may miss a path.
    Forbidden,
    /// The search misses no path, so it can prove that there is none.
    Allowed,
}

pub struct Cover {
    links: Vec<[GraphLink; 2]>,
    /// These vertices may have fewer than two links.
    lacking: Vec<Vertex>,
    /// This records how the search for an alternating path came to each tip.
    reached_by: Vec<[GraphLink; 2]>,
    /// This holds the cycle of each vertex, and `merged_into` the cycle that each cycle was merged
    /// into.
    cycle_of: Vec<u32>,
    merged_into: Vec<u32>,
}

impl Cover {
    pub fn new(graph: &Graph, watch: &mut Watch) -> Result<Self, Stopped> {
        Ok(Self {
            links: buffers::filled([NO_LINK; 2], graph.len(), watch)?,
            lacking: buffers::collected(graph.vertices().rev(), graph.len(), watch)?,
            reached_by: buffers::filled([NO_LINK; 2], graph.len(), watch)?,
            cycle_of: Vec::new(),
            merged_into: Vec::new(),
        })
    }

    #[inline]
    pub fn neighbours(&self, vertex: Vertex) -> [Vertex; 2] {
        self.links[vertex as usize].map(|link| link.to)
    }

    #[inline]
    pub fn has(&self, vertex: Vertex, edge: Edge) -> bool {
        self.links[vertex as usize].iter().any(|link| link.edge == edge)
    }

    /// Gives a vertex that still lacks a link after [`Cover::repair`], unless the cover is whole.
    pub fn gap(&self) -> Option<Vertex> {
        self.lacking.last().copied()
    }

    /// Says whether it has all the symmetry that is asked of the tour. It must be whole.
    pub fn is_symmetric(&self, graph: &Graph) -> bool {
        let has_image =
            |link: &GraphLink| self.has(graph.image(link.to), graph.edge_image(link.edge));
        !graph.is_symmetric() || self.links.as_flattened().iter().all(has_image)
    }

    /// Brings the cover in line with the latest choices, changing as little as it can.
    pub fn repair(
        &mut self,
        choices: &mut Choices,
        watch: &mut Watch,
    ) -> Result<Soundness, Stopped> {
        while let Some(edge) = choices.next_change() {
            watch.tick(1)?;
            self.follow_choice(choices, edge)?;
        }
        // Single edges come first: they are cheap, and leave few long paths to find.
        for position in (0..self.lacking.len()).rev() {
            watch.tick(1)?;
            let vertex = self.lacking[position];
            for link in choices.open_links(vertex) {
                if self.lacks_link(vertex)
                    && self.lacks_link(link.to)
                    && !self.has(vertex, link.edge)
                {
                    self.add(choices.graph(), link.edge);
                }
            }
        }
        while let Some(&vertex) = self.lacking.last() {
            watch.tick(1)?;
            if !self.lacks_link(vertex) {
                self.lacking.pop();
                continue;
            }
            if self.augment(choices, vertex, Retracing::Forbidden, watch)? {
                continue;
            }
            let may_have_missed_a_path = !choices.graph().is_two_coloured
                && self.augment(choices, vertex, Retracing::Allowed, watch)?;
            return Ok(if may_have_missed_a_path { Ok(()) } else { Err(Conflict::at(vertex)) });
        }
        Ok(Ok(()))
    }

    fn follow_choice(&mut self, choices: &Choices, edge: Edge) -> Result<(), Stopped> {
        let graph = choices.graph();
        let ends = graph.ends(edge);
        match (choices.status(edge), self.has(ends[0], edge)) {
            (Status::Dropped, true) => {
                self.remove(graph, edge);
                self.lacking.try_extend(ends)?;
            }
            (Status::Taken, false) => {
                for vertex in ends {
                    let [one, other] = self.links[vertex as usize];
                    if !self.lacks_link(vertex) {
                        let spare =
                            if choices.status(one.edge) == Status::Taken { other } else { one };
                        self.remove(graph, spare.edge);
                        self.lacking.try_push(spare.to)?;
                    }
                }
                self.add(graph, edge);
            }
            _ => {}
        }
        Ok(())
    }

    /// Looks for a shortest alternating path from `root` to another vertex that lacks a link, and
    /// says whether there is one. Unless it may retrace an edge, it is flipped, which gives both
    /// their link. If there is a cover, there is such a path.
    fn augment(
        &mut self,
        choices: &Choices,
        root: Vertex,
        retracing: Retracing,
        watch: &mut Watch,
    ) -> Result<bool, Stopped> {
        let mut queue = vec![PathTip { vertex: root, leaves_cover: true }];
        self.arrival(queue[0]).to = root;
        let (mut next, mut far_end) = (0, None);
        while let Some(&tip) = queue.get(next) {
            watch.tick(1)?;
            next += 1;
            if !tip.leaves_cover && self.can_end_path(tip.vertex, root) {
                far_end = Some(tip.vertex);
                break;
            }
            self.extend_path(choices, tip, retracing, &mut queue)?;
        }
        if let (Some(far_end), Retracing::Forbidden) = (far_end, retracing) {
            self.flip_path(choices.graph(), far_end, root);
        }
        for tip in queue {
            watch.tick(1)?;
            *self.arrival(tip) = NO_LINK;
        }
        Ok(far_end.is_some())
    }

    /// A path that comes back to its root gives it two links.
    fn can_end_path(&self, vertex: Vertex, root: Vertex) -> bool {
        let lacks_both = || self.neighbours(root) == [NO_LINK.to; 2];
        self.lacks_link(vertex) && (vertex != root || lacks_both())
    }

    /// Adds the tips that are one edge further, and have not been reached yet.
    #[inline]
    fn extend_path(
        &mut self,
        choices: &Choices,
        PathTip { vertex, leaves_cover }: PathTip,
        retracing: Retracing,
        queue: &mut Vec<PathTip>,
    ) -> Result<(), Stopped> {
        let own = self.links[vertex as usize];
        let barred = match retracing {
            Retracing::Forbidden => {
                self.arrival(PathTip { vertex, leaves_cover: !leaves_cover }).edge
            }
            Retracing::Allowed => NO_LINK.edge,
        };
        for link in if leaves_cover { choices.graph().links(vertex) } else { &own } {
            let is_usable = link.edge != NO_LINK.edge
                && link.edge != barred
                && choices.status(link.edge) == Status::Open;
            let alternates = !(leaves_cover && self.has(vertex, link.edge));
            let further = PathTip { vertex: link.to, leaves_cover: !leaves_cover };
            if is_usable && alternates && self.arrival(further).to == NO_LINK.to {
                *self.arrival(further) = GraphLink { to: vertex, edge: link.edge };
                queue.try_push(further)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn arrival(&mut self, tip: PathTip) -> &mut GraphLink {
        &mut self.reached_by[tip.vertex as usize][usize::from(tip.leaves_cover)]
    }

    fn flip_path(&mut self, graph: &Graph, mut vertex: Vertex, root: Vertex) {
        loop {
            let entering = *self.arrival(PathTip { vertex, leaves_cover: false });
            if entering.to == root {
                return self.add(graph, entering.edge);
            }
            let leaving = *self.arrival(PathTip { vertex: entering.to, leaves_cover: true });
            self.remove(graph, leaving.edge);
            self.add(graph, entering.edge);
            vertex = leaving.to;
        }
    }

    /// Merges cycles wherever swapping two edges does it. The cover must be whole.
    /// Returns the vertices of the cycles that are left, but for the longest, shortest cycle first.
    pub fn merge(
        &mut self,
        choices: &Choices,
        watch: &mut Watch,
    ) -> Result<Vec<Vec<Vertex>>, Stopped> {
        loop {
            let mut cycles = self.cycles(watch)?;
            cycles.sort_unstable_by_key(|cycle| (cycle.len(), cycle[0]));
            cycles.pop();
            let mut merged = false;
            for &vertex in cycles.iter().flatten() {
                watch.tick(8)?;
                merged |= self.merge_at(choices, vertex);
            }
            if !merged {
                return Ok(cycles);
            }
        }
    }

    /// Says whether two vertices were on one cycle when [`Cover::merge`] returned.
    pub fn same_cycle(&self, one: Vertex, other: Vertex) -> bool {
        self.cycle_of[one as usize] == self.cycle_of[other as usize]
    }

    fn cycles(&mut self, watch: &mut Watch) -> Result<Vec<Vec<Vertex>>, Stopped> {
        const UNSEEN: u32 = u32::MAX;
        self.cycle_of = buffers::filled(UNSEEN, self.links.len(), watch)?;
        let mut cycles = Vec::new();
        for first in 0..self.links.len() as Vertex {
            watch.tick(1)?;
            let (mut previous, mut current) = (self.neighbours(first)[0], first);
            let mut cycle = Vec::new();
            while self.cycle_of[current as usize] == UNSEEN {
                watch.tick(1)?;
                self.cycle_of[current as usize] = cycles.len() as u32;
                cycle.try_push(current)?;
                let [one, other] = self.neighbours(current);
                (previous, current) = (current, one ^ other ^ previous);
            }
            if !cycle.is_empty() {
                cycles.try_push(cycle)?;
            }
        }
        self.merged_into = buffers::collected(0..cycles.len() as u32, cycles.len(), watch)?;
        Ok(cycles)
    }

    /// Swaps `vertex`-`own` and `across`-`far` for `vertex`-`across` and `own`-`far`.
    fn merge_at(&mut self, choices: &Choices, vertex: Vertex) -> bool {
        let graph = choices.graph();
        let is_open = |edge| choices.status(edge) == Status::Open;
        for across in choices.open_links(vertex) {
            let cycles = [vertex, across.to].map(|vertex| self.merged_cycle(vertex));
            if cycles[0] == cycles[1] {
                continue;
            }
            for own in self.links[vertex as usize] {
                for far in self.links[across.to as usize] {
                    if is_open(own.edge)
                        && is_open(far.edge)
                        && let Some(bridge) = graph.edge_between(own.to, far.to)
                        && is_open(bridge)
                    {
                        self.remove(graph, own.edge);
                        self.remove(graph, far.edge);
                        self.add(graph, across.edge);
                        self.add(graph, bridge);
                        self.merged_into[cycles[0] as usize] = cycles[1];
                        return true;
                    }
                }
            }
        }
        false
    }

    fn merged_cycle(&mut self, vertex: Vertex) -> u32 {
        let mut cycle = self.cycle_of[vertex as usize] as usize;
        while self.merged_into[cycle] as usize != cycle {
            self.merged_into[cycle] = self.merged_into[self.merged_into[cycle] as usize];
            cycle = self.merged_into[cycle] as usize;
        }
        cycle as u32
    }

    #[inline]
    fn lacks_link(&self, vertex: Vertex) -> bool {
        self.has(vertex, NO_LINK.edge)
    }

    fn add(&mut self, graph: &Graph, edge: Edge) {
        let [one, other] = graph.ends(edge);
        self.replace(one, NO_LINK.edge, GraphLink { to: other, edge });
        self.replace(other, NO_LINK.edge, GraphLink { to: one, edge });
    }

    fn remove(&mut self, graph: &Graph, edge: Edge) {
        for vertex in graph.ends(edge) {
            self.replace(vertex, edge, NO_LINK);
        }
    }

    fn replace(&mut self, vertex: Vertex, old: Edge, new: GraphLink) {
        let links = &mut self.links[vertex as usize];
        let slot = usize::from(links[0].edge != old);
        debug_assert_eq!(links[slot].edge, old);
        links[slot] = new;
    }
}
