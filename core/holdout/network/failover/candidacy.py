"""A guest that offers to be the host gathers the latest sealed copy, and the shares of its key."""

from holdout.network.failover.sealed_copy import Copy, unlock_order, unwrap_share
from holdout.network.membership.table import Membership
from holdout.network.membership.uplink import Uplink
from holdout.network.messages import Consent, Credentials, OfferedCopy
from holdout.network.transport.link import Link
from holdout.network.transport.transport import Transport

ANSWER_TIME = 10_000
"""A phone that is within reach has linked to the candidate by then."""


class Candidacy:
    def __init__(self, transport: Transport, uplink: Uplink, own: Membership, copy: Copy) -> None:
        self._transport, self._uplink, self._own = transport, uplink, own
        self.copy = copy
        """The latest that any guest who has agreed had."""
        self.backed_at = self._began_at = transport.now
        self._voters: dict[str, Link] = {}
        """The guests that have proved themselves."""
        self._shares: dict[tuple[str, str], str] = {}
        """By epoch and holder."""
        self._tried: object = None
        self._keep(own.device, _shares_of(own, copy, copy.epoch, ""))

    @property
    def shares(self) -> dict[str, str]:
        """Those of the latest copy, by holder."""
        epoch, left = self.copy.epoch, self._own.goodbyes
        given = {device: each.share for device, each in left.items() if each.epoch == epoch}
        kept = {device: share for (of, device), share in self._shares.items() if of == epoch}
        return {d: share for d, share in (given | kept).items() if d in self.copy.holders}

    @property
    def backed(self) -> bool:
        return len(self.shares) >= self.copy.threshold

    @property
    def awaited(self) -> list[str]:
        """The holders whose consent would count."""
        own = self._own
        done = {*self.shares, *own.removed, *own.goodbyes, own.device}
        return [device for device in self.copy.holders if device not in done]

    @property
    def out_of_reach(self) -> list[str]:
        return [d for d in self.awaited if not self._transport.alive(self._voters.get(d))]

    @property
    def falls_short(self) -> bool:
        """Whether those who are within reach are too few, even if they all agree."""
        within_reach = len(self.shares) + len(self.awaited) - len(self.out_of_reach)
        waited = self._transport.now - self._began_at >= ANSWER_TIME
        return waited and within_reach < self.copy.threshold

    def greet(self, link: Link, device: str) -> None:
        link.peer, self._voters[device] = device, link
        self._transport.send(
            link,
            {
                "type": "credentials",
                "name": self._uplink.person["name"],
                "tickets": self._own.vouchers(link, device),
                "epoch": self.copy.epoch,
                "age": self.copy.age,
                "envelope": self.copy.envelopes.get(device, ""),
            },
        )

    def count(self, link: Link, consent: Consent) -> None:
        if not (device := link.peer) or self._voters.get(device) is not link:
            return
        self.backed_at = self._transport.now
        self._keep(device, consent["shares"])
        if (offered := consent["copy"]) and (copy := Copy(share="", **offered)).age > self.copy.age:
            self.copy, own = copy, self._own
            envelope = copy.envelopes.get(own.device, "")
            self._keep(own.device, _shares_of(own, None, copy.epoch, envelope))
            for voter, each in self._voters.items():
                self.greet(each, voter)

    def open_if_backed(self) -> None:
        copy, shares = self.copy, list(self.shares.values())
        if self.backed and self._tried != (attempt := (copy.age, shares)):
            self._tried = attempt
            self._transport.orders.append(
                unlock_order(copy.epoch, copy.edition, copy.items, shares)
            )

    def _keep(self, sender: str, shares: list[tuple[str, str, str]]) -> None:
        """A guest gives its own share, and any that a leaver gave it."""
        for epoch, holder, share in shares:
            if holder == sender or (epoch, holder) not in self._shares:
                self._shares[epoch, holder] = share


def consent_of(own: Membership, copy: Copy | None, asked: Credentials) -> Consent:
    offered: OfferedCopy | None = None
    if copy and copy.age > asked["age"]:
        offered = {
            "epoch": copy.epoch,
            "threshold": copy.threshold,
            "holders": copy.holders,
            "edition": copy.edition,
            "items": copy.items,
            "term": copy.term,
            "envelopes": copy.envelopes,
        }
    shares = _shares_of(own, copy, asked["epoch"], asked["envelope"])
    return {"type": "consent", "copy": offered, "shares": shares}


def _shares_of(
    own: Membership, copy: Copy | None, epoch: str, envelope: str
) -> list[tuple[str, str, str]]:
    """Each with its epoch and its holder."""
    shares = [
        (each.epoch, device, each.share) for device, each in own.goodbyes.items() if each.share
    ]
    if copy:
        shares.append((copy.epoch, own.device, copy.share))
    if share := unwrap_share(own.all_keys(), epoch, envelope):
        shares.append((epoch, own.device, share))
    return shares
