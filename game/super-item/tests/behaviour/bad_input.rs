//! Odd numbers, endless loops, broken text and unusual names: one clear message, and play goes on.

use crate::stage::*;
use Severity::Error;
use serde::{Serialize, de::DeserializeOwned};

/// An item with one of each built-in Processor and Condition, none of which runs.
pub fn everything() -> SuperItem {
    let _registers = Stage::empty();
    let mut all = attack();
    all.processors.extend(built_in(Part::<dyn AnyProcessor>::catalogue()).into_iter().map(Into::into));
    all.conditions_on_owner
        .extend(built_in(Part::<dyn AnyCondition>::catalogue()).into_iter().map(Into::into));
    all.ik.goals.push(IkGoal::default());
    pistol().actions([all])
}

#[test]
fn bad_input_a_number_that_is_not_finite_is_named_by_the_check_in_any_field() {
    let mut stage = Stage::new();
    let node = stage.spawn(everything());
    let mut paths = Vec::new();
    tree::walk(stage.settings(node), "", &mut |field| {
        paths.extend(field.get::<f32>().map(|_| field.path.to_owned()));
        true
    });
    for path in &paths {
        tree::edit(stage.settings(node), path, |value| value.set(Box::new(f32::NAN)).map(drop).unwrap());
    }
    let problems = check_node(stage.graph(), node, &Cast::default());
    let named = problems.iter().filter(|problem| problem.cause.contains("NaN"));
    assert!(paths.len() > 50 && named.count() == paths.len());
}

#[test]
fn bad_input_an_odd_number_gets_one_message_and_the_item_still_works() {
    for (odd, word) in [(f32::NAN, "NaN"), (f32::INFINITY, "inf"), (-2.0, "negative"), (1e-30, "too small")] {
        let mut stage = Stage::new();
        stage.wield([attack().every(odd).with(mark_on(Moment::Updated, "update"))]);
        stage.press(ATTACK);
        stage.wait(0.2);
        stage.assert_problem(Error, &["Tool", "Attack", "update_rate", word, "Set it to"]);
        assert!(stage.count("update") > 9);
    }
    let mut stage = Stage::new();
    stage.manager().handling.reach = f32::NAN;
    stage.wait(0.1);
    stage.assert_problem(Error, &["Hero", "reach", "NaN"]);
}

#[test]
fn bad_input_reactions_that_trigger_each_other_get_one_message() {
    let mut stage = Stage::new();
    let axe = stage.spawn(item("Axe").but(|axe| {
        let reactions = axe.reactions.edit();
        (reactions.equipped, reactions.holstered) =
            (request(ItemRequest::Holster), request(ItemRequest::Equip));
    }));
    (0..3).for_each(|_| stage.send(Equip(axe)));
    stage.assert_problem(Error, &["Hero", "trigger each other"]);
    assert_eq!(stage.me().items(), [axe]);
}

#[test]
fn bad_input_shots_that_multiply_are_cut_off_with_one_message() {
    let mut stage = Stage::new();
    stage.add_wall(2.0);
    let scan = |on_hit| Hitscan { pellets: 1000, on_hit, ..Hitscan::default() };
    let gun = stage.wield([attack().with(scan(vec![scan(vec![scan(Vec::new()).into()]).into()])), aim()]);
    stage.tap(ATTACK);
    stage.assert_problem(Error, &["Hero", "20000", "On Hit"]);
    stage.press(AIM);
    assert_eq!(stage.playing(gun), ["Aim"]);
}

#[test]
fn bad_input_an_endless_knock_back_leaves_physics_sound() {
    let mut stage = Stage::new();
    let victim = stage.spawn_at(item("Crate"), at(0.0, 1.0, 2.0));
    let force = Force { knockback: f32::MAX.into(), ..Force::default() };
    stage.wield([attack().with(AreaDamage { force, ..AreaDamage::default() })]);
    (0..3).for_each(|_| stage.tap(ATTACK));
    assert!((2.0..200.0).contains(&stage.position(victim).z));
}

#[test]
fn bad_input_a_throw_from_the_very_middle_of_a_ball_lands_somewhere() {
    let mut stage = Stage::new();
    stage.add_scenery("Ball", ColliderShape::ball(0.2), at(0.0, 1.0, 0.0));
    let spear = stage.wield([attack().with(Throw::default())]);
    stage.tap(ATTACK);
    stage.tick();
    assert!((stage.position(spear) - at(0.0, 1.0, 0.0)).norm() < 0.5);
}

#[test]
fn bad_input_stances_of_actions_that_overlap_all_end() {
    let mut stage = Stage::new();
    let posture = |id, stance: &str| {
        action(id).parallel().with(SetPosture { stance: stance.into(), ..SetPosture::default() })
    };
    stage.wield([posture(AIM, "Low"), posture(PARRY, "High")]);
    [Press(AIM), Press(PARRY), Release(AIM), Release(PARRY)]
        .into_iter()
        .for_each(|command| stage.send(command));
    assert_eq!(*stage.me().stance(), StanceId::DEFAULT);
}

#[test]
fn bad_input_names_in_any_script_work_and_survive_a_save() {
    for name in ["剣", "سيف", "Épée 🗡", "say \"hi\"\n\\", "r#\"a\"#"] {
        let mut stage = Stage::new();
        let tool = stage.equip(item(name).actions([attack().named(name).with(mark(name).after(0.1))]));
        stage.send(StartAction(tool, name.into()));
        stage.save_and_load();
        stage.wait(0.2);
        assert_eq!((stage.playing(tool), stage.count(name), stage.problems()), (vec![name], 1, &[][..]));
    }
}

