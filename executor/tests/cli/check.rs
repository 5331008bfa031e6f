//! `executor check`.

use crate::{executor, stderr};
use std::{fs, process::Output};

fn stdout(output: &Output) -> String {
    String::from_utf8_lossy(&output.stdout).into()
}

/// Checks a file with this name and text, in a folder of its own.
fn check_file(name: &str, text: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    executor(&["check", folder.path().to_str().unwrap()])
}

#[test]
fn the_demo_has_no_problems() {
    let output = executor(&["check", "data"]);
    assert!(output.status.success(), "{}", stderr(&output));
    assert!(stdout(&output).starts_with("0 errors and 0 warnings"), "{}", stdout(&output));
}

#[test]
fn an_error_names_the_file_and_node_and_fails() {
    let pistol = include_str!("../../../data/starter/items/pistol.rgs");
    let output = check_file("typo.rgs", &pistol.replace("Projectile Fire", "Laser"));
    let printed = stdout(&output);
    assert!(!output.status.success());
    assert!(printed.starts_with("error: ") && printed.contains("typo.rgs: \"Pistol\" ("), "{printed}");
    assert!(printed.contains("\"Laser\" is unknown"), "{printed}");
}

#[test]
fn a_prefab_is_checked_against_the_projects_characters_and_warnings_do_not_fail() {
    let pistol = include_str!("../../../data/starter/items/pistol.rgs");
    let output = check_file("typo.rgs", &pistol.replace("\"Hip\"", "\"Hpi\""));
    assert!(output.status.success());
    assert!(stdout(&output).contains("Did you mean \"Hip\"?"), "{}", stdout(&output));
}

#[test]
fn a_prefab_or_sound_that_has_left_the_project_is_an_error() {
    let gone = [
        ("prefab", include_str!("../../../data/starter/projectiles/bullet.rgs.meta")),
        ("sound", include_str!("../../../data/starter/sounds/crack.wav.meta")),
    ];
    for (noun, meta) in gone {
        let pistol = include_str!("../../../data/starter/items/pistol.rgs");
        let (known, unknown) = (meta.split('"').nth(1).unwrap(), "00000000-0000-4000-8000-000000000001");
        let output = check_file("pistol.rgs", &pistol.replace(known, unknown));
        let expected = format!("the {noun} that it names is not in the project ({unknown})");
        assert!(!output.status.success() && stdout(&output).contains(&expected), "{}", stdout(&output));
    }
}

#[test]
fn files_that_cannot_be_read_are_errors() {
    for (name, text) in [("empty.rgs", ""), ("prose.rgs", "not a scene"), ("cut.OFFSETS", "(items: [")] {
        let output = check_file(name, text);
        assert_eq!(output.status.code(), Some(1), "{}", stderr(&output));
        assert!(stdout(&output).starts_with("error: ") && stdout(&output).contains(name));
    }
    for path in ["nowhere", "Cargo.toml"] {
        let output = executor(&["check", path]);
        assert!(!output.status.success() && stderr(&output).contains(path));
    }
}
