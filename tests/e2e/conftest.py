import pytest

pytest.register_assert_rewrite("support")

from support.installation import Installation  # noqa: E402


@pytest.fixture(scope="module")
def installation(request):
    """One installation for each test file, with the file's SETTINGS if it has any."""
    with Installation(**getattr(request.module, "SETTINGS", {})) as started:
        yield started
