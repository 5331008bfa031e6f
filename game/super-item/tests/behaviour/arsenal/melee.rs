use super::*;

fn swing_step(name: &str, after: &str, input: ActionId, power: f32) -> ComboStep {
    let (name, after) = (name.into(), after.into());
    ComboStep {
        name,
        after,
        input,
        power,
        beat: 0.0,
        window_opens: 0.12,
        window_closes: 0.18,
        ..ComboStep::default()
    }
}

/// Light, light, and then light or heavy. Each step is the 0.2 s Swing, and hits at its middle.
fn combo_sword(buffer: f32) -> SuperItem {
    let steps = vec![
        swing_step("1", "", ATTACK, 1.0),
        swing_step("2", "1", ATTACK, 2.0),
        swing_step("3", "2", ATTACK, 3.0),
        swing_step("Heavy", "2", HEAVY, 5.0),
    ];
    let damager =
        ProcessorEntry::new(Damager { damage: 1.0.into(), window: 0.11.into(), ..Damager::default() });
    let combo = attack()
        .buffer(buffer)
        .with(Combo { mode: "Swing".into(), steps, ..Combo::default() })
        .with(damager.on([Moment::Beat]));
    item("Sword").actions([Action { trigger: "Blade".into(), ..combo }])
}

/// The damage that taps at these times deal to a post, and the Stage afterwards.
fn play(hertz: f32, buffer: f32, taps: &[(f32, ActionId)]) -> (f32, Stage) {
    let mut stage = Stage::at_rate(hertz);
    let post = stage.add_post("Post", 0.0, 1.0);
    stage.equip(combo_sword(buffer));
    for (time, id) in taps {
        stage.schedule(*time, Press(id.clone()));
        stage.schedule(*time, Release(id.clone()));
    }
    stage.wait(1.0);
    (100.0 - stage.health(post), stage)
}

#[test]
fn a_combo_branches_by_action_id_at_any_rate() {
    for hertz in RATES {
        assert_eq!(play(hertz, 0.0, &[(0.0, ATTACK), (0.15, ATTACK), (0.3, ATTACK)]).0, 6.0);
        let (damage, stage) = play(hertz, 0.0, &[(0.0, ATTACK), (0.15, ATTACK), (0.3, HEAVY)]);
        assert_eq!((damage, stage.times("play Swing")), (8.0, vec![0, 150, 300]), "{hertz} Hz");
        assert_eq!((stage.count("start Attack"), stage.times("exit Attack")), (1, vec![500]));
    }
}

#[test]
fn a_press_outside_the_window_does_not_go_on() {
    for time in [0.05, 0.19] {
        let (damage, stage) = play(50.0, 0.0, &[(0.0, ATTACK), (time, ATTACK)]);
        assert_eq!((damage, stage.count("refuse Attack: already_playing")), (1.0, 1));
    }
    assert_eq!(play(50.0, 0.0, &[(0.0, ATTACK), (0.15, HEAVY)]).0, 1.0, "no Heavy follows the first step");
}

#[test]
fn the_input_buffer_keeps_an_early_press_until_the_window_opens() {
    let (damage, stage) = play(50.0, 0.08, &[(0.0, ATTACK), (0.05, ATTACK)]);
    assert_eq!((damage, stage.times("play Swing")), (3.0, vec![0, 120]));
}

#[test]
fn a_combo_beats_at_its_steps_time_and_ends_when_it_cannot_pay() {
    let mut stage = Stage::new();
    let steps = vec![ComboStep { beat: 0.06, ..swing_step("1", "", ATTACK, 1.0) }];
    let combo = attack()
        .with(Combo { mode: "Swing".into(), steps, ..Combo::default() })
        .with(ProcessorEntry::new(Spend::default()).on([Moment::Beat]));
    stage.equip(item("Sword").rounds(0.0).actions([combo]));
    stage.attack_and_wait(0.3);
    assert_eq!((stage.times("lack Rounds"), stage.times("exit Attack")), (vec![60], vec![60]));
}

