use super::*;

#[test]
fn repeat_fires_a_burst_on_time_and_stops_when_it_cannot_pay() {
    for hertz in RATES {
        let mut stage = Stage::at_rate(hertz);
        let beat = |entry: ProcessorEntry| entry.on([Moment::Beat]);
        let burst = attack()
            .with(Repeat { count: 3, interval: 0.07.into() })
            .with(beat(Spend::default().into()))
            .with(beat(shot().into()));
        let burst =
            burst.with(mark_on(Moment::PrevCompleted, "whole")).with(mark_on(Moment::PrevInterrupted, "dry"));
        stage.equip(item("Rifle").rounds(5.0).actions([burst]));
        for time in [0.0, 0.5] {
            stage.schedule(time, Press(ATTACK));
            stage.schedule(time, Release(ATTACK));
        }
        stage.wait(1.0);
        assert_eq!(
            (stage.times("fire"), stage.signals().as_str()),
            (vec![0, 70, 140, 500, 570], "whole, dry")
        );
    }
}

#[test]
fn pellets_are_one_shot_with_many_hits() {
    let hitscan = Hitscan { pellets: 6, spread: 5.0.into(), ..Hitscan::default() };
    for weapon in [tool(ProjectileFire { pellets: 6, spread: 5.0.into(), ..shot() }), tool(hitscan)] {
        let mut stage = Stage::new();
        stage.add_wall(10.0);
        stage.equip(weapon);
        stage.attack_and_wait(0.3);
        let strays: Vec<_> =
            stage.hit_points().iter().map(|point| (point - at(0.0, 1.0, 10.0)).norm()).collect();
        assert_eq!((stage.count("fire"), strays.len()), (1, 6));
        assert!(
            strays.iter().all(|stray| (0.01..0.88).contains(stray)) && strays[0] != strays[1],
            "{strays:?}"
        );
    }
}

#[test]
fn a_shot_pierces_so_many_characters_and_never_a_wall() {
    for (pierce, wall, healths) in [(1, 20.0, [90.0, 90.0, 100.0]), (5, 2.5, [90.0, 100.0, 100.0])] {
        for weapon in
            [tool(ProjectileFire { pierce, ..shot() }), tool(Hitscan { pierce, ..Hitscan::default() })]
        {
            let mut stage = Stage::new();
            let posts = [2.0, 3.0, 4.0].map(|z| stage.add_post("Post", 0.0, z));
            stage.add_wall(wall);
            stage.equip(weapon);
            stage.attack_and_wait(0.3);
            assert_eq!(posts.map(|post| stage.health(post)), healths);
        }
    }
}

#[test]
fn a_hitscan_lands_at_once_and_falls_off_to_its_range() {
    for (distance, damage) in [(5.0, 40.0), (15.0, 25.0), (21.0, 0.0)] {
        let mut stage = Stage::new();
        let post = stage.add_post("Post", 0.0, distance + 0.525);
        let [range, fall_off_from, damage_at_range] = [20.0, 10.0, 0.25].map(Number::from);
        let on_hit = vec![mark("struck")];
        stage.equip(tool(Hitscan {
            muzzle: "Muzzle".into(),
            damage: 40.0.into(),
            range,
            fall_off_from,
            damage_at_range,
            on_hit,
            ..Hitscan::default()
        }));
        stage.tap(ATTACK);
        assert_about(100.0 - stage.health(post), damage);
        assert_eq!(stage.times("struck"), if damage > 0.0 { vec![0] } else { vec![] });
    }
}

#[test]
fn a_projectile_that_sticks_follows_its_victim_until_its_lifetime_ends() {
    let mut stage = Stage::new();
    let post = stage.add_post("Post", 0.0, 3.0);
    let visual = stage.marker("Arrow");
    stage.equip(tool(ProjectileFire { impact: Impact::Stick, lifetime: 1.0.into(), visual, ..shot() }));
    stage.attack_and_wait(0.2);
    stage.move_to(post, at(2.0, 1.0, 3.0));
    stage.wait(0.1);
    assert_near(stage.shown("Arrow")[0], at(2.0, 1.0, 2.955));
    stage.wait(0.8);
    assert_eq!((stage.shown("Arrow").len(), stage.health(post)), (0, 90.0));
}

