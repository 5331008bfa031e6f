//! The check, in the inspector and in the Problems panel.

use crate::fixtures::*;

#[test]
fn editor_5_a_holster_that_the_character_lacks_is_shown_beside_its_field_until_it_is_fixed() {
    in_editor(|me| {
        me.armoury("Sword");
        me.click("#page", "Item");
        me.click("holster", "Holster");

        me.search("holster.primary", "Back", "Bakc");

        let note = me.row("holster.primary!").concat();
        assert!(
            note.starts_with("It needs the Holster \"Bakc\", which \"Knight\" lacks. Did you mean \"Back\"?"),
            "{note}"
        );
        assert_eq!(me.row("")[1], "\n1 error");
        me.choose("holster.primary", "Bakc", "Back");
        assert!(me.row("holster.primary!").is_empty());
    });
}

#[test]
fn editor_6_warnings_follow_each_edit() {
    in_editor(|me| {
        me.armoury("Sword");
        me.choose(&at("trigger"), "Blade", "None");
        assert!(me.row(&at("trigger!")).concat().contains("has no Trigger"));
        me.choose(&at("processors[0]"), "Menu", "Remove");
        assert!(me.row(&at("trigger!")).is_empty());
        assert!(me.row(&at("processors!")).concat().contains("has no Processors"));
    });
}

#[test]
fn a_click_in_the_problems_panel_selects_the_node_and_opens_the_field() {
    in_editor(|me| {
        me.level(|graph| {
            let [_, _, pistol] = [knight(graph), sword(graph), pistol(graph)];
            let typo = ProjectileFire { muzzle: "Muzle".into(), ..shot() };
            let riding = ActionSet::new("Riding", [Action::new("Fire", ActionId::ATTACK).with(typo)]);
            item_mut(graph, pistol).sets.edit().push(riding);
        });
        me.click_stock("Super Item");
        me.click_stock("Problems");
        assert_eq!(me.sheet(PROBLEMS)[0].1, ["1 error\nin this scene"]);

        me.click_in(PROBLEMS, "0", "Pistol > Riding > Fire > Projectile Fire");

        let muzzle = "sets[1].actions[0].processors[0].processor.muzzle";
        assert!(me.row(&format!("{muzzle}!")).concat().contains("Did you mean \"Muzzle\"?"));
        me.choose(muzzle, "Muzle", "Muzzle");
        assert_eq!(me.sheet(PROBLEMS)[0].1, ["No problems\nin this scene"]);
    });
}

#[test]
fn an_unknown_processor_is_explained_and_kept_through_edits() {
    in_editor(|me| {
        let stranger =
            || from_text::<ProcessorEntry>(r#"(processor: (kind: "Laser", settings: (heat: 3)))"#).unwrap();
        me.level(move |graph| {
            _ = item(graph, "Ray", &[], [Action::new("Zap", ActionId::ATTACK).with(stranger())])
        });
        me.select("Ray");
        me.click(&at("processors[0]"), "Laser");
        assert!(me.row(&at("processors[0].processor!")).concat().contains("\"Laser\" is unknown"));

        me.fill(&at("processors[0].delay"), "1");
        me.save_and_reload(LEVEL);

        assert_eq!(me.item("Ray").sets[0].actions[0].processors, [stranger().after(1.0)]);
    });
}
