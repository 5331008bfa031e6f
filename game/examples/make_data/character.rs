//! The character prefabs, and the Offsets that they share.

use crate::{
    Data, clips, figures,
    glb::Model,
    horse,
    items::{FIRE_MODE, Items},
    rig,
    shapes::{Shape::*, *},
};
use fyrox::{
    asset::ResourceData,
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    gui::message::KeyCode,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{
        Scene,
        camera::CameraBuilder,
        collider::ColliderShape,
        graph::{Graph, physics::CoefficientCombineRule},
        node::Node,
        rigidbody::RigidBodyType,
        sound::listener::ListenerBuilder,
    },
};
use fyrox_super_item::prelude::*;
use game::{CALL_MOUNT, Dummy, Enemy, MOUNT, Player, Walker};

pub struct Characters {
    pub player: ModelResource,
    pub enemy: ModelResource,
    pub dummy: ModelResource,
    pub horse: ModelResource,
}

pub fn write(data: &Data, items: &Items) -> Characters {
    let offsets = data.write("characters/humanoid.offsets", |path| offsets().save(path).unwrap());
    let person = |scene: &mut Scene, name: &str, file: &str, figure| {
        let body = humanoid(data, scene, name, file, figure);
        let graph = &mut scene.graph;
        let manager = graph[body].try_get_script_mut::<SuperItemManager>().unwrap();
        (*manager.offsets, *manager.team) = (Some(offsets.clone()), name.into());
        manager.handling.default_item = ItemSource::Prefab(items["Unarmed"].clone().into());
        body
    };
    let player = data.prefab_in_scene("characters/player.rgs", |scene| {
        let body = person(scene, "Player", "models/knight.glb", figures::knight());
        let graph = &mut scene.graph;
        let ears = ListenerBuilder::new(base("Ears", [0.0; 3])).build(graph);
        let camera = CameraBuilder::new(base("Camera", [-0.95, 1.85, -2.9]).with_child(ears))
            .with_z_far(200.0)
            .build(graph);
        let mut player = Player::default();
        *player.camera = Under(graph, body).add(camera.to_base());
        graph[body].add_script(player);
        graph[body].add_script(bindings());
        body
    });
    let enemy = data.prefab_in_scene("characters/enemy.rgs", |scene| {
        let body = person(scene, "Enemy", "models/orc.glb", figures::orc());
        let graph = &mut scene.graph;
        let manager = graph[body].try_get_script_mut::<SuperItemManager>().unwrap();
        // It picks by command, and never runs out.
        manager.handling.reach = 0.0;
        manager
            .stats
            .iter_mut()
            .filter(|stat| stat.id != StatId::HEALTH && stat.max > 0.0)
            .for_each(|stat| stat.regeneration = stat.regeneration.max(1.0));
        *graph[body].try_get_script_mut::<Walker>().unwrap().speed = 2.8;
        graph[body].add_script(Enemy::default());
        body
    });
    Characters { player, enemy, horse: horse::write(data), dummy: data.prefab("characters/dummy.rgs", dummy) }
}

fn bindings() -> ItemInput {
    ItemInput::new([
        Binding::new(InputId::ACTION_1, Control::LeftMouse),
        Binding::new(InputId::ACTION_3, Control::LeftMouse).with(KeyCode::ShiftLeft),
        Binding::new(InputId::ACTION_2, Control::RightMouse),
        Binding::new(InputId::ACTION_4, KeyCode::KeyQ),
        Binding::new(InputId::RELOAD, KeyCode::KeyR).on(Gesture::Tap(0.35)),
        Binding::new("Fire Mode", KeyCode::KeyR).on(Gesture::Hold(0.35)),
        Binding::new(InputId::INTERACT, KeyCode::KeyE),
        Binding::new(InputId::DROP, KeyCode::KeyG),
        Binding::new("Back", KeyCode::Digit1),
        Binding::new("Hip", KeyCode::Digit2),
        Binding::new("Sling", KeyCode::Digit3),
        Binding::new("Belt", KeyCode::Digit4),
        Binding::new("Loop", KeyCode::Digit5),
        Binding::new("Pouch", KeyCode::KeyH),
        Binding::new(MOUNT, KeyCode::KeyF),
        Binding::new(CALL_MOUNT, KeyCode::KeyC),
    ])
}

