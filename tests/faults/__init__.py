"""The fault suite. See docs/faults.md."""

import os

# pg_ctl is forked while clients are calling, and gRPC's handlers for a fork would get in their way.
os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")
