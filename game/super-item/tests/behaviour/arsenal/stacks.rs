use super::*;

fn stack(count: f32) -> SuperItem {
    with_stats(item("Potion").stored_in("Hip"), [Stat::new("Count", count, 5.0)])
        .actions([attack().with(Consume {})])
}

#[test]
fn pick_ups_merge_into_a_stack_and_the_rest_stays_a_stack_of_its_own() {
    let mut stage = Stage::new();
    let first = stage.holster(stack(2.0));
    let [second, third] = [2.0, 4.0].map(|count| stage.spawn(stack(count)));
    stage.send(Pick(second));
    assert_eq!((stage.moves().as_str(), stage.stat(first, "Count")), ("pick Potion", 4.0));
    stage.send(Pick(third));
    assert!(!stage.graph().is_valid_handle(second));
    assert_eq!(
        (stage.stat(first, "Count"), stage.stat(third, "Count"), stage.place(third).as_str()),
        (5.0, 3.0, "Right Hand")
    );
}

#[test]
fn a_slow_pick_merges_even_into_a_full_holster_that_refuses() {
    let mut stage = Stage::new();
    stage.manager().holsters[1].when_full = WhenFull::Refuse;
    let first = stage.holster(stack(1.0));
    let second = stage.spawn(stack(1.0).slow_to_pick().but(|potion| potion.pick.auto_equip = false));
    stage.send(Pick(second));
    stage.wait(0.3);
    assert_eq!(stage.stat(first, "Count"), 2.0);
}

#[test]
fn consume_uses_up_a_stack_one_at_a_time() {
    let mut stage = Stage::new();
    let potion = stage.equip(stack(2.0));
    stage.tap(ATTACK);
    assert_eq!((stage.moves().as_str(), stage.stat(potion, "Count")), ("consume Potion", 1.0));
    stage.send_all([Press(ATTACK), Pick(potion), Equip(potion)]);
    assert_eq!((stage.moves().as_str(), stage.me().items()), ("consume Potion, unequip Potion", &[][..]));
    stage.tick();
    assert!(!stage.graph().is_valid_handle(potion));
}

#[test]
fn ammunition_adds_to_the_reserve_and_what_does_not_fit_stays_in_the_box() {
    let mut stage = Stage::new();
    stage.manager().stats[2].max = 70.0;
    let ammunition = with_stats(item("Box"), [Stat::new("Spare", 25.0, 0.0)])
        .but(|it| (it.pick.auto_pick, it.pick.absorb) = (true, true));
    let ammunition = stage.spawn_at(ammunition, at(0.0, 0.0, 1.0));
    stage.wait(0.2);
    assert_eq!(
        (stage.moves().as_str(), stage.stat(stage.hero, "Spare"), stage.stat(ammunition, "Spare")),
        ("pick Box", 70.0, 15.0)
    );
    stage.send(Interact);
    assert_eq!(stage.moves(), "refuse: no_room");
    stage.set_stat(stage.hero, "Spare", 0.0);
    stage.send(Interact);
    stage.tick();
    assert!(stage.stat(stage.hero, "Spare") == 15.0 && !stage.graph().is_valid_handle(ammunition));
}

#[test]
fn auto_pick_never_evicts_but_a_pick_by_hand_does() {
    let mut stage = Stage::new();
    let sword = stage.equip(sword());
    let knife = |name| item(name).stored_in("Hip").but(|knife| knife.pick.auto_pick = true);
    let first = stage.spawn_at(knife("First"), at(0.0, 0.0, 1.0));
    stage.wait(0.2);
    let second = stage.spawn_at(knife("Second"), at(0.0, 0.0, 1.0));
    stage.wait(0.2);
    assert_eq!(stage.places([sword, first, second]), ["Right Hand", "Hip 0", "Ground"]);
    assert_eq!(stage.count("refuse: no_room"), 1);
    stage.send(Interact);
    assert_eq!(stage.places([sword, second]), ["Back 0", "Right Hand"]);
}

#[test]
fn quick_use_draws_runs_one_action_and_brings_the_previous_items_back() {
    for count in [1.0, 2.0] {
        let mut stage = Stage::new();
        stage.manager().holsters[1].quick_use = ATTACK;
        let fists = stage.spawn(item("Fists"));
        stage.manager().handling.default_item = ItemSource::Node(fists);
        let drink =
            attack().with(hold_exit()).with(ProcessorEntry::new(Consume {}).on([Moment::PrevCompleted]));
        let potion = stage.holster(stack(count).animated().actions([drink]));
        let held = [stage.equip(sword()), stage.equip(shield())];
        stage.send(UseHolster("Hip".into()));
        stage.send(QuickUse(potion, ATTACK));
        stage.wait(1.0);
        assert_eq!((stage.times("start Attack"), stage.times("equip Sword")), (vec![200], vec![700]));
        assert_eq!((stage.count("refuse: busy"), stage.count("equip Fists")), (1, 0));
        assert_eq!(stage.places(held), ["Right Hand", "Left Hand"]);
        assert_eq!(
            stage.graph().item(potion).map(Item::location),
            (count > 1.0).then(|| Location::Holstered("Hip".into(), 0))
        );
    }
}

#[test]
fn another_draw_ends_a_quick_use() {
    let mut stage = Stage::new();
    let (potion, axe) = (stage.holster(stack(2.0).animated()), stage.holster(item("Axe")));
    let sword = stage.equip(sword());
    stage.send(QuickUse(potion, ATTACK));
    stage.send(Equip(axe));
    stage.wait(1.0);
    assert_eq!(stage.places([axe, potion]), ["Right Hand", "Hip 0"]);
    assert!(stage.place(sword).starts_with("Back") && stage.count("start Attack") == 0);
    stage.send(QuickUse(potion, RELOAD));
    stage.wait(0.4);
    assert_eq!((stage.count("refuse Reload: no_action"), stage.place(axe).as_str()), (1, "Right Hand"));
}

#[test]
fn one_that_is_thrown_from_a_stack_leaves_the_stat_modifiers_behind() {
    let mut stage = Stage::new();
    let boost = StatModifier { stat: "Damage".into(), multiply: 2.0.into(), ..StatModifier::default() };
    let knives = item("Knife").actions([attack().with(boost).with(Throw::default())]);
    stage.equip(with_stats(knives, [Stat::new("Count", 2.0, 5.0), Stat::new("Damage", 10.0, 0.0)]));
    stage.press(ATTACK);
    assert_eq!(stage.stat(stage.items_of("throw Knife")[0], "Damage"), 10.0);
}
