"""Setting up a process that does nothing but draw."""

import gc

from workers.allocator import keep_heap_for


def prepare_to_paint() -> None:
    # Its caches hold many small objects and next to no cycles, so it seldom looks for those.
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
    keep_heap_for(largest_block=1_200_000, most_spare=4_000_000)  # an indexed picture fits
