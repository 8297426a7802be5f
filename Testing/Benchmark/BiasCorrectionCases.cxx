#include "Case.h"

#include "itkBSplineControlPointImageFilter.h"
#include "itkN4BiasFieldCorrectionImageFilter.h"

namespace itkcl::bench
{
namespace
{
/** Four levels of five iterations, on the magnitude of the tissue plus 100, with a full mask. No level converges, but
 * with a threshold each iteration must measure how near it is. */
template <unsigned int VDimension>
bool
RegisterN4()
{
  using Filter = itk::N4BiasFieldCorrectionImageFilter<itk::Image<float, VDimension>>;
  using Mask = typename Filter::MaskImageType;
  FilterAccess access = AccessTo<Filter>([](Filter & filter, double threshold) {
    filter.SetNumberOfFittingLevels(4);
    filter.SetMaximumNumberOfIterations(typename Filter::VariableSizeArrayType(4, 5U));
    filter.SetConvergenceThreshold(static_cast<float>(threshold));
  });
  access.allocateSecond = AllocateItkImage<Mask>;
  access.setSecond = [](itk::ProcessObject & filter, itk::DataObject & mask) {
    static_cast<Filter &>(filter).SetMaskImage(static_cast<Mask *>(&mask));
  };
  access.adjust = [](const HostImage & image, const HostImage & mask) {
    auto * const pixels = static_cast<float *>(image.pixels);
    std::for_each_n(pixels, image.region.Count(), [](float & pixel) { pixel = std::abs(pixel) + 100; });
    std::memset(mask.pixels, 1, mask.Bytes());
  };
  AddFilterCases(
    access,
    ScalarType::Float32,
    { "threshold", { 0, 1e-9 }, ScalarType::Float32, { 0 }, Content::Tissue, Content::Blank, { 256, 256, 256 } });
  return true;
}

/** From a lattice of N4's usual size, whose spacing says how large an image it spans. */
template <unsigned int VDimension>
bool
RegisterControlPoints()
{
  using Lattice = itk::Image<itk::Vector<float, 1>, VDimension>;
  using Filter = itk::BSplineControlPointImageFilter<Lattice>;
  FilterAccess access = AccessTo<Filter>([](Filter & filter, double order) {
    typename Filter::SizeType size;
    std::copy_n(filter.GetInput()->GetSpacing().begin(), VDimension, size.begin());
    filter.SetSize(size);
    filter.SetSplineOrder(static_cast<unsigned int>(order));
  });
  access.allocateInput = [](const Extent & size) {
    auto                          allocated = AllocateItkImage<Lattice>({ 11, 11, 11 });
    typename Lattice::SpacingType spacing;
    std::copy_n(size.begin(), VDimension, spacing.begin());
    static_cast<Lattice &>(*allocated.first).SetSpacing(spacing);
    return allocated;
  };
  AddFilterCases(access, ScalarType::Float32, { "order", { 3 }, ScalarType::Float32, {}, Content::Blank });
  return true;
}

[[maybe_unused]] const std::array registered{ RegisterN4<2>(),
                                              RegisterN4<3>(),
                                              RegisterControlPoints<2>(),
                                              RegisterControlPoints<3>() };
} // namespace
} // namespace itkcl::bench
