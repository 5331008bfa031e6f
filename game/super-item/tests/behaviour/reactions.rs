use crate::stage::*;

#[test]
fn react_1_pressed_fires_ahead_of_all_checks() {
    let mut stage = Stage::new();
    stage.wield([attack().telling().but(|attack| attack.active = false)]);
    stage.tap(ATTACK);
    assert_eq!(stage.actions(), "pressed, refuse Attack: inactive");
}

#[test]
fn react_2_start_released_and_exit_fire_at_their_moments() {
    let mut stage = Stage::new();
    stage.wield([attack().telling().with(hold_exit())]);
    stage.press(ATTACK);
    stage.release(ATTACK);
    stage.wait(1.0);
    assert_eq!(["started", "released", "exited"].map(|signal| stage.times(signal)), [[0], [20], [500]]);
}

#[test]
fn react_3_a_failed_reaction_fires_once_however_long_the_input_is_held() {
    for (attack, signals) in [
        (attack().when(never()), "pressed, owner failed"),
        (attack().when_target(ok()), "pressed, target failed"),
    ] {
        let mut stage = Stage::new();
        stage.wield([attack.telling().rearming().buffer(1.0)]);
        stage.press(ATTACK);
        stage.wait(0.5);
        assert_eq!(stage.signals(), signals);
    }
}

#[test]
fn react_4_set_conditions_count_as_the_owners_and_other_failures_are_silent() {
    let mut stage = Stage::new();
    let axe = item("Axe").actions([attack().telling().rate(0.5)]);
    stage.equip(axe.but(|axe| axe.sets.edit()[0].conditions.push(ok())));
    stage.press(ATTACK);
    stage.set_ok(false);
    stage.tap(ATTACK);
    assert_eq!(stage.signals(), "pressed, started, released, exited, pressed");
    stage.wait(0.5);
    stage.tap(ATTACK);
    assert_eq!(stage.signals(), "pressed, owner failed");
}

#[test]
fn react_5_released_follows_the_processors_and_each_start_has_one_exit() {
    let mut stage = Stage::new();
    let tool = stage.wield([attack().telling().with(mark_on(Moment::Released, "processor"))]);
    stage.tap(ATTACK);
    assert_eq!(stage.signals(), "pressed, started, processor, released, exited");
    stage.send_all([Press(ATTACK), Unequip(tool), Release(ATTACK), Drop(tool)]);
    assert_eq!(stage.signals(), "pressed, started, exited");
}

#[test]
fn react_6_requests_wait_for_the_step_to_end_and_apply_in_order() {
    let mut stage = Stage::new();
    let requests = [ItemRequest::SelectSetAt(1), ItemRequest::StartAction("Aim".into()), ItemRequest::Drop];
    let attack = attack()
        .with(mark("processor"))
        .but(|attack| attack.reactions.start = requests.map(request).concat());
    stage.equip(item("Axe").actions([attack]).with_set(ActionSet::new("Other", [aim()])));
    stage.press(ATTACK);
    assert_eq!(
        stage.story(),
        "start Attack, processor, cut Attack, leave Default, enter Other, start Aim, cut Aim, leave Other, \
         unequip Axe, drop Axe"
    );
}

#[test]
fn react_7_requests_past_64_a_frame_are_discarded_with_an_error() {
    let add_one = |_| request(ItemRequest::StartAction("Aim".into()));
    for (asked, errors) in [(64, 0), (70, 1)] {
        let mut stage = Stage::new();
        let attack = attack().but(|attack| attack.reactions.start = (0..asked).flat_map(add_one).collect());
        stage.wield([attack, aim().when(never())]);
        stage.tap(ATTACK);
        stage.tap(ATTACK);
        assert_eq!((stage.count("refuse Aim: condition"), stage.problems().len()), (128, errors));
    }
}

#[test]
fn react_7_a_feedback_loop_ends_within_its_frame() {
    let mut stage = Stage::new();
    let axe = stage.spawn(item("Axe").but(|axe| {
        axe.reactions.edit().equipped = request(ItemRequest::Holster);
        axe.reactions.edit().holstered = request(ItemRequest::Equip);
    }));
    stage.tick();
    stage.forget();
    stage.send(Equip(axe));
    stage.wait(0.1);
    assert_eq!(stage.times("equip Axe"), [0; 33]);
    stage.assert_problem(Severity::Error, &["Hero", "64", "trigger each other"]);
}

#[test]
fn react_7_requests_on_deleted_nodes_are_skipped() {
    let mut stage = Stage::new();
    let axe = stage.spawn(item("Axe"));
    let rival = stage.add_character("Rival", at(5.0, 0.0, 0.0));
    stage.tick();
    stage.schedule(0.1, Equip(axe));
    stage.delete(axe);
    stage.delete(rival);
    stage.send_to(rival, Press(ATTACK));
    stage.wait(0.2);
    assert_eq!((stage.story().as_str(), stage.problems()), ("", &[][..]));
}

#[test]
fn react_8_every_item_event_has_a_reaction_list() {
    let mut stage = Stage::new();
    let reactions = ItemReactions {
        focused: signal("focused"),
        unfocused: signal("unfocused"),
        picked: signal("picked"),
        holstered: signal("holstered"),
        equipped: signal("equipped"),
        unequipped: signal("unequipped"),
        dropped: signal("dropped"),
        set_entered: signal("entered"),
        set_exited: signal("exited"),
    };
    let axe = stage.spawn_at(item("Axe").but(|axe| *axe.reactions.edit() = reactions), at(0.0, 0.0, 1.0));
    stage.send_all([Interact, Unequip(axe), Drop(axe)]);
    assert_eq!(
        stage.signals(),
        "focused, unfocused, picked, equipped, entered, exited, unequipped, holstered, dropped"
    );
}

#[test]
fn a_reaction_is_skipped_unless_its_only_if_passes() {
    let mut stage = Stage::new();
    let gated = |name: &str, test| ReactionEntry::new(SendSignal { name: name.into() }).only_if(test);
    let reactions = vec![gated("passed", ok()), gated("failed", never())];
    stage.wield([attack().with(RunReactions { reactions })]);
    stage.tap(ATTACK);
    assert_eq!(stage.signals(), "passed");
}
