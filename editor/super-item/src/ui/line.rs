//! The widgets that lay out a row, and a stack of rows.

use super::{Backdrop, Width, palette::Palette, plate::fill};
use fyrox::{
    core::{
        algebra::Vector2, math::Rect, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    gui::{
        Control, UiNode, UserInterface, define_widget_deref, draw::DrawingContext, message::UiMessage,
        widget::Widget,
    },
};

pub const HEIGHT: f32 = 22.0;
const INDENT: f32 = 9.0;
const GAP: f32 = 2.0;
/// Values start at this share of a row's width, whatever its depth.
const LABEL_SHARE: f32 = 0.47;

/// Cells side by side, over a backdrop.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0d0a3f6c-51a4-4f0b-8f55-6f1f0c7d9a01")]
#[reflect(derived_type = "UiNode")]
pub struct Line {
    pub widget: Widget,
    #[reflect(hidden)]
    #[visit(skip)]
    pub shape: Shape,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape {
    pub cells: Vec<(Handle<UiNode>, Width)>,
    pub depth: u8,
    pub backdrop: Backdrop,
    pub palette: Palette,
}

define_widget_deref!(Line);

impl Line {
    fn area(&self, size: Vector2<f32>) -> Rect<f32> {
        let top = match self.shape.backdrop {
            Backdrop::Title | Backdrop::Apart => 7.0,
            Backdrop::Section => 3.0,
            _ => 2.0,
        };
        let left = f32::from(self.shape.depth) * INDENT;
        Rect::new(left, top, (size.x - left).max(0.0), size.y - top)
    }

    fn widths(&self, ui: &UserInterface, total: f32) -> Vec<f32> {
        let area = self.area(Vector2::new(total, 0.0));
        let least = |(cell, width): &(Handle<UiNode>, Width)| match width {
            Width::Fixed(width) => *width,
            Width::Fit | Width::Grow => super::plate::natural_width(ui, *cell),
            Width::Fill | Width::Split(_) => 0.0,
            Width::Label => (total * LABEL_SHARE).min(190.0).round() - area.x(),
        };
        let cells = &self.shape.cells;
        let shares = |(_, width): &(Handle<UiNode>, Width)| match width {
            Width::Fill | Width::Grow => 1.0,
            Width::Split(cells) => 1.0 / *cells as f32,
            _ => 0.0,
        };
        let least: Vec<_> = cells.iter().map(least).collect();
        let left = area.w() - least.iter().sum::<f32>() - GAP * (cells.len() as f32 - 1.0);
        let share = left / cells.iter().map(shares).sum::<f32>().max(1.0);
        cells.iter().zip(least).map(|(cell, least)| (least + share * shares(cell)).max(0.0)).collect()
    }
}

impl Control for Line {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        let total = if available.x.is_finite() { available.x } else { 300.0 };
        let mut height = HEIGHT;
        for ((cell, _), width) in self.shape.cells.iter().zip(self.widths(ui, total)) {
            ui.measure_node(*cell, Vector2::new(width, f32::INFINITY));
            height = height.max(ui[*cell].desired_size().y);
        }
        Vector2::new(total, height + self.area(available).y())
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        let area = self.area(size);
        let mut x = area.x();
        for ((cell, _), width) in self.shape.cells.iter().zip(self.widths(ui, size.x)) {
            ui.arrange_node(
                *cell,
                &Rect::new(x.round(), area.y(), (x + width).round() - x.round(), area.h()),
            );
            x += width + GAP;
        }
        size
    }

    fn draw(&self, drawing: &mut DrawingContext) {
        let (size, palette) = (self.actual_local_size(), self.shape.palette);
        for level in 0..self.shape.depth {
            let guide = Rect::new(f32::from(level) * INDENT + 3.0, 0.0, 1.0, size.y);
            fill(self, drawing, guide, 0.0, palette.film(22));
        }
        let color = match self.shape.backdrop {
            Backdrop::None | Backdrop::Apart => return,
            Backdrop::Title => palette.accent.with_new_alpha(70),
            Backdrop::Section => palette.film(22),
            Backdrop::Entry => palette.film(11),
            Backdrop::Chosen => palette.accent.with_new_alpha(150),
        };
        fill(self, drawing, self.area(size), 4.0, color);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

/// Rows from top to bottom. The engine's stack panel can only append.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0d0a3f6c-51a4-4f0b-8f55-6f1f0c7d9a02")]
#[reflect(derived_type = "UiNode")]
pub struct Stack {
    pub widget: Widget,
    pub order: Vec<Handle<UiNode>>,
}

define_widget_deref!(Stack);

impl Control for Stack {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        self.order.iter().fold(Vector2::zeros(), |size, row| {
            ui.measure_node(*row, Vector2::new(available.x, f32::INFINITY));
            Vector2::new(ui[*row].desired_size().x, size.y + ui[*row].desired_size().y)
        })
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        self.order.iter().fold(0.0, |y, row| {
            let height = ui[*row].desired_size().y;
            ui.arrange_node(*row, &Rect::new(0.0, y, size.x, height));
            y + height
        });
        size
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
