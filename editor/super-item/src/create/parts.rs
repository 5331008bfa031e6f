//! Builds an item's nodes from the engine's own shapes, so that it needs no file.

use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    core::{algebra::Vector3, color::Color, pool::Handle},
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
        rigidbody::RigidBodyBuilder,
        transform::TransformBuilder,
    },
};
use fyrox_super_item::{Point, SuperItem};
use std::path::Path;

/// The engine's default is 0, with which a dropped item slides for ever.
const FRICTION: f32 = 0.6;

type Metres = [f32; 3];

pub struct Parts<'a> {
    graph: &'a mut Graph,
    resources: &'a ResourceManager,
    body: Handle<Node>,
    points: Vec<Point>,
}

fn placed(name: &str, at: Metres, scale: Metres) -> BaseBuilder {
    let transform = TransformBuilder::new().with_local_position(at.into()).with_local_scale(scale.into());
    BaseBuilder::new().with_name(name).with_local_transform(transform.build())
}

impl<'a> Parts<'a> {
    pub fn new(graph: &'a mut Graph, resources: &'a ResourceManager, name: &str) -> Self {
        let body = RigidBodyBuilder::new(BaseBuilder::new().with_name(name)).with_ang_damping(2.0);
        Self { body: body.build(graph).to_base(), graph, resources, points: Vec::new() }
    }

    fn add(&mut self, node: Handle<Node>) -> Handle<Node> {
        self.graph.link_nodes(node, self.body);
        node
    }

    /// A box of this full size, centred here.
    pub fn block(&mut self, name: &str, color: Color, at: Metres, size: Metres) -> Handle<Node> {
        let mut material = Material::standard();
        material.set_property("diffuseColor", color);
        let surface = SurfaceBuilder::new(surface::CUBE.resource.clone())
            .with_material(MaterialResource::new_embedded(material));
        let mesh = MeshBuilder::new(placed(name, at, size)).with_surfaces(vec![surface.build()]);
        let node = mesh.build(self.graph).to_base();
        self.add(node)
    }

    pub fn collider(&mut self, name: &str, at: Metres, size: Metres) -> Handle<Node> {
        let half = Vector3::from(size) / 2.0;
        let collider = ColliderBuilder::new(placed(name, at, [1.0; 3])).with_friction(FRICTION);
        let node = collider.with_shape(ColliderShape::cuboid(half.x, half.y, half.z)).build(self.graph);
        self.add(node.to_base())
    }

    /// An empty node that is a Point.
    pub fn marker(&mut self, name: &str, at: Metres) {
        let node = PivotBuilder::new(placed(name, at, [1.0; 3])).build(self.graph).to_base();
        self.add(node);
        self.make_point(node);
    }

    pub fn make_point(&mut self, node: Handle<Node>) {
        self.points.push(Point::new(self.graph[node].name(), node));
    }

    pub fn hide(&mut self, node: Handle<Node>) {
        self.graph[node].set_visibility(false);
    }

    /// A file of the starter content, if the project has it.
    pub fn starter(&self, file: &str) -> Option<UntypedResource> {
        let file = Path::new("data/starter").join(file);
        file.is_file().then(|| self.resources.request_untyped(file))
    }

    /// Returns the item's node.
    pub fn finish(self, mut item: SuperItem) -> Handle<Node> {
        *item.points = self.points;
        self.graph[self.body].add_script(item);
        self.body
    }
}
