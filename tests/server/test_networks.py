from types import SimpleNamespace

import pytest

from miroir.server.http import networks
from tests.support.networks import plug_in

# Each lists its adapters in the order wanted. The second has a home address, but no gateway.
LINUX = (
    [
        ("wlp2s0", "10.1.2.3/16"),
        ("enp3s0", "192.168.7.1/24"),
        ("nordlynx", "10.5.0.2/16"),
        ("lxcbr0", "10.0.3.1/24"),
    ],
    "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\n"
    "nordlynx\t00000000\t0100050A\t0003\t0\t0\t50\t00000000\n"
    "wlp2s0\t00000000\t0100010A\t0003\t0\t0\t600\t00000000\n"
    "enp3s0\t0000000B\t0207A8C0\t0003\t0\t0\t100\t000000FF\n",
)
MAC = (
    [
        ("en0", "10.1.2.3/16"),
        ("en5", "192.168.7.1/24"),
        ("bridge100", "192.168.64.1/24"),
        ("utun4", "10.5.0.2/32"),
    ],
    """Destination        Gateway            Flags        Netif Expire
default            link#22            UCSg         utun4
default            10.1.0.1           UGScIg         en0
default            link#19            UCSIg    bridge100      !
11                 192.168.7.2        UGSc           en5
""",
)
WINDOWS = (
    [
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.1.2.3/16"),
        ("Realtek PCIe GbE Family Controller", "192.168.7.1/24"),
        ("NordLynx Tunnel", "10.5.0.2/16"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24"),
    ],
    """Itinéraires actifs :
Destination réseau    Masque réseau  Adr. passerelle   Adr. interface Métrique
          0.0.0.0          0.0.0.0         10.5.0.1         10.5.0.2      5
          0.0.0.0          0.0.0.0         10.1.0.1         10.1.2.3     35
         11.0.0.0        255.0.0.0      192.168.7.2      192.168.7.1     26
""",
)
UNUSABLE = [
    ("lo", "127.0.0.1/8"),
    ("eth1", "169.254.3.4/16"),
    ("eth2", "fe80::1/64"),
    ("en1", "192.0.0.2/32"),
    ("en2", "192.0.0.7/29"),
]


@pytest.mark.parametrize(
    ("platform", "adapters", "routes"),
    [("linux", *LINUX), ("darwin", *MAC), ("win32", *WINDOWS)],
    ids=["linux", "mac", "windows"],
)
def test_a_physical_adapter_with_a_gateway_comes_first(monkeypatch, platform, adapters, routes):
    monkeypatch.setattr(networks, "sys", SimpleNamespace(platform=platform, byteorder="little"))
    plug_in(monkeypatch, [*UNUSABLE, *reversed(adapters)], routes)
    assert [(found.adapter, str(found.interface)) for found in networks.networks()] == adapters
