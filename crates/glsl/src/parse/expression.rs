//! Expressions.

use super::Parser;
use crate::error::{Expected, Fallible, NameError, bail};
use crate::lex::Kind;
use crate::tree::{BinaryOp, Expr, UnaryOp};

fn prefix(text: &str) -> Option<UnaryOp> {
    Some(match text.as_bytes() {
        b"+" => UnaryOp::Plus,
        b"-" => UnaryOp::Negate,
        b"!" => UnaryOp::Not,
        b"~" => UnaryOp::BitNot,
        b"++" => UnaryOp::PreIncrement,
        b"--" => UnaryOp::PreDecrement,
        _ => return None,
    })
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Fallible<Expr> {
        let mut expr = self.assignment()?;
        while self.eat(",") {
            let second = self.assignment()?;
            expr = self.check.comma(expr, second)?;
        }
        Ok(expr)
    }

    /// An expression without a top-level comma.
    pub(super) fn assignment(&mut self) -> Fallible<Expr> {
        self.descend()?;
        let left = self.binary()?;
        let expr = if self.text() == "?" { self.ternary(left) } else { self.assigned(left) };
        self.nesting -= 1;
        expr
    }

    #[inline(never)]
    fn ternary(&mut self, condition: Expr) -> Fallible<Expr> {
        self.advance();
        let yes = self.expression()?;
        self.require(":")?;
        let no = self.assignment()?;
        self.check.ternary(condition, yes, no)
    }

    #[inline(never)]
    fn assigned(&mut self, target: Expr) -> Fallible<Expr> {
        // Comparisons end in `=` too, but `binary` has taken those.
        let Some(symbol) =
            self.text().strip_suffix('=').filter(|_| self.token().kind == Kind::Mark)
        else {
            return Ok(target);
        };
        self.advance();
        let value = self.assignment()?;
        self.check.assign(BinaryOp::from_symbol(symbol), target, value)
    }

    /// Operators wait on a stack until one that binds no tighter arrives.
    fn binary(&mut self) -> Fallible<Expr> {
        let mut waiting: Vec<(Expr, BinaryOp)> = Vec::new();
        loop {
            let mut right = self.unary()?;
            let next = BinaryOp::from_symbol(self.text());
            let precedence = next.map_or(0, BinaryOp::precedence);
            while let Some((left, op)) = waiting.pop_if(|(_, op)| op.precedence() >= precedence) {
                right = self.check.binary(op, left, right)?;
            }
            let Some(op) = next else { return Ok(right) };
            self.advance();
            waiting.push((right, op));
        }
    }

    fn unary(&mut self) -> Fallible<Expr> {
        let mut prefixes = Vec::new();
        while let Some(op) = prefix(self.text()) {
            prefixes.push((op, self.advance().span));
        }
        let primary = self.primary()?;
        let mut expr = self.postfixes(primary)?;
        while let Some((op, span)) = prefixes.pop() {
            expr = self.check.unary(op, expr, span)?;
        }
        Ok(expr)
    }

    #[inline(never)]
    fn postfixes(&mut self, mut expr: Expr) -> Fallible<Expr> {
        while let text @ ("++" | "--" | "[" | ".") = self.text() {
            let span = self.advance().span;
            expr = match text {
                "++" => self.check.unary(UnaryOp::PostIncrement, expr, span),
                "--" => self.check.unary(UnaryOp::PostDecrement, expr, span),
                "[" => self.index(expr),
                _ => self.member(expr),
            }?;
        }
        Ok(expr)
    }

    fn index(&mut self, base: Expr) -> Fallible<Expr> {
        let index = self.expression()?;
        let end = self.require("]")?;
        self.check.index(base, index, end)
    }

    #[inline(never)]
    fn member(&mut self, base: Expr) -> Fallible<Expr> {
        let name = self.name()?;
        if self.text_of(name) == "length" && self.eat("(") {
            let end = self.require(")")?;
            return self.check.length(base, end);
        }
        self.check.member(base, name)
    }

    fn primary(&mut self) -> Fallible<Expr> {
        let token = self.token();
        let read: fn(&mut Self) -> Fallible<Expr> = match self.text() {
            "(" => Self::bracketed,
            "true" | "false" => Self::literal,
            _ if token.kind == Kind::Number => Self::literal,
            _ if self.named_type().is_some() => Self::constructor,
            _ if !self.at_name() => return Err(self.unexpected(Expected::Value)),
            _ if self.text_of(self.ahead(1)) == "(" => Self::call,
            _ => Self::named_value,
        };
        read(self)
    }

    fn literal(&mut self) -> Fallible<Expr> {
        let token = self.advance();
        self.check.literal(token)
    }

    fn named_value(&mut self) -> Fallible<Expr> {
        let name = self.advance();
        let mut value = self.check.name(name)?;
        if self.text_of(name) == "gl_FragData" {
            if !["[", "0", "]"].into_iter().all(|text| self.eat(text)) {
                bail!(name.span, NameError::FragDataIndex);
            }
            value.span = name.span.to(self.previous());
        }
        Ok(value)
    }

    fn bracketed(&mut self) -> Fallible<Expr> {
        let open = self.advance().span;
        let mut inner = self.expression()?;
        (inner.span, inner.parenthesized) = (open.to(self.require(")")?), true);
        Ok(inner)
    }

    fn arguments(&mut self) -> Fallible<Vec<Expr>> {
        self.require("(")?;
        if self.text_of(self.ahead(1)) == ")" {
            self.eat("void");
        }
        let mut arguments = Vec::new();
        while (arguments.is_empty() && self.text() != ")") || self.eat(",") {
            arguments.push(self.assignment()?);
        }
        self.require(")")?;
        Ok(arguments)
    }

    fn call(&mut self) -> Fallible<Expr> {
        let name = self.advance();
        self.check.callable(name)?;
        let arguments = self.arguments()?;
        let arguments = self.check.convert_arguments(name, arguments)?;
        self.check.call(name, arguments, self.previous())
    }

    fn constructor(&mut self) -> Fallible<Expr> {
        let first = self.token().span;
        let (mut ty, open_ended) =
            self.specifier().map(|written| (written.ty, written.open_ended))?;
        let arguments = self.arguments()?;
        let span = first.to(self.previous());
        if open_ended {
            ty = self.check.array_of(ty, arguments.len() as i64, span)?;
        }
        self.check.construct(ty, arguments, span)
    }
}
