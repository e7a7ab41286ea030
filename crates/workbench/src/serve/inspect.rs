//! The debugger's answers: a pixel's values, and one variable everywhere.

use super::loaded::LoadedPass;
use super::scopes::Scopes;
use crate::Severity;
use crate::inspection::{Inspection, Note, Question, Watch};
use crate::protocol::Outcome;
use crate::watch::decimal;
use figure::Sample;
use glsl::dialect::{COMMON, READER};
use glsl::tree::{ExprKind, Node, Scalar, Storage, VariableId};
use glsl::{Event, Frame, Occurrence, Point, Region};

/// Samples across the picture, for a variable.
const WATCH_COLUMNS: u32 = 256;
/// A matrix is shown whole, and an array this far.
const MOST_NUMBERS: usize = 16;

impl LoadedPass {
    pub(super) fn inspect(
        &mut self,
        question: &Question,
        samples: &mut Vec<Sample>,
    ) -> Outcome<Inspection> {
        let file = if question.is_in_common { COMMON } else { READER };
        let pixel = question.pixel.unwrap_or(self.size.map(|side| side / 2));
        let traced = self.program.trace(pixel.map(|index| index as f32 + 0.5));
        let mut trace = traced.map_err(|error| self.describe_failure(&error))?;
        // The test that ends a loop would count as one more turn.
        trace.events.retain(|event| !(is_in_loop_header(event) && event.variable.is_none()));
        let scopes = Scopes::new(&self.user_shader.shader, &trace.events, &question.choices);
        let shown = shown_events(&trace.events, &scopes, file);

        let mut inspection = Inspection { is_cut: trace.dropped > 0, ..Inspection::default() };
        if question.pixel.is_some() {
            inspection.scopes = scopes.offered(&self.user_shader.shader, file);
            inspection.notes.extend(shown.iter().map(|(line, event)| Note {
                line: *line,
                text: self.describe_event(event),
                is_warning: false,
            }));
            let warnings = (trace.hazards.iter())
                .map(|hazard| self.create_diagnostic(hazard.span, Severity::Warning, hazard.kind))
                .filter(|warning| warning.is_in_common == question.is_in_common);
            inspection.notes.extend(warnings.map(|warning| Note {
                line: warning.line,
                text: "undefined at this pixel".into(),
                is_warning: true,
            }));
            inspection.notes.dedup();
        }
        if let Some((line, variable)) =
            question.variable.as_ref().and_then(|(line, name)| self.find(file, *line, name))
        {
            let event = last_write(&trace.events, &shown, file, line, variable);
            inspection.watch = self.watch(file, variable, event, samples)?;
        }
        Ok(inspection)
    }

    /// The mention of a variable of that name which is nearest to a line.
    fn find(&self, file: u32, line: u32, name: &str) -> Option<(u32, VariableId)> {
        let shader = &self.user_shader.shader;
        let mut mentions: Vec<_> = shader.variable_ids().map(|id| (shader[id].span, id)).collect();
        shader.walk(&mut |node| {
            if let Node::Expr(expr) = node
                && let ExprKind::Variable(id) = expr.kind
            {
                mentions.push((expr.span, id));
            }
        });
        let named =
            mentions.into_iter().filter(|&(span, id)| span.file == file && shader[id].name == name);
        named.map(|(span, id)| (span.line, id)).min_by_key(|(at, _)| at.abs_diff(line))
    }

    /// At an event of the traced pixel, or failing that, as the variable gets its first value.
    fn watch(
        &mut self,
        file: u32,
        id: VariableId,
        write: Option<(&Event, Occurrence)>,
        samples: &mut Vec<Sample>,
    ) -> Outcome<Option<Watch>> {
        let variable = &self.user_shader.shader[id];
        let (point, occurrence, span, ty) = match (write, variable.storage) {
            (Some((event, occurrence)), _) => (event.point, occurrence, event.span, event.ty),
            (None, Storage::Parameter(_)) => {
                (Point::Argument(id), Occurrence::Nth(0), variable.span, variable.ty)
            }
            (None, _) => (Point::Declare(id), Occurrence::Nth(0), variable.span, variable.ty),
        };
        let Some(scalar) = ty.scalar().filter(|_| span.file == file) else { return Ok(None) };
        let name = write.and_then(|(event, _)| self.target(event)).unwrap_or(&variable.name).into();
        let region = self.coarse(WATCH_COLUMNS);
        let watched = self
            .program
            .watch(&region, point, occurrence)
            .map_err(|error| self.describe_failure(&error))?;
        if watched.size == 0 {
            return Ok(None);
        }
        let number = |bits: Option<&u32>| bits.map_or(0.0, |&bits| scalar.to_f64(bits) as f32);
        samples.extend(
            watched
                .bits
                .chunks(watched.size)
                .map(|bits| std::array::from_fn(|index| number(bits.get(index)))),
        );
        let (components, columns) = (watched.size.min(4), region.columns());
        Ok(Some(Watch { name, line: span.line, components, columns, reached: watched.reached }))
    }

