//! Makes one room of a divided board into a task of its own for the exact solver.

use super::doors::Side;
use crate::model::remainder::{Edge, Remainder, Vertex};
use crate::runtime::buffers::{self, Grow};
use crate::runtime::random::Random;
use crate::runtime::watch::{Stopped, Watch};
use crate::solve::exact::edge_choices::Choices;
use crate::solve::exact::graph::Graph;
use crate::solve::exact::scheduler::{MakePartners, Scheduler};

/// This is what the paths of one room do at one door.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum DoorUse {
    None,
    /// A path of the room passes through the door.
    Through,
    /// A path of the room leads from the door to that one.
    PathTo(usize),
}

/// A pattern says what a room does at each door.
pub type DoorPattern = Vec<DoorUse>;

/// An outline says which part of a remainder is a room.
pub struct RoomOutline<'a> {
    pub remainder: &'a Remainder,
    /// This has the side of each vertex.
    pub sides: &'a [Side],
    pub doors: &'a [Vertex],
    /// The room is on this side of the doors.
    pub side: Side,
}

impl RoomOutline<'_> {
    /// A door belongs to the room too, unless the `other` room passes right through it.
    fn holds(&self, vertex: Vertex, other: &DoorPattern) -> bool {
        match self.doors.iter().position(|&door| door == vertex) {
            Some(door) => other[door] != DoorUse::Through,
            None => self.sides[vertex as usize] == self.side,
        }
    }

    /// Says whether a link or a segment is this room's. One between two doors is the near room's.
    fn owns(&self, ends: [Vertex; 2]) -> bool {
        match ends.map(|vertex| self.sides[vertex as usize]) {
            [Side::Door, Side::Door] => self.side == Side::Near,
            sides => sides.contains(&self.side),
        }
    }
}

/// A room is a graph of its own, in which made-up vertices stand for the other room's paths.
pub struct Room {
    pub scheduler: Scheduler,
    /// The room's first edges are these edges of the remainder.
    edges: Vec<Edge>,
    other: DoorPattern,
    /// Each door at which a path of the other room ends has here its vertex, and the made-up next
    /// one.
    path_ends: Vec<Option<[Vertex; 2]>>,
}

impl Room {
    /// Gives `None` if the room plainly can't fit the pattern of the `other` one.
    pub fn new(
        outline: &RoomOutline,
        other: DoorPattern,
        make_partners: MakePartners,
        watch: &mut Watch,
    ) -> Result<Option<Self>, Stopped> {
        let mut graph = RoomGraph::new(outline, &other, watch)?;
        let edges = graph.add_links(outline, watch)?;
        if !graph.add_segments(outline)? {
            return Ok(None);
        }
        let path_ends = graph.add_paths_of_other_room(outline.doors, &other)?;
        if outline.remainder.board.moves_change_colour() && !graph.has_even_colours() {
            return Ok(None);
        }
        let graph = graph.finish(outline.remainder, watch)?;
        let (choices, Ok(())) = Choices::new(graph, watch)? else { return Ok(None) };
        let scheduler = Scheduler::new(choices, Random::new(0), make_partners, watch)?;
        Ok(Some(Self { scheduler, edges, other, path_ends }))
    }

    /// Gives the edges of the remainder that the room takes, once it is solved.
    pub fn edges(&self) -> Result<Vec<Edge>, Stopped> {
        let (guessing, mut taken) = (&self.scheduler.guessing, Vec::new());
        for (own, &edge) in (0..).zip(&self.edges) {
            taken.try_extend(guessing.takes(own).then_some(edge))?;
        }
        Ok(taken)
    }

    /// Gives what the room does at each door, once it is solved.
    pub fn pattern(&self) -> DoorPattern {
        let door_at =
            |vertex| self.path_ends.iter().position(|it| it.is_some_and(|[end, _]| end == vertex));
        let follow = |[mut current, mut previous]: [Vertex; 2]| loop {
            let [one, other] = self.scheduler.guessing.neighbours(current);
            (previous, current) = (current, one ^ other ^ previous);
            if let Some(door) = door_at(current) {
                return DoorUse::PathTo(door);
            }
        };
        let own = |(&other, end): (&DoorUse, &Option<[Vertex; 2]>)| match other {
            DoorUse::None => DoorUse::Through,
            _ => end.map_or(DoorUse::None, follow),
        };
        self.other.iter().zip(&self.path_ends).map(own).collect()
    }
}

