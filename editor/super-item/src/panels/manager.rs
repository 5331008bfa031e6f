//! A character's pages.

use super::pose;
use crate::{
    form::{Form, Tab},
    skeleton,
    ui::{Backdrop, Cell, Tone},
};
use fyrox::core::reflect::Reflect;
use fyrox_super_item::prelude::*;

pub fn panel(form: &mut Form, manager: &SuperItemManager) {
    let tab = |name, tip, paths: &[&str]| Tab {
        name,
        tip,
        count: None,
        paths: paths.iter().map(|it| it.to_string()).collect(),
    };
    let mut tabs = vec![
        tab("Places", "Where it holds and stores items.", &["equip_points", "holsters"]),
        tab("Pose", "Pose an item by eye.", &["offsets"]),
        tab("Input", "What each input does, and how it handles items.", &["inputs", "handling"]),
        tab("Modes", "The animations that items may play on it.", &["modes", "animator"]),
    ];
    let mut more = tab("More", "Its stats, and the rest.", &[]);
    manager.fields_ref(&mut |fields| more.paths = fields.iter().map(|field| field.name.to_owned()).collect());
    more.paths.retain(|field| !tabs.iter().any(|tab| tab.paths.contains(field)));
    tabs.push(more);

    let chosen = form.tabs("page", 0, &tabs);
    if chosen == "Places" {
        let tip = "Puts the hands, Holsters and Rig that it lacks or has lost on the bones that usually carry them.";
        let set_up = Cell::chip("Set Up from Skeleton", manager.equip_points.is_empty()).tip(tip);
        form.row(
            "#skeleton",
            Backdrop::Apart,
            vec![set_up.on_click(|desk| skeleton::set_up(desk, desk.node()))],
        );
    }
    if chosen == "Modes" {
        clips(form, manager);
    }
    for path in tabs.iter().filter(|tab| tab.name == chosen).flat_map(|tab| &tab.paths) {
        form.field_at(path, None);
    }
    if chosen == "Pose" {
        pose::page(form, manager);
    }
}

/// Every Ability's clip in one table, since a new model needs them all chosen again.
fn clips(form: &mut Form, manager: &SuperItemManager) {
    let mut rows = Vec::new();
    for (index, mode) in manager.modes.iter().enumerate() {
        for (place, ability) in mode.abilities.iter().enumerate() {
            rows.push((
                format!("modes[{index}].abilities[{place}].clip"),
                format!("{}: {}", mode.id, ability.id),
            ));
        }
    }
    let heading = Cell::new(Tone::Heading, "Clips").beside(rows.len().to_string());
    // It names no paths, so a problem that is clicked opens its Ability, which says what is wrong.
    let (open, heading) = form.fold("#clips", &[""; 0], false, heading.tip("The clip of each Ability."));
    form.row("#clips", Backdrop::Section, vec![heading]);
    if open {
        form.indented(|form| rows.iter().for_each(|(path, label)| form.clip_line(path, label)));
    }
}
