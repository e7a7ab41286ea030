//! Loops.

use super::probes::Frame;
use super::{Exits, Lowerer};
use crate::error::Fallible;
use crate::tree::{Expr, ExprKind, Node, Stmt};
use vm::code::{Instruction, Kind, Reg};

/// The three kinds of loop, as one.
pub(super) struct Loop<'a> {
    pub before: Option<&'a Expr>,
    pub body: &'a Stmt,
    pub step: Option<&'a Expr>,
    pub after: Option<&'a Expr>,
}

impl Lowerer<'_> {
    /// The slots of the variables in scope that `stmt` may write, itself or through calls.
    #[inline(never)]
    fn written_slots(&mut self, stmt: &Stmt) -> Vec<usize> {
        let shader = self.shader;
        let (mut written, mut called) =
            (vec![false; shader.variables.len()], vec![false; shader.functions.len()]);
        let (mut pending, mut slots, mut work) =
            (vec![Node::Stmt(stmt)], Vec::new(), written.len() / 8);
        while let Some(node) = pending.pop() {
            work += 1;
            node.children(&mut |child| pending.push(child));
            let Node::Expr(expr) = node else { continue };
            for id in shader.targets_of(expr).into_iter().filter_map(Expr::root) {
                if !std::mem::replace(&mut written[id.index()], true) {
                    slots.extend(self.slots_of(id));
                }
            }
            if let ExprKind::Call(id, _) = expr.kind
                && !std::mem::replace(&mut called[id.index()], true)
            {
                pending.extend(
                    shader[id].body.iter().flat_map(|body| &body.statements).map(Node::Stmt),
                );
            }
        }
        self.builder.charge(work);
        slots
    }

    /// What a loop changes is carried from turn to turn in registers of its own. These need no
    /// mask: a lane that has left took its values along, so a counter stays one scalar for all.
    #[inline(never)]
    pub(super) fn repeat(&mut self, stmt: &Stmt, parts: &Loop) -> Fallible<()> {
        let (outer, written) = ((self.exits, self.context), self.written_slots(stmt));
        let on_break = self.open_join();
        let first_carried = self.builder.next_register();
        self.mask = self.builder.copy(self.mask);
        for &slot in &written {
            self.slots[slot] = self.builder.copy(self.slots[slot]);
        }
        let label = self.builder.enter(true);
        self.push_context(Frame::Loop { statement: stmt.id, span: stmt.span, iteration: 0 }, label);
        self.loop_depth += 1;
        self.test(parts.before, on_break)?;
        self.exits = Exits { on_break, on_continue: self.open_join(), ..self.exits };
        self.enter();
        self.block(std::slice::from_ref(parts.body))?;
        self.jump(self.exits.on_continue);
        self.leave();
        self.resume();
        parts.step.map(|step| self.expression(step)).transpose()?;
        self.test(parts.after, on_break)?;
        self.go_round(first_carried, &written);
        self.loop_depth -= 1;
        self.leave();
        self.resume();
        (self.exits, self.context) = outer;
        Ok(())
    }

    fn test(&mut self, condition: Option<&Expr>, exit: usize) -> Fallible<()> {
        if let Some(condition) = condition {
            let holds = self.condition(condition)?;
            let [staying, leaving] = self.split(holds);
            self.jump_with(leaving, exit);
            self.narrow(staying);
        }
        Ok(())
    }

    /// The carried registers are the mask's, then one for each slot written.
    #[inline(never)]
    fn go_round(&mut self, first_carried: Reg, written: &[usize]) {
        if self.is_dead() {
            return;
        }
        let carried = first_carried..=first_carried + written.len() as Reg;
        let mut values = vec![self.mask];
        values.extend(written.iter().map(|&slot| self.slots[slot]));
        for (to, value) in carried.clone().zip(&mut values) {
            // One carried register may be wanted in another after it has been overwritten.
            if (first_carried..to).contains(value) {
                *value = self.builder.copy(*value);
            }
        }
        for (to, value) in carried.zip(values).filter(|(to, value)| to != value) {
            self.builder.emit(Instruction::copy(to, value));
        }
        self.builder.control(Kind::Repeat, self.builder.no);
    }
}
