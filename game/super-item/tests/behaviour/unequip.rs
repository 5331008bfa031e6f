use crate::stage::*;

fn posed(item: SuperItem, stance: &str, strafe: StrafeRequest) -> SuperItem {
    item.but(|item| {
        item.equip.stance = stance.into();
        item.equip.strafe = strafe;
    })
}

fn posture(stage: &Stage) -> (&str, bool) {
    (stage.me().stance().as_str(), stage.me().is_strafing())
}

fn with_fists() -> (Stage, Node) {
    let mut stage = Stage::new();
    let fists = stage.spawn(item("Fists"));
    stage.manager().handling.default_item = ItemSource::Node(fists);
    (stage, fists)
}

#[test]
fn unequip_1_the_hand_is_cleared_after_the_store_has_played() {
    let mut stage = Stage::new();
    stage.manager().animator.item_types = vec!["Axe".into()];
    let axe = stage.equip(item("Axe").animated());
    let hand = |me: Character| (me.held_in(&EquipPointId::RIGHT_HAND), me.item_type_index(Side::Right));
    stage.send(Unequip(axe));
    assert_eq!(hand(stage.me()), (Some(axe), 1));
    stage.wait(0.3);
    assert_eq!(hand(stage.me()), (None, 0));
    assert_eq!((stage.times("play Store Back"), stage.times("unequip Axe")), (vec![0], vec![200]));
}

#[test]
fn unequip_2_posture_then_the_set_then_on_unequip_then_the_holster() {
    let mut stage = Stage::new();
    let axe = stage.equip(posed(item("Axe").actions([attack()]), "Combat", StrafeRequest::On));
    stage.send_all([Unequip(axe), Press(ATTACK)]);
    assert_eq!(
        stage.story(),
        "stance Default, leave Default, unequip Axe, holster Axe, refuse Attack: no_action"
    );
    assert!(!stage.me().is_strafing());
}

#[test]
fn unequip_3_without_store_on_holster_the_item_is_dropped() {
    assert!(EquipPoint::default().store_on_holster);
    let mut stage = Stage::new();
    stage.manager().equip_points[0].store_on_holster = false;
    let axe = stage.equip(item("Axe"));
    stage.send(Unequip(axe));
    assert_eq!(stage.moves(), "unequip Axe, drop Axe");
}

#[test]
fn unequip_3_actions_end_as_the_store_begins_and_none_start_during_it() {
    let mut stage = Stage::new();
    let axe = stage.equip(item("Axe").animated().actions([attack()]));
    stage.press(ATTACK);
    stage.send_all([Unequip(axe), Press(ATTACK)]);
    assert_eq!(stage.actions(), "start Attack, cut Attack, refuse Attack: not_equipped");
}

#[test]
fn unequip_4_it_is_instant_without_a_mode_or_a_duration() {
    let without: [fn(&mut SuperItem); 2] =
        [|axe| axe.equip.unequip_mode = ModeId::default(), |axe| axe.equip.duration = 0.0];
    for change in without {
        let mut stage = Stage::new();
        let axe = stage.equip(item("Axe").animated().but(change));
        stage.send(Unequip(axe));
        assert_eq!(stage.story(), "leave Default, unequip Axe, holster Axe");
    }
}

#[test]
fn unequip_4_an_equip_or_drop_completes_the_store_first() {
    let mut stage = Stage::new();
    let shield = stage.holster(shield());
    let sword = stage.equip(sword().animated());
    stage.send_all([Unequip(sword), Equip(shield)]);
    assert_eq!(stage.moves(), "unequip Sword, holster Sword, equip Shield");

    let axe = stage.equip(item("Axe").animated());
    stage.send_all([Unequip(axe), Drop(axe)]);
    stage.wait(0.4);
    assert_eq!(stage.moves(), "unequip Axe, holster Axe, drop Axe");
}

#[test]
fn unequip_4_dropping_mid_store_costs_no_other_item_its_slot() {
    let mut stage = Stage::new();
    let club = stage.holster(item("Club").stored_in("Hip"));
    let axe = stage.equip(item("Axe").stored_in("Hip").animated());
    stage.send_all([Unequip(axe), Drop(axe)]);
    assert_eq!(stage.places([club, axe]), ["Hip 0", "Ground"]);
}

#[test]
fn unequip_5_a_drop_restores_layers_and_keeps_the_world_pose() {
    let mut stage = Stage::new();
    *stage.manager().layers = InteractionGroups::new(BitMask(2), BitMask(4));
    let hero = stage.hero;
    let turn = UnitQuaternion::from_euler_angles(0.0, 1.0, 0.0);
    stage.graph_mut()[hero].local_transform_mut().set_position(at(3.0, 0.0, 0.0)).set_rotation(turn);
    let axe = stage.holster(item("Axe").held_in("Left Hand"));
    stage.send(Equip(axe));
    assert_eq!(stage.place(axe), "Left Hand");
    let held_at = stage.position(axe);

    stage.send(Drop(axe));
    assert_near(stage.position(axe), held_at);
    assert_near(stage.graph()[axe].look_vector(), turn * Vector3::z());
    assert_eq!(stage.collider(axe, "Blade").collision_groups(), InteractionGroups::default());
}

