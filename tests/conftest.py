import gc

# Collecting the tests makes many objects and little garbage.
gc.disable()


def pytest_collection_finish():
    """Otherwise the collector keeps walking through every module and every collected test."""
    gc.freeze()
    gc.set_threshold(200_000)
    gc.enable()
