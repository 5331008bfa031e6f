//! The few widgets that the HUD is made of.

use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    gui::{
        BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        stack_panel::StackPanelBuilder,
        text::{TextBuilder, TextMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
};

pub const INK: Color = Color::opaque(240, 240, 235);
pub const GOLD: Color = Color::opaque(255, 205, 90);
pub const RED: Color = Color::opaque(235, 85, 70);
pub const GREEN: Color = Color::opaque(110, 205, 110);
const SHADE: Color = Color::from_rgba(15, 18, 24, 190);

/// A widget at one of the screen's nine anchors, this far in from the edges.
pub fn anchored(across: HorizontalAlignment, down: VerticalAlignment, margin: Thickness) -> WidgetBuilder {
    WidgetBuilder::new().with_horizontal_alignment(across).with_vertical_alignment(down).with_margin(margin)
}

pub fn block(widget: WidgetBuilder, color: Color, radius: f32, ctx: &mut BuildContext) -> Handle<UiNode> {
    BorderBuilder::new(widget.with_background(Brush::Solid(color).into()))
        .with_stroke_thickness(Thickness::zero().into())
        .with_corner_radius(radius.into())
        .with_pad_by_corner_radius(false)
        .build(ctx)
        .to_base()
}

pub fn panel(widget: WidgetBuilder, content: Handle<UiNode>, ctx: &mut BuildContext) -> Handle<UiNode> {
    // Text takes all the room that it is offered, and a stack offers none along its own axis.
    let fitted = [Orientation::Horizontal, Orientation::Vertical].into_iter().fold(content, |inner, axis| {
        StackPanelBuilder::new(WidgetBuilder::new().with_child(inner))
            .with_orientation(axis)
            .build(ctx)
            .to_base()
    });
    block(widget.with_child(fitted), SHADE, 6.0, ctx)
}

pub fn text(
    widget: WidgetBuilder,
    text: &str,
    size: f32,
    color: Color,
    ctx: &mut BuildContext,
) -> Handle<UiNode> {
    TextBuilder::new(widget.with_foreground(Brush::Solid(color).into()))
        .with_text(text)
        .with_font_size(size.into())
        .build(ctx)
        .to_base()
}

/// Text on a panel, which hides while the text is empty.
#[derive(Debug)]
pub struct Label {
    pub root: Handle<UiNode>,
    text: Handle<UiNode>,
    shown: String,
}

impl Label {
    pub fn new(widget: WidgetBuilder, size: f32, color: Color, ctx: &mut BuildContext) -> Self {
        let padding = Thickness { left: 10.0, top: 5.0, right: 10.0, bottom: 5.0 };
        let text = text(WidgetBuilder::new().with_margin(padding), "", size, color, ctx);
        Self { root: panel(widget.with_visibility(false), text, ctx), text, shown: String::new() }
    }

    pub fn show(&mut self, ui: &UserInterface, text: String) {
        if self.shown != text {
            ui.send(self.root, WidgetMessage::Visibility(!text.is_empty()));
            ui.send(self.text, TextMessage::Text(text.clone()));
            self.shown = text;
        }
    }
}

/// A bar that fills from the left.
#[derive(Debug)]
pub struct Bar {
    pub root: Handle<UiNode>,
    fill: Handle<UiNode>,
    width: f32,
}

impl Bar {
    pub fn new(widget: WidgetBuilder, size: Vector2<f32>, color: Color, ctx: &mut BuildContext) -> Self {
        let inside = anchored(HorizontalAlignment::Left, VerticalAlignment::Stretch, Thickness::uniform(2.0));
        let fill = block(inside, color, 0.0, ctx);
        let root = block(
            widget.with_width(size.x).with_height(size.y).with_visibility(false).with_child(fill),
            SHADE,
            2.0,
            ctx,
        );
        Self { root, fill, width: size.x - 4.0 }
    }

    /// Shows it filled by this share, or hides it.
    pub fn show(&self, ui: &UserInterface, share: Option<f32>) {
        ui.send(self.root, WidgetMessage::Visibility(share.is_some()));
        ui.send(self.fill, WidgetMessage::Width(self.width * share.unwrap_or(0.0).clamp(0.0, 1.0)));
    }
}

/// An outline that shows for a moment.
#[derive(Debug)]
pub struct Flash {
    pub root: Handle<UiNode>,
    seconds_left: f32,
}

impl Flash {
    pub fn new(
        widget: WidgetBuilder,
        color: Color,
        thickness: f32,
        radius: f32,
        ctx: &mut BuildContext,
    ) -> Self {
        let widget = widget
            .with_visibility(false)
            .with_background(Brush::Solid(Color::TRANSPARENT).into())
            .with_foreground(Brush::Solid(color).into());
        let outline = BorderBuilder::new(widget)
            .with_stroke_thickness(Thickness::uniform(thickness).into())
            .with_corner_radius(radius.into());
        Self { root: outline.build(ctx).to_base(), seconds_left: 0.0 }
    }

    pub fn start(&mut self) {
        self.seconds_left = 0.2;
    }

    pub fn update(&mut self, ui: &UserInterface, dt: f32) {
        ui.send(self.root, WidgetMessage::Visibility(self.seconds_left > 0.0));
        self.seconds_left -= dt;
    }
}
