"""Speed patches to Rasa's private interfaces, for the worker only. Rasa is pinned, so no upgrade can break them."""

from functools import cache
from graphlib import TopologicalSorter
from types import SimpleNamespace
from typing import Any

from rasa.core import processor
from rasa.core.actions.action import RemoteAction
from rasa.core.policies.rule_policy import RulePolicy
from rasa.engine.runner.dask import DaskGraphRunner
from rasa.shared.core.events import Event


def apply_patches() -> None:
    # Rasa copies and formats each turn for debug records, even when they are not logged.
    processor.copy = SimpleNamespace(deepcopy=lambda value: value)
    RulePolicy.format_tracker_states = staticmethod(lambda _: "")
    processor.MessageProcessor._check_for_unseen_features = lambda *_: None  # it only emits warnings
    Event.resolve_by_type = staticmethod(cache(Event.resolve_by_type))  # it searches all subclasses for each event
    # It validates its own schema at each call. RpcActionEndpoint validates the result instead.
    RemoteAction._validate_action_result = lambda *_: True


class OrderedGraphRunner:
    """Runs a graph's nodes in a cached topological order. Dask's planning takes longer than the nodes do."""

    def __init__(self, runner: DaskGraphRunner) -> None:
        self._schema = runner._graph_schema
        self._nodes = runner._instantiated_nodes
        self._get_plan = cache(self._compute_plan)

    def run(self, inputs: dict[str, Any], targets: list[str]) -> dict[str, Any]:
        results = {name: (name, value) for name, value in inputs.items()}
        for name, dependencies in self._get_plan(tuple(targets)):
            results[name] = self._nodes[name](*(results[key] for key in dependencies if key in results))
        return dict(results[target] for target in targets)

    def _compute_plan(self, targets: tuple[str, ...]) -> list[tuple[str, list[str]]]:
        nodes = self._schema.minimal_graph_schema(list(targets)).nodes
        dependencies = {name: list(node.needs.values()) for name, node in nodes.items()}
        order = TopologicalSorter(dependencies).static_order()
        return [(name, dependencies[name]) for name in order if name in dependencies]
