//! The page on which an item is posed by eye.

use crate::{
    desk::Desk,
    form::{Form, number_box},
    pose,
    preview::{Place, Source},
    selection::open_scene,
    ui::{Backdrop, Cell, Choice, Menu, Tone, Width},
};
use fyrox::{
    asset::ResourceData,
    core::{make_relative_path, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyrox_super_item::prelude::*;
use std::path::Path;

pub fn page(form: &mut Form, manager: &SuperItemManager) {
    const CREATE: &str = "Create an Offsets Asset";
    if manager.offsets.is_none() {
        form.hint("#offsets", "Poses are kept in an Offsets asset. Choose one above, or:");
        let create = Cell::new(Tone::Accent, CREATE).on_click(create_offsets);
        return form.row("#create", Backdrop::None, vec![create]);
    }
    let preview = pose::preview(form.editor);
    if preview.is_none() {
        let tip = "Start again with no poses. Other characters keep the asset above.";
        form.row("#create", Backdrop::None, vec![Cell::button(CREATE).tip(tip).on_click(create_offsets)]);
    }
    let label = |text, tip| Cell::new(Tone::Plain, text).width(Width::Fixed(70.0)).tip(tip);
    let name = preview.map_or("Choose an item to pose", |preview| &preview.name);
    let item = Cell::new(Tone::Field, name).on_click(offer_items);
    form.row(
        "#item",
        Backdrop::Apart,
        vec![label("Item", "The item to show. It is never saved in the scene."), item],
    );
    let Some(preview) = preview else {
        return;
    };
    let (places, current) = (Place::all(manager), preview.place.to_string());
    let place = Cell::new(Tone::Field, &current).on_click(move |desk| {
        let choices = places
            .iter()
            .cloned()
            .map(|place| Choice::new(place.to_string(), move |desk| pose::move_to(desk, place.clone())));
        desk.menu = Some(Menu { choices: choices.collect(), current: current.clone(), ..Menu::default() });
    });
    form.row("#place", Backdrop::None, vec![label("Place", "The hand or Slot to show it in."), place]);

    let (saved, offset) = (preview.saved(manager), preview.offset(manager));
    let rows = [
        ("Position", "Along X, Y and Z of the place, in metres.", 0.01),
        ("Rotation", "About X, then Y, then Z, in degrees.", 5.0),
    ];
    for (row, (name, tip, step)) in rows.into_iter().enumerate() {
        let boxes = (0..3).map(|axis| {
            let set = move |desk: &mut Desk, value: f64| {
                let mut offset = offset;
                [&mut offset.position, &mut offset.rotation][row][axis] = value as f32;
                pose::save(desk, Some(offset));
            };
            number_box([offset.position, offset.rotation][row][axis].into(), step, set).tip(tip)
        });
        form.row(&format!("#{name}"), Backdrop::None, [label(name, tip)].into_iter().chain(boxes).collect());
    }
    let state = if saved.is_some() {
        "Each change is saved to the Offsets."
    } else {
        "It has no pose here yet, so it lines up by its Grip."
    };
    form.hint("#pose", &format!("Drag the arrows and rings in the scene. {state}"));
    let buttons = vec![
        Cell::button("Look at It").tip("Bring the camera to the item.").on_click(pose::look_at),
        Cell::button("Reset")
            .tip("Forget this item's own pose here.")
            .on_click(|desk| pose::save(desk, None)),
        Cell::new(Tone::Accent, "Done").width(Width::Grow).on_click(|desk| pose::stop(desk.editor)),
    ];
    form.row("#buttons", Backdrop::None, buttons);
}

fn items_in(graph: &Graph, root: Handle<Node>) -> impl Iterator<Item = (Handle<Node>, &Node)> {
    graph.traverse_iter(root).filter(|(_, node)| node.has_script::<SuperItem>())
}

fn offer_items(desk: &mut Desk) {
    let mut choices = Vec::new();
    desk.memory.project.each(desk.editor, |file, graph| {
        let has_character = graph.linear_iter().any(|node| node.has_script::<SuperItemManager>());
        // A file with several items is a level.
        if let ([(_, item)], false) =
            (&items_in(graph, graph.get_root()).collect::<Vec<_>>()[..], has_character)
        {
            let source = Source::Prefab(file.into());
            let choice = Choice::new(item.name(), move |desk| pose::start(desk, &source));
            choices
                .push(choice.detail(file.file_name().unwrap_or_default().to_string_lossy()).group("Prefabs"));
        }
    });
    if let Some((scene, graph)) = open_scene(desk.editor) {
        choices.extend(items_in(graph, scene.scene_content_root).map(|(node, item)| {
            Choice::new(item.name(), move |desk| pose::start(desk, &Source::Node(node)))
                .group("In this scene")
        }));
    }
    desk.menu = Some(choices.into());
}

/// Makes an empty asset beside the scene, named for the character.
fn create_offsets(desk: &mut Desk) {
    let resources = desk.editor.engine.resource_manager.clone();
    let scene = desk.editor.scenes.current_scene_entry_ref().path.as_deref();
    let folder = scene.and_then(Path::parent).map_or_else(|| resources.registry_folder(), Path::to_owned);
    let folder = make_relative_path(&folder).unwrap_or(folder);
    let name =
        desk.graph().and_then(|graph| graph.try_get_node(desk.node()).ok()).map_or("", |node| node.name());
    let name = name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "_");
    let numbers = std::iter::once(String::new()).chain((2..).map(|number| format!("_{number}")));
    let file = numbers
        .map(|number| folder.join(format!("{name}{number}.offsets")))
        .find(|file| !file.exists())
        .unwrap_or_default();
    let asset = OffsetsResource::new_embedded(Offsets::default());
    let made = Offsets::default().save(&file).and_then(|()| {
        Ok(resources.register(asset.clone().into_untyped(), &file).map_err(|it| it.to_string())?)
    });
    match made {
        Ok(()) => {
            desk.tell(None, format!("Created {}.", file.display()));
            desk.edit("Set", "offsets", |field| _ = field.set(Box::new(Some(asset))));
        }
        Err(error) => desk.tell(Severity::Error, format!("{} cannot be created: {error}.", file.display())),
    }
}
