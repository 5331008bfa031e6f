use crate::stage::*;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};

#[test]
fn init_1_one_prefab_fits_any_character() {
    let mut stage = Stage::new();
    let rival = stage.add_character("Rival", at(5.0, 0.0, 0.0));
    let paw = stage.child(rival, "Left Hand");
    *stage.manager_of(rival).equip_points = vec![EquipPoint::new("Right Hand", Side::Left, paw)];
    let prefab = stage.item_prefab(pistol());
    for (character, hand) in [(stage.hero, stage.bone("Right Hand")), (rival, paw)] {
        let root = stage.instantiate(&prefab, at(50.0, 0.0, 0.0));
        let pistol = stage.child(root, "Pistol");
        stage.send_to(character, Equip(pistol));
        stage.send_to(character, Press(ATTACK));
        assert_eq!((stage.parent(pistol), stage.stat(pistol, "Rounds")), (hand, 11.0));
    }
}

/// A game's controller, which reports a fall on each update.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c1a0b7de-52f1-4b0e-9a55-7d1f3e6b2c90")]
struct Trip {
    character: Node,
}

impl ScriptTrait for Trip {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.scene.graph.command(self.character, Command::SetState("Fall".into()));
        Ok(())
    }
}

#[test]
fn init_2_the_manager_sees_this_frames_state_whatever_the_node_order() {
    let mut stage = Stage::empty();
    let root = stage.graph().get_root();
    let earlier = build_pivot(stage.graph_mut(), root, "Earlier", Vector3::zeros());
    stage.hero = stage.add_character("Hero", Vector3::zeros());
    stage.wield([attack().when(StateIs { state: "Fall".into() })]);
    let later = build_pivot(stage.graph_mut(), root, "Later", Vector3::zeros());
    for node in [earlier, later] {
        let character = stage.hero;
        stage.graph_mut()[node].add_script(Trip { character });
        stage.tap(ATTACK);
        assert_eq!(stage.actions(), "start Attack, release Attack, exit Attack");
        stage.delete(node);
        stage.set_state("Idle");
    }
}

#[test]
fn init_3_what_is_due_together_runs_in_frame_order() {
    let mut stage = Stage::new();
    let shield = stage.holster(shield().animated());
    let repeat = |name| mark_on(Moment::Updated, name);
    let main = attack().every(0.2).with(repeat("main")).with(mark("delay").after(0.2));
    let secondary = aim().under(&main).every(0.2).with(repeat("secondary"));
    let armed = action(PARRY).parallel().rearming().when(StateIs { state: StateId::IDLE });
    stage.equip(sword().actions([armed, secondary, main, action(RELOAD).parallel()]));
    stage.schedule(0.1, Command::SetState("Fall".into()));
    stage.schedule(0.2, Press(RELOAD));
    stage.schedule(0.2, Command::SetState(StateId::IDLE));
    stage.send_all([Equip(shield), Press(ATTACK), Press(AIM), Press(PARRY)]);
    stage.wait(0.14);
    stage.forget();
    stage.wait(0.1);
    assert_eq!(
        stage.story(),
        "end Draw, state Idle, enter Default, equip Shield, start Reload, delay, main, secondary, start Parry"
    );
}

#[test]
fn init_4_starting_items_are_placed_in_order_and_early_requests_queue() {
    let mut stage = Stage::new();
    let prefab = stage.item_prefab(item("Axe").animated());
    let (pistol, fists) = (stage.spawn(pistol().animated()), stage.spawn(item("Fists")));
    let manager = stage.manager();
    manager.holsters[1].starting_items.push(ItemSource::Prefab(prefab.into()));
    manager.equip_points[1].starting_item = ItemSource::Node(pistol);
    manager.handling.default_item = ItemSource::Node(fists);
    stage.queue(Press(ATTACK));

    stage.engine_tick(0.02);
    assert_eq!(stage.story(), "holster Axe, enter Default, equip Pistol");
    assert_eq!(stage.places([stage.bone("Axe"), pistol, fists]), ["Hip 0", "Left Hand", "Hidden"]);
    stage.tick();
    assert_eq!(stage.story(), "start Attack, fire");
    stage.save_and_load();
    assert_eq!(stage.me().items().len(), 3);
}

#[test]
fn init_4_the_default_item_is_placed_without_animation() {
    let mut stage = Stage::new();
    let fists = stage.spawn(item("Fists").animated());
    stage.manager().handling.default_item = ItemSource::Node(fists);
    stage.engine_tick(0.02);
    assert_eq!(stage.story(), "enter Default, equip Fists");
}

