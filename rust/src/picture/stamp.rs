//! A stamp is a figure that is drawn once and then copied, in any colour.
//!
//! A path has only one kind of line for each jump. Drawing each once, instead of every move, is
//! what lets a whole picture be made for every key.

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, Pixmap, Rect, Stroke, Transform};

/// This is one pixel of a stamp, placed relative to the stamp's origin.
pub struct Speck {
    pub x: i32,
    pub y: i32,
    /// This much of the stamp's colour shows, already multiplied by `alpha`. The rest is black.
    pub brightness: u8,
    pub alpha: u8,
}

pub type Stamp = Vec<Speck>;

/// A sketch is a stamp that is being drawn, in shades of grey.
pub struct Sketch {
    pixmap: Pixmap,
    left: i32,
    top: i32,
    transform: Transform,
}

impl Sketch {
    /// Starts a sketch whose paths lie within `bounds`, and are drawn `scale` times as large.
    pub fn new(bounds: Rect, scale: f32) -> Option<Self> {
        let scaling = Transform::from_scale(scale, scale);
        let pixels = bounds.transform(scaling)?.outset(1.0, 1.0)?.round_out()?;
        let (left, top) = (pixels.left(), pixels.top());
        let pixmap = Pixmap::new(pixels.width(), pixels.height())?;
        let transform = scaling.post_translate(-left as f32, -top as f32);
        Some(Self { pixmap, left, top, transform })
    }

    pub fn fill(&mut self, path: &Path, shade: u8) {
        self.pixmap.fill_path(path, &grey(shade), FillRule::Winding, self.transform, None);
    }

    pub fn stroke(&mut self, path: &Path, width: f32, shade: u8) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        self.pixmap.stroke_path(path, &grey(shade), &stroke, self.transform, None);
    }

    pub fn finish(self) -> Stamp {
        let mut specks = Vec::new();
        for (y, row) in (self.top..).zip(self.pixmap.pixels().chunks(self.pixmap.width() as usize))
        {
            let inked = (self.left..).zip(row).filter(|(_, pixel)| pixel.alpha() > 0);
            specks.extend(inked.map(|(x, it)| Speck {
                x,
                y,
                brightness: it.red(),
                alpha: it.alpha(),
            }));
        }
        specks
    }
}

fn grey(shade: u8) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(Color::from_rgba8(shade, shade, shade, u8::MAX));
    paint
}
