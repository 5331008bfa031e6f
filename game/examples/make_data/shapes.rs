//! Short ways to build nodes from the engine's own shapes.

use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    material::{Material, MaterialResource},
    scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        graph::Graph,
        mesh::{
            MeshBuilder,
            surface::{self, SurfaceBuilder},
        },
        node::Node,
        pivot::PivotBuilder,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
    },
};

pub type V = [f32; 3];

pub const STEEL: Color = Color::opaque(200, 208, 218);
pub const IRON: Color = Color::opaque(62, 66, 76);
pub const BRASS: Color = Color::opaque(225, 175, 65);
pub const WOOD: Color = Color::opaque(135, 88, 50);
pub const LEATHER: Color = Color::opaque(84, 54, 38);
pub const CRIMSON: Color = Color::opaque(185, 48, 44);
pub const STRAW: Color = Color::opaque(220, 188, 115);
pub const STONE: Color = Color::opaque(150, 146, 140);

#[derive(Clone, Copy)]
pub enum Shape {
    Cube,
    Ball,
    /// A cylinder along Y.
    Rod,
    /// A cone that points along Y.
    Cone,
}

/// Degrees about X, then Y, then Z.
pub fn turn(degrees: V) -> UnitQuaternion<f32> {
    let [x, y, z] = degrees.map(f32::to_radians);
    UnitQuaternion::from_euler_angles(x, y, z)
}

pub fn base(name: &str, at: V) -> BaseBuilder {
    BaseBuilder::new()
        .with_name(name)
        .with_local_transform(TransformBuilder::new().with_local_position(at.into()).build())
}

/// Adds children to one node.
pub struct Under<'a>(pub &'a mut Graph, pub Handle<Node>);

impl<'a> Under<'a> {
    pub fn new_body(graph: &'a mut Graph, name: &str, at: V, kind: RigidBodyType) -> Self {
        let body = RigidBodyBuilder::new(base(name, at)).with_body_type(kind).build(graph).to_base();
        Self(graph, body)
    }

    pub fn add(&mut self, node: Handle<Node>) -> Handle<Node> {
        self.0.link_nodes(node, self.1);
        node
    }

    pub fn pivot(&mut self, name: &str, at: V) -> Handle<Node> {
        let node = PivotBuilder::new(base(name, at)).build(self.0).to_base();
        self.add(node)
    }

    pub fn turned_pivot(&mut self, name: &str, at: V, degrees: V) -> Handle<Node> {
        let node = self.pivot(name, at);
        self.0[node].local_transform_mut().set_rotation(turn(degrees));
        node
    }

    pub fn collider(&mut self, name: &str, at: V, shape: ColliderShape) -> Handle<Node> {
        let node = ColliderBuilder::new(base(name, at)).with_shape(shape).build(self.0).to_base();
        self.add(node)
    }

    pub fn solid_box(&mut self, name: &str, at: V, [x, y, z]: V) -> Handle<Node> {
        self.collider(name, at, ColliderShape::cuboid(x / 2.0, y / 2.0, z / 2.0))
    }

    /// A mesh of this full size, centred here.
    pub fn mesh(&mut self, name: &str, shape: Shape, color: Color, at: V, size: V) -> Handle<Node> {
        self.turned_mesh(name, shape, color, at, size, [0.0; 3])
    }

    pub fn turned_mesh(
        &mut self,
        name: &str,
        shape: Shape,
        color: Color,
        at: V,
        size: V,
        degrees: V,
    ) -> Handle<Node> {
        let [x, y, z] = size;
        // The engine's round shapes have radius 1, and stand on their base.
        let (surface, scale, lift) = match shape {
            Shape::Cube => (&surface::CUBE, size, 0.0),
            Shape::Ball => (&surface::SPHERE, [x / 2.0, y / 2.0, z / 2.0], 0.0),
            Shape::Rod => (&surface::CYLINDER, [x / 2.0, y, z / 2.0], y / 2.0),
            Shape::Cone => (&surface::CONE, [x / 2.0, y, z / 2.0], y / 2.0),
        };
        let transform = TransformBuilder::new()
            .with_local_position(Vector3::from(at) - turn(degrees) * Vector3::y() * lift)
            .with_local_rotation(turn(degrees))
            .with_local_scale(scale.into());
        let mut material = Material::standard();
        material.set_property("diffuseColor", color);
        let surface = SurfaceBuilder::new(surface.resource.clone())
            .with_material(MaterialResource::new_embedded(material));
        let mesh = MeshBuilder::new(base(name, at).with_local_transform(transform.build()))
            .with_surfaces(vec![surface.build()]);
        let node = mesh.build(self.0).to_base();
        self.add(node)
    }

    /// A rod or cone that lies along Z, from `from` to `to`.
    pub fn lying(
        &mut self,
        name: &str,
        shape: Shape,
        color: Color,
        [from, to]: [f32; 2],
        width: f32,
    ) -> Handle<Node> {
        self.turned_mesh(
            name,
            shape,
            color,
            [0.0, 0.0, (from + to) / 2.0],
            [width, to - from, width],
            [90.0, 0.0, 0.0],
        )
    }
}