#[test]
fn init_4_a_spawned_item_leaves_no_node_behind() {
    let mut stage = Stage::new();
    let prefab = stage.item_prefab(item("Axe"));
    stage.tick();
    let before = stage.graph().node_count();
    let rival = stage.add_character("Rival", at(5.0, 0.0, 0.0));
    stage.manager_of(rival).equip_points[0].starting_item = ItemSource::Prefab(prefab.into());
    stage.tick();
    stage.delete(rival);
    assert_eq!((stage.count("equip Axe"), stage.graph().node_count()), (1, before));
}

#[test]
fn init_4_a_spawned_item_that_finds_no_place_falls_beside_its_character() {
    let mut stage = Stage::new();
    stage.move_to(stage.hero, at(30.0, 0.0, 0.0));
    let prefab = ItemSource::Prefab(stage.item_prefab(item("Axe").stored_in("")).into());
    stage.manager().holsters[1].starting_items = vec![prefab; 2];
    stage.tick();
    let dropped = stage.items_of("drop Axe")[0];
    assert!((stage.position(dropped) - stage.position(stage.hero)).norm() < 1.0);
}

#[test]
fn init_4_an_item_under_a_hand_or_slot_starts_there() {
    let mut stage = Stage::new();
    let items = ["Left Hand", "Back 2"].map(|bone| {
        let (item, bone) = (stage.spawn(item("Axe")), stage.bone(bone));
        stage.graph_mut().link_nodes(item, bone);
        item
    });
    stage.tick();
    assert_eq!(stage.places(items), ["Left Hand", "Back 2"]);
}

#[test]
fn init_5_disabling_ends_everything_and_enabling_repeats_no_placement() {
    let mut stage = Stage::new();
    let prefab = stage.item_prefab(shield().animated());
    stage.manager().holsters[0].starting_items.push(ItemSource::Prefab(prefab.into()));
    stage.equip(sword().actions([attack()]));
    let shield = stage.bone("Shield");
    stage.send_all([Press(ATTACK), Equip(shield)]);
    stage.forget();

    stage.set_enabled(stage.hero, false);
    stage.tick();
    assert_eq!(stage.story(), "cut Attack, break Draw");
    stage.set_enabled(stage.hero, true);
    stage.wait(0.4);
    assert_eq!((stage.story().as_str(), stage.me().items().len()), ("", 2));
    assert_eq!((stage.place(shield).as_str(), stage.can_start(ATTACK)), ("Back 0", Ok(())));
}

#[test]
fn init_6_work_runs_in_due_time_order_and_starts_at_its_due_time() {
    let mut stage = Stage::new();
    let attack = attack().with(wait(0.3)).with(mark_on(Moment::PrevCompleted, "b").after(0.2));
    stage.wield([attack.with(mark("a").after(0.4))]);
    stage.schedule(0.123, Press(ATTACK));
    stage.step(1.0);
    assert_eq!(stage.signals(), "a, b");
    assert_eq!(["start Attack", "a", "b"].map(|line| stage.times(line)), [[123], [523], [623]]);
}

#[test]
fn init_6_negative_and_non_finite_settings_count_as_0() {
    let story = |odd: f32| {
        let mut stage = Stage::new();
        stage.manager().handling.reach = odd;
        let attack = attack().rate(odd).every(odd).lasting(odd).buffer(odd).with(wait(odd));
        let attack = attack.with(mark("a").on([Moment::PrevCompleted, Moment::Updated]).after(odd));
        let axe = stage.spawn(item("Axe").animated().slow_to_pick().actions([attack]).but(|axe| {
            axe.equip.duration = odd;
            axe.pick.duration = odd;
        }));
        for command in [Pick(axe), Press(ATTACK), Release(ATTACK), Press(ATTACK), Drop(axe), Interact] {
            stage.send(command);
        }
        stage.timeline()
    };
    for odd in [-1.0, f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        assert_eq!(story(odd), story(0.0), "{odd}");
    }
}

#[test]
fn init_7_a_new_action_is_active_and_pressed_with_everything_else_off() {
    let new = Action::default();
    assert!(new.active && new.stop_on_release && new.activation == Activation::Pressed);
    let flags = [
        new.interrupt_self,
        new.restart_on_conditions,
        new.resume_while_held,
        new.primary_hand_only,
        new.parallel,
    ];
    assert_eq!(flags, [false; 5]);
    assert_eq!(([new.rate, new.update_rate, new.duration, new.input_buffer], new.priority), ([0.0; 4], 0));
}
