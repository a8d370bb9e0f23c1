"""The wheel, installed outside the checkout."""

import shutil
import sys
import zipfile

import pytest
from uv import find_uv_bin

from support import REPOSITORY_ROOT, Server, Workspace, find_free_port, run_process
from support.rasa_shell import run_action_server, run_shell_conversation


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source distribution, so that both are checked."""
    output_directory = tmp_path_factory.mktemp("dist")
    run_process(find_uv_bin(), "build", "--out-dir", output_directory, REPOSITORY_ROOT)
    return next(output_directory.glob("*.whl"))


def test_the_wheel_has_the_templates_contents_and_no_generated_files(wheel):
    template = REPOSITORY_ROOT / "src/jawab/template"
    expected = {
        f"jawab/template/{path.relative_to(template)}": path.read_bytes()
        for path in template.rglob("*")
        if path.is_symlink()
    }
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        assert {name: archive.read(name) for name in names if name.startswith("jawab/template/")} == expected
    assert "jawab/template/base/bot/config.yml" in expected
    assert all(name.startswith(("jawab/", "jawab-")) for name in names)
    assert not [name for name in names if {"models", "state", "__pycache__"} & set(name.split("/"))]


def test_the_installed_demo_answers_over_http_and_in_rasa_shell(wheel, demo, tmp_path):
    environment = tmp_path / "venv"
    run_process(find_uv_bin(), "venv", "--python", sys.executable, environment)
    run_process(
        find_uv_bin(), "pip", "install", "--python", environment, "-c", REPOSITORY_ROOT / "constraints.txt", wheel
    )
    assert not list(environment.glob("lib/*/site-packages/tensorflow*"))
    workspace = Workspace.create(tmp_path / "demo", "--demo", command=environment / "bin/jawab")
    shutil.copytree(demo.root / "models", workspace.root / "models", dirs_exist_ok=True)
    # Artifacts are keyed by their inputs, so this also shows that the wheel has all of the demo's content.
    assert "up to date" in workspace.run_command("train").stderr
    with Server(workspace) as server:
        assert "الرباط" in server.start_conversation()("ما هي عاصمة المغرب؟")["text"]
        token = server.post_request("/webhooks/web/conversations").json()["token"]
        messages = server.post_request("/webhooks/web/messages", token, json={"text": "bom dia"}).json()["messages"]
        assert "Olá" in messages[1]["text"][0]["text"]
    with run_action_server(environment / "bin", workspace):
        command = [environment / "bin/rasa", "shell", "-p", str(find_free_port())]
        run_shell_conversation(command, workspace.root, [("How can I pay the bill?", "bank transfer")])
