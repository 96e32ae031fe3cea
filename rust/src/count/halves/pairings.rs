//! Numbers the ways in which the paths of a half can pair its ends.
//!
//! The ends are numbered from 0. End 0 has one of the others as its mate, which gives the first
//! digit of the pairing's number. The ends that are left are numbered anew, and give the further
//! digits. So three paths have 5 × 3 × 1 pairings, and pairings that begin alike sort together.

use std::sync::OnceLock;

use super::cut::MAX_SEAM;

pub const MAX_PATHS: usize = MAX_SEAM / 2;
/// Tables are kept for up to so many paths. One more would need hundreds of megabytes.
const MOST_TABLED_PATHS: usize = 7;
/// For up to so many paths, there are lists of which pairings make one loop with which.
pub const MOST_LISTED_PATHS: usize = 4;

/// This holds how many pairings there are of each number of paths.
pub const PAIRINGS: [u64; MAX_PATHS + 1] = {
    let (mut pairings, mut paths) = ([1; MAX_PATHS + 1], 1);
    while paths <= MAX_PATHS {
        pairings[paths] = pairings[paths - 1] * (2 * paths as u64 - 1);
        paths += 1;
    }
    pairings
};

/// Gives the number of a pairing. `ends` has a bit for each of its ends, which need not be
/// consecutive.
#[inline(always)]
pub fn number_of(paths: usize, mut ends: u32, mate_of: impl Fn(usize) -> u8) -> u64 {
    let mut number = 0;
    for paths_after in (1..paths).rev() {
        let mate = 1 << mate_of(ends.trailing_zeros() as usize);
        ends &= ends - 1;
        number += u64::from((ends & (mate - 1)).count_ones()) * PAIRINGS[paths_after];
        ends ^= mate;
    }
    number
}

/// Gives the mate of each end, in the pairing with this number.
fn mates_of(paths: usize, mut number: u64) -> [u8; MAX_SEAM] {
    let (mut mates, mut ends) = ([0; MAX_SEAM], all_ends(paths));
    for paths_after in (0..paths).rev() {
        let first = ends.trailing_zeros();
        ends &= ends - 1;
        let skipped = number / PAIRINGS[paths_after];
        number %= PAIRINGS[paths_after];
        let mate = (0..skipped).fold(ends, |later, _| later & (later - 1)).trailing_zeros();
        ends ^= 1 << mate;
        (mates[first as usize], mates[mate as usize]) = (mate as u8, first as u8);
    }
    mates
}

pub fn all_ends(paths: usize) -> u32 {
    (1 << (2 * paths)) - 1
}

/// Lays a path of the other half, from end 0 to the end `last`, on a pairing. That joins two of its
/// paths, and gives a pairing of one path fewer. If it closes a loop instead, the result is the
/// number just past those pairings.
pub fn with_path_laid(paths: usize, number: u64, last: usize) -> u64 {
    let mut mates = mates_of(paths, number);
    let (one, other) = (mates[0], mates[last]);
    if other == 0 {
        return PAIRINGS[paths - 1];
    }
    (mates[usize::from(one)], mates[usize::from(other)]) = (other, one);
    number_of(paths - 1, all_ends(paths) & !(1 | 1 << last), |end| mates[end])
}

/// Gives [`with_path_laid`] for every pairing, unless there are too many.
pub fn table_of_path_laid(paths: usize, last: usize) -> Option<&'static [u16]> {
    type Tables = [OnceLock<Vec<u16>>; 2 * MOST_TABLED_PATHS];
    static TABLES: [Tables; MOST_TABLED_PATHS + 1] = [const { [const { OnceLock::new() }; _] }; _];
    let laid = |number| with_path_laid(paths, number, last) as u16;
    Some(TABLES.get(paths)?[last].get_or_init(|| (0..PAIRINGS[paths]).map(laid).collect()))
}

/// Gives for each pairing the numbers of those that make one loop with it.
pub fn lists_of_fitting(paths: usize) -> &'static [Vec<u8>] {
    static LISTS: [OnceLock<Vec<Vec<u8>>>; MOST_LISTED_PATHS + 1] = [const { OnceLock::new() }; _];
    LISTS[paths].get_or_init(|| {
        let all = Vec::from_iter((0..PAIRINGS[paths]).map(|number| mates_of(paths, number)));
        let fitting = |own| {
            let fit = (0..).zip(&all).filter(|(_, other)| make_one_loop(paths, own, other));
            fit.map(|(number, _)| number).collect()
        };
        all.iter().map(fitting).collect()
    })
}

fn make_one_loop(paths: usize, own: &[u8; MAX_SEAM], other: &[u8; MAX_SEAM]) -> bool {
    let mut end = 0;
    (1..paths).all(|_| {
        end = other[usize::from(own[usize::from(end)])];
        end != 0
    })
}
