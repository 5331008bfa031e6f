//! What a piece of work asks of the allocator.

use std::cell::Cell;

#[derive(Clone, Copy)]
pub struct HeapUse {
    pub allocations: u32,
    pub bytes_kept: isize,
}

const NONE: HeapUse = HeapUse { allocations: 0, bytes_kept: 0 };

thread_local!(static SO_FAR: Cell<HeapUse> = const { Cell::new(NONE) });

fn note(bytes: isize) {
    let HeapUse { allocations, bytes_kept } = SO_FAR.get();
    SO_FAR.set(HeapUse { allocations: allocations + u32::from(bytes > 0), bytes_kept: bytes_kept + bytes });
}

pub fn heap_use(work: impl FnOnce()) -> HeapUse {
    crate::heap::watch(note, work);
    SO_FAR.replace(NONE)
}
