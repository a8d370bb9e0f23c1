"""The sizes of worker pools, within the CPU and memory limits of the container and not those of its host."""


def get_cpu_count() -> int:
    from dask.system import CPU_COUNT  # slow to import

    return CPU_COUNT


def count_worker_processes(bytes_per_worker: int) -> int:
    """Return one for each CPU, or as many as fit in half of the memory. The other half is for their caller."""
    from distributed.system import MEMORY_LIMIT

    return max(1, min(get_cpu_count(), MEMORY_LIMIT // 2 // bytes_per_worker))
