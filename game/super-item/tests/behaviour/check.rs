//! The check, before play and at load.

use crate::stage::*;

type Fault = fn(&mut Stage, Node);

/// A Stage with a sound pistol and an Item Input, on which one thing has then been broken.
fn broken(fault: Fault) -> (Stage, Node) {
    let mut stage = Stage::new();
    let (hero, pistol) = (stage.hero, build_item(stage.graph_mut(), pistol(), at(0.0, 0.0, 1.0)));
    stage.graph_mut()[hero].add_script(ItemInput::default());
    fault(&mut stage, pistol);
    (stage, pistol)
}

fn found(stage: &Stage) -> Vec<Problem> {
    check_graph(stage.graph(), &Cast::of(stage.graph()))
}

/// Each fault gives exactly one Problem, at this path, whose text has all these words.
#[track_caller]
fn assert_each(severity: Severity, cases: &[(Fault, &str, &[&str])]) {
    for (fault, path, words) in cases {
        let problems = found(&broken(*fault).0);
        let fits = |problem: &Problem| {
            let text = problem.to_string();
            problem.severity == severity
                && problem.path == *path
                && words.iter().all(|word| text.contains(word))
        };
        assert!(matches!(&problems[..], [problem] if fits(problem)), "{path} {words:?}: {problems:#?}");
    }
}

fn actions(stage: &mut Stage, item: Node) -> &mut Vec<Action> {
    &mut stage.settings(item).sets.edit()[0].actions
}

fn add(stage: &mut Stage, item: Node, processor: impl Into<ProcessorEntry>) {
    actions(stage, item)[0].processors.push(processor.into());
}

#[test]
fn editor_5_a_sound_set_up_has_no_problems() {
    assert_eq!(found(&broken(|_, _| {}).0), []);
}

const MISTAKES: [(Fault, &str, &[&str]); 7] = [
    (
        |stage, item| stage.settings(item).holster.primary = "Bakc".into(),
        "holster.primary",
        &["\"Pistol\"", "Holster \"Bakc\", which \"Hero\" lacks", "Did you mean \"Back\"?"],
    ),
    (
        |stage, item| stage.settings(item).equip.point = "Rigth Hand".into(),
        "equip.point",
        &["Equip Point \"Rigth Hand\"", "Did you mean \"Right Hand\"?"],
    ),
    (
        |stage, _| stage.manager().holsters[0].slots.clear(),
        "holsters[0].slots",
        &["\"Hero\"", "no Slots", "Add a Slot"],
    ),
    (|stage, _| stage.manager().holsters[1].id = "back".into(), "holsters[1].id", &["more than one Holster"]),
    (
        |stage, item| stage.settings(item).points[1].id = "Muzzle".into(),
        "points[1].id",
        &["more than one Point"],
    ),
    (
        |stage, item| actions(stage, item).push(attack().with(shot())),
        "sets[0].actions[1].name",
        &["more than one Action named \"Attack\""],
    ),
    (
        |stage, item| stage.settings(item).sets.edit().push(ActionSet::default()),
        "sets[1].name",
        &["more than one set named \"Default\""],
    ),
];

#[test]
fn editor_5_unknown_ids_holsters_without_slots_and_duplicates_are_errors() {
    assert_each(Severity::Error, &MISTAKES);
}

#[test]
fn editor_5_each_is_reported_once_at_load_and_not_again_in_play() {
    for (fault, _, words) in MISTAKES {
        let (mut stage, pistol) = broken(fault);
        stage.tick();
        stage.assert_problem(Severity::Error, words);
        stage.send_all([Equip(pistol), Press(ATTACK), Command::Holster(pistol)]);
        stage.assert_problem(Severity::Error, words);
    }
}

#[test]
fn editor_5_an_invalid_master_is_reported_before_play_and_once_at_load() {
    let own_master: Fault = |stage, item| actions(stage, item)[0].master = Some(actions(stage, item)[0].key);
    let missing: Fault = |stage, item| actions(stage, item)[0].master = Some(aim().key);
    let path = "sets[0].actions[0].master";
    assert_each(
        Severity::Warning,
        &[(own_master, path, &["the Action itself"]), (missing, path, &["not in its set"])],
    );

    let (mut stage, pistol) = broken(missing);
    stage.tick();
    stage.assert_problem(Severity::Warning, &["not in its set"]);
    stage.send(Equip(pistol));
    stage.assert_problem(Severity::Warning, &["not in its set"]);
}

