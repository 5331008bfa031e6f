//! A headless test of your own item. Copy it to `game/tests`, and name your own plugin and files.

use fyrox::core::algebra::Vector3;
use fyrox_super_item::{catalogue::Hitscan, prelude::*};
use fyrox_super_item_stage::Stage;
use super_item_examples::{Game, processor::Leech};

/// The folder that holds `data`.
const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

#[test]
fn a_prefab_rifle_hurts_with_every_round_that_it_spends() {
    let mut stage = Stage::in_project(PROJECT, Game);
    stage.add_floor();
    stage.hero = stage.add_prefab("data/starter/characters/hero.rgs", Vector3::zeros());
    let rifle = stage.add_prefab("data/starter/items/rifle.rgs", Vector3::x());
    // The hero aims over its shoulder, so this puts the target in its crosshair.
    let target = stage.add_prefab("data/starter/characters/target.rgs", Vector3::new(-0.95, 0.0, 3.0));
    stage.draw(rifle);

    stage.send(Command::Press(ActionId::ATTACK));
    stage.wait(0.2);
    stage.send(Command::Release(ActionId::ATTACK));
    stage.wait(0.5);

    assert_eq!((stage.count("fire"), stage.count("hit Target")), (3, 3));
    assert_eq!((stage.stat(rifle, "Rounds"), stage.stat(target, "Health")), (17.0, 964.0));
    assert_eq!(stage.problems(), []);
}

#[test]
fn a_wand_built_in_code_heals_its_owner_on_a_hit() {
    let mut stage = Stage::new();
    let drain = Hitscan { on_hit: vec![Leech { amount: 5.0.into() }.into()], ..Hitscan::default() };
    let wand = SuperItem::new("Wand", [Action::new("Drain", ActionId::ATTACK).with(drain)]);
    let wand = stage.add_item(wand, Vector3::x());
    let post = stage.add_post("Post", 0.0, 5.0);
    stage.draw(wand);
    stage.send(Command::SetStat(stage.hero, StatId::HEALTH, 50.0));

    stage.tap(ActionId::ATTACK);

    assert_eq!((stage.stat(post, "Health"), stage.stat(stage.hero, "Health")), (90.0, 55.0));
}
