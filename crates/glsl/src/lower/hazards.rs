//! Code that notices undefined results as they happen.

use super::Lowerer;
use super::place::Place;
use super::probes::Shown;
use crate::scalar::{Math, Op, Value};
use crate::source::Span;
use crate::tree::{BinaryOp, Builtin, Expr, ExprKind, Function, Scalar, Type, VariableId};
use vm::code::Reg;

/// A reason why GPUs need not agree on a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undefined {
    NotANumber,
    DivisionByZero,
    PowOfNegative,
    PowOfZero,
    RootOfNegative,
    LogOfNonPositive,
    OutsideDomain,
    AtanOfOrigin,
    NormalizedZero,
    ReversedSmoothstep,
    ReversedClamp,
    RemainderOfNegative,
    ShiftOutOfRange,
    NegativeToUint,
    TooBigForInteger,
    IndexOutOfRange,
    Unset,
    MissingReturn,
}

/// For each hazard of an operation: the operand at fault, and whether any component of it is.
struct Finder<'a> {
    math: Math<'a>,
    operands: &'a [Value],
    found: Vec<(Undefined, usize, Reg)>,
}

impl Finder<'_> {
    /// Compares each component of an operand with a number.
    fn compare(&mut self, operand: usize, op: BinaryOp, number: f64) -> Vec<Reg> {
        let (value, math) = (&self.operands[operand], &mut self.math);
        let number = math.bits(value.scalar().to_bits(number));
        value.words.iter().map(|&word| math.operate(op, value.scalar(), word, number)).collect()
    }

    fn add(&mut self, kind: Undefined, operand: usize, components: &[Reg]) {
        self.found.push((kind, operand, self.math.reduce(Op::Or, components)));
    }

    fn when(&mut self, kind: Undefined, operand: usize, op: BinaryOp, number: f64) {
        let components = self.compare(operand, op, number);
        self.add(kind, operand, &components);
    }

    /// The first operand is zero, and the second compares with zero as `op` says.
    fn when_zero_and(&mut self, kind: Undefined, op: BinaryOp) {
        let (first, second) = (self.compare(0, BinaryOp::Equal, 0.0), self.compare(1, op, 0.0));
        let both = self.math.zip(Op::And, &first, &second);
        self.add(kind, 0, &both);
    }

    /// An operand compares with the next as `op` says.
    fn when_ordered(&mut self, kind: Undefined, operand: usize, op: BinaryOp) {
        let (low, high) = (&self.operands[operand], &self.operands[operand + 1]);
        let pairs = low.words.iter().zip(&high.words);
        let components: Vec<_> =
            pairs.map(|(&a, &b)| self.math.operate(op, low.scalar(), a, b)).collect();
        self.add(kind, operand, &components);
    }

    fn builtin(&mut self, builtin: Builtin) {
        use {BinaryOp::*, Undefined::*};
        match builtin {
            Builtin::Pow => {
                self.when(PowOfNegative, 0, Less, 0.0);
                self.when_zero_and(PowOfZero, LessEqual);
            }
            Builtin::Sqrt => self.when(RootOfNegative, 0, Less, 0.0),
            Builtin::InverseSqrt => self.when(OutsideDomain, 0, LessEqual, 0.0),
            Builtin::Log | Builtin::Log2 => self.when(LogOfNonPositive, 0, LessEqual, 0.0),
            Builtin::Asin | Builtin::Acos | Builtin::Atanh => {
                let [below, above] = if builtin == Builtin::Atanh {
                    [LessEqual, GreaterEqual]
                } else {
                    [Less, Greater]
                };
                self.when(OutsideDomain, 0, below, -1.0);
                self.when(OutsideDomain, 0, above, 1.0);
            }
            Builtin::Acosh => self.when(OutsideDomain, 0, Less, 1.0),
            Builtin::Atan if self.operands.len() == 2 => self.when_zero_and(AtanOfOrigin, Equal),
            Builtin::Mod => self.when(DivisionByZero, 1, Equal, 0.0),
            Builtin::Smoothstep => self.when_ordered(ReversedSmoothstep, 0, GreaterEqual),
            Builtin::Clamp => self.when_ordered(ReversedClamp, 1, Greater),
            Builtin::Normalize => {
                let zeros = self.compare(0, Equal, 0.0);
                let all = self.math.reduce(Op::And, &zeros);
                self.add(NormalizedZero, 0, &[all]);
            }
            _ => {}
        }
    }

    fn binary(&mut self, op: BinaryOp) {
        use {BinaryOp::*, Undefined::*};
        match op {
            Divide => self.when(DivisionByZero, 1, Equal, 0.0),
            Remainder => {
                self.when(DivisionByZero, 1, Equal, 0.0);
                (0..2).for_each(|operand| self.when(RemainderOfNegative, operand, Less, 0.0));
            }
            ShiftLeft | ShiftRight => {
                self.when(ShiftOutOfRange, 1, Less, 0.0);
                self.when(ShiftOutOfRange, 1, Greater, 31.0);
            }
            _ => {}
        }
    }

    fn conversion(&mut self, to: Option<Scalar>) {
        let (too_low, lowest, end) = match to {
            Some(Scalar::Int) => (Undefined::TooBigForInteger, -2147483648.0, 2147483648.0),
            Some(Scalar::Uint) => (Undefined::NegativeToUint, 0.0, 4294967296.0),
            _ => return,
        };
        let operands = self.operands;
        for operand in
            (0..operands.len()).filter(|&index| operands[index].scalar() == Scalar::Float)
        {
            self.when(too_low, operand, BinaryOp::Less, lowest);
            self.when(Undefined::TooBigForInteger, operand, BinaryOp::GreaterEqual, end);
        }
    }

    /// A NaN that no operand brought in, and that no other hazard explains.
    fn fresh_nan(&mut self, result: &[Reg]) {
        let floats = self.operands.iter().filter(|operand| operand.scalar() == Scalar::Float);
        let inputs: Vec<_> = floats.flat_map(|operand| &operand.words).copied().collect();
        let results_are_numbers = self.math.zip(Op::Equal, result, result);
        let all_numbers = self.math.reduce(Op::And, &results_are_numbers);
        let mut conditions = self.math.zip(Op::Equal, &inputs, &inputs);
        conditions.push(self.math.not(all_numbers));
        conditions.extend(self.found.iter().map(|&(_, _, explained)| self.math.not(explained)));
        let fresh = self.math.reduce(Op::And, &conditions);
        self.add(Undefined::NotANumber, 0, &[fresh]);
    }
}

