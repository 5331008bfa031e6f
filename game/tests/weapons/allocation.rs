//! Once it is warm, a tick of idling, firing, swinging or aiming allocates nothing in Super Item.

#[path = "../../../bench/heap.rs"]
mod heap;

use crate::range::Range;
use fyrox_super_item::prelude::*;
use std::cell::RefCell;

thread_local!(static OURS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });

/// An allocation belongs to the innermost frame that is ours, the engine's or the game's. A frame
/// is known by its file, or by its name where a crate is built without debug information.
fn note_if_ours(bytes: isize) {
    const OWNERS: [&str; 5] = ["fyrox", "rapier", "parry", "game", "mpmc"];
    let is_ours = |owner: &String| {
        owner.contains("game/super-item/") || owner.trim_start_matches('<').starts_with("fyrox_super_item")
    };
    let (mut owner, mut is_for_a_line) = (None, false);
    if bytes > 0 {
        backtrace::trace(|frame| {
            backtrace::resolve_frame(frame, |symbol| {
                let place = match symbol.filename().and_then(|file| file.to_str()) {
                    Some(file) => {
                        format!("{}:{}", file.replace('\\', "/"), symbol.lineno().unwrap_or_default())
                    }
                    None => symbol.name().map(|name| format!("{name:#}")).unwrap_or_default(),
                };
                let place = place.rsplit_once("/library/").map_or(&place[..], |(_, inside)| inside);
                // The stage puts events into words, through their own `Debug`.
                is_for_a_line |= place.contains("super-item-stage/src/line.rs");
                if owner.is_none()
                    && !place.contains("heap.rs")
                    && !place.contains("allocation.rs")
                    && OWNERS.iter().any(|name| place.contains(name))
                {
                    owner = Some(place.to_owned());
                }
            });
            owner.as_ref().is_none_or(is_ours)
        });
    }
    OURS.with_borrow_mut(|ours| ours.extend(owner.filter(|owner| is_ours(owner) && !is_for_a_line)));
}

/// The lines of Super Item that allocate during the work.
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
