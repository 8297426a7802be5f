#ifndef itkcl_tool_Demons_h
#define itkcl_tool_Demons_h

#include "FilterSetting.h"
#include "itkGaussianOperator.h"

namespace itkcl::tool
{
/** Vectors of up to two pixels, most of which stay in the image. */
template <typename TField>
typename TField::Pointer
MakeSampleField()
{
  auto field = MakeSampleImage<TField>();
  std::for_each_n(field->GetBufferPointer(), field->GetPixelContainer()->Size(), [](auto & vector) { vector /= 50; });
  return field;
}

template <typename TFilter>
void
WithFields(TFilter & filter)
{
  filter.SetDisplacementField(MakeSampleField<typename TFilter::InputFieldType>());
  filter.SetWarpingField(MakeSampleField<typename TFilter::InputFieldType>());
}

template <typename TFilter>
void
WithImages(TFilter & filter)
{
  filter.SetInput(MakeSampleField<typename TFilter::DisplacementFieldType>());
  filter.SetFixedImage(MakeSampleImage<typename TFilter::FixedImageType>());
  filter.SetMovingImage(MakeSampleImage<typename TFilter::MovingImageType>());
  filter.SetNumberOfIterations(1);
}

template <typename TFilter>
void
WithGaussianAlongX(TFilter & filter)
{
  itk::GaussianOperator<typename TFilter::ScalarValueType, TFilter::ImageDimension> gaussian;
  gaussian.CreateDirectional();
  filter.SetOperator(gaussian);
}
} // namespace itkcl::tool

#endif
