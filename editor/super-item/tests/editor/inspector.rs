//! The item inspector.

use crate::fixtures::*;
use fyrox::gui::text_box::TextBox;

#[test]
fn a_weapon_is_built_from_an_empty_node_and_survives_a_reload() {
    in_editor(|me| {
        me.level(|graph| {
            knight(graph);
            let gun = pivot(graph, graph.get_root(), "Gun", [0.0; 3]);
            pivot(graph, gun, "Barrel", [0.0, 0.0, 0.4]);
        });
        me.select("Gun");
        me.click_stock("Super Item");
        me.click_stock("Make Item");
        me.choose("sets[0].actions", "Add", "Attack");
        me.search(PROCESSORS, "Add", "proj");
        me.choose(&at("processors[0].processor.muzzle"), "None", "Barrel");
        me.fill(&at("processors[0].processor.damage"), "25");
        me.search(&at("processors[0].processor.damage"), "Open", "Power");
        me.fill(&at("processors[0].delay"), "0.2");
        me.click(&at("processors[0].execute#0"), "Updated");
        let summary = "Projectile Fire\nOn Start or Updated, after 0.2 s: fire";
        assert!(me.row(&at("processors[0]"))[1].starts_with(summary));
        me.click("#page", "Item");
        me.click("holster", "Holster");
        me.choose("holster.primary", "None", "Back");
        assert_eq!(me.row(""), ["Super Item", "\nNo problems"]);

        me.save_and_reload(LEVEL);

        let gun = me.item("Gun");
        assert_eq!((gun.identity.id.as_str(), gun.holster.primary.as_str()), ("Gun", "Back"));
        assert_eq!(*gun.points, [Point::new("Barrel", me.graph(|graph| named(graph, "Barrel")))]);
        assert_eq!(*gun.stats, [Stat::new("Power", 25.0, 0.0)]);
        let fire = ProjectileFire { muzzle: "Barrel".into(), damage: Number::Stat("Power".into()), ..shot() };
        let expected = ProcessorEntry::new(fire).on([Moment::Start, Moment::Updated]).after(0.2);
        assert_eq!(gun.sets[0].actions[0].processors, [expected]);
    });
}

#[test]
fn editor_1_the_action_has_five_tabs_each_with_a_live_count() {
    in_editor(|me| {
        me.armoury("Pistol");
        let tabs = || me.row("#action");
        assert_eq!(tabs(), ["Processors\n2", "Conditions\n1", "Reactions\n0", "IK\n0", "Auto\n0"]);

        me.search(PROCESSORS, "Add", "wait");
        me.click("#action", "Conditions");
        me.search("sets[0].conditions", "Add", "riding");
        me.click("#action", "Reactions");
        me.search(&at("reactions.exit"), "Add", "signal");
        me.click("#action", "IK");
        me.click("sets[0].ik.goals", "Add");
        me.click(&at("ik.free_hands.left"), "Unticked");
        me.click("#action", "Auto");
        me.click("sets[0].auto.triggers#2", "Riding");

        assert_eq!(tabs(), ["Processors\n3", "Conditions\n2", "Reactions\n1", "IK\n2", "Auto\n1"]);
        me.save_and_reload(LEVEL);
        let set = me.item("Pistol").sets[0].clone();
        assert_eq!((set.auto.triggers, set.ik.goals), (vec![SetTrigger::Riding], vec![IkGoal::default()]));
        assert!(set.actions[0].ik.free_hands.left);
        assert_eq!((set.conditions.len(), set.actions[0].reactions.exit.len()), (1, 1));
    });
}

#[test]
fn editor_2_the_chosen_tab_belongs_to_the_item() {
    in_editor(|me| {
        me.armoury("Pistol");
        me.click("#action", "Reactions");

        me.click("sets[0].actions[1]", "Aim");
        assert!(!me.row("sets[0].actions[1].reactions.start").is_empty());
        me.select("Sword");
        assert!(!me.row(PROCESSORS).is_empty());
        me.select("Pistol");
        assert!(!me.row("sets[0].actions[1].reactions.start").is_empty());
    });
}

#[test]
fn actions_and_sets_are_added_renamed_duplicated_moved_and_removed() {
    in_editor(|me| {
        me.armoury("Pistol");
        me.choose(ACTION, "Menu", "Duplicate");
        me.choose("sets[0].actions[1]", "Menu", "Rename");
        me.enter("Burst");
        me.choose("sets[0].actions[2]", "Menu", "Move Up");
        assert_eq!(me.actions("Pistol"), ["Fire", "Aim", "Burst"]);
        me.ctrl(KeyCode::ArrowUp);
        assert_eq!(me.actions("Pistol"), ["Aim", "Fire", "Burst"]);
        assert_eq!(me.row("sets[0].actions[2].master"), ["Master", "Aim"]);
        me.click("sets[0].actions[1]", "Fire");
        me.key(KeyCode::Delete);
        assert_eq!(me.actions("Pistol"), ["Aim", "Burst"]);

        me.click("sets", "Add");
        me.enter("Riding");
        me.choose("sets[0]", "Menu", "Duplicate");
        me.choose("sets[2]", "Menu", "Move Up");
        me.choose("sets[0]", "Menu", "Remove");
        let sets = me.item("Pistol").sets.to_vec();
        assert_eq!(sets.iter().map(|set| set.name.as_str()).collect::<Vec<_>>(), ["Riding", "Default 2"]);
        assert_eq!(sets[1].master_of(&sets[1].actions[1]), Ok(Some(0)));
    });
}

