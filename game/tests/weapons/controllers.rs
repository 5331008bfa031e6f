//! The demo's controller, and the starter character's.

use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        math::curve::{Curve, CurveKey, CurveKeyKind},
    },
    generic_animation::track::{Track, TrackBinding},
    scene::camera::{Camera, Projection},
};
use fyrox_super_item::{internal::tree, prelude::*};
use fyrox_super_item_stage::{Stage, nodes::*};
use std::f32::consts::FRAC_PI_2;

const HERO: &str = "data/starter/characters/hero.rgs";

fn stage_with(character: &str) -> Stage {
    let mut stage = Stage::in_project(concat!(env!("CARGO_MANIFEST_DIR"), "/.."), game::Game::default());
    stage.add_floor();
    stage.hero = stage.add_prefab(character, Vector3::zeros());
    stage
}

/// Gives the hero the Mode "Lunge", whose root motion is 2 m straight ahead in one second.
fn teach_lunge(stage: &mut Stage) {
    let (hero, graph) = (stage.hero, stage.graph_mut());
    let root = build_pivot(graph, hero, "Root", Vector3::zeros());
    let mut track = Track::new_position();
    let keys = [0.0, 1.0].map(|time| CurveKey::new(time, 2.0 * time, CurveKeyKind::Linear));
    track.data_container_mut().curves_mut()[2] = Curve::from(keys.to_vec());
    let mut clip = turning_clip("Lunge", root, [0.0; 2], 1.0, &[]);
    clip.add_track_with_binding(TrackBinding::new(root), track);
    build_clips(graph, hero, [clip]);
    let manager = graph[hero].try_get_script_mut::<SuperItemManager>().unwrap();
    manager.rig.root = root;
    manager.modes.push(Mode::new("Lunge", [Ability { root_motion: true, ..Ability::new("", "Lunge") }]));
}

#[test]
fn root_motion_carries_a_character_the_way_that_it_faces() {
    for character in [HERO, "data/characters/player.rgs"] {
        let mut stage = stage_with(character);
        teach_lunge(&mut stage);
        let (hero, graph) = (stage.hero, stage.graph_mut());
        graph[hero].local_transform_mut().set_rotation(UnitQuaternion::new(Vector3::y() * FRAC_PI_2));
        graph.update_hierarchical_data();
        stage.send(Command::PlayMode(ModeRequest::new("Lunge")));
        stage.wait(1.2);
        let place = stage.graph()[hero].global_position();
        assert_eq!([place.x.round(), place.z.round()], [2.0, 0.0], "{character}");
    }
}

#[test]
fn the_starter_controller_follows_its_speed_boom_and_field_of_view() {
    let mut stage = stage_with(HERO);
    let hero = stage.hero;
    for script in stage.graph_mut()[hero].scripts_mut() {
        tree::edit(script, "speed", |speed| speed.set(Box::new(1.0f32)).unwrap());
        tree::edit(script, "boom", |boom| boom.set(Box::new(at(0.0, 0.0, -5.0))).unwrap());
        tree::edit(script, "field_of_view", |degrees| degrees.set(Box::new(90.0f32)).unwrap());
    }
    stage.send(Command::InputDown("Walk Forward".into()));
    stage.wait(2.0);
    let graph = stage.graph();
    let camera = graph.linear_iter().find_map(|node| node.cast::<Camera>()).unwrap();
    let Projection::Perspective(lens) = camera.projection() else { panic!("the camera has no perspective") };
    let found = [graph[hero].global_position().z, camera.global_position().z, lens.fov.to_degrees()];
    assert_eq!(found.map(f32::round), [2.0, -3.0, 90.0]);
}
