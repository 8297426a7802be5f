#ifndef itkCLWarpImageFilter_h
#define itkCLWarpImageFilter_h

#include "itkCLInterpolatingImageFilter.h"
#include "itkWarpImageFilter.h"

namespace itk
{
/** \class CLWarpImageFilter
 * \brief WarpImageFilter on an OpenCL device, with the interpolators of CLResampleImageFilter.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TDisplacementField>
class ITK_TEMPLATE_EXPORT CLWarpImageFilter
  : public CLInterpolatingImageFilter<WarpImageFilter<TInputImage, TOutputImage, TDisplacementField>>
{
public:
  using Superclass = CLInterpolatingImageFilter<WarpImageFilter<TInputImage, TOutputImage, TDisplacementField>>;
  itkCLFilterMacro(CLWarpImageFilter);

protected:
  CLWarpImageFilter() = default;
  ~CLWarpImageFilter() override = default;

  void
  Complete(itkcl::Resampling & resampling) const final
  {
    using Kind = itkcl::Deformation::Kind;
    const Kind kind = this->m_DefFieldSameInformation ? Kind::AlignedField : Kind::ClampedField;
    resampling.mapping.Append(itkcl::DeformationBy(*this->GetDisplacementField(), kind));
    resampling.fill = itkcl::BytesOf<TOutputImage>(this->GetEdgePaddingValue());
  }
};
} // namespace itk

#endif
