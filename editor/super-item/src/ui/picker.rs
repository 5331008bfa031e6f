//! The pop-up behind every drop-down, catalogue and row menu.

use super::{Backdrop, Cell, Event, Handler, Input, Row, Sheet, Tone, line::HEIGHT, plate::FONT_SIZE};
use crate::{desk::Desk, target::Target};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    gui::{
        Thickness, UiNode, UserInterface, VerticalAlignment,
        grid::{Column, GridBuilder, Row as GridRow},
        message::{KeyCode, UiMessage},
        popup::{Placement, PopupBuilder, PopupMessage},
        scroll_viewer::ScrollViewerBuilder,
        style::{Style, resource::StyleResourceExt},
        text::TextMessage,
        text_box::{EmptyTextPlaceholder, TextBoxBuilder, TextCommitMode},
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use std::rc::Rc;

/// More matches than this are left to the search.
const MOST_SHOWN: usize = 150;

#[derive(Clone)]
pub struct Choice {
    pub label: String,
    pub detail: String,
    pub group: String,
    handler: Handler,
}

impl Choice {
    pub fn new(label: impl Into<String>, run: impl Fn(&mut Desk) + 'static) -> Self {
        let handler = Rc::new(move |desk: &mut Desk, _| run(desk));
        Self { label: label.into(), detail: String::new(), group: String::new(), handler }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn group(self, group: impl Into<String>) -> Self {
        Self { group: group.into(), ..self }
    }
}

type NewChoice = Box<dyn Fn(&str) -> Choice>;

#[derive(Default)]
pub struct Menu {
    pub choices: Vec<Choice>,
    /// The label of the present value.
    pub current: String,
    /// Whether the details are sentences, which go below their labels.
    pub described: bool,
    /// Whether the choices are commands, which need no search.
    pub commands: bool,
    /// Makes the choice that adds what was typed.
    pub new: Option<NewChoice>,
}

impl From<Vec<Choice>> for Menu {
    fn from(choices: Vec<Choice>) -> Self {
        Self { choices, ..Self::default() }
    }
}

/// An open menu.
pub struct Picker {
    menu: Menu,
    target: Option<Target>,
    anchor: Handle<UiNode>,
    popup: Handle<UiNode>,
    content: Handle<UiNode>,
    search: Handle<UiNode>,
    sheet: Sheet,
    matches: Vec<Choice>,
    highlighted: usize,
    typed: String,
}

impl Picker {
    pub fn open(menu: Menu, target: Option<Target>, anchor: Handle<UiNode>, ui: &mut UserInterface) -> Self {
        let (screen, below) =
            (ui.screen_size(), ui.try_get_node(anchor).map(|it| it.screen_bounds()).unwrap_or_default());
        let [screen, corner] =
            [screen, below.right_bottom_corner()].map(|it| ui.screen_to_root_canvas_space(it));
        let searchable = menu.new.is_some() || menu.described || (!menu.commands && menu.choices.len() > 4);
        let groups =
            menu.choices.chunk_by(|a, b| a.group == b.group).filter(|it| !it[0].group.is_empty()).count();
        let lines = menu.choices.len() as f32 * if menu.described { 2.2 } else { 1.0 } + groups as f32;
        let height = (lines + if searchable { 2.2 } else { 0.0 }) * (HEIGHT + 2.0) + 12.0;
        let width = if menu.described { 380.0 } else { 250.0 };
        let size = Vector2::new(width, height.min(460.0)).inf(&screen);
        let position =
            Vector2::new(corner.x - size.x, corner.y + 2.0).inf(&(screen - size)).sup(&Vector2::zeros());

        let sheet = Sheet::new("Super Item Picker", ui);
        let ctx = &mut ui.build_ctx();
        let hint = if menu.new.is_some() { "Search, or type a new name" } else { "Search" };
        let search = WidgetBuilder::new().with_margin(Thickness::uniform(4.0)).with_height(HEIGHT + 2.0);
        let search = TextBoxBuilder::new(search.with_visibility(searchable))
            .with_text_commit_mode(TextCommitMode::Immediate)
            .with_empty_text_placeholder(EmptyTextPlaceholder::Text(hint))
            .with_font_size(FONT_SIZE.into())
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(ctx);
        let list =
            ScrollViewerBuilder::new(WidgetBuilder::new().on_row(1)).with_content(sheet.root).build(ctx);
        // They would show until the first layout finds that they are not needed.
        for bar in [ctx[list].h_scroll_bar, ctx[list].v_scroll_bar] {
            ctx[bar].set_visibility(false);
        }
        let content = GridBuilder::new(WidgetBuilder::new().with_child(search).with_child(list))
            .add_row(GridRow::auto())
            .add_row(GridRow::stretch())
            .add_column(Column::stretch())
            .build(ctx);
        let popup = PopupBuilder::new(
            WidgetBuilder::new()
                .with_foreground(ctx.style.property(Style::BRUSH_BRIGHT))
                .with_width(size.x)
                .with_height(size.y),
        )
        .with_content(content)
        .with_smart_placement(false)
        .with_placement(Placement::Position {
            position: position * (ctx.inner().screen_size().x / screen.x),
            target: anchor,
        })
        .build(ctx);
        ui.send(popup, PopupMessage::Open);
        let (popup, content) = (popup.to_base(), content.to_base());
        let search = if searchable { search.to_base() } else { Handle::NONE };
        let mut picker = Self {
            menu,
            target,
            anchor,
            popup,
            content,
            search,
            sheet,
            matches: Vec::new(),
            highlighted: 0,
            typed: String::new(),
        };
        picker.filter("", ui);
        picker
    }

    pub fn close(self, ui: &UserInterface) {
        ui.send(self.popup, WidgetMessage::Remove);
        if ui.is_valid_handle(self.anchor) {
            ui.send(self.anchor, WidgetMessage::Focus);
        }
    }

    pub fn was_dismissed(&self, message: &UiMessage) -> bool {
        message.data_from(self.popup) == Some(&PopupMessage::Close)
            || message.data() == Some(&WidgetMessage::KeyDown(KeyCode::Escape))
    }

    /// The choice that the message makes, if it makes one.
    pub fn event(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<Event> {
        if let Some(event) = self.sheet.event(message, ui) {
            return Some(Event { cell: self.anchor, ..event });
        }
        if let Some(TextMessage::Text(typed)) = message.data_from(self.search) {
            self.filter(typed.trim(), ui);
        } else if message.data_from(self.content) == Some(&WidgetMessage::Focus) && self.search.is_some() {
            ui.send(self.search, WidgetMessage::Focus);
        } else if let Some(WidgetMessage::Text(letters)) = message.data().filter(|_| self.search.is_none()) {
            // A short list has no search box, but typing still finds a choice.
            self.typed.push_str(&letters.to_lowercase());
            let found = self.matches.iter().position(|it| it.label.to_lowercase().starts_with(&self.typed));
            self.highlighted = found?;
            self.show(ui);
        } else if let Some(WidgetMessage::KeyDown(key)) = message.data() {
            message.set_handled(true);
            self.highlighted = match key {
                KeyCode::ArrowDown => (self.highlighted + 1).min(self.matches.len().saturating_sub(1)),
                KeyCode::ArrowUp => self.highlighted.saturating_sub(1),
                KeyCode::Enter | KeyCode::NumpadEnter => {
                    let handler = self.matches.get(self.highlighted)?.handler.clone();
                    return Some(Event {
                        cell: self.anchor,
                        target: self.target.clone(),
                        handler,
                        input: Input::Click,
                    });
                }
                _ => return None,
            };
            self.show(ui);
            self.sheet.scroll_to(&self.highlighted.to_string(), ui);
        }
        None
    }

    fn filter(&mut self, typed: &str, ui: &mut UserInterface) {
        let wanted = typed.to_lowercase();
        // Lower is a closer match.
        let rank = |choice: &Choice| {
            let label = choice.label.to_lowercase();
            let all = [label.as_str(), &choice.group, &choice.detail].join(" ").to_lowercase();
            let has_words = |text: &str| wanted.split_whitespace().all(|word| text.contains(word));
            let anywhere = self.menu.new.is_none() && has_words(&all);
            [label == wanted, label.starts_with(&wanted), has_words(&label), anywhere]
                .iter()
                .position(|found| *found)
        };
        self.matches =
            self.menu.choices.iter().filter(|it| rank(it).is_some()).take(MOST_SHOWN).cloned().collect();
        let best = self.matches.iter().enumerate().min_by_key(|(_, choice)| match typed {
            "" => Some(usize::from(choice.label != self.menu.current)),
            _ => rank(choice),
        });
        self.highlighted = best.map_or(0, |(index, _)| index);
        let is_new = !typed.is_empty() && best.is_none_or(|(_, choice)| rank(choice) != Some(0));
        self.matches.extend(self.menu.new.as_ref().filter(|_| is_new).map(|new| new(typed)));
        self.show(ui);
    }

    fn show(&mut self, ui: &mut UserInterface) {
        let (mut rows, mut group) = (Vec::new(), "");
        let plain = |key: &str, text: &str| Row {
            key: key.into(),
            cells: vec![Cell::new(Tone::Dim, text)],
            ..Row::default()
        };
        for (index, choice) in self.matches.iter().enumerate() {
            if std::mem::replace(&mut group, &choice.group) != group && !group.is_empty() {
                rows.push(Row { backdrop: Backdrop::Entry, ..plain(group, &group.to_uppercase()) });
            }
            let cell =
                Cell { handler: Some(choice.handler.clone()), ..Cell::new(Tone::Heading, &choice.label) };
            rows.push(Row {
                key: index.to_string(),
                target: self.target.clone(),
                backdrop: if index == self.highlighted { Backdrop::Chosen } else { Backdrop::None },
                cells: vec![if self.menu.described {
                    cell.below(&choice.detail)
                } else {
                    cell.beside(&choice.detail)
                }],
                ..Row::default()
            });
        }
        if rows.is_empty() {
            rows.push(plain(
                "empty",
                if self.menu.new.is_some() { "None yet. Type a name." } else { "Nothing matches." },
            ));
        }
        self.sheet.show(rows, ui);
    }
}
