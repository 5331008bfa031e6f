use super::*;

const GRIP: Vector3<f32> = Vector3::new(0.2, 0.05, 0.1);

fn goal() -> IkGoal {
    IkGoal { point: "Fore Grip".into(), blend: 0.2, ..IkGoal::default() }
}

fn reaching(goal: IkGoal) -> Ik {
    Ik { goals: vec![goal], ..Ik::default() }
}

fn pointing(profile: IkProfile) -> Ik {
    Ik { profile: IkProfile { aim_point: "Muzzle".into(), ..profile }, ..Ik::default() }
}

fn full() -> IkProfile {
    IkProfile { weight: 1.0, ..IkProfile::default() }
}

/// Spawns an item with a turned Fore Grip here. Its Aim Action has this IK.
fn spawn_gun(stage: &mut Stage, set: Ik, action: Ik, place: Vector3<f32>) -> (Node, Node) {
    let gun = stage
        .spawn(item("Gun").actions([Action { ik: action, ..aim() }]).but(|gun| gun.sets.edit()[0].ik = set));
    let grip = build_pivot(stage.graph_mut(), gun, "Fore Grip", place);
    stage.graph_mut()[grip]
        .local_transform_mut()
        .set_rotation(UnitQuaternion::from_euler_angles(0.0, -0.5, 0.3));
    stage.settings(gun).points.push(Point::new("Fore Grip", grip));
    (gun, grip)
}

fn hold_gun(stage: &mut Stage, set: Ik, action: Ik, place: Vector3<f32>) -> (Node, Node) {
    let (gun, grip) = spawn_gun(stage, set, action, place);
    stage.send(Equip(gun));
    stage.wait(0.3);
    (gun, grip)
}

fn look(stage: &mut Stage, direction: Vector3<f32>) {
    stage.send(SetAim(Some(Aim { origin: at(0.0, 1.5, 0.0), direction })));
}

#[test]
fn fault_12_a_hand_reaches_its_goal_at_any_scale_and_the_bones_keep_their_length() {
    for scale in [0.01, 1.0, 2.0] {
        let mut stage = Stage::new();
        let [upper, lower, hand] = figure(&mut stage, scale).left;
        let (_, grip) = hold_gun(&mut stage, reaching(goal()), Ik::default(), GRIP);
        assert!(stage.gap(hand, grip) < 1e-3, "{} m at scale {scale}", stage.gap(hand, grip));
        assert!(degrees_apart(stage.forward(hand), stage.forward(grip)) < 0.1);
        assert_near(at(stage.gap(upper, lower), stage.gap(lower, hand), 0.0), at(0.3, 0.3, 0.0));
    }
}

#[test]
fn ik_1_an_equip_point_on_the_hand_is_what_reaches_the_goal() {
    let mut stage = Stage::new();
    let hand = figure(&mut stage, 1.0).left[2];
    let palm = build_pivot(stage.graph_mut(), hand, "Palm", at(0.0, -0.03, 0.08));
    stage.manager().equip_points[1].node = palm;
    let (_, grip) = hold_gun(&mut stage, reaching(goal()), Ik::default(), GRIP);
    assert!(stage.gap(palm, grip) < 1e-3);
}

#[test]
fn ik_1_weight_and_match_rotation_limit_a_goal() {
    let mut stage = Stage::new();
    let hand = figure(&mut stage, 1.0).left[2];
    let half = IkGoal { weight: 0.5, match_rotation: false, ..goal() };
    let (_, grip) = hold_gun(&mut stage, reaching(half), Ik::default(), GRIP);
    assert_near(stage.position(hand), (at(0.2, 1.1, 0.3) + stage.position(grip)) / 2.0);
    assert_near(stage.forward(hand), Vector3::z());
}

#[test]
fn ik_1_the_elbow_points_at_the_pole() {
    for side in [-1.0, 1.0] {
        let mut stage = Stage::new();
        let [_, elbow, hand] = figure(&mut stage, 1.0).left;
        stage.manager().rig.limbs[0].pole = Vector3::x() * side;
        let (_, grip) = hold_gun(&mut stage, reaching(goal()), Ik::default(), at(0.4, 0.3, 0.0));
        assert!(stage.gap(hand, grip) < 1e-3);
        assert_near(stage.position(elbow), at(0.2 + side * 0.2598, 1.4, 0.15));
    }
}

