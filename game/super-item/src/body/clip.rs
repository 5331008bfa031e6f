//! The clips of a character's animation players, which we read and never tick.

use super::skeleton::{Reflection, Skeleton};
use crate::{
    definition::{
        mode::{Ability, Side},
        snapshot::CharacterDefinition,
    },
    space::{Local, TINY, ancestry, turn_toward},
    vocabulary::id::Name,
};
use fyrox::{
    core::{
        algebra::{Matrix3, Vector3},
        math::Matrix4Ext,
        pool::Handle,
    },
    generic_animation::{
        AnimationTracksData, AnimationTracksDataResource,
        value::{TrackValue, ValueBinding},
    },
    graph::SceneGraph,
    scene::{
        animation::{Animation, AnimationPlayer},
        graph::Graph,
        node::Node,
    },
};

/// One Ability's view of a clip.
#[derive(Clone, Debug)]
pub(crate) struct Clip {
    data: AnimationTracksDataResource,
    /// The tracks within the Ability's mask: as they are, and mirrored.
    channels: [Vec<Channel>; 2],
    travel: Option<Travel>,
    start: f32,
    pub length: f32,
    /// Each signal's share of the way through the clip, in order.
    pub signals: Vec<(f32, Name)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Channel {
    pub bone: Handle<Node>,
    track: usize,
    reflection: Option<Box<Reflection>>,
}

/// The track whose level travel is root motion.
#[derive(Clone, Copy, Debug)]
struct Travel {
    track: usize,
    to_character: Matrix3<f32>,
    /// Keeps the level part of a shift in the track's own axes.
    level: Matrix3<f32>,
    origin: Vector3<f32>,
}

/// A clip at one moment.
pub(crate) struct Sample<'a> {
    clip: &'a Clip,
    data: &'a AnimationTracksData,
    time: f32,
}

fn position_at(data: &AnimationTracksData, track: usize, time: f32) -> Option<Vector3<f32>> {
    match data.tracks().get(track)?.fetch(time).map(|sample| (sample.binding, sample.value))? {
        (ValueBinding::Position, TrackValue::Vector3(position)) => Some(position),
        _ => None,
    }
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
        let players = graph.traverse_iter(character).filter_map(|(_, node)| node.cast::<AnimationPlayer>());
        let animations: Vec<&Animation> = players.flat_map(|player| player.animations().iter()).collect();
        let skeleton = Skeleton { graph, character, rig: &manager.rig };
        let find = |ability: &Ability| {
            let animation = animations
                .iter()
                .find(|animation| !ability.clip.is_empty() && animation.name() == ability.clip)?;
            Self::read(animation, ability, &skeleton)
        };
        manager.modes.iter().map(|mode| mode.abilities.iter().map(find).collect()).collect()
    }

    fn read(animation: &Animation, ability: &Ability, skeleton: &Skeleton) -> Option<Self> {
        let (slice, length) = (animation.time_slice(), animation.length());
        let state = animation.tracks_data().state();
        let data = state.data_ref()?;
        let bound = || {
            data.tracks().iter().enumerate().filter_map(|(index, track)| {
                let binding = animation.track_bindings().get(&track.id())?;
                binding.is_enabled().then_some((binding.target(), index))
            })
        };
        let is_in_mask = |(bone, _): &(Handle<Node>, usize)| {
            ability.mask.is_empty()
                || ancestry(skeleton.graph, *bone).any(|node| ability.mask.contains(&node.handle()))
        };
        let plain = bound().filter(is_in_mask).map(|(bone, track)| Channel { bone, track, reflection: None });
        let mirrored = bound().filter(|_| ability.side != Side::Neither).filter(is_in_mask).filter_map(
            |(bone, track)| {
                let (bone, reflection) = skeleton.reflection(bone)?;
                Some(Channel { bone, track, reflection: Some(Box::new(reflection)) })
            },
        );
        let travel = bound().filter(|(bone, _)| ability.root_motion && *bone == skeleton.rig.root).find_map(
            |(bone, track)| {
                let to_character = skeleton.parent_space(bone).basis();
                let level = to_character.try_inverse()?
                    * Matrix3::from_diagonal(&Vector3::new(1.0, 0.0, 1.0))
                    * to_character;
                Some(Travel { track, to_character, level, origin: position_at(data, track, slice.start)? })
            },
        );

        let own = animation
            .signals()
            .iter()
            .filter(|signal| signal.enabled)
            .map(|signal| (signal.time - slice.start, signal.name.as_str().into()));
        let added = ability.signals.iter().map(|signal| (signal.time, signal.name.clone()));
        let within = own.chain(added).filter(|(time, _)| (0.0..=length).contains(time));
        let mut signals: Vec<_> = within.map(|(time, name)| (time / length.max(TINY), name)).collect();
        signals.sort_by(|a, b| a.0.total_cmp(&b.0));
        let channels = [plain.collect(), mirrored.collect()];
        Some(Self {
            data: animation.tracks_data().clone(),
            channels,
            travel,
            start: slice.start,
            length,
            signals,
        })
    }

    pub fn channels(&self, mirrored: bool) -> &[Channel] {
        &self.channels[usize::from(mirrored)]
    }

    /// Reads the clip this share of the way through.
    pub fn sample(&self, share: f32, read: impl FnOnce(Sample)) {
        if let Some(data) = self.data.state().data_ref() {
            read(Sample { clip: self, data, time: self.start + share * self.length });
        }
    }

    /// How far it has travelled after this many passes, in the character's axes.
    pub fn travelled(&self, passes: f64, mirrored: bool) -> Vector3<f32> {
        let (Some(travel), state) = (self.travel, self.data.state()) else {
            return Vector3::zeros();
        };
        let at = |share: f64| {
            let position = state
                .data_ref()
                .and_then(|data| position_at(data, travel.track, self.start + share as f32 * self.length));
            travel.to_character * travel.level * (position.unwrap_or(travel.origin) - travel.origin)
        };
        let whole = at(1.0) * passes.floor() as f32 + at(passes.fract());
        Vector3::new(if mirrored { -whole.x } else { whole.x }, 0.0, whole.z)
    }
}

impl Sample<'_> {
    pub fn blend_onto(&self, channel: &Channel, weight: f32, local: &mut Local) {
        let Some(sample) = self.data.tracks().get(channel.track).and_then(|track| track.fetch(self.time))
        else {
            return;
        };
        let reflection = channel.reflection.as_deref();
        match (sample.binding, sample.value) {
            (ValueBinding::Position, TrackValue::Vector3(mut to)) => {
                if let Some(travel) = self.clip.travel.filter(|travel| travel.track == channel.track) {
                    to -= travel.level * (to - travel.origin);
                }
                local.position = local
                    .position
                    .lerp(&reflection.map_or(to, |reflection| reflection.position(&to)), weight);
            }
            (ValueBinding::Scale, TrackValue::Vector3(to)) => local.scale = local.scale.lerp(&to, weight),
            (ValueBinding::Rotation, TrackValue::UnitQuaternion(to)) => {
                local.rotation = turn_toward(
                    &local.rotation,
                    &reflection.map_or(to, |reflection| reflection.rotation(&to)),
                    weight,
                );
            }
            _ => {}
        }
    }
}
