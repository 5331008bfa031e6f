use crate::catalogue::shared::{Force, fall_off};
use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Hurts everything in a ball that no wall hides, once for each victim.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct AreaDamage {
    /// The Point at its middle. Leave empty for the hit or fuse that it answers, or else the item.
    pub centre: PointId,
    /// Its radius, in metres.
    pub radius: Number,
    /// The Health that a victim at its middle loses.
    pub damage: Number,
    /// The share of the damage and knock-back that is left at its edge.
    pub damage_at_edge: Number,
    /// Hurt the owner too.
    pub hurts_owner: bool,
    /// Its type of damage and its knock-back.
    pub force: Force,
}

impl Default for AreaDamage {
    fn default() -> Self {
        Self {
            centre: PointId::default(),
            radius: 4.0.into(),
            damage: 50.0.into(),
            damage_at_edge: 1.0.into(),
            hurts_owner: false,
            force: Force::default(),
        }
    }
}

impl Processor for AreaDamage {
    const KIND: Kind = Kind {
        name: "Area Damage",
        category: "Ranged",
        description: "Hurts everything in a ball that no wall hides, once for each victim.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("deal {} damage within {} m", self.damage, self.radius)
    }

    fn check(&self, check: &mut Check) {
        if self.radius == 0.0.into() {
            check.warning("radius", "Area Damage has no Radius, so it hits nothing", "Raise it.");
        }
    }

    fn gizmo(&self, gizmo: &mut Gizmo) {
        if let Some(centre) = gizmo.point(&self.centre).filter(|_| gizmo.is_selected()) {
            gizmo.sphere(centre, gizmo.number(&self.radius));
        }
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let Some(centre) = ctx.place(&self.centre).map(|pose| pose.translation.vector) else {
            return Progress::Done;
        };
        let (radius, least) = (ctx.number(&self.radius), ctx.number(&self.damage_at_edge));
        let whole = self.force.damage(&self.damage, Delivery::Blast, ctx);
        for hit in ctx.in_area(centre, radius, self.hurts_owner) {
            let share = fall_off((hit.point - centre).norm(), 0.0, radius, least);
            ctx.strike(
                hit,
                Damage { amount: whole.amount * share, knockback: whole.knockback * share, ..whole.clone() },
            );
        }
        Progress::Done
    }
}
