//! Faults that are known from other item systems.

use crate::stage::*;
use fyrox::event::WindowEvent;

fn machine_gun(interval: f32, rounds: f32) -> SuperItem {
    let repeated = |entry: ProcessorEntry| entry.on([Moment::Updated]);
    let fire = attack().every(interval).with(repeated(Spend::default().into())).with(repeated(shot().into()));
    item("Gun").rounds(rounds).actions([fire])
}

fn swing(stage: &mut Stage) {
    stage.tap(ATTACK);
    stage.wait(0.4);
}

#[test]
fn fault_1_fire_rate_does_not_round_to_frames() {
    for hertz in [24.0, 30.0, 60.0, 144.0] {
        let mut stage = Stage::at_rate(hertz);
        stage.equip(machine_gun(0.1, 500.0));
        stage.queue(Press(ATTACK));
        stage.wait(10.0);
        assert_eq!(stage.count("fire"), 100, "at {hertz} Hz");
    }
}

#[test]
fn fault_2_one_frame_can_hold_many_shots() {
    for (rounds, shots) in [(12.0, 5), (3.0, 3)] {
        let mut stage = Stage::new();
        let gun = stage.equip(machine_gun(0.02, rounds));
        stage.queue(Press(ATTACK));
        stage.step(0.1);
        assert_eq!((stage.count("fire"), stage.stat(gun, "Rounds")), (shots, rounds - shots as f32));
    }
}

#[test]
fn fault_3_a_swing_hits_at_any_frame_rate() {
    for hertz in [5.0, 15.0, 60.0] {
        let mut stage = Stage::at_rate(hertz);
        let [ahead, behind] = [1.5, -1.5].map(|z| stage.add_post("Post", 0.4, z));
        stage.equip(sword());
        swing(&mut stage);
        assert_eq!([stage.health(ahead), stage.health(behind)], [80.0, 100.0], "at {hertz} Hz");
    }
}

#[test]
fn fault_4_a_thin_post_is_hit_at_every_reach() {
    for hertz in [5.0, 60.0] {
        for step in 1..=42 {
            let mut stage = Stage::at_rate(hertz);
            let (reach, angle) = (0.05 * step as f32, 0.07 * step as f32 - 1.5);
            stage.add_post("Post", reach * angle.sin(), reach * angle.cos());
            stage.equip(sword());
            swing(&mut stage);
            assert_eq!(stage.count("hurt Post"), usize::from(step <= 40), "{reach} m at {hertz} Hz");
        }
    }
}

#[test]
fn fault_4_the_tip_of_a_very_fast_swing_misses_nothing() {
    let mut stage = Stage::new();
    stage.manager().modes[3].abilities[0].duration = 0.04;
    for angle in (-15..=15).map(|step| 0.1 * step as f32) {
        stage.add_post("Post", 1.9 * angle.sin(), 1.9 * angle.cos());
    }
    stage.equip(sword());
    swing(&mut stage);
    assert_eq!(stage.count("hurt Post"), 31);
}

#[test]
fn fault_5_a_blade_that_starts_inside_its_target_hits() {
    let mut stage = Stage::new();
    let post = stage.add_post("Post", 0.0, 1.0);
    stage.wield([Action { trigger: "Blade".into(), ..attack().with(Damager::default()) }]);
    for health in [90.0, 80.0] {
        swing(&mut stage);
        assert_eq!(stage.health(post), health);
    }
}

#[test]
fn fault_5_an_overlap_is_found_whatever_the_shape_and_the_depth() {
    let shapes = [
        ColliderShape::ball(0.3),
        ColliderShape::capsule_y(0.6, 0.3),
        ColliderShape::cuboid(0.3, 0.9, 0.3),
        ColliderShape::cuboid(5.0, 5.0, 5.0),
        ColliderShape::cylinder(0.9, 0.3),
    ];
    for shape in shapes {
        let mut stage = Stage::new();
        let mut places = Vec::new();
        for x in [-0.2, 0.0, 0.1] {
            for y in [0.9, 1.0, 1.2] {
                places.extend([0.0, 0.5, 1.0, 1.5, 2.0].map(|z| at(x, y, z)));
            }
        }
        places.iter().for_each(|place| _ = stage.add_scenery("Rock", shape.clone(), *place));
        stage.wield([Action { trigger: "Blade".into(), ..attack().with(Damager::default()) }]);
        stage.press(ATTACK);
        assert_eq!(stage.times("hit Rock"), vec![0; places.len()], "{shape:?}");
    }
}

