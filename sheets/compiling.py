"""Jinja's compiler, less two things that our templates would pay for at every edit."""

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame


class Compiler(CodeGenerator):
    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:  # noqa: N802
        """A plain call. Jinja would first ask each callee if it wants the context: none does."""
        self.visit(node.node, frame)
        # The signature begins with a comma, so it needs something to follow.
        self.write("(*()")
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:  # noqa: N802
        """`{{ a if b }}` falls back on no text, rather than on an Undefined that prints as none."""
        for child in node.nodes:
            if isinstance(child, nodes.CondExpr) and child.expr2 is None:
                child.expr2 = nodes.Const("", environment=self.environment)
        super().visit_Output(node, frame)
