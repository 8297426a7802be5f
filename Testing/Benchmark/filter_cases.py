"""A case for every substituted filter that itk or SimpleITK has, with the names and parameters of those in *Cases.cxx.

This says what to run in ITK's terms, and imports no ITK. The module `interfaces` runs it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

USUAL = ("uint8", "int16", "float")
INTEGERS = ("uint8", "int16")
BYTES, SHORTS, FLOATS = ("uint8",), ("int16",), ("float",)


class Given(NamedTuple):
    """What a case's settings may depend on."""

    value: float
    type: str
    size: tuple[int, ...]


class Image(NamedTuple):
    """An input: a content of the module `workloads`, and a term for its type. With a side, it is that small."""

    content: str
    term: str = "T"
    side: int | None = None


@dataclass(frozen=True)
class Series:
    filter: str
    signature: str  # The leading template arguments, as in the filter list.
    types: Sequence[str]
    parameter: str | None = None
    values: Sequence[float] = (0,)
    settings: Callable[[Given], dict] = lambda _: {}  # By setter. Each interface has methods for those that differ.
    inputs: dict[str, Image] = field(default_factory=lambda: TISSUE)  # By setter, in the order of Execute().
    dimensions: Sequence[int] = (2, 3)


class Case(NamedTuple):
    series: Series
    given: Given

    @property
    def name(self):
        name = f"{self.series.filter}/{self.given.type}/{'x'.join(map(str, self.given.size))}"
        return f"{name}/{self.series.parameter}={self.given.value:g}" if self.series.parameter else name


def list_cases(size, types=USUAL):
    return [
        Case(series, Given(value, pixel_type, tuple(size)))
        for series in SERIES
        for pixel_type in series.types
        for value in series.values
        if pixel_type in types and len(size) in series.dimensions
    ]


def on(content, term="T", **others):
    return {"Input": Image(content, term), **others}


def sets(setter=None, **fixed):
    """Gives the parameter's value to one setter, and constants to others."""
    return lambda given: fixed | ({setter: given.value} if setter else {})


def connectivity(**fixed):
    return lambda given: fixed | {"FullyConnected": bool(given.value)}


def shrink_factors(given):
    return {"ShrinkFactors": [given.value] * len(given.size)}


def seeds(given):
    lower, upper = (0, 128 + 30 * given.value) if given.type == "uint8" else (-32768, 300 * given.value)
    corners = [corner for corner in (0, 10, 20, 30) if corner < min(given.size)]
    return {"Lower": lower, "Upper": upper, "Seeds": [[c, c, 0][: len(given.size)] for c in corners]}


def gaussian_axis(given):
    return {"GaussianAxis": min(given.value, len(given.size) - 1)}


TISSUE, MASK, FIELD = on("tissue"), on("mask"), on("waves", "Vector<T>")
TWO_IMAGES = {"Input1": Image("tissue"), "Input2": Image("shifted")}
FIXED_AND_MOVING = {"FixedImage": Image("tissue"), "MovingImage": Image("shifted")}
WARPING_FIELD = Image("other_waves", "Vector<float>")
RADIUS, SIGMA, BALL, BOX = sets("Radius"), sets("Sigma"), sets("Ball"), sets("Box")
BINARY_BALL, BALLOT = sets("Ball", ForegroundValue=1), sets("Radius", ForegroundValue=1)
STEPS, ITERATIONS = sets("NumberOfIterations", TimeStep=0.0625), sets("NumberOfIterations")
MOST_ITERATIONS, PROJECTION = sets("MaximumNumberOfIterations"), sets("ProjectionDimension")
N4_LEVELS = sets("ConvergenceThreshold", Levels=[5] * 4)
N4_INPUTS = on("positive", MaskImage=Image("ones", "uint8"))
CALCULATORS = "Huang Intermodes IsoData KittlerIllingworth Li MaximumEntropy Moments RenyiEntropy Shanbhag Triangle Yen"

