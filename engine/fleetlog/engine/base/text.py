"""Sentences for people, in English and Russian."""

from collections.abc import Mapping
from decimal import Decimal
from enum import StrEnum
from string import Formatter

from attrs import field, frozen

__all__ = ["Language", "Text", "verbatim"]


class Language(StrEnum):
    """A language that Fleetlog speaks."""

    EN = "en"
    RU = "ru"


@frozen
class Text:
    """A message in English and Russian, as templates and the values that fill them.

    Without a Russian template, the English one is used.

    `{n:die|dice}` is a number with its noun, and Russian gives three forms. `{x:hundredths}` shows
    1250 as 12.5. A value may be another `Text`, or a list, which is joined with commas, or with
    spaces under `{x:spaced}`. Values are never read as templates, so users' text belongs there.

    >>> rolled = Text("Roll {n:die|dice}.", "Бросьте {n:кубик|кубика|кубиков}.")
    >>> rolled.fill(n=1).render(), rolled.fill(n=22).render(Language.RU)
    ('Roll 1 die.', 'Бросьте 22 кубика.')
    """

    en: str
    ru: str = ""
    values: Mapping[str, object] = field(factory=dict, hash=False)

    def fill(self, **values: object) -> "Text":
        """The same templates, with these values."""
        return Text(self.en, self.ru, values)

    def render(self, language: Language = Language.EN) -> str:
        """The finished sentence."""
        if language is Language.RU and self.ru:
            return _Formatter(language).vformat(self.ru, (), self.values)
        return _Formatter(Language.EN).vformat(self.en, (), self.values)

    def __str__(self) -> str:
        return self.render()


def verbatim(words: str) -> Text:
    """Returns a `Text` that shows these words unchanged in every language."""
    return Text("{words}", "{words}", {"words": words})


@frozen
class _Formatter(Formatter):
    language: Language

    def format_field(self, value: object, format_spec: str) -> str:
        match value:
            case Text():
                return value.render(self.language)
            case list() | tuple():
                gap = " " if format_spec == "spaced" else ", "
                spec = "" if format_spec == "spaced" else format_spec
                return gap.join(self.format_field(item, spec) for item in value)
            case int() if "|" in format_spec:
                return f"{value} {format_spec.split('|')[self._plural_form(abs(value))]}"
            case int() if format_spec == "hundredths":
                number = f"{Decimal(value) / 100:f}"
                return number.replace(".", ",") if self.language is Language.RU else number
            case _:
                return format(value, format_spec)

    def _plural_form(self, count: int) -> int:
        if self.language is Language.EN:
            return int(count != 1)
        if 11 <= count % 100 <= 14:
            return 2
        return {1: 0, 2: 1, 3: 1, 4: 1}.get(count % 10, 2)
