//! Looks ahead at the layers that a pass and its parts will have.
//!
//! A sample of the bundles is carried through the remaining steps, by their needs alone. That is
//! quick, and shows well what share of each layer a part keeps. The sizes themselves are rough,
//! since how many frontiers merge can only be guessed.

use super::pass::Pass;
use super::reached::Reached;
use crate::frontier::{Needs, Step};

/// A sample is thinned out to about this many bundles.
const SAMPLE: usize = 1000;
/// A step that makes `n` frontiers of each leaves about `n` to this power, once they have merged.
/// It goes by how many squares join the frontier for the one that leaves: the fewer, the more
/// merge.
const MERGED_POWERS: [f64; 3] = [0.15, 0.45, 0.8];

/// Each of these stands for so many bytes of a layer.
pub type Sample = Vec<(Needs, f64)>;

pub struct Preview<'a> {
    half: &'a Reached<'a>,
    /// There is a sample of the present layer, and one for each remaining step.
    samples: Vec<Sample>,
}

impl<'a> Preview<'a> {
    pub fn new(half: &'a Reached<'a>, pass: &Pass) -> Self {
        let mut samples = vec![sample_of(half, pass)];
        for steps in half.steps..half.approach.steps.len() {
            let mut next = after(&samples[samples.len() - 1], &half.approach.steps[steps]);
            let sieve = half.sieve_after(steps + 1, pass);
            next.retain(|&(needs, _)| sieve.passes(needs));
            samples.push(thinned(next.iter().copied(), bytes_in(&next)));
        }
        Self { half, samples }
    }

    /// Gives the bytes of the present layer and of each later one, in the pass or a part of it.
    pub fn sizes(&self, pass: &Pass) -> Vec<f64> {
        let size = |(sample, steps): (&Sample, usize)| {
            let sieve = self.half.sieve_after(steps, pass);
            sample.iter().filter(|&&(needs, _)| sieve.passes(needs)).map(|(_, bytes)| bytes).sum()
        };
        self.samples.iter().zip(self.half.steps..).map(size).collect()
    }
}

/// Gives a sample of what a pass needs of a half's present layer.
pub fn sample_of(half: &Reached, pass: &Pass) -> Sample {
    let sieve = half.sieve(pass);
    let bundles = half.layer.bundles().filter(|bundle| sieve.passes(bundle.needs));
    thinned(bundles.map(|bundle| (bundle.needs, bundle.bytes() as f64)), half.bytes as f64)
}

fn after(sample: &Sample, step: &Step) -> Sample {
    let mut next = Vec::new();
    for &(needs, bytes) in sample {
        step.choices(needs, |_, needs| next.push((needs, bytes)));
    }
    let growth = bytes_in(&next) / bytes_in(sample);
    let arrivals = if step.leaves { step.arrivals.needs().one_or_two.count_ones() } else { 1 };
    let merging = growth.powf(MERGED_POWERS[arrivals.min(2) as usize] - 1.0).min(1.0);
    next.iter_mut().for_each(|(_, bytes)| *bytes *= merging);
    next
}

fn bytes_in(sample: &Sample) -> f64 {
    sample.iter().map(|(_, bytes)| bytes).sum()
}

/// Cuts the `total` bytes into equal shares, and lets one bundle of each share stand for it.
fn thinned(bundles: impl Iterator<Item = (Needs, f64)>, total: f64) -> Sample {
    // At equal strides, the same choice of every bundle might be kept.
    const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
    let share = total / SAMPLE as f64;
    let point_in =
        |index: u32| (f64::from(index) + (f64::from(index) * GOLDEN_RATIO).fract()) * share;
    let (mut sample, mut passed, mut points, mut next_point) = (Vec::new(), 0.0, 0, 0.0);
    for (needs, bytes) in bundles {
        let points_before = points;
        passed += bytes;
        while next_point < passed {
            points += 1;
            next_point = point_in(points);
        }
        if points > points_before {
            sample.push((needs, f64::from(points - points_before) * share));
        }
    }
    sample
}
