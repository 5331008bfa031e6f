//! The checks of an item by itself.

use super::{
    Cast, Check,
    fit::Needs,
    problem::{Report, suggest},
};
use crate::{
    definition::{
        action::Action,
        item::SuperItem,
        prefab::Prefab,
        set::ActionSet,
        sound::Sound,
        tree::{self, Field},
    },
    extend::{
        condition::ConditionEntry,
        processor::{Moment, ProcessorEntry},
        reaction::ReactionEntry,
    },
    vocabulary::id::*,
};
use fyrox::{
    asset::untyped::UntypedResource,
    core::reflect::Reflect,
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape},
        rigidbody::RigidBody,
    },
};

pub(super) fn check(item: &SuperItem, cast: &Cast, report: &mut Report) {
    check_nodes(item, report);
    check_sets(item, report);
    let mut parts = Parts { item, cast, report, set: None, action: None, action_path: String::new() };
    parts.check(&item.reactions, "reactions");
    parts.check(&item.while_equipped, "while_equipped");
    parts.check(&item.sets, "sets");
    Needs::of(item).check_against(cast, report);
}

fn check_nodes(item: &SuperItem, report: &mut Report) {
    let graph = report.graph;
    report.names("points", "id", "Point", item.points.iter().map(|point| point.id.as_str()));
    report.names("stats", "id", "stat", item.stats.iter().map(|stat| stat.id.as_str()));
    for (index, point) in item.points.iter().enumerate() {
        let (path, id) = (format!("points[{index}].node"), &point.id);
        if !graph.is_valid_handle(point.node) {
            let cause = format!("it has no Point {id:?}, or that Point's node is gone");
            report.error(&path, cause, "Choose one of the item's nodes for it.");
        } else if !graph.traverse_handle_iter(report.node).any(|node| node == point.node) {
            let cause = format!("the node of its Point {id:?} is not part of the item, so it stays behind");
            report.error(&path, cause, "Make that node a child of the item, or choose another.");
        }
    }
    let node = &graph[report.node];
    if node.cast::<RigidBody>().is_some()
        && !node
            .children()
            .iter()
            .any(|child| graph[*child].cast::<Collider>().is_some_and(|it| !it.is_sensor()))
    {
        let cause = "it is a rigid body with no solid collider, so it falls through the ground";
        report.warning("", cause, "Add a Collider as its child.");
    }
    let needs_place = !item.pick.absorb;
    if needs_place && item.pick.auto_equip && item.equip.point.is_none() {
        let fix = "Choose an Equip Point, or turn Auto Equip off.";
        report.error("equip.point", "it has Auto Equip but no Equip Point, so it cannot be picked up", fix);
    }
    if needs_place && !item.pick.auto_equip && item.holster.primary.is_none() {
        let cause = "it has neither Auto Equip nor a Holster, so it cannot be picked up";
        report.error("holster.primary", cause, "Choose a Holster, or turn Auto Equip on.");
    }
}

fn check_sets(item: &SuperItem, report: &mut Report) {
    let stored = [
        ("sets", "Action Sets", item.sets.error()),
        ("while_equipped", "While Equipped Processors", item.while_equipped.error()),
        ("reactions", "Reactions", item.reactions.error()),
    ];
    for (path, what, error) in stored {
        if let Some(error) = error {
            let cause = format!("its {what} cannot be read, and are kept as they are: {error}");
            report.error(path, cause, "Correct that text in the file, or update Super Item.");
        }
    }
    report.names("sets", "name", "set", item.sets.iter().map(|set| set.name.as_str()));
    for (index, set) in item.sets.iter().enumerate() {
        let list = format!("sets[{index}].actions");
        report.names(&list, "name", "Action", set.actions.iter().map(|action| action.name.as_str()));
        for (index, action) in set.actions.iter().enumerate() {
            check_action(item, set, action, &format!("{list}[{index}]"), report);
        }
    }
}

