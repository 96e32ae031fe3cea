//! Looks for a few squares, the doors, without which a remainder falls into two rooms.
//!
//! As many routes that share no square lead from one patch of the board to another as there are
//! doors between the two. So it adds routes until no more fit, and sees where they are stopped.

use crate::buffers::{self, Grow};
use crate::random::Random;
use crate::remainder::{Remainder, Vertex};
use crate::watch::{Stopped, Watch};

pub const MAX_DOORS: usize = 4;
/// A smaller room is not worth a division.
const LEAST_PATCH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Near,
    /// A hub is one too.
    Door,
    Far,
}

/// A vertex as a route enters it, or leaves it.
type Gate = usize;
const LEAVING: Gate = 1;
const UNREACHED: Gate = Gate::MAX;

fn entry(vertex: Vertex) -> Gate {
    2 * vertex as Gate
}

/// The side of each vertex, if few doors part two patches that are picked at random.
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
    if near
        .iter()
        .flat_map(|&it| remainder.adjacent_squares(it))
        .any(|it| patch_of[it as usize] == Side::Far)
    {
        return Ok(None);
    }

    // Where the route through each vertex comes from.
    let mut before: Vec<Option<Vertex>> = buffers::filled(None, remainder.size(), watch)?;
    for _ in 0..=MAX_DOORS {
        let (reached_from, arrival) = explore(remainder, &near, &patch_of, &before, watch)?;
        let Some(mut gate) = arrival else {
            let side = |vertex| match reached_from[entry(vertex)..][..2] {
                [UNREACHED, UNREACHED] if !remainder.is_hub(vertex) => Side::Far,
                [_, UNREACHED] => Side::Door,
                _ => Side::Near,
            };
            return buffers::collected(remainder.vertices().map(side), remainder.size(), watch)
                .map(Some);
        };
        while reached_from[gate] != gate {
            let from = reached_from[gate];
            if gate & LEAVING == 0 {
                before[gate / 2] = (from / 2 != gate / 2).then_some((from / 2) as Vertex);
            }
            gate = from;
        }
    }
    Ok(None)
}

/// The `size` squares nearest to `seed`, marked in `patch_of`; `None` if they meet another patch.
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

/// Looks for one more route, which may push the others aside. Gives the gate from which each gate
/// was reached, and the gate of the far patch that was.
fn explore(
    remainder: &Remainder,
    near: &[Vertex],
    patch_of: &[Side],
    before: &[Option<Vertex>],
    watch: &mut Watch,
) -> Result<(Vec<Gate>, Option<Gate>), Stopped> {
    let mut reached_from = buffers::filled(UNREACHED, 2 * remainder.size(), watch)?;
    let mut queue = buffers::with_capacity(reached_from.len())?;
    for gate in near.iter().flat_map(|&vertex| [entry(vertex), entry(vertex) + LEAVING]) {
        reached_from[gate] = gate;
        queue.push(gate);
    }
    let mut next = 0;
    while let Some(&gate) = queue.get(next) {
        watch.tick(1)?;
        next += 1;
        let (vertex, route_from) = ((gate / 2) as Vertex, before[gate / 2]);
        if patch_of[gate / 2] == Side::Far {
            return Ok((reached_from, Some(gate)));
        }
        let mut reach = |to: Gate| {
            if reached_from[to] == UNREACHED {
                reached_from[to] = gate;
                queue.push(to);
            }
        };
        if gate & LEAVING == 0 {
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
