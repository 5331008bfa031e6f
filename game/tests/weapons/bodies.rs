//! The same prefabs in the hands of both figures.

use crate::range::Range;
use fyrox::{core::algebra::Vector3, graph::SceneGraph};
use fyrox_super_item::prelude::*;

#[test]
fn the_knight_and_the_orc_keep_hold_of_a_rifle_and_aim_it_while_they_run() {
    let mut range = Range::new(40.0);
    range.spawn("characters/enemy", Vector3::new(-14.0, 0.0, 0.0));
    let orc = range.graph().find_first_by_script::<game::Enemy>(range.graph().get_root()).unwrap().0;
    range.wait(0.2);
    for runner in [orc, range.player] {
        range.player = runner;
        let rifle = range.take("rifle");
        range.send(Command::Press(ActionId::AIM), 0.3);
        // The test steers in their place, and runs the Walker's own state machine.
        let graph = range.graph_mut();
        let steering = graph[runner].scripts().position(|script| {
            script.cast::<game::Enemy>().is_some() || script.cast::<game::Player>().is_some()
        });
        graph[runner].remove_script(steering.unwrap());
        range.wait(0.02);
        let graph = range.graph_mut();
        let machine = graph.find_by_name(runner, "Locomotion").unwrap().0;
        let machine = graph[machine]
            .cast_mut::<fyrox::scene::animation::absm::AnimationBlendingStateMachine>()
            .unwrap();
        machine
            .machine_mut()
            .set_parameter("Moving", fyrox::generic_animation::machine::Parameter::Rule(true));
        graph[runner].as_rigid_body_mut().set_lin_vel(Vector3::z() * 4.0);
        let [grip, muzzle] = ["Left Grip", "Muzzle"].map(|name| graph.find_by_name(rifle, name).unwrap().0);
        let (hand, hips) = graph
            .character(runner)
            .map(|me| (me.definition().rig.limbs[0].end, me.definition().rig.root))
            .unwrap();
        range.send(Command::SetAim(Some(Aim { origin: Vector3::y(), direction: Vector3::z() })), 0.2);

        let mut heights = Vec::new();
        for tick in 0..60 {
            let direction =
                Vector3::new((tick as f32 * 0.1).sin() * 0.6, (tick as f32 * 0.17).sin() * 0.5, 1.0);
            range.send(Command::SetAim(Some(Aim { origin: Vector3::y(), direction })), 0.02);
            let graph = range.graph();
            let gap = (graph[hand].global_position() - graph[grip].global_position()).norm();
            let error = graph[muzzle].look_vector().angle(&direction).to_degrees();
            assert!(gap < 1e-3 && error < 0.5, "{}: {gap} m and {error} degrees off", graph[runner].name());
            heights.push(graph[hips].global_position().y);
        }
        heights.sort_by(f32::total_cmp);
        assert!(heights[59] - heights[0] > 0.03, "the run did not play");
    }
}
