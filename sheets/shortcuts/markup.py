"""HTML is parsed in C, and a selector is tried once for each line of ancestors."""

from collections.abc import Iterator
from copy import copy
from types import CodeType
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import weasyprint
from cssselect2 import ElementWrapper, Matcher
from selectolax.lexbor import LexborHTMLParser, LexborNode

from sheets.shortcuts.memos import Memo

SVG = "{http://www.w3.org/2000/svg}"
# The parser leaves only white space in these, which would be made into boxes and thrown away.
TEXTLESS = ("table", "thead", "tbody", "tr")
# A selector whose compiled test uses only these looks at nothing but an element and its ancestors.
LINEAL = {
    *("ancestors", "parent", "classes", "id", "local_name", "namespace_url", "in_html_document"),
    *("etree_element", "tag", "attrib", "get", "any", "all", "next", "lower", "ascii_lower"),
}
# WeasyPrint styles these for every element, in case it is a note. No sheet has notes.
NOTES = ("footnote-call", "footnote-marker", "note-call", "note-marker", "note-callback")

_match = Matcher.match


class Wrapper(ElementWrapper):  # type: ignore[misc]
    """The tree is walked several times, and is wrapped only once."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        above, element = self.parent.lineage if self.parent else "", self.etree_element
        self.lineage: str = f"{above}<{element.tag}{element.attrib or ''}"
        # These are cached properties, which take a lock the first time.
        self.classes = set(element.get("class", "").split())
        self.etree_children, self.id = list(element), element.get("id")
        self._children: list[Wrapper] | None = None

    def iter_children(self) -> Iterator["Wrapper"]:
        if self._children is None:
            self._children = list(super().iter_children())
        return iter(self._children)


class HTML(weasyprint.HTML):  # type: ignore[misc]
    def __init__(self, string: str, url_fetcher: object) -> None:
        super().__init__(string="", url_fetcher=url_fetcher)
        root = LexborHTMLParser(string).root
        assert root
        self.etree_element = Element("html", _attributes(root))
        _fill(self.etree_element, root, "")
        self.wrapper_element = Wrapper.from_html_root(self.etree_element, content_language=None)


def _fill(element: Element, node: LexborNode, namespace: str) -> None:
    last, child = None, node.first_child
    while child is not None:
        if child.is_element_node:
            within = SVG if child.tag == "svg" else namespace
            last = SubElement(element, f"{within}{child.tag}", _attributes(child))
            _fill(last, child, within)
        elif child.is_text_node and element.tag not in TEXTLESS:
            if last is None:
                element.text = (element.text or "") + (child.text_content or "")
            else:
                last.tail = (last.tail or "") + (child.text_content or "")
        child = child.next


def _attributes(node: LexborNode) -> dict[str, str]:
    return {name: value or "" for name, value in node.attributes.items()}


def match(matcher: Any, element: Any) -> Any:
    # The path of a QR code is long, and is never seen again.
    if not isinstance(element, Wrapper) or element.local_name == "path":
        return _match(matcher, element)
    if not hasattr(matcher, "known"):
        matcher.known = Memo(2500)
    known = matcher.known.get(element.lineage)
    sure, doubtful = known or matcher.known.keep(element.lineage, _sorted_out(matcher, element))
    found = [rule for test, rule in doubtful if test(element)]
    return sorted(sure + found) if found else sure


def _sorted_out(matcher: Any, element: Wrapper) -> tuple[list[Any], list[Any]]:
    """The rules that every element of this lineage matches, and those that only some may."""
    doubtful = []
    unused = NOTES if element.local_name == "li" else (*NOTES, "marker")

    def sort_out(element: Wrapper, selectors: list[Any], sure: list[Any]) -> None:
        for test, specificity, order, pseudo, payload in selectors:
            if not hasattr(test, "is_lineal"):
                test.is_lineal = _names(test.__code__) <= LINEAL
            if not test.is_lineal:
                doubtful.append((test, (specificity, order, pseudo, payload)))
            elif pseudo not in unused and test(element):
                sure.append((specificity, order, pseudo, payload))

    sorter = copy(matcher)
    sorter.add_relevant_selectors = sort_out
    return _match(sorter, element), doubtful


def _names(code: CodeType) -> set[str]:
    inner = (_names(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


SHORTCUTS = [(weasyprint, "HTML", HTML), (Matcher, "match", match)]
