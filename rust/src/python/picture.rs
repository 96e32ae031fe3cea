//! Gives Python a raster to draw a path on.

use std::collections::BTreeSet;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::picture::raster::{Area, Raster, Rgb};
use crate::picture::scene::{FileAndRank, Scene};
use crate::picture::sixel;

/// This is a left edge, a top edge, a width and a height, in pixels.
type PixelBounds = (usize, usize, usize, usize);

fn area((left, top, width, height): PixelBounds) -> Area {
    Area { left, top, width, height }
}

fn rgb(colour: u32) -> Rgb {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}

#[pyclass(name = "Raster", module = "horse._core")]
pub struct PyRaster {
    raster: Raster,
    line_colours: BTreeSet<Rgb>,
}

#[pymethods]
impl PyRaster {
    #[new]
    fn new(width: usize, height: usize) -> PyResult<Self> {
        Ok(Self { raster: Raster::new(width, height)?, line_colours: BTreeSet::new() })
    }

    fn fill(&mut self, bounds: PixelBounds, colour: Option<u32>) {
        let opaque = colour.map(rgb).map(|[red, green, blue]| [red, green, blue, u8::MAX]);
        self.raster.fill(area(bounds), opaque.unwrap_or_default());
    }

    fn draw(
        &mut self,
        bounds: PixelBounds,
        board: (u32, u32),
        lines: Vec<(FileAndRank, FileAndRank, u32)>,
        ring: Option<(FileAndRank, u32)>,
        horse: Option<FileAndRank>,
    ) {
        let lines: Vec<_> = lines.into_iter().map(|(from, to, it)| (from, to, rgb(it))).collect();
        self.line_colours.extend(lines.iter().map(|&(_, _, colour)| colour));
        let ring = ring.map(|(square, colour)| (square, rgb(colour)));
        let scene = Scene { files: board.0, ranks: board.1, lines, ring, horse };
        scene.draw(&mut self.raster, area(bounds));
    }

    fn differs(&self, other: &Self, bounds: PixelBounds) -> bool {
        self.raster.differs(&other.raster, area(bounds))
    }

    fn cells_losing_pixels(&self, newer: &Self, row: PixelBounds, cell_width: usize) -> Vec<bool> {
        let row = area(row);
        let cell_at = |left| Area { left, width: cell_width, ..row };
        let lefts = (row.left..row.left + row.width).step_by(cell_width.max(1));
        lefts.map(|left| self.raster.loses_pixels(&newer.raster, cell_at(left))).collect()
    }

    fn sixel<'py>(
        &self,
        py: Python<'py>,
        bounds: PixelBounds,
        registers: usize,
    ) -> Bound<'py, PyBytes> {
        let colours: Vec<Rgb> = self.line_colours.iter().copied().collect();
        PyBytes::new(py, &sixel::encode(&self.raster, area(bounds), &colours, registers))
    }

    fn png<'py>(
        &self,
        py: Python<'py>,
        bounds: PixelBounds,
        is_hurried: bool,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let file = self.raster.png(area(bounds), is_hurried);
        Ok(PyBytes::new(py, &file.map_err(|error| PyValueError::new_err(error.to_string()))?))
    }
}