#[test]
fn ik_1_an_unreachable_or_zero_length_goal_gives_a_finite_pose_within_the_reach() {
    let at_shoulder = at(0.4, 0.3, -0.3);
    for (place, length) in [(at(0.0, 0.0, 50.0), 0.54), (at_shoulder, 0.0)] {
        let mut stage = Stage::new();
        let [upper, lower, hand] = figure(&mut stage, 1.0).left;
        stage.manager().rig.limbs[0].reach = 0.9;
        hold_gun(&mut stage, reaching(goal()), Ik::default(), place);
        assert_near(at(stage.gap(upper, hand), stage.gap(upper, lower), 0.0), at(length, 0.3, 0.0));
    }
}

#[test]
fn ik_2_a_goal_blends_in_and_out_with_its_conditions_and_leaves_no_drift() {
    let mut stage = Stage::new();
    let hand = figure(&mut stage, 1.0).left[2];
    let gated = IkGoal { only_if: vec![ok()], ..goal() };
    let (_, grip) = hold_gun(&mut stage, Ik::default(), reaching(gated), GRIP);
    let (rest, step) = (stage.position(hand), stage.gap(hand, grip) / 10.0);
    let mut follow = |command, end: Option<Node>| {
        stage.queue(command);
        for _ in 0..11 {
            let before = stage.position(hand);
            stage.tick();
            assert!((stage.position(hand) - before).norm() < step + 1e-3, "the hand popped");
        }
        assert_near(stage.position(hand), end.map_or(rest, |grip| stage.position(grip)));
        stage.hero
    };
    for _ in 0..20 {
        let hero = follow(Press(AIM), Some(grip));
        follow(SetStat(hero, "Ok".into(), 0.0), None);
        follow(SetStat(hero, "Ok".into(), 1.0), Some(grip));
        follow(Release(AIM), None);
    }
    assert_eq!((stage.position(hand), stage.me().ik_weights().count()), (rest, 0));
}

#[test]
fn ik_2_a_hand_lets_go_gently_of_an_item_that_is_deleted() {
    let mut stage = Stage::new();
    let hand = figure(&mut stage, 1.0).left[2];
    let (gun, _) = hold_gun(&mut stage, reaching(goal()), Ik::default(), GRIP);
    let held = stage.position(hand);
    stage.delete(gun);
    stage.tick();
    assert!((stage.position(hand) - held).norm() < 0.03);
    stage.wait(0.3);
    assert_near(stage.position(hand), at(0.2, 1.1, 0.3));
}

#[test]
fn ik_3_the_spine_shares_the_turn_that_points_the_muzzle_along_the_aim() {
    let mut stage = Stage::new();
    let Figure { spine, left, .. } = figure(&mut stage, 0.01);
    let (gun, grip) = hold_gun(&mut stage, reaching(goal()), pointing(full()), GRIP);
    look(&mut stage, Vector3::z());
    stage.press(AIM);
    stage.wait(0.2);
    for direction in [at(-1.0, 0.5, 1.0), at(0.2, -1.0, 1.0), at(1.0, 0.0, 1.0)] {
        look(&mut stage, direction);
        assert!(degrees_apart(stage.forward(stage.child(gun, "Muzzle")), direction) < 0.5);
        assert!(stage.gap(left[2], grip) < 1e-3);
    }
    assert_eq!(
        spine.map(|bone| (degrees_apart(stage.forward(bone), Vector3::z()) * 2.0).round()),
        [45.0, 90.0]
    );
}

#[test]
fn ik_3_weight_max_angle_and_blend_limit_the_turn() {
    for (profile, degrees) in [
        (IkProfile { weight: 0.5, ..full() }, 22.5),
        (IkProfile { max_angle: 30.0, ..full() }, 30.0),
        (IkProfile { blend: 1.0, ..full() }, 18.0),
    ] {
        let mut stage = Stage::new();
        figure(&mut stage, 1.0);
        let (gun, _) = hold_gun(&mut stage, Ik::default(), pointing(profile), GRIP);
        look(&mut stage, at(1.0, 0.0, 1.0));
        stage.queue(Press(AIM));
        stage.wait(0.4);
        assert!((degrees_apart(stage.forward(gun), Vector3::z()) - degrees).abs() < 0.1, "{degrees}");
    }
}

