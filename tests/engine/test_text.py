import pytest

from fleetlog.engine import Language, Reason, Refusal, Text, inside, verbatim

DICE = Text("{n:die|dice}", "{n:кубик|кубика|кубиков}")


@pytest.mark.parametrize(
    ("form", "numbers"),
    [
        ("кубик", [1, 21, 101, -1]),
        ("кубика", [2, 3, 4, 22, 104]),
        ("кубиков", [0, 5, 11, 12, 14, 20, 111, 112]),
    ],
)
def test_russian_has_three_plural_forms(form, numbers):
    assert [DICE.fill(n=n).render(Language.RU) for n in numbers] == [f"{n} {form}" for n in numbers]


def test_english_has_two():
    assert [str(DICE.fill(n=n)) for n in (0, 1, 21)] == ["0 dice", "1 die", "21 dice"]


def test_hundredths_are_shown_with_each_languages_decimal_mark():
    text = Text("{x:hundredths}", "{x:hundredths}").fill(x=[1250, 10_000, -5])
    assert text.render() == "12.5, 100, -0.05"
    assert text.render(Language.RU) == "12,5, 100, -0,05"


def test_a_text_inside_a_text_is_in_the_same_language():
    text = Text("{a}: {faces:spaced}", "{a} — {faces:spaced}").fill(a=DICE.fill(n=2), faces=(6, 1))
    assert text.render(Language.RU) == "2 кубика — 6 1"


def test_missing_russian_falls_back_to_english_with_english_plurals():
    assert Text("{n:die|dice}").fill(n=5).render(Language.RU) == "5 dice"


def test_a_users_words_are_never_a_template():
    assert verbatim("{words.__class__} {").render(Language.RU) == "{words.__class__} {"


def test_a_refusal_gathers_its_place_on_the_way_out():
    with pytest.raises(Refusal) as caught, inside("units", 2), inside("path"):
        raise Reason("No.", "Нет.")().at(0)
    assert caught.value.message(Language.RU) == "units[2].path[0]: Нет."
