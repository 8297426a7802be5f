"""A call of each listed filter, for types that every wrapping of ITK has."""

from dataclasses import dataclass, field

import itk
import numpy as np
from support import make_pixels


def make_image(pixels):
    image_type = itk.Image[itk.Vector[itk.F, 3], 3] if pixels.ndim == 4 else None
    image = itk.image_from_array(np.ascontiguousarray(pixels), ttype=image_type)
    image.SetSpacing((1, 1.5, 2))
    return image


def make_lattice():
    lattice = itk.Image[itk.Vector[itk.F, 1], 3].New(Regions=[5, 6, 7])
    lattice.Allocate()
    for index, value in np.ndenumerate(make_pixels((5, 6, 7), "float32")):
        lattice.SetPixel(index, float(value))
    return lattice


def make_operator():
    gaussian = itk.GaussianOperator[itk.F, 3]()
    gaussian.SetVariance(1)
    gaussian.CreateDirectional()
    return gaussian


SHAPE = (12, 21, 34)
REALS = make_image(make_pixels(SHAPE, "float32") + 1)
OTHER_REALS = make_image(np.roll(np.asarray(REALS), 1, axis=2))
SMALL_REALS = make_image(np.asarray(REALS) / 50)
BYTES = make_image(make_pixels(SHAPE, "uint8"))
MASK = make_image((np.asarray(BYTES) > 150).astype("uint8") * 255)
BANDS = make_image(((np.indices(SHAPE)[2] % 16 < 7) ^ (np.asarray(BYTES) == 99)).astype("uint8") * 255)
LABELS = make_image(np.asarray(BYTES) // 50)
TWO_MODES = make_image(np.where(np.asarray(MASK), 150, 20).astype("uint8") + make_pixels(SHAPE, "uint8", 1) // 4)
FIELD = make_image(make_pixels((*SHAPE, 3), "float32") / 150)
BALL = itk.FlatStructuringElement[3].Ball(2)

F, UC, VF = type(REALS), type(BYTES), type(FIELD)
TENSORS = itk.Image[itk.SymmetricSecondRankTensor[itk.D, 3], 3]


def pixels_of(process):
    return itk.array_from_image(process.GetOutput())


def frequencies_of(process):
    histogram = process.GetOutput()
    return [histogram.GetFrequency(bin) for bin in range(histogram.Size())]


def getters(*names, arguments=()):
    return lambda process: [getattr(process, "Get" + name)(*arguments) for name in names]


@dataclass
class Case:
    """What New() gets. An input or a parameter that is a function stands for its result."""

    types: tuple
    inputs: tuple
    parameters: dict = field(default_factory=dict)
    read: object = pixels_of
    tolerance: float = 0  # As a share of the largest magnitude, where docs/filters.md does not say identical.


def each(names, *arguments, **options):
    return {name: Case(*arguments, **options) for name in names.split()}


def hessian():
    return itk.hessian_recursive_gaussian_image_filter(REALS, sigma=1.5)


def objectness():
    return itk.HessianToObjectnessMeasureImageFilter[TENSORS, F].New()


def turn():
    transform = itk.Euler3DTransform[itk.D].New()
    transform.SetRotation(0.1, 0, 0.2)
    return transform


STEPS = {"NumberOfIterations": 2, "TimeStep": 0.05}
GRID = {"OutputSpacing": REALS.GetSpacing(), "DisplacementField": FIELD}
BINS = {"HistogramSize": [16], "AutoMinimumMaximum": True}

CASES = {
    # Pixel by pixel.
    **each("Abs Cast Sqrt", (F, F), (REALS,)),
    **each("Exp Log Normalize Sigmoid", (F, F), (SMALL_REALS,), tolerance=1e-6),
    **each("Add Divide Maximum Minimum Multiply Subtract", (F, F, F), (REALS, OTHER_REALS)),
    **each("And Or", (UC, UC, UC), (BYTES, LABELS)),
    "BinaryThreshold": Case((F, UC), (REALS,), {"LowerThreshold": 90}),
    "Clamp": Case((F, UC), (make_image(np.asarray(REALS) * 2 - 100),)),
    "IntensityWindowing": Case((UC, UC), (BYTES,), {"WindowMinimum": 50, "WindowMaximum": 150}),
    "Mask": Case((F, UC, F), (REALS,), {"MaskImage": MASK}),
    "Not": Case((UC, UC), (MASK,)),
    "RescaleIntensity": Case((F, UC), (REALS,)),
    "ShiftScale": Case((F, F), (REALS,), {"Shift": -3, "Scale": 0.7}),
    "Threshold": Case((F,), (REALS,), {"Lower": 90}),
    # Statistics.
    **each(
        "HuangThreshold IntermodesThreshold IsoDataThreshold KittlerIllingworthThreshold LiThreshold "
        "MaximumEntropyThreshold MomentsThreshold OtsuThreshold RenyiEntropyThreshold ShanbhagThreshold "
        "TriangleThreshold YenThreshold",
        (UC, UC),
        (TWO_MODES,),
    ),
    **each("MaximumProjection MeanProjection MinimumProjection SumProjection", (F, F), (REALS,)),
    "ImageToHistogram": Case((F,), (REALS,), BINS, frequencies_of),
    "MaskedImageToHistogram": Case((F, UC), (REALS,), BINS | {"MaskImage": MASK}, frequencies_of),
    "MinimumMaximum": Case((F,), (REALS,), {}, getters("Minimum", "Maximum")),
    "OtsuMultipleThresholds": Case((F, F), (REALS,), {"NumberOfThresholds": 2}),
    "Statistics": Case((F,), (REALS,), {}, getters("Minimum", "Maximum", "Mean", "Sigma"), 1e-12),
    # Neighbourhoods.
    **each("BoxMean Mean Median", (UC, UC), (BYTES,), {"Radius": 1}),
    **each("GradientMagnitude Laplacian", (F, F), (REALS,)),
    **each("BinaryMedian VotingBinaryHoleFilling", (UC, UC), (MASK,)),
    "Bilateral": Case((F, F), (REALS,), {"DomainSigma": 1}),
    "Convolution": Case((F, F), (REALS,), {"KernelImage": make_image(make_pixels((3, 3, 3), "float32"))}),
    "DiscreteGaussian": Case((F, F), (REALS,), {"Variance": 1}),
    "Gradient": Case((F, itk.F, itk.F), (REALS,)),
    "NeighborhoodOperator": Case((F, F, itk.F), (REALS,), {"Operator": make_operator}),
    # Recursive and iterative smoothing, and features.
    **each(
        "GradientMagnitudeRecursiveGaussian LaplacianRecursiveGaussian RecursiveGaussian SmoothingRecursiveGaussian",
        (F, F),
        (REALS,),
        {"Sigma": 2},
    ),
    **each("CurvatureAnisotropicDiffusion GradientAnisotropicDiffusion", (F, F), (REALS,), STEPS, tolerance=1e-6),
    "CannyEdgeDetection": Case((F, F), (REALS,), {"Variance": 1, "LowerThreshold": 4, "UpperThreshold": 10}),
    "CurvatureFlow": Case((F, F), (REALS,), STEPS),
    "HessianRecursiveGaussian": Case((F,), (REALS,), {"Sigma": 2}),
    "HessianToObjectnessMeasure": Case((TENSORS, F), (hessian,), tolerance=1e-6),
    "MultiScaleHessianBasedMeasure": Case(
        (F, TENSORS, F),
        (REALS,),
        {"HessianToMeasureFilter": objectness, "SigmaMinimum": 1, "NumberOfSigmaSteps": 2},
        tolerance=1e-6,
    ),
    # Morphology and labels.
    **each(
        "BinaryDilate BinaryErode BinaryMorphologicalClosing BinaryMorphologicalOpening",
        (UC, UC, type(BALL)),
        (BANDS,),
        {"Radius": 1},
    ),
    **each(
        "BlackTopHat ClosingByReconstruction GrayscaleDilate GrayscaleErode GrayscaleMorphologicalClosing "
        "GrayscaleMorphologicalOpening MorphologicalGradient OpeningByReconstruction WhiteTopHat",
        (UC, UC, type(BALL)),
        (BYTES,),
        {"Kernel": BALL},
    ),
    **each("BinaryClosingByReconstruction", (UC, type(BALL)), (MASK,), {"Kernel": BALL}),
    **each("BinaryOpeningByReconstruction", (UC, type(BALL)), (MASK,), {"Radius": [1, 0, 0]}),
    **each("HMaxima HMinima", (UC, UC), (BYTES,), {"Height": 20}),
    "BinaryFillhole": Case((UC,), (MASK,)),
    "ConnectedComponent": Case((UC, itk.Image[itk.UL, 3]), (MASK,), {"FullyConnected": True}),
    "ConnectedThreshold": Case((UC, UC), (BYTES,), {"Upper": 120, "Seed": [0, 0, 0]}),
    "GrayscaleFillhole": Case((UC, UC), (BYTES,)),
    "LabelStatistics": Case(
        (F, UC), (REALS,), {"LabelInput": LABELS}, getters("Count", "Minimum", "Mean", "Sigma", arguments=[2]), 1e-12
    ),
    "ReconstructionByDilation": Case((UC, UC), (LABELS,), {"MaskImage": BYTES}),
    "ReconstructionByErosion": Case((UC, UC), (BYTES,), {"MaskImage": LABELS}),
    "RelabelComponent": Case((UC, UC), (LABELS,)),
    "SignedMaurerDistanceMap": Case((UC, F), (MASK,)),
    # Geometry and registration.
    **each("BinShrink Shrink", (F, F), (REALS,), {"ShrinkFactors": 2}),
    **each(
        "DemonsRegistration DiffeomorphicDemonsRegistration FastSymmetricForcesDemonsRegistration",
        (F, F, VF),
        (),
        {"FixedImage": REALS, "MovingImage": OTHER_REALS, "NumberOfIterations": 3},
    ),
    **each(
        "ExponentialDisplacementField InvertDisplacementField", (VF, VF), (FIELD,), {"MaximumNumberOfIterations": 2}
    ),
    "BSplineControlPoint": Case(
        (itk.Image[itk.Vector[itk.F, 1], 3],) * 2,
        (make_lattice,),
        {"Size": [9, 10, 11]},
        lambda process: [process.GetOutput().GetPixel(index)[0] for index in np.ndindex(9, 10, 11)],
    ),
    "BSplineDecomposition": Case((F, F), (REALS,)),
    "ComposeDisplacementFields": Case((VF, VF), (), {"DisplacementField": FIELD, "WarpingField": FIELD}),
    "N4BiasFieldCorrection": Case((F, UC, F), (REALS,), {"MaximumNumberOfIterations": [4]}, tolerance=1e-3),
    "Resample": Case((F, F), (REALS,), {"Transform": turn, "UseReferenceImage": True, "ReferenceImage": REALS}),
    "VectorNeighborhoodOperator": Case((VF, VF), (FIELD,), {"Operator": make_operator}),
    "Warp": Case((F, F, VF), (REALS,), GRID),
    "WarpVector": Case((VF, VF, VF), (FIELD,), GRID),
}
