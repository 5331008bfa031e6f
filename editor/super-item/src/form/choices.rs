//! Drop-downs of nodes, assets, keys and Masters.

use crate::{
    desk::Desk,
    project::files_of,
    selection::open_scene,
    ui::{Cell, Choice, Input, Menu, Tone},
};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    core::{make_relative_path, pool::Handle, reflect::prelude::*, type_traits::prelude::*},
    graph::SceneGraph,
    gui::{key::KeyBinding, message::KeyCode},
    scene::{graph::Graph, node::Node},
};
use fyrox_super_item::{internal::tree, prelude::*};
use std::path::Path;
use strum::VariantNames;

pub const NONE: &str = "None";

/// A cell that shows a name, or that there is none.
pub fn drop_down(name: &str) -> Cell {
    Cell::new(Tone::Field, if name.is_empty() { NONE } else { name }).faded(name.is_empty())
}

fn setting(label: impl Into<String>, path: &str, value: impl Reflect + Clone) -> Choice {
    let path = path.to_owned();
    Choice::new(label, move |desk| desk.set(&path, value.clone()))
}

fn name_of(node: &Node) -> &str {
    if node.name().is_empty() { "Unnamed" } else { node.name() }
}

pub fn node_cell(path: &str, node: Handle<Node>, graph: &Graph) -> Cell {
    let gone = if node.is_some() { "A deleted node" } else { "" };
    let (path, name) = (path.to_owned(), graph.try_get_node(node).map_or(gone, name_of).to_owned());
    drop_down(&name).on(move |desk, input| match input {
        Input::DroppedNode(node) => desk.set(&path, node),
        Input::Click => {
            let Some((scene, graph)) =
                open_scene(desk.editor).filter(|(_, graph)| graph.is_valid_handle(desk.node()))
            else {
                return;
            };
            let own: Vec<_> = graph.traverse_handle_iter(desk.node()).collect();
            // An item takes along only its own nodes.
            let anywhere = !graph[desk.node()].has_script::<SuperItem>();
            let others = graph
                .traverse_handle_iter(scene.scene_content_root)
                .filter(|it| anywhere && !own.contains(it));
            let choice = |node: Handle<Node>, group| {
                let parent = graph.try_get_node(graph[node].parent()).map_or("", |parent| parent.name());
                setting(name_of(&graph[node]), &path, node).detail(format!("in {parent}")).group(group)
            };
            let choices = [setting(NONE, &path, Handle::<Node>::NONE)]
                .into_iter()
                .chain(own.iter().map(|node| choice(*node, "Its own nodes")))
                .chain(others.map(|node| choice(node, "The rest of the scene")));
            desk.menu = Some(Menu { choices: choices.collect(), current: name.clone(), ..Menu::default() });
        }
        _ => {}
    })
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn resource_cell(
    resource: Option<Uuid>,
    data: Uuid,
    resources: &ResourceManager,
    set: impl Fn(&mut Desk, Option<UntypedResource>) + Clone + 'static,
) -> Cell {
    let file = resource
        .map(|it| resources.uuid_to_resource_path(it).map_or("A missing file".into(), |it| file_name(&it)));
    let current = file.unwrap_or_default();
    drop_down(&current).on(move |desk, input| {
        let resources = desk.editor.engine.resource_manager.clone();
        let files = files_of(data, &resources);
        match input {
            Input::DroppedAsset(file) => {
                match make_relative_path(&file).ok().filter(|file| files.contains(file)) {
                    Some(file) => set(desk, Some(resources.request_untyped(file))),
                    None => desk.tell(
                        Severity::Warning,
                        format!("{} is the wrong kind of asset for this field.", file_name(&file)),
                    ),
                }
            }
            Input::Click => {
                let choices = [None].into_iter().chain(files.into_iter().map(Some)).map(|file| {
                    let (set, resources) = (set.clone(), resources.clone());
                    let folder = file.as_deref().and_then(Path::parent).map(|it| it.display().to_string());
                    let label = file.as_deref().map_or(NONE.into(), file_name);
                    Choice::new(label, move |desk| {
                        set(desk, file.as_ref().map(|file| resources.request_untyped(file)))
                    })
                    .group(folder.unwrap_or_default())
                });
                desk.menu =
                    Some(Menu { choices: choices.collect(), current: current.clone(), ..Menu::default() });
            }
            _ => {}
        }
    })
}

pub fn asset_cell(
    path: &str,
    newtype: &dyn Reflect,
    data: Uuid,
    resources: &ResourceManager,
) -> Option<Cell> {
    let uuid = |inner: &dyn Reflect| {
        Some(tree::cast::<Option<UntypedResource>>(inner)?.as_ref().map(|it| it.resource_uuid()))
    };
    let (current, path) = (tree::read(newtype, "0", uuid)??, tree::join(path, "0"));
    Some(resource_cell(current, data, resources, move |desk, resource| {
        if resource.as_ref().map(UntypedResource::resource_uuid) != current {
            desk.edit("Set", &path, |field| _ = field.set(Box::new(resource)));
        }
    }))
}

pub fn offsets_cell(path: &str, offsets: &Option<OffsetsResource>, resources: &ResourceManager) -> Cell {
    let (current, path) = (offsets.as_ref().map(|it| it.resource_uuid()), path.to_owned());
    resource_cell(current, <Offsets as TypeUuidProvider>::type_uuid(), resources, move |desk, resource| {
        if resource.as_ref().map(UntypedResource::resource_uuid) != current {
            desk.edit("Set", &path, |field| _ = field.set(Box::new(resource.map(OffsetsResource::from))));
        }
    })
}

pub fn key_cell(path: &str, key: &KeyBinding) -> Cell {
    let name = |key: KeyCode| Control::from(key).to_string();
    let current = if let KeyBinding::Some(key) = key { name(*key) } else { String::new() };
    let path = path.to_owned();
    drop_down(&current).on_click(move |desk| {
        let keys = KeyCode::VARIANTS.iter().filter_map(|key| key.parse().ok());
        let choices = keys.map(|key| setting(name(key), &path, KeyBinding::Some(key))).collect();
        desk.menu = Some(Menu { choices, current: current.clone(), ..Menu::default() });
    })
}

/// Offers the Actions that could be the Master of the one that has this field.
pub fn master_cell(path: &str, master: Option<Uuid>, root: &dyn Reflect) -> Option<Cell> {
    let (list, _) = path.rsplit_once('[')?;
    let (index, _) = crate::view::index_in(path, list)?;
    tree::read(root, list, |list| {
        let actions = tree::cast::<Vec<Action>>(list)?;
        let name_of =
            |key| actions.iter().find(|it| it.key == key).map_or("A deleted Action", |it| it.name.as_str());
        let current = master.map_or("", name_of).to_owned();
        let mains =
            actions.iter().enumerate().filter(|(at, it)| *at != index && it.master.is_none() && !it.parallel);
        let choices = mains.map(|(_, main)| setting(main.name.as_str(), path, Some(main.key)));
        let choices: Vec<_> = [setting(NONE, path, None::<Uuid>)].into_iter().chain(choices).collect();
        Some(drop_down(&current).on_click(move |desk| {
            desk.menu = Some(Menu { choices: choices.clone(), current: current.clone(), ..Menu::default() });
        }))
    })?
}
