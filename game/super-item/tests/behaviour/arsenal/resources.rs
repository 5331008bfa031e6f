use super::*;

#[test]
fn a_stat_regenerates_after_its_delay_at_any_rate() {
    for hertz in RATES {
        let mut stage = Stage::at_rate(hertz);
        stage.manager().stats.push(Stat {
            regeneration: 10.0,
            regeneration_delay: 0.5,
            ..Stat::new("Stamina", 50.0, 50.0)
        });
        stage.equip(tool(Spend { stat: "Stamina".into(), amount: 30.0.into(), per_second: false }));
        stage.queue(Press(ATTACK));
        stage.wait(2.0);
        assert_about(stage.stat(stage.hero, "Stamina"), 35.0);
        stage.wait(2.0);
        assert_eq!(stage.stat(stage.hero, "Stamina"), 50.0);
    }
}

#[test]
fn a_holstered_item_regenerates_and_the_dead_do_not() {
    let mut stage = Stage::new();
    stage.manager().stats[0].regeneration = 10.0;
    let wand =
        stage.holster(with_stats(item("Wand"), [Stat { regeneration: 2.0, ..Stat::new("Mana", 0.0, 10.0) }]));
    stage.set_stat(stage.hero, "Health", 0.0);
    stage.wait(0.96);
    assert_about(stage.stat(wand, "Mana"), 2.0);
    assert!(stage.health(stage.hero) == 0.0 && stage.me().is_dead());
}

#[test]
fn spending_per_second_takes_the_last_of_it_and_then_fails() {
    for hertz in RATES {
        let mut stage = Stage::at_rate(hertz);
        let burn = ProcessorEntry::new(Spend { amount: 2.0.into(), per_second: true, ..Spend::default() })
            .on([Moment::Updated]);
        let torch = stage.equip(tool(burn).rounds(2.5));
        stage.queue(Press(ATTACK));
        stage.wait(1.0);
        assert_about(stage.stat(torch, "Rounds"), 0.5);
        assert_eq!(stage.count("lack Rounds"), 0);
        stage.wait(0.6);
        assert!(stage.stat(torch, "Rounds") == 0.0 && stage.count("lack Rounds") > 0);
    }
}

#[test]
fn a_reload_round_by_round_keeps_every_round_when_it_is_interrupted() {
    let mut stage = Stage::new();
    let reload =
        Reload { reserve: "Spare".into(), seconds: 0.2.into(), round_by_round: true, ..Reload::default() };
    let gun = stage.equip(
        item("Shotgun").rounds(7.0).actions([attack().with(Spend::default()), action(RELOAD).with(reload)]),
    );
    stage.tap(RELOAD);
    stage.wait(0.5);
    stage.attack_and_wait(0.5);
    assert_eq!((stage.stat(gun, "Rounds"), stage.stat(stage.hero, "Spare")), (8.0, 58.0));
    stage.forget();
    stage.tap(RELOAD);
    stage.wait(2.0);
    assert_eq!(
        (stage.stat(gun, "Rounds"), stage.stat(stage.hero, "Spare"), stage.times("exit Reload")),
        (12.0, 54.0, vec![800])
    );
}

fn over_two_seconds(amount: f32, subtract: bool) -> ModifyStat {
    ModifyStat { stat: StatId::HEALTH, amount: amount.into(), subtract, seconds: 2.0.into() }
}

#[test]
fn a_change_over_time_lives_on_its_recipient() {
    for hertz in RATES {
        let mut stage = Stage::at_rate(hertz);
        stage.manager().stats[0].value = 10.0;
        let potion = stage.wield([attack()
            .with(ChangeStat { recipient: Subject::Owner, change: over_two_seconds(50.0, false) })
            .with(Consume {})]);
        stage.queue(Press(ATTACK));
        stage.wait(1.0);
        assert_about(stage.health(stage.hero), 35.0);
        assert!(!stage.graph().is_valid_handle(potion));
        stage.save_and_load();
        stage.wait(2.0);
        assert_about(stage.health(stage.hero), 60.0);
    }
}

#[test]
fn poison_kills_a_victim_that_does_nothing() {
    let mut stage = Stage::new();
    let post = stage.add_post("Post", 0.0, 3.0);
    let poison = ChangeStat { recipient: Subject::Victim, change: over_two_seconds(180.0, true) };
    stage.equip(tool(Hitscan { on_hit: vec![poison.into()], ..Hitscan::default() }));
    stage.attack_and_wait(0.9);
    assert!(stage.health(post) > 0.0);
    stage.wait(0.2);
    assert!(stage.graph().character(post).unwrap().is_dead());
}

fn charm(stat: &str, add: f32, multiply: f32, point: &str) -> SuperItem {
    let modifier = StatModifier { stat: stat.into(), add: add.into(), multiply: multiply.into() };
    item("Charm")
        .accepts("Charm")
        .held_in(point)
        .but(|charm| charm.while_equipped.edit().push(modifier.into()))
}

#[test]
fn stat_modifiers_stack_and_come_off_in_any_order_keeping_other_changes() {
    let mut stage = Stage::new();
    let first = stage.equip(charm("Spare", 10.0, 1.0, "Finger"));
    let second = stage.equip(charm("Spare", 0.0, 0.5, "Left Hand"));
    assert_eq!(stage.stat(stage.hero, "Spare"), 35.0);
    stage.send(Drop(first));
    assert_eq!(stage.stat(stage.hero, "Spare"), 30.0);
    stage.set_stat(stage.hero, "Spare", 27.0);
    stage.delete(second);
    stage.tick();
    assert_eq!(stage.stat(stage.hero, "Spare"), 57.0);
}

#[test]
fn a_modifier_changes_the_max_of_a_stat_that_has_one() {
    let mut stage = Stage::new();
    let ring = stage.equip(charm("Health", 50.0, 1.0, "Finger"));
    stage.set_stat(stage.hero, "Health", 500.0);
    assert_eq!(stage.health(stage.hero), 150.0);
    stage.send(Drop(ring));
    assert_eq!(stage.me().stat(&StatId::HEALTH), Some(&Stat::new("Health", 100.0, 100.0)));
}

#[test]
fn damage_scale_multiplies_every_kind_of_attack() {
    for weapon in [tool(shot()), tool(Hitscan::default()), tool(blast(10.0)), tool(Damager::default())] {
        let mut stage = Stage::new();
        stage.manager().stats.push(Stat::new(StatId::DAMAGE_SCALE, 1.0, 0.0));
        let post = stage.add_post("Post", 0.0, 1.0);
        stage.equip(charm("Damage Scale", 0.0, 1.5, "Finger"));
        stage.equip(weapon);
        stage.attack_and_wait(0.3);
        assert_eq!(stage.health(post), 85.0);
    }
}

#[test]
fn reload_fills_the_stat_that_it_names() {
    let mut stage = Stage::new();
    let stats = [Stat::new("Rounds", 0.0, 6.0), Stat::new("Shells", 0.0, 2.0)];
    let gun = stage.equip(with_stats(tool(Reload { stat: "Shells".into(), ..Reload::default() }), stats));
    stage.attack_and_wait(1.1);
    assert_eq!((stage.stat(gun, "Rounds"), stage.stat(gun, "Shells")), (0.0, 2.0));
}
