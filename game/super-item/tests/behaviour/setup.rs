//! A broken set-up gives one Problem that names the node and the fix, and loses no item.

use crate::stage::*;
use Severity::{Error, Warning};

/// Takes the item through its whole life twice, and leaves it in the hero's care if it can.
fn exercise(stage: &mut Stage, item: SuperItem) -> Node {
    let node = stage.spawn(item);
    for command in [Drop(node), Unequip(node)]
        .into_iter()
        .flat_map(|last| [Pick(node), Press(ATTACK), Release(ATTACK), Unequip(node), Equip(node), last])
    {
        stage.send(command);
        stage.wait(0.3);
    }
    assert!(stage.is_visible(node));
    node
}

#[test]
fn setup_a_sound_one_has_no_problems() {
    let mut stage = Stage::new();
    for item in [sword().animated().slow_to_pick(), pistol()] {
        exercise(&mut stage, item);
    }
    assert_eq!(stage.problems(), []);
}

#[test]
fn setup_no_offsets() {
    let mut stage = Stage::new();
    *stage.manager().offsets = None;
    let sword = exercise(&mut stage, sword());
    stage.assert_problem(Warning, &["Hero", "no Offsets", "Create an Offsets asset"]);
    assert_eq!(stage.place(sword), "Back 0");
}

#[test]
fn setup_offsets_that_fail_to_load() {
    for bytes in [&b"(items: [oops"[..], b"(version: 99)", b"\xff\xfe(\0)\0", b""] {
        let mut stage = Stage::new();
        *stage.manager().offsets = Some(stage.asset("hero.offsets", bytes));
        let sword = exercise(&mut stage, sword());
        stage.assert_problem(Error, &["Hero", "did not load", "Correct the file"]);
        assert_eq!(stage.place(sword), "Back 0");
    }
}

#[test]
fn setup_offsets_load_with_crlf_and_a_byte_order_mark() {
    let mut stage = Stage::new();
    let text = "\u{feff}// Typed on Windows.\r\n(\r\n  version: 1,\r\n  items: [(item: \"Axe\",\r\n    \
                hands: [(point: \"Right Hand\", offset: (position: (0, 0.5, 0)))])],\r\n)\r\n";
    *stage.manager().offsets = Some(stage.asset("hero.offsets", text));
    let axe = stage.equip(item("Axe"));
    assert_near(stage.position(axe), at(0.0, 1.5, 0.0));
    assert_eq!(stage.problems(), []);
}

#[test]
fn setup_a_deleted_node_of_the_character() {
    for (bone, words, place) in [
        ("Right Hand", ["Hero", "Right Hand", "Choose"], "Ground"),
        ("Back 0", ["Hero", "Slot 0", "Choose"], "Back 1"),
        ("Finger", ["Hero", "Drop Point", "Choose"], "Back 0"),
    ] {
        let mut stage = Stage::new();
        stage.manager().handling.drop_point = stage.bone("Finger");
        stage.tick();
        stage.delete(stage.bone(bone));
        let sword = exercise(&mut stage, sword());
        stage.assert_problem(if bone == "Finger" { Warning } else { Error }, &words);
        assert_eq!(stage.place(sword), place);
    }
}

#[test]
fn setup_a_hand_that_is_deleted_mid_draw() {
    let mut stage = Stage::new();
    let axe = stage.holster(item("Axe").animated());
    stage.send(Equip(axe));
    stage.delete(stage.bone("Right Hand"));
    stage.wait(0.4);
    stage.assert_problem(Error, &["Hero", "Right Hand", "Choose"]);
    assert_eq!((stage.place(axe).as_str(), stage.count("holster Axe")), ("Back 0", 0));
}

