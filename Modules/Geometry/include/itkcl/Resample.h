#ifndef itkcl_Resample_h
#define itkcl_Resample_h

#include "itkcl/Cost.h"
#include "itkcl/DeviceRun.h"
#include "itkcl/Mapping.h"

namespace itkcl
{
/** One of ITK's interpolators, with its parameters. */
struct Interpolator
{
  enum class Kind : std::uint8_t
  {
    Unknown,
    Nearest,
    Linear,
    LinearLabels,
    LinearVectors,
    BSpline,
    WindowedSinc,
    Gaussian,
    GaussianLabels
  };

  /** SincTaps.cl knows these by number. */
  enum class Window : std::uint8_t
  {
    Cosine,
    Hamming,
    Welch,
    Lanczos,
    Blackman
  };

  Kind kind{ Kind::Unknown };

  /** For a B-spline or a windowed sinc: the pixels that it reads along an axis. */
  unsigned int taps{};

  /** Of a B-spline's coefficients, or of a window function. */
  ScalarType realType{ ScalarType::Float64 };

  Window window{};
  bool   isZeroOutside{}; ///< Whether a windowed sinc has the constant boundary condition.

  /** For a Gaussian, in pixels: what turns a distance into the error function's argument, and where it is cut off. */
  Triple scale{};
  Triple cutOff{};

  /** Replaces each number by ITK's error function of it. */
  void (*applyErrorFunction)(std::vector<double> &){};

  /** Whether ITK's interpolator works through the whole image as soon as it is given one. */
  bool
  PreparesWholeImage() const
  {
    return kind == Kind::BSpline || kind == Kind::LinearLabels;
  }
};

/** All that Resample() does to an image. */
struct Resampling
{
  Mapping      mapping;
  Interpolator interpolator;

  /** Beyond the input, the output is its nearest pixel, or else these bytes of one pixel. */
  bool              extrapolates{};
  std::vector<char> fill;

  /** Whether a result beyond the output type's range becomes the nearest within it, and is not just cast. */
  bool saturates{};
};

/** Makes the run's output from its primary input. Only B-spline interpolation needs all of that on one device. */
void
Resample(DeviceRun & run, Resampling resampling);

/** The cost of Resample(), for each pixel of the input. */
Cost
CostOfResample(const Resampling & resampling, std::uint64_t inputPixels, std::uint64_t outputPixels);
} // namespace itkcl

#endif
