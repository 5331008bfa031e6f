//! Where nodes are, worked out from their local transforms.

use fyrox::{
    core::{
        algebra::{Isometry3, Matrix4, UnitQuaternion, Vector3},
        math::Matrix4Ext,
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{graph::Graph, node::Node, transform::Transform},
};
use serde::{Deserialize, Serialize};

/// Below this, a scale counts as zero.
pub(crate) const TINY: f32 = 1e-6;

pub(crate) fn turn_toward(
    from: &UnitQuaternion<f32>,
    to: &UnitQuaternion<f32>,
    share: f32,
) -> UnitQuaternion<f32> {
    if share >= 1.0 { *to } else { from.try_slerp(to, share, TINY).unwrap_or(*to) }
}

/// An upright pose at this place, with +Z along `forward`.
pub(crate) fn facing(place: Vector3<f32>, forward: Vector3<f32>) -> Isometry3<f32> {
    let forward = forward.try_normalize(TINY).unwrap_or(Vector3::z());
    let up = if forward.xz().norm() > TINY { Vector3::y() } else { Vector3::z() };
    Isometry3::from_parts(place.into(), UnitQuaternion::face_towards(&forward, &up))
}

/// The parts of a node's transform that clips and placement write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Local {
    pub position: Vector3<f32>,
    pub rotation: UnitQuaternion<f32>,
    pub scale: Vector3<f32>,
}

impl From<&Transform> for Local {
    fn from(transform: &Transform) -> Self {
        Self {
            position: **transform.position(),
            rotation: **transform.rotation(),
            scale: **transform.scale(),
        }
    }
}

impl Local {
    pub fn of(node: &Node) -> Self {
        node.local_transform().into()
    }

    pub fn write(&self, transform: &mut Transform) {
        transform.set_position(self.position).set_rotation(self.rotation).set_scale(self.scale);
    }
}

/// A world transform, split into a rigid pose and a scale, with no NaN however odd the bones are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WorldPose {
    pub isometry: Isometry3<f32>,
    pub scale: Vector3<f32>,
}

impl From<Matrix4<f32>> for WorldPose {
    fn from(matrix: Matrix4<f32>) -> Self {
        let matrix = matrix.map(|value| if value.is_finite() { value } else { 0.0 });
        let [side, up, look] = [matrix.side(), matrix.up(), matrix.look()];
        let mut scale = Vector3::new(side.norm(), up.norm(), look.norm());
        if up.cross(&look).dot(&side) < 0.0 {
            scale.x = -scale.x;
        }
        let axes = look.try_normalize(TINY).zip(up.try_normalize(TINY));
        let rotation = axes
            .filter(|(look, up)| look.cross(up).norm() > TINY)
            .map_or_else(UnitQuaternion::identity, |(look, up)| UnitQuaternion::face_towards(&look, &up));
        Self { isometry: Isometry3::from_parts(matrix.position().into(), rotation), scale }
    }
}

/// Composes local transforms, since the engine's global ones lag a tick behind them.
pub(crate) fn world_matrix(
    graph: &Graph,
    node: Handle<Node>,
    local: impl Fn(&Node) -> Matrix4<f32>,
) -> Matrix4<f32> {
    ancestry(graph, node).fold(Matrix4::identity(), |below, node| local(node) * below)
}

pub(crate) fn world_pose(graph: &Graph, node: Handle<Node>) -> WorldPose {
    world_matrix(graph, node, |node| node.local_transform().matrix()).into()
}

/// The node, its parent, and so on up to the root.
pub(crate) fn ancestry(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = &Node> {
    std::iter::successors(graph.try_get_node(node).ok(), |node| graph.try_get_node(node.parent()).ok())
}

/// Parents a node so that it has this pose, in metres and the parent's axes, and this world scale.
pub fn link(
    graph: &mut Graph,
    node: Handle<Node>,
    parent: Handle<Node>,
    pose: Isometry3<f32>,
    world_scale: Vector3<f32>,
) {
    let parent_scale =
        world_pose(graph, parent).scale.map(|scale| if scale.abs() > TINY { scale } else { 1.0 });
    let stretch = |axis: Vector3<f32>| (pose.rotation * axis).component_mul(&parent_scale).norm();
    let stretch = Vector3::new(stretch(Vector3::x()), stretch(Vector3::y()), stretch(Vector3::z()));
    let local = Local {
        position: pose.translation.vector.component_div(&parent_scale),
        rotation: pose.rotation,
        scale: world_scale.component_div(&stretch),
    };
    graph.link_nodes(node, parent);
    local.write(graph[node].local_transform_mut());
}
