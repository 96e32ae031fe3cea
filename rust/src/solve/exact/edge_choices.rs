//! Tracks which edges are taken and which are dropped, draws what follows from that, and can undo
//! it.
//!
//! Three rules run after every choice: a vertex with two usable edges takes both, a vertex with two
//! taken edges drops the rest, and an edge that would close a short cycle is dropped. In a
//! symmetric tour, a fourth rule gives an edge's image the same fate.

use super::graph::{Edge, Graph, GraphLink, Vertex};
use crate::runtime::buffers::{self, Grow};
use crate::runtime::watch::{Stopped, Watch};

/// A copy of the choices takes at most this much for each vertex, and for each edge.
const BYTES_PER_VERTEX: usize = 70;
const BYTES_PER_EDGE: usize = 41;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Open,
    Taken,
    Dropped,
}

/// The choices contradict each other at this edge or vertex.
#[derive(Clone, Copy, Debug)]
pub struct Conflict(pub [Vertex; 2]);

impl Conflict {
    pub fn at(vertex: Vertex) -> Self {
        Self([vertex; 2])
    }
}

/// This is `Ok` if the choices can stand, as far as the rules tell.
pub type Soundness = Result<(), Conflict>;

#[derive(Clone, Copy)]
struct VertexState {
    /// This counts the edges that are open or taken.
    usable: u32,
    taken: u32,
    /// These are the far ends of the taken edges.
    neighbours: [Vertex; 2],
    /// While this vertex ends a segment of taken edges, this is the segment's other end.
    mate: Vertex,
    /// This is the vertex's place in `unfinished`.
    place: u32,
}

#[derive(Clone, Copy)]
struct Change {
    edge: Edge,
    /// If the edge was taken, its ends had these mates before.
    mates: [Vertex; 2],
}

/// The ledger holds everything but the graph, so that the rules can change it while they read the
/// graph.
#[derive(Clone)]
struct Ledger {
    status: Vec<Status>,
    vertices: Vec<VertexState>,
    taken: usize,
    /// The first `unfinished_count` lack two taken edges. Undoing only has to raise the count.
    unfinished: Vec<Vertex>,
    unfinished_count: usize,
    trail: Vec<Change>,
    /// A rule applies to each of these vertices. None is here twice.
    agenda: Vec<Vertex>,
}

/// The choices are the state of every edge of a graph, with the guesses that led to it.
#[derive(Clone)]
pub struct Choices {
    graph: Graph,
    ledger: Ledger,
    /// This holds each guess that stands, with the length of the trail before it.
    guesses: Vec<(Edge, usize)>,
    /// [`Choices::next_change`] has handed out this much of the trail.
    reported: usize,
    /// This much of the trail has been passed on to the edges' images.
    passed_to_images: usize,
}

impl Choices {
    /// Takes the graph's forced edges, which may already be in conflict.
    pub fn new(graph: Graph, watch: &mut Watch) -> Result<(Self, Soundness), Stopped> {
        let mut vertices = buffers::with_capacity(graph.len())?;
        for vertex in graph.vertices() {
            watch.tick(1)?;
            let usable = graph.links(vertex).len() as u32;
            let (mate, place) = (vertex, vertex);
            vertices.push(VertexState { usable, taken: 0, neighbours: [0; 2], mate, place });
        }
        let mut ledger = Ledger {
            status: buffers::filled(Status::Open, graph.edge_count(), watch)?,
            vertices,
            taken: 0,
            unfinished: buffers::collected(graph.vertices(), graph.len(), watch)?,
            unfinished_count: graph.len(),
            trail: buffers::with_capacity(graph.edge_count())?,
            agenda: buffers::with_capacity(graph.len())?,
        };
        let soundness = ledger.take_forced(&graph);
        let mut choices =
            Self { graph, ledger, guesses: Vec::new(), reported: 0, passed_to_images: 0 };
        let soundness = choices.follow_rules(soundness, watch)?;
        Ok((choices, soundness))
    }

    pub fn try_clone(&self) -> Result<Self, Stopped> {
        let (vertices, edges) = (self.graph.len(), self.graph.edge_count());
        buffers::expect_to_use(vertices * BYTES_PER_VERTEX + edges * BYTES_PER_EDGE)?;
        Ok(self.clone())
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    #[inline]
    pub fn status(&self, edge: Edge) -> Status {
        self.ledger.status[edge as usize]
    }

    #[inline]
    pub fn open_links(&self, vertex: Vertex) -> impl Iterator<Item = GraphLink> + '_ {
        let links = self.graph.links(vertex).iter().copied();
        links.filter(|link| self.status(link.edge) == Status::Open)
    }

    /// Gives the vertices that still lack an edge. With none left, the taken edges are a tour.
    pub fn unfinished(&self) -> &[Vertex] {
        &self.ledger.unfinished[..self.ledger.unfinished_count]
    }

