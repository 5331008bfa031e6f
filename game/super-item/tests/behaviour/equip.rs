use crate::stage::*;
use fyrox::{
    core::reflect::prelude::*,
    generic_animation::machine::Parameter,
    scene::{
        animation::absm::{AnimationBlendingStateMachine, AnimationBlendingStateMachineBuilder},
        base::BaseBuilder,
    },
};
use serde::{Deserialize, Serialize};

fn unique(item: SuperItem) -> SuperItem {
    item.but(|item| item.equip.unique = true)
}

#[test]
fn equip_1_conflicts_are_resolved_then_the_draw_plays_then_the_item_lands() {
    let mut stage = Stage::new();
    let axe = stage.holster(item("Axe").animated());
    stage.equip(item("Club").stored_in("Hip"));
    stage.send(Equip(axe));
    stage.wait(0.3);
    assert_eq!(
        stage.story(),
        "leave Default, unequip Club, holster Club, play Draw Back, end Draw, enter Default, equip Axe"
    );
}

#[test]
fn equip_2_a_held_item_is_stored_only_with_self_store_holster() {
    for (self_store, moves) in [(true, "unequip Axe, holster Axe"), (false, "")] {
        let mut stage = Stage::new();
        stage.manager().handling.self_store_holster = self_store;
        let axe = stage.equip(item("Axe"));
        stage.send(Equip(axe));
        assert_eq!(stage.moves(), moves);
    }
}

#[test]
fn equip_3_items_stay_together_only_if_each_accepts_the_other_and_neither_is_unique() {
    let held = |first, second| {
        let mut stage = Stage::new();
        stage.equip(first);
        stage.equip(second);
        stage.me().held().count()
    };
    assert_eq!(held(sword(), shield()), 2);
    assert_eq!(held(item("Sword"), shield()), 1);
    assert_eq!(held(sword(), item("Shield").held_in("Left Hand")), 1);
    assert_eq!(held(unique(sword()), shield()), 1);
    assert_eq!(held(sword(), unique(shield())), 1);
}

#[test]
fn equip_4_the_old_item_is_holstered_or_dropped_if_it_has_no_holster() {
    let mut stage = Stage::new();
    let club = stage.equip(item("Club"));
    let torch = stage.spawn(item("Torch").stored_in("").animated());
    stage.send(Equip(torch));
    let axe = stage.equip(item("Axe"));
    stage.wait(0.4);
    assert_eq!(stage.places([club, torch, axe]), ["Back 0", "Ground", "Right Hand"]);
    assert_eq!(stage.item(torch).user(), None);
}

/// A Club in hand and an Axe in the one Slot that they share.
fn trade() -> (Stage, [Node; 2]) {
    let mut stage = Stage::new();
    let axe = stage.holster(item("Axe").stored_in("Hip").animated());
    let club = stage.equip(item("Club").stored_in("Hip").but(|club| club.holster.secondary = "Back".into()));
    (stage, [axe, club])
}

#[test]
fn equip_5_items_that_share_a_holster_trade_places() {
    let (mut stage, [axe, club]) = trade();
    stage.send(Equip(axe));
    stage.wait(0.2);
    assert_eq!(stage.places([axe, club]), ["Right Hand", "Hip 0"]);
    assert!(stage.is_visible(axe));
}

#[test]
fn equip_6_a_trade_evicts_nothing_and_a_cancelled_one_holsters_afresh() {
    let mut stage = Stage::new();
    let axe = item("Axe").stored_in("Hip").animated().but(|axe| axe.holster.secondary = "Back".into());
    let axe = stage.holster(axe);
    let club = stage.equip(item("Club").stored_in("Hip"));
    stage.send(Equip(axe));
    stage.send(Command::Holster(axe));
    assert_eq!(stage.moves(), "unequip Club, holster Club, holster Axe");
    assert_eq!(stage.places([axe, club]), ["Back 0", "Hip 0"]);
    assert!(stage.is_visible(axe));
    assert_eq!(stage.problems(), []);
}

#[test]
fn equip_6_a_trade_that_is_asked_for_mid_store_evicts_nothing() {
    let mut stage = Stage::new();
    let axe = stage.holster(item("Axe").stored_in("Hip"));
    let club = stage.equip(item("Club").stored_in("Hip").animated());
    stage.send_all([Unequip(club), Equip(axe)]);
    assert_eq!(stage.moves(), "unequip Club, holster Club, equip Axe");
}

