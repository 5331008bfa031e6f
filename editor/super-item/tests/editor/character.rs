//! The Manager inspector, set-up from a skeleton, and posing by eye.

use crate::fixtures::*;
use fyrox::{
    core::algebra::Vector2,
    gui::message::{KeyboardModifiers, OsEvent},
    scene::{
        animation::{absm::AnimationBlendingStateMachine, prelude::*},
        base::BaseBuilder,
    },
};
use fyroxed_base::scene::GameScene;

const OFFSETS: &str = "data/knight.offsets";

#[test]
fn a_characters_holsters_modes_and_keys_are_edited() {
    in_editor(|me| {
        me.level(|graph| {
            let knight = knight(graph);
            graph[knight].add_script(ItemInput::default());
        });
        me.select("Knight");
        me.click("holsters", "Add");
        me.search("holsters[1].id", "None", "Belt");
        me.click("holsters[1].slots", "Add");
        me.search("holsters[1].slots[0]", "None", "hips");
        me.click("#page", "Modes");
        me.click("modes[0]", "Swing");
        me.click("modes[0].abilities", "Add");
        me.choose("modes[0].abilities[1].clip", "None", "Chop");
        me.search("bindings[3]", "Q", "F");
        me.save_and_reload(LEVEL);

        let manager = me.script::<SuperItemManager>("Knight");
        assert_eq!(manager.holsters[1], Holster::new("Belt", [me.graph(|graph| named(graph, "hips"))]));
        assert_eq!(manager.modes[0].abilities[1].clip, "Chop");
        assert_eq!(
            me.script::<ItemInput>("Knight").bindings[3],
            Binding::new(InputId::ACTION_4, KeyCode::KeyF)
        );
    });
}

#[test]
fn nodes_and_assets_are_dragged_onto_their_fields() {
    in_editor(|me| {
        std::fs::create_dir("data/poses").unwrap();
        std::fs::write("data/poses/knight.offsets", "()").unwrap();
        me.armoury("Knight");
        let shown = |start: &str| {
            me.stock_texts().into_iter().find(|(text, _)| text.starts_with(start)).map(|it| it.1.center())
        };
        let drag = |from: Vector2<f32>, to| me.drag(&[from, from + Vector2::new(8.0, 0.0), to]);
        me.click("equip_points[0]", "Right Hand");
        // As everywhere in the editor, Alt keeps a drag from changing the selection.
        me.ui(|ui| {
            ui.process_os_event(&OsEvent::KeyboardModifiers(KeyboardModifiers {
                alt: true,
                ..Default::default()
            }))
        });
        drag(shown("hand.l (").unwrap(), me.place_of("equip_points[0].node", "hand.r"));
        assert_eq!(me.row("equip_points[0].node"), ["Node", "hand.l"]);

        me.click("#page", "Pose");
        me.send(|_| Message::SetAssetBrowserCurrentDir("data/poses".into()));
        me.until(|_| shown("knight.offsets").is_some());
        drag(shown("knight.offsets").unwrap(), me.place_of("offsets", "None"));
        assert_eq!(me.row("offsets"), ["Offsets", "knight.offsets"]);
    });
}

