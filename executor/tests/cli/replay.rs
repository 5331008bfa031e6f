use crate::{command, events, executor, named, stderr};
use fyrox_super_item::{TraceKind, TraceTail, internal::TRACE_FILE_VARIABLE};
use serde_json::Value;
use std::process::Output;

const TOUR: &str = "data/replays/tour.ron";

fn replay_text(text: impl AsRef<[u8]>) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("typed.ron");
    std::fs::write(&file, text).unwrap();
    executor(&["replay", file.to_str().unwrap(), "--headless"])
}

fn in_arena(inputs: &str) -> String {
    format!("(\n scene: \"data/arena.rgs\",\n inputs: [\n{inputs}\n],\n)")
}

#[test]
fn the_tour_shows_every_core_event() {
    let events = events(&executor(&["replay", TOUR, "--headless"]));
    for name in [
        "picked",
        "holstered",
        "equipped",
        "unequipped",
        "dropped",
        "action_started",
        "action_refused",
        "action_exited",
        "fired",
        "damaged",
    ] {
        let event = named(&events, name).next().unwrap_or_else(|| panic!("no {name}"));
        assert!(
            event["time"].is_number() && event["character"] == "Player" && event["item"].is_string(),
            "{event}"
        );
    }
    let reasons: Vec<_> = named(&events, "action_refused").map(|event| &event["reason"]).collect();
    assert_eq!(reasons, ["blocked", "rate"]);
    assert!(events.is_sorted_by_key(|event| event["time"].as_f64()));
}

#[test]
fn the_tour_prints_the_same_bytes_twice() {
    let [first, second] = [(); 2].map(|()| executor(&["replay", TOUR, "--headless"]));
    assert!(events(&first).len() > 50);
    assert_eq!(first.stdout, second.stdout);
}

#[test]
fn the_tour_does_the_same_things_at_the_same_times_at_any_rate() {
    let play = |rate| {
        let events = events(&executor(&["replay", TOUR, "--headless", "--rate", rate]));
        let damage: Vec<_> = named(&events, "damaged")
            .map(|event| (event["victim"].clone(), event["health"].clone()))
            .collect();
        // These depend on where physics has put a body.
        let timed = |event: &Value| {
            !["focused", "unfocused", "hit", "damaged", "knocked_back", "camera_shake"]
                .contains(&event["event"].as_str().unwrap())
        };
        (events.into_iter().filter(timed).collect::<Vec<_>>(), damage)
    };
    let usual = play("60");
    assert_eq!(usual.1.len(), 5);
    assert_eq!(play("24"), usual);
    assert_eq!(play("144"), usual);
}

#[test]
fn a_file_typed_on_windows_and_out_of_order_reads_like_a_clean_one() {
    let clean = replay_text(in_arena("(0.1, Move(forward: 1)),\n(0.7, Move()),\n(1, Tap(\"Interact\")),"));
    let typed = in_arena("(1, Tap(\"Interact\")), // take it\n\n(0.1, Move(forward: 1)),\n(0.7, Move())");

    assert_eq!(named(&events(&clean), "picked").count(), 1);
    for line_end in ["\r\n", "\r"] {
        let typed = replay_text(format!("\u{feff}{}", typed.replace('\n', line_end)));
        assert_eq!(events(&typed), events(&clean));
    }
}

