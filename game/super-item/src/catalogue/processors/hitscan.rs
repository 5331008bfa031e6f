use crate::catalogue::shared::{Force, MAX_COUNT, check_instant, fall_off, or_item};
use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Hits at once what the crosshair is on, for less damage farther away.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Hitscan {
    /// The Point that it leaves from. Leave empty for the item's own node.
    pub muzzle: PointId,
    /// The Health that a near victim loses.
    pub damage: Number,
    /// How far it reaches, in metres.
    pub range: Number,
    /// Beyond this many metres the damage falls evenly.
    pub fall_off_from: Number,
    /// The share of the damage that is left at the full range.
    pub damage_at_range: Number,
    /// The most that it strays from the aim, in degrees.
    pub spread: Number,
    /// How many lines each shot has. Each deals the whole damage.
    pub pellets: u32,
    /// How many characters it passes through.
    pub pierce: u32,
    /// Its type of damage and its knock-back.
    pub force: Force,
    /// Processors that run at once where it hits.
    pub on_hit: Vec<ProcessorEntry>,
}

impl Default for Hitscan {
    fn default() -> Self {
        Self {
            muzzle: PointId::default(),
            damage: 10.0.into(),
            range: 100.0.into(),
            fall_off_from: 100.0.into(),
            damage_at_range: 0.5.into(),
            spread: 0.0.into(),
            pellets: 1,
            pierce: 0,
            force: Force::default(),
            on_hit: Vec::new(),
        }
    }
}

impl Processor for Hitscan {
    const KIND: Kind = Kind {
        name: "Hitscan",
        category: "Ranged",
        description: "Hits at once what the crosshair is on, for less damage farther away.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("hit from {} for {} damage", or_item(&self.muzzle), self.damage)
    }

    fn check(&self, check: &mut Check) {
        check_instant(&self.on_hit, "on_hit", check);
        if self.range == 0.0.into() {
            check.warning("range", "Hitscan has no Range, so it hits nothing", "Raise it.");
        }
    }

    fn gizmo(&self, gizmo: &mut Gizmo) {
        if let Some(muzzle) = gizmo.point(&self.muzzle) {
            gizmo.cone(
                muzzle,
                gizmo.number(&self.spread),
                if gizmo.is_selected() { gizmo.number(&self.range) } else { 3.0 },
            );
        }
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let Some(muzzle) = ctx.point(&self.muzzle) else {
            return Progress::Done;
        };
        let (start, aim) = ctx.line_of_fire(&muzzle);
        let [range, near, least, spread] =
            [&self.range, &self.fall_off_from, &self.damage_at_range, &self.spread]
                .map(|number| ctx.number(number));
        ctx.emit(EventKind::Fired);
        for _ in 0..self.pellets.min(MAX_COUNT) {
            let (end, mut passed) = (start + ctx.scatter(aim, spread) * range, Vec::new());
            while let Some(hit) = ctx.trace(start, end, &passed) {
                let mut damage = self.force.damage(&self.damage, Delivery::Shot, ctx);
                damage.amount *= fall_off((hit.point - start).norm(), near, range, least);
                ctx.strike(hit, damage);
                if passed.len() >= self.pierce as usize || ctx.view().character(hit.victim).is_none() {
                    break;
                }
                passed.push(hit);
            }
        }
        Progress::Done
    }

    fn outcome(&self, outcome: Outcome, ctx: &mut Context) {
        if matches!(outcome, Outcome::Hit | Outcome::Blocked) {
            ctx.run(&self.on_hit);
        }
    }
}
