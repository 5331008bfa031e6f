//! The nodes of characters, items and scenery.

use super::*;
use fyrox::asset::Resource;
use fyrox_super_item_stage::nodes;

/// All are on one layer. Only Swing has a clip.
fn modes(swing: Mode) -> Vec<Mode> {
    let timed = |id: &str, duration| Ability { duration, ..Ability::new(id, "") };
    let looping = |playback| Ability { playback, ..timed("", 1.0) };
    let transfers = || ["Back", "Hip", "Flourish"].map(|id| timed(id, 0.2));
    vec![
        Mode::new("Pick", [timed("", 0.2)]),
        Mode::new("Draw", transfers()),
        Mode::new("Store", transfers()),
        swing,
        Mode::new("Guard", [looping(Playback::Forever)]),
        Mode::new("Dance", [looping(Playback::Toggle)]),
        Mode { priority: 5, ..Mode::new("Roll", [timed("", 0.5)]) },
    ]
}

/// The stage's character, with more Modes and the stats "Ok" and "Spare".
pub fn build_character(graph: &mut Graph, name: &str, position: Vector3<f32>) -> Node {
    let root = nodes::build_character(graph, name, position);
    let manager = graph[root].try_get_script_mut::<SuperItemManager>().unwrap();
    let swing = manager.modes.remove(0);
    *manager.modes = modes(swing);
    manager.stats.extend([Stat::new("Ok", 1.0, 0.0), Stat::new("Spare", 60.0, 0.0)]);
    root
}

pub fn find_below(graph: &Graph, root: Node, name: &str) -> Node {
    graph.find_by_name(root, name).unwrap_or_else(|| panic!("there is no node {name:?}")).0
}

impl Stage {
    pub fn add_character(&mut self, name: &str, position: Vector3<f32>) -> Node {
        build_character(self.graph_mut(), name, position)
    }

    /// An item on the ground, out of everyone's reach.
    pub fn spawn(&mut self, item: SuperItem) -> Node {
        self.spawned += 1;
        self.spawn_at(item, at(-100.0 - f32::from(self.spawned), 0.0, 0.0))
    }

    pub fn spawn_at(&mut self, item: SuperItem, position: Vector3<f32>) -> Node {
        self.add_item(item, position)
    }

    /// A static body with the collider "Shape".
    pub fn add_scenery(&mut self, name: &str, shape: ColliderShape, position: Vector3<f32>) -> Node {
        nodes::build_scenery(self.graph_mut(), name, shape, position)
    }

    /// A large "Wall" across the Z axis, whose near face is at this Z.
    pub fn add_wall(&mut self, z: f32) -> Node {
        self.add_scenery("Wall", ColliderShape::cuboid(50.0, 50.0, 0.05), at(0.0, 0.0, z + 0.05))
    }

    /// The hero's settings, to change before its first tick.
    pub fn manager(&mut self) -> &mut SuperItemManager {
        self.manager_of(self.hero)
    }

    pub fn manager_of(&mut self, character: Node) -> &mut SuperItemManager {
        self.graph_mut()[character].try_get_script_mut().unwrap()
    }

    /// An item's settings, to change before its first tick.
    pub fn settings(&mut self, item: Node) -> &mut SuperItem {
        self.graph_mut()[item].try_get_script_mut().unwrap()
    }

    pub fn set_offsets(&mut self, items: impl Into<Vec<ItemOffsets>>) {
        let offsets = Offsets { items: items.into(), ..Offsets::default() };
        *self.manager().offsets = Some(Resource::new_embedded(offsets));
    }

    /// One of the hero's nodes.
    pub fn bone(&self, name: &str) -> Node {
        self.child(self.hero, name)
    }

    pub fn child(&self, root: Node, name: &str) -> Node {
        find_below(self.graph(), root, name)
    }

    pub fn parent(&self, node: Node) -> Node {
        self.graph()[node].parent()
    }

    pub fn position(&self, node: Node) -> Vector3<f32> {
        self.graph()[node].global_position()
    }

    pub fn world_scale(&self, node: Node) -> Vector3<f32> {
        let matrix = self.graph()[node].global_transform();
        Vector3::from_fn(|axis, _| matrix.column(axis).xyz().norm())
    }

    pub fn is_visible(&self, node: Node) -> bool {
        self.graph()[node].global_visibility()
    }

    pub fn collider(&self, root: Node, name: &str) -> &Collider {
        self.graph()[self.child(root, name)].as_collider()
    }

    /// Whether the item is a dynamic body that collides, or else a static one that does not.
    #[track_caller]
    pub fn has_physics(&self, item: Node) -> bool {
        let solid = self.collider(item, "Solid");
        let dynamic = self.graph()[solid.parent()].as_rigid_body().body_type() == RigidBodyType::Dynamic;
        assert_eq!(dynamic, solid.is_enabled(), "the body and its collider disagree");
        dynamic
    }

    pub fn move_to(&mut self, node: Node, position: Vector3<f32>) {
        self.graph_mut()[node].local_transform_mut().set_position(position);
    }

    pub fn set_scale(&mut self, node: Node, scale: Vector3<f32>) {
        self.graph_mut()[node].local_transform_mut().set_scale(scale);
    }

    pub fn set_enabled(&mut self, node: Node, enabled: bool) {
        self.graph_mut()[node].set_enabled(enabled);
    }

    pub fn delete(&mut self, node: Node) {
        self.graph_mut().remove_node(node);
    }
}
