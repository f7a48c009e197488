"""Addresses at which a room can reach this server."""

import re
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

# Adapters of containers, virtual machines and tunnels, which nobody else in the room can reach.
# Unix names them by a prefix; Windows describes them in words.
_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|lx[cd]|cni|podman)"
    r"|docker|virtual|vmware|hyper-v|parallels|vpn|tunnel|tailscale|zerotier|bluetooth|loopback",
    re.IGNORECASE,
)


def reachable_origins(origin: str, listening_on: str) -> list[str]:
    """The likeliest first; none if the server listens on loopback alone.

    `origin` is the address that the presenter's own browser uses.
    """
    parts = urlsplit(origin)
    if not _is_local(parts.hostname or ""):
        return [origin]
    if listening_on not in ("0.0.0.0", "::"):
        return []
    port = f":{parts.port}" if parts.port else ""
    return [f"{parts.scheme}://{address}{port}" for address in _own_addresses()]


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"


def _own_addresses() -> list[IPv4Address]:
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    ranked = sorted(found, key=lambda pair: (pair[1].is_link_local, pair[0]))
    return [address for _, address in ranked if not address.is_loopback]
