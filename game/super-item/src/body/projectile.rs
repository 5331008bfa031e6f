//! Projectiles and thrown items: data that is swept along its path, with no rigid body.

use super::{
    casts::Caster,
    damage::{Blow, Source},
    effects::Visual,
    few::{self, Few},
};
use crate::{
    definition::prefab::Prefab,
    space::{TINY, facing, world_pose},
    state::world::World,
    vocabulary::{
        damage::{Damage, Hit, Impact},
        time::Time,
    },
};
use fyrox::{
    core::{
        algebra::{Isometry3, Translation3, UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use serde::{Deserialize, Serialize};

/// A falling path is cast as straight lines of at most this many seconds.
const CHORD_SECONDS: f32 = 0.025;
/// A bounce starts this far off the surface, in metres.
const CLEARANCE: f32 = 0.02;
/// Slower than this after a bounce, in metres a second, it comes to rest.
const RESTING_SPEED: f32 = 1.0;
/// The share of its speed that a bounce leaves it.
const BOUNCE: f32 = 0.35;

/// No place, speed or pull is greater, so that a path never overflows.
const VAST: f32 = 1e7;

/// A projectile to launch, or the flight of an item to throw.
#[derive(Clone, Debug, Default)]
pub struct Projectile<'a> {
    /// Where it starts, in world space.
    pub position: Vector3<f32>,
    /// Its starting velocity, in metres a second.
    pub velocity: Vector3<f32>,
    /// How much of the scene's gravity it feels: 0 for none, 1 for all.
    pub gravity: f32,
    /// What it deals, once to each victim.
    pub damage: Damage,
    /// How many characters it passes through.
    pub pierce: u32,
    /// What it does at the hit that stops it.
    pub impact: Impact,
    /// Seconds until its Processor hears `Outcome::Fuse` and it vanishes. 0 is no fuse.
    pub fuse: f32,
    /// Seconds until it vanishes. A thrown item falls instead, unless it has stuck.
    pub lifetime: f32,
    /// The prefab that shows it, with +Z forward.
    pub visual: Option<&'a Prefab>,
}

/// What is seen to fly.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) enum Cargo {
    #[default]
    Nothing,
    Visual(Visual),
    /// A thrown item, and the place in it that leads.
    Item(Handle<Node>, Vector3<f32>),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Flight {
    /// The present leg of the path, which a bounce ends.
    start: Vector3<f32>,
    velocity: Vector3<f32>,
    leg_began: Time,
    acceleration: Vector3<f32>,
    /// How it is turned, kept while the leg is straight.
    #[serde(skip)]
    attitude: Option<UnitQuaternion<f32>>,
    flown_to: Time,
    /// The node that it rests in, and its pose there.
    stuck: Option<(Handle<Node>, Isometry3<f32>)>,
    launched: Time,
    expires: Time,
    fuse: Option<Time>,
    damage: Damage,
    pierce: u32,
    impact: Impact,
    #[serde(with = "few")]
    struck: Few<Handle<Node>>,
    pub source: Source,
    pub cargo: Cargo,
}

impl Flight {
    pub fn new(projectile: Projectile, source: Source, cargo: Cargo, now: Time, graph: &Graph) -> Self {
        let finite = |vector: Vector3<f32>| {
            vector.map(|value| if value.is_finite() { value.clamp(-VAST, VAST) } else { 0.0 })
        };
        let fuse = Some(now + Time::from_seconds(projectile.fuse)).filter(|due| *due > now);
        Self {
            start: finite(projectile.position),
            velocity: finite(projectile.velocity),
            leg_began: now,
            acceleration: finite(*graph.physics.gravity * projectile.gravity),
            attitude: None,
            flown_to: now,
            stuck: None,
            launched: now,
            expires: fuse.unwrap_or(now + Time::from_seconds(projectile.lifetime)),
            fuse,
            damage: projectile.damage,
            pierce: projectile.pierce,
            impact: projectile.impact,
            struck: Few::new(),
            source,
            cargo,
        }
    }

    pub fn thrown_item(&self) -> Option<Handle<Node>> {
        match self.cargo {
            Cargo::Item(item, _) => Some(item),
            _ => None,
        }
    }

    /// In closed form, so that the path does not depend on the tick rate.
    fn position(&self, time: Time) -> Vector3<f32> {
        let age = time.since(self.leg_began);
        self.start + self.velocity * age + self.acceleration * (0.5 * age * age)
    }

    fn heading(&self, time: Time) -> Vector3<f32> {
        self.velocity + self.acceleration * time.since(self.leg_began)
    }

    fn pose(&self, graph: &Graph) -> Isometry3<f32> {
        match (self.stuck, self.attitude) {
            (Some((node, local)), _) => world_pose(graph, node).isometry * local,
            (None, Some(attitude)) => Isometry3::from_parts(self.position(self.flown_to).into(), attitude),
            (None, None) => facing(self.position(self.flown_to), self.heading(self.flown_to)),
        }
    }

    pub fn show(&self, graph: &mut Graph) {
        let (node, pose) = match self.cargo {
            Cargo::Nothing => return,
            Cargo::Visual(visual) => (visual.node, self.pose(graph)),
            Cargo::Item(item, tip) => (item, self.pose(graph) * Translation3::from(-tip)),
        };
        if let Ok(node) = graph.try_get_node_mut(node)
            && **node.local_transform().position() != pose.translation.vector
        {
            node.local_transform_mut().set_position(pose.translation.vector).set_rotation(pose.rotation);
        }
    }

    fn begin_leg(&mut self, start: Vector3<f32>, velocity: Vector3<f32>, time: Time) {
        (self.start, self.velocity, self.leg_began, self.flown_to) = (start, velocity, time, time);
        self.attitude = None;
    }

    /// Answers the hit that stops it, and returns whether it stays in the world as a flight.
    fn meet(&mut self, hit: &Hit, graph: &Graph) -> bool {
        let heading = self.heading(hit.time);
        let rebound = (heading - hit.normal * 2.0 * heading.dot(&hit.normal)) * BOUNCE;
        let off_surface = hit.point + hit.normal * CLEARANCE;
        if self.impact == Impact::Bounce && rebound.norm() > RESTING_SPEED {
            self.begin_leg(off_surface, rebound, hit.time + Time::MICROSECOND);
            return true;
        }
        self.begin_leg(off_surface, heading, hit.time);
        // A lit fuse needs something to go off from, and physics looks after an item that rests.
        let stays = match self.impact {
            Impact::Stick => true,
            Impact::Bounce => self.thrown_item().is_none(),
            Impact::Stop => self.fuse.is_some(),
        };
        if stays {
            self.stuck = Some((
                hit.collider,
                world_pose(graph, hit.collider).isometry.inverse() * facing(off_surface, heading),
            ));
        }
        stays
    }
}

impl World {
    pub fn fly_projectiles(&mut self, graph: &mut Graph) {
        let mut flights = std::mem::take(&mut self.flights);
        flights.retain_mut(|flight| {
            let goes_on = self.fly(flight, graph);
            flight.show(graph);
            match flight.cargo {
                Cargo::Visual(visual) if !goes_on => self.effects.put_back(visual, graph),
                Cargo::Item(item, _) => {
                    let Some(state) = self.items.get_mut(item) else {
                        return false;
                    };
                    let flying = goes_on && flight.stuck.is_none();
                    self.ground.is_listed &= std::mem::replace(&mut state.flying, flying) == flying;
                    if !goes_on {
                        self.give_to_physics(item, graph, self.tick_end);
                    }
                }
                _ => {}
            }
            goes_on
        });
        self.flights = flights;
    }

    /// Flies to the end of the tick, and returns whether it goes on.
    fn fly(&mut self, flight: &mut Flight, graph: &Graph) -> bool {
        if let Some((node, _)) = flight.stuck {
            if graph.is_valid_handle(node) {
                flight.start = flight.pose(graph).translation.vector;
            } else {
                (flight.stuck, flight.impact, flight.damage) = (None, Impact::Stop, Damage::default());
                flight.acceleration = *graph.physics.gravity;
                flight.begin_leg(flight.start, flight.velocity.cap_magnitude(TINY * 10.0), self.now);
                if flight.thrown_item().is_some() {
                    return false;
                }
            }
        }
        let end = self.tick_end.min(flight.expires);
        let falls = flight.acceleration != Vector3::zeros();
        if !falls {
            flight.attitude.get_or_insert_with(|| facing(flight.start, flight.velocity).rotation);
        }
        while flight.stuck.is_none() && flight.flown_to < end {
            let from = flight.flown_to;
            let to = if falls { end.min(from + Time::from_seconds(CHORD_SECONDS)) } else { end };
            let (start, stop) = (flight.position(from), flight.position(to));
            // It passes through a character that it has struck, but bounces on the same floor.
            let wanted = |victim| !(flight.struck.contains(&victim) && self.characters.contains(victim));
            let caster = Caster { world: self, graph, attacker: &flight.source.attacker, time: from };
            let Some(mut hit) = caster.first_on_line(start, stop, wanted) else {
                flight.flown_to = to;
                continue;
            };
            hit.time = from.toward(to, (hit.point - start).norm() / (stop - start).norm());
            let pierces = flight.pierce > 0 && self.characters.contains(hit.victim);
            if !flight.struck.contains(&hit.victim) {
                let damage = Some(flight.damage.clone());
                self.queue_blow(Blow { hit, damage, source: flight.source.clone(), dealt: flight.launched });
                if pierces || flight.impact != Impact::Stop {
                    flight.struck.push(hit.victim);
                }
            }
            if pierces {
                flight.pierce -= 1;
            } else if !flight.meet(&hit, graph) {
                return false;
            }
        }
        if let Some(due) = flight.fuse.filter(|due| *due <= self.tick_end) {
            self.queue_fuse(flight.pose(graph).translation.vector, due, flight.source.clone());
        }
        self.tick_end < flight.expires || (flight.stuck.is_some() && flight.thrown_item().is_some())
    }
}
