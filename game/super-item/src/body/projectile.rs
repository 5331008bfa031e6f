//! Projectiles: data that is swept along its path, with no rigid body.

use super::{
    damage::{Blow, Hit},
    placement::{pack_groups, unpack_groups},
    pose::TINY,
    visuals::Visual,
};
use crate::{
    definition::prefab::Prefab,
    state::{turn::Turn, world::World},
    vocabulary::{event::EventKind, time::Time},
};
use fyrox::{
    core::{
        algebra::{Isometry3, UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use serde::{Deserialize, Serialize};

/// How far the crosshair reaches, in metres.
const AIM_RANGE: f32 = 1000.0;
/// A falling path is cast as straight lines of at most this many seconds.
const CHORD_SECONDS: f32 = 0.025;

/// A projectile to launch.
#[derive(Clone, Copy, Debug, Default)]
pub struct Projectile<'a> {
    /// Where it starts, in world space.
    pub position: Vector3<f32>,
    /// Its starting velocity, in metres a second.
    pub velocity: Vector3<f32>,
    /// How much of the scene's gravity it feels: 0 for none, 1 for all.
    pub gravity: f32,
    /// The damage that it deals.
    pub damage: f32,
    /// Seconds until it vanishes, if it has hit nothing.
    pub lifetime: f32,
    /// The prefab that shows it, with +Z forward.
    pub visual: Option<&'a Prefab>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Flight {
    start: Vector3<f32>,
    velocity: Vector3<f32>,
    acceleration: Vector3<f32>,
    launched: Time,
    flown_to: Time,
    expires: Time,
    damage: f32,
    shooter: Handle<Node>,
    item: Handle<Node>,
    groups: [u32; 2],
    visual: Option<Visual>,
}

impl Flight {
    /// In closed form, so that the path does not depend on the tick rate.
    fn position(&self, time: Time) -> Vector3<f32> {
        let age = time.since(self.launched);
        self.start + self.velocity * age + self.acceleration * (0.5 * age * age)
    }

    fn show(&self, graph: &mut Graph) {
        if let Some(node) = self.visual.and_then(|visual| graph.try_get_node_mut(visual.node).ok()) {
            let heading = self.velocity + self.acceleration * self.flown_to.since(self.launched);
            let transform = node.local_transform_mut().set_position(self.position(self.flown_to));
            if let Some(heading) = heading.try_normalize(TINY) {
                let up = if heading.xz().norm() > TINY { Vector3::y() } else { Vector3::z() };
                transform.set_rotation(UnitQuaternion::face_towards(&heading, &up));
            }
        }
    }
}

impl World {
    pub fn fly_projectiles(&mut self, graph: &mut Graph) {
        let mut flights = std::mem::take(&mut self.flights);
        flights.retain_mut(|flight| {
            let flying = self.fly(flight, graph);
            match flight.visual {
                Some(visual) if !flying => self.visuals.put_back(visual, graph),
                _ => flight.show(graph),
            }
            flying
        });
        self.flights = flights;
    }

    /// Flies to the end of the tick, and returns whether it goes on.
    fn fly(&mut self, flight: &mut Flight, graph: &Graph) -> bool {
        let end = self.tick_end.min(flight.expires);
        let falls = flight.acceleration != Vector3::zeros();
        while flight.flown_to < end {
            let from = flight.flown_to;
            flight.flown_to = if falls { end.min(from + Time::from_seconds(CHORD_SECONDS)) } else { end };
            let (start, stop) = (flight.position(from), flight.position(flight.flown_to));
            if let Some(first) =
                self.first_on_line(graph, start, stop, flight.shooter, unpack_groups(flight.groups))
            {
                let time = from.toward(flight.flown_to, first.distance / (stop - start).norm());
                self.blows.push(Blow {
                    hit: Hit { victim: first.victim, point: first.point, time },
                    damage: flight.damage,
                    attacker: flight.shooter,
                    item: flight.item,
                    dealt: flight.launched,
                });
                return false;
            }
        }
        flight.flown_to < flight.expires
    }
}

impl Turn<'_> {
    pub fn launch(&mut self, item: Handle<Node>, projectile: Projectile) {
        let finite = |vector: Vector3<f32>| vector.map(|value| if value.is_finite() { value } else { 0.0 });
        let flight = Flight {
            start: finite(projectile.position),
            velocity: finite(projectile.velocity),
            acceleration: finite(*self.scene.graph.physics.gravity * projectile.gravity),
            launched: self.now,
            flown_to: self.now,
            expires: self.now + Time::from_seconds(projectile.lifetime),
            damage: projectile.damage,
            shooter: self.character,
            item,
            groups: pack_groups(self.me().definition.layers),
            visual: projectile
                .visual
                .and_then(|prefab| self.world.take_visual(prefab, item, self.scene, self.resources)),
        };
        flight.show(&mut self.scene.graph);
        self.world.flights.push(flight);
        self.emit(item, EventKind::Fired);
    }

    pub fn line_of_fire(&mut self, muzzle: &Isometry3<f32>) -> (Vector3<f32>, Vector3<f32>) {
        let (shooter, layers, aim) = (self.character, self.me().definition.layers, self.me().aim);
        let tip = muzzle.translation.vector;
        let root = self.pose_at(shooter, self.now).isometry.translation.vector;
        let body = Vector3::new(root.x, tip.y, root.z);
        let mut first_on_line =
            |from, to| self.world.first_on_line(&self.scene.graph, from, to, shooter, layers);

        let start = if first_on_line(body, tip).is_some() { body } else { tip };
        let Some((eye, look)) = aim.and_then(|aim| Some((aim.origin, aim.direction.try_normalize(TINY)?)))
        else {
            return (start, muzzle.rotation * Vector3::z());
        };
        // Whatever stands between a trailing camera and the muzzle is not being aimed at.
        let level = eye + look * (start - eye).dot(&look);
        let far = level + look * AIM_RANGE;
        let mark = first_on_line(level, far).filter(|hit| hit.distance > TINY).map_or(far, |hit| hit.point);
        (start, (mark - start).try_normalize(TINY).unwrap_or(look))
    }
}