#[test]
fn unequip_6_posture_reverts_to_the_remaining_item_and_then_to_what_it_was() {
    let mut stage = Stage::new();
    stage.send_all([Command::SetStance("Crouch".into()), SetStrafe(true)]);
    let shield = stage.equip(posed(shield(), "Guard", StrafeRequest::Off));
    let sword = stage.equip(posed(sword(), "Combat", StrafeRequest::On));
    assert_eq!(posture(&stage), ("Combat", true));
    stage.send(Unequip(sword));
    assert_eq!(posture(&stage), ("Guard", false));
    stage.send(Unequip(shield));
    assert_eq!(posture(&stage), ("Crouch", true));
}

#[test]
fn unequip_6_outside_changes_are_kept() {
    let mut stage = Stage::new();
    stage.send(SetStrafe(true));
    let sword = stage.equip(posed(sword(), "Combat", StrafeRequest::On));
    stage.send_all([Command::SetStance("Prone".into()), SetStrafe(false), Unequip(sword)]);
    assert_eq!(posture(&stage), ("Prone", false));
}

#[test]
fn unequip_7_a_drop_is_instant_and_gives_the_item_back_to_the_world() {
    let mut stage = Stage::new();
    let hero = stage.hero;
    stage.manager().handling.drop_point = build_pivot(stage.graph_mut(), hero, "Drop", at(0.0, 1.0, 2.0));
    let stored = stage.holster(item("Club"));
    let held = stage.equip(item("Axe").animated());
    for (command, item) in [(InputDown(InputId::DROP), held), (Drop(stored), stored)] {
        stage.send(command);
        assert_near(stage.position(item), at(0.0, 1.0, 2.0));
        assert_eq!(stage.parent(item), stage.graph().get_root());
        assert!(stage.has_physics(item));
        assert_eq!((stage.item(item).user(), stage.item(item).location()), (None, Location::Ground));
        stage.delete(item);
    }
    assert!(stage.me().items().is_empty());
}

#[test]
fn unequip_7_a_dropped_item_moves_slowly_until_it_has_settled() {
    let mut stage = Stage::new();
    let axe = stage.equip(item("Axe").held_in("Left Hand"));
    stage.send(Drop(axe));
    for speed in [0.5, 5.0] {
        stage.graph_mut()[axe].as_rigid_body_mut().set_lin_vel(at(5.0, 0.0, 0.0));
        stage.tick();
        assert_near(stage.graph()[axe].as_rigid_body().lin_vel(), at(speed, 0.0, 0.0));
        stage.wait(0.8);
    }
}

#[test]
fn unequip_8_the_default_item_fills_empty_hands() {
    let (mut stage, fists) = with_fists();
    let axe = stage.equip(item("Axe"));
    stage.send(Drop(axe));
    assert_eq!(stage.moves(), "unequip Axe, drop Axe, equip Fists");
    assert!(stage.is_visible(fists));
}

#[test]
fn unequip_9_the_default_item_waits_for_draws_and_is_only_ever_hidden() {
    let (mut stage, fists) = with_fists();
    let axe = stage.holster(item("Axe").animated());
    stage.send(Drop(fists));
    assert_eq!(stage.moves(), "unequip Fists, equip Fists");
    stage.send(Equip(axe));
    stage.wait(0.4);
    assert_eq!(stage.moves(), "unequip Fists, equip Axe");
    assert_eq!((stage.place(fists).as_str(), stage.is_visible(fists)), ("Hidden", false));
}

#[test]
fn unequip_10_a_deleted_item_frees_everything_without_its_reactions() {
    let mut stage = Stage::new();
    let club = stage.holster(item("Club").stored_in("Hip"));
    let attack = attack().telling().with(block(AIM)).with(mark("late").after(0.1));
    let axe = stage.equip(item("Axe").actions([attack]).but(|axe| {
        axe.equip.stance = "Combat".into();
        axe.reactions.edit().dropped = signal("thud");
    }));
    stage.press(ATTACK);
    stage.forget();
    stage.delete(axe);
    stage.delete(club);
    stage.tick();
    assert_eq!((stage.me().held().count(), stage.me().is_blocked(&AIM)), (0, false));
    assert_eq!(posture(&stage), ("Default", false));
    stage.wait(0.2);
    assert_eq!(stage.actions(), "cut Attack");
    let next = stage.holster(item("Saw").stored_in("Hip"));
    assert_eq!((stage.place(next).as_str(), stage.problems()), ("Hip 0", &[][..]));
}

#[test]
fn unequip_10_deleting_a_character_deletes_its_items_and_despawning_drops_them() {
    for despawn in [false, true] {
        let mut stage = Stage::new();
        let items = [stage.holster(item("Club")), stage.equip(item("Axe"))];
        if despawn {
            stage.queue(Despawn)
        } else {
            stage.delete(stage.hero)
        }
        stage.wait(0.1);
        assert!(stage.graph().character(stage.hero).is_none());
        assert!(!stage.graph().is_valid_handle(stage.hero));
        for item in items {
            let location = stage.graph().item(item).map(Item::location);
            assert_eq!(location, despawn.then_some(Location::Ground));
        }
    }
}

#[test]
fn unequip_10_a_despawning_character_takes_nothing_with_it() {
    let mut stage = Stage::new();
    let axe = stage.spawn(item("Axe"));
    stage.send_all([Despawn, Pick(axe)]);
    stage.tick();
    assert_eq!(stage.place(axe), "Ground");
}
