//! Characters posed by the pose preview and by scrubbing, and times dragged against a clip.

use crate::fixtures::*;
use fyrox::{
    core::math::curve::{Curve, CurveKey, CurveKeyKind},
    generic_animation::track::{Track, TrackBinding},
    scene::animation::AnimationPlayer,
};

/// The timeline's length, for a clip of one second.
const SPAN: f32 = 1.1;

/// A knight with a left arm, whose clip lifts the right hand by 0.2 m in one second.
fn swordsman(graph: &mut Graph) {
    let knight = knight(graph);
    arm(graph, named(graph, "hand.l"), ["upper", "lower"]);
    let [hand, upper, lower, end] = ["hand.r", "upper", "lower", "hand.l"].map(|it| named(graph, it));
    let mut track = Track::new_position();
    for (curve, ends) in
        track.data_container_mut().curves_mut().iter_mut().zip([[0.0; 2], [0.0, 0.2], [0.3; 2]])
    {
        *curve = Curve::from(
            [0, 1].map(|key| CurveKey::new(key as f32, ends[key], CurveKeyKind::Linear)).to_vec(),
        );
    }
    let player = graph.linear_iter_mut().find_map(|node| node.cast_mut::<AnimationPlayer>()).unwrap();
    let clip = player.animations_mut().iter_mut().next().unwrap();
    clip.add_track_with_binding(TrackBinding::new(hand), track);
    clip.set_time_slice(0.0..1.0);
    clip.set_enabled(false);
    let manager = graph[knight].try_get_script_mut::<SuperItemManager>().unwrap();
    manager.rig.limbs.push(Limb::new("Left Hand", [upper, lower, end]));
    let abilities = &mut manager.modes[0].abilities;
    abilities[0].signals.push(ClipSignal { name: "Slash".into(), time: 0.4 });
    abilities.push(Ability { speed: 0.5, ..Ability::new("Slow", "Chop") });
}

fn off_hand() -> Ik {
    Ik { goals: vec![IkGoal { point: "Muzzle".into(), ..IkGoal::default() }], ..Ik::default() }
}

/// Opens a level with an instance of the swordsman, and a Sword with this Action.
fn level(me: &Designer, action: Action, change: fn(&mut SuperItem)) {
    me.write("data/knight.rgs", &[], swordsman);
    me.write(LEVEL, &["data/knight.rgs"], move |graph| {
        let sword =
            item(graph, "Sword", &["Blade", "Muzzle"], [Action { trigger: "Blade".into(), ..action }]);
        let muzzle = named(graph, "Muzzle");
        graph[muzzle].local_transform_mut().set_position(Vector3::z() * 0.1);
        change(item_mut(graph, sword));
    });
    me.open(LEVEL);
}

fn scrub(me: &Designer, action: Action) {
    level(me, action, |_| {});
    me.select("Sword");
    me.click("#Clip", "Clip");
}

fn slash() -> Action {
    Action::new("Slash", ActionId::ATTACK).with(PlayMode::new("Swing", "High"))
}

fn slide(me: &Designer, row: &str, times: &[f32]) {
    me.drag(&times.iter().map(|time| me.on_track(row, time / SPAN)).collect::<Vec<_>>());
}

fn is_drawn_at(me: &Designer, name: &str, place: [f32; 3]) -> bool {
    me.drawn(name).iter().any(|it| (it - Vector3::from(place)).norm() < 2e-3)
}

fn assert_at_rest(me: &Designer) {
    assert!(is_drawn_at(me, "hand.r", [-0.6, 1.4, 0.0]) && is_drawn_at(me, "hand.l", [0.6, 1.4, 0.0]));
    assert_eq!(me.drawn("Sword").len(), 1);
    let overrides = me.graph(|graph| {
        let bones = ["hand.r", "upper", "lower"].map(|it| graph[named(graph, it)].local_transform());
        bones.iter().any(|it| it.position().is_modified() || it.rotation().is_modified())
    });
    assert!(!overrides, "the bones still follow their prefab");
}

fn settings<T: Clone + 'static>(me: &Designer, index: usize) -> (f32, T) {
    let entry = me.item("Sword").sets[0].actions[0].processors[index].clone();
    (entry.delay, tree::cast::<T>(tree::contents(&entry.processor)).unwrap().clone())
}

