//! What only the editor plugin and our own tests need. It is no promise, and may change in any
//! release. The same holds for every method and field that is hidden from the documentation.

pub use crate::{
    body::prefab::cut_from_prefab,
    check::{check_node, clip_names},
    definition::{field_types::FieldType, tree},
    extend::{condition::AnyCondition, part::AnyPart, processor::AnyProcessor, reaction::AnyReaction},
    gizmo::pose_of,
    preview::{ClipTiming, Poser},
    space::link,
    trace::{TRACE_FILE_VARIABLE, TRACE_LENGTH},
};
