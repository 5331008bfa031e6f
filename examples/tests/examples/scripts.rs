//! The controller, the AI, the health script, the HUD and the inventory.

use crate::stage;
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        visitor::prelude::*,
    },
    graph::SceneGraph,
    gui::UserInterface,
};
use fyrox_super_item::{catalogue::*, prelude::*};
use super_item_examples::{ai::Sentry, controller::Controller, health::Hull, hud::Hud, inventory::Inventory};

/// Three rounds of 10 damage, 0.1 s apart.
fn pistol() -> SuperItem {
    let mut fire = Action::new("Fire", ActionId::ATTACK).with(Spend::default()).with(Hitscan::default());
    fire.rate = 0.1;
    fire.conditions_on_owner.push(StatIs::new(StatId::ROUNDS, Comparison::AtLeast, 1.0).into());
    let reload = Action::new("Reload", ActionId::RELOAD).with(Reload::default());
    let mut pistol = SuperItem::new("Pistol", [fire, reload]);
    pistol.stats.push(Stat::new(StatId::ROUNDS, 3.0, 3.0));
    pistol
}

#[test]
fn the_controller_reports_its_state_and_aim_and_obeys_strafe_and_a_modes_limit() {
    let mut stage = stage();
    let hero = stage.hero;
    let node = &mut stage.graph_mut()[hero];
    node.add_script(Controller { heading: Vector3::x(), gaze: -Vector3::z() });
    node.try_get_script_mut::<SuperItemManager>().unwrap().modes[0].movement = 0.25;
    stage.wait(0.5);
    assert_eq!((stage.me().state().as_str(), stage.me().aim().unwrap().direction), ("Walk", -Vector3::z()));
    assert!(stage.graph()[hero].look_vector().x > 0.99);

    stage.send(Command::SetStrafe(true));
    stage.wait(0.5);
    assert!(stage.graph()[hero].look_vector().z < -0.99);

    stage.send(Command::PlayMode(ModeRequest::new("Swing")));
    let before = stage.graph()[hero].global_position().x;
    stage.wait(0.1);
    let walked = stage.graph()[hero].global_position().x - before;
    assert!((walked - 0.1).abs() < 1e-3, "{walked}");
}

#[test]
fn the_ai_shoots_reloads_and_stops_when_its_enemy_is_dead() {
    let mut stage = stage();
    let (hero, enemy) = (stage.hero, stage.add_character("Orc", Vector3::new(3.0, 0.0, 4.0)));
    stage.graph_mut()[hero].add_script(Sentry { enemy });
    let pistol = stage.add_item(pistol(), Vector3::x());
    stage.draw(pistol);
    stage.wait(8.0);
    assert_eq!((stage.count("fire"), stage.count("start Reload"), stage.stat(enemy, "Health")), (10, 3, 0.0));
}

#[test]
fn the_health_script_takes_the_damage_and_decides_on_death() {
    let mut stage = stage();
    let tank = stage.add_post("Tank", 0.0, 5.0);
    let node = &mut stage.graph_mut()[tank];
    node.add_script(Hull { strength: 12.0, armour: 4.0 });
    let body = node.try_get_script_mut::<Damageable>().unwrap();
    body.stats.clear();
    *body.send_messages = true;
    let pistol = stage.add_item(pistol(), Vector3::x());
    stage.draw(pistol);
    for expected in [(6.0, false), (0.0, true)] {
        stage.tap(ActionId::ATTACK);
        stage.wait(0.2);
        let strength = stage.graph()[tank].try_get_script::<Hull>().unwrap().strength;
        assert_eq!((strength, stage.graph().character(tank).unwrap().is_dead()), expected);
    }
    assert_eq!(stage.problems(), []);
}

#[test]
fn the_hud_shows_focus_rounds_and_a_refusal() {
    let (mut stage, mut ui) = (stage(), UserInterface::new(Vector2::new(800.0, 600.0)));
    let mut hud = Hud::new(&mut ui);
    stage.add_item(pistol(), Vector3::z());
    stage.tick();
    for (command, shown) in [
        (Command::CheckSets, "Health 100\nPick up Pistol"),
        (Command::Interact, "Health 100\nPistol 3/3"),
        (Command::Press(ActionId::ATTACK), "Health 100\nPistol 2/3"),
        (Command::Release(ActionId::ATTACK), "Health 100\nPistol 2/3"),
        (Command::Press(ActionId::ATTACK), "Health 100\nPistol 2/3\nFire: Rate, 0.06 s left"),
    ] {
        stage.send(command);
        hud.update(stage.graph(), stage.hero, &ui);
        while ui.poll_message().is_some() {}
        assert_eq!(ui[hud.text].text(), shown);
    }
}

#[test]
fn the_inventory_carries_a_used_rifle_through_a_save_to_another_scene() {
    let (mut first, mut bag) = (stage(), Inventory::default());
    let rifle = first.add_prefab("data/starter/items/rifle.rgs", Vector3::x());
    let homemade = first.add_item(pistol(), -Vector3::x());
    first.draw(rifle);
    first.send(Command::SetStat(rifle, StatId::ROUNDS, 7.0));
    assert_eq!([rifle, homemade].map(|item| bag.take(item, first.graph_mut())), [true, false]);
    first.tick();
    assert_eq!((first.me().items().len(), first.graph().is_valid_handle(rifle)), (0, false));

    let mut visitor = Visitor::new();
    bag.visit("Bag", &mut visitor).unwrap();
    let mut bag = Inventory::default();
    bag.visit("Bag", &mut Visitor::load_from_memory(&visitor.save_binary_to_vec().unwrap()).unwrap())
        .unwrap();

    let mut second = stage();
    let (hero, resources) = (second.hero, second.resources().clone());
    let given = (0..2).find_map(|_| {
        second.tick();
        bag.give(0, hero, second.scene(), &resources)
    });
    second.wait(1.0);
    assert_eq!(second.me().held().next(), given);
    assert_eq!((second.stat(given.unwrap(), "Rounds"), bag.items.len()), (7.0, 0));
}
