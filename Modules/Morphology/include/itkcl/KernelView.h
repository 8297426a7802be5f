#ifndef itkcl_KernelView_h
#define itkcl_KernelView_h

#include "itkFlatStructuringElement.h"
#include "itkcl/GrayscaleMorphology.h"
#include "itkcl/Views.h"

/** \file
 * ITK's kernels as the layers below the filters know them.
 */

namespace itkcl
{
/** The offsets that are set in a kernel. This is all that the binary filters read of it. */
template <typename TKernel>
StructuringElement
ToElement(const TKernel & kernel)
{
  return { ToExtent(kernel.GetRadius()), std::vector<bool>(kernel.Begin(), kernel.End()) };
}

/** The kernel, if it is a FlatStructuringElement that is made of lines; else null. */
template <typename TKernel>
auto
AsDecomposable(const TKernel & kernel)
{
  const auto * flat = dynamic_cast<const itk::FlatStructuringElement<TKernel::NeighborhoodDimension> *>(&kernel);
  return flat != nullptr && flat->GetDecomposable() ? flat : nullptr;
}

/** The element that one of ITK's greyscale algorithms applies. Those that go line by line ignore the kernel's values.
 * Throws Unsupported if the lines make no box, since the result then depends on how ITK's threads split the image. */
template <typename TKernel>
StructuringElement
ToGrayscaleElement(const TKernel & kernel, ItkAlgorithm algorithm)
{
  const Extent radius = ToExtent(kernel.GetRadius());
  if (algorithm == ItkAlgorithm::Histogram)
  {
    return ToElement(kernel);
  }
  if (algorithm == ItkAlgorithm::Basic)
  {
    std::vector<bool> mask(kernel.Size());
    std::transform(kernel.Begin(), kernel.End(), mask.begin(), [](auto value) { return value > decltype(value){}; });
    return { radius, mask };
  }

  using Flat = itk::FlatStructuringElement<TKernel::NeighborhoodDimension>;
  typename Flat::DecompType linesOfBox;
  for (unsigned int axis = 0; axis < TKernel::NeighborhoodDimension; ++axis)
  {
    if (radius[axis] > 0)
    {
      linesOfBox.emplace_back(0.0F)[axis] = static_cast<float>(2 * radius[axis] + 1);
    }
  }
  const Flat * flat = AsDecomposable(kernel);
  if (flat == nullptr || flat->GetLines() != linesOfBox)
  {
    throw Unsupported("the structuring element is made of lines other than those of a box");
  }
  return StructuringElement(radius);
}

/** The algorithm of a new TFilter, one of ITK's greyscale filters, with this kernel. Throws as that does if the kernel
 * does not suit the `forced` one. */
template <typename TFilter, typename TAlgorithm = typename TFilter::AlgorithmEnum>
TAlgorithm
AlgorithmOf(const typename TFilter::KernelType & kernel, const std::optional<TAlgorithm> & forced = {})
{
  // ITK would copy such a kernel twice, which for a large box takes longer than the whole run.
  if (AsDecomposable(kernel) != nullptr)
  {
    return forced.value_or(TAlgorithm::ANCHOR);
  }
  const auto filter = TFilter::New();
  filter->SetKernel(kernel);
  filter->SetAlgorithm(forced.value_or(filter->GetAlgorithm()));
  return filter->GetAlgorithm();
}
} // namespace itkcl

#endif
