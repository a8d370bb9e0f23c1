"""Measure the server's memory over 100,000 messages from 10,000 senders, then its responses to a burst of 1,000.

The messages are the workspace's own FAQ questions, made unique by zero-width spaces.
"""

import asyncio
import statistics
import time

import aiohttp

from benchmarks.measurement import ZERO_WIDTH_SPACE
from benchmarks.servers import AUTHORIZATION_HEADERS, Server, run_server, send_messages
from jawab import Assistant
from model_training.command_line import create_parser

MESSAGE_COUNT = 100_000
REPORT_INTERVAL_MESSAGES = 10_000
BURST_MESSAGE_COUNT = 1000
USER_COUNT = 32


async def send_burst(server: Server, messages: list[str]) -> None:
    """Send all `messages` at once, and print the count and the latencies for each HTTP status."""

    async def send_message(index: int, text: str) -> tuple[int, float]:
        start_time = time.perf_counter()
        async with session.post(server.webhook_url, json={"sender": f"burst-{index}", "message": text}) as response:
            return response.status, time.perf_counter() - start_time

    async with aiohttp.ClientSession(headers=AUTHORIZATION_HEADERS, connector=aiohttp.TCPConnector(limit=0)) as session:
        results = await asyncio.gather(*(send_message(index, text) for index, text in enumerate(messages)))
    for status in sorted({status for status, _ in results}):
        latencies = [seconds for result_status, seconds in results if result_status == status]
        print(
            f"Status {status}: {len(latencies)} of {len(messages)}, "
            f"median {statistics.median(latencies):.2f} s, maximum {max(latencies):.2f} s"
        )


def main() -> None:
    workspace = create_parser(__doc__, workspace="trained workspace").parse_args().workspace
    questions = [text for entry in Assistant(workspace).entries for text in entry.questions]
    messages = [
        questions[index % len(questions)] + ZERO_WIDTH_SPACE * (index // len(questions))
        for index in range(MESSAGE_COUNT)
    ]
    with run_server(workspace) as server:
        print(f"At the start: {server.measure_memory_megabytes()} MB")
        for start in range(0, MESSAGE_COUNT, REPORT_INTERVAL_MESSAGES):
            end = start + REPORT_INTERVAL_MESSAGES
            rate = send_messages(server, messages[start:end], user_count=USER_COUNT).messages_per_second
            print(f"After {end}: {server.measure_memory_megabytes()} MB, {rate:.0f} messages a second", flush=True)
        asyncio.run(send_burst(server, messages[:BURST_MESSAGE_COUNT]))


if __name__ == "__main__":
    main()
