//! Data from a crate that is absent, or from a later release, is reported and kept.

use crate::stage::*;
use Severity::Error;

fn find(saved: &[u8], text: &str) -> Option<usize> {
    saved.windows(text.len()).position(|bytes| bytes == text.as_bytes())
}

/// A save in which the first `old` has become `new`, which is as long.
fn altered(stage: &mut Stage, old: &str, new: &str) -> Vec<u8> {
    let mut saved = stage.save();
    let start = find(&saved, old).unwrap_or_else(|| panic!("the save has no {old:?}"));
    saved[start..start + old.len()].copy_from_slice(new.as_bytes());
    saved
}

#[test]
fn unknown_parts_are_labelled_and_saved_back_unchanged_with_all_that_follows() {
    let settings = r#"(power: 1.50, /* kept */ modes: [Wide, "x"])"#;
    let part = |field: &str, kind: &str| format!(r#"({field}: (kind: "{kind}", settings: {settings}))"#);
    let mut use_it = attack().with(from_text::<ProcessorEntry>(&part("processor", "Flamethrower")).unwrap());
    use_it.reactions.start =
        [vec![from_text(&part("reaction", "Cheer")).unwrap()], signal("cheered")].concat();
    let gated = aim().when(from_text::<ConditionEntry>(&part("condition", "Full Moon")).unwrap()).when(ok());
    assert_eq!(&**use_it.processors[0].processor.summary(), "unreadable Flamethrower");

    let mut stage = Stage::new();
    let axe = stage.wield([use_it.with(mark("after")), gated]);
    let problems = format!("{:?}", stage.problems());
    assert!(
        ["Tool", "Flamethrower", "Cheer", "Full Moon", "Register it"]
            .iter()
            .all(|word| problems.contains(word))
    );
    assert_eq!(stage.problems().len(), 3);

    let text = |stage: &mut Stage| to_text(&**stage.settings(axe).sets, 0).unwrap();
    let before = text(&mut stage);
    stage.save_and_load();
    stage.save_and_load();
    assert_eq!((text(&mut stage), before.matches(settings).count()), (before.clone(), 3));
    stage.send_all([Press(AIM), Press(ATTACK)]);
    assert_eq!(stage.actions(), "refuse Aim: condition, start Attack, cheered, after");
}

#[test]
fn unknown_settings_of_a_known_part_make_it_a_placeholder() {
    let text = r#"(processor: (kind: "Wait", settings: (seconds: 1.0, jitter: 0.2)))"#;
    let entry: ProcessorEntry = from_text(text).unwrap();
    assert!(entry.processor.settings().is_err_and(|problem| problem.contains("jitter")));
    assert!(to_text(&entry, 0).unwrap().contains("(seconds: 1.0, jitter: 0.2)"));
}

#[test]
fn unknown_or_newer_action_sets_are_reported_and_kept() {
    for (old, new, cause) in [
        ("update_rate", "upside_down", "upside_down"),
        ("(version: 1, value: [(name", "(version: 2, value: [(name", "format version 2"),
    ] {
        let mut stage = Stage::new();
        stage.spawn(pistol());
        let saved = altered(&mut stage, old, new);
        stage.load(&saved);
        stage.wait(0.1);
        stage.assert_problem(Error, &["Pistol", "Action Sets", "kept", cause]);
        let saved = stage.save();
        assert!(find(&saved, new).is_some() && find(&saved, "Projectile Fire").is_some());
    }
}

#[test]
fn unknown_save_version_is_refused_and_left_intact() {
    let mut stage = Stage::new();
    let pistol = stage.equip(pistol());
    stage.tap(ATTACK);
    let newer = altered(&mut stage, "(version: 1, now", "(version: 2, now");
    stage.open(&newer);
    stage.queue(Drop(pistol));
    (0..5).for_each(|_| stage.engine_tick(0.02));
    assert!(stage.graph().item_load_error().unwrap().to_string().contains("format version 2"));
    assert_eq!((stage.graph().item_time(), stage.parent(pistol)), (None, stage.bone("Right Hand")));

    let mended = altered(&mut stage, "(version: 2, now", "(version: 1, now");
    stage.load(&mended);
    assert_eq!((stage.place(pistol).as_str(), stage.stat(pistol, "Rounds")), ("Right Hand", 11.0));
}

#[test]
fn unknown_versions_of_offsets_and_snapshots_are_refused() {
    let newer = "(version: 2, holograms: [])";
    for error in [from_text::<Offsets>(newer).err(), from_text::<ItemSnapshot>(newer).err()] {
        assert!(error.unwrap().to_string().contains("format version 2"));
    }
}
