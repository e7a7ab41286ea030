//! The points at which running code shows its values.

use super::Lowerer;
use super::hazards::Undefined;
use crate::source::Span;
use crate::tree::{ExprId, FunctionId, StmtId, Type, VariableId};
use vm::code::{Kind, Reg};

/// A place in the source at which a value comes to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Point {
    /// A variable gets its initial value.
    Declare(VariableId),
    /// A parameter gets its argument.
    Argument(VariableId),
    /// The target with this id is written: by an assignment, by `++` or `--`, or as an `out`
    /// argument. The value is the target's, so `p.x += 1.0` gives one float.
    Write(ExprId),
    /// A `return` with a value.
    Return(StmtId),
    /// The condition of an `if` or a loop, or the value that a `switch` tests.
    Condition(ExprId),
    /// A `discard`, which has no value.
    Discard(StmtId),
    /// The result of an operator or a built-in function. Traced only with [`Detail::Operations`].
    Operation(ExprId),
}

/// How much a trace records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Statements,
    Operations,
}

/// A call or a turn of a loop that something happens inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    Call {
        call: ExprId,
        function: FunctionId,
        span: Span,
    },
    /// `iteration` counts from 0. A `for` loop's step belongs to the turn that it ends.
    Loop {
        statement: StmtId,
        span: Span,
        iteration: u32,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Probes {
    None,
    /// Every point, and hazards.
    All(Detail),
    Only(Point),
    Hazards,
}

impl Probes {
    pub fn is_none(self) -> bool {
        self == Probes::None
    }

    pub fn finds_hazards(self) -> bool {
        matches!(self, Probes::All(_) | Probes::Hazards)
    }

    fn includes(self, point: Point) -> bool {
        match self {
            Probes::All(detail) => {
                detail == Detail::Operations || !matches!(point, Point::Operation(_))
            }
            Probes::Only(wanted) => point == wanted,
            Probes::None | Probes::Hazards => false,
        }
    }
}

/// A frame of the inlined code.
pub(crate) struct Context {
    pub parent: Option<usize>,
    pub frame: Frame,
    /// For a loop, its region's label.
    pub label: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shown {
    Results,
    Value(Point),
    Hazard(Undefined),
}

/// What one probe instruction shows. A point has a site for each time that it was inlined.
pub(crate) struct Site {
    pub shown: Shown,
    pub span: Span,
    pub ty: Type,
    pub variable: Option<VariableId>,
    pub statement: Option<StmtId>,
    pub context: Option<usize>,
    /// For a texture function, the slot that it reads.
    pub texture_slot: Option<usize>,
}

impl Lowerer<'_> {
    pub(super) fn push_context(&mut self, frame: Frame, label: u32) {
        self.contexts.push(Context { parent: self.context, frame, label });
        self.context = Some(self.contexts.len() - 1);
    }

    pub(super) fn site(
        &self,
        shown: Shown,
        span: Span,
        ty: Type,
        variable: Option<VariableId>,
    ) -> Site {
        Site {
            shown,
            span,
            ty,
            variable,
            statement: self.statement,
            context: self.context,
            texture_slot: None,
        }
    }

    pub(super) fn show(&mut self, site: Site, mask: Reg, words: Vec<Reg>) {
        if mask != self.builder.no {
            self.builder.with_list(
                Kind::Probe(self.sites.len() as u32),
                self.builder.no,
                [mask; 3],
                words,
            );
            self.sites.push(site);
        }
    }

    pub(super) fn show_results(&mut self, words: Vec<Reg>) {
        if matches!(self.target.probes, Probes::None | Probes::All(_)) {
            self.show(
                self.site(Shown::Results, Span::default(), Type::VOID, None),
                self.builder.yes,
                words,
            );
        }
    }

    /// Shows a value if its point is wanted. Gives the registers to go on with, which a tracer may
    /// have overwritten.
    pub(super) fn probe(
        &mut self,
        point: Point,
        span: Span,
        ty: Type,
        variable: Option<VariableId>,
        words: Vec<Reg>,
    ) -> Vec<Reg> {
        // A sampler has no value to show, and must stay a constant.
        if !self.target.probes.includes(point) || ty.is_opaque() {
            return words;
        }
        let copies: Vec<_> = words.into_iter().map(|word| self.builder.copy(word)).collect();
        self.show(self.site(Shown::Value(point), span, ty, variable), self.mask, copies.clone());
        copies
    }
}
