use super::*;

fn rifle(rounds: f32) -> SuperItem {
    let reload = Reload { reserve: "Spare".into(), ..Reload::default() };
    item("Rifle").rounds(rounds).actions([action(RELOAD).with(reload)])
}

#[test]
fn fault_7_a_reload_does_not_finish_after_a_swap() {
    let mut stage = Stage::new();
    let (sword, rifle) = (stage.holster(sword()), stage.equip(rifle(3.0)));
    stage.tap(RELOAD);
    stage.wait(0.5);
    stage.send(Equip(sword));
    stage.wait(2.0);
    stage.send(Equip(rifle));
    stage.wait(2.0);
    assert_eq!(
        (stage.count("start Reload"), stage.stat(rifle, "Rounds"), stage.stat(stage.hero, "Spare")),
        (1, 3.0, 60.0)
    );
}

#[test]
fn fault_8_a_dropped_gun_keeps_its_magazine() {
    for rounds in [7.0, 0.0] {
        let mut stage = Stage::new();
        let (rival, rifle) = (stage.add_rival(5.0), stage.equip(rifle(12.0)));
        stage.set_stat(rifle, "Rounds", rounds);
        stage.send(Drop(rifle));
        stage.send_to(rival, Pick(rifle));
        assert_eq!((stage.item(rifle).user(), stage.stat(rifle, "Rounds")), (Some(rival), rounds));
        assert_eq!([stage.hero, rival].map(|character| stage.stat(character, "Spare")), [60.0, 60.0]);
    }
}

fn everything_that_shoots() -> [SuperItem; 3] {
    let throw = Throw { tip: "Muzzle".into(), gravity: 0.0.into(), ..Throw::default() };
    [tool(shot()), tool(Hitscan { muzzle: "Muzzle".into(), ..Hitscan::default() }), tool(throw)]
}

#[test]
fn fault_13_a_muzzle_through_a_wall_hits_the_wall() {
    for aimed in [false, true] {
        for weapon in everything_that_shoots() {
            let mut stage = Stage::new();
            stage.add_scenery("Wall", ColliderShape::cuboid(5.0, 5.0, 0.025), at(0.0, 0.0, 0.375));
            let post = stage.add_post("Post", 0.0, 3.0);
            stage.equip(weapon);
            stage.queue(SetAim(aimed.then(|| Aim { origin: at(0.0, 1.0, -3.0), direction: Vector3::z() })));
            stage.attack_and_wait(0.5);
            assert_eq!((stage.count("hit Wall"), stage.health(post)), (1, 100.0));
        }
    }
}

#[test]
fn fault_18_a_hit_volume_has_its_items_scale() {
    for (scale, healths) in [(1.0, [100.0, 100.0]), (2.0, [80.0, 100.0])] {
        let mut stage = Stage::new();
        let posts = [3.9, 4.1].map(|z| stage.add_post("Post", 0.0, z));
        let sword = stage.spawn(sword());
        stage.set_scale(sword, Vector3::repeat(scale));
        stage.send(Equip(sword));
        stage.attack_and_wait(0.3);
        assert_eq!(posts.map(|post| stage.health(post)), healths);
    }
}

#[test]
fn fault_22_a_jump_in_mid_swing_hits_nothing_on_the_way() {
    // A long jump is noticed. One that could be a stride must be announced.
    let jumps = [
        (50.0, 30.0, None),
        (50.0, 1.5, None),
        (5.0, 1.5, Some(Teleported)),
        (5.0, 1.5, Some(Rider(RiderNotice::MountEnded))),
    ];
    for (hertz, distance, notice) in jumps.into_iter().chain([(5.0, 1.5, None)]) {
        let is_stride = hertz == 5.0 && notice.is_none();
        let mut stage = Stage::at_rate(hertz);
        let post = stage.add_post("Post", distance / 2.0, 1.0);
        stage.equip(tool(Damager { window: 2.0.into(), ..Damager::default() }));
        stage.attack_and_wait(0.4);
        stage.move_to(stage.hero, at(distance, 0.0, 0.0));
        stage.send_all(notice);
        stage.wait(0.4);
        assert_eq!(stage.health(post), if is_stride { 90.0 } else { 100.0 });
    }
}

#[test]
fn fault_22_a_respawn_hits_nothing_on_the_way() {
    let mut stage = Stage::at_rate(5.0);
    let post = stage.add_post("Post", 0.75, 1.0);
    stage.equip(tool(Damager { window: 2.0.into(), ..Damager::default() }));
    stage.attack_and_wait(0.4);
    stage.move_to(stage.hero, at(1.5, 0.0, 0.0));
    stage.send_all([Command::SetState(StateId::DEATH), Command::SetState(StateId::IDLE)]);
    stage.wait(0.4);
    assert_eq!(stage.health(post), 100.0);
}

