//! Saved games and prefabs.

use crate::stage::*;
use fyrox::{resource::model::ModelResourceExtension, scene::Scene};

/// There is one Sword in play, in this place, and its Points are its own nodes.
#[track_caller]
fn the_one_sword(stage: &Stage, place: &str) -> Node {
    let graph = stage.graph();
    let swords: Vec<_> = graph
        .pair_iter()
        .filter(|(_, node)| node.has_script::<SuperItem>() && node.is_globally_enabled())
        .map(|(handle, _)| handle)
        .collect();
    assert_eq!(swords.len(), 1);
    let sword = swords[0];
    assert_eq!(stage.place(sword), place);
    let points: Vec<_> = stage.item(sword).definition().points.iter().map(|point| point.node).collect();
    assert_eq!(points, ["Muzzle", "Blade"].map(|name| stage.child(sword, name)));
    assert_eq!(graph.traverse_iter(sword).filter(|(_, node)| node.name() == "Blade").count(), 1);
    sword
}

/// Saves and loads with the Sword held and then dropped, and swings it afterwards.
fn survives_saving(mut stage: Stage) {
    let post = stage.add_post("Post", 0.0, 1.5);
    stage.tick();
    stage.save_and_load();
    stage.send(Drop(the_one_sword(&stage, "Right Hand")));
    for _ in 0..2 {
        stage.save_and_load();
        stage.tick();
    }
    let sword = the_one_sword(&stage, "Ground");
    assert!(stage.has_physics(sword));
    assert!((stage.position(sword) - at(0.0, 1.0, 0.0)).norm() < 0.5);

    stage.send(Equip(sword));
    stage.save_and_load();
    stage.tap(ATTACK);
    stage.wait(0.4);
    the_one_sword(&stage, "Right Hand");
    assert_eq!((stage.health(post), stage.problems()), (80.0, &[][..]));
}

/// The hero comes from a prefab, to which `arm` adds a Sword.
fn prefab_hero(mut stage: Stage, arm: impl FnOnce(&mut Scene, Node)) -> Stage {
    let prefab = stage.prefab("Knight", |scene| {
        let knight = build_character(&mut scene.graph, "Knight", Vector3::zeros());
        arm(scene, knight);
    });
    let root = stage.instantiate(&prefab, Vector3::zeros());
    stage.hero = stage.child(root, "Knight");
    stage
}

fn start_with(graph: &mut Graph, knight: Node, source: ItemSource) {
    graph[knight].try_get_script_mut::<SuperItemManager>().unwrap().equip_points[0].starting_item = source;
}

#[test]
fn fault_21_a_starting_item_that_is_a_prefab_reference_is_not_doubled() {
    let mut stage = Stage::empty();
    let sword = ItemSource::Prefab(stage.item_prefab(sword()).into());
    survives_saving(prefab_hero(stage, |scene, knight| start_with(&mut scene.graph, knight, sword)));
}

#[test]
fn fault_21_an_item_built_in_the_character_prefab_is_not_doubled() {
    survives_saving(prefab_hero(Stage::empty(), |scene, knight| {
        let sword = build_item(&mut scene.graph, sword(), Vector3::zeros());
        scene.graph.link_nodes(sword, find_below(&scene.graph, knight, "Right Hand"));
    }));
}

#[test]
fn fault_21_an_item_prefab_nested_in_the_character_prefab_is_not_doubled() {
    for listed in [false, true] {
        let mut stage = Stage::empty();
        let prefab = stage.item_prefab(sword());
        survives_saving(prefab_hero(stage, |scene, knight| {
            let sword = prefab.instantiate(scene);
            scene.graph.link_nodes(sword, find_below(&scene.graph, knight, "Right Hand"));
            if listed {
                start_with(&mut scene.graph, knight, ItemSource::Node(sword));
            }
        }));
    }
}