#[test]
fn fault_6_a_blow_counts_once_for_each_victim() {
    let mut stage = Stage::new();
    let victims = [-1.0, 1.0].map(|x| {
        let victim = stage.add_character("Victim", at(x, 0.0, 1.0));
        for index in 0..6 {
            let graph = stage.graph_mut();
            let limb =
                build_body(graph, "Limb", RigidBodyType::Static, at(0.1 * index as f32 - 0.3, 1.0, 0.0));
            build_collider(graph, limb, "Hitbox", ColliderShape::ball(0.1), Vector3::zeros());
            graph.link_nodes(limb, victim);
        }
        victim
    });
    stage.equip(sword());
    swing(&mut stage);
    assert_eq!(victims.map(|victim| stage.health(victim)), [80.0; 2]);
    assert_eq!((stage.hit_points().len(), stage.health(stage.hero)), (2, 100.0));
}

#[test]
fn fault_7_a_reload_does_not_finish_after_a_swap() {
    let mut stage = Stage::new();
    let reload = action(RELOAD).with(Reload { reserve: "Spare".into(), ..Reload::default() });
    let gun = stage.equip(item("Gun").rounds(3.0).actions([reload]));
    stage.tap(RELOAD);
    stage.equip(item("Axe"));
    stage.wait(2.0);
    stage.send(Equip(gun));
    stage.wait(2.0);
    assert_eq!([stage.stat(gun, "Rounds"), stage.stat(stage.hero, "Spare")], [3.0, 60.0]);
}

#[test]
fn fault_9_a_tap_inside_one_frame_is_not_lost() {
    let mut stage = Stage::new();
    stage.wield([attack()]);
    stage.send_all([InputDown(InputId::ACTION_1), InputUp(InputId::ACTION_1)]);
    assert_eq!(stage.actions(), "start Attack, release Attack, exit Attack");
    stage.send(ReleaseAll);
    assert_eq!(stage.story(), "", "nothing was left held");
}

#[test]
fn fault_10_a_drop_inside_the_holder_flings_neither() {
    for x in [0.0, 0.05, 0.2] {
        let mut stage = Stage::at_rate(60.0);
        stage.add_scenery("Floor", ColliderShape::cuboid(50.0, 0.5, 50.0), at(0.0, -0.5, 0.0));
        let (hero, axe) = (stage.hero, stage.spawn(item("Axe")));
        let solid = stage.child(axe, "Solid");
        stage.graph_mut()[solid].as_collider_mut().set_shape(ColliderShape::cuboid(0.1, 0.1, 0.4));
        for node in [hero, axe] {
            let body = stage.graph_mut()[node].as_rigid_body_mut();
            body.set_body_type(RigidBodyType::Dynamic);
            body.set_gravity_scale(1.0);
        }
        stage.graph_mut()[hero].as_rigid_body_mut().lock_rotations(true);
        stage.move_to(stage.bone("Right Hand"), at(x, 0.0, 0.0));
        stage.send(Equip(axe));
        stage.wait(0.5);
        let stood = stage.position(hero);

        stage.send(Drop(axe));
        for _ in 0..4 {
            stage.wait(0.5);
            let speed = stage.graph()[axe].as_rigid_body().lin_vel().xz().norm();
            assert!(speed < 1.0, "{speed} m/s from {x}");
            assert_near(stage.position(hero), stood);
        }
    }
}

#[test]
fn fault_11_an_item_does_not_inherit_bone_scale() {
    let mut stage = Stage::new();
    let (hand, slot, axe) = (stage.bone("Right Hand"), stage.bone("Back 0"), stage.spawn(item("Axe")));
    let grip = build_pivot(stage.graph_mut(), axe, "Grip", at(0.0, 0.0, -0.2));
    stage.settings(axe).points.push(Point::new(PointId::GRIP, grip));
    stage.set_scale(axe, Vector3::repeat(1.5));
    [hand, slot].into_iter().for_each(|bone| stage.set_scale(bone, Vector3::repeat(0.01)));
    for _ in 0..100 {
        for (command, bone) in
            [(Equip(axe), Some(hand)), (Command::Holster(axe), Some(slot)), (Drop(axe), None)]
        {
            stage.send(command);
            assert_near(stage.world_scale(axe), Vector3::repeat(1.5));
            if let Some(bone) = bone {
                assert_near(stage.position(axe) - stage.position(bone), at(0.0, 0.0, 0.3));
            }
        }
    }
}

