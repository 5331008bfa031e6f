//! Numbers that no setting can mean.

use super::problem::Report;
use crate::definition::{stat::Number, tree};
use fyrox::core::reflect::Reflect;

/// Times are kept to the microsecond. Anything smaller is what is left of stepping down to 0.
const SMALLEST: f32 = 1e-6;

fn fault(value: f32, is_amount: bool) -> Option<&'static str> {
    if !value.is_finite() {
        Some("which is no number to work with")
    } else if is_amount && value < 0.0 {
        Some("which is negative")
    } else {
        (is_amount && 0.0 < value && value < SMALLEST).then_some("which is too small to tell from 0")
    }
}

pub(super) fn check(script: &dyn Reflect, report: &mut Report) {
    tree::walk(script, "", &mut |field| {
        let (value, is_amount) = match (field.get::<Number>(), field.get::<f32>()) {
            (Some(Number::Constant(value)), _) => (*value, true),
            (_, Some(value)) => (*value, field.least.is_some_and(|least| least >= 0.0)),
            _ => return true,
        };
        if let Some(fault) = fault(value, is_amount) {
            let cause = format!("its setting {} is {value:?}, {fault}", field.path);
            report.error(field.path, cause, "Set it to 0, or to an ordinary number.");
        }
        false
    });
}
