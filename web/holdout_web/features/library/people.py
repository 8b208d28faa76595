"""The people whom this device knows from its results.

A result keeps the ids that its match recorded, and one person may have several: a typed name, a
phone, the next phone. An id that is new here joins the known person of its name, and two that turn
up in one match are parted again. Two spellings can be merged by hand. Joining, merging and
parting change no result, so each can be undone.
"""

import re
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from holdout.engine.errors import bad_field
from holdout.engine.names import check_name, likeness
from holdout.engine.people import Person, by_name
from holdout_web.device.base import Device
from holdout_web.device.storage import Stored, StoredFolder, StoredRow
from holdout_web.i18n.wording import LANGUAGES, texts


@dataclass(frozen=True)
class KnownId:
    name: str
    seen: int
    """The date of the result that gave the name."""
    person: str
    """The id under which its results are counted: its own, or that of someone whom it joined."""
    was: str = ""
    """If it was merged by hand, whom it was counted under before. Its name is then a spelling."""
    changed: int = 0
    """When it was last merged or parted by hand."""


OWNER = StoredRow[str]("owner")
KNOWN = StoredFolder("person", KnownId)
_ID = re.compile("[0-9a-f]{16}")


def is_placeholder(name: str) -> bool:
    """Whether it is what the top row is called when its player has typed nothing."""
    placeholders = (texts(language)("player-number", number=1) for language in LANGUAGES)
    return name.endswith("1") and name in placeholders


