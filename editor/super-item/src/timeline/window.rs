//! The timeline's window: Pause, the choice of character, and the lanes.

use super::{
    history::{History, SPAN},
    strip::{MARKS, Strip},
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    gui::{
        BuildContext, Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
        brush::Brush,
        check_box::{CheckBox, CheckBoxBuilder, CheckBoxMessage},
        dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
        grid::{Column, GridBuilder, Row},
        message::UiMessage,
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        text::{TextBuilder, TextMessage},
        utils::make_dropdown_list_option,
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};

/// A crowd has more lanes than anyone can read; choose a character to see the rest.
const MOST_LANES: usize = 60;
const SIZE: Vector2<f32> = Vector2::new(1000.0, 280.0);
const EVERYONE: &str = "All characters";

struct LaneRow {
    root: Handle<UiNode>,
    title: Handle<UiNode>,
    strip: Handle<UiNode>,
    note: Handle<UiNode>,
}

pub struct TimelineWindow {
    window: Handle<Window>,
    pause: Handle<CheckBox>,
    choice: Handle<DropdownList>,
    clock: Handle<UiNode>,
    list: Handle<UiNode>,
    rows: Vec<LaneRow>,
    /// How many characters the choice lists, and which of them is chosen.
    listed: usize,
    chosen: Option<usize>,
    /// The user has closed it, so Play does not open it again.
    is_unwanted: bool,
    pub is_open: bool,
    pub is_paused: bool,
    pub is_stale: bool,
}

fn label(widget: WidgetBuilder, text: &str, ctx: &mut BuildContext) -> Handle<UiNode> {
    TextBuilder::new(widget.with_margin(Thickness::left_right(6.0)))
        .with_text(text)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx)
        .to_base()
}

impl LaneRow {
    fn new(ctx: &mut BuildContext) -> Self {
        let [title, note] = [0, 2].map(|column| label(WidgetBuilder::new().on_column(column), "", ctx));
        let widget = WidgetBuilder::new().on_column(1).with_margin(Thickness::uniform(2.0)).build(ctx);
        let strip = ctx.add_node(UiNode::new(Strip { widget, blocks: Vec::new() }));
        let root = GridBuilder::new(WidgetBuilder::new().with_children([title, strip, note]))
            .add_row(Row::strict(22.0))
            .add_columns(vec![Column::strict(200.0), Column::stretch(), Column::strict(340.0)])
            .build(ctx);
        Self { root: root.to_base(), title, strip, note }
    }
}

impl TimelineWindow {
    pub fn new(ui: &mut UserInterface) -> Self {
        let ctx = &mut ui.build_ctx();
        let spaced = || WidgetBuilder::new().with_margin(Thickness::uniform(3.0));
        let pause = CheckBoxBuilder::new(spaced().with_vertical_alignment(VerticalAlignment::Center))
            .with_content(label(WidgetBuilder::new(), "Pause", ctx))
            .build(ctx);
        let choice = DropdownListBuilder::new(spaced().with_width(150.0))
            .with_items(vec![make_dropdown_list_option(ctx, EVERYONE)])
            .with_selected(0)
            .with_close_on_selection(true)
            .build(ctx);
        let legend = MARKS.map(|(_, name, color, _)| {
            label(WidgetBuilder::new().with_foreground(Brush::Solid(color).into()), name, ctx)
        });
        let clock = label(WidgetBuilder::new(), "", ctx);
        let tools =
            WidgetBuilder::new().with_child(pause).with_child(choice).with_children(legend).with_child(clock);
        let tools = StackPanelBuilder::new(tools).with_orientation(Orientation::Horizontal).build(ctx);
        let list =
            StackPanelBuilder::new(WidgetBuilder::new().with_name("Super Item Lanes")).build(ctx).to_base();
        let lanes = ScrollViewerBuilder::new(WidgetBuilder::new().on_row(1)).with_content(list).build(ctx);
        let content = GridBuilder::new(WidgetBuilder::new().with_child(tools).with_child(lanes))
            .add_rows(vec![Row::strict(30.0), Row::stretch()])
            .add_column(Column::stretch())
            .build(ctx);
        let widget =
            WidgetBuilder::new().with_name("SuperItemTimeline").with_width(SIZE.x).with_height(SIZE.y);
        let window = WindowBuilder::new(widget)
            .open(false)
            .with_title(WindowTitle::text("Super Item Timeline"))
            .with_tab_label("Timeline")
            .with_content(content)
            .build(ctx);
        Self {
            window,
            pause,
            choice,
            clock,
            list,
            rows: Vec::new(),
            listed: 0,
            chosen: None,
            is_unwanted: false,
            is_open: false,
            is_paused: false,
            is_stale: true,
        }
    }

