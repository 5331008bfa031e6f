//! The queue of hits and fuses, which land in time order so that node order never decides a trade.

use super::casts::{Attacker, hitbox_of};
use crate::{
    definition::stat::{Stat, amount},
    extend::{
        part::Part,
        processor::{AnyProcessor, Outcome},
    },
    space::world_pose,
    state::{item::LaneId, world::World},
    vocabulary::{
        damage::{Damage, DamageMessage, Delivery, Hit, Message},
        event::{EventKind, ItemEvent},
        id::StatId,
        time::Time,
    },
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node, rigidbody::RigidBody},
};
use serde::{Deserialize, Serialize};

/// Blows this many seconds apart count as simultaneous, since a sweep times them no more exactly.
const SAME_INSTANT: f32 = 0.001;

/// In metres a second. Far more would throw a body out of the numbers that physics can handle.
const MAX_KNOCKBACK: f32 = 1000.0;

/// What set something in motion, and hears of its outcome. It outlives the item and its owner.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Source {
    pub attacker: Attacker,
    pub item: Handle<Node>,
    pub processor: Option<Part<dyn AnyProcessor>>,
    /// The item's last stats, once it has been deleted.
    pub orphaned_stats: Vec<Stat>,
}

#[derive(Clone, Debug)]
pub(crate) struct Blow {
    pub hit: Hit,
    /// With none, this is a fuse running out.
    pub damage: Option<Damage>,
    pub source: Source,
    /// When the attacker dealt it: for a projectile, the launch.
    pub dealt: Time,
}

/// A fuse that burns on an item, wherever that item goes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Fuse {
    pub due: Time,
    pub source: Source,
}

/// How a character guards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Guarding {
    /// The width of the arc that it covers, in degrees, centred on the character's +Z.
    pub arc: f32,
    /// The share of damage and knock-back that it stops, from 0 to 1.
    pub reduction: f32,
    /// For this many seconds after it is raised, it parries blows.
    pub parry: f32,
}

/// A guard, which is kept to the end of the tick in which it drops, since hits land after that.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Guard {
    pub settings: Guarding,
    pub since: Time,
    pub until: Option<Time>,
    pub lane: LaneId,
    pub source: Source,
}

impl World {
    pub fn queue_blow(&mut self, blow: Blow) {
        let place = self.blows.partition_point(|other| other.hit.time <= blow.hit.time);
        self.blows.insert(place, blow);
    }

    pub fn burn_fuses(&mut self, graph: &Graph) {
        while let Some(place) = self.fuses.iter().position(|fuse| fuse.due <= self.tick_end) {
            let Fuse { due, source } = self.fuses.remove(place);
            if let Some(item) = self.items.get(source.item).filter(|item| !item.spent) {
                let body = Some(item.body(source.item)).filter(|body| graph.is_valid_handle(*body));
                let point = world_pose(graph, body.unwrap_or(source.item)).isometry.translation.vector;
                self.queue_fuse(point, due, source);
            }
        }
    }

    pub fn queue_fuse(&mut self, point: Vector3<f32>, time: Time, source: Source) {
        let hit = Hit { point, normal: Vector3::y(), time, ..Hit::default() };
        self.queue_blow(Blow { hit, damage: None, source, dealt: Time::ZERO });
    }

    pub fn land_blows(&mut self, scene: &mut Scene, resources: &ResourceManager) {
        while let Some(Blow { hit, damage, source, dealt }) = self.blows.pop_front() {
            let Some(damage) = damage else {
                self.tell(&source, Outcome::Fuse, hit, scene, resources);
                continue;
            };
            // An attacker that fell earlier in this tick acted on without knowing it.
            let died = self.characters.get(source.attacker.node).and_then(|attacker| attacker.died);
            if died.is_none_or(|died| dealt <= died + Time::from_seconds(SAME_INSTANT)) {
                self.land(hit, damage, &source, scene, resources);
            }
        }
    }

    fn land(
        &mut self,
        hit: Hit,
        mut damage: Damage,
        source: &Source,
        scene: &mut Scene,
        resources: &ResourceManager,
    ) {
        let attacker = source.attacker.node;
        let event = |kind| ItemEvent {
            time: hit.time,
            character: attacker,
            item: source.item,
            victim: hit.victim,
            kind,
        };
        self.events.push(event(EventKind::Hit { point: hit.point }));

        let hitbox = hitbox_of(&scene.graph, hit.collider).filter(|_| damage.delivery != Delivery::Blast);
        let guard = self.guard_against(&hit, &scene.graph).cloned();
        let parried = guard.as_ref().is_some_and(|guard| {
            damage.delivery == Delivery::Blow
                && hit.time < guard.since + Time::from_seconds(guard.settings.parry)
        });
        let through = if parried {
            0.0
        } else {
            1.0 - guard.as_ref().map_or(0.0, |guard| amount(guard.settings.reduction).min(1.0))
        };
        damage.amount = amount(damage.amount * hitbox.map_or(1.0, |hitbox| *hitbox.multiplier)) * through;
        damage.knockback = amount(damage.knockback).min(MAX_KNOCKBACK) * through;
        if guard.is_some() {
            self.events.push(event(EventKind::Blocked { parried }));
        }

        let before = self.stat(hit.victim, &StatId::HEALTH).map_or(0.0, |health| health.value);
        let hurts = damage.amount > 0.0 && before > 0.0;
        let left =
            hurts.then(|| self.change_stat(hit.victim, &StatId::HEALTH, -damage.amount, hit.time)).flatten();
        if let Some(health) = left {
            self.events.push(event(EventKind::Damaged {
                amount: damage.amount,
                damage_type: damage.damage_type.clone(),
                health,
            }));
        }
        let velocity = hit.direction * damage.knockback;
        match self.characters.get(hit.victim) {
            Some(victim) => {
                if damage.knockback > 0.0 {
                    self.events.push(event(EventKind::KnockedBack { velocity }));
                }
                if victim.definition.send_messages {
                    let message = DamageMessage { damage, hit, source: attacker, item: source.item };
                    self.messages.push((hit.victim, Message::Damage(message)));
                }
            }
            None if damage.knockback > 0.0 => {
                if let Ok(body) = scene.graph.try_get_mut_of_type::<RigidBody>(hit.victim) {
                    body.set_lin_vel(body.lin_vel() + velocity);
                }
            }
            None => {}
        }

        self.tell(
            source,
            if guard.is_some() { Outcome::Blocked } else { Outcome::Hit },
            hit,
            scene,
            resources,
        );
        if left == Some(0.0) {
            self.tell(source, Outcome::Killed, hit, scene, resources);
        }
        if let Some(guard) = guard {
            let outcome = if parried { Outcome::Parried } else { Outcome::Guarded };
            self.tell(&guard.source, outcome, Hit { victim: attacker, ..hit }, scene, resources);
        }
    }

    fn guard_against(&self, hit: &Hit, graph: &Graph) -> Option<&Guard> {
        self.characters.get(hit.victim)?.guards.iter().find(|guard| {
            let ahead = world_pose(graph, hit.victim).isometry * Vector3::z();
            let was_up = guard.since <= hit.time && guard.until.is_none_or(|until| hit.time < until);
            was_up && ahead.xz().angle(&-hit.direction.xz()).to_degrees() <= guard.settings.arc / 2.0
        })
    }
}
