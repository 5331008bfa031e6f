//! Armed characters that do nothing, among items on the ground.

use crate::{fire::gun, heap, report::*, sim::*};
use std::cell::Cell;

const SIZE: usize = 10_000;

/// A scene with this many of what `add` makes, and the bytes that each takes once it is in play.
fn crowd(add: impl Fn(&mut Graph, Vector3<f32>)) -> (Sim, f64) {
    thread_local!(static BYTES: Cell<isize> = const { Cell::new(0) });
    let mut sim = Sim::new();
    heap::watch(
        |bytes| BYTES.set(BYTES.get() + bytes),
        || {
            (0..SIZE).for_each(|index| add(sim.graph(), grid(index, 2.0)));
            sim.warm_up(8);
        },
    );
    (sim, BYTES.take() as f64 / SIZE as f64)
}

pub fn run() {
    let (gun, spare) = (gun(), item([]));
    let (mut ours, our_bytes) = crowd(|graph, at| _ = add_character(graph, at, &[&gun, &spare, &spare]));
    let (mut empty, empty_bytes) = crowd(|graph, at| {
        let gun = add_node(graph, Vector3::zeros(), Empty);
        add_stand_in(graph, at, Empty, gun);
    });
    for at in (0..SIZE).map(|index| grid(index, 2.0) + Vector3::new(0.3, 0.0, 0.8)) {
        add_node(ours.graph(), at, gun.clone());
        add_node(empty.graph(), at, Empty);
    }
    ours.counts = |kind| *kind == EventKind::Focused;
    (0..8).for_each(|_| _ = (ours.tick(), empty.tick()));
    let [our_ticks, empty_ticks] = race([&mut ours, &mut empty], || ());
    assert_eq!(ours.work, SIZE, "each character should focus the item before it, once");
    report("idle", SIZE, "ms a tick", Some(1.1), rounds(&our_ticks, 1e3).zip(rounds(&empty_ticks, 1e3)));
    report("memory", SIZE, "bytes a character", None, [(our_bytes, empty_bytes)]);
}
