//! Focusing the best item in reach.

use crate::{
    body::pose::TINY,
    definition::{set::SetTrigger, stat::amount},
    state::{
        character::Queued,
        turn::Turn,
        world::{World, is_enabled},
    },
    vocabulary::{event::EventKind, refusal::Refusal},
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

/// An item straight behind counts as this much farther away than one straight ahead.
const BEHIND_PENALTY: f32 = 2.0;

impl World {
    pub fn index_ground(&mut self, graph: &Graph) {
        self.ground.clear();
        if self.characters.entries().iter().all(|(_, character)| character.definition.handling.reach <= 0.0) {
            return;
        }
        for (node, item) in self.items.entries() {
            if item.is_free()
                && !item.flying
                && is_enabled(graph, *node)
                && !self.has_just_arrived(*node)
                && let Ok(body) = graph.try_get_node(item.rest.first().map_or(*node, |rest| rest.body))
            {
                self.ground.push((body.global_position(), *node));
            }
        }
        self.ground.sort_unstable_by(|a, b| a.0.x.total_cmp(&b.0.x).then(a.1.cmp(&b.1)));
    }
}

impl Turn<'_> {
    pub fn update_focus(&mut self) {
        let me = self.me();
        let old = me.focus;
        let nothing_to_see = old.is_none() && me.passed_over.is_empty() && self.world.ground.is_empty();
        if !me.ready || nothing_to_see || self.world.has_just_arrived(self.character) {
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
            self.me_mut().awake = true;
            self.enqueue(Queued::Trigger(SetTrigger::Interactor));
        }

        let me = self.me();
        if new.is_some()
            && self.item(new).definition.pick.auto_pick
            && !me.is_picking()
            && !me.passed_over.contains(&new)
        {
            let me = self.me_mut();
            me.passed_over.push(new);
            me.awake = true;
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
        let first = ground.partition_point(|(place, _)| place.x < position.x - reach);
        let in_reach = || {
            let near = ground[first..].iter().take_while(|(place, _)| place.x <= position.x + reach);
            near.map(|(place, item)| (from_body(place - position), *item))
                .filter(|(line, _)| line.norm() <= reach)
        };
        let passed_over = &mut self.world.characters[self.character].passed_over;
        passed_over.retain(|item| in_reach().any(|(_, other)| other == *item));

        let scored = in_reach().filter(|(_, item)| *item != self.character).map(|(line, item)| {
            let behind = (1.0 - line.xz().try_normalize(TINY).map_or(1.0, |way| way.dot(&ahead))) / 2.0;
            (line.norm() * (1.0 + (BEHIND_PENALTY - 1.0) * behind), item)
        });
        scored.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Handle::NONE, |(_, item)| item)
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
