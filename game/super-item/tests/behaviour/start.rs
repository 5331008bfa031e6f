use crate::stage::*;

/// The name of the reason that `can_start` gives.
fn why_not(stage: &Stage, id: ActionId) -> &'static str {
    stage.can_start(id).map_or_else(|reason| (&reason).into(), |()| "")
}

#[test]
fn start_1_checks_stop_at_the_first_failure() {
    let mut stage = Stage::new();
    let first = stage.equip(dagger());
    let attack = attack().rate(1.0).when(ok()).but(|attack| attack.primary_hand_only = true);
    let second = stage.equip(dagger().actions([attack.with(hold_exit())]));
    let switch = |active| SetActionActive(second, "Attack".into(), active);

    stage.send_all([Unequip(first), Press(ATTACK), Equip(first), Press(ATTACK)]);
    assert_eq!(stage.actions(), "start Attack, refuse Attack: just_activated");
    stage.set_ok(false);
    assert_eq!(why_not(&stage, ATTACK), "off_hand");
    stage.send(Unequip(first));
    assert_eq!(why_not(&stage, ATTACK), "already_playing");
    stage.send(switch(false));
    assert_eq!(why_not(&stage, ATTACK), "rate");
    stage.wait(1.0);
    assert_eq!(why_not(&stage, ATTACK), "inactive");
    stage.send(switch(true));
    assert_eq!(why_not(&stage, ATTACK), "condition");
}

#[test]
fn start_2_an_action_starts_at_most_once_a_frame() {
    let mut stage = Stage::new();
    stage.wield([attack()]);
    stage.send_all([Press(ATTACK), Release(ATTACK), Press(ATTACK)]);
    stage.press(ATTACK);
    assert_eq!(
        stage.actions(),
        "start Attack, release Attack, exit Attack, refuse Attack: just_activated, start Attack"
    );
}

fn primary_only_pair() -> (Stage, [Node; 2]) {
    let mut stage = Stage::new();
    let attack = attack().but(|attack| attack.primary_hand_only = true);
    let pair = [(); 2].map(|()| stage.equip(dagger().actions([attack.clone()])));
    (stage, pair)
}

#[test]
fn start_3_primary_hand_only_skips_the_off_hand() {
    let (mut stage, [right, _]) = primary_only_pair();
    stage.press(ATTACK);
    assert_eq!(stage.items_of("start Attack"), [right]);
}

#[test]
fn start_4_a_lone_off_hand_item_counts_as_primary() {
    let (mut stage, [right, left]) = primary_only_pair();
    stage.send_all([Drop(right), Press(ATTACK)]);
    assert_eq!(stage.items_of("start Attack"), [left]);
}

#[test]
fn start_5_interrupt_self_restarts_a_playing_action() {
    for (attack, second) in
        [(attack(), "refuse Attack: already_playing"), (attack().restartable(), "cut Attack, start Attack")]
    {
        let mut stage = Stage::new();
        stage.wield([attack.lasting(1.0)]);
        stage.tap(ATTACK);
        stage.tap(ATTACK);
        assert_eq!(stage.actions(), format!("start Attack, {second}"));
    }
}

#[test]
fn start_6_rate_spaces_starts_and_never_throttles_processors() {
    let mut stage = Stage::new();
    stage.wield([attack().rate(0.1).with(mark_on(Moment::Updated, "update"))]);
    (0..11).for_each(|_| stage.tap(ATTACK));
    assert_eq!(stage.times("start Attack"), [0, 100, 200]);
    stage.wait(0.1);
    stage.press(ATTACK);
    stage.wait(0.08);
    assert_eq!(stage.count("update"), 5);
}

#[test]
fn start_7_a_refused_press_leaves_the_cooldown_unspent() {
    let mut stage = Stage::new();
    let pistol = stage.equip(pistol().rounds(0.0).actions([attack().rate(1.0).when(StatIs::default())]));
    stage.tap(ATTACK);
    stage.set_stat(pistol, "Rounds", 1.0);
    stage.tap(ATTACK);
    assert_eq!(stage.times("start Attack"), [40]);
}

