//! The undoable change to one setting.

use crate::target::Target;
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    core::{log::Log, pool::Handle, reflect::prelude::*, variable::VariableFlags},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyrox_super_item::internal::tree;
use fyroxed_base::{
    command::{CommandContext, CommandTrait},
    scene::commands::GameSceneContext,
};
use std::{any::TypeId, fmt};

type Change = Box<dyn FnOnce(&mut dyn Reflect)>;

/// A top-level field's value, and whether it overrides the prefab's.
type Saved = (Box<dyn Reflect>, VariableFlags);

/// Changes the value at a path. To undo, it swaps back the whole top-level field, which is
/// cheap because Action Sets are shared.
pub struct Edit {
    name: String,
    target: Target,
    path: String,
    /// It runs when the command first does, since an earlier edit may still be queued before then.
    change: Option<Change>,
    other: Option<Saved>,
    resources: ResourceManager,
}

impl fmt::Debug for Edit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// Calls `work` with the top-level field that a path is in, and its flags.
fn with_variable(
    root: &mut dyn Reflect,
    path: &str,
    work: &mut dyn FnMut(&mut dyn Reflect, &mut VariableFlags),
) {
    root.field_mut(path.split(['.', '[']).next().unwrap_or(path), &mut |field| {
        let Some(field) = field else { return };
        let mut inheritable = false;
        field.as_inheritable_variable_mut(&mut |variable| {
            if let Some(variable) = variable {
                let mut flags = variable.flags();
                work(variable.inner_value_mut(), &mut flags);
                variable.set_flags(flags);
                inheritable = true;
            }
        });
        if !inheritable {
            work(field, &mut VariableFlags::empty());
        }
    });
}

impl Edit {
    pub fn new(
        name: impl Into<String>,
        target: Target,
        path: &str,
        resources: &ResourceManager,
        change: impl FnOnce(&mut dyn Reflect) + 'static,
    ) -> Self {
        let (name, path, resources) = (name.into(), path.into(), resources.clone());
        Self { name, target, path, change: Some(Box::new(change)), other: None, resources }
    }

    /// Makes a top-level field follow the prefab again.
    pub fn revert_to_prefab(
        target: Target,
        field: &str,
        graph: &Graph,
        resources: &ResourceManager,
    ) -> Option<Self> {
        let mut value = None;
        target.read_prefab(graph, |prefab| {
            prefab.field(field, &mut |it| value = it.and_then(Reflect::try_clone_box))
        });
        let mut value = value?;
        let node = target.node();
        let to_instance = &mut |value: &mut dyn Reflect| {
            if let Some(handle) = value.as_any_raw_mut().downcast_mut::<Handle<Node>>() {
                *handle = instance_of(*handle, node, graph);
            }
        };
        value.apply_recursively_mut(to_instance, &[TypeId::of::<UntypedResource>()]);
        let edit = Self::new("Revert to Prefab", target, field, resources, |_| {});
        Some(Self { change: None, other: Some((value, VariableFlags::empty())), ..edit })
    }

    fn swap(&mut self, context: &mut dyn CommandContext) {
        let graph = context.component_mut::<GameSceneContext>().map(|context| &mut context.scene.graph);
        let Self { path, change, other, .. } = self;
        self.target.write(graph, |root| {
            with_variable(root, path, &mut |value, flags| {
                *other = match other.take() {
                    Some((saved, saved_flags)) => {
                        value.set(saved).ok().zip(Some(std::mem::replace(flags, saved_flags)))
                    }
                    None => value.try_clone_box().zip(Some(*flags)),
                };
            });
            change.take().and_then(|change| tree::edit(root, path, change));
        });
        if let Target::Offsets(asset) = &self.target
            && let Some(file) = self.resources.resource_path(asset)
            && let Err(error) = asset.save(&file)
        {
            Log::err(format!(
                "Super Item: {} cannot be saved: {error}. Make it writable, and edit it again.",
                file.display()
            ));
        }
    }
}

/// The node that stands for a prefab's `original` in the instance that `member` belongs to.
fn instance_of(original: Handle<Node>, member: Handle<Node>, graph: &Graph) -> Handle<Node> {
    let prefab = graph[member].resource();
    let root =
        graph.find_up(member, &mut |node| node.is_resource_instance_root()).map_or(member, |(root, _)| root);
    let is_it =
        &mut |node: &Node| node.original_handle_in_resource() == original && node.resource() == prefab;
    graph.find(root, is_it).map_or(Handle::NONE, |(node, _)| node)
}

impl CommandTrait for Edit {
    /// An asset is saved at once, so the scene has nothing new to save.
    fn is_significant(&self) -> bool {
        matches!(self.target, Target::Script { .. })
    }

    fn name(&mut self, _: &dyn CommandContext) -> String {
        self.name.clone()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.swap(context);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.swap(context);
    }
}
