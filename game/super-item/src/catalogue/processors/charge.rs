use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Raises the Action's charge level from 0 to 1 while the input is held.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Charge {
    /// Seconds until the level is 1.
    pub full: Number,
    /// Letting go sooner than this, in seconds, cuts it short.
    pub minimum: Number,
    /// What later damage and speed are scaled by at level 0. At level 1 they are whole.
    pub weakest: Number,
    /// The power that the level is raised to first: 1 is even, and 2 saves most for the end.
    pub curve: Number,
    /// Complete as soon as it is full. If off, it completes when the input is let go.
    pub complete_when_full: bool,
    /// Start from 0 when Restart On Conditions restarts the Action, not from where it was.
    pub reset_on_restart: bool,
}

impl Default for Charge {
    fn default() -> Self {
        Self {
            full: 1.0.into(),
            minimum: 0.0.into(),
            weakest: 0.25.into(),
            curve: 1.0.into(),
            complete_when_full: false,
            reset_on_restart: false,
        }
    }
}

/// How far a [`Charge`] has come.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Charging {
    /// When it began, for as long as it is charging.
    since: Option<Time>,
    head_start: Time,
}

impl Charge {
    /// Brings the level up to date, and returns how long it has charged.
    fn measure(&self, state: &Charging, ctx: &mut ProcessorContext) -> Time {
        let Some(since) = state.since else {
            return Time::ZERO;
        };
        let charged = state.head_start + (ctx.now() - since);
        let full = Time::from_seconds(ctx.number(&self.full));
        let level = if charged >= full { 1.0 } else { (charged.seconds() / full.seconds()) as f32 };
        let (weakest, curve) = (ctx.number(&self.weakest), ctx.number(&self.curve));
        ctx.set_charge(level);
        ctx.set_power(weakest + (1.0 - weakest) * level.powf(curve));
        charged
    }
}

impl Processor for Charge {
    const KIND: Kind = Kind {
        name: "Charge",
        category: "Flow",
        description: "Builds up while the input is held, and completes when it is let go.",
    };
    type State = Charging;

    fn summary(&self) -> String {
        format!("charge for {} s", self.full)
    }

    fn check(&self, check: &mut Check) {
        check.needs_every_frame();
    }

    fn run(&self, state: &mut Charging, ctx: &mut ProcessorContext) -> Progress {
        if !ctx.is_playing() || ctx.view().release_cause().is_some() {
            return Progress::Interrupted;
        }
        let full = ctx.number(&self.full);
        // A start leaves the level at 0, and only a re-armed one keeps it.
        let resumes = !self.reset_on_restart && ctx.moment() == Some(Moment::Start);
        let level = if resumes { ctx.view().charge() } else { 0.0 };
        *state = Charging { since: Some(ctx.now()), head_start: Time::from_seconds(level * full) };
        self.measure(state, ctx);
        ctx.wake_each_frame();
        ctx.wake_in((1.0 - level) * full);
        Progress::Running
    }

    fn resume(&self, cue: Cue, state: &mut Charging, ctx: &mut ProcessorContext) -> Progress {
        let long_enough = self.measure(state, ctx) >= Time::from_seconds(ctx.number(&self.minimum));
        let progress = match cue {
            Cue::Timer if self.complete_when_full => Progress::Completed,
            Cue::Released(ReleaseCause::Input) if long_enough && !self.complete_when_full => {
                Progress::Completed
            }
            Cue::Released(_) => Progress::Interrupted,
            _ => return Progress::Running,
        };
        state.since = None;
        progress
    }

    fn stop(&self, state: &mut Charging, ctx: &mut ProcessorContext) {
        self.measure(state, ctx);
    }
}
