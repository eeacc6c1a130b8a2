"""Every errand that a page can ask for, one line each."""

from fangcun_desktop.errands import about, backups, record, saves, speech, standing, thunderstone
from fangcun_desktop.errands.base import Errand

ERRANDS: tuple[type[Errand], ...] = (
    about.ReadAbout,
    backups.ListBackups,
    backups.RestoreBackup,
    record.ReadChart,
    record.ReadChronicle,
    record.ExportRecord,
    saves.ExportSave,
    saves.ImportSave,
    speech.Speak,
    standing.AnswerQuestion,
    standing.DismissNotice,
    standing.ChooseSyncedFolder,
    standing.StopSyncing,
    thunderstone.CountOwnCards,
    thunderstone.LoadOwnCards,
    thunderstone.ForgetOwnCards,
    thunderstone.ExportCards,
    thunderstone.BeginWithOwnCards,
)
