//! A remainder is what is left to decide of a task, as a graph. A tour is a cycle through all its
//! vertices.
//!
//! The moves that are given or forced make *segments*. Only the two ends of a segment remain, as
//! each other's *mates*. An open tour is closed through one or two *hubs*, which stand on no
//! square.
//!
//! For a symmetric tour, one vertex stands for a square and all its images. A cycle through those
//! vertices is then either one tour or several loops, and it is a tour just if it takes an odd
//! number of the *twisted* links, those that lead to an odd number of rotations of the square that
//! stands for all.

use super::board::{Board, Square};

pub type Vertex = u32;
pub type Edge = u32;

/// A node describes one vertex.
#[derive(Clone, Copy)]
pub struct Node {
    /// A hub has no square.
    pub square: Option<Square>,
    /// This is as in the exact solver's graph: no hub is linked to a vertex of its own colour.
    pub colour: u8,
    /// This is the other end of the vertex's segment, or the vertex itself if it ends none.
    pub mate: Vertex,
}

/// A link is an undecided edge, as seen from one of its ends.
#[derive(Clone, Copy)]
pub struct Link {
    pub to: Vertex,
    /// This is the link's number in the graph of the whole task.
    pub edge: Edge,
    pub twisted: bool,
}

pub struct Remainder {
    pub board: Board,
    /// The hubs come last.
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
    /// The links of each vertex end at this place in `links`.
    pub link_ends: Vec<u32>,
    /// In a folded remainder each vertex stands for several squares, and the colours mean nothing.
    pub is_folded: bool,
    /// This says whether the segments leave an odd number of twisted links to be taken.
    pub must_twist: bool,
}

impl Remainder {
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    pub fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.size() as Vertex
    }

    /// Gives the vertices that are not hubs.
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

    /// Gives how many links the tour takes at this vertex.
    #[inline]
    pub fn need(&self, vertex: Vertex) -> u32 {
        1 + u32::from(self.mate(vertex) == vertex)
    }

    #[inline]
    pub fn links(&self, vertex: Vertex) -> &[Link] {
        let first = vertex.checked_sub(1).map_or(0, |before| self.link_ends[before as usize]);
        &self.links[first as usize..self.link_ends[vertex as usize] as usize]
    }

    /// Gives the squares at the far ends of a vertex's links and of its segment.
    pub fn adjacent_squares(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> + '_ {
        let linked = self.links(vertex).iter().map(|link| link.to);
        linked.chain([self.mate(vertex)]).filter(move |&to| to != vertex && !self.is_hub(to))
    }

    /// Gives the vertex at the other end of `edge`, which is one of the links of `vertex`.
    pub fn far_end(&self, vertex: Vertex, edge: Edge) -> Vertex {
        self.links(vertex).iter().find(|link| link.edge == edge).expect("it is the vertex's own").to
    }

    /// Gives the edge that `images`, which has a vertex for each vertex, lays this edge on.
    pub fn edge_image(&self, vertex: Vertex, edge: Edge, images: &[Vertex]) -> Option<Edge> {
        let [one, other] = [vertex, self.far_end(vertex, edge)].map(|end| images[end as usize]);
        self.edge_between(one, other)
    }

    pub fn edge_between(&self, one: Vertex, other: Vertex) -> Option<Edge> {
        // Hubs come last, and have far more links to look through.
        let (from, to) = (one.min(other), one.max(other));
        self.links(from).iter().find(|link| link.to == to).map(|link| link.edge)
    }

    /// Gives the square of a vertex that is not a hub.
    pub fn square(&self, vertex: Vertex) -> Square {
        self.nodes[vertex as usize].square.expect("it is no hub")
    }
}