#[test]
fn a_bouncing_projectile_goes_off_where_and_when_its_fuse_ends_at_any_rate() {
    for hertz in RATES {
        let mut stage = Stage::at_rate(hertz);
        stage.add_wall(5.5);
        let effect =
            SpawnEffect { effect: stage.marker("Boom"), seconds: 5.0.into(), ..SpawnEffect::default() };
        let (on_hit, on_fuse) = (vec![mark("bump")], vec![mark("boom"), effect.into()]);
        stage.equip(tool(ProjectileFire {
            impact: Impact::Bounce,
            speed: 10.0.into(),
            fuse: 0.9.into(),
            on_hit,
            on_fuse,
            ..shot()
        }));
        stage.attack_and_wait(1.4);
        assert_eq!((stage.times("bump"), stage.times("boom")), (vec![500], vec![900]));
        assert_near(stage.shown("Boom")[0], at(0.0, 1.03, 5.48 - 3.5 * 0.4));
    }
}

#[test]
fn a_projectile_with_a_fuse_waits_where_it_stops() {
    let mut stage = Stage::new();
    stage.add_wall(10.0);
    let post = stage.add_post("Post", 1.0, 9.0);
    stage.equip(tool(ProjectileFire { fuse: 1.0.into(), on_fuse: vec![blast(30.0).into()], ..shot() }));
    stage.attack_and_wait(1.2);
    assert_eq!((stage.times("hurt Post"), stage.health(post)), (vec![1000], 70.0));
}

#[test]
fn an_on_hit_list_stops_at_an_unpaid_cost_and_honours_only_if() {
    let mut stage = Stage::new();
    stage.add_wall(3.0);
    let on_hit = vec![mark("skipped").only_if(never()), mark("first"), Spend::default().into(), mark("last")];
    stage.equip(tool(ProjectileFire { on_hit, ..shot() }).rounds(0.0));
    stage.attack_and_wait(0.2);
    assert_eq!(stage.signals(), "first");
}

#[test]
fn a_projectile_in_flight_keeps_its_on_hit_through_a_save() {
    let mut stage = Stage::new();
    stage.add_wall(20.0);
    let post = stage.add_post("Post", 1.0, 19.0);
    stage.equip(tool(ProjectileFire { on_hit: vec![blast(30.0).into()], ..shot() }));
    stage.attack_and_wait(0.1);
    stage.save_and_load();
    stage.wait(0.5);
    assert_eq!((stage.health(post), stage.events_of("hurt Post")[0].character), (70.0, stage.hero));
}

#[test]
fn recoil_lifts_the_next_shot_and_fades() {
    let mut stage = Stage::new();
    stage.add_wall(10.5);
    stage.wield([attack().with(Hitscan { muzzle: "Muzzle".into(), ..Hitscan::default() }).with(Recoil {
        up: 10.0.into(),
        sideways: 0.0.into(),
        recovery: 0.2.into(),
    })]);
    for time in [0.0, 0.1, 0.5] {
        stage.schedule(time, Press(ATTACK));
        stage.schedule(time, Release(ATTACK));
    }
    stage.wait(0.04);
    assert_about(stage.me().recoil().y, 8.0);
    stage.wait(0.6);
    for (point, degrees) in stage.hit_points().into_iter().zip([0.0f32, 5.0, 0.0]) {
        assert_near(point, at(0.0, 1.0 + 10.0 * degrees.to_radians().tan(), 10.5));
    }

    stage.equip(tool(Recoil { up: 0.0.into(), sideways: 4.0.into(), recovery: 10.0.into() }));
    stage.tap(ATTACK);
    assert!((0.01..4.0).contains(&stage.me().recoil().x.abs()));
}

