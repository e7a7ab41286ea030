//! Variables: where they live, and reading and writing parts of them.

use super::Lowerer;
use super::probes::Point;
use crate::error::Fallible;
use crate::scalar::{self, Op};
use crate::tree::{Expr, ExprKind, Node, Shader, VariableId};
use std::ops::Range;
use vm::code::{Instruction, Kind, Reg};

/// Where a variable's first scalar is.
#[derive(Clone, Copy)]
pub(super) enum Home {
    /// In slots, which name other registers after each assignment.
    Slots(u32),
    /// In registers that are set from outside and never change.
    Given(Reg),
    /// In registers that are changed in place, since which of them an assignment writes is not
    /// known until it runs.
    Pinned(Reg),
}

/// Part of a variable or of a computed value.
#[derive(Clone)]
pub(super) struct Place {
    /// `None` for a computed value.
    pub variable: Option<VariableId>,
    /// Slots or registers, as the variable's home has it: `size` of them for each value of `index`.
    cells: Vec<u32>,
    size: usize,
    index: Option<Reg>,
}

fn has_varying_index(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Index(_, index) if index.constant.is_none() => true,
        ExprKind::Index(base, _) | ExprKind::Swizzle(base, ..) | ExprKind::Field(base, _) => {
            has_varying_index(base)
        }
        _ => false,
    }
}

/// By variable: whether it has to be [`Home::Pinned`].
pub(super) fn scattered(shader: &Shader) -> Vec<bool> {
    let mut scattered = vec![false; shader.variables.len()];
    let mut visit = |node| {
        let Node::Expr(expr) = node else { return };
        let targets =
            shader.targets_of(expr).into_iter().filter(|target| has_varying_index(target));
        targets.filter_map(Expr::root).for_each(|id| scattered[id.index()] = true);
    };
    shader.functions.iter().for_each(|function| function.walk(&mut visit));
    shader
        .globals()
        .filter_map(|one| one.init.as_ref())
        .for_each(|init| Node::Expr(init).walk(&mut visit));
    scattered
}

