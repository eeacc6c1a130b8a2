"""The tribulation die: the bonus of a breakthrough waits a little, to be banked or staked."""

from decimal import Decimal
from fractions import Fraction

from msgspec.structs import replace

from fangcun.content.fate.fate import TRIBULATION
from fangcun.fate import odds
from fangcun.fate.fate import Fate
from fangcun.fate.state import Stake, UpToFive
from fangcun.fate.winnings import HugePrize
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Amount, Refused, message
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import Command, Event
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.training import BrokeThrough

feature = Feature[Fate]()


class RollTribulation(Command, tag="roll_tribulation"):
    stake: int


class BankStake(Command, tag="bank_stake"):
    """Bank one stake. With no stake given, bank them all."""

    stake: int | None = None


class SetUnattendedRolls(Command, tag="set_unattended_rolls"):
    """How often a stake that the player leaves alone is rolled before it is banked."""

    rolls: UpToFive


class StakeOffered(Event, tag="stake_offered"):
    stake: int
    disciple: int


class TribulationRolled(Event, tag="tribulation_rolled"):
    stake: int
    roll: int
    """Which of the five it was, from 1."""
    face: int
    needed: int
    won: bool
    worth: Decimal
    """What the stake is worth after this roll."""


class StakeBanked(Event, tag="stake_banked"):
    stake: int
    wins: int
    qi: Decimal


class TribulationMastered(Event, tag="tribulation_mastered"):
    """A stake has won all five rolls."""

    stake: int


def worth(stake: Stake) -> Decimal:
    return stake.bonus * int(TRIBULATION.factor**stake.wins)


def win_chance(wins: int) -> Fraction:
    """The chance of winning the next roll, after `wins` wins."""
    return sum((row.p for row in odds.DIE.rows({}) if int(row.id) >= TRIBULATION.needs[wins]), Fraction(0))


def banks_in(fate: Fate, stake: Stake) -> int:
    return fate.time_left(f"stake:{stake.id}") or 0


def leave_alone(fate: Fate, stake: Stake) -> None:
    """Settle a stake that the player has left: make the unattended rolls, then bank it.

    A stake that the player has already won on by hand is banked without any roll.
    """
    rolls = 0 if stake.wins else fate.state.unattended_rolls
    if all(_roll(fate, stake, attended=False) for _ in range(rolls)):
        _bank(fate, stake)


@feature.reaction(BrokeThrough)
def _offer(fate: Fate, event: BrokeThrough) -> None:
    stakes = fate.state.stakes
    while len(stakes) >= TRIBULATION.most_waiting:
        # Make room, sparing for as long as possible a stake that the player has been rolling.
        leave_alone(fate, min(stakes, key=lambda stake: stake.wins > 0))
    stake = Stake(fate.next_id(), replace(event.name), event.stage, event.bonus)
    stakes.append(stake)
    _restart_timer(fate, stake)
    fate.world.report(StakeOffered(stake.id, event.disciple))


@feature.timer("stake", subjects=lambda fate: {str(stake.id) for stake in fate.state.stakes})
def _time_out(fate: Fate, number: str) -> None:
    leave_alone(fate, _find(fate, int(number)))


@feature.command(RollTribulation)
def roll(fate: Fate, command: RollTribulation) -> None:
    stake = _find(fate, command.stake)
    if _roll(fate, stake, attended=True):
        _restart_timer(fate, stake)


@feature.command(BankStake)
def bank(fate: Fate, command: BankStake) -> None:
    stakes = list(fate.state.stakes) if command.stake is None else [_find(fate, command.stake)]
    if not stakes:
        raise Refused("fate.refused.no_stake")
    for stake in stakes:
        _bank(fate, stake)


@feature.command(SetUnattendedRolls)
def set_unattended_rolls(fate: Fate, command: SetUnattendedRolls) -> None:
    fate.state.unattended_rolls = command.rolls


def _roll(fate: Fate, stake: Stake, attended: bool) -> bool:
    """Roll the die once. True if the stake is still in play, False if it was lost or banked."""
    number, needed, face = stake.wins + 1, TRIBULATION.needs[stake.wins], int(odds.DIE.draw(fate).id)
    won = face >= needed
    stake.wins += won
    after = worth(stake) if won else ZERO
    report = fate.report_draw if attended else fate.world.report
    report(TribulationRolled(stake.id, number, face, needed, won, after))
    if not won:
        _remove(fate, stake)
        return False
    if stake.wins < len(TRIBULATION.needs):
        return True
    _bank(fate, stake)
    fate.world.report(TribulationMastered(stake.id))
    if attended:
        told = message("fate.event.five_wins", name=name_of(stake.name), qi=Amount(after))
        fate.world.report(HugePrize(told))
    return False


def _bank(fate: Fate, stake: Stake) -> None:
    _remove(fate, stake)
    fate.sect.add_qi(worth(stake))
    fate.world.report(StakeBanked(stake.id, stake.wins, worth(stake)))


def _restart_timer(fate: Fate, stake: Stake) -> None:
    fate.start_timer(f"stake:{stake.id}", TRIBULATION.wait_minutes * MINUTE)


def _remove(fate: Fate, stake: Stake) -> None:
    fate.state.stakes.remove(stake)
    fate.world.agenda.set(f"stake:{stake.id}", None)


def _find(fate: Fate, number: int) -> Stake:
    for stake in fate.state.stakes:
        if stake.id == number:
            return stake
    raise Refused("fate.refused.no_stake")
