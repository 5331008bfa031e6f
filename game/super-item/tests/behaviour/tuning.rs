//! Edits to prefabs and Offsets reach a running game.

use crate::stage::*;
use fyrox::resource::model::ModelResource;

/// The hero holds the first instance of the prefab, and the second lies on the ground.
fn two_of(item: SuperItem) -> (Stage, ModelResource, [Node; 2]) {
    let mut stage = Stage::new();
    let prefab = stage.item_prefab(item);
    let items = [9.0, 19.0].map(|x| {
        let root = stage.instantiate(&prefab, at(x, 0.0, 0.0));
        stage.child(root, "Pistol")
    });
    stage.send(Equip(items[0]));
    (stage, prefab, items)
}

#[test]
fn tuning_a_prefab_reaches_the_next_start_and_keeps_the_rounds() {
    let (mut stage, prefab, [held, spare]) = two_of(pistol());
    let post = stage.add_post("Post", 0.0, 3.0);
    stage.tap(ATTACK);
    stage.wait(0.2);
    let stronger = ProjectileFire { damage: 35.0.into(), ..shot() };
    stage.rewrite_item(&prefab, pistol().actions([aim(), attack().with(Spend::default()).with(stronger)]));
    stage.tap(ATTACK);
    stage.wait(0.2);
    assert_eq!((stage.health(post), stage.stat(held, "Rounds")), (55.0, 10.0));
    assert_eq!(
        (stage.place(held).as_str(), stage.item(spare).definition().sets[0].actions.len()),
        ("Right Hand", 2)
    );
    assert_near(stage.position(held), at(0.0, 1.0, 0.0));
    assert_eq!(stage.problems(), []);
}

#[test]
fn tuning_ends_what_is_playing_and_undoes_it_with_the_old_settings() {
    let ring = |multiply: f32| {
        let boost =
            StatModifier { stat: "Spare".into(), multiply: multiply.into(), ..StatModifier::default() };
        pistol().but(|item| item.while_equipped.edit().push(boost.into()))
    };
    let (mut stage, prefab, _) = two_of(ring(2.0).actions([aim().with(block(ATTACK))]));
    stage.press(AIM);
    stage.rewrite_item(&prefab, ring(3.0));
    stage.tap(ATTACK);
    assert_eq!(stage.actions(), "start Aim, cut Aim, start Attack, release Attack, exit Attack");
    assert_eq!(stage.stat(stage.hero, "Spare"), 180.0);
}

#[test]
fn tuning_a_stat_changes_it_and_an_unchanged_item_plays_on() {
    let pistol = pistol();
    let with_damage = |damage| pistol.clone().but(|item| item.stats.push(Stat::new("Damage", damage, 0.0)));
    let (mut stage, prefab, [held, _]) = two_of(with_damage(5.0));
    stage.press(ATTACK);
    stage.rewrite_item(&prefab, with_damage(5.0));
    stage.wait(0.1);
    assert_eq!(stage.playing(held), ["Attack"]);
    stage.rewrite_item(&prefab, with_damage(8.0));
    stage.tick();
    assert_eq!((stage.stat(held, "Damage"), stage.stat(held, "Rounds")), (8.0, 11.0));
}

#[test]
fn tuning_offsets_moves_what_is_held_and_holstered() {
    let text = |height: f32| {
        let offset = format!("offset: (position: (0, {height}, 0))");
        format!(
            r#"(items: [(item: "Axe", hands: [(point: "Right Hand", {offset})], holsters: [(holster: "Back", {offset})])])"#
        )
    };
    let mut stage = Stage::new();
    let offsets = stage.asset("hero.offsets", text(0.0));
    *stage.manager().offsets = Some(offsets.clone());
    let (stored, held) = (stage.holster(item("Axe")), stage.equip(item("Axe")));
    stage.rewrite(&offsets, text(0.5));
    stage.tick();
    assert_near(stage.position(held), at(0.0, 1.5, 0.0));
    assert_near(stage.position(stored), at(0.0, 1.7, -0.5));
}

#[test]
fn tuning_a_stat_of_a_holstered_item_lets_it_regenerate_from_then_on() {
    let wand = |mana| {
        let mana = Stat { regeneration: 10.0, ..Stat::new("Mana", mana, 100.0) };
        item("Wand").but(|wand| wand.stats.push(mana))
    };
    let mut stage = Stage::new();
    let prefab = stage.item_prefab(wand(100.0));
    let root = stage.instantiate(&prefab, at(9.0, 0.0, 0.0));
    let node = stage.child(root, "Wand");
    stage.send(Command::Holster(node));
    stage.wait(5.0);
    stage.rewrite_item(&prefab, wand(0.0));
    stage.wait(1.0);
    assert_eq!(stage.stat(node, "Mana").round(), 10.0);
}
