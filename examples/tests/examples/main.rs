//! Each example at work on the stage.

mod manual;
mod own_item;
mod parts;
mod scripts;

use fyrox::core::algebra::Vector3;
use fyrox_super_item_stage::Stage;

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// A stage that knows the examples' types, with the stage's own hero.
fn stage() -> Stage {
    let mut stage = Stage::in_project(PROJECT, super_item_examples::Game);
    stage.hero = stage.add_character("Hero", Vector3::zeros());
    stage
}
