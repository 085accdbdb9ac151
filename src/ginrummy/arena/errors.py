"""What local workers and a cluster both raise."""

from ginrummy.errors import GinRummyError


class WorkersError(GinRummyError):
    """The workers cannot be started or reached, or one has died."""