#[test]
fn one_command_sets_up_each_usual_skeleton_and_one_undo_takes_it_back() {
    const RIGS: [(&str, [&str; 4]); 4] = [
        ("Mixamo", ["mixamorig:Hips", "mixamorig:Spine2", "mixamorig:RightHand", "mixamorig:LeftHand"]),
        ("Rigify", ["DEF-spine", "DEF-spine.003", "DEF-hand.R", "DEF-hand.L"]),
        ("Unreal", ["pelvis", "spine_03", "hand_r", "hand_l"]),
        ("KayKit", ["hips", "chest", "handslot.r", "handslot.l"]),
    ];
    const ARMS: [[&str; 2]; 4] = [
        ["mixamorig:LeftArm", "mixamorig:LeftForeArm"],
        ["DEF-upper_arm.L", "DEF-forearm.L"],
        ["upperarm_l", "lowerarm_l"],
        ["upperarm.l", "lowerarm.l"],
    ];
    in_editor(|me| {
        me.level(|graph| {
            for ((name, bones), names) in RIGS.into_iter().zip(ARMS) {
                rig(graph, name, bones);
                arm(graph, named(graph, bones[3]), names);
            }
        });
        let size =
            || me.graph(|graph| graph.linear_iter().map(|node| 1 + node.script_count()).sum::<usize>());
        for (name, _) in RIGS {
            me.select(name);
            let before = size();
            me.click_stock("Super Item");
            me.click_stock("Set Up Character");
            me.send(|_| Message::UndoCurrentSceneCommand);
            assert_eq!(size(), before);
            me.send(|_| Message::RedoCurrentSceneCommand);
        }
        me.click("#skeleton", "Set Up");
        assert!(
            me.notice().starts_with("Nothing was added. Nothing has a usual name for: the Rig's Right Hand.")
        );
        me.save_and_reload(LEVEL);

        for ((name, [hips, chest, right, left]), [upper, lower]) in RIGS.into_iter().zip(ARMS) {
            let manager = me.script::<SuperItemManager>(name);
            let [upper, lower, end, spine, root] =
                me.graph(move |graph| [upper, lower, left, chest, hips].map(|it| named(graph, it)));
            let limbs = vec![Limb::new("Left Hand", [upper, lower, end])];
            assert_eq!(*manager.rig, Rig { limbs, spine: vec![spine], root, ..Rig::default() }, "{name}");
            let (bones, back, hip) = me.graph(move |graph| {
                let hands = manager.equip_points.iter().map(|point| point.node);
                let parents = manager.holsters.iter().map(|holster| graph[holster.slots[0]].parent());
                let first_slot = |holster: usize| graph[manager.holsters[holster].slots[0]].global_position();
                (
                    hands.chain(parents).map(|it| graph[it].name_owned()).collect::<Vec<_>>(),
                    first_slot(0),
                    first_slot(1),
                )
            });
            assert_eq!(bones, [right, left, chest, hips]);
            assert!(back.z < -0.1 && hip.x > 0.1, "behind it, and on its left: {back} {hip}");
        }
    });
}

#[test]
fn set_up_keeps_what_the_rig_has() {
    in_editor(|me| {
        me.level(|graph| {
            let knight = knight(graph);
            ["hand.l", "hand.r"]
                .into_iter()
                .for_each(|hand| arm(graph, named(graph, hand), ["upperarm", "forearm"]));
            let own =
                Rig { limbs: vec![Limb::default()], spine: vec![knight], root: knight, ..Rig::default() };
            *graph[knight].try_get_script_mut::<SuperItemManager>().unwrap().rig = own;
        });
        let mut expected = me.script::<SuperItemManager>("Knight").rig.clone_inner();
        me.select("Knight");
        me.click("#skeleton", "Set Up");

        let bones = me.graph(|graph| {
            let hand = named(graph, "hand.r");
            [graph[graph[hand].parent()].parent(), graph[hand].parent(), hand]
        });
        expected.limbs.push(Limb::new("Right Hand", bones));
        assert_eq!(*me.script::<SuperItemManager>("Knight").rig, expected);
    });
}

#[test]
fn set_up_moves_the_starter_hero_onto_a_new_model() {
    const HERO: &str = "data/starter/characters/hero.rgs";
    in_editor(|me| {
        me.take_starter_content();
        me.open(HERO);
        me.graph(|graph| {
            let model = rig(graph, "Model", ["pelvis", "spine_03", "hand_r", "hand_l"]);
            ["hand_r", "hand_l"]
                .into_iter()
                .for_each(|it| arm(graph, named(graph, it), ["upperarm", "lowerarm"]));
            let mut clips = AnimationContainer::new();
            for name in ["Swipe", "Jump_Idle", "Death_A", "Death_A_Pose", "Running_A", "Idle"] {
                let mut clip = Animation::default();
                clip.set_name(name);
                clips.add(clip);
            }
            let player = AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(clips).build(graph);
            graph.link_nodes(player, model);
            graph.link_nodes(model, named(graph, "Hero"));
        });
        me.select("knight.glb");
        me.delete_selection();
        me.select("Hero");
        let faults = || -> Vec<String> {
            let problems = me.graph(|graph| check_graph(graph, &Cast::of(graph)));
            problems.into_iter().map(|it| it.path).filter(|path| !path.ends_with(".clip")).collect()
        };
        let gaits = || {
            me.graph(|graph| {
                let node = graph[named(graph, "Locomotion")].cast::<AnimationBlendingStateMachine>()?;
                let clips = graph.try_get(node.animation_player()).ok()?.animations();
                let layer = &node.machine().layers()[0];
                Some(["Idle", "Run", "Fall"].map(|state| {
                    let state = layer.find_state_by_name_ref(state).unwrap().0;
                    clips[layer.animations_of_state(state).next().unwrap()].name().to_owned()
                }))
            })
        };
        let broken = faults();

        me.click("#skeleton", "Set Up");
        me.send(|_| Message::UndoCurrentSceneCommand);
        assert_eq!((faults(), gaits()), (broken, None));
        me.send(|_| Message::RedoCurrentSceneCommand);
        me.save_and_reload(HERO);

        assert_eq!(faults(), [""; 0]);
        assert_eq!(gaits().unwrap(), ["Idle", "Running_A", "Death_A_Pose"]);
        let manager = me.script::<SuperItemManager>("Hero");
        let sling = manager.holsters.iter().find(|it| it.id == "Sling".into()).unwrap();
        let slash = &manager.modes.iter().find(|it| it.id == "Attack".into()).unwrap().abilities[0];
        let (slot, chest) = (sling.slots[0], me.graph(|graph| named(graph, "spine_03")));
        assert_eq!((me.graph(move |graph| graph[slot].parent()), &sling.input), (chest, &"Sling".into()));
        assert_eq!(
            (&slash.mask, slash.duration),
            (&vec![chest], 0.58),
            "a new clip keeps the old one's place"
        );
    });
}

