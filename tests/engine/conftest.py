import pytest

from mastermind import _core


@pytest.fixture(params=_core.kernels())
def kernel(request, monkeypatch):
    monkeypatch.setenv("MASTERMIND_KERNEL", request.param)
    return request.param
