//! Each setting of each built-in that no rule's test shows at work.

use crate::stage::*;

fn hold(stage: &mut Stage, seconds: f32) {
    stage.queue(Press(ATTACK));
    stage.wait(seconds);
    stage.release(ATTACK);
}

#[test]
fn charge_fills_over_its_time_and_needs_its_minimum() {
    let mut stage = Stage::new();
    let charge = Charge { full: 2.0.into(), minimum: 0.5.into(), ..Charge::default() };
    let draw = attack().every(1.0).with(charge).with(mark_on(Moment::PrevCompleted, "shot"));
    let bow = stage.wield([draw.with(mark_on(Moment::PrevInterrupted, "fizzle"))]);
    for (seconds, level, outcome) in [(0.4, 0.2, "fizzle"), (0.5, 0.25, "shot"), (3.0, 1.0, "shot")] {
        stage.queue(Press(ATTACK));
        stage.wait(seconds);
        assert!((stage.item(bow).charge() - level).abs() < 1e-3);
        stage.release(ATTACK);
        assert_eq!(stage.signals(), outcome);
    }
}

#[test]
fn charge_can_complete_when_full() {
    let mut stage = Stage::new();
    let charge = Charge { complete_when_full: true, ..Charge::default() };
    stage.wield([attack().with(charge).with(mark_on(Moment::PrevCompleted, "shot"))]);
    hold(&mut stage, 2.0);
    hold(&mut stage, 0.5);
    assert_eq!(stage.times("shot"), [1000]);
}

#[test]
fn a_damager_hits_only_within_its_window_for_the_damage_of_a_stat() {
    let mut stage = Stage::new();
    let posts = [(-1.5, 0.3), (0.0, 1.5), (1.5, 0.3)].map(|(x, z)| stage.add_post("Post", x, z));
    let damager = ProcessorEntry::new(Damager {
        damage: StatId::new("Spare").into(),
        window: 0.1.into(),
        ..Damager::default()
    });
    let attack = attack().with(PlayMode::new("Swing", "")).with(damager.after(0.05));
    stage.wield([Action { trigger: "Blade".into(), ..attack }]);
    hold(&mut stage, 0.4);
    assert_eq!(posts.map(|post| stage.health(post)), [100.0, 40.0, 100.0]);
    assert!((stage.hit_points()[0].xz() - at(0.0, 0.0, 1.5).xz()).norm() < 0.05, "{:?}", stage.hit_points());
}

#[test]
fn every_primitive_shape_is_a_hit_volume_that_scales_with_its_item() {
    let shapes = [
        ColliderShape::ball(0.1),
        ColliderShape::capsule_z(0.1, 0.05),
        ColliderShape::cuboid(0.1, 0.1, 0.1),
        ColliderShape::cylinder(0.1, 0.1),
        ColliderShape::cone(0.1, 0.1),
    ];
    for shape in shapes {
        let mut stage = Stage::new();
        let posts = [1.0, 2.15].map(|z| stage.add_post("Post", 0.0, z));
        let sword = stage.spawn(sword());
        let blade = stage.child(sword, "Blade");
        stage.graph_mut()[blade].as_collider_mut().set_shape(shape.clone());
        stage.set_scale(sword, Vector3::repeat(2.0));
        stage.send(Equip(sword));
        hold(&mut stage, 0.4);
        assert_eq!(posts.map(|post| stage.health(post)), [100.0, 80.0], "{shape:?}");
    }
}

#[test]
fn play_mode_can_be_forced_and_can_stop_on_release() {
    for (forced, modes) in [(false, "play Roll"), (true, "play Roll, break Roll, play Guard, end Guard")] {
        let mut stage = Stage::new();
        stage.wield([attack().with(PlayMode {
            forced,
            stop_on_release: true,
            ..PlayMode::new("Guard", "")
        })]);
        stage.play_mode("Roll");
        hold(&mut stage, 0.1);
        assert_eq!((stage.modes().as_str(), stage.count("exit Attack")), (modes, 1));
    }
}

/// Fires once at a wall 10.5 m ahead, which is 10 m from the muzzle.
fn shoot(fire: ProjectileFire, prepare: impl FnOnce(&mut Stage)) -> Stage {
    let mut stage = Stage::new();
    stage.add_wall(10.5);
    prepare(&mut stage);
    stage.wield([attack().with(fire)]);
    hold(&mut stage, 2.0);
    stage
}

