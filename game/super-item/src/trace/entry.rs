//! One line of a trace, and the words for each event.

use crate::vocabulary::{
    event::{EventKind, ItemEvent, ReleaseCause},
    id::Name,
    refusal::Refusal,
    time::Time,
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use serde::{Deserialize, Serialize};
use std::fmt;

/// One thing that a character did. It holds names, so it can be read outside the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TraceEntry {
    /// The exact game time.
    pub time: Time,
    /// The number of the tick.
    pub frame: u64,
    /// The name of the character's node.
    pub character: String,
    /// The name of the item's node, if it is about one.
    pub item: String,
    /// The pool indices of those two nodes, which tell namesakes apart.
    pub nodes: (u32, u32),
    /// The Name of the Action or While Equipped list, if it is about one.
    pub action: String,
    /// What sort of thing happened.
    pub kind: TraceKind,
    /// What happened, such as "refused: Rate, 0.12 s left".
    pub text: String,
}

/// What sort of thing a [`TraceEntry`] tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TraceKind {
    /// An Action started.
    Started,
    /// A Processor ran.
    Ran,
    /// A press or request did nothing, or a cost could not be paid.
    Refused,
    /// An Action was released.
    Released,
    /// An Action ended by itself.
    Exited,
    /// An Action was cut short.
    Interrupted,
    /// Any other event.
    #[default]
    Other,
}

/// As in "Fire refused: Rate, 0.12 s left", or "Sword equipped in Right Hand".
impl fmt::Display for TraceEntry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match [&self.action, &self.item].into_iter().find(|name| !name.is_empty()) {
            Some(subject) => write!(f, "{subject} {}", self.text),
            None => f.write_str(&self.text),
        }
    }
}

fn name_or_nothing(graph: &Graph, node: Handle<Node>) -> &str {
    graph.try_get_node(node).map_or("", |node| node.name())
}

impl TraceEntry {
    pub(crate) fn about(
        time: Time,
        frame: u64,
        character: Handle<Node>,
        item: Handle<Node>,
        graph: &Graph,
    ) -> Self {
        let nodes = (character.index(), item.index());
        let [character, item] = [character, item].map(|node| name_or_nothing(graph, node).to_owned());
        Self { time, frame, character, item, nodes, ..Self::default() }
    }

    pub(crate) fn of(event: &ItemEvent, frame: u64, graph: &Graph) -> Self {
        let (kind, text) = describe(&event.kind, name_or_nothing(graph, event.victim));
        let action = action_of(&event.kind).map(Name::to_string).unwrap_or_default();
        Self { action, kind, text, ..Self::about(event.time, frame, event.character, event.item, graph) }
    }
}

pub(crate) fn action_of(kind: &EventKind) -> Option<&Name> {
    use EventKind::*;
    match kind {
        ActionStarted { action }
        | ActionRefused { action, .. }
        | ActionReleased { action, .. }
        | ActionExited { action, .. } => Some(action),
        _ => None,
    }
}

/// What a failed Condition did to the Action, if the event tells of one.
pub(crate) fn condition_verb(kind: &EventKind) -> Option<&'static str> {
    match kind {
        EventKind::ActionRefused { reason: Refusal::Condition { .. }, .. } => Some("refused"),
        EventKind::ActionReleased { cause: ReleaseCause::Condition, .. } => Some("released"),
        _ => None,
    }
}

fn describe(kind: &EventKind, victim: &str) -> (TraceKind, String) {
    use EventKind::*;
    let text = match kind {
        ActionStarted { .. } => return (TraceKind::Started, "started".into()),
        ActionRefused { reason, .. } | Refused { reason } => {
            return (TraceKind::Refused, format!("refused: {reason}"));
        }
        Unpaid { stat } => return (TraceKind::Refused, format!("has too little {stat}")),
        ActionReleased { cause, .. } => return (TraceKind::Released, format!("released: {cause:?}")),
        ActionExited { forced: false, .. } => return (TraceKind::Exited, "exited".into()),
        ActionExited { forced: true, .. } => return (TraceKind::Interrupted, "interrupted".into()),
        Input { input, down } => format!("{input} went {}", if *down { "down" } else { "up" }),
        InputLost => "all inputs were let go".into(),
        Holstered { holster, slot } => format!("holstered in {holster}, Slot {slot}"),
        Equipped { point } => format!("equipped in {point}"),
        SetEntered { set } => format!("entered the set {set}"),
        SetExited { set } => format!("left the set {set}"),
        Hit { .. } => format!("hit {victim}"),
        Blocked { parried } => format!("{} by {victim}", if *parried { "parried" } else { "blocked" }),
        KnockedBack { .. } => format!("knocked {victim} back"),
        Damaged { amount, health, .. } => format!("took {amount} from {victim}, leaving {health}"),
        CameraShake { .. } => "shook the camera".into(),
        StateEntered { state } => format!("State is now {state}"),
        StanceEntered { stance } => format!("Stance is now {stance}"),
        ModeStarted { mode, ability } => format!("played {mode} {ability}").trim_end().into(),
        ModeEnded { mode, interrupted } => {
            format!("{mode} {}", if *interrupted { "was cut short" } else { "ended" })
        }
        Signal { name } => format!("signalled {name}"),
        Problem { message, .. } => message.clone(),
        plain => format!("{plain:?}").to_lowercase(),
    };
    (TraceKind::Other, text)
}
