//! An item's sets, the chosen set's Actions, and the chosen Action with its tabs.

use super::clip;
use crate::{
    clipboard::unique_name,
    desk::{Desk, length},
    form::{Form, Tab, known_names, trimmed},
    ui::{Backdrop, Cell, Choice, Icon, Menu, Tone, Width},
};
use fyrox::core::reflect::Reflect;
use fyrox_super_item::{
    internal::tree::{self, join},
    prelude::*,
};
use std::any::TypeId;

const MAIN: [&str; 4] = ["name", "id", "trigger", "master"];
const TIMING: [&str; 5] = ["activation", "rate", "update_rate", "duration", "input_buffer"];
/// The fields of an Action that its row and its tabs show.
const ELSEWHERE: [&str; 6] =
    ["active", "processors", "conditions_on_owner", "conditions_on_target", "reactions", "ik"];

pub fn page(form: &mut Form, item: &SuperItem) {
    let sets: &[ActionSet] = &item.sets;
    let add = Cell::tool(Icon::Add, "Add an Action Set").on_click(add_set);
    let heading = Cell::new(Tone::Heading, "Action Sets")
        .tip("Groups of Actions. One is current, at first the top one.");
    form.list_heading("sets", Backdrop::Section, heading.beside(sets.len().to_string()), Some(add));
    if form.override_mark("sets").is_some() {
        let text = "These sets no longer follow the prefab. To vary a number and still inherit them, read it from a stat.";
        form.note("sets", None, text);
    }
    let Some(chosen) = form.chosen("sets", sets.len()) else {
        let start =
            Cell::new(Tone::Accent, "Add the first Action").on_click(|desk| offer_actions(desk, None));
        return form.row("#start", Backdrop::Apart, vec![start]);
    };
    for (index, set) in sets.iter().enumerate() {
        let count = set.actions.len();
        let detail = format!("{count} Action{}", if count == 1 { "" } else { "s" });
        choosable(
            form,
            "sets",
            index,
            index == chosen,
            set.active,
            Cell::new(Tone::Heading, set.name.as_str()).beside(detail),
        );
    }
    let set_index = chosen;
    let (set, set_path) = (&sets[chosen], &format!("sets[{chosen}]"));
    let own = ["name", "interrupts", "while_equipped"];
    group(form, set_path, "Set Settings", set.name.to_string(), &own);

    let list = &join(set_path, "actions");
    let add = Cell::tool(Icon::Add, "Add an Action").on_click(move |desk| offer_actions(desk, Some(chosen)));
    let heading = Cell::new(Tone::Heading, "Actions")
        .tip("What the item does in this set. A press tries them from the top.");
    form.list_heading(list, Backdrop::Section, heading.beside(set.actions.len().to_string()), Some(add));
    let chosen = form.chosen(list, set.actions.len());
    for (index, action) in set.actions.iter().enumerate() {
        let id = Some(action.id.to_string()).filter(|id| !id.is_empty() && id != action.name.as_str());
        let master =
            set.master_of(action).ok().flatten().map(|at| format!("during {}", set.actions[at].name));
        let detail: Vec<_> = id.into_iter().chain(master).collect();
        let title = Cell::new(Tone::Heading, action.name.as_str()).beside(detail.join(", "));
        choosable(form, list, index, Some(index) == chosen, action.active, title);
    }
    let action_path = chosen.map(|index| format!("{list}[{index}]"));
    match chosen {
        Some(index) => {
            settings(form, list, index, &set.actions[index]);
            clip::section(form, item, set_index, index);
        }
        None => form.hint(list, "No Actions yet. Add one with +, or paste one."),
    }
    tabs(form, set_path, action_path.as_deref());
}

fn choosable(form: &mut Form, list: &str, index: usize, chosen: bool, active: bool, title: Cell) {
    let owned = list.to_owned();
    let title = title.alert(form.worst(&[format!("{list}[{index}]")]));
    let title = title.on_click(move |desk| desk.view(|view| _ = view.chosen.insert(owned.clone(), index)));
    form.entry_row(
        list,
        index,
        Some(("active", active)),
        if chosen { Backdrop::Chosen } else { Backdrop::None },
        title,
    );
}

fn add_set(desk: &mut Desk) {
    let sets = desk.get::<Vec<ActionSet>>("sets").unwrap_or_default();
    let name =
        unique_name(if sets.is_empty() { "Default" } else { "Set 2" }, sets.iter().map(|set| &set.name));
    desk.push("sets", Box::new(ActionSet::new(name, [])));
    desk.reveal(format!("sets[{}].name", sets.len()), true);
}

/// Asks for the Action ID, which names the new Action too. With no set, one is made.
fn offer_actions(desk: &mut Desk, set: Option<usize>) {
    let add = move |label: String, id: &str| {
        let id = id.to_owned();
        Choice::new(label, move |desk| match set.map(|set| format!("sets[{set}].actions")) {
            Some(list) => {
                let actions = desk.get::<Vec<Action>>(&list).unwrap_or_default();
                let name = unique_name(&id, actions.iter().map(|action| &action.name));
                desk.push(&list, Box::new(Action::new(name, id.as_str())));
            }
            None => desk
                .push("sets", Box::new(ActionSet::new("Default", [Action::new(id.as_str(), id.as_str())]))),
        })
    };
    let mut ids = known_names(desk, "", TypeId::of::<ActionId>());
    ids.sort();
    desk.menu = Some(Menu {
        choices: ids.into_iter().map(|(id, _)| add(id.clone(), &id).group("Its Action ID")).collect(),
        new: Some(Box::new(move |id| add(format!("Add {id:?}"), id))),
        ..Menu::default()
    });
}

