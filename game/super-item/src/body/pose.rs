//! Sampling Mode clips, at the end of a tick for the eye and within it for hits and shots.

use super::modes::Play;
use crate::{
    definition::snapshot::CharacterDefinition,
    state::{character::CharacterState, turn::Turn},
    vocabulary::{id::Name, time::Time},
};
use fyrox::{
    core::{
        algebra::{Isometry3, Matrix4, UnitQuaternion, Vector3},
        math::Matrix4Ext,
        pool::Handle,
    },
    generic_animation::{
        AnimationTracksDataResource,
        track::Track,
        value::{TrackValue, ValueBinding},
    },
    graph::SceneGraph,
    scene::{
        animation::{Animation, AnimationPlayer},
        graph::Graph,
        node::Node,
        transform::Transform,
    },
};
use serde::{Deserialize, Serialize};

/// Below this, a scale counts as zero.
pub(crate) const TINY: f32 = 1e-6;

/// A clip of one of the character's animation players, which we read and never tick.
#[derive(Clone, Debug)]
pub(crate) struct Clip {
    data: AnimationTracksDataResource,
    /// Each bone, with the place of one of its tracks.
    tracks: Vec<(Handle<Node>, usize)>,
    start: f32,
    pub length: f32,
    /// Each signal's share of the way through the clip, in order.
    pub signals: Vec<(f32, Name)>,
}

impl Clip {
    /// The clip of each Ability of each Mode.
    pub fn find_all(
        graph: &Graph,
        character: Handle<Node>,
        manager: &CharacterDefinition,
    ) -> Vec<Vec<Option<Self>>> {
        if manager.modes.is_empty() {
            return Vec::new();
        }
        let animations: Vec<&Animation> = graph
            .traverse_iter(character)
            .filter_map(|(_, node)| node.cast::<AnimationPlayer>())
            .flat_map(|player| player.animations().iter())
            .collect();
        let find = |name: &str| {
            let animation = animations.iter().find(|animation| !name.is_empty() && animation.name() == name);
            animation.and_then(|animation| Self::read(animation))
        };
        manager
            .modes
            .iter()
            .map(|mode| mode.abilities.iter().map(|ability| find(&ability.clip)).collect())
            .collect()
    }

    fn read(animation: &Animation) -> Option<Self> {
        let data = animation.tracks_data().clone();
        let bound = |(index, track): (usize, &Track)| {
            let binding = animation.track_bindings().get(&track.id())?;
            binding.is_enabled().then_some((binding.target(), index))
        };
        let tracks = data.state().data_ref()?.tracks().iter().enumerate().filter_map(bound).collect();
        let (slice, length) = (animation.time_slice(), animation.length());
        let mut signals: Vec<_> = animation
            .signals()
            .iter()
            .filter(|signal| signal.enabled && (slice.start..=slice.end).contains(&signal.time))
            .map(|signal| ((signal.time - slice.start) / length.max(TINY), signal.name.as_str().into()))
            .collect();
        signals.sort_by(|a, b| a.0.total_cmp(&b.0));
        Some(Self { data, tracks, start: slice.start, length, signals })
    }

    fn blend_onto(&self, bone: Handle<Node>, share: f32, weight: f32, local: &mut Local) {
        for (_, index) in self.tracks.iter().filter(|(node, _)| *node == bone) {
            let data = self.data.state();
            let track = data.data_ref().and_then(|data| data.tracks().get(*index));
            let Some(sample) = track.and_then(|track| track.fetch(self.start + share * self.length)) else {
                continue;
            };
            match (sample.binding, sample.value) {
                (ValueBinding::Position, TrackValue::Vector3(to)) => {
                    local.position = local.position.lerp(&to, weight)
                }
                (ValueBinding::Scale, TrackValue::Vector3(to)) => local.scale = local.scale.lerp(&to, weight),
                (ValueBinding::Rotation, TrackValue::UnitQuaternion(to)) => {
                    local.rotation = turn_toward(&local.rotation, &to, weight);
                }
                _ => {}
            }
        }
    }
}

pub(crate) fn turn_toward(
    from: &UnitQuaternion<f32>,
    to: &UnitQuaternion<f32>,
    share: f32,
) -> UnitQuaternion<f32> {
    from.try_slerp(to, share, TINY).unwrap_or(*to)
}

/// An upright pose at this place, with +Z along `forward`.
pub(crate) fn facing(place: Vector3<f32>, forward: Vector3<f32>) -> Isometry3<f32> {
    let forward = forward.try_normalize(TINY).unwrap_or(Vector3::z());
    let up = if forward.xz().norm() > TINY { Vector3::y() } else { Vector3::z() };
    Isometry3::from_parts(place.into(), UnitQuaternion::face_towards(&forward, &up))
}

/// The parts of a node's transform that clips and placement write.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Local {
    pub position: Vector3<f32>,
    pub rotation: UnitQuaternion<f32>,
    pub scale: Vector3<f32>,
}

impl Local {
    pub fn of(node: &Node) -> Self {
        let transform = node.local_transform();
        Self {
            position: **transform.position(),
            rotation: **transform.rotation(),
            scale: **transform.scale(),
        }
    }

    pub fn write(&self, transform: &mut Transform) {
        transform.set_position(self.position).set_rotation(self.rotation).set_scale(self.scale);
    }
}

/// A bone that a Mode has moved. Nothing else resets a bone that the game's clips do not track.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct PosedBone {
    node: Handle<Node>,
    before: Local,
    after: Local,
}

