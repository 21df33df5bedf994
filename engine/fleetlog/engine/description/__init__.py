"""A rule set as a frontend needs it: labels, and the fields to build forms from.

Types, bounds and defaults are read from the rule set's classes, and words from its glossary.
"""

from fleetlog.engine.description.corrections import CorrectionForm, correction_forms
from fleetlog.engine.description.fields import Field, Kind
from fleetlog.engine.description.labels import ruleset_about, sample_words, turn_label
from fleetlog.engine.description.rules import Description, describe, missing_words
from fleetlog.engine.description.samples import translate_sample

__all__ = [
    "CorrectionForm",
    "Description",
    "Field",
    "Kind",
    "correction_forms",
    "describe",
    "missing_words",
    "ruleset_about",
    "sample_words",
    "translate_sample",
    "turn_label",
]