#[test]
fn fault_13_a_muzzle_through_a_wall_hits_the_wall() {
    let mut stage = Stage::new();
    stage.add_wall(0.3);
    stage.add_post("Post", 0.0, 3.0);
    stage.equip(pistol());
    swing(&mut stage);
    assert_eq!((stage.count("hit Wall"), stage.count("hit Post")), (1, 0));
}

#[test]
fn fault_14_rate_works_alone_and_its_refusal_says_why() {
    let mut stage = Stage::new();
    stage.wield([attack().rate(1.0)]);
    stage.tap(ATTACK);
    stage.tap(ATTACK);
    let EventKind::ActionRefused { reason, .. } = &stage.events_of("refuse Attack: rate")[0].kind else {
        unreachable!()
    };
    assert_eq!(reason.to_string(), "Rate, 0.98 s left");
}

#[test]
fn fault_16_each_copy_fires_from_its_own_muzzle() {
    let mut stage = Stage::new();
    stage.add_wall(5.0);
    let prefab = stage.item_prefab(pistol());
    let mut roots = [(); 2].map(|()| stage.instantiate(&prefab, at(50.0, 0.0, 0.0))).to_vec();
    roots.push(stage.graph_mut().copy_node_inplace(roots[0], &mut |_, _| true).0);
    for (root, x) in roots.into_iter().zip([2.0, 4.0, 6.0]) {
        let (character, gun) = (stage.add_character("Shooter", at(x, 0.0, 0.0)), stage.child(root, "Pistol"));
        stage.send_to(character, Equip(gun));
        stage.send_to(character, Press(ATTACK));
        stage.wait(0.2);
        assert_near(*stage.hit_points().last().unwrap(), at(x, 1.0, 5.0));
    }
}

#[test]
fn fault_16_a_pasted_action_uses_the_points_of_its_new_item() {
    let mut stage = Stage::new();
    stage.add_wall(5.0);
    let old = stage.spawn(pistol());
    let copied = to_text(&stage.settings(old).sets[0].actions[0], 0).unwrap();
    stage.equip(item("Gun").held_in("Left Hand").rounds(1.0).actions([from_text(&copied).unwrap()]));
    swing(&mut stage);
    assert_near(stage.hit_points()[0], at(0.5, 1.0, 5.0));
}

#[test]
fn fault_22_a_teleport_is_no_swing() {
    let mut stage = Stage::new();
    let post = stage.add_post("Post", 10.0, 1.0);
    stage.wield([Action { trigger: "Blade".into(), ..attack().with(Damager::default()) }]);
    stage.press(ATTACK);
    stage.move_to(stage.hero, at(20.0, 0.0, 0.0));
    stage.wait(0.4);
    assert_eq!(stage.health(post), 100.0);
}

#[test]
fn fault_23_a_shot_outlives_its_shooter_and_a_swing_its_victim() {
    let mut stage = Stage::new();
    let (far, near) = (stage.add_post("Far", 0.0, 20.0), stage.add_post("Near", -1.0, 1.0));
    stage.equip(sword());
    stage.tap(ATTACK);
    stage.delete(near);
    stage.wait(0.4);
    stage.equip(pistol());
    stage.tap(ATTACK);
    stage.delete(stage.hero);
    stage.wait(0.5);
    assert_eq!(stage.health(far), 90.0);
}

