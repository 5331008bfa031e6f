//! Copy and paste.

use crate::fixtures::*;

const ACTIONS: &str = "sets[0].actions";

#[test]
fn editor_3_an_action_is_pasted_whole_into_another_set_item_and_scene() {
    in_editor(|me| {
        me.write("data/other.rgs", &[], |graph| _ = item(graph, "Wand", &["Muzzle"], []));
        me.armoury("Pistol");
        let fire = me.item("Pistol").sets[0].actions[0].clone();
        let is_fire = |action: &Action| *action == Action { key: action.key, master: None, ..fire.clone() };
        me.click("#heading", "Copy Action");

        me.click("sets", "Add");
        me.click("sets[1].actions", "Paste");
        assert!(is_fire(&me.item("Pistol").sets[1].actions[0]));
        me.select("Sword");
        me.click(ACTIONS, "Paste");
        assert!(is_fire(&me.item("Sword").sets[0].actions[1]));
        me.open("data/other.rgs");
        me.select("Wand");
        me.click(ACTIONS, "Paste");
        me.save_and_reload("data/other.rgs");
        assert!(is_fire(&me.item("Wand").sets[0].actions[0]));
    });
}

#[test]
fn editor_4_a_paste_is_a_deep_copy_with_a_new_id_a_unique_name_and_its_master_by_name() {
    in_editor(|me| {
        me.level(|graph| {
            _ = [pistol(graph), item(graph, "Rifle", &["Muzzle"], [Action::new("Aim", ActionId::AIM)])]
        });
        me.select("Pistol");
        let pistol = me.item("Pistol").sets.to_vec();
        me.choose(ACTION, "Menu", "Copy Action");
        me.select("Rifle");

        me.click(ACTIONS, "Paste");
        me.click(ACTIONS, "Paste");
        assert_eq!(me.notice(), "");
        me.click("sets[0].actions[2].processors[0]", "Ticked");

        assert_eq!(me.actions("Rifle"), ["Aim", "Fire", "Fire 2"]);
        let [aim, first, second] = &me.item("Rifle").sets[0].actions.clone()[..] else { unreachable!() };
        assert!(first.key != second.key && first.key != pistol[0].actions[0].key);
        assert_eq!([first.master, second.master], [Some(aim.key); 2]);
        assert!(first.processors[0].enabled && !second.processors[0].enabled);
        assert_eq!(me.item("Pistol").sets.to_vec(), pistol);
    });
}

#[test]
fn editor_4_a_missing_master_is_cleared_and_missing_points_are_kept_and_reported() {
    in_editor(|me| {
        me.armoury("Pistol");
        me.click("#heading", "Copy Action");
        me.select("Sword");

        me.click(ACTIONS, "Paste");

        let notice = me.notice();
        assert!(
            notice.contains("\"Aim\", so its Master was cleared") && notice.contains("Point \"Muzzle\""),
            "{notice}"
        );
        let pasted = me.item("Sword").sets[0].actions[1].clone();
        assert_eq!((pasted.master, &pasted.processors[1]), (None, &ProcessorEntry::new(shot()).after(0.2)));
    });
}

#[test]
fn a_set_and_a_processor_are_copied_likewise() {
    in_editor(|me| {
        me.armoury("Pistol");
        let original = me.item("Pistol").sets[0].clone();
        me.click(&at("processors[0]"), "Spend");
        me.ctrl(KeyCode::KeyC);
        me.select("Sword");
        me.click(&at("processors[0]"), "Damager");
        me.ctrl(KeyCode::KeyV);
        assert_eq!(me.processors("Sword")[1], "spend 1 Rounds");

        me.select("Pistol");
        me.choose("sets[0]", "Menu", "Copy Set");
        me.select("Sword");
        me.click("sets", "Paste");

        let set = me.item("Sword").sets[1].clone();
        assert_eq!((set.name.as_str(), set.master_of(&set.actions[0])), ("Default 2", Ok(Some(1))));
        assert_eq!(set.actions[0].processors, original.actions[0].processors);
        assert_ne!(set.actions[0].key, original.actions[0].key);
    });
}

#[test]
fn pasting_anything_else_says_so_and_changes_nothing() {
    in_editor(|me| {
        me.armoury("Pistol");
        let steps = me.undo_steps();

        me.click(ACTIONS, "Paste");
        assert!(me.notice().starts_with("Nothing was pasted: the clipboard holds no Action"));
        me.choose(&at("processors[0]"), "Menu", "Copy Processor");
        me.click(ACTIONS, "Paste");
        assert_eq!(
            me.notice(),
            "Nothing was pasted: this list takes Actions, and the clipboard holds one Processor."
        );

        assert_eq!(me.undo_steps(), steps);
    });
}
