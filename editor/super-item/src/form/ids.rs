//! Drop-downs of the IDs and names that exist.

use super::{
    choices::{NONE, drop_down},
    fields::About,
};
use crate::{
    desk::Desk,
    target::{scripts_of, title, type_of},
    ui::{Cell, Choice, Menu},
    view::index_in,
};
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyrox_super_item::{
    internal::{FieldType, clip_names, tree},
    prelude::*,
};
use std::any::TypeId;

type MakeId = fn(&str) -> Box<dyn Reflect>;

pub fn id_cell(path: &str, value: &dyn Reflect, name: &str, about: &About, make: MakeId) -> Cell {
    let (path, id, tag, current) = (path.to_owned(), type_of(value), about.tag.clone(), name.to_owned());
    drop_down(name).on_click(move |desk| {
        let mut menu = Menu { current: current.clone(), ..id_menu(desk, &path, id, &tag, make) };
        let path = path.clone();
        menu.choices.insert(0, Choice::new(NONE, move |desk| desk.set_boxed(&path, make(""))));
        desk.menu = Some(menu);
    })
}

/// The names that a field of this type and tag could hold, and a way to add one.
pub fn id_menu(desk: &Desk, path: &str, id: TypeId, tag: &str, make: MakeId) -> Menu {
    let owned = path.to_owned();
    let set = move |name: &str| {
        let (path, value) = (owned.clone(), name.to_owned());
        Choice::new(name, move |desk| desk.set_boxed(&path, make(&value)))
    };
    let is_item = desk.read("", |root| tree::cast::<SuperItem>(root).map(drop)).is_some();
    if let Some(names) = tagged_names(desk, path, tag) {
        return names.iter().map(|name| set(name)).collect::<Vec<_>>().into();
    }
    if id == TypeId::of::<PointId>() && is_item && !path.starts_with("points") {
        return point_choices(desk, path, set).into();
    }
    let choices =
        known_names(desk, path, id).into_iter().map(|(name, group)| set(&name).group(group)).collect();
    let adds_stat = id == TypeId::of::<StatId>() && is_item && !path.starts_with("stats");
    let path = path.to_owned();
    let new = move |name: &str| {
        let (path, name) = (path.clone(), name.to_owned());
        let label =
            if adds_stat { format!("Add the stat {name:?} to the item") } else { format!("Add {name:?}") };
        Choice::new(label, move |desk| {
            if adds_stat {
                let value = if let Some(Number::Constant(value)) = desk.get(&path) { value } else { 0.0 };
                desk.push("stats", Box::new(Stat::new(name.as_str(), value, 0.0)));
                desk.reveal(&path, false);
            }
            desk.set_boxed(&path, make(&name));
        })
    };
    Menu { choices, new: Some(Box::new(new)), ..Menu::default() }
}

fn tagged_names(desk: &Desk, path: &str, tag: &str) -> Option<Vec<String>> {
    let sets = || desk.get::<Vec<ActionSet>>("sets").unwrap_or_default().into_iter();
    let mut names: Vec<String> = match tag {
        "clip" => clip_names(desk.graph()?, desk.node()).map(String::from).collect(),
        "set" => sets().map(|set| set.name.to_string()).collect(),
        "action" => sets().flat_map(|set| set.actions).map(|action| action.name.to_string()).collect(),
        "processor" => {
            let (list, _) = path.rsplit_once('[')?;
            let earlier = desk.get::<Vec<ProcessorEntry>>(list)?.into_iter().take(index_in(path, list)?.0);
            earlier.map(|entry| entry.name.to_string()).filter(|name| !name.is_empty()).collect()
        }
        _ => return None,
    };
    names.sort();
    names.dedup();
    Some(names)
}

