//! Items as plain data, for inventories and changes of scene.

use crate::stage::*;
use fyrox::{core::futures::executor::block_on, resource::model::ModelResourceExtension, scene::Scene};

fn rifle() -> SuperItem {
    let mut rifle = pistol().with_set(ActionSet::new("Burst", [attack(), aim()]));
    rifle.stats.push(Stat::new("Damage", 10.0, 0.0));
    let boost = StatModifier { stat: "Damage".into(), multiply: 2.0.into(), ..StatModifier::default() };
    rifle.while_equipped.edit().push(boost.into());
    rifle
}

#[test]
fn save_snapshot_carries_rounds_stats_and_set_to_another_scene() {
    let mut stage = Stage::new();
    let next_level = stage.save();
    let prefab = stage.item_prefab(rifle());
    let root = stage.instantiate(&prefab, at(9.0, 0.0, 0.0));
    let old = stage.child(root, "Pistol");
    stage.send(Equip(old));
    stage.tap(ATTACK);
    stage.send_all([SelectSet(old, SetChoice::Index(1)), SetActionActive(old, "Aim".into(), false)]);
    let text = to_text(&stage.graph().snapshot_item(old).unwrap(), 1).unwrap();

    stage.load(&next_level);
    let snapshot: ItemSnapshot = from_text(&text).unwrap();
    let prefab = block_on(snapshot.request_prefab(stage.resources()).unwrap()).unwrap();
    let root = prefab.instantiate(stage.scene());
    let new = stage.graph_mut().restore_item(root, &snapshot).unwrap();
    stage.send(Equip(new));
    assert_eq!((stage.stat(new, "Rounds"), stage.stat(new, "Damage"), stage.set(new)), (11.0, 20.0, "Burst"));
    assert_eq!(stage.can_start(AIM), Err(Refusal::Inactive));
    assert_eq!(to_text(&stage.graph().snapshot_item(new).unwrap(), 1).unwrap(), text);
}

#[test]
fn save_snapshot_restores_onto_a_held_item_under_its_modifiers() {
    let mut stage = Stage::new();
    let rifle = stage.equip(rifle());
    let snapshot = stage.graph().snapshot_item(rifle).unwrap();
    stage.tap(ATTACK);
    stage.send(SelectSet(rifle, SetChoice::Index(1)));
    stage.graph_mut().restore_item(rifle, &snapshot);
    stage.tick();
    assert_eq!(
        (stage.stat(rifle, "Rounds"), stage.stat(rifle, "Damage"), stage.set(rifle)),
        (12.0, 20.0, "Default")
    );
    stage.send(Drop(rifle));
    assert_eq!((stage.stat(rifle, "Damage"), snapshot.prefab), (10.0, Prefab::default()));
}

#[test]
fn save_snapshot_names_the_items_own_prefab_and_not_the_level_around_it() {
    let mut stage = Stage::new();
    let prefab = stage.item_prefab(pistol());
    let armoury =
        stage.prefab("Armoury", |scene: &mut Scene| (0..2).for_each(|_| _ = prefab.instantiate(scene)));
    let root = stage.instantiate(&armoury, at(9.0, 0.0, 0.0));
    stage.tick();
    assert_eq!(stage.graph().snapshot_item(stage.child(root, "Pistol")).unwrap().prefab, prefab.into());
    assert_eq!(stage.graph().snapshot_item(stage.hero), None);
}

#[test]
fn save_snapshot_restores_a_stat_that_regenerates_from_then_on() {
    let mut stage = Stage::new();
    let mana = Stat { regeneration: 10.0, ..Stat::new("Mana", 100.0, 100.0) };
    let wand = stage.equip(item("Wand").but(|wand| wand.stats.push(mana)));
    stage.wait(5.0);
    let drained = stage.graph().snapshot_item(wand).unwrap().but(|wand| wand.stats[0].value = 0.0);
    stage.graph_mut().restore_item(wand, &drained);
    stage.wait(1.0);
    assert_eq!(stage.stat(wand, "Mana").round(), 10.0);
}
