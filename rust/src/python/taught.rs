//! Gives Python the taught methods: traced, tried once, or tried from every start.

use std::collections::BTreeMap;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::model::PyTask;
use super::numbers::{Numbers, OBJECT_BYTES};
use super::supervision::{supervise, threads};
use crate::model::board::Square;
use crate::model::piece::{Jump, JumpOrder};
use crate::runtime::buffers;
use crate::solve::sweep::Run;
use crate::taught::attempt::{self, Attempt};
use crate::taught::event::{Event, EventKind, Outcome};
use crate::taught::random_walks;
use crate::taught::search::Method;
use crate::taught::trace::Trace;

/// Python gives a method as its name, an order of jumps and a seed.
#[derive(FromPyObject)]
pub struct MethodData(String, Vec<Jump>, u64);

impl MethodData {
    fn method(&self) -> PyResult<Method> {
        let &Self(ref name, ref order, seed) = self;
        let order = JumpOrder::new(order).ok_or_else(|| PyValueError::new_err("no such order"))?;
        match name.as_str() {
            "plain" => Ok(Method::Plain(order)),
            "warnsdorff" => Ok(Method::Warnsdorff(order)),
            "greedy" => Ok(Method::Greedy(order)),
            "classic" => Ok(Method::Classic),
            "walk" => Ok(Method::Walk(seed)),
            name => Err(PyValueError::new_err(format!("no method {name:?}"))),
        }
    }
}

fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Finished => "finished",
        Outcome::Exhausted => "exhausted",
        Outcome::GaveUp => "gave_up",
    }
}

fn kind_name(kind: EventKind) -> &'static str {
    match kind {
        EventKind::Move => "move",
        EventKind::Scan { .. } => "scan",
        EventKind::Candidate(_) => "candidate",
        EventKind::Preferred(_) => "preferred",
        EventKind::DeadEnd => "dead_end",
        EventKind::Back => "back",
        EventKind::End(outcome) => outcome_name(outcome),
    }
}

#[pyfunction]
pub fn event_sources(plain_search: bool) -> BTreeMap<&'static str, (&'static str, &'static str)> {
    use EventKind::*;
    let ends = [Outcome::Finished, Outcome::Exhausted, Outcome::GaveUp].map(End);
    let others = [Move, Scan { clockwise: true }, Candidate(0), Preferred(0), DeadEnd, Back];
    others
        .into_iter()
        .chain(ends)
        .map(|kind| (kind_name(kind), kind.source(plain_search)))
        .collect()
}

type EventData = (&'static str, Square, usize, u64, u64, Option<u8>, Option<&'static str>);
type AttemptData = (Option<&'static str>, Numbers, u64, u64, u64);
type RunData = (Square, Option<&'static str>, u64, u64, Square);

fn attempt_data(Attempt { outcome, path, moves, dead_ends, restarts }: Attempt) -> AttemptData {
    (outcome.map(outcome_name), Numbers(path), moves, dead_ends, restarts)
}

#[pyclass(name = "Trace", module = "horse._core")]
pub struct PyTrace(Trace);

#[pymethods]
impl PyTrace {
    #[new]
    fn new(py: Python<'_>, task: &PyTask, rule: MethodData) -> PyResult<Self> {
        if task.0.opening.is_empty() {
            return Err(PyValueError::new_err("a trace needs a start"));
        }
        let method = rule.method()?;
        supervise(py, None, None, |watch| Trace::new(&task.0, method, watch)).map(Self)
    }

    fn next_event(&mut self) -> Option<EventData> {
        let Event { kind, square, length, moves, dead_ends } = self.0.next()?;
        let (onward, direction) = match kind {
            EventKind::Candidate(onward) | EventKind::Preferred(onward) => (Some(onward), None),
            EventKind::Scan { clockwise: true } => (None, Some("clockwise")),
            EventKind::Scan { clockwise: false } => (None, Some("counter-clockwise")),
            _ => (None, None),
        };
        Some((kind_name(kind), square, length, moves, dead_ends, onward, direction))
    }

    fn skip_to(&mut self, py: Python<'_>, move_limit: u64) -> PyResult<AttemptData> {
        let reached = supervise(py, None, None, |watch| {
            self.0.skip_to(move_limit, watch)?;
            Attempt::of(self.0.search(), watch)
        });
        reached.map(attempt_data)
    }
}

#[pyfunction]
pub fn attempt_search(
    py: Python<'_>,
    task: &PyTask,
    rule: MethodData,
    time_limit: Option<f64>,
) -> PyResult<AttemptData> {
    let method = rule.method()?;
    supervise(py, time_limit, None, |watch| attempt::by_search(&task.0, method, watch))
        .map(attempt_data)
}

#[pyfunction]
pub fn attempt_network(
    py: Python<'_>,
    task: &PyTask,
    seed: u64,
    run_limit: u64,
    time_limit: Option<f64>,
) -> PyResult<AttemptData> {
    supervise(py, time_limit, None, |watch| attempt::by_network(&task.0, seed, run_limit, watch))
        .map(attempt_data)
}

#[pyfunction]
pub fn sweep(
    py: Python<'_>,
    task: &PyTask,
    rule: Option<MethodData>,
    move_limit: u64,
    progress: Option<Py<PyAny>>,
) -> PyResult<Vec<RunData>> {
    let method = rule.map(|rule| rule.method()).transpose()?;
    let runs = supervise(py, None, progress.as_ref(), |watch| {
        crate::solve::sweep::sweep(&task.0, method, move_limit, threads(), watch)
    })?;
    let data =
        |run: Run| (run.start, run.outcome.map(outcome_name), run.moves, run.dead_ends, run.last);
    // Each run becomes a tuple and its five fields.
    buffers::expect_to_use(runs.len() * 6 * OBJECT_BYTES)?;
    Ok(runs.into_iter().map(data).collect())
}

#[pyfunction]
pub fn walks(
    py: Python<'_>,
    task: &PyTask,
    count: u64,
    seed: u64,
    progress: Option<Py<PyAny>>,
) -> PyResult<Vec<(usize, u64, Square, u64)>> {
    let lengths = supervise(py, None, progress.as_ref(), |watch| {
        random_walks::tally(&task.0, count, seed, watch)
    })?;
    Ok(lengths.into_iter().map(|(length, it)| (length, it.count, it.start, it.seed)).collect())
}
