"""Every request that a page can ask for, one line each."""

from fangcun_desktop.bridge.requests import (
    about,
    almanac,
    backups,
    portrait,
    record,
    runtime_status,
    saves,
    speech,
    thunderstone,
)
from fangcun_desktop.bridge.requests.base import Request

REQUESTS: tuple[type[Request], ...] = (
    about.ReadAbout,
    almanac.ReadSeason,
    backups.ListBackups,
    backups.RestoreBackup,
    portrait.SavePortrait,
    record.ReadChart,
    record.ReadChronicle,
    record.ExportRecord,
    saves.ExportSave,
    saves.ImportSave,
    speech.Speak,
    runtime_status.AnswerQuestion,
    runtime_status.DismissNotice,
    runtime_status.ChooseSyncedFolder,
    runtime_status.StopSyncing,
    thunderstone.CountOwnCards,
    thunderstone.LoadOwnCards,
    thunderstone.ForgetOwnCards,
    thunderstone.ExportCards,
    thunderstone.BeginWithOwnCards,
)
