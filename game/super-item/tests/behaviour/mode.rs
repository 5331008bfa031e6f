use crate::stage::*;

#[test]
fn mode_1_priority_decides_on_a_layer_unless_forced() {
    let mut stage = Stage::new();
    for mode in ["Guard", "Swing", "Roll", "Guard"] {
        stage.play_mode(mode);
    }
    assert_eq!(stage.story(), "play Guard, break Guard, play Swing, break Swing, play Roll, refuse: mode");
    stage.send(Command::PlayMode(ModeRequest { forced: true, ..ModeRequest::new("Guard") }));
    assert_eq!(stage.story(), "break Roll, play Guard");
}

#[test]
fn mode_1_layers_are_independent() {
    let mut stage = Stage::new();
    stage.manager().modes.iter_mut().find(|mode| mode.id == "Guard".into()).unwrap().layer = 1;
    stage.play_mode("Roll");
    stage.play_mode("Guard");
    assert_eq!(stage.me().modes().map(|mode| mode.id.as_str()).collect::<Vec<_>>(), ["Roll", "Guard"]);
}

#[test]
fn mode_2_an_ability_plays_once_until_toggled_or_until_stopped() {
    let mut stage = Stage::new();
    for mode in ["Swing", "Dance", "Dance", "Guard"] {
        stage.play_mode(mode);
        stage.wait(1.98);
    }
    stage.send_all([StopMode("Guard".into()), StopMode("Guard".into()), StopMode("Swing".into())]);
    assert_eq!(stage.modes(), "play Swing, end Swing, play Dance, end Dance, play Guard, end Guard");
    assert_eq!(["end Swing", "end Dance", "end Guard"].map(|end| stage.times(end)), [[200], [4000], [8000]]);
}

#[test]
fn mode_3_a_playing_mode_publishes_its_limits() {
    let mut stage = Stage::new();
    let pick = &mut stage.manager().modes[0];
    (pick.movement, pick.turning) = (0.25, 0.5);
    stage.play_mode("Pick");
    assert_eq!(stage.me().limits(), MotionLimits { movement: 0.25, turning: 0.5 });
    stage.wait(0.2);
    assert_eq!(stage.me().limits(), MotionLimits { movement: 1.0, turning: 1.0 });
}

#[test]
fn a_clip_moves_its_bones_at_the_abilitys_duration_and_blend_and_puts_them_back() {
    let angle_after = |duration, blend, seconds| {
        let mut stage = Stage::new();
        let swing = Ability { duration, blend, ..Ability::new("", "Swing") };
        stage.manager().modes.push(Mode::new("Test", [swing]));
        stage.queue(Command::PlayMode(ModeRequest::new("Test")));
        stage.wait(seconds);
        let look = stage.graph()[stage.bone("Arm")].look_vector();
        look.x.atan2(look.z).to_degrees().round() as i32
    };
    assert_eq!(angle_after(0.0, 0.0, 0.04), -54);
    assert_eq!(angle_after(0.4, 0.0, 0.04), -72);
    assert_eq!(angle_after(0.0, 0.08, 0.04), -27);
    assert_eq!(angle_after(0.0, 0.08, 0.24), 45);
    assert_eq!(angle_after(0.0, 0.08, 0.5), 0);
}
