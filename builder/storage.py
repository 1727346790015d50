from collections.abc import Iterable
from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFiles(CompressedManifestStaticFilesStorage):
    # Names in our scripts' imports are hashed too, so that an upgrade never mixes versions.
    support_js_module_import_aggregation = True

    def compress_files(self, paths: Iterable[str]) -> Any:
        """Not those of the admin or the API's docs page, which would slow every start."""
        ours = [path for path in paths if not path.startswith(("admin/", "ninja/"))]
        return super().compress_files(ours)  # type: ignore[no-untyped-call]
