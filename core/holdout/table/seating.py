"""Who plays each seat."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Holder:
    """The device that a seat is at, and the bot's level while a bot plays it."""

    device: str
    bot: str | None = None
    pin: str | None = None


@dataclass(slots=True)
class Seating:
    """`host` is the id of the device that runs the table."""

    host: str
    holders: list[Holder] = field(default_factory=list)
    pins: bool = False

    def seats_at(self, device: str) -> list[int]:
        held = enumerate(self.holders)
        return [seat for seat, holder in held if holder.device == device and not holder.bot]

    def bots(self) -> dict[int, str]:
        return {seat: holder.bot for seat, holder in enumerate(self.holders) if holder.bot}

    def devices(self) -> list[str]:
        """Those that hold a seat, in the order of their first seats."""
        return list(dict.fromkeys(holder.device for holder in self.holders if not holder.bot))
