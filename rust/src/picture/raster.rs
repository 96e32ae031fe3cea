//! A raster is a rectangle of pixels that starts out transparent.

use std::ops::Range;

use png::{BitDepth, ColorType, Compression, EncodingError, Filter};

use super::stamp::Stamp;
use crate::runtime::buffers;
use crate::runtime::watch::Stopped;

pub type Rgb = [u8; 3];
/// This is red, green, blue and alpha, as in a PNG file: alpha does not multiply the others.
pub type Pixel = [u8; 4];

/// Says whether the pixel shows where there is no partial transparency, as in sixel.
pub fn is_solid(pixel: Pixel) -> bool {
    pixel[3] >= 128
}

/// Says whether all the pixels are transparent, far sooner than a look at each would.
pub fn is_blank(pixels: &[Pixel]) -> bool {
    pixels.iter().fold(0, |bits, &pixel| bits | u32::from_ne_bytes(pixel)) == 0
}

#[derive(Clone, Copy)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

pub struct Raster {
    width: usize,
    height: usize,
    pixels: Vec<Pixel>,
}

impl Raster {
    pub fn new(width: usize, height: usize) -> Result<Self, Stopped> {
        Ok(Self { width, height, pixels: buffers::zeroed(width.saturating_mul(height))? })
    }

    /// Gives the area's pixels row by row. What lies outside the raster is left out.
    pub fn rows(&self, area: Area) -> impl Iterator<Item = &[Pixel]> {
        self.row_ranges(area).map(|range| &self.pixels[range])
    }

    fn row_ranges(&self, area: Area) -> impl Iterator<Item = Range<usize>> + use<> {
        let width = self.width;
        let (left, right) = (area.left.min(width), (area.left + area.width).min(width));
        let bottom = (area.top + area.height).min(self.height);
        (area.top..bottom).map(move |y| y * width + left..y * width + right)
    }

    pub fn fill(&mut self, area: Area, pixel: Pixel) {
        for range in self.row_ranges(area) {
            self.pixels[range].fill(pixel);
        }
    }

    /// Lays the stamp over the pixels, with its origin at `(x, y)`.
    pub fn stamp(&mut self, stamp: &Stamp, (x, y): (i32, i32), colour: Rgb) {
        for speck in stamp {
            let (Ok(x), Ok(y)) = (usize::try_from(x + speck.x), usize::try_from(y + speck.y))
            else {
                continue;
            };
            if x >= self.width || y >= self.height {
                continue;
            }
            let pixel = &mut self.pixels[y * self.width + x];
            if speck.alpha == u8::MAX {
                let shaded = |part: u8| (u32::from(part) * u32::from(speck.brightness) / 255) as u8;
                *pixel = [shaded(colour[0]), shaded(colour[1]), shaded(colour[2]), u8::MAX];
                continue;
            }
            // The weights of the old pixel and of the result, out of 255 * 255.
            let old_weight = u32::from(pixel[3]) * u32::from(u8::MAX - speck.alpha);
            let weight = old_weight + u32::from(speck.alpha) * 255;
            for (old, new) in pixel.iter_mut().zip(colour) {
                let added = u32::from(new) * u32::from(speck.brightness) * 255;
                *old = ((u32::from(*old) * old_weight + added) / weight) as u8;
            }
            pixel[3] = (weight / 255) as u8;
        }
    }

    /// Says whether the area differs from that of another raster of the same size.
    pub fn differs(&self, other: &Self, area: Area) -> bool {
        !self.rows(area).eq(other.rows(area))
    }

    /// Says whether the area has a solid pixel that is not solid in a newer raster.
    pub fn loses_pixels(&self, newer: &Self, area: Area) -> bool {
        let mut changed_rows =
            self.rows(area).zip(newer.rows(area)).filter(|(old, new)| old != new);
        changed_rows
            .any(|(old, new)| old.iter().zip(new).any(|(&a, &b)| is_solid(a) && !is_solid(b)))
    }

    /// Writes the area as a PNG file. In a hurry that is far quicker, and the file is larger.
    pub fn png(&self, area: Area, is_hurried: bool) -> Result<Vec<u8>, EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, area.width as u32, area.height as u32);
        encoder.set_color(ColorType::Rgba);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_compression(if is_hurried {
            Compression::Fastest
        } else {
            Compression::Balanced
        });
        encoder.set_filter(if is_hurried { Filter::Sub } else { Filter::NoFilter });
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.rows(area).collect::<Vec<_>>().concat().as_flattened())?;
        writer.finish()?;
        Ok(file)
    }
}
