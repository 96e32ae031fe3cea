//! Keeps a count within its memory limit.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::count::error::CountError;
use crate::runtime::buffers::{self, Grow};
use crate::runtime::watch::Stopped;

/// A chunk holds whole records, end to end.
pub type Chunk = Vec<u64>;

pub const CHUNK_WORDS: usize = 1024;

/// An allocation costs this much beyond its contents, for the allocator's header and the lists it
/// is on.
const OVERHEAD_BYTES: usize = 128;

/// Chunks are reused, since fresh memory is slow to get. They stay charged while they are spare,
/// and so do buffers that have been outgrown: the allocator may not have given those back.
pub struct MemoryAccount {
    limit: usize,
    charged: AtomicUsize,
    spare: Mutex<Vec<Chunk>>,
    /// This much has been charged for lists that are now freed. Later lists will reuse it.
    credit: AtomicUsize,
}

impl MemoryAccount {
    pub fn new(limit: usize) -> Self {
        Self {
            limit,
            charged: AtomicUsize::new(0),
            spare: Mutex::default(),
            credit: AtomicUsize::new(0),
        }
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn charged(&self) -> usize {
        self.charged.load(Ordering::Relaxed)
    }

    /// Gives the bytes that can still be had, the spare chunks included.
    pub fn room(&self) -> usize {
        let spare = self.spare.lock().unwrap().len() * CHUNK_WORDS * size_of::<u64>();
        self.limit.saturating_sub(self.charged()) + spare
    }

    /// Empties `buffer` and makes room in it for `length` items.
    pub fn reset<T>(&self, buffer: &mut Vec<T>, length: usize) -> Result<(), CountError> {
        buffer.clear();
        self.make_room(buffer, length)
    }

    /// Makes room in `buffer` for so many `more` items.
    #[inline]
    pub fn make_room<T>(&self, buffer: &mut Vec<T>, more: usize) -> Result<(), CountError> {
        if buffer.capacity() - buffer.len() >= more { Ok(()) } else { self.enlarge(buffer, more) }
    }

    #[cold]
    fn enlarge<T>(&self, buffer: &mut Vec<T>, more: usize) -> Result<(), CountError> {
        let capacity = (buffer.len() + more).next_power_of_two();
        self.charge(capacity.saturating_mul(size_of::<T>()).saturating_add(OVERHEAD_BYTES))?;
        let mut larger = buffers::with_capacity(capacity)?;
        larger.append(buffer);
        *buffer = larger;
        Ok(())
    }

    /// Frees spare chunks if that is needed to keep within the limit.
    pub fn charge(&self, bytes: usize) -> Result<(), CountError> {
        let within_limit =
            |charged: usize| charged.checked_add(bytes).filter(|&sum| sum <= self.limit);
        while self.charged.fetch_update(Ordering::Relaxed, Ordering::Relaxed, within_limit).is_err()
        {
            let spare = self.spare.lock().unwrap().pop().ok_or(CountError::Memory)?;
            self.charged.fetch_sub(spare.capacity() * size_of::<u64>(), Ordering::Relaxed);
        }
        Ok(())
    }

    fn lend(&self, bytes: usize) -> Result<(), CountError> {
        let less = |credit: usize| credit.checked_sub(bytes);
        match self.credit.fetch_update(Ordering::Relaxed, Ordering::Relaxed, less) {
            Ok(_) => Ok(()),
            Err(_) => self.charge(bytes),
        }
    }

    /// Gives an empty chunk with room for at least `words`.
    pub fn chunk(&self, words: usize) -> Result<Chunk, CountError> {
        let mut chunk = self.spare.lock().unwrap().pop().unwrap_or_default();
        self.reset(&mut chunk, words.max(CHUNK_WORDS))?;
        Ok(chunk)
    }

    pub fn recycle(&self, chunks: impl IntoIterator<Item = Chunk>) -> Result<(), CountError> {
        Ok(self.spare.lock().unwrap().try_extend(chunks)?)
    }
}

/// A loan pays for lists that are freed before the count ends. When it is dropped, it becomes
/// credit.
pub struct Loan<'a> {
    pub memory: &'a MemoryAccount,
    bytes: usize,
}

impl<'a> Loan<'a> {
    pub fn new(memory: &'a MemoryAccount) -> Self {
        Self { memory, bytes: 0 }
    }

    #[inline]
    pub fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), CountError> {
        if list.len() == list.capacity() {
            let more = list.len() / 2 + 8;
            self.memory.lend(more * size_of::<T>())?;
            self.bytes += more * size_of::<T>();
            buffers::expect_to_use((list.len() + more) * size_of::<T>())?;
            list.try_reserve_exact(more).map_err(|_| Stopped::OutOfMemory)?;
        }
        list.push(item);
        Ok(())
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.memory.credit.fetch_add(self.bytes, Ordering::Relaxed);
    }
}