#[test]
fn the_modes_page_lists_every_abilitys_clip() {
    in_editor(|me| {
        me.level(|graph| {
            let knight = knight(graph);
            let manager = graph[knight].try_get_script_mut::<SuperItemManager>().unwrap();
            manager.modes[0].abilities.push(Ability::new("Low", "Gone"));
        });
        me.select("Knight");
        me.click("#page", "Modes");
        assert!(me.row("modes[0]").concat().contains("High, Low"), "{:?}", me.row("modes[0]"));
        me.click("#clips", "Clips");
        assert_eq!(me.row("#modes[0].abilities[1].clip"), ["Swing: Low", "Gone"]);

        me.search("#modes[0].abilities[1].clip", "Gone", "cho");

        assert_eq!(me.script::<SuperItemManager>("Knight").modes[0].abilities[1].clip, "Chop");
    });
}

#[test]
fn a_character_with_offsets_is_given_new_ones_and_the_old_file_is_kept() {
    in_editor(|me| {
        start_posing(me);
        me.fill("#Position", "0.25");
        me.click("#buttons", "Done");
        me.click("#create", "Create");
        assert_eq!(me.row("offsets"), ["Offsets", "knight_2.offsets"]);
        assert_eq!(saved().items.len(), 1);
    });
}

#[test]
fn an_imported_model_keeps_its_set_up_after_a_reload() {
    in_editor(|me| {
        me.write("data/model.rgs", &[], |graph| {
            _ = rig(graph, "Model", ["hips", "chest", "hand.r", "hand.l"])
        });
        me.write(LEVEL, &["data/model.rgs"], |_| {});
        me.open(LEVEL);
        me.select("Model");
        me.click_stock("Super Item");
        me.click_stock("Set Up Character");

        me.save_and_reload(LEVEL);

        let manager = me.script::<SuperItemManager>("Model");
        let nodes = me.graph(|graph| ["hand.r", "Back Slot 0"].map(|name| named(graph, name)));
        assert_eq!([manager.equip_points[0].node, manager.holsters[0].slots[0]], nodes);
    });
}

#[test]
fn a_skeleton_with_unknown_bones_says_what_is_left_to_do() {
    in_editor(|me| {
        me.level(|graph| _ = rig(graph, "Golem", ["a", "b", "claw", "hand_l"]));
        me.select("Golem");
        me.click_stock("Super Item");
        me.click_stock("Set Up Character");
        assert!(
            me.notice().contains("Nothing has a usual name for: Right Hand, Back, Hip, the Rig's Left Hand,")
        );
    });
}

/// Previews the Sword's prefab in the Knight's hand.
fn start_posing(me: &Designer) {
    me.write("data/sword.rgs", &[], |graph| _ = sword(graph));
    me.level(|graph| _ = knight(graph));
    me.select("Knight");
    me.click("#page", "Pose");
    me.click("#create", "Create");
    me.until(|me| me.choices("#item", "Choose").len() > 1);
    me.choose("#item", "Choose", "Sword");
}

fn saved() -> Offsets {
    from_text(&std::fs::read_to_string(OFFSETS).unwrap()).unwrap()
}

fn preview_position(me: &Designer) -> Option<Vector3<f32>> {
    me.graph(|graph| Some(graph.find_by_name_from_root("Sword")?.1.global_position()))
}

/// Drags from one place in the scene to another, both in gizmo sizes from the preview.
fn drag_in_scene(me: &Designer, from: [f32; 3], to: [f32; 3]) {
    let places = me.with(move |editor| {
        let frame = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
        let scene = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>().unwrap();
        let (graph, camera) = (&editor.engine.scenes[scene.scene].graph, scene.camera_controller.camera);
        let sword = named(graph, "Sword");
        let size = fyroxed_base::interaction::calculate_gizmo_distance_scaling(graph, camera, sword).x;
        [from, to].map(|place| -> Vector2<f32> {
            let place = graph[sword].global_position() + Vector3::from(place) * size;
            frame.position + graph[camera].project(place, frame.size).unwrap()
        })
    });
    me.drag(&[places[0], places[0].lerp(&places[1], 0.5), places[1]]);
}

