//! The scene tool that moves and rotates the preview. The stock tools cannot, since they act on
//! the selection, and their undo steps hold on to nodes.

use crate::preview::{Preview, offset_of};
use fyrox::{
    core::{
        algebra::{Isometry3, Vector2},
        pool::Handle,
        type_traits::prelude::*,
    },
    engine::Engine,
    graph::SceneGraph,
    gui::{
        BuildContext,
        button::{Button, ButtonBuilder},
        utils::make_simple_tooltip,
        widget::WidgetBuilder,
    },
    scene::{graph::Graph, node::Node},
};
use fyrox_super_item::{internal::pose_of, prelude::*};
use fyroxed_base::{
    camera::{PickMethod, PickingOptions},
    interaction::{
        InteractionMode, calculate_gizmo_distance_scaling,
        gizmo::{move_gizmo::MoveGizmo, rotate_gizmo::RotationGizmo},
        plane::PlaneKind,
    },
    message::MessageSender,
    scene::{GameScene, Selection, controller::SceneController},
    settings::Settings,
};

#[derive(TypeUuidProvider)]
#[type_uuid(id = "6f3b7c1e-2d0a-4b8e-9a57-0c4e8d1f5b63")]
pub struct PoseMode {
    pub preview: Preview,
    /// Where the hand was when the character was last posed. It is at rest whenever this tool runs.
    pub posed_place: Option<Isometry3<f32>>,
    arrows: MoveGizmo,
    rings: RotationGizmo,
    drag: Option<Drag>,
    sender: MessageSender,
}

struct Drag {
    /// The way that it moves, or `None` if it rotates.
    along: Option<PlaneKind>,
    /// Where its place was as the drag began, and where it has been dragged to, both in the world.
    poses: Option<(Isometry3<f32>, Isometry3<f32>)>,
}

impl PoseMode {
    pub fn new(preview: Preview, scene: &GameScene, engine: &mut Engine, sender: MessageSender) -> Self {
        let (arrows, rings) = (MoveGizmo::new(scene, engine), RotationGizmo::new(scene, engine));
        Self { preview, posed_place: None, arrows, rings, drag: None, sender }
    }

    pub fn destroy(self, graph: &mut Graph) {
        for node in [self.preview.node, self.arrows.origin.to_base(), self.rings.origin.to_base()] {
            graph.remove_node(node);
        }
    }

    /// The pose within its place that the preview has been dragged to.
    pub fn dragged(&self) -> Option<Offset> {
        self.drag.as_ref()?.poses.map(|(place, pose)| offset_of(place.inverse() * pose))
    }

    /// The pose of the place in the world, and the preview's saved pose within it.
    fn frames(&self, graph: &Graph) -> Option<(Isometry3<f32>, Isometry3<f32>)> {
        let manager = graph.try_get_script_of::<SuperItemManager>(self.preview.character).ok()?;
        let place = self.posed_place.or(pose_of(graph, self.preview.place.node(manager)?))?;
        Some((place, self.preview.offset(manager).into()))
    }

    /// Lights the part of a gizmo that is under the cursor, and says what dragging it would do.
    fn grab(
        &mut self,
        scene: &mut GameScene,
        graph: &mut Graph,
        cursor: Vector2<f32>,
        settings: &Settings,
    ) -> Option<Drag> {
        let origins: [Handle<Node>; 2] = [self.arrows.origin.to_base(), self.rings.origin.to_base()];
        let parts: Vec<_> =
            origins.iter().flat_map(|origin| graph.traverse_handle_iter(*origin).skip(1)).collect();
        let options = PickingOptions {
            cursor_pos: cursor,
            editor_only: true,
            filter: Some(&mut |node, _| parts.contains(&node)),
            ignore_back_faces: false,
            use_picking_loop: false,
            method: PickMethod::PRECISE_HULL_RAY_TEST,
            settings: &settings.selection,
        };
        let picked = scene.camera_controller.pick(graph, options).map_or(Handle::NONE, |picked| picked.node);
        self.rings.reset_state(graph);
        let along = self.arrows.handle_pick(picked, graph);
        // The dot in the middle drops a node onto the scene's surfaces, which a pose has no use for.
        let moves = along.is_some_and(|along| !matches!(along, PlaneKind::SMART));
        (moves || self.rings.handle_pick(picked, graph)).then_some(Drag { along, poses: None })
    }
}

