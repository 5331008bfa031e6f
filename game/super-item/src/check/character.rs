//! The checks of a character's scripts.

use super::{
    fit::Needs,
    problem::{Report, suggest},
};
use crate::{
    definition::{
        damageable::Damageable,
        item::SuperItem,
        manager::{ItemSource, SuperItemManager},
        tree,
    },
    input::ItemInput,
    vocabulary::id::{InputId, StatId},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        animation::{AnimationPlayer, absm::AnimationBlendingStateMachine},
        graph::Graph,
        node::Node,
    },
};

pub(super) fn check<'a>(node: &'a Node, report: &mut Report<'a>) {
    let manager = node.try_get_script::<SuperItemManager>();
    if let Some(manager) = manager {
        report.about(manager);
        check_places(manager, report);
        check_modes(manager, report);
        super::rig::check(manager, report);
        if manager.handling.reach <= 0.0 && node.has_script::<ItemInput>() {
            report.warning(
                "handling.reach",
                "its Reach is 0, so the player can pick nothing up",
                "Raise it.",
            );
        }
        if manager.inputs.pick.is_none() && node.has_script::<ItemInput>() {
            report.warning(
                "inputs.pick",
                "it has no Pick input, so the player can pick nothing up",
                "Choose one.",
            );
        }
        tree::walk(manager, "", &mut |field| {
            field.get().inspect(|source| check_starting_item(source, manager, field.path, report));
            field.path != "offsets"
        });
    }
    if let Some(input) = node.try_get_script::<ItemInput>() {
        check_input(input, manager, report.about(input));
    }
    if let Some(body) = node.try_get_script::<Damageable>() {
        report.about(body).names("stats", "id", "stat", body.stats.iter().map(|stat| stat.id.as_str()));
        if !*body.send_messages && !body.stats.iter().any(|stat| stat.id == StatId::HEALTH) {
            report.warning("stats", "it has no Health, so it takes no damage", "Add that stat.");
        }
    }
}

fn check_places(manager: &SuperItemManager, report: &mut Report) {
    let graph = report.graph;
    report.names(
        "equip_points",
        "id",
        "Equip Point",
        manager.equip_points.iter().map(|point| point.id.as_str()),
    );
    report.names("holsters", "id", "Holster", manager.holsters.iter().map(|holster| holster.id.as_str()));
    report.names("stats", "id", "stat", manager.stats.iter().map(|stat| stat.id.as_str()));
    if manager.equip_points.is_empty() {
        let cause = "it has no Equip Points, so it can hold nothing";
        report.warning("equip_points", cause, "Add one, or set it up from its skeleton.");
    }
    for (index, point) in manager.equip_points.iter().enumerate() {
        if !graph.is_valid_handle(point.node) {
            let cause = format!("its Equip Point {:?} has no node", point.id);
            report.error(
                &format!("equip_points[{index}].node"),
                cause,
                "Choose the hand's node in the Manager.",
            );
        }
    }
    for (index, holster) in manager.holsters.iter().enumerate() {
        let (path, id) = (format!("holsters[{index}].slots"), &holster.id);
        if holster.slots.is_empty() {
            report.error(
                &path,
                format!("its Holster {id:?} has no Slots, so items are dropped"),
                "Add a Slot to it.",
            );
        }
        for (slot, _) in holster.slots.iter().enumerate().filter(|(_, node)| !graph.is_valid_handle(**node)) {
            let cause = format!("Slot {slot} of its Holster {id:?} has no node");
            report.error(&format!("{path}[{slot}]"), cause, "Choose one, or remove that Slot.");
        }
    }
    let drop_point = manager.handling.drop_point;
    if drop_point.is_some() && !graph.is_valid_handle(drop_point) {
        let cause = "its Drop Point node is gone, so items fall from where they are";
        report.warning("handling.drop_point", cause, "Choose another, or clear it.");
    }
    if manager.offsets.as_ref().is_some_and(|offsets| offsets.is_failed_to_load()) {
        let cause = "its Offsets did not load, so items line up by their Grip";
        report.error("offsets", cause, "Correct the file; the log says where.");
    }
}

/// The names of the clips that a character's Modes can play.
pub fn clip_names(graph: &Graph, character: Handle<Node>) -> impl Iterator<Item = &str> {
    let players = graph.traverse_iter(character).filter_map(|(_, node)| node.cast::<AnimationPlayer>());
    players.flat_map(|player| player.animations().iter()).map(|animation| animation.name())
}

