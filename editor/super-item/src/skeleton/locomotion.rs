//! Pointing a character's state machine at the clips of a new model.

use super::{Outcome, plain};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        animation::{absm::prelude::*, prelude::*},
        graph::Graph,
        node::Node,
    },
};
use fyroxed_base::{
    command::{CommandContext, CommandTrait},
    scene::commands::GameSceneContext,
};

/// The starter hero lies dead in its state Fall. Imported clips loop, so a still pose suits it best.
const FALL: [&[&str]; 4] = [&["death", "pose"], &["dead"], &["death"], &["dying"]];

/// The clip with the shortest name that has the state's in it.
fn clip_for(state: &str, clips: &AnimationContainer) -> Option<Handle<Animation>> {
    let with = |words: &[&str]| {
        let named =
            clips.pair_iter().filter(|(_, clip)| words.iter().all(|it| plain(clip.name()).contains(it)));
        named.min_by_key(|(_, clip)| clip.name().len()).map(|(handle, _)| handle)
    };
    let state = plain(state);
    FALL.into_iter().filter(|_| state == "fall").find_map(with).or_else(|| with(&[&state]))
}

/// The changes that give the character's animation player to each state machine that has lost its own.
pub(super) fn reconnect(graph: &Graph, character: Handle<Node>, outcome: &mut Outcome) -> Vec<SetMachine> {
    let nodes = || graph.traverse_iter(character);
    let Some((player, clips)) =
        nodes().find_map(|(handle, node)| Some((handle, node.cast::<AnimationPlayer>()?.animations())))
    else {
        return Vec::new();
    };
    let machines =
        nodes().filter_map(|(handle, node)| Some((handle, node.cast::<AnimationBlendingStateMachine>()?)));
    let mut changes = Vec::new();
    for (node, old) in machines.filter(|(_, it)| graph.try_get(it.animation_player()).is_err()) {
        let mut machine = old.machine().clone_inner();
        for layer in machine.layers_mut() {
            let states: Vec<_> = layer.states().iter().map(|it| (it.name.clone(), it.root)).collect();
            for (state, root) in states {
                let mut clip = None;
                if let Ok(PoseNode::PlayAnimation(play)) = layer.nodes_mut().try_borrow_mut(root) {
                    clip = clip_for(&state, clips);
                    // The old handle would play whichever new clip has its number.
                    play.animation = clip.unwrap_or_default();
                }
                let name = clip.map_or("a clip", |clip| clips[clip].name());
                outcome.note(format!("{name} for the state {state}"), clip.is_some());
            }
        }
        changes.push(SetMachine { node, player: player.transmute(), machine });
    }
    changes
}

#[derive(Debug)]
pub(super) struct SetMachine {
    node: Handle<Node>,
    player: Handle<AnimationPlayer>,
    machine: Machine,
}

impl CommandTrait for SetMachine {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Set up State Machine".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        if let Ok(node) = graph.try_get_mut_of_type::<AnimationBlendingStateMachine>(self.node) {
            let player = std::mem::replace(&mut self.player, node.animation_player());
            node.set_animation_player(player);
            std::mem::swap(&mut self.machine, node.machine_mut());
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
