//! The demo's orcs in pairs, half with swords and half with rifles.

use crate::{report::*, sim::*};
use fyrox::{
    core::algebra::UnitQuaternion,
    scene::{animation::AnimationPlayer, rigidbody::RigidBodyType},
};

const SIZE: usize = 500;
/// Ticks from one attack to the next, and for which the button is held.
const ATTACKS: (usize, usize) = (48, 24);

fn switch_off<S: ScriptTrait>(node: &mut Node) {
    let place = node.scripts().position(|script| script.cast::<S>().is_some()).unwrap();
    node.remove_script(place);
    node.add_script(Empty);
}

fn field(with_items: bool) -> Sim {
    let mut sim = Sim::new();
    // The walkers ask after their characters, which is slow in a scene that has no item world.
    sim.graph().set_item_seed(0);
    add_box(sim.graph(), -Vector3::y(), Vector3::new(500.0, 1.0, 500.0));
    let [orc, sword, rifle] =
        ["characters/enemy", "starter/items/sword", "starter/items/rifle"].map(|name| sim.prefab(name));
    let mut fighters = Vec::new();
    for index in 0..SIZE {
        let (weapon, clip, distance) =
            if index / 2 % 2 == 0 { (&sword, "Slash", 1.1) } else { (&rifle, "Long Gun Aim", 6.0) };
        let side = (index % 2) as f32;
        let at =
            grid(index / 2, 4.0).component_mul(&Vector3::new(1.0, 0.0, 5.0)) + Vector3::z() * side * distance;
        let turn = UnitQuaternion::from_euler_angles(0.0, side * 3.1 + 0.02, 0.0);
        let (node, weapon) = (orc.instantiate_at(sim.scene(), at, turn), weapon.instantiate(sim.scene()));
        let graph = sim.graph();
        switch_off::<game::Enemy>(&mut graph[node]);
        let manager = graph[node].try_get_script_mut::<SuperItemManager>().unwrap();
        *manager.team = if side == 0.0 { "Red" } else { "Blue" }.into();
        manager
            .stats
            .iter_mut()
            .filter(|stat| stat.max > 0.0)
            .for_each(|stat| (stat.value, stat.max) = (1e6, 1e6));
        let hand = manager.equip_points[0].node;
        if with_items {
            graph.command(node, Command::Equip(weapon));
            graph.command(
                node,
                Command::SetAim(Some(Aim { origin: at + Vector3::y(), direction: turn * Vector3::z() })),
            );
            fighters.push(node);
        } else {
            switch_off::<SuperItemManager>(&mut graph[node]);
            switch_off::<SuperItem>(&mut graph[weapon]);
            graph[weapon].as_rigid_body_mut().set_body_type(RigidBodyType::Static);
            for part in graph[weapon].children().to_vec() {
                let is_collider = graph[part].is_collider();
                graph[part].set_enabled(!is_collider);
            }
            graph.link_nodes(weapon, hand);
            fighters.push(node);
            add_layer(graph, node, clip);
        }
    }
    sim.counts = |kind| matches!(kind, EventKind::Damaged { .. });
    if with_items {
        sim.drive = Box::new(move |scene, tick| {
            for (index, fighter) in fighters.iter().enumerate() {
                match (tick + index) % ATTACKS.0 {
                    0 => scene.graph.command(*fighter, Command::Press(ActionId::ATTACK)),
                    phase if phase == ATTACKS.1 => {
                        scene.graph.command(*fighter, Command::Release(ActionId::ATTACK))
                    }
                    _ => {}
                }
            }
        });
    }
    sim.warm_up(64);
    sim
}

/// Adds a second player that loops this clip over the gait, as a game's own layer would.
fn add_layer(graph: &mut Graph, character: Handle<Node>, clip: &str) {
    let (_, player) = graph.find(character, &mut |node| node.cast::<AnimationPlayer>().is_some()).unwrap();
    let clip =
        player.cast::<AnimationPlayer>().unwrap().animations().find_by_name_ref(clip).unwrap().1.clone();
    let mut clips = fyrox::scene::animation::AnimationContainer::new();
    clips.add(clip);
    let layer = fyrox::scene::animation::AnimationPlayerBuilder::new(BaseBuilder::new())
        .with_animations(clips)
        .build(graph);
    graph.link_nodes(layer, character);
}

pub fn run() {
    let [mut ours, mut plain] = [true, false].map(field);
    let ticks = race([&mut ours, &mut plain], || ());
    let attacks = SIZE * ROUNDS * TICKS_PER_ROUND / ATTACKS.0;
    assert!(ours.work > attacks, "only {} hits landed in {attacks} attacks", ours.work);
    report("battle", SIZE, "ms a tick", Some(1.25), rounds(&ticks[0], 1e3).zip(rounds(&ticks[1], 1e3)));
}
