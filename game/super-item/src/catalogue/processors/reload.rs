use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Refills a stat of the item after a time. No round is made or lost if it is cut short.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Reload {
    /// The item's stat to fill up to its Max.
    #[reflect(tag = "required")]
    pub stat: StatId,
    /// The stat that the rounds come from: the item's, or else the owner's. Empty is endless.
    pub reserve: StatId,
    /// How long it takes, in seconds: in all, or for each round if it goes round by round.
    pub seconds: Number,
    /// Load one round at a time. Those already in stay there if it is cut short.
    pub round_by_round: bool,
}

impl Default for Reload {
    fn default() -> Self {
        Self { stat: StatId::ROUNDS, reserve: StatId::default(), seconds: 1.0.into(), round_by_round: false }
    }
}

impl Reload {
    /// What is loaded, and how many more rounds there are both room and a reserve for.
    fn rounds(&self, ctx: &mut Context) -> Option<(f32, f32)> {
        let magazine = ctx.view().stat(ctx.item(), &self.stat).filter(|stat| stat.max > 0.0).cloned();
        let Some(magazine) = magazine else {
            ctx.warn(&format!(
                "it has no stat {:?} with a Max to reload to. Add it to the item's Stats.",
                self.stat
            ));
            return None;
        };
        let spare =
            if self.reserve.is_none() { f32::MAX } else { ctx.number(&Number::Stat(self.reserve.clone())) };
        let at_once = if self.round_by_round { 1.0 } else { f32::MAX };
        Some((magazine.value, (magazine.max - magazine.value).min(spare).min(at_once)))
            .filter(|(_, more)| *more > 0.0)
    }
}

impl Processor for Reload {
    const KIND: Kind = Kind {
        name: "Reload",
        category: "Resources",
        description: "Refills the item's rounds from a reserve, after a time.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("reload {} in {} s", self.stat, self.seconds)
    }

    fn check(&self, check: &mut Check) {
        if !check.item.stats.iter().any(|stat| stat.id == self.stat && stat.max > 0.0) {
            let cause = format!("it has no stat {:?} with a Max to reload to", self.stat);
            check.warning("stat", cause, "Add it to the item's Stats, with a Max.");
        }
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        if self.rounds(ctx).is_none() {
            return Progress::Unpaid;
        }
        let seconds = ctx.number(&self.seconds);
        ctx.hold_exit();
        ctx.wake_in(seconds);
        Progress::Running
    }

    fn resume(&self, cue: Cue, state: &mut (), ctx: &mut ProcessorContext) -> Progress {
        if cue != Cue::Timer {
            return Progress::Running;
        }
        if let Some((loaded, more)) = self.rounds(ctx)
            && (self.reserve.is_none() || ctx.pay(&self.reserve, more))
        {
            let item = ctx.item();
            ctx.set_stat(item, &self.stat, loaded + more);
        }
        if self.rounds(ctx).is_some() { self.run(state, ctx) } else { Progress::Completed }
    }
}
