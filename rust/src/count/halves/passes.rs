//! Makes the passes of a count, one after another.
//!
//! A pass takes steps until it is joined or split. Each part of a split goes on from the layers
//! that the pass had reached, so the steps before a split are taken only once.

use num_bigint::BigUint;

use super::join::join;
use super::leap::Leap;
use super::pass::Pass;
use super::planning::{Decision, LARGE_LAYER, Planner};
use super::reached::Reached;
use super::scratch::Scratch;
use crate::count::error::CountError;
use crate::count::finished::FinishedPasses;
use crate::count::layers::memory::MemoryAccount;
use crate::count::progress::CountProgress;
use crate::runtime::watch::Watch;

/// A layer that is not large needs no planning while the room would hold so many like it.
const UNPLANNED_LAYERS_IN_ROOM: usize = 25;
/// An earlier split is kept to, unless that takes this many times as long as starting afresh.
const PREFERENCE_FOR_FINISHED: f64 = 1.2;
/// The layers of a pass are kept for its parts if they shrink the room by no more than this factor.
const HARMLESS_CROWDING: f64 = 1.5;
/// When memory runs out, the pass is planned again for half the room, up to so many times.
const MOST_RETRIES: u32 = 4;

pub struct Passes<'a, 'keeper, 'supervisor> {
    pub memory: &'a MemoryAccount,
    /// The passes are planned for no more than this many free bytes.
    pub most_room: usize,
    pub scratch: &'a mut Scratch,
    pub progress: &'a mut CountProgress,
    pub finished: &'a mut FinishedPasses<'keeper>,
    pub watch: &'a mut Watch<'supervisor>,
}

/// This is a pass under way.
struct Underway<'a> {
    pass: Pass<'a>,
    halves: Vec<Reached<'a>>,
    /// It has this share of the count's work left to do.
    share: f64,
}

enum PassEnd {
    Counted(BigUint),
    SplitAt(usize),
}

impl<'a> Passes<'a, '_, '_> {
    /// Gives the cycles of the pass that is the whole count, from halves that have come so far.
    pub fn count(
        &mut self,
        pass: Pass<'a>,
        halves: Vec<Reached<'a>>,
    ) -> Result<BigUint, CountError> {
        let finished = self.finished.share_within(&[]);
        self.progress.begin_passes(finished);
        self.make(Underway { pass, halves, share: 1.0 - finished }, None)
    }

