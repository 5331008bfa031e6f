//! The widget that draws one lane.

use super::history::{Lane, SPAN};
use crate::ui::fill;
use fyrox::{
    core::{color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    gui::{
        Control, UiNode, UserInterface, define_widget_deref, draw::DrawingContext, message::UiMessage,
        widget::Widget,
    },
};
use fyrox_super_item::{Time, TraceKind};

const GROUND: Color = Color::from_rgba(128, 128, 128, 40);
const PLAYING: Color = Color::opaque(62, 112, 178);
/// Each mark's name, colour, and top and bottom as shares of the height, in the order of drawing.
pub const MARKS: [(TraceKind, &str, Color, [f32; 2]); 4] = [
    (TraceKind::Started, "start", Color::opaque(110, 205, 110), [0.0, 1.0]),
    (TraceKind::Interrupted, "interruption", Color::opaque(236, 172, 60), [0.0, 1.0]),
    (TraceKind::Refused, "refusal", Color::opaque(240, 90, 80), [0.0, 1.0]),
    (TraceKind::Ran, "Processor run", Color::opaque(205, 175, 255), [0.35, 0.65]),
];
const MARK_WIDTH: f32 = 3.0;

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b7c1d0de-6f0e-4f5a-9a53-2c8e1d7b4a60")]
#[reflect(derived_type = "UiNode")]
pub struct Strip {
    pub widget: Widget,
    /// Each block's colour, its two ends as shares of the width, and its top and bottom.
    #[reflect(hidden)]
    #[visit(skip)]
    pub blocks: Vec<(Color, [f32; 2], [f32; 2])>,
}

define_widget_deref!(Strip);

impl Strip {
    /// `now` is at the right edge.
    pub fn show(&mut self, lane: &Lane, now: Time) {
        let across = |time: Time| (1.0 - now.since(time) / SPAN).max(0.0);
        let bar = |&(start, exit): &(Time, Option<Time>)| {
            (PLAYING, [start, exit.unwrap_or(now)].map(across), [0.15, 0.85])
        };
        self.blocks = lane.plays.iter().map(bar).collect();
        for (wanted, _, color, down) in MARKS {
            let marks = lane.marks.iter().filter(|(_, kind)| *kind == wanted);
            self.blocks.extend(marks.map(|(time, _)| (color, [across(*time); 2], down)));
        }
        self.invalidate_visual();
    }
}

impl Control for Strip {
    fn draw(&self, drawing: &mut DrawingContext) {
        let area = self.bounding_rect();
        let (width, height) = (area.w() - MARK_WIDTH, area.h());
        fill(self, drawing, area, 0.0, GROUND);
        for second in 1..SPAN as u32 {
            fill(self, drawing, Rect::new(width * second as f32 / SPAN, 0.0, 1.0, height), 0.0, GROUND);
        }
        for &(color, [left, right], [top, bottom]) in &self.blocks {
            let block = Rect::new(
                left * width,
                top * height,
                (right - left) * width + MARK_WIDTH,
                (bottom - top) * height,
            );
            fill(self, drawing, block, 0.0, color);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
