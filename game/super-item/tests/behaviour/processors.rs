use crate::stage::*;
use Moment::*;

#[test]
fn proc_1_processors_run_in_list_order_at_each_of_their_moments() {
    let mut stage = Stage::new();
    let skipped = mark("skipped").but(|entry| entry.enabled = false);
    let attack = attack().with(mark("a").on([Start, Released])).with(mark("b").on([Start, Updated]));
    stage.wield([attack.with(skipped).with(mark_on(Released, "c"))]);
    stage.press(ATTACK);
    stage.release(ATTACK);
    assert_eq!(stage.actions(), "start Attack, a, b, b, release Attack, a, c, exit Attack");
}

#[test]
fn proc_2_a_delay_postpones_its_own_run_only() {
    let mut stage = Stage::new();
    stage.wield([attack().with(mark("late").after(0.05)).with(mark("prompt"))]);
    stage.press(ATTACK);
    stage.wait(0.1);
    assert_eq!([stage.times("prompt"), stage.times("late")], [[0], [50]]);
}

#[test]
fn proc_3_an_outcome_runs_every_later_processor_flagged_for_it() {
    for (held, signals) in [(0.2, "a, b"), (0.0, "cut short")] {
        let mut stage = Stage::new();
        let attack = attack().with(mark_on(PrevCompleted, "earlier")).with(wait(0.1));
        let attack = attack.with(mark_on(PrevCompleted, "a")).with(mark_on(PrevInterrupted, "cut short"));
        stage.wield([attack.with(mark_on(PrevCompleted, "b"))]);
        stage.press(ATTACK);
        stage.wait(held);
        stage.release(ATTACK);
        assert_eq!(stage.signals(), signals);
    }
}

#[test]
fn proc_4_only_timed_processors_report_and_a_chain_runs_each_once() {
    let mut stage = Stage::new();
    let attack = attack().with(mark("instant")).with(wait(0.1));
    let attack = attack.with(wait(0.1).on([PrevCompleted]).named("Second"));
    stage.wield([attack
        .with(mark_on(PrevCompleted, "any"))
        .with(mark_on(PrevCompleted, "named").following("Second"))]);
    stage.press(ATTACK);
    stage.wait(1.0);
    assert_eq!([stage.times("any"), stage.times("named")], [[100], [200]]);
}

#[test]
fn proc_5_each_trigger_has_its_own_timer_which_survives_a_normal_exit() {
    let mut stage = Stage::new();
    stage.wield([attack().with(mark("c").after(0.11)).with(mark("a").after(0.1)).with(mark("b").after(0.1))]);
    stage.tap(ATTACK);
    stage.tap(ATTACK);
    stage.step(1.0);
    assert_eq!(stage.signals(), "a, b, c, a, b, c");
    assert_eq!(stage.times("a"), [100, 120]);
}

#[test]
fn proc_5_unequip_drop_stow_and_death_cancel_delays() {
    let endings: [fn(Node) -> Command; 4] =
        [Unequip, Drop, |_| Command::SetState("Swim".into()), |_| Command::SetState(StateId::DEATH)];
    for ending in endings {
        let mut stage = Stage::new();
        stage.manager().stow.no_items_in.states = Filter::including(["Swim"]);
        stage.manager().handling.self_store_holster = false;
        let axe = item("Axe").actions([attack().with(mark("late").after(0.2))]);
        let axe = stage.equip(axe.but(|axe| axe.while_equipped.edit().push(mark("later").after(0.2))));
        stage.tap(ATTACK);
        stage.send(ending(axe));
        stage.send_all([Command::SetState(StateId::IDLE), Equip(axe)]);
        stage.wait(0.16);
        assert_eq!(stage.signals(), "", "{:?}", ending(axe));
    }
}

#[test]
fn proc_6_a_normal_exit_reports_interrupted_and_a_forced_end_only_cleans_up() {
    for (ending, signals) in [(Release(ATTACK), "cut short"), (Press(AIM), "")] {
        let mut stage = Stage::new();
        let attack = attack().with(block(PARRY)).with(wait(0.2)).with(mark_on(PrevInterrupted, "cut short"));
        stage.wield([attack.with(mark_on(PrevCompleted, "done")), aim()]);
        stage.press(ATTACK);
        stage.send(ending);
        stage.wait(0.4);
        assert_eq!(stage.signals(), signals);
        assert!(!stage.me().is_blocked(&PARRY));
    }
}

#[test]
fn proc_7_a_looping_ability_keeps_its_action_playing_after_release() {
    for (mode, ending) in [("Guard", StopMode("Guard".into())), ("Dance", Press(ATTACK))] {
        let mut stage = Stage::new();
        stage.wield([attack().with(PlayMode::new(mode, ""))]);
        stage.tap(ATTACK);
        stage.wait(2.0);
        assert_eq!(stage.actions(), "start Attack, release Attack");
        stage.send(ending);
        assert_eq!(stage.story(), format!("end {mode}, exit Attack"));
    }
}

