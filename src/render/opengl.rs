//! Binding textures and uniforms on OpenGL before 4.2, where wgpu 30 may leave that undone.
//!
//! A shader can name its own slots only from GLSL 4.20 on. wgpu takes the compute extension to mean that it can, but
//! drivers offer that in a 3.3 context too. Then everything is left in slot 0, and no text or ground is drawn.
#![expect(unsafe_code, reason = "the mending is below what wgpu offers")]

use std::collections::BTreeSet;

use glow::HasContext;
use wgpu::BindingType;

/// OpenGL numbers its programs and shaders from 1, and cannot list them. We make far fewer than this.
const MOST_OBJECTS: u32 = 1024;

/// The programs of a device that have their slots.
#[derive(Debug, Default)]
pub struct Slots(BTreeSet<glow::Program>);

impl Slots {
    /// Gives slots to the programs that were made since the last call, whose bindings have these `types`.
    pub fn assign(&mut self, device: &wgpu::Device, types: &[BindingType]) {
        // SAFETY: nothing is destroyed through it.
        let Some(device) = (unsafe { device.as_hal::<wgpu::hal::api::Gles>() }) else { return };
        let gl = device.context().lock();
        for program in (1..MOST_OBJECTS).filter_map(|name| name.try_into().ok()).map(glow::NativeProgram) {
            // SAFETY: the context is current while it is locked, and wgpu chooses its program again in every pass.
            unsafe {
                if gl.is_program(program) && self.0.insert(program) && gl.get_program_link_status(program) {
                    assign(&gl, program, types);
                }
            }
        }
    }
}

/// # Safety
/// `program` must be a linked program of `gl`, which must be current.
unsafe fn assign(gl: &glow::Context, program: glow::Program, types: &[BindingType]) {
    unsafe {
        gl.use_program(Some(program));
        for index in 0..gl.get_active_uniforms(program) {
            let Some(uniform) = gl.get_active_uniform(program, index) else { continue };
            let Some(binding) = binding_of(&uniform.name) else { continue };
            // wgpu counts each kind of binding by itself.
            let slot = |kind: fn(&&BindingType) -> bool| types.iter().take(binding).filter(kind).count();
            match u32::try_from(gl.get_active_uniforms_parameter(program, &[index], glow::UNIFORM_BLOCK_INDEX)[0]) {
                Ok(block) => {
                    let slot = slot(|kind| matches!(kind, BindingType::Buffer { .. }));
                    gl.uniform_block_binding(program, block, slot as u32);
                }
                Err(_) => {
                    let slot = slot(|kind| matches!(kind, BindingType::Texture { .. }));
                    gl.uniform_1_i32(gl.get_uniform_location(program, &uniform.name).as_ref(), slot as i32);
                }
            }
        }
        gl.use_program(None);
    }
}

/// From a name such as `_group_0_binding_2_fs.sky`. Compute shaders are wgpu's own.
fn binding_of(name: &str) -> Option<usize> {
    let (binding, stage) = name.split_once("_binding_")?.1.split_once('_')?;
    binding.parse().ok().filter(|_| !stage.starts_with("cs"))
}
