"""`ginrummy`, with its secret seeds replaced by known ones, so that a test's games repeat."""

from hashlib import sha256

from ginrummy.app.host import Chance


class KnownChance(Chance):
    def first_dealer(self):
        return 1

    def deal_seed(self, deal_number):
        return sha256(f"deal {deal_number}".encode()).hexdigest()


def serve():
    import os
    import time
    from functools import partial

    from starlette.responses import Response

    from ginrummy.cli import main
    from ginrummy.server import site

    create_site, ahead = site.create_site, [int(os.environ.get("SECONDS_AHEAD", 0))]

    def site_whose_time_can_be_skipped(*arguments, **options):
        async def skip(request):
            ahead[0] += request.path_params["seconds"]
            tables = made.state.app.tables
            for table in list(tables.live.values()):
                await table.meet_deadline()
            while await tables.deadlines.do_next():
                pass
            for worker in made.state.community.workers:
                await worker.do_due()
            return Response()

        made = create_site(*arguments, **options)
        made.add_route("/skip/{seconds:int}", skip)
        return made

    # A test may replace more, with a script of its own.
    exec(os.environ.get("SET_UP", ""), {})
    site.Chance, site.create_site = KnownChance, site_whose_time_can_be_skipped
    site.Host = partial(site.Host, now=lambda: time.time() + ahead[0])
    main()


if __name__ == "__main__":
    serve()
