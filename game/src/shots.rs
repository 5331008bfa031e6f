//! Pictures of the scene with its HUD. The engine cannot read its back buffer, so both are drawn
//! again off screen.

use fyrox::{
    core::{color::Color, pool::Handle},
    engine::GraphicsContext,
    graphics::framebuffer::{Attachment, ReadTarget},
    plugin::PluginContext,
    renderer::ui_renderer::UiRenderInfo,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::Scene,
};
use image::{Rgb, RgbImage};
use std::{error::Error, path::Path};

const UNREADABLE: &str = "the picture cannot be read from the graphics card";

pub fn save(scene: Handle<Scene>, ctx: &mut PluginContext, path: &Path) -> Result<(), Box<dyn Error>> {
    let GraphicsContext::Initialized(graphics) = &mut ctx.graphics_context else {
        return Err("there is no window to take a picture of".into());
    };
    let (renderer, resources) = (&mut graphics.renderer, ctx.resource_manager);
    let (width, height) = renderer.get_frame_size();
    let drawn = renderer.render_scene(scene, &ctx.scenes[scene], ctx.elapsed_time, ctx.dt, resources)?;
    let world = drawn.scene_data.ldr_scene_framebuffer.read_pixels(ReadTarget::Color(0)).ok_or(UNREADABLE)?;

    // The difference between the HUD on white and on black is how much shows through it.
    let target = TextureResource::new_render_target(width, height);
    let mut hud_on = |clear_color| -> Result<Vec<u8>, Box<dyn Error>> {
        let ui = ctx.user_interfaces.first();
        renderer.render_ui(UiRenderInfo {
            ui,
            render_target: Some(target.clone()),
            clear_color,
            resource_manager: resources,
        })?;
        let texture = renderer.texture_cache.get(&*renderer.server, resources, &target).ok_or(UNREADABLE)?;
        let buffer = renderer
            .server
            .create_frame_buffer(None, vec![Attachment::color(texture.gpu_texture.clone())])?;
        Ok(buffer.read_pixels(ReadTarget::Color(0)).ok_or(UNREADABLE)?)
    };
    let (black, white) = (hud_on(Color::BLACK)?, hud_on(Color::WHITE)?);

    let picture = RgbImage::from_fn(width, height, |x, y| {
        let pixel = 4 * ((height - 1 - y) * width + x) as usize;
        Rgb([pixel, pixel + 1, pixel + 2].map(|at| {
            let through = u16::from(world[at]) * u16::from(white[at].saturating_sub(black[at])) / 255;
            black[at].saturating_add(through as u8)
        }))
    });
    Ok(picture.save(path)?)
}