#[test]
fn aim_strafes_zooms_and_steadies_until_its_action_ends() {
    let mut stage = Stage::new();
    stage.add_wall(10.0);
    let fire = attack().parallel().with(Hitscan { spread: 20.0.into(), ..Hitscan::default() });
    stage.wield([aim().with(TakeAim { zoom: 2.0.into(), spread: 0.0.into() }), fire]);
    stage.press(AIM);
    assert_eq!((stage.me().zoom(), stage.me().is_strafing()), (Some(2.0), true));
    stage.tap(ATTACK);
    stage.release(AIM);
    assert_eq!((stage.me().zoom(), stage.me().is_strafing()), (None, false));
    stage.tap(ATTACK);
    let strays: Vec<_> = stage.hit_points().iter().map(|point| (point - at(0.0, 1.0, 10.0)).norm()).collect();
    assert!(strays[0] < 1e-3 && strays[1] > 0.1, "{strays:?}");
}

#[test]
fn an_items_cooldown_runs_down_with_its_rate() {
    let mut stage = Stage::new();
    let gun = stage.wield([attack().rate(1.0)]);
    assert_eq!(stage.item(gun).cooldown(), 0.0);
    stage.attack_and_wait(0.38);
    assert_about(stage.item(gun).cooldown(), 0.6);
}

fn straight_throw(impact: Impact) -> Throw {
    Throw { gravity: 0.0.into(), speed: 10.0.into(), damage: 30.0.into(), impact, ..Throw::default() }
}

#[test]
fn proc_13_a_throw_winds_up_after_the_input_is_let_go() {
    let mut stage = Stage::new();
    let post = stage.add_post("Post", 0.0, 4.0);
    let throw = Throw {
        wind_up: 0.3.into(),
        tip: "Muzzle".into(),
        on_hit: vec![mark("thud")],
        ..straight_throw(Impact::Stick)
    };
    let spear = stage.equip(tool(throw));
    stage.attack_and_wait(1.0);
    assert_eq!((stage.times("throw Tool"), stage.count("thud"), stage.health(post)), (vec![300], 1, 70.0));
    assert_eq!((stage.item(spear).user(), stage.events_of("hurt Post")[0].character), (None, stage.hero));
    assert_near(stage.position(stage.child(spear, "Muzzle")), at(0.0, 1.0, 3.955));
}

#[test]
fn a_stuck_item_is_picked_up_again_and_is_whole_when_dropped() {
    let mut stage = Stage::new();
    stage.add_wall(4.0);
    let spear = stage.equip(tool(straight_throw(Impact::Stick)));
    stage.attack_and_wait(0.06);
    assert_eq!(stage.me().focus(), None, "it is in reach, but in flight");
    stage.wait(12.0);
    stage.move_to(stage.hero, at(0.0, 0.0, 3.0));
    stage.wait(0.1);
    stage.send(Interact);
    stage.wait(0.1);
    assert_near(stage.position(spear), at(0.0, 1.0, 3.0));
    stage.send(Drop(spear));
    assert!(stage.has_physics(spear));
}

#[test]
fn a_thrown_item_that_stops_or_comes_to_rest_goes_back_to_physics() {
    for impact in [Impact::Stop, Impact::Bounce] {
        let mut stage = Stage::new();
        stage.add_floor();
        let stone = stage.equip(tool(Throw { gravity: 1.0.into(), ..straight_throw(impact) }));
        stage.attack_and_wait(0.2);
        assert!(!stage.has_physics(stone));
        stage.wait(1.5);
        let first_landing = 10.0 * (2.0f32 / 9.81).sqrt();
        assert!(stage.has_physics(stone));
        assert_eq!(stage.position(stone).z > first_landing + 0.5, impact == Impact::Bounce);
    }
}

