#ifndef itkCLResampleImageFilter_h
#define itkCLResampleImageFilter_h

#include "itkCLInterpolatingImageFilter.h"
#include "itkNearestNeighborExtrapolateImageFunction.h"
#include "itkResampleImageFilter.h"
#include "itkcl/TransformView.h"

namespace itk
{
/** \class CLResampleImageFilter
 * \brief ResampleImageFilter on an OpenCL device.
 *
 * Interpolators: nearest neighbour and linear; and for scalars, B-spline, windowed sinc of radius 2 to 5, Gaussian,
 * label Gaussian and generic label with linear interpolation. Transforms: identity, translation, matrix and offset,
 * B-spline, displacement field, and composites of those. For any other class, ITK's code runs.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage,
          typename TOutputImage,
          typename TInterpolatorPrecisionType = double,
          typename TTransformPrecisionType = TInterpolatorPrecisionType>
class ITK_TEMPLATE_EXPORT CLResampleImageFilter
  : public CLInterpolatingImageFilter<
      ResampleImageFilter<TInputImage, TOutputImage, TInterpolatorPrecisionType, TTransformPrecisionType>>
{
public:
  using Superclass = CLInterpolatingImageFilter<
    ResampleImageFilter<TInputImage, TOutputImage, TInterpolatorPrecisionType, TTransformPrecisionType>>;
  itkCLFilterMacro(CLResampleImageFilter);

  /** ITK gives the interpolator its image already here. */
  void
  GenerateInputRequestedRegion() override
  {
    if (this->InterpolatorPreparesWholeImage())
    {
      const_cast<TInputImage *>(this->GetInput())->SetRequestedRegionToLargestPossibleRegion();
    }
    else
    {
      Superclass::GenerateInputRequestedRegion();
    }
  }

protected:
  CLResampleImageFilter() = default;
  ~CLResampleImageFilter() override = default;

  void
  Complete(itkcl::Resampling & resampling) const final
  {
    if (!std::is_same_v<TInterpolatorPrecisionType, TTransformPrecisionType>)
    {
      throw itkcl::Unsupported("the interpolator and the transform differ in precision");
    }
    const auto * const extrapolator = this->GetExtrapolator();
    if (extrapolator != nullptr &&
        typeid(*extrapolator) !=
          typeid(NearestNeighborExtrapolateImageFunction<TInputImage, TInterpolatorPrecisionType>))
    {
      throw itkcl::Unsupported("the extrapolator is of an unknown class");
    }
    itkcl::AppendTransform(resampling.mapping, *this->GetTransform());
    if (this->GetTransform()->GetTransformCategory() == TransformBaseTemplateEnums::TransformCategory::Linear)
    {
      resampling.mapping.scannedRegion = itkcl::ToRegion(this->GetOutput()->GetLargestPossibleRegion());
    }
    resampling.extrapolates = extrapolator != nullptr;
    resampling.fill = itkcl::BytesOf<TOutputImage>(this->GetDefaultPixelValue());
    resampling.saturates = true;
  }
};
} // namespace itk

#endif