/// The item's Points, and then its other nodes, which become Points when they are chosen.
fn point_choices(desk: &Desk, path: &str, set: impl Fn(&str) -> Choice) -> Vec<Choice> {
    let points = desk.get::<Vec<Point>>("points").unwrap_or_default();
    let mut choices: Vec<_> = points.iter().map(|point| set(point.id.as_str()).group("Points")).collect();
    let is_free = |(handle, node): &(Handle<Node>, &Node)| {
        !points.iter().any(|point| point.node == *handle || point.id == node.name().into())
    };
    for (node, found) in
        desk.graph().into_iter().flat_map(|graph| graph.traverse_iter(desk.node())).filter(is_free)
    {
        let (path, id) = (path.to_owned(), PointId::from(found.name()));
        let choice = Choice::new(found.name(), move |desk| {
            desk.push("points", Box::new(Point::new(id.clone(), node)));
            desk.reveal(&path, false);
            desk.set(&path, id.clone());
        });
        choices.push(choice.group("Make a Point of a node"));
    }
    choices
}

/// Each name of this type that is in use, with where it was found.
pub fn known_names(desk: &Desk, path: &str, id: TypeId) -> Vec<(String, &'static str)> {
    // What only a character can provide is taken from characters, so an item's slip is not offered.
    let provided = [
        TypeId::of::<HolsterId>(),
        TypeId::of::<EquipPointId>(),
        TypeId::of::<ModeId>(),
        TypeId::of::<AbilityId>(),
    ];
    let of_mode = Some(path).filter(|_| id == TypeId::of::<AbilityId>());
    let mode = of_mode
        .and_then(|path| path.rsplit_once('.'))
        .and_then(|(parent, _)| desk.get::<ModeId>(&tree::join(parent, "mode")));
    let mut names: Vec<(String, &'static str)> = Vec::new();
    let mut gather = |script: &dyn Reflect, group: &'static str| {
        if provided.contains(&id) && tree::cast::<SuperItemManager>(script).is_none() {
            return;
        }
        let first = names.len();
        tree::walk(script, "", &mut |field| {
            if let Some(FieldType::Id { name, .. }) =
                desk.memory.types.of(field.value).filter(|_| type_of(field.value) == id)
            {
                let name = name(field.value);
                if !name.is_empty() && !names.iter().any(|(known, _)| known.eq_ignore_ascii_case(name)) {
                    names.push((name.into(), group));
                }
            }
            let other_mode = field.get::<Mode>().zip(mode.as_ref()).is_some_and(|(it, mode)| it.id != *mode);
            let only_uses_stats = id == TypeId::of::<StatId>() && tree::as_part(field.value).is_some();
            !other_mode && !only_uses_stats && field.path != "offsets"
        });
        names[first..].sort();
    };
    desk.target.as_ref().and_then(|target| target.read(desk.graph(), |own| gather(own, "Here")));
    let mut gather_graph = |graph: &Graph, group| {
        let scripts = graph.linear_iter().flat_map(scripts_of).filter(|script| title(*script).is_some());
        scripts.for_each(|script| gather(script, group));
    };
    desk.graph().inspect(|graph| gather_graph(graph, "In this scene"));
    desk.memory.project.each(desk.editor, |_, graph| gather_graph(graph, "In the project"));
    for name in usual_names(id) {
        if !names.iter().any(|(known, _)| known.eq_ignore_ascii_case(&name)) {
            names.push((name, "Usual"));
        }
    }
    names
}

fn usual_names(id: TypeId) -> Vec<String> {
    fn of<T: ToString + 'static>(id: TypeId, names: &[T]) -> Vec<String> {
        names.iter().filter(|_| id == TypeId::of::<T>()).map(T::to_string).collect()
    }
    let inputs: Vec<_> = ItemInput::default().bindings.iter().map(|binding| binding.input.clone()).collect();
    [
        of(id, &ActionId::BUILT_IN),
        of(id, &inputs),
        of(id, &[EquipPointId::RIGHT_HAND, EquipPointId::LEFT_HAND]),
        of(id, &[PointId::GRIP, "Muzzle".into(), "Blade".into()]),
        of(id, &[StateId::IDLE, StateId::DEATH]),
        of(id, &[StanceId::DEFAULT]),
        of(id, &[StatId::HEALTH, StatId::ROUNDS]),
        of::<IkGoalId>(id, &["Left Hand".into(), "Right Hand".into()]),
    ]
    .concat()
}
