//! What Reactions and Processors can do to others: strike, shoot, throw and blast.

use super::context::Context;
use crate::{
    body::{
        aiming::Kick,
        casts::Caster,
        damage::{Blow, Fuse, Source},
        placement::pose_within,
        projectile::{Cargo, Flight, Projectile},
    },
    space::facing,
    state::character::{Claim, Queued},
    vocabulary::{
        damage::{Damage, Hit},
        id::{PointId, StatId},
        time::Time,
    },
};
use fyrox::core::algebra::{Isometry3, Vector2, Vector3};
use std::f32::consts::TAU;

impl Context<'_> {
    pub(crate) fn source(&self) -> Source {
        let item_is_gone = !self.turn.exists(self.item);
        Source {
            attacker: self.turn.world.attacker(self.owner()),
            item: self.item,
            processor: self.part.cloned(),
            orphaned_stats: if item_is_gone { self.turn.item(self.item).stats.clone() } else { Vec::new() },
        }
    }

    fn cast<R>(&self, work: impl FnOnce(Caster) -> R) -> R {
        let attacker = &self.turn.world.attacker(self.owner());
        work(Caster { world: self.turn.world, graph: &self.turn.scene.graph, attacker, time: self.now() })
    }

    /// Scales damage by the Action's power and by the owner's Damage Scale stat, if it has one.
    fn scaled(&self, mut damage: Damage) -> Damage {
        let view = self.view();
        damage.amount *=
            view.power() * view.stat(self.owner(), &StatId::DAMAGE_SCALE).map_or(1.0, |scale| scale.value);
        damage.knockback *= view.power();
        damage
    }

    /// Deals damage. All of a tick's hits land in time order, once every character has acted, and
    /// the Processor then hears of each in [`Processor::outcome`](crate::Processor::outcome).
    pub fn strike(&mut self, hit: Hit, damage: impl Into<Damage>) {
        // What follows from an earlier blow, such as a blast, happens even if the owner has died.
        let dealt = if self.hit.is_some() { Time::ZERO } else { hit.time };
        let blow = Blow { hit, damage: Some(self.scaled(damage.into())), source: self.source(), dealt };
        if self.turn.spend_work() {
            self.turn.world.queue_blow(blow);
        }
    }

    /// Where a shot from this muzzle starts, and the unit vector toward what the crosshair is on.
    /// If the muzzle pokes through a wall, the shot starts on the owner's side of it.
    pub fn line_of_fire(&self, muzzle: &Isometry3<f32>) -> (Vector3<f32>, Vector3<f32>) {
        self.turn.line_of_fire(muzzle)
    }

    /// A random unit vector within this many degrees of `aim`, or fewer while the owner aims.
    pub fn scatter(&mut self, aim: Vector3<f32>, degrees: f32) -> Vector3<f32> {
        let steadiness = self.turn.me().claims.iter().filter_map(|(_, claim)| match claim {
            Claim::Aim { spread, .. } => Some(*spread),
            _ => None,
        });
        let degrees = degrees * steadiness.reduce(f32::min).unwrap_or(1.0);
        let (tilt, spin) = (degrees.to_radians() * self.random().sqrt(), TAU * self.random());
        facing(Vector3::zeros(), aim)
            * Vector3::new(tilt.sin() * spin.cos(), tilt.sin() * spin.sin(), tilt.cos())
    }

    /// The first thing on a line that the owner can hit, apart from the victims of `passed`.
    pub fn trace(&self, from: Vector3<f32>, to: Vector3<f32>, passed: &[Hit]) -> Option<Hit> {
        self.cast(|caster| {
            caster.first_on_line(from, to, |victim| !passed.iter().any(|hit| hit.victim == victim))
        })
    }

    /// One hit, at its middle, for each character and loose body in a ball that no wall hides.
    pub fn in_area(&self, centre: Vector3<f32>, radius: f32, with_owner: bool) -> Vec<Hit> {
        self.cast(|caster| caster.in_area(centre, radius, !with_owner))
    }

    fn flight(&self, mut projectile: Projectile, cargo: Cargo) -> Flight {
        projectile.damage = self.scaled(projectile.damage);
        projectile.velocity *= self.view().power();
        Flight::new(projectile, self.source(), cargo, self.now(), &self.turn.scene.graph)
    }

    /// Launches a projectile at this instant. The Action's power scales its damage and speed.
    pub fn launch(&mut self, projectile: Projectile) {
        if !self.turn.spend_work() {
            return;
        }
        let visual = projectile.visual.and_then(|prefab| self.turn.take_visual(prefab, self.item));
        let flight = self.flight(projectile, visual.map_or(Cargo::Nothing, Cargo::Visual));
        flight.show(&mut self.turn.scene.graph);
        self.turn.world.flights.push(flight);
    }

    /// Throws the held item, or one of its stack, when the current step ends. `tip` leads.
    pub fn throw(&mut self, projectile: Projectile, tip: &PointId) {
        let (graph, state) = (&self.turn.scene.graph, self.turn.item(self.item));
        let scale = self.turn.pose_at(self.item, self.now()).scale;
        let tip = pose_within(graph, state.definition.point(tip).unwrap_or_default(), self.item, scale);
        let flight = self
            .flight(Projectile { fuse: 0.0, ..projectile }, Cargo::Item(self.item, tip.translation.vector));
        self.turn.enqueue(Queued::Throw(Box::new(flight)));
    }

    /// Lights a fuse on the item, unless one is burning. When it runs out, wherever the item then
    /// is, the Processor hears `Outcome::Fuse`.
    pub fn light_fuse(&mut self, seconds: f32) {
        if !self.turn.world.fuses.iter().any(|fuse| fuse.source.item == self.item) {
            let fuse = Fuse { due: self.now() + Time::from_seconds(seconds), source: self.source() };
            self.turn.world.fuses.push(fuse);
        }
    }

    /// Kicks the owner's aim this many degrees left and up. All its recoil fades in `seconds`.
    pub fn kick(&mut self, degrees: Vector2<f32>, seconds: f32) {
        let now = self.now();
        let recoil = &mut self.turn.me_mut().recoil;
        *recoil =
            Kick { degrees: recoil.at(now) + degrees, since: now, until: now + Time::from_seconds(seconds) };
    }

    /// Freezes the owner's Modes and timers for this many seconds.
    pub fn hit_stop(&mut self, seconds: f32) {
        self.turn.enqueue(Queued::HitStop(Time::from_seconds(seconds)));
    }
}
