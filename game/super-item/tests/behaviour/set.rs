use crate::stage::*;

fn auto(name: &str, trigger: SetTrigger) -> ActionSet {
    ActionSet::new(name, []).but(|set| set.auto.triggers.push(trigger))
}

fn two_sets() -> SuperItem {
    item("Axe").with_set(ActionSet::new("Other", [aim()]))
}

fn named(name: &str) -> SetChoice {
    SetChoice::Named(name.into())
}

#[test]
fn set_1_commands_and_reactions_select_by_name_index_or_default() {
    let mut stage = Stage::new();
    let asking = |id, asked| action(id).but(|action| action.reactions.start = request(asked));
    let axe = item("Axe").actions([asking(ATTACK, ItemRequest::SelectSet("B".into()))]);
    let axe = axe.with_set(ActionSet::new("B", [asking(AIM, ItemRequest::SelectSetAt(2))]));
    let axe = stage.equip(axe.with_set(ActionSet::new("C", [asking(PARRY, ItemRequest::RestoreDefaultSet)])));
    let selections = [named("B"), SetChoice::Index(2), SetChoice::Default].map(|set| SelectSet(axe, set));
    for commands in [selections, [ATTACK, AIM, PARRY].map(Press)] {
        for (command, set) in commands.into_iter().zip(["B", "C", "Default"]) {
            stage.send(command);
            assert_eq!(stage.set(axe), set);
        }
    }
}

#[test]
fn set_2_a_set_is_tested_on_its_own_triggers_only() {
    type Event = fn(&mut Stage, Node);
    let events: [(SetTrigger, Event); 9] = [
        (SetTrigger::Equip, |stage, _| _ = stage.equip(item("Ring").held_in("Finger"))),
        (SetTrigger::Unequip, |stage, shield| stage.send(Unequip(shield))),
        (SetTrigger::State, |stage, _| stage.set_state("Fall")),
        (SetTrigger::Stance, |stage, _| stage.set_stance("Prone")),
        (SetTrigger::Target, |stage, shield| stage.send(SetTarget(shield))),
        (SetTrigger::Mode, |stage, _| stage.play_mode("Guard")),
        (SetTrigger::Interactor, |stage, _| _ = stage.spawn_at(item("Coin"), at(0.0, 0.0, 1.0))),
        (SetTrigger::Riding, |stage, _| stage.send(Rider(RiderNotice::CalledMount))),
        (SetTrigger::External, |stage, _| stage.send(CheckSets)),
    ];
    for (listens_to, _) in events {
        let mut stage = Stage::new();
        let shield = stage.equip(shield());
        let sword = stage.equip(sword().with_set(auto("Auto", listens_to)));
        for (trigger, happen) in events {
            stage.send(SelectSet(sword, SetChoice::Default));
            happen(&mut stage, shield);
            stage.wait(0.04);
            assert_eq!(stage.set(sword) == "Auto", trigger == listens_to, "{listens_to:?} on {trigger:?}");
        }
    }
}

#[test]
fn set_3_the_first_listening_set_that_passes_wins() {
    let mut stage = Stage::new();
    let set = |name| auto(name, SetTrigger::External);
    let axe = item("Axe")
        .with_set(set("Ignored").but(|set| set.auto.ignore = true))
        .with_set(set("Failing").but(|set| set.auto.on.push(never())));
    let axe = stage.equip(axe.with_set(set("First")).with_set(set("Second")));
    stage.send(CheckSets);
    assert_eq!(stage.set(axe), "First");
}

#[test]
fn set_4_the_default_returns_when_no_set_wins_and_off_passes() {
    let mut stage = Stage::new();
    let swim = auto("Swim", SetTrigger::State).but(|set| {
        set.auto.on.push(StateIs { state: "Swim".into() }.into());
        set.auto.off.push(StateIs { state: StateId::IDLE }.into());
    });
    let axe = stage.equip(item("Axe").with_set(swim));
    for (state, set) in [("Swim", "Swim"), ("Fall", "Swim"), ("Idle", "Default")] {
        stage.set_state(state);
        assert_eq!(stage.set(axe), set);
    }
}

