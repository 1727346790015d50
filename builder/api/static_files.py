from collections.abc import Iterable
from typing import Any

from builder.storage import StaticFiles


class WithDocs(StaticFiles):
    """Leaves the docs page's files uncompressed, which would take seconds at every start."""

    def compress_files(self, paths: Iterable[str]) -> Any:
        ours = [path for path in paths if not path.startswith("ninja/")]
        return super().compress_files(ours)  # type: ignore[no-untyped-call]
