"""Every listed filter gives ITK's result, by each way that this Python has to reach it.

These tests serve the package itkcl and ITK's own wrapping of the module alike.
"""

import re
from types import FunctionType

import itk
import numpy as np
import pytest
from parity_cases import CASES
from support import LISTED, in_itk, on_device

IS_WRAPPED = hasattr(itk, "CLSettings")


def short_name(name):
    return re.sub("(Image)?Filter$", "", name)


def prepare(name):
    """Returns a function that runs the filter's case through the class that it is given."""
    case = CASES[short_name(name)]

    def made(value):
        return value() if isinstance(value, FunctionType) else value

    inputs = [made(value) for value in case.inputs]
    parameters = {key: made(value) for key, value in case.parameters.items()}

    def run(template):
        process = template[case.types].New(*inputs)
        if hasattr(process, "InPlaceOff"):
            process.InPlaceOff()
        for key, value in parameters.items():
            getattr(process, "Set" + key)(value)
        process.Update()
        return np.asarray(case.read(process))

    return run


def logged_name(name):
    """As GetNameOfClass() has it, which ITK's ComposeDisplacementFieldsImageFilter inherits."""
    return short_name(getattr(itk, name).values()[0].New().GetNameOfClass())


def assert_matches_itk(name, run, ours):
    with in_itk():
        theirs = run(getattr(itk, name))
    assert np.ptp(theirs) > 0, "the case would pass with a constant"
    largest_error = CASES[short_name(name)].tolerance * np.abs(theirs).max()
    np.testing.assert_allclose(ours, theirs, rtol=0, atol=largest_error, equal_nan=False, strict=True)


def test_every_listed_filter_has_a_case():
    assert sorted(CASES) == sorted(map(short_name, LISTED))


@pytest.mark.parametrize("name", [name for name, substituted in LISTED.items() if substituted and hasattr(itk, name)])
def test_substituted(name):
    run = prepare(name)
    with on_device(logged_name(name)):
        ours = run(getattr(itk, name))
    assert_matches_itk(name, run, ours)


if IS_WRAPPED:

    @pytest.mark.parametrize("name", LISTED)
    def test_named(name):
        run = prepare(name)
        with on_device(logged_name(name), substitutes=False):
            ours = run(getattr(itk, "CL" + name))
        assert_matches_itk(name, run, ours)
