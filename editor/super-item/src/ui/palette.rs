//! Colours, taken from the editor's theme so that the light one works too.

use fyrox::{
    core::color::Color,
    gui::{
        UserInterface,
        brush::Brush,
        style::{Style, resource::StyleResourceExt},
    },
};
use fyrox_super_item::Severity;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Palette {
    pub text: Color,
    pub strong: Color,
    pub dim: Color,
    pub field: Color,
    pub accent: Color,
    dark: bool,
}

impl Palette {
    pub fn of(ui: &UserInterface) -> Self {
        let color = |name: &str| match ui.style().get_or_default::<Brush>(name) {
            Brush::Solid(color) => color,
            _ => Color::GRAY,
        };
        let (text, field) = (color(Style::BRUSH_TEXT), color(Style::BRUSH_DARKER));
        let dark = text.r > field.r;
        let strong = if dark { Color::repeat_opaque(238) } else { Color::BLACK };
        let dim = Color::repeat_opaque(if dark { 166 } else { 75 });
        Self { text, strong, dim, field, accent: color(Style::BRUSH_BRIGHT_BLUE), dark }
    }

    /// A film that sets something off from whatever is behind it.
    pub fn film(&self, alpha: u8) -> Color {
        self.strong.with_new_alpha(alpha)
    }

    pub fn severity(&self, severity: Option<Severity>) -> Color {
        match (severity, self.dark) {
            (Some(Severity::Error), true) => Color::opaque(255, 128, 118),
            (Some(Severity::Error), false) => Color::opaque(170, 20, 20),
            (Some(Severity::Warning), true) => Color::opaque(236, 192, 92),
            (Some(Severity::Warning), false) => Color::opaque(125, 80, 0),
            (None, true) => Color::opaque(140, 184, 245),
            (None, false) => Color::opaque(20, 70, 150),
        }
    }
}
