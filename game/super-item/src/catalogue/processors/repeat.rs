use crate::catalogue::shared::MAX_COUNT;
use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Beats a number of times, running the later Processors flagged On Beat, as for a burst.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Repeat {
    /// How many beats. The first comes at once. It stops early if a cost cannot be paid.
    pub count: u32,
    /// Seconds between beats.
    pub interval: Number,
}

impl Default for Repeat {
    fn default() -> Self {
        Self { count: 3, interval: 0.1.into() }
    }
}

impl Processor for Repeat {
    const KIND: Kind = Kind {
        name: "Repeat",
        category: "Flow",
        description: "Beats a number of times, running the later Processors flagged On Beat, as for a burst.",
    };
    type State = u32;

    fn summary(&self) -> String {
        format!("beat {} times, every {} s", self.count, self.interval)
    }

    fn check(&self, check: &mut Check) {
        if !(1..=MAX_COUNT).contains(&self.count) {
            check.warning("count", format!("Repeat has a Count outside 1 to {MAX_COUNT}"), "Correct it.");
        }
    }

    fn run(&self, beats: &mut u32, ctx: &mut ProcessorContext) -> Progress {
        *beats = 0;
        ctx.hold_exit();
        self.resume(Cue::Timer, beats, ctx)
    }

    fn resume(&self, cue: Cue, beats: &mut u32, ctx: &mut ProcessorContext) -> Progress {
        if cue != Cue::Timer {
            return Progress::Running;
        }
        if *beats < self.count && !ctx.beat() {
            return Progress::Interrupted;
        }
        *beats += 1;
        if *beats >= self.count.min(MAX_COUNT) {
            return Progress::Completed;
        }
        let interval = ctx.number(&self.interval);
        ctx.wake_in(interval);
        Progress::Running
    }
}