/// A world transform, split into a rigid pose and a scale, with no NaN however odd the bones are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WorldPose {
    pub isometry: Isometry3<f32>,
    pub scale: Vector3<f32>,
}

impl From<Matrix4<f32>> for WorldPose {
    fn from(matrix: Matrix4<f32>) -> Self {
        let matrix = matrix.map(|value| if value.is_finite() { value } else { 0.0 });
        let [side, up, look] = [matrix.side(), matrix.up(), matrix.look()];
        let mut scale = Vector3::new(side.norm(), up.norm(), look.norm());
        if up.cross(&look).dot(&side) < 0.0 {
            scale.x = -scale.x;
        }
        let axes = look.try_normalize(TINY).zip(up.try_normalize(TINY));
        let rotation = axes
            .filter(|(look, up)| look.cross(up).norm() > TINY)
            .map_or_else(UnitQuaternion::identity, |(look, up)| UnitQuaternion::face_towards(&look, &up));
        Self { isometry: Isometry3::from_parts(matrix.position().into(), rotation), scale }
    }
}

/// Composes local transforms, since the engine's global ones lag a tick behind them.
pub(crate) fn world_matrix(
    graph: &Graph,
    node: Handle<Node>,
    local: impl Fn(&Node) -> Matrix4<f32>,
) -> Matrix4<f32> {
    ancestry(graph, node).fold(Matrix4::identity(), |below, node| local(node) * below)
}

pub(crate) fn world_pose(graph: &Graph, node: Handle<Node>) -> WorldPose {
    world_matrix(graph, node, |node| node.local_transform().matrix()).into()
}

/// The node, its parent, and so on up to the root.
pub(crate) fn ancestry(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = &Node> {
    std::iter::successors(graph.try_get_node(node).ok(), |node| graph.try_get_node(node.parent()).ok())
}

impl CharacterState {
    fn weight(&self, play: &Play, time: Time) -> f32 {
        let blend = Time::from_seconds(self.definition.modes[play.mode].abilities[play.ability].blend);
        let blended =
            |span: Time| if span >= blend { 1.0 } else { (span.seconds() / blend.seconds()) as f32 };
        match play.ended {
            _ if time < play.started => 0.0,
            Some(end) if time > end => blended(end - play.started) * (1.0 - blended(time - end)),
            _ => blended(time - play.started),
        }
    }

    /// The bone's local pose at this time, with every play blended over what the game gave it.
    fn local_at(&self, bone: &Node, time: Time) -> Local {
        // A hit stop has moved the plays later by its length.
        let time = self.frozen.filter(|(from, _)| time >= *from).map_or(time, |(_, until)| time.max(until));
        let mut local = Local::of(bone);
        for play in &self.plays {
            if let Some(clip) = &self.clips[play.mode][play.ability] {
                let played = play.ended.map_or(time, |end| end.min(time)) - play.started;
                let passes = played.seconds() / play.pass.max(Time::MICROSECOND).seconds();
                let share = if play.loops { passes.fract() } else { passes.min(1.0) };
                clip.blend_onto(bone.handle(), share as f32, self.weight(play, time), &mut local);
            }
        }
        local
    }
}

impl Turn<'_> {
    /// Where a node of this character is at a time within the tick.
    pub fn pose_at(&self, node: Handle<Node>, time: Time) -> WorldPose {
        let me = self.me();
        let local = |node: &Node| {
            let local = me.local_at(node, time);
            if local == Local::of(node) {
                return node.local_transform().matrix();
            }
            let mut transform = node.local_transform().clone();
            local.write(&mut transform);
            transform.matrix()
        };
        world_matrix(&self.scene.graph, node, local).into()
    }

    /// Takes back what the last tick wrote, except where the game has written since.
    pub fn unpose(&mut self) {
        for PosedBone { node, before, after } in self.world.characters[self.character].posed.drain(..) {
            if let Ok(bone) = self.scene.graph.try_get_node_mut(node) {
                let now = Local::of(bone);
                // Loading normalises a rotation again, which may change its last digit.
                let is_same_turn = (now.rotation.coords - after.rotation.coords).norm() < 1e-6;
                let local = Local {
                    position: if now.position == after.position { before.position } else { now.position },
                    rotation: if is_same_turn { before.rotation } else { now.rotation },
                    scale: if now.scale == after.scale { before.scale } else { now.scale },
                };
                local.write(bone.local_transform_mut());
            }
        }
    }

    /// Writes the Modes' pose at the end of the tick to the bones.
    pub fn pose(&mut self) {
        let (time, graph) = (self.world.tick_end, &mut self.scene.graph);
        let me = &mut self.world.characters[self.character];
        let mut plays = std::mem::take(&mut me.plays);
        // The next tick's sweeps start from this instant, so a play that ends on it stays.
        plays.retain(|play| play.ended.is_none_or(|end| end == time) || me.weight(play, time) > 0.0);
        me.plays = plays;

        let mut posed = std::mem::take(&mut me.posed);
        let clips = me.plays.iter().filter_map(|play| me.clips[play.mode][play.ability].as_ref());
        for &(node, _) in clips.flat_map(|clip| &clip.tracks) {
            if !posed.iter().any(|bone| bone.node == node)
                && let Ok(bone) = graph.try_get_node_mut(node)
            {
                let (before, after) = (Local::of(bone), me.local_at(bone, time));
                after.write(bone.local_transform_mut());
                posed.push(PosedBone { node, before, after });
            }
        }
        me.posed = posed;
    }
}