/// The hero guards, and a rival swings at it for 20 after this long.
fn guarded(guard: Guard, after: f32, hero_turn: f32) -> (Stage, Node) {
    let mut stage = Stage::new();
    let rival = stage.add_rival(1.5);
    stage.turn(stage.hero, hero_turn);
    let damager = Damager { on_hit: signal("hit"), on_blocked: signal("was blocked"), ..Damager::default() };
    stage.arm(rival, blade(damager));
    stage.wield([action(PARRY).with(Guard {
        on_block: signal("block"),
        on_parry: signal("parry"),
        ..guard
    })]);
    stage.press(PARRY);
    stage.wait(after);
    stage.send_to(rival, Press(ATTACK));
    stage.wait(0.16);
    (stage, rival)
}

#[test]
fn a_guard_reduces_damage_within_its_arc() {
    let guard = || Guard { arc: 90.0.into(), reduction: 0.75.into(), ..Guard::default() };
    let (mut stage, _) = guarded(guard(), 0.0, 0.7);
    assert_eq!((stage.health(stage.hero), stage.signals().as_str()), (95.0, "was blocked, block"));
    assert!(stage.me().is_guarding());
    let (mut stage, _) = guarded(guard(), 0.0, 0.9);
    assert_eq!((stage.health(stage.hero), stage.signals().as_str()), (80.0, "hit"));
    stage.release(PARRY);
    assert!(!stage.me().is_guarding());
}

#[test]
fn a_timed_parry_stops_everything_and_staggers_the_attacker() {
    let guard = || Guard { parry: 0.2.into(), stagger: "Roll".into(), ..Guard::default() };
    let (mut stage, rival) = guarded(guard(), 0.0, 0.0);
    assert_eq!(
        (stage.health(stage.hero), stage.count("parried by Hero"), stage.count("cut Attack")),
        (100.0, 1, 1)
    );
    assert_eq!(stage.events_of("play Roll")[0].character, rival);
    assert_eq!(stage.signals(), "was blocked, parry");
    let (stage, _) = guarded(guard(), 0.2, 0.0);
    assert_eq!((stage.count("blocked by Hero"), stage.count("play Roll")), (1, 0));
}

#[test]
fn a_guard_counts_at_the_instant_of_the_hit_whatever_the_tick() {
    for (drops_at, health) in [(0.03, 80.0), (0.17, 100.0)] {
        let mut stage = Stage::at_rate(5.0);
        let rival = stage.add_rival(1.5);
        stage.arm(rival, blade(Damager::default()));
        stage.wield([action(PARRY).with(Guard { reduction: 1.0.into(), ..Guard::default() })]);
        stage.queue(Press(PARRY));
        stage.schedule(drops_at, Release(PARRY));
        stage.send_to(rival, Press(ATTACK));
        assert_eq!(stage.health(stage.hero), health);
    }
}

#[test]
fn a_shot_is_blocked_but_never_parried() {
    let mut stage = Stage::new();
    let rival = stage.add_rival(3.0);
    stage.arm(rival, pistol());
    stage.wield([action(PARRY).with(Guard { parry: 5.0.into(), reduction: 0.5.into(), ..Guard::default() })]);
    stage.press(PARRY);
    stage.send_to(rival, Press(ATTACK));
    stage.wait(0.2);
    assert_eq!((stage.health(stage.hero), stage.count("blocked by Hero")), (95.0, 1));
}

#[test]
fn on_hit_and_on_kill_act_on_the_victim() {
    let mut stage = Stage::new();
    let post = stage.add_post("Post", 0.0, 1.0);
    stage.add_scenery("Rock", ColliderShape::ball(0.1), at(1.0, 1.0, 1.0));
    let bleed =
        ModifyStat { stat: StatId::HEALTH, amount: 35.0.into(), subtract: true, ..ModifyStat::default() };
    let on_hit = vec![ReactionEntry::new(bleed).on(Subject::Victim)];
    stage.equip(blade(Damager { on_hit, on_kill: signal("kill"), ..Damager::default() }));
    stage.attack_and_wait(0.3);
    assert_eq!((stage.health(post), stage.count("hit Rock"), stage.count("kill")), (45.0, 1, 0));
    stage.set_stat(post, "Health", 20.0);
    stage.attack_and_wait(0.3);
    assert_eq!((stage.count("kill"), stage.problems()), (1, &[][..]));
}

