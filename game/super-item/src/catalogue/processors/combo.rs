use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Plays steps that follow each other when the right input comes within a window.
/// Each step beats once, which runs the later Processors flagged On Beat, such as a Damager.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Combo {
    /// The Mode whose Abilities the steps play.
    pub mode: ModeId,
    /// The steps. The first one opens the combo.
    pub steps: Vec<ComboStep>,
    /// A clip signal that opens each step's window, in place of its time.
    pub opens_on: Name,
    /// A clip signal that closes each step's window, in place of its time.
    pub closes_on: Name,
}

/// One move of a [`Combo`]. Its times count from its own start, in seconds.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ComboStep {
    /// What later steps call it.
    pub name: Name,
    /// The step that it follows.
    pub after: Name,
    /// The Action ID that leads to it from there.
    pub input: ActionId,
    /// The Ability that it plays. The combo ends with it, unless another step follows.
    pub ability: AbilityId,
    /// When it beats.
    pub beat: f32,
    /// What its damage is scaled by.
    pub power: f32,
    /// When the next step may begin. The Action's Input Buffer keeps a press that comes before.
    pub window_opens: f32,
    /// When it is too late for the next step.
    pub window_closes: f32,
}

impl Default for ComboStep {
    fn default() -> Self {
        Self {
            name: Name::default(),
            after: Name::default(),
            input: ActionId::ATTACK,
            ability: AbilityId::default(),
            beat: 0.15,
            power: 1.0,
            window_opens: 0.35,
            window_closes: 0.6,
        }
    }
}

impl ComboStep {
    /// When it beats, starts to keep presses, opens its window and closes it.
    fn marks(&self, action: Option<&Action>) -> [Time; 4] {
        let buffer = Time::from_seconds(action.map_or(0.0, |action| action.input_buffer));
        let [beat, opens, closes] =
            [self.beat, self.window_opens, self.window_closes].map(Time::from_seconds);
        [beat, opens - buffer, opens, closes]
    }
}

/// How far a [`Combo`] has come. It counts by its own timers, so that a Hit Stop holds it too.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Comboing {
    step: usize,
    next: Option<usize>,
    has_beaten: bool,
    /// Whether the signals that open and close the window have come.
    opened: bool,
    closed: bool,
    /// The last of the step's marks that has passed, and the one that it waits for.
    reached: Time,
    awaited: Time,
}

impl Combo {
    fn is_open(&self, state: &Comboing, opens: Time) -> bool {
        if self.opens_on.is_none() { state.reached >= opens } else { state.opened }
    }

    /// The step that this press would lead to, and when the window for it opens.
    fn step_for(&self, id: &ActionId, state: &Comboing, action: Option<&Action>) -> Option<(usize, Time)> {
        let step = self.steps.get(state.step)?;
        let [_, listens, opens, closes] = step.marks(action);
        let next = self.steps.iter().position(|next| next.after == step.name && next.input == *id)?;
        // Nothing says when a signal will come, so a buffer keeps every press until then.
        let buffers = action.is_some_and(|action| action.input_buffer > 0.0);
        let listening =
            if self.opens_on.is_none() { state.reached >= listens } else { state.opened || buffers };
        let closed = if self.closes_on.is_none() { state.reached >= closes } else { state.closed };
        (listening && !closed).then_some((next, opens))
    }

    fn request(&self, step: &ComboStep) -> ModeRequest {
        ModeRequest { ability: step.ability.clone(), ..ModeRequest::new(self.mode.clone()) }
    }

    fn begin(&self, index: usize, state: &mut Comboing, ctx: &mut ProcessorContext) -> Progress {
        *state = Comboing { step: index, ..Comboing::default() };
        let Some(step) = self.steps.get(index).filter(|step| ctx.play_mode(&self.request(step))) else {
            ctx.request_exit();
            return Progress::Interrupted;
        };
        ctx.set_power(step.power);
        self.reach_mark(state, ctx)
    }

