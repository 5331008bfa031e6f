use crate::stage::*;

fn in_holster(holster: &str, y: f32, slots: &[usize]) -> HolsterOffset {
    let offset = Offset { position: at(0.0, y, 0.0), ..Offset::default() };
    HolsterOffset { holster: holster.into(), offset, slots: slots.into() }
}

fn entry(item: &str, holster: HolsterOffset) -> ItemOffsets {
    ItemOffsets { item: item.into(), holsters: vec![holster], ..ItemOffsets::default() }
}

#[test]
fn holster_1_a_held_item_goes_to_its_holster_without_animation() {
    let mut stage = Stage::new();
    let axe = stage.equip(item("Axe").stored_in("Hip").animated());
    stage.send(Command::Holster(axe));
    assert_eq!(stage.story(), "leave Default, unequip Axe, holster Axe");
    assert_eq!(stage.place(axe), "Hip 0");
}

#[test]
fn holster_2_preferred_slots_go_first_and_then_the_scan_wraps_around() {
    for (preferred, places) in
        [(&[1][..], ["Back 1", "Back 2", "Back 0"]), (&[2, 9, 1], ["Back 2", "Back 1", "Back 0"])]
    {
        let mut stage = Stage::new();
        stage.set_offsets([entry("Axe", in_holster("Back", 0.0, preferred))]);
        let axes = [(); 3].map(|()| stage.holster(item("Axe")));
        assert_eq!(stage.places(axes), places);
    }
}

#[test]
fn holster_3_storing_parents_poses_and_freezes_the_item() {
    let mut stage = Stage::new();
    let turned = in_holster("Back", 0.3, &[]).but(|entry| entry.offset.rotation.y = 90.0);
    stage.set_offsets([entry("Axe", turned)]);
    let axe = stage.spawn(item("Axe").but(|axe| axe.reactions.edit().holstered = signal("click")));
    stage.send(Command::Holster(axe));
    stage.wait(0.2);

    assert_eq!(stage.moves(), "pick Axe, holster Axe, click");
    assert_eq!(stage.parent(axe), stage.bone("Back 0"));
    assert_near(stage.position(axe), at(0.0, 1.5, -0.5));
    assert_near(stage.graph()[axe].look_vector(), Vector3::x());
    assert!(!stage.has_physics(axe));
    assert_eq!(stage.place(axe), "Back 0");
}

#[test]
fn holster_4_a_full_holster_overflows_to_the_secondary_with_its_own_settings() {
    let mut stage = Stage::new();
    stage.set_offsets([entry("Axe", in_holster("Back", 0.3, &[2]))]);
    let first = stage.holster(item("Club").stored_in("Hip"));
    let axe = stage.equip(item("Axe").stored_in("Hip").animated().but(|axe| {
        axe.holster.secondary = "Back".into();
        axe.holster.anims = vec![HolsterAnim { holster: "Back".into(), ability: "Flourish".into() }];
    }));
    stage.send(Unequip(axe));
    stage.wait(0.3);
    assert_eq!(stage.modes(), "play Store Flourish, end Store");
    assert_eq!(stage.places([first, axe]), ["Hip 0", "Back 2"]);
    assert_near(stage.position(axe), at(0.4, 1.5, -0.5));
}

#[test]
fn holster_5_drop_oldest_drops_the_longest_stored_item_and_warns() {
    let mut stage = Stage::new();
    let [a, b, c] = ["A", "B", "C"].map(|name| stage.holster(item(name)));
    stage.send_all([Equip(a), Unequip(a)]);
    let d = stage.holster(item("D"));
    assert_eq!(stage.places([a, b, c, d]), ["Back 0", "Ground", "Back 2", "Back 1"]);
    assert!(stage.has_physics(b));
    stage.assert_problem(Severity::Warning, &["Hero", "Back", "Add Slots"]);
}

