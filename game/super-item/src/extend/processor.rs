//! Processors: the effects that an Action schedules.

use super::{
    condition::ConditionEntry,
    context::Context,
    part::{Erased, Family, Kind, Part, Registration, Registry, Settings, erase, on},
    processor_context::ProcessorContext,
    processor_state::{ProcessorState, StateCell},
};
use crate::{
    check::Check,
    definition::{action::Action, field_types::FieldTypes},
    gizmo::Gizmo,
    vocabulary::{
        event::ReleaseCause,
        id::{ActionId, Name},
        text::parse,
    },
};
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// One effect. Add one with a struct, this trait and [`register_processor`].
///
/// The struct holds what the designer set, and is shared by every instance of the item. What
/// changes during play belongs in [`Processor::State`].
pub trait Processor: Settings {
    /// Its name and description.
    const KIND: Kind;

    /// What it remembers during one activation of its Action, or `()`. It is saved with the game.
    type State: ProcessorState;

    /// What it does, in a few words.
    fn summary(&self) -> String;

    /// Runs at each moment in its Execute flags, unless it is still running from the last.
    fn run(&self, state: &mut Self::State, ctx: &mut ProcessorContext) -> Progress;

    /// Carries on, while it is running, when something happens that may concern it.
    fn resume(&self, _cue: Cue, _state: &mut Self::State, _ctx: &mut ProcessorContext) -> Progress {
        Progress::Running
    }

    /// Is offered each press while it is running, before any start check. Returns whether it
    /// takes the press, which then starts nothing on this item.
    fn take_press(&self, _id: &ActionId, _state: &mut Self::State, _ctx: &mut ProcessorContext) -> bool {
        false
    }

    /// Whether [`Processor::take_press`] would take this press, for `can_start` to say so.
    fn wants_press(&self, _id: &ActionId, _state: &Self::State, _action: &Action) -> bool {
        false
    }

    /// Undoes what lasts. Called once if it has run, when its Action ends or its item is put away.
    fn stop(&self, _state: &mut Self::State, _ctx: &mut ProcessorContext) {}

    /// Hears what came of a blow, shot, guard or fuse of its own. By then its Action may be over,
    /// and its item and owner deleted.
    fn outcome(&self, _outcome: Outcome, _ctx: &mut Context) {}

    /// Called when the item is equipped, whichever set the Processor is in.
    fn item_equipped(&self, _ctx: &mut Context) {}

    /// Reports mistakes in its settings that [`Check`] does not find by itself.
    fn check(&self, _check: &mut Check) {}

    /// Draws its shape in the editor.
    fn gizmo(&self, _gizmo: &mut Gizmo) {}

    /// Names the enums, lists, IDs and assets of its own that its settings hold. See [`FieldTypes`].
    fn field_types(_types: &mut FieldTypes) {}
}

/// Where a Processor stands after a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It took no time, and reports no outcome.
    Done,
    /// It could not pay its cost, so the Processors after it do not run this time.
    Unpaid,
    /// It takes time, and wants [`Processor::resume`] calls.
    Running,
    /// It finished, which runs later Processors flagged On Prev Completed.
    Completed,
    /// It was cut short, which runs later Processors flagged On Prev Interrupted.
    Interrupted,
}

/// Why a running Processor is resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue {
    /// The time given to [`ProcessorContext::wake_in`] has come.
    Timer,
    /// A frame ends, and it asked with [`ProcessorContext::wake_each_frame`].
    Frame,
    /// A Mode's clip passed a signal, which [`ProcessorContext::is_signal`] tells apart.
    Signal,
    /// Its Action was released.
    Released(ReleaseCause),
    /// The Mode that it started with [`ProcessorContext::play_mode`] ended.
    ModeEnded {
        /// Whether the Mode was cut short.
        interrupted: bool,
    },
}

/// What came of something that a Processor set in motion. [`Context::hit`] has the details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Its attack landed, on a character or on scenery.
    Hit,
    /// Its attack met a guard.
    Blocked,
    /// Its attack took the last of a victim's Health. This follows `Hit` or `Blocked`.
    Killed,
    /// Its guard met an attack.
    Guarded,
    /// Its guard parried a blow.
    Parried,
    /// Its fuse ran out.
    Fuse,
}

/// A moment at which a Processor runs: one of its Execute flags.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Reflect, strum_macros::VariantArray,
)]
pub enum Moment {
    /// The Action starts. For a While Equipped Processor, the item or set comes into use.
    #[default]
    Start,
    /// The Action updates: each frame, or at its Update Rate.
    Updated,
    /// The Action is released.
    Released,
    /// An earlier Processor completes.
    PrevCompleted,
    /// An earlier Processor is cut short.
    PrevInterrupted,
    /// A Mode's clip passes a signal that has the Action's Name.
    Animation,
    /// An earlier Repeat or Combo beats: once for each shot of a burst, or each step of a combo.
    Beat,
}

/// Makes a type of Processor known to loading and to the editor. Call it before scenes load.
pub fn register_processor<T: Processor>() {
    <dyn AnyProcessor>::registry().add::<T>(Registration {
        kind: T::KIND,
        read: |text| Ok(Arc::new(ErasedProcessor(parse::<T>(text)?))),
        new: || Arc::new(ErasedProcessor(T::default())),
        field_types: T::field_types,
    });
}