#[test]
fn editor_6_an_action_that_cannot_work_as_meant_is_warned_of() {
    fn every_frame(stage: &mut Stage, item: Node, processor: ProcessorEntry) {
        actions(stage, item)[0].update_rate = 0.1;
        add(stage, item, processor);
    }
    let rate = "sets[0].actions[0].update_rate";
    assert_each(
        Severity::Warning,
        &[
            (
                |stage, item| actions(stage, item)[0].id = "".into(),
                "sets[0].actions[0].id",
                &["no Action ID"],
            ),
            (
                |stage, item| actions(stage, item)[0].id = "Atack".into(),
                "sets[0].actions[0].id",
                &["an input for the Action ID \"Atack\"", "Did you mean \"Attack\"?"],
            ),
            (
                |stage, item| actions(stage, item)[0].processors.clear(),
                "sets[0].actions[0].processors",
                &["no Processors"],
            ),
            (
                |stage, item| add(stage, item, Damager::default()),
                "sets[0].actions[0].trigger",
                &["no Trigger"],
            ),
            (
                |stage, item| every_frame(stage, item, Charge::default().into()),
                rate,
                &["Charge and an Update Rate"],
            ),
            (|stage, item| every_frame(stage, item, wait(1.0)), rate, &["Wait and an Update Rate"]),
        ],
    );
}

