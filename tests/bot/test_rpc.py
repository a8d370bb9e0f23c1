"""The RPC framing, over a real socket pair."""

import asyncio
import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jawab.bot.rpc import ConnectionClosedError, RpcError, RpcPeer

JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda values: st.lists(values) | st.dictionaries(st.text(), values),
    max_leaves=10,
)


def run_with_peers(scenario, **handlers):
    """Run `scenario(client, server_task)` against a peer that serves `handlers`."""

    async def run():
        client, server = [await RpcPeer.open(connection) for connection in socket.socketpair()]
        tasks = [asyncio.create_task(client.serve_requests({})), asyncio.create_task(server.serve_requests(handlers))]
        async with asyncio.timeout(10):
            return await scenario(client, tasks[1])

    return asyncio.run(run())


async def echo_value(value, delay=0):
    await asyncio.sleep(delay)
    return value


@given(JSON_VALUES)
def test_any_json_value_round_trips(value):
    assert run_with_peers(lambda client, _: client.call("echo", value=value), echo=echo_value) == value


def test_large_responses_out_of_order_reach_their_own_callers():
    values = ["\n\ud800" * 200_000, "second"]

    async def call_both(client, _):
        return await asyncio.gather(
            client.call("echo", value=values[0], delay=0.1), client.call("echo", value=values[1])
        )

    assert run_with_peers(call_both, echo=echo_value) == values


def test_an_unexpected_error_is_returned_without_its_message():
    async def raise_error():
        raise ValueError("a customer's message")

    with pytest.raises(RpcError, match=r"^fail raised ValueError\.$"):
        run_with_peers(lambda client, _: client.call("fail"), fail=raise_error)


def test_a_pending_call_fails_when_the_other_side_closes():
    async def close_during_call(client, server_task):
        asyncio.get_running_loop().call_later(0.05, server_task.cancel)
        await client.call("echo", value=1, delay=5)

    with pytest.raises(ConnectionClosedError):
        run_with_peers(close_during_call, echo=echo_value)