    /// A part of a split has the halves that it `inherited`, to fall back on.
    fn make(
        &mut self,
        mut own: Underway<'a>,
        inherited: Option<&[Reached<'a>]>,
    ) -> Result<BigUint, CountError> {
        let place = match self.go_on(&mut own)? {
            PassEnd::Counted(cycles) => return Ok(cycles),
            PassEnd::SplitAt(place) => self.place_to_split(&mut own, place),
        };
        let Underway { pass, halves, share } = own;
        let has_gone_on =
            |first: &&[Reached]| halves.iter().zip(*first).any(|(a, b)| a.steps > b.steps);
        let Some(inherited) = inherited.filter(has_gone_on) else {
            return self.make_parts(&pass, place, &halves, share);
        };
        let share_before = self.finished.share_within(&pass.fixed_vertices());
        if self.are_worth_keeping(&halves, inherited, &pass, place) {
            let outcome = self.make_parts(&pass, place, &halves, share);
            if outcome != Err(CountError::Memory) {
                return outcome;
            }
        }
        // The layers that this pass made leave its parts too little room.
        drop(halves);
        let finished = self.finished.share_within(&pass.fixed_vertices()) - share_before;
        self.make_parts(&pass, place, &narrowed(inherited, &pass), share - finished)
    }

    /// Layers can turn out larger than was planned. Says whether the parts of a split are still
    /// quicker from a pass's `own` than from those that it `inherited`, which take no more room.
    fn are_worth_keeping(
        &self,
        own: &[Reached],
        inherited: &[Reached],
        pass: &Pass,
        place: usize,
    ) -> bool {
        let (room, to_free) = (self.memory.room(), own.iter().map(Reached::bytes_to_free));
        let crowding = (room + to_free.sum::<usize>()) as f64 / room as f64;
        let work_from = |halves: &[Reached]| Planner::new(pass, halves).work_of_split(place);
        crowding <= HARMLESS_CROWDING
            || crowding * work_from(own) <= work_from(&narrowed(inherited, pass))
    }

    /// Takes steps until the pass has been counted, or is to be split.
    fn go_on(&mut self, own: &mut Underway<'a>) -> Result<PassEnd, CountError> {
        let mut retries = 0;
        while own.halves.iter().all(|half| half.bytes > 0) {
            // Planning reads whole layers, and Ctrl-C must be heard between one split and the next.
            self.progress.report_passes(0.0, self.watch)?;
            let room = self.memory.room().min(self.most_room) >> retries;
            let unfinished = (0..own.halves.len()).filter(|&half| !own.halves[half].is_finished());
            let Some(half) = unfinished.min_by_key(|&half| own.halves[half].bytes) else {
                return self.finish(own);
            };
            let unplanned = (room / UNPLANNED_LAYERS_IN_ROOM).min(LARGE_LAYER);
            let next = match own.halves[half].bytes <= unplanned {
                true => Decision::Leap { half, leap: Leap::UNPLANNED_STEP, instead: None },
                false => Planner::new(&own.pass, &own.halves).decide(half, room),
            };
            match self.carry_out(own, next) {
                Ok(Some(place)) => return Ok(PassEnd::SplitAt(place)),
                Ok(None) => retries = 0,
                Err(CountError::Memory) if retries < MOST_RETRIES => retries += 1,
                Err(error) => return Err(error),
            }
        }
        self.progress.finish_share(own.share, self.watch)?;
        Ok(PassEnd::Counted(BigUint::ZERO))
    }

    /// Gives the place at which the pass is to be split, unless it has gone on.
    fn carry_out(
        &mut self,
        own: &mut Underway<'a>,
        next: Decision,
    ) -> Result<Option<usize>, CountError> {
        let (half, leap, instead) = match next {
            Decision::Leap { half, leap, instead } => (&mut own.halves[half], leap, instead),
            Decision::Split { place } => return Ok(Some(place)),
        };
        let share = own.share * leap.share_of_work;
        let report = |done| self.progress.report_passes(share * done, self.watch);
        let steppers = &mut self.scratch.steppers;
        let Some(reached) = leap.take(half, &own.pass, steppers, self.memory, report)? else {
            return Ok(instead);
        };
        *half = reached;
        own.share -= share;
        self.progress.finish_share(share, self.watch).map(|()| None)
    }

    /// Joins the finished halves of a pass, unless it has to be split after all.
    fn finish(&mut self, own: &Underway) -> Result<PassEnd, CountError> {
        if let Some(place) = self.earlier_split(&own.pass) {
            return Ok(PassEnd::SplitAt(place));
        }
        let report = |done| self.progress.report_passes(own.share * done, self.watch);
        let cycles = join(&own.pass, &own.halves, &mut self.scratch.joiners, self.memory, report);
        if let (Err(CountError::Memory), Some(place)) = (&cycles, own.pass.open_places().next()) {
            return Ok(PassEnd::SplitAt(place));
        }
        let cycles = cycles?;
        self.progress.finish_join(own.share, self.watch)?;
        Ok(PassEnd::Counted(cycles))
    }

    /// To use its finished parts, a pass must be split where it was before. But if it now has less
    /// room, a split there can cost more than those parts did. They are then made again.
    fn place_to_split(&mut self, own: &mut Underway, planned: usize) -> usize {
        let Some(earlier) = self.earlier_split(&own.pass) else { return planned };
        let (fixed, planner) = (own.pass.fixed_vertices(), Planner::new(&own.pass, &own.halves));
        let whole_share = own.share + self.finished.share_within(&fixed);
        let going_on = planner.work_of_split(earlier) * own.share;
        let afresh = planner.work_of_split(planned) * whole_share;
        if earlier == planned || going_on <= PREFERENCE_FOR_FINISHED * afresh {
            return earlier;
        }
        self.finished.forget_within(&fixed);
        own.share = whole_share;
        planned
    }

    /// Gives the place at which a pass has been split, if any of its parts is finished.
    fn earlier_split(&self, pass: &Pass) -> Option<usize> {
        let vertex = self.finished.split_of(&pass.fixed_vertices())?;
        pass.open_places().find(|&place| pass.seam.vertices[place] == vertex)
    }

    /// Splits a pass that has this `share` of the work left, and adds up the parts.
    fn make_parts(
        &mut self,
        pass: &Pass<'a>,
        place: usize,
        halves: &[Reached<'a>],
        share: f64,
    ) -> Result<BigUint, CountError> {
        let (mut cycles, mut waiting) = (BigUint::ZERO, Vec::new());
        let planner = Planner::new(pass, halves);
        for part in pass.split(place) {
            match self.finished.cycles_of(&part.fixed_vertices()) {
                Some(finished) => cycles += finished,
                // The sample may have missed all that a small part has.
                None => waiting.push((planner.work(&part) + 1.0, part)),
            }
        }
        drop(planner);
        // The largest go first, since they tell the most about the time left.
        waiting.sort_by(|one, other| other.0.total_cmp(&one.0));
        let all_work: f64 = waiting.iter().map(|(work, _)| work).sum();
        for (work, pass) in waiting {
            let (fixed, share) = (pass.fixed_vertices(), share * work / all_work);
            let whole_share = self.finished.share_within(&fixed) + share;
            let part = Underway { halves: narrowed(halves, &pass), pass, share };
            let in_part = self.make(part, Some(halves))?;
            self.finished.add(&fixed, whole_share, &in_part)?;
            cycles += in_part;
        }
        Ok(cycles)
    }
}

fn narrowed<'a>(halves: &[Reached<'a>], pass: &Pass) -> Vec<Reached<'a>> {
    halves
        .iter()
        .map(|half| Reached::new(half.approach, half.steps, half.layer.clone(), pass))
        .collect()
}