#[test]
fn ik_goes_on_through_a_save() {
    let mut stage = Stage::new();
    let hand = figure(&mut stage, 1.0).left[2];
    let (_, grip) = hold_gun(&mut stage, Ik::default(), reaching(goal()), GRIP);
    stage.press(AIM);
    stage.wait(0.3);
    stage.save_and_load();
    stage.tick();
    assert!(stage.gap(hand, grip) < 1e-3);
    stage.release(AIM);
    stage.wait(0.3);
    assert_near(stage.position(hand), at(0.2, 1.1, 0.3));
}

#[test]
fn a_poser_shows_clips_and_ik_outside_play_and_puts_the_bones_back() {
    let mut stage = Stage::new();
    let Figure { left, right, .. } = figure(&mut stage, 1.0);
    let (gun, grip) = spawn_gun(&mut stage, Ik::default(), Ik::default(), GRIP);
    stage.move_to(gun, Vector3::zeros());
    let (hero, arm) = (stage.hero, stage.bone("Arm"));
    let graph = stage.graph_mut();
    graph.link_nodes(gun, right[2]);
    let mut poser = Poser::new(graph, hero).unwrap();
    let timing = poser.play(graph, &ModeRequest::new("Swing"), Side::Right, 0.15).unwrap();
    assert_eq!((timing.seconds, timing.signals), (0.2, vec![(0.1, "Attack".into())]));
    poser.reach(graph, gun, &[&reaching(goal())]);
    graph.update_hierarchical_data();
    assert!(stage.gap(left[2], grip) < 1e-3);
    assert_near(stage.forward(arm), at(1.0, 0.0, 1.0).normalize());
    poser.restore(stage.graph_mut());
    stage.graph_mut().update_hierarchical_data();
    assert_near(stage.position(left[2]), at(0.2, 1.1, 0.3));
    assert_eq!(stage.forward(arm), Vector3::z());
}

#[test]
fn a_broken_rig_is_reported_with_its_fix() {
    type Break = fn(&mut Rig);
    let cases: [(Break, &[&str]); 4] = [
        (|rig| rig.limbs[0].lower = Node::NONE, &["Left Hand", "one below the other"]),
        (|rig| rig.limbs[0].end = rig.limbs[1].end, &["Left Hand", "one below the other"]),
        (|rig| rig.spine.reverse(), &["Spine", "from the waist up"]),
        (|rig| rig.mirror.push(BonePair::default()), &["Mirror", "Choose both"]),
    ];
    for (damage, words) in cases {
        let mut stage = Stage::new();
        figure(&mut stage, 1.0);
        damage(&mut stage.manager().rig);
        hold_gun(&mut stage, reaching(goal()), pointing(full()), GRIP);
        stage.assert_problem(Severity::Error, words);
    }
}

#[test]
fn the_check_names_the_bones_that_an_item_or_ability_needs() {
    let mut stage = Stage::new();
    spawn_gun(&mut stage, reaching(goal()), pointing(full()), GRIP);
    let swing = &mut stage.manager().modes[3].abilities[0];
    (swing.root_motion, swing.mask) = (true, vec![Node::NONE]);
    let problems = format!("{:?}", check_graph(stage.graph(), &Cast::of(stage.graph())));
    for words in ["the limb", "a Spine to aim with", "the Rig has no Root", "Mask of the Mode"] {
        assert!(problems.contains(words), "{words} is not in {problems}");
    }
}

#[test]
fn ik_a_goal_moves_the_limb_that_it_names() {
    let mut stage = Stage::new();
    figure(&mut stage, 1.0);
    let ik = reaching(IkGoal { limb: "Right Hand".into(), ..goal() });
    let (gun, grip) = spawn_gun(&mut stage, ik, Ik::default(), at(-0.2, 0.05, 0.0));
    stage.settings(gun).equip.point = EquipPointId::LEFT_HAND;
    stage.send(Equip(gun));
    stage.wait(0.3);
    assert_near(stage.position(stage.bone("hand.R")), stage.position(grip));
}
