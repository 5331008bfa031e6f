//! A character has a turn only when something is due, which must change nothing that it does.

use crate::stage::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};
use std::cell::Cell;

thread_local!(static TESTS: Cell<u32> = const { Cell::new(0) });

/// Passes, and counts how often it is tested.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
struct Counted {
    steady: bool,
}

impl Condition for Counted {
    const KIND: Kind = test_kind("Counted");

    fn summary(&self) -> String {
        String::new()
    }

    fn is_steady(&self) -> bool {
        self.steady
    }

    fn test(&self, _: Node, _: &View) -> bool {
        TESTS.set(TESTS.get() + 1);
        true
    }
}

#[test]
fn only_a_condition_that_is_not_steady_is_tested_in_every_frame() {
    for (steady, tests) in [(true, 0), (false, 50)] {
        let mut stage = Stage::new();
        stage.wield([aim().when(Counted { steady })]);
        stage.press(AIM);
        stage.wait(0.1);
        TESTS.set(0);
        stage.wait(1.0);
        assert_eq!(TESTS.get(), tests);
    }
}

#[test]
fn a_quiet_action_ends_when_another_character_or_the_game_changes_things() {
    type Change = fn(&mut Stage, Node, Node);
    let changes: [Change; 3] = [
        |stage, _, other| stage.send_to(other, SetStat(stage.hero, "Ok".into(), 0.0)),
        |stage, tool, _| stage.set_enabled(tool, false),
        |stage, _, _| stage.set_enabled(stage.hero, false),
    ];
    for change in changes {
        let mut stage = Stage::new();
        let other = stage.add_character("Other", at(5.0, 0.0, 0.0));
        let tool = stage.wield([aim().when(ok())]);
        stage.press(AIM);
        stage.wait(1.0);
        assert_eq!(stage.playing(tool), ["Aim"]);
        change(&mut stage, tool, other);
        stage.tick();
        assert_eq!(stage.playing(tool), [""; 0]);
    }
}
