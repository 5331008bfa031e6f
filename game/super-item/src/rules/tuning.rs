//! Live tuning: taking up the edits to item prefabs and Offsets that the engine has reloaded.

use super::admission::{item_of, item_shape};
use crate::{
    definition::{snapshot::ItemDefinition, stat::Stat},
    state::{
        item::{LaneId, Place},
        turn::Turn,
        world::World,
    },
};
use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    scene::{Scene, graph::Graph, node::Node},
};

/// Only what the designer changed is taken, so a half-empty magazine stays half empty.
fn retune_stats(stats: &mut Vec<Stat>, old: &[Stat], new: &[Stat]) {
    let value_in = |list: &[Stat], stat: &Stat| list.iter().find(|it| it.id == stat.id).map(|it| it.value);
    let retuned = new.iter().cloned().map(|mut stat| {
        let kept = value_in(stats, &stat).filter(|_| value_in(old, &stat) == Some(stat.value));
        stat.set(kept.unwrap_or(stat.value));
        stat
    });
    *stats = retuned.collect();
}

impl World {
    pub fn retune(&mut self, scene: &mut Scene, resources: &ResourceManager) {
        for node in self.items.nodes() {
            let item = &self.items[node];
            let Some(definition) = item_of(&scene.graph, node).filter(|new| *new != *item.definition) else {
                continue;
            };
            match item.point() {
                Some(_) => self.turn(item.user, self.now, scene, resources).redefine_held(node, &definition),
                None => self.redefine(&scene.graph, node, &definition, resources),
            }
        }
        for node in self.characters.nodes() {
            self.turn(node, self.now, scene, resources).apply_offsets_again();
        }
    }

    fn redefine(
        &mut self,
        graph: &Graph,
        node: Handle<Node>,
        new: &ItemDefinition,
        resources: &ResourceManager,
    ) {
        self.run_flows(node, self.now);
        let item = &mut self.items[node];
        let old = item.definition.clone();
        let current = old.sets.get(item.set).map(|set| &set.name);
        item.set = new.sets.iter().position(|set| Some(&set.name) == current).unwrap_or(0);
        let shape = item_shape(new);
        if std::mem::replace(&mut item.shape, shape) != shape {
            item.starts.clear();
        }
        retune_stats(&mut item.stats, &old.stats, &new.stats);
        self.run_flows(node, self.now);
        self.define_item(graph, node, new, resources);
        self.check.forget_prefabs();
        self.report_mistakes(graph, node);
    }
}

impl Turn<'_> {
    /// The old Processors undo what they did before the new ones start.
    fn redefine_held(&mut self, item: Handle<Node>, new: &ItemDefinition) {
        self.with_tool(item, |turn, tool| {
            turn.exit_set(tool);
            turn.clear_lane(tool, LaneId::Item);
        });
        self.me_mut().strafe.withdraw(item);
        self.world.redefine(&self.scene.graph, item, new, self.resources);
        self.request_posture(item);
        self.with_tool(item, |turn, tool| {
            turn.start_lane(tool, LaneId::Item);
            turn.enter_set(tool);
        });
    }

    fn apply_offsets_again(&mut self) {
        for item in self.me().items.clone() {
            match self.item(item).place {
                Place::Equipped { point } => self.attach_to_hand(item, point),
                Place::Holstered { holster, slot, .. } => self.attach_to_slot(item, holster, slot),
                Place::Ground | Place::Hidden => {}
            }
        }
    }
}
