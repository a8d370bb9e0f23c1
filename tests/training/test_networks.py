"""The shared training loop."""

import itertools


def test_the_learning_rate_warms_up_and_decays_linearly():
    import torch
    from torch.optim.optimizer import register_optimizer_step_pre_hook

    from jawab.training.networks.fit import train_network

    network = torch.nn.Sequential(torch.nn.Linear(2, 2), torch.nn.Linear(2, 1))
    learning_rates = []

    def record_learning_rates(optimizer, *_):
        learning_rates.append([group["lr"] for group in optimizer.param_groups])

    with register_optimizer_step_pre_hook(record_learning_rates):
        batches = itertools.repeat(torch.ones(1, 2))
        train_network(
            network,
            batches,
            lambda batch: network(batch).sum(),
            step_count=37,
            learning_rate=2e-3,
            progress_description="",
            pretrained=network[0],
        )
    factors = [min((index + 1) / (0.1 * 37), (37 - index) / (0.9 * 37)) for index in range(37)]
    assert learning_rates == [[2e-3 * factor, 0.15 * 2e-3 * factor] for factor in factors]
