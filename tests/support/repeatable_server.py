"""`ginrummy`, with its secret seeds replaced by known ones, so that a test's games repeat."""

from hashlib import sha256

from ginrummy.app.host import Chance


class KnownChance(Chance):
    def first_dealer(self):
        return 1

    def deal_seed(self, deal_number):
        return sha256(f"deal {deal_number}".encode()).hexdigest()


def serve():
    import time
    from functools import partial

    from starlette.responses import Response

    from ginrummy.cli import main
    from ginrummy.server import site

    create_site, ahead = site.create_site, [0]

    def site_whose_time_can_be_skipped(*arguments, **options):
        async def skip(request):
            ahead[0] += request.path_params["seconds"]
            for table in list(made.state.app.tables.live.values()):
                await table.meet_deadline()
            return Response()

        made = create_site(*arguments, **options)
        made.add_route("/skip/{seconds:int}", skip)
        return made

    site.Chance, site.create_site = KnownChance, site_whose_time_can_be_skipped
    site.Host = partial(site.Host, now=lambda: time.time() + ahead[0])
    main()


if __name__ == "__main__":
    serve()
