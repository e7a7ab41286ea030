//! The shaders that colour a field for its pane. The runner binds no field, so these only draw.

use crate::case::Case;
use figure::presentation::{Colouring, Presentation};
use figure::{Layout, Shading};

pub fn create_cases() -> Vec<Case> {
    let colourings = [
        ("grey", Shading::Grey),
        ("colour", Shading::Colour),
        ("lit", Shading::Lit),
        ("ramp", Shading::Signed),
    ]
    .map(|(name, shading)| (name, Colouring::Shading(shading)))
    .into_iter()
    .chain([
        ("transparent", Colouring::Transparent),
        ("relief", Colouring::Relief { tint: None, height_scale: 1.0 }),
    ]);
    let layouts =
        [("flat", Layout::Flat), ("tiles", Layout::Tiles(3)), ("cylinder", Layout::Cylinder(0.0))];
    let mut cases = Vec::new();
    for (colouring_name, colouring) in colourings {
        for (layout_name, layout) in layouts {
            let presentation =
                Presentation { colouring: colouring.clone(), layout, magnification: 1 };
            let name = format!("presentation/{colouring_name}/{layout_name}");
            cases.push(Case::new(name, move |runner| {
                runner.link(&presentation.assemble_shader("uvec4", "floatBitsToUint"))?;
                runner.draw(&[("magnification", vec![1.0])], [8, 8]).map(|_| None)
            }));
        }
    }
    cases
}
