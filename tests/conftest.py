import gc


def pytest_collection_finish():
    """Otherwise the collector keeps walking through every module and every collected test."""
    gc.freeze()
    gc.set_threshold(50_000)
