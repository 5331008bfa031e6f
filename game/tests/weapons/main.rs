//! The damage and ammunition totals of each item in `data/starter/items`.

mod allocation;
mod bodies;
mod controllers;
mod files;
mod hot_reload;
mod range;

use fyrox::{core::algebra::Vector3, graph::SceneGraph};
use fyrox_super_item::prelude::*;
use range::Range;

const ATTACK: ActionId = ActionId::ATTACK;
const HEAVY: ActionId = ActionId::ATTACK_HEAVY;
const RELOAD: ActionId = ActionId::RELOAD;
const NEAR: f32 = 0.9;
const FAR: f32 = 6.0;

#[test]
fn the_sword_branches_its_combo_on_buffered_presses() {
    for (last, total) in [(ATTACK, 64.0), (HEAVY, 80.0)] {
        let mut range = Range::new(1.1);
        range.take("sword");
        range.tap(ATTACK, 0.2);
        range.tap(ATTACK, 0.44);
        range.tap(last, 1.5);
        assert_eq!(range.dealt(), total);
    }
}

#[test]
fn the_shield_is_held_with_the_sword_and_parries_or_blocks_an_enemy() {
    let mut range = Range::new(20.0);
    let held = [range.take("sword"), range.take("shield")];
    assert_eq!(held.map(|item| range.is_held(item)), [true, true]);
    range.send(Command::Press(ActionId::PARRY), 0.4);
    range.spawn("starter/items/sword", Vector3::new(0.5, 0.1, 2.5));
    range.spawn("characters/enemy", Vector3::z() * 2.0);
    while range.count(EventKind::Blocked { parried: false }) == 0 {
        range.wait(0.02);
        assert!(range.graph().item_time() < Some(Time::from_seconds(10.0)), "the enemy never struck");
    }
    assert_eq!(range.own("Health"), 96.0);
    // The enemy strikes every 1.4 s.
    range.send(Command::Release(ActionId::PARRY), 1.3);
    range.send(Command::Press(ActionId::PARRY), 0.5);
    assert_eq!((range.own("Health"), range.count(EventKind::Blocked { parried: true })), (96.0, 1));
}

#[test]
fn the_axe_chops_and_pays_stamina_for_a_charged_blow() {
    let mut range = Range::new(1.1);
    let axe = range.take("axe");
    range.tap(ATTACK, 1.2);
    assert_eq!(range.dealt(), 32.0);
    range.hold(HEAVY, 0.1, 1.0);
    assert_eq!((range.dealt(), range.own("Stamina")), (32.0, 100.0));
    range.hold(HEAVY, 1.2, 0.9);
    assert_eq!((range.dealt(), range.own("Stamina"), range.stat(axe, "Damage")), (112.0, 60.0, 32.0));
}

#[test]
fn two_pistols_take_turns_and_reload_from_the_reserve() {
    let mut range = Range::new(FAR);
    let pistols = [range.take("pistol"), range.take("pistol")];
    (0..5).for_each(|_| range.tap(ATTACK, 0.16));
    range.wait(0.5);
    assert_eq!((range.dealt(), pistols.map(|pistol| range.stat(pistol, "Rounds"))), (75.0, [5.0, 6.0]));
    (0..2).for_each(|_| range.tap(RELOAD, 1.2));
    assert_eq!(
        (pistols.map(|pistol| range.stat(pistol, "Rounds")), range.own("Bullets")),
        ([8.0, 8.0], 19.0)
    );
}

#[test]
fn the_rifle_reloads_when_it_runs_dry_fires_bursts_and_clicks_when_it_cannot() {
    let mut range = Range::new(FAR);
    let rifle = range.take("rifle");
    range.set("Bullets", 4.0);
    range.hold(ATTACK, 2.5, 1.5);
    assert_eq!((range.dealt(), range.stat(rifle, "Rounds"), range.own("Bullets")), (120.0, 4.0, 0.0));
    range.tap("Fire Mode".into(), 0.2);
    range.send(Command::Press(ActionId::AIM), 0.2);
    range.tap(ATTACK, 0.6);
    assert_eq!((range.dealt(), range.stat(rifle, "Rounds")), (138.0, 1.0));
    range.tap(ATTACK, 1.0);
    assert_eq!(
        (range.dealt(), range.count(EventKind::Fired), range.nodes_named("Item Sound")),
        (144.0, 24, 0)
    );
    range.tap(ATTACK, 0.04);
    assert_eq!((range.count(EventKind::Fired), range.nodes_named("Item Sound")), (24, 1));
}

