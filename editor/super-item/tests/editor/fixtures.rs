//! Small scenes to edit. Tests import everything from here.

pub use crate::designer::*;
pub use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    gui::message::KeyCode,
    scene::{Scene, graph::Graph, node::Node},
};
pub use fyrox_super_item::{catalogue::*, internal::*, prelude::*};
pub use fyrox_super_item_stage::Stage;
pub use fyroxed_base::Message;

use fyrox::{
    core::{futures::executor::block_on, visitor::Visitor},
    resource::model::{Model, ModelResourceExtension},
    scene::{
        animation::{Animation, AnimationContainer, AnimationPlayerBuilder},
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        pivot::PivotBuilder,
        transform::TransformBuilder,
    },
};
use std::{
    fs,
    path::{Path, PathBuf},
};

pub const LEVEL: &str = "data/level.rgs";
/// The paths of the first Action, and of its Processors.
pub const ACTION: &str = "sets[0].actions[0]";
pub const PROCESSORS: &str = "sets[0].actions[0].processors";

pub fn pivot(graph: &mut Graph, parent: Handle<Node>, name: &str, position: [f32; 3]) -> Handle<Node> {
    let transform = TransformBuilder::new().with_local_position(position.into()).build();
    let node =
        PivotBuilder::new(BaseBuilder::new().with_name(name).with_local_transform(transform)).build(graph);
    graph.link_nodes(node, parent);
    node.to_base()
}

/// An item for the Back with the child nodes Muzzle and Blade, of which `points` are Points.
pub fn item(
    graph: &mut Graph,
    name: &str,
    points: &[&str],
    actions: impl IntoIterator<Item = Action>,
) -> Handle<Node> {
    let node = pivot(graph, graph.get_root(), name, [0.0; 3]);
    pivot(graph, node, "Muzzle", [0.0, 0.0, 0.5]);
    let blade = ColliderBuilder::new(BaseBuilder::new().with_name("Blade"))
        .with_shape(ColliderShape::cuboid(0.1, 0.1, 0.5));
    let blade = blade.build(graph);
    graph.link_nodes(blade, node);
    let mut item = SuperItem::new(name, actions);
    item.holster.primary = "Back".into();
    *item.points = points.iter().map(|id| Point::new(*id, graph.find_by_name(node, id).unwrap().0)).collect();
    graph[node].add_script(item);
    node
}

pub fn item_mut(graph: &mut Graph, node: Handle<Node>) -> &mut SuperItem {
    graph[node].try_get_script_mut().unwrap()
}

pub fn shot() -> ProjectileFire {
    ProjectileFire { muzzle: "Muzzle".into(), ..ProjectileFire::default() }
}

/// Its Fire is a Secondary of its Aim.
pub fn pistol(graph: &mut Graph) -> Handle<Node> {
    let aim = Action::new("Aim", ActionId::AIM).with(Wait::default());
    let mut fire = Action::new("Fire", ActionId::ATTACK)
        .with(Spend::default())
        .with(ProcessorEntry::new(shot()).after(0.2));
    fire.master = Some(aim.key);
    fire.conditions_on_owner.push(StatIs::default().into());
    let node = item(graph, "Pistol", &["Muzzle"], [fire, aim]);
    *item_mut(graph, node).stats = vec![Stat::new(StatId::ROUNDS, 8.0, 8.0)];
    node
}

pub fn sword(graph: &mut Graph) -> Handle<Node> {
    let slash = Action { trigger: "Blade".into(), ..Action::new("Slash", ActionId::ATTACK) };
    item(graph, "Sword", &["Blade"], [slash.with(Damager::default())])
}

/// Bones with these names for the hips, chest, right hand and left hand, facing +Z.
pub fn rig(graph: &mut Graph, name: &str, bones: [&str; 4]) -> Handle<Node> {
    let root = pivot(graph, graph.get_root(), name, [0.0; 3]);
    let hips = pivot(graph, root, bones[0], [0.0, 1.0, 0.0]);
    let chest = pivot(graph, hips, bones[1], [0.0, 0.4, 0.0]);
    pivot(graph, chest, bones[2], [-0.6, 0.0, 0.0]);
    pivot(graph, chest, bones[3], [0.6, 0.0, 0.0]);
    root
}