# fmt: off
SERIES = [
    Series("BinaryThreshold", "T,uint8", USUAL, settings=sets(LowerThreshold=100)),
    Series("Multiply", "T,T,T", USUAL, "constant", [3], sets("Constant2")),
    *(Series(name, "T,T,T", types, "images", [2], inputs=TWO_IMAGES)
      for name, types in {"Add": USUAL, "Divide": USUAL, "Subtract": FLOATS, "Maximum": FLOATS, "Minimum": SHORTS,
                          "And": BYTES, "Or": SHORTS}.items()),
    Series("Mask", "T,uint8,T", USUAL, "images", [2], inputs=on("tissue", MaskImage=Image("mask", "uint8"))),
    Series("Cast", "T,float", INTEGERS),
    Series("Cast", "T,int16", FLOATS),
    Series("Abs", "T,T", ("int16", "float")),
    Series("Sqrt", "T,T", FLOATS, inputs=on("positive")),
    Series("Log", "T,T", FLOATS, inputs=on("positive")),
    Series("Exp", "T,T", FLOATS, inputs=on("waves")),
    Series("Not", "T,T", INTEGERS, inputs=MASK),
    Series("Clamp", "T,T", USUAL, settings=sets(Bounds=(100, 200))),
    Series("Threshold", "T", USUAL, settings=sets(Lower=100, Upper=200)),
    Series("ShiftScale", "T,T", USUAL, settings=sets(Scale=100)),
    Series("RescaleIntensity", "T,T", USUAL, settings=sets(OutputMinimum=0, OutputMaximum=255)),
    Series("IntensityWindowing", "T,T", USUAL, settings=sets(WindowMinimum=40, WindowMaximum=200)),
    Series("Normalize", "T,T", FLOATS),
    Series("Normalize", "T,double", SHORTS),
    Series("Sigmoid", "T,T", USUAL, settings=sets(Alpha=100)),

    Series("Statistics", "T", USUAL),
    Series("MinimumMaximum", "T", USUAL),
    Series("ImageToHistogram", "T", USUAL),
    Series("MaskedImageToHistogram", "T,uint8", FLOATS, settings=sets(MaskValue=1),
           inputs=on("tissue", MaskImage=Image("mask", "uint8"))),
    Series("OtsuThreshold", "T,uint8", USUAL, "bins", [256, 4096], sets("NumberOfHistogramBins")),
    *(Series(name + "Threshold", "T,uint8", FLOATS, inputs=on("two_modes")) for name in CALCULATORS.split()),
    Series("MaximumProjection", "T,T", USUAL, "axis", [0, 2], PROJECTION, dimensions=[3]),
    Series("MinimumProjection", "T,T", FLOATS, "axis", [1], PROJECTION, dimensions=[3]),
    Series("MeanProjection", "T,double", INTEGERS, "axis", [0, 2], PROJECTION, dimensions=[3]),
    Series("MeanProjection", "T,T", FLOATS, "axis", [0, 2], PROJECTION, dimensions=[3]),
    Series("SumProjection", "T,T", FLOATS, "axis", [0, 2], PROJECTION, dimensions=[3]),

    Series("DiscreteGaussian", "T,T", USUAL, "sigma", [2, 10], lambda given: {"Variance": given.value**2}),
    Series("Median", "T,T", USUAL, "radius", [1, 2, 3], RADIUS),
    Series("Mean", "T,T", USUAL, "radius", [2, 8], RADIUS),
    Series("BoxMean", "T,T", USUAL, "radius", [2, 25], RADIUS),
    Series("BinaryMedian", "T,T", INTEGERS, "radius", [1, 3], BALLOT, MASK),
    Series("VotingBinaryHoleFilling", "T,T", BYTES, "radius", [1, 3], BALLOT, MASK),
    Series("NeighborhoodOperator", "T,T", FLOATS, "axis", [0, 2], gaussian_axis),
    *(Series("Convolution", "T", FLOATS, "length", [side], inputs=on("tissue", KernelImage=Image("ramp", side=side)))
      for side in (3, 7)),
    Series("Bilateral", "T,T", USUAL, "sigma", [0.75], sets("DomainSigma")),
    Series("Bilateral", "T,T", FLOATS, "sigma", [2], sets("DomainSigma")),
    Series("Gradient", "T", USUAL),
    Series("GradientMagnitude", "T,T", USUAL),
    Series("Laplacian", "T,T", FLOATS),

    Series("RecursiveGaussian", "T,T", USUAL, "axis", [0, 1], sets("Direction")),
    Series("SmoothingRecursiveGaussian", "T,T", USUAL, "sigma", [8], SIGMA),
    Series("GradientMagnitudeRecursiveGaussian", "T,T", USUAL, "sigma", [2], SIGMA),
    Series("LaplacianRecursiveGaussian", "T,T", FLOATS, "sigma", [2], SIGMA),
    Series("HessianRecursiveGaussian", "T", USUAL, "sigma", [2], SIGMA),
    Series("HessianToObjectnessMeasure", "Tensor<double>,T", FLOATS, "object", [1, 2],
           lambda given: {"ObjectDimension": min(given.value, len(given.size) - 1)}, on("tissue", "Tensor<double>")),
    Series("MultiScaleHessianBasedMeasure", "T,Tensor<double>,T", FLOATS, "scales", [1, 4],
           sets("VesselScales", SigmaMinimum=2, SigmaMaximum=8)),
    Series("BSplineDecomposition", "T,double", USUAL, "order", [3, 5], sets("SplineOrder")),
    *(Series(name, "T,T", FLOATS, "steps", [1, 5], STEPS)
      for name in ("GradientAnisotropicDiffusion", "CurvatureAnisotropicDiffusion", "CurvatureFlow")),
    Series("CurvatureFlow", "T,double", INTEGERS, "steps", [5], STEPS),

    Series("BinaryDilate", "T,T", BYTES, "ball", [1, 5, 20], BINARY_BALL, MASK),
    Series("BinaryDilate", "T,T", SHORTS, "ball", [5], BINARY_BALL, MASK),
    Series("BinaryErode", "T,T", BYTES, "ball", [5], BINARY_BALL, MASK),
    Series("BinaryMorphologicalClosing", "T,T", BYTES, "ball", [1, 5], BINARY_BALL, MASK),
    Series("BinaryMorphologicalOpening", "T,T", BYTES, "ball", [5], BINARY_BALL, MASK),
    Series("GrayscaleDilate", "T,T", USUAL, "ball", [1, 3, 10], BALL),
    Series("GrayscaleDilate", "T,T", USUAL, "box", [1, 7, 25], BOX),
    Series("GrayscaleErode", "T,T", SHORTS, "ball", [3], BALL),
    Series("GrayscaleMorphologicalClosing", "T,T", USUAL, "ball", [3], BALL),
    Series("GrayscaleMorphologicalOpening", "T,T", SHORTS, "box", [7], BOX),
    Series("WhiteTopHat", "T,T", SHORTS, "ball", [1, 3], BALL),
    Series("BlackTopHat", "T,T", BYTES, "ball", [3], BALL),
    Series("MorphologicalGradient", "T,T", SHORTS, "ball", [1, 3], BALL),

    Series("HMaxima", "T,T", USUAL, "height", [10, 100], sets("Height")),
    Series("HMinima", "T,T", SHORTS, "height", [100], sets("Height")),
    Series("GrayscaleFillhole", "T,T", USUAL, "full", [0, 1], connectivity()),
    Series("ReconstructionByDilation", "T,T", USUAL, inputs=on("lowered", MaskImage=Image("tissue"))),
    Series("ReconstructionByErosion", "T,T", SHORTS, inputs=on("tissue", MaskImage=Image("lowered"))),
    Series("OpeningByReconstruction", "T,T", SHORTS, "ball", [1, 3], BALL),
    Series("ClosingByReconstruction", "T,T", BYTES, "ball", [3], BALL),
    Series("SignedMaurerDistanceMap", "T,float", USUAL, inputs=MASK),
    Series("BinaryFillhole", "T", INTEGERS, "full", [0, 1], connectivity(ForegroundValue=1), MASK),
    Series("BinaryOpeningByReconstruction", "T", BYTES, "ball", [1, 3], BINARY_BALL, MASK),
    Series("BinaryClosingByReconstruction", "T", BYTES, "ball", [3], BINARY_BALL, MASK),
    # The package itk has no labels of 32 bits.
    Series("ConnectedComponent", "T,uint64", INTEGERS, "full", [0, 1], connectivity(), MASK),
    Series("ConnectedThreshold", "T,T", USUAL, "deviations", [1], seeds),

    Series("Resample", "T,T", USUAL, "order", [0, 1], sets("Order", Rotations=1)),
    Series("Resample", "T,T", FLOATS, "order", [3, 5], sets("Order", Rotations=1)),
    Series("Resample", "T,T", USUAL, "tiltedOrder", [1], sets("Order", Rotations=2), dimensions=[3]),
    Series("Resample", "T,T", FLOATS, "tiltedOrder", [3], sets("Order", Rotations=2), dimensions=[3]),
    Series("Warp", "T,T,Vector<float>", USUAL, "spacing", [1], inputs=on("tissue", DisplacementField=WARPING_FIELD)),
    Series("Shrink", "T,T", USUAL, "factor", [2, 4], shrink_factors),
    Series("BinShrink", "T,T", USUAL, "factor", [2, 16], shrink_factors),

    # The package itk has fields of floats, and SimpleITK fields of doubles.
    Series("DemonsRegistration", "T,T", USUAL, "iterations", [5], ITERATIONS, FIXED_AND_MOVING),
    *(Series(name + "DemonsRegistration", "T,T", FLOATS, "iterations", [5], ITERATIONS, FIXED_AND_MOVING)
      for name in ("FastSymmetricForces", "Diffeomorphic")),
    Series("InvertDisplacementField", "Vector<T>", FLOATS, "iterations", [1, 5], MOST_ITERATIONS, FIELD),
    Series("N4BiasFieldCorrection", "T,uint8,T", FLOATS, "threshold", [0, 1e-9], N4_LEVELS, N4_INPUTS),
    Series("N4BiasFieldCorrection", "T,uint8,int16", INTEGERS, "threshold", [0], N4_LEVELS, N4_INPUTS),
]
# fmt: on
