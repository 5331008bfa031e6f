use crate::catalogue::shared::Force;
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
    /// A clip signal that closes the window sooner. To open it by a signal, run it On Animation.
    pub closes_on: Name,
    /// Its type of damage and its knock-back.
    pub force: Force,
    /// Responses to a hit on a character or on scenery.
    pub on_hit: Vec<ReactionEntry>,
    /// Responses to a hit that met a guard.
    pub on_blocked: Vec<ReactionEntry>,
    /// Responses to a kill, after those to the hit.
    pub on_kill: Vec<ReactionEntry>,
}

impl Default for Damager {
    fn default() -> Self {
        Self {
            damage: 10.0.into(),
            window: 0.25.into(),
            closes_on: Name::default(),
            force: Force::default(),
            on_hit: Vec::new(),
            on_blocked: Vec::new(),
            on_kill: Vec::new(),
        }
    }
}

impl Damager {
    fn striker(&self, ctx: &mut Context) -> impl FnMut(&mut Context, Hit) + use<> {
        let damage = self.force.damage(&self.damage, Delivery::Blow, ctx);
        move |ctx, hit| ctx.strike(hit, damage.clone())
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

    fn run(&self, swing: &mut Self::State, ctx: &mut ProcessorContext) -> Progress {
        let strike = self.striker(ctx);
        ctx.hold_exit();
        Swing::open(swing, &self.window, ctx, strike)
    }

    fn resume(&self, cue: Cue, swing: &mut Self::State, ctx: &mut ProcessorContext) -> Progress {
        let strike = self.striker(ctx);
        let cue = if ctx.is_signal(cue, &self.closes_on) { Cue::Timer } else { cue };
        Swing::follow(swing, cue, ctx, strike)
    }

    fn outcome(&self, outcome: Outcome, ctx: &mut Context) {
        ctx.react(match outcome {
            Outcome::Hit => &self.on_hit,
            Outcome::Blocked => &self.on_blocked,
            Outcome::Killed => &self.on_kill,
            _ => &[],
        });
    }

    /// The part of the arc since the last frame counts too, whatever the tick rate.
    fn stop(&self, state: &mut Self::State, ctx: &mut ProcessorContext) {
        self.resume(Cue::Timer, state, ctx);
    }
}
