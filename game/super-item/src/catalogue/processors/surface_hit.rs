use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Shows an effect and plays a sound by the type of surface that is hit, and may bounce the swing.
/// In an Action it sweeps the Trigger. In an On Hit list it answers that hit.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct SurfaceHit {
    /// For how many seconds the swing is watched.
    pub window: Number,
    /// What each surface type gives. An entry with no type answers all the others.
    pub surfaces: Vec<SurfaceResponse>,
}

impl Default for SurfaceHit {
    fn default() -> Self {
        Self { window: 0.25.into(), surfaces: Vec::new() }
    }
}

/// What a hit on one type of surface gives.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct SurfaceResponse {
    /// The type, as a collider's Hitbox names it.
    pub surface: SurfaceId,
    /// The prefab that shows at the hit, with +Z out of the surface.
    pub effect: Prefab,
    /// For how long it shows.
    pub seconds: f32,
    /// The sound.
    pub sound: Sound,
    /// End the Action, as a blade that rings off stone.
    pub bounce: bool,
}

impl Default for SurfaceResponse {
    fn default() -> Self {
        Self {
            surface: SurfaceId::default(),
            effect: Prefab::default(),
            seconds: 0.3,
            sound: Sound::default(),
            bounce: false,
        }
    }
}

impl SurfaceHit {
    fn answer(&self, hit: Hit, action: Option<&Name>, ctx: &mut Context) {
        let surface = ctx.view().surface(hit.collider);
        let named = |wanted: &SurfaceId| self.surfaces.iter().find(|response| response.surface == *wanted);
        let Some(response) = named(&surface).or_else(|| named(&SurfaceId::default())) else {
            return;
        };
        ctx.spawn_effect(&response.effect, hit.pose(), response.seconds);
        ctx.play_sound(&response.sound, hit.point, 1.0);
        if let Some(action) = action.filter(|_| response.bounce) {
            ctx.command(ctx.owner(), Command::CancelAction(ctx.item(), action.clone()));
        }
    }
}

impl Processor for SurfaceHit {
    const KIND: Kind = Kind {
        name: "Surface Hit",
        category: "Melee",
        description: "Shows an effect and plays a sound by the type of surface that is hit, and may bounce the swing.",
    };
    type State = Option<Swing>;

    fn summary(&self) -> String {
        format!("answer hits on {} surfaces", self.surfaces.len())
    }

    fn field_types(types: &mut FieldTypes) {
        types.list::<SurfaceResponse>();
    }

    fn check(&self, check: &mut Check) {
        if self.surfaces.is_empty() {
            check.warning("surfaces", "Surface Hit has no surfaces, so it does nothing", "Add one.");
        }
        if !check.is_nested() {
            check.needs_trigger();
        }
    }

    fn gizmo(&self, gizmo: &mut Gizmo) {
        gizmo.trigger();
    }

    fn run(&self, swing: &mut Option<Swing>, ctx: &mut ProcessorContext) -> Progress {
        if let Some(hit) = ctx.hit() {
            self.answer(hit, None, ctx);
            return Progress::Done;
        }
        let action = ctx.action().map(|action| &action.name);
        Swing::open(swing, &self.window, ctx, |ctx, hit| self.answer(hit, action, ctx))
    }

    fn resume(&self, cue: Cue, swing: &mut Option<Swing>, ctx: &mut ProcessorContext) -> Progress {
        let action = ctx.action().map(|action| &action.name);
        Swing::follow(swing, cue, ctx, |ctx, hit| self.answer(hit, action, ctx))
    }
}