    /// About `columns` samples across. A plot keeps all of its few rows.
    fn coarse(&self, columns: u32) -> Region {
        let [width, height] = self.size;
        self.get_region(if height > 16 { width.max(height).div_ceil(columns) } else { 1 })
    }

    /// What an event writes to, as the code spells it. A macro's code has no spelling of its own.
    fn target(&self, event: &Event) -> Option<&str> {
        let name = &self.user_shader.shader[event.variable?].name;
        let spelt =
            self.user_shader.shader.files[event.span.file as usize].text.get(event.span.range());
        spelt.filter(|spelt| spelt.starts_with(name)).or(Some(name))
    }

    fn describe_event(&self, event: &Event) -> String {
        let scalars = self.user_shader.shader.scalars_of(event.ty);
        let number = |(scalar, &bits): (&Scalar, &u32)| match scalar {
            Scalar::Float => decimal(f32::from_bits(bits)),
            Scalar::Int => (bits as i32).to_string().replace('-', "−"),
            Scalar::Uint if bits > 0xffff => format!("{bits:#010x}"),
            Scalar::Uint => bits.to_string(),
            Scalar::Bool => (bits != 0).to_string(),
        };
        let numbers: Vec<_> =
            scalars.iter().zip(&event.value).take(MOST_NUMBERS).map(number).collect();
        let value = match scalars.len() {
            1 => numbers.concat(),
            ..=MOST_NUMBERS => format!("({})", numbers.join(", ")),
            _ => format!("({}, …)", numbers.join(", ")),
        };
        match (event.point, self.target(event)) {
            (Point::Discard(_), _) => "discarded".into(),
            (Point::Return(_), _) => format!("→ {value}"),
            (_, Some(target)) => format!("{target} = {value}"),
            (_, None) => value,
        }
    }
}

/// Whether it is a loop's test or its step.
fn is_in_loop_header(event: &Event) -> bool {
    matches!(event.path.last(), Some(Frame::Loop { statement, .. }) if event.statement == Some(*statement))
}

/// The reader's events in the chosen calls and turns, each with the line to show it on.
fn shown_events<'a>(events: &'a [Event], scopes: &Scopes, file: u32) -> Vec<(u32, &'a Event)> {
    let turns: Vec<_> =
        (0..scopes.visits.len()).filter(|&visit| scopes.is_shown(Some(visit))).collect();
    // A `for` loop's counter is shown as it stands in the chosen turn.
    let in_its_turn = |event: &'a Event, inside: Option<usize>| {
        let turn = turns.iter().map(|&visit| &scopes.visits[visit]).find(|turn| {
            matches!(turn.frame, Frame::Loop { span, .. } if span.to(event.span) == span && span.file == file)
                && turn.parent == inside
        })?;
        let is_same = |other: &&Event| (other.variable, other.ty) == (event.variable, event.ty);
        events[..turn.start].iter().rfind(is_same)
    };
    let own = events.iter().zip(&scopes.innermost).filter(|(event, inside)| {
        event.span.file == file && scopes.is_shown(**inside) && !is_in_loop_header(event)
    });
    own.map(|(event, inside)| (event.span.line, in_its_turn(event, *inside).unwrap_or(event)))
        .collect()
}

/// What gave a variable the value that it has after a line, and which time.
fn last_write<'a>(
    events: &'a [Event],
    shown: &[(u32, &'a Event)],
    file: u32,
    line: u32,
    variable: VariableId,
) -> Option<(&'a Event, Occurrence<'a>)> {
    let writes = |event: &Event| event.variable == Some(variable) && event.span.file == file;
    if let Some((_, event)) = shown.iter().rfind(|(at, event)| *at == line && writes(event)) {
        return Some((event, Occurrence::At(&event.path)));
    }
    let (_, next) = shown.iter().filter(|(at, _)| *at >= line).min_by_key(|(at, _)| *at)?;
    let (before, after) =
        events.split_at(events.iter().position(|event| std::ptr::eq(event, *next))?);
    let event = before.iter().rfind(|event| writes(event))?;
    // Other pixels may take more turns or fewer through a loop that is now over.
    let is_final =
        event.path.len() > next.path.len() && after.iter().all(|later| later.point != event.point);
    Some((event, if is_final { Occurrence::Last } else { Occurrence::At(&event.path) }))
}
