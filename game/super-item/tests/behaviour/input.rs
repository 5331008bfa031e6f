use crate::stage::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

#[test]
fn input_1_only_mapped_ids_get_input_and_others_start_from_code() {
    let mut stage = Stage::new();
    stage.manager().inputs.actions.push(ActionInput { input: "Key".into(), action: "Cast".into() });
    let tool = stage.wield([action("Cast".into()), action("Secret".into())]);
    stage.send_all([InputDown("Key".into()), InputUp("Key".into()), Press("Secret".into())]);
    stage.send(StartAction(tool, "Secret".into()));
    assert_eq!(stage.actions(), "start Cast, release Cast, exit Cast, refuse Secret: unmapped, start Secret");
}

#[test]
fn input_2_pressed_starts_on_press_and_releases_on_release() {
    let mut stage = Stage::new();
    stage.wield([attack()]);
    stage.press(ATTACK);
    stage.wait(1.0);
    assert_eq!(stage.actions(), "start Attack");
    stage.release(ATTACK);
    assert_eq!(stage.actions(), "release Attack, exit Attack");
}

#[test]
fn input_3_a_toggle_flips_on_each_press() {
    let mut stage = Stage::new();
    stage.wield([aim().toggle()]);
    for expected in ["start Aim", "release Aim, exit Aim", "start Aim"] {
        stage.tap(AIM);
        assert_eq!(stage.actions(), expected);
    }
}

#[test]
fn input_4_the_default_inputs_press_the_built_in_ids() {
    let mut stage = Stage::new();
    stage.wield(ActionId::BUILT_IN.map(|id| action(id).parallel()));
    for (input, expected) in [
        ("Action1", "start Attack, start Attack Light"),
        ("Action2", "start Aim"),
        ("Action3", "start Attack Heavy"),
        ("Action4", "start Parry"),
        ("Reload", "start Reload"),
        ("Interact", "start Interact"),
    ] {
        stage.send(InputDown(input.into()));
        assert_eq!(stage.actions(), expected);
    }
}

#[test]
fn input_5_a_toggle_resets_after_a_refusal_or_any_exit() {
    let mut stage = Stage::new();
    stage.wield([aim().toggle().when(ok()).lasting(0.1), attack()]);
    stage.set_ok(false);
    stage.tap(AIM);
    stage.set_ok(true);
    stage.tap(AIM);
    stage.wait(0.2);
    stage.tap(AIM);
    stage.tap(ATTACK);
    stage.tap(AIM);
    assert_eq!((stage.count("start Aim"), stage.count("exit Aim"), stage.count("cut Aim")), (3, 1, 1));
}

#[test]
fn input_6_a_press_reaches_every_held_item_in_point_order() {
    let mut stage = Stage::new();
    let shield = stage.equip(shield().actions([attack()]));
    let sword = stage.equip(sword());
    stage.press(ATTACK);
    assert_eq!(stage.items_of("start Attack"), [sword, shield]);
}

#[test]
fn input_6_actions_are_tried_in_order_until_one_starts_or_is_early() {
    let mut stage = Stage::new();
    let second = attack().named("B").rate(0.5);
    stage.wield([attack().named("A").when(never()), second, attack().named("C")]);
    stage.press(ATTACK);
    stage.tap(ATTACK);
    stage.tap(ATTACK);
    assert_eq!(stage.actions(), "start B, refuse B: already_playing, release B, exit B, refuse B: rate");
}

#[test]
fn input_6_secondaries_of_the_playing_main_go_first() {
    let (mut stage, aim) = (Stage::new(), aim());
    stage.wield([attack().named("Bash"), attack().named("Fire").under(&aim), aim]);
    stage.send_all([Press(AIM), Press(ATTACK)]);
    assert_eq!(stage.actions(), "start Aim, start Fire");
}

#[test]
fn input_7_input_held_from_before_starts_nothing_and_a_tap_applies_in_order() {
    let mut stage = Stage::new();
    stage.press(ATTACK);
    let axe = stage.equip(item("Axe").actions([attack()]).with_set(ActionSet::new("Other", [attack()])));
    stage.wait(0.1);
    stage.release(ATTACK);
    assert_eq!(stage.actions(), "");

    stage.press(ATTACK);
    stage.send(SelectSet(axe, SetChoice::Index(1)));
    stage.wait(0.1);
    assert_eq!(stage.actions(), "start Attack, cut Attack");
    stage.send_all([Release(ATTACK), Press(ATTACK), Release(ATTACK)]);
    assert_eq!(stage.actions(), "start Attack, release Attack, exit Attack");
}

