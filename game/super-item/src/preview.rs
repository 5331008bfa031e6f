//! Posing a character outside play, as the editor does to show an Action.

use crate::{
    body::{clip::Clip, ik::Solver, reaching::Reaching},
    definition::{
        ik::Ik,
        item::SuperItem,
        manager::SuperItemManager,
        mode::Side,
        snapshot::{CharacterDefinition, ItemDefinition},
    },
    state::character::CharacterState,
    vocabulary::{command::ModeRequest, id::Name, time::Time},
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use std::sync::Arc;

/// Poses a character's bones with the code that play uses, and puts them back.
#[derive(Debug)]
pub struct Poser {
    character: Handle<Node>,
    state: CharacterState,
}

/// The timing of an Ability's clip.
#[derive(Clone, Debug, PartialEq)]
pub struct ClipTiming {
    /// Seconds that one pass takes.
    pub seconds: f32,
    /// Each signal, with the seconds until it.
    pub signals: Vec<(f32, Name)>,
}

impl Poser {
    /// Reads the Manager and clips of the character at this node, which should be at rest.
    pub fn new(graph: &Graph, character: Handle<Node>) -> Option<Self> {
        let definition =
            CharacterDefinition::from(graph.try_get_script_of::<SuperItemManager>(character).ok()?);
        let clips = Clip::find_all(graph, character, &definition);
        Some(Self {
            character,
            state: CharacterState { definition: Arc::new(definition), clips, ..CharacterState::default() },
        })
    }

    /// Blends an Ability, as it is this many seconds in, over the present pose. Returns `None` if
    /// the character has no such Ability or clip.
    pub fn play(
        &mut self,
        graph: &mut Graph,
        request: &ModeRequest,
        side: Side,
        seconds: f32,
    ) -> Option<ClipTiming> {
        let (mode, ability) = self.state.find_ability(request, side)?;
        let play = self.state.new_play(mode, ability, side, Time::ZERO);
        self.state.plays = vec![play];
        self.state.write_pose(graph, Time::from_seconds(seconds));
        self.timing(request, side)
    }

    /// The timing of an Ability's clip, or `None` if the character has no such Ability or clip.
    pub fn timing(&mut self, request: &ModeRequest, side: Side) -> Option<ClipTiming> {
        let (mode, ability) = self.state.find_ability(request, side)?;
        let seconds = self.state.new_play(mode, ability, side, Time::ZERO).pass.since(Time::ZERO);
        let signals = self.state.clips[mode][ability].as_ref()?.signals.iter();
        Some(ClipTiming {
            seconds,
            signals: signals.map(|(share, name)| (share * seconds, name.clone())).collect(),
        })
    }

    /// Solves the IK of a set and its Actions, in order and at full blend, for an item that is
    /// placed in the character's hand. Conditions count as passed, and the aim is straight ahead.
    pub fn reach(&mut self, graph: &mut Graph, item: Handle<Node>, asks: &[&Ik]) {
        let (Ok(definition), Ok(body)) =
            (graph.try_get_script_of::<SuperItem>(item), graph.try_get_node(self.character))
        else {
            return;
        };
        let (definition, ahead): (_, Vector3<f32>) = (ItemDefinition::from(definition), body.look_vector());
        let (manager, mut reaching) = (&self.state.definition, Reaching::default());
        asks.iter().for_each(|ik| reaching.ask(ik, (item, &definition), manager, graph, |_| true));
        reaching.solve(
            &mut Solver { graph, posed: &mut self.state.posed },
            self.character,
            manager,
            Some(ahead),
            f32::MAX,
        );
    }

    /// Puts every bone back as it was before the first pose.
    pub fn restore(&mut self, graph: &mut Graph) {
        self.state.posed.restore(graph);
    }
}