fn check_action(item: &SuperItem, set: &ActionSet, action: &Action, path: &str, report: &mut Report) {
    let (name, field) = (&action.name, |field| tree::join(path, field));
    if let Err(why) = set.master_of(action) {
        let cause = format!("the Master of the Action {name:?} {why}, so it plays as a Main");
        report.warning(&field("master"), cause, "Choose another Master, or none.");
    }
    if action.id.is_none() {
        let cause = format!("the Action {name:?} has no Action ID, so no input starts it");
        report.warning(&field("id"), cause, "Choose one, unless only code or Reactions start it.");
    }
    if action.processors.is_empty() {
        report.warning(
            &field("processors"),
            format!("the Action {name:?} has no Processors, so it does nothing"),
            "Add one.",
        );
    }
    let trigger = item.points.iter().find(|point| !point.id.is_none() && point.id == action.trigger);
    if let Some(node) = trigger.and_then(|point| report.graph.try_get_node(point.node).ok()) {
        use ColliderShape::{Ball, Capsule, Cone, Cuboid, Cylinder};
        let shape = node.cast::<Collider>().map(Collider::shape);
        if !matches!(shape, Some(Ball(_) | Capsule(_) | Cuboid(_) | Cylinder(_) | Cone(_))) {
            let fix = "Give that Point a ball, capsule, cuboid, cylinder or cone collider.";
            report.error(
                &field("trigger"),
                format!("the Trigger {:?} is no hit volume", action.trigger),
                fix,
            );
        }
    }
}

/// Whether the field is a Processor, Condition or Reaction that is switched off.
pub(super) fn is_switched_off(field: Field) -> bool {
    field.get::<ProcessorEntry>().is_some_and(|entry| !entry.enabled)
        || field.get::<ConditionEntry>().is_some_and(|entry| !entry.enabled)
        || field.get::<ReactionEntry>().is_some_and(|entry| !entry.enabled)
}

/// A walk over all that an item's sets and lists hold, whatever the types.
struct Parts<'a, 'r> {
    item: &'a SuperItem,
    cast: &'a Cast,
    report: &'a mut Report<'r>,
    set: Option<&'a ActionSet>,
    action: Option<&'a Action>,
    action_path: String,
}

impl Parts<'_, '_> {
    fn check(&mut self, value: &dyn Reflect, path: &str) {
        tree::walk(value, path, &mut |field| {
            self.keep_place(field);
            self.check_field(field);
            !is_switched_off(field)
        });
    }

    /// The walk lends its values only briefly, so the set and Action are found again in the item.
    fn keep_place(&mut self, field: Field) {
        if let Some(set) = field.get::<ActionSet>() {
            self.set = self.item.sets.iter().find(|own| std::ptr::eq(*own, set));
        } else if let Some(action) = field.get::<Action>() {
            self.action = self.set.and_then(|set| set.actions.iter().find(|own| std::ptr::eq(*own, action)));
            self.action_path = field.path.into();
        }
    }

    fn check_field(&mut self, field: Field) {
        let item = self.item;
        if let Some(part) = field.part() {
            if let Err(problem) = part.settings() {
                let (cause, fix) = problem.rsplit_once(". ").unwrap_or((problem, "Remove it"));
                self.report.error(field.path, cause, format!("{fix}."));
            }
            let (action_path, path) = (self.action_path.as_str(), field.path);
            let action = self.action.filter(|_| tree::is_within(path, action_path));
            part.check(&mut Check {
                item,
                action,
                action_path,
                path,
                kind: part.name(),
                report: self.report,
            });
        } else if let Some(id) = field.get::<PointId>() {
            let known = item.points.iter().map(|point| point.id.as_str());
            if let Some(fix) = self.lacks(field, id.as_str(), known, "Add it to the item's Points.") {
                self.report.error(
                    field.path,
                    format!("it has no Point {id:?}, or that Point's node is gone"),
                    fix,
                );
            }
        } else if let Some(id) = field.get::<StatId>() {
            // The part's own hook may have said more.
            if self.report.problems.iter().any(|problem| problem.path == field.path) {
                return;
            }
            let known =
                item.stats.iter().chain(&self.cast.stats).map(|stat| stat.id.as_str()).chain(["Health"]);
            if let Some(fix) = self.lacks(field, id.as_str(), known, "Add it to the item's Stats.") {
                self.report.warning(field.path, format!("neither it nor its owner has the stat {id:?}"), fix);
            }
        } else if let Some(name) = field.get::<Name>() {
            self.check_name(field, name);
        } else if let Some(list) = field.get::<Vec<ProcessorEntry>>() {
            self.check_chain(list, field.path);
        } else if let Some(Prefab(Some(prefab))) = field.get() {
            self.check_file(field, "prefab", prefab);
        } else if let Some(Sound(Some(sound))) = field.get() {
            self.check_file(field, "sound", sound);
        }
    }

