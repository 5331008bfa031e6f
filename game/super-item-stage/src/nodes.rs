//! The nodes of characters, items and scenery. Our own tests share these; they are no promise.

use fyrox::{
    asset::Resource,
    core::{
        algebra::Vector3,
        math::curve::{Curve, CurveKey, CurveKeyKind},
        pool::Handle,
        uuid::Uuid,
    },
    generic_animation::{
        AnimationSignal,
        track::{Track, TrackBinding},
    },
    graph::SceneGraph,
    scene::{
        animation::{Animation, AnimationContainer, AnimationPlayerBuilder},
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        graph::Graph,
        pivot::PivotBuilder,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
    },
};
use fyrox_super_item::prelude::*;
use std::f32::consts::FRAC_PI_2;

pub type Node = Handle<fyrox::scene::node::Node>;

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

/// A static body with the collider "Shape".
pub fn build_scenery(graph: &mut Graph, name: &str, shape: ColliderShape, position: Vector3<f32>) -> Node {
    let body = build_body(graph, name, RigidBodyType::Static, position);
    build_collider(graph, body, "Shape", shape, Vector3::zeros());
    body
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
    *manager.modes = vec![Mode::new("Swing", [Ability { blend: 0.0, ..Ability::new("", "Swing") }])];
    *manager.stats = vec![Stat::new(StatId::HEALTH, 100.0, 100.0)];
    graph[root].add_script(manager);
    root
}
