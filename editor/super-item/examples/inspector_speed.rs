//! Times selecting and editing an item of 10 sets, 20 Actions each and 10 Processors each, in the
//! real editor without a window. A node with no script shows what the stock editor costs.
//!
//! The plugin's time is its check, its rows and its widgets. The whole frame adds the stock
//! inspector, and the layout and draw list of the entire editor. Each is set against a frame at 60 Hz.

#![allow(dead_code, unused_imports)]

#[path = "../tests/editor/designer.rs"]
mod designer;
#[path = "../tests/editor/fixtures.rs"]
mod fixtures;
#[path = "../../../bench/report.rs"]
mod report;

use fixtures::*;
use fyrox::{engine::ApplicationLoopController, gui::test::UserInterfaceTestingExtension};
use fyroxed_base::{
    Editor,
    plugin::EditorPlugin,
    scene::{GameScene, Selection, commands::ChangeSelectionCommand},
    world::selection::GraphSelection,
};
use std::time::{Duration, Instant};

const PROCESSORS: usize = 10 * 20 * 10;

/// When a frame began, and when the sync reached the two sides of the plugin.
struct Clock<const AFTER: bool> {
    frame: Instant,
    sync: Instant,
}

impl<const AFTER: bool> EditorPlugin for Clock<AFTER> {
    fn on_update(&mut self, _: &mut Editor, _: ApplicationLoopController) {
        self.frame = Instant::now();
    }

    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.sync = Instant::now();
    }
}

fn add_timed_plugin(editor: &mut Editor) {
    let now = Instant::now();
    editor.add_editor_plugin(Clock::<false> { frame: now, sync: now });
    fyrox_super_item_editor::add_to(editor);
    editor.add_editor_plugin(Clock::<true> { frame: now, sync: now });
}

/// The plugin's own time, and that of the whole frame that answers `input`.
fn frame(me: &Designer, input: impl FnOnce(&mut Editor) + Send + 'static) -> [Duration; 2] {
    me.settle();
    me.with(input);
    me.with(|editor| {
        let (before, after) = (editor.plugins.get::<Clock<false>>(), editor.plugins.get::<Clock<true>>());
        [after.sync - before.sync, before.frame.elapsed()]
    })
}

fn select(name: &'static str) -> impl FnOnce(&mut Editor) + Send {
    move |editor| {
        let selection = GraphSelection::single_or_empty(named(&scene_of(editor).graph, name));
        editor.message_sender.do_command(ChangeSelectionCommand::new(Selection::new(selection)));
    }
}

fn rounds(round: impl Fn() -> [Duration; 2]) -> Vec<[Duration; 2]> {
    (0..=report::ROUNDS).map(|_| round()).skip(1).collect()
}

fn report(name: &str, target: Option<f64>, round: impl Fn() -> [Duration; 2]) {
    let rounds = rounds(round);
    for (name, column, target) in [(name, 1, target), (&format!("{name}_plugin"), 0, None)] {
        let pairs = rounds.iter().map(|times| (times[column].as_secs_f64() * 1e3, 1e3 / 60.0));
        report::report(name, PROCESSORS, "ms", target, pairs);
    }
}

fn main() -> std::io::Result<()> {
    if !report::is_wanted("inspector growth_paste") {
        return Ok(());
    }
    let project = tempfile::tempdir()?;
    std::env::set_current_dir(&project)?;
    run_editor(add_timed_plugin, |me| {
        me.level(|graph| {
            let action = |number| {
                let action = Action::new(format!("Action {number}").as_str(), ActionId::ATTACK);
                (0..5).fold(action, |action, _| action.with(Spend::default()).with(shot()))
            };
            let set = |number| ActionSet::new(format!("Set {number}").as_str(), (0..20).map(action));
            let [_, pistol] = [knight(graph), pistol(graph)];
            *item_mut(graph, pistol).sets.edit() = (0..10).map(set).collect();
        });
        for (what, target, name) in [("inspector_stock", None, "hips"), ("inspector", Some(1.0), "Pistol")] {
            report(what, target, || {
                me.select("Blade");
                frame(me, select(name))
            });
        }
        report("inspector_edit", Some(1.0), || {
            let switch = me.place_of(&at("processors[0]"), &me.row(&at("processors[0]"))[0]);
            frame(me, move |editor| editor.engine.user_interfaces.first_mut().click(switch))
        });
        me.click("#heading", "Copy Action");
        let paste = || {
            let paste = me.place_of("sets[0].actions", "Paste");
            let times = frame(me, move |editor| editor.engine.user_interfaces.first_mut().click(paste));
            assert_eq!(me.item("Pistol").sets[0].actions.len(), 21);
            me.send(|_| fyroxed_base::Message::UndoCurrentSceneCommand);
            times
        };
        let large = rounds(paste);
        me.with(|editor| {
            let scene = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>().unwrap();
            let graph = &mut editor.engine.scenes[scene.scene].graph;
            item_mut(graph, named(graph, "Pistol")).sets.edit().truncate(1);
        });
        me.select("Blade");
        me.select("Pistol");
        let millis =
            |rounds: Vec<[Duration; 2]>| rounds.into_iter().map(|[_, frame]| frame.as_secs_f64() * 1e3);
        report::report("growth_paste", PROCESSORS, "ms", None, millis(large).zip(millis(rounds(paste))));
    });
    Ok(())
}