#[test]
fn a_projectile_flies_at_its_speed_with_its_gravity_for_its_lifetime() {
    let slow = || ProjectileFire { speed: 10.0.into(), ..shot() };
    assert_eq!(shoot(slow(), |_| ()).times("hit Wall"), [1000]);
    assert_eq!(
        shoot(ProjectileFire { muzzle: PointId::default(), ..slow() }, |_| ()).times("hit Wall"),
        [1050]
    );
    assert_eq!(shoot(ProjectileFire { lifetime: 0.9.into(), ..slow() }, |_| ()).count("hit Wall"), 0);
    let falling = shoot(ProjectileFire { gravity: 0.5.into(), ..slow() }, |_| ());
    assert_near(falling.hit_points()[0], at(0.0, 1.0 - 9.81 / 4.0, 10.5));
}

#[test]
fn a_projectile_goes_to_what_the_crosshair_is_on_and_can_kill() {
    let aim = Aim { origin: at(2.0, 1.5, -3.0), direction: Vector3::z() };
    let stage = shoot(ProjectileFire { damage: 150.0.into(), ..shot() }, |stage| {
        stage.add_post("Post", 2.0, 6.0);
        stage.queue(SetAim(Some(aim)));
    });
    assert_eq!((stage.count("hurt Post"), stage.count("state Death")), (1, 1));
}

#[test]
fn spread_stays_within_its_cone_and_follows_the_seed() {
    let points = [1, 1, 2].map(|seed| {
        let fire = ProjectileFire { spread: 5.0.into(), ..shot() };
        shoot(fire, |stage| stage.graph_mut().set_item_seed(seed)).hit_points()[0]
    });
    assert!(points[0] == points[1] && points[0] != points[2]);
    assert!(points.iter().all(|point| (point - at(0.0, 1.0, 10.5)).norm() < 10.0 * 5f32.to_radians().tan()));
}

#[test]
fn a_projectiles_visual_follows_it_and_is_reused() {
    let mut stage = Stage::new();
    let bullet = stage.prefab("Bullet", |scene| {
        let root = scene.graph.get_root();
        build_pivot(&mut scene.graph, root, "Tracer", Vector3::zeros());
    });
    stage.wield([attack().with(ProjectileFire { visual: bullet.into(), lifetime: 0.1.into(), ..shot() })]);
    for _ in 0..2 {
        stage.tap(ATTACK);
        let tracer = stage.child(stage.graph().get_root(), "Tracer");
        assert_near(stage.position(tracer), at(0.0, 1.0, 1.5));
        assert!(stage.is_visible(tracer));
        stage.wait(0.2);
        assert!(!stage.is_visible(tracer));
        stage.save_and_load();
    }
    assert_eq!(stage.graph().linear_iter().filter(|node| node.name() == "Tracer").count(), 1);
}

#[test]
fn blows_and_shots_pass_through_sensors_and_other_layers() {
    for weapon in [sword(), pistol()] {
        let mut stage = Stage::new();
        *stage.manager().layers = InteractionGroups::new(BitMask(1), BitMask(1));
        let posts = [0.8, 1.2, 1.6].map(|z| stage.add_post("Post", 0.0, z));
        let [sensor, ghost, _] = posts.map(|post| stage.child(post, "Shape"));
        stage.graph_mut()[sensor].as_collider_mut().set_is_sensor(true);
        let other_layer = InteractionGroups::new(BitMask(2), BitMask(2));
        stage.graph_mut()[ghost].as_collider_mut().set_collision_groups(other_layer);
        stage.equip(weapon);
        hold(&mut stage, 0.4);
        assert_eq!(posts.map(|post| stage.health(post) < 100.0), [false, false, true]);
    }
}

#[test]
fn reload_fills_the_magazine_from_what_the_reserve_has() {
    for (reserve, spare, after) in
        [("Spare", 60.0, [12.0, 51.0]), ("Spare", 4.0, [7.0, 0.0]), ("", 0.0, [12.0, 0.0])]
    {
        let mut stage = Stage::new();
        stage.set_stat(stage.hero, "Spare", spare);
        let reload = Reload { reserve: reserve.into(), seconds: 0.3.into(), ..Reload::default() };
        let gun = stage.equip(item("Gun").rounds(3.0).actions([action(RELOAD).with(reload)]));
        stage.tap(RELOAD);
        stage.wait(0.48);
        stage.tap(RELOAD);
        assert_eq!([stage.stat(gun, "Rounds"), stage.stat(stage.hero, "Spare")], after);
        assert_eq!(stage.times("exit Reload"), [300, 500], "with nothing to load it takes no time");
    }
}

