"""Templates: every disciple learns the tree in one order, tempers their root and takes up gear."""

from collections.abc import Iterator

from fangcun.automation.context import AutomationContext
from fangcun.automation.steps import Action, Step, Wait, any_of, together
from fangcun.automation.steward import Steward
from fangcun.automation.stewards.gear import Gear, gear_step
from fangcun.content.automation.automation import AUTOMATION
from fangcun.content.disciples.disciples import BRANCH_NODES, BRANCHES
from fangcun.fate.furnaces import ArtifactForged
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.records import Command
from fangcun.sect.disciples.growth import LearnNodes, TemperRoot, root_price, tree_points
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.roster import Recruited
from fangcun.sect.disciples.training import BrokeThrough
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple, Rank


class SetTemplates(Command, tag="set_templates"):
    """Set the order of the talent branches and the root rank to reach.

    Each branch is finished before the next is begun, and one that is left out is never learned.
    """

    branches: list[str]
    root: Rank = 0


class SetGearTemplate(Command, tag="set_gear_template"):
    gear: Gear


class Templates(Steward):
    unlock = "templates"
    feature = Feature[AutomationContext]()
    wakes_on = (BrokeThrough, Recruited, ArtifactForged)
    pace = AUTOMATION.template_minutes * MINUTE

    branches: list[str] | None = None
    """None until the player chooses an order. `order` then gives the default."""
    root: Rank = 0
    gear: Gear = "strongest"

    def order(self) -> list[str]:
        """By default, the branch that speeds training comes first."""
        if self.branches is not None:
            return self.branches
        return sorted(BRANCHES, key=lambda branch: BRANCH_NODES[branch][0].effect.stat != "training")

    def next_step(self, automation: AutomationContext) -> Step:
        waits: list[Wait] = []
        for step in self._steps(automation):
            if isinstance(step, Action):
                return step
            waits += [step] if step else []
        if not waits:
            return Wait(Message("rest.templates_met"))
        return any_of(together([wait.why for wait in waits]), waits)

    def _steps(self, automation: AutomationContext) -> Iterator[Step | None]:
        """One at a time, since the later ones are worked out only if the earlier have nothing to do."""
        yield automation.first_affordable(self._temperings(automation))
        yield self._lessons(automation.sect)
        yield gear_step(automation.fate, self.gear)

    def _lessons(self, sect: Sect) -> Step | None:
        """The step that teaches talents, or None once everyone knows all those of the template."""
        wanted = [node.id for branch in self.order() for node in BRANCH_NODES[branch]]
        commands, without_points, every = [], 0, set(wanted)
        for disciple in sect.state.disciples:
            known = disciple.nodes
            if len(known) >= len(every) and every.issubset(known):
                continue
            if points := tree_points(sect, disciple):
                commands.append(
                    LearnNodes(disciple.id, [node for node in wanted if node not in known][:points])
                )
            else:
                without_points += 1
        if not commands:
            return Wait(message("rest.no_points", count=without_points)) if without_points else None
        count = sum(len(command.tree_nodes) for command in commands)
        if len(commands) == 1:
            name, node = name_of(sect.roster[commands[0].disciple].name), commands[0].tree_nodes[-1]
            what = message("deed.talents", name=name, count=count, node=Message(f"tree_node.{node}"))
        else:
            what = message("deed.talents_of_many", disciples=len(commands), count=count)
        return Action(commands, what, Message("why.points"))

    def _temperings(self, automation: AutomationContext) -> Iterator[Action]:
        """An action to temper the lowest root of each element, since each element costs a different item."""
        sect = automation.sect
        lowest: dict[str, Disciple] = {}
        for disciple in [each for each in sect.state.disciples if each.root < self.root]:
            other = lowest.get(disciple.element)
            if other is None or disciple.root < other.root:
                lowest[disciple.element] = disciple
        why = message("why.root", rank=self.root)
        return (
            Action(
                [TemperRoot(disciple.id)],
                message("deed.temper", name=name_of(disciple.name), rank=disciple.root + 1),
                why,
                automation.cost_of_items(price),
            )
            for disciple in lowest.values()
            if (price := root_price(sect, disciple))
        )


@Templates.feature.command(SetGearTemplate)
def _set_gear(automation: AutomationContext, command: SetGearTemplate) -> None:
    automation.adjust(Templates).gear = command.gear


@Templates.feature.command(SetTemplates)
def _set(automation: AutomationContext, command: SetTemplates) -> None:
    for branch in command.branches:
        if branch not in BRANCHES:
            raise Refused("refused.no_such_branch", id=branch[:80])
    steward = automation.adjust(Templates)
    steward.branches, steward.root = list(dict.fromkeys(command.branches)), command.root


@Templates.feature.check
def _check(automation: AutomationContext) -> None:
    branches, where = automation.steward(Templates).order(), "automation.stewards.templates"
    require_known(branches, BRANCHES, where)
    require(len(set(branches)) == len(branches), where)
