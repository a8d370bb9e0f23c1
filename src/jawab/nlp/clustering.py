"""Leader clustering of sentence vectors."""

from collections.abc import Sequence

import numpy as np

CLUSTERING_BATCH_SIZE = 512


def cluster_vectors(vectors: np.ndarray, *, min_similarity: float, partition_keys: Sequence[object]) -> list[list[int]]:
    """Return clusters of row indices into `vectors`. The first row of each cluster is its leader.

    Each row joins the most similar earlier leader that has the same value in `partition_keys` and a cosine of at least
    `min_similarity`, or else starts a cluster. Comparing with leaders only keeps clusters from drifting.
    """
    partition_ids: dict[object, int] = {}
    partitions = np.array([partition_ids.setdefault(key, len(partition_ids)) for key in partition_keys])
    clusters: dict[int, list[int]] = {}  # by the leader's row
    for start in range(0, len(vectors), CLUSTERING_BATCH_SIZE):
        batch_rows = np.arange(start, min(start + CLUSTERING_BATCH_SIZE, len(vectors)))
        candidate_rows = np.concatenate([np.fromiter(clusters, int), batch_rows])
        is_same_partition = partitions[batch_rows, None] == partitions[candidate_rows]
        cosines = (vectors[batch_rows] @ vectors[candidate_rows].T) * is_same_partition
        is_leader = candidate_rows < start
        for row, column, row_cosines in zip(batch_rows.tolist(), np.flatnonzero(~is_leader), cosines, strict=True):
            nearest_column = np.argmax(row_cosines * is_leader)
            if is_leader[nearest_column] and row_cosines[nearest_column] >= min_similarity:
                clusters[int(candidate_rows[nearest_column])].append(row)
            else:
                clusters[row] = [row]
                is_leader[column] = True
    return list(clusters.values())
