use super::*;
use fyrox::{
    core::math::curve::{Curve, CurveKey, CurveKeyKind},
    generic_animation::{
        machine::Parameter,
        track::{Track, TrackBinding},
    },
    scene::{
        animation::{
            Animation,
            absm::{AnimationBlendingStateMachine, AnimationBlendingStateMachineBuilder},
        },
        base::BaseBuilder,
    },
};
use std::f32::consts::FRAC_PI_2;

/// Gives the hero the Mode "Move", which plays this clip with no blend.
fn teach(stage: &mut Stage, clip: Animation, change: impl FnOnce(&mut Ability)) {
    let (hero, ability) = (stage.hero, Ability { blend: 0.0, ..Ability::new("", clip.name()) });
    build_clips(stage.graph_mut(), hero, [clip]);
    stage.manager().modes.push(Mode::new("Move", [ability.but(change)]));
}

/// A quarter turn to the left in one second.
fn turning(bone: Node, signals: &[(f32, &str)]) -> Animation {
    turning_clip("Turn", bone, [0.0, FRAC_PI_2], 1.0, signals)
}

fn yaw(stage: &Stage, bone: Node) -> f32 {
    let forward = stage.forward(bone);
    forward.x.atan2(forward.z).to_degrees().round()
}

fn play_for(stage: &mut Stage, seconds: f32) {
    stage.queue(Command::PlayMode(ModeRequest::new("Move")));
    stage.wait(seconds);
}

fn signals(entries: &[(f32, &str)]) -> Vec<ClipSignal> {
    entries.iter().map(|(time, name)| ClipSignal { name: (*name).into(), time: *time }).collect()
}

#[test]
fn clip_1_speed_and_blend_shape_a_clip() {
    for (speed, blend, degrees) in [(1.0, 0.0, 36.0), (2.0, 0.0, 72.0), (1.0, 0.8, 18.0)] {
        let mut stage = Stage::new();
        let hips = figure(&mut stage, 1.0).hips;
        teach(&mut stage, turning(hips, &[]), |ability| (ability.speed, ability.blend) = (speed, blend));
        play_for(&mut stage, 0.4);
        assert_eq!(yaw(&stage, hips), degrees);
    }
}

#[test]
fn clip_1_a_mask_keeps_a_clip_to_its_bones_and_those_below() {
    let mut stage = Stage::new();
    let Figure { hips, spine, right, .. } = figure(&mut stage, 1.0);
    let mut clip = turning(hips, &[]);
    let track = clip.tracks_data().data_ref().tracks()[0].data_container().clone();
    clip.add_track_with_binding(
        TrackBinding::new(right[0]),
        Track::new_rotation().but(|copy| _ = copy.set_data_container(track)),
    );
    teach(&mut stage, clip, |ability| ability.mask = vec![spine[1]]);
    play_for(&mut stage, 0.4);
    assert_eq!([hips, right[0]].map(|bone| yaw(&stage, bone)), [0.0, 36.0]);
}

#[test]
fn clip_2_a_clip_is_mirrored_for_the_other_hand_whatever_the_bones_names_and_axes() {
    for (point, renamed) in [("Right Hand", false), ("Left Hand", false), ("Left Hand", true)] {
        let mut stage = Stage::new();
        let Figure { left, right, .. } = figure(&mut stage, 0.01);
        // The left arm's own axes are turned, with the elbow kept where it was.
        let roll = UnitQuaternion::from_axis_angle(&Vector3::z_axis(), 1.0);
        stage.graph_mut()[left[0]].local_transform_mut().set_rotation(roll);
        stage.move_to(left[1], roll.inverse() * at(0.0, -30.0, 0.0));
        if renamed {
            stage.graph_mut()[left[0]].set_name("Bras gauche");
            stage.manager().rig.mirror = vec![BonePair { left: left[0], right: right[0] }];
        }
        teach(&mut stage, turning(right[0], &[]), |ability| ability.side = Side::Right);
        stage.equip(item("Club").held_in(point).actions([attack().with(PlayMode::new("Move", ""))]));
        stage.queue(Press(ATTACK));
        stage.wait(0.5);
        let [moved, still] = [at(0.2 - 0.2121, 1.1, 0.2121), at(0.2, 1.1, 0.3)];
        let [on_left, on_right] = if point == "Left Hand" { [moved, still] } else { [still, moved] };
        assert_near(stage.position(left[2]), on_left);
        assert_near(stage.position(right[2]), on_right.component_mul(&at(-1.0, 1.0, 1.0)));
    }
}

#[test]
fn clip_3_root_motion_is_published_whole_at_any_rate_and_the_root_stays() {
    for (hertz, on) in [(7.0, true), (50.0, true), (50.0, false)] {
        let mut stage = Stage::at_rate(hertz);
        let hips = figure(&mut stage, 0.01).hips;
        let key = |time, value| CurveKey::new(time, value, CurveKeyKind::Linear);
        let mut track = Track::new_position();
        track.data_container_mut().curves_mut()[1] = Curve::from(vec![key(0.0, 100.0)]);
        track.data_container_mut().curves_mut()[2] = Curve::from(vec![key(0.0, 0.0), key(1.0, 150.0)]);
        let clip = turning_clip("Lunge", hips, [0.0; 2], 1.0, &[])
            .but(|clip| clip.add_track_with_binding(TrackBinding::new(hips), track));
        teach(&mut stage, clip, |ability| ability.root_motion = on);
        stage.queue(Command::PlayMode(ModeRequest::new("Move")));
        let (mut travel, mut furthest) = (Vector3::zeros(), 0.0f32);
        for _ in 0..60 {
            stage.tick();
            (travel, furthest) = (travel + stage.me().root_motion(), furthest.max(stage.position(hips).z));
        }
        let [published, shown] = if on { [1.5, 0.0] } else { [0.0, 1.5] };
        assert_near(travel + Vector3::y() * furthest, at(0.0, shown, published));
    }
}