#[test]
fn spend_takes_its_amount_from_the_owner_if_the_item_lacks_the_stat() {
    let mut stage = Stage::new();
    stage.wield([attack().with(Spend { stat: "Spare".into(), amount: 25.0.into(), ..Spend::default() })]);
    (0..3).for_each(|_| stage.tap(ATTACK));
    assert_eq!((stage.stat(stage.hero, "Spare"), stage.count("lack Spare")), (10.0, 1));
}

#[test]
fn each_condition_follows_what_it_tests() {
    type Change = fn(&mut Stage);
    let conditions: [(ConditionEntry, Change); 6] = [
        (HasFocus {}.into(), |stage| _ = stage.spawn_at(item("Coin"), at(0.0, 0.0, 1.0))),
        (HasTarget {}.into(), |stage| stage.send(SetTarget(stage.hero))),
        (IsRiding {}.into(), |stage| stage.send(Rider(RiderNotice::MountEnded))),
        (ModePlaying { mode: "Guard".into() }.into(), |stage| stage.play_mode("Guard")),
        (StanceIs { stance: "Prone".into() }.into(), |stage| stage.set_stance("Prone")),
        (StateIs { state: "Fall".into() }.into(), |stage| stage.set_state("Fall")),
    ];
    for (condition, make_true) in conditions {
        let mut stage = Stage::new();
        stage.wield([attack().when(condition.clone())]);
        let refusal = Refusal::Condition { list: ConditionList::Owner, condition: condition.summary() };
        assert_eq!(stage.can_start(ATTACK), Err(refusal));
        make_true(&mut stage);
        stage.wait(0.04);
        assert_eq!(stage.can_start(ATTACK), Ok(()), "{condition:?}");
    }
}

#[test]
fn stat_is_compares_in_five_ways() {
    use Comparison::*;
    let passes = |comparison| {
        [59.0, 60.0, 61.0].map(|value| {
            let mut stage = Stage::new();
            stage.wield([attack().when(StatIs::new("Spare", comparison, value))]);
            u8::from(stage.can_start(ATTACK).is_ok())
        })
    };
    assert_eq!(
        [AtLeast, Above, AtMost, Below, Equal].map(passes),
        [[1, 1, 0], [1, 0, 0], [0, 1, 1], [0, 0, 1], [0, 1, 0]]
    );
}

#[test]
fn reactions_act_on_their_subject_within_a_stats_limits() {
    let mut stage = Stage::new();
    let rival = stage.add_character("Rival", at(5.0, 0.0, 0.0));
    let modify = |stat: &str, subtract| {
        ReactionEntry::new(ModifyStat {
            stat: stat.into(),
            amount: 30.0.into(),
            subtract,
            ..ModifyStat::default()
        })
    };
    let reactions = vec![
        modify("Health", true).on(Subject::Target),
        modify("Rounds", false),
        modify("Ok", true),
        modify("Spare", true).but(|entry| entry.enabled = false),
        ReactionEntry::new(SetState { state: "Stun".into() }).on(Subject::Target),
        SetStance { stance: "Proud".into() }.into(),
    ];
    let wand = stage
        .equip(item("Wand").rounds(1.0).actions([attack().but(|cast| cast.reactions.start = reactions)]));
    stage.send_all([SetTarget(rival), Press(ATTACK)]);

    let stats = [(rival, "Health"), (wand, "Rounds"), (stage.hero, "Ok"), (stage.hero, "Spare")];
    assert_eq!(stats.map(|(node, stat)| stage.stat(node, stat)), [70.0, 12.0, 0.0, 60.0]);
    assert_eq!(stage.graph().character(rival).unwrap().state().as_str(), "Stun");
    assert_eq!(stage.me().stance().as_str(), "Proud");
}

#[test]
fn the_super_item_reaction_stores_the_item_stops_actions_and_checks_sets() {
    for (asked, line) in [
        (ItemRequest::Unequip, "play Store Back"),
        (ItemRequest::StopAction("Attack".into()), "exit Attack"),
        (ItemRequest::CheckSets, "enter Other"),
    ] {
        let mut stage = Stage::new();
        let other = ActionSet::new("Other", []).but(|set| set.auto.triggers.push(SetTrigger::External));
        let attack = attack().but(|attack| attack.reactions.start = request(asked));
        stage.equip(item("Axe").animated().actions([attack]).with_set(other));
        stage.press(ATTACK);
        assert_eq!(stage.count(line), 1, "{line}");
    }
}
