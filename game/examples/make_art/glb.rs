//! Flat-shaded skinned models, written as binary glTF.

use crate::look::V;
use fyrox::core::{
    algebra::{Matrix4, UnitQuaternion, Vector3},
    color::Color,
};
use serde_json::{Value, json};
use std::f32::consts::TAU;

/// A bone's place in [`Model::bones`].
pub type Bone = usize;

/// A cross-section of a tube: its middle, its half width and half depth, and the two bones that
/// share it evenly.
#[derive(Clone, Copy)]
pub struct Ring(pub V, pub [f32; 2], pub [Bone; 2]);

/// A bone, and its values at times in seconds.
type Track<T> = (Bone, Vec<(f32, T)>);

/// Shifts are in metres from the rest pose.
#[derive(Default)]
pub struct Clip {
    pub name: String,
    pub turns: Vec<Track<UnitQuaternion<f32>>>,
    pub shifts: Vec<Track<Vector3<f32>>>,
}

type Vertex = (Vector3<f32>, [Bone; 2]);

pub struct Model {
    /// The armature's scale. The bones make up for it, so the model keeps its size.
    pub scale: f32,
    /// Each one's name, parent and place in the model. At rest, none is turned.
    bones: Vec<(String, Option<Bone>, Vector3<f32>)>,
    triangles: Vec<(Color, Vec<[Vertex; 3]>)>,
    pub clips: Vec<Clip>,
}

impl Model {
    pub fn new(scale: f32) -> Self {
        Self { scale, bones: Vec::new(), triangles: Vec::new(), clips: Vec::new() }
    }

    pub fn bone(&mut self, name: String, parent: Option<Bone>, at: V) -> Bone {
        self.bones.push((name, parent, at.into()));
        self.bones.len() - 1
    }

    /// A closed tube of this many sides through the rings, whose widths lie along X.
    pub fn tube(&mut self, color: Color, sides: usize, rings: &[Ring]) {
        let middle = |index: usize| Vector3::from(rings[index.min(rings.len() - 1)].0);
        let corner = |index: usize, side: usize| {
            let Ring(_, [width, depth], bones) = rings[index];
            let way = (middle(index + 1) - middle(index.saturating_sub(1))).normalize();
            let deep = way.cross(&Vector3::x()).normalize();
            let (sine, cosine) = ((side as f32 + 0.5) * TAU / sides as f32).sin_cos();
            (middle(index) + deep.cross(&way) * width * cosine + deep * depth * sine, bones)
        };
        if !self.triangles.iter().any(|(other, _)| *other == color) {
            self.triangles.push((color, Vec::new()));
        }
        let (_, triangles) = self.triangles.iter_mut().find(|(other, _)| *other == color).unwrap();
        let last = rings.len() - 1;
        for side in 0..sides {
            triangles.push([(middle(0), rings[0].2), corner(0, side + 1), corner(0, side)]);
            triangles.push([(middle(last), rings[last].2), corner(last, side), corner(last, side + 1)]);
            for index in 0..last {
                let [a, b, c, d] =
                    [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(up, along)| corner(index + up, side + along));
                triangles.extend([[a, b, c], [a, c, d]]);
            }
        }
    }

    /// A tube on one bone, through places with their half widths and half depths.
    pub fn solid(&mut self, color: Color, sides: usize, bone: Bone, rings: &[(V, [f32; 2])]) {
        self.tube(
            color,
            sides,
            &rings.iter().map(|(at, size)| Ring(*at, *size, [bone; 2])).collect::<Vec<_>>(),
        );
    }

    fn local_place(&self, bone: Bone) -> Vector3<f32> {
        let (_, parent, at) = &self.bones[bone];
        (at - parent.map_or(Vector3::zeros(), |parent| self.bones[parent].2)) / self.scale
    }

    pub fn to_glb(&self) -> Vec<u8> {
        let mut buffer = Buffer::default();
        let primitives: Vec<_> = self
            .triangles
            .iter()
            .enumerate()
            .map(|(index, (_, triangles))| buffer.primitive(triangles, index))
            .collect();
        // The engine reads a base colour as sRGB, where glTF has it linear.
        let materials = self.triangles.iter().map(|(color, _)| {
            json!({ "pbrMetallicRoughness": { "baseColorFactor": color.as_frgba().as_slice(), "metallicFactor": 0.0, "roughnessFactor": 1.0 } })
        });

        let count = self.bones.len();
        let children = |parent| (0..count).filter(|bone| self.bones[*bone].1 == parent).collect::<Vec<_>>();
        let mut nodes: Vec<_> = (0..count)
            .map(|bone| {
                let mut node =
                    json!({ "name": self.bones[bone].0, "translation": self.local_place(bone).as_slice() });
                if !children(Some(bone)).is_empty() {
                    node["children"] = json!(children(Some(bone)));
                }
                node
            })
            .collect();
        nodes.push(json!({ "name": "Armature", "scale": vec![self.scale; 3], "children": children(None) }));
        nodes.push(json!({ "name": "Skin", "mesh": 0, "skin": 0 }));
        let unbind = |(_, _, at): &(_, _, Vector3<f32>)| {
            Matrix4::new_translation(&-at).append_scaling(1.0 / self.scale).as_slice().to_vec()
        };
        let inverse_binds = buffer.floats("MAT4", 16, self.bones.iter().flat_map(unbind).collect());
        let animations: Vec<_> = self.clips.iter().map(|clip| self.animation(clip, &mut buffer)).collect();

        let document = json!({
            "asset": { "version": "2.0" },
            "scene": 0,
            "scenes": [{ "nodes": [count, count + 1] }],
            "nodes": nodes,
            "skins": [{ "joints": (0..count).collect::<Vec<_>>(), "inverseBindMatrices": inverse_binds }],
            "meshes": [{ "primitives": primitives }],
            "materials": materials.collect::<Vec<_>>(),
            "animations": animations,
            "accessors": buffer.accessors,
            "bufferViews": buffer.views,
            "buffers": [{ "byteLength": buffer.bytes.len() }],
        });
        let mut text = document.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let size = |length: usize| (length as u32).to_le_bytes();
        let total = size(28 + text.len() + buffer.bytes.len());
        [
            b"glTF",
            &size(2)[..],
            &total,
            &size(text.len()),
            b"JSON",
            &text,
            &size(buffer.bytes.len()),
            b"BIN\0",
            &buffer.bytes,
        ]
        .concat()
    }