fn picks_from_prefab(build: impl FnOnce(&mut Scene)) {
    let mut stage = Stage::new();
    let prefab = stage.prefab("Sword", build);
    stage.instantiate(&prefab, at(0.0, 0.0, 1.0));
    stage.wait(0.1);
    stage.send(Interact);
    survives_saving(stage);
}

#[test]
fn fault_21_an_item_on_a_child_of_its_prefab_root_is_not_doubled() {
    picks_from_prefab(|scene| _ = build_item(&mut scene.graph, sword(), Vector3::zeros()));
}

#[test]
fn fault_21_an_item_among_other_nodes_of_a_prefab_is_not_doubled() {
    picks_from_prefab(|scene| {
        let root = scene.graph.get_root();
        build_pivot(&mut scene.graph, root, "Rack", Vector3::zeros());
        build_item(&mut scene.graph, sword(), Vector3::zeros());
    });
}

#[test]
fn fault_21_an_item_on_a_pivot_root_above_its_body_is_not_doubled() {
    picks_from_prefab(|scene| {
        let (root, graph) = (scene.graph.get_root(), &mut scene.graph);
        let body = build_item(graph, sword(), Vector3::zeros());
        let script = graph[body].try_get_script::<SuperItem>().unwrap().clone();
        graph[body].remove_all_scripts();
        graph[root].add_script(script);
    });
}

#[test]
fn a_picked_item_stays_an_instance_of_its_prefab_and_leaves_no_stand_in() {
    let mut stage = Stage::new();
    let prefab = stage.item_prefab(sword());
    let root = stage.instantiate(&prefab, at(9.0, 0.0, 0.0));
    let sword = stage.child(root, "Sword");
    stage.send(Equip(sword));
    stage.save_and_load();
    assert_eq!(stage.graph()[sword].resource(), Some(prefab));
    assert!(stage.graph()[root].children().is_empty());
}

#[test]
fn a_body_that_has_rolled_away_from_its_item_node_is_picked_up_where_it_lies() {
    let mut stage = Stage::new();
    let root = stage.graph().get_root();
    let axe = build_pivot(stage.graph_mut(), root, "Axe", at(0.0, 0.0, 11.0));
    let body = build_body(stage.graph_mut(), "Body", RigidBodyType::Dynamic, Vector3::zeros());
    stage.graph_mut().link_nodes(body, axe);
    stage.graph_mut()[axe].add_script(item("Axe"));
    stage.tick();
    stage.move_to(body, at(0.0, 0.0, -10.0));
    stage.wait(0.1);
    stage.send(Interact);
    assert_near(stage.position(body), at(0.0, 1.0, 0.0));
}

/// A draw, a swing, a charged shot with spread, and a reload, all at exact times.
pub fn fight(hertz: f32) -> Stage {
    let mut stage = Stage::at_rate(hertz);
    stage.add_post("Post", 1.0, 1.0);
    stage.add_wall(10.0);
    let fire =
        ProcessorEntry::new(ProjectileFire { spread: 5.0.into(), ..shot() }).on([Moment::PrevCompleted]);
    let draw = attack().with(Charge::default()).with(fire).with(mark("late").after(0.33));
    let bow = stage
        .holster(item("Bow").animated().rounds(1.0).actions([draw, action(RELOAD).with(Reload::default())]));
    stage.equip(sword());
    let script = [
        (0.03, Press(ATTACK)),
        (0.05, Release(ATTACK)),
        (0.41, Equip(bow)),
        (0.73, Press(ATTACK)),
        (1.17, Release(ATTACK)),
        (1.25, Press(RELOAD)),
        (1.27, Release(RELOAD)),
    ];
    script.into_iter().for_each(|(time, command)| stage.schedule(time, command));
    stage
}