fn offsets() -> Offsets {
    let offset = |position: V, rotation: V| Offset { position: position.into(), rotation: rotation.into() };
    let hand = |point, position, rotation| HandOffset { point, offset: offset(position, rotation) };
    let holster = |id: &str, position, rotation, slots: &[usize]| HolsterOffset {
        holster: id.into(),
        offset: offset(position, rotation),
        slots: slots.into(),
    };
    let entry = |item_type: &str, hands, holsters| ItemOffsets {
        item_type: item_type.into(),
        hands,
        holsters,
        ..Default::default()
    };
    let items = vec![
        entry("Blade", vec![], vec![holster("Back", [-0.17, 0.33, 0.0], [90.0, 0.0, 25.0], &[0])]),
        entry(
            "Shield",
            vec![hand(EquipPointId::LEFT_HAND, [0.05, 0.0, 0.025], [0.0, 65.0, 0.0])],
            vec![holster("Back", [0.0, -0.05, -0.02], [0.0, 180.0, 0.0], &[1])],
        ),
        entry("Long Gun", vec![], vec![holster("Sling", [0.1, -0.15, 0.0], [-90.0, 0.0, 30.0], &[])]),
        entry("Polearm", vec![], vec![holster("Sling", [-0.1, -0.2, 0.0], [-90.0, 0.0, -25.0], &[])]),
        entry("Bow", vec![], vec![holster("Sling", [0.0; 3], [0.0, 90.0, -30.0], &[])]),
        entry("Pistol", vec![], vec![holster("Hip", [0.0; 3], [90.0, 0.0, 0.0], &[])]),
    ];
    Offsets { items, ..Offsets::default() }
}

/// A body that a Walker can move.
pub fn walking_body(graph: &mut Graph, name: &str, shape: ColliderShape) -> Handle<Node> {
    let mut under = Under::new_body(graph, name, [0.0; 3], RigidBodyType::Dynamic);
    let (body, capsule) = (under.1, under.collider("Capsule", [0.0; 3], shape));
    // Friction would make its speed depend on the tick rate.
    let capsule = graph[capsule].as_collider_mut();
    capsule.set_friction(0.0);
    capsule.set_friction_combine_rule(CoefficientCombineRule::Min);
    let physics = graph[body].as_rigid_body_mut();
    physics.lock_rotations(true);
    physics.set_can_sleep(false);
    physics.set_mass(80.0);
    physics.set_dominance(1);
    body
}

/// Puts the model under the body, and returns a way to find its nodes by name.
pub fn add_model(
    scene: &mut Scene,
    body: Handle<Node>,
    model: &ModelResource,
) -> impl Fn(&Graph, &str) -> Handle<Node> + use<> {
    let root = model.instantiate(scene);
    scene.graph.link_nodes(root, body);
    move |graph, name| graph.find_by_name(root, name).unwrap().0
}

