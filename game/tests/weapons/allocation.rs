//! Once it is warm, a tick of idling, firing, swinging or aiming allocates nothing in Super Item.

#[path = "../../../bench/heap.rs"]
mod heap;

use crate::range::Range;
use fyrox_super_item::prelude::*;
use std::cell::RefCell;

thread_local!(static OURS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });

/// An allocation belongs to the innermost function that is ours, the engine's or the game's.
fn note_if_ours(bytes: isize) {
    let mut owner = None;
    if bytes > 0 {
        backtrace::trace(|frame| {
            backtrace::resolve_frame(frame, |symbol| {
                let name = symbol.name().map(|name| format!("{name:#}")).unwrap_or_default();
                let path = name.trim_start_matches('<');
                if owner.is_none()
                    && ["fyrox", "rapier", "parry", "game::"].iter().any(|root| path.starts_with(root))
                {
                    owner = Some(path.to_owned());
                }
            });
            owner.is_none()
        });
    }
    OURS.with_borrow_mut(|ours| ours.extend(owner.filter(|owner| owner.starts_with("fyrox_super_item"))));
}

/// The functions of Super Item that allocate during the work.
fn allocators(work: impl FnOnce()) -> Vec<String> {
    heap::watch(note_if_ours, work);
    let mut ours = OURS.take();
    ours.sort();
    ours.dedup();
    ours
}

#[test]
fn a_steady_tick_allocates_nothing() {
    type Play = fn(&mut Range);
    let plays: [(&str, f32, Play); 4] = [
        ("sword", 1.1, |range| range.wait(0.2)),
        ("sword", 1.1, |range| range.tap(ActionId::ATTACK, 0.8)),
        ("rifle", 6.0, |range| range.hold(ActionId::ATTACK, 0.3, 0.3)),
        ("bow", 6.0, |range| range.hold(ActionId::AIM, 0.3, 0.3)),
    ];
    for (item, distance, play) in plays {
        let mut range = Range::new(distance);
        let held = range.take(item);
        let control = allocators(|| drop(range.graph().snapshot_item(held)));
        assert!(!control.is_empty(), "the watcher should see a snapshot being made");
        (0..3).for_each(|_| play(&mut range));
        assert_eq!(allocators(|| play(&mut range)), [""; 0], "with the {item}");
    }
}
