//! Undoable commands that add a script or nodes.

use fyrox::{
    core::{
        pool::{Handle, Ticket},
        reflect::Reflect,
    },
    graph::SceneGraph,
    scene::{base::Base, node::Node},
    script::ScriptTrait,
};
use fyroxed_base::{
    command::{CommandContext, CommandTrait},
    scene::commands::GameSceneContext,
};
use std::{cell::RefCell, rc::Rc};

#[derive(Debug)]
pub struct AddScript<S> {
    node: Handle<Node>,
    script: S,
}

impl<S> AddScript<S> {
    pub fn new(node: Handle<Node>, script: S) -> Self {
        Self { node, script }
    }
}

impl<S: ScriptTrait + Clone> CommandTrait for AddScript<S> {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Add Script".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        if let Ok(node) = context.get_mut::<GameSceneContext>().scene.graph.try_get_node_mut(self.node) {
            node.add_script(self.script.clone());
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        if let Ok(node) = context.get_mut::<GameSceneContext>().scene.graph.try_get_node_mut(self.node) {
            // `remove_script` leaves the work to the script runner, which the editor never runs.
            <Base as Reflect>::field_mut(node, "scripts", &mut |scripts| {
                if let Some(scripts) = scripts {
                    scripts.as_list_mut(&mut |list| _ = list.map(|list| list.reflect_pop()));
                }
            });
        }
    }
}

/// Adds nodes under their parents. Unlike the stock command, it tells later ones their handles.
#[derive(Debug)]
pub struct AddNodes {
    parents: Vec<Handle<Node>>,
    /// The nodes while they are out of the graph. A ticket keeps a node's handle for redo.
    waiting: Vec<(Option<Ticket<Node>>, Node)>,
    handles: Rc<RefCell<Vec<Handle<Node>>>>,
}

impl AddNodes {
    pub fn new(nodes: Vec<(Handle<Node>, Node)>) -> Self {
        let (parents, waiting) = nodes.into_iter().map(|(parent, node)| (parent, (None, node))).unzip();
        Self { parents, waiting, handles: Rc::default() }
    }

    /// Is filled when the command runs.
    pub fn handles(&self) -> Rc<RefCell<Vec<Handle<Node>>>> {
        self.handles.clone()
    }
}

impl CommandTrait for AddNodes {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Add Slots".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        for ((ticket, node), parent) in self.waiting.drain(..).zip(&self.parents) {
            let handle = match ticket {
                Some(ticket) => graph.put_back(ticket, node),
                None => graph.add_node(node),
            };
            graph.link_nodes(handle, *parent);
            self.handles.borrow_mut().push(handle);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        let taken = self.handles.take().into_iter().map(|handle| graph.take_reserve(handle));
        self.waiting = taken.map(|(ticket, node)| (Some(ticket), node)).collect();
    }

    fn finalize(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        for (ticket, node) in self.waiting.drain(..) {
            ticket.map(|ticket| graph.forget_ticket(ticket, node));
        }
    }
}