#[test]
fn an_item_is_moved_and_rotated_with_gizmos_into_the_offsets_file_with_undo() {
    in_editor(|me| {
        start_posing(me);
        let hand = Vector3::new(-0.6, 1.4, 0.0);
        assert_eq!(preview_position(me), Some(hand));

        drag_in_scene(me, [0.0, 0.53, 0.0], [0.0, 0.8, 0.0]);
        let moved = saved().items[0].hands[0].offset;
        assert!(moved.position.y > 0.05 && moved.position.xz().norm() < 1e-3, "{moved:?}");
        assert!((preview_position(me).unwrap() - hand - moved.position).norm() < 1e-3);

        drag_in_scene(me, [-0.2475, -0.2475, 0.0], [0.0, -0.35, 0.0]);
        let turned = saved().items[0].hands[0].offset;
        assert!((turned.rotation.z - 45.0).abs() < 2.0 && turned.position == moved.position, "{turned:?}");

        me.click("#buttons", "Done");
        assert_eq!(preview_position(me), None);
        me.send(|_| Message::UndoCurrentSceneCommand);
        assert_eq!(saved().items[0].hands[0].offset, moved);
        me.send(|_| Message::UndoCurrentSceneCommand);
        assert_eq!(saved(), Offsets::default());
    });
}

#[test]
fn a_pose_in_a_slot_is_typed_and_the_preview_is_never_saved() {
    in_editor(|me| {
        start_posing(me);
        me.choose("#place", "Right Hand", "Back, Slot 0");
        me.fill("#Position", "0.25");
        assert_eq!(preview_position(me), Some(Vector3::new(0.25, 1.4, 0.0)));

        me.save_and_reload(LEVEL);

        assert_eq!(preview_position(me), None);
        assert!(!std::fs::read_to_string(LEVEL).unwrap().contains("Sword"));
        let entry = &saved().items[0];
        assert_eq!((entry.item.as_str(), entry.holsters[0].offset.position.x), ("Sword", 0.25));
        assert!(me.script::<SuperItemManager>("Knight").offsets.as_ref().is_some_and(|it| it.is_ok()));
    });
}

#[test]
fn undo_has_its_key_after_the_clicked_button_has_gone_and_delete_does_not() {
    in_editor(|me| {
        start_posing(me);
        me.fill("#Position", "0.25");
        me.click("#buttons", "Done");
        me.key(KeyCode::Delete);
        me.ctrl(KeyCode::KeyZ);
        assert_eq!(saved(), Offsets::default());
    });
}

#[test]
fn choosing_another_item_replaces_the_preview() {
    in_editor(|me| {
        me.write("data/pistol.rgs", &[], |graph| _ = pistol(graph));
        start_posing(me);
        me.until(|me| me.choices("#item", "Sword").iter().any(|it| it.starts_with("Pistol")));
        me.choose("#item", "Sword", "Pistol");
        assert_eq!((me.drawn("Sword"), me.drawn("Pistol")), (vec![], vec![Vector3::new(-0.6, 1.4, 0.0)]));
    });
}

#[test]
fn fault_20_deleting_the_character_ends_the_preview() {
    in_editor(|me| {
        start_posing(me);
        me.fill("#Position", "0.25");
        me.delete_selection();
        assert_eq!(preview_position(me), None);
        (0..2).for_each(|_| me.send(|_| Message::UndoCurrentSceneCommand));
        assert_eq!(saved(), Offsets::default());
    });
}

#[test]
fn the_offsets_asset_has_an_inspector_whose_undo_reaches_the_file() {
    in_editor(|me| {
        start_posing(me);
        me.fill("#Position", "0.25");
        me.send(|_| Message::ShowInAssetBrowser(OFFSETS.into()));
        me.until(|me| me.stock_texts().iter().any(|(text, _)| text == "knight.offsets"));
        me.click_stock("knight.offsets");
        me.open_all_folds();

        me.fill("items[0].hands[0].offset.rotation", "90");

        assert!(!me.stock_texts().iter().any(|(text, _)| text.contains("Editor Is Missing")));
        assert_eq!(saved().items[0].hands[0].offset.rotation.x, 90.0);
        me.ctrl(KeyCode::KeyZ);
        assert_eq!(saved().items[0].hands[0].offset.rotation.x, 0.0);
    });
}
