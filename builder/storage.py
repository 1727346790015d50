from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFiles(CompressedManifestStaticFilesStorage):
    """Hashes the names in our scripts' imports too, so that an upgrade never mixes versions."""

    support_js_module_import_aggregation = True
