//! Events as lines of JSON.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyrox_super_item::prelude::*;
use serde::Serialize;

#[derive(Serialize)]
struct Line<'a> {
    time: f64,
    character: Option<&'a str>,
    item: Option<&'a str>,
    #[serde(flatten)]
    kind: &'a EventKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    victim: Option<&'a str>,
}

pub fn line(graph: &Graph, event: &ItemEvent) -> String {
    let name = |node: Handle<Node>| graph.try_get_node(node).ok().map(|node| node.name());
    let line = Line {
        time: Time::from_seconds(event.time.seconds()).seconds(),
        character: name(event.character),
        item: name(event.item),
        kind: &event.kind,
        victim: name(event.victim),
    };
    serde_json::to_string(&line).expect("an event has only text keys") + "\n"
}