    /// Gives the far ends of a finished vertex's two edges.
    #[inline]
    pub fn neighbours(&self, vertex: Vertex) -> [Vertex; 2] {
        self.ledger.vertices[vertex as usize].neighbours
    }

    /// Gives the other end of the segment that an unfinished vertex ends, or the vertex itself if
    /// it ends none.
    pub fn mate(&self, vertex: Vertex) -> Vertex {
        self.ledger.vertices[vertex as usize].mate
    }

    /// Names a neighbour that an unfinished vertex still lacks, without taking the edge.
    #[inline]
    pub fn note_neighbour(&mut self, vertex: Vertex, slot: usize, neighbour: Vertex) {
        self.ledger.vertices[vertex as usize].neighbours[slot] = neighbour;
    }

    /// Gives a number that grows with the ways to finish `vertex`, from [`Choices::LEAST_FREEDOM`]
    /// up.
    #[inline]
    pub fn freedom(&self, vertex: Vertex) -> u32 {
        let state = &self.ledger.vertices[vertex as usize];
        2 * state.usable - state.taken
    }

    /// This is the freedom of a vertex with one edge taken, and two open to choose from.
    pub const LEAST_FREEDOM: u32 = 5;

    /// Gives the unfinished vertex with the least freedom, among enough of them to choose well.
    #[inline]
    pub fn tightest(&self) -> Option<Vertex> {
        let mut best = (u32::MAX, None);
        for &vertex in self.unfinished().iter().take(1024) {
            if self.freedom(vertex) < best.0 {
                best = (self.freedom(vertex), Some(vertex));
                if best.0 == Self::LEAST_FREEDOM {
                    break;
                }
            }
        }
        best.1
    }

    /// Takes an open edge on trial.
    #[inline]
    pub fn guess(&mut self, edge: Edge, watch: &mut Watch) -> Result<Soundness, Stopped> {
        self.guesses.try_push((edge, self.ledger.trail.len()))?;
        self.settle(edge, Status::Taken, watch)
    }

    /// Guesses all the edges that a tour of the [`crate::model::remainder`] of these choices takes.
    pub fn complete(&mut self, edges: &[Edge], watch: &mut Watch) -> Result<(), Stopped> {
        self.restart(watch)?;
        for &edge in edges {
            self.guess(edge, watch)?.expect("a tour breaks no rule");
        }
        assert!(self.unfinished().is_empty(), "a tour finishes every vertex");
        Ok(())
    }

    /// Undoes the latest guess and drops its edge instead. It gives `None` if there is no guess
    /// left.
    #[inline]
    pub fn retract(&mut self, watch: &mut Watch) -> Result<Option<Soundness>, Stopped> {
        let Some((edge, mark)) = self.guesses.pop() else { return Ok(None) };
        self.undo_to(mark, watch)?;
        self.settle(edge, Status::Dropped, watch).map(Some)
    }

    /// Undoes every guess. What was proved without one stays.
    pub fn restart(&mut self, watch: &mut Watch) -> Result<(), Stopped> {
        let first = self.guesses.drain(..).next();
        first.map_or(Ok(()), |(_, mark)| self.undo_to(mark, watch))
    }

    /// Undoes every guess, and has [`Choices::next_change`] begin again, for a new cover.
    pub fn start_over(&mut self, watch: &mut Watch) -> Result<(), Stopped> {
        self.reported = 0;
        self.restart(watch)
    }

    /// Takes or drops an edge as a consequence of the guesses that stand.
    #[inline]
    pub fn settle(
        &mut self,
        edge: Edge,
        to: Status,
        watch: &mut Watch,
    ) -> Result<Soundness, Stopped> {
        let soundness = self.ledger.settle(&self.graph, edge, to);
        self.follow_rules(soundness, watch)
    }

    /// Gives the next edge that was taken or dropped, and still is, since the last call.
    pub fn next_change(&mut self) -> Option<Edge> {
        let change = self.ledger.trail.get(self.reported)?;
        self.reported += 1;
        Some(change.edge)
    }

    #[inline]
    fn follow_rules(
        &mut self,
        mut soundness: Soundness,
        watch: &mut Watch,
    ) -> Result<Soundness, Stopped> {
        while soundness.is_ok() {
            soundness = if let Some(vertex) = self.ledger.agenda.pop() {
                self.ledger.finish(&self.graph, vertex)
            } else if self.graph.is_symmetric()
                && let Some(&Change { edge, .. }) = self.ledger.trail.get(self.passed_to_images)
            {
                self.passed_to_images += 1;
                let status = self.status(edge);
                self.ledger.settle(&self.graph, self.graph.edge_image(edge), status)
            } else {
                break;
            };
            watch.tick(1)?;
        }
        self.ledger.agenda.clear();
        Ok(soundness)
    }

