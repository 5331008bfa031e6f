//! The queue of hits, which land in time order so that node order never decides a trade.

use crate::{
    definition::stat::amount,
    state::{turn::Turn, world::World},
    vocabulary::{
        event::{EventKind, ItemEvent},
        id::StatId,
        time::Time,
    },
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    scene::node::Node,
};

/// A blow or shot meeting something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The character that was struck, or else the rigid body.
    pub victim: Handle<Node>,
    /// Where, in world space.
    pub point: Vector3<f32>,
    /// When, which may lie within a tick.
    pub time: Time,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    pub hit: Hit,
    pub damage: f32,
    pub attacker: Handle<Node>,
    pub item: Handle<Node>,
    /// When the attacker dealt it: for a projectile, the launch.
    pub dealt: Time,
}

impl World {
    pub fn land_blows(&mut self) {
        let mut blows = std::mem::take(&mut self.blows);
        blows.sort_by_key(|blow| blow.hit.time);
        for Blow { hit, damage, attacker, item, dealt } in blows.drain(..) {
            // An attacker that fell earlier in this tick acted on without knowing it.
            let died = self.characters.get(attacker).and_then(|attacker| attacker.died);
            if died.is_some_and(|died| died < dealt) {
                continue;
            }
            let event =
                |kind| ItemEvent { time: hit.time, character: attacker, item, victim: hit.victim, kind };
            self.events.push(event(EventKind::Hit { point: hit.point }));
            let damage = amount(damage);
            let health = self.stat(hit.victim, &StatId::HEALTH).map_or(0.0, |health| health.value);
            if damage > 0.0
                && health > 0.0
                && let Some(health) = self.set_stat(hit.victim, &StatId::HEALTH, health - damage, hit.time)
            {
                self.events.push(event(EventKind::Damaged { amount: damage, health }));
            }
        }
        self.blows = blows;
    }
}

impl Turn<'_> {
    pub fn set_stat(&mut self, node: Handle<Node>, id: &StatId, value: f32) {
        if self.world.set_stat(node, id, value, self.now).is_none() {
            self.warn(node, &format!("it has no stat {id:?} to change. Add it to its Stats."));
        }
    }
}
