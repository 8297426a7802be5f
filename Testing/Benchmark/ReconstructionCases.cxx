#include "Case.h"

#include "itkGrayscaleFillholeImageFilter.h"
#include "itkHMaximaImageFilter.h"

namespace itkcl::bench
{
namespace
{
template <typename TImage>
using HMaxima = itk::HMaximaImageFilter<TImage, TImage>;
template <typename TImage>
using Fillhole = itk::GrayscaleFillholeImageFilter<TImage, TImage>;

[[maybe_unused]] const std::array registered{
  Register<HMaxima>({ "height", { 10, 100 }, ScalarType::Int16, { 100 } }, [](auto & f, double v) { f.SetHeight(v); }),
  Register<Fillhole>({ "full", { 0, 1 }, ScalarType::Int16, { 0 } },
                     [](auto & f, double v) { f.SetFullyConnected(v != 0); })
};
} // namespace
} // namespace itkcl::bench
