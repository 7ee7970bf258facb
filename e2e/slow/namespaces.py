"""Hosts, switches and NAT routers on this machine, with no way out of it. Linux and root only."""

import ctypes
import os
import shlex
import subprocess
from contextlib import contextmanager

# The one network that every host or router is plugged into, and the server on it.
SUBNET = "198.51.100"
SERVER = f"{SUBNET}.1"

NAT = """
table ip home {{
    chain out {{ type nat hook postrouting priority srcnat; oifname "wan" masquerade {ports}; }}
    chain in {{ type filter hook input priority filter; iifname "wan" drop; }}
}}
"""


class Network:
    def __init__(self):
        self._names = []

    def __enter__(self):
        self.hub = self._add("hub")
        _ip(self.hub, "link add switch type bridge mcast_snooping 0")
        _ip(self.hub, f"address add {SERVER}/24 dev switch", "link set switch up")
        return self

    def __exit__(self, *_):
        for name in self._names:
            subprocess.run(["ip", "netns", "delete", name], check=True)

    def host(self, number):
        """A host on the shared network."""
        host = self._add(f"host{number}")
        _ip(self.hub, f"link add port{number} type veth peer name wan netns {host}")
        _ip(self.hub, f"link set port{number} master switch up")
        _ip(host, f"address add {SUBNET}.{number}/24 dev wan", "link set wan up")
        _ip(host, f"route add default via {SERVER}")
        return host

    def move(self, host, number):
        """Give a host another address. Whatever used the old one dies in silence."""
        _ip(host, "-4 address flush dev wan", f"address add {SUBNET}.{number}/24 dev wan")
        _ip(host, f"route add default via {SERVER}")

    def home(self, number, *, symmetric):
        """A host behind its own router. A symmetric one uses a new port for each destination."""
        router, host = self.host(number), self._add(f"home{number}")
        _ip(router, f"link add lan type veth peer name wifi netns {host}")
        _ip(router, f"address add 10.0.{number}.1/24 dev lan", "link set lan up")
        _ip(host, f"address add 10.0.{number}.2/24 dev wifi", "link set wifi up")
        _ip(host, f"route add default via 10.0.{number}.1")
        with inside(router):
            subprocess.run(["sysctl", "-qw", "net.ipv4.ip_forward=1"], check=True)
            rules = NAT.format(ports="fully-random" if symmetric else "")
            subprocess.run(["nft", "-f", "-"], input=rules, text=True, check=True)
        return host

    def _add(self, role):
        name = f"pyramidion-{os.getpid()}-{role}"
        subprocess.run(["ip", "netns", "add", name], check=True)
        self._names.append(name)
        _ip(name, "link set lo up")
        return name


@contextmanager
def inside(host):
    """Whatever socket or process this thread makes in the block belongs to that host."""
    with open("/proc/thread-self/ns/net") as before, open(f"/run/netns/{host}") as there:
        _enter(there)
        try:
            yield
        finally:
            _enter(before)


def launcher(host, program, folder):
    """A script that runs a program on a host, for Playwright, which starts browsers itself."""
    script = folder / host
    script.write_text(f'#!/bin/sh\nexec ip netns exec {host} {shlex.quote(program)} "$@"\n')
    script.chmod(0o755)
    return script


def _enter(namespace):
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), 0):
        raise OSError(ctypes.get_errno(), "setns")


def _ip(host, *commands):
    for command in commands:
        subprocess.run(["ip", "-n", host, *command.split()], check=True)
