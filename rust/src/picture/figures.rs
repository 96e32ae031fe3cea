//! The line of a move and the ring round the start. Each has a dark casing, to show on any square.
//!
//! `side` is the shorter side of a square, in pixels.

use tiny_skia::{PathBuilder, Rect};

use super::stamp::{Sketch, Stamp};

const CASING: u8 = 24;
const COLOUR: u8 = u8::MAX;

fn line_width(side: f32) -> f32 {
    (side / 20.0).max(1.5)
}

fn casing_width(side: f32) -> f32 {
    (side / 70.0).max(0.8)
}

/// Draws a line from the origin to `(x, y)`, with a dot at each end.
pub fn line(x: f32, y: f32, side: f32) -> Option<Stamp> {
    let (width, casing) = (line_width(side), casing_width(side));
    let dot_radius = (side / 13.0).max(width);

    let mut line = PathBuilder::new();
    line.move_to(0.0, 0.0);
    line.line_to(x, y);
    let line = line.finish()?;
    let mut dots = PathBuilder::new();
    dots.push_circle(0.0, 0.0, dot_radius);
    dots.push_circle(x, y, dot_radius);
    let dots = dots.finish()?;

    let mut sketch = Sketch::new(dots.bounds().outset(casing, casing)?, 1.0)?;
    sketch.stroke(&line, width + 2.0 * casing, CASING);
    sketch.stroke(&dots, 2.0 * casing, CASING);
    sketch.stroke(&line, width, COLOUR);
    sketch.fill(&dots, COLOUR);
    Some(sketch.finish())
}

/// Draws a ring round the origin.
pub fn ring(side: f32) -> Option<Stamp> {
    let (width, casing) = (line_width(side), casing_width(side));
    let ring = PathBuilder::from_circle(0.0, 0.0, (side / 4.5).max(4.0))?;
    let mut sketch =
        Sketch::new(Rect::outset(&ring.bounds(), width + casing, width + casing)?, 1.0)?;
    sketch.stroke(&ring, width + 2.0 * casing, CASING);
    sketch.stroke(&ring, width, COLOUR);
    Some(sketch.finish())
}