impl Lowerer<'_> {
    fn flag(
        &mut self,
        kind: Undefined,
        span: Span,
        variable: Option<VariableId>,
        condition: Reg,
        value: &Value,
    ) {
        if self.target.probes.finds_hazards() {
            let mask = self.split(condition)[0];
            self.show(
                self.site(Shown::Hazard(kind), span, value.ty, variable),
                mask,
                value.words.clone(),
            );
        }
    }

    pub(super) fn flag_operation(&mut self, expr: &Expr, operands: &[Value], result: &[Reg]) {
        if !self.target.probes.finds_hazards() {
            return;
        }
        let mut finder = Finder { math: self.math(), operands, found: Vec::new() };
        match expr.kind {
            ExprKind::Builtin(builtin, _) => finder.builtin(builtin),
            ExprKind::Binary(op, ..) | ExprKind::Assign(Some(op), ..) => finder.binary(op),
            ExprKind::Construct(_) => finder.conversion(expr.ty.scalar()),
            _ => return,
        }
        if expr.ty.scalar() == Some(Scalar::Float) && !matches!(expr.kind, ExprKind::Construct(_)) {
            finder.fresh_nan(result);
        }
        let operand_exprs = expr.kind.operands();
        for (kind, operand, condition) in finder.found {
            let variable = match operand_exprs[operand].kind {
                ExprKind::Variable(id) => Some(id),
                _ => None,
            };
            self.flag(kind, expr.span, variable, condition, &operands[operand]);
        }
    }

    pub(super) fn flag_index(&mut self, expr: &Expr, outside: Reg, index: Reg) {
        let index = Value { ty: Type::INT, words: vec![index] };
        self.flag(Undefined::IndexOutOfRange, expr.span, expr.root(), outside, &index);
    }

    pub(super) fn flag_unset(&mut self, expr: &Expr, place: &Place) {
        let Some(marks) = self.set_marks(place) else { return };
        let marks = self.read(&marks);
        let set = self.math().reduce(Op::And, &marks);
        let unset = self.math().not(set);
        self.flag(Undefined::Unset, expr.span, place.variable, unset, &NOTHING);
    }

    /// Flags the lanes that reach the end of a function which should have returned a value.
    pub(super) fn flag_missing_return(&mut self, function: &Function) {
        if function.result != Type::VOID {
            self.flag(Undefined::MissingReturn, function.span, None, self.builder.yes, &NOTHING);
        }
    }
}

static NOTHING: Value = Value { ty: Type::VOID, words: Vec::new() };
