//! Keeps the stock inspector from showing again what the panels show.

use crate::target::title;
use fyrox::{
    core::reflect::Reflect,
    gui::{
        border::BorderBuilder,
        inspector::{
            InspectorError, PropertyChanged, PropertyFilter,
            editors::{
                PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorDefinitionContainer,
                PropertyEditorInstance, PropertyEditorMessageContext, PropertyEditorTranslationContext,
            },
        },
        message::UiMessage,
        widget::WidgetBuilder,
    },
    script::Script,
};
use fyrox_super_item::{ItemOffsets, internal::tree::cast};
use fyroxed_base::plugins::inspector::editors::script::ScriptPropertyEditorDefinition;
use std::any::TypeId;

pub fn hide_duplicates(editors: &PropertyEditorDefinitionContainer) {
    editors.insert(Scripts(ScriptPropertyEditorDefinition {}));
    editors.insert(OffsetsEntries);
}

/// The stock editor of a script, which still chooses and removes ours but lists none of their fields.
#[derive(Debug)]
struct Scripts(ScriptPropertyEditorDefinition);

fn is_ours(script: &dyn Reflect) -> bool {
    cast::<Option<Script>>(script).and_then(Option::as_ref).is_some_and(|script| title(&**script).is_some())
}

impl PropertyEditorDefinition for Scripts {
    fn value_type_id(&self) -> TypeId {
        self.0.value_type_id()
    }

    fn create_instance(
        &self,
        mut ctx: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        if is_ours(ctx.property_info.value.field_value_as_reflect()) {
            (ctx.filter, ctx.generate_property_string_values) = (PropertyFilter::new(|_| false), false);
        }
        self.0.create_instance(ctx)
    }

    fn create_message(
        &self,
        mut ctx: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        if is_ours(ctx.property_info.value.field_value_as_reflect()) {
            (ctx.filter, ctx.generate_property_string_values) = (PropertyFilter::new(|_| false), false);
        }
        self.0.create_message(ctx)
    }

    fn translate_message(&self, ctx: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        self.0.translate_message(ctx)
    }
}

/// Shows nothing for the one field of an Offsets asset.
#[derive(Debug)]
struct OffsetsEntries;

impl PropertyEditorDefinition for OffsetsEntries {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<Vec<ItemOffsets>>()
    }

    fn create_instance(
        &self,
        ctx: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let nothing = BorderBuilder::new(WidgetBuilder::new().with_visibility(false))
            .build(ctx.build_context)
            .to_base();
        Ok(PropertyEditorInstance::Custom { container: nothing, editor: nothing })
    }

    fn create_message(&self, _: PropertyEditorMessageContext) -> Result<Option<UiMessage>, InspectorError> {
        Ok(None)
    }

    fn translate_message(&self, _: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        None
    }
}
