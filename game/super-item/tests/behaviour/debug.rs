//! The trace, the status text and the Debug flag.

use crate::stage::*;
use fyrox::core::log::Log;
use std::io::Write;

fn trace(stage: &Stage) -> Vec<String> {
    stage.graph().item_trace(stage.hero).map(TraceEntry::to_string).collect()
}

fn gun(debug: bool) -> SuperItem {
    let fire = attack().named("Fire").rate(0.2).when(StatIs::default()).with(Spend::default());
    item("Gun")
        .rounds(2.0)
        .actions([Action { debug, ..fire }, aim().with(block(PARRY)).with(mark("late").after(1.0))])
}

/// Fire exits, comes too early, is interrupted, and finds the gun empty.
fn shoot(stage: &mut Stage) {
    stage.tap(ATTACK);
    stage.wait(0.06);
    stage.tap(ATTACK);
    stage.wait(0.2);
    stage.send_all([Press(ATTACK), Interrupt, Release(ATTACK)]);
    stage.wait(0.2);
    stage.tap(ATTACK);
}

/// What is logged about an item of this name while it shoots, and the events meanwhile.
fn logged(name: &str, debug: bool) -> (Vec<String>, Vec<(u32, String)>) {
    let (sender, log) = std::sync::mpsc::channel();
    Log::add_listener(sender);
    let mut stage = Stage::new();
    stage.equip(gun(debug).but(|gun| gun.identity.id = name.into()));
    shoot(&mut stage);
    stage.tap(AIM);
    let lines = log.try_iter().map(|message| message.content.trim_end().to_owned());
    let lines = lines.filter(|line| line.starts_with("Super Item") && line.contains(name));
    (lines.collect(), stage.timeline())
}

#[test]
fn debug_1_the_flag_logs_its_actions_starts_exits_interruptions_and_failures() {
    let (lines, _) = logged("Noisy", true);
    let told: Vec<_> = lines.iter().map(|line| line.split_once("\"Noisy\": ").unwrap().1).collect();
    let expected = [
        "Fire started",
        "Fire released: Input",
        "Fire exited",
        "Fire refused: Rate, 0.12 s left",
        "Fire started",
        "Fire interrupted",
        "Fire refused: Condition on owner failed: Rounds 0 < 1",
    ];
    assert_eq!(told, expected);
    assert_eq!(logged("Quiet", false).0, [""; 0]);
}

#[test]
fn debug_3_a_log_names_the_frame_item_action_and_check_and_changes_nothing() {
    let (lines, events) = logged("Watched", true);
    assert_eq!(lines[3], r#"Super Item: frame 5, "Hero", "Watched": Fire refused: Rate, 0.12 s left"#);
    assert_eq!(events, logged("Unwatched", false).1);
}

#[test]
fn trace_tells_runs_and_failed_values_in_order_and_only_while_it_is_on() {
    let mut stage = Stage::new();
    stage.equip(gun(false).rounds(1.0));
    stage.tap(RELOAD);
    stage.graph_mut().set_item_tracing(true);
    stage.press(ATTACK);
    let expected = [
        "Fire started",
        "Fire ran Spend on Start: spend 1 Rounds",
        "Fire released: Condition on owner failed: Rounds 0 < 1",
        "Fire exited",
    ];
    assert_eq!(trace(&stage), expected);
    stage.graph_mut().set_item_tracing(false);
    stage.tap(ATTACK);
    assert_eq!(trace(&stage), [""; 0]);
}

#[test]
fn trace_keeps_each_characters_latest_entries() {
    let mut stage = Stage::new();
    let other = stage.add_character("Other", at(5.0, 0.0, 0.0));
    stage.graph_mut().set_item_tracing(true);
    stage.send_to(other, Press(AIM));
    stage.send_all(vec![Press(ATTACK); TRACE_LENGTH].into_iter().chain([Press(PARRY)]));
    let hero = trace(&stage);
    assert_eq!((hero.len(), &hero[TRACE_LENGTH - 1][..13]), (TRACE_LENGTH, "Parry refused"));
    assert_eq!(Vec::from_iter(stage.graph().item_trace(other).map(|entry| &entry.character)), ["Other"]);
}

#[test]
fn trace_allocates_nothing_while_it_is_off() {
    let allocations = |action: Action, traced| {
        let mut stage = Stage::new();
        stage.graph_mut().set_item_tracing(traced);
        stage.wield([action]);
        stage.press(ATTACK);
        stage.wait(0.2);
        heap_use(|| stage.wait(1.0)).allocations
    };
    let busy = || attack().when(ok()).with(ProcessorEntry::new(FaceTarget {}).on([Moment::Updated]));
    assert_eq!(allocations(busy(), false), allocations(aim(), false));
    assert!(allocations(busy(), true) > allocations(busy(), false));
}

#[test]
fn trace_tail_reads_whole_lines_and_starts_again_when_the_file_does() {
    let path =
        std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{}.trace", std::process::id()));
    let mut tail = TraceTail::new(&path);
    let mut texts = || Vec::from_iter(tail.read_new().unwrap().into_iter().map(|entry| entry.text));
    let mut file = std::fs::File::create(&path).unwrap();
    file.write_all(b"(text: \"one\")\r\n\xff nonsense\n(text: \"t").unwrap();
    assert_eq!(texts(), ["one"]);
    file.write_all(b"wo\")\n").unwrap();
    assert_eq!(texts(), ["two"]);
    std::fs::write(&path, "(text: \"anew\")\n").unwrap();
    assert_eq!(texts(), ["anew"]);
    std::fs::remove_file(path).unwrap();
}

#[test]
fn status_lists_hands_holsters_sets_actions_and_what_is_pending() {
    let mut stage = Stage::new();
    stage.holster(sword());
    stage.equip(gun(false));
    stage.send_all([Press(ATTACK), Press(AIM)]);
    let expected = "State Idle, Stance Default\n\
        Right Hand: Gun, set Default, playing Aim\nLeft Hand: empty\nFinger: empty\nBack: Sword\nHip: empty\n\
        Gun: Fire cools down, 0.18 s left\nGun: Aim has a Delay, 0.98 s left\nGun: Aim blocks Parry";
    assert_eq!(stage.me().status(), expected);
}
