//! The Super Item menu in the editor's menu bar.

use crate::{
    desk::Desk,
    selection::selected_nodes,
    skeleton,
    structure::AddScript,
    timeline::Timeline,
    ui::{Event, Input},
};
use fyrox::{
    core::{pool::Handle, uuid::Uuid},
    graph::SceneGraph,
    gui::{
        menu::{MenuItem, MenuItemMessage, MenuItemPlacement},
        message::UiMessage,
        widget::WidgetMessage,
    },
    scene::node::Node,
};
use fyrox_super_item::prelude::*;
use fyroxed_base::{
    Editor,
    command::Command,
    menu::{create_menu_item, create_root_menu_item},
};
use std::rc::Rc;

type Run = fn(&mut Desk);

const ENTRIES: [(&str, Run); 4] = [
    ("Make Item", make_item),
    ("Set Up Character", |desk| selected(desk).map_or((), |node| skeleton::set_up(desk, node))),
    ("Problems", |desk| desk.memory.problems_open = true),
    ("Timeline", |desk| Timeline::open(desk.editor)),
];

pub struct MainMenu([Handle<MenuItem>; ENTRIES.len()]);

impl MainMenu {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let bar = ui[editor.menu.utils_menu.menu].parent();
        let items = ENTRIES
            .map(|(label, _)| create_menu_item(label, Uuid::new_v4(), Vec::new(), &mut ui.build_ctx()));
        let root = create_root_menu_item("Super Item", Uuid::new_v4(), items.to_vec(), &mut ui.build_ctx());
        *ui[root].placement = MenuItemPlacement::Bottom;
        ui.send(root, WidgetMessage::LinkWith(bar));
        Self(items)
    }

    pub fn event(&self, message: &UiMessage) -> Option<Event> {
        let index = self
            .0
            .iter()
            .position(|item| matches!(message.data_from(*item), Some(MenuItemMessage::Click)))?;
        let handler = Rc::new(move |desk: &mut Desk, _| ENTRIES[index].1(desk));
        Some(Event { cell: Handle::NONE, target: None, handler, input: Input::Click })
    }
}

fn selected(desk: &mut Desk) -> Option<Handle<Node>> {
    let node = selected_nodes(desk.editor).first().copied();
    if node.is_none() {
        desk.tell(Severity::Warning, "Select a node first.");
    }
    node
}

fn make_item(desk: &mut Desk) {
    let Some((handle, node)) = selected(desk).and_then(|it| Some((it, desk.graph()?.try_get_node(it).ok()?)))
    else {
        return;
    };
    if node.has_script::<SuperItem>() {
        return desk.tell(None, "This node is an item already.");
    }
    let mut item = SuperItem::new(node.name(), []);
    let named_grip = |node: &Node| PointId::from(node.name()) == PointId::GRIP;
    let grip = desk.graph().and_then(|graph| graph.find(handle, &mut { named_grip }));
    item.points.extend(grip.map(|(grip, _)| Point::new(PointId::GRIP, grip)));
    desk.commands.push(Command::new(AddScript::new(handle, item)));
}
