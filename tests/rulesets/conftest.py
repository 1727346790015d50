import pytest

# So that a failing case shows which of its figures differ.
pytest.register_assert_rewrite("tests.rulesets.cases")
