//! Makes a task into a graph, in which every tour is a cycle through all vertices.
//!
//! An open tour is closed through one or two extra vertices, the hubs. A given start, end or
//! opening becomes forced edges. For a symmetric tour, every vertex and every edge has an image.
//!
//! If every move changes colour, the graph is *two-coloured*: every edge joins two colours. That
//! takes one hub if the tour's ends are the same colour, and two if they differ. For any other
//! piece all the squares count as one colour, and the one hub is of the other.

use crate::model::board::{Board, Square};
use crate::model::symmetry::Symmetry;
use crate::model::task::Task;
use crate::runtime::buffers;
use crate::runtime::random::Random;
use crate::runtime::watch::{Stopped, Watch};

pub use crate::model::remainder::{Edge, Vertex};

/// This many forced edges close a tour at most: from its end to a hub, the other hub, and its
/// start.
const MAX_CLOSING_EDGES: usize = 3;

/// A link is an edge as seen from one of its ends.
#[derive(Clone, Copy, Default)]
pub struct GraphLink {
    pub to: Vertex,
    pub edge: Edge,
}

/// This says where to cut a cycle, and which way to follow it, to get the tour that was asked for.
#[derive(Clone, Copy, Default)]
struct Cut {
    origin: Vertex,
    toward: Option<Vertex>,
    away_from: Option<Vertex>,
    origin_is_start: bool,
}

#[derive(Clone)]
pub struct Graph {
    pub board: Board,
    pub is_two_coloured: bool,
    /// This holds the square of each vertex. The hubs come after these.
    squares: Vec<Square>,
    colours: Vec<u8>,
    ends: Vec<[Vertex; 2]>,
    first_link: Vec<u32>,
    links: Vec<GraphLink>,
    forced: Vec<[Vertex; 2]>,
    cut: Cut,
    /// This and `edge_images` are empty if the tour need not be symmetric.
    vertex_images: Vec<Vertex>,
    edge_images: Vec<Edge>,
}

impl Graph {
    /// The task must have two squares or more, and have passed
    /// [`at_a_glance`](crate::solve::reasons::at_a_glance). `required` are further moves that the
    /// tour must make, in either direction. A symmetric tour makes no move over the centre
    /// unless it is required.
    pub fn new(task: &Task, required: &[[Square; 2]], watch: &mut Watch) -> Result<Self, Stopped> {
        let board = &task.board;
        let colour_of = |square| if board.moves_change_colour() { board.colour(square) } else { 0 };
        let squares = buffers::collected(board.squares(), board.tour_length(), watch)?;
        let mut vertex_of = buffers::filled(0, board.area(), watch)?;
        let mut colours = buffers::with_capacity(squares.len() + 2)?;
        for (vertex, &square) in (0..).zip(&squares) {
            watch.tick(1)?;
            vertex_of[square as usize] = vertex;
            colours.push(colour_of(square) as u8);
        }
        let vertex = |square: Square| vertex_of[square as usize];
        let opening = task.opening.windows(2).map(|pair| [pair[0], pair[1]]);
        let given = opening.chain(required.iter().copied()).map(|pair| pair.map(vertex));
        let ends = edges_of(board, &vertex_of, watch)?;
        let mut graph = Self::without_links(board, squares, colours, ends);
        let most_forced = task.opening.len() + required.len() + MAX_CLOSING_EDGES;
        graph.forced = buffers::collected(given, most_forced, watch)?;

        let (start, end) = (task.start().map(vertex), task.goal.end.map(vertex));
        // Two squares make no cycle, though their one tour counts as closed.
        if task.goal.closed && graph.squares.len() > 2 {
            graph.close_directly(start, task.opening.get(1).copied().map(vertex), end);
            if let Some(symmetry) = task.goal.symmetry {
                graph.impose(symmetry, required, &vertex_of, watch)?;
            }
        } else {
            graph.close_through_hubs(start, end);
        }
        graph.index_links(watch)?;
        if graph.is_symmetric() {
            graph.find_edge_images(watch)?;
        }
        Ok(graph)
    }

    /// Makes a graph that is no task's, so it has no tour to read. `colours` has one for each of
    /// `squares`, and then for the vertices that stand on no square.
    pub fn of_parts(
        board: &Board,
        squares: Vec<Square>,
        colours: Vec<u8>,
        ends: Vec<[Vertex; 2]>,
        watch: &mut Watch,
    ) -> Result<Self, Stopped> {
        let mut graph = Self::without_links(board, squares, colours, ends);
        graph.index_links(watch)?;
        Ok(graph)
    }

