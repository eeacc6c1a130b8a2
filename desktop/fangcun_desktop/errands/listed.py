"""Every errand that a page can ask for, one line each."""

from fangcun_desktop.errands import about, record, saves, speech, thunderstone
from fangcun_desktop.errands.base import Errand

ERRANDS: tuple[type[Errand], ...] = (
    about.ReadAbout,
    record.ReadChart,
    record.ReadChronicle,
    record.ExportRecord,
    saves.ExportSave,
    saves.ImportSave,
    saves.ListBackups,
    saves.RestoreBackup,
    saves.AnswerClock,
    saves.DismissFallback,
    speech.Speak,
    thunderstone.CountOwnCards,
    thunderstone.LoadOwnCards,
    thunderstone.ForgetOwnCards,
    thunderstone.ExportCards,
    thunderstone.BeginWithOwnCards,
)
