//! Keeps widgets in step with a list of rows, and turns their messages into input.

use super::{
    Cell, Handler, Input, Look, Row, Shortcut, Slide,
    line::{Line, Shape, Stack},
    palette::Palette,
    plate::{FONT_SIZE, Plate},
    track::Track,
};
use crate::target::Target;
use fyrox::{
    core::pool::Handle,
    fxhash::FxHashMap,
    graph::SceneGraph,
    gui::{
        Thickness, UiNode, UserInterface, VerticalAlignment,
        message::{KeyCode, MessageDirection, MouseButton, UiMessage},
        scroll_viewer::{ScrollViewer, ScrollViewerMessage},
        text::TextMessage,
        text_box::{TextBox, TextBoxBuilder},
        utils::make_simple_tooltip,
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use fyroxed_base::{asset::item::AssetItem, world::item::SceneItem};
use std::mem::discriminant;

/// The Tab key goes through the whole editor by index, and the stock inspector counts from 0.
const FIRST_TAB_INDEX: usize = 100_000;

pub struct Sheet {
    pub root: Handle<UiNode>,
    lines: FxHashMap<String, Handle<UiNode>>,
    cells: FxHashMap<Handle<UiNode>, (Cell, Option<Target>)>,
    palette: Palette,
    pressed: Handle<UiNode>,
    newly_focused: Handle<UiNode>,
    /// The widget that has the keyboard, anywhere in the editor.
    focused: Handle<UiNode>,
}

/// Input for a cell's handler.
pub struct Event {
    pub cell: Handle<UiNode>,
    pub target: Option<Target>,
    pub handler: Handler,
    pub input: Input,
}

impl Sheet {
    pub fn new(name: &str, ui: &mut UserInterface) -> Self {
        let ctx = &mut ui.build_ctx();
        let margin = Thickness { left: 3.0, right: 3.0, top: 0.0, bottom: 0.0 };
        let widget = WidgetBuilder::new().with_name(name).with_margin(margin).build(ctx);
        Self {
            root: ctx.add(Stack { widget, order: Vec::new() }).to_base(),
            lines: FxHashMap::default(),
            cells: FxHashMap::default(),
            palette: Palette::default(),
            pressed: Handle::NONE,
            newly_focused: Handle::NONE,
            focused: Handle::NONE,
        }
    }

    pub fn show(&mut self, rows: Vec<Row>, ui: &mut UserInterface) {
        let restyled = std::mem::replace(&mut self.palette, Palette::of(ui)) != self.palette;
        let had_focus = self.cells.contains_key(&self.focused);
        let (mut old_lines, mut old_cells) =
            (std::mem::take(&mut self.lines), std::mem::take(&mut self.cells));
        let mut order = Vec::with_capacity(rows.len());
        for Row { mut key, target, depth, backdrop, cells } in rows {
            while self.lines.contains_key(&key) {
                key.push('+');
            }
            let line = old_lines.remove(&key).unwrap_or_else(|| {
                let widget = WidgetBuilder::new().with_name(&key).build(&ui.build_ctx());
                let line = ui.add_node(UiNode::new(Line { widget, shape: Shape::default() }));
                ui.link_nodes(line, self.root, false);
                line
            });
            let before = ui[line].cast::<Line>().map(|line| line.shape.clone()).unwrap_or_default();
            let mut shape = Shape { cells: Vec::new(), depth, backdrop, palette: self.palette };
            for (index, cell) in cells.into_iter().enumerate() {
                let old = before
                    .cells
                    .get(index)
                    .and_then(|(widget, _)| Some((*widget, old_cells.remove(widget)?.0)));
                let old =
                    old.filter(|(_, old)| !restyled && discriminant(&old.look) == discriminant(&cell.look));
                let widget = old.as_ref().map_or_else(|| add_widget(&cell, line, ui), |(widget, _)| *widget);
                self.update_widget(widget, &cell, old.map(|(_, old)| old), ui);
                shape.cells.push((widget, cell.width));
                self.cells.insert(widget, (cell, target.clone()));
            }
            if shape != before {
                let unused = before.cells.iter().filter(|(widget, _)| !self.cells.contains_key(widget));
                unused.for_each(|(widget, _)| ui.send(*widget, WidgetMessage::Remove));
                ui[line].invalidate_layout();
                ui[line].invalidate_visual();
                if let Some(line) = ui[line].cast_mut::<Line>() {
                    line.shape = shape;
                }
            }
            self.lines.insert(key, line);
            order.push(line);
        }
        old_lines.into_values().for_each(|line| ui.send(line, WidgetMessage::Remove));
        // Keys go nowhere once the focused widget is removed, not even to undo or save.
        if had_focus && !self.cells.contains_key(&self.focused) {
            ui.send(self.root, WidgetMessage::Focus);
        }
        if let Some(stack) = ui[self.root].cast_mut::<Stack>().filter(|stack| stack.order != order) {
            stack.order = order;
            stack.invalidate_layout();
        }
    }

    fn update_widget(&self, widget: Handle<UiNode>, cell: &Cell, old: Option<Cell>, ui: &mut UserInterface) {
        let (font, node) = (ui.default_font.clone(), &mut ui[widget]);
        let responds = cell.handler.is_some();
        node.accepts_input = responds;
        node.tab_index.set_value_silent(responds.then_some(FIRST_TAB_INDEX + self.cells.len()));
        node.allow_drop.set_value_silent(responds);
        node.allow_drag.set_value_silent(cell.dragged_as.is_some());
        if old.as_ref().is_some_and(|old| old.tip != cell.tip) {
            node.tooltip = None;
        }
        match &cell.look {
            look if old.is_some_and(|old| old.look == *look) => {}
            Look::Face(face) => {
                node.cast_mut::<Plate>().map_or((), |plate| plate.show(face, self.palette, font))
            }
            Look::Track(marks) => {
                node.cast_mut::<Track>().map_or((), |track| track.show(marks, self.palette))
            }
            Look::TextBox(text) => ui.send_sync(widget, TextMessage::Text(text.clone())),
        }
    }

    /// Scrolls just enough to show a row and, as far as they fit, the deeper rows below it.
    /// They must have been laid out.
    pub fn scroll_to(&self, key: &str, ui: &UserInterface) -> Option<()> {
        let first = *self.lines.get(key)?;
        let depth = |line: Handle<UiNode>| ui[line].cast::<Line>().map(|line| line.shape.depth);
        let below = ui[self.root].cast::<Stack>()?.order.iter().skip_while(|line| **line != first).skip(1);
        let last = below.take_while(|line| depth(**line) > depth(first)).last().map_or(first, |line| *line);
        let (handle, viewer) = ui.find_component_up::<ScrollViewer>(first)?;
        let window = viewer.screen_bounds();
        let above = ui[first].screen_bounds().y() - window.y();
        let beyond = ui[last].screen_bounds().right_bottom_corner().y - window.right_bottom_corner().y;
        let shift = (beyond + 2.0).max(0.0).min(above) / viewer.visual_max_scaling();
        ui.send(handle, ScrollViewerMessage::VerticalScroll(*ui[viewer.v_scroll_bar].value + shift));
        Some(())
    }

    /// Gives the keyboard to a row's text box, or else to the cell that it is dragged by.
    pub fn focus(&self, key: &str, ui: &UserInterface) {
        let mut cells = self.lines.get(key).into_iter().flat_map(|line| ui[*line].children());
        let takes_keys =
            |(cell, _): &(Cell, _)| matches!(cell.look, Look::TextBox(_)) || cell.dragged_as.is_some();
        if let Some(cell) = cells.find(|cell| self.cells.get(cell).is_some_and(takes_keys)) {
            ui.send(*cell, WidgetMessage::Focus);
        }
    }

    pub fn event(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<Event> {
        let widget = message.destination();
        match message.data() {
            Some(WidgetMessage::Focus) => self.focused = widget,
            // A second Delete must not remove the whole node.
            Some(WidgetMessage::KeyDown(key)) if widget == self.root => {
                message.set_handled(!is_for_editor(*key, ui))
            }
            _ => {}
        }
        let (cell, target) = self.cells.get(&widget).filter(|_| ui.is_valid_handle(widget))?.clone();
        // Tooltips are widgets too, so each is built only when it may be needed.
        if message.data() == Some(&WidgetMessage::MouseEnter)
            && !cell.tip.is_empty()
            && ui[widget].tooltip.is_none()
        {
            ui[widget].tooltip = Some(make_simple_tooltip(&mut ui.build_ctx(), &cell.tip));
        }
        let handler = cell.handler.clone().filter(|_| message.direction() == MessageDirection::FromWidget)?;
        let input = match (&cell.look, message.data()) {
            (_, Some(WidgetMessage::Drop(dropped))) => self.dropped(*dropped, ui),
            (Look::TextBox(shown), _) => self.typed(shown, message, ui),
            (Look::Track(_), _) => self.slid(message, ui),
            (Look::Face(_), _) => self.clicked(&cell, message, ui),
        }?;
        if let (Input::Typed(text), Some((cell, _))) = (&input, self.cells.get_mut(&widget)) {
            // The next showing then puts the true value back, if the text was refused.
            cell.look = Look::TextBox(text.clone());
        }
        Some(Event { cell: widget, target, handler, input })
    }

    fn dropped(&self, dropped: Handle<UiNode>, ui: &UserInterface) -> Option<Input> {
        let node = ui.try_get_node(dropped).ok()?;
        let entry = self.cells.get(&dropped).and_then(|(cell, _)| cell.dragged_as.clone());
        entry
            .map(Input::DroppedEntry)
            .or_else(|| Some(Input::DroppedNode(node.cast::<SceneItem>()?.entity_handle.into())))
            .or_else(|| Some(Input::DroppedAsset(node.cast::<AssetItem>()?.path.clone())))
    }

    fn typed(&mut self, shown: &str, message: &UiMessage, ui: &UserInterface) -> Option<Input> {
        let widget = message.destination();
        let text_box = ui[widget].cast::<TextBox>()?;
        let changed = |text: String| (text != shown).then_some(Input::Typed(text));
        if let Some(TextMessage::Text(text)) = message.data() {
            return changed(text.clone());
        }
        match message.data()? {
            WidgetMessage::Focus if self.pressed != widget => self.newly_focused = widget,
            WidgetMessage::Unfocus => self.pressed = Handle::NONE,
            // The first click selects all, so that typing replaces the value.
            WidgetMessage::MouseUp { .. } if std::mem::take(&mut self.newly_focused) == widget => {
                self.pressed = widget;
                if text_box.selection_range.is_none_or(|range| range.begin == range.end) {
                    ui.post(widget, WidgetMessage::Focus);
                }
            }
            WidgetMessage::KeyDown(KeyCode::ArrowUp) => return Some(Input::Step(1.0)),
            WidgetMessage::KeyDown(KeyCode::ArrowDown) => return Some(Input::Step(-1.0)),
            WidgetMessage::KeyDown(KeyCode::Escape) => ui.send_sync(widget, TextMessage::Text(shown.into())),
            // A text box swallows every key, but undo, redo and save must work from it.
            WidgetMessage::KeyDown(key) if is_for_editor(*key, ui) => {
                message.set_handled(false);
                return changed(text_box.text());
            }
            _ => {}
        }
        None
    }

    fn slid(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<Input> {
        let widget = message.destination();
        let (slide, cursor) = match message.data()? {
            WidgetMessage::MouseDown { button: MouseButton::Left, pos } => {
                self.pressed = widget;
                ui.capture_mouse(widget);
                (Slide::Begin, pos)
            }
            WidgetMessage::MouseMove { pos, .. } if self.pressed == widget => (Slide::Move, pos),
            WidgetMessage::MouseUp { button: MouseButton::Left, pos } if self.pressed == widget => {
                self.pressed = Handle::NONE;
                ui.release_mouse_capture();
                (Slide::End, pos)
            }
            _ => return None,
        };
        Some(Input::Slide(slide, ui[widget].cast::<Track>()?.share_at(*cursor)))
    }

    fn clicked(&mut self, cell: &Cell, message: &UiMessage, ui: &UserInterface) -> Option<Input> {
        let (widget, keys) = (message.destination(), ui.keyboard_modifiers());
        match message.data()? {
            WidgetMessage::MouseDown { .. } => self.pressed = widget,
            WidgetMessage::MouseUp { button, .. } if std::mem::take(&mut self.pressed) == widget => {
                return Some(if *button == MouseButton::Right { Input::RightClick } else { Input::Click });
            }
            WidgetMessage::KeyDown(key) => {
                let shortcut = match key {
                    KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => return Some(Input::Click),
                    KeyCode::Delete => Shortcut::Remove,
                    KeyCode::F2 => Shortcut::Rename,
                    KeyCode::KeyD if keys.control => Shortcut::Duplicate,
                    KeyCode::KeyC if keys.control => Shortcut::Copy,
                    KeyCode::KeyV if keys.control => Shortcut::Paste,
                    KeyCode::ArrowUp if keys.control => Shortcut::MoveUp,
                    KeyCode::ArrowDown if keys.control => Shortcut::MoveDown,
                    _ => return None,
                };
                // Otherwise the editor would delete, copy or paste the whole node.
                message.set_handled(true);
                return cell.dragged_as.as_ref().map(|_| Input::Shortcut(shortcut));
            }
            _ => {}
        }
        None
    }
}

/// Whether the key is undo, redo or save.
fn is_for_editor(key: KeyCode, ui: &UserInterface) -> bool {
    ui.keyboard_modifiers().control && matches!(key, KeyCode::KeyZ | KeyCode::KeyY | KeyCode::KeyS)
}

fn add_widget(cell: &Cell, line: Handle<UiNode>, ui: &mut UserInterface) -> Handle<UiNode> {
    let ctx = &mut ui.build_ctx();
    let widget = match &cell.look {
        Look::Face(_) => ctx.add(Plate::new(WidgetBuilder::new().build(ctx))).to_base(),
        Look::Track(_) => ctx.add(Track::new(WidgetBuilder::new().with_name("Track|").build(ctx))).to_base(),
        Look::TextBox(text) => TextBoxBuilder::new(WidgetBuilder::new().with_height(super::line::HEIGHT))
            .with_text(text)
            .with_font_size(FONT_SIZE.into())
            .with_corner_radius(4.0)
            .with_padding(Thickness { left: 5.0, right: 2.0, top: 0.0, bottom: 0.0 })
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(ctx)
            .to_base(),
    };
    ui.link_nodes(widget, line, false);
    widget
}
