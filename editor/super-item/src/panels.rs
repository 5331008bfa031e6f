//! What the Inspector shows for the selection.

mod actions;
mod clip;
mod item;
mod manager;
mod pose;
pub mod problems;

use crate::{
    desk::Memory,
    form::Form,
    selection::{open_scene, targets},
    target::{Target, title, type_of},
    ui::{Backdrop, Cell, Row, Tone, Width},
};
use fyrox_super_item::internal::{check_node, tree::cast};
use fyroxed_base::Editor;

/// The Inspector's rows, and the key of one to scroll to, with whether it takes the keyboard.
pub fn inspector(editor: &Editor, memory: &mut Memory) -> (Vec<Row>, Option<(String, bool)>) {
    let (targets, graph) = (targets(editor), open_scene(editor).map(|(_, graph)| graph));
    let node = targets.first().map(Target::node).zip(graph);
    let problems =
        node.map(|(node, graph)| check_node(graph, node, &memory.project.cast(editor))).unwrap_or_default();
    let (mut rows, mut revealed) = (Vec::new(), None);
    for target in &targets {
        target.read(graph, |root| {
            let mut form = Form {
                editor,
                types: &memory.types,
                target,
                root,
                view: memory.views.entry(target.clone()).or_default(),
                problems: problems.iter().filter(|problem| problem.script == type_of(root)).collect(),
                inherits: graph.and_then(|graph| target.read_prefab(graph, |_| ())).is_some(),
                name: title(root).unwrap_or_default(),
                rows: &mut rows,
                revealed: None,
                depth: 0,
            };
            form.view.scrub.showing = None;
            panel(&mut form);
            (form.view.reveal, form.view.follow) = (None, None);
            revealed = form.revealed.map(|key| (key, form.view.focus)).or(revealed.take());
        });
    }
    if !rows.is_empty() {
        let heading = if node.is_some_and(|(node, _)| node.is_some()) { "Node" } else { "" };
        rows.push(Row {
            key: "end".into(),
            backdrop: Backdrop::Apart,
            cells: vec![Cell::new(Tone::Dim, heading)],
            ..Row::default()
        });
    }
    (rows, revealed)
}

fn panel(form: &mut Form) {
    let worst = form.problems.iter().map(|problem| problem.severity).max();
    let status =
        Cell::new(Tone::Plain, "").beside(problems::tally(form.problems.iter().copied())).alert(worst);
    let status = status
        .width(Width::Fit)
        .tip("Open the Problems panel")
        .on_click(|desk| desk.memory.problems_open = true);
    let status = Some(status).filter(|_| form.target.node().is_some());
    form.row("", Backdrop::Title, [Cell::new(Tone::Heading, form.name)].into_iter().chain(status).collect());
    form.problems_at("");
    if let Some(item) = cast(form.root) {
        item::panel(form, item);
    } else if let Some(manager) = cast(form.root) {
        manager::panel(form, manager);
    } else {
        form.fields("", |_| true);
    }
}
