"""The season that dresses the pet's island, which its page asks for once a day."""

from fangcun_desktop.bridge.requests.base import Request, RequestContext


class ReadSeason(Request, tag="read_season"):
    def run(self, context: RequestContext) -> str | None:
        # Imported here, so that the lunar calendar is not loaded before the pet's first view.
        from fangcun.game.almanac import season_at

        runtime = context.runtime
        return runtime.call(lambda game: season_at(runtime.calendar, game.now), waits=False).result()
