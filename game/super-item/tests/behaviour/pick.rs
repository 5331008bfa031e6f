use crate::stage::*;

fn near() -> Vector3<f32> {
    at(0.0, 0.0, 1.0)
}

#[test]
fn pick_1_focus_fires_its_event_then_its_reaction_and_is_cleared() {
    let mut stage = Stage::new();
    let axe = stage.spawn_at(item("Axe").but(|axe| axe.reactions.edit().focused = signal("glow")), near());
    stage.wait(0.1);
    assert_eq!(stage.focuses(), "focus Axe, glow");
    assert_eq!(stage.me().focus(), Some(axe));

    stage.move_to(stage.hero, at(9.0, 0.0, 0.0));
    stage.wait(0.1);
    assert_eq!(stage.focuses(), "unfocus Axe");
    assert_eq!(stage.me().focus(), None);
}

#[test]
fn pick_1_the_interactor_prefers_what_is_ahead_and_keeps_to_its_reach() {
    let focus = |reach| {
        let mut stage = Stage::new();
        stage.manager().handling.reach = reach;
        stage.spawn_at(item("Behind"), at(0.0, 0.0, -0.8));
        stage.spawn_at(item("Ahead"), near());
        stage.tick();
        stage.focuses()
    };
    assert_eq!([1.5, 0.9, 0.5, 0.0].map(focus), ["focus Ahead", "focus Behind", "", ""]);
}

#[test]
fn pick_1_what_is_spawned_far_away_is_not_taken_to_be_at_the_origin() {
    let mut stage = Stage::new();
    stage.spawn_at(item("Near"), near());
    stage.tick();
    stage.spawn(item("Far").but(|far| far.pick.auto_pick = true));
    stage.add_character("Rival", at(50.0, 0.0, 0.0));
    stage.wait(0.1);
    assert_eq!(stage.focuses(), "focus Near");
}

#[test]
fn pick_2_interacting_equips_or_holsters_at_once() {
    for (auto_equip, moves) in [(true, "pick Axe, equip Axe"), (false, "pick Axe, holster Axe")] {
        let mut stage = Stage::new();
        stage.spawn_at(item("Axe").but(|axe| axe.pick.auto_equip = auto_equip), near());
        stage.send(InputDown(InputId::INTERACT));
        assert_eq!(stage.moves(), moves);
        stage.send(Interact);
        assert_eq!(stage.moves(), "refuse: nothing_in_reach");
    }
}

#[test]
fn pick_3_a_pick_duration_forces_the_mode_and_postpones_the_transfer() {
    let mut stage = Stage::new();
    stage.spawn_at(item("Axe").slow_to_pick(), near());
    stage.send_all([Command::PlayMode(ModeRequest::new("Roll")), Interact]);
    stage.wait(0.4);
    assert_eq!(stage.modes(), "play Roll, break Roll, play Pick, end Pick");
    assert_eq!(stage.times("equip Axe"), [200]);
}

#[test]
fn pick_4_auto_pick_needs_no_input() {
    let mut stage = Stage::new();
    stage.spawn_at(item("Axe").but(|axe| axe.pick.auto_pick = true), near());
    stage.tick();
    assert_eq!(stage.moves(), "pick Axe, equip Axe");
}

#[test]
fn pick_5_the_first_request_claims_the_item_and_one_is_picked_at_a_time() {
    let mut stage = Stage::new();
    let rival = stage.add_character("Rival", at(5.0, 0.0, 0.0));
    let [axe, club] = ["Axe", "Club"].map(|name| stage.spawn(item(name).slow_to_pick()));
    stage.send(Pick(axe));
    stage.send_to(rival, Pick(axe));
    stage.send(Pick(club));
    stage.wait(0.3);
    stage.send_to(rival, Pick(axe));
    assert_eq!(stage.moves(), "refuse: owned, refuse: busy, pick Axe, equip Axe, refuse: owned");
    assert_eq!(stage.item(axe).user(), Some(stage.hero));
}

