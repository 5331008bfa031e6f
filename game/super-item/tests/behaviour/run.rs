use crate::stage::*;
use Moment::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Signals the delta of each run, in milliseconds.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
struct TellDelta {}

impl Processor for TellDelta {
    const KIND: Kind = test_kind("Tell Delta");
    type State = ();

    fn summary(&self) -> String {
        String::new()
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let text = format!("{:.0}", ctx.delta() * 1e3);
        ctx.signal(text.as_str().into());
        Progress::Done
    }
}

fn repeater(interval: f32) -> Action {
    attack().every(interval).with(mark_on(Updated, "repeat"))
}

#[test]
fn run_1_conditions_are_retested_every_frame_and_before_each_repeat() {
    let mut stage = Stage::new();
    stage.wield([repeater(5.0).when(ok())]);
    stage.press(ATTACK);
    stage.set_ok(false);
    assert_eq!(stage.times("exit Attack"), [20]);

    let spend = ProcessorEntry::new(Spend::default()).on([Updated]);
    stage.equip(pistol().rounds(2.0).actions([repeater(0.01).when(StatIs::default()).with(spend)]));
    stage.queue(Press(ATTACK));
    stage.step(0.1);
    assert_eq!(stage.actions(), "start Attack, repeat, repeat, release Attack: Condition, exit Attack");
}

#[test]
fn run_1_a_condition_that_fails_as_a_repeat_is_due_stops_that_repeat() {
    let mut stage = Stage::new();
    stage.wield([repeater(0.1).when(ok())]);
    stage.schedule(0.2, SetStat(stage.hero, "Ok".into(), 0.0));
    stage.press(ATTACK);
    stage.wait(0.4);
    assert_eq!(stage.times("repeat"), [100]);
}

#[test]
fn run_2_update_rate_0_runs_each_frame_with_the_real_delta() {
    let mut stage = Stage::new();
    stage.wield([attack().with(ProcessorEntry::new(TellDelta {}).on([Updated]))]);
    stage.queue(Press(ATTACK));
    [0.01, 0.25, 0.04].into_iter().for_each(|dt| stage.step(dt));
    assert_eq!(stage.signals(), "10, 250, 40");
}

#[test]
fn run_3_a_positive_update_rate_repeats_the_updated_processors_alone() {
    let mut stage = Stage::new();
    stage.wield([repeater(0.1).with(mark("once")).with(wait(0.25)).with(mark_on(PrevCompleted, "waited"))]);
    stage.queue(Press(ATTACK));
    stage.wait(1.0);
    assert_eq!((stage.count("repeat"), stage.count("once"), stage.times("waited")), (10, 1, vec![250]));
}

#[test]
fn run_4_updates_never_come_with_the_start() {
    for (interval, first) in [(0.1, 120), (0.0, 40)] {
        let mut stage = Stage::new();
        stage.wield([repeater(interval)]);
        stage.schedule(0.02, Press(ATTACK));
        stage.wait(0.2);
        assert_eq!(stage.times("repeat")[0], first);
    }
}

#[test]
fn run_5_leftover_time_carries_over() {
    let mut stage = Stage::new();
    stage.wield([repeater(0.03)]);
    stage.queue(Press(ATTACK));
    stage.wait(0.12);
    assert_eq!(stage.times("repeat"), [30, 60, 90, 120]);
}

#[test]
fn run_5_a_frame_catches_up_64_runs_and_discards_the_rest() {
    let mut stage = Stage::new();
    stage.wield([repeater(0.01)]);
    stage.queue(Press(ATTACK));
    stage.step(2.0);
    assert_eq!(stage.count("repeat"), 64);
    stage.tick();
    assert_eq!(stage.times("repeat")[64..], [2010, 2020]);
}

#[test]
fn run_6_a_duration_ignores_the_input_and_releases_on_expiry() {
    for (duration, held, exit) in [(0.0, 0.3, 300), (-1.0, 0.3, 300), (0.15, 0.3, 150), (0.15, 0.02, 150)] {
        let mut stage = Stage::new();
        stage.wield([attack().lasting(duration)]);
        stage.schedule(held, Release(ATTACK));
        stage.press(ATTACK);
        stage.wait(0.5);
        assert_eq!(stage.times("exit Attack"), [exit]);
    }
}

#[test]
fn run_7_a_start_from_code_plays_until_code_stops_it() {
    let mut stage = Stage::new();
    let tool = stage.wield([attack()]);
    stage.send(StartAction(tool, "Attack".into()));
    stage.tap(ATTACK);
    stage.wait(1.0);
    assert_eq!(stage.actions(), "start Attack, refuse Attack: already_playing");
    stage.send(StopAction(tool, "Attack".into()));
    assert_eq!(stage.actions(), "release Attack, exit Attack");
}

#[test]
fn run_7_a_repeat_due_at_expiry_runs_before_the_release() {
    let mut stage = Stage::new();
    stage.wield([repeater(0.1).lasting(0.3)]);
    stage.tap(ATTACK);
    stage.wait(0.5);
    assert_eq!(
        stage.actions(),
        "start Attack, repeat, repeat, repeat, release Attack: Duration, exit Attack"
    );
}

