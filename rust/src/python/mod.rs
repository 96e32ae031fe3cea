//! This is the `horse._core` module. It and its submodules alone name PyO3, and they only convert.
//! `python/horse/_core.pyi` describes them to Python.

mod clue_puzzles;
mod counting;
mod listing;
mod model;
mod numbers;
mod picture;
mod reasons;
mod school;
mod shutdown;
mod solving;
mod supervision;
mod taught;

use pyo3::prelude::*;

#[pymodule]
mod _core {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::clue_puzzles::{PyGenerator, deduce};
    #[pymodule_export]
    use super::counting::{MemoryLimit, PySlicedCount, TooSlow, count};
    #[pymodule_export]
    use super::listing::{PyListing, count_with_clues};
    #[pymodule_export]
    use super::model::{IllegalPath, PyBoard, PyPiece, PyTask, parse_own_format, route};
    #[pymodule_export]
    use super::numbers::Numbers;
    #[pymodule_export]
    use super::picture::PyRaster;
    #[pymodule_export]
    use super::school::{judge_by_shapes, pose, repair};
    #[pymodule_export]
    use super::solving::{PySolver, glance};
    #[pymodule_export]
    use super::supervision::threads;
    #[pymodule_export]
    use super::taught::{PyTrace, attempt_network, attempt_search, event_sources, sweep, walks};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_SQUARES: u64 = crate::model::board::MAX_SQUARES;
    #[pymodule_export]
    const MAX_EXACT_SQUARES: usize = crate::solve::exact::MAX_SQUARES;
    #[pymodule_export]
    const MAX_CLUE_SQUARES: usize = crate::solve::clues::MAX_SQUARES;
    #[pymodule_export]
    const MAX_SYMMETRIC_SQUARES: usize = crate::model::symmetry::MAX_SQUARES;
    #[pymodule_export]
    const MAX_RANDOM_SQUARES: usize = crate::count::random_tours::MAX_SQUARES;
    #[pymodule_export]
    const MAX_LINES_AREA: usize = crate::text::writing::Lines::MAX_AREA;
    #[pymodule_export]
    const MAX_PUZZLE_AREA: usize = crate::clue_puzzles::MAX_AREA;
    #[pymodule_export]
    const MAX_COUNT_WIDTH: u32 = crate::count::MAX_WIDTH;
    #[pymodule_export]
    const MAX_ROUTE_JUMPS: usize = crate::model::route::MAX_ROUTE_JUMPS;
    #[pymodule_export]
    const MAX_JUMPS: usize = crate::model::piece::MAX_JUMPS;
    #[pymodule_export]
    const MAX_REACH: u32 = crate::model::piece::MAX_REACH;
    #[pymodule_export]
    const SHAPES: [u8; 64] = crate::school::roget::SHAPES;

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let finish_calls = wrap_pyfunction!(super::shutdown::finish_calls, module)?;
        module.py().import("atexit")?.call_method1("register", (finish_calls,)).map(drop)
    }
}