impl Lowerer<'_> {
    /// When unset variables are looked for, each scalar has a second cell that says if it is set.
    fn cells_per_scalar(&self) -> usize {
        1 + usize::from(self.target.probes.finds_hazards())
    }

    /// Brings a variable into scope, as zeros that count as unset.
    pub(super) fn reserve(&mut self, id: VariableId) {
        let (count, zero) = (self.size_of(id) * self.cells_per_scalar(), self.builder.no);
        self.builder.charge(count);
        self.in_scope.push(id);
        self.homes[id.index()] = Some(if self.scattered[id.index()] {
            let first = self.builder.next_register();
            (0..count).for_each(|_| _ = self.builder.copy(zero));
            Home::Pinned(first)
        } else {
            self.slots.resize(self.slots.len() + count, zero);
            Home::Slots((self.slots.len() - count) as u32)
        });
    }

    pub(super) fn open_scope(&self) -> (usize, usize) {
        (self.in_scope.len(), self.slots.len())
    }

    pub(super) fn close_scope(&mut self, (variables, slots): (usize, usize)) {
        self.in_scope.drain(variables..).for_each(|id| self.homes[id.index()] = None);
        self.slots.truncate(slots);
    }

    /// The variable's slots, if it is in scope and has any.
    pub(super) fn slots_of(&self, id: VariableId) -> Range<usize> {
        let Some(Home::Slots(first)) = self.homes[id.index()] else { return 0..0 };
        first as usize..first as usize + self.size_of(id) * self.cells_per_scalar()
    }

    fn home(&self, place: &Place) -> Option<Home> {
        self.homes[place.variable?.index()]
    }

    fn all_of(&mut self, id: VariableId) -> Place {
        let size = self.size_of(id);
        self.builder.charge(size);
        let cells = match self.homes[id.index()] {
            Some(Home::Slots(first) | Home::Given(first) | Home::Pinned(first)) => {
                (first..).take(size).collect()
            }
            None => vec![self.builder.no; size],
        };
        Place { variable: Some(id), cells, size, index: None }
    }

    pub(super) fn whole(&mut self, id: VariableId) -> Vec<Reg> {
        let place = self.all_of(id);
        self.read(&place)
    }

    pub(super) fn set_whole(&mut self, id: VariableId, words: &[Reg]) {
        let place = self.all_of(id);
        self.store(&place, words);
    }

    /// Evaluates the indices in `expr`, and anything that they are applied to but a variable.
    pub(super) fn place(&mut self, expr: &Expr) -> Fallible<Place> {
        let size = self.shader.size_of(expr.ty);
        let mut place = match &expr.kind {
            ExprKind::Variable(id) if expr.constant.is_none() => return Ok(self.all_of(*id)),
            ExprKind::Swizzle(base, ..) | ExprKind::Field(base, _) | ExprKind::Index(base, _) => {
                self.place(base)?
            }
            _ => {
                return Ok(Place {
                    variable: None,
                    cells: self.expression(expr)?,
                    size,
                    index: None,
                });
            }
        };
        match &expr.kind {
            ExprKind::Index(_, index) if index.constant.is_none() => {
                let (at, count) = (self.expression(index)?[0], (place.size / size) as u32);
                place.index = Some(self.combined_index(place.index, at, count, expr));
            }
            _ => {
                let parts = place
                    .cells
                    .chunks(place.size)
                    .filter_map(|one| scalar::part(self.shader, expr, one));
                place.cells = parts.flatten().collect();
            }
        }
        Ok(Place { size, ..place })
    }

    /// Clamps an index to its range, as WebGL does, and joins it to the indices before it.
    fn combined_index(&mut self, outer: Option<Reg>, at: Reg, count: u32, expr: &Expr) -> Reg {
        let mut math = self.math();
        let (first, last) = (math.bits(0), math.bits(count - 1));
        let (outside, negative) = (math.two(Op::ULess, last, at), math.two(Op::ILess, at, first));
        let nearest = math.select(negative, first, last);
        let clamped = math.select(outside, nearest, at);
        let start = math.by_bits(Op::IMul, outer.unwrap_or(first), count);
        let index = math.two(Op::IAdd, start, clamped);
        self.flag_index(expr, outside, at);
        index
    }

    pub(super) fn read(&mut self, place: &Place) -> Vec<Reg> {
        let home = self.home(place);
        let register = |this: &Self, cell: u32| match home {
            Some(Home::Slots(_)) => this.slots[cell as usize],
            _ => cell,
        };
        let read = |scalar: usize| match (place.index, home) {
            (Some(index), _) => {
                let list = place.cells[scalar..]
                    .iter()
                    .step_by(place.size)
                    .map(|&cell| register(self, cell))
                    .collect();
                let to = self.builder.register();
                self.builder.with_list(Kind::Gather, to, [index; 3], list);
                to
            }
            (None, Some(Home::Pinned(_))) => self.builder.copy(place.cells[scalar]),
            (None, _) => register(self, place.cells[scalar]),
        };
        (0..place.size).map(read).collect()
    }

    /// The cells that say which scalars of `place` have been set, if there are any.
    pub(super) fn set_marks(&self, place: &Place) -> Option<Place> {
        let marked = self.target.probes.finds_hazards()
            && matches!(self.home(place)?, Home::Slots(_) | Home::Pinned(_));
        let offset = self.size_of(place.variable.filter(|_| marked)?) as u32;
        Some(Place { cells: place.cells.iter().map(|cell| cell + offset).collect(), ..*place })
    }

    fn write(&mut self, place: &Place, words: &[Reg]) {
        let (mask, yes) = (self.mask, self.builder.yes);
        for (scalar, &word) in words.iter().enumerate() {
            match (place.index, self.home(place)) {
                (None, Some(Home::Slots(_))) => self.slots[place.cells[scalar] as usize] = word,
                (None, Some(Home::Pinned(_))) => {
                    self.builder.emit(Instruction::new(
                        Kind::Merge,
                        place.cells[scalar],
                        [word, mask, yes],
                        0,
                    ));
                }
                (Some(index), Some(Home::Pinned(_))) => {
                    let list = place.cells[scalar..].iter().step_by(place.size).copied().collect();
                    self.builder.with_list(
                        Kind::Scatter,
                        self.builder.no,
                        [index, word, mask],
                        list,
                    );
                }
                _ => {}
            }
        }
    }

    fn store(&mut self, place: &Place, words: &[Reg]) {
        self.write(place, words);
        if let Some(marks) = self.set_marks(place) {
            self.write(&marks, &vec![self.builder.yes; words.len()]);
        }
    }

    /// Stores to the place that `target` stands for, and gives the value as it was stored.
    pub(super) fn assign(&mut self, target: &Expr, place: &Place, words: Vec<Reg>) -> Vec<Reg> {
        let words =
            self.probe(Point::Write(target.id), target.span, target.ty, place.variable, words);
        self.store(place, &words);
        words
    }
}
