//! The horse: a chess knight that faces left, designed on a square of 100 by 100.

use tiny_skia::{Path, PathBuilder, Rect};

use super::stamp::{Sketch, Stamp};

const INK: u8 = 24;
const MANE_SHADE: u8 = 128;
const SHADOW_SHADE: u8 = 208;
const WHITE: u8 = u8::MAX;
/// On a square of fewer pixels, fine lines would only blur the figure.
const LEAST_DETAILED_SIDE: f32 = 32.0;

/// An outline is its first point, and then cubic Bézier curves: two control points and an end.
struct Outline([i8; 2], &'static [[i8; 6]]);

const BODY: Outline = Outline(
    [30, 80],
    &[
        [28, 66, 43, 61, 47, 49], // the chest, up to the throat
        [43, 53, 37, 53, 33, 54], // the jaw
        [30, 55, 28, 61, 23, 61], // the chin
        [17, 61, 11, 56, 12, 50], // the muzzle
        [13, 46, 20, 38, 23, 31], // the nose
        [25, 26, 29, 21, 34, 19], // the forehead
        [33, 15, 33, 10, 35, 6],  // the ear
        [40, 8, 44, 12, 46, 17],
        [66, 20, 76, 44, 70, 80], // the neck
    ],
);
const MANE: Outline = Outline(
    [44, 18],
    &[[45, 15, 46, 12, 48, 10], [76, 13, 90, 42, 79, 80], [70, 80, 60, 80, 50, 80]],
);
const NECK_SHADOW: Outline = Outline(
    [47, 49],
    &[
        [51, 46, 54, 41, 53, 35],
        [61, 50, 45, 64, 39, 80],
        [36, 80, 33, 80, 30, 80],
        [28, 66, 43, 61, 47, 49],
    ],
);
const CHEEK: Outline = Outline([47, 49], &[[51, 46, 54, 41, 53, 35]]);
const MOUTH: Outline = Outline([18, 59], &[[20, 57, 22, 54, 25, 53]]);
const NOSTRIL: Outline = Outline([17, 50], &[[17, 49, 18, 48, 19, 47]]);
const INNER_EAR: Outline = Outline([38, 13], &[[39, 15, 39, 17, 40, 19]]);
const EYE: Outline = Outline([29, 34], &[[30, 30, 33, 28, 37, 29], [36, 33, 33, 35, 29, 34]]);
const STRANDS: [Outline; 6] = [
    Outline([53, 19], &[[54, 17, 56, 15, 58, 13]]),
    Outline([61, 25], &[[63, 23, 65, 21, 68, 20]]),
    Outline([67, 34], &[[70, 32, 73, 30, 76, 30]]),
    Outline([70, 44], &[[74, 43, 77, 42, 80, 42]]),
    Outline([72, 55], &[[75, 54, 79, 54, 82, 55]]),
    Outline([72, 66], &[[75, 66, 78, 66, 81, 68]]),
];
const COLLAR: Outline = Outline(
    [29, 78],
    &[
        [45, 78, 64, 78, 80, 78],
        [84, 78, 84, 84, 80, 84],
        [64, 84, 45, 84, 29, 84],
        [25, 84, 25, 78, 29, 78],
    ],
);
const BASE: Outline = Outline(
    [28, 84],
    &[
        [45, 84, 64, 84, 81, 84],
        [86, 84, 88, 88, 88, 93],
        [66, 93, 43, 93, 21, 93],
        [21, 88, 23, 84, 28, 84],
    ],
);
/// This stands for both the collar and the base on a small square.
const TALL_BASE: Outline = Outline(
    [30, 78],
    &[
        [45, 78, 64, 78, 79, 78],
        [85, 78, 88, 84, 88, 93],
        [66, 93, 43, 93, 21, 93],
        [21, 84, 24, 78, 30, 78],
    ],
);

impl Outline {
    /// Gives the path, with the middle of the square as its origin.
    fn path(&self) -> Option<Path> {
        let centred = |coordinate: i8| f32::from(coordinate - 50);
        let mut path = PathBuilder::new();
        path.move_to(centred(self.0[0]), centred(self.0[1]));
        for curve in self.1 {
            let [x1, y1, x2, y2, x, y] = curve.map(centred);
            path.cubic_to(x1, y1, x2, y2, x, y);
        }
        path.finish()
    }
}

/// Draws the horse round the origin, to fill a square of `side` pixels.
pub fn draw(side: f32) -> Option<Stamp> {
    let pixel = 100.0 / side;
    let outline_width = (1.1 * pixel).clamp(2.6, 7.0);
    let mut sketch = Sketch::new(Rect::from_ltrb(-50.0, -50.0, 50.0, 50.0)?, 1.0 / pixel)?;
    let is_detailed = side >= LEAST_DETAILED_SIDE;

    let outlined = |sketch: &mut Sketch, part: &Outline, shade: u8| {
        let path = part.path()?;
        sketch.fill(&path, shade);
        sketch.stroke(&path, outline_width, INK);
        Some(())
    };
    outlined(&mut sketch, &MANE, MANE_SHADE)?;
    if is_detailed {
        for strand in &STRANDS {
            sketch.stroke(&strand.path()?, 0.6 * outline_width, INK);
        }
    }
    outlined(&mut sketch, &BODY, WHITE)?;
    if is_detailed {
        sketch.fill(&NECK_SHADOW.path()?, SHADOW_SHADE);
        sketch.stroke(&BODY.path()?, outline_width, INK);
        for line in [CHEEK, MOUTH, INNER_EAR] {
            sketch.stroke(&line.path()?, 0.7 * outline_width, INK);
        }
        sketch.stroke(&NOSTRIL.path()?, outline_width, INK);
        outlined(&mut sketch, &COLLAR, WHITE)?;
    }
    outlined(&mut sketch, if is_detailed { &BASE } else { &TALL_BASE }, WHITE)?;
    sketch.fill(&EYE.path()?, INK);
    sketch.stroke(&EYE.path()?, 0.6 * pixel, INK);
    Some(sketch.finish())
}
