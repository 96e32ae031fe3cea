//! Arrays as large as a board: filling one takes long enough to need watching.

use std::iter;
use std::mem::MaybeUninit;

use crate::watch::{Stopped, Watch};

const ITEMS_PER_TICK: usize = 1 << 14;

pub fn with_capacity<T>(capacity: usize) -> Vec<T> {
    let mut buffer = Vec::with_capacity(capacity);
    request_huge_pages(buffer.spare_capacity_mut());
    buffer
}

pub fn filled<T: Clone>(value: T, length: usize, watch: &mut Watch) -> Result<Vec<T>, Stopped> {
    collected(iter::repeat_n(value, length), length, watch)
}

/// There must be no more than `capacity` items.
pub fn collected<T>(
    mut items: impl Iterator<Item = T>,
    capacity: usize,
    watch: &mut Watch,
) -> Result<Vec<T>, Stopped> {
    let mut buffer = with_capacity(capacity);
    for _ in 0..capacity.div_ceil(ITEMS_PER_TICK) {
        watch.tick(capacity.min(ITEMS_PER_TICK))?;
        buffer.extend(items.by_ref().take(ITEMS_PER_TICK));
    }
    Ok(buffer)
}

/// With small pages, faults take several times longer than writing the tour does, and many Linux
/// systems give huge pages only on request. No library offers that safely for a `Vec`.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn request_huge_pages<T>(buffer: &mut [MaybeUninit<T>]) {
    /// A multiple of every page size, as `madvise` needs.
    const HUGE_PAGE: usize = 2 << 20;

    let start = buffer.as_mut_ptr().cast::<libc::c_void>();
    let first = start.addr().next_multiple_of(HUGE_PAGE);
    let end = (start.addr() + size_of_val(buffer)) / HUGE_PAGE * HUGE_PAGE;
    if first < end {
        // SAFETY: the range lies within `buffer`, and this advice changes neither contents nor
        // access. If it is refused, the pages stay small.
        unsafe { libc::madvise(start.with_addr(first), end - first, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn request_huge_pages<T>(_buffer: &mut [MaybeUninit<T>]) {}
