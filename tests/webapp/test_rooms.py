"""Who may steer a room, and what its followers hear."""

import json
from types import SimpleNamespace

import ifaddr
import pytest

from webapp import create_app
from webapp.rooms import rooms
from webapp.rooms.addresses import reachable_origins

STATE = {"serial": 1, "link": "/queens?size=4", "step": 3, "playing": False, "speed": 2}


def steer(client, room, secret=None, **changes):
    return client.put(
        f"/rooms/{room['name']}",
        json=STATE | {"over": False, "milliseconds": 0} | changes,
        headers={"Authorization": f"Bearer {secret or room['secret']}"},
    )


@pytest.fixture
def room(client):
    opened = client.post("/rooms").json
    assert steer(client, opened).status_code == 204
    return opened


def test_nothing_that_followers_get_lets_them_steer(client, room):
    name = room["name"]
    seen = [
        client.get(path, follow_redirects=True)
        for path in (f"/r/{name}", f"/rooms/{name}", f"/rooms/{name}/invitation")
    ]
    assert all(page.status_code == 200 and room["secret"] not in page.text for page in seen)
    for guess in (name, client.post("/rooms").json["secret"]):
        assert steer(client, room, guess, serial=9, step=9).status_code == 403
    assert client.put(f"/rooms/{name}", json=STATE).status_code == 403
    assert client.get(f"/rooms/{name}").json["step"] == 3


def test_a_fresh_process_knows_the_presenter(room):
    restarted = create_app().test_client()
    assert "Waiting for the presenter" in restarted.get(f"/r/{room['name']}").text
    assert steer(restarted, room).status_code == 204
    assert restarted.get(f"/r/{room['name']}").location == f"/queens?size=4&room={room['name']}"


@pytest.mark.parametrize(
    "changes",
    [
        {"link": "//example.org/queens"},
        {"link": "/code"},
        {"link": "/queens?a\nb"},
        {"step": "3"},
        {"milliseconds": 10**400},
    ],
)
def test_a_state_must_be_a_run_of_ours(client, room, changes):
    assert steer(client, room, serial=2, **changes).status_code == 400


def test_the_stream_carries_changes_and_not_repeats_or_stragglers(client, room):
    with client.get(f"/rooms/{room['name']}/stream") as response:
        steps = (json.loads(message[len("data: ") :])["step"] for message in response.response)
        assert next(steps) == 3
        for serial, step in ((5, 7), (5, 8), (4, 9)):
            steer(client, room, serial=serial, step=step)
        assert next(steps) == 7


def test_a_stream_ends_before_a_stalled_follower_can_cost_much_memory(client, room):
    link, streamed = "/maze?board=" + "." * 50_000, 0
    with client.get(f"/rooms/{room['name']}/stream") as response:
        for serial, message in enumerate(response.response, 2):
            streamed += len(message)
            assert streamed < 600_000
            steer(client, room, serial=serial, link=link, step=serial)
    assert streamed > 400_000


def test_streams_are_capped_and_a_closed_one_is_freed(monkeypatch):
    monkeypatch.setattr(rooms, "MOST_STREAMS", 1)
    client = create_app().test_client()
    room = client.post("/rooms").json
    steer(client, room)
    path = f"/rooms/{room['name']}"
    with client.get(f"{path}/stream"):
        assert client.get(f"{path}/stream").status_code == 503
        assert client.get(path).json["step"] == 3
    with client.get(f"{path}/stream") as again:
        assert again.status_code == 200


def test_a_flood_of_rooms_shuts_out_only_its_sender(client):
    statuses = [steer(client, client.post("/rooms").json).status_code for _ in range(25)]
    assert statuses == [204] * rooms.MOST_ROOMS_PER_CLIENT + [429] * 5
    client.environ_base["REMOTE_ADDR"] = "127.0.0.2"
    assert steer(client, client.post("/rooms").json).status_code == 204


def test_the_invitation_names_an_address_that_others_can_reach(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.0.2.7"}
    cards = {"VMware Virtual Ethernet Adapter for VMnet8": "192.168.56.1"} | cards
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in cards.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert reachable_origins("http://localhost:8000", "0.0.0.0")[0] == "http://192.0.2.7:8000"
    assert reachable_origins("http://127.0.0.1:8000", "127.0.0.1") == []
    assert reachable_origins("https://cs.example", "127.0.0.1") == ["https://cs.example"]


def test_a_host_name_with_an_underscore_is_kept(client, room):
    page = client.get(f"/rooms/{room['name']}/invitation", headers={"Host": "lab_3:8000"})
    assert f">http://lab_3:8000/r/{room['name']}<" in page.text


@pytest.mark.parametrize("path", ["/r/{}", "/R/{}", "/r/{}/"])
def test_an_invitation_in_capitals_is_sent_on_by_a_process_without_the_room(room, path):
    other = create_app().test_client()
    assert other.get(path.format(room["name"].upper())).location == f"/r/{room['name']}"


def test_a_program_travels_in_the_link_within_a_limit(client, room):
    assert steer(client, room, serial=2, link="/code/run?quiz=1#v1.ab-_").status_code == 204
    joined = client.get(f"/r/{room['name']}").location
    assert joined == f"/code/run?quiz=1&room={room['name']}#v1.ab-_"
    refused = steer(client, room, serial=3, link="/code/run#v1." + "a" * 70_000)
    assert "too large for a room" in refused.text


def test_a_room_is_forgotten_when_its_presenter_falls_silent(client, room, monkeypatch):
    monkeypatch.setattr(rooms, "_FORGOTTEN_SECONDS", -1)
    assert client.get(f"/rooms/{room['name']}").status_code == 404
