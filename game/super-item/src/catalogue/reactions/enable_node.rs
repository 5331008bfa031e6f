use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    graph::SceneGraph,
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Enables or disables a node.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct EnableNode {
    /// One of the item's Points. Leave empty for the subject's own node.
    pub point: PointId,
    /// Disable it instead.
    pub disable: bool,
}

impl Reaction for EnableNode {
    const KIND: Kind =
        Kind { name: "Enable Node", category: "Game", description: "Enables or disables a node." };

    fn summary(&self) -> String {
        format!(
            "{} {}",
            if self.disable { "disable" } else { "enable" },
            if self.point.is_none() { "the subject" } else { self.point.as_str() }
        )
    }

    fn react(&self, subject: Handle<Node>, ctx: &mut Context) {
        let node = if self.point.is_none() { Some(subject) } else { ctx.point_node(&self.point) };
        if let Some(node) = node.and_then(|node| ctx.scene().graph.try_get_node_mut(node).ok()) {
            node.set_enabled(!self.disable);
        }
    }
}