#[test]
fn surface_hit_answers_by_surface_type_and_may_bounce_the_swing() {
    let mut stage = Stage::new();
    stage.add_post("Post", -1.0, 1.0);
    let rock = stage.add_scenery("Rock", ColliderShape::ball(0.1), at(0.0, 1.0, 1.0));
    stage.graph_mut()[rock].add_script(Hitbox::new(1.0, "Stone"));
    let behind = stage.add_post("Behind", 1.0, 0.5);
    let surfaces = vec![
        SurfaceResponse { effect: stage.marker("Dust"), seconds: 0.5, ..SurfaceResponse::default() },
        SurfaceResponse {
            surface: "Stone".into(),
            effect: stage.marker("Sparks"),
            seconds: 1.0,
            bounce: true,
            ..SurfaceResponse::default()
        },
    ];
    stage.equip(blade(Damager::default()).but(|sword| {
        sword.sets.edit()[0].actions[0].processors.push(SurfaceHit { surfaces, window: 0.2.into() }.into())
    }));
    stage.attack_and_wait(0.3);
    let (dust, sparks) = (stage.shown("Dust"), stage.shown("Sparks"));
    assert!(dust.len() == 1 && (dust[0] - at(-1.0, 1.0, 1.0)).norm() < 0.15, "{dust:?}");
    assert!(sparks.len() == 1 && (sparks[0] - at(0.0, 1.0, 1.0)).norm() < 0.2, "{sparks:?}");
    assert_eq!((stage.count("cut Attack"), stage.health(behind)), (1, 100.0));
    stage.wait(0.4);
    assert_eq!((stage.shown("Dust").len(), stage.shown("Sparks").len()), (0, 1));
}

#[test]
fn a_hit_stop_freezes_the_swing_and_puts_off_its_end() {
    let mut stage = Stage::new();
    stage.add_post("Post", 0.0, 1.0);
    stage.add_post("Twin", 0.0, 1.5);
    stage
        .equip(blade(Damager { on_hit: vec![HitStop { seconds: 0.3.into() }.into()], ..Damager::default() }));
    stage.attack_and_wait(0.14);
    let arm = |stage: &Stage| stage.graph()[stage.bone("Arm")].look_vector();
    let frozen = arm(&stage);
    stage.wait(0.2);
    assert_near(arm(&stage), frozen);
    stage.wait(0.3);
    assert_eq!((stage.times("end Swing"), stage.times("exit Attack")), (vec![500], vec![500]));
}

#[test]
fn a_charge_scales_damage_and_speed_along_its_curve() {
    for (held, power) in [(0.5, 0.4), (2.0, 1.0)] {
        let mut stage = Stage::new();
        let post = stage.add_post("Post", 0.0, 10.525);
        let charge = Charge { weakest: 0.2.into(), curve: 2.0.into(), ..Charge::default() };
        stage.wield([attack().with(charge).with(ProcessorEntry::new(shot()).on([Moment::PrevCompleted]))]);
        stage.queue(Press(ATTACK));
        stage.schedule(held, Release(ATTACK));
        stage.wait(3.0);
        assert_about(100.0 - stage.health(post), 10.0 * power);
        assert_eq!(stage.times("hit Post"), [((held + 0.2 / power) * 1e3).round() as u32]);
    }
}

#[test]
fn play_mode_and_a_combo_step_play_the_ability_that_they_name() {
    let steps = vec![ComboStep { ability: "Hip".into(), ..ComboStep::default() }];
    let combo = Combo { mode: "Draw".into(), steps, ..Combo::default() };
    for weapon in [tool(PlayMode::new("Draw", "Hip")), tool(combo)] {
        let mut stage = Stage::new();
        stage.equip(weapon);
        stage.tap(ATTACK);
        assert_eq!(stage.modes(), "play Draw Hip");
    }
}
