//! Checks on the call graph: every call has a body, none recurses, and inlining stays in bounds.
//! GPUs inline every call too, so a shader that fails here could stall their compilers.

use crate::error::{DeclarationError, Fallible, LimitError, bail};
use crate::limits;
use crate::tree::{ExprKind, FunctionId, Node, Shader};

#[derive(Clone, Copy, Default)]
struct Extent {
    size: u32,
    depth: u32,
}

#[derive(Clone, Copy)]
enum Visit {
    Unseen,
    Open,
    Done(Extent),
}

struct Graph<'a> {
    shader: &'a Shader,
    visits: Vec<Visit>,
}

pub(crate) fn check(shader: &Shader) -> Fallible<()> {
    let mut graph = Graph { shader, visits: vec![Visit::Unseen; shader.functions.len()] };
    for id in 0..shader.functions.len() as u32 {
        graph.function(FunctionId(id), 0)?;
    }
    let initialisers = shader.globals().filter_map(|global| global.init.as_ref());
    graph.nodes(initialisers.map(Node::Expr).collect(), 0).map(drop)
}

impl<'a> Graph<'a> {
    fn function(&mut self, id: FunctionId, level: u32) -> Fallible<Extent> {
        if let Visit::Done(extent) = self.visits[id.index()] {
            return Ok(extent);
        }
        self.visits[id.index()] = Visit::Open;
        let statements = self.shader[id].body.iter().flat_map(|body| &body.statements);
        let extent = self.nodes(statements.map(Node::Stmt).collect(), level)?;
        self.visits[id.index()] = Visit::Done(extent);
        Ok(extent)
    }

    /// `level` is how many nodes enclose these.
    fn nodes(&mut self, nodes: Vec<Node<'a>>, level: u32) -> Fallible<Extent> {
        let mut total = Extent::default();
        for node in nodes {
            let (span, callee) = match node {
                Node::Stmt(stmt) => (stmt.span, None),
                Node::Expr(expr) => {
                    (expr.span, if let ExprKind::Call(id, _) = expr.kind { Some(id) } else { None })
                }
            };
            let mut parts = [Extent::default(); 2];
            if level < limits::INLINED_DEPTH {
                let mut children = Vec::new();
                node.children(&mut |child| children.push(child));
                parts[0] = self.nodes(children, level + 1)?;
            }
            if let Some(id) = callee.filter(|_| level < limits::INLINED_DEPTH) {
                let name = &self.shader[id].name;
                if self.shader[id].body.is_none() {
                    bail!(span, DeclarationError::MissingDefinition { name: name.clone() });
                }
                if let Visit::Open = self.visits[id.index()] {
                    bail!(span, DeclarationError::Recursion { name: name.clone() });
                }
                parts[1] = self.function(id, level + 1)?;
            }
            total.size += 1 + parts[0].size + parts[1].size;
            total.depth = total.depth.max(1 + parts[0].depth.max(parts[1].depth));
            if level + total.depth > limits::INLINED_DEPTH {
                bail!(span, LimitError::InlinedDepth);
            }
            if total.size > limits::INLINED_SIZE {
                bail!(span, LimitError::InlinedSize);
            }
        }
        Ok(total)
    }
}
