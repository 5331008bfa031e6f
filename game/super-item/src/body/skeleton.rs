//! A character's rest pose, and how each bone mirrors its twin.

use crate::{
    definition::rig::Rig,
    space::{Local, WorldPose, ancestry},
};
use fyrox::{
    core::{
        algebra::{Matrix3, Matrix4, Quaternion, UnitQuaternion, Vector3},
        math::Matrix4Ext,
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{graph::Graph, node::Node, transform::Transform},
};

/// How sides are marked in bone names, tried in this order at the end, the start and then anywhere.
const SUFFIXES: [[&str; 2]; 3] = [[".l", ".r"], ["_l", "_r"], [" l", " r"]];
const PREFIXES: [[&str; 2]; 2] = [["l_", "r_"], ["l ", "r "]];
const WORDS: [[&str; 2]; 3] = [["left", "right"], [".l.", ".r."], ["_l_", "_r_"]];

/// The name of the bone on the other side, in lower case.
fn twin_name(name: &str) -> Option<String> {
    let name = name.to_lowercase();
    let both_ways = |pairs: &'static [[&'static str; 2]]| {
        pairs.iter().flat_map(|[left, right]| [(*left, *right), (*right, *left)])
    };
    both_ways(&SUFFIXES)
        .find_map(|(from, to)| Some([name.strip_suffix(from)?, to].concat()))
        .or_else(|| both_ways(&PREFIXES).find_map(|(from, to)| Some([to, name.strip_prefix(from)?].concat())))
        .or_else(|| {
            both_ways(&WORDS).find(|(from, _)| name.contains(from)).map(|(from, to)| name.replace(from, to))
        })
}

/// A node's transform as its prefab has it, since the node itself may be animated by now.
fn rest_transform(node: &Node) -> Transform {
    let prefab = node.resource().filter(|_| !node.is_resource_instance_root());
    let authored = prefab.and_then(|prefab| {
        let prefab = prefab.state();
        Some(
            prefab
                .data_ref()?
                .get_scene()
                .graph
                .try_get_node(node.original_handle_in_resource())
                .ok()?
                .local_transform()
                .clone(),
        )
    });
    authored.unwrap_or_else(|| node.local_transform().clone())
}

pub(crate) struct Skeleton<'a> {
    pub graph: &'a Graph,
    pub character: Handle<Node>,
    pub rig: &'a Rig,
}

/// Turns what a clip gives one bone into what it gives that bone's twin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reflection {
    before: UnitQuaternion<f32>,
    after: UnitQuaternion<f32>,
    shift: Matrix3<f32>,
    rest_positions: [Vector3<f32>; 2],
}

/// Across the character's YZ plane.
fn mirrored(rotation: &UnitQuaternion<f32>) -> UnitQuaternion<f32> {
    UnitQuaternion::new_unchecked(Quaternion::new(rotation.w, rotation.i, -rotation.j, -rotation.k))
}

impl Reflection {
    pub fn rotation(&self, rotation: &UnitQuaternion<f32>) -> UnitQuaternion<f32> {
        self.before * mirrored(rotation) * self.after
    }

    pub fn position(&self, position: &Vector3<f32>) -> Vector3<f32> {
        self.rest_positions[1] + self.shift * (position - self.rest_positions[0])
    }
}

impl Skeleton<'_> {
    /// From the axes of the bone's parent to the character's, at rest.
    pub fn parent_space(&self, bone: Handle<Node>) -> Matrix4<f32> {
        let above = ancestry(self.graph, bone).skip(1).take_while(|node| node.handle() != self.character);
        above.fold(Matrix4::identity(), |below, node| rest_transform(node).matrix() * below)
    }

    fn twin(&self, bone: &Node) -> Option<Handle<Node>> {
        let listed =
            self.rig.mirror.iter().flat_map(|pair| [(pair.left, pair.right), (pair.right, pair.left)]);
        listed.filter(|(one, _)| *one == bone.handle()).map(|(_, other)| other).next().or_else(|| {
            let name = twin_name(bone.name())?;
            Some(self.graph.find(self.character, &mut |node| node.name().eq_ignore_ascii_case(&name))?.0)
        })
    }

    /// The bone's twin, which on the midline is itself, and how to mirror onto it. A bone's turn
    /// away from rest is mirrored in the character's axes, so the bones' own axes do not matter.
    pub fn reflection(&self, bone: Handle<Node>) -> Option<(Handle<Node>, Reflection)> {
        let twin = self.twin(self.graph.try_get_node(bone).ok()?).unwrap_or(bone);
        let at_rest = |bone| {
            let transform = rest_transform(self.graph.try_get_node(bone).ok()?);
            let space = self.parent_space(bone);
            Some((
                space.basis(),
                WorldPose::from(space).isometry.rotation * **transform.pre_rotation(),
                Local::from(&transform),
            ))
        };
        let ((from_space, from_parent, from), (to_space, to_parent, to)) = (at_rest(bone)?, at_rest(twin)?);
        let reflection = Reflection {
            before: to_parent.inverse() * mirrored(&from_parent),
            after: mirrored(&(from_parent * from.rotation).inverse()) * to_parent * to.rotation,
            shift: to_space.try_inverse()?
                * Matrix3::from_diagonal(&Vector3::new(-1.0, 1.0, 1.0))
                * from_space,
            rest_positions: [from.position, to.position],
        };
        Some((twin, reflection))
    }
}
