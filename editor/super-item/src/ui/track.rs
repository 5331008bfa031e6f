//! The widget that draws a stretch of time, with things on it to drag.

use super::{palette::Palette, plate::fill};
use fyrox::{
    core::{algebra::Vector2, math::Rect, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    gui::{
        Control, UiNode, UserInterface, define_widget_deref, draw::DrawingContext, message::UiMessage,
        widget::Widget,
    },
};
use fyrox_super_item::Severity;

/// Room at each end for half a grip.
const MARGIN: f32 = 5.0;

/// What a track shows. Every place is a share of its length.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub clip_end: f32,
    pub signals: Vec<f32>,
    pub bar: Option<[f32; 2]>,
    pub grips: Vec<f32>,
    pub playhead: f32,
    /// Whether the playhead has its handle here.
    pub is_ruler: bool,
}

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0d0a3f6c-51a4-4f0b-8f55-6f1f0c7d9a04")]
#[reflect(derived_type = "UiNode")]
pub struct Track {
    pub widget: Widget,
    #[reflect(hidden)]
    #[visit(skip)]
    content: (Marks, Palette),
}

define_widget_deref!(Track);

impl Track {
    pub fn new(widget: Widget) -> Self {
        Self { widget, content: Default::default() }
    }

    pub fn show(&mut self, marks: &Marks, palette: Palette) {
        self.content = (marks.clone(), palette);
        self.invalidate_visual();
    }

    fn length(&self) -> f32 {
        (self.actual_local_size().x - 2.0 * MARGIN).max(1.0)
    }

    /// The share of its length at a place on the screen. It goes on past both ends.
    pub fn share_at(&self, cursor: Vector2<f32>) -> f32 {
        (self.screen_to_local(cursor).x - MARGIN) / self.length()
    }
}

impl Control for Track {
    fn draw(&self, drawing: &mut DrawingContext) {
        let ((marks, palette), area) = (&self.content, self.bounding_rect());
        let x = |share: f32| (MARGIN + share.clamp(0.0, 1.0) * self.length()).round();
        let between = |[from, to]: [f32; 2], inset: f32| {
            Rect::new(x(from), inset, (x(to) - x(from)).max(0.0), area.h() - 2.0 * inset)
        };
        let upright = |share, width: f32, inset: f32| {
            Rect::new(x(share) - (width / 2.0).floor(), inset, width, area.h() - 2.0 * inset)
        };
        fill(self, drawing, area, 4.0, palette.field);
        fill(
            self,
            drawing,
            between([0.0, marks.clip_end], 0.0),
            0.0,
            palette.film(if marks.is_ruler { 40 } else { 14 }),
        );
        if let Some(bar) = marks.bar {
            fill(self, drawing, between(bar, 6.0), 0.0, palette.accent);
        }
        for signal in &marks.signals {
            fill(self, drawing, upright(*signal, 2.0, 0.0), 0.0, palette.severity(Some(Severity::Warning)));
        }
        for grip in &marks.grips {
            fill(self, drawing, upright(*grip, 7.0, 3.0), 2.0, palette.severity(None));
        }
        let (width, radius) = if marks.is_ruler { (7.0, 2.0) } else { (1.0, 0.0) };
        fill(self, drawing, upright(marks.playhead, width, 0.0), radius, palette.strong);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
