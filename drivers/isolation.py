"""Keeps the browsers' traffic on this machine.

WebRTC tries every interface that it finds. Where the system allows it, the tests therefore move
into a network namespace of their own, which has nothing but loopback.
"""

import ctypes
import shutil
import socket
import struct
import subprocess
import sys
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

_CLONE_NEWNET = 0x40000000
_SET_INTERFACE_FLAGS = 0x8914
_UP_LOOPBACK_RUNNING = 0x49

_LOOPBACK_ONLY = """{
  const { setRemoteDescription } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.setRemoteDescription = function ({ type, sdp }) {
    const near = line => !line.startsWith("a=candidate") || / (127[.\\d]+|::1) /.test(line);
    const kept = sdp.split("\\r\\n").filter(near);
    return setRemoteDescription.call(this, { type, sdp: kept.join("\\r\\n") });
  };
}"""
_inside = False


def page_guard() -> str:
    """A script for pages. Outside a namespace, it drops every remote address but loopback."""
    return "{}" if _inside else _LOOPBACK_ONLY


def enter_private_network() -> bool:
    """For this thread and all that it starts from now on. Returns whether that was possible."""
    global _inside
    if sys.platform != "linux" or ctypes.CDLL(None).unshare(_CLONE_NEWNET):
        return False
    import fcntl

    with socket.socket() as probe:
        fcntl.ioctl(
            probe, _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", _UP_LOOPBACK_RUNNING)
        )
    _inside = True
    return True


def add_network_card() -> None:
    """A cable that leads nowhere, inside the namespace: Firefox will not link over loopback."""
    if _inside:
        _lay_cable("near", "far", "10.99.0.1/24")
        _ip("route add default dev near")


def can_drop_packets() -> bool:
    return _inside and shutil.which("ip") is not None


@contextmanager
def packets_dropped() -> Generator[None, None, None]:
    """Inside the namespace, all UDP goes down a cable to nobody. Its senders see no error."""
    assert _inside
    _lay_cable("drain", "nobody", None)
    Path("/proc/sys/net/ipv4/conf/drain/route_localnet").write_text("1")
    _ip("route add default dev drain table 7", "rule add pref 100 lookup local")
    _ip("rule del pref 0", "rule add pref 50 ipproto udp lookup 7")
    _ip("-6 rule add pref 100 lookup local", "-6 rule del pref 0")
    _ip("-6 rule add pref 50 ipproto udp blackhole")
    try:
        yield
    finally:
        for family in ("-4", "-6"):
            rules = ("add pref 0 lookup local", "del pref 50", "del pref 100")
            _ip(*(f"{family} rule {rule}" for rule in rules))
        _ip("link del drain")


def _lay_cable(name: str, other_end: str, address: str | None) -> None:
    _ip(f"link add {name} type veth peer name {other_end}")
    if address:
        _ip(f"address add {address} dev {name}")
    for end in (name, other_end):
        if not address:
            _ip(f"link set {end} arp off addrgenmode none")  # So that no browser tries it.
        _ip(f"link set {end} up")


def _ip(*lines: str) -> None:
    for line in lines:
        subprocess.run(["ip", *line.split()], check=True)
