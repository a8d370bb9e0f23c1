"""Workspaces that are trained once and shared by all tests. The first run downloads and exports the encoders."""

import os
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from support import Server, Workspace, require_program
from support.fake_servers import FakeSlack, FakeTelegram

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")
expect.set_options(timeout=20_000)

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
for name in [name for name in os.environ if name.startswith("JAWAB_") and name != "JAWAB_CACHE"]:
    del os.environ[name]

CHROMIUM_ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
SLOWEST_MODULES = [
    "test_packaging",
    "test_train_command",
    "test_facts",
    "test_faults",
    "test_replicas",
    "test_isolation",
    "test_rasa_process",
    "test_rasa_commands",
    "test_release_0_5_1",
    "test_console_content",
    "test_server",
    "test_commands",
]
SHOP_DOMAIN = """
version: "3.1"
actions: [action_break, action_count, action_remind]
intents: [reminded]
entities: [plan]
slots:
  plan: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: plan}]}
  count: {type: any, mappings: [{type: custom}]}
  colour:
    type: text
    mappings: [{type: from_text, conditions: [{active_loop: paint_form, requested_slot: colour}]}]
forms:
  paint_form: {required_slots: [colour]}
responses:
  utter_reminder: [{text: Here is your reminder.}]
  utter_menu:
    - text: Which plan?
      buttons:
        - title: Семейный тариф с телевидением, домашним интернетом и четырьмя мобильными номерами
          payload: '/count_sheep{{"plan": "семейный"}}'
        - title: الخطة الذهبية للعائلات والشركات الصغيرة والمتوسطة
          payload: '/count_sheep{{"plan": "الخطة الذهبية للعائلات والشركات"}}'
  utter_success: [{text: It worked.}]
  utter_ask_colour: [{text: "Which colour?"}]
  utter_painted: [{text: "Painted {colour}."}]
"""
SHOP_RULES = """
version: "3.1"
rules:
  - {rule: break, steps: [{intent: break_things}, {action: action_break}, {action: utter_success}]}
  - {rule: count, steps: [{intent: count_sheep}, {action: action_count}]}
  - {rule: menu, steps: [{intent: menu}, {action: utter_menu}]}
  - {rule: remind, steps: [{intent: remind}, {action: action_remind}]}
  - {rule: reminded, steps: [{intent: reminded}, {action: utter_reminder}]}
  - {rule: paint, steps: [{intent: paint}, {action: paint_form}, {active_loop: paint_form}]}
  - rule: painted
    condition: [{active_loop: paint_form}]
    steps:
      - {action: paint_form}
      - {active_loop: null}
      - {slot_was_set: [{requested_slot: null}]}
      - {action: utter_painted}
"""
SHOP_ACTIONS = """
import asyncio, datetime, json, sys
from rasa_sdk import Action
from rasa_sdk.events import ReminderScheduled, SlotSet

class FailingAction(Action):
    def name(self):
        return "action_break"

    def run(self, dispatcher, tracker, domain):
        raise RuntimeError("broken on purpose: " + tracker.latest_message["text"])

class RemindAction(Action):
    def name(self):
        return "action_remind"

    def run(self, dispatcher, tracker, domain):
        return [ReminderScheduled("reminded", datetime.datetime.now() + datetime.timedelta(seconds=1))]

class CountAction(Action):
    def name(self):
        return "action_count"

    async def run(self, dispatcher, tracker, domain):
        await asyncio.sleep(0.5 if "another" in tracker.latest_message["text"] else 0)
        count = (tracker.get_slot("count") or 0) + 1
        turn_count = sum(event["event"] == "user" for event in tracker.events)
        state = {"count": count, "turns": turn_count, "plan": tracker.get_slot("plan"), "torch": "torch" in sys.modules}
        dispatcher.utter_message(json.dumps(state))
        return [SlotSet("count", count)]
"""
SHOP_INTENTS = {
    "break_things": ["break the machine", "smash the machine", "break it now", "сломай машину", "разбей машину"],
    "count_sheep": ["count sheep", "count the sheep", "count one more sheep", "another sheep", "sheep count"],
    "paint": ["paint the wall", "paint my wall", "I want the wall painted", "paint a fence", "do some painting"],
    "menu": ["show me the menu", "show the menu", "open the menu", "menu please", "main menu"],
    "remind": ["remind me later", "remind me soon", "send me a reminder", "remind me please", "set a reminder"],
    "restart": ["reboot the spaceship", "restart the spaceship", "spaceship reboot", "restart my spaceship"],
    "Opening Hours": ["when do you open", "what are your opening hours", "opening hours", "when does the shop open"],
}
SHOP_FAQ = """question,answer,domain
What are your opening hours?,"We open at 9.

We close at 17.",shop
How much is delivery?,Delivery costs 5 euros.,delivery
How long does delivery take?,Delivery takes three days.,delivery
Can I return a product?,Returns are free for 30 days.,shop
Thanks,Our thanks page is at https://shop.example/thanks.,shop
What does the sign say?,<img src=x onerror="document.title='hacked'"> {colour} <b>bold</b>,shop
"""


