#ifndef itkCLWarpVectorImageFilter_h
#define itkCLWarpVectorImageFilter_h

#include "itkCLInterpolatingImageFilter.h"
#include "itkWarpVectorImageFilter.h"

namespace itk
{
/** \class CLWarpVectorImageFilter
 * \brief WarpVectorImageFilter on an OpenCL device, for displacement fields and the default interpolator.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TDisplacementField>
class ITK_TEMPLATE_EXPORT CLWarpVectorImageFilter
  : public CLInterpolatingImageFilter<WarpVectorImageFilter<TInputImage, TOutputImage, TDisplacementField>>
{
public:
  using Superclass = CLInterpolatingImageFilter<WarpVectorImageFilter<TInputImage, TOutputImage, TDisplacementField>>;
  itkCLFilterMacro(CLWarpVectorImageFilter);

protected:
  CLWarpVectorImageFilter() = default;
  ~CLWarpVectorImageFilter() override = default;

  void
  Complete(itkcl::Resampling & resampling) const final
  {
    const auto & field = *static_cast<const TDisplacementField *>(ProcessObject::GetInput(1));
    resampling.mapping.Append(itkcl::DeformationBy(field, itkcl::Deformation::Kind::AlignedField));
    resampling.fill = itkcl::BytesOf<TOutputImage>(this->GetEdgePaddingValue());
  }
};
} // namespace itk

#endif
