"""Templates: every disciple learns the tree in one order, tempers their root and takes up gear."""

from fangcun.automation.gear import Gear, outfitting
from fangcun.automation.office import Office, Steward
from fangcun.automation.steps import Deed, Rest, Step, any_of, together
from fangcun.content.automation import AUTOMATION
from fangcun.content.disciples import BRANCH_NODES, BRANCHES
from fangcun.fate.furnaces import ArtifactForged
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.records import Command
from fangcun.sect.growth import LearnNodes, TemperRoot, root_price, tree_points
from fangcun.sect.names import name_of
from fangcun.sect.roster import Recruited
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple, Rank
from fangcun.sect.training import BrokeThrough


class SetTemplates(Command, tag="set_templates"):
    """Each branch is finished before the next is begun, and one that is left out is never learned."""

    branches: list[str]
    root: Rank = 0


class SetGearTemplate(Command, tag="set_gear_template"):
    gear: Gear


class Templates(Steward):
    unlock = "templates"
    feature = Feature[Office]()
    wakes_on = (BrokeThrough, Recruited, ArtifactForged)
    pace = AUTOMATION.template_minutes * MINUTE

    branches: list[str] | None = None
    """None until the player chooses: see `order`."""
    root: Rank = 0
    gear: Gear = "strongest"

    def order(self) -> list[str]:
        """By default, the branch that speeds training comes first."""
        if self.branches is not None:
            return self.branches
        return sorted(BRANCHES, key=lambda branch: BRANCH_NODES[branch][0].effect.stat != "training")

    def next_step(self, office: Office) -> Step:
        tempering = office.first_affordable(self._temperings(office))
        rests: list[Rest] = []
        for step in (tempering, self._lessons(office.sect), outfitting(office.fate, self.gear)):
            if isinstance(step, Deed):
                return step
            rests += [step] if step else []
        if not rests:
            return Rest(Message("rest.templates_met"))
        return any_of(together([rest.why for rest in rests]), rests)

    def _lessons(self, sect: Sect) -> Step | None:
        """None once everyone knows every talent of the template."""
        wanted = [node.id for branch in self.order() for node in BRANCH_NODES[branch]]
        commands, without_points = [], 0
        for disciple in sect.state.disciples:
            known = set(disciple.nodes)
            if known.issuperset(wanted):
                continue
            if points := tree_points(sect, disciple):
                commands.append(
                    LearnNodes(disciple.id, [node for node in wanted if node not in known][:points])
                )
            else:
                without_points += 1
        if not commands:
            return Rest(message("rest.no_points", count=without_points)) if without_points else None
        count = sum(len(command.tree_nodes) for command in commands)
        if len(commands) == 1:
            name, node = name_of(sect.roster[commands[0].disciple].name), commands[0].tree_nodes[-1]
            what = message("deed.talents", name=name, count=count, node=Message(f"tree_node.{node}"))
        else:
            what = message("deed.talents_of_many", disciples=len(commands), count=count)
        return Deed(commands, what, Message("why.points"))

    def _temperings(self, office: Office) -> list[Deed]:
        """For the lowest root of each element, since each element takes another item."""
        sect = office.sect
        lowest: dict[str, Disciple] = {}
        for disciple in sect.state.disciples:
            other = lowest.get(disciple.element)
            if disciple.root < (other.root if other else self.root):
                lowest[disciple.element] = disciple
        why = message("why.root", rank=self.root)
        return [
            Deed(
                [TemperRoot(disciple.id)],
                message("deed.temper", name=name_of(disciple.name), rank=disciple.root + 1),
                why,
                office.bill_for(price),
            )
            for disciple in lowest.values()
            if (price := root_price(sect, disciple))
        ]


@Templates.feature.command(SetGearTemplate)
def _set_gear(office: Office, command: SetGearTemplate) -> None:
    office.adjust(Templates).gear = command.gear


@Templates.feature.command(SetTemplates)
def _set(office: Office, command: SetTemplates) -> None:
    for branch in command.branches:
        if branch not in BRANCHES:
            raise Refused("refused.no_such_branch", id=branch[:80])
    steward = office.adjust(Templates)
    steward.branches, steward.root = list(dict.fromkeys(command.branches)), command.root


@Templates.feature.check
def _check(office: Office) -> None:
    branches, where = office.steward(Templates).order(), "automation.stewards.templates"
    require_known(branches, BRANCHES, where)
    require(len(set(branches)) == len(branches), where)
