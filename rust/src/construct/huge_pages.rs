//! Asks the system to back a large buffer with huge pages.

use std::mem::MaybeUninit;

/// With small pages, faults take several times longer than writing the tour does, and many Linux
/// systems give huge pages only on request. No library offers that safely for a `Vec`.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub fn request<T>(buffer: &mut [MaybeUninit<T>]) {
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
pub fn request<T>(_buffer: &mut [MaybeUninit<T>]) {}
