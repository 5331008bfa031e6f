//! What a panel shows, as plain values.

use super::{Icon, Marks};
use crate::{desk::Desk, target::Target};
use fyrox::{core::pool::Handle, scene::node::Node};
use fyrox_super_item::Severity;
use std::{path::PathBuf, rc::Rc};

/// One line of a panel.
#[derive(Default)]
pub struct Row {
    /// Rows with the same key share widgets from one showing to the next.
    pub key: String,
    /// What its cells edit.
    pub target: Option<Target>,
    pub depth: u8,
    pub backdrop: Backdrop,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Backdrop {
    #[default]
    None,
    /// Nothing, with space above.
    Apart,
    Title,
    Section,
    Entry,
    Chosen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Width {
    Fixed(f32),
    /// What its text needs.
    Fit,
    /// What its text needs, and a share of what is left.
    Grow,
    /// A share of what is left.
    Fill,
    /// One of this many cells that together take a share.
    Split(usize),
    /// Up to the column where values start.
    Label,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Dim,
    Heading,
    /// A value that opens a list.
    Field,
    Button,
    /// A button that is switched on, or that the panel leads to.
    Accent,
    Tab,
    ChosenTab,
    Note(Option<Severity>),
}

/// The look of a cell that is not typed in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Face {
    pub tone: Tone,
    pub icon: Option<Icon>,
    pub text: String,
    /// Dimmer text, beside or below.
    pub detail: String,
    pub stacked: bool,
    pub faded: bool,
    /// The worst problem behind it.
    pub alert: Option<Severity>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Face(Face),
    TextBox(String),
    Track(Marks),
}

/// What the user did to a cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Click,
    RightClick,
    Typed(String),
    /// An arrow key in a text box: 1 for up and -1 for down.
    Step(f64),
    Shortcut(Shortcut),
    /// The mouse is at this share of a track's length.
    Slide(Slide, f32),
    /// Another cell was dropped on it. This is that cell's [`Cell::dragged_as`].
    DroppedEntry(String),
    DroppedNode(Handle<Node>),
    DroppedAsset(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slide {
    Begin,
    Move,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    Rename,
    Duplicate,
    MoveUp,
    MoveDown,
    Copy,
    Paste,
    Remove,
}

pub type Handler = Rc<dyn Fn(&mut Desk, Input)>;

#[derive(Clone)]
pub struct Cell {
    pub look: Look,
    pub width: Width,
    pub tip: String,
    pub dragged_as: Option<String>,
    pub handler: Option<Handler>,
}

impl Cell {
    fn of(look: Look) -> Self {
        Self { look, width: Width::Fill, tip: String::new(), dragged_as: None, handler: None }
    }

    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self::of(Look::Face(Face { tone, text: text.into(), ..Face::default() }))
    }

    pub fn text_box(text: impl Into<String>) -> Self {
        Self::of(Look::TextBox(text.into()))
    }

    pub fn track(marks: Marks) -> Self {
        Self::of(Look::Track(marks))
    }

    /// A button that is only an icon.
    pub fn tool(icon: Icon, tip: impl Into<String>) -> Self {
        Self::new(Tone::Plain, "").icon(icon).width(Width::Fixed(22.0)).tip(tip)
    }

    pub fn button(text: impl Into<String>) -> Self {
        Self::new(Tone::Button, text).width(Width::Grow)
    }

    /// A button that shows whether it is on.
    pub fn chip(text: impl Into<String>, on: bool) -> Self {
        Self::new(if on { Tone::Accent } else { Tone::Button }, text).width(Width::Grow)
    }

    fn face(mut self, change: impl FnOnce(&mut Face)) -> Self {
        if let Look::Face(face) = &mut self.look {
            change(face);
        }
        self
    }

    pub fn icon(self, icon: Icon) -> Self {
        self.face(|face| face.icon = Some(icon))
    }

    pub fn beside(self, detail: impl Into<String>) -> Self {
        self.face(|face| face.detail = detail.into())
    }

    pub fn below(self, detail: impl Into<String>) -> Self {
        self.face(|face| (face.detail, face.stacked) = (detail.into(), true))
    }

    pub fn faded(self, faded: bool) -> Self {
        self.face(|face| face.faded = faded)
    }

    pub fn alert(self, alert: Option<Severity>) -> Self {
        self.face(|face| face.alert = alert)
    }

    pub fn width(self, width: Width) -> Self {
        Self { width, ..self }
    }

    pub fn tip(self, tip: impl Into<String>) -> Self {
        Self { tip: tip.into(), ..self }
    }

    pub fn on(self, handler: impl Fn(&mut Desk, Input) + 'static) -> Self {
        Self { handler: Some(Rc::new(handler)), ..self }
    }

    pub fn on_click(self, handler: impl Fn(&mut Desk) + 'static) -> Self {
        self.on(move |desk, input| {
            if input == Input::Click {
                handler(desk);
            }
        })
    }
}
