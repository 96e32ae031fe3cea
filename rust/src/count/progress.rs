//! Reports how far a request is, and gives up on one that clearly cannot finish in time.

use std::time::{Duration, Instant};

use super::error::CountError;
use crate::runtime::threads::REPORT_INTERVAL;
use crate::runtime::watch::{Stopped, Watch};

/// Anything timed for less than this says more about the machine than about the count.
pub const SHORTEST_LAP: Duration = Duration::from_millis(100);
/// The passes are timed for this long before they can be refused.
const TIME_FOR_AN_ESTIMATE: Duration = Duration::from_secs(4);
/// A count is refused only if its estimate passes the limit by this factor.
const SAFETY_FACTOR: f64 = 1.3;
/// Until a pass has been joined, the estimate may be too long by this further factor.
const DOUBT_BEFORE_A_JOIN: f64 = 5.0;

pub struct CountProgress {
    time_limit: Option<Duration>,
    began: Instant,
    last_report: Instant,
    counts: usize,
    counts_done: usize,
    count_began: Instant,
    quickest_count: Option<Duration>,
    /// This share of the present count is done.
    share: f64,
    passes: PassShares,
}

#[derive(Clone, Copy)]
struct PassShares {
    began: Instant,
    /// This share of the count was done by then.
    reported_before: f64,
    /// Of the work of all the passes, this share was left then, and this has been done since.
    to_do: f64,
    done: f64,
    has_joined: bool,
}

impl CountProgress {
    pub fn new(counts: usize, time_limit: Option<Duration>) -> Self {
        let now = Instant::now();
        Self {
            time_limit,
            began: now,
            last_report: now,
            counts,
            counts_done: 0,
            count_began: now,
            quickest_count: None,
            share: 0.0,
            passes: PassShares {
                began: now,
                reported_before: 0.0,
                to_do: 1.0,
                done: 0.0,
                has_joined: false,
            },
        }
    }

    /// Reports that at least this `share` of the present count is done. It is cheap unless a
    /// report is due.
    pub fn report(&mut self, share: f64, watch: &mut Watch) -> Result<(), Stopped> {
        self.share = self.share.max(share).min(1.0);
        if self.last_report.elapsed() < REPORT_INTERVAL {
            return Ok(());
        }
        self.last_report = Instant::now();
        watch.report((self.counts_done as f64 + self.share) / self.counts as f64)
    }

    /// Notes that the passes begin, of which an earlier run has finished this share.
    pub fn begin_passes(&mut self, finished: f64) {
        self.passes = PassShares {
            began: Instant::now(),
            reported_before: self.share,
            to_do: 1.0 - finished,
            done: 0.0,
            has_joined: false,
        };
    }

    /// Notes that this further share of the passes is done.
    pub fn finish_share(&mut self, share: f64, watch: &mut Watch) -> Result<(), CountError> {
        self.passes.done += share;
        self.report_passes(0.0, watch)
    }

    pub fn finish_join(&mut self, share: f64, watch: &mut Watch) -> Result<(), CountError> {
        self.passes.has_joined = true;
        self.finish_share(share, watch)
    }

    /// Reports that this share of the passes is done, beyond what is finished. It fails if at their
    /// pace so far they would take too long.
    pub fn report_passes(&mut self, further: f64, watch: &mut Watch) -> Result<(), CountError> {
        let PassShares { began, reported_before, to_do, done, has_joined } = self.passes;
        let done = ((done + further) / to_do).min(1.0);
        self.report(reported_before + (1.0 - reported_before) * done, watch)?;
        let seconds_left = began.elapsed().as_secs_f64() * (1.0 - done) / done;
        let is_reliable = done > 0.0 && began.elapsed() >= TIME_FOR_AN_ESTIMATE;
        let doubt = if has_joined { 1.0 } else { DOUBT_BEFORE_A_JOIN };
        let seconds_left = self.with_later_counts(seconds_left);
        match is_reliable && seconds_left > doubt * self.seconds_allowed() {
            true => Err(self.too_slow(seconds_left)),
            false => Ok(()),
        }
    }

    pub fn finish_count(&mut self) -> Result<(), CountError> {
        let taken = self.count_began.elapsed();
        let quickest = self.quickest_count.map_or(taken, |quickest| quickest.min(taken));
        let is_reliable = self.quickest_count.is_some() && self.began.elapsed() >= SHORTEST_LAP;
        (self.counts_done, self.share) = (self.counts_done + 1, 0.0);
        (self.count_began, self.quickest_count) = (Instant::now(), Some(quickest));
        let seconds_left = quickest.as_secs_f64() * (self.counts - self.counts_done) as f64;
        match is_reliable && seconds_left > self.seconds_allowed() {
            true => Err(self.too_slow(seconds_left)),
            false => Ok(()),
        }
    }

    /// Gives the longest estimate of the time left that is not refused.
    pub fn seconds_allowed(&self) -> f64 {
        let allowed = |limit: Duration| limit.saturating_sub(self.began.elapsed()).as_secs_f64();
        self.time_limit.map_or(f64::INFINITY, |limit| SAFETY_FACTOR * allowed(limit))
    }

    /// Adds to the seconds that the present count has left those of the later counts, which are
    /// taken to last as long.
    pub fn with_later_counts(&self, seconds_left: f64) -> f64 {
        let whole_count = self.count_began.elapsed().as_secs_f64() + seconds_left;
        seconds_left + whole_count * (self.counts - self.counts_done - 1) as f64
    }

    /// Gives the refusal of a request that has so many seconds left.
    pub fn too_slow(&self, seconds_left: f64) -> CountError {
        CountError::TooSlow { seconds: self.began.elapsed().as_secs_f64() + seconds_left }
    }
}
