//! Shapes that show in the editor what a Processor or Condition reaches.

use crate::{
    definition::{
        action::Action,
        item::SuperItem,
        stat::{Number, amount},
        tree,
    },
    extend::{condition::ConditionEntry, processor::ProcessorEntry, reaction::ReactionEntry},
    space::world_pose,
    vocabulary::id::PointId,
};
use fyrox::{
    core::{
        algebra::{Isometry3, Matrix4, Point3, Vector3},
        color::Color,
        math::aabb::AxisAlignedBoundingBox,
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape},
        debug::{Line, SceneDrawingContext},
        graph::Graph,
        node::Node,
    },
};
use std::f32::consts::TAU;

/// The lines in a circle or an arc.
const SEGMENTS: usize = 32;
const EFFECT: Color = Color::opaque(255, 60, 170);
const TEST: Color = Color::opaque(90, 200, 255);

/// A node's place and rotation in the world, as items follow it.
pub fn pose_of(graph: &Graph, node: Handle<Node>) -> Option<Isometry3<f32>> {
    graph.is_valid_handle(node).then(|| world_pose(graph, node).isometry)
}

/// What the `gizmo` hooks draw with. Poses are in the world, in metres, with +Z forward.
pub struct Gizmo<'a> {
    /// The colour of what is drawn next.
    pub color: Color,
    graph: &'a Graph,
    node: Handle<Node>,
    selected: bool,
    trigger: PointId,
    lines: &'a mut SceneDrawingContext,
}

impl<'a> Gizmo<'a> {
    /// Draws for the item at `node`. `selected` is whether it, a descendant or its holder is.
    #[doc(hidden)]
    pub fn new(
        graph: &'a Graph,
        node: Handle<Node>,
        selected: bool,
        lines: &'a mut SceneDrawingContext,
    ) -> Self {
        Self { color: EFFECT, graph, node, selected, trigger: PointId::default(), lines }
    }

    /// Draws the gizmos of an Action's parts. Conditions are drawn only for a selected item.
    #[doc(hidden)]
    pub fn action(&mut self, action: &Action) {
        self.trigger = action.trigger.clone();
        tree::walk(action, "", &mut |field| {
            if let Some(entry) = field.get::<ProcessorEntry>() {
                self.color = EFFECT;
                return entry.enabled;
            } else if let Some(entry) = field.get::<ReactionEntry>() {
                self.color = EFFECT;
                return entry.enabled;
            } else if let Some(entry) = field.get::<ConditionEntry>() {
                self.color = TEST;
                return entry.enabled && self.selected;
            }
            tree::as_part(field.value).inspect(|part| part.gizmo(self));
            true
        });
    }

    /// Whether the item, one of its descendants or its holder is selected. Draw large shapes only then.
    pub fn is_selected(&self) -> bool {
        self.selected
    }

    fn item(&self) -> Option<&'a SuperItem> {
        self.graph.try_get_script_of(self.node).ok()
    }

    fn point_node(&self, id: &PointId) -> Option<Handle<Node>> {
        if id.is_none() {
            return Some(self.node);
        }
        self.item()?.points.iter().find(|point| point.id == *id).map(|point| point.node)
    }

    /// The pose of a Point, or of the item's own node for the empty ID.
    pub fn point(&self, id: &PointId) -> Option<Isometry3<f32>> {
        pose_of(self.graph, self.point_node(id)?)
    }

    /// A setting's value at the start. A stat that the item lacks counts as 0.
    pub fn number(&self, number: &Number) -> f32 {
        amount(match number {
            Number::Constant(value) => *value,
            Number::Stat(id) => {
                let stat = self.item().and_then(|item| item.stats.iter().find(|stat| stat.id == *id));
                stat.map_or(0.0, |stat| stat.value)
            }
        })
    }

    /// A line through these places.
    pub fn path(&mut self, places: impl IntoIterator<Item = Vector3<f32>>) {
        places.into_iter().reduce(|begin, end| {
            self.lines.add_line(Line { begin, end, color: self.color });
            end
        });
    }

    fn curve(&mut self, place: impl Fn(f32) -> Vector3<f32>) {
        self.path((0..=SEGMENTS).map(|step| place(step as f32 / SEGMENTS as f32)));
    }

    /// A cone that opens forward, up to this many degrees from its axis.
    pub fn cone(&mut self, pose: Isometry3<f32>, degrees: f32, length: f32) {
        let (side, ahead) = degrees.min(180.0).to_radians().sin_cos();
        let rim = |turn: f32| {
            let (y, x) = (turn * TAU).sin_cos();
            (pose * (Point3::new(x * side, y * side, ahead) * length)).coords
        };
        self.curve(rim);
        for turn in [0.0, 0.25] {
            self.path([rim(turn), pose.translation.vector, rim(turn + 0.5)]);
        }
    }

    /// The flight of something launched forward, which feels this share of the scene's gravity.
    pub fn arc(&mut self, pose: Isometry3<f32>, speed: f32, gravity: f32, seconds: f32) {
        let (velocity, pull) = (pose * Vector3::z() * speed, *self.graph.physics.gravity * gravity);
        self.curve(|part| {
            let time = part * seconds;
            pose.translation.vector + velocity * time + pull * (time * time / 2.0)
        });
    }

    /// A ball.
    pub fn sphere(&mut self, pose: Isometry3<f32>, radius: f32) {
        self.lines.draw_wire_sphere(pose.translation.vector, radius, SEGMENTS, self.color);
    }

    /// The hit volume of the Action's Trigger.
    pub fn trigger(&mut self) {
        if let Some(node) = self.point_node(&self.trigger) {
            self.volume(node);
        }
    }

    /// The hit volume of a collider, at its node's scale. Other nodes draw nothing.
    #[doc(hidden)]
    pub fn volume(&mut self, node: Handle<Node>) {
        let Ok(collider) = self.graph.try_get_of_type::<Collider>(node) else {
            return;
        };
        let (world, color): (Matrix4<f32>, _) = (collider.global_transform(), self.color);
        match collider.shape() {
            ColliderShape::Ball(ball) => {
                self.lines.draw_sphere_section(ball.radius, 0.0..TAU / 2.0, 8, 0.0..TAU, 12, world, color)
            }
            ColliderShape::Cuboid(cuboid) => {
                let bounds = AxisAlignedBoundingBox::from_min_max(-cuboid.half_extents, cuboid.half_extents);
                self.lines.draw_oob(&bounds, world, color);
            }
            ColliderShape::Capsule(capsule) => self.lines.draw_segment_capsule(
                capsule.begin,
                capsule.end,
                capsule.radius,
                6,
                8,
                world,
                color,
            ),
            ColliderShape::Cylinder(shape) => {
                self.lines.draw_cylinder(12, shape.radius, shape.half_height * 2.0, true, world, color)
            }
            ColliderShape::Cone(shape) => {
                self.lines.draw_cone(12, shape.radius, shape.half_height * 2.0, world, color, true)
            }
            _ => {}
        }
    }
}
