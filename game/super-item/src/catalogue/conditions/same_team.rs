use crate::catalogue::shared::owner_and_other;
use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// The Target is on the owner's team.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct SameTeam {}

impl Condition for SameTeam {
    const KIND: Kind =
        Kind { name: "Same Team", category: "Target", description: "The Target is on the owner's team." };

    fn summary(&self) -> String {
        "on the same team".into()
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        let team = |node| {
            view.character(node).map(|character| &character.definition().team).filter(|team| !team.is_none())
        };
        owner_and_other(subject, view)
            .is_some_and(|(owner, other)| team(owner).is_some() && team(owner) == team(other))
    }
}