#[test]
fn holster_5_refuse_rejects_a_pick_up_and_drops_what_leaves_the_hand() {
    let mut stage = Stage::new();
    stage.manager().holsters[1].when_full = WhenFull::Refuse;
    let club = stage.holster(item("Club").stored_in("Hip"));
    let axe = stage.spawn(item("Axe").stored_in("Hip").but(|axe| axe.pick.auto_equip = false));
    stage.send(Pick(axe));
    assert_eq!(stage.moves(), "refuse: holster_full");
    stage.send_all([Equip(axe), Unequip(axe)]);
    assert_eq!(stage.places([club, axe]), ["Hip 0", "Ground"]);
}

#[test]
fn holster_6_an_unknown_holster_drops_the_item_with_an_error() {
    let mut stage = Stage::new();
    let axe = stage.equip(item("Axe").stored_in("Boot"));
    stage.send(Command::Holster(axe));
    assert_eq!(stage.moves(), "unequip Axe, drop Axe");
    stage.assert_problem(Severity::Error, &["Axe", "Boot", "Add that Holster"]);
}

#[test]
fn holster_7_offsets_go_by_id_then_by_type() {
    let mut stage = Stage::new();
    let by_type = entry("", in_holster("Back", 1.0, &[])).but(|entry| entry.item_type = "Tool".into());
    stage.set_offsets([by_type, entry("Axe", in_holster("Back", 2.0, &[]))]);
    let tool = |name| item(name).but(|tool| tool.identity.item_type = "Tool".into());
    let [axe, saw] = ["Axe", "Saw"].map(|name| stage.holster(tool(name)));
    assert_near(stage.position(axe), at(0.0, 3.2, -0.5));
    assert_near(stage.position(saw), at(0.2, 2.2, -0.5));
}

#[test]
fn holster_7_with_no_entry_the_grip_lines_up() {
    let mut stage = Stage::new();
    let axe = stage.spawn(item("Axe"));
    let grip = build_pivot(stage.graph_mut(), axe, "Grip", at(0.1, 0.2, 0.3));
    let turn = UnitQuaternion::from_euler_angles(0.3, 1.0, 0.0);
    stage.graph_mut()[grip].local_transform_mut().set_rotation(turn);
    stage.settings(axe).points.push(Point::new(PointId::GRIP, grip));
    for (command, bone) in [(Command::Holster(axe), "Back 0"), (Equip(axe), "Right Hand")] {
        stage.send(command);
        assert_near(stage.position(grip), stage.position(stage.bone(bone)));
        assert_near(stage.graph()[grip].look_vector(), Vector3::z());
    }
}

#[test]
fn holster_7_a_stored_item_stays_and_one_with_no_holster_is_dropped() {
    let mut stage = Stage::new();
    let axe = stage.holster(item("Axe"));
    let torch = stage.equip(item("Torch").stored_in(""));
    stage.send_all([Command::Holster(axe), Command::Holster(torch)]);
    assert_eq!(stage.moves(), "unequip Torch, drop Torch");
    assert_eq!(stage.problems(), []);
}

#[test]
fn holster_8_its_input_draws_all_that_fits_and_stores_it_again() {
    let mut stage = Stage::new();
    stage.manager().holsters[0].input = "Draw".into();
    let items = [dagger(), item("Axe"), dagger()].map(|item| stage.holster(item));
    stage.send(InputDown("Draw".into()));
    assert_eq!(stage.places(items), ["Right Hand", "Back 1", "Left Hand"]);
    stage.send(InputDown("Draw".into()));
    assert_eq!(stage.places(items), ["Back 0", "Back 1", "Back 2"]);
}

#[test]
fn holster_8_without_self_store_its_input_goes_round_the_items() {
    let mut stage = Stage::new();
    stage.manager().handling.self_store_holster = false;
    let [a, b, c] = ["A", "B", "C"].map(|name| stage.holster(item(name)));
    for expected in [a, b, c, a] {
        stage.send(UseHolster("Back".into()));
        assert_eq!(stage.me().held().collect::<Vec<_>>(), [expected]);
    }
}
