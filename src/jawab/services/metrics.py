"""The Prometheus metrics at `/metrics`, in addition to the process's memory and CPU metrics."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()

TURN_SECONDS = Histogram(
    "jawab_turn_seconds",
    "Seconds from receiving a message to storing its replies.",
    ["channel"],
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10),
)
REPLIES = Counter("jawab_replies", "The assistant's replies.", ["kind", "language"])
HTTP_RESPONSES = Counter("jawab_http_responses", "HTTP responses.", ["status"])
FAILED_ACTIONS = Counter("jawab_failed_actions", "Actions that raised an error.", ["action"])
ACTIVE_TURNS = Gauge("jawab_turns_under_way", "Messages that are queued or being processed.")
HEALTHY = Gauge("jawab_healthy", "1 while /health returns 200.")
TRAINING = Gauge("jawab_training", "1 while a training run is active or requested.")
DISK_FREE_BYTES = Gauge("jawab_disk_free_bytes", "Free bytes on the workspace's file system.")
