from fangcun.kernel.agenda import Agenda


def test_timers_run_by_time_then_by_key_and_only_as_last_set():
    agenda = Agenda({"b": 5, "late": 9, "gone": 1})
    agenda.set("a", 2)
    agenda.set("a", 5)
    agenda.set("gone", None)
    assert list(iter(lambda: agenda.pop(8), None)) == [(5, "a"), (5, "b")]
    assert agenda.due("late") == 9
