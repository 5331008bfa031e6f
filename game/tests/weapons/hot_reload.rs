//! The engine's side of code hot reloading, with a plugin that stands in for a library.

use fyrox::{
    core::{algebra::Vector3, log::Log, reflect::prelude::*, visitor::prelude::*},
    engine::{ApplicationLoopController, executor::Executor},
    plugin::{DynamicPlugin, Plugin, PluginRegistrationContext, error::GameResult},
    scene::Scene,
};
use fyrox_super_item::{catalogue::Spend, prelude::*};
use fyrox_super_item_stage::nodes::{build_character, build_item};
use std::cell::Cell;

#[derive(Debug, Reflect, Visit)]
#[reflect(non_cloneable)]
struct Game;

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        register_reloadable(&context, self);
        Ok(())
    }
}

struct Library(Game);

impl DynamicPlugin for Library {
    fn display_name(&self) -> String {
        "Game".into()
    }

    fn is_reload_needed_now(&self) -> bool {
        false
    }

    fn as_loaded_ref(&self) -> &dyn Plugin {
        &self.0
    }

    fn as_loaded_mut(&mut self) -> &mut dyn Plugin {
        &mut self.0
    }

    fn is_loaded(&self) -> bool {
        true
    }

    fn reload(
        &mut self,
        register: &mut dyn FnMut(&mut dyn Plugin) -> Result<(), String>,
    ) -> Result<(), String> {
        register(&mut self.0)
    }
}

fn engine() -> Executor {
    Log::enable_writing_to_stdout(false);
    let mut engine = Executor::new(None);
    // A reload scans the registry's folder, and other tests are using the project's.
    let registry = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("hot-reload/resources.registry");
    std::fs::create_dir_all(registry.parent().unwrap()).unwrap();
    engine.resource_manager.state().resource_registry.lock().set_path(registry);
    engine.add_dynamic_plugin_custom(Library(Game));
    engine
}

fn reload(engine: &mut Executor) {
    let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
    engine.reload_plugin(0, 0.02, controller, &mut 0.0).unwrap();
}

#[test]
fn an_item_stays_in_hand_and_works_on_after_each_reload() {
    let mut engine = engine();
    prepare_hot_reload(&engine.resource_manager);
    let mut scene = Scene::new();
    let mut gun = SuperItem::new("Gun", [Action::new("Fire", ActionId::ATTACK).with(Spend::default())]);
    gun.stats.push(Stat::new(StatId::ROUNDS, 8.0, 8.0));
    let hero = build_character(&mut scene.graph, "Hero", Vector3::zeros());
    let gun = build_item(&mut scene.graph, gun, Vector3::x());
    let scene = engine.scenes.add(scene);
    engine.register_scripted_scene(scene);
    let send = |engine: &mut Executor, command| {
        engine.scenes[scene].graph.command(hero, command);
        for _ in 0..5 {
            let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
            engine.update(0.02, controller, &mut 0.0, Default::default());
        }
    };
    send(&mut engine, Command::Equip(gun));

    for rounds in [7.0, 6.0] {
        reload(&mut engine);
        send(&mut engine, Command::Press(ActionId::ATTACK));
        send(&mut engine, Command::Release(ActionId::ATTACK));
        let gun = engine.scenes[scene].graph.item(gun).unwrap();
        assert_eq!(gun.stat(&StatId::ROUNDS).unwrap().value, rounds);
    }
}

#[test]
#[should_panic(expected = "Call `prepare_hot_reload`")]
fn a_reload_in_an_executor_that_is_not_prepared_says_what_to_do() {
    reload(&mut engine());
}
