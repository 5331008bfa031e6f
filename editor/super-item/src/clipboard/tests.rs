//! These are unit tests because an editor with no display has no system clipboard to put text on.

#[path = "../../../../game/super-item/tests/behaviour/stage/mangle.rs"]
mod mangle;

use super::*;
use fyrox_super_item::catalogue::{SendSignal, Spend, StateIs};

const FROZEN: &str = include_str!("../../../../game/super-item/tests/frozen/copied_action.ron");

fn read(text: &str) -> Result<Copied, TextError> {
    register_processor::<Spend>();
    register_condition::<StateIs>();
    register_reaction::<SendSignal>();
    from_text::<Envelope>(text).map(|envelope| envelope.super_item)
}

#[test]
fn save_frozen_copied_action_loads_whole_from_windows_too() {
    for text in [FROZEN.into(), format!("\u{feff}{}", FROZEN.replace('\n', "\r\n"))] {
        let Ok(Copied::Action { master, action }) = read(&text) else { panic!("it is no Action") };
        assert_eq!((master.as_str(), action.name.as_str(), action.rate), ("Aim", "Fire", 0.2));
        let summaries = [
            action.processors[0].processor.summary().clone(),
            action.conditions_on_owner[0].summary(),
            action.reactions.exit[0].reaction.summary().clone(),
        ];
        assert_eq!(summaries, ["spend 2 Rounds", "not State is Swim", "signal done"].map(Into::into));
    }
}

#[test]
fn bad_input_mangled_clipboard_text_is_read_or_refused_with_its_place() {
    let errors: Vec<_> = mangle::mangled(FROZEN).filter_map(|text| read(&text).err()).collect();
    assert!(errors.len() > 1000 && errors.iter().all(|error| error.to_string().starts_with("line ")));
    let newer = read(&FROZEN.replace("version: 1", "version: 2")).err().unwrap();
    assert!(newer.to_string().contains("format version 2"));
}