    fn without_links(
        board: &Board,
        squares: Vec<Square>,
        colours: Vec<u8>,
        ends: Vec<[Vertex; 2]>,
    ) -> Self {
        Self {
            board: board.clone(),
            is_two_coloured: board.moves_change_colour(),
            squares,
            colours,
            ends,
            first_link: Vec::new(),
            links: Vec::new(),
            forced: Vec::new(),
            cut: Cut::default(),
            vertex_images: Vec::new(),
            edge_images: Vec::new(),
        }
    }

    /// Gives each vertex its image, and removes the moves over the centre that are not required.
    fn impose(
        &mut self,
        symmetry: Symmetry,
        required: &[[Square; 2]],
        vertex_of: &[Vertex],
        watch: &mut Watch,
    ) -> Result<(), Stopped> {
        let vertex = |square: Square| vertex_of[square as usize];
        let images = self.squares.iter().map(|&square| vertex(symmetry.image(&self.board, square)));
        self.vertex_images = buffers::collected(images, self.len(), watch)?;
        // Two quarter rotations make a half one, which reverses such a move.
        for central in Symmetry::Half.central_moves(&self.board) {
            if !required.contains(&central) {
                self.ends.retain(|&ends| ends != central.map(vertex));
            }
        }
        Ok(())
    }

    fn find_edge_images(&mut self, watch: &mut Watch) -> Result<(), Stopped> {
        let images = self.ends.iter().map(|ends| {
            let [one, other] = ends.map(|vertex| self.image(vertex));
            self.edge_between(one, other).expect("the board is symmetric")
        });
        self.edge_images = buffers::collected(images, self.edge_count(), watch)?;
        Ok(())
    }

    fn close_directly(&mut self, start: Option<Vertex>, next: Option<Vertex>, end: Option<Vertex>) {
        if let (Some(start), Some(end)) = (start, end) {
            self.forced.push([end, start]);
        }
        self.cut = Cut {
            origin: start.or(end).unwrap_or(0),
            toward: next,
            away_from: end,
            origin_is_start: start.is_some() || end.is_none(),
        };
    }

    fn close_through_hubs(&mut self, start: Option<Vertex>, end: Option<Vertex>) {
        let counts = match self.is_two_coloured {
            true => self.board.colour_counts(),
            false => [self.squares.len(), 0],
        };
        let (origin, away_from) = if counts[0] == counts[1] {
            let start_colour = match (start, end) {
                (Some(start), _) => self.colour(start),
                (None, Some(end)) => 1 - self.colour(end),
                (None, None) => 0,
            };
            let before_start = self.add_hub(start_colour, &[start]);
            let after_end = self.add_hub(1 - start_colour, &[end]);
            self.ends.push([before_start, after_end]);
            self.forced.push([before_start, after_end]);
            (before_start, Some(after_end))
        } else {
            (self.add_hub(u8::from(counts[1] > counts[0]), &[start, end]), end)
        };
        self.cut = Cut { origin, toward: start, away_from, origin_is_start: false };
    }

    /// Adds a hub for the given ends of the tour; one that is `None` may be any square of `colour`.
    fn add_hub(&mut self, colour: u8, tour_ends: &[Option<Vertex>]) -> Vertex {
        let hub = self.colours.len() as Vertex;
        self.colours.push(1 - colour);
        let given = tour_ends.iter().flatten().map(|&vertex| [hub, vertex]);
        self.forced.extend(given.clone());
        if tour_ends.contains(&None) {
            let vertices = (0..).zip(&self.colours[..self.squares.len()]);
            self.ends.extend(vertices.filter(|&(_, &own)| own == colour).map(|(to, _)| [hub, to]));
        } else {
            self.ends.extend(given);
        }
        hub
    }

    fn index_links(&mut self, watch: &mut Watch) -> Result<(), Stopped> {
        let mut bounds = buffers::filled(0u32, self.len() + 1, watch)?;
        for &vertex in self.ends.as_flattened() {
            watch.tick(1)?;
            bounds[vertex as usize] += 1;
        }
        for vertex in 0..self.len() {
            bounds[vertex + 1] += bounds[vertex];
        }
        self.links = buffers::filled(GraphLink::default(), self.ends.len() * 2, watch)?;
        // Each vertex's range is filled from its top, which leaves `bounds` at its bottom.
        for (edge, &[one, other]) in self.ends.iter().enumerate().rev() {
            watch.tick(1)?;
            for (from, to) in [(one, other), (other, one)] {
                bounds[from as usize] -= 1;
                self.links[bounds[from as usize] as usize] = GraphLink { to, edge: edge as Edge };
            }
        }
        self.first_link = bounds;
        Ok(())
    }