    pub fn open(&mut self, ui: &UserInterface) {
        self.is_unwanted = false;
        if !std::mem::replace(&mut self.is_open, true) {
            let room = (ui.screen_size() - SIZE).sup(&Vector2::zeros());
            let alignment = WindowAlignment::Position(Vector2::new(room.x / 2.0, room.y * 0.95));
            ui.send(self.window, WindowMessage::Open { alignment, modal: false, focus_content: false });
        }
    }

    /// Gets ready for a new game.
    pub fn restart(&mut self, ui: &UserInterface) {
        ui.send(self.pause, CheckBoxMessage::Check(Some(false)));
        ui.send(self.choice, DropdownListMessage::Selection(Some(0)));
        self.is_stale = true;
        if !self.is_unwanted {
            self.open(ui);
        }
    }

    pub fn handle(&mut self, message: &UiMessage) {
        if let Some(WindowMessage::Close) = message.data_for(self.window) {
            (self.is_open, self.is_unwanted) = (false, true);
        } else if let Some(CheckBoxMessage::Check(paused)) = message.data_from(self.pause) {
            self.is_paused = *paused == Some(true);
        } else if let Some(DropdownListMessage::Selection(choice)) = message.data_from(self.choice) {
            (self.chosen, self.is_stale) = (choice.and_then(|choice| choice.checked_sub(1)), true);
        }
    }

    fn list_characters(&mut self, history: &History, ui: &mut UserInterface) {
        if self.listed > history.characters.len() {
            let everyone = make_dropdown_list_option(&mut ui.build_ctx(), EVERYONE);
            ui.send(self.choice, DropdownListMessage::Items(vec![everyone]));
            self.listed = 0;
        }
        for (_, name) in &history.characters[std::mem::replace(&mut self.listed, history.characters.len())..]
        {
            let option = make_dropdown_list_option(&mut ui.build_ctx(), name);
            ui.send(self.choice, DropdownListMessage::AddItem(option));
        }
    }

    pub fn refresh(&mut self, history: &History, ui: &mut UserInterface) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        self.list_characters(history, ui);
        let clock = if history.characters.is_empty() {
            "Press Play, and use an item.".into()
        } else {
            format!("The {SPAN} s up to {:.1} s", history.now.seconds())
        };
        ui.send(self.clock, TextMessage::Text(clock));

        let chosen = history.lanes.iter().filter(|lane| self.chosen.is_none_or(|it| it == lane.character));
        let lanes: Vec<_> = chosen.take(MOST_LANES).collect();
        for row in self.rows.drain(lanes.len().min(self.rows.len())..) {
            ui.send(row.root, WidgetMessage::Remove);
        }
        while self.rows.len() < lanes.len() {
            let row = LaneRow::new(&mut ui.build_ctx());
            ui.send(row.root, WidgetMessage::LinkWith(self.list));
            self.rows.push(row);
        }
        for (row, lane) in self.rows.iter().zip(lanes) {
            ui.send(row.title, TextMessage::Text(lane.title.clone()));
            ui.send(row.note, TextMessage::Text(lane.note.clone()));
            if let Ok(strip) = ui.try_get_mut_of_type::<Strip>(row.strip) {
                strip.show(lane, history.now);
            }
        }
    }
}