#[test]
fn fault_23_an_arrow_outlives_its_shooter() {
    let mut stage = Stage::new();
    let [post, bystander] = [(0.0, 20.0), (1.0, 19.0)].map(|(x, z)| stage.add_post("Post", x, z));
    let on_hit = vec![AreaDamage { damage: StatId::new("Power").into(), ..blast(0.0) }.into()];
    stage.equip(with_stats(tool(ProjectileFire { on_hit, ..shot() }), [Stat::new("Power", 25.0, 0.0)]));
    stage.attack_and_wait(0.1);
    stage.delete(stage.hero);
    // New nodes take the places of the deleted ones.
    let others = [40.0, 50.0].map(|x| stage.add_character("Newcomer", at(x, 0.0, 0.0)));
    stage.wait(0.5);
    assert_eq!((stage.health(post), stage.health(bystander)), (65.0, 75.0));
    assert_eq!(others.map(|other| stage.health(other)), [100.0; 2]);
    assert!(stage.events_of("hurt Post").iter().all(|event| event.character == stage.hero));
}

#[test]
fn fault_23_a_spear_falls_when_its_victim_is_deleted() {
    let mut stage = Stage::new();
    let post = stage.add_post("Post", 0.0, 3.0);
    let spear = stage.equip(tool(Throw { gravity: 0.0.into(), impact: Impact::Stick, ..Throw::default() }));
    stage.graph_mut()[spear].as_rigid_body_mut().set_gravity_scale(1.0);
    stage.attack_and_wait(1.0);
    assert_near(stage.position(spear), at(0.0, 1.0, 2.955));
    stage.delete(post);
    stage.wait(0.5);
    assert!(stage.has_physics(spear) && stage.position(spear).y < 0.5);
    assert!((stage.position(spear).z - 2.955).abs() < 0.01);
}

#[test]
fn fault_24_shots_ignore_sensors_and_the_shooters_own_mount_and_gear() {
    for weapon in everything_that_shoots() {
        let mut stage = Stage::new();
        let water = stage.add_scenery("Water", ColliderShape::ball(0.5), at(0.0, 1.0, 2.0));
        let bystander = stage.add_character("Bystander", at(1.0, 0.0, 4.0));
        let interactor = build_collider(
            stage.graph_mut(),
            bystander,
            "Interactor",
            ColliderShape::ball(2.0),
            at(0.0, 1.0, 0.0),
        );
        for sensor in [stage.child(water, "Shape"), interactor] {
            stage.graph_mut()[sensor].as_collider_mut().set_is_sensor(true);
        }
        let (mount, post) = (stage.add_post("Mount", 0.0, 1.0), stage.add_post("Post", 0.0, 8.0));
        stage.move_to(stage.bone("Finger"), at(0.0, 1.0, 0.7));
        stage.equip(item("Ring").held_in("Finger"));
        stage.equip(weapon);
        stage.queue(SetMount(mount));
        stage.attack_and_wait(1.0);
        assert_eq!((stage.hit_points().len(), stage.health(post)), (1, 90.0));
    }
}

/// Two characters with 20 Health shoot each other, the second this much later.
fn trade(rival_first: bool, delay: f32) -> [bool; 2] {
    let mut stage = Stage::empty();
    stage.dt = 0.2;
    let rival = rival_first.then(|| stage.add_rival(1.5));
    stage.hero = stage.add_character("Hero", Vector3::zeros());
    let fighters = [stage.hero, rival.unwrap_or_else(|| stage.add_rival(1.5))];
    for fighter in fighters {
        stage.manager_of(fighter).stats[0].value = 20.0;
    }
    for fighter in fighters {
        stage.arm(fighter, tool(Hitscan { damage: 20.0.into(), ..Hitscan::default() }));
    }
    let now = stage.graph().item_time().unwrap();
    for (fighter, seconds) in fighters.into_iter().zip([0.05, 0.05 + delay]) {
        stage.graph_mut().command_at(fighter, now + Time::from_seconds(seconds), Press(ATTACK));
    }
    stage.wait(0.4);
    fighters.map(|fighter| stage.graph().character(fighter).unwrap().is_dead())
}

#[test]
fn fault_25_time_decides_a_trade_and_node_order_never_does() {
    for rival_first in [false, true] {
        assert_eq!(trade(rival_first, 0.0), [true, true]);
        assert_eq!(trade(rival_first, 0.01), [false, true]);
    }
}

#[test]
fn fault_25_two_sword_blows_at_one_instant_kill_both() {
    for rival_first in [false, true] {
        let mut stage = Stage::empty();
        let [first, second] = if rival_first { [1.5, 0.0] } else { [0.0, 1.5] }.map(|z| {
            let fighter =
                if z > 0.0 { stage.add_rival(z) } else { stage.add_character("Hero", Vector3::zeros()) };
            stage.manager_of(fighter).stats[0].value = 20.0;
            fighter
        });
        for fighter in [first, second] {
            stage.arm(fighter, sword());
        }
        stage.graph_mut().command(first, Press(ATTACK));
        stage.send_to(second, Press(ATTACK));
        stage.wait(0.4);
        assert_eq!(stage.count("state Death"), 2);
    }
}
