use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Stops some of the damage that comes from ahead until the Action ends, and can parry.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Guard {
    /// The width that it covers, in degrees, centred on the way that the owner faces.
    pub arc: Number,
    /// The share of damage and knock-back that it stops, from 0 to 1.
    pub reduction: Number,
    /// For this many seconds after it is raised, a blow does nothing and staggers the attacker.
    pub parry: Number,
    /// The Mode that a parried attacker is forced into. Its Actions end either way.
    pub stagger: ModeId,
    /// Responses to a blocked hit. The Victim is the attacker.
    pub on_block: Vec<ReactionEntry>,
    /// Responses to a parry. The Victim is the attacker.
    pub on_parry: Vec<ReactionEntry>,
}

impl Default for Guard {
    fn default() -> Self {
        Self {
            arc: 120.0.into(),
            reduction: 0.8.into(),
            parry: 0.0.into(),
            stagger: ModeId::default(),
            on_block: Vec::new(),
            on_parry: Vec::new(),
        }
    }
}

impl Processor for Guard {
    const KIND: Kind = Kind {
        name: "Guard",
        category: "Melee",
        description: "Stops some of the damage that comes from ahead until the Action ends, and can parry.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("guard {} degrees, stopping {}", self.arc, self.reduction)
    }

    fn check(&self, check: &mut Check) {
        if matches!(self.reduction, Number::Constant(share) if share > 1.0) {
            check.warning(
                "reduction",
                "Guard stops more than all of the damage",
                "Give a share from 0 to 1, such as 0.8.",
            );
        }
    }

    fn gizmo(&self, gizmo: &mut Gizmo) {
        if let Some(item) = gizmo.point(&PointId::default()) {
            gizmo.cone(item, gizmo.number(&self.arc) / 2.0, 0.6);
        }
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let [arc, reduction, parry] =
            [&self.arc, &self.reduction, &self.parry].map(|number| ctx.number(number));
        ctx.guard(Guarding { arc, reduction, parry });
        Progress::Done
    }

    fn outcome(&self, outcome: Outcome, ctx: &mut Context) {
        if outcome != Outcome::Parried {
            return ctx.react(&self.on_block);
        }
        if let Some(hit) = ctx.hit().filter(|hit| ctx.view().character(hit.victim).is_some()) {
            ctx.command(hit.victim, Command::Interrupt);
            if !self.stagger.is_none() {
                ctx.command(
                    hit.victim,
                    Command::PlayMode(ModeRequest { forced: true, ..ModeRequest::new(self.stagger.clone()) }),
                );
            }
        }
        ctx.react(&self.on_parry);
    }
}
