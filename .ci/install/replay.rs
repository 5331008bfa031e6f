//! Plays the starter content in a project that has only followed `docs/install.md`.

use fyrox::{core::algebra::Vector3, graph::SceneGraph};
use fyrox_super_item::prelude::*;
use fyrox_super_item_stage::Stage;

/// Each named input, with the times at which it goes down and up. The hero walks to the rifle, picks
/// it up, walks until the target is under the crosshair, and fires five rounds.
const REPLAY: [(&str, f32, f32); 4] =
    [("Walk Right", 0.2, 0.75), ("Interact", 1.1, 1.2), ("Walk Left", 2.0, 3.41), ("Action1", 4.0, 4.45)];

#[test]
fn the_hero_fetches_the_rifle_and_shoots_the_target() {
    let mut stage = Stage::in_project(concat!(env!("CARGO_MANIFEST_DIR"), "/.."), my_game::Game::default());
    stage.add_prefab("data/starter/playground.rgs", Vector3::zeros());
    let [hero, rifle, target] =
        ["Hero", "Rifle", "Target"].map(|name| stage.graph().find_by_name_from_root(name).unwrap().0);

    for (input, down, up) in REPLAY {
        stage.graph_mut().command_at(hero, Time::from_seconds(down), Command::InputDown(input.into()));
        stage.graph_mut().command_at(hero, Time::from_seconds(up), Command::InputUp(input.into()));
    }
    stage.wait(5.0);

    assert_eq!(stage.problems(), []);
    assert_eq!(["equip Rifle", "fire", "hurt Target"].map(|line| stage.count(line)), [1, 5, 5]);
    assert_eq!((stage.stat(rifle, "Rounds"), stage.stat(target, "Health")), (15.0, 970.0));
}
