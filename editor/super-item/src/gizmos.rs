//! Draws Points, hands, Slots and the shapes of Actions in the scene.

use crate::{
    desk::Memory,
    selection::{open_scene, selected_nodes, shown_node},
    target::Target,
};
use fyrox::{
    core::{algebra::Vector3, color::Color, pool::Handle},
    graph::SceneGraph,
    scene::{debug::SceneDrawingContext, graph::Graph, node::Node},
};
use fyrox_super_item::{internal::pose_of, prelude::*};
use fyroxed_base::Editor;
use std::any::TypeId;

const POINT: Color = Color::opaque(255, 225, 90);
const HIT_VOLUME: Color = Color::opaque(255, 90, 80);
const HAND: Color = Color::opaque(110, 235, 140);
const SLOT: Color = Color::opaque(210, 130, 255);

/// `held` is the copy of an item whose Action is being scrubbed.
pub fn draw(editor: &mut Editor, memory: &Memory, held: Option<Handle<Node>>) {
    let Some((scene, root)) = open_scene(editor).map(|(scene, _)| (scene.scene, scene.scene_content_root))
    else {
        return;
    };
    let (shown, preview) = (shown_node(editor), crate::pose::preview(editor).map(|it| it.node).or(held));
    let selected: Vec<_> = selected_nodes(editor).into_iter().chain(shown).collect();
    let fyrox::scene::Scene { graph, drawing_context: lines, .. } = &mut editor.engine.scenes[scene];
    let graph = &*graph;
    let above = |node: Handle<Node>| {
        std::iter::successors(Some(node), |node| Some(graph[*node].parent()).filter(|it| it.is_some()))
    };
    let has_selected = |node| selected.iter().any(|it| above(*it).any(|ancestor| ancestor == node));
    for (handle, node) in graph.traverse_iter(root).chain(preview.map(|it| (it, &graph[it]))) {
        if let Some(manager) = node.try_get_script::<SuperItemManager>().filter(|_| has_selected(handle)) {
            let mut gizmo = Gizmo::new(graph, handle, true, lines);
            manager.equip_points.iter().for_each(|point| marker(&mut gizmo, graph, point.node, HAND));
            manager
                .holsters
                .iter()
                .flat_map(|it| &it.slots)
                .for_each(|slot| marker(&mut gizmo, graph, *slot, SLOT));
        }
        if let Some(item) = node.try_get_script::<SuperItem>() {
            let held = selected.iter().any(|it| holds(graph, *it, handle, above(handle)));

            let is_selected = has_selected(handle) || held || preview == Some(handle);
            let target = Target::Script { scene, node: handle, script: TypeId::of::<SuperItem>() };
            let open = memory.views.get(&target).filter(|_| shown == Some(handle)).and_then(|view| {
                let set = view.chosen_in("sets", item.sets.len())?;
                Some((set, view.chosen_in(&format!("sets[{set}].actions"), item.sets[set].actions.len())?))
            });
            draw_item(graph, handle, item, is_selected, open, lines);
        }
    }
}

/// Whether `character` has the item among its nodes, or starts with it.
fn holds(
    graph: &Graph,
    character: Handle<Node>,
    item: Handle<Node>,
    mut above: impl Iterator<Item = Handle<Node>>,
) -> bool {
    graph.try_get_script_of::<SuperItemManager>(character).is_ok_and(|manager| {
        let in_hands = manager.equip_points.iter().map(|point| &point.starting_item);
        let stored = manager.holsters.iter().flat_map(|holster| &holster.starting_items);
        let mut sources = in_hands.chain(stored).chain([&manager.handling.default_item]);
        above.any(|node| node == character) || sources.any(|source| *source == ItemSource::Node(item))
    })
}

/// The Action that is open in the Inspector is drawn as if its Debug flag were on.
fn draw_item(
    graph: &Graph,
    node: Handle<Node>,
    item: &SuperItem,
    selected: bool,
    open: Option<(usize, usize)>,
    lines: &mut SceneDrawingContext,
) {
    let mut gizmo = Gizmo::new(graph, node, selected, lines);
    for point in item.points.iter().filter(|_| selected) {
        marker(&mut gizmo, graph, point.node, POINT);
        gizmo.color = HIT_VOLUME;
        gizmo.volume(point.node);
    }
    for (set_index, set) in item.sets.iter().enumerate() {
        let drawn = set
            .actions
            .iter()
            .enumerate()
            .filter(|(index, it)| it.debug || open == Some((set_index, *index)));
        drawn.for_each(|(_, action)| gizmo.action(action));
    }
}

/// A small ball with an arrow along +Z, and a tick along +Y.
fn marker(gizmo: &mut Gizmo, graph: &Graph, node: Handle<Node>, color: Color) {
    let Some(pose) = pose_of(graph, node) else {
        return;
    };
    let at = |x, y, z| pose.translation.vector + pose * Vector3::new(x, y, z);
    gizmo.color = color;
    gizmo.sphere(pose, 0.03);
    gizmo.path([at(0.0, 0.08, 0.0), at(0.0, 0.0, 0.0), at(0.0, 0.0, 0.2)]);
    gizmo.path([at(-0.025, 0.0, 0.16), at(0.0, 0.0, 0.2), at(0.025, 0.0, 0.16)]);
}
