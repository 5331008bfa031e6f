//! A training dummy that rocks when it is hit, falls when it dies, and gets up again.

use crate::events::{events_about, revive_after};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptTrait},
};
use fyrox_super_item::prelude::*;

/// Shows what happens to the Damageable beside it.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c94bbece-bf92-48a2-a800-9a7b81902b01")]
#[visit(optional)]
pub struct Dummy {
    /// The node that rocks.
    pub figure: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    #[visit(skip)]
    cursor: EventCursor,
    #[reflect(hidden)]
    #[visit(skip)]
    last_hit: Option<Time>,
}

impl ScriptTrait for Dummy {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        for event in events_about(ctx.handle, graph, &mut self.cursor) {
            revive_after(&event, graph, ctx.handle);
            self.last_hit = Some(event.time);
        }
        let (Some(now), Some(hit)) = (graph.item_time(), self.last_hit) else {
            return Ok(());
        };
        let age = now.since(hit);
        let dead = graph.character(ctx.handle).is_some_and(Character::is_dead);
        let tilt = if dead { (age * 6.0).min(1.4) } else { 0.3 * (-5.0 * age).exp() * (age * 22.0).sin() };
        let figure = graph.try_get_node_mut(*self.figure)?;
        figure.local_transform_mut().set_rotation(UnitQuaternion::from_axis_angle(&Vector3::x_axis(), tilt));
        Ok(())
    }
}
