use super::*;
use fyrox::scene::sound::{Sound as SoundNode, SoundBuffer};

/// Silence, as a 16-bit mono WAV file at 8 kHz.
fn sound(stage: &mut Stage, samples: u32) -> Sound {
    let words = [16, 0x0001_0001, 8000, 16_000, 0x0010_0002].map(u32::to_le_bytes).concat();
    let (size, body) = ((samples * 2).to_le_bytes(), vec![0; samples as usize * 2]);
    let file =
        [b"RIFF", &(36 + samples * 2).to_le_bytes()[..], b"WAVEfmt ", &words, b"data", &size, &body].concat();
    stage.asset::<SoundBuffer>("sound.wav", file).into()
}

fn sounds(stage: &Stage) -> Vec<(Vector3<f32>, f32)> {
    stage
        .graph()
        .linear_iter()
        .filter(|node| node.visibility())
        .filter_map(|node| node.cast::<SoundNode>())
        .map(|sound| (sound.global_position(), sound.gain()))
        .collect()
}

#[test]
fn a_sound_plays_at_its_point_and_its_node_is_reused() {
    let mut stage = Stage::new();
    let sound = sound(&mut stage, 4000);
    stage.equip(tool(PlaySound { sound, volume: 0.4.into(), point: "Muzzle".into() }));
    stage.attack_and_wait(0.2);
    assert_eq!(sounds(&stage), [(at(0.0, 1.0, 0.5), 0.4)]);
    stage.wait(0.5);
    assert_eq!(sounds(&stage), []);
    let nodes = stage.graph().node_count();
    stage.attack_and_wait(0.2);
    assert_eq!((sounds(&stage).len(), stage.graph().node_count()), (1, nodes));
}

#[test]
fn a_sound_too_short_for_the_engine_is_reported_and_not_played() {
    let mut stage = Stage::new();
    let sound = sound(&mut stage, 100);
    stage.equip(tool(PlaySound { sound, ..PlaySound::default() }));
    stage.attack_and_wait(0.1);
    stage.assert_problem(Severity::Warning, &["Tool", "too short", "Add silence"]);
}

#[test]
fn surface_hit_in_an_on_hit_list_sounds_at_that_hit() {
    let mut stage = Stage::new();
    stage.add_wall(4.0);
    let surfaces = vec![SurfaceResponse { sound: sound(&mut stage, 4000), ..SurfaceResponse::default() }];
    stage.equip(tool(Hitscan {
        on_hit: vec![SurfaceHit { surfaces, ..SurfaceHit::default() }.into()],
        ..Hitscan::default()
    }));
    stage.attack_and_wait(0.1);
    assert_near(sounds(&stage)[0].0, at(0.0, 1.0, 4.0));
}

#[test]
fn an_effect_shows_for_its_time_and_its_instance_is_reused() {
    let mut stage = Stage::new();
    let effect = stage.marker("Flash");
    stage.equip(tool(SpawnEffect { effect, seconds: 0.2.into(), point: "Muzzle".into() }));
    for _ in 0..3 {
        stage.attack_and_wait(0.1);
        assert_eq!(stage.shown("Flash"), [at(0.0, 1.0, 0.5)]);
        stage.wait(0.2);
        assert!(stage.shown("Flash").is_empty());
    }
    assert_eq!(stage.graph().linear_iter().filter(|node| node.name() == "Flash").count(), 1);
}

#[test]
fn as_a_reaction_an_effect_shows_at_the_target() {
    let mut stage = Stage::new();
    let (post, effect) = (stage.add_post("Post", 2.0, 5.0), stage.marker("Mark"));
    let reactions =
        vec![ReactionEntry::new(SpawnEffect { effect, ..SpawnEffect::default() }).on(Subject::Target)];
    stage.equip(tool(RunReactions { reactions }));
    stage.queue(Command::SetTarget(post));
    stage.attack_and_wait(0.1);
    assert_eq!(stage.shown("Mark"), [at(2.0, 1.0, 5.0)]);
}

#[test]
fn show_point_hides_or_shows_and_may_take_that_back() {
    for (hide, restore, visible) in
        [(true, true, [false, true]), (true, false, [false, false]), (false, true, [true, false])]
    {
        let mut stage = Stage::new();
        let gun = stage.equip(tool(ShowPoint { point: "Muzzle".into(), hide, restore }));
        let muzzle = stage.child(gun, "Muzzle");
        stage.graph_mut()[muzzle].set_visibility(hide);
        let seen = [Press(ATTACK), Release(ATTACK)].map(|command| {
            stage.send(command);
            stage.is_visible(muzzle)
        });
        assert_eq!(seen, visible);
    }
}

