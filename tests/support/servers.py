"""Real PostgreSQL, Redis and Caddy servers on loopback, which a test can stop and restart."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import requests

from support import find_free_port, require_program, wait_until


def find_program(name):
    path = shutil.which(name) or max(map(str, Path("/usr/lib/postgresql").glob(f"*/bin/{name}")), default=None)
    return require_program(path, name)


class ServiceProcess:
    """Subclasses implement `build_command` and `is_ready`."""

    user = None

    def __enter__(self):
        self.port = find_free_port()
        self.data_directory = tempfile.mkdtemp()
        self.initialize_directory()
        self.start_process()
        return self

    def __exit__(self, *_):
        self.stop_process()
        shutil.rmtree(self.data_directory)

    def initialize_directory(self):
        pass

    def spawn_process(self, *command):
        return subprocess.Popen(
            command, user=self.user, cwd=self.data_directory, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )

    def start_process(self):
        self.process = self.spawn_process(*self.build_command())
        wait_until(self.is_ready, 30)

    def stop_process(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait(30)


class PostgresServer(ServiceProcess):
    user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL does not run as root

    def initialize_directory(self):
        initdb = find_program("initdb")
        if self.user:
            shutil.chown(self.data_directory, self.user)
        assert (
            self.spawn_process(initdb, "-D", "data", "-U", "jawab", "-A", "trust", "-E", "UTF8", "--no-sync").wait()
            == 0
        )

    def build_command(self):
        return [find_program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"]

    def get_url(self, database="postgres"):
        return f"postgresql://jawab@127.0.0.1:{self.port}/{database}"

    def is_ready(self):
        try:
            psycopg.connect(self.get_url()).close()
        except psycopg.OperationalError:
            return False
        return True


class CaddyServer(ServiceProcess):
    """A reverse proxy with TLS. `site_block` is a Caddyfile's site block for the address ${DOMAIN}."""

    def __init__(self, site_block):
        self.site_block = site_block

    def initialize_directory(self):
        self.url = f"https://localhost:{self.port}"
        self.certificate_path = Path(self.data_directory, "data/pki/authorities/local/root.crt")
        options = [
            *("admin off", "auto_https disable_redirects", "default_bind 127.0.0.1", "local_certs"),
            *("skip_install_trust", "storage file_system data", "grace_period 1s"),
        ]
        site_block = self.site_block.replace("${DOMAIN}", f"localhost:{self.port}")
        Path(self.data_directory, "Caddyfile").write_text("\n".join(["{", *options, "}", site_block]))

    def build_command(self):
        return ["env", f"XDG_CONFIG_HOME={self.data_directory}", find_program("caddy"), "run"]

    def is_ready(self):
        try:
            return requests.get(f"{self.url}/health", verify=self.certificate_path).ok
        except OSError:
            return False


class RedisServer(ServiceProcess):
    def build_command(self):
        return [find_program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def get_url(self):
        return f"redis://127.0.0.1:{self.port}/3"

    def is_ready(self):
        with socket.socket() as probe_socket:
            return probe_socket.connect_ex(("127.0.0.1", self.port)) == 0
