//! A pond. Telling a character's State is all that a game must do for its items to be stowed.

use crate::walker::Walker;
use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptTrait},
};
use fyrox_super_item::prelude::*;

/// The State of a character in water.
pub const SWIM: StateId = StateId::new("Swim");

/// Makes the Walkers within a circle swim.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "778e1fe4-3586-4fa5-89b2-d80b30b5f9e3")]
#[visit(optional)]
pub struct Water {
    /// The circle's radius, in metres.
    #[reflect(min_value = 0.0)]
    pub radius: InheritableVariable<f32>,
    #[reflect(hidden)]
    swimmers: Vec<Handle<Node>>,
}

impl ScriptTrait for Water {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let centre = graph.try_get_node(ctx.handle)?.global_position();
        let is_in = |node: &Node| {
            node.has_script::<Walker>() && (node.global_position() - centre).xz().norm() < *self.radius
        };
        let swimmers: Vec<_> =
            graph.pair_iter().filter(|(_, node)| is_in(node)).map(|(handle, _)| handle).collect();
        for walker in std::mem::replace(&mut self.swimmers, swimmers).into_iter().chain(self.swimmers.clone())
        {
            let wanted = if self.swimmers.contains(&walker) { SWIM } else { StateId::IDLE };
            if graph.character(walker).is_some_and(|walker| !walker.is_dead() && *walker.state() != wanted) {
                graph.command(walker, Command::SetState(wanted));
            }
        }
        Ok(())
    }
}
