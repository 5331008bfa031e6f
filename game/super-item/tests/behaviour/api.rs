//! What a game's own code sees: messages, bindings and questions.

use crate::stage::*;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    gui::message::KeyCode,
    plugin::error::GameResult,
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0d4e9a61-83b7-4c52-b1f0-6a2c5e8d7f34")]
#[reflect(hide_all)]
struct Listener {
    #[visit(skip)]
    heard: Vec<ItemEvent>,
}

impl ScriptTrait for Listener {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<ItemEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        _: &mut ScriptMessageContext,
    ) -> GameResult {
        self.heard.extend(message.downcast_ref::<ItemEvent>().cloned());
        Ok(())
    }
}

#[test]
fn events_are_also_script_messages_if_the_manager_opts_in() {
    for opts_in in [false, true] {
        let mut stage = Stage::new();
        let (wall, pistol) = (stage.add_wall(1.0), stage.spawn(pistol()));
        stage.graph_mut()[wall].add_script(Listener::default());
        *stage.manager().send_messages |= opts_in;
        stage.send_all([Equip(pistol), Press(ATTACK)]);
        assert_eq!(stage.count("hit Wall"), 1);
        let expected: Vec<_> = stage.events().filter(|_| opts_in).cloned().collect();
        assert_eq!(stage.graph()[wall].try_get_script::<Listener>().unwrap().heard, expected);
    }
}

#[test]
fn an_input_is_down_while_any_of_its_bindings_is() {
    let mut stage = Stage::new();
    let (hero, key) = (stage.hero, Control::from(KeyCode::KeyF));
    let bindings = [key.clone(), Control::BackMouse].map(|control| Binding::new(InputId::ACTION_2, control));
    stage.graph_mut()[hero].add_script(ItemInput::new(bindings));
    stage.wield([aim()]);
    for (control, down, actions) in [
        (&Control::RightMouse, true, ""),
        (&key, true, "start Aim"),
        (&Control::BackMouse, true, ""),
        (&key, false, ""),
        (&Control::BackMouse, false, "release Aim, exit Aim"),
    ] {
        stage.send_input(|input| input.commands_for_control(control, down));
        assert_eq!(stage.actions(), actions);
    }
}

#[test]
fn the_pick_and_drop_inputs_can_be_renamed() {
    let mut stage = Stage::new();
    let inputs = &mut *stage.manager().inputs;
    (inputs.pick, inputs.drop) = ("Grab".into(), "Toss".into());
    stage.spawn_at(item("Axe"), at(0.0, 0.0, 1.0));
    for (input, moves) in
        [("Interact", ""), ("Grab", "pick Axe, equip Axe"), ("Drop", ""), ("Toss", "unequip Axe, drop Axe")]
    {
        stage.send(InputDown(input.into()));
        assert_eq!(stage.moves(), moves);
    }
}

#[test]
fn can_start_agrees_with_a_press() {
    let (mut stage, aim) = (Stage::new(), aim().when(ok()));
    assert_eq!(stage.can_start(ATTACK), Err(Refusal::NotReady));
    let parry = action(PARRY).priority(1).lasting(0.1).with(block(RELOAD));
    let dance = action(ActionId::INTERACT).with(PlayMode::new("Dance", ""));
    let toggle = action(HEAVY).toggle().restartable();
    stage.wield([attack().under(&aim).rate(0.1), aim.restartable(), parry, action(RELOAD), toggle, dance]);
    let ids =
        [ATTACK, AIM, PARRY, RELOAD, HEAVY, ActionId::INTERACT, ActionId::ATTACK_LIGHT, "Unmapped".into()];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let id = ids[random.usize(..ids.len())].clone();
        match random.u8(..8) {
            0 => stage.set_ok(random.bool()),
            1..=3 => stage.release(id),
            _ => {
                stage.forget();
                let answer = stage.can_start(id.clone());
                stage.press(id.clone());
                assert_eq!(
                    answer.is_ok(),
                    stage.count(&format!("start {id}")) == 1,
                    "{answer:?}: {}",
                    stage.story()
                );
                for event in stage.events() {
                    if let EventKind::ActionRefused { reason, .. } = &event.kind {
                        assert_eq!(answer.as_ref(), Err(reason));
                    }
                }
            }
        }
    }
}