#[test]
fn run_8_a_failing_prerequisite_or_condition_releases() {
    for (change, cause) in [(Press(PARRY), "Blocked"), (Command::SetState("Fall".into()), "Condition")] {
        let mut stage = Stage::new();
        let attack = attack().when(StateIs { state: StateId::IDLE });
        stage.wield([attack, action(PARRY).parallel().with(block(ATTACK))]);
        stage.press(ATTACK);
        stage.send(change);
        assert!(stage.actions().ends_with(&format!("release Attack: {cause}, exit Attack")));
    }
}

#[test]
fn run_9_release_runs_its_processors_and_exits_if_stop_on_release_is_set() {
    for (attack, end) in [(attack(), ", exit Attack"), (attack().outlasting_release(), "")] {
        let mut stage = Stage::new();
        stage.wield([attack.with(mark_on(Released, "loose"))]);
        stage.tap(ATTACK);
        assert_eq!(stage.actions(), format!("start Attack, release Attack, loose{end}"));
    }
}

#[test]
fn run_10_release_happens_once_and_updates_go_on() {
    let mut stage = Stage::new();
    stage.wield([repeater(0.1).outlasting_release().when(ok()).with(mark_on(Released, "loose"))]);
    stage.tap(ATTACK);
    stage.tap(ATTACK);
    stage.set_ok(false);
    stage.wait(0.2);
    assert_eq!(stage.signals(), "loose, repeat, repeat");
}

#[test]
fn run_11_a_normal_exit_waits_for_can_exit_and_for_a_secondary() {
    for (fire_until, exit) in [(0.1, 500), (0.7, 700)] {
        let (mut stage, aim) = (Stage::new(), aim().with(hold_exit()));
        stage.wield([attack().under(&aim), aim]);
        stage.schedule(fire_until, Release(ATTACK));
        stage.send_all([Press(AIM), Release(AIM), Press(ATTACK)]);
        stage.wait(1.0);
        assert_eq!(stage.times("exit Aim"), [exit]);
    }
}

#[test]
fn run_12_a_block_honours_can_exit_and_an_unusable_action_exits_regardless() {
    let exits = |change: fn(&mut Stage, Node)| {
        let mut stage = Stage::new();
        let tool = stage.wield([attack().with(hold_exit()), action(PARRY).parallel().with(block(ATTACK))]);
        stage.press(ATTACK);
        change(&mut stage, tool);
        stage.wait(1.0);
        [stage.times("exit Attack"), stage.times("cut Attack")].concat()
    };
    assert_eq!(exits(|stage, _| stage.press(PARRY)), [500]);
    assert_eq!(exits(|stage, tool| stage.send(SetActionActive(tool, "Attack".into(), false))), [20]);
    assert_eq!(exits(|stage, tool| stage.send(SetSetActive(tool, "Default".into(), false))), [20]);
    assert_eq!(exits(|stage, tool| stage.send(Unequip(tool))), [20]);
    assert!(matches!(exits(|stage, tool| stage.set_enabled(tool, false))[..], [20..=40]));
}

#[test]
fn run_12_can_exit_is_reset_on_each_start() {
    let mut stage = Stage::new();
    stage.wield([attack().restartable().with(ProcessorEntry::new(hold_exit()).only_if(ok()))]);
    stage.tap(ATTACK);
    stage.set_ok(false);
    stage.tap(ATTACK);
    assert_eq!(stage.times("exit Attack"), [40]);
}

#[test]
fn run_13_a_forced_end_never_shoots() {
    let mut stage = Stage::new();
    let draw = attack().telling().with(hold_exit()).with(Charge::default());
    let draw = draw.with(mark("shot").on([Released, PrevCompleted])).with(mark("late").after(0.1));
    stage.wield([draw, aim()]);
    stage.press(ATTACK);
    stage.forget();
    stage.press(AIM);
    stage.release(ATTACK);
    stage.wait(1.5);
    assert_eq!(stage.actions(), "cut Attack, exited, start Aim");
}

#[test]
fn run_14_a_release_carries_its_cause_and_only_input_completes_a_charge() {
    for (ending, signals) in [
        (Release(ATTACK), "shot, Input"),
        (CheckSets, "Duration"),
        (Command::SetState("Fall".into()), "Condition"),
        (Press(PARRY), "Blocked"),
    ] {
        let mut stage = Stage::new();
        let mut draw = attack().when(StateIs { state: StateId::IDLE }).with(Charge::default());
        draw = draw.with(mark_on(PrevCompleted, "shot")).lasting(if ending == CheckSets { 0.1 } else { 0.0 });
        for cause in
            [ReleaseCause::Input, ReleaseCause::Duration, ReleaseCause::Condition, ReleaseCause::Blocked]
        {
            draw = draw.with(mark_on(Released, cause.as_ref()).only_if(ReleasedBy { cause }));
        }
        stage.wield([draw, action(PARRY).parallel().with(block(ATTACK))]);
        stage.press(ATTACK);
        stage.send(ending);
        stage.wait(0.2);
        assert_eq!(stage.signals(), signals);
    }
}