    fn animation(&self, clip: &Clip, buffer: &mut Buffer) -> Value {
        let (mut samplers, mut channels) = (Vec::new(), Vec::new());
        let mut channel = |bone: Bone, path: &str, (kind, width), keys: Vec<(f32, Vec<f32>)>| {
            let (times, values): (Vec<_>, Vec<_>) = keys.into_iter().unzip();
            channels.push(json!({ "sampler": samplers.len(), "target": { "node": bone, "path": path } }));
            samplers.push(json!({ "input": buffer.floats("SCALAR", 1, times), "output": buffer.floats(kind, width, values.concat()) }));
        };
        for (bone, keys) in &clip.turns {
            // Curves blend each component, so each key must be on the same side as the last.
            let mut last = keys[0].1.coords;
            let keys = keys.iter().map(|(time, turn)| {
                last = turn.coords * turn.coords.dot(&last).signum();
                (*time, last.as_slice().to_vec())
            });
            channel(*bone, "rotation", ("VEC4", 4), keys.collect());
        }
        for (bone, keys) in &clip.shifts {
            let keys = keys.iter().map(|(time, shift)| {
                (*time, (self.local_place(*bone) + shift / self.scale).as_slice().to_vec())
            });
            channel(*bone, "translation", ("VEC3", 3), keys.collect());
        }
        json!({ "name": clip.name, "samplers": samplers, "channels": channels })
    }
}

#[derive(Default)]
struct Buffer {
    bytes: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl Buffer {
    fn add(&mut self, mut accessor: Value, bytes: Vec<u8>) -> usize {
        accessor["bufferView"] = json!(self.views.len());
        self.views.push(json!({ "buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len() }));
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.accessors.push(accessor);
        self.accessors.len() - 1
    }

    fn floats(&mut self, kind: &str, width: usize, values: Vec<f32>) -> usize {
        let bound = |pick: fn(f32, f32) -> f32| {
            (0..width)
                .map(|first| values.iter().copied().skip(first).step_by(width).reduce(pick))
                .collect::<Vec<_>>()
        };
        let accessor = json!({ "componentType": 5126, "type": kind, "count": values.len() / width, "min": bound(f32::min), "max": bound(f32::max) });
        self.add(accessor, values.iter().flat_map(|value| value.to_le_bytes()).collect())
    }

    fn shorts(&mut self, kind: &str, width: usize, values: Vec<usize>) -> usize {
        let accessor = json!({ "componentType": 5123, "type": kind, "count": values.len() / width });
        self.add(accessor, values.iter().flat_map(|value| (*value as u16).to_le_bytes()).collect())
    }

    fn primitive(&mut self, triangles: &[[Vertex; 3]], material: usize) -> Value {
        let each = |value: fn(&[Vertex; 3], &Vertex) -> Vec<f32>| {
            triangles
                .iter()
                .flat_map(|face| face.iter().flat_map(move |vertex| value(face, vertex)))
                .collect()
        };
        let attributes = json!({
            "POSITION": self.floats("VEC3", 3, each(|_, (at, _)| at.as_slice().into())),
            "NORMAL": self.floats("VEC3", 3, each(|[a, b, c], _| (b.0 - a.0).cross(&(c.0 - a.0)).normalize().as_slice().into())),
            "TANGENT": self.floats("VEC4", 4, each(|[a, b, _], _| (b.0 - a.0).normalize().push(1.0).as_slice().into())),
            "TEXCOORD_0": self.floats("VEC2", 2, each(|_, _| vec![0.5; 2])),
            "WEIGHTS_0": self.floats("VEC4", 4, each(|_, (_, [one, other])| if one == other { vec![1.0, 0.0, 0.0, 0.0] } else { vec![0.5, 0.5, 0.0, 0.0] })),
            "JOINTS_0": self.shorts("VEC4", 4, triangles.iter().flatten().flat_map(|(_, [one, other])| [*one, if one == other { 0 } else { *other }, 0, 0]).collect()),
        });
        json!({ "attributes": attributes, "indices": self.shorts("SCALAR", 1, (0..triangles.len() * 3).collect()), "material": material })
    }
}
