//! A scene is the lines and the horse on a board, without the squares.

use std::cell::RefCell;
use std::collections::HashMap;

use super::raster::{Area, Raster, Rgb};
use super::stamp::Stamp;
use super::{figures, horse};

const WHITE: Rgb = [u8::MAX; 3];

/// This is a file and a rank, from 0. The highest rank is drawn at the top.
pub type FileAndRank = (u32, u32);

pub struct Scene {
    pub files: u32,
    pub ranks: u32,
    /// A later line lies over an earlier one.
    pub lines: Vec<(FileAndRank, FileAndRank, Rgb)>,
    /// This square has a ring of this colour, over the lines.
    pub ring: Option<(FileAndRank, Rgb)>,
    pub horse: Option<FileAndRank>,
}

/// These are the stamps made so far for squares whose shorter side is `side`.
#[derive(Default)]
struct StampBox {
    side: f32,
    lines: HashMap<(i32, i32), Stamp>,
    horse: Option<Stamp>,
}

thread_local! {
    /// One frame's squares are nearly always the size of the last one's.
    static STAMPS: RefCell<StampBox> = RefCell::default();
}

impl Scene {
    /// Draws the scene so that its squares fill the area.
    pub fn draw(&self, raster: &mut Raster, area: Area) {
        STAMPS.with_borrow_mut(|stamps| self.draw_with(stamps, raster, area));
    }

    fn draw_with(&self, stamps: &mut StampBox, raster: &mut Raster, area: Area) {
        let square_width = area.width as f32 / self.files as f32;
        let square_height = area.height as f32 / self.ranks as f32;
        let side = square_width.min(square_height);
        let middle = |(file, rank): FileAndRank| {
            let x = area.left as f32 + (file as f32 + 0.5) * square_width;
            let y = (area.top + area.height) as f32 - (rank as f32 + 0.5) * square_height;
            (x as i32, y as i32)
        };

        if stamps.side != side {
            *stamps = StampBox { side, ..StampBox::default() };
        }
        for &(start, end, colour) in &self.lines {
            let (start, end) = (middle(start), middle(end));
            let (x, y) = (end.0 - start.0, end.1 - start.1);
            let draw_line = || figures::line(x as f32, y as f32, side).unwrap_or_default();
            raster.stamp(stamps.lines.entry((x, y)).or_insert_with(draw_line), start, colour);
        }
        if let Some((square, colour)) = self.ring {
            raster.stamp(&figures::ring(side).unwrap_or_default(), middle(square), colour);
        }
        if let Some(square) = self.horse {
            let horse = stamps.horse.get_or_insert_with(|| horse::draw(side).unwrap_or_default());
            raster.stamp(horse, middle(square), WHITE);
        }
    }
}
