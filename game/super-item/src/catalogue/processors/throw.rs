use crate::catalogue::shared::{Force, check_instant};
use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Throws the item itself, or one of its stack, toward the crosshair.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Throw {
    /// Seconds until it leaves the hand.
    pub wind_up: Number,
    /// The Point that leads in flight. Leave empty for the item's own node.
    pub tip: PointId,
    /// The Health that its victim loses.
    pub damage: Number,
    /// Its speed, in metres a second.
    pub speed: Number,
    /// How much of the scene's gravity it feels: 0 for none, 1 for all.
    pub gravity: Number,
    /// What it does at the hit that stops it.
    pub impact: Impact,
    /// Its type of damage and its knock-back.
    pub force: Force,
    /// Processors that run at once where it hits.
    pub on_hit: Vec<ProcessorEntry>,
}

impl Default for Throw {
    fn default() -> Self {
        Self {
            wind_up: 0.0.into(),
            tip: PointId::default(),
            damage: 10.0.into(),
            speed: 15.0.into(),
            gravity: 1.0.into(),
            impact: Impact::default(),
            force: Force::default(),
            on_hit: Vec::new(),
        }
    }
}

/// After this many seconds in the air, physics takes the item over.
const LONGEST_FLIGHT: f32 = 10.0;

impl Processor for Throw {
    const KIND: Kind = Kind {
        name: "Throw",
        category: "Ranged",
        description: "Throws the item itself, or one of its stack, toward the crosshair.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("throw it for {} damage", self.damage)
    }

    fn check(&self, check: &mut Check) {
        check_instant(&self.on_hit, "on_hit", check);
    }

    fn gizmo(&self, gizmo: &mut Gizmo) {
        if let Some(tip) = gizmo.point(&self.tip).filter(|_| gizmo.is_selected()) {
            gizmo.arc(tip, gizmo.number(&self.speed), gizmo.number(&self.gravity), 1.0);
        }
    }

    fn run(&self, state: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let wind_up = ctx.number(&self.wind_up);
        if wind_up == 0.0 {
            return self.resume(Cue::Timer, state, ctx);
        }
        ctx.hold_exit();
        ctx.wake_in(wind_up);
        Progress::Running
    }

    fn resume(&self, cue: Cue, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        if cue != Cue::Timer {
            return Progress::Running;
        }
        let Some(tip) = ctx.point(&self.tip) else {
            return Progress::Interrupted;
        };
        let (position, aim) = ctx.line_of_fire(&tip);
        let flight = Projectile {
            position,
            velocity: aim * ctx.number(&self.speed),
            gravity: ctx.number(&self.gravity),
            damage: self.force.damage(&self.damage, Delivery::Shot, ctx),
            impact: self.impact,
            lifetime: LONGEST_FLIGHT,
            ..Projectile::default()
        };
        ctx.throw(flight, &self.tip);
        Progress::Completed
    }

    fn outcome(&self, outcome: Outcome, ctx: &mut Context) {
        if matches!(outcome, Outcome::Hit | Outcome::Blocked) {
            ctx.run(&self.on_hit);
        }
    }
}
