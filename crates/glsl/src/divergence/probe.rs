//! The one image that the GPU draws for a search, and how to read it.

use crate::dialect::Uniforms;
use crate::rewrite::GpuShader;
use crate::rewrite::taps::{self, SLOT};
use crate::tree::{Builtin, Expr, ExprKind, Node, Scalar, TRUE};
use crate::{Event, Shader, Trace};
use std::collections::HashMap;
use vm::ReadMode;

/// Cells in a row.
const COLUMN_COUNT: u32 = 128;
/// The cells before the first slot: the colour, and the count.
const HEADER_CELL_COUNT: usize = 2;

/// A job for the GPU. Each of its pixels reports another value from the pixel under study.
#[derive(Clone, Debug, PartialEq)]
pub struct ProbeJob {
    /// GLSL ES 3.00 whose one output is `out highp uvec4`.
    pub source: String,
    pub uniforms: Uniforms,
    pub width: u32,
    pub height: u32,
}

/// What the GPU computed for the pixel.
pub(super) struct ProbeReport {
    pub color: [f32; 4],
    /// It had more values to report than the probe had pixels.
    pub is_truncated: bool,
    slots: Vec<[u32; 4]>,
    /// The index in `slots` of the last one with each key.
    by_key: HashMap<u32, usize>,
}

fn uses_derivatives(shader: &Shader) -> bool {
    use Builtin::{DFdx, DFdy, Fwidth};
    let mut found = false;
    shader.walk(&mut |node| {
        if let Node::Expr(Expr { kind: ExprKind::Builtin(builtin, _), .. }) = node {
            let mode = builtin.as_texture_function().map(|function| function.mode);
            found |= matches!(builtin, DFdx | DFdy | Fwidth) || mode == Some(ReadMode::ImplicitLod);
        }
    });
    found
}

impl ProbeJob {
    pub(super) fn new(
        shader: &Shader,
        uniforms: &[(String, Vec<f64>)],
        position: [u32; 2],
        reference: &Trace,
    ) -> ProbeJob {
        let cell_size = 1 + u32::from(uses_derivatives(shader));
        let corner = position.map(|index| f64::from(index / cell_size * cell_size) + 0.5);
        let mut uniforms = GpuShader::uniforms(uniforms);
        uniforms.push(("nb_corner".into(), corner.into()));
        uniforms.push(("nb_side".into(), vec![cell_size.into()]));
        uniforms.push(("nb_columns".into(), vec![COLUMN_COUNT.into()]));
        // The GPU may take a longer path than the CPU, though it reports less of each step.
        let tappable = reference.events.iter().filter(|event| event.ty.scalar().is_some());
        let slot_count: usize = tappable.map(|event| event.value.len().div_ceil(SLOT)).sum();
        let row_count = (slot_count as u32 / COLUMN_COUNT + 32).min(1024);
        let source = taps::probe_source(shader);
        ProbeJob {
            source,
            uniforms,
            width: COLUMN_COUNT * cell_size,
            height: row_count * cell_size,
        }
    }

    /// `None` if these are not the probe's pixels.
    pub(super) fn decode_report(
        &self,
        pixels: &[[f32; 4]],
        position: [u32; 2],
    ) -> Option<ProbeReport> {
        let (width, cell_size) = (self.width as usize, (self.width / COLUMN_COUNT) as usize);
        if pixels.len() != width * self.height as usize {
            return None;
        }
        let [x, y] = position.map(|index| (index as usize).rem_euclid(cell_size));
        let rows = pixels.chunks(width).skip(y).step_by(cell_size);
        let mut cells = rows.flat_map(|row| row.iter().skip(x).step_by(cell_size));
        let (color, count) = (*cells.next()?, cells.next()?[0].to_bits() as usize);
        let slots: Vec<_> = cells.take(count).map(|cell| cell.map(f32::to_bits)).collect();
        let by_key = slots.iter().enumerate().map(|(index, slot)| (slot[0], index)).collect();
        Some(ProbeReport {
            color,
            is_truncated: count > pixels.len() / (cell_size * cell_size) - HEADER_CELL_COUNT,
            slots,
            by_key,
        })
    }
}

impl ProbeReport {
    /// The GPU's value at the same point, call and loop iteration, if the GPU reached it.
    pub fn get_value(&self, event: &Event) -> Option<Vec<u32>> {
        let (scalar, size) = (event.ty.scalar()?, event.value.len());
        let first = *self.by_key.get(&taps::key(event.point, &event.path)?)?;
        let slots = self.slots.get(first..first + size.div_ceil(SLOT))?;
        let words = slots.iter().flat_map(|slot| &slot[1..]).take(size);
        Some(
            words
                .map(|&bits| if scalar == Scalar::Bool && bits != 0 { TRUE } else { bits })
                .collect(),
        )
    }
}
