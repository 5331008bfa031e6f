//! The nodes of characters, items and scenery.

use super::*;
use fyrox::{
    asset::Resource,
    core::{
        math::curve::{Curve, CurveKey, CurveKeyKind},
        uuid::Uuid,
    },
    generic_animation::{
        AnimationSignal,
        track::{Track, TrackBinding},
    },
    scene::{
        animation::{Animation, AnimationContainer, AnimationPlayerBuilder},
        base::BaseBuilder,
        collider::ColliderBuilder,
        pivot::PivotBuilder,
        rigidbody::RigidBodyBuilder,
        transform::TransformBuilder,
    },
};
use std::f32::consts::FRAC_PI_2;

pub fn at(x: f32, y: f32, z: f32) -> Vector3<f32> {
    Vector3::new(x, y, z)
}

fn base(name: &str, position: Vector3<f32>) -> BaseBuilder {
    let transform = TransformBuilder::new().with_local_position(position).build();
    BaseBuilder::new().with_name(name).with_local_transform(transform)
}

pub fn build_pivot(graph: &mut Graph, parent: Node, name: &str, position: Vector3<f32>) -> Node {
    let node = PivotBuilder::new(base(name, position)).build(graph).to_base();
    graph.link_nodes(node, parent);
    node
}

/// It feels no gravity, since the Stage has no floor.
pub fn build_body(graph: &mut Graph, name: &str, kind: RigidBodyType, position: Vector3<f32>) -> Node {
    let body = RigidBodyBuilder::new(base(name, position)).with_body_type(kind).with_gravity_scale(0.0);
    body.build(graph).to_base()
}

pub fn build_collider(
    graph: &mut Graph,
    body: Node,
    name: &str,
    shape: ColliderShape,
    position: Vector3<f32>,
) -> Node {
    let node = ColliderBuilder::new(base(name, position)).with_shape(shape).build(graph).to_base();
    graph.link_nodes(node, body);
    node
}

/// A dynamic body with a small collider "Solid", the Point "Muzzle" 0.5 m ahead, and the Trigger
/// "Blade", a sensor 2 m long and 2 cm thick.
pub fn build_item(graph: &mut Graph, mut item: SuperItem, position: Vector3<f32>) -> Node {
    let body = build_body(graph, item.identity.id.as_str(), RigidBodyType::Dynamic, position);
    build_collider(graph, body, "Solid", ColliderShape::ball(0.05), Vector3::zeros());
    let muzzle = build_pivot(graph, body, "Muzzle", at(0.0, 0.0, 0.5));
    let shape = ColliderShape::cuboid(0.01, 0.01, 1.0);
    let blade = build_collider(graph, body, "Blade", shape, at(0.0, 0.0, 1.0));
    graph[blade].as_collider_mut().set_is_sensor(true);
    item.points.extend([Point::new("Muzzle", muzzle), Point::new("Blade", blade)]);
    graph[body].add_script(item);
    body
}

/// A disabled clip that turns a bone about Y between two angles, with signals at given seconds.
pub fn turning_clip(
    name: &str,
    bone: Node,
    angles: [f32; 2],
    seconds: f32,
    signals: &[(f32, &str)],
) -> Animation {
    let key = |time, angle| CurveKey::new(time, angle, CurveKeyKind::Linear);
    let mut track = Track::new_rotation();
    track.data_container_mut().curves_mut()[1] =
        Curve::from(vec![key(0.0, angles[0]), key(seconds, angles[1])]);
    let mut clip = Animation::default();
    clip.set_name(name);
    clip.add_track_with_binding(TrackBinding::new(bone), track);
    clip.set_time_slice(0.0..seconds);
    clip.set_enabled(false);
    for (time, name) in signals {
        clip.add_signal(AnimationSignal::new(Uuid::new_v4(), name, *time));
    }
    clip
}

pub fn build_clips(graph: &mut Graph, character: Node, clips: impl IntoIterator<Item = Animation>) {
    let mut animations = AnimationContainer::new();
    clips.into_iter().for_each(|clip| _ = animations.add(clip));
    let player = AnimationPlayerBuilder::new(base("Clips", Vector3::zeros())).with_animations(animations);
    let player: Node = player.build(graph).to_base();
    graph.link_nodes(player, character);
}

