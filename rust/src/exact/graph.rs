//! A task as a two-coloured graph in which every tour is a cycle through all vertices.
//!
//! An open tour is closed through one or two extra vertices, the hubs: one if its ends are the
//! same colour, two if they differ. A given start, end or opening becomes forced edges.
//! For a symmetric tour, every vertex and every edge has an image.

use crate::board::{Board, Square};
use crate::buffers;
use crate::random::Random;
use crate::task::Task;
use crate::watch::{Stopped, Watch};

pub use crate::remainder::{Edge, Vertex};

/// The forced edges that close a tour: from its end to a hub, the other hub, and its start.
const MAX_CLOSING_EDGES: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct Link {
    pub to: Vertex,
    pub edge: Edge,
}

/// Where to cut a cycle, and which way to follow it, to get the tour that was asked for.
#[derive(Clone, Copy, Default)]
struct Cut {
    origin: Vertex,
    toward: Option<Vertex>,
    away_from: Option<Vertex>,
    origin_is_start: bool,
}

#[derive(Clone, Default)]
pub struct Graph {
    /// Of the board, and whether that is more than its height.
    pub width: u32,
    pub is_wide: bool,
    /// The square of each vertex; the hubs come after these.
    squares: Vec<Square>,
    colours: Vec<u8>,
    ends: Vec<[Vertex; 2]>,
    first_link: Vec<u32>,
    links: Vec<Link>,
    forced: Vec<[Vertex; 2]>,
    cut: Cut,
    /// Both are empty if the tour need not be symmetric.
    vertex_images: Vec<Vertex>,
    edge_images: Vec<Edge>,
}

impl Graph {
    /// The task must have two squares or more and be sound by [`crate::reason::at_a_glance`].
    /// `required` are further moves that the tour must make, in either direction. A symmetric
    /// tour makes no move through the centre unless it is required.
    pub fn new(task: &Task, required: &[[Square; 2]], watch: &mut Watch) -> Result<Self, Stopped> {
        let board = &task.board;
        let squares = buffers::collected(board.squares(), board.tour_length(), watch)?;
        let mut vertex_of = buffers::filled(0, board.area(), watch)?;
        let mut colours = buffers::with_capacity(squares.len() + 2)?;
        for (vertex, &square) in (0..).zip(&squares) {
            watch.tick(1)?;
            vertex_of[square as usize] = vertex;
            colours.push(board.colour(square) as u8);
        }
        let vertex = |square: Square| vertex_of[square as usize];
        let opening = task.opening.windows(2).map(|pair| [pair[0], pair[1]]);
        let given = opening.chain(required.iter().copied()).map(|pair| pair.map(vertex));
        let mut graph = Self {
            ends: knight_edges(board, &vertex_of, watch)?,
            forced: buffers::collected(
                given,
                task.opening.len() + required.len() + MAX_CLOSING_EDGES,
                watch,
            )?,
            squares,
            colours,
            width: board.width(),
            is_wide: board.width() > board.height(),
            ..Self::default()
        };
        let (start, end) = (task.start().map(vertex), task.goal.end.map(vertex));
        // Two squares make no cycle, though their one tour counts as closed.
        if task.goal.closed && graph.squares.len() > 2 {
            graph.close_directly(start, task.opening.get(1).copied().map(vertex), end);
            if let Some(symmetry) = task.goal.symmetry {
                let images = graph.squares.iter().map(|&it| vertex(symmetry.image(board, it)));
                graph.vertex_images = buffers::collected(images, graph.len(), watch)?;
                let central = symmetry.central_moves(board).into_iter();
                for banned in central.filter(|it| !required.contains(it)) {
                    graph.ends.retain(|&ends| ends != banned.map(vertex));
                }
            }
        } else {
            graph.close_through_hubs(board.colour_counts(), start, end);
        }
        graph.index_links(watch)?;
        if graph.is_symmetric() {
            let images = graph.ends.iter().map(|ends| {
                let [one, other] = ends.map(|vertex| graph.image(vertex));
                graph.edge_between(one, other).expect("the board is symmetric")
            });
            graph.edge_images = buffers::collected(images, graph.edge_count(), watch)?;
        }
        Ok(graph)
    }

    /// A graph that is no task's, so it has no tour to read. `colours` has one for each of
    /// `squares`, and then for the vertices that stand on no square.
    pub fn of_parts(
        width: u32,
        squares: Vec<Square>,
        colours: Vec<u8>,
        ends: Vec<[Vertex; 2]>,
        watch: &mut Watch,
    ) -> Result<Self, Stopped> {
        let mut graph = Self { width, squares, colours, ends, ..Self::default() };
        graph.index_links(watch)?;
        Ok(graph)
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

    fn close_through_hubs(
        &mut self,
        counts: [usize; 2],
        start: Option<Vertex>,
        end: Option<Vertex>,
    ) {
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
        self.links = buffers::filled(Link::default(), self.ends.len() * 2, watch)?;
        // Each vertex's range is filled from its top, which leaves `bounds` at its bottom.
        for (edge, &[one, other]) in self.ends.iter().enumerate().rev() {
            watch.tick(1)?;
            for (from, to) in [(one, other), (other, one)] {
                bounds[from as usize] -= 1;
                self.links[bounds[from as usize] as usize] = Link { to, edge: edge as Edge };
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

    /// Itself, if the tour need not be symmetric.
    #[inline]
    pub fn image(&self, vertex: Vertex) -> Vertex {
        self.vertex_images.get(vertex as usize).copied().unwrap_or(vertex)
    }

    /// Only for a symmetric tour.
    #[inline]
    pub fn edge_image(&self, edge: Edge) -> Edge {
        self.edge_images[edge as usize]
    }

    /// One name for an edge and all its images.
    pub fn least_image(&self, edge: Edge) -> Edge {
        let turned = |&last: &Edge| self.edge_images.get(last as usize).copied();
        std::iter::successors(Some(edge), turned).take(4).fold(edge, Edge::min)
    }

    /// `None` for a hub.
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
    pub fn links(&self, vertex: Vertex) -> &[Link] {
        let vertex = vertex as usize;
        &self.links[self.first_link[vertex] as usize..self.first_link[vertex + 1] as usize]
    }

    #[inline]
    pub fn edge_between(&self, one: Vertex, other: Vertex) -> Option<Edge> {
        if self.colour(one) == self.colour(other) {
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
        let turn = toward == Some(other) || away_from == Some(one);
        let [first, last] = if turn { [other, one] } else { [one, other] };
        let mut forward = if origin_is_start { (last, origin) } else { (origin, first) };
        let mut backward = if origin_is_start { (origin, last) } else { (first, origin) };
        while self.square(backward.1).is_none() {
            backward = step(backward);
        }
        // From both ends at once: each step waits for the one before, but two walks overlap.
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

fn knight_edges(
    board: &Board,
    vertex_of: &[Vertex],
    watch: &mut Watch,
) -> Result<Vec<[Vertex; 2]>, Stopped> {
    const UPWARD: [(i32, i32); 4] = [(-2, 1), (2, 1), (-1, 2), (1, 2)];
    // With room for the hubs' edges too.
    let mut edges =
        buffers::with_capacity(board.tour_length() * (UPWARD.len() + 1) + MAX_CLOSING_EDGES)?;
    for square in board.squares() {
        watch.tick(1)?;
        for target in board.neighbours_in(square, &UPWARD) {
            edges.push([vertex_of[square as usize], vertex_of[target as usize]]);
        }
    }
    Ok(edges)
}
