//! TeX to MathML. `\random{r_i}` and the like set a term in one of the course's inks.

use anyhow::{Result, anyhow};
use figure::Ink;
use pulldown_latex::config::DisplayMode;
use pulldown_latex::{Parser, RenderConfig, Storage};

/// Browsers do not wrap MathML, so `\qquad` and `\allowbreak` each start a new `<math>` flex item.
pub fn to_display_formula(tex: &str) -> Result<String> {
    // The empty group keeps a leading operator infix, with its spacing.
    let convert_part = |(index, part): (usize, &str)| {
        to_mathml(&format!("{}{part}", if index == 0 { "" } else { "{}" }), true)
    };
    let convert_equation = |equation: &str| {
        let parts = equation.split("\\allowbreak").enumerate().map(convert_part);
        Ok(format!("<span>{}</span>", parts.collect::<Result<String>>()?))
    };
    let equations = tex.split("\\qquad").map(convert_equation).collect::<Result<String>>()?;
    Ok(format!("<span class=\"formula\" tabindex=\"0\">{equations}</span>"))
}

pub fn to_mathml(tex: &str, is_block: bool) -> Result<String> {
    // The renderer knows only RGB, so each ink travels as a shade of near-black.
    let inks = || Ink::ALL.iter().map(|ink| ink.name()).enumerate();
    let coloured = inks().fold(tex.to_owned(), |tex, (shade, ink)| {
        tex.replace(&format!("\\{ink}{{"), &format!("\\textcolor{{#0101{shade:02x}}}{{"))
    });
    let storage = Storage::new();
    // The renderer would draw an error into the page and call that success.
    let events: Vec<_> = Parser::new(&coloured, &storage)
        .collect::<Result<_, _>>()
        .map_err(|error| anyhow!("in the formula {tex}: {error}"))?;
    let display_mode = if is_block { DisplayMode::Block } else { DisplayMode::Inline };
    let mut mathml = String::new();
    let events = events.into_iter().map(Ok::<_, std::convert::Infallible>);
    pulldown_latex::push_mathml(
        &mut mathml,
        events,
        RenderConfig { display_mode, ..Default::default() },
    )?;
    let mathml = inks().fold(mathml, |mathml, (shade, ink)| {
        mathml.replace(&format!("rgb(1 1 {shade})"), &format!("var(--{ink})"))
    });
    // Only a maths font has a radical that stretches, so the style sheet draws the bar.
    let mathml = mathml
        .replace("<msqrt>", "<mrow><mtext>√</mtext><mrow class=\"radicand\">")
        .replace("</msqrt>", "</mrow></mrow>");
    // Browsers set a lone letter in Unicode's maths italic, which few fonts hold.
    Ok(('a'..='z').chain('A'..='Z').fold(mathml, |mathml, letter| {
        mathml.replace(
            &format!("<mi>{letter}</mi>"),
            &format!("<mi class=\"variable\">{letter}</mi>"),
        )
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_formula_is_an_error() {
        for tex in [r"\frac{1}{", r"\nonsense x", "x^"] {
            assert!(to_mathml(tex, false).unwrap_err().to_string().contains(tex));
        }
    }

    #[test]
    fn an_ink_follows_the_theme() {
        let mathml = to_mathml(r"\weight{w} + 1", false).unwrap();
        assert!(mathml.contains("var(--weight)") && !mathml.contains("rgb("), "{mathml}");
    }
}
