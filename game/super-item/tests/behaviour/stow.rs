use crate::stage::*;

fn swimmer() -> Stage {
    let mut stage = Stage::new();
    *stage.manager().stow = StowSettings {
        fast_equip_back: true,
        no_items_in: BodyFilter {
            states: Filter::including(["Swim"]),
            modes: Filter::including(["Guard", "Pick", "Draw", "Store"]),
            stances: Filter::including(["Prone"]),
        },
    };
    stage
}

#[test]
fn stow_1_a_listed_state_mode_or_stance_puts_everything_away_at_once() {
    let entries: [fn(&mut Stage); 3] = [
        |stage| stage.set_state("Swim"),
        |stage| stage.play_mode("Guard"),
        |stage| stage.set_stance("Prone"),
    ];
    for enter in entries {
        let mut stage = swimmer();
        let pair = [sword(), shield()].map(|item| stage.equip(item.animated()));
        enter(&mut stage);
        assert_eq!(stage.places(pair), ["Back 0", "Back 1"]);
        assert_eq!((stage.count("play Store Back"), stage.me().is_stowed()), (0, true));
    }
}

#[test]
fn stow_1_a_stance_that_an_item_requests_causes_no_stow() {
    let mut stage = swimmer();
    let rifle = stage.equip(item("Rifle").but(|rifle| rifle.equip.stance = "Prone".into()));
    stage.wait(0.1);
    assert_eq!((stage.place(rifle).as_str(), stage.me().stance().as_str()), ("Right Hand", "Prone"));
}

#[test]
fn stow_2_items_return_at_once_or_through_their_equip_mode() {
    for (fast, landing) in [(true, 20), (false, 220)] {
        let mut stage = swimmer();
        stage.manager().stow.fast_equip_back = fast;
        stage.equip(item("Axe").animated());
        stage.set_state("Swim");
        stage.set_state("Idle");
        stage.wait(0.4);
        assert_eq!(
            (stage.times("equip Axe"), stage.count("play Draw Back")),
            (vec![landing], (!fast).into())
        );
    }
}

#[test]
fn stow_3_items_return_to_their_points_and_sets_once_no_list_matches() {
    let losses: [fn(&mut Stage, Node); 2] = [|stage, item| stage.send(Drop(item)), Stage::delete];
    for lose in losses {
        let mut stage = swimmer();
        let [right, left] = [(); 2].map(|()| stage.equip(dagger().with_set(ActionSet::new("Other", []))));
        stage.send(SelectSet(left, SetChoice::Index(1)));
        stage.set_state("Swim");
        stage.set_stance("Prone");
        lose(&mut stage, right);
        stage.set_state("Idle");
        assert_eq!(stage.me().held().count(), 0);
        stage.set_stance("Default");
        assert_eq!(stage.me().held().collect::<Vec<_>>(), [left]);
        assert_eq!((stage.place(left).as_str(), stage.set(left)), ("Left Hand", "Other"));
    }
}

#[test]
fn stow_3_returning_does_not_select_the_set_for_equipping() {
    let mut stage = swimmer();
    let ready = ActionSet::new("Ready", []).but(|set| set.auto.triggers.push(SetTrigger::Equip));
    let axe = stage.equip(item("Axe").with_set(ready));
    stage.send(SelectSet(axe, SetChoice::Default));
    stage.set_state("Swim");
    stage.set_state("Idle");
    assert_eq!(stage.set(axe), "Default");
}

#[test]
fn stow_4_an_item_with_no_slot_is_hidden_and_the_default_item_stays_away() {
    let mut stage = swimmer();
    let fists = stage.spawn(item("Fists"));
    stage.manager().handling.default_item = ItemSource::Node(fists);
    let club = stage.holster(item("Club").stored_in("Hip"));
    let axe = stage.equip(item("Axe").stored_in("Hip"));
    stage.set_state("Swim");
    stage.wait(0.1);
    assert_eq!(stage.places([club, axe, fists]), ["Hip 0", "Hidden", "Hidden"]);
    assert!(!stage.is_visible(axe));
    stage.set_state("Idle");
    assert_eq!(stage.places([club, axe, fists]), ["Hip 0", "Right Hand", "Hidden"]);
    assert!(stage.is_visible(axe));
}

#[test]
fn stow_5_a_pending_draw_joins_the_return_list() {
    let mut stage = swimmer();
    let axe = stage.holster(item("Axe").animated());
    stage.send(Equip(axe));
    stage.set_state("Swim");
    stage.wait(0.4);
    assert_eq!(stage.moves(), "");
    stage.set_state("Idle");
    assert_eq!(stage.moves(), "equip Axe");
}

#[test]
fn stow_5_a_draw_during_a_stow_displaces_what_conflicts() {
    let mut stage = swimmer();
    let axe = stage.holster(item("Axe"));
    stage.equip(item("Club"));
    stage.set_state("Swim");
    stage.send(Equip(axe));
    assert_eq!(stage.moves(), "unequip Club, holster Club");
    stage.set_state("Idle");
    assert_eq!(stage.moves(), "equip Axe");
}

#[test]
fn stow_5_a_worn_item_that_is_swapped_out_during_a_stow_is_holstered() {
    let mut stage = swimmer();
    stage.manager().handling.self_store_holster = false;
    stage.holster(item("Axe"));
    let ring = stage.equip(item("Ring").held_in("Finger"));
    stage.set_state("Swim");
    stage.send(UseHolster("Back".into()));
    assert_eq!(stage.place(ring), "Back 1");
}

#[test]
fn stow_5_pick_equip_and_unequip_modes_cause_no_stow() {
    let mut stage = swimmer();
    stage.equip(shield());
    let sword = stage.spawn(sword().animated().slow_to_pick());
    for command in [Pick(sword), Unequip(sword)] {
        stage.send(command);
        stage.wait(0.5);
    }
    assert_eq!(stage.moves(), "pick Sword, equip Sword, unequip Sword, holster Sword");
}

#[test]
fn stow_6_it_ends_actions_on_their_start_frame_and_fires_the_usual_events() {
    let mut stage = swimmer();
    stage.wield([attack()]);
    stage.schedule(0.01, Command::SetState("Swim".into()));
    stage.press(ATTACK);
    assert_eq!(
        stage.story(),
        "start Attack, state Swim, cut Attack, leave Default, unequip Tool, holster Tool"
    );
    stage.set_state("Idle");
    assert_eq!(stage.story(), "state Idle, enter Default, equip Tool");
}

#[test]
fn stow_6_holstering_a_stowed_item_cancels_its_return() {
    let mut stage = swimmer();
    let axe = stage.equip(item("Axe"));
    stage.set_state("Swim");
    stage.send(Command::Holster(axe));
    stage.set_state("Idle");
    assert_eq!(stage.place(axe), "Back 0");
}
