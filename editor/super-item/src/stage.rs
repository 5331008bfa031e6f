//! Poses a character around a preview. The pose is written at the end of each frame, to be drawn,
//! and taken back at the start of the next, so no command, save or Play ever sees it.

use crate::preview::Preview;
use fyrox::{
    core::{algebra::Isometry3, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, SceneContainer, node::Node, transform::Transform},
};
use fyrox_super_item::{
    catalogue::PlayMode,
    internal::{Poser, link, pose_of, tree},
    prelude::*,
};

/// Seconds by which a While Equipped pose has blended in.
const SETTLED: f32 = 10.0;

/// What the item is doing. By default it is only held, in its first set.
#[derive(Clone, Debug, Default)]
pub struct Cue {
    pub set: usize,
    pub action: Option<usize>,
    /// An Ability, and the seconds since it began.
    pub clip: Option<(ModeRequest, f32)>,
}

#[derive(Default)]
pub struct Stage(Option<Actor>);

struct Actor {
    scene: Handle<Scene>,
    character: Handle<Node>,
    poser: Poser,
    /// Whole transforms, since putting back only their values would leave them overriding the prefab.
    at_rest: Vec<(Handle<Node>, Transform)>,
}

/// The Ability that a Processor plays, if it is a Play Mode.
pub fn played_by(entry: &ProcessorEntry) -> Option<ModeRequest> {
    let play = tree::cast::<PlayMode>(tree::contents(&entry.processor))?;
    Some(ModeRequest { ability: play.ability.clone(), ..ModeRequest::new(play.mode.clone()) })
}

impl Stage {
    /// Puts the bones back.
    pub fn rest(&mut self, scenes: &mut SceneContainer) {
        if let Some(actor) = self.0.as_mut().filter(|actor| !actor.at_rest.is_empty())
            && let Ok(Scene { graph, .. }) = scenes.try_get_mut(actor.scene)
            && graph.is_valid_handle(actor.character)
        {
            actor.poser.restore(graph);
            for (bone, transform) in actor.at_rest.drain(..) {
                _ = graph.try_get_node_mut(bone).map(|bone| *bone.local_transform_mut() = transform);
            }
            graph.update_hierarchical_data_for_descendants(actor.character);
        }
    }

    /// Has the character's Manager and clips read again, since they may have changed.
    pub fn forget(&mut self, scenes: &mut SceneContainer) {
        self.rest(scenes);
        self.0 = None;
    }

    /// Poses the character with the preview in its hand, at `offset` or else at its saved pose.
    /// Returns where that hand is then, or `None` for a Slot, which needs no pose.
    pub fn show(
        &mut self,
        scenes: &mut SceneContainer,
        scene: Handle<Scene>,
        preview: &Preview,
        offset: Option<Offset>,
        cue: &Cue,
    ) -> Option<Isometry3<f32>> {
        let Preview { character, node, .. } = *preview;
        let graph = &mut scenes.try_get_mut(scene).ok()?.graph;
        let manager = graph.try_get_script_of::<SuperItemManager>(character).ok()?;
        let hand = preview.place.node(manager).filter(|hand| graph.is_valid_handle(*hand))?;
        let side = preview.place.side(manager)?;
        let offset: Isometry3<f32> = offset.unwrap_or_else(|| preview.offset(manager)).into();
        let item = graph.try_get_script_of::<SuperItem>(node).ok()?.clone();
        if self.0.as_ref().is_none_or(|actor| (actor.scene, actor.character) != (scene, character)) {
            self.0 =
                Some(Actor { scene, character, poser: Poser::new(graph, character)?, at_rest: Vec::new() });
        }
        let Actor { poser, at_rest, .. } = self.0.as_mut()?;
        *at_rest =
            graph.traverse_iter(character).map(|(bone, it)| (bone, it.local_transform().clone())).collect();

        let set = item.sets.get(cue.set);
        let equipped = item.while_equipped.iter().chain(set.iter().flat_map(|set| &set.while_equipped));
        let ready = equipped.filter(|entry| entry.enabled).filter_map(played_by).map(|it| (it, SETTLED));
        for (request, seconds) in ready.chain(cue.clip.clone()) {
            poser.play(graph, &request, side, seconds);
        }

        // The item must follow the hand while the spine turns, but may not stay in the scene's content.
        let (home, scale) = (graph[node].parent(), **graph[node].local_transform().scale());
        link(graph, node, hand, offset, scale);
        let action = set.zip(cue.action).and_then(|(set, index)| set.actions.get(index));
        let asks: Vec<_> =
            set.map(|set| &set.ik).into_iter().chain(action.map(|action| &action.ik)).collect();
        poser.reach(graph, node, &asks);
        let place = pose_of(graph, hand).unwrap_or_default();
        link(graph, node, home, place * offset, scale);
        [character, node].into_iter().for_each(|it| graph.update_hierarchical_data_for_descendants(it));
        Some(place)
    }
}
