//! Two textures on one surface. The chip has one TMU, so the surface is drawn once with each, and
//! the blender joins them in the frame buffer.

use sst1::Backend;

use crate::{Blend, Combine, Compare, Fog, Function, Glide, Modes, Primitive, State, TextureModes};

/// How [`Glide::draw_with_two`] makes one texel of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Join {
    /// Their sum.
    Add,
    /// Their product, as for a light map.
    Multiply,
}

/// The state has blending, an alpha test, a chroma key or [`Modes::local_by_texel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "two textures need an opaque surface: turn off blending, the alpha test, the chroma key and lighting by the texel's alpha"
)]
pub struct NotOpaque;

impl Function {
    /// The term that has the other input, and all the rest.
    fn parted(self) -> [Self; 2] {
        use Function::*;
        match self {
            Zero | Local | LocalAlpha | Fade(_) | FadeFromAlpha(_) => [Zero, self],
            // No pass can add less than zero, so a difference loses what it subtracts.
            Scale(factor) | ScaleDifference(factor) => [Scale(factor), Zero],
            ScaleAdd(factor) => [Scale(factor), Local],
            ScaleAddAlpha(factor) => [Scale(factor), LocalAlpha],
            Mix(factor) => [Scale(factor), Fade(factor)],
            ScaleDifferenceAddAlpha(factor) => [Scale(factor), FadeFromAlpha(factor)],
        }
    }
}

impl<B: Backend> Glide<B> {
    /// Draws with `textures` joined in place of the bound one, and leaves the state as it was.
    pub fn draw_with_two(
        &mut self,
        primitive: Primitive,
        textures: [TextureModes; 2],
        join: Join,
    ) -> Result<(), NotOpaque> {
        let (saved, whole) = (self.state, self.state.modes);
        let has_holes = whole.chroma_key || whole.alpha_compare != Compare::Always;
        if has_holes || whole.blend.is_some() || whole.local_by_texel {
            return Err(NotOpaque);
        }
        // The fog's own colour goes with the rest, so that it is added once.
        let [mut textured, mut rest] = [whole; 2];
        [textured.color.function, rest.color.function] = whole.color.function.parted();
        textured.fog_drops_color = true;
        let on_top = |mut modes: Modes, blend| {
            if modes.depth.write && !modes.compare_bias {
                modes.depth.compare = Compare::Equal;
            }
            (modes.depth.write, modes.blend) = (false, Some(blend));
            modes
        };
        let mut pass = |modes, texture| {
            self.set_state(&State {
                modes,
                texture,
                ..saved
            });
            self.draw(primitive);
        };
        let [first, second] = textures;
        match join {
            Join::Add => {
                pass(whole, first);
                pass(on_top(textured, Blend::ADD), second);
            }
            Join::Multiply => {
                let texel = Modes {
                    color: Combine::DECAL,
                    fog: Fog::Off,
                    ..whole
                };
                pass(textured, first);
                pass(on_top(texel, Blend::MULTIPLY), second);
                if whole.fog != Fog::Off || rest.color.function != Function::Zero {
                    pass(on_top(rest, Blend::ADD), first);
                }
            }
        }
        self.set_state(&saved);
        Ok(())
    }
}
