use crate::stage::*;

fn falling() -> ConditionEntry {
    StateIs { state: "Fall".into() }.into()
}

fn failed_list(stage: &Stage, id: ActionId) -> Option<ConditionList> {
    match stage.can_start(id) {
        Ok(()) => None,
        Err(Refusal::Condition { list, .. }) => Some(list),
        Err(other) => panic!("{other}"),
    }
}

fn with_target() -> (Stage, Node) {
    let mut stage = Stage::new();
    let rival = stage.add_character("Rival", at(5.0, 0.0, 0.0));
    stage.send(SetTarget(rival));
    (stage, rival)
}

#[test]
fn cond_1_owner_conditions_test_the_holder_and_target_conditions_the_target() {
    let (mut stage, rival) = with_target();
    stage.wield([attack().when(falling()), aim().when_target(falling())]);
    stage.send_to(rival, Command::SetState("Fall".into()));
    assert_eq!([ATTACK, AIM].map(|id| failed_list(&stage, id)), [Some(ConditionList::Owner), None]);
    stage.send_to(rival, Command::SetState(StateId::IDLE));
    stage.set_state("Fall");
    assert_eq!([ATTACK, AIM].map(|id| failed_list(&stage, id)), [None, Some(ConditionList::Target)]);
}

#[test]
fn cond_1_set_conditions_apply_to_every_action() {
    let mut stage = Stage::new();
    stage.equip(
        item("Axe").actions([attack(), aim()]).but(|axe| axe.sets.edit()[0].conditions.push(falling())),
    );
    assert_eq!([ATTACK, AIM].map(|id| failed_list(&stage, id)), [Some(ConditionList::Set); 2]);
}

#[test]
fn cond_2_target_conditions_fail_without_a_target() {
    let mut stage = Stage::new();
    stage.wield([attack().when_target(falling().inverted())]);
    assert_eq!(stage.can_start(ATTACK), Err(Refusal::NoTarget));
}

#[test]
fn cond_3_the_order_is_owner_target_set_and_a_deleted_target_is_none() {
    let (mut stage, rival) = with_target();
    let axe = item("Axe").actions([attack().when(ok()).when_target(falling())]);
    stage.equip(axe.but(|axe| axe.sets.edit()[0].conditions.push(falling())));
    stage.set_ok(false);
    assert_eq!(failed_list(&stage, ATTACK), Some(ConditionList::Owner));
    stage.set_ok(true);
    assert_eq!(failed_list(&stage, ATTACK), Some(ConditionList::Target));
    stage.send_to(rival, Command::SetState("Fall".into()));
    assert_eq!(failed_list(&stage, ATTACK), Some(ConditionList::Set));
    stage.set_state("Fall");
    stage.press(ATTACK);

    stage.delete(rival);
    stage.tick();
    assert_eq!(stage.actions(), "start Attack, release Attack: Condition, exit Attack");
    assert_eq!((stage.can_start(ATTACK), stage.me().target()), (Err(Refusal::NoTarget), None));
}

#[test]
fn cond_4_a_list_passes_if_all_its_entries_do_and_testing_changes_nothing() {
    let mut stage = Stage::new();
    let skipped = never().but(|entry| entry.enabled = false);
    let failing = attack().telling().when(ok()).when(never());
    stage.wield([failing, aim().when(ok()).when(never().inverted()).when(skipped), action(PARRY)]);
    assert_eq!([ATTACK, AIM, PARRY].map(|id| stage.can_start(id).is_ok()), [false, true, true]);
    stage.tick();
    assert_eq!(stage.story(), "");
}

#[test]
fn cond_4_an_empty_auto_activation_off_never_passes() {
    let mut stage = Stage::new();
    let axe = stage.equip(item("Axe").with_set(ActionSet::new("Other", [])));
    stage.send_all([SelectSet(axe, SetChoice::Index(1)), CheckSets]);
    assert_eq!(stage.set(axe), "Other");
}

#[test]
fn cond_5_a_condition_may_name_its_subject() {
    let (mut stage, rival) = with_target();
    let is =
        |value: f32, subject| ConditionEntry::new(StatIs::new("Ok", Comparison::Equal, value)).on(subject);
    let attack = attack().when(is(2.0, Subject::Target)).when(is(3.0, Subject::Item));
    let axe = item("Axe").actions([attack.when_target(is(1.0, Subject::Owner))]);
    stage.equip(axe.but(|axe| axe.stats.push(Stat::new("Ok", 3.0, 0.0))));
    assert_eq!(failed_list(&stage, ATTACK), Some(ConditionList::Owner));
    stage.set_stat(rival, "Ok", 2.0);
    assert_eq!(stage.can_start(ATTACK), Ok(()));
}
