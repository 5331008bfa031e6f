//! Posing an item by eye. The preview is a copy among the editor's own objects, which are never
//! saved, and undo holds only poses, so it works after the preview has gone.

mod mode;
mod place;

pub use place::Place;

use crate::{
    command::Edit,
    desk::Desk,
    stage::{Cue, Stage},
    target::{Target, open_scene, shown_node},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector3, futures::executor::block_on, pool::Handle, type_traits::prelude::*},
    graph::SceneGraph,
    resource::model::Model,
    scene::{
        collider::Collider,
        graph::Graph,
        node::Node,
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use fyrox_super_item::{internal::pose_of, prelude::*};
use fyroxed_base::{
    Editor, Message, command::Command, interaction::move_mode::MoveInteractionMode, scene::GameScene,
};
use mode::PoseMode;
use std::path::PathBuf;

/// Where the item to pose comes from.
pub enum Source {
    Prefab(PathBuf),
    Node(Handle<Node>),
}

pub struct Preview {
    pub name: String,
    pub place: Place,
    pub character: Handle<Node>,
    pub node: Handle<Node>,
    identity: Identity,
    /// The pose that lines up its Grip.
    by_grip: Offset,
}

impl Preview {
    /// Adds a copy of the item to the editor's own objects, for the hand that it is usually held in.
    pub fn new(source: &Source, character: Handle<Node>, editor: &mut Editor) -> Result<Self, &'static str> {
        const UNLOADED: &str = "That item cannot be loaded; the log says why.";
        let (copy, scale) = copy_of(source, editor).ok_or(UNLOADED)?;
        let (scene, graph) = open_scene(editor).ok_or(UNLOADED)?;
        let item = copy.try_get_script_of::<SuperItem>(copy.get_root()).map_err(|_| UNLOADED)?;
        let manager = graph.try_get_script_of::<SuperItemManager>(character).ok();
        let place = manager
            .and_then(|manager| Place::usual(manager, item))
            .ok_or("The character has no hand or Slot to show it in. Add one under Places.")?;

        let (scene, parent) = (scene.scene, scene.editor_objects_root);
        let graph = &mut editor.engine.scenes[scene].graph;
        let (node, _) = copy.copy_node(
            copy.get_root(),
            graph,
            false,
            &mut |_, _| true,
            &mut |_, _| {},
            &mut |_, _, _| {},
        );
        graph.link_nodes(node, parent);
        graph[node].local_transform_mut().set_scale(scale);
        graph[node].set_visibility(true);
        graph[node].set_enabled(true);
        for part in graph.traverse_handle_iter(node).collect::<Vec<_>>() {
            graph[part].cast_mut::<RigidBody>().map(|body| body.set_body_type(RigidBodyType::Static));
            graph[part].cast_mut::<Collider>().map(|collider| collider.set_is_sensor(true));
        }
        let points =
            graph.try_get_script_of::<SuperItem>(node).into_iter().flat_map(|item| item.points.iter());
        let grip =
            points.filter(|point| point.id == PointId::GRIP).find_map(|point| pose_of(graph, point.node));
        let by_grip = grip
            .zip(pose_of(graph, node))
            .map(|(grip, item)| place::offset_of(grip.inverse() * item))
            .unwrap_or_default();
        let name = graph[node].name_owned();
        Ok(Self { name, place, character, node, identity: item.identity.clone_inner(), by_grip })
    }

    /// Its pose in the character's Offsets, if it has one there.
    pub fn saved(&self, manager: &SuperItemManager) -> Option<Offset> {
        let offsets = block_on(manager.offsets.as_ref()?.clone()).ok()?;
        self.place.offset(offsets.state().data_ref()?, &self.identity)
    }

    pub fn offset(&self, manager: &SuperItemManager) -> Offset {
        self.saved(manager).unwrap_or(self.by_grip)
    }

    /// The command that saves a pose, or with `None` forgets it.
    fn command(&self, graph: &Graph, offset: Option<Offset>, resources: &ResourceManager) -> Option<Command> {
        let offsets =
            graph.try_get_script_of::<SuperItemManager>(self.character).ok()?.offsets.clone_inner()?;
        let (place, identity) = (self.place.clone(), self.identity.clone());
        let edit = Edit::new(
            format!("Pose {}", self.name),
            Target::Offsets(offsets),
            "items",
            resources,
            move |items| {
                items.downcast_mut(&mut |items| {
                    items.map_or((), |items| place.store(items, &identity, offset))
                });
            },
        );
        Some(Command::new(edit))
    }
}

pub fn preview(editor: &Editor) -> Option<&Preview> {
    Some(&editor.scenes.current_scene_entry_ref().interaction_modes.of_type::<PoseMode>()?.preview)
}

/// Whether the node is a copy that is being posed or scrubbed.
pub fn is_preview(editor: &Editor, node: Handle<Node>) -> bool {
    open_scene(editor).is_some_and(|(scene, graph)| {
        graph.try_get_node(node).is_ok_and(|node| node.parent() == scene.editor_objects_root)
    })
}

/// A graph whose root is a copy of the item, with that item's size in the world.
fn copy_of(source: &Source, editor: &Editor) -> Option<(Graph, Vector3<f32>)> {
    let copy = |graph: &Graph, root| {
        let (item, _) = graph.find(root, &mut |node| node.has_script::<SuperItem>())?;
        Some((Graph::from_hierarchy(item, graph), graph.global_scale(item)))
    };
    match source {
        Source::Node(node) => copy(open_scene(editor)?.1, *node),
        Source::Prefab(file) => {
            let prefab = block_on(editor.engine.resource_manager.request::<Model>(file)).ok()?;
            let model = prefab.data_ref();
            copy(&model.get_scene().graph, model.get_scene().graph.get_root())
        }
    }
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
