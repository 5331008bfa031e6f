use super::*;

/// Whether the Condition lets an Attack start, on a Stage that has been set up so.
fn passes(condition: impl Into<ConditionEntry>, set_up: impl FnOnce(&mut Stage)) -> bool {
    let mut stage = Stage::new();
    *stage.manager().team = "Blue".into();
    stage.equip(item("Sword").accepts("Shield").actions([attack().when(condition), aim().parallel()]));
    set_up(&mut stage);
    stage.wait(0.1);
    stage.can_start(ATTACK).is_ok()
}

fn targeting(x: f32, z: f32) -> impl Fn(&mut Stage) {
    move |stage| {
        let post = stage.add_post("Post", x, z);
        stage.send(Command::SetTarget(post));
    }
}

fn aiming(degrees: f32) -> Command {
    let (x, z) = degrees.to_radians().sin_cos();
    SetAim(Some(Aim { origin: Vector3::zeros(), direction: at(x, 0.3, z) }))
}

#[test]
fn target_distance_and_angle_measure_from_the_owner_and_fail_with_no_target() {
    let within = |metres: f32| TargetDistance { metres: metres.into(), ..TargetDistance::default() };
    assert!(passes(within(3.2), targeting(0.0, 3.0)) && !passes(within(3.1), targeting(0.0, 3.0)));
    assert!(passes(TargetDistance { comparison: Comparison::Above, ..within(3.1) }, targeting(0.0, 3.0)));
    let ahead = |degrees: f32| TargetAngle { degrees: degrees.into() };
    assert!(passes(ahead(46.0), targeting(-2.0, 2.0)) && !passes(ahead(44.0), targeting(-2.0, 2.0)));
    assert!(
        !passes(within(100.0), |_| ()) && !passes(ahead(180.0), |_| ()) && !passes(LineOfSight {}, |_| ())
    );
}

#[test]
fn line_of_sight_is_blocked_by_scenery_and_not_by_characters() {
    let behind = |wall: bool| {
        move |stage: &mut Stage| {
            if wall {
                stage.add_wall(2.0)
            } else {
                stage.add_rival(2.0)
            };
            targeting(0.0, 5.0)(stage);
        }
    };
    assert!(passes(LineOfSight {}, behind(false)) && !passes(LineOfSight {}, behind(true)));
}

#[test]
fn same_team_compares_the_target_with_the_owner() {
    let of_team = |team: &'static str| {
        move |stage: &mut Stage| {
            let rival = stage.add_rival(3.0);
            *stage.manager_of(rival).team = team.into();
            stage.send(Command::SetTarget(rival));
        }
    };
    assert!(passes(SameTeam {}, of_team("blue")) && !passes(SameTeam {}, of_team("Red")));
}

#[test]
fn aim_angle_has_a_side_each_way() {
    let passes_at = |degrees| {
        passes(AimAngle { left: 100.0, right: 20.0, margin: 5.0 }, |stage| stage.send(aiming(degrees)))
    };
    assert_eq!([99.0, 101.0, -19.0, -21.0].map(passes_at), [true, false, true, false]);
}

#[test]
fn aim_angle_lets_an_action_back_only_past_its_margin() {
    let mut stage = Stage::new();
    let bow = stage.wield([aim().rearming().when(AimAngle { left: 60.0, right: 60.0, margin: 10.0 })]);
    stage.send_all([aiming(55.0), Press(AIM)]);
    let is_playing_at = |degrees| {
        stage.send(aiming(degrees));
        !stage.playing(bow).is_empty()
    };
    assert_eq!(
        [59.0, 61.0, 59.0, 51.0, 49.0, 59.0].map(is_playing_at),
        [true, false, false, false, true, true]
    );
}

#[test]
fn has_item_and_other_hand_see_what_the_character_carries() {
    let has = |item: &str, place| HasItem { item: item.into(), place };
    let (held, stored) =
        (|stage: &mut Stage| _ = stage.equip(shield()), |stage: &mut Stage| _ = stage.holster(shield()));
    assert!(passes(has("Shield", ItemPlace::Held), held) && !passes(has("Shield", ItemPlace::Held), stored));
    assert!(
        passes(has("Shield", ItemPlace::Holstered), stored)
            && !passes(has("Shield", ItemPlace::Holstered), held)
    );
    assert!(
        passes(has("Shield", ItemPlace::Anywhere), stored)
            && !passes(has("Bow", ItemPlace::Anywhere), stored)
    );
    assert!(passes(has("", ItemPlace::Held), stored) && !passes(has("", ItemPlace::Holstered), stored));

    let other = |item_type: &str| OtherHand { item_type: item_type.into() };
    assert!(passes(other("Shield"), held) && !passes(other("Sword"), held) && !passes(other(""), held));
    assert!(passes(other(""), |stage| _ = stage.equip(item("Ring").held_in("Finger"))));
}

#[test]
fn action_playing_looks_for_a_name_or_for_any() {
    let playing = |name: &str| ActionPlaying { action: name.into() };
    assert!(
        passes(playing("Aim"), |stage| stage.press(AIM))
            && !passes(playing("Reload"), |stage| stage.press(AIM))
    );
    assert!(
        passes(ConditionEntry::new(playing("")).on(Subject::Item), |stage| stage.press(AIM))
            && !passes(playing(""), |_| ())
    );
}

#[test]
fn all_any_and_not_combine_conditions() {
    let lists = || [vec![ok(), ok()], vec![ok(), never()], vec![never(), never()]];
    assert_eq!(lists().map(|conditions| passes(AllOf { conditions }, |_| ())), [true, false, false]);
    assert_eq!(lists().map(|conditions| passes(AnyOf { conditions }, |_| ())), [true, true, false]);
    assert_eq!(lists().map(|conditions| passes(NoneOf { conditions }, |_| ())), [false, false, true]);
    assert!(!passes(AnyOf { conditions: vec![ConditionEntry { enabled: false, ..ok() }, never()] }, |_| ()));
}

#[test]
fn charge_is_reads_the_level() {
    let mut stage = Stage::new();
    let half = |comparison| ChargeIs { comparison, level: 0.5.into() };
    let marks = [("strong", Comparison::AtLeast), ("weak", Comparison::Below)]
        .map(|(name, comparison)| mark_on(Moment::PrevCompleted, name).only_if(half(comparison)));
    stage.wield([marks.into_iter().fold(attack().with(Charge::default()), Action::with)]);
    for seconds in [0.2, 0.6] {
        stage.press(ATTACK);
        stage.wait(seconds);
        stage.release(ATTACK);
    }
    assert_eq!(stage.signals(), "weak, strong");
}
