//! A copy of an item, to pose or scrub. It is among the editor's own objects, which are never saved.

mod place;

pub use place::{Place, offset_of};

use crate::{command::Edit, selection::open_scene, target::Target};
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector3, futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
    resource::model::Model,
    scene::{
        collider::Collider,
        graph::Graph,
        node::Node,
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use fyrox_super_item::{internal::pose_of, prelude::*};
use fyroxed_base::{Editor, command::Command};
use std::path::PathBuf;

/// Where the item to pose comes from.
pub enum Source {
    Prefab(PathBuf),
    Node(Handle<Node>),
}

pub struct Preview {
    pub name: String,
    pub place: Place,
    pub character: Handle<Node>,
    pub node: Handle<Node>,
    pub identity: Identity,
    /// The pose that lines up its Grip.
    by_grip: Offset,
}

impl Preview {
    /// Adds a copy of the item to the editor's own objects, for the hand that it is usually held in.
    pub fn new(source: &Source, character: Handle<Node>, editor: &mut Editor) -> Result<Self, &'static str> {
        const UNLOADED: &str = "That item cannot be loaded; the log says why.";
        let (copy, scale) = copy_of(source, editor).ok_or(UNLOADED)?;
        let (scene, graph) = open_scene(editor).ok_or(UNLOADED)?;
        let item = copy.try_get_script_of::<SuperItem>(copy.get_root()).map_err(|_| UNLOADED)?;
        let manager = graph.try_get_script_of::<SuperItemManager>(character).ok();
        let place = manager
            .and_then(|manager| Place::usual(manager, item))
            .ok_or("The character has no hand or Slot to show it in. Add one under Places.")?;

        let (scene, parent) = (scene.scene, scene.editor_objects_root);
        let graph = &mut editor.engine.scenes[scene].graph;
        let (node, _) = copy.copy_node(
            copy.get_root(),
            graph,
            false,
            &mut |_, _| true,
            &mut |_, _| {},
            &mut |_, _, _| {},
        );
        graph.link_nodes(node, parent);
        graph[node].local_transform_mut().set_scale(scale);
        graph[node].set_visibility(true);
        graph[node].set_enabled(true);
        for part in graph.traverse_handle_iter(node).collect::<Vec<_>>() {
            graph[part].cast_mut::<RigidBody>().map(|body| body.set_body_type(RigidBodyType::Static));
            graph[part].cast_mut::<Collider>().map(|collider| collider.set_is_sensor(true));
        }
        let points =
            graph.try_get_script_of::<SuperItem>(node).into_iter().flat_map(|item| item.points.iter());
        let grip =
            points.filter(|point| point.id == PointId::GRIP).find_map(|point| pose_of(graph, point.node));
        let by_grip = grip
            .zip(pose_of(graph, node))
            .map(|(grip, item)| offset_of(grip.inverse() * item))
            .unwrap_or_default();
        let name = graph[node].name_owned();
        Ok(Self { name, place, character, node, identity: item.identity.clone_inner(), by_grip })
    }

    /// Its pose in the character's Offsets, if it has one there.
    pub fn saved(&self, manager: &SuperItemManager) -> Option<Offset> {
        let offsets = block_on(manager.offsets.as_ref()?.clone()).ok()?;
        self.place.offset(offsets.state().data_ref()?, &self.identity)
    }

    pub fn offset(&self, manager: &SuperItemManager) -> Offset {
        self.saved(manager).unwrap_or(self.by_grip)
    }

    /// The command that saves a pose, or with `None` forgets it.
    pub fn command(
        &self,
        graph: &Graph,
        offset: Option<Offset>,
        resources: &ResourceManager,
    ) -> Option<Command> {
        let offsets =
            graph.try_get_script_of::<SuperItemManager>(self.character).ok()?.offsets.clone_inner()?;
        let (place, identity) = (self.place.clone(), self.identity.clone());
        let edit = Edit::new(
            format!("Pose {}", self.name),
            Target::Offsets(offsets),
            "items",
            resources,
            move |items| {
                items.downcast_mut(&mut |items| {
                    items.map_or((), |items| place.store(items, &identity, offset))
                });
            },
        );
        Some(Command::new(edit))
    }
}

/// Whether the node is a copy that is being posed or scrubbed.
pub fn is_preview(editor: &Editor, node: Handle<Node>) -> bool {
    open_scene(editor).is_some_and(|(scene, graph)| {
        graph.try_get_node(node).is_ok_and(|node| node.parent() == scene.editor_objects_root)
    })
}

/// A graph whose root is a copy of the item, with that item's size in the world.
fn copy_of(source: &Source, editor: &Editor) -> Option<(Graph, Vector3<f32>)> {
    let copy = |graph: &Graph, root| {
        let (item, _) = graph.find(root, &mut |node| node.has_script::<SuperItem>())?;
        Some((Graph::from_hierarchy(item, graph), graph.global_scale(item)))
    };
    match source {
        Source::Node(node) => copy(open_scene(editor)?.1, *node),
        Source::Prefab(file) => {
            let prefab = block_on(editor.engine.resource_manager.request::<Model>(file)).ok()?;
            let model = prefab.data_ref();
            copy(&model.get_scene().graph, model.get_scene().graph.get_root())
        }
    }
}