    fn reach_mark(&self, state: &mut Comboing, ctx: &mut ProcessorContext) -> Progress {
        let Some(marks @ [beat, _, opens, _]) =
            self.steps.get(state.step).map(|step| step.marks(ctx.action()))
        else {
            return Progress::Running;
        };
        state.reached = state.awaited;
        if state.reached >= beat && !std::mem::replace(&mut state.has_beaten, true) && !ctx.beat() {
            ctx.request_exit();
            return Progress::Interrupted;
        }
        if let Some(next) = state.next.filter(|_| self.is_open(state, opens)) {
            return self.begin(next, state, ctx);
        }
        if let Some(mark) = marks.into_iter().filter(|mark| *mark > state.reached).min() {
            state.awaited = mark;
            ctx.wake_in(mark.since(state.reached));
        } else if ctx.playback_of(&self.request(&self.steps[state.step])) != Some(Playback::Once) {
            // Nothing else would end a looping Ability, and the item would jam.
            ctx.stop_mode();
        }
        Progress::Running
    }
}

impl Processor for Combo {
    const KIND: Kind = Kind {
        name: "Combo",
        category: "Character",
        description: "Plays steps that follow each other when the right input comes within a window.",
    };
    type State = Comboing;

    fn summary(&self) -> String {
        format!(
            "combo of {}",
            self.steps.iter().map(|step| step.name.as_str()).collect::<Vec<_>>().join(", ")
        )
    }

    fn field_types(types: &mut FieldTypes) {
        types.list::<ComboStep>();
    }

    fn check(&self, check: &mut Check) {
        if self.mode.is_none() || self.steps.is_empty() {
            check.warning("steps", "Combo needs a Mode and at least one step", "Add them.");
        }
        for (index, step) in self.steps.iter().enumerate() {
            if index > 0 && !self.steps.iter().any(|other| other.name == step.after) {
                check.warning(
                    &format!("steps[{index}].after"),
                    format!("the step {:?} comes after no step of its Combo", step.name),
                    "Give After the Name of one.",
                );
            } else if self.steps[..index]
                .iter()
                .any(|other| other.after == step.after && other.input == step.input)
            {
                check.warning(
                    &format!("steps[{index}].after"),
                    format!("step {} never plays, since an earlier one has its After and Input", index + 1),
                    "Name the steps, and give After the Name of the one before.",
                );
            }
            if step.window_closes < step.window_opens {
                check.warning(
                    &format!("steps[{index}].window_closes"),
                    format!("the window of the step {:?} closes before it opens", step.name),
                    "Swap the two times.",
                );
            }
        }
    }

    fn run(&self, state: &mut Comboing, ctx: &mut ProcessorContext) -> Progress {
        ctx.keep_playing();
        ctx.hold_exit();
        self.begin(0, state, ctx)
    }

    fn resume(&self, cue: Cue, state: &mut Comboing, ctx: &mut ProcessorContext) -> Progress {
        match cue {
            Cue::Timer => self.reach_mark(state, ctx),
            Cue::Signal => {
                state.opened |= ctx.is_signal(cue, &self.opens_on);
                state.closed |= ctx.is_signal(cue, &self.closes_on);
                state
                    .next
                    .filter(|_| state.opened)
                    .map_or(Progress::Running, |next| self.begin(next, state, ctx))
            }
            Cue::ModeEnded { interrupted } => {
                ctx.request_exit();
                if interrupted { Progress::Interrupted } else { Progress::Completed }
            }
            _ => Progress::Running,
        }
    }

    fn wants_press(&self, id: &ActionId, state: &Comboing, action: &Action) -> bool {
        self.step_for(id, state, Some(action)).is_some()
    }

    fn take_press(&self, id: &ActionId, state: &mut Comboing, ctx: &mut ProcessorContext) -> bool {
        let Some((next, opens)) = self.step_for(id, state, ctx.action()) else {
            return false;
        };
        state.next = Some(next);
        if self.is_open(state, opens) {
            // The step begins from a timer, since only there can a failure be reported.
            state.awaited = state.reached;
            ctx.wake_in(0.0);
        }
        true
    }
}
