//! Nodes entering the world, coming back from a save, and leaving it.

use crate::{
    body::{clip::Clip, placement::Rest},
    definition::{
        damageable::Damageable,
        hitbox::Hitbox,
        item::SuperItem,
        manager::SuperItemManager,
        snapshot::{CharacterDefinition, ItemDefinition},
        stat::Stat,
        tree,
    },
    space::ancestry,
    state::{
        alarms::Alarms,
        character::{CharacterState, Claim, Requested},
        item::{ItemState, Lane},
        stats::Flows,
        turn::Turn,
        world::World,
    },
    vocabulary::{
        event::Severity,
        id::{StanceId, StateId},
    },
};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    core::pool::Handle,
    fxhash::hash64,
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
};
use std::sync::Arc;

fn manager_of(graph: &Graph, node: Handle<Node>) -> Option<CharacterDefinition> {
    let node = graph.try_get_node(node).ok()?;
    node.try_get_script::<SuperItemManager>()
        .map(CharacterDefinition::from)
        .or_else(|| node.try_get_script().map(Damageable::as_manager))
}

pub(super) fn item_of(graph: &Graph, node: Handle<Node>) -> Option<ItemDefinition> {
    graph.try_get_script_of::<SuperItem>(node).ok().map(ItemDefinition::from)
}

fn starting_stats(stats: &[Stat]) -> Vec<Stat> {
    let mut stats = stats.to_vec();
    stats.iter_mut().for_each(|stat| stat.set(stat.value));
    stats
}

/// Keeps the saved values, and adds the stats that the prefab has gained since the save. Returns
/// whether there were any.
fn add_new_stats(saved: &mut Vec<Stat>, authored: &[Stat]) -> bool {
    let before = saved.len();
    for stat in starting_stats(authored) {
        if !saved.iter().any(|known| known.id == stat.id) {
            saved.push(stat);
        }
    }
    saved.len() > before
}

pub(super) fn item_shape(item: &ItemDefinition) -> u64 {
    let sets = item.sets.iter().map(|set| {
        let actions = set.actions.iter().map(|action| (action.processors.len(), action.master));
        (set.while_equipped.len(), actions.collect::<Vec<_>>())
    });
    hash64(&(item.while_equipped.len(), sets.collect::<Vec<_>>()))
}

fn manager_shape(manager: &CharacterDefinition) -> u64 {
    let slots: Vec<_> = manager.holsters.iter().map(|holster| holster.slots.len()).collect();
    let abilities: Vec<_> = manager.modes.iter().map(|mode| mode.abilities.len()).collect();
    hash64(&(manager.equip_points.len(), slots, abilities))
}

impl World {
    pub fn admit_arrivals(&mut self, graph: &Graph, resources: &ResourceManager) {
        self.arrivals.iter().for_each(|node| self.check.meet(graph, *node));
        // A node that was disabled during a load starts again, but it is no newcomer.
        self.arrivals.retain(|node| !self.items.contains(*node) && !self.characters.contains(*node));
        for index in 0..self.arrivals.len() {
            self.admit(graph, self.arrivals[index], resources);
        }
        self.arrivals.sort_unstable();
    }

    /// Runs before the tick's commands, so an item can be restored and equipped in one tick.
    pub fn restore_snapshots(&mut self, graph: &Graph, resources: &ResourceManager) {
        for (node, snapshot) in std::mem::take(&mut self.restores) {
            self.admit(graph, node, resources);
            self.restore(node, snapshot);
        }
    }