/// Each mangled form is refused with its place, or else is read, and then can be written and read again.
fn survives_mangling<T: Serialize + DeserializeOwned>(sample: &T) {
    let (mut read, mut refused) = (0, 0);
    for text in mangled(&to_text(sample, 2).unwrap()) {
        match from_text::<T>(&text) {
            Ok(value) => {
                let written = to_text(&value, 0).unwrap();
                assert_eq!(to_text(&from_text::<T>(&written).unwrap(), 0).unwrap(), written, "{text}");
                read += 1;
            }
            Err(error) => {
                assert!(matches!(error, TextError::Malformed { line: 1.., .. }), "{text}: {error}");
                refused += 1;
            }
        }
    }
    assert!(read > 0 && refused > read);
}

#[test]
fn bad_input_mangled_offsets_actions_and_snapshots_never_panic() {
    let mut stage = Stage::new();
    let pistol = stage.equip(pistol());
    let entry = ItemOffsets {
        item: "Axe".into(),
        hands: vec![HandOffset::default()],
        holsters: vec![HolsterOffset { slots: vec![1], ..Default::default() }],
        ..Default::default()
    };
    survives_mangling(&Offsets { items: vec![entry], ..Offsets::default() });
    survives_mangling(&attack().when(ok()).with(wait(0.5)));
    survives_mangling(&stage.graph().snapshot_item(pistol).unwrap());
}

#[test]
fn bad_input_text_past_the_limits_of_size_and_nesting_is_refused() {
    assert_eq!(from_text::<Offsets>(&" ".repeat(MAX_TEXT_BYTES + 1)), Err(TextError::TooLong));
    let _registers = Stage::empty();
    let nested = |depth: usize| {
        let all = r#"(condition: (kind: "All", settings: (conditions: ["#;
        from_text::<ConditionEntry>(&(all.repeat(depth) + &"])))".repeat(depth)))
    };
    assert_eq!(&*nested(12).unwrap().summary(), "(".repeat(12) + &")".repeat(12));
    let brackets = ["(", "[", "Some(", "(a:"]
        .map(|open| format!("(condition: (kind: \"All\", settings: {}", open.repeat(200_000)));
    for error in brackets.iter().map(|text| from_text(text)).chain([nested(20_000)]) {
        assert!(error.unwrap_err().to_string().contains("nested too deeply"));
    }
}

#[test]
fn bad_input_a_combo_on_a_looping_ability_ends_with_its_window() {
    let mut stage = Stage::new();
    stage.wield([attack().with(Combo {
        mode: "Guard".into(),
        steps: vec![ComboStep::default()],
        ..Combo::default()
    })]);
    stage.tap(ATTACK);
    stage.wait(1.0);
    assert_eq!(stage.times("exit Attack"), [600]);
}

#[test]
fn bad_input_a_default_item_for_a_worn_point_yields_to_what_is_worn() {
    let mut stage = Stage::new();
    let tattoo = stage.spawn(item("Tattoo").held_in("Finger"));
    stage.manager().handling.default_item = ItemSource::Node(tattoo);
    let ring = stage.equip(item("Ring").held_in("Finger"));
    assert_eq!(stage.places([ring, tattoo]), ["Finger", "Hidden"]);
}

#[test]
fn bad_input_a_shot_lands_after_its_gun_has_changed_hands_and_its_shooter_is_gone() {
    let mut stage = Stage::new();
    let finder = stage.add_character("Finder", at(5.0, 0.0, 0.0));
    stage.add_wall(20.0);
    let on_hit = vec![PlayMode::new("Roll", "").into(), mark("landed")];
    let gun = stage.wield([attack().with(ProjectileFire { on_hit, ..shot() })]);
    stage.send_all([Press(ATTACK), Despawn]);
    stage.send_to(finder, Equip(gun));
    stage.wait(0.5);
    assert_eq!((stage.count("landed"), stage.place(gun).as_str()), (1, "Right Hand"));
}

#[test]
fn bad_input_an_auto_pick_item_with_nowhere_to_go_is_not_passed_to_and_fro() {
    let mut stage = Stage::new();
    stage.add_character("Rival", at(0.0, 0.0, 1.0));
    let barrel = item("Barrel")
        .stored_in("")
        .slow_to_pick()
        .but(|it| (it.pick.auto_pick, it.pick.auto_equip) = (true, false));
    stage.spawn_at(barrel.but(|it| it.holster.secondary = "Back".into()), at(0.5, 0.5, 0.5));
    stage.wait(2.0);
    assert_eq!(stage.moves(), "refuse: no_room, refuse: no_room");
}

#[test]
fn bad_input_a_hand_that_is_deleted_during_a_stow_costs_the_other_hand_nothing() {
    let mut stage = Stage::new();
    stage.manager().stow.no_items_in.states = Filter::including(["Swim"]);
    let [sword, shield] = [sword(), shield()].map(|item| stage.equip(item.stored_in("Hip")));
    stage.set_state("Swim");
    stage.send(Command::Holster(sword));
    stage.send(Equip(sword));
    stage.delete(stage.bone("Left Hand"));
    stage.set_state("Idle");
    assert_eq!(stage.places([sword, shield]), ["Right Hand", "Hip 0"]);
}

#[test]
fn bad_input_a_throw_on_hit_by_a_deleted_item_does_nothing() {
    let mut stage = Stage::new();
    stage.add_wall(10.0);
    let on_hit = vec![Throw::default().into(), mark("landed")];
    let gun = stage.wield([attack().with(ProjectileFire { on_hit, ..shot() })]);
    stage.tap(ATTACK);
    stage.delete(gun);
    stage.wait(0.5);
    assert_eq!((stage.count("landed"), stage.count("throw ?")), (1, 0));
}
