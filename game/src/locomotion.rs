//! The game's own state machine, which Super Item's Modes play over.

use fyrox::{
    core::{pool::Handle, reflect::prelude::*, visitor::prelude::*},
    generic_animation::machine::transition::{LogicNode, NotNode},
    graph::SceneGraph,
    scene::{
        animation::{absm::prelude::*, prelude::*},
        base::BaseBuilder,
        graph::Graph,
        node::Node,
    },
};

/// The names of a model's looping clips. Leave empty any that it lacks.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Gaits {
    /// Standing still.
    pub idle: String,
    /// Moving on land.
    pub run: String,
    /// Lying dead.
    pub fall: String,
    /// In water.
    pub swim: String,
    /// In the saddle.
    pub ride: String,
}

impl Default for Gaits {
    fn default() -> Self {
        let [idle, run, fall, swim, ride] = ["Idle", "Run", "Fall", "Swim", "Ride"].map(String::from);
        Self { idle, run, fall, swim, ride }
    }
}

/// What a body is doing. Each but Idle is a rule of the machine.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Gait {
    Idle,
    Run,
    Fall,
    Swim,
    Ride,
}

/// Each gait's rule, and the seconds that it takes to blend from Idle.
const RULES: [(Gait, &str, f32); 4] = [
    (Gait::Fall, "Dead", 0.35),
    (Gait::Run, "Moving", 0.12),
    (Gait::Swim, "Swimming", 0.25),
    (Gait::Ride, "Riding", 0.3),
];

impl Gaits {
    /// Adds a machine for the first animation player under the body, if that has the idle clip.
    pub(crate) fn build(&self, graph: &mut Graph, body: Handle<Node>) -> Option<Handle<Node>> {
        let (player, _) = graph.find(body, &mut |node| node.cast::<AnimationPlayer>().is_some())?;
        let clips = graph.try_get_mut_of_type::<AnimationPlayer>(player).ok()?.animations_mut();
        // An importer enables every clip, and they would all play at once.
        clips.iter_mut().for_each(|clip| _ = clip.set_enabled(false));
        let mut layer = MachineLayer::new();
        let mut state = |name: &str, layer: &mut MachineLayer| {
            let (handle, clip) = clips.find_by_name_mut(name)?;
            clip.set_enabled(true).set_loop(true);
            let node = layer.add_node(PoseNode::make_play_animation(handle));
            Some(layer.add_state(State::new(name, node)))
        };
        let idle = state(&self.idle, &mut layer)?;
        layer.set_entry_state(idle);
        for ((_, rule, seconds), name) in
            RULES.into_iter().zip([&self.fall, &self.run, &self.swim, &self.ride])
        {
            if let Some(gait) = state(name, &mut layer) {
                layer.add_transition(Transition::new(rule, idle, gait, seconds, rule));
                let mut back = Transition::new(&format!("Not {rule}"), gait, idle, seconds, rule);
                back.set_condition(LogicNode::Not(NotNode {
                    lhs: Box::new(LogicNode::Parameter(rule.into())),
                }));
                layer.add_transition(back);
            }
        }
        let mut machine = Machine::new();
        machine.layers_mut()[0] = layer;
        let machine = AnimationBlendingStateMachineBuilder::new(BaseBuilder::new().with_name("Locomotion"))
            .with_machine(machine)
            .with_animation_player(player.transmute())
            .build(graph)
            .to_base();
        graph.link_nodes(machine, body);
        Some(machine)
    }
}

impl Gait {
    pub(crate) fn show(self, graph: &mut Graph, machine: Handle<Node>) {
        if let Ok(machine) = graph.try_get_mut_of_type::<AnimationBlendingStateMachine>(machine) {
            let machine = machine.machine_mut().get_value_mut_silent();
            RULES
                .iter()
                .for_each(|(gait, rule, _)| _ = machine.set_parameter(rule, Parameter::Rule(*gait == self)));
        }
    }
}