/// Puts an upper arm and a forearm, bent at the elbow, between a hand of a `rig` and the chest.
pub fn arm(graph: &mut Graph, hand: Handle<Node>, [upper, lower]: [&str; 2]) {
    let out = graph[hand].local_transform().position().x / 3.0;
    let upper = pivot(graph, graph[hand].parent(), upper, [out, 0.0, 0.0]);
    let lower = pivot(graph, upper, lower, [out, 0.0, -0.3]);
    graph.link_nodes(hand, lower);
    graph[hand].local_transform_mut().set_position(Vector3::new(out, 0.0, 0.3));
}

/// A character with a right hand, a Back, and a Mode that plays its one clip.
pub fn knight(graph: &mut Graph) -> Handle<Node> {
    let root = rig(graph, "Knight", ["hips", "chest", "hand.r", "hand.l"]);
    let (mut clips, mut clip) = (AnimationContainer::new(), Animation::default());
    clip.set_name("Chop");
    clips.add(clip);
    let player = AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(clips).build(graph);
    graph.link_nodes(player, root);
    let mut manager = SuperItemManager::default();
    *manager.equip_points =
        vec![EquipPoint::new(EquipPointId::RIGHT_HAND, Side::Right, named(graph, "hand.r"))];
    *manager.holsters = vec![Holster::new("Back", [named(graph, "chest")])];
    *manager.modes = vec![Mode::new("Swing", [Ability::new("High", "Chop")])];
    graph[root].add_script(manager);
    root
}

/// The files below a folder.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The game of the project that the editor has open.
pub fn play() -> Stage {
    Stage::in_project(std::env::current_dir().unwrap(), Game)
}

impl Designer {
    /// Copies the starter content into the project.
    pub fn take_starter_content(&self) {
        let starter = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/starter");
        // All at once, since the editor gives a new UUID to a file that arrives before its `.meta`.
        let staging = tempfile::tempdir_in("..").unwrap();
        for file in files_in(&starter) {
            let copy = staging.path().join(file.strip_prefix(&starter).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(&file, copy).unwrap();
        }
        fs::rename(staging.keep(), "data/starter").unwrap();
        self.with(|editor| editor.engine.resource_manager.update_or_load_registry());
    }

    pub fn save_as_prefab(&self, file: impl Into<PathBuf>) {
        let file = file.into();
        self.send(|_| Message::SaveSelectionAsPrefab(file));
    }

    /// Writes a scene or prefab, which may hold instances of earlier ones.
    pub fn write(
        &self,
        file: &'static str,
        prefabs: &'static [&str],
        build: impl FnOnce(&mut Graph) + Send + 'static,
    ) {
        self.with(move |editor| {
            let (resources, mut scene, mut visitor) =
                (&editor.engine.resource_manager, Scene::new(), Visitor::new());
            for prefab in prefabs {
                block_on(resources.request::<Model>(prefab)).unwrap().instantiate(&mut scene);
            }
            build(&mut scene.graph);
            scene.save("Scene", &mut visitor).unwrap();
            visitor.save_ascii_to_file(file).unwrap();
            resources.update_or_load_registry();
        });
    }

    pub fn level(&self, build: impl FnOnce(&mut Graph) + Send + 'static) {
        self.write(LEVEL, &[], build);
        self.open(LEVEL);
    }

    /// Opens a level with the Knight, the Sword and the Pistol, and selects one of them.
    pub fn armoury(&self, selected: &'static str) {
        self.level(|graph| _ = [knight(graph), sword(graph), pistol(graph)]);
        self.select(selected);
    }

    pub fn item(&self, name: &'static str) -> SuperItem {
        self.script(name)
    }

    /// The Names of the Actions in an item's first set.
    pub fn actions(&self, item: &'static str) -> Vec<String> {
        self.item(item).sets[0].actions.iter().map(|action| action.name.to_string()).collect()
    }

    /// The summaries of the Processors of an item's first Action.
    pub fn processors(&self, item: &'static str) -> Vec<String> {
        self.item(item).sets[0].actions[0]
            .processors
            .iter()
            .map(|it| it.processor.summary().to_string())
            .collect()
    }
}

/// A path below the first Action.
pub fn at(field: &str) -> String {
    format!("{ACTION}.{field}")
}
