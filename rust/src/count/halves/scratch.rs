//! Holds the tables and lists that the threads of a count by halves work with.

use super::joiner::Joiner;
use super::stepper::Stepper;
use crate::count::error::CountError;
use crate::count::layers::memory::MemoryAccount;

/// Lists come and go among the chunks, and the gaps that they leave take up to a tenth of the
/// memory.
const PARTS_FOR_ONE_UNUSABLE: usize = 10;

/// These serve one count after another, since their memory stays charged.
pub struct Scratch {
    pub steppers: Vec<Stepper>,
    pub joiners: Vec<Joiner>,
}

impl Scratch {
    pub fn new(threads: usize, memory: &MemoryAccount) -> Result<Self, CountError> {
        memory.charge(memory.limit() / PARTS_FOR_ONE_UNUSABLE)?;
        let steppers = (0..threads).map(|_| Stepper::default()).collect();
        Ok(Self { steppers, joiners: (0..threads).map(|_| Joiner::default()).collect() })
    }
}
