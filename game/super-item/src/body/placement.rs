//! Attaching an item to a character's node and letting it go, with its size and physics intact.

use super::prefab;
use crate::{
    definition::offsets::{Offset, Offsets},
    space::{Local, TINY, WorldPose, ancestry, link, world_pose},
    state::{item::Place, turn::Turn, world::World},
    vocabulary::{id::PointId, time::Time},
};
use fyrox::{
    core::{
        algebra::{Isometry3, Matrix4, Vector3},
        pool::Handle,
    },
    graph::{NodeHandleMap, SceneGraph},
    scene::{
        collider::{BitMask, Collider, InteractionGroups},
        graph::Graph,
        node::Node,
        pivot::Pivot,
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use serde::{Deserialize, Serialize};

/// For this many seconds after a drop, an item gives way to other bodies and moves slowly.
const SETTLING_SECONDS: f32 = 0.75;
/// Its greatest sideways and upward speed meanwhile, in metres a second.
const SETTLING_SPEED: f32 = 0.5;

/// What carrying changed, to put back on a drop.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Carried {
    world_scale: Vector3<f32>,
    bodies: Vec<(Handle<Node>, BodyType)>,
    colliders: Vec<ColliderSettings>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(remote = "RigidBodyType")]
enum BodyTypeFormat {
    Dynamic,
    Static,
    KinematicPositionBased,
    KinematicVelocityBased,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct BodyType(#[serde(with = "BodyTypeFormat")] RigidBodyType);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct ColliderSettings {
    node: Handle<Node>,
    enabled: bool,
    sensor: bool,
    groups: [u32; 2],
}

/// A body below the item's own node, and where the designer put it. Physics moves such a body
/// away from the item's node, so picking up puts it back.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Rest {
    pub body: Handle<Node>,
    local: Local,
}

impl Rest {
    pub fn find_all(graph: &Graph, item: Handle<Node>) -> Vec<Self> {
        let bodies =
            graph.traverse_iter(item).filter(|(handle, node)| *handle != item && node.is_rigid_body());
        bodies.map(|(body, node)| Self { body, local: Local::of(node) }).collect()
    }
}

/// A body that was just dropped, perhaps inside its holder, and must fling neither.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settling {
    body: Handle<Node>,
    until: Time,
    dominance: i8,
}

pub(crate) fn pack_groups(groups: InteractionGroups) -> [u32; 2] {
    [groups.memberships.0, groups.filter.0]
}

pub(crate) fn unpack_groups([memberships, filter]: [u32; 2]) -> InteractionGroups {
    InteractionGroups::new(BitMask(memberships), BitMask(filter))
}

/// Has the physics world make the body or collider afresh in its next step. It panics when a body
/// falls asleep with a contact that began while that body was static.
fn rebuild_in_physics(graph: &mut Graph, handle: Handle<Node>) {
    if let Ok(place) = graph.try_get_node_mut(handle) {
        let mut node = std::mem::replace(place, Node::new(Pivot::default()));
        node.on_removed_from_graph(graph);
        graph[handle] = node;
    }
}

impl Carried {
    fn begin(graph: &mut Graph, item: Handle<Node>) -> Self {
        let scale = world_pose(graph, item).scale;
        let world_scale = if scale.abs().min() > TINY { scale } else { Local::of(&graph[item]).scale };
        let mut carried = Self { world_scale, bodies: Vec::new(), colliders: Vec::new() };
        for node in graph.traverse_handle_iter(item).collect::<Vec<_>>() {
            if let Some(body) = graph[node].cast_mut::<RigidBody>() {
                // Any other type writes its pose back, and would drift in the hand.
                carried.bodies.push((node, BodyType(body.set_body_type(RigidBodyType::Static))));
            } else if let Some(collider) = graph[node].cast_mut::<Collider>() {
                carried.colliders.push(ColliderSettings {
                    node,
                    enabled: collider.is_enabled(),
                    sensor: collider.is_sensor(),
                    groups: pack_groups(collider.collision_groups()),
                });
                // Disabling a collider would hide any mesh below it, and a sensor blocks nothing.
                if collider.children().is_empty() {
                    collider.set_enabled(false);
                } else {
                    collider.set_is_sensor(true);
                }
            }
        }
        carried
    }

    /// Undoes carrying on the nodes that `node_of` gives for the item's own.
    fn restore(&self, graph: &mut Graph, node_of: impl Fn(Handle<Node>) -> Handle<Node>) {
        for settings in &self.colliders {
            if let Ok(collider) = graph.try_get_mut_of_type::<Collider>(node_of(settings.node)) {
                collider.set_enabled(settings.enabled);
                collider.set_is_sensor(settings.sensor);
                collider.set_collision_groups(unpack_groups(settings.groups));
            }
        }
        for (node, BodyType(body_type)) in &self.bodies {
            if let Ok(body) = graph.try_get_mut_of_type::<RigidBody>(node_of(*node)) {
                body.set_body_type(*body_type);
            }
        }
    }

    pub fn restore_copy(&self, graph: &mut Graph, copies: &NodeHandleMap<Node>) {
        self.restore(graph, |node| copies.inner().get(&node).copied().unwrap_or_default());
    }