#[test]
fn equip_7_a_compatible_occupant_diverts_to_a_free_secondary_point_or_is_evicted() {
    let mut stage = Stage::new();
    let [a, b] = [(); 2].map(|()| stage.equip(dagger()));
    assert_eq!(stage.places([a, b]), ["Right Hand", "Left Hand"]);
    let c = stage.equip(dagger());
    assert_eq!(stage.places([a, b, c]), ["Back 0", "Left Hand", "Right Hand"]);
}

#[test]
fn equip_8_eviction_is_instant_and_an_unknown_point_changes_nothing() {
    let mut stage = Stage::new();
    stage.equip(item("Club").animated());
    let [lance, axe] = [item("Lance").held_in("Tail"), item("Axe")].map(|item| stage.spawn(item));
    stage.send(Equip(lance));
    assert_eq!(stage.story(), "refuse: no_equip_point");
    stage.assert_problem(Severity::Error, &["Lance", "Tail", "Add that point"]);
    stage.send(Equip(axe));
    assert_eq!(stage.moves(), "pick Axe, unequip Club, holster Club, equip Axe");
}

#[test]
fn equip_9_landing_waits_only_with_both_a_mode_and_a_duration() {
    for (mode, duration, landing) in [("Draw", 0.15, 150), ("", 0.15, 0), ("Draw", 0.0, 0)] {
        let mut stage = Stage::new();
        let axe = stage.holster(item("Axe").but(|axe| {
            axe.equip.equip_mode = mode.into();
            axe.equip.duration = duration;
        }));
        stage.send_all([Command::PlayMode(ModeRequest::new("Roll")), Equip(axe)]);
        stage.wait(0.3);
        assert_eq!(stage.times("equip Axe"), [landing]);
        assert_eq!(stage.count("break Roll"), usize::from(landing > 0));
    }
}

#[test]
fn equip_10_the_ability_is_named_for_the_holster_unless_the_item_names_another() {
    let flourish = HolsterAnim { holster: "Hip".into(), ability: "Flourish".into() };
    for (anims, ability) in [(vec![], "Hip"), (vec![flourish], "Flourish")] {
        let mut stage = Stage::new();
        let axe = stage.holster(item("Axe").stored_in("Hip").animated().but(|axe| axe.holster.anims = anims));
        for command in [Equip(axe), Unequip(axe)] {
            stage.send(command);
            stage.wait(0.3);
        }
        assert_eq!(stage.modes(), format!("play Draw {ability}, end Draw, play Store {ability}, end Store"));
    }
}

#[test]
fn equip_10_the_ability_is_the_one_for_the_side() {
    for (point, end) in [("Left Hand", 100), ("Right Hand", 300)] {
        let mut stage = Stage::new();
        let sided = |(side, duration)| Ability { side, duration, ..Ability::new("Back", "") };
        stage.manager().modes[1].abilities = [(Side::Left, 0.1), (Side::Right, 0.3)].map(sided).into();
        let axe = stage.holster(item("Axe").held_in(point).animated());
        stage.send(Equip(axe));
        stage.wait(0.4);
        assert_eq!(stage.times("end Draw"), [end]);
    }
}

#[test]
fn equip_11_a_draw_reserves_its_point() {
    let mut stage = Stage::new();
    let daggers = [(); 2].map(|()| stage.holster(dagger().animated()));
    stage.send_all(daggers.map(Equip));
    stage.wait(0.2);
    assert_eq!(stage.places(daggers), ["Right Hand", "Left Hand"]);
}

#[test]
fn equip_12_landing_poses_and_freezes_the_item_and_lends_it_layers() {
    let mut stage = Stage::new();
    let layers = InteractionGroups::new(BitMask(2), BitMask(4));
    *stage.manager().layers = layers;
    let offset = Offset { position: at(0.0, 0.1, 0.2), ..Offset::default() };
    let hands = vec![HandOffset { point: EquipPointId::RIGHT_HAND, offset }];
    stage.set_offsets([ItemOffsets { item: "Axe".into(), hands, ..ItemOffsets::default() }]);
    let axe = stage.spawn(item("Axe").but(|axe| axe.reactions.edit().equipped = signal("gleam")));
    stage.send(Equip(axe));
    stage.wait(0.2);

    assert_eq!(stage.moves(), "pick Axe, gleam, equip Axe");
    assert_eq!(stage.parent(axe), stage.bone("Right Hand"));
    assert_near(stage.position(axe), at(0.0, 1.1, 0.2));
    assert!(!stage.has_physics(axe));
    assert_eq!(stage.collider(axe, "Blade").collision_groups(), layers);
}