fn humanoid(
    data: &Data,
    scene: &mut Scene,
    name: &str,
    file: &str,
    (mut model, rig): (Model, rig::Rig),
) -> Handle<Node> {
    model.clips = clips::locomotion(&rig);
    let modes = clips::modes(&rig, &mut model.clips);
    let body = walking_body(
        &mut scene.graph,
        name,
        ColliderShape::capsule(Vector3::y() * 0.3, Vector3::y() * 1.5, 0.3),
    );
    let find = add_model(scene, body, &data.model(file, &model));
    let graph = &mut scene.graph;
    let bone = |bone| find(graph, model.name(bone));
    let ([hips, spine, chest], [left, right]) =
        ([rig.hips, rig.spine, rig.chest].map(bone), rig.arms.map(|arm| arm.map(bone)));
    let drop_point = Under(graph, body).turned_pivot("Drop Point", [0.0, 0.9, 0.75], [0.0, 60.0, 0.0]);

    // Places are in metres on the knight, and move out with a wider trunk.
    let girth = rig.build.shoulder[0] / rig::KNIGHT.shoulder[0];
    let mut slot = |name: &str, bone, [x, y, z]: V| {
        Under(graph, bone).pivot(name, [x * girth, y, z * girth].map(|metres| metres / model.scale))
    };
    let holster =
        |id: &str, slots: &[Handle<Node>]| Holster { input: id.into(), ..Holster::new(id, slots.to_vec()) };
    let mut manager = SuperItemManager::default();
    *manager.equip_points = vec![
        EquipPoint::new(EquipPointId::RIGHT_HAND, Side::Right, right[2]),
        EquipPoint::new(EquipPointId::LEFT_HAND, Side::Left, left[2]),
        EquipPoint {
            worn: true,
            ..EquipPoint::new("Finger", Side::Right, slot("Finger", right[1], [0.0, -0.25, 0.0]))
        },
    ];
    let back = holster("Back", &[-0.17, -0.21].map(|z| slot("Back Slot", chest, [0.0, 0.15, z])));
    let hip = holster("Hip", &[-0.23, 0.23].map(|x| slot("Hip Slot", hips, [x, 0.02, 0.0])));
    let mut single = |id: &str, bone, at| Holster {
        when_full: WhenFull::Refuse,
        ..holster(id, &[slot(&format!("{id} Slot"), bone, at)])
    };
    *manager.holsters = vec![
        back,
        hip,
        single("Sling", chest, [0.0, 0.15, -0.25]),
        single("Belt", hips, [-0.11, 0.0, -0.19]),
        single("Loop", hips, [0.24, -0.25, -0.12]),
        Holster { quick_use: ActionId::ATTACK, ..single("Pouch", hips, [0.08, -0.02, -0.2]) },
    ];
    let limbs = vec![Limb::new("Left Hand", left), Limb::new("Right Hand", right)];
    *manager.rig = Rig { limbs, spine: vec![spine, chest], root: hips, ..Rig::default() };
    *manager.modes = modes;
    *manager.stats = vec![
        Stat::new(StatId::HEALTH, 100.0, 100.0),
        Stat { regeneration: 20.0, regeneration_delay: 1.0, ..Stat::new("Stamina", 100.0, 100.0) },
        Stat::new("Bullets", 24.0, 120.0),
        Stat::new("Shells", 6.0, 30.0),
        Stat::new("Arrows", 6.0, 20.0),
        Stat::new(StatId::DAMAGE_SCALE, 1.0, 0.0),
    ];
    manager.stow.no_items_in.states = Filter::including([game::SWIM]);
    manager.inputs.actions.push(ActionInput { input: "Fire Mode".into(), action: FIRE_MODE });
    manager.handling.drop_point = drop_point;
    manager.inputs.others = vec![MOUNT, CALL_MOUNT];
    manager.inputs.actions.retain(|entry| entry.action != ActionId::ATTACK_LIGHT);
    graph[body].add_script(manager);
    graph[body].add_script(Walker::default());
    body
}

fn dummy(graph: &mut Graph) -> Handle<Node> {
    let mut under = Under::new_body(graph, "Dummy", [0.0; 3], RigidBodyType::Static);
    let body = under.1;
    let trunk = under.collider(
        "Trunk",
        [0.0; 3],
        ColliderShape::capsule(Vector3::y() * 0.3, Vector3::y() * 1.25, 0.28),
    );
    let head = under.collider("Head Collider", [0.0, 1.68, 0.0], ColliderShape::ball(0.17));
    under.0[trunk].add_script(Hitbox::new(1.0, "Straw"));
    under.0[head].add_script(Hitbox::new(2.0, "Straw"));
    under.mesh("Stand", Rod, STONE, [0.0, 0.05, 0.0], [0.6, 0.1, 0.6]);
    let figure = under.pivot("Figure", [0.0, 0.1, 0.0]);
    let mut parts = Under(graph, figure);
    parts.mesh("Post", Rod, WOOD, [0.0, 0.7, 0.0], [0.1, 1.4, 0.1]);
    parts.mesh("Arms", Cube, WOOD, [0.0, 1.25, 0.0], [1.0, 0.08, 0.08]);
    parts.mesh("Sack", Rod, STRAW, [0.0, 1.0, 0.0], [0.5, 0.75, 0.42]);
    parts.mesh("Band", Rod, CRIMSON, [0.0, 1.05, 0.0], [0.52, 0.12, 0.44]);
    parts.mesh("Head", Ball, STRAW, [0.0, 1.56, 0.0], [0.34; 3]);
    let mut dummy = Dummy::default();
    *dummy.figure = figure;
    graph[body].add_script(Damageable::default());
    graph[body].add_script(dummy);
    body
}
