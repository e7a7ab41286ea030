//! `for`, `while` and `do`.

use super::{Context, Parser};
use crate::error::{Expected, Fallible, TypeContext};
use crate::tree::{Block, Declaration, Expr, Stmt, StmtKind, Storage, Trivia, Type};

impl Parser<'_> {
    fn loop_body(&mut self) -> Fallible<Box<Stmt>> {
        let outer = self.context;
        self.context = Context { can_break: true, can_continue: true, ..outer };
        let body = self.scoped()?;
        self.context = outer;
        Ok(body)
    }

    /// A loop's condition. If it declares a variable, the declaration goes to `hoisted`.
    fn loop_condition(&mut self, hoisted: &mut Vec<Stmt>) -> Fallible<Expr> {
        if !self.at_declaration() {
            return self.condition();
        }
        let specifier = self.specifier()?;
        let mut declarator = self.declarator(Storage::Local, &specifier)?;
        let value = declarator.init.take().ok_or_else(|| self.unexpected(Expected::Token("=")))?;
        self.check.expect(&value, Type::BOOL, TypeContext::Condition)?;
        let target = self.check.variable(declarator.variable, specifier.span)?;
        let declaration = Declaration { defines: None, variables: vec![declarator] };
        hoisted.push(*self.stmt(
            StmtKind::Declaration(declaration),
            specifier.span,
            Trivia::default(),
        ));
        self.check.assign(None, target, value)
    }

    pub(super) fn top_tested_loop(&mut self) -> Fallible<StmtKind> {
        let keyword = self.advance();
        self.require("(")?;
        let outer = self.check.scopes.open();
        let mut statements = Vec::new();
        let kind = if self.text_of(keyword) == "for" {
            self.for_loop(&mut statements)?
        } else {
            let condition = self.loop_condition(&mut statements)?;
            self.require(")")?;
            StmtKind::While { condition, body: self.loop_body()? }
        };
        self.check.scopes.close_to(outer);
        if statements.is_empty() {
            return Ok(kind);
        }
        statements.push(*self.stmt(kind, keyword.span, Trivia::default()));
        Ok(StmtKind::Block(Block { statements, closing: Vec::new() }))
    }

    fn for_loop(&mut self, hoisted: &mut Vec<Stmt>) -> Fallible<StmtKind> {
        let first = self.token().span;
        let init = match self.simple()? {
            StmtKind::Empty => None,
            kind => Some(self.stmt(kind, first, Trivia::default())),
        };
        let condition = if self.text() == ";" { None } else { Some(self.loop_condition(hoisted)?) };
        self.require(";")?;
        let step = if self.text() == ")" { None } else { Some(self.expression()?) };
        self.require(")")?;
        Ok(StmtKind::For { init, condition, step, body: self.loop_body()? })
    }

    pub(super) fn do_while(&mut self) -> Fallible<StmtKind> {
        self.advance();
        let body = self.loop_body()?;
        self.require("while")?;
        let condition = self.bracketed_condition()?;
        self.semicolon()?;
        Ok(StmtKind::DoWhile { body, condition })
    }
}