/// Saves and loads after every one of the ticks, and returns the run that was never saved.
fn resumes_alike_from_every_tick(ticks: u32, scene: impl Fn() -> Stage) -> Stage {
    let (mut whole, mut saved) = (scene(), scene());
    for tick in 0..ticks {
        whole.tick();
        saved.tick();
        saved.save_and_load();
        assert_eq!(saved.timeline(), whole.timeline(), "after tick {tick}");
    }
    saved.hit_points().into_iter().zip(whole.hit_points()).for_each(|(one, other)| assert_near(one, other));
    whole
}

#[test]
fn save_on_any_tick_of_a_swing_draw_charge_flight_or_reload_resumes_alike() {
    let whole = resumes_alike_from_every_tick(60, || fight(25.0));
    assert_eq!(["hurt Post", "hit Wall", "exit Reload"].map(|line| whole.count(line)), [1; 3]);
}

#[test]
fn save_on_any_tick_of_a_combo_a_ride_or_a_stow_resumes_alike() {
    let whole = resumes_alike_from_every_tick(40, || {
        let mut stage = Stage::at_rate(25.0);
        stage.manager().stow.no_items_in.states = Filter::including(["Swim"]);
        let step = |name: &str, after: &str| ComboStep {
            name: name.into(),
            after: after.into(),
            window_opens: 0.2,
            ..ComboStep::default()
        };
        let combo = Combo {
            mode: "Roll".into(),
            steps: vec![step("One", ""), step("Two", "One")],
            ..Combo::default()
        };
        let mut riding = ActionSet::new("Riding", [attack().named("Lance")]);
        (riding.auto.triggers, riding.auto.on) = (vec![SetTrigger::Riding], vec![IsRiding {}.into()]);
        stage.equip(
            item("Axe")
                .animated()
                .actions([attack().with(combo).with(mark_on(Moment::Beat, "beat"))])
                .with_set(riding),
        );
        let script = [
            (0.01, Press(ATTACK)),
            (0.25, Press(ATTACK)),
            (0.81, Rider(RiderNotice::MountEnded)),
            (0.91, Command::SetState("Swim".into())),
            (1.11, Command::SetState(StateId::IDLE)),
            (1.41, Press(ATTACK)),
        ];
        script.into_iter().for_each(|(time, command)| stage.schedule(time, command));
        stage
    });
    assert_eq!(["beat", "holster Axe", "start Lance"].map(|line| whole.count(line)), [2, 1, 1]);
}

#[test]
fn save_with_an_input_down_lets_go_of_it_on_loading_and_does_not_shoot() {
    let mut stage = Stage::new();
    let hero = stage.hero;
    stage.graph_mut()[hero].add_script(ItemInput::default());
    let fire = ProcessorEntry::new(shot()).on([Moment::PrevCompleted]);
    let bow = stage.wield([attack().with(Charge::default()).with(fire)]);
    stage.send_input(|input| input.commands_for_control(&Control::LeftMouse, true));
    stage.wait(0.5);
    stage.save_and_load();
    stage.wait(0.1);
    assert_eq!(stage.actions(), "start Attack, release Attack: Blocked, exit Attack");
    assert_eq!((stage.count("fire"), stage.playing(bow)), (0, vec![]));
}

#[test]
fn save_in_the_middle_of_a_mode_leaves_no_bone_posed() {
    for ticks in 1..10 {
        let mut stage = Stage::new();
        stage.play_mode("Swing");
        (1..ticks).for_each(|_| stage.tick());
        stage.save_and_load();
        stage.wait(0.3);
        let turn = stage.graph()[stage.bone("Arm")].local_transform().rotation().angle();
        assert_eq!(turn, 0.0, "saved after {ticks} ticks");
    }
}

#[test]
fn save_does_not_change_the_order_in_which_a_blast_hits() {
    let mut stage = Stage::new();
    for (name, z) in [("Far", 3.0), ("Near", 1.0), ("Middle", -2.0)] {
        stage.add_post(name, 0.0, z);
    }
    stage.wield([attack().with(AreaDamage::default())]);
    stage.save_and_load();
    stage.tap(ATTACK);
    let hits = stage.timeline().into_iter().map(|(_, line)| line).filter(|line| line.starts_with("hit"));
    assert_eq!(Vec::from_iter(hits), ["hit Near", "hit Middle", "hit Far"]);
}

