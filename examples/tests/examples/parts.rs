//! The Processor and the Condition.

use crate::stage;
use fyrox::core::algebra::Vector3;
use fyrox_super_item::{internal::AnyProcessor, prelude::*};
use super_item_examples::{condition::Above, processor::Leech};

fn charm(amount: impl Into<Number>) -> SuperItem {
    SuperItem::new("Charm", [Action::new("Heal", ActionId::ATTACK).with(Leech { amount: amount.into() })])
}

#[test]
fn the_processor_is_in_the_pickers_list_and_survives_the_clipboards_text() {
    let _registers = stage();
    assert!(Part::<dyn AnyProcessor>::catalogue().iter().any(|(kind, _)| *kind == Leech::KIND));
    let copied = to_text(&ProcessorEntry::new(Leech { amount: 7.0.into() }), 2).unwrap();
    assert_eq!(&**from_text::<ProcessorEntry>(&copied).unwrap().processor.summary(), "leech 7");
}

#[test]
fn the_processor_works_after_a_save() {
    let mut stage = stage();
    let charm = stage.add_item(charm(7.0), Vector3::x());
    stage.draw(charm);
    stage.send(Command::SetStat(stage.hero, StatId::HEALTH, 50.0));
    let saved = stage.save();
    stage.load(&saved);
    stage.tap(ActionId::ATTACK);
    assert_eq!(stage.stat(stage.hero, "Health"), 57.0);
}

#[test]
fn the_check_calls_the_processors_hook_and_finds_its_unknown_stat_unaided() {
    for (amount, words) in
        [(Number::from(0.0), "Leech has no Amount"), (StatId::new("Thirst").into(), "Thirst")]
    {
        let mut stage = stage();
        stage.add_item(charm(amount), Vector3::x());
        let problems = check_graph(stage.graph(), &Cast::of(stage.graph()));
        let found = |problem: &Problem| problem.place.ends_with("Leech") && problem.cause.contains(words);
        assert!(problems.iter().any(found), "{problems:#?}");
    }
}

#[test]
fn the_condition_refuses_by_its_summary_until_it_passes() {
    let mut stage = stage();
    let (hero, mut dive) = (stage.hero, Action::new("Dive", ActionId::ATTACK));
    dive.conditions_on_owner.push(Above { height: 2.0 }.into());
    let wings = stage.add_item(SuperItem::new("Wings", [dive]), Vector3::x());
    stage.draw(wings);
    let refusal = stage.graph().can_start(hero, &ActionId::ATTACK).unwrap_err();
    assert_eq!(refusal.to_string(), "a Condition on the owner failed: above 2 m");

    stage.graph_mut()[hero].local_transform_mut().set_position(Vector3::y() * 3.0);
    stage.tick();
    stage.tap(ActionId::ATTACK);
    assert_eq!(stage.count("start Dive"), 1);
}
