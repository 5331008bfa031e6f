use crate::catalogue::shared::{Force, MAX_COUNT, check_instant, or_item};
use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Launches a projectile toward the owner's crosshair, or along the muzzle if there is none.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ProjectileFire {
    /// The Point that it leaves from. Leave empty for the item's own node.
    pub muzzle: PointId,
    /// The Health that its victim loses.
    pub damage: Number,
    /// Its speed, in metres a second.
    pub speed: Number,
    /// How much of the scene's gravity it feels: 0 for none, 1 for all.
    pub gravity: Number,
    /// The most that it strays from the aim, in degrees.
    pub spread: Number,
    /// Seconds until it vanishes, if it has hit nothing.
    pub lifetime: Number,
    /// The prefab that shows it in flight, with +Z forward.
    pub visual: Prefab,
    /// How many leave with each shot. Each deals the whole damage.
    pub pellets: u32,
    /// How many characters it passes through.
    pub pierce: u32,
    /// What it does at the hit that stops it.
    pub impact: Impact,
    /// Seconds until On Fuse runs and it vanishes, in place of its Lifetime. 0 is no fuse.
    pub fuse: Number,
    /// Its type of damage and its knock-back.
    pub force: Force,
    /// Processors that run at once where it hits.
    pub on_hit: Vec<ProcessorEntry>,
    /// Processors that run at once where it is when its fuse runs out.
    pub on_fuse: Vec<ProcessorEntry>,
}

impl Default for ProjectileFire {
    fn default() -> Self {
        Self {
            muzzle: PointId::default(),
            damage: 10.0.into(),
            speed: 50.0.into(),
            gravity: 0.0.into(),
            spread: 0.0.into(),
            lifetime: 5.0.into(),
            visual: Prefab::default(),
            pellets: 1,
            pierce: 0,
            impact: Impact::Stop,
            fuse: 0.0.into(),
            force: Force::default(),
            on_hit: Vec::new(),
            on_fuse: Vec::new(),
        }
    }
}

impl Processor for ProjectileFire {
    const KIND: Kind = Kind {
        name: "Projectile Fire",
        category: "Ranged",
        description: "Launches a projectile toward the crosshair.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("fire from {} for {} damage", or_item(&self.muzzle), self.damage)
    }

    fn check(&self, check: &mut Check) {
        check_instant(&self.on_hit, "on_hit", check);
        check_instant(&self.on_fuse, "on_fuse", check);
        if self.speed == 0.0.into() && self.gravity == 0.0.into() {
            check.warning("speed", "Projectile Fire has no Speed, so its shots hang in the air", "Raise it.");
        }
        if !self.on_fuse.is_empty() && self.fuse == 0.0.into() {
            check.warning(
                "fuse",
                "Projectile Fire has On Fuse Processors, but no Fuse",
                "Give the Fuse a time.",
            );
        }
    }

    fn gizmo(&self, gizmo: &mut Gizmo) {
        let Some(muzzle) = gizmo.point(&self.muzzle) else {
            return;
        };
        gizmo.cone(muzzle, gizmo.number(&self.spread), 3.0);
        if gizmo.is_selected() {
            let [speed, gravity, lifetime] =
                [&self.speed, &self.gravity, &self.lifetime].map(|it| gizmo.number(it));
            gizmo.arc(muzzle, speed, gravity, lifetime);
        }
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let Some(muzzle) = ctx.point(&self.muzzle) else {
            return Progress::Done;
        };
        let (position, aim) = ctx.line_of_fire(&muzzle);
        let spread = ctx.number(&self.spread);
        for _ in 0..self.pellets.min(MAX_COUNT) {
            let projectile = Projectile {
                position,
                velocity: ctx.scatter(aim, spread) * ctx.number(&self.speed),
                gravity: ctx.number(&self.gravity),
                damage: self.force.damage(&self.damage, Delivery::Shot, ctx),
                pierce: self.pierce,
                impact: self.impact,
                fuse: ctx.number(&self.fuse),
                lifetime: ctx.number(&self.lifetime),
                visual: Some(&self.visual),
            };
            ctx.launch(projectile);
        }
        ctx.emit(EventKind::Fired);
        Progress::Done
    }

    fn outcome(&self, outcome: Outcome, ctx: &mut Context) {
        ctx.run(match outcome {
            Outcome::Hit | Outcome::Blocked => &self.on_hit,
            Outcome::Fuse => &self.on_fuse,
            _ => &[],
        });
    }
}
