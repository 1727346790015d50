import subprocess
import sys


def test_the_supervisor_loads_neither_django_nor_the_rules():
    code = "import sys, builder.supervisor; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "granian" in loaded
    assert not {"django", "pydantic", "rulesets", "sheets"} & set(loaded)
