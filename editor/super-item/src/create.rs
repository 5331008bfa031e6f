//! The ready items in the editor's Create menus.

mod parts;
mod recipes;

use crate::{
    desk::Desk,
    selection::{open_scene, selected_nodes},
    ui::{Event, Input},
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
        uuid::Uuid,
    },
    graph::SceneGraph,
    gui::{
        UserInterface,
        menu::{MenuItem, MenuItemContent, MenuItemMessage, SortingPredicate},
        message::UiMessage,
    },
    scene::{graph::Graph, mesh::Mesh, node::Node},
};
use fyrox_super_item::{internal::check_node, prelude::*};
use fyroxed_base::{
    Editor,
    camera::{PickMethod, PickingOptions},
    command::Command,
    menu::create_menu_item,
    scene::{
        GameScene, Selection,
        commands::{ChangeSelectionCommand, graph::AddModelCommand},
    },
    world::{WorldViewerItemContextMenu, selection::GraphSelection},
};
use parts::Parts;
use recipes::{Extra, RECIPES, Recipe};
use std::rc::Rc;

/// Metres above the ground at which a new item starts, so that none of it is below.
const DROP_HEIGHT: f32 = 0.7;

/// Each entry with its recipe, and whether it makes a child of the selection. The engine's own
/// entries can make only a single node.
pub struct CreateMenus(Vec<(Handle<MenuItem>, Recipe, bool)>);

impl CreateMenus {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let child_menu =
            entry_named("Create Child Node", editor.scene_node_context_menu.borrow().menu().handle(), ui);
        let menus = [(Some(editor.menu.create_entity_menu.menu), false), (child_menu, true)];
        let mut entries = Vec::new();
        for (menu, as_child) in menus.into_iter().filter_map(|(menu, as_child)| Some((menu?, as_child))) {
            let ctx = &mut ui.build_ctx();
            let items = RECIPES.map(|recipe| create_menu_item(recipe.name, Uuid::new_v4(), Vec::new(), ctx));
            let group = create_menu_item("Item", Uuid::new_v4(), items.to_vec(), ctx);
            ui.send(menu, MenuItemMessage::AddItem(group));
            ui.send(menu, MenuItemMessage::Sort(SortingPredicate::sort_by_text()));
            entries.extend(items.into_iter().zip(RECIPES).map(|(item, recipe)| (item, recipe, as_child)));
        }
        Self(entries)
    }

    pub fn event(&self, message: &UiMessage) -> Option<Event> {
        let &(_, recipe, as_child) = self
            .0
            .iter()
            .find(|(item, ..)| matches!(message.data_from(*item), Some(MenuItemMessage::Click)))?;
        let handler = Rc::new(move |desk: &mut Desk, _| create(desk, recipe, as_child));
        Some(Event { cell: Handle::NONE, target: None, handler, input: Input::Click })
    }
}

/// The editor keeps no handle to this entry.
fn entry_named(name: &str, menu: Handle<fyrox::gui::UiNode>, ui: &UserInterface) -> Option<Handle<MenuItem>> {
    let is_named = |entry: &MenuItem| matches!(&*entry.content, Some(MenuItemContent::Text { text, .. }) if text == name);
    ui.find(menu, &mut |widget| widget.cast().is_some_and(is_named)).map(|(entry, _)| entry.transmute())
}

fn create(desk: &mut Desk, recipe: Recipe, as_child: bool) {
    let Some((&GameScene { scene, scene_content_root, .. }, _)) = open_scene(desk.editor) else {
        return desk.tell(Severity::Warning, "An item belongs in a game scene. Open one first.");
    };
    let (parent, place) = match selected_nodes(desk.editor).first().filter(|_| as_child) {
        Some(parent) => (*parent, Vector3::zeros()),
        None => (scene_content_root, place_in_view(desk.editor)),
    };
    let cast = desk.memory.project.cast(desk.editor);
    let engine = &mut desk.editor.engine;
    let graph = &mut engine.scenes[scene].graph;

    let mut parts = Parts::new(graph, &engine.resource_manager, recipe.name);
    let (mut item, extras) = (recipe.build)(&mut parts);
    item.identity.id = recipe.name.into();
    let node = parts.finish(item);
    graph.link_nodes(node, parent);
    graph[node].local_transform_mut().set_position(place);
    // With no character to go by, it asks for nothing, and so fits whichever comes later.
    if !cast.is_empty() {
        extras.iter().for_each(|extra| add_if_it_fits(extra, graph, node, &cast));
    }

    let selection = Selection::new(GraphSelection::single_or_empty(node));
    desk.commands.push(Command::new(AddModelCommand::new(graph.take_reserve_sub_graph(node))));
    desk.commands.push(Command::new(ChangeSelectionCommand::new(selection)));
}

fn add_if_it_fits(extra: &Extra, graph: &mut Graph, node: Handle<Node>, cast: &Cast) {
    fn item(graph: &mut Graph, node: Handle<Node>) -> &mut SuperItem {
        graph[node].try_get_script_mut().expect("it was just made an item")
    }
    let (before, problems) = (item(graph, node).clone(), check_node(graph, node, cast).len());
    extra(item(graph, node));
    if check_node(graph, node, cast).len() > problems {
        *item(graph, node) = before;
    }
}

/// Just above what the middle of the view shows. The engine's usual place may be under the floor.
fn place_in_view(editor: &mut Editor) -> Vector3<f32> {
    let middle: Vector2<f32> =
        editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()).size / 2.0;
    let Some(scene) = editor.scenes.current_scene_entry_mut().controller.downcast_mut::<GameScene>() else {
        return Vector3::zeros();
    };
    let graph = &editor.engine.scenes[scene.scene].graph;
    let options = PickingOptions {
        cursor_pos: middle,
        editor_only: false,
        filter: Some(&mut |_, node| node.cast::<Mesh>().is_some()),
        ignore_back_faces: true,
        use_picking_loop: false,
        method: PickMethod::PRECISE_HULL_RAY_TEST,
        settings: &editor.settings.selection,
    };
    match scene.camera_controller.pick(graph, options) {
        Some(seen) => seen.position + Vector3::y() * DROP_HEIGHT,
        None => scene.camera_controller.placement_position(graph, Handle::NONE),
    }
}
