//! What is only seen and heard: pooled prefab instances, and sounds.

use crate::{
    definition::{prefab::Prefab, sound::Sound},
    state::turn::Turn,
    vocabulary::time::Time,
};
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager, untyped::UntypedResource},
    core::{
        algebra::{Isometry3, Vector3},
        pool::Handle,
        uuid::Uuid,
    },
    fxhash::FxHashMap,
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{
        base::BaseBuilder,
        graph::Graph,
        node::Node,
        particle_system::ParticleSystem,
        sound::{self, SoundBuffer, SoundBuilder},
    },
};
use serde::{Deserialize, Serialize};

/// Within this many metres, a sound is at its full volume.
const FULL_VOLUME_RADIUS: f32 = 6.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Effects {
    /// Hidden instances that are ready for reuse.
    idle: Vec<Visual>,
    /// Instances that are on show, and until when.
    showing: Vec<(Visual, Time)>,
    /// Stored Actions name assets by UUID only, so nothing else keeps them loaded.
    #[serde(skip)]
    assets: FxHashMap<Uuid, UntypedResource>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Visual {
    prefab: Uuid,
    pub node: Handle<Node>,
}

impl Effects {
    /// The loaded or loading form of an asset that a setting names.
    pub fn request(&mut self, asset: &UntypedResource, resources: &ResourceManager) -> &UntypedResource {
        self.assets.entry(asset.resource_uuid()).or_insert_with(|| {
            let mut asset = asset.clone();
            resources.state().request_resource(&mut asset);
            asset
        })
    }

    pub fn put_back(&mut self, visual: Visual, graph: &mut Graph) {
        if let Ok(node) = graph.try_get_node_mut(visual.node) {
            node.set_visibility(false);
            self.idle.push(visual);
        }
    }

    pub fn hide_finished(&mut self, now: Time, graph: &mut Graph) {
        let mut showing = std::mem::take(&mut self.showing);
        showing
            .extract_if(.., |(_, until)| *until <= now)
            .for_each(|(visual, _)| self.put_back(visual, graph));
        self.showing = showing;
    }

    /// Shows an idle node of this prefab or sound again, if there is one.
    fn reuse(&mut self, prefab: Uuid, graph: &mut Graph) -> Option<Visual> {
        loop {
            let visual = self.idle.swap_remove(self.idle.iter().rposition(|visual| visual.prefab == prefab)?);
            if let Ok(node) = graph.try_get_node_mut(visual.node) {
                node.set_visibility(true);
                return Some(visual);
            }
        }
    }
}

fn restart_particles(graph: &mut Graph, node: Handle<Node>) {
    if let Some(particles) = graph[node].cast_mut::<ParticleSystem>() {
        particles.clear_particles();
        particles.play(true);
    }
    for child in 0..graph[node].children().len() {
        restart_particles(graph, graph[node].children()[child]);
    }
}

impl Turn<'_> {
    /// The asset once it has loaded, with a warning if it cannot.
    fn asset<T: TypedResourceData>(
        &mut self,
        asset: &UntypedResource,
        item: Handle<Node>,
        what: &str,
    ) -> Option<Resource<T>> {
        let asset = self.world.effects.request(asset, self.resources);
        let loaded = asset.try_cast().filter(|_| asset.is_ok());
        if loaded.is_none() && !asset.is_loading() {
            self.warn(item, &format!("a {what} that it names did not load. Choose one that exists."));
        }
        loaded
    }

    /// A visible instance of the prefab, unless it is still loading or cannot load.
    pub fn take_visual(&mut self, prefab: &Prefab, item: Handle<Node>) -> Option<Visual> {
        let asset = prefab.0.as_ref()?;
        let prefab = asset.resource_uuid();
        if let Some(visual) = self.world.effects.reuse(prefab, &mut self.scene.graph) {
            restart_particles(&mut self.scene.graph, visual.node);
            return Some(visual);
        }
        Some(Visual { prefab, node: self.asset::<Model>(asset, item, "prefab")?.instantiate(self.scene) })
    }

    pub fn spawn_effect(&mut self, prefab: &Prefab, pose: Isometry3<f32>, seconds: f32, item: Handle<Node>) {
        if let Some(visual) = self.take_visual(prefab, item) {
            let transform = self.scene.graph[visual.node].local_transform_mut();
            transform.set_position(pose.translation.vector).set_rotation(pose.rotation);
            // However short it is, it shows for one frame.
            let until = (self.now + Time::from_seconds(seconds)).max(self.world.tick_end + Time::MICROSECOND);
            self.world.effects.showing.push((visual, until));
        }
    }

    pub fn play_sound(&mut self, sound: &Sound, place: Vector3<f32>, volume: f32, item: Handle<Node>) {
        let Some(buffer) = sound.0.as_ref().and_then(|asset| self.asset::<SoundBuffer>(asset, item, "sound"))
        else {
            return;
        };
        let seconds = buffer.data_ref().duration().as_secs_f32();
        if seconds == 0.0 {
            // The engine leaves a file's last packet out of its length, and panics on a length of 0.
            return self.warn(
                item,
                "a sound that it names is too short for the engine. Add silence, up to 0.1 s in all.",
            );
        }
        let (prefab, graph) = (buffer.resource_uuid(), &mut self.scene.graph);
        let visual = self.world.effects.reuse(prefab, graph).unwrap_or_else(|| {
            let sound =
                SoundBuilder::new(BaseBuilder::new().with_name("Item Sound")).with_buffer(Some(buffer));
            Visual { prefab, node: sound.with_radius(FULL_VOLUME_RADIUS).build(graph).to_base() }
        });
        if let Some(sound) = graph[visual.node].cast_mut::<sound::Sound>() {
            sound.local_transform_mut().set_position(place);
            sound.set_gain(volume);
            sound.set_playback_time(0.0);
            sound.play();
        }
        // With no audio device a sound never ends, so it is timed instead.
        self.world.effects.showing.push((visual, self.now + Time::from_seconds(seconds + 0.1)));
    }
}
