import io
import json
import re
import zipfile
from pathlib import Path

import pytest

from solvers.programs.checking import checker
from solvers.programs.page import answer
from solvers.programs.starters import BOARD_KINDS, STARTERS


def runtime_of(response):
    return json.loads(re.search(r'id="settings">(.*?)</script>', response.text)[1])["runtime"]


def test_the_policy_is_on_the_workers_own_script(client):
    page = client.get("/code")
    policy = client.get(runtime_of(page)["worker"]).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "connect-src" not in policy
    assert "eval" not in page.headers["Content-Security-Policy"]


def test_the_worker_gets_the_same_checker_as_the_command_line(client):
    runtime = runtime_of(client.get("/code"))
    files = [client.get(url).data for url in runtime["files"]]
    assert sum(map(len, files)) == runtime["bytes"]
    packed = zipfile.ZipFile(io.BytesIO(files[-1])).read("solvers/programs/checking/checker.py")
    assert packed == Path(checker.__file__).read_bytes()


def test_the_server_takes_no_code(client):
    assert client.get("/code").status_code == 200
    assert client.post("/code", data={"source": "print(1)"}).status_code in (404, 405)


@pytest.mark.parametrize("path", ["/", "/jump"])
def test_no_other_page_loads_python(client, path):
    assert "pyodide" in client.get("/code").text
    assert "pyodide" not in client.get(path).text


def test_addresses_work_under_a_sub_path(client):
    runtime = runtime_of(client.get("/code", base_url="http://localhost/course/"))
    urls = [runtime["worker"], runtime["loader"], *runtime["files"]]
    assert all(url.startswith("/course/") for url in urls)


@pytest.mark.parametrize("starter", STARTERS, ids=lambda starter: starter.title)
def test_every_starter_runs_to_its_end(starter):
    request = {"action": "run", "source": starter.source, "kind": "jump", "start": "", "end": ""}
    request |= starter.fields
    request["board"] = {kind.name: kind.text for kind in BOARD_KINDS}.get(request["kind"], "")
    posted = {}
    answer(json.dumps(request), posted.__setitem__)
    *_, complete, reason, _ = json.loads(posted["window"])["events"][-1]
    assert complete
    assert "returned False" not in reason
