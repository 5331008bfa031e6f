//! Icons, drawn as lines so that they are sharp at any display scale.

use fyrox::{
    core::algebra::Vector2,
    gui::draw::{Draw, DrawingContext},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Closed,
    Open,
    Ticked,
    Unticked,
    Add,
    Menu,
    Paste,
    Revert,
}

impl Icon {
    /// Adds its shape around this centre, within 7 pixels of it.
    pub(super) fn draw(self, centre: Vector2<f32>, drawing: &mut DrawingContext) {
        let at = |(x, y): (f32, f32)| centre + Vector2::new(x, y);
        let mut stroke = |thickness, points: &[(f32, f32)]| {
            points.windows(2).for_each(|ends| drawing.push_line(at(ends[0]), at(ends[1]), thickness));
        };
        match self {
            Self::Closed => stroke(1.6, &[(-2.0, -4.0), (2.0, 0.0), (-2.0, 4.0)]),
            Self::Open => stroke(1.6, &[(-4.0, -2.0), (0.0, 2.0), (4.0, -2.0)]),
            Self::Ticked => stroke(2.0, &[(-4.0, 0.0), (-1.0, 3.0), (4.0, -3.5)]),
            Self::Unticked => {}
            Self::Add => {
                stroke(2.0, &[(-5.0, 0.0), (5.0, 0.0)]);
                stroke(2.0, &[(0.0, -5.0), (0.0, 5.0)]);
            }
            Self::Menu => [-5.0, 0.0, 5.0].into_iter().for_each(|y| stroke(2.0, &[(-1.0, y), (1.0, y)])),
            Self::Paste => {
                stroke(1.0, &[(-4.5, -4.5), (4.5, -4.5), (4.5, 6.5), (-4.5, 6.5), (-4.5, -4.5)]);
                stroke(4.0, &[(-2.0, -4.0), (2.0, -4.0)]);
            }
            Self::Revert => {
                stroke(1.5, &[(-2.0, -5.5), (-5.0, -2.5), (-2.0, 0.5)]);
                stroke(1.5, &[(-5.0, -2.5), (2.0, -2.5), (4.5, -0.5), (4.5, 2.5), (2.0, 4.5), (-2.0, 4.5)]);
            }
        }
    }
}
