//! The one widget behind every label, button, switch, tab and drop-down. The engine's button
//! alone is three widgets, and building widgets is most of the cost of showing an item.

use super::{Face, Icon, Tone, line::HEIGHT, palette::Palette};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, pool::Handle, reflect::prelude::*,
        type_traits::prelude::*, visitor::prelude::*,
    },
    gui::{
        Control, HorizontalAlignment, UiNode, UserInterface,
        brush::Brush,
        define_widget_deref,
        draw::{CommandTexture, Draw, DrawingContext},
        font::FontResource,
        formatted_text::{FormattedText, FormattedTextBuilder, WrapMode},
        message::UiMessage,
        widget::{Widget, WidgetMessage},
    },
};
use std::cell::RefCell;

pub const FONT_SIZE: f32 = 13.0;
const PADDING: f32 = 5.0;
const ICON: f32 = 15.0;
const ALERT: f32 = 11.0;

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0d0a3f6c-51a4-4f0b-8f55-6f1f0c7d9a03")]
#[reflect(derived_type = "UiNode")]
pub struct Plate {
    pub widget: Widget,
    #[reflect(hidden)]
    #[visit(skip)]
    content: Content,
}

#[derive(Clone, Debug, Default)]
struct Content {
    face: Face,
    palette: Palette,
    /// The text and the detail, if there are any.
    texts: [Option<Run>; 2],
    hovered: bool,
}

#[derive(Clone, Debug)]
struct Run {
    text: RefCell<FormattedText>,
    natural: Vector2<f32>,
    area: std::cell::Cell<Rect<f32>>,
}

define_widget_deref!(Plate);

pub fn fill(widget: &Widget, drawing: &mut DrawingContext, area: Rect<f32>, radius: f32, color: Color) {
    if radius > 0.0 {
        drawing.push_rounded_rect_filled(&area, radius, 4);
    } else {
        drawing.push_rect_filled(&area, None);
    }
    commit(widget, drawing, color);
}

fn commit(widget: &Widget, drawing: &mut DrawingContext, color: Color) {
    drawing.commit(widget.clip_bounds(), Brush::Solid(color), CommandTexture::None, &widget.material, None);
}

/// The width at which a cell shows all of its text on one line.
pub fn natural_width(ui: &UserInterface, cell: Handle<UiNode>) -> f32 {
    ui[cell].cast::<Plate>().map_or(60.0, |plate| {
        let [text, detail] =
            plate.content.texts.each_ref().map(|run| run.as_ref().map_or(0.0, |run| run.natural.x));
        let gap = if detail > 0.0 { PADDING } else { 0.0 };
        let (left, right) = plate.margins();
        (left + right + if plate.content.face.stacked { text.max(detail) } else { text + gap + detail })
            .ceil()
            + 1.0
    })
}

impl Plate {
    pub fn new(widget: Widget) -> Self {
        Self { widget, content: Content::default() }
    }

    pub fn show(&mut self, face: &Face, palette: Palette, font: FontResource) {
        let color = match face.tone {
            _ if face.faded => palette.dim,
            Tone::Dim => palette.dim,
            Tone::Heading | Tone::ChosenTab => palette.strong,
            Tone::Accent => Color::WHITE,
            Tone::Note(severity) => palette.severity(severity),
            _ => palette.text,
        };
        let centred = matches!(face.tone, Tone::Button | Tone::Accent | Tone::Tab | Tone::ChosenTab);
        let run = |text: &str, color, size: f32, wraps| {
            let mut text = FormattedTextBuilder::new(font.clone())
                .with_text(text.to_owned())
                .with_brush(Brush::Solid(color))
                .with_font_size(size.into())
                .with_horizontal_alignment(if centred {
                    HorizontalAlignment::Center
                } else {
                    HorizontalAlignment::Left
                })
                .with_wrap(if wraps { WrapMode::Word } else { WrapMode::NoWrap })
                .with_trim_text(!wraps)
                .with_line_space(1.5)
                .with_constraint(Vector2::repeat(f32::INFINITY))
                .build();
            Run { natural: text.measure(), text: text.into(), area: Default::default() }
        };
        let is_label = face.tone == Tone::Plain && face.detail.is_empty() && face.icon.is_none();
        let wraps = is_label || matches!(face.tone, Tone::Note(_) | Tone::Dim);
        let detail_color = if face.tone == Tone::ChosenTab { palette.severity(None) } else { palette.dim };
        self.content.texts = [
            (!face.text.is_empty()).then(|| run(&face.text, color, FONT_SIZE, wraps)),
            (!face.detail.is_empty()).then(|| run(&face.detail, detail_color, FONT_SIZE - 1.0, face.stacked)),
        ];
        (self.content.face, self.content.palette) = (face.clone(), palette);
        // Tests find it by its name.
        let icon = face.icon.map(|icon| format!("{icon:?}")).unwrap_or_default();
        self.set_name(format!("{icon}|{}\n{}", face.text, face.detail).trim_end());
        self.invalidate_layout();
        self.invalidate_visual();
    }