#[test]
fn the_shotgun_reloads_shell_by_shell_until_a_shot_cuts_that_short() {
    let mut range = Range::new(FAR);
    let shotgun = range.take("shotgun");
    (0..3).for_each(|_| range.tap(ATTACK, 0.8));
    range.tap(RELOAD, 1.0);
    range.tap(ATTACK, 1.0);
    assert_eq!(
        (range.dealt(), range.stat(shotgun, "Rounds"), range.own("Shells")),
        (4.0 * 8.0 * 7.0, 3.0, 4.0)
    );
    range.tap(RELOAD, 1.2);
    assert_eq!((range.stat(shotgun, "Rounds"), range.own("Shells")), (5.0, 2.0));
    assert_eq!(range.graph().item(shotgun).unwrap().playing().count(), 0);
}

#[test]
fn the_bow_fires_only_while_aimed_and_its_arrows_stick() {
    let mut range = Range::new(FAR);
    range.take("bow");
    range.hold(ATTACK, 1.0, 0.2);
    range.send(Command::Press(ActionId::AIM), 0.2);
    range.hold(ATTACK, 0.1, 0.2);
    assert_eq!((range.dealt(), range.own("Arrows")), (0.0, 6.0));
    range.hold(ATTACK, 1.0, 0.5);
    range.hold(ATTACK, 0.4, 0.5);
    assert_eq!((range.dealt(), range.own("Arrows"), range.nodes_named("Arrow")), (73.1, 4.0, 2));
}

#[test]
fn a_grenade_is_cooked_and_thrown_or_goes_off_in_the_hand() {
    let mut range = Range::new(FAR);
    let grenades = range.take("grenade");
    range.hold(ATTACK, 2.3, 1.5);
    assert!((40.0..80.0).contains(&range.dealt()), "{}", range.dealt());
    assert_eq!((range.stat(grenades, "Count"), range.own("Health")), (1.0, 100.0));
    range.take("grenade");
    range.hold(ATTACK, 3.5, 1.0);
    assert!(range.own("Health") < 40.0);
    assert_eq!((range.stat(grenades, "Count"), range.count(EventKind::Thrown)), (2.0, 1));
}

#[test]
fn the_spear_is_thrown_and_picked_up_again() {
    let mut range = Range::new(FAR);
    let spear = range.take("spear");
    for total in [60.0, 120.0] {
        range.hold(ATTACK, 0.3, 1.0);
        assert_eq!((range.dealt(), range.is_held(spear)), (total, false));
        range.send(Command::Pick(spear), 0.8);
    }
}

#[test]
fn a_potion_heals_by_quick_use_and_the_sword_comes_back() {
    let mut range = Range::new(FAR);
    let (sword, potions, _) = (range.take("sword"), range.take("potion"), range.take("potion"));
    range.set("Health", 10.0);
    range.send(Command::InputDown("Pouch".into()), 4.0);
    assert_eq!(
        (range.own("Health").round(), range.stat(potions, "Count"), range.is_held(sword)),
        (60.0, 1.0, true)
    );
}

#[test]
fn the_ammunition_box_fills_the_reserves_by_itself() {
    let mut range = Range::new(FAR);
    let ammunition = range.spawn("starter/items/ammunition", Vector3::z());
    range.wait(0.2);
    assert_eq!(["Bullets", "Shells", "Arrows"].map(|stat| range.own(stat)), [64.0, 14.0, 12.0]);
    assert!(!range.graph().is_valid_handle(ammunition));
}

#[test]
fn empty_hands_punch_and_the_ring_raises_that_while_it_is_worn() {
    let mut range = Range::new(NEAR);
    range.tap(ATTACK, 0.8);
    assert_eq!(range.dealt(), 8.0);
    let ring = range.take("ring");
    range.tap(ATTACK, 0.8);
    assert_eq!(range.dealt(), 20.0);
    range.send(Command::Drop(ring), 0.1);
    range.tap(ATTACK, 0.8);
    assert_eq!(range.dealt(), 28.0);
}

#[test]
fn the_torch_burns_while_it_is_held_and_goes_out_in_water() {
    let mut range = Range::new(FAR);
    let torch = range.take("torch");
    let burnt_in = |range: &mut Range, seconds| {
        let before = range.stat(torch, "Fuel");
        range.wait(seconds);
        ((before - range.stat(torch, "Fuel")).round(), range.nodes_named("Flame"))
    };
    assert_eq!(burnt_in(&mut range, 2.0), (2.0, 1));
    range.send(Command::SetState(game::SWIM), 0.2);
    range.send(Command::SetState(StateId::IDLE), 0.5);
    assert_eq!((range.is_held(torch), burnt_in(&mut range, 2.0)), (true, (0.0, 0)));
    range.tap(RELOAD, 0.1);
    range.send(Command::SetStat(torch, "Fuel".into(), 3.0), 0.02);
    assert_eq!(burnt_in(&mut range, 4.0), (3.0, 0));
}
