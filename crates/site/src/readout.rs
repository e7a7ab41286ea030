//! Measures a figure's pixel read-out, so that the page can reserve room for it.

use figure::prelude::{Vec2, vec2};
use figure::{Field, ProbePoint, Sides, Spec, State, pane, sweep};
use minijinja::{Value, context};

/// The read-out is measured in this many random states, at each of `PROBE_POINTS`.
const STATE_COUNT: u32 = 12;
const PROBE_POINTS: [Vec2; 4] = [vec2(0.1, 0.1), vec2(0.35, 0.8), vec2(0.55, 0.45), vec2(0.9, 0.7)];
const FIELD_WIDTH: u32 = 16;
/// The playground's figures have no values until they have code, so this row stands in for them.
const RESULT_ROW: (&str, &str) = ("green", "GPU -0.0000000  CPU -0.0000000");

/// The largest number of rows, and the longest label, value and row in characters.
pub fn measure(spec: &'static Spec) -> Value {
    // The point, the outputs and their difference.
    let result_row_count =
        2 + spec.outputs.iter().filter(|output| !output.label.is_empty()).count();
    let tables: Vec<_> = sweep::states(spec, STATE_COUNT).iter().flat_map(probe_tables).collect();
    let rows = tables.iter().flat_map(|table| split_rows(table)).chain([RESULT_ROW]);
    let lengths: Vec<_> = rows.map(|row| <[_; 2]>::from(row).map(count_text_characters)).collect();
    context! {
        result_row_count,
        row_count => tables.iter().map(|table| split_rows(table).count()).fold(result_row_count, usize::max),
        label_length => lengths.iter().map(|[label, _]| label).max(),
        value_length => lengths.iter().map(|[_, value]| value).max(),
        row_length => lengths.iter().map(|[label, value]| label + value).max(),
    }
}

/// The HTML of each row's label and value.
fn split_rows(table: &str) -> impl Iterator<Item = (&str, &str)> {
    table.split("</div>").filter_map(|row| row.split_once("<dd>"))
}

fn probe_tables(state: &State) -> [String; PROBE_POINTS.len()] {
    let figure = state.figure();
    let field = Field::sampled(&*figure, state.grid(FIELD_WIDTH));
    let sides = Sides { gpu: Some(&field), cpu: Some(&field), ..Sides::default() };
    PROBE_POINTS.map(|uv| {
        let mut sketch = pane::blank(state, Vec2::splat(400.0));
        figure::probe(state, &*figure, &sides, ProbePoint::DifferenceMap(uv), true, &mut sketch)
            .html()
            .into()
    })
}

fn count_text_characters(html: &str) -> usize {
    let texts = html.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text));
    texts.map(|text| text.chars().count()).sum()
}