#[test]
fn pick_6_a_pick_that_is_cut_short_leaves_the_item_free() {
    let mut stage = Stage::new();
    let rival = stage.add_character("Rival", at(5.0, 0.0, 0.0));
    let axe = stage.spawn_at(item("Axe").slow_to_pick(), near());
    stage.send(Pick(axe));
    stage.play_mode("Roll");
    stage.wait(0.4);
    assert_eq!(stage.moves(), "");
    assert_near(stage.position(axe), near());

    stage.send_to(rival, Pick(axe));
    stage.wait(0.4);
    assert_eq!(stage.item(axe).user(), Some(rival));
}

#[test]
fn pick_7_auto_pick_waits_until_the_dropper_has_lost_focus() {
    let mut stage = Stage::new();
    let axe = stage.equip(item("Axe").held_in("Left Hand").but(|axe| axe.pick.auto_pick = true));
    stage.send(Drop(axe));
    stage.wait(1.0);
    assert_eq!(stage.moves(), "unequip Axe, drop Axe");
    assert_eq!(stage.me().focus(), Some(axe));

    for x in [9.0, 0.0] {
        stage.move_to(stage.hero, at(x, 0.0, 0.0));
        stage.wait(0.1);
    }
    assert_eq!(stage.moves(), "pick Axe, equip Axe");
}

#[test]
fn pick_8_user_is_set_on_transfer_and_keeps_others_off() {
    let mut stage = Stage::new();
    let rival = stage.add_character("Rival", at(5.0, 0.0, 0.0));
    let axe = stage.spawn(item("Axe").slow_to_pick());
    stage.send_to(rival, Pick(axe));
    assert_eq!(stage.item(axe).user(), None);
    stage.wait(0.2);
    assert_eq!(stage.item(axe).user(), Some(rival));

    stage.forget();
    stage.send_all([Equip(axe), Command::Holster(axe), Drop(axe)]);
    assert_eq!(stage.moves(), "refuse: owned, refuse: owned, refuse: owned");
    stage.send_to(rival, Drop(axe));
    stage.send(Equip(axe));
    assert_eq!(stage.item(axe).user(), Some(stage.hero));
}

#[test]
fn pick_1_rounding_does_not_choose_between_items_in_one_place() {
    for nudge in [-1e-5, 1e-5] {
        let mut stage = Stage::new();
        let [first, _] = [0.0, nudge].map(|shift| {
            let root = stage.graph().get_root();
            let node = build_pivot(stage.graph_mut(), root, "Coin", at(0.0, 0.0, 1.0 + shift));
            stage.graph_mut()[node].add_script(item("Coin"));
            node
        });
        stage.wait(0.1);
        assert_eq!(stage.me().focus(), Some(first));
    }
}

#[test]
fn pick_1_reach_is_measured_from_the_body_up_to_its_height() {
    for (height, focus) in [(1.8, ""), (3.0, "focus Apple")] {
        let mut stage = Stage::new();
        stage.manager().handling.height = height;
        stage.spawn_at(item("Apple"), at(0.0, 4.0, 0.5));
        stage.wait(0.1);
        assert_eq!(stage.focuses(), focus);
    }
}

#[test]
fn pick_1_an_item_that_has_lost_its_body_lies_at_its_own_node() {
    let mut stage = Stage::new();
    let root = stage.graph().get_root();
    let gem = build_pivot(stage.graph_mut(), root, "Gem", at(0.0, 0.0, 1.0));
    let body = build_body(stage.graph_mut(), "Body", RigidBodyType::Static, at(9.0, 0.0, 0.0));
    stage.graph_mut().link_nodes(body, gem);
    stage.graph_mut()[gem].add_script(item("Gem"));
    stage.wait(0.1);
    assert_eq!(stage.me().focus(), None);
    stage.delete(body);
    stage.tick();
    assert_eq!(stage.me().focus(), Some(gem));
    stage.save_and_load();
    stage.tick();
    assert_eq!(stage.me().focus(), Some(gem));
}

#[test]
fn pick_7_a_character_with_no_reach_keeps_no_record_of_its_drops() {
    let mut stage = Stage::new();
    stage.manager().handling.reach = 0.0;
    let axe = stage.spawn(item("Axe"));
    let mut size_after_drops = |drops| {
        (0..drops).for_each(|_| stage.send_all([Equip(axe), Drop(axe)]));
        stage.save().len()
    };
    let before = size_after_drops(1);
    assert!(size_after_drops(100) < before + 100);
}
