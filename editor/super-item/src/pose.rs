//! Posing an item by eye. Undo holds only poses, so it works after the preview has gone.

mod mode;

use crate::{
    desk::Desk,
    preview::{Place, Preview, Source},
    selection::shown_node,
    stage::{Cue, Stage},
};
use fyrox::{core::type_traits::prelude::*, graph::SceneGraph};
use fyrox_super_item::prelude::*;
use fyroxed_base::{Editor, Message, interaction::move_mode::MoveInteractionMode, scene::GameScene};
use mode::PoseMode;

pub fn preview(editor: &Editor) -> Option<&Preview> {
    Some(&editor.scenes.current_scene_entry_ref().interaction_modes.of_type::<PoseMode>()?.preview)
}

pub fn start(desk: &mut Desk, source: &Source) {
    let character = desk.node();
    let preview = match Preview::new(source, character, desk.editor) {
        Ok(preview) => preview,
        Err(cause) => return desk.tell(Severity::Warning, cause),
    };
    // Not `stop`, whose message would put down the new preview's tool.
    remove(desk.editor);
    let Editor { scenes, engine, message_sender, .. } = &mut *desk.editor;
    let entry = scenes.current_scene_entry_mut();
    let Some(scene) = entry.controller.downcast_ref::<GameScene>() else {
        return;
    };
    if preview.identity.id.is_none() && preview.identity.item_type.is_none() {
        engine.scenes[scene.scene].graph.remove_node(preview.node);
        let name = preview.name;
        return desk.tell(
            Severity::Warning,
            format!("Poses are saved by Item ID, and {name:?} has none. Set it in the item's Identity."),
        );
    }
    entry.interaction_modes.add(PoseMode::new(preview, scene, engine, message_sender.clone()));
    entry.set_interaction_mode(engine, Some(PoseMode::type_uuid()));
}

/// Has the character hold the preview as it would in play.
pub fn show(editor: &mut Editor, stage: &mut Stage) {
    let entry = editor.scenes.current_scene_entry_mut();
    if let Some((mode, scene)) =
        entry.interaction_modes.of_type_mut::<PoseMode>().zip(entry.controller.downcast_ref::<GameScene>())
    {
        let dragged = mode.dragged();
        mode.posed_place =
            stage.show(&mut editor.engine.scenes, scene.scene, &mode.preview, dragged, &Cue::default());
    }
}

pub fn move_to(desk: &mut Desk, place: Place) {
    if let Some(mode) =
        desk.editor.scenes.current_scene_entry_mut().interaction_modes.of_type_mut::<PoseMode>()
    {
        mode.preview.place = place;
    }
}

pub fn save(desk: &mut Desk, offset: Option<Offset>) {
    let resources = &desk.editor.engine.resource_manager;
    let command =
        preview(desk.editor).zip(desk.graph()).and_then(|(it, graph)| it.command(graph, offset, resources));
    desk.commands.extend(command);
}

pub fn look_at(desk: &mut Desk) {
    preview(desk.editor)
        .inspect(|preview| desk.editor.message_sender.send(Message::FocusObject(preview.node)));
}

/// Removes the open scene's preview, if it has one, and takes up the Move tool in its place.
pub fn stop(editor: &mut Editor) {
    if editor.scenes.current_scene_entry_ref().current_interaction_mode == Some(PoseMode::type_uuid()) {
        editor.message_sender.send(Message::SetInteractionMode(MoveInteractionMode::type_uuid()));
    }
    remove(editor);
}

fn remove(editor: &mut Editor) {
    let entry = editor.scenes.current_scene_entry_mut();
    if entry.current_interaction_mode == Some(PoseMode::type_uuid()) {
        entry.set_interaction_mode(&mut editor.engine, Some(MoveInteractionMode::type_uuid()));
    }
    if let Some((mode, scene)) =
        entry.interaction_modes.remove_typed::<PoseMode>().zip(entry.controller.downcast_ref::<GameScene>())
    {
        mode.destroy(&mut editor.engine.scenes[scene.scene].graph);
    }
}

/// Ends a preview whose character is no longer selected, or whose tool was put down.
/// Returns whether it did.
pub fn stop_if_left(editor: &mut Editor) -> bool {
    let in_use =
        editor.scenes.current_scene_entry_ref().current_interaction_mode == Some(PoseMode::type_uuid());
    let left = preview(editor).is_some_and(|it| !in_use || shown_node(editor) != Some(it.character));
    if left {
        stop(editor);
    }
    left
}
