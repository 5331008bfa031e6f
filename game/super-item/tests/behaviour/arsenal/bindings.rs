use super::*;
use fyrox::gui::message::KeyCode;

const BUTTON: Control = Control::LeftMouse;

fn down(input: &str) -> Command {
    InputDown(input.into())
}

fn up(input: &str) -> Command {
    InputUp(input.into())
}

fn shared_button() -> ItemInput {
    ItemInput::new([
        Binding::new("Light", BUTTON).on(Gesture::Tap(0.3)),
        Binding::new("Heavy", BUTTON).on(Gesture::Hold(0.3)),
    ])
}

#[test]
fn a_tap_and_a_hold_share_a_button() {
    let mut input = shared_button();
    assert_eq!([input.commands_for_control(&BUTTON, true), input.commands_for_time(0.2)], [[], []]);
    assert_eq!(input.commands_for_control(&BUTTON, false), [down("Light"), up("Light")]);

    input.commands_for_control(&BUTTON, true);
    assert_eq!([0.2, 0.1, 0.5].map(|dt| input.commands_for_time(dt)), [vec![], vec![down("Heavy")], vec![]]);
    assert_eq!(input.commands_for_control(&BUTTON, false), [up("Heavy")]);
}

#[test]
fn the_script_times_a_hold_by_its_own_ticks() {
    let mut stage = Stage::new();
    let (hero, mut input) =
        (stage.hero, ItemInput::new([Binding::new(InputId::ACTION_1, BUTTON).on(Gesture::Hold(0.3))]));
    stage.wield([attack()]);
    input.commands_for_control(&BUTTON, true);
    stage.graph_mut()[hero].add_script(input);
    stage.wait(0.2);
    assert_eq!(stage.actions(), "");
    stage.wait(0.2);
    assert_eq!(stage.actions(), "start Attack");
}

#[test]
fn a_chord_silences_the_plain_binding_of_its_key() {
    let shift = Control::from(KeyCode::ShiftLeft);
    let mut input =
        ItemInput::new([Binding::new("Light", BUTTON), Binding::new("Heavy", BUTTON).with(shift.clone())]);
    let presses = [
        (&shift, true),
        (&BUTTON, true),
        (&shift, false),
        (&BUTTON, false),
        (&BUTTON, true),
        (&shift, true),
        (&BUTTON, false),
    ];
    let commands: Vec<_> = presses
        .into_iter()
        .flat_map(|(control, pressed)| input.commands_for_control(control, pressed))
        .collect();
    assert_eq!(commands, [down("Heavy"), up("Heavy"), down("Light"), up("Light")]);
}