#[test]
fn the_pose_preview_shows_the_ready_pose_and_the_sets_ik_and_saves_neither() {
    in_editor(|me| {
        level(me, slash(), |item| {
            item.while_equipped.edit().push(PlayMode::new("Swing", "High").into());
            item.sets.edit()[0].ik = off_hand();
        });
        me.select("Knight");
        me.click("#page", "Pose");
        me.click("#create", "Create");
        me.choose("#item", "Choose", "Sword");
        assert!(is_drawn_at(me, "Sword", [0.0, 1.6, 0.3]) && is_drawn_at(me, "hand.l", [0.0, 1.6, 0.4]));
        me.fill("#Position", "0.1");
        assert!(is_drawn_at(me, "hand.l", [0.1, 1.6, 0.4]));

        me.save_and_reload(LEVEL);

        assert_at_rest(me);
    });
}

#[test]
fn scrubbing_poses_the_character_with_the_item_and_the_actions_ik_until_it_is_left() {
    in_editor(|me| {
        scrub(me, Action { ik: off_hand(), ..slash() });
        let steps = me.undo_steps();
        slide(me, "#time", &[0.1, 0.5]);
        assert_eq!(me.row("#time")[0], "0.50 of 1.00 s");
        assert!(is_drawn_at(me, "Sword", [0.0, 1.5, 0.3]) && is_drawn_at(me, "hand.l", [0.0, 1.5, 0.4]));
        me.click("#signal", "Slash at 0.40 s");
        assert!(is_drawn_at(me, "Sword", [0.0, 1.48, 0.3]));
        assert_eq!(me.undo_steps(), steps);

        me.select("Knight");
        assert_at_rest(me);
        me.select("Sword");
        assert!(is_drawn_at(me, "Sword", [0.0, 1.48, 0.3]));
        me.save_and_reload(LEVEL);
        assert_at_rest(me);
    });
}

#[test]
fn each_drag_of_a_delay_or_a_damagers_window_is_one_undo_step() {
    in_editor(|me| {
        scrub(me, slash().with(ProcessorEntry::new(Damager::default()).on([Moment::Animation])));
        let steps = me.undo_steps();
        slide(me, "#lane Damager", &[0.41]);
        slide(me, "#lane Damager", &[0.4, 0.45, 0.5]);
        slide(me, "#lane Damager", &[0.75, 0.8, 0.9]);

        let times = || {
            let (delay, damager) = settings::<Damager>(me, 1);
            (delay, damager.window)
        };
        assert_eq!((times(), me.undo_steps()), ((0.1, 0.4.into()), steps + 2));
        assert_eq!(me.row("#time")[0], "0.90 of 1.00 s");
        me.ctrl(KeyCode::KeyZ);
        assert_eq!(times(), (0.1, 0.25.into()));
    });
}

#[test]
fn a_combo_steps_beat_and_window_are_dragged_against_its_own_clip() {
    in_editor(|me| {
        let step = |ability: &str| ComboStep {
            name: ability.into(),
            ability: ability.into(),
            ..ComboStep::default()
        };
        let combo =
            Combo { mode: "Swing".into(), steps: vec![step("Slow"), step("High")], ..Combo::default() };
        let blow = ProcessorEntry::new(Damager::default()).on([Moment::Beat]);
        scrub(me, Action::new("Combo", ActionId::ATTACK).with(combo).with(blow));
        assert_eq!(me.row("#time")[0], "0.00 of 2.00 s");
        me.choose("#plays", "Step 1", "Step 2");
        slide(me, "#lane Next Step", &[0.6, 0.9]);
        slide(me, "#lane Next Step", &[0.35, 0.5]);
        slide(me, "#lane Beat", &[0.15, 0.3]);
        slide(me, "#lane Damager", &[0.3, 0.35]);

        let times = |step: &ComboStep| [step.beat, step.window_opens, step.window_closes];
        let steps: Vec<_> = settings::<Combo>(me, 0).1.steps.iter().map(times).collect();
        assert_eq!(steps, [[0.15, 0.35, 0.6], [0.3, 0.5, 0.9]]);
        assert_eq!((settings::<Damager>(me, 1).0, &*me.row("#time")[0]), (0.05, "0.35 of 1.00 s"));
    });
}
