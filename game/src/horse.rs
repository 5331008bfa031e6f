//! A horse. It goes where its rider steers, or comes to whoever called it.

use crate::walker::Walker;
use fyrox::{
    core::{
        algebra::{Isometry3, UnitQuaternion, Vector3},
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::{GameError, GameResult},
    scene::{graph::Graph, node::Node},
    script::{ScriptContext, ScriptTrait},
};

/// Metres from its caller at which it stops.
const HALT: f32 = 2.0;
/// The share of its top speed at which it comes.
const TROT: f32 = 0.6;

/// A unit cube that is stretched between two nodes.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "37f960ca-bd5a-4654-aa43-d522c90b83f2")]
#[visit(optional)]
pub struct Strap {
    /// The cube, a child of the horse.
    pub mesh: Handle<Node>,
    /// One end.
    pub from: Handle<Node>,
    /// The other.
    pub to: Handle<Node>,
}

/// Steers the Walker beside it.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "264ecd6f-fca1-479a-9e8c-11e014f4850d")]
#[visit(optional)]
pub struct Horse {
    /// Where the rider's own node goes. It is a child of the horse.
    pub saddle: InheritableVariable<Handle<Node>>,
    /// The reins, as they are seen.
    pub straps: InheritableVariable<Vec<Strap>>,
    #[reflect(hidden)]
    pub(crate) ridden: bool,
    #[reflect(hidden)]
    pub(crate) caller: Handle<Node>,
}

impl Horse {
    /// Turns the horse toward `wish` for one tick as it runs straight ahead, and returns its pose.
    pub(crate) fn steer(
        graph: &mut Graph,
        horse: Handle<Node>,
        wish: Vector3<f32>,
        dt: f32,
    ) -> Result<Isometry3<f32>, GameError> {
        let ahead = graph.try_get_node(horse)?.look_vector();
        Walker::drive(graph, horse, ahead * wish.norm(), wish, dt)
    }
}

impl ScriptTrait for Horse {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let (place, inward) = (
            graph[ctx.handle].global_position(),
            graph[ctx.handle].global_transform().try_inverse().unwrap_or_default(),
        );
        for strap in self.straps.iter() {
            let local = |node| {
                Ok::<_, GameError>(
                    inward.transform_point(&graph.try_get_node(node)?.global_position().into()),
                )
            };
            let (from, to) = (local(strap.from)?, local(strap.to)?);
            let transform = graph.try_get_node_mut(strap.mesh)?.local_transform_mut();
            let scale = transform.scale().xy().push((to - from).norm());
            transform
                .set_position((from.coords + to.coords) / 2.0)
                .set_rotation(UnitQuaternion::face_towards(&(to - from), &Vector3::y()))
                .set_scale(scale);
        }
        if !self.ridden {
            let way = graph
                .try_get_node(self.caller)
                .ok()
                .map(|caller| caller.global_position() - place)
                .filter(|way| way.norm() > HALT);
            if way.is_none() {
                self.caller = Handle::NONE;
            }
            Self::steer(
                graph,
                ctx.handle,
                way.map(|way| way.normalize() * TROT).unwrap_or_default(),
                ctx.dt,
            )?;
        }
        Ok(())
    }
}
