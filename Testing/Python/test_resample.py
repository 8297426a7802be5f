"""Transforms and interpolators are recognized by their class, though each module of itk has its own copy of it."""

import itk
from parity_cases import REALS
from support import assert_parity


def test_resample_knows_itks_transforms_and_interpolators():
    turn = itk.Euler3DTransform[itk.D].New()
    turn.SetRotation(0.1, 0, 0.2)
    shift = itk.TranslationTransform[itk.D, 3].New(Offset=(1.25, -2, 0.5))
    both = itk.CompositeTransform[itk.D, 3].New()
    both.AddTransform(turn)
    both.AddTransform(shift)
    for kind in (itk.LinearInterpolateImageFunction, itk.NearestNeighborInterpolateImageFunction):
        options = {"transform": both, "use_reference_image": True, "reference_image": REALS}
        options["interpolator"] = kind.New(REALS)
        assert_parity(lambda options=options: itk.resample_image_filter(REALS, **options), "Resample")
