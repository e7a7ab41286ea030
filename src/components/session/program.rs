//! The reader's compiled code, and the images that come from it.

use crate::components::session::frame_scene::FrameScene;
use document::setup::PassId;
use document::{DocumentEdits, ShaderDocument, Slider};
use figure::Grid;
use workbench::protocol::Compiled;

/// The last edits that compiled.
pub struct CompiledProgram {
    pub edits: DocumentEdits,
    pub compiled: Compiled,
}

/// As a fraction of a slider's range.
const MAX_UNTRIED_MOVE: f32 = 0.125;

impl CompiledProgram {
    /// Whether the GPU may run `edits` before the CPU has tried them. A slider that jumps can
    /// multiply a shader's cost, but one that is dragged changes it gradually.
    pub fn covers(&self, edits: &DocumentEdits) -> bool {
        let is_near = |slider: &Slider| {
            let [tried, current] =
                [&self.edits, edits].map(|edits| slider.get_value(edits.get_slider(&slider.name)));
            (current - tried).abs() <= MAX_UNTRIED_MOVE * (slider.max - slider.min)
        };
        !self.compiled.is_expensive
            && (&self.edits.text, &self.edits.setup) == (&edits.text, &edits.setup)
            && self.compiled.code.sliders.iter().all(is_near)
    }

    /// Each channel that the code reads: its pass, its index and the sampler's name.
    pub fn list_used_channels(&self) -> Vec<(PassId, usize, String)> {
        let code = &self.compiled.code;
        let passes =
            code.buffers.iter().filter(|pass| pass.id != PassId::Image).chain([&code.image]);
        let inputs = passes.flat_map(|pass| pass.inputs.iter().map(|input| (pass.id, input)));
        inputs
            .filter_map(|(pass, input)| Some((pass, input.channel_index?, input.name.clone())))
            .collect()
    }

    pub fn apply_to(&self, document: &ShaderDocument) -> ShaderDocument {
        document.with_edits(&self.edits, Some(self.compiled.code.clone()))
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct ImageId {
    pub editor_revision: u32,
    pub figure_revision: u32,
    /// In samples.
    pub width: u32,
}

impl ImageId {
    pub fn is_same_state(self, other: ImageId) -> bool {
        (self.editor_revision, self.figure_revision)
            == (other.editor_revision, other.figure_revision)
    }
}

/// The image on screen, while it is of the text in the editor.
pub struct CurrentImage {
    pub id: ImageId,
    pub document: ShaderDocument,
    pub grid: Grid,
}

impl CurrentImage {
    pub fn create_scene(&self) -> FrameScene {
        FrameScene::new(&self.document, &self.grid)
    }

    /// The pixel that a sample's column and row stand for.
    pub fn get_pixel(&self, sample: [u32; 2]) -> [u32; 2] {
        sample.map(|index| index * self.document.get_stride(&self.grid))
    }
}