#[test]
fn start_8_each_prerequisite_refuses_a_start() {
    let refusal = |prepare: fn(&mut Stage, Node), name: &str| {
        let (mut stage, aim) = (Stage::new(), aim());
        let others = [action(PARRY).priority(1), action(RELOAD).with(block(ATTACK))];
        let off = attack().named("Off").but(|off| off.active = false);
        let tool =
            stage.wield([attack(), attack().named("Fire").under(&aim), aim, off].into_iter().chain(others));
        prepare(&mut stage, tool);
        stage.forget();
        stage.send(StartAction(tool, name.into()));
        stage.actions().replace(&format!("refuse {name}: "), "")
    };
    assert_eq!(refusal(|_, _| (), "Attack"), "start Attack");
    assert_eq!(refusal(|stage, tool| stage.set_enabled(tool, false), "Attack"), "disabled");
    assert_eq!(refusal(|stage, tool| stage.send(Unequip(tool)), "Attack"), "not_equipped");
    assert_eq!(refusal(|_, _| (), "Off"), "inactive");
    let switch_set_off = |stage: &mut Stage, tool| stage.send(SetSetActive(tool, "Default".into(), false));
    assert_eq!(refusal(switch_set_off, "Attack"), "inactive");
    assert_eq!(refusal(|stage, _| stage.press(RELOAD), "Attack"), "blocked");
    assert_eq!(refusal(|stage, _| stage.press(PARRY), "Attack"), "priority");
    assert_eq!(refusal(|_, _| (), "Fire"), "master_not_playing");
}

#[test]
fn start_9_a_new_main_force_ends_the_old() {
    let mut stage = Stage::new();
    let tool = stage.wield([attack().with(hold_exit()), action(PARRY).priority(1)]);
    stage.press(ATTACK);
    stage.press(PARRY);
    assert_eq!(stage.actions(), "start Attack, cut Attack, start Parry");
    assert_eq!(stage.playing(tool), ["Parry"]);
}

#[test]
fn start_10_equal_priority_wins_and_other_items_do_not_count() {
    let mut stage = Stage::new();
    let shield = stage.equip(shield().actions([action(PARRY).priority(9)]));
    let sword = stage.equip(sword().actions([attack().priority(1), aim().priority(1)]));
    stage.send_all([Press(PARRY), Press(ATTACK), Press(AIM)]);
    assert_eq!([stage.playing(shield), stage.playing(sword)], [["Parry"], ["Aim"]]);
}

#[test]
fn start_11_the_old_action_ends_before_the_reaction_and_the_processors() {
    let mut stage = Stage::new();
    stage.wield([aim().telling(), attack().telling().with(mark("processor"))]);
    stage.press(AIM);
    stage.forget();
    stage.press(ATTACK);
    assert_eq!(stage.actions(), "pressed, cut Aim, exited, start Attack, started, processor");
}

#[test]
fn start_12_the_first_start_is_free_and_cooldowns_survive_swaps() {
    let mut stage = Stage::new();
    let axe = stage.spawn(item("Axe").actions([attack().rate(5.0)]).with_set(ActionSet::new("Other", [])));
    stage.send_all([Equip(axe), Press(ATTACK)]);
    assert_eq!(stage.times("start Attack"), [0]);
    stage.send_all([SelectSet(axe, SetChoice::Index(1)), SelectSet(axe, SetChoice::Default)]);
    assert_eq!(why_not(&stage, ATTACK), "rate");
    stage.send_all([Unequip(axe), Equip(axe)]);
    assert_eq!(why_not(&stage, ATTACK), "rate");
}

#[test]
fn start_13_a_block_stops_other_items() {
    let mut stage = Stage::new();
    stage.equip(shield().actions([action(PARRY).with(block(ATTACK))]));
    stage.equip(sword());
    stage.press(PARRY);
    assert_eq!(stage.can_start(ATTACK), Err(Refusal::Blocked { by: "Parry".into() }));
}

#[test]
fn start_14_blocks_are_counted_per_character_and_spare_their_own_action() {
    let mut stage = Stage::new();
    let rival = stage.add_character("Rival", at(5.0, 0.0, 0.0));
    let theirs = stage.spawn(sword());
    stage.send_to(rival, Equip(theirs));
    let blocker = |id: ActionId| action(id.clone()).parallel().with(BlockActions { ids: vec![ATTACK, id] });
    let tool = stage.wield([attack(), blocker(AIM), blocker(PARRY)]);
    stage.send_all([Press(AIM), Press(PARRY)]);
    stage.wait(0.1);
    assert_eq!(stage.playing(tool), ["Aim", "Parry"]);
    assert_eq!(stage.graph().can_start(rival, &ATTACK), Ok(()));
    stage.release(AIM);
    assert_eq!(why_not(&stage, ATTACK), "blocked");
    stage.release(PARRY);
    assert_eq!(stage.can_start(ATTACK), Ok(()));
}

#[test]
fn start_15_a_parallel_action_neither_replaces_nor_is_replaced() {
    let mut stage = Stage::new();
    let tool = stage.wield([attack().parallel(), aim().priority(1), action(PARRY).priority(2)]);
    stage.send_all([Press(AIM), Press(ATTACK)]);
    assert_eq!(stage.playing(tool), ["Attack", "Aim"]);
    stage.press(PARRY);
    assert_eq!(stage.playing(tool), ["Attack", "Parry"]);
}