#[test]
fn proc_10_no_signal_is_lost_or_doubled_at_time_zero_on_loops_or_at_low_rates() {
    for hertz in [0.4, 5.0, 50.0] {
        let mut stage = Stage::at_rate(hertz);
        let hips = figure(&mut stage, 1.0).hips;
        teach(&mut stage, turning(hips, &[(0.0, "First"), (1.0, "Last")]), |ability| {
            (ability.playback, ability.signals) = (Playback::Forever, signals(&[(0.3, "Added")]));
        });
        let names = ["First", "Added", "Last"];
        stage.wield(names.map(|name| Action::new(name, "").with(mark_on(Moment::Animation, name))));
        stage.schedule(3.5, StopMode("Move".into()));
        play_for(&mut stage, 5.0);
        let expected = [&[0, 1000, 2000, 3000][..], &[300, 1300, 2300, 3300], &[1000, 2000, 3000]];
        assert_eq!(names.map(|name| stage.times(name)), expected, "{hertz} Hz");
    }
}

#[test]
fn clip_4_signals_open_and_close_a_damager() {
    let mut stage = Stage::at_rate(10.0);
    let arm = stage.bone("Arm");
    teach(&mut stage, turning(arm, &[(0.25, "Attack"), (0.65, "Close")]), |_| {});
    let posts = [10.0f32, 45.0, 75.0]
        .map(f32::to_radians)
        .map(|angle| stage.add_post("Post", 1.5 * angle.sin(), 1.5 * angle.cos()));
    let damager = Damager { window: 5.0.into(), closes_on: "Close".into(), ..Damager::default() };
    let swing =
        attack().with(PlayMode::new("Move", "")).with(ProcessorEntry::new(damager).on([Moment::Animation]));
    stage.wield([Action { trigger: "Blade".into(), ..swing }]);
    stage.tap(ATTACK);
    stage.wait(1.2);
    assert_eq!(posts.map(|post| stage.health(post) < 100.0), [false, true, false]);
}

#[test]
fn clip_4_signals_open_and_close_a_combo_window() {
    for (pressed, steps) in [(0.55, 1), (0.65, 2), (0.75, 2), (0.85, 1)] {
        let mut stage = Stage::new();
        let arm = stage.bone("Arm");
        teach(&mut stage, turning(arm, &[(0.6, "Open"), (0.8, "Close")]), |_| {});
        let step = |name: &str, after: &str| ComboStep {
            name: name.into(),
            after: after.into(),
            ..ComboStep::default()
        };
        let combo = Combo {
            mode: "Move".into(),
            opens_on: "Open".into(),
            closes_on: "Close".into(),
            steps: vec![step("One", ""), step("Two", "One")],
        };
        stage.wield([attack().with(combo)]);
        stage.schedule(pressed, Press(ATTACK));
        stage.tap(ATTACK);
        stage.wait(0.9);
        assert_eq!(stage.count("play Move"), steps, "pressed at {pressed} s");
    }
}

#[test]
fn clip_5_a_pick_draw_and_store_land_on_their_signal() {
    let mut stage = Stage::at_rate(7.0);
    let arm = stage.bone("Arm");
    teach(&mut stage, turning(arm, &[]), |ability| {
        (ability.id, ability.speed, ability.signals) = ("Back".into(), 2.0, signals(&[(0.7, "Land")]))
    });
    let club = stage.spawn(item("Club").slow_to_pick().animated().but(|club| {
        (club.pick.mode, club.pick.auto_equip) = ("Move".into(), false);
        (club.equip.equip_mode, club.equip.unequip_mode) = ("Move".into(), "Move".into());
    }));
    stage.warm_up();
    for (command, landing) in
        [(Pick(club), "holster Club"), (Equip(club), "equip Club"), (Unequip(club), "holster Club")]
    {
        stage.forget();
        stage.send(command);
        stage.wait(1.0);
        assert_eq!(stage.times(landing), [350], "{landing}");
    }
}

#[test]
fn clip_6_the_state_machine_is_told_the_mode_and_stance() {
    let mut stage = Stage::new();
    let state_machine =
        AnimationBlendingStateMachineBuilder::new(BaseBuilder::new()).build(stage.graph_mut()).to_base();
    *stage.manager().animator = AnimatorSettings {
        state_machine,
        stances: vec!["Combat".into(), "Crouch".into()],
        ..Default::default()
    };
    let parameters = |stage: &Stage| {
        let animator = stage.graph()[state_machine].cast::<AnimationBlendingStateMachine>().unwrap();
        ["Mode", "Stance"].map(|name| *animator.machine().parameters().get(name).unwrap())
    };
    stage.set_stance("Crouch");
    assert_eq!(parameters(&stage), [0, 2].map(Parameter::Index));
    stage.play_mode("Roll");
    assert_eq!(parameters(&stage), [7, 2].map(Parameter::Index));
    stage.wait(0.6);
    assert_eq!(parameters(&stage), [0, 2].map(Parameter::Index));
}
