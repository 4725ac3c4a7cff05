"""How other devices find this computer: its addresses, and a QR code. Needs the extra `relay`."""

from __future__ import annotations

import io
from ipaddress import IPv4Address

import ifaddr
import segno

from pygames.cli import terminal

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def own_addresses() -> list[str]:
    """The IPv4 addresses that other devices may reach, the likeliest for a Wi-Fi first."""
    found = [
        (adapter.nice_name.lower(), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    ]

    def unlikely(entry: tuple[str, IPv4Address]) -> tuple[bool, ...]:
        name, address = entry
        return name.startswith(_VIRTUAL_ADAPTERS) or "virtual" in name, address.is_link_local, not address.is_private

    return [str(address) for _, address in sorted(found, key=unlikely) if not address.is_loopback]


def qr_code(url: str) -> str:
    out = io.StringIO()
    segno.make_qr(url).terminal(out, compact=True)
    return terminal.white_on_black(out.getvalue())
