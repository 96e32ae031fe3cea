//! Looks for a few squares, the doors, without which a remainder falls into two rooms.
//!
//! As many routes that share no square lead from one patch of the board to another as there are
//! doors between the two. So it adds routes until no more fit, and sees where they are stopped.

use crate::model::remainder::{Remainder, Vertex};
use crate::runtime::buffers::{self, Grow};
use crate::runtime::random::Random;
use crate::runtime::watch::{Stopped, Watch};

const MAX_DOORS: usize = 4;
/// A smaller room is not worth a division.
const LEAST_PATCH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Near,
    /// Every hub counts as a door too.
    Door,
    Far,
}

impl Side {
    pub fn opposite(self) -> Self {
        match self {
            Self::Near => Self::Far,
            Self::Door => Self::Door,
            Self::Far => Self::Near,
        }
    }
}

/// Each vertex has two ports: a route enters it by one, and leaves it by the other.
type Port = usize;
const LEAVING: Port = 1;
const UNREACHED: Port = Port::MAX;

fn entry(vertex: Vertex) -> Port {
    2 * vertex as Port
}

/// Gives the side of each vertex, if few doors part two patches that are picked at random.
pub fn find(
    remainder: &Remainder,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<Option<Vec<Side>>, Stopped> {
    let squares = remainder.squares().len();
    let size = LEAST_PATCH + random.below(squares / 8 + 1);
    if squares < 3 * size {
        return Ok(None);
    }
    let mut patch_of = buffers::filled(Side::Door, remainder.size(), watch)?;
    let mut patch = |side| grow_patch(remainder, &mut patch_of, random.below(squares), side, size);
    let (Some(near), Some(_)) = (patch(Side::Near)?, patch(Side::Far)?) else { return Ok(None) };
    let mut beside_near = near.iter().flat_map(|&vertex| remainder.adjacent_squares(vertex));
    if beside_near.any(|vertex| patch_of[vertex as usize] == Side::Far) {
        return Ok(None);
    }

    // Where the route through each vertex comes from.
    let mut before: Vec<Option<Vertex>> = buffers::filled(None, remainder.size(), watch)?;
    for _ in 0..=MAX_DOORS {
        let (reached_from, arrival) = explore(remainder, &near, &patch_of, &before, watch)?;
        match arrival {
            Some(port) => add_route(&mut before, &reached_from, port),
            None => return sides(remainder, &reached_from, watch).map(Some),
        }
    }
    Ok(None)
}

/// Records the route that [`explore`] found to `port`, and what it changes of the earlier routes.
fn add_route(before: &mut [Option<Vertex>], reached_from: &[Port], mut port: Port) {
    while reached_from[port] != port {
        let from = reached_from[port];
        if port & LEAVING == 0 {
            before[port / 2] = (from / 2 != port / 2).then_some((from / 2) as Vertex);
        }
        port = from;
    }
}

/// When no more routes fit, the doors are the vertices that one could enter but not leave.
fn sides(
    remainder: &Remainder,
    reached_from: &[Port],
    watch: &mut Watch,
) -> Result<Vec<Side>, Stopped> {
    let side = |vertex| match reached_from[entry(vertex)..][..2] {
        [UNREACHED, UNREACHED] if !remainder.is_hub(vertex) => Side::Far,
        [_, UNREACHED] => Side::Door,
        _ => Side::Near,
    };
    buffers::collected(remainder.vertices().map(side), remainder.size(), watch)
}

/// Gives the `size` squares nearest to `seed`, and marks them in `patch_of`. It gives `None` if
/// they meet another patch.
fn grow_patch(
    remainder: &Remainder,
    patch_of: &mut [Side],
    seed: usize,
    side: Side,
    size: usize,
) -> Result<Option<Vec<Vertex>>, Stopped> {
    let (mut patch, mut waiting, mut next) = (Vec::new(), vec![seed as Vertex], 0);
    while let Some(&vertex) = waiting.get(next).filter(|_| patch.len() < size) {
        next += 1;
        match std::mem::replace(&mut patch_of[vertex as usize], side) {
            Side::Door => patch.try_push(vertex)?,
            marked if marked == side => continue,
            _ => return Ok(None),
        }
        waiting.try_extend(remainder.adjacent_squares(vertex))?;
    }
    Ok(Some(patch))
}

/// Looks for one more route, which may push the others aside. Gives the port from which each port
/// was reached, and the port of the far patch that was.
fn explore(
    remainder: &Remainder,
    near: &[Vertex],
    patch_of: &[Side],
    before: &[Option<Vertex>],
    watch: &mut Watch,
) -> Result<(Vec<Port>, Option<Port>), Stopped> {
    let mut reached_from = buffers::filled(UNREACHED, 2 * remainder.size(), watch)?;
    let mut queue = buffers::with_capacity(reached_from.len())?;
    for port in near.iter().flat_map(|&vertex| [entry(vertex), entry(vertex) + LEAVING]) {
        reached_from[port] = port;
        queue.push(port);
    }
    let mut next = 0;
    while let Some(&port) = queue.get(next) {
        watch.tick(1)?;
        next += 1;
        let (vertex, route_from) = ((port / 2) as Vertex, before[port / 2]);
        if patch_of[port / 2] == Side::Far {
            return Ok((reached_from, Some(port)));
        }
        let mut reach = |to: Port| {
            if reached_from[to] == UNREACHED {
                reached_from[to] = port;
                queue.push(to);
            }
        };
        if port & LEAVING == 0 {
            reach(entry(route_from.unwrap_or(vertex)) + LEAVING);
        } else {
            remainder
                .adjacent_squares(vertex)
                .chain(route_from.map(|_| vertex))
                .map(entry)
                .for_each(reach);
        }
    }
    Ok((reached_from, None))
}
