//! Draws a path and the horse in pixels, and writes the pixels as PNG or as sixel.

pub mod figures;
pub mod horse;
pub mod palette;
pub mod raster;
pub mod scene;
pub mod sixel;
pub mod stamp;