#[test]
fn equip_12_a_collider_with_nodes_below_it_becomes_a_sensor_instead() {
    let mut stage = Stage::new();
    let axe = stage.spawn(item("Axe"));
    let solid = stage.child(axe, "Solid");
    let mesh = build_pivot(stage.graph_mut(), solid, "Mesh", Vector3::zeros());
    for (command, sensor) in [(Equip(axe), true), (Drop(axe), false)] {
        stage.send(command);
        assert_eq!(stage.collider(axe, "Solid").is_sensor(), sensor);
        assert!(stage.graph()[mesh].is_globally_enabled());
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
struct Greet {}

impl Processor for Greet {
    const KIND: Kind = test_kind("Greet");
    type State = ();

    fn summary(&self) -> String {
        String::new()
    }

    fn run(&self, _: &mut (), _: &mut ProcessorContext) -> Progress {
        Progress::Done
    }

    fn item_equipped(&self, ctx: &mut Context) {
        ctx.signal("greet".into());
    }
}

#[test]
fn equip_13_posture_then_every_processor_then_the_set_then_on_equip() {
    let mut stage = Stage::new();
    let greeting = || [attack().with(Greet {})];
    let axe = item("Axe").actions(greeting()).with_set(ActionSet::new("Other", greeting()));
    let axe = stage.holster(axe.but(|axe| {
        axe.equip.stance = "Combat".into();
        axe.equip.strafe = StrafeRequest::On;
        axe.reactions.edit().equipped = signal("gleam");
    }));
    stage.send_all([Equip(axe), Press(ATTACK)]);
    assert_eq!(stage.story(), "gleam, stance Combat, greet, greet, enter Default, equip Axe, start Attack");
    assert!(stage.me().is_strafing());
}

#[test]
fn equip_14_the_state_machine_gets_its_parameters_and_sets_resync_last() {
    let mut stage = Stage::new();
    let machine = AnimationBlendingStateMachineBuilder::new(BaseBuilder::new()).build(stage.graph_mut());
    let state_machine = machine.to_base();
    *stage.manager().animator =
        AnimatorSettings { state_machine, item_types: vec!["Dagger".into()], ..Default::default() };
    let parameters = |stage: &Stage| {
        let animator = stage.graph()[state_machine].cast::<AnimationBlendingStateMachine>().unwrap();
        let read = |name| *animator.machine().parameters().get(name).unwrap();
        ["Left Item Type", "Right Item Type", "Mirror"].map(read)
    };
    let ready = ActionSet::new("Ready", []).but(|set| set.auto.triggers = vec![SetTrigger::Equip]);
    let first = stage.holster(dagger().with_set(ready));
    stage.send(Equip(first));
    assert_eq!(stage.story(), "enter Default, equip Dagger, leave Default, enter Ready");
    assert_eq!(parameters(&stage), [Parameter::Index(0), Parameter::Index(1), Parameter::Rule(false)]);

    stage.equip(dagger());
    stage.send(Unequip(first));
    assert_eq!(parameters(&stage), [Parameter::Index(1), Parameter::Index(0), Parameter::Rule(true)]);
}

#[test]
fn equip_15_item_type_is_the_index_in_the_table_and_mirror_is_for_the_other_side() {
    let mut stage = Stage::new();
    stage.manager().animator.item_types = vec!["Sword".into(), "Shield".into(), "Dagger".into()];
    let hands = |stage: &Stage| {
        let me = stage.me();
        (me.item_type_index(Side::Left), me.item_type_index(Side::Right), me.is_mirrored())
    };
    stage.equip(shield());
    assert_eq!(hands(&stage), (2, 0, false));
    stage.equip(dagger());
    stage.equip(dagger());
    assert_eq!(hands(&stage), (3, 3, true));
}

#[test]
fn equip_16_dropping_or_holstering_mid_draw_cancels_it() {
    for (cancel, moves) in [(Drop as fn(Node) -> Command, "drop Dagger"), (Command::Holster, "")] {
        let mut stage = Stage::new();
        let first = stage.holster(dagger().animated());
        stage.send(Equip(first));
        stage.send(cancel(first));
        assert_eq!(stage.count("break Draw"), 1);
        stage.wait(0.4);
        assert_eq!(stage.moves(), moves);
        let second = stage.equip(dagger());
        assert_eq!(stage.place(second), "Right Hand");
    }
}

#[test]
fn equip_17_a_repeat_request_is_ignored_and_a_conflicting_one_cancels_the_draw() {
    let mut stage = Stage::new();
    let axe = stage.holster(item("Axe").animated());
    stage.send(Equip(axe));
    stage.send(Equip(axe));
    stage.wait(0.4);
    assert_eq!((stage.times("equip Axe"), stage.count("play Draw Back")), (vec![200], 1));

    let club = stage.spawn(item("Club").animated());
    stage.send(Equip(club));
    stage.send(Equip(axe));
    stage.wait(0.4);
    assert_eq!(stage.count("equip Club"), 0);
    assert_eq!(stage.places([axe, club]), ["Right Hand", "Back 0"]);
}

#[test]
fn equip_18_a_transfer_completes_on_its_timer_whatever_happens_to_its_mode() {
    for mode in ["Draw", "Unknown"] {
        let mut stage = Stage::new();
        let axe = stage.holster(item("Axe").animated().but(|axe| {
            axe.equip.equip_mode = mode.into();
            axe.equip.unequip_mode = mode.into();
        }));
        for command in [Equip(axe), Unequip(axe)] {
            stage.send(command);
            stage.play_mode("Roll");
            stage.wait(0.96);
        }
        assert_eq!((stage.times("equip Axe"), stage.times("holster Axe")), (vec![200], vec![1200]));
    }
}

#[test]
fn equip_19_death_ends_actions_and_refuses_everything_until_revival() {
    let mut stage = Stage::new();
    let stored = stage.holster(item("Axe"));
    let tool = stage.wield([attack()]);
    let loose = stage.spawn(item("Club"));
    stage.press(ATTACK);
    stage.set_state("Death");
    stage.send_all([Pick(loose), Equip(stored), Press(ATTACK)]);
    assert_eq!(
        stage.story(),
        "start Attack, state Death, cut Attack, refuse: dead, refuse: dead, refuse Attack: dead"
    );
    assert_eq!(stage.place(tool), "Right Hand");
    stage.set_state("Idle");
    stage.press(ATTACK);
    assert_eq!(stage.actions(), "start Attack");
}

#[test]
fn equip_19_death_cancels_picks_and_draws_and_completes_stores() {
    let mut stage = Stage::new();
    let drawn = stage.holster(shield().animated());
    let stored = stage.equip(sword().animated());
    let picked = stage.spawn(item("Club").slow_to_pick());
    stage.send_all([Equip(drawn), Unequip(stored), Pick(picked)]);
    stage.set_state("Death");
    assert_eq!(stage.moves(), "unequip Sword, holster Sword");
    stage.wait(0.4);
    assert_eq!(stage.places([drawn, stored, picked]), ["Back 0", "Back 1", "Ground"]);
}

#[test]
fn equip_19_with_no_health_there_is_no_leaving_death() {
    let mut stage = Stage::new();
    stage.set_stat(stage.hero, "Health", 0.0);
    stage.set_state("Idle");
    stage.set_stat(stage.hero, "Health", 1.0);
    stage.set_state("Idle");
    assert_eq!(stage.story(), "state Death, refuse: dead, state Idle");
}

#[test]
fn equip_20_a_worn_item_takes_no_part_in_conflicts_stows_the_default_item_or_item_type() {
    let mut stage = Stage::new();
    let fists = stage.spawn(item("Fists"));
    let manager = stage.manager();
    manager.handling.default_item = ItemSource::Node(fists);
    manager.stow.no_items_in.states = Filter::including(["Swim"]);
    manager.animator.item_types = vec!["Ring".into()];
    let ring = stage.equip(item("Ring").held_in("Finger"));
    assert_eq!(stage.places([ring, fists]), ["Finger", "Right Hand"]);
    assert_eq!(stage.me().item_type_index(Side::Left), 0);

    let axe = stage.equip(unique(item("Axe")));
    stage.send(Drop(axe));
    assert_eq!(stage.places([ring, fists]), ["Finger", "Right Hand"]);
    stage.set_state("Swim");
    assert_eq!(stage.places([ring, fists]), ["Finger", "Hidden"]);
}

#[test]
fn equip_21_displaced_items_return_if_asked_for_and_compatible() {
    let after = |restore, next: Option<SuperItem>| {
        let mut stage = Stage::new();
        stage.manager().handling.restore_displaced |= restore;
        let pair = [sword(), shield()].map(|item| stage.equip(item));
        let bow = stage.equip(unique(item("Bow").stored_in("Hip")));
        match next {
            Some(next) => _ = stage.equip(next),
            None => stage.send(Unequip(bow)),
        }
        stage.places(pair)
    };
    assert_eq!(after(false, None), ["Back 0", "Back 1"]);
    assert_eq!(after(true, None), ["Right Hand", "Left Hand"]);
    assert_eq!(after(true, Some(sword())), ["Back 0", "Left Hand"]);
}