#[test]
fn input_8_an_early_press_is_retried_for_the_buffer_time() {
    let starts = |attack: Action, first| {
        let mut stage = Stage::new();
        stage.wield([attack, action(PARRY).priority(1).lasting(0.25)]);
        stage.tap(first);
        stage.tap(ATTACK);
        stage.wait(1.0);
        assert_eq!(stage.count("exit Attack"), stage.count("start Attack"));
        stage.times("start Attack")
    };
    assert_eq!(starts(attack().rate(0.25).buffer(0.3), ATTACK), [0, 250]);
    assert_eq!(starts(attack().lasting(0.25).buffer(0.3), ATTACK), [0, 250]);
    assert_eq!(starts(attack().buffer(0.3), PARRY), [250]);
    assert_eq!(starts(attack().rate(0.25).buffer(0.2), ATTACK), [0]);
    assert_eq!(starts(attack().rate(0.25), ATTACK), [0]);
}

#[test]
fn input_8_other_refusals_are_not_buffered_and_an_interruption_clears_the_buffer() {
    let mut stage = Stage::new();
    let axe = item("Axe").actions([attack().rate(0.25).buffer(1.0).when(ok())]);
    stage.equip(axe.but(|axe| axe.sets.edit()[0].interrupts.states = Filter::including(["Fall"])));
    stage.set_ok(false);
    stage.tap(ATTACK);
    stage.set_ok(true);
    assert_eq!(stage.count("start Attack"), 0);
    stage.tap(ATTACK);
    stage.tap(ATTACK);
    stage.set_state("Fall");
    stage.wait(1.0);
    assert_eq!(stage.count("start Attack"), 1);
}

/// Takes presses of Attack Heavy, as a Combo would.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
struct Branch {}

impl Processor for Branch {
    const KIND: Kind = test_kind("Branch");
    type State = ();

    fn summary(&self) -> String {
        String::new()
    }

    fn run(&self, _: &mut (), _: &mut ProcessorContext) -> Progress {
        Progress::Running
    }

    fn take_press(&self, id: &ActionId, _: &mut (), ctx: &mut ProcessorContext) -> bool {
        ctx.signal("offered".into());
        *id == HEAVY
    }
}

#[test]
fn input_9_a_running_processor_may_take_a_press() {
    let mut stage = Stage::new();
    stage.wield([attack().with(Branch {}), action(HEAVY), aim()]);
    for id in [ATTACK, HEAVY, AIM, HEAVY] {
        stage.press(id);
    }
    assert_eq!(
        stage.actions(),
        "start Attack, offered, offered, cut Attack, start Aim, cut Aim, start Attack Heavy"
    );
}

#[test]
fn input_10_dual_wield_decides_which_copy_answers() {
    let hands = |dual_wield: DualWield, presses: [ActionId; 3]| {
        let mut stage = Stage::new();
        let dagger = dagger().actions([attack()]).but(|dagger| dagger.equip.dual_wield = dual_wield);
        let [right, _] = [dagger.clone(), dagger].map(|dagger| stage.equip(dagger));
        presses.into_iter().for_each(|id| stage.tap(id));
        assert_eq!(stage.items_of("exit Attack"), stage.items_of("start Attack"));
        let side = |item| if item == right { 'R' } else { 'L' };
        stage.items_of("start Attack").into_iter().map(side).collect::<String>()
    };
    assert_eq!(hands(DualWield::default(), [ATTACK; 3]), "RLRLRL");
    assert_eq!(hands(DualWield::Alternate, [ATTACK; 3]), "RLR");
    assert_eq!(hands(DualWield::Split { action: ATTACK, off_hand: AIM }, [ATTACK, AIM, AIM]), "RLL");
}

#[test]
fn input_9_can_start_says_when_a_combo_would_take_the_press() {
    let mut stage = Stage::new();
    let second = ComboStep { after: "One".into(), input: HEAVY, ..ComboStep::default() };
    let steps = vec![ComboStep { name: "One".into(), ..ComboStep::default() }, second];
    stage.wield([attack().with(Combo { mode: "Roll".into(), steps, ..Combo::default() }), action(HEAVY)]);
    stage.tap(ATTACK);
    assert_eq!(stage.can_start(HEAVY), Ok(()));
    stage.wait(0.4);
    stage.save_and_load();
    assert_eq!(stage.can_start(HEAVY), Err(Refusal::Taken { by: "Attack".into() }));
}

#[test]
fn an_input_that_the_game_answers_itself_is_not_refused() {
    let mut stage = Stage::new();
    stage.manager().inputs.others.push("Jump".into());
    stage.send_all([InputDown("Jump".into()), InputDown("Dive".into())]);
    assert_eq!(stage.actions(), "refuse Dive: unmapped");
}
