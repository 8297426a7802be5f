"""Morphology, labelling and distances are substituted for the types that itk's functions choose."""

import itk
import numpy as np
import pytest
from support import assert_parity, assert_same, in_itk, make_pixels, on_device

GREY = itk.image_from_array(make_pixels((9, 20, 37), "uint8"))
MASK = itk.image_from_array((np.asarray(GREY) > 150).astype("uint8") * 255)
BALL = itk.FlatStructuringElement[3].Ball(2)


@pytest.mark.parametrize(
    ("name", "image", "parameters"),
    [
        ("BinaryDilate", MASK, {"kernel": BALL}),
        ("BinaryMorphologicalClosing", MASK, {"kernel": BALL}),
        ("GrayscaleErode", GREY, {"kernel": BALL}),
        ("WhiteTopHat", GREY, {"kernel": BALL}),
        ("OpeningByReconstruction", GREY, {"kernel": BALL}),
        ("HMaxima", GREY, {"height": 20}),
        ("BinaryFillhole", MASK, {}),
        ("ConnectedThreshold", GREY, {"upper": 120, "seed": [0, 0, 0]}),
        ("SignedMaurerDistanceMap", MASK, {}),
    ],
)
def test_filter(name, image, parameters):
    def run():
        itk_filter = getattr(itk, name + "ImageFilter").New(image, **parameters)
        itk_filter.Update()
        return itk_filter.GetOutput()

    assert_parity(run, name)


def test_connected_components_and_their_count():
    def label():
        components = itk.ConnectedComponentImageFilter.New(MASK, fully_connected=True)
        components.Update()
        return components.GetOutput(), components.GetObjectCount()

    with on_device("ConnectedComponent"):
        labels, count = label()
    with in_itk():
        their_labels, their_count = label()
    assert_same(labels, their_labels)
    assert count == their_count > 1