#[test]
fn proc_7_a_condition_or_lost_input_ends_a_looping_ability() {
    for (ending, cause) in [(Command::SetState("Fall".into()), "Condition"), (ReleaseAll, "Blocked")] {
        let mut stage = Stage::new();
        stage.wield([attack().when(StateIs { state: StateId::IDLE }).with(PlayMode::new("Guard", ""))]);
        stage.press(ATTACK);
        stage.send(ending);
        assert_eq!(stage.actions(), format!("start Attack, release Attack: {cause}, exit Attack"));
        assert_eq!(stage.count("end Guard"), 1);
    }
}

#[test]
fn proc_8_the_override_lasts_one_activation_and_is_never_saved() {
    let mut stage = Stage::new();
    let tool = stage.wield([attack().with(ProcessorEntry::new(PlayMode::new("Guard", "")).only_if(ok()))]);
    stage.tap(ATTACK);
    assert!(stage.settings(tool).sets[0].actions[0].stop_on_release);
    stage.play_mode("Swing");
    assert_eq!(stage.actions(), "start Attack, release Attack, exit Attack");
    stage.set_ok(false);
    stage.tap(ATTACK);
    assert_eq!(stage.actions(), "start Attack, release Attack, exit Attack");
}

#[test]
fn proc_9_a_damager_without_a_trigger_does_nothing_and_warns_once() {
    let mut stage = Stage::new();
    let post = stage.add_post("Post", 0.0, 1.0);
    stage.wield([attack().with(Damager::default())]);
    stage.tap(ATTACK);
    stage.tap(ATTACK);
    assert_eq!((stage.count("exit Attack"), stage.health(post)), (2, 100.0));
    stage.assert_problem(Severity::Warning, &["Tool", "Attack", "Set its Trigger"]);
}

#[test]
fn proc_10_a_clip_signal_runs_the_action_of_that_name() {
    let mut stage = Stage::new();
    let swing = attack().named("Other").with(PlayMode::new("Swing", "")).with(mark_on(Animation, "wrong"));
    stage.wield([swing, aim().named("Attack").with(mark_on(Animation, "signal"))]);
    stage.tap(ATTACK);
    stage.wait(0.38);
    stage.send(RunProcessors("Attack".into()));
    assert_eq!((stage.times("signal"), stage.count("wrong")), (vec![100, 400], 0));
}

#[test]
fn proc_11_an_action_with_no_processors_starts_and_ends() {
    let mut stage = Stage::new();
    stage.wield([attack()]);
    stage.tap(ATTACK);
    assert_eq!(stage.story(), "start Attack, release Attack, exit Attack");
}

#[test]
fn proc_12_only_if_skips_one_processor_or_reaction() {
    let mut stage = Stage::new();
    let attack = attack().with(mark("maybe").only_if(ok())).with(mark("always"));
    let reaction = signal("reaction").remove(0).only_if(ok());
    stage.wield([attack.but(|attack| attack.reactions.start.push(reaction))]);
    for (passes, signals) in [(true, "reaction, maybe, always"), (false, "always")] {
        stage.set_ok(passes);
        stage.tap(ATTACK);
        assert_eq!(stage.signals(), signals);
    }
}

#[test]
fn proc_12_an_unpaid_cost_stops_the_pass() {
    let mut stage = Stage::new();
    stage.equip(pistol().rounds(1.0));
    stage.tap(ATTACK);
    stage.tap(ATTACK);
    assert_eq!((stage.times("fire"), stage.times("lack Rounds")), (vec![0], vec![20]));
}

#[test]
fn proc_13_a_blow_started_on_release_still_lands() {
    let damager = Damager { window: 0.3.into(), ..Damager::default() };
    let (swing, damager) = (ProcessorEntry::new(PlayMode::new("Swing", "")), ProcessorEntry::new(damager));
    for (processors, exit, health) in [(vec![swing.clone()], 200, 100.0), (vec![swing, damager], 300, 90.0)] {
        let mut stage = Stage::new();
        let post = stage.add_post("Post", 1.0, 1.0);
        let processors = processors.into_iter().map(|entry| entry.on([Released])).collect();
        stage.wield([Action { trigger: "Blade".into(), processors, ..attack() }]);
        stage.tap(ATTACK);
        stage.wait(0.5);
        assert_eq!((stage.times("exit Attack"), stage.health(post)), (vec![exit], health));
    }
}

#[test]
fn proc_14_while_equipped_processors_run_without_an_action_and_are_undone() {
    let mut stage = Stage::new();
    let other = ActionSet::new("Other", []).but(|set| set.while_equipped.push(block(AIM).into()));
    let axe = stage.equip(item("Axe").with_set(other).but(|axe| {
        *axe.while_equipped.edit() = vec![block(PARRY).into(), mark_on(Updated, "hum")];
    }));
    let blocked = |stage: &Stage| [PARRY, AIM].map(|id| stage.me().is_blocked(&id));
    stage.send(SelectSet(axe, SetChoice::Index(1)));
    assert_eq!(blocked(&stage), [true, true]);
    stage.send(SelectSet(axe, SetChoice::Default));
    assert_eq!(blocked(&stage), [true, false]);
    stage.send(Unequip(axe));
    assert_eq!((blocked(&stage), stage.count("hum")), ([false, false], 2));
}
