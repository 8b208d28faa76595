"""Keeps the browsers' traffic on this machine.

WebRTC tries every interface that it finds. Where the system allows it, the tests therefore move
into a network namespace of their own, which has nothing but loopback.
"""

import ctypes
import socket
import struct
import subprocess
import sys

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
    for line in (
        (
            "link add near type veth peer name far",
            "address add 10.99.0.1/24 dev near",
            "link set near up",
            "link set far up",
            "route add default dev near",
        )
        if _inside
        else ()
    ):
        subprocess.run(["ip", *line.split()], check=True)