#[test]
fn setup_a_deleted_point() {
    for (item, point) in [(sword(), "Blade"), (pistol(), "Muzzle")] {
        let mut stage = Stage::new();
        let item = stage.equip(item);
        stage.delete(stage.child(item, point));
        for _ in 0..2 {
            stage.tap(ATTACK);
            stage.wait(0.3);
        }
        stage.assert_problem(Error, &[stage.graph()[item].name(), point, "Add it"]);
    }
}

#[test]
fn setup_unknown_ids() {
    let with = |processor: ProcessorEntry| item("Axe").actions([attack().with(processor)]);
    let swinging = |trigger: &str| {
        item("Axe").actions([Action { trigger: trigger.into(), ..attack().with(Damager::default()) }])
    };
    for (item, severity, words) in [
        (item("Axe").stored_in("Boot"), Error, ["Axe", "Boot", "Add"]),
        (item("Axe").held_in("Tail"), Error, ["Axe", "Tail", "Add"]),
        (with(PlayMode::new("Jig", "").into()), Warning, ["Hero", "Jig", "Add"]),
        (with(PlayMode::new("Swing", "Jig").into()), Warning, ["Hero", "Jig", "Add"]),
        (with(Spend::default().into()), Warning, ["Axe", "Rounds", "Add"]),
        (with(Reload::default().into()), Warning, ["Axe", "Rounds", "Add"]),
        (with(Wait { seconds: StatId::new("Haste").into() }.into()), Warning, ["Axe", "Haste", "Add"]),
        (swinging("Edge"), Error, ["Axe", "Edge", "Add"]),
        (swinging("Muzzle"), Error, ["Axe", "Muzzle", "Give"]),
    ] {
        let mut stage = Stage::new();
        exercise(&mut stage, item);
        stage.assert_problem(severity, &words);
    }
}

#[test]
fn setup_an_unknown_clip() {
    let mut stage = Stage::new();
    stage.manager().modes[3].abilities[0].clip = "Swign".into();
    exercise(&mut stage, sword());
    stage.assert_problem(Error, &["Hero", "Swign", "correct the name"]);
}

#[test]
fn setup_a_holster_with_no_slots() {
    let mut stage = Stage::new();
    stage.manager().holsters[0].slots.clear();
    let sword = exercise(&mut stage, sword());
    stage.assert_problem(Error, &["Hero", "Back", "Add a Slot"]);
    assert_eq!(stage.place(sword), "Ground");
}

#[test]
fn setup_a_command_for_or_about_the_wrong_node() {
    let mut stage = Stage::new();
    let wall = stage.add_wall(5.0);
    stage.send_all([Equip(wall), Pick(wall)]);
    stage.assert_problem(Error, &["Wall", "no SuperItem script", "Add one"]);

    let mut stage = Stage::new();
    let wall = stage.add_wall(5.0);
    stage.send_to(wall, Interact);
    stage.assert_problem(Error, &["Wall", "no SuperItemManager script", "Add one"]);
}

#[test]
fn setup_a_starting_item_that_is_missing_or_no_item() {
    let mut stage = Stage::new();
    let broken = stage.asset("broken.rgs", "no scene");
    stage.manager().handling.default_item = ItemSource::Prefab(Prefab::from(broken));
    exercise(&mut stage, sword());
    stage.assert_problem(Error, &["Hero", "Default Item is missing", "Choose"]);

    let mut stage = Stage::new();
    stage.manager().equip_points[0].starting_item = ItemSource::Node(stage.add_wall(5.0));
    exercise(&mut stage, sword());
    stage.assert_problem(Error, &["Wall", "no SuperItem script", "Add one"]);
}

#[test]
fn setup_a_scene_whose_other_colliders_are_all_carried_does_not_panic() {
    let mut stage = Stage::new();
    let items = [sword(), shield(), pistol()].map(|item| stage.spawn(item));
    for round in 0..6 {
        stage.send_all(items.map(if round % 2 == 0 { Command::Holster } else { Drop }));
        stage.wait(0.1);
    }
    assert_eq!(stage.places(items), ["Ground"; 3]);
}
