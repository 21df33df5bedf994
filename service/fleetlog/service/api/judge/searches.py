"""One page of a filtered log, for a stored game or an uploaded one."""

from fleetlog.engine import Language, inside
from fleetlog.inquiry import Filter, Log
from fleetlog.service.api.calls import given
from fleetlog.service.api.judge.answers import log_entry_view
from fleetlog.service.api.pages import PAGE_BYTES, page_size
from fleetlog.service.app import Application
from fleetlog.service.node import reasons
from fleetlog.service.node.shares import with_checkpoints
from fleetlog.v1 import judge_service_pb2 as pb

__all__ = ["search"]

_SCANNED_BYTES = 2 * 2**20
"""One call reads no more of a log than this, however few entries fit the filter."""


def search(
    app: Application,
    log: Log,
    request: pb.SearchEntriesRequest | pb.OpenExportRequest,
    language: Language,
) -> tuple[list[pb.LogEntry], int | None]:
    """The entries, and where the next page starts, if there is one. Blocks."""
    if request.from_seq > log.head + 1:
        raise reasons.past_the_end(request.from_seq, log.head, "from_seq")
    asked = request.filter
    wanted = Filter(
        given(asked, "turn"), given(asked, "seat"), given(asked, "subject"), frozenset(asked.kinds)
    )
    with inside("filter"):
        wanted.check(log)

    page: list[pb.LogEntry] = []
    scanned = size = 0
    for found in with_checkpoints(log.entries(request.from_seq)):
        if len(page) == page_size(request.page_size) or scanned > _SCANNED_BYTES:
            return page, found.entry.seq
        scanned += len(found.record.data)
        if wanted.fits(found):
            view = log_entry_view(app, found, request.detail, language)
            size += view.ByteSize()
            if page and size > PAGE_BYTES:
                return page, found.entry.seq
            page.append(view)
    return page, None
