#ifndef itkCLProjectionImageFilter_h
#define itkCLProjectionImageFilter_h

#include "itkCLImageFilter.h"
#include "itkcl/Projection.h"

namespace itk
{
/** \class CLProjectionImageFilter
 * \brief Runs TFilter, a ProjectionImageFilter that keeps its totals as TAccumulate, on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TFilter, itkcl::Projection::Kind VKind, typename TAccumulate>
class ITK_TEMPLATE_EXPORT CLProjectionImageFilter : public CLImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLProjectionImageFilter);

protected:
  CLProjectionImageFilter() = default;
  ~CLProjectionImageFilter() override = default;

  /** ITK compares pixels as wholes, and converts them before it adds them to a total of another type. */
  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    constexpr bool adds = VKind == itkcl::Projection::Kind::Sum || VKind == itkcl::Projection::Kind::Mean;
    return { adds && std::is_same_v<typename TFilter::InputImagePixelType, typename TFilter::OutputImagePixelType>,
             true };
  }

  /** Across the rows, ITK misses the cache in a large image. */
  itkcl::Cost
  EstimateCost() const final
  {
    return { this->GetProjectionDimension() == 0 ? 3.0 : 4.5, 9 };
  }

  itkcl::DeviceStage::Images
  Prepare() final
  {
    return this->PrepareFor(*this->GetInput());
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    constexpr unsigned int dimension = TFilter::InputImageDimension;
    using Component = decltype(itkcl::detail::ComponentOf(static_cast<TAccumulate *>(nullptr)));
    itkcl::Projection projection{ VKind, itkcl::ScalarTypeOf<Component>(), this->GetProjectionDimension() };

    const auto & output = *this->GetOutput();
    auto         part = this->GetInput()->GetLargestPossibleRegion();
    for (unsigned int axis = 0; axis < std::min<std::size_t>(dimension, projection.size.size()); ++axis)
    {
      if (axis != projection.axis)
      {
        // In an output with one dimension fewer, the last axis takes the place of the projected one.
        const unsigned int outputAxis = axis < TFilter::OutputImageDimension ? axis : projection.axis;
        part.SetIndex(axis, output.GetBufferedRegion().GetIndex(outputAxis));
        part.SetSize(axis, output.GetBufferedRegion().GetSize(outputAxis));
        projection.outputStrides[axis] = output.GetOffsetTable()[outputAxis];
      }
      projection.size[axis] = part.GetSize(axis);
    }
    projection.part = itkcl::RegionOf(*this->GetInput(), part);
    itkcl::GenerateProjection(run, projection);
  }
};
} // namespace itk

#endif
