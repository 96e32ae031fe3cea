//! Chooses what a pass does next: go on with a half, or be split.
//!
//! A split costs twice. A frontier goes to every part that it can still reach, so the next steps
//! are repeated: that is cheaper late. And the layer is kept while the parts work, which leaves
//! them less room: that is cheaper early. The choice changes only how long a count takes.

use super::leap::{LARGEST_SLICE, Leap};
use super::pass::Pass;
use super::preview::Preview;
use super::reached::Reached;

/// A layer is held whole only if the free memory has room for this many like it.
const LAYERS_IN_ROOM: f64 = 2.5;
/// One that turns out larger than expected is still held, up to this share of the memory.
const LARGEST_HELD_SHARE: f64 = 0.55;
/// Each slice reads through the whole layer, so more than these are not worth trying.
const MOST_SLICES: usize = 256;
/// A split is of use only if its parts have, on average, no more than this share of the work.
const USEFUL: f64 = 0.9;
/// A pass with a layer of more bytes than this is split if that is nearly free, whatever the memory.
/// Short passes tell the time left sooner, and less is lost when one is stopped.
pub const LARGE_LAYER: usize = 64 << 20;
/// A split is nearly free if it multiplies the work by no more than this.
const NEARLY_FREE: f64 = 1.02;

pub enum Decision {
    /// If the leap is given up, the pass is split at the place `instead`.
    Leap {
        half: usize,
        leap: Leap,
        instead: Option<usize>,
    },
    Split {
        place: usize,
    },
}

/// This is a split that could be made, once a half has taken so many more steps.
struct Offer {
    place: usize,
    half: usize,
    steps: usize,
    /// The split multiplies the work by this.
    added_work: f64,
    /// This weighs its costs against how much smaller its parts are.
    price: f64,
}

pub struct Planner<'a> {
    pass: &'a Pass<'a>,
    halves: &'a [Reached<'a>],
    previews: Vec<Preview<'a>>,
    /// These are the bytes of each half's present layer and of its later ones.
    sizes: Vec<Vec<f64>>,
}

