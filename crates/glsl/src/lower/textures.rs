//! Texture functions. A sampler's value is a constant: its slot in the program's texture table.

use super::Lowerer;
use super::probes::Point;
use crate::scalar::{Op, Value};
use crate::tree::{Expr, TextureFunction};
use vm::code::Reg;
use vm::{ReadMode, TextureRead};

impl Lowerer<'_> {
    /// Numbers the samplers in order of declaration, an array's element by element.
    pub(super) fn assign_texture_slots(&mut self) {
        let mut slots = 0..;
        for id in self.shader.get_sampler_uniforms() {
            let slots = slots.by_ref().take(self.size_of(id));
            let words: Vec<_> = slots.map(|slot| self.math().bits(slot)).collect();
            self.set_whole(id, &words);
        }
    }

    #[inline(never)]
    pub(super) fn read_texture(
        &mut self,
        expr: &Expr,
        function: TextureFunction,
        operands: &[Value],
    ) -> Vec<Reg> {
        // A function that is called from outside has no constant for its sampler, so none is bound.
        let slot =
            self.builder.value_of(operands[0].at(0)).map_or(usize::MAX, |slot| slot as usize);
        let (zero, required_count) = (self.builder.no, function.get_required_count());
        let pad = |words: &[Reg]| [0, 1, 2].map(|axis| words.get(axis).copied().unwrap_or(zero));
        let mut offset = [0; 3];
        if function.has_offset {
            let words = pad(&operands[required_count - 1].words);
            offset = words.map(|word| self.builder.value_of(word).unwrap_or(0) as i32);
        }
        let mut inputs = match (function.mode, operands[1].words.split_last()) {
            (ReadMode::Size, _) => vec![zero; 3],
            (_, Some((&divisor, words))) if function.is_projective => {
                pad(&self.math().zip(Op::Div, words, &[divisor])).into()
            }
            _ => pad(&operands[1].words).into(),
        };
        match function.mode {
            ReadMode::ImplicitLod => {
                inputs.push(operands.get(required_count).map_or(zero, |bias| bias.at(0)))
            }
            ReadMode::ExplicitLod | ReadMode::Fetch => inputs.push(operands[2].at(0)),
            ReadMode::Gradients => inputs.extend(operands[2..4].iter().flat_map(|d| pad(&d.words))),
            ReadMode::Size => inputs.push(operands[1].at(0)),
        }
        let read = TextureRead { slot, mode: function.mode, offset };
        let words =
            self.builder.emit_texture_read(read, inputs)[..self.shader.size_of(expr.ty)].into();
        let site_index = self.sites.len();
        let words = self.probe(Point::Operation(expr.id), expr.span, expr.ty, None, words);
        self.sites[site_index..].iter_mut().for_each(|site| site.texture_slot = Some(slot));
        words
    }
}
