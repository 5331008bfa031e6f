use super::*;
use RiderNotice::*;

const RIGHT: FreeHands = FreeHands { left: false, right: true };
const LEFT: FreeHands = FreeHands { left: true, right: false };

/// The left hand, then the right.
fn on_reins(stage: &Stage) -> [bool; 2] {
    let hands = stage.me().rein_hands();
    [hands.left, hands.right]
}

fn freeing(free_hands: FreeHands) -> Action {
    Action { ik: Ik { free_hands, ..Ik::default() }, ..aim() }
}

fn listening(on: ConditionEntry) -> SuperItem {
    let triggers = vec![SetTrigger::Equip, SetTrigger::Riding];
    let auto = AutoActivation { triggers, on: vec![on.clone()], off: vec![on.inverted()], ignore: false };
    item("Bow").with_set(ActionSet { auto, ..ActionSet::new("Riding", []) })
}

#[test]
fn ride_1_each_notice_tests_the_riding_sets_again() {
    for notice in [
        EnteredMountTrigger,
        ExitedMountTrigger,
        MountStarted,
        MountEnded,
        DismountStarted,
        DismountEnded,
        CalledMount,
    ] {
        let mut stage = Stage::new();
        let bow = stage.equip(listening(ok().inverted()));
        stage.set_ok(false);
        assert_eq!(stage.set(bow), "Default");
        stage.send(Rider(notice));
        assert_eq!((stage.set(bow), stage.me().is_riding()), ("Riding", notice == MountEnded), "{notice:?}");
    }
}

#[test]
fn ride_1_the_riding_set_takes_over_whether_mounting_or_drawing_comes_first() {
    for mounts_first in [true, false] {
        let mut stage = Stage::new();
        let bow = stage.holster(listening(IsRiding {}.into()));
        let [first, second] =
            if mounts_first { [Rider(MountEnded), Equip(bow)] } else { [Equip(bow), Rider(MountEnded)] };
        stage.send(first);
        assert_eq!(stage.set(bow), "Default");
        stage.send(second);
        assert_eq!(stage.set(bow), "Riding");
        stage.send(Rider(DismountStarted));
        assert_eq!(stage.set(bow), "Default");
    }
}

#[test]
fn ride_2_a_hand_with_an_item_never_holds_the_rein() {
    let mut stage = Stage::new();
    stage.send(Rider(MountEnded));
    stage.equip(item("Ring").held_in("Finger"));
    assert_eq!(on_reins(&stage), [true, true]);
    stage.equip(sword());
    assert_eq!(on_reins(&stage), [true, false]);
    stage.equip(shield());
    assert_eq!(on_reins(&stage), [false, false]);
}

#[test]
fn ride_3_free_hands_only_adds_and_only_when_mounted() {
    let mut stage = Stage::new();
    let wide = ActionSet::new("Wide", []).but(|set| set.ik.free_hands = LEFT);
    let lance = stage.equip(item("Lance").actions([freeing(LEFT), attack()]).with_set(wide));
    stage.tap(AIM);
    assert!(!stage.story().contains("ReinHands"));
    stage.send(Rider(MountEnded));
    stage.press(ATTACK);
    assert_eq!(on_reins(&stage), [true, false]);
    stage.send_all([Release(ATTACK), Press(AIM)]);
    assert_eq!(on_reins(&stage), [false, false]);
    stage.release(AIM);
    assert_eq!(on_reins(&stage), [true, false]);
    stage.send(SelectSet(lance, SetChoice::Index(1)));
    assert_eq!(on_reins(&stage), [false, false]);
}

#[test]
fn ride_4_a_hand_regains_the_rein_when_its_last_claim_ends() {
    let mut stage = Stage::new();
    let fists = stage.spawn(item("Fists").actions([freeing(RIGHT)]));
    stage.manager().handling.default_item = ItemSource::Node(fists);
    stage.send(Rider(MountEnded));
    assert_eq!(on_reins(&stage), [true, true]);
    stage.press(AIM);
    assert_eq!(on_reins(&stage), [true, false]);
    stage.release(AIM);
    stage.equip(sword().actions([freeing(LEFT)]));
    let shield = stage.equip(shield());
    stage.press(AIM);
    stage.send(Drop(shield));
    assert_eq!(on_reins(&stage), [false, false]);
    stage.release(AIM);
    assert_eq!(on_reins(&stage), [true, false]);
}

#[test]
fn ride_5_free_hands_take_the_grips_and_the_reins_follow_them() {
    let mut stage = Stage::new();
    let Figure { left, right, .. } = figure(&mut stage, 1.0);
    let root = stage.graph().get_root();
    let horse = build_pivot(stage.graph_mut(), root, "Horse", Vector3::zeros());
    let mut pair = |y| [0.1, -0.1].map(|x| build_pivot(stage.graph_mut(), horse, "Rein", at(x, y, 0.4)));
    let (grips, ends) = (pair(1.2), pair(0.9));
    let reins = Reins {
        left_grip: grips[0].into(),
        right_grip: grips[1].into(),
        left_end: ends[0].into(),
        right_end: ends[1].into(),
    };
    stage.graph_mut()[horse].add_script(reins);
    let expect = |stage: &mut Stage, places: [Vector3<f32>; 2]| {
        stage.wait(0.3);
        ends.into_iter().zip(places).for_each(|(end, place)| assert_near(stage.position(end), place));
    };
    stage.send_all([SetMount(horse), Rider(MountEnded)]);
    expect(&mut stage, [at(0.1, 1.2, 0.4), at(-0.1, 1.2, 0.4)]);
    assert!(stage.gap(left[2], grips[0]) + stage.gap(right[2], grips[1]) < 1e-3);
    stage.wield([freeing(LEFT)]);
    expect(&mut stage, [at(0.1, 1.2, 0.4); 2]);
    stage.press(AIM);
    expect(&mut stage, [at(0.1, 0.9, 0.4), at(-0.1, 0.9, 0.4)]);
    assert_near(stage.position(left[2]), at(0.2, 1.1, 0.3));
}
