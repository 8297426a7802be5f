#ifndef itkcl_test_Recursive_h
#define itkcl_test_Recursive_h

#include "Parity.h"
#include "itkSymmetricSecondRankTensor.h"

namespace itkcl::test
{
template <typename T, unsigned int VDimension>
using Tensors = itk::Image<itk::SymmetricSecondRankTensor<T, VDimension>, VDimension>;

/** For results that must have ITK's bits. */
inline ParityOptions
Exactly(int trials = 4, const Extent & size = {})
{
  ParityOptions options{ trials, 12000 };
  options.region.size = size;
  options.tolerance = 0;
  return options;
}

/** MatchesItk() on images that have the four pixels along each axis that a recursive Gaussian needs. */
template <typename TFilter, typename TConfigure>
testing::AssertionResult
MatchesOnLongLines(const TConfigure &    configure,
                   const ParityOptions & options = Exactly(),
                   std::vector<double> (*measure)(TFilter &) = nullptr)
{
  const auto setUp = [&](TFilter & filter, Region region, Pattern pattern, Random & random) {
    for (std::int64_t & length : region.size)
    {
      length = std::max<std::int64_t>(length, 4);
    }
    const auto input = MakeImage<typename TFilter::InputImageType>(region, pattern, random);
    RandomizeGeometry(*input, random);
    filter.SetInput(input);
    configure(filter, random);
  };
  return MatchesItkWith<TFilter>(setUp, options, measure);
}

inline constexpr auto SetAnyScale = [](auto & filter, Random & random) {
  filter.SetSigma(random.Pick<double>({ 0.3, 1, 2.5, 8, 64 }));
  filter.SetNormalizeAcrossScale(random.Flip());
};
} // namespace itkcl::test

#endif
