//! Instances of item prefabs.

use crate::fixtures::*;

const PREFAB: &str = "data/pistol.rgs";

fn open_an_instance(me: &Designer) {
    me.write(PREFAB, &[], |graph| _ = pistol(graph));
    me.write(LEVEL, &[PREFAB], |_| {});
    me.open(LEVEL);
    me.select("Pistol");
}

fn add_an_action_in_the_prefab(me: &Designer) {
    me.ctrl(KeyCode::KeyS);
    me.close();
    me.open(PREFAB);
    me.select("Pistol");
    me.choose("sets[0].actions", "Add", "Reload");
    me.ctrl(KeyCode::KeyS);
    me.close();
    me.with(|editor| {
        fyrox::core::futures::executor::block_on(editor.engine.resource_manager.reload_resources())
    });
    me.open(LEVEL);
    me.select("Pistol");
}

#[test]
fn fault_17_an_overridden_stat_holds_and_a_new_action_is_inherited() {
    in_editor(|me| {
        open_an_instance(me);
        me.click("#page", "Item");
        assert!(!me.row("stats").contains(&"Revert".into()));
        me.fill("stats[0]", "3");
        assert!(me.row("stats").contains(&"Revert".into()));

        add_an_action_in_the_prefab(me);

        assert_eq!(me.item("Pistol").stats[0].value, 3.0);
        assert_eq!(me.actions("Pistol"), ["Fire", "Aim", "Reload"]);
        assert!(me.row("sets!").is_empty());
    });
}

#[test]
fn fault_17_an_overridden_processor_holds_and_the_inspector_says_so_until_it_is_reverted() {
    in_editor(|me| {
        open_an_instance(me);
        me.click(&at("processors[0]"), "Spend");
        me.fill(&at("processors[0].processor.amount"), "2");

        add_an_action_in_the_prefab(me);

        assert_eq!(me.processors("Pistol")[0], "spend 2 Rounds");
        assert_eq!(me.actions("Pistol"), ["Fire", "Aim"]);
        assert!(me.row("sets!")[0].starts_with("These sets no longer follow the prefab."));

        me.click("sets", "Revert");
        assert_eq!(me.actions("Pistol"), ["Fire", "Aim", "Reload"]);
        assert!(me.row("sets!").is_empty());
        me.send(|_| Message::UndoCurrentSceneCommand);
        assert_eq!(me.processors("Pistol")[0], "spend 2 Rounds");
        assert!(!me.row("sets!").is_empty());
    });
}

#[test]
fn the_bare_root_of_an_instance_shows_its_item() {
    in_editor(|me| {
        me.write(PREFAB, &[], |graph| _ = pistol(graph));
        me.write(LEVEL, &[PREFAB], |graph| {
            let root = graph[named(graph, "Pistol")].parent();
            graph[root].set_name("Instance");
        });
        me.open(LEVEL);
        me.select("Instance");
        me.fill(&at("name"), "Shoot");
        assert_eq!(me.actions("Pistol"), ["Shoot", "Aim"]);
    });
}

#[test]
fn undoing_an_edit_removes_its_override() {
    in_editor(|me| {
        open_an_instance(me);
        me.fill(&at("name"), "Shoot");
        me.ctrl(KeyCode::KeyZ);
        assert!(!me.item("Pistol").sets.is_modified());
    });
}

#[test]
fn reverted_points_name_the_instances_own_nodes() {
    in_editor(|me| {
        open_an_instance(me);
        let points = me.item("Pistol").points.to_vec();
        me.click("#page", "Item");
        me.choose("points[0]", "Menu", "Remove");

        me.click("points", "Revert");

        assert_eq!(me.item("Pistol").points.to_vec(), points);
        assert_eq!(points[0].node, me.graph(|graph| named(graph, "Muzzle")));
    });
}

#[test]
fn an_item_saved_from_a_characters_hand_brings_nothing_of_that_character() {
    const KNIGHT: &str = "data/knight.rgs";
    in_editor(|me| {
        me.write(KNIGHT, &[], |graph| {
            let (knight, pistol) = (knight(graph), pistol(graph));
            graph.link_nodes(pistol, named(graph, "hand.r"));
            let manager = graph[knight].try_get_script_mut::<SuperItemManager>().unwrap();
            manager.equip_points[0].starting_item = ItemSource::Node(pistol);
        });
        me.write(LEVEL, &[KNIGHT], |_| {});
        me.open(LEVEL);
        me.select("Pistol");

        me.save_as_prefab(PREFAB);

        let meta = std::fs::read_to_string(format!("{KNIGHT}.meta")).unwrap();
        let saved = std::fs::read_to_string(PREFAB).unwrap();
        for trace in [meta.split('"').nth(1).unwrap(), "Knight", "hand.r"] {
            assert!(!saved.contains(trace), "the prefab names {trace}");
        }
        me.close();
        for file in [LEVEL, KNIGHT] {
            std::fs::remove_file(file).unwrap();
        }
        let mut stage = play();
        stage.hero = stage.add_character("Stranger", Vector3::zeros());
        let pistol = stage.add_prefab(PREFAB, Vector3::x());
        stage.add_post("Post", 0.0, 5.0);
        stage.draw(pistol);
        stage.send(Command::Press(ActionId::AIM));
        stage.tap(ActionId::ATTACK);
        stage.wait(0.5);
        assert_eq!((stage.count("hurt Post"), stage.stat(pistol, "Rounds")), (1, 7.0));
    });
}