#[test]
fn check_finds_missing_points_clips_sets_and_types() {
    assert_each(
        Severity::Error,
        &[
            (
                |stage, item| add(stage, item, ProjectileFire { muzzle: "Muzle".into(), ..shot() }),
                "sets[0].actions[0].processors[2].processor.muzzle",
                &[
                    "\"Pistol\" (Default > Attack > Projectile Fire)",
                    "no Point \"Muzle\"",
                    "Did you mean \"Muzzle\"?",
                ],
            ),
            (
                |stage, item| actions(stage, item)[0].trigger = "Muzzle".into(),
                "sets[0].actions[0].trigger",
                &["no hit volume"],
            ),
            (
                |stage, item| stage.settings(item).points[1].node = stage.hero,
                "points[1].node",
                &["not part of the item"],
            ),
            (
                |stage, _| stage.manager().modes[3].abilities[0].clip = "Swign".into(),
                "modes[3].abilities[0].clip",
                &["clip \"Swign\"", "Did you mean \"Swing\"?"],
            ),
            (
                |stage, item| {
                    stage.settings(item).reactions.edit().picked =
                        request(ItemRequest::SelectSet("Defalt".into()))
                },
                "reactions.picked[0].reaction.request.SelectSet@0",
                &["no set named \"Defalt\"", "Did you mean \"Default\"?"],
            ),
            (
                |stage, item| {
                    add(
                        stage,
                        item,
                        from_text::<ProcessorEntry>(r#"(processor: (kind: "Laser", settings: ()))"#).unwrap(),
                    )
                },
                "sets[0].actions[0].processors[2].processor",
                &["Processor type \"Laser\" is unknown", "Register it"],
            ),
        ],
    );
}

#[test]
fn check_finds_missing_modes_abilities_and_stats_but_not_in_parts_that_are_off() {
    let path = |field| format!("sets[0].actions[0].processors[2].processor.{field}");
    assert_each(
        Severity::Warning,
        &[
            (
                |stage, item| add(stage, item, PlayMode::new("Swimg", "")),
                &path("mode"),
                &["Did you mean \"Swing\"?"],
            ),
            (
                |stage, item| add(stage, item, PlayMode::new("Draw", "Hpi")),
                &path("ability"),
                &["Did you mean \"Hip\"?"],
            ),
            (
                |stage, item| add(stage, item, Spend { stat: "Mana".into(), ..Spend::default() }),
                &path("stat"),
                &["stat \"Mana\""],
            ),
        ],
    );
    let off: Fault =
        |stage, item| add(stage, item, ProcessorEntry { enabled: false, ..PlayMode::new("Fly", "").into() });
    assert_eq!(found(&broken(off).0), []);
}

#[test]
fn check_tries_every_item_on_every_character() {
    let (stage, _) = broken(|stage, _| {
        build_item(stage.graph_mut(), sword(), at(0.0, 0.0, 2.0));
        let goblin = build_character(stage.graph_mut(), "Goblin", at(5.0, 0.0, 0.0));
        stage.manager_of(goblin).holsters.remove(0);
    });
    let problems: Vec<_> =
        found(&stage).into_iter().map(|it| format!("{}: {}", it.node_name, it.cause)).collect();
    assert_eq!(
        problems,
        ["Pistol", "Sword"].map(|it| format!("{it}: it needs the Holster \"Back\", which \"Goblin\" lacks"))
    );
}

#[test]
fn check_asks_no_hand_or_holster_of_an_item_that_is_absorbed() {
    let places: [Fault; 2] = [
        |stage, item| stage.settings(item).equip.point = "".into(),
        |stage, item| stage.settings(item).pick.auto_equip = false,
    ];
    for lose_place in places {
        let (mut stage, item) = broken(lose_place);
        stage.settings(item).pick.absorb = true;
        stage.settings(item).holster.primary = "".into();
        assert_eq!(found(&stage), []);
    }
}

#[test]
fn check_finds_a_combo_step_that_an_earlier_one_hides() {
    let unnamed_steps: Fault = |stage, item| {
        let steps = vec![ComboStep::default(); 2];
        add(stage, item, Combo { mode: "Swing".into(), steps, ..Combo::default() });
    };
    let path = "sets[0].actions[0].processors[2].processor.steps[1].after";
    assert_each(Severity::Warning, &[(unnamed_steps, path, &["never plays"])]);
}

#[test]
fn fault_15_each_missing_piece_of_a_pick_up_is_named_with_its_fix() {
    assert_each(
        Severity::Error,
        &[
            (
                |stage, item| stage.settings(item).equip.point = "".into(),
                "equip.point",
                &["\"Pistol\"", "Choose an Equip Point"],
            ),
            (
                |stage, item| {
                    stage.settings(item).pick.auto_equip = false;
                    stage.settings(item).holster.primary = "".into();
                },
                "holster.primary",
                &["\"Pistol\"", "Choose a Holster"],
            ),
            (
                |stage, _| _ = stage.manager().equip_points.remove(0),
                "equip.point",
                &["\"Hero\" lacks", "Add that point"],
            ),
            (
                |stage, _| _ = stage.manager().holsters.remove(0),
                "holster.primary",
                &["\"Hero\" lacks", "Add that Holster"],
            ),
            (
                |stage, _| stage.manager().equip_points[0].node = Node::NONE,
                "equip_points[0].node",
                &["\"Hero\"", "Choose the hand's node"],
            ),
            (
                |stage, _| stage.manager().holsters[0].slots[1] = Node::NONE,
                "holsters[0].slots[1]",
                &["\"Hero\"", "Choose one"],
            ),
            (
                |stage, _| {
                    let ghost =
                        build_body(stage.graph_mut(), "Ghost", RigidBodyType::Static, at(0.0, 0.0, 0.0));
                    stage.graph_mut()[ghost].add_script(ItemInput::default());
                },
                "",
                &["\"Ghost\"", "Add the Super Item Manager script"],
            ),
            (
                |stage, _| stage.manager().handling.default_item = ItemSource::Node(stage.bone("Finger")),
                "handling.default_item",
                &["\"Hero\"", "no SuperItem script", "Add one"],
            ),
        ],
    );
    assert_each(
        Severity::Warning,
        &[
            (|stage, item| stage.delete(stage.child(item, "Solid")), "", &["\"Pistol\"", "Add a Collider"]),
            (|stage, _| stage.manager().handling.reach = 0.0, "handling.reach", &["\"Hero\"", "Raise it"]),
            (|stage, _| stage.manager().inputs.pick = "".into(), "inputs.pick", &["\"Hero\"", "Choose one"]),
            (
                |stage, _| stage.manager().inputs.pick = "Take".into(),
                "bindings",
                &["\"Hero\"", "Add a Binding"],
            ),
        ],
    );
}