/// This is the graph of a room while it is being built.
struct RoomGraph {
    /// These are the remainder's vertices in the room, in ascending order. The made-up ones follow.
    members: Vec<Vertex>,
    colours: Vec<u8>,
    ends: Vec<[Vertex; 2]>,
}

impl RoomGraph {
    fn new(outline: &RoomOutline, other: &DoorPattern, watch: &mut Watch) -> Result<Self, Stopped> {
        let remainder = outline.remainder;
        let members = remainder.vertices().filter(|&vertex| outline.holds(vertex, other));
        let members = buffers::collected(members, remainder.size(), watch)?;
        let mut colours = Vec::new();
        colours.try_extend(members.iter().map(|&vertex| remainder.colour(vertex)))?;
        Ok(Self { members, colours, ends: Vec::new() })
    }

    /// Gives the room's own number for a vertex of the remainder, if that is in the room.
    fn number(&self, vertex: Vertex) -> Option<Vertex> {
        self.members.binary_search(&vertex).ok().map(|number| number as Vertex)
    }

    /// Adds the room's links, and gives the edge that each is in the remainder.
    fn add_links(
        &mut self,
        outline: &RoomOutline,
        watch: &mut Watch,
    ) -> Result<Vec<Edge>, Stopped> {
        let mut edges = Vec::new();
        for (from, &vertex) in (0..).zip(&self.members) {
            watch.tick(8)?;
            for link in outline.remainder.links(vertex) {
                if vertex < link.to
                    && outline.owns([vertex, link.to])
                    && let Some(to) = self.number(link.to)
                {
                    self.ends.try_push([from, to])?;
                    edges.try_push(link.edge)?;
                }
            }
        }
        Ok(edges)
    }

    /// Adds the room's segments. It gives false if one ends at a door that the other room uses up.
    fn add_segments(&mut self, outline: &RoomOutline) -> Result<bool, Stopped> {
        for vertex in outline.remainder.vertices() {
            let mate = outline.remainder.mate(vertex);
            if vertex < mate && outline.owns([vertex, mate]) {
                let (Some(one), Some(other)) = (self.number(vertex), self.number(mate)) else {
                    return Ok(false);
                };
                self.force_path([one, other])?;
            }
        }
        Ok(true)
    }

    /// Adds a made-up path for each path of the other room, and gives their ends, door by door.
    fn add_paths_of_other_room(
        &mut self,
        doors: &[Vertex],
        other: &DoorPattern,
    ) -> Result<Vec<Option<[Vertex; 2]>>, Stopped> {
        let mut path_ends = vec![None; doors.len()];
        for (door, &used) in other.iter().enumerate() {
            if let DoorUse::PathTo(far_door) = used
                && door < far_door
            {
                let ends =
                    [door, far_door].map(|end| self.number(doors[end]).expect("it is inside"));
                [path_ends[door], path_ends[far_door]] = self.force_path(ends)?.map(Some);
            }
        }
        Ok(path_ends)
    }

    /// If the graph is two-coloured, a cycle through all its vertices needs as many of one
    /// colour as of the other.
    fn has_even_colours(&self) -> bool {
        2 * self.colours.iter().filter(|&&colour| colour == 0).count() == self.colours.len()
    }

    fn finish(self, remainder: &Remainder, watch: &mut Watch) -> Result<Graph, Stopped> {
        let squares =
            self.members.iter().map_while(|&vertex| remainder.nodes[vertex as usize].square);
        let squares = buffers::collected(squares, self.members.len(), watch)?;
        Graph::of_parts(&remainder.board, squares, self.colours, self.ends, watch)
    }

    /// Joins two vertices through one or two new ones, as their colours need. Having no other
    /// edges, those force the path. Gives each of the two with its new neighbour.
    fn force_path(&mut self, [from, to]: [Vertex; 2]) -> Result<[[Vertex; 2]; 2], Stopped> {
        let (first, mut last) = (self.colours.len() as Vertex, from);
        while last == from || self.colours[last as usize] == self.colours[to as usize] {
            let new = self.colours.len() as Vertex;
            self.colours.try_push(1 - self.colours[last as usize])?;
            self.ends.try_push([last, new])?;
            last = new;
        }
        self.ends.try_push([last, to])?;
        Ok([[from, first], [to, last]])
    }
}
