"""Publishes what the workers of a hall and the students add, with any echo that holds their post."""

from decimal import Decimal

from fangcun.content.disciples.disciples import DUTIES
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import ALL, Modifier
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.disciples.duties import own_work, staff_bonus, study, study_bonus
from fangcun.sect.disciples.held_posts import STUDY, release_if_relieved, serving, total_output
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple

_WORKERS, _WORKING_ECHO, _STUDENTS, _STUDYING_ECHO = (
    Message(f"source.{name}") for name in ("workers", "workers_echo", "students", "students_echo")
)


def staff_factor(sect: Sect, hall: str, workers: list[Disciple]) -> Decimal:
    """The factor by which these workers, with any echo at the post, would multiply the hall's qi."""
    if not workers and hall not in sect.state.held_posts:
        return ONE
    return ONE + total_output(sect, hall, workers).work * staff_bonus(sect, hall)


def publish_staff(sect: Sect, hall: str) -> None:
    workers, scope, bonus = sect.workers(hall), f"hall:{hall}", staff_bonus(sect, hall)
    qi = speed = ONE
    for each in workers:
        qi += own_work(sect, each, hall) * bonus
        speed += sect.personal("craft", each, DUTIES.craft)
    sect.cache.worker_speeds[hall] = speed
    echo = release_if_relieved(sect, hall, workers)
    bonuses = []
    if workers:
        bonuses.append(Modifier(_WORKERS, "qi", scope, "multiply", qi))
        bonuses.append(Modifier(_WORKERS, "craft_speed", scope, "multiply", speed))
    if echo.work:
        factor = ONE + echo.work * bonus / qi
        bonuses.append(Modifier(_WORKING_ECHO, "qi", scope, "multiply", factor))
    if echo.craft:
        bonuses.append(Modifier(_WORKING_ECHO, "craft_speed", scope, "multiply", ONE + echo.craft / speed))
    sect.modifiers.replace(f"staff/{hall}", bonuses)


def publish_study(sect: Sect) -> None:
    students = serving(sect, STUDY)
    living = sum([study(sect, each) for each in students], ZERO)
    factor = ONE + study_bonus(sect, living)
    bonuses = [Modifier(_STUDENTS, "insight", ALL, "multiply", factor)] if students else []
    if echo := release_if_relieved(sect, STUDY, students).work:
        with_echo = ONE + study_bonus(sect, living + echo)
        bonuses.append(Modifier(_STUDYING_ECHO, "insight", ALL, "multiply", with_echo / factor))
    sect.modifiers.replace("study", bonuses)
