"""What the halls screen shows of a late sect before anything is picked."""

from tests.game.commissions.boards import finish, post, quiet_sect
from tests.saves.aged import sect_at
from tests.views.contexts import view


def test_with_a_gate_for_its_goal_it_opens_on_the_hall_that_earns_most():
    game = sect_at("day_60")
    incomes, shown = game.sect.cache.hall_incomes, view(game, "halls")
    assert shown.goal.hall is None
    assert incomes[shown.detail.id] == max(incomes.values())


def test_a_bar_of_magnitudes_says_that_it_counts_digits():
    game = sect_at("day_25")
    digits = len(str(int(game.sect.cultivation)))
    assert view(game, "halls").goal.progress.text == f"{digits}/61 digits"


def test_halls_wear_their_elements_only_while_a_commission_asks_for_a_layout():
    game = quiet_sect()
    game.state.commissions.board[1:] = [None, None]
    post(game, "view")
    assert all(hall.element and hall.note.startswith("Tier") for hall in view(game, "halls").halls)
    finish(game)
    assert not any(hall.element for hall in view(game, "halls").halls)
