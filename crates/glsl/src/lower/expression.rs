//! Expressions and calls.

use super::probes::{Frame, Point};
use super::{Exits, Lowerer};
use crate::error::Fallible;
use crate::scalar::Value;
use crate::tree::{BinaryOp, Builtin, Expr, ExprKind, FunctionId, Passing};
use vm::code::Reg;

/// The most operations that are computed for every lane to save a branch.
const CHEAP: usize = 12;

impl Lowerer<'_> {
    pub(super) fn expression(&mut self, expr: &Expr) -> Fallible<Vec<Reg>> {
        use ExprKind::*;
        self.within_limits(expr.span)?;
        // A search for hazards goes into constant expressions too.
        let is_leaf = matches!(expr.kind, Literal(_) | Variable(_) | Length(_));
        if let Some(bits) =
            expr.constant.as_ref().filter(|_| is_leaf || !self.target.probes.finds_hazards())
        {
            return Ok(bits.iter().map(|&bits| self.math().bits(bits)).collect());
        }
        match &expr.kind {
            Variable(_) | Swizzle(..) | Field(..) | Index(..) => self.fetch(expr),
            Assign(op, target, value) => self.assignment(expr, *op, target, value),
            Unary(op, target) if op.step().is_some() => self.step(expr, target, op.is_postfix()),
            Comma(first, second) => self.expression(first).and_then(|_| self.expression(second)),
            Ternary(condition, a, b) if !self.is_cheap(a) || !self.is_cheap(b) => {
                self.choice(expr, condition, [Some(a), Some(b)])
            }
            Binary(BinaryOp::And, a, b) if !self.is_cheap(b) => {
                self.choice(expr, a, [Some(b), None])
            }
            Binary(BinaryOp::Or, a, b) if !self.is_cheap(b) => {
                self.choice(expr, a, [None, Some(b)])
            }
            Call(function, arguments) => self.call(expr, *function, arguments),
            Builtin(self::Builtin::Modf, arguments) => {
                self.modf(expr, &arguments[0], &arguments[1])
            }
            _ => self.operation(expr),
        }
    }

    fn value(&mut self, expr: &Expr) -> Fallible<Value> {
        Ok(Value { ty: expr.ty, words: self.expression(expr)? })
    }

    fn fetch(&mut self, expr: &Expr) -> Fallible<Vec<Reg>> {
        let place = self.place(expr)?;
        Ok(self.current(expr, &place).words)
    }

    /// What `place`, which `expr` stands for, holds now.
    fn current(&mut self, expr: &Expr, place: &super::place::Place) -> Value {
        self.flag_unset(expr, place);
        Value { ty: expr.ty, words: self.read(place) }
    }

    fn operation(&mut self, expr: &Expr) -> Fallible<Vec<Reg>> {
        let mut operands = Vec::new();
        for operand in expr.kind.operands() {
            operands.push(self.value(operand)?);
        }
        Ok(self.computed(expr, &operands))
    }

    #[inline(never)]
    fn computed(&mut self, expr: &Expr, operands: &[Value]) -> Vec<Reg> {
        if let ExprKind::Builtin(builtin, _) = expr.kind
            && let Some(function) = builtin.as_texture_function()
        {
            return self.read_texture(expr, function, operands);
        }
        let shader = self.shader;
        let words = self.math().compute(shader, expr, operands).unwrap_or_default();
        self.builder.charge(words.len());
        self.flag_operation(expr, operands, &words);
        match expr.kind {
            ExprKind::Unary(..) | ExprKind::Binary(..) | ExprKind::Builtin(..)
                if expr.constant.is_none() =>
            {
                self.probe(Point::Operation(expr.id), expr.span, expr.ty, None, words)
            }
            _ => words,
        }
    }

    #[inline(never)]
    fn assignment(
        &mut self,
        expr: &Expr,
        op: Option<BinaryOp>,
        target: &Expr,
        value: &Expr,
    ) -> Fallible<Vec<Reg>> {
        let place = self.place(target)?;
        let value = self.value(value)?;
        let Some(op) = op else { return Ok(self.assign(target, &place, value.words)) };
        // The target is read after the value, as drivers do: golfed code changes it in between.
        let (shader, operands) = (self.shader, [self.current(target, &place), value]);
        let words = self.math().binary(shader, op, &operands[0], &operands[1]);
        self.flag_operation(expr, &operands, &words);
        Ok(self.assign(target, &place, words))
    }

    #[inline(never)]
    fn step(&mut self, expr: &Expr, target: &Expr, gives_old: bool) -> Fallible<Vec<Reg>> {
        let (shader, place) = (self.shader, self.place(target)?);
        let old = self.current(target, &place);
        let new = self.math().compute(shader, expr, std::slice::from_ref(&old)).unwrap_or_default();
        let new = self.assign(target, &place, new);
        Ok(if gives_old { old.words } else { new })
    }

    #[inline(never)]
    fn modf(&mut self, expr: &Expr, number: &Expr, whole: &Expr) -> Fallible<Vec<Reg>> {
        let operands = [self.value(number)?];
        let place = self.place(whole)?;
        let words = self.math().builtin(Builtin::Trunc, &operands);
        self.assign(whole, &place, words);
        Ok(self.computed(expr, &operands))
    }

    /// Whether `expr` is small and changes nothing, so that lanes may compute it needlessly.
    fn is_cheap(&self, expr: &Expr) -> bool {
        let (mut pending, mut count) = (vec![expr], 0);
        while let Some(next) = pending.pop() {
            count += usize::from(next.depth > 1);
            let acts =
                matches!(next.kind, ExprKind::Call(..)) || !self.shader.targets_of(next).is_empty();
            if acts || count > CHEAP {
                return false;
            }
            pending.extend(next.kind.operands());
        }
        self.target.probes.is_none()
    }

    /// Evaluates one of two sides in each lane. A missing side has the condition's value.
    #[inline(never)]
    fn choice(
        &mut self,
        expr: &Expr,
        condition: &Expr,
        sides: [Option<&Expr>; 2],
    ) -> Fallible<Vec<Reg>> {
        let holds = self.expression(condition)?[0];
        let first = self.slots.len();
        self.slots.resize(first + self.shader.size_of(expr.ty), holds);
        self.branch(holds, &mut |this, side| {
            if let Some(side) = sides[side] {
                let words = this.expression(side)?;
                this.slots[first..].copy_from_slice(&words);
            }
            Ok(())
        })?;
        Ok(self.slots.split_off(first))
    }

    #[inline(never)]
    fn call(
        &mut self,
        expr: &Expr,
        function: FunctionId,
        arguments: &[Expr],
    ) -> Fallible<Vec<Reg>> {
        let shader = self.shader;
        let (mut values, mut targets) = (Vec::new(), Vec::new());
        for (argument, &parameter) in arguments.iter().zip(&shader[function].parameters) {
            let passing = shader[parameter].passing();
            if !passing.writes() {
                values.push(self.value(argument)?);
                continue;
            }
            let place = self.place(argument)?;
            // An `inout` is often handed an unset variable in order to fill it.
            let words = if passing == Passing::InOut { self.read(&place) } else { Vec::new() };
            values.push(Value { ty: argument.ty, words });
            targets.push((argument, place));
        }
        let frame = Frame::Call { call: expr.id, function, span: expr.span };
        let (result, outputs) = self.inline(function, values, Some(frame))?;
        for ((argument, place), words) in targets.iter().zip(outputs) {
            self.assign(argument, place, words);
        }
        Ok(result)
    }

    /// Lowers a function's body here. Gives its result, and the values of its `out` parameters.
    pub(super) fn inline(
        &mut self,
        id: FunctionId,
        arguments: Vec<Value>,
        frame: Option<Frame>,
    ) -> Fallible<(Vec<Reg>, Vec<Vec<Reg>>)> {
        let (shader, scope) = (self.shader, self.open_scope());
        let (function, outer) = (&shader[id], (self.exits, self.statement.take(), self.context));
        if let Some(frame) = frame {
            self.push_context(frame, 0);
        }
        for (&parameter, argument) in function.parameters.iter().zip(arguments) {
            self.reserve(parameter);
            if !argument.words.is_empty() {
                self.define(Point::Argument(parameter), parameter, argument.words);
            }
        }
        let result = self.slots.len();
        self.slots.resize(result + shader.size_of(function.result), self.builder.no);
        self.exits = Exits { on_return: self.open_join(), result, ..self.exits };
        self.enter();
        self.block(function.body.as_ref().map_or(&[], |body| &body.statements))?;
        self.flag_missing_return(function);
        self.jump(self.exits.on_return);
        self.leave();
        self.resume();
        let result = self.slots.split_off(result);
        let written =
            function.parameters.iter().filter(|&&parameter| shader[parameter].passing().writes());
        let outputs = written.map(|&parameter| self.whole(parameter)).collect();
        self.close_scope(scope);
        (self.exits, self.statement, self.context) = outer;
        Ok((result, outputs))
    }
}