#[test]
fn a_processor_is_dragged_to_a_new_place_and_takes_its_fold_along() {
    in_editor(|me| {
        me.armoury("Pistol");
        let before = me.processors("Pistol");
        me.click(&at("processors[1]"), "Projectile Fire");
        let to = me.place_of(&at("processors[0]"), "Spend");
        let from = me.place_of(&at("processors[1]"), "Projectile Fire");

        me.drag(&[from, from.lerp(&to, 0.3), to]);

        assert_eq!(me.processors("Pistol"), [before[1].clone(), before[0].clone()]);
        assert_eq!(me.row(&at("processors[0].processor.muzzle")), ["Muzzle", "Muzzle"]);
        assert!(me.row(&at("processors[1].delay")).is_empty());
    });
}

#[test]
fn every_edit_is_one_undo_step_and_redo_works() {
    in_editor(|me| {
        me.armoury("Pistol");
        let state = || (me.item("Pistol").sets.to_vec(), me.item("Pistol").points.to_vec());
        let edits: [&dyn Fn(); 5] = [
            &|| me.fill(&at("name"), "Shoot"),
            &|| me.choose(&at("trigger"), "None", "Blade"),
            &|| me.click(&at("processors[0]"), "Ticked"),
            &|| me.search(PROCESSORS, "Add", "wait"),
            &|| me.choose(&at("processors[0]"), "Menu", "Move Down"),
        ];
        for edit in edits {
            let (before, steps) = (state(), me.undo_steps());
            edit();
            let after = state();
            assert!(after != before && me.undo_steps() == steps + 1);
            me.ctrl(KeyCode::KeyZ);
            assert_eq!(state(), before);
            me.ctrl(KeyCode::KeyY);
            assert_eq!(state(), after);
        }
    });
}

#[test]
fn scrolling_folds_and_focus_survive_an_edit() {
    in_editor(|me| {
        me.armoury("Pistol");
        me.click(&at("processors[1]"), "Projectile Fire");
        let speed = &at("processors[1].processor.speed");
        let place = me.place_of(speed, "box");

        me.fill(speed, "70");
        me.key(KeyCode::ArrowUp);

        assert_eq!(me.row(speed)[..2], ["Speed (m/s)", "70.1"]);
        assert_eq!(
            me.ui(move |ui| ui[ui.hit_test(place)].cast::<TextBox>().map(TextBox::text)),
            Some("70.1".into())
        );
    });
}

#[test]
fn another_item_is_shown_from_its_top() {
    in_editor(|me| {
        me.armoury("Pistol");
        let top = || me.ui(|ui| ui.find_by_name_from_root(INSPECTOR).unwrap().1.screen_position().y);
        let unscrolled = top();
        me.click(&at("processors[1]"), "Projectile Fire");
        assert!(top() < unscrolled);
        me.select("Sword");
        assert_eq!(top(), unscrolled);
    });
}

#[test]
fn text_that_is_no_number_changes_nothing_and_says_so() {
    in_editor(|me| {
        me.armoury("Pistol");
        me.click("#Timing", "Timing");
        let steps = me.undo_steps();
        for text in ["fast", "NaN", "1e99"] {
            me.fill(&at("rate"), text);
            assert!(me.notice().contains("is not a number"));
            assert_eq!(me.row(&at("rate"))[1], "0");
            me.click(&at("rate"), "Rate");
        }
        me.fill(&at("rate"), "-3");
        assert_eq!((me.row(&at("rate"))[1].as_str(), me.undo_steps()), ("0", steps));
    });
}

#[test]
fn drop_downs_offer_what_exists_even_in_other_files() {
    in_editor(|me| {
        me.write("data/knight.rgs", &[], |graph| _ = knight(graph));
        me.level(|graph| _ = pistol(graph));
        me.select("Pistol");
        assert_eq!(me.choices(&at("master"), "Aim"), ["None", "Aim"]);
        assert_eq!(me.choices(&at("trigger"), "None")[..3], ["None", "POINTS", "Muzzle"]);
        me.search(PROCESSORS, "Add", "play mode");
        let mode = &at("processors[2].processor.mode");
        me.until(|me| me.choices(mode, "None").len() > 1);
        assert_eq!(me.choices(mode, "None"), ["None", "IN THE PROJECT", "Swing"]);
        me.choose(mode, "None", "Swing");
        assert_eq!(me.choices(&at("processors[2].processor.ability"), "None")[2..], ["High"]);

        me.search(&at("id"), "Attack", "Taunt");

        assert_eq!(me.item("Pistol").sets[0].actions[0].id.as_str(), "Taunt");
        assert!(me.choices("sets[0].actions", "Add").contains(&"Taunt".into()));
    });
}

#[test]
fn fault_20_a_stale_selection_never_panics() {
    in_editor(|me| {
        me.write("data/other.rgs", &[], |graph| _ = sword(graph));
        me.armoury("Pistol");
        me.fill(&at("name"), "Shoot");
        me.click(PROCESSORS, "Add");

        me.open("data/other.rgs");
        assert!(me.sheet(INSPECTOR).is_empty() && me.sheet(PICKER).is_empty());
        me.select("Sword");
        me.click(&at("name"), "box");
        me.close();
        assert_eq!(me.row(&at("name")), ["Name", "Shoot"]);

        me.click(ACTION, "Menu");
        me.delete_selection();
        assert!(me.sheet(INSPECTOR).is_empty() && me.sheet(PICKER).is_empty());
        me.send(|_| Message::UndoCurrentSceneCommand);
        me.send(|_| Message::UndoCurrentSceneCommand);
        assert_eq!(me.row(&at("name")), ["Name", "Fire"]);

        me.close();
        me.send(|_| Message::NewUiScene);
        assert!(me.sheet(INSPECTOR).is_empty());
    });
}
