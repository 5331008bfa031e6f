use crate::stage::*;

fn rearming_aim() -> Action {
    aim().rearming().when(ok())
}

/// Holds Aim until its Condition has ended it.
fn armed(stage: &mut Stage) {
    stage.press(AIM);
    stage.set_ok(false);
    assert_eq!(stage.actions(), "start Aim, release Aim: Condition, exit Aim");
}

#[test]
fn rearm_1_each_list_of_conditions_arms_a_held_action() {
    let on_set = item("Bow").actions([aim().rearming()]).but(|bow| bow.sets.edit()[0].conditions.push(ok()));
    let bow = |aim| item("Bow").actions([aim]);
    for (bow, restart) in [
        (bow(rearming_aim()), "start Aim"),
        (bow(aim().rearming().when_target(ok())), "start Aim"),
        (on_set, "start Aim"),
        (bow(aim().when(ok())), ""),
    ] {
        let mut stage = Stage::new();
        stage.send(SetTarget(stage.hero));
        stage.equip(bow);
        armed(&mut stage);
        stage.wait(0.5);
        stage.set_ok(true);
        assert_eq!(stage.actions(), restart);
    }
}

#[test]
fn rearm_2_expiry_interruption_and_release_never_arm() {
    for (duration, ending) in [(0.1, CheckSets), (0.0, Command::SetState("Fall".into())), (0.0, Release(AIM))]
    {
        let mut stage = Stage::new();
        let bow = item("Bow").actions([rearming_aim().lasting(duration)]);
        stage.equip(bow.but(|bow| bow.sets.edit()[0].interrupts.states = Filter::including(["Fall"])));
        stage.press(AIM);
        stage.send(ending);
        stage.wait(0.5);
        assert_eq!((stage.count("start Aim"), stage.can_start(AIM)), (1, Ok(())));
    }
}

#[test]
fn rearm_3_a_secondary_resumes_with_its_master_if_still_held() {
    for (meanwhile, resumed) in [(CheckSets, "start Aim, start Attack"), (Release(ATTACK), "start Aim")] {
        let (mut stage, aim) = (Stage::new(), rearming_aim());
        stage.wield([attack().rearming().under(&aim), aim]);
        stage.send_all([Press(AIM), Press(ATTACK)]);
        stage.set_ok(false);
        stage.send(meanwhile);
        stage.forget();
        stage.set_ok(true);
        assert_eq!(stage.actions(), resumed);
    }
}

#[test]
fn rearm_4_retries_pass_every_check_without_pressed_or_failed_reactions() {
    let mut stage = Stage::new();
    stage.wield([rearming_aim().telling().rate(0.25)]);
    stage.press(AIM);
    stage.set_ok(false);
    stage.wait(0.1);
    stage.set_ok(true);
    stage.wait(0.2);
    assert_eq!(stage.signals(), "pressed, started, released, exited, started");
    assert_eq!(stage.times("start Aim"), [0, 250]);
}

#[test]
fn rearm_4_a_charge_resumes_at_its_level_unless_it_resets() {
    for (reset_on_restart, level) in [(false, 0.6), (true, 0.2)] {
        let mut stage = Stage::new();
        let bow = stage.wield([rearming_aim().with(Charge { reset_on_restart, ..Charge::default() })]);
        stage.queue(Press(AIM));
        stage.wait(0.4);
        stage.set_ok(false);
        stage.wait(1.0);
        stage.set_ok(true);
        stage.wait(0.18);
        assert!((stage.item(bow).charge() - level).abs() < 1e-3, "{}", stage.item(bow).charge());
    }
}

#[test]
fn rearm_5_everything_that_lets_go_disarms() {
    let endings: [fn(Node) -> Vec<Command>; 5] = [
        |_| vec![Release(AIM)],
        |_| vec![Command::SetState("Fall".into())],
        |bow| vec![SelectSet(bow, SetChoice::Index(1)), SelectSet(bow, SetChoice::Default)],
        |bow| vec![Unequip(bow), Equip(bow)],
        |_| vec![Command::SetState("Swim".into()), Command::SetState(StateId::IDLE)],
    ];
    for ending in endings {
        let mut stage = Stage::new();
        stage.manager().stow.no_items_in.states = Filter::including(["Swim"]);
        let bow = item("Bow").actions([rearming_aim()]).with_set(ActionSet::new("Other", []));
        let bow =
            stage.equip(bow.but(|bow| bow.sets.edit()[0].interrupts.states = Filter::including(["Fall"])));
        armed(&mut stage);
        stage.send_all(ending(bow));
        stage.set_ok(true);
        assert_eq!((stage.actions().as_str(), stage.can_start(AIM)), ("", Ok(())), "{:?}", ending(bow));
    }
}

#[test]
fn rearm_5_a_toggle_counts_as_held_until_it_is_toggled_off() {
    for (meanwhile, restart) in [(Release(AIM), "start Aim"), (Press(AIM), "")] {
        let mut stage = Stage::new();
        stage.wield([rearming_aim().toggle()]);
        armed(&mut stage);
        stage.send(meanwhile);
        stage.set_ok(true);
        assert_eq!(stage.actions(), restart);
    }
}

#[test]
fn rearm_6_a_refused_press_never_arms_and_a_retry_waits_for_another_main() {
    let mut stage = Stage::new();
    stage.wield([rearming_aim(), attack()]);
    stage.set_ok(false);
    stage.press(AIM);
    stage.set_ok(true);
    assert_eq!(stage.actions(), "refuse Aim: condition");

    armed(&mut stage);
    stage.press(ATTACK);
    stage.set_ok(true);
    stage.release(ATTACK);
    assert_eq!(stage.actions(), "start Attack, release Attack, exit Attack, start Aim");
}

#[test]
fn rearm_7_aim_survives_a_reload_while_it_is_held() {
    for (resumes, meanwhile, starts) in
        [(true, CheckSets, &[0, 320][..]), (true, Release(AIM), &[0]), (false, CheckSets, &[0])]
    {
        let mut stage = Stage::new();
        stage.wield([aim().but(|aim| aim.resume_while_held = resumes), action(RELOAD).lasting(0.3)]);
        stage.press(AIM);
        stage.tap(RELOAD);
        stage.send(meanwhile);
        stage.wait(0.5);
        assert_eq!(stage.times("start Aim"), starts);
    }
}