impl<'a> Planner<'a> {
    pub fn new(pass: &'a Pass<'a>, halves: &'a [Reached<'a>]) -> Self {
        let previews = Vec::from_iter(halves.iter().map(|half| Preview::new(half, pass)));
        let sizes = previews.iter().map(|preview| preview.sizes(pass)).collect();
        Self { pass, halves, previews, sizes }
    }

    /// Plans for a pass in which it is the turn of this half, which has steps left, when so many
    /// bytes of `room` are free.
    pub fn decide(&self, half: usize, room: usize) -> Decision {
        let room = room as f64;
        let can_finish = |half: usize| self.can_hold(half, self.sizes[half].len() - 1, room);
        let mut offers =
            Vec::from_iter(self.pass.open_places().flat_map(|it| self.offers(it, room)));
        offers.sort_by(|one, other| one.price.total_cmp(&other.price));
        let mut offers_now = offers.iter().filter(|offer| offer.steps == 0);
        let instead = offers_now.clone().next().map(|offer| offer.place);
        if (0..self.halves.len()).all(can_finish) {
            let is_large = self.halves[half].bytes > LARGE_LAYER;
            return match offers_now.find(|offer| is_large && offer.added_work <= NEARLY_FREE) {
                Some(offer) => Decision::Split { place: offer.place },
                None => self.leap(half, room, instead),
            };
        }
        // A half that holds the ends of an open tour has many times the frontiers of one without.
        // Once it is fixed which that is, the splits can suit it, and the other is cheap to repeat.
        if let Some(place) = self.pass.open_places().find(|&it| it >= self.pass.seam.first_hub) {
            return Decision::Split { place };
        }
        match offers.first() {
            Some(&Offer { place, steps: 0, .. }) => Decision::Split { place },
            Some(later) => self.leap(later.half, room, instead),
            None => self.leap(half, room, instead),
        }
    }

    /// Gives about how many bytes the pass, or a part of it, has yet to handle.
    pub fn work(&self, pass: &Pass) -> f64 {
        self.previews.iter().flat_map(|preview| preview.sizes(pass)).sum()
    }

    /// Gives the work of all the parts of a split that is made now.
    pub fn work_of_split(&self, place: usize) -> f64 {
        self.pass.split(place).iter().map(|part| self.work(part)).sum()
    }

    /// Gives the room once a half has let go of its present layer.
    fn room_after(&self, half: usize, room: f64) -> f64 {
        room + self.halves[half].bytes_to_free() as f64
    }

    fn can_hold(&self, half: usize, steps: usize, room: f64) -> bool {
        steps == 0 || self.sizes[half][steps] <= self.room_after(half, room) / LAYERS_IN_ROOM
    }

    /// Leaps to the next layer that can be held. If there is none, a step is tried anyway.
    fn leap(&self, half: usize, room: f64, instead: Option<usize>) -> Decision {
        let sizes = &self.sizes[half];
        let steps = (1..sizes.len()).find(|&steps| self.can_hold(half, steps, room)).unwrap_or(1);
        // A step holds two layers at once, beside what the slices before have become.
        let largest = sizes[1..steps].iter().copied().fold(0.0, f64::max);
        let room_for_a_slice = (room - sizes[steps]).max(room / 4.0);
        let slices = (2.0 * LARGEST_SLICE * largest / room_for_a_slice).ceil() as usize;
        let slices = slices.clamp(1, MOST_SLICES);
        // The layers ahead have to be made, and the last of each half joined.
        let left = self.sizes.iter().flat_map(|sizes| sizes[1..].iter().chain(sizes.last()));
        let share_of_work = sizes[1..=steps].iter().sum::<f64>() / (left.sum::<f64>() + 1.0);
        let largest_held = LARGEST_HELD_SHARE * self.room_after(half, room);
        let most_bytes = instead.map_or(usize::MAX, |_| largest_held as usize);
        Decision::Leap { half, leap: Leap { steps, slices, most_bytes, share_of_work }, instead }
    }

    /// Gives an offer for each layer at which the pass could be split at this place.
    fn offers(&self, place: usize, room: f64) -> Vec<Offer> {
        let work: f64 = self.sizes.iter().flatten().sum();
        let mut sizes_together = Vec::from_iter(self.sizes.iter().map(|it| vec![0.0; it.len()]));
        let mut works = Vec::new();
        for part in self.pass.split(place) {
            let sizes = Vec::from_iter(self.previews.iter().map(|preview| preview.sizes(&part)));
            works.push(sizes.iter().flatten().sum::<f64>());
            let pairs = sizes_together.iter_mut().flatten().zip(sizes.iter().flatten());
            pairs.for_each(|(together, size)| *together += size);
        }
        let work_together: f64 = works.iter().sum();
        let share_in_a_part = works.iter().map(|it| it * it).sum::<f64>() / work_together / work;
        let mut offers = Vec::new();
        for (half, sizes) in self.sizes.iter().enumerate().filter(|_| share_in_a_part <= USEFUL) {
            let mut work_left = work_together;
            for steps in 0..sizes.len() {
                // A layer that is made before the split is made only once.
                work_left -= sizes_together[half][steps] - sizes[steps];
                if self.can_hold(half, steps, room) {
                    let added_work = work_left / work;
                    let cost = added_work * self.crowding(half, steps, room);
                    let price = cost.ln() / -share_in_a_part.ln();
                    offers.push(Offer { place, half, steps, added_work, price });
                }
            }
        }
        offers
    }

    /// Gives by what factor the room shrinks, if the layers are kept once this half has taken so
    /// many steps. The work of the parts grows about as much.
    fn crowding(&self, half: usize, steps: usize, room: f64) -> f64 {
        let to_free: usize = self.halves.iter().map(Reached::bytes_to_free).sum();
        let left =
            if steps == 0 { room } else { self.room_after(half, room) - self.sizes[half][steps] };
        (room + to_free as f64) / left
    }
}