    /// Takes in the node's item or character, if it has one and the world does not know it yet.
    pub fn admit(&mut self, graph: &Graph, node: Handle<Node>, resources: &ResourceManager) {
        let is_new = !self.items.contains(node) && !self.characters.contains(node);
        if !self.items.contains(node)
            && let Some(definition) = &item_of(graph, node)
        {
            let item = ItemState {
                shape: item_shape(definition),
                rest: Rest::find_all(graph, node),
                flows: Flows::since(self.now),
                stats: starting_stats(&definition.stats),
                ..ItemState::default()
            };
            self.items.insert(node, item);
            self.define_item(graph, node, definition, resources);
        }
        if !self.characters.contains(node)
            && let Some(definition) = manager_of(graph, node)
        {
            self.admitted += 1;
            let character = CharacterState {
                shape: manager_shape(&definition),
                random: hash64(&(self.seed, self.admitted)),
                state: StateId::IDLE,
                flows: Flows::since(self.now),
                flowing: true,
                stance: Requested { base: StanceId::DEFAULT, requests: Vec::new() },
                stats: starting_stats(&definition.stats),
                hands: vec![Handle::NONE; definition.equip_points.len()],
                ..CharacterState::default()
            };
            self.add_character(node, character);
            self.define_character(graph, node, definition);
        }
        if is_new {
            self.report_mistakes(graph, node);
        }
    }

    fn define_character(&mut self, graph: &Graph, node: Handle<Node>, definition: CharacterDefinition) {
        let character = &mut self.characters[node];
        let is_hitbox = |node: &Node| node.is_collider() && node.has_script::<Hitbox>();
        let is_own = |below| !ancestry(graph, below).any(|node| node.has_script::<SuperItem>());
        character.has_hitboxes =
            graph.traverse_iter(node).any(|(below, node)| is_hitbox(node) && is_own(below));
        character.clips = Clip::find_all(graph, node, &definition);
        if definition.handling.reach > 0.0 && !self.ground.lookouts.contains(node) {
            self.ground.lookouts.insert(node, None);
        }
        character.definition = Arc::new(definition);
    }

    pub(super) fn define_item(
        &mut self,
        graph: &Graph,
        node: Handle<Node>,
        definition: &ItemDefinition,
        resources: &ResourceManager,
    ) {
        let last = self.last_defined.insert(definition.identity.id.clone(), node);
        let last = last.and_then(|last| self.items.get(last));
        let is_known = last.is_some_and(|last| last.definition.shares_parts_with(definition));
        self.items[node].definition = Arc::new(definition.clone());
        self.ground.is_listed = false;
        if is_known {
            return;
        }
        self.trace.logs |= definition.sets.iter().flat_map(|set| &set.actions).any(|action| action.debug);
        let stored = [
            ("Action Sets", definition.sets.error()),
            ("While Equipped Processors", definition.while_equipped.error()),
            ("Reactions", definition.reactions.error()),
        ];
        for (what, error) in stored {
            if let Some(error) = error {
                let problem = format!("its {what} cannot be read, and are kept as they are: {error}.");
                self.report(graph, node, Severity::Error, &problem);
            }
        }
        definition.each_part(&mut |part| match part {
            Err(problem) => self.report(graph, node, Severity::Error, &format!("{problem}.")),
            // Loading starts now, so that the first shot already has its visual.
            Ok(settings) => tree::walk(settings, "", &mut |field| {
                if let Some(asset) = field.get::<UntypedResource>() {
                    self.effects.request(asset, resources);
                }
                true
            }),
        });
    }

