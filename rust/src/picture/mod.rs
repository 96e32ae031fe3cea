//! Draws a path and the horse in pixels, and writes the pixels as PNG or as sixel.

mod figures;
mod horse;
mod palette;
pub mod raster;
pub mod scene;
pub mod sixel;
mod stamp;
