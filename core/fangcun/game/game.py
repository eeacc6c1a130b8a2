"""The game: time passes by `advance`, and everything else changes by `apply`."""

import hashlib
from decimal import Decimal
from typing import TypedDict

import msgspec

from fangcun.content.production.crafts import ITEMS
from fangcun.game import reviews
from fangcun.game.copying import copy_caches, copy_state
from fangcun.game.engine import Engine
from fangcun.game.guide import steps as guide
from fangcun.game.packs.state import PackLooks
from fangcun.game.state import GameState
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.chance import Chance
from fangcun.kernel.content_files import fingerprint
from fangcun.kernel.messages import Refused
from fangcun.kernel.numbers import in_game_context
from fangcun.kernel.records import Command, Event
from fangcun.kernel.world import WorldState
from fangcun.sect.founding import found
from fangcun.text.translator import Translator

SEEDS = range(-(2**63), 2**64)


class Summary(TypedDict):
    seed: int
    elapsed_ms: int
    realm: int
    echoes: int
    disciples: int
    qi: str
    qi_per_s: str
    cultivation: str
    digest: str


class Game(Subsystems):
    """A sect, off the clock. `new`, `advance`, `apply` and `summary` are public; the rest is internal."""

    commands_applied = 0
    """How many commands the player (not a steward) has given since the game was opened. It is not saved."""

    @in_game_context
    def __init__(self, state: GameState) -> None:
        """Take over loaded state. Raises `Refused` if it breaks the rules."""
        super().__init__(state)
        self._engine = Engine(self)
        self._engine.open()

    @classmethod
    @in_game_context
    def new(cls, seed: int) -> "Game":
        """A newly founded sect. The same seed and commands always give the same game."""
        if type(seed) is not int or seed not in SEEDS:
            raise ValueError(f"a seed is a whole number that fits in 64 bits, not {seed!r}")
        founded = Subsystems(GameState(fingerprint(), WorldState(Chance(seed)), guide=guide.begun()))
        found(founded.sect)
        return cls(founded.state)

    @in_game_context
    def advance(self, ms: int) -> list[Event]:
        """Let `ms` whole milliseconds pass. However a span is cut up, the result is the same."""
        if type(ms) is not int or ms < 0:
            raise ValueError(f"time advances by a whole number of milliseconds, 0 or more, not {ms!r}")
        self._engine.run_until(self.now + ms)
        return self._engine.take_events()

    @in_game_context
    def apply(self, command: Command) -> list[Event]:
        """Carry out a command, or raise `Refused` with the reason and change nothing."""
        try:
            self._engine.perform(self._validated(command))
        except Refused as refusal:
            refusal.args = (Translator("en").say(refusal.reason),)
            raise
        self.commands_applied += 1
        guide.count_command(self)
        reviews.review(self)
        self._engine.settle()
        return self.advance(0)

    def fork(self) -> "Game":
        """A copy that behaves exactly as a reloaded save of this game would, but is much quicker to make."""
        twin = Game.__new__(Game)
        Subsystems.__init__(twin, copy_state(self.state))
        copy_caches(self, twin)
        twin._engine = Engine(twin)
        return twin

    @in_game_context
    def summary(self) -> Summary:
        """The headline figures, and a SHA-256 of the whole state but for its packs."""
        sect, played = self.sect, msgspec.structs.replace(self.state, packs={}, pack_looks=PackLooks())
        return Summary(
            seed=self.world.chance.seed,
            elapsed_ms=self.now,
            realm=sect.state.realm,
            echoes=sect.state.echoes,
            disciples=len(sect.state.disciples),
            qi=str(sect.qi),
            qi_per_s=str(sect.state.qi.rate),
            cultivation=str(sect.cultivation),
            digest=hashlib.sha256(msgspec.json.encode(played, order="deterministic")).hexdigest(),
        )

    @in_game_context
    def readings(self) -> dict[str, Decimal]:
        """The figures that the history records at intervals, for its charts."""
        sect = self.sect
        items = {f"item:{item}": sect.held(item) for item in ITEMS if item in sect.state.items}
        return {
            "qi": sect.qi,
            "qi_per_s": sect.state.qi.rate,
            "cultivation": sect.cultivation,
            "insight": sect.insight,
            "echoes": Decimal(sect.state.echoes),
            **items,
        }

    def _validated(self, command: Command) -> Command:
        """Check the types of a command's fields, which nothing has done yet if it was built in Python."""
        if not self._engine.handles(command):
            raise Refused("refused.not_a_command", what=repr(command)[:80])
        try:
            return msgspec.convert(msgspec.to_builtins(command), type(command))
        except (TypeError, ValueError, msgspec.ValidationError) as error:
            raise Refused("refused.bad_command", cause=str(error)[:200]) from None