@dataclass
class People:
    _device: Device
    owner: str = ""
    """The id of whoever owns this phone. No file and no other phone can change it."""
    regroupings: int = 0
    """Goes up whenever an id may have come to be counted under another."""
    _cache_groups: dict[str, list[str]] | None = None
    _known: dict[str, KnownId] = field(default_factory=dict)

    def load(self, stored: Stored) -> None:
        self._known, self.owner = stored.intact(KNOWN), stored.get(OWNER) or _fresh_id()
        self._regroup()
        if not stored.get(OWNER):
            self._device.storage.put_with_the_next(OWNER, self.owner)

    def absorb(self, stored: Stored) -> None:
        """Take in another device's people. One who is new here joins the person of that name."""
        theirs = stored.intact(KNOWN)
        for known_id, known in theirs.items():
            if not all(map(_ID.fullmatch, (known_id, known.person, known.was or known_id))):
                raise bad_field(f"person/{known_id}", "impossible")
            if known.name:
                check_name(known.name, stored=True)
        self.meet_owner()
        ours = dict(self._known)
        alike = {
            known_id: self._named(known.name, theirs)
            for known_id, known in theirs.items()
            if known_id not in ours and known.person == known_id and not known.changed
        }
        for known_id, known in theirs.items():
            if (own := ours.get(known_id)) and own.changed >= known.changed:
                # Unless someone has merged or parted it here, it stays with whom it has joined.
                is_loose = own.person == known_id and not own.changed and known.person not in ours
                known = replace(own, person=known.person) if is_loose else own
            self._put(known_id, replace(known, person=alike.get(known_id) or known.person))
        for known_id in self._known:
            chain = [known_id]
            while (above := self.person_of(chain[-1])) not in chain:
                chain.append(above)
            for each in filter(self._known.__contains__, chain):
                self._put(each, replace(self._known[each], person=chain[-1]))

    @property
    def own(self) -> Person:
        return {"id": self.owner, "name": self._device.settings.name.strip()}

    @property
    def owner_is_nameless(self) -> bool:
        """They have results, and have never given a name."""
        return self.owner in self._known and not self.name_of(self.owner)

    def person_of(self, known_id: str) -> str:
        return known.person if (known := self._known.get(known_id)) else known_id

    def is_owner(self, known_id: str) -> bool:
        return self.person_of(known_id) == self.person_of(self.owner)

    def name_of(self, known_id: str) -> str:
        """The person's name now, if they have one."""
        if self.is_owner(known_id) and self.own["name"]:
            return self.own["name"]
        named = [self._known[each] for each in self._ids_of(known_id) if self._known[each].name]
        return max(named, key=lambda each: (not each.was, each.seen)).name if named else ""

    def spellings(self, person: str) -> dict[str, list[str]]:
        """The ids that `part` would take from a person together, by the latest one of them."""
        groups: dict[str, list[str]] = {}
        for each in sorted(self._ids_of(person), key=lambda each: self._known[each].seen):
            groups.setdefault(self._known[each].was or each, []).append(each)
        return {ids[-1]: ids for ids in groups.values()}

    def spelling(self, known_id: str) -> str:
        return self._known[known_id].name

    def as_known(self, person: Person) -> Person:
        """Under a name that a new result can carry without renaming anyone."""
        known = self._known.get(person["id"])
        name = known.name if known and known.was else self.name_of(person["id"])
        return {"id": person["id"], "name": name or person["name"]}

    def merge(self, other: str, kept: str) -> None:
        """From now on the `other` is counted under `kept`, and so is anyone typed by that name."""
        other, kept = self.person_of(other), self.person_of(kept)
        for each in self._ids_of(other) if other != kept else ():
            self._decide(each, kept, self._known[each].was or other)

    def rename(self, known_id: str, name: str) -> None:
        """The old spelling stays theirs too."""
        person = self.person_of(known_id)
        if self.is_owner(person) and self.own["name"]:
            self._device.settings.name = name
            self._device.store_settings()
        new = self._id_for(name, set())
        self.meet([{"id": new, "name": name}], self._device.date)
        if self.person_of(new) == person and self._known[new].was:
            self.part(new)
        self.merge(person, new)

    def known_as(self, name: str) -> str | None:
        """The person who has this name or spelling."""
        return (known_id := self._named(name, ())) and self.person_of(known_id)

    def part(self, known_id: str) -> None:
        """One of a person's `spellings` becomes a person of its own."""
        person = self.person_of(known_id)
        going = next(ids for ids in self.spellings(person).values() if known_id in ids)
        staying = [each for each in self._ids_of(person) if each not in going]
        head = person if person in staying else next(iter(staying), person)
        for each in staying:
            self._decide(each, head, "" if each == head else self._known[each].was)
        for each in going:
            self._decide(each, known_id, "")

    def identify(
        self, players: Sequence[Person | str | None], taken: Iterable[str] = ()
    ) -> list[Person | None]:
        """For one match: phones' owners as they gave themselves, typed names, and bots' `None`.

        A typed name is the known person of that name. Nobody gets an id that another has `taken`.
        """
        self.meet_owner()
        found, ids = dict[int, Person](), set(taken)
        for seat, player in enumerate(players):
            if isinstance(player, dict) and player["id"] not in ids:
                found[seat] = player
                ids.add(player["id"])
        for seat, player in enumerate(players):
            if player is not None and seat not in found:
                name = player if isinstance(player, str) else player["name"]
                found[seat] = {"id": self._id_for(name, ids), "name": name}
                ids.add(found[seat]["id"])
        return [found.get(seat) for seat in range(len(players))]

    def meet(self, players: Iterable[Person | None], date: int) -> None:
        """Take note of those who played one match."""
        self.meet_owner()
        present = {player["id"]: player["name"] for player in players if player}
        for known_id, name in present.items():
            others = present.keys() - {known_id}
            self._note(known_id, self.own["name"] if known_id == self.owner else name, date, others)
        counted = set[str]()
        # A shared past stays with the id under which it is counted, and else with the owner.
        for each in sorted(present, key=lambda i: (self.person_of(i) != i, i != self.owner)):
            if self.person_of(each) in counted:
                self._put(each, replace(self._known[each], person=each, was=""))
            counted.add(self.person_of(each))

    def meet_owner(self) -> None:
        """So that no namesake comes first to the owner's past."""
        if name := self.own["name"]:
            self._note(self.owner, name, self._known.get(self.owner, KnownId("", 0, "")).seen, ())

    def forget_all(self) -> None:
        self._known = {}
        self._regroup()
        self._device.storage.clear(KNOWN)

    def _note(self, known_id: str, name: str, date: int, others: Iterable[str]) -> None:
        """The `others` are known to be other people."""
        known = self._known.get(known_id)
        namesake = None if known and known.name else self._named(name, [known_id, *others])
        if not known or (name and (date >= known.seen or not known.name)):
            self._put(known_id, replace(known or KnownId("", 0, known_id), name=name, seen=date))
        for each in self._ids_of(known_id) if namesake else ():
            self._put(each, replace(self._known[each], person=self.person_of(namesake or each)))

    def _id_for(self, name: str, taken: set[str]) -> str:
        derived = by_name(name)["id"]
        is_free = derived not in self._known and derived not in taken
        return self._named(name, taken) or (derived if is_free else _fresh_id())

    def _named(self, name: str, but: Iterable[str]) -> str | None:
        """An id of whoever has this name or spelling now: the owner's, or the one last seen."""
        excluded = set(map(self.person_of, but))
        alike = [
            each
            for each, known in self._known.items()
            if known.person not in excluded
            and name
            and likeness(known.name) == likeness(name)
            and (known.was or likeness(name) == likeness(self.name_of(each)))
        ]
        return max(alike, key=lambda i: (i == self.owner, self._known[i].seen), default=None)

    def _ids_of(self, known_id: str) -> list[str]:
        if self._cache_groups is None:
            self._cache_groups = {}
            for each, known in self._known.items():
                self._cache_groups.setdefault(known.person, []).append(each)
        return self._cache_groups.get(self.person_of(known_id), [])

    def _decide(self, known_id: str, person: str, was: str) -> None:
        known = self._known[known_id]
        changed = max(self._device.date, known.changed + 1)
        self._put(known_id, replace(known, person=person, was=was, changed=changed))

    def _put(self, known_id: str, known: KnownId) -> None:
        if (before := self._known.get(known_id)) != known:
            self._known[known_id] = known
            self._device.storage.put(KNOWN.at(known_id), known)
            if not before or before.person != known.person:
                self._regroup()

    def _regroup(self) -> None:
        self._cache_groups, self.regroupings = None, self.regroupings + 1


def _fresh_id() -> str:
    return secrets.token_bytes(8).hex()