/// All are on one layer. Only Swing has a clip: the Arm goes from -X through +Z to +X in 0.2 s,
/// with the signal "Attack" half way.
fn modes() -> Vec<Mode> {
    let timed = |id: &str, duration| Ability { duration, ..Ability::new(id, "") };
    let looping = |playback| Ability { playback, ..timed("", 1.0) };
    let transfers = || ["Back", "Hip", "Flourish"].map(|id| timed(id, 0.2));
    vec![
        Mode::new("Pick", [timed("", 0.2)]),
        Mode::new("Draw", transfers()),
        Mode::new("Store", transfers()),
        Mode::new("Swing", [Ability { blend: 0.0, ..Ability::new("", "Swing") }]),
        Mode::new("Guard", [looping(Playback::Forever)]),
        Mode::new("Dance", [looping(Playback::Toggle)]),
        Mode { priority: 5, ..Mode::new("Roll", [timed("", 0.5)]) },
    ]
}

/// A capsule with "Right Hand" on the bone "Arm" 1 m up, "Left Hand", the Worn point "Finger", the
/// Holsters "Back" (Slots "Back 0" to "Back 2") and "Hip" ("Hip 0"), and empty Offsets.
pub fn build_character(graph: &mut Graph, name: &str, position: Vector3<f32>) -> Node {
    let root = build_body(graph, name, RigidBodyType::KinematicPositionBased, position);
    build_collider(graph, root, "Capsule", ColliderShape::capsule_y(0.6, 0.3), at(0.0, 0.9, 0.0));
    let arm = build_pivot(graph, root, "Arm", at(0.0, 1.0, 0.0));
    let right = build_pivot(graph, arm, "Right Hand", Vector3::zeros());
    build_clips(graph, root, [turning_clip("Swing", arm, [-FRAC_PI_2, FRAC_PI_2], 0.2, &[(0.1, "Attack")])]);

    let mut bone = |name: &str, position| build_pivot(graph, root, name, position);
    let mut manager = SuperItemManager::default();
    manager.equip_points.extend([
        EquipPoint::new("Right Hand", Side::Right, right),
        EquipPoint::new("Left Hand", Side::Left, bone("Left Hand", at(0.5, 1.0, 0.0))),
        EquipPoint { worn: true, ..EquipPoint::new("Finger", Side::Left, bone("Finger", at(0.6, 1.0, 0.0))) },
    ]);
    let back = [0.0, 1.0, 2.0].map(|slot| bone(&format!("Back {slot}"), at(0.2 * slot, 1.2, -0.5)));
    let hip = [bone("Hip 0", at(-0.5, 0.8, 0.0))];
    manager.holsters.extend([Holster::new("Back", back), Holster::new("Hip", hip)]);
    *manager.offsets = Some(Resource::new_embedded(Offsets::default()));
    *manager.modes = modes();
    *manager.stats =
        vec![Stat::new("Health", 100.0, 100.0), Stat::new("Ok", 1.0, 0.0), Stat::new("Spare", 60.0, 0.0)];
    graph[root].add_script(manager);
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
        build_item(self.graph_mut(), item, position)
    }

    /// A static body with the collider "Shape".
    pub fn add_scenery(&mut self, name: &str, shape: ColliderShape, position: Vector3<f32>) -> Node {
        let body = build_body(self.graph_mut(), name, RigidBodyType::Static, position);
        build_collider(self.graph_mut(), body, "Shape", shape, Vector3::zeros());
        body
    }

    /// An upright post 5 cm thick, with 100 Health, at the height of the hands.
    pub fn add_post(&mut self, name: &str, x: f32, z: f32) -> Node {
        let post = self.add_scenery(name, ColliderShape::cylinder(1.0, 0.025), at(x, 1.0, z));
        self.graph_mut()[post].add_script(Damageable::new(100.0));
        post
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
