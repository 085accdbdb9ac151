"""This computer's addresses."""

from ipaddress import ip_address

import ifaddr

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg")


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def home_network_address() -> str | None:
    """The IPv4 address that a phone on the same network is most likely to reach."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not (is_loopback(each.ip) or ip_address(each.ip).is_link_local)
    ]
    found.sort(key=lambda each: (each[0], not each[1].startswith("192.168.")))
    return found[0][1] if found else None
