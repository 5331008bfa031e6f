use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Makes its subject the owner's Target. With the owner or the item as its subject, it clears the Target.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct SetTarget {}

impl Reaction for SetTarget {
    const KIND: Kind = Kind {
        name: "Set Target",
        category: "Target",
        description: "Makes its subject the owner's Target. With the owner or the item as its subject, it clears the Target.",
    };

    fn summary(&self) -> String {
        "set the Target".into()
    }

    fn react(&self, subject: Handle<Node>, ctx: &mut Context) {
        let owner = ctx.owner();
        let target = if [owner, ctx.item()].contains(&subject) { Handle::NONE } else { subject };
        ctx.command(owner, Command::SetTarget(target));
    }
}
