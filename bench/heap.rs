//! An allocator that shows each of this thread's allocations to a watcher.

#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

thread_local! {
    static WATCHER: Cell<Option<fn(isize)>> = const { Cell::new(None) };
}

struct Watched;

#[global_allocator]
static HEAP: Watched = Watched;

/// The watcher is taken out while it runs, so that it may allocate too.
fn show(bytes: isize) {
    if let Some(watcher) = WATCHER.take() {
        watcher(bytes);
        WATCHER.set(Some(watcher));
    }
}

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        show(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        show(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        show(size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, size) }
    }
}

/// Calls `watcher` with the bytes that each allocation during the work takes, or gives back if negative.
pub fn watch<R>(watcher: fn(isize), work: impl FnOnce() -> R) -> R {
    WATCHER.set(Some(watcher));
    let result = work();
    WATCHER.set(None);
    result
}
