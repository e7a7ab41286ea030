//! Detects a draw that fails although its program has linked.
//!
//! ANGLE on Direct3D reports some compile errors only at the draw, which then writes nothing. In a
//! browser `getError` is a synchronous round trip, so the pixels are checked instead.

use glow::HasContext;

use crate::Error;

/// Four NaNs whose payloads no arithmetic produces. As integers they are exact in an `f32`, which
/// some drivers convert a clear value to.
const SENTINEL: [u32; 4] = [0x7FD1_E500, 0x7FE2_A700, 0x7FC3_9B00, 0x7FF4_6D00];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DrawCheck {
    /// The shader writes every pixel, so a sentinel that survives means that it did not run.
    Sentinel,
    /// The shader may `discard`, and rightly write nothing. The site's shaders never do: the
    /// rewriter replaces the statement.
    GetError,
}

impl DrawCheck {
    pub(crate) fn for_source(source: &str) -> DrawCheck {
        let mut tokens = source.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        if tokens.any(|token| token == "discard") { Self::GetError } else { Self::Sentinel }
    }

    pub(crate) fn get_clear_value(self) -> [u32; 4] {
        match self {
            Self::Sentinel => SENTINEL,
            Self::GetError => [0; 4],
        }
    }

    /// Draws the current program. The rest of the check is [`check_pixels`].
    pub(crate) fn draw(self, gl: &glow::Context) -> Result<(), Error> {
        let take_error = || self == Self::GetError && unsafe { gl.get_error() } != glow::NO_ERROR;
        // An earlier job may have left error flags set.
        while take_error() {}
        unsafe { gl.draw_arrays(glow::TRIANGLES, 0, 3) };
        if take_error() { Err(Error::Draw) } else { Ok(()) }
    }
}

pub(crate) fn check_pixels(pixels: &[[f32; 4]]) -> Result<(), Error> {
    // After a good draw this stops at the first pixel.
    let is_unwritten = pixels.iter().all(|pixel| pixel.map(f32::to_bits) == SENTINEL);
    if is_unwritten { Err(Error::Draw) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::DrawCheck;

    #[test]
    fn only_the_discard_keyword_costs_a_round_trip() {
        assert_eq!(DrawCheck::for_source("if (x) nb_discard();"), DrawCheck::Sentinel);
        assert_eq!(DrawCheck::for_source("if (x)discard;"), DrawCheck::GetError);
    }
}
