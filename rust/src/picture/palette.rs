//! Fits a picture's colours into a terminal's colour registers.

use super::raster::Rgb;

/// Colours that agree in this many bits of red, green and blue count as one.
const BITS: u32 = 4;
/// A colour whose squared distance from a chosen one is less than this is not worth a register:
/// each further colour makes the sixel longer.
const NEAR: u32 = 45 * 45;

pub struct Registers {
    pub colours: Vec<Rgb>,
    /// This remembers the nearest register for each class of colours that count as one.
    nearest: Vec<Option<u8>>,
}

impl Registers {
    /// Chooses at most `limit` registers: for the colours that are `wanted`, and then for the
    /// shades at their edges. If there are too few, those that differ most come first.
    pub fn choose(wanted: &[Rgb], limit: usize) -> Self {
        let greys = [[24; 3], [255; 3], [128; 3], [208; 3], [72; 3]];
        let limit = limit.clamp(2, 256);
        let mut colours: Vec<Rgb> = greys.into_iter().take(limit.min(3)).collect();
        let dimmed = wanted.iter().map(|colour| colour.map(|part| part / 2 + part / 8));
        let edges: Vec<Rgb> = dimmed.chain(greys).collect();
        for (candidates, least_distance) in [(wanted, 1), (&edges, NEAR)] {
            while colours.len() < limit {
                let scored = candidates.iter().map(|&it| (nearest_of(&colours, it).0, it));
                match scored.max() {
                    Some((distance, colour)) if distance >= least_distance => colours.push(colour),
                    _ => break,
                }
            }
        }
        Self { colours, nearest: vec![None; 1 << (3 * BITS)] }
    }

    pub fn nearest(&mut self, colour: Rgb) -> u8 {
        let class = colour.iter().fold(0, |bits, &it| bits << BITS | usize::from(it >> (8 - BITS)));
        *self.nearest[class].get_or_insert_with(|| nearest_of(&self.colours, colour).1)
    }
}

/// Gives the squared distance to the nearest of the colours, and its position.
fn nearest_of(colours: &[Rgb], colour: Rgb) -> (u32, u8) {
    let distance = |other: &Rgb| {
        colour.iter().zip(other).map(|(a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    colours.iter().map(distance).zip(0..=u8::MAX).min().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_few_registers_a_colour_that_stands_out_keeps_its_own() {
        let red = [255, 0, 0];
        let blues = (0..40).map(|step| [0, step, 255]);
        let mut registers = Registers::choose(&blues.chain([red]).collect::<Vec<_>>(), 5);
        assert_eq!(registers.colours.len(), 5);
        let register = registers.nearest(red);
        assert_eq!(registers.colours[usize::from(register)], red);
    }
}
