//! Long games.

use crate::stage::*;

#[test]
fn bad_input_timers_are_exact_after_100_hours() {
    let play = |hours| {
        let mut stage = Stage::at_rate(60.0);
        let repeater =
            attack().every(0.1).with(mark_on(Moment::Updated, "shot")).with(mark("late").after(0.333));
        stage.wield([repeater.with(PlayMode::new("Swing", "")).with(mark_on(Moment::Animation, "signal"))]);
        (0..hours).for_each(|_| stage.step(3600.0));
        stage.forget();
        let start = stage.graph().item_time().unwrap();
        assert!(start.seconds() >= f64::from(hours) * 3600.0);
        stage.press(ATTACK);
        stage.wait(10.0);
        assert_eq!(["shot", "late", "signal"].map(|line| stage.count(line)), [100, 1, 1]);
        Vec::from_iter(stage.events().map(|event| (event.time - start, event.kind.clone())))
    };
    assert_eq!(play(100), play(0));
}

/// Two characters shoot, swing, guard, swap, drop and pick up, with the trace on. Returns the bytes
/// that were gained over these ticks, after a warm-up.
fn bytes_gained_in_a_fight(ticks: u32) -> isize {
    const ROUND: u32 = 100;
    let mut stage = Stage::new();
    let rival = stage.add_character("Rival", at(0.0, 0.0, 1.5));
    stage.graph_mut().set_item_tracing(true);
    let fighters = [stage.hero, rival].map(|fighter| {
        let guard = action(PARRY).with(Guard::default()).with(StatModifier {
            stat: "Spare".into(),
            add: 1.0.into(),
            ..Default::default()
        });
        let sword = sword().animated().but(|sword| sword.sets.edit()[0].actions.push(guard));
        let fire =
            ProcessorEntry::new(ProjectileFire { impact: Impact::Stick, lifetime: 1.0.into(), ..shot() });
        let gun = pistol().actions([attack().every(0.1).with(fire.on([Moment::Updated]))]);
        (fighter, stage.spawn(sword), stage.spawn(gun))
    });
    let mut fight = |rounds| {
        for _ in 0..rounds {
            stage.forget();
            for (fighter, sword, gun) in fighters {
                let now = stage.graph().item_time().unwrap_or_default();
                let heal = SetStat(fighter, StatId::HEALTH, 100.0);
                let script =
                    [heal, Equip(sword), Press(ATTACK), Press(PARRY), Equip(gun), Press(ATTACK), Drop(gun)];
                for (command, step) in script.into_iter().zip(0..) {
                    stage.graph_mut().command_at(
                        fighter,
                        now + Time::from_seconds(0.25 * f64::from(step)),
                        command,
                    );
                }
            }
            (0..ROUND).for_each(|_| stage.tick());
            assert!(stage.count("hurt Rival") > 0 && stage.count("fire") > 0);
        }
    };
    fight(20);
    heap_use(|| fight(ticks / ROUND)).bytes_kept
}

/// Buffers that are reused may be caught at different sizes.
const SLACK: isize = 16_000;

#[test]
fn bad_input_memory_is_flat_over_a_long_fight() {
    let gained = bytes_gained_in_a_fight(10_000);
    assert!(gained < SLACK, "{gained} bytes");
}

#[test]
#[ignore = "takes minutes"]
fn bad_input_memory_is_flat_over_a_million_ticks() {
    let gained = bytes_gained_in_a_fight(1_000_000);
    eprintln!("{gained} bytes gained");
    assert!(gained < SLACK);
}