/// Any [`Processor`].
pub trait AnyProcessor: Erased {
    #[doc(hidden)]
    fn edited(&self, change: &mut dyn FnMut(&mut dyn Reflect)) -> Arc<dyn AnyProcessor>;
    #[doc(hidden)]
    fn run(&self, state: &mut StateCell, ctx: &mut ProcessorContext) -> Progress;
    #[doc(hidden)]
    fn resume(&self, cue: Cue, state: &mut StateCell, ctx: &mut ProcessorContext) -> Progress;
    #[doc(hidden)]
    fn take_press(&self, id: &ActionId, state: &mut StateCell, ctx: &mut ProcessorContext) -> bool;
    #[doc(hidden)]
    fn wants_press(&self, id: &ActionId, state: &StateCell, action: &Action) -> bool;
    #[doc(hidden)]
    fn stop(&self, state: &mut StateCell, ctx: &mut ProcessorContext);
    #[doc(hidden)]
    fn item_equipped(&self, ctx: &mut Context);
    #[doc(hidden)]
    fn outcome(&self, outcome: Outcome, ctx: &mut Context);
}

erase!(ErasedProcessor, Processor);

impl<T: Processor> AnyProcessor for ErasedProcessor<T> {
    fn edited(&self, change: &mut dyn FnMut(&mut dyn Reflect)) -> Arc<dyn AnyProcessor> {
        let mut settings = self.0.clone();
        change(&mut settings);
        Arc::new(Self(settings))
    }

    fn run(&self, state: &mut StateCell, ctx: &mut ProcessorContext) -> Progress {
        self.0.run(state.get(), ctx)
    }

    fn resume(&self, cue: Cue, state: &mut StateCell, ctx: &mut ProcessorContext) -> Progress {
        self.0.resume(cue, state.get(), ctx)
    }

    fn take_press(&self, id: &ActionId, state: &mut StateCell, ctx: &mut ProcessorContext) -> bool {
        self.0.take_press(id, state.get(), ctx)
    }

    fn wants_press(&self, id: &ActionId, state: &StateCell, action: &Action) -> bool {
        state.read(|state| self.0.wants_press(id, state, action))
    }

    fn stop(&self, state: &mut StateCell, ctx: &mut ProcessorContext) {
        self.0.stop(state.get(), ctx);
    }

    fn item_equipped(&self, ctx: &mut Context) {
        self.0.item_equipped(ctx);
    }

    fn outcome(&self, outcome: Outcome, ctx: &mut Context) {
        self.0.outcome(outcome, ctx);
    }
}

impl Family for dyn AnyProcessor {
    const NOUN: &'static str = "Processor";

    fn registry() -> &'static Registry<Self> {
        static REGISTRY: Registry<dyn AnyProcessor> = Registry::new();
        &REGISTRY
    }

    fn with_change(&self, change: &mut dyn FnMut(&mut dyn Reflect)) -> Arc<Self> {
        self.edited(change)
    }
}

/// A Processor in a list, with when it runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct ProcessorEntry {
    /// Untick to skip it.
    #[serde(default = "on")]
    pub enabled: bool,
    /// What later Processors call it in Follows.
    #[serde(default, skip_serializing_if = "Name::is_none")]
    pub name: Name,
    /// The moments at which it runs.
    #[serde(default = "at_start")]
    pub execute: Vec<Moment>,
    /// Seconds from each of those moments until it runs.
    #[reflect(min_value = 0.0, step = 0.05)]
    #[serde(default)]
    pub delay: f32,
    /// The earlier Processor whose outcome it waits for. Leave empty for any.
    #[serde(default, skip_serializing_if = "Name::is_none")]
    #[reflect(tag = "processor")]
    pub follows: Name,
    /// It is skipped unless these pass.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub only_if: Vec<ConditionEntry>,
    /// The effect.
    pub processor: Part<dyn AnyProcessor>,
}

fn at_start() -> Vec<Moment> {
    vec![Moment::Start]
}

impl<T: Processor> From<T> for ProcessorEntry {
    fn from(processor: T) -> Self {
        Part::known(Arc::new(ErasedProcessor(processor)) as Arc<dyn AnyProcessor>).into()
    }
}

impl From<Part<dyn AnyProcessor>> for ProcessorEntry {
    fn from(processor: Part<dyn AnyProcessor>) -> Self {
        Self {
            enabled: true,
            name: Name::default(),
            execute: at_start(),
            delay: 0.0,
            follows: Name::default(),
            only_if: Vec::new(),
            processor,
        }
    }
}

impl ProcessorEntry {
    /// The Processor, run when its Action starts.
    pub fn new(processor: impl Processor) -> Self {
        processor.into()
    }

    /// Runs at these moments instead.
    pub fn on(self, moments: impl Into<Vec<Moment>>) -> Self {
        Self { execute: moments.into(), ..self }
    }

    /// Runs this many seconds after each moment.
    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    /// Gives it a Name for others to follow.
    pub fn named(self, name: impl Into<Name>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Chains only from the Processor of this Name.
    pub fn following(self, name: impl Into<Name>) -> Self {
        Self { follows: name.into(), ..self }
    }

    /// Adds an Only If Condition.
    pub fn only_if(mut self, condition: impl Into<ConditionEntry>) -> Self {
        self.only_if.push(condition.into());
        self
    }

    pub(crate) fn runs_on(&self, moment: Moment) -> bool {
        self.enabled && self.execute.contains(&moment)
    }
}