    /// Gives loaded state its definitions back. Prefabs may have changed since the save.
    pub fn reattach(&mut self, scene: &mut Scene, resources: &ResourceManager) {
        self.alarms = Alarms::default();
        self.alarms.resize(self.characters.entries().len());
        let (mut gone, mut reshaped) = (Vec::new(), Vec::new());
        for node in self.items.nodes() {
            let Some(definition) = &item_of(&scene.graph, node) else {
                // A copied scene still has the definition, which a loaded one has not.
                self.items[node].definition = Arc::default();
                gone.push(node);
                continue;
            };
            let (item, shape) = (&mut self.items[node], item_shape(definition));
            if std::mem::replace(&mut item.shape, shape) != shape {
                (item.set, item.starts) = (0, Vec::new());
                reshaped.push(item.user);
            }
            if add_new_stats(&mut item.stats, &definition.stats) {
                self.run_flows(node, self.now);
            }
            self.define_item(&scene.graph, node, definition, resources);
        }
        for node in self.characters.nodes() {
            let definition = manager_of(&scene.graph, node).unwrap_or_else(|| {
                gone.push(node);
                CharacterDefinition::default()
            });
            let character = &mut self.characters[node];
            let shape = manager_shape(&definition);
            let changed = std::mem::replace(&mut character.shape, shape) != shape || reshaped.contains(&node);
            character.flowing |= add_new_stats(&mut character.stats, &definition.stats);
            if scene.graph.is_valid_handle(node) {
                self.define_character(&scene.graph, node, definition);
            }
            if changed {
                self.turn(node, self.now, scene, resources).start_over();
            }
        }
        for &node in &gone {
            if let Some(user) = self.items.get(node).map(|item| item.user).filter(|user| user.is_some()) {
                self.turn(user, self.now, scene, resources).abandon_lanes(node);
            }
        }
        self.forget(&gone, scene, resources);
        self.clear_deleted_targets(scene, resources);
    }

    /// Lets go of deleted nodes.
    pub fn forget(&mut self, removed: &[Handle<Node>], scene: &mut Scene, resources: &ResourceManager) {
        if removed.is_empty() {
            return;
        }
        for &node in removed {
            if let Some(item) = self.items.get(node) {
                let holder = if item.user.is_some() { item.user } else { item.claimed_by };
                if self.characters.contains(holder) {
                    self.turn(holder, self.now, scene, resources).lose(node);
                }
                let sources = self.flights.iter_mut().map(|flight| &mut flight.source);
                for source in sources.filter(|source| source.item == node) {
                    source.orphaned_stats = self.items[node].stats.clone();
                }
                let id = &self.items[node].definition.identity.id;
                if self.last_defined.get(id) == Some(&node) {
                    self.last_defined.remove(id);
                }
                self.items.remove(node);
                self.ground.is_listed = false;
            }
        }
        for &node in removed {
            if self.characters.contains(node) {
                let mut turn = self.turn(node, self.now, scene, resources);
                turn.me_mut().default_item = Handle::NONE;
                turn.drop_everything();
                self.remove_character(node);
            }
        }
        self.clear_deleted_targets(scene, resources);
    }

    fn clear_deleted_targets(&mut self, scene: &mut Scene, resources: &ResourceManager) {
        for place in 0..self.characters.entries().len() {
            let (node, CharacterState { target, .. }) = self.characters.entries()[place];
            if target.is_some() && !scene.graph.is_valid_handle(target) {
                self.turn(node, self.now, scene, resources).set_target(Handle::NONE);
            }
        }
    }
}

impl Turn<'_> {
    fn lose(&mut self, item: Handle<Node>) {
        let me = self.me_mut();

        if me.default_item == item {
            me.default_item = Handle::NONE;
        }
        self.drop_item(item);
    }

    /// Forgets saved progress that no longer fits the prefabs. The items are then holstered afresh.
    fn start_over(&mut self) {
        let me = self.me_mut();
        me.hands = vec![Handle::NONE; me.definition.equip_points.len()];
        (me.hands_changed, me.stowed) = (true, None);
        me.plays.clear();
        me.blocks.clear();
        me.guards.clear();
        me.quick_use = None;
        for (placed_by, claim) in std::mem::take(&mut me.claims) {
            if let Claim::Modifier(node) = claim {
                self.remove_modifiers(node, placed_by);
            }
        }
        let me = self.me_mut();
        me.stance.requests.clear();
        me.strafe.requests.clear();
        for transfer in std::mem::take(&mut me.transfers) {
            self.item_mut(transfer.item).claimed_by = Handle::NONE;
        }
        for node in self.me().items.clone() {
            let item = self.item_mut(node);
            item.last_holster = None;
            (item.set_lane, item.item_lane) = (Lane::default(), Lane::default());
            item.actions.clear();
            item.timers.clear();
            self.hide(node);
        }
    }
}