#[test]
fn set_5_equipping_resyncs_with_how_things_stand_but_not_with_events() {
    use SetTrigger::*;
    let resyncs = |trigger| {
        let mut stage = Stage::new();
        let axe = stage.equip(item("Axe").with_set(auto("Auto", trigger)));
        stage.set(axe) == "Auto"
    };
    assert_eq!([SetTrigger::Equip, Riding, State, Stance, Interactor, Target].map(resyncs), [true; 6]);
    assert_eq!([Mode, External].map(resyncs), [false; 2]);
}

#[test]
fn set_6_a_swap_changes_the_inputs_and_nothing_else() {
    let mut stage = Stage::new();
    let axe = stage.equip(two_sets().actions([attack()]).rounds(3.0));
    stage.send_all([SelectSet(axe, named("Other")), Press(ATTACK), Press(AIM)]);
    assert_eq!(stage.story(), "leave Default, enter Other, refuse Attack: no_action, start Aim");
    assert_eq!((stage.place(axe).as_str(), stage.stat(axe, "Rounds")), ("Right Hand", 3.0));
}

#[test]
fn set_7_a_swap_ends_actions_and_delays_without_on_interrupt() {
    let mut stage = Stage::new();
    let axe = two_sets().actions([attack().with(mark("late").after(0.1))]);
    let axe = stage.equip(axe.but(|axe| axe.sets.edit()[0].on_interrupt = signal("flinch")));
    stage.press(ATTACK);
    stage.send(SelectSet(axe, named("Other")));
    stage.wait(0.2);
    assert_eq!(stage.story(), "start Attack, cut Attack, leave Default, enter Other");
}

#[test]
fn set_8_the_current_an_unknown_or_an_inactive_set_changes_nothing() {
    for (choice, warning) in [
        (SetChoice::Default, None),
        (named("Nope"), Some("Nope")),
        (SetChoice::Index(7), Some("7")),
        (named("Other"), Some("Other")),
    ] {
        let mut stage = Stage::new();
        let axe = stage.equip(two_sets().but(|axe| axe.sets.edit()[1].active = false));
        stage.send(SelectSet(axe, choice));
        assert_eq!((stage.story().as_str(), stage.set(axe)), ("", "Default"));
        match warning {
            Some(word) => stage.assert_problem(Severity::Warning, &["Axe", word, "Add that set"]),
            None => assert_eq!(stage.problems(), []),
        }
    }
}

#[test]
fn set_9_an_ignore_set_can_be_selected_and_a_stored_item_remembers() {
    let mut stage = Stage::new();
    let axe = stage.holster(two_sets().but(|axe| axe.sets.edit()[1].auto.ignore = true));
    stage.send(SelectSet(axe, named("Other")));
    assert_eq!(stage.story(), "");
    stage.send(Equip(axe));
    assert_eq!(stage.story(), "enter Other, equip Axe");
}

#[test]
fn set_10_a_mode_triggers_on_its_start_and_end_and_off_is_tested_on_any_trigger() {
    let mut stage = Stage::new();
    let guarding = auto("Guarding", SetTrigger::Mode).but(|set| {
        set.auto.on.push(ModePlaying { mode: "Guard".into() }.into());
        set.auto.off.push(ok());
    });
    let axe = stage.equip(item("Axe").with_set(guarding));
    let guard = || Command::PlayMode(ModeRequest::new("Guard"));
    for (command, set) in [
        (guard(), "Guarding"),
        (StopMode("Guard".into()), "Default"),
        (guard(), "Guarding"),
        (CheckSets, "Default"),
    ] {
        stage.send(command);
        assert_eq!(stage.set(axe), set);
    }
}

#[test]
fn set_10_a_resync_is_one_top_down_pass() {
    let mut stage = Stage::new();
    let axe =
        item("Axe").with_set(auto("Top", SetTrigger::Stance)).with_set(auto("Middle", SetTrigger::Equip));
    let axe = stage.holster(axe.with_set(auto("Bottom", SetTrigger::Target)));
    stage.send(Equip(axe));
    assert_eq!(stage.story(), "enter Default, equip Axe, leave Default, enter Top");
}

#[test]
fn set_10_the_side_effects_of_an_equip_do_not_undo_its_resync() {
    let mut stage = Stage::new();
    let ready = auto("Ready", SetTrigger::Equip).but(|set| set.auto.off.push(ok()));
    stage.equip(item("Club"));
    let axe = stage.equip(item("Axe").with_set(ready));
    assert_eq!(stage.set(axe), "Ready");
}
