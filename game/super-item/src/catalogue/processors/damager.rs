use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Hurts what the Action's Trigger passes through, once for each victim.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Damager {
    /// The Health that each victim loses.
    pub damage: Number,
    /// For how many seconds it can hit. Use the Delay to open it later in the swing.
    pub window: Number,
}

impl Default for Damager {
    fn default() -> Self {
        Self { damage: 10.0.into(), window: 0.25.into() }
    }
}

impl Damager {
    fn sweep(&self, swing: &mut Swing, ctx: &mut ProcessorContext) -> bool {
        let damage = ctx.number(&self.damage);
        ctx.sweep(swing, |ctx, hit| ctx.strike(hit, damage))
    }
}

impl Processor for Damager {
    const KIND: Kind = Kind {
        name: "Damager",
        category: "Melee",
        description: "Hurts what the Action's Trigger sweeps through, once for each victim.",
    };
    /// The swing, while the window is open.
    type State = Option<Swing>;

    fn summary(&self) -> String {
        format!("deal {} damage for {} s", self.damage, self.window)
    }

    fn check(&self, check: &mut Check) {
        check.needs_trigger();
    }

    fn gizmo(&self, gizmo: &mut Gizmo) {
        gizmo.trigger();
    }

    fn run(&self, state: &mut Self::State, ctx: &mut ProcessorContext) -> Progress {
        let mut swing = Swing::default();
        if !self.sweep(&mut swing, ctx) {
            return Progress::Done;
        }
        *state = Some(swing);
        let window = ctx.number(&self.window);
        ctx.hold_exit();
        ctx.wake_each_frame();
        ctx.wake_in(window);
        Progress::Running
    }

    fn resume(&self, cue: Cue, state: &mut Self::State, ctx: &mut ProcessorContext) -> Progress {
        match (cue, state.as_mut()) {
            (Cue::Timer, _) => {
                self.stop(state, ctx);
                return Progress::Completed;
            }
            (Cue::Frame, Some(swing)) => _ = self.sweep(swing, ctx),
            _ => {}
        }
        Progress::Running
    }

    /// The part of the arc since the last frame counts too, whatever the tick rate.
    fn stop(&self, state: &mut Self::State, ctx: &mut ProcessorContext) {
        if let Some(mut swing) = state.take() {
            self.sweep(&mut swing, ctx);
        }
    }
}