impl InteractionMode for PoseMode {
    fn on_left_mouse_button_down(
        &mut self,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        cursor: Vector2<f32>,
        _: Vector2<f32>,
        settings: &Settings,
    ) {
        if let Some(scene) = controller.downcast_mut::<GameScene>() {
            let graph = &mut engine.scenes[scene.scene].graph;
            self.drag = self.grab(scene, graph, cursor, settings);
        }
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        _: Vector2<f32>,
        _: Vector2<f32>,
        _: &Settings,
    ) {
        let offset = self.dragged();
        self.drag = None;
        if offset.is_some()
            && let Some(graph) =
                controller.downcast_ref::<GameScene>().map(|scene| &engine.scenes[scene.scene].graph)
            && let Some(command) = self.preview.command(graph, offset, &engine.resource_manager)
        {
            self.sender.send_command(command);
        }
    }

    fn on_mouse_move(
        &mut self,
        moved: Vector2<f32>,
        cursor: Vector2<f32>,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        frame: Vector2<f32>,
        settings: &Settings,
    ) {
        let Some(scene) = controller.downcast_mut::<GameScene>() else {
            return;
        };
        let (graph, camera) = (&mut engine.scenes[scene.scene].graph, scene.camera_controller.camera);
        let Some(((place, offset), drag)) = self.frames(graph).zip(self.drag.as_mut()) else {
            self.grab(scene, graph, cursor, settings);
            return;
        };
        let ((_, pose), from) = (drag.poses.get_or_insert((place, place * offset)), cursor - moved);
        match drag.along {
            Some(along) => {
                pose.translation.vector +=
                    self.arrows.calculate_offset(graph, camera, moved, from, frame, along)
            }
            None => pose.rotation *= self.rings.calculate_rotation_delta(camera, moved, from, graph, frame),
        }
    }

    fn update(
        &mut self,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        settings: &Settings,
    ) {
        let Some(scene) = controller.downcast_ref::<GameScene>() else {
            return;
        };
        let graph = &mut engine.scenes[scene.scene].graph;
        let dragged = self.drag.as_ref().and_then(|drag| Some(drag.poses?.1));
        let pose = dragged.or_else(|| self.frames(graph).map(|(place, offset)| place * offset));
        let size = calculate_gizmo_distance_scaling(graph, scene.camera_controller.camera, self.preview.node);
        let size = size * settings.graphics.gizmo_scale;
        let nodes = [
            (self.preview.node, None),
            (self.arrows.origin.to_base(), Some(size)),
            // The rings leave the tips of the arrows clear.
            (self.rings.origin.to_base(), Some(size * 0.7)),
        ];
        for (node, size) in nodes {
            graph[node].set_visibility(pose.is_some());
            let (transform, pose) = (graph[node].local_transform_mut(), pose.unwrap_or_default());
            transform.set_position(pose.translation.vector).set_rotation(pose.rotation);
            size.map(|size| transform.set_scale(size));
            graph.update_hierarchical_data_for_descendants(node);
        }
    }

    fn make_button(&mut self, ctx: &mut BuildContext, _: bool) -> Handle<Button> {
        let tip = make_simple_tooltip(ctx, "An item is being posed. Choose another tool to stop.");
        ButtonBuilder::new(WidgetBuilder::new().with_tooltip(tip).with_width(44.0).with_height(26.0))
            .with_text("Pose")
            .build(ctx)
    }

    fn uuid(&self) -> Uuid {
        Self::type_uuid()
    }
}