    fn end(self, graph: &mut Graph, settling: &mut Vec<Settling>, until: Time) {
        self.restore(graph, |node| node);
        let colliders = self.colliders.iter().map(|collider| collider.node);
        colliders
            .chain(self.bodies.iter().map(|(body, _)| *body))
            .for_each(|node| rebuild_in_physics(graph, node));
        for (node, _) in self.bodies {
            if let Ok(body) = graph.try_get_mut_of_type::<RigidBody>(node) {
                body.set_lin_vel(Vector3::zeros());
                body.set_ang_vel(Vector3::zeros());
                body.wake_up();
                match settling.iter_mut().find(|settling| settling.body == node) {
                    Some(settling) => settling.until = until,
                    None => {
                        settling.push(Settling { body: node, until, dominance: body.set_dominance(-i8::MAX) })
                    }
                }
            }
        }
    }
}

impl World {
    pub fn give_to_physics(&mut self, item: Handle<Node>, graph: &mut Graph, now: Time) {
        if let Some(carried) = self.items[item].carried.take().filter(|_| graph.is_valid_handle(item)) {
            carried.end(graph, &mut self.settling, now + Time::from_seconds(SETTLING_SECONDS));
            graph.update_hierarchical_data_for_descendants(item);
        }
    }

    pub fn settle_dropped_items(&mut self, graph: &mut Graph) {
        self.settling.retain(|settling| {
            let Ok(body) = graph.try_get_mut_of_type::<RigidBody>(settling.body) else {
                return false;
            };
            if self.now >= settling.until {
                body.set_dominance(settling.dominance);
                return false;
            }
            let velocity = body.lin_vel();
            let sideways = velocity.xz().cap_magnitude(SETTLING_SPEED);
            body.set_lin_vel(Vector3::new(sideways.x, velocity.y.min(SETTLING_SPEED), sideways.y));
            true
        });
    }
}

impl Turn<'_> {
    /// Reads the character's Offsets, and says so once if there are none.
    pub fn offsets<R>(&mut self, read: impl FnOnce(&Offsets) -> Option<R>) -> Option<R> {
        let manager = self.manager();
        match manager.offsets.as_ref().map(|offsets| offsets.state()) {
            Some(state) => match state.data_ref() {
                Some(offsets) => return read(offsets),
                None => self.error(
                    self.character,
                    "its Offsets did not load, so items line up by their Grip. Correct the file; the log says where.",
                ),
            },
            None => self.warn(
                self.character,
                "it has no Offsets, so items line up by their Grip. Create an Offsets asset and give it to the Manager.",
            ),
        }
        None
    }

    /// Makes the item follow a node. With no offset, its Grip lines up with that node.
    pub fn attach(&mut self, item: Handle<Node>, parent: Handle<Node>, offset: Option<Offset>) {
        if !self.exists(item) || !self.exists(parent) {
            return;
        }
        let (graph, state) = (&mut self.scene.graph, &mut self.world.items[item]);
        let carried = state.carried.get_or_insert_with(|| {
            prefab::free_from_instance(graph, item);
            for rest in &state.rest {
                if let Ok(body) = graph.try_get_node_mut(rest.body) {
                    rest.local.write(body.local_transform_mut());
                }
            }
            Carried::begin(graph, item)
        });
        let pose = offset.map(Isometry3::from).unwrap_or_else(|| {
            let grip = state.definition.point(&PointId::GRIP).unwrap_or_default();
            pose_within(graph, grip, item, carried.world_scale).inverse()
        });
        link(graph, item, parent, pose, carried.world_scale);
        graph[item].set_visibility(true);
        graph.update_hierarchical_data_for_descendants(item);
    }

    /// Keeps an owned item out of sight.
    pub fn hide(&mut self, item: Handle<Node>) {
        self.item_mut(item).place = Place::Hidden;
        self.attach(item, self.character, Some(Offset::default()));
        if let Ok(node) = self.scene.graph.try_get_node_mut(item) {
            node.set_visibility(false);
        }
    }

    /// Gives the item's Triggers the character's layers.
    pub fn lend_layers(&mut self, item: Handle<Node>) {
        let layers = self.me().definition.layers;
        for point in self.world.items[item].definition.points.iter() {
            if let Ok(collider) = self.scene.graph.try_get_mut_of_type::<Collider>(point.node) {
                collider.set_collision_groups(layers);
            }
        }
    }

    /// Gives a carried item back to the world, at the Drop Point or where it is.
    pub fn detach(&mut self, item: Handle<Node>) {
        if let Ok(node) = self.scene.graph.try_get_node_mut(item) {
            node.set_visibility(true);
        }
        let Some(scale) =
            self.item(item).carried.as_ref().filter(|_| self.exists(item)).map(|carried| carried.world_scale)
        else {
            return;
        };
        let drop_point = self.me().definition.handling.drop_point;
        if drop_point.is_some() && !self.exists(drop_point) {
            self.warn(self.character, "its Drop Point node is gone, so items fall from where they are. Choose another, or clear it.");
        }
        let pose = self.pose_at(if self.exists(drop_point) { drop_point } else { item }, self.now).isometry;
        let graph = &mut self.scene.graph;
        let root = graph.get_root();
        link(graph, item, root, world_pose(graph, root).isometry.inverse() * pose, scale);
        self.world.give_to_physics(item, graph, self.now);
    }
}

/// The pose of a node in the axes of an item of this world scale; identity if it is not below it.
pub(crate) fn pose_within(
    graph: &Graph,
    node: Handle<Node>,
    item: Handle<Node>,
    scale: Vector3<f32>,
) -> Isometry3<f32> {
    let mut matrix = Matrix4::identity();
    for step in ancestry(graph, node) {
        if step.handle() == item {
            return WorldPose::from(matrix.append_nonuniform_scaling(&scale)).isometry;
        }
        matrix = step.local_transform().matrix() * matrix;
    }
    Isometry3::identity()
}
