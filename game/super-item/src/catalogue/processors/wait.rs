use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Lets time pass, so that later Processors can follow it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Wait {
    /// How long, in seconds.
    pub seconds: Number,
}

impl Processor for Wait {
    const KIND: Kind = Kind {
        name: "Wait",
        category: "Flow",
        description: "Completes after a time, unless its Action ends first.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("wait {} s", self.seconds)
    }

    fn check(&self, check: &mut Check) {
        check.needs_every_frame();
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let seconds = ctx.number(&self.seconds);
        if seconds == 0.0 {
            return Progress::Completed;
        }
        ctx.wake_in(seconds);
        Progress::Running
    }

    fn resume(&self, cue: Cue, _: &mut (), _: &mut ProcessorContext) -> Progress {
        if cue == Cue::Timer { Progress::Completed } else { Progress::Running }
    }
}