fn check_modes(manager: &SuperItemManager, report: &mut Report) {
    let graph = report.graph;
    report.names("modes", "id", "Mode", manager.modes.iter().map(|mode| mode.id.as_str()));
    let clips: Vec<_> = clip_names(graph, report.node).collect();
    for (index, mode) in manager.modes.iter().enumerate() {
        let (path, id) = (format!("modes[{index}].abilities"), &mode.id);
        if mode.abilities.is_empty() {
            report.warning(
                &path,
                format!("it has no Mode {id:?} with an Ability"),
                "Add an Ability to that Mode.",
            );
        }
        for (index, clip) in mode.abilities.iter().map(|ability| ability.clip.as_str()).enumerate() {
            if !clip.is_empty() && !clips.contains(&clip) {
                let cause = format!(
                    "the Mode {id:?} names the clip {clip:?}, which none of its animation players has"
                );
                let fix = suggest(clip, clips.iter().copied(), "Add the clip or correct the name.");
                report.error(&format!("{path}[{index}].clip"), cause, fix);
            }
        }
    }
    let machine = manager.animator.state_machine;
    if machine.is_some() && graph.try_get_of_type::<AnimationBlendingStateMachine>(machine).is_err() {
        let cause = "its State Machine is no animation blending state machine";
        report.warning("animator.state_machine", cause, "Choose one, or clear the field.");
    }
}

fn check_starting_item(source: &ItemSource, manager: &SuperItemManager, path: &str, report: &mut Report) {
    let item_below = |graph: &Graph, root| {
        let mut below = graph.is_valid_handle(root).then(|| graph.traverse_iter(root))?;
        Some(
            below
                .find_map(|(_, node)| Some((node.name_owned(), node.try_get_script::<SuperItem>()?.clone()))),
        )
    };
    let found = match source {
        ItemSource::None => return,
        ItemSource::Prefab(prefab) if prefab.is_loading() => return,
        ItemSource::Node(node) => item_below(report.graph, *node),
        ItemSource::Prefab(prefab) => prefab.loaded().and_then(|prefab| {
            let model = prefab.data_ref();
            item_below(&model.get_scene().graph, model.get_scene().graph.get_root())
        }),
    };
    match found {
        None => report.error(
            path,
            "a starting or Default Item is missing",
            "Choose a prefab or node that exists.",
        ),
        Some(None) => {
            report.error(path, "a starting or Default Item has no SuperItem script", "Add one to it.")
        }
        // An item in the scene is checked against every character anyway.
        Some(Some(_)) if matches!(source, ItemSource::Node(_)) => {}
        Some(Some((name, item))) => {
            let mut told = Vec::new();
            for lack in Needs::of(&item).lacks_in(manager) {
                if !told.contains(&lack.what) {
                    let cause = format!("it starts with {name:?}, which needs {}", lack.what);
                    report.add(lack.severity, path, cause, lack.fix);
                    told.push(lack.what);
                }
            }
        }
    }
}

fn check_input(input: &ItemInput, manager: Option<&SuperItemManager>, report: &mut Report) {
    let Some(manager) = manager else {
        let cause = "it has an Item Input script but no Manager, so its keys do nothing";
        return report.error("", cause, "Add the Super Item Manager script to this node.");
    };
    let pick = &manager.inputs.pick;
    if !pick.is_none() && !input.bindings.iter().any(|binding| binding.input == *pick) {
        let cause = format!("no key is bound to its Pick input {pick:?}, so the player can pick nothing up");
        report.warning("bindings", cause, "Add a Binding for it.");
    }
    let actions = manager.inputs.actions.iter().map(|entry| &entry.input);
    let holsters = manager.holsters.iter().map(|holster| &holster.input);
    let others = manager.inputs.others.iter().chain([&manager.inputs.pick, &manager.inputs.drop]);
    let known: Vec<_> = actions.chain(holsters).chain(others).collect();
    for (index, binding) in input.bindings.iter().enumerate().filter(|(_, it)| !known.contains(&&it.input)) {
        let cause = format!("it binds the input {:?}, which its Manager does not use", binding.input);
        let names = known.iter().copied().map(InputId::as_str);
        let fix = suggest(binding.input.as_str(), names, "Add it to the Manager's Inputs, or to a Holster.");
        report.warning(&format!("bindings[{index}].input"), cause, fix);
    }
}
