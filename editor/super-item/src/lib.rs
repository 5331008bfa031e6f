//! The FyroxEd plugin for Super Item: ready items, inspectors for items and characters, copy and
//! paste, posing by eye, scrubbing, gizmos, the Problems panel and the timeline.
//!
//! Add it to a game's editor with one call. The game's own plugin must call
//! [`fyrox_super_item::register`], and its own Processors, Conditions and Reactions then appear too.
//!
//! ```no_run
//! let mut editor = fyroxed_base::Editor::new(None);
//! fyrox_super_item_editor::add_to(&mut editor);
//! ```

#![forbid(unsafe_code)]

mod clipboard;
mod command;
mod create;
mod desk;
mod form;
mod gizmos;
mod labels;
mod lanes;
mod main_menu;
mod panels;
mod plugin;
mod pose;
mod prefab;
mod preview;
mod project;
mod scrub;
mod selection;
mod skeleton;
mod stage;
mod stock;
mod structure;
mod target;
mod timeline;
mod ui;
mod view;

/// Adds the plugin to an editor that has not started to run.
pub fn add_to(editor: &mut fyroxed_base::Editor) {
    fyrox_super_item::prepare_hot_reload(&editor.engine.resource_manager);
    stock::hide_duplicates(&editor.property_editors);
    let plugin = plugin::SuperItemPlugin::new(editor);
    editor.add_editor_plugin(plugin);
    let timeline = timeline::Timeline::new(editor);
    editor.add_editor_plugin(timeline);
}