#[test]
fn the_same_events_happen_at_every_tick_rate() {
    let play = |hertz| {
        let mut stage = fight(hertz);
        stage.wait(3.0);
        stage.timeline()
    };
    let expected = play(50.0);
    for hertz in [5.0, 24.0, 60.0, 144.0] {
        let found = play(hertz);
        assert_eq!(found.len(), expected.len(), "at {hertz} Hz: {found:?}");
        for ((time, line), (expected_time, expected_line)) in found.iter().zip(&expected) {
            // A blow is timed to within one sample of its arc.
            let slack = if line.ends_with("Post") { 5 } else { 0 };
            assert!(line == expected_line && time.abs_diff(*expected_time) <= slack, "{line} at {hertz} Hz");
        }
    }
}

#[test]
fn save_from_before_an_item_gained_an_action_still_plays() {
    let mut stage = Stage::new();
    let axe = stage.wield([attack().with(wait(1.0))]);
    stage.press(ATTACK);
    stage.settings(axe).sets.edit()[0].actions.insert(0, aim());
    stage.save_and_load();
    stage.tick();
    stage.forget();
    stage.send_all([Equip(axe), Press(AIM)]);
    assert_eq!(stage.actions(), "start Aim");
}

#[test]
fn save_in_the_frame_that_deleted_a_character_loads() {
    let mut stage = Stage::new();
    let axe = stage.equip(item("Axe"));
    stage.send(Despawn);
    stage.save_and_load();
    stage.tick();
    assert!(stage.graph().character(stage.hero).is_none() && stage.place(axe) == "Ground");
}

#[test]
fn save_with_a_used_up_item_deletes_it_on_the_same_tick_as_without() {
    let mut stage = Stage::new();
    let potion = stage.wield([attack().with(Consume {})]);
    stage.press(ATTACK);
    stage.save_and_load();
    assert!(stage.graph().is_valid_handle(potion));
    stage.tick();
    assert!(!stage.graph().is_valid_handle(potion));
}

#[test]
fn save_just_after_deleting_a_held_item_lifts_its_holds_and_leaves_the_other_hand_alone() {
    let mut stage = Stage::new();
    let (mut doomed, mut kept) = (sword(), shield());
    doomed.sets.edit()[0].actions = vec![attack().with(block(HEAVY)).with(hold_exit())];
    kept.sets.edit()[0].actions = vec![action(PARRY)];
    let (doomed, kept) = (stage.equip(doomed), stage.equip(kept));
    stage.send_all([Press(ATTACK), Press(PARRY)]);
    assert!(stage.me().is_blocked(&HEAVY) && stage.me().modes().count() == 1);

    stage.graph_mut().remove_node(doomed);
    stage.save_and_load();
    stage.tick();

    assert_eq!((stage.place(kept), stage.playing(kept)), ("Left Hand".into(), vec!["Parry"]));
    assert!(!stage.me().is_blocked(&HEAVY) && stage.me().modes().count() == 0);
}

#[test]
fn save_as_a_copy_of_the_scene_just_after_deleting_a_held_item_lets_go_of_it() {
    let mut stage = Stage::new();
    let doomed = stage.wield([attack().with(block(HEAVY))]);
    stage.press(ATTACK);
    stage.delete(doomed);
    let (copy, _) = stage.scene().clone_one_to_one();
    *stage.scene() = copy;
    stage.tick();
    assert_eq!((stage.me().items(), stage.me().is_blocked(&HEAVY)), (&[][..], false));
}

#[test]
fn save_just_after_deleting_the_target_clears_it() {
    let mut stage = Stage::new();
    let wall = stage.add_wall(5.0);
    stage.send(SetTarget(wall));
    stage.delete(wall);
    stage.save_and_load();
    assert_eq!(stage.me().target(), None);
}