/// A fold over some fields. It stays as it is from one Action or set to the next.
fn group(form: &mut Form, path: &str, name: &str, gist: String, fields: &[impl AsRef<str>]) {
    let (key, paths) =
        (format!("#{name}"), fields.iter().map(|it| join(path, it.as_ref())).collect::<Vec<_>>());
    let (open, heading) = form.fold(&key, &paths, false, Cell::new(Tone::Plain, name).beside(gist));
    form.row(&key, Backdrop::None, vec![heading]);
    if open {
        form.indented(|form| paths.iter().for_each(|path| form.field_at(path, None)));
    }
}

fn settings(form: &mut Form, list: &str, index: usize, action: &Action) {
    let (path, list) = (&format!("{list}[{index}]"), list.to_owned());
    let copy =
        Cell::button("Copy Action").width(Width::Fit).tip("Copy it as text, for any set, item or editor.");
    let heading = Cell::new(Tone::Heading, action.name.as_str());
    form.row("#heading", Backdrop::Title, vec![heading, copy.on_click(move |desk| desk.copy(&list, index))]);
    MAIN.iter().for_each(|field| form.field_at(&join(path, field), None));

    let times = [("rate", action.rate), ("repeats", action.update_rate), ("lasts", action.duration)];
    let times = times
        .into_iter()
        .filter(|(_, time)| *time > 0.0)
        .map(|(what, time)| format!(", {what} {} s", trimmed(time.into())));
    group(form, path, "Timing", action.activation.as_ref().to_owned() + &times.collect::<String>(), &TIMING);

    let (mut rules, mut on) = (Vec::new(), Vec::new());
    action.fields_ref(&mut |fields| {
        let shown = |name| MAIN.iter().chain(&TIMING).chain(&ELSEWHERE).any(|shown| *shown == name);
        for field in fields.iter().filter(|field| !shown(field.name)) {
            rules.push(field.name.to_owned());
            on.extend(field.cast_value::<bool>().is_ok_and(|on| *on).then(|| field.display_name.to_owned()));
        }
    });
    group(form, path, "Rules", on.join(", "), &rules);
}

/// Each tab lists settings by path, with a label where the field's own name would not do.
fn tabs(form: &mut Form, set: &str, action: Option<&str>) {
    let of_action = |fields: &[(&str, &'static str)]| -> Vec<_> {
        action
            .iter()
            .flat_map(|action| fields.iter().map(|(field, label)| (join(action, field), *label)))
            .collect()
    };
    let of_set = |fields: &[(&str, &'static str)]| -> Vec<_> {
        fields.iter().map(|(field, label)| (join(set, field), *label)).collect()
    };
    let conditions = [("conditions_on_owner", "On Owner"), ("conditions_on_target", "On Target")];
    let reactions = [
        ("reactions.pressed", "On Pressed"),
        ("reactions.start", "On Start"),
        ("reactions.released", "On Released"),
        ("reactions.exit", "On Exit"),
        ("reactions.failed_on_owner", "On Failed On Owner"),
        ("reactions.failed_on_target", "On Failed On Target"),
    ];
    let auto = [
        ("auto.ignore", "Ignore"),
        ("auto.triggers", "Tested When"),
        ("auto.on", "Activate If"),
        ("auto.off", "Deactivate If"),
    ];
    let pages = [
        ("Processors", "What the Action does.", of_action(&[("processors", "Processors")])),
        (
            "Conditions",
            "When it may play.",
            [of_action(&conditions), of_set(&[("conditions", "Set Conditions")])].concat(),
        ),
        (
            "Reactions",
            "Responses to its events.",
            [of_action(&reactions), of_set(&[("on_interrupt", "On Set Interrupted")])].concat(),
        ),
        (
            "IK",
            "What it asks of the holder's limbs.",
            [of_action(&[("ik", "Action IK")]), of_set(&[("ik", "Set IK")])].concat(),
        ),
        ("Auto", "When this set becomes current by itself.", of_set(&auto)),
    ];
    let count = |path: &String| {
        tree::read(form.root, path, |value| length(value).or(tree::cast(value).map(Ik::count)))
            .flatten()
            .unwrap_or(0)
    };
    let tabs = pages.each_ref().map(|(name, tip, fields)| {
        let paths: Vec<_> = fields.iter().map(|(path, _)| path.clone()).collect();
        Tab { name, tip, count: Some(paths.iter().map(count).sum()), paths }
    });
    let chosen = form.tabs("action", 0, &tabs);
    for (_, _, fields) in pages.iter().filter(|(name, ..)| *name == chosen) {
        fields.iter().for_each(|(path, label)| form.field_at(path, Some(label)));
    }
}
