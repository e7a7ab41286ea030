//! `switch`, as a chain of joins: one at each label.

use super::Lowerer;
use crate::error::Fallible;
use crate::scalar::Op;
use crate::tree::{Case, Expr, StmtKind};
use vm::code::Reg;

impl Lowerer<'_> {
    #[inline(never)]
    pub(super) fn switch(&mut self, selector: &Expr, cases: &[Case]) -> Fallible<()> {
        let (value, outer) = (self.condition(selector)?, self.exits);
        let mut matches = Vec::new();
        let mut unmatched = self.mask;
        for label in cases.iter().map(|case| case.label.as_ref().and_then(Expr::constant_integer)) {
            let equal = label.map(|label| self.math().by_bits(Op::IEqual, value, label as u32));
            let sides = equal.map(|equal| self.split(equal));
            unmatched =
                sides.map_or(unmatched, |[_, others]| self.math().two(Op::And, unmatched, others));
            matches.push(sides.map(|[these, _]| these));
        }
        self.exits.on_break = self.open_join();
        let scope = self.open_scope();
        // A later case can use a variable whose declaration its lanes jumped over.
        for stmt in cases.iter().flat_map(|case| &case.body) {
            let StmtKind::Declaration(all) = &stmt.kind else { continue };
            for one in
                all.variables.iter().filter(|one| self.shader[one.variable].constant.is_none())
            {
                self.reserve(one.variable);
            }
        }
        let before = self.slots.clone();
        let mut next = self.open_join();
        for (case, lanes) in cases.iter().zip(&matches) {
            self.within_limits(selector.span)?;
            self.arrive(next, &before, lanes.unwrap_or(unmatched));
            next = self.open_join();
            self.enter();
            self.narrow(self.mask);
            case.body.iter().try_for_each(|stmt| self.statement(stmt))?;
            self.jump(next);
            self.leave();
        }
        self.arrive(
            next,
            &before,
            if matches.contains(&None) { self.builder.no } else { unmatched },
        );
        self.jump_with(self.mask, self.exits.on_break);
        self.close_scope(scope);
        self.resume();
        self.exits = outer;
        Ok(())
    }

    /// Joins the lanes that start at a label to those that fall through to it.
    fn arrive(&mut self, join: usize, slots: &[Reg], lanes: Reg) {
        self.builder.charge(slots.len());
        slots.clone_into(&mut self.slots);
        self.jump_with(lanes, join);
        self.joins[join].leaks = true;
        self.close_join();
    }
}