#[test]
fn camera_shake_is_an_event() {
    let mut stage = Stage::new();
    stage.equip(tool(CameraShake { strength: 3.0.into(), seconds: 0.5.into() }));
    stage.tap(ATTACK);
    assert!(stage.events().any(|event| event.kind == EventKind::CameraShake { strength: 3.0, seconds: 0.5 }));
}

#[test]
fn a_posture_lasts_as_long_as_its_action_unless_something_else_changes_it() {
    let posture = |restore| tool(SetPosture { stance: "Crouch".into(), state: "Brace".into(), restore });
    let now = |stage: &Stage| format!("{} {}", stage.me().stance(), stage.me().state());
    let mut stage = Stage::new();
    stage.equip(posture(true));
    stage.tap(ATTACK);
    assert_eq!(now(&stage), "Default Idle");
    stage.press(ATTACK);
    assert_eq!(now(&stage), "Crouch Brace");
    stage.set_state("Fall");
    stage.release(ATTACK);
    assert_eq!(now(&stage), "Default Fall");
    stage.equip(posture(false));
    stage.tap(ATTACK);
    assert_eq!(now(&stage), "Crouch Brace");
}

#[test]
fn set_target_takes_the_victim_and_face_target_publishes_it() {
    let mut stage = Stage::new();
    let post = stage.add_post("Post", 0.0, 4.0);
    let set_target = |subject| RunReactions {
        reactions: vec![ReactionEntry::new(fyrox_super_item::catalogue::SetTarget {}).on(subject)],
    };
    let mark =
        attack().with(Hitscan { on_hit: vec![set_target(Subject::Victim).into()], ..Hitscan::default() });
    stage.wield([mark, aim().with(FaceTarget {}), action(RELOAD).with(set_target(Subject::Owner))]);
    stage.tap(ATTACK);
    assert_eq!((stage.me().target(), stage.me().facing_target()), (Some(post), None));
    stage.press(AIM);
    assert_eq!(stage.me().facing_target(), Some(post));
    stage.tap(RELOAD);
    assert_eq!(stage.me().target(), None);
}

#[test]
fn reactions_play_a_mode_enable_a_node_and_cancel_an_action() {
    let mut stage = Stage::new();
    let rival = stage.add_rival(3.0);
    let reactions = vec![
        ReactionEntry::new(StartMode { mode: "Draw".into(), ability: "Hip".into(), forced: true })
            .on(Subject::Target),
        EnableNode { point: "Muzzle".into(), disable: true }.into(),
        SuperItemReaction::from(ItemRequest::CancelAction("Aim".into())).into(),
    ];
    let gun = stage.wield([aim(), attack().parallel().with(RunReactions { reactions })]);
    stage.send_to(rival, Command::PlayMode(ModeRequest::new("Roll")));
    stage.send_all([Command::SetTarget(rival), Press(AIM), Press(ATTACK)]);
    assert_eq!((stage.events_of("play Draw Hip")[0].character, stage.count("cut Aim")), (rival, 1));
    assert!(!stage.graph()[stage.child(gun, "Muzzle")].is_enabled());
}

#[test]
fn swap_set_makes_its_set_current() {
    let mut stage = Stage::new();
    let gun = stage.equip(tool(SwapSet { set: "Burst".into() }).with_set(ActionSet::new("Burst", [])));
    stage.tap(ATTACK);
    assert_eq!(stage.set(gun), "Burst");
}

#[test]
fn the_check_finds_each_built_ins_own_mistake() {
    let step = ComboStep { name: "Lost".into(), after: "Nothing".into(), ..ComboStep::default() };
    let cases: [(ProcessorEntry, &str); 10] = [
        (Repeat { count: 0, ..Repeat::default() }.into(), "Count outside"),
        (
            Combo { mode: "Swing".into(), steps: vec![ComboStep::default(), step], ..Combo::default() }
                .into(),
            "comes after no step",
        ),
        (Guard { reduction: 80.0.into(), ..Guard::default() }.into(), "more than all"),
        (ProjectileFire { on_fuse: vec![mark("boom")], ..shot() }.into(), "no Fuse"),
        (Hitscan { on_hit: vec![mark("late").after(1.0)], ..Hitscan::default() }.into(), "runs at once"),
        (LightFuse::default().into(), "nothing to set off"),
        (AreaDamage { radius: 0.0.into(), ..AreaDamage::default() }.into(), "no Radius"),
        (PlaySound::default().into(), "no sound"),
        (SurfaceHit::default().into(), "no surfaces"),
        (mark("never").only_if(AnyOf::default()), "Any has no Conditions"),
    ];
    for (processor, words) in cases {
        let mut stage = Stage::new();
        stage.spawn(tool(processor));
        let problems = check_graph(stage.graph(), &Cast::of(stage.graph()));
        assert!(
            matches!(&problems[..], [problem] if problem.to_string().contains(words)),
            "{words}: {problems:?}"
        );
    }
}