    /// Reorders every vertex's links, so that searches meet other tours first.
    pub fn shuffle(&mut self, random: &mut Random, watch: &mut Watch) -> Result<(), Stopped> {
        for bounds in self.first_link.windows(2) {
            watch.tick(1)?;
            random.shuffle(&mut self.links[bounds[0] as usize..bounds[1] as usize]);
        }
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.colours.len()
    }

    pub fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.len() as Vertex
    }

    pub fn edge_count(&self) -> usize {
        self.ends.len()
    }

    pub fn forced(&self) -> &[[Vertex; 2]] {
        &self.forced
    }

    #[inline]
    pub fn is_symmetric(&self) -> bool {
        !self.vertex_images.is_empty()
    }

    /// Gives the image of a vertex, which is the vertex itself if the tour need not be symmetric.
    #[inline]
    pub fn image(&self, vertex: Vertex) -> Vertex {
        self.vertex_images.get(vertex as usize).copied().unwrap_or(vertex)
    }

    /// Gives the image of an edge. The tour must be symmetric.
    #[inline]
    pub fn edge_image(&self, edge: Edge) -> Edge {
        self.edge_images[edge as usize]
    }

    /// Gives the one edge that stands for an edge and all its images.
    pub fn least_image(&self, edge: Edge) -> Edge {
        let rotated = |&last: &Edge| self.edge_images.get(last as usize).copied();
        std::iter::successors(Some(edge), rotated).take(4).fold(edge, Edge::min)
    }

    /// Gives `None` for a hub.
    #[inline]
    pub fn square(&self, vertex: Vertex) -> Option<Square> {
        self.squares.get(vertex as usize).copied()
    }

    #[inline]
    pub fn colour(&self, vertex: Vertex) -> u8 {
        self.colours[vertex as usize]
    }

    #[inline]
    pub fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.ends[edge as usize]
    }

    #[inline]
    pub fn links(&self, vertex: Vertex) -> &[GraphLink] {
        let vertex = vertex as usize;
        &self.links[self.first_link[vertex] as usize..self.first_link[vertex + 1] as usize]
    }

    #[inline]
    pub fn edge_between(&self, one: Vertex, other: Vertex) -> Option<Edge> {
        if self.colour(one) == self.colour(other) && self.is_two_coloured {
            return None;
        }
        // Hubs come last, and have far more links to look through.
        let (from, to) = (one.min(other), one.max(other));
        self.links(from).iter().find(|link| link.to == to).map(|link| link.edge)
    }

    /// Writes out the tour of a cycle in which each vertex has the two `neighbours`.
    #[inline]
    pub fn read_tour(
        &self,
        neighbours: impl Fn(Vertex) -> [Vertex; 2],
        tour: &mut Vec<Square>,
        watch: &mut Watch,
    ) -> Result<(), Stopped> {
        let Cut { origin, toward, away_from, origin_is_start } = self.cut;
        let step = |(previous, current): (Vertex, Vertex)| {
            let [one, other] = neighbours(current);
            (current, one ^ other ^ previous)
        };
        let [one, other] = neighbours(origin);
        let is_backwards = toward == Some(other) || away_from == Some(one);
        let [first, last] = if is_backwards { [other, one] } else { [one, other] };
        let mut forward = if origin_is_start { (last, origin) } else { (origin, first) };
        let mut backward = if origin_is_start { (origin, last) } else { (first, origin) };
        while self.square(backward.1).is_none() {
            backward = step(backward);
        }
        // From both ends at once: each step waits for the one before, but the two directions
        // overlap.
        if tour.len() != self.squares.len() {
            *tour = buffers::filled(0, self.squares.len(), watch)?;
        }
        let (front, back) = tour.split_at_mut(self.squares.len() / 2);
        for (early, late) in front.iter_mut().zip(back.iter_mut().rev()) {
            watch.tick(1)?;
            (*early, *late) = (self.squares[forward.1 as usize], self.squares[backward.1 as usize]);
            (forward, backward) = (step(forward), step(backward));
        }
        if back.len() > front.len() {
            back[0] = self.squares[forward.1 as usize];
        }
        Ok(())
    }
}

fn edges_of(
    board: &Board,
    vertex_of: &[Vertex],
    watch: &mut Watch,
) -> Result<Vec<[Vertex; 2]>, Stopped> {
    let jumps = board.forward_jumps();
    // With room for the hubs' edges too.
    let mut edges =
        buffers::with_capacity(board.tour_length() * (jumps.len() + 1) + MAX_CLOSING_EDGES)?;
    for square in board.squares() {
        watch.tick(1)?;
        for target in board.neighbours_in(square, &jumps) {
            edges.push([vertex_of[square as usize], vertex_of[target as usize]]);
        }
    }
    Ok(edges)
}