    fn check_file(&mut self, field: Field, noun: &str, asset: &UntypedResource) {
        if self.cast.lacks_file(asset) {
            let cause = format!("the {noun} that it names is not in the project ({})", asset.resource_uuid());
            self.report.error(
                field.path,
                cause,
                "Put that file back with its .meta file, or choose another.",
            );
        }
    }

    /// The fix, if the name is not one of those known.
    fn lacks<'n>(
        &mut self,
        field: Field,
        name: &str,
        known: impl Iterator<Item = &'n str> + Clone,
        fix: &str,
    ) -> Option<String> {
        let name = name.trim();
        // In `Number::Stat`, an empty name can only be a mistake.
        if name.is_empty() && (field.tag == "required" || field.path.ends_with("Stat@0")) {
            self.report.warning(field.path, "a setting that it needs is empty", "Choose one from the list.");
        }
        let found = name.is_empty() || known.clone().any(|known| known.trim().eq_ignore_ascii_case(name));
        (!found).then(|| suggest(name, known, fix))
    }

    fn check_name(&mut self, field: Field, name: &Name) {
        let sets = self.item.sets.iter();
        let known: Vec<_> = match field.tag {
            "set" => sets.map(|set| set.name.as_str()).collect(),
            "action" => sets.flat_map(|set| &set.actions).map(|action| action.name.as_str()).collect(),
            _ => return,
        };
        let noun = if field.tag == "set" { "set" } else { "Action" };
        let required = Field { tag: "required", ..field };
        if let Some(fix) = self.lacks(required, name.as_str(), known.into_iter(), "Choose one that it has.") {
            self.report.error(field.path, format!("it has no {noun} named {name:?}"), fix);
        }
    }

    fn check_chain(&mut self, list: &[ProcessorEntry], path: &str) {
        for (index, entry) in list.iter().enumerate().filter(|(_, entry)| entry.enabled) {
            let (kind, earlier) = (entry.processor.name(), &list[..index]);
            let field = |field| format!("{path}[{index}].{field}");
            let chained = |moment: &Moment| matches!(moment, Moment::PrevCompleted | Moment::PrevInterrupted);
            if entry.execute.is_empty() {
                let cause = format!("{kind} has no Execute flag, so it never runs");
                self.report.warning(&field("execute"), cause, "Choose when it runs.");
            } else if index == 0 && entry.execute.iter().all(chained) {
                let cause = format!("{kind} waits for an earlier Processor, but it is the first");
                self.report.warning(&field("execute"), cause, "Move it down, or run it On Start.");
            }
            if !entry.follows.is_none() && !earlier.iter().any(|other| other.name == entry.follows) {
                let cause =
                    format!("{kind} follows {:?}, which no earlier Processor is named", entry.follows);
                let names = earlier.iter().map(|other| other.name.as_str());
                let fix = suggest(entry.follows.as_str(), names, "Choose one above it, or none.");
                self.report.error(&field("follows"), cause, fix);
            }
        }
    }
}