    fn margins(&self) -> (f32, f32) {
        let face = &self.content.face;
        let room = |needed: bool, room| if needed { room } else { 0.0 };
        let right = room(face.tone == Tone::Field, ICON - 2.0) + room(face.alert.is_some(), ALERT);
        let padding = if matches!(face.tone, Tone::Tab | Tone::ChosenTab) || face.text.len() < 3 {
            1.0
        } else {
            PADDING
        };
        let padding = if face.tone == Tone::Field { PADDING } else { padding };
        (padding + room(face.icon.is_some(), ICON), padding + right)
    }

    /// Places the texts within this width, and returns the height that they take.
    fn lay_out(&self, width: f32) -> f32 {
        let (left, right) = self.margins();
        let (mut x, mut y, mut bottom) = (left, 0.0, 0.0_f32);
        for run in self.content.texts.iter().flatten() {
            let room = (width - right - x).max(1.0);
            let mut text = run.text.borrow_mut();
            text.set_super_sampling_scale(self.visual_max_scaling());
            let height = text.set_constraint(Vector2::new(room, f32::INFINITY)).measure().y;
            let drop = if self.content.face.stacked { 0.0 } else { (bottom - height).max(0.0) };
            run.area.set(Rect::new(x, y + drop, room, height));
            bottom = bottom.max(y + height);
            if self.content.face.stacked { y += height } else { x += run.natural.x + PADDING + 1.0 }
        }
        bottom
    }

    fn draw_icon(&self, icon: Icon, centre: Vector2<f32>, drawing: &mut DrawingContext) {
        let Content { palette, hovered, face, .. } = &self.content;
        let mut color = if *hovered { palette.strong } else { palette.dim };
        if matches!(icon, Icon::Ticked | Icon::Unticked) {
            let square = Rect::new(centre.x - 7.0, centre.y - 7.0, 14.0, 14.0);
            fill(
                self,
                drawing,
                square,
                3.0,
                if icon == Icon::Ticked { palette.accent } else { palette.film(70) },
            );
            if icon == Icon::Unticked {
                return fill(self, drawing, square.deflate(1.0, 1.0), 2.0, palette.field);
            }
            color = Color::WHITE;
        } else if icon == Icon::Revert || face.tone == Tone::Accent {
            color = if icon == Icon::Revert { palette.severity(None) } else { Color::WHITE };
        }
        icon.draw(centre, drawing);
        commit(self, drawing, color);
    }
}

impl Control for Plate {
    fn measure_override(&self, _: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        Vector2::new(0.0, (self.lay_out(available.x) + 6.0).max(HEIGHT).ceil())
    }

    fn arrange_override(&self, _: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        let runs = || self.content.texts.iter().flatten();
        runs().for_each(|run| run.text.borrow_mut().arrange(run.area.get().size));
        size
    }

    fn draw(&self, drawing: &mut DrawingContext) {
        let (Content { face, palette, texts, hovered }, area) = (&self.content, self.bounding_rect());
        let ground = match face.tone {
            Tone::Field => palette.field,
            Tone::Button => palette.film(26),
            Tone::Accent => palette.accent,
            Tone::ChosenTab => palette.film(24),
            Tone::Tab => palette.film(7),
            Tone::Note(severity) => palette.severity(severity).with_new_alpha(24),
            // The engine finds what is under the cursor by what was drawn there.
            _ => Color::TRANSPARENT,
        };
        fill(self, drawing, area, 4.0, ground);
        if self.accepts_input && *hovered {
            fill(self, drawing, area, 4.0, palette.film(20));
        }
        if face.tone == Tone::ChosenTab {
            fill(self, drawing, Rect::new(0.0, area.h() - 2.0, area.w(), 2.0), 0.0, palette.severity(None));
        }
        let middle = (area.h() / 2.0).round();
        if let Some(icon) = face.icon {
            let x = if face.text.is_empty() { (area.w() / 2.0).round().min(11.0) } else { 10.0 };
            self.draw_icon(icon, Vector2::new(x, middle), drawing);
        }
        let mut right = area.w();
        if face.tone == Tone::Field {
            self.draw_icon(Icon::Open, Vector2::new(right - 10.0, middle), drawing);
            right -= ICON;
        }
        if face.alert.is_some() {
            drawing.push_circle_filled(Vector2::new(right - 7.0, middle), 3.5, 12, Color::WHITE);
            commit(self, drawing, palette.severity(face.alert));
        }
        let bottom =
            texts.iter().flatten().map(|run| run.area.get().y() + run.area.get().h()).fold(0.0, f32::max);
        for run in texts.iter().flatten().filter(|run| run.area.get().w() > 4.0) {
            let position = run.area.get().position + Vector2::new(0.0, (area.h() - bottom) / 2.0);
            drawing.draw_text(
                self.clip_bounds(),
                position.map(f32::round),
                &self.material,
                &run.text.borrow(),
            );
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
        match message.data() {
            Some(WidgetMessage::MouseEnter) => self.content.hovered = true,
            Some(WidgetMessage::MouseLeave) => self.content.hovered = false,

            _ => return,
        }
        self.invalidate_visual();
    }
}
