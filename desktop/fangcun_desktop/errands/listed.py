"""Every errand that a page can ask for, one line each."""

from fangcun_desktop.errands import about, saves, thunderstone
from fangcun_desktop.errands.base import Errand

ERRANDS: tuple[type[Errand], ...] = (
    about.ReadAbout,
    saves.ExportSave,
    saves.ImportSave,
    saves.ListBackups,
    saves.RestoreBackup,
    saves.AnswerClock,
    saves.DismissFallback,
    thunderstone.CountOwnCards,
    thunderstone.LoadOwnCards,
    thunderstone.ForgetOwnCards,
    thunderstone.ExportCards,
    thunderstone.BeginWithOwnCards,
)