def pytest_collection_modifyitems(items):
    """Start the slowest modules first, so that both workers finish together."""
    index_by_module = {name: index for index, name in enumerate(SLOWEST_MODULES)}
    items.sort(key=lambda item: index_by_module.get(item.path.stem, len(index_by_module)))


def pytest_addoption(parser):
    parser.addoption("--trained-directory", type=Path, help="Keep the trained workspaces here between runs.")


def copy_trained_workspace(request, name, *options, files=()):
    """Return this worker's copy of a workspace. The first worker that requests it trains it."""
    worker_directory = request.getfixturevalue("tmp_path_factory").getbasetemp()
    run_directory = worker_directory.parent if "PYTEST_XDIST_WORKER" in os.environ else worker_directory
    root = (request.config.getoption("--trained-directory") or run_directory / "trained") / name
    root.parent.mkdir(exist_ok=True)
    with FileLock(f"{root}.lock"):
        workspace = Workspace(root) if root.exists() else Workspace.create(root, *options)
        for path, content in dict(files).items():
            workspace.write_file(path, content)
        workspace.run_command("train")
        return workspace.copy_to(worker_directory / name)


@pytest.fixture(scope="session")
def demo(request):
    return copy_trained_workspace(request, "my demo", "--demo")


@pytest.fixture(scope="session")
def demo_server(demo):
    with Server(demo) as server:
        yield server


@pytest.fixture(scope="session")
def shop(request):
    """A small workspace with custom intents, rules, actions and a form."""
    rows = [f"{text},{intent}" for intent, texts in SHOP_INTENTS.items() for text in texts]
    files = {
        "data/faq/shop.csv": SHOP_FAQ,
        "data/intents/own.csv": "\n".join(["text,intent", *rows]),
        "bot/own_domain.yml": SHOP_DOMAIN,
        "bot/own_rules.yml": SHOP_RULES,
        "actions/own.py": SHOP_ACTIONS,
    }
    return copy_trained_workspace(request, "shop", files=files)


@pytest.fixture(scope="session")
def telegram():
    with FakeTelegram() as fake_server:
        yield fake_server


@pytest.fixture(scope="session")
def slack():
    with FakeSlack() as fake_server:
        yield fake_server


@pytest.fixture(scope="session")
def shop_server(shop, telegram, slack):
    opening_hour = (datetime.now(UTC).hour + 12) % 24  # the tests run outside business hours
    environment = {
        "JAWAB_TAIL_TURNS": "3",
        "JAWAB_MESSAGES_PER_MINUTE": "8",
        "JAWAB_ALLOWED_ORIGINS": "http://localhost:*, https://*.Shop.example/",
        "JAWAB_BUSINESS_HOURS": f"{opening_hour}-{opening_hour + 1}",
        "JAWAB_TIMEZONE": "utc",
        "JAWAB_TITLE": "<i>Shop</i> help",
    }
    with Server(shop, **environment, **telegram.environment, **slack.environment) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    executable_path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    require_program(executable_path, "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable_path, args=CHROMIUM_ARGUMENTS)


@pytest.fixture
def shop_copy(shop, tmp_path):
    return shop.copy_to(tmp_path / "copy")


@pytest.fixture
def blank(tmp_path):
    from jawab.services import scaffold

    scaffold.create_workspace(tmp_path / "blank", demo=False)
    return Workspace(tmp_path / "blank")
