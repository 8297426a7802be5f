"""A filter or two of each family, since the wheel's ITK has an ABI of its own."""

import itk
import numpy as np
import pytest
from support import assert_parity, in_itk, make_pixels, on_device


@pytest.fixture
def image():
    made = itk.image_from_array(make_pixels((12, 21, 34), "float32") + 1)
    made.SetSpacing((1, 1.5, 2))
    return made


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("Add", {"Constant2": 3}),
        ("CurvatureFlow", {"NumberOfIterations": 2}),
        ("GradientMagnitude", {}),
        ("MaximumProjection", {}),
        ("RescaleIntensity", {"OutputMinimum": 0, "OutputMaximum": 1}),
        ("SmoothingRecursiveGaussian", {"Sigma": 2}),
        ("Shrink", {"ShrinkFactors": 2}),
    ],
)
def test_filter(image, name, parameters):
    def work():
        process = getattr(itk, name + "ImageFilter")[(type(image),) * (3 if name == "Add" else 2)]
        made = process.New(image, **parameters)
        made.Update()
        return itk.array_from_image(made.GetOutput())

    assert_parity(work, name)


def test_resample_knows_itks_transforms_and_interpolators(image):
    turn = itk.Euler3DTransform[itk.D].New()
    turn.SetRotation(0.1, 0, 0.2)
    shift = itk.TranslationTransform[itk.D, 3].New(Offset=(1.25, -2, 0.5))
    both = itk.CompositeTransform[itk.D, 3].New()
    both.AddTransform(turn)
    both.AddTransform(shift)
    for kind in (itk.LinearInterpolateImageFunction, itk.NearestNeighborInterpolateImageFunction):
        options = {"transform": both, "use_reference_image": True, "reference_image": image}
        options["interpolator"] = kind.New(image)
        assert_parity(lambda options=options: itk.resample_image_filter(image, **options), "Resample")


def test_n4(image):
    def work():
        types = type(image), itk.Image[itk.UC, 3], type(image)
        n4 = itk.N4BiasFieldCorrectionImageFilter[types].New(image)
        n4.SetMaximumNumberOfIterations([4])
        n4.Update()
        assert n4.GetElapsedIterations() > 1
        return itk.array_from_image(n4.GetOutput())

    with on_device("N4BiasFieldCorrection"):
        ours = work()
    with in_itk():
        np.testing.assert_allclose(ours, work(), rtol=1e-3)


def test_demons(image):
    moving = itk.image_from_array(np.roll(itk.array_from_image(image), 1, axis=2))
    moving.SetSpacing(image.GetSpacing())

    def work():
        types = type(image), type(image), itk.Image[itk.Vector[itk.F, 3], 3]
        demons = itk.DemonsRegistrationFilter[types].New(FixedImage=image, MovingImage=moving, NumberOfIterations=3)
        demons.Update()
        return itk.array_from_image(demons.GetOutput())

    assert_parity(work, "DemonsRegistration")
