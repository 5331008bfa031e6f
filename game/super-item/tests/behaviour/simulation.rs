//! Seeded random items, characters and play, which must keep the invariants after every tick.
//!
//! `SUPER_ITEM_SEEDS=100..900` chooses the seeds, for a longer search or to repeat a failure.

/// Fails a run without the panic message, which shrinking would print hundreds of times.
macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            std::panic::resume_unwind(Box::new(format!($($message)+)));
        }
    };
}

mod dice;
pub mod gear;
mod invariants;
mod ledger;
mod limbs;
mod play;
mod settle;
mod shrink;

use crate::stage::*;
use dice::Dice;
use play::{Case, Weather};
use std::collections::HashSet;

/// Plays a case for each seed, and shrinks the first that fails. `test` returns the ticks played.
fn search(weather: Weather, usual_seeds: u64, test: impl Fn(&Case) -> u64) {
    let seeds = std::env::var("SUPER_ITEM_SEEDS").map_or(0..usual_seeds, |seeds| {
        let (from, to) = seeds.split_once("..").expect("SUPER_ITEM_SEEDS is a range, such as 0..100");
        from.parse().unwrap()..to.parse().unwrap()
    });
    let (mut ticks, mut failures) = (0, Vec::new());
    for seed in seeds.clone() {
        match shrink::attempt(|| test(&Case::new(seed, weather))) {
            Ok(played) => ticks += played,
            Err(failure) => {
                eprintln!("seed {seed}: {failure}");
                failures.push(seed);
            }
        }
    }
    eprintln!("{weather:?}: {ticks} ticks over the seeds {seeds:?}");
    if let Some(&seed) = failures.first() {
        let (case, failure) = shrink::shrink(Case::new(seed, weather), |case| _ = test(case));
        eprintln!("The seed {seed} shrinks to:");
        _ = shrink::attempt(|| test(&Case { verbose: true, ..case }));
        panic!("{failure}\nThese seeds fail: {failures:?}");
    }
}

/// Plays both cases, which must give events that are `alike`. Returns the ticks played.
fn compare(one: &Case, other: &Case, alike: fn(&ItemEvent, &ItemEvent) -> bool) -> u64 {
    let (one, other) = (one.play(), other.play());
    let difference = one.events.iter().zip(&other.events).find(|(one, other)| !alike(one, other));
    ensure!(difference.is_none(), "the traces differ: {difference:?}");
    ensure!(one.events.len() == other.events.len(), "one trace is longer");
    one.ticks + other.ticks
}

/// Loading rounds rotations anew, and the engine finds a hit on a capsule only to a millimetre or so.
fn alike_but_for_rounding(one: &ItemEvent, other: &ItemEvent) -> bool {
    use EventKind::*;
    let is_same_kind = match (&one.kind, &other.kind) {
        (Hit { point: a }, Hit { point: b }) | (KnockedBack { velocity: a }, KnockedBack { velocity: b }) => {
            (a - b).norm() < 0.01
        }
        (Damaged { health: a, .. }, Damaged { health: b, .. }) => (a - b).abs() < 0.01,
        (a, b) => a == b,
    };
    let nodes = |event: &ItemEvent| (event.character, event.item, event.victim);
    is_same_kind && nodes(one) == nodes(other) && (one.time.seconds() - other.time.seconds()).abs() < 0.003
}

#[test]
fn simulation_keeps_every_invariant_and_leaves_every_item_usable() {
    search(Weather::Rough, 12, |case| {
        let mut play = case.play();
        play.settle_and_use_everything();
        play.ticks
    });
}

#[test]
fn simulation_keeps_every_invariant_with_any_number_in_any_field() {
    search(Weather::Wild, 8, |case| case.play().ticks);
}

#[test]
fn simulation_gives_the_same_events_for_the_same_seed_whether_traced_or_not() {
    search(Weather::Rough, 2, |case| compare(case, &Case { traced: true, ..case.clone() }, ItemEvent::eq));
}

#[test]
fn simulation_gives_the_same_events_with_saves_and_loads_in_the_middle() {
    search(Weather::Still, 4, |case| {
        compare(case, &Case { saves: false, ..case.clone() }, alike_but_for_rounding)
    });
}

#[test]
fn simulation_draws_on_every_built_in() {
    let _registers = Stage::empty();
    let mut dice = Dice::new(0, Weather::Rough);
    let mut seen = HashSet::new();
    for _ in 0..60 {
        tree::walk(&dice.item(), "", &mut |field| {
            seen.extend(tree::as_part(field.value).map(|_| tree::contents(field.value).type_name()));
            true
        });
    }
    let missed: Vec<_> = dice.built_ins().filter(|name| !seen.contains(name)).collect();
    assert!(missed.is_empty() && seen.len() > 50, "{missed:?}");
}

#[test]
fn simulation_shrinks_a_failure_to_a_short_case() {
    let never_starts = |case: &Case| {
        let started = |event: &ItemEvent| matches!(event.kind, EventKind::ActionStarted { .. });
        ensure!(!case.play().events.iter().any(started), "an Action started");
    };
    let mut case = Case::new(1, Weather::Still);
    case.steps.truncate(40);
    let (case, failure) = shrink::shrink_steps(case, never_starts);
    assert_eq!(failure, "an Action started");
    assert!(case.steps.len() <= 5, "{} steps are left", case.steps.len());
}