    #[inline]
    fn undo_to(&mut self, mark: usize, watch: &mut Watch) -> Result<(), Stopped> {
        (self.reported, self.passed_to_images) =
            (self.reported.min(mark), self.passed_to_images.min(mark));
        for position in (mark..self.ledger.trail.len()).rev() {
            watch.tick(1)?;
            self.ledger.undo(&self.graph, self.ledger.trail[position]);
        }
        self.ledger.trail.truncate(mark);
        Ok(())
    }
}

impl Ledger {
    fn take_forced(&mut self, graph: &Graph) -> Soundness {
        for vertex in graph.vertices() {
            match graph.links(vertex).len() {
                0 | 1 => return Err(Conflict::at(vertex)),
                2 => self.agenda.push(vertex),
                _ => {}
            }
        }
        for &[one, other] in graph.forced() {
            match graph.edge_between(one, other).map(|edge| (edge, self.status[edge as usize])) {
                Some((edge, Status::Open)) => self.take(graph, edge)?,
                Some((_, Status::Taken)) => {}
                _ => return Err(Conflict([one, other])),
            }
        }
        Ok(())
    }

    #[inline]
    fn settle(&mut self, graph: &Graph, edge: Edge, to: Status) -> Soundness {
        match self.status[edge as usize] {
            Status::Open if to == Status::Taken => self.take(graph, edge),
            Status::Open => self.drop(graph, edge),
            status if status == to => Ok(()),
            _ => Err(Conflict(graph.ends(edge))),
        }
    }

    /// Settles the open edges of a vertex that has two taken, or only two usable.
    #[inline]
    fn finish(&mut self, graph: &Graph, vertex: Vertex) -> Soundness {
        let state = self.vertices[vertex as usize];
        if state.usable == state.taken {
            return Ok(());
        }
        for link in graph.links(vertex) {
            if self.status[link.edge as usize] == Status::Open {
                if state.taken == 2 {
                    self.drop(graph, link.edge)?;
                } else {
                    self.take(graph, link.edge)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn take(&mut self, graph: &Graph, edge: Edge) -> Soundness {
        let ends = graph.ends(edge);
        let [one, other] = ends.map(|vertex| self.vertices[vertex as usize]);
        let closes_short_cycle = one.mate == ends[1] && self.taken + 1 < graph.len();
        if one.taken == 2 || other.taken == 2 || closes_short_cycle {
            return Err(Conflict(ends));
        }
        let mates = [one.mate, other.mate];
        self.status[edge as usize] = Status::Taken;
        self.trail.push(Change { edge, mates });
        self.taken += 1;
        for side in 0..2 {
            self.vertices[mates[side] as usize].mate = mates[1 - side];
            self.attach(ends[side], ends[1 - side]);
        }
        if self.taken + 1 < graph.len()
            && let Some(shortcut) = graph.edge_between(mates[0], mates[1])
            && self.status[shortcut as usize] == Status::Open
        {
            return self.drop(graph, shortcut);
        }
        Ok(())
    }

    #[inline]
    fn attach(&mut self, vertex: Vertex, neighbour: Vertex) {
        let state = &mut self.vertices[vertex as usize];
        state.neighbours[state.taken as usize % 2] = neighbour;
        state.taken += 1;
        if state.taken < 2 {
            return;
        }
        if state.usable > 2 {
            self.agenda.push(vertex);
        }
        self.unfinished_count -= 1;
        let place = std::mem::replace(&mut state.place, self.unfinished_count as u32);
        let moved = std::mem::replace(&mut self.unfinished[self.unfinished_count], vertex);
        self.unfinished[place as usize] = moved;
        self.vertices[moved as usize].place = place;
    }

    #[inline]
    fn drop(&mut self, graph: &Graph, edge: Edge) -> Soundness {
        let ends = graph.ends(edge);
        if ends.iter().any(|&vertex| self.vertices[vertex as usize].usable == 2) {
            return Err(Conflict(ends));
        }
        self.status[edge as usize] = Status::Dropped;
        self.trail.push(Change { edge, mates: ends });
        for vertex in ends {
            let state = &mut self.vertices[vertex as usize];
            state.usable -= 1;
            if state.usable == 2 && state.taken < 2 {
                self.agenda.push(vertex);
            }
        }
        Ok(())
    }

    #[inline]
    fn undo(&mut self, graph: &Graph, Change { edge, mates }: Change) {
        let ends = graph.ends(edge);
        if std::mem::replace(&mut self.status[edge as usize], Status::Open) == Status::Dropped {
            for vertex in ends {
                self.vertices[vertex as usize].usable += 1;
            }
            return;
        }
        self.taken -= 1;
        for side in 0..2 {
            self.vertices[mates[side] as usize].mate = ends[side];
            let state = &mut self.vertices[ends[side] as usize];
            self.unfinished_count += usize::from(state.taken == 2);
            state.taken -= 1;
        }
    }
}
