#ifndef itkcl_BoundaryView_h
#define itkcl_BoundaryView_h

#include "itkConstantBoundaryCondition.h"
#include "itkPeriodicBoundaryCondition.h"
#include "itkZeroFluxNeumannBoundaryCondition.h"
#include "itkcl/BoundaryCondition.h"
#include "itkcl/Views.h"

namespace itkcl
{
/** Whether ITK's neighbourhood operators compute each component of TImage's pixels as they would a scalar. They have no
 * valid result for an itk::VectorImage. */
template <typename TImage>
constexpr bool HasFixedComponents =
  IsDenseImage<TImage> && std::is_same_v<typename TImage::PixelType, typename TImage::InternalPixelType>;

/** One of ITK's boundary conditions, as it acts when `filter` reads windows of `radius`. Throws Unsupported for any
 * class but ITK's zero-flux, constant and periodic conditions, even one derived from them. */
template <typename TImage, typename TFilter>
BoundaryCondition
ViewOfBoundary([[maybe_unused]] const itk::ImageBoundaryCondition<TImage> * condition,
               [[maybe_unused]] const TFilter &                             filter,
               [[maybe_unused]] const typename TImage::SizeType &           radius)
{
  if constexpr (HasFixedComponents<TImage>)
  {
    const std::type_info & type = condition == nullptr ? typeid(void) : typeid(*condition);
    if (type == typeid(itk::ZeroFluxNeumannBoundaryCondition<TImage>))
    {
      return {};
    }
    if (type == typeid(itk::ConstantBoundaryCondition<TImage>))
    {
      const auto & pixel = static_cast<const itk::ConstantBoundaryCondition<TImage> *>(condition)->GetConstant();
      if constexpr (IsScalarImage<TImage>)
      {
        return { Boundary::Constant, { Scalar(pixel) } };
      }
      else
      {
        return { Boundary::Constant, std::vector<Scalar>(pixel.begin(), pixel.end()) };
      }
    }
    // ITK wraps once, around whatever happens to be buffered. Only for a whole image is that the image's period.
    const auto & size = filter.GetInput()->GetLargestPossibleRegion().GetSize();
    if (type == typeid(itk::PeriodicBoundaryCondition<TImage>) &&
        filter.GetOutput()->GetRequestedRegion() == filter.GetOutput()->GetLargestPossibleRegion() &&
        std::equal(radius.begin(), radius.end(), size.begin(), std::less_equal<>()))
    {
      return { Boundary::Periodic, {} };
    }
  }
  throw Unsupported("the boundary condition is not zero flux, constant, or periodic over a whole image");
}
} // namespace itkcl

#endif