#[test]
fn a_name_with_quotes_and_line_ends_stays_text() {
    let events = events(&replay_text(in_arena(r#"(0.1, Tap("剣\"\n}"))"#)));
    let refusal = named(&events, "action_refused").next().unwrap();
    assert_eq!((&refusal["action"], &refusal["reason"]), (&"剣\"\n}".into(), &"unmapped".into()));
}

#[test]
fn a_malformed_file_gets_its_line_column_and_cause() {
    for (text, expected) in [
        (in_arena("(0.5, Jump),"), ["line 4, column 7", "Jump"]),
        (in_arena("(0.5, Move(sideways: 1)),"), ["line 4, column 12", "sideways"]),
        (in_arena("(0, End),\n(-1, End),"), ["line 5, column", "not between 0 and 86400"]),
        (in_arena("(1, Look(yaw: NaN)),"), ["line 4, column", "not a finite number"]),
        (in_arena("(1, Shot(\"../up\")),"), ["line 4, column", "no file name"]),
        ("(version: 2, scene: \"a\", inputs: [])".into(), ["line 1, column", "format version 2"]),
        ("(inputs: [])".into(), ["line 1, column", "scene"]),
        (String::new(), ["line 1, column 1", "Expected"]),
    ] {
        let output = replay_text(&text);
        let message = stderr(&output);
        assert_eq!(output.status.code(), Some(1), "{text}");
        assert!(output.stdout.is_empty() && message.contains("typed.ron"), "{message}");
        assert!(expected.iter().all(|part| message.contains(part)), "{text} gave {message}");
    }
}

#[test]
fn what_cannot_be_played_is_named() {
    for (output, expected) in [
        (executor(&["replay", "nowhere.ron", "--headless"]), "nowhere.ron"),
        (replay_text(b"\xff\xfe(\0"), "UTF-8"),
        (
            replay_text("(scene: \"data/nowhere.rgs\", inputs: [])"),
            "data/nowhere.rgs: the scene cannot be loaded",
        ),
        (replay_text("(scene: \"README.md\", inputs: [])"), "README.md: the scene cannot be loaded"),
        (
            replay_text("(scene: \"data/starter/items/sword.rgs\", inputs: [])"),
            "no node with a Player script",
        ),
    ] {
        assert_eq!(output.status.code(), Some(1));
        assert!(stderr(&output).contains(expected), "{}", stderr(&output));
    }
}

#[test]
fn the_arsenal_uses_all_fourteen_items_and_fires_as_often_at_any_rate() {
    for rate in ["30", "60", "144"] {
        let events = events(&executor(&["replay", "data/replays/arsenal.ron", "--headless", "--rate", rate]));
        let did =
            |event: &str, item: &str| named(&events, event).filter(|event| event["item"] == item).count();
        for item in ["Unarmed", "Sword", "Axe", "Pistol", "Rifle", "Shotgun", "Bow", "Spear", "Grenade"] {
            assert!(did("damaged", item) > 0, "{item} hurt nothing at {rate} Hz");
        }
        let others = [
            ("action_started", "Shield"),
            ("consumed", "Potion"),
            ("picked", "Ammunition"),
            ("action_started", "Torch"),
            ("equipped", "Ring"),
        ];
        assert_eq!(others.map(|(event, item)| did(event, item)), [1; 5], "{rate} Hz");
        assert_eq!(
            ["Pistol", "Rifle", "Shotgun", "Bow"].map(|item| did("fired", item)),
            [4, 23, 3, 1],
            "{rate} Hz"
        );
        assert_eq!((named(&events, "fired").count(), did("picked", "Spear")), (31, 2), "{rate} Hz");
    }
}

#[test]
fn enemies_arm_themselves_and_fight() {
    let events = events(&executor(&["replay", "data/replays/skirmish.ron", "--headless"]));
    let by_enemy = |name| named(&events, name).filter(|event| event["character"] == "Swordsman").count();
    assert_eq!((by_enemy("picked"), by_enemy("dropped")), (1, 1));
    assert!(by_enemy("blocked") > 0 && by_enemy("damaged") > 0);
}

#[test]
fn the_trace_file_tells_each_start_and_a_bad_path_is_named_once() {
    let folder = tempfile::tempdir().unwrap();
    let play =
        |path| command(&["replay", TOUR, "--headless"]).env(TRACE_FILE_VARIABLE, path).output().unwrap();
    let path = folder.path().join("tour.trace");
    let traced = play(path.clone());
    let entries = TraceTail::new(path).read_new().unwrap();
    let count = |kind| entries.iter().filter(|entry| entry.kind == kind).count();
    assert_eq!(count(TraceKind::Started), named(&events(&traced), "action_started").count());
    assert!(count(TraceKind::Ran) > count(TraceKind::Started));

    let untraced = play(folder.path().join("no/such/folder"));
    assert_eq!(stderr(&untraced).matches("the trace cannot be written").count(), 1);
    assert_eq!(untraced.stdout, traced.stdout);
}

#[test]
fn the_bow_on_horseback_frees_the_hands_and_stops_aiming_across_the_body() {
    for rate in ["30", "144"] {
        let events =
            events(&executor(&["replay", "data/replays/horseback.ron", "--headless", "--rate", rate]));
        let line = |event: &serde_json::Value| match event["event"].as_str()? {
            "rider" => Some(event["notice"].as_str()?.to_owned()),
            "rein_hands_changed" => Some(format!(
                "{} reins",
                ["left", "right"].iter().filter(|side| event["hands"][side] == true).count()
            )),
            "set_entered" if event["set"] == "Riding" => Some("Riding".into()),
            "action_started" => Some(event["action"].as_str()?.to_owned()),
            "fired" => Some("shot".into()),
            _ => None,
        };
        assert_eq!(
            events.iter().filter_map(line).collect::<Vec<_>>().join(", "),
            "CalledMount, EnteredMountTrigger, MountStarted, MountEnded, 2 reins, Riding, 1 reins, \
             Aim, 0 reins, Fire, shot, Fire, 1 reins, Aim, 0 reins, 1 reins, DismountStarted, 0 reins, \
             DismountEnded, MountStarted, MountEnded, 1 reins, Riding, Aim, 0 reins, 1 reins, \
             DismountStarted, 0 reins, DismountEnded, ExitedMountTrigger",
            "{rate} Hz"
        );
    }
}
