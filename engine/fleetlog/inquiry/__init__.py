"""Questions about a log: finding, explaining, comparing, previewing and asking what if.

Nothing here changes a game or is given its dice secret.
"""

from fleetlog.inquiry.alternatives import Alternative, Possibility, WhatIf, tell_faces, what_if
from fleetlog.inquiry.annotations import Annotations, Removal
from fleetlog.inquiry.chances import percent, ratio
from fleetlog.inquiry.changes import Change, compare
from fleetlog.inquiry.consequences import Consequences, consequences, open_proposal
from fleetlog.inquiry.explaining import Explanation, Modifier, explain
from fleetlog.inquiry.filters import Filter
from fleetlog.inquiry.glossary import Glossary
from fleetlog.inquiry.log import Log, LogEntry, audited_log
from fleetlog.inquiry.mistakes import Mending, latest_change_to, mend
from fleetlog.inquiry.previews import Preview, preview, tell_throw
from fleetlog.inquiry.words import MARKS, tell_annotations

__all__ = [
    "MARKS",
    "Alternative",
    "Annotations",
    "Change",
    "Consequences",
    "Explanation",
    "Filter",
    "Glossary",
    "Log",
    "LogEntry",
    "Mending",
    "Modifier",
    "Possibility",
    "Preview",
    "Removal",
    "WhatIf",
    "audited_log",
    "compare",
    "consequences",
    "explain",
    "latest_change_to",
    "mend",
    "open_proposal",
    "percent",
    "preview",
    "ratio",
    "tell_annotations",
    "tell_faces",
    "tell_throw",
    "what_if",
]
