//! A Condition of your own. Register it with `register_condition::<Above>()`.

use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    graph::SceneGraph,
    scene::node::Node,
};
use fyrox_super_item::prelude::*;
use serde::{Deserialize, Serialize};

/// Passes while its subject is high up.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Above {
    /// The height that it must be above, in metres.
    pub height: f32,
}

impl Condition for Above {
    const KIND: Kind = Kind { name: "Above", category: "Character", description: "It is this high up." };

    fn summary(&self) -> String {
        format!("above {} m", self.height)
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        view.graph().try_get_node(subject).is_ok_and(|node| node.global_position().y > self.height)
    }
}
