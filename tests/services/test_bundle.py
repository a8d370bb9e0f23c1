"""Moving a trained workspace, with Rasa's environment, to a machine with no network."""

import shutil
import zipfile

from support import Server, Workspace, find_free_port, wait_until


def test_a_bundle_serves_without_the_model_hub_or_a_package_index(shop, tmp_path):
    cache = tmp_path / "cache"
    offline = {
        "JAWAB_CACHE": str(cache),
        "HF_ENDPOINT": f"http://127.0.0.1:{find_free_port()}",
        "HF_HOME": str(tmp_path / "hub"),
        "UV_OFFLINE": "1",
        "UV_CACHE_DIR": str(tmp_path / "uv"),
    }
    untrained = shop.copy_to(tmp_path / "copy")
    assert "connection to the model hub" in untrained.run_expecting_error("train", **offline, HF_HUB_OFFLINE="1")
    assert "Rasa's environment cannot be installed" in untrained.run_expecting_error("install-runtime", **offline)
    shutil.rmtree(cache)

    shop.run_command("bundle", tmp_path / "bot.zip")
    with zipfile.ZipFile(tmp_path / "bot.zip") as archive:
        assert "workspace/state/signing.key" not in archive.namelist()
    restored = Workspace(tmp_path / "restored")
    shop.run_command("restore", tmp_path / "bot.zip", restored.root, **offline)
    with Server(restored, **offline) as server:
        assert "5 euros" in server.start_conversation()("what does delivery cost")["text"]
        wait_until(lambda: "up to date" in server.log)  # the training runs in the background
    assert not (cache / "runtime" / ".lock").exists(), "a read-only replica could not have written the lock"
    shutil.rmtree(cache)
