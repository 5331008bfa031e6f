use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// The Action was released, and by this cause.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ReleasedBy {
    /// The cause.
    pub cause: ReleaseCause,
}

impl Condition for ReleasedBy {
    const KIND: Kind = Kind {
        name: "Released By",
        category: "Action",
        description: "The Action was released, and by this cause.",
    };

    fn summary(&self) -> String {
        format!("released by {:?}", self.cause)
    }

    fn field_types(types: &mut FieldTypes) {
        types.choice::<ReleaseCause>();
    }

    fn test(&self, _: Handle<Node>, view: &View) -> bool {
        view.release_cause() == Some(self.cause)
    }
}
