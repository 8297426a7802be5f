#include "itkcl/LogHistogram.h"

#include "itkMath.h"
#include "vnl/algo/vnl_fft_1d.h"

namespace itkcl
{
namespace
{
using Signal = std::vector<std::complex<double>>;

/** Centred on the first element, with a width in bins. */
Signal
MakeGaussian(std::size_t length, float fullWidth)
{
  const auto decay = static_cast<float>(4 * std::log(2.0) / (fullWidth * fullWidth));
  const auto peak = static_cast<float>(2 * std::sqrt(std::log(2.0) / itk::Math::pi) / fullWidth);
  Signal     gaussian(length, peak);
  for (std::size_t i = 1; i <= length / 2; ++i)
  {
    const auto distance = static_cast<float>(i);
    gaussian[i] = gaussian[length - i] = peak * std::exp(-distance * distance * decay);
  }
  return gaussian;
}
} // namespace

std::vector<float>
Sharpen(const LogHistogram & histogram, float fullWidthAtHalfMaximum, float wienerNoise)
{
  // The logarithm in float can pad a power of two to four times its length, as in ITK.
  const LogBins &   bins = histogram.bins;
  const double      octaves = std::ceil(std::log(static_cast<float>(bins.count)) / std::log(2.0));
  const std::size_t length = std::size_t{ 2 } << static_cast<int>(octaves);
  const std::size_t margin = (length - bins.count) / 2;

  vnl_fft_1d<double> fft(static_cast<int>(length));
  Signal             blur = MakeGaussian(length, fullWidthAtHalfMaximum / bins.spacing);
  fft.fwd_transform(blur);
  const auto filter = [&](Signal & signal, const auto & gainOf) {
    fft.fwd_transform(signal);
    for (std::size_t i = 0; i < length; ++i)
    {
      signal[i] *= gainOf(blur[i]);
    }
    fft.bwd_transform(signal);
  };

  Signal density(length);
  std::copy(histogram.counts.begin(), histogram.counts.end(), density.begin() + margin);
  filter(density, [&](std::complex<double> gain) { return gain.real() / (std::norm(gain) + wienerNoise); });

  Signal moment(length);
  for (std::size_t i = 0; i < length; ++i)
  {
    const float centre = bins.first + (static_cast<float>(i) - static_cast<float>(margin)) * bins.spacing;
    density[i] = std::max(density[i].real(), 0.0);
    moment[i] = centre * density[i].real();
  }
  for (Signal * const signal : { &density, &moment })
  {
    filter(*signal, [](std::complex<double> gain) { return gain; });
  }

  std::vector<float> expected;
  for (std::size_t i = margin; i < margin + bins.count; ++i)
  {
    expected.push_back(density[i].real() == 0 ? 0 : static_cast<float>(moment[i].real() / density[i].real()));
  }
  return expected;
}
} // namespace itkcl
