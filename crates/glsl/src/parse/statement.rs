//! Statements. Each kind has its own function, which keeps the recursion's frames small.

use super::{Context, Parser};
use crate::error::{
    DeclarationError, Expected, Fallible, SyntaxError, TypeContext, TypeError, bail,
};
use crate::source::{Span, Version};
use crate::tree::{Block, Case, Expr, Stmt, StmtId, StmtKind, Trivia, Type};

impl Parser<'_> {
    /// Braces and what is between them, in the scope that is open.
    pub(super) fn block(&mut self) -> Fallible<Block> {
        let open = self.require("{")?;
        let statements = self.statements(open, false);
        let closing = self.comments(false);
        self.close(open)?;
        Ok(Block { statements, closing })
    }

    fn close(&mut self, open: Span) -> Fallible<()> {
        if !self.eat("}") {
            bail!(open, SyntaxError::UnclosedBrace);
        }
        Ok(())
    }

    /// Reads up to a `}`, or in a switch up to a label. A block does not run on into the next piece.
    fn statements(&mut self, open: Span, in_switch: bool) -> Vec<Stmt> {
        let mut statements = Vec::new();
        while !self.finished() {
            match self.text() {
                "}" => break,
                "case" | "default" if in_switch => break,
                "void" if self.token().span.file != open.file => break,
                _ => {}
            }
            let start = self.checkpoint();
            match self.statement() {
                Ok(stmt) => statements.push(*stmt),
                Err(error) => self.recover(error, &start),
            }
        }
        statements
    }

    pub(super) fn stmt(&mut self, kind: StmtKind, first: Span, trivia: Trivia) -> Box<Stmt> {
        self.statements += 1;
        Box::new(Stmt {
            id: StmtId(self.statements - 1),
            kind,
            span: first.to(self.previous()),
            trivia,
        })
    }

    fn statement(&mut self) -> Fallible<Box<Stmt>> {
        self.descend()?;
        let (first, mut trivia) = (self.token().span, self.leading());
        let read: fn(&mut Self) -> Fallible<StmtKind> = match self.text() {
            "{" => Self::nested_block,
            "if" => Self::branch,
            "for" | "while" => Self::top_tested_loop,
            "do" => Self::do_while,
            "switch" => Self::switch,
            "break" | "continue" | "return" | "discard" => Self::jump,
            _ => Self::simple,
        };
        let kind = read(self)?;
        trivia.trailing = self.comments(true);
        self.nesting -= 1;
        Ok(self.stmt(kind, first, trivia))
    }

    pub(super) fn scoped(&mut self) -> Fallible<Box<Stmt>> {
        let outer = self.check.scopes.open();
        let stmt = self.statement();
        self.check.scopes.close_to(outer);
        stmt
    }

    fn nested_block(&mut self) -> Fallible<StmtKind> {
        let outer = self.check.scopes.open();
        let block = self.block()?;
        self.check.scopes.close_to(outer);
        Ok(StmtKind::Block(block))
    }

    pub(super) fn simple(&mut self) -> Fallible<StmtKind> {
        let (text, span) = (self.text(), self.token().span);
        match text {
            "uniform" | "varying" | "in" | "out" => {
                bail!(span, SyntaxError::LocalStorageQualifier { qualifier: text.into() })
            }
            "else" => bail!(span, SyntaxError::UnmatchedElse),
            _ if self.eat(";") => Ok(StmtKind::Empty),
            _ if self.eat("precision") => self.default_precision().map(|_| StmtKind::Empty),
            _ if self.at_declaration() => self.local_declaration().map(StmtKind::Declaration),
            _ => {
                let expr = self.expression()?;
                self.semicolon()?;
                Ok(StmtKind::Expr(expr))
            }
        }
    }

    pub(super) fn condition(&mut self) -> Fallible<Expr> {
        let condition = self.expression()?;
        self.check.expect(&condition, Type::BOOL, TypeContext::Condition)?;
        Ok(condition)
    }

    pub(super) fn bracketed_condition(&mut self) -> Fallible<Expr> {
        self.require("(")?;
        let condition = self.condition()?;
        self.require(")")?;
        Ok(condition)
    }

    fn branch(&mut self) -> Fallible<StmtKind> {
        self.advance();
        let condition = self.bracketed_condition()?;
        let then = self.scoped()?;
        let otherwise = if self.eat("else") { Some(self.scoped()?) } else { None };
        Ok(StmtKind::If { condition, then, otherwise })
    }

    fn switch(&mut self) -> Fallible<StmtKind> {
        let keyword = self.advance().span;
        if self.stream.version == Version::Es100 {
            bail!(keyword, SyntaxError::SwitchInEs100);
        }
        self.require("(")?;
        let selector = self.expression()?;
        if selector.ty != Type::UINT {
            self.check.expect(&selector, Type::INT, TypeContext::SwitchSelector)?;
        }
        self.require(")")?;
        let open = self.require("{")?;
        let (scope, context) = (self.check.scopes.open(), self.context);
        self.context.can_break = true;
        let (mut cases, mut seen) = (Vec::new(), Vec::new());
        while !self.finished() && self.text() != "}" {
            let label = self.label(selector.ty, &mut seen)?;
            cases.push(Case { label, body: self.statements(open, true) });
        }
        self.close(open)?;
        self.check.scopes.close_to(scope);
        self.context = context;
        Ok(StmtKind::Switch { selector, cases })
    }

    /// `seen` holds the earlier labels' values, sorted.
    fn label(&mut self, ty: Type, seen: &mut Vec<Option<i64>>) -> Fallible<Option<Expr>> {
        let span = self.token().span;
        let label = match () {
            _ if self.eat("default") => None,
            _ if self.eat("case") => Some(self.expression()?),
            _ => return Err(self.unexpected(Expected::CaseLabel)),
        };
        if let Some(label) = &label {
            self.check.expect(label, ty, TypeContext::CaseLabel)?;
            if label.constant.is_none() {
                bail!(label.span, DeclarationError::NonConstantLabel);
            }
        }
        let value = label.as_ref().and_then(Expr::constant_integer);
        let Err(place) = seen.binary_search(&value) else {
            bail!(span, DeclarationError::DuplicateLabel)
        };
        seen.insert(place, value);
        self.require(":")?;
        Ok(label)
    }

    fn jump(&mut self) -> Fallible<StmtKind> {
        let keyword = self.advance();
        let Context { result, can_break, can_continue } = self.context;
        let kind = match self.text_of(keyword) {
            "discard" => StmtKind::Discard,
            "break" if can_break => StmtKind::Break,
            "continue" if can_continue => StmtKind::Continue,
            "return" if self.text() == ";" && result != Type::VOID => {
                bail!(
                    keyword.span,
                    TypeError::MissingReturnValue { type_name: self.check.name_of(result) }
                )
            }
            "return" if self.text() == ";" => StmtKind::Return(None),
            "return" if result == Type::VOID => {
                bail!(keyword.span, TypeError::ReturnValueInVoidFunction)
            }
            "return" => {
                let value = self.expression()?;
                let value = self.check.convert_value(value, result)?;
                self.check.expect(&value, result, TypeContext::ReturnValue)?;
                StmtKind::Return(Some(value))
            }
            word => bail!(keyword.span, SyntaxError::JumpOutsideLoop { keyword: word.into() }),
        };
        self.semicolon()?;
        Ok(kind)
    }
}
