//! What is left to decide of a task, as a graph: a tour is a cycle through all its vertices.
//!
//! The moves that are given or forced make *runs*. Only the two ends of a run remain, as each
//! other's *mates*. An open tour is closed through one or two *hubs*, which stand on no square.
//!
//! For a symmetric tour, one vertex stands for a square and all its images. A cycle through those
//! vertices is then either one tour or several loops, and it is a tour just if it takes an odd
//! number of the *twisted* links, those that lead to an odd turn of the square that stands for all.

use crate::board::Square;

pub type Vertex = u32;
pub type Edge = u32;

#[derive(Clone, Copy)]
pub struct Node {
    /// `None` for a hub.
    pub square: Option<Square>,
    pub colour: u8,
    /// Itself, if it ends no run.
    pub mate: Vertex,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub to: Vertex,
    /// Its number in the graph of the whole task.
    pub edge: Edge,
    pub twisted: bool,
}

#[derive(Default)]
pub struct Remainder {
    /// Of the board.
    pub width: u32,
    /// The hubs come last.
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
    /// Where the links of each vertex end.
    pub link_ends: Vec<u32>,
    /// Whether each vertex stands for several squares. If so, their colours mean nothing.
    pub is_folded: bool,
    /// Whether the runs leave an odd number of twisted links to be taken.
    pub must_twist: bool,
}

impl Remainder {
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    pub fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.size() as Vertex
    }

    /// The vertices that are not hubs.
    pub fn squares(&self) -> std::ops::Range<Vertex> {
        0..self.hubs().start
    }

    pub fn hubs(&self) -> std::ops::Range<Vertex> {
        let hubs = self.nodes.iter().rev().take_while(|node| node.square.is_none()).count();
        (self.size() - hubs) as Vertex..self.size() as Vertex
    }

    #[inline]
    pub fn is_hub(&self, vertex: Vertex) -> bool {
        self.nodes[vertex as usize].square.is_none()
    }

    #[inline]
    pub fn mate(&self, vertex: Vertex) -> Vertex {
        self.nodes[vertex as usize].mate
    }

    #[inline]
    pub fn colour(&self, vertex: Vertex) -> u8 {
        self.nodes[vertex as usize].colour
    }

    /// How many links the tour takes at this vertex.
    #[inline]
    pub fn need(&self, vertex: Vertex) -> u32 {
        1 + u32::from(self.mate(vertex) == vertex)
    }

    #[inline]
    pub fn links(&self, vertex: Vertex) -> &[Link] {
        let first = vertex.checked_sub(1).map_or(0, |before| self.link_ends[before as usize]);
        &self.links[first as usize..self.link_ends[vertex as usize] as usize]
    }

    /// The squares at the far ends of a vertex's links and of its run.
    pub fn adjacent_squares(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> + '_ {
        let linked = self.links(vertex).iter().map(|link| link.to);
        linked.chain([self.mate(vertex)]).filter(move |&to| to != vertex && !self.is_hub(to))
    }

    pub fn edge_between(&self, one: Vertex, other: Vertex) -> Option<Edge> {
        // Hubs come last, and have far more links to look through.
        let (from, to) = (one.min(other), one.max(other));
        self.links(from).iter().find(|link| link.to == to).map(|link| link.edge)
    }

    /// Not for a hub.
    pub fn file_and_rank(&self, vertex: Vertex) -> (u32, u32) {
        let square = self.nodes[vertex as usize].square.expect("it is no hub");
        (square % self.width, square / self.width)
    }
}