fn grenade() -> SuperItem {
    let on_fuse = vec![AreaDamage { hurts_owner: true, ..blast(30.0) }.into(), Consume {}.into()];
    let throw = ProcessorEntry::new(Throw { damage: 0.0.into(), ..straight_throw(Impact::Stick) })
        .on([Moment::Released]);
    item("Grenade").actions([attack().with(LightFuse { seconds: 1.0.into(), on_fuse }).with(throw)])
}

#[test]
fn a_fuse_survives_a_throw_a_drop_an_interruption_and_a_save() {
    type Afterwards = fn(Node) -> Command;
    let cases: [(Afterwards, &str); 4] =
        [(|_| Release(ATTACK), "Post"), (Drop, "Hero"), (|_| Interrupt, "Hero"), (Command::Holster, "Hero")];
    for (afterwards, victim) in cases {
        let mut stage = Stage::new();
        stage.add_post("Post", 0.0, 5.0);
        let grenade = stage.equip(grenade());
        stage.press(ATTACK);
        stage.wait(0.2);
        stage.send(afterwards(grenade));
        stage.save_and_load();
        assert_about(stage.item(grenade).fuse().unwrap(), 0.76);
        stage.wait(1.0);
        let hurts: Vec<_> =
            stage.timeline().into_iter().filter(|(_, line)| line.starts_with("hurt")).collect();
        assert_eq!(hurts, [(1000, format!("hurt {victim}"))]);
        assert!(!stage.graph().is_valid_handle(grenade) && stage.me().items().is_empty());
    }
}

#[test]
fn lighting_a_lit_fuse_changes_nothing() {
    let mut stage = Stage::new();
    stage.equip(tool(LightFuse { seconds: 0.5.into(), on_fuse: vec![mark("boom")] }));
    stage.attack_and_wait(0.2);
    stage.attack_and_wait(1.0);
    assert_eq!(stage.times("boom"), [500]);
}

#[test]
fn a_throw_splits_one_off_a_stack_and_takes_the_fuse_along() {
    let mut stage = Stage::new();
    let post = stage.add_post("Post", 0.0, 5.0);
    let stack = stage.equip(with_stats(grenade(), [Stat::new("Count", 2.0, 5.0)]));
    stage.attack_and_wait(0.2);
    let thrown = stage.items_of("throw Grenade")[0];
    assert_eq!(
        (stage.stat(stack, "Count"), stage.stat(thrown, "Count"), stage.item(stack).fuse()),
        (1.0, 1.0, None)
    );
    assert_eq!(stage.item(thrown).definition().point(&"Muzzle".into()), Some(stage.child(thrown, "Muzzle")));
    stage.wait(1.0);
    assert_eq!(
        (stage.place(stack).as_str(), stage.health(stage.hero), stage.health(post)),
        ("Right Hand", 100.0, 70.0)
    );
    stage.attack_and_wait(1.2);
    assert_eq!((stage.health(post), stage.me().items().len()), (40.0, 0));
}

#[test]
fn one_split_off_a_prefab_stack_has_its_physics_and_survives_a_save() {
    let mut stage = Stage::new();
    stage.add_wall(3.0);
    let prefab =
        stage.item_prefab(with_stats(tool(straight_throw(Impact::Stop)), [Stat::new("Count", 2.0, 5.0)]));
    let root = stage.instantiate(&prefab, at(-50.0, 0.0, 0.0));
    stage.send(Equip(stage.child(root, "Tool")));
    stage.attack_and_wait(0.6);
    stage.save_and_load();
    let thrown = stage.items_of("throw Tool")[0];
    assert!(stage.has_physics(thrown));
    assert_eq!(stage.graph().linear_iter().filter(|node| node.has_script::<SuperItem>()).count(), 2);
    stage.send(Pick(thrown));
    assert_eq!(stage.stat(stage.me().items()[0], "Count"), 2.0);
}
