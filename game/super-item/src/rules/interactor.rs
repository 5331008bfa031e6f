//! Focusing the best item in reach.

use crate::{
    definition::{set::SetTrigger, stat::amount},
    space::TINY,
    state::{character::Queued, ground::Outlook, turn::Turn, world::World},
    vocabulary::{event::EventKind, refusal::Refusal},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, node::Node},
};

/// An item straight behind counts as this much farther away than one straight ahead.
const BEHIND_PENALTY: f32 = 2.0;

/// Distances are compared in steps of this many metres, so that rounding cannot break a tie.
const STEP: f32 = 0.001;

impl World {
    /// A character chooses again only if it has moved or had a turn, or the ground has changed.
    pub fn update_focuses(&mut self, scene: &mut Scene, resources: &ResourceManager) {
        if self.ground.lookouts.entries().is_empty() {
            return;
        }
        let changed = self.index_ground(&scene.graph);
        if !changed && self.ground.is_empty() {
            return;
        }
        for place in 0..self.ground.lookouts.entries().len() {
            let (character, seen_from) = self.ground.lookouts.entries()[place];
            let pose = Outlook::of(&scene.graph, character);
            if (changed || pose != seen_from) && !self.has_just_arrived(character) {
                self.ground.lookouts[character] = pose;
                let now = self.now;
                Turn::new(self, character, now, scene, resources).update_focus();
            }
        }
    }
}

impl Turn<'_> {
    fn update_focus(&mut self) {
        let (ready, old) = (self.me().ready, self.me().focus);
        if !ready {
            return;
        }
        let new = self.best_in_reach();
        if new != old {
            self.clear_focus();
            self.me_mut().focus = new;
            if new.is_some() {
                self.emit(new, EventKind::Focused);
                self.react(new, None, &self.definition(new).reactions.focused);
            }

            self.enqueue(Queued::Trigger(SetTrigger::Interactor));
        }

        let me = self.me();
        if new.is_some()
            && self.item(new).definition.pick.auto_pick
            && !me.is_picking()
            && !me.passed_over.contains(&new)
        {
            self.me_mut().passed_over.push(new);
            self.enqueue(Queued::AutoPick(new));
        }
    }

    pub fn clear_focus(&mut self) {
        let me = self.me_mut();
        let old = std::mem::take(&mut me.focus);
        me.passed_over.retain(|item| *item != old);
        if old.is_some() {
            self.emit(old, EventKind::Unfocused);
            if let Some(definition) = self.world.items.get(old).map(|item| item.definition.clone()) {
                self.react(old, None, &definition.reactions.unfocused);
            }
        }
    }

    /// Also forgets the passed-over items that are out of reach.
    fn best_in_reach(&mut self) -> Handle<Node> {
        let reach = amount(self.me().definition.handling.reach);
        let Some(node) = self
            .scene
            .graph
            .try_get_node(self.character)
            .ok()
            .filter(|_| reach > 0.0 && self.check_able().is_ok())
        else {
            return Handle::NONE;
        };
        let position = node.global_position();
        let ahead = self
            .me()
            .aim
            .map_or(node.look_vector(), |aim| aim.direction)
            .xz()
            .try_normalize(TINY)
            .unwrap_or_default();

        let height = amount(self.me().definition.handling.height);
        let from_body = |line: Vector3<f32>| line - Vector3::y() * line.y.clamp(0.0, height);
        let ground = &self.world.ground;
        let in_reach = || {
            ground
                .near(position, reach)
                .map(|(place, item)| (from_body(place - position), item))
                .filter(|(line, _)| line.norm() <= reach)
        };
        let passed_over = &mut self.world.characters[self.character].passed_over;
        passed_over.retain(|item| in_reach().any(|(_, other)| other == *item));

        let scored = in_reach().filter(|(_, item)| *item != self.character).map(|(line, item)| {
            let behind = (1.0 - line.xz().try_normalize(TINY).map_or(1.0, |way| way.dot(&ahead))) / 2.0;
            ((line.norm() * (1.0 + (BEHIND_PENALTY - 1.0) * behind) / STEP).round() as u64, item)
        });
        scored.min().map_or(Handle::NONE, |(_, item)| item)
    }

    pub fn interact(&mut self) {
        let item = self.me().focus;
        let result = if self.world.items.contains(item) {
            self.pick(item, false)
        } else {
            self.check_able().and(Err(Refusal::NothingInReach))
        };
        self.tell_refusal(item, result);
    }
}