/// Whether the hero and the rival are dead after each has stabbed at this time within one tick.
fn duel(times: [f32; 2]) -> [bool; 2] {
    let mut stage = Stage::new();
    let rival = stage.add_character("Rival", at(0.0, 0.0, 1.5));
    let half_turn = UnitQuaternion::from_euler_angles(0.0, std::f32::consts::PI, 0.0);
    // The engine garbles a rigid body's rotation of exactly half a turn, so the Arm turns instead.
    let arm = stage.child(rival, "Arm");
    stage.graph_mut()[arm].local_transform_mut().set_rotation(half_turn);
    let stab = attack().with(Damager { damage: 100.0.into(), ..Damager::default() });
    for character in [stage.hero, rival] {
        let spear = stage.spawn(item("Spear").actions([Action { trigger: "Blade".into(), ..stab.clone() }]));
        stage.send_to(character, Equip(spear));
    }
    let (duellists, now) = ([stage.hero, rival], stage.graph().item_time().unwrap());
    for (character, time) in duellists.into_iter().zip(times) {
        stage.graph_mut().command_at(character, now + Time::from_seconds(time), Press(ATTACK));
    }
    stage.tick();
    duellists.map(|character| stage.graph().character(character).unwrap().is_dead())
}

#[test]
fn fault_25_time_decides_a_trade_and_node_order_does_not() {
    assert_eq!(duel([0.01, 0.01]), [true, true]);
    assert_eq!(duel([0.005, 0.01]), [false, true]);
    assert_eq!(duel([0.01, 0.005]), [true, false]);
}

/// A player that holds the trigger of a repeater.
fn firing_player() -> Stage {
    let mut stage = Stage::new();
    let hero = stage.hero;
    stage.graph_mut()[hero].add_script(ItemInput::default());
    stage.equip(machine_gun(0.1, 500.0));
    stage.send_input(|input| input.commands_for_control(&Control::LeftMouse, true));
    stage.wait(0.24);
    assert_eq!(stage.count("fire"), 2);
    stage
}

fn pause(stage: &mut Stage) {
    stage.scene().enabled.set_value_and_mark_modified(false);
    stage.wait(3.0);
    stage.scene().enabled.set_value_and_mark_modified(true);
}

fn lose_window(stage: &mut Stage) {
    stage.send_input(|input| input.commands_for(&WindowEvent::Focused(false)));
}

#[test]
fn fault_26_a_game_that_follows_input_events_hears_of_a_release_that_was_missed() {
    for interrupt in [pause, lose_window] {
        let mut stage = firing_player();
        interrupt(&mut stage);
        stage.tick();
        let up = EventKind::Input { input: InputId::ACTION_1, down: false };
        assert_eq!(stage.events().filter(|event| event.kind == up).count(), 1);
        assert_eq!(stage.count("release Attack: Blocked"), 1);
    }
}

#[test]
fn fault_26_input_does_not_stick_after_a_pause_a_lost_window_or_a_load() {
    for interrupt in [pause, lose_window, Stage::save_and_load] {
        let mut stage = firing_player();
        interrupt(&mut stage);
        stage.wait(1.0);
        assert_eq!((stage.count("fire"), stage.count("exit Attack")), (2, 1));
        stage.send_input(|input| input.commands_for_control(&Control::LeftMouse, true));
        assert_eq!(stage.count("start Attack"), 2);
    }
}

#[test]
fn fault_26_uneven_ticks_are_no_pause() {
    let mut stage = firing_player();
    (1..200).for_each(|tick| stage.step(1.0 / (20 + tick * 7 % 150) as f32));
    assert_eq!(stage.count("exit Attack"), 0);
}

#[test]
fn fault_27_odd_bones_do_not_poison_an_item() {
    for scale in [at(1.0, 3.0, 0.2), at(-1.0, 1.0, 1.0), at(0.0, 1.0, 1.0), Vector3::zeros()] {
        let mut stage = Stage::new();
        stage.set_scale(stage.bone("Right Hand"), scale);
        let offset = Offset { position: at(0.1, 0.1, 0.1), rotation: at(20.0, 30.0, 40.0) };
        let hands = vec![HandOffset { point: EquipPointId::RIGHT_HAND, offset }];
        stage.set_offsets([ItemOffsets { item: "Sword".into(), hands, ..ItemOffsets::default() }]);
        let sword = stage.equip(sword());
        swing(&mut stage);
        assert!(stage.graph()[sword].global_transform().iter().all(|value| value.is_finite()), "{scale:?}");

        stage.send(Drop(sword));
        stage.wait(0.2);
        let basis = stage.graph()[sword].global_transform().fixed_view::<3, 3>(0, 0).into_owned();
        assert!(basis.is_orthogonal(1e-3) && basis.determinant() > 0.0, "{scale:?} gave {basis}");
        assert!(stage.position(sword).norm() < 3.0, "{scale:?}");
    }
}
