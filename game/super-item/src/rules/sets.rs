//! Entering, leaving and choosing Action Sets.

use crate::{
    definition::set::SetTrigger,
    state::{
        item::{Lane, LaneId, Tool},
        turn::Turn,
    },
    vocabulary::{command::SetChoice, event::EventKind},
};
use fyrox::{core::pool::Handle, scene::node::Node};

impl Turn<'_> {
    pub fn enter_set(&mut self, tool: Tool) {
        let mut lanes = Vec::with_capacity(tool.set.actions.len());
        for action in &tool.set.actions {
            let master = tool.set.master_of(action).unwrap_or_else(|why| {
                let problem = format!(
                    "the Master of the Action {:?} {why}, so it plays as a Main. Choose another Master, or none.",
                    action.name
                );
                self.warn(tool.node, &problem);
                None
            });
            lanes.push(Lane::new(&action.processors, master));
        }
        self.item_mut(tool.node).actions = lanes;
        self.start_lane(tool, LaneId::Set);
        self.emit(tool.node, EventKind::SetEntered { set: tool.set.name.clone() });
        self.react(tool.node, None, &tool.definition.reactions.set_entered);
    }

    pub fn exit_set(&mut self, tool: Tool) {
        (0..tool.set.actions.len()).for_each(|index| self.force_end(tool, index));
        self.clear_lane(tool, LaneId::Set);
        self.item_mut(tool.node).actions.clear();
        self.emit(tool.node, EventKind::SetExited { set: tool.set.name.clone() });
        self.react(tool.node, None, &tool.definition.reactions.set_exited);
    }

    pub fn choose_set(&mut self, item: Handle<Node>, choice: &SetChoice) {
        let state = self.item(item);
        let sets = &state.definition.sets;
        let index = match choice {
            SetChoice::Default => Some(0),
            SetChoice::Index(index) => Some(*index),
            SetChoice::Named(name) => sets.iter().position(|set| set.name == *name),
        };
        match index.filter(|index| sets.get(*index).is_some_and(|set| state.is_set_active(set))) {
            Some(index) => self.select_set(item, index),
            None => {
                let set = match choice {
                    SetChoice::Default => "to be its Default".into(),
                    SetChoice::Index(index) => format!("at index {index}"),
                    SetChoice::Named(name) => format!("named {name:?}"),
                };
                self.warn(
                    item,
                    &format!(
                        "it has no Active set {set}, so its set stays. Add that set, or make it Active."
                    ),
                );
            }
        }
    }

    fn select_set(&mut self, item: Handle<Node>, index: usize) {
        if self.item(item).set == index {
            return;
        }
        let held = self.item(item).point().is_some();
        if held {
            self.with_tool(item, Self::exit_set);
        }
        self.item_mut(item).set = index;
        if held {
            self.with_tool(item, Self::enter_set);
        }
    }

    pub fn test_all_sets(&mut self, trigger: SetTrigger) {
        self.each_held(|turn, tool| turn.test_sets(tool.node, &[trigger]));
    }

    /// One top-down pass over the sets that listen to any of these triggers.
    pub fn test_sets(&mut self, item: Handle<Node>, triggers: &[SetTrigger]) {
        let (state, view) = (self.item(item), self.view(item, None));
        let sets = &state.definition.sets;
        let claimed = sets.iter().position(|set| {
            let listens =
                !set.auto.ignore && set.auto.triggers.iter().any(|trigger| triggers.contains(trigger));
            listens && state.is_set_active(set) && view.all_pass(&set.auto.on)
        });
        let turns_off = || {
            let auto = &sets.get(state.set)?.auto;
            let passes = auto.off.iter().any(|entry| entry.enabled) && view.all_pass(&auto.off);
            (!auto.ignore && passes && state.is_set_active(&sets[0])).then_some(0)
        };
        if let Some(index) = claimed.or_else(turns_off).filter(|index| *index != state.set)
            && self.spend_request()
        {
            self.select_set(item, index);
        }
    }
}
