//! The window that lists every problem in the open scene.

use crate::{
    desk::Memory,
    labels::capitalised,
    selection::{open_scene, selected_nodes},
    target::Target,
    ui::{Backdrop, Cell, Row, Sheet, Tone},
};
use fyrox::{
    core::pool::Handle,
    gui::{
        UserInterface,
        message::UiMessage,
        scroll_viewer::ScrollViewerBuilder,
        widget::WidgetBuilder,
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};
use fyrox_super_item::prelude::*;
use fyroxed_base::{
    Editor,
    command::Command,
    scene::{Selection, commands::ChangeSelectionCommand},
    world::selection::GraphSelection,
};

/// Past this many, more rows help nobody and slow every edit.
const MOST_SHOWN: usize = 200;

/// As in "1 error, 2 warnings".
pub fn tally<'a>(problems: impl Iterator<Item = &'a Problem> + Clone) -> String {
    let counts = [(Severity::Error, "error"), (Severity::Warning, "warning")].map(|(severity, noun)| {
        match problems.clone().filter(|problem| problem.severity == severity).count() {
            0 => None,
            1 => Some(format!("1 {noun}")),
            count => Some(format!("{count} {noun}s")),
        }
    });
    counts
        .into_iter()
        .flatten()
        .reduce(|errors, warnings| format!("{errors}, {warnings}"))
        .unwrap_or("No problems".into())
}

pub struct ProblemsWindow {
    window: Handle<Window>,
    pub sheet: Sheet,
    open: bool,
}

impl ProblemsWindow {
    pub fn new(ui: &mut UserInterface) -> Self {
        let sheet = Sheet::new("Super Item Problems", ui);
        let ctx = &mut ui.build_ctx();
        let content = ScrollViewerBuilder::new(WidgetBuilder::new()).with_content(sheet.root).build(ctx);
        let window = WindowBuilder::new(
            WidgetBuilder::new().with_name("SuperItemProblems").with_width(460.0).with_height(300.0),
        )
        .open(false)
        .with_title(WindowTitle::text("Super Item Problems"))
        .with_tab_label("Problems")
        .with_content(content)
        .build(ctx);
        Self { window, sheet, open: false }
    }

    pub fn was_closed(&self, message: &UiMessage) -> bool {
        matches!(message.data_for(self.window), Some(WindowMessage::Close))
    }

    pub fn refresh(&mut self, editor: &mut Editor, memory: &Memory) {
        let rows = if memory.problems_open { rows(editor, memory) } else { Vec::new() };
        let ui = editor.engine.user_interfaces.first_mut();
        self.sheet.show(rows, ui);
        if !std::mem::replace(&mut self.open, memory.problems_open) && self.open {
            ui.send(
                self.window,
                WindowMessage::Open {
                    alignment: WindowAlignment::Center,
                    modal: false,
                    focus_content: false,
                },
            );
        }
    }
}

fn rows(editor: &Editor, memory: &Memory) -> Vec<Row> {
    let scene = open_scene(editor);
    let mut problems =
        scene.map(|(_, graph)| check_graph(graph, &memory.project.cast(editor))).unwrap_or_default();
    // Previews are in the graph, but not in the scene.
    problems.retain(|problem| !crate::preview::is_preview(editor, problem.node));
    problems.sort_by_key(|problem| std::cmp::Reverse(problem.severity));
    let total = Cell::new(Tone::Heading, tally(problems.iter())).beside("in this scene");
    let mut rows =
        vec![Row { key: "total".into(), backdrop: Backdrop::Section, cells: vec![total], ..Row::default() }];
    for (index, problem) in problems.into_iter().take(MOST_SHOWN).enumerate() {
        let Problem { node, script, path, severity, .. } = problem;
        let title = [problem.node_name, problem.place].join(" > ");
        let cell = Cell::new(Tone::Heading, title.trim_end_matches(" > "))
            .below(format!("{}. {}", capitalised(&problem.cause), problem.fix))
            .alert(Some(severity))
            .on_click(move |desk| {
                desk.reveal(&path, false);
                if selected_nodes(desk.editor) != [node] {
                    let selection = Selection::new(GraphSelection::single_or_empty(node));
                    desk.commands.push(Command::new(ChangeSelectionCommand::new(selection)));
                }
            });
        let target = scene.map(|(scene, _)| Target::Script { scene: scene.scene, node, script });
        rows.push(Row {
            key: index.to_string(),
            target,
            backdrop: Backdrop::Entry,
            cells: vec![cell],
            depth: 0,
        });
    }
    rows
}
