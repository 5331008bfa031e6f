use crate::stage::*;

/// Holds Aim and its Secondary, Attack.
fn firing(aim: Action, others: impl FnOnce(&Action) -> Vec<Action>) -> (Stage, Node) {
    let mut stage = Stage::new();
    let actions = [vec![attack().under(&aim)], others(&aim), vec![aim]].concat();
    let tool = stage.wield(actions);
    stage.send_all([Press(AIM), Press(ATTACK)]);
    assert_eq!(stage.actions(), "start Aim, start Attack");
    (stage, tool)
}

#[test]
fn secondary_1_it_starts_only_beside_its_master() {
    let (mut stage, tool) = firing(aim(), |_| vec![action(PARRY)]);
    assert_eq!(stage.playing(tool), ["Attack", "Aim"]);
    stage.press(PARRY);
    assert_eq!(stage.can_start(ATTACK), Err(Refusal::MasterNotPlaying { master: "Aim".into() }));
}

#[test]
fn secondary_2_it_holds_its_master() {
    let (mut stage, tool) = firing(aim(), |_| vec![]);
    stage.release(AIM);
    stage.wait(1.0);
    assert_eq!(stage.playing(tool), ["Attack", "Aim"]);
}

#[test]
fn secondary_3_the_masters_release_is_deferred() {
    for (aim, release) in [(aim(), "release Aim"), (aim().lasting(0.1), "release Aim: Duration")] {
        let (mut stage, _) = firing(aim, |_| vec![]);
        stage.release(AIM);
        stage.wait(0.2);
        stage.release(ATTACK);
        assert_eq!(stage.actions(), format!("release Attack, exit Attack, {release}, exit Aim"));
    }
}

#[test]
fn secondary_3_pressing_again_cancels_a_deferred_release() {
    let (mut stage, tool) = firing(aim(), |_| vec![]);
    stage.release(AIM);
    stage.press(AIM);
    stage.release(ATTACK);
    assert_eq!(stage.playing(tool), ["Aim"]);
    stage.release(AIM);
    assert_eq!(stage.count("exit Aim"), 1);
}

#[test]
fn secondary_4_conditions_and_forced_ends_end_the_secondary_first() {
    let (mut stage, _) = firing(aim().when(ok()), |_| vec![]);
    stage.set_ok(false);
    assert_eq!(stage.actions(), "cut Attack, release Aim: Condition, exit Aim");

    let (mut stage, _) = firing(aim(), |_| vec![action(PARRY)]);
    stage.press(PARRY);
    assert_eq!(stage.actions(), "cut Attack, cut Aim, start Parry");
}

#[test]
fn secondary_5_siblings_compete_by_priority_and_inherit_the_hold() {
    let siblings = |aim: &Action| vec![action(PARRY).under(aim).priority(-1), action(RELOAD).under(aim)];
    let (mut stage, tool) = firing(aim().priority(9), siblings);
    stage.send_all([Release(AIM), Press(PARRY), Press(RELOAD)]);
    assert_eq!(stage.actions(), "refuse Parry: priority, cut Attack, start Reload");
    assert_eq!(stage.playing(tool), ["Reload", "Aim"]);
    stage.release(RELOAD);
    assert_eq!(stage.actions(), "release Reload, exit Reload, release Aim, exit Aim");
}

#[test]
fn secondary_6_master_survives_reordering_renaming_and_saving() {
    let (mut stage, aim) = (Stage::new(), aim());
    let mut actions = vec![attack().under(&aim), aim, action(PARRY)];
    actions[1].name = "Sight".into();
    actions.rotate_left(1);
    stage.wield(actions);
    stage.save_and_load();
    assert_eq!(stage.can_start(ATTACK), Err(Refusal::MasterNotPlaying { master: "Sight".into() }));
}

#[test]
fn secondary_7_a_bad_master_is_ignored_with_a_warning() {
    let (fire, aim) = (attack(), aim());
    let parry = action(PARRY).under(&aim);
    for (master, why) in [(&action(RELOAD), "not in its set"), (&fire, "itself"), (&parry, "Secondary")] {
        let mut stage = Stage::new();
        stage.wield([fire.clone().under(master), aim.clone(), parry.clone()]);
        stage.press(AIM);
        stage.press(ATTACK);
        assert_eq!(stage.actions(), "start Aim, cut Aim, start Attack");
        stage.assert_problem(Severity::Warning, &["Tool", "Attack", why, "Choose another Master"]);
    }
}
