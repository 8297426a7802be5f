#ifndef itkCLRescaleIntensityImageFilter_h
#define itkCLRescaleIntensityImageFilter_h

#include "itkCLPointwiseImageFilter.h"
#include "itkRescaleIntensityImageFilter.h"
#include "itkcl/Statistics.h"

#include <optional>

namespace itk
{
/** \class CLRescaleIntensityImageFilter
 * \brief RescaleIntensityImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLRescaleIntensityImageFilter
  : public CLPointwiseImageFilter<RescaleIntensityImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLPointwiseImageFilter<RescaleIntensityImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLRescaleIntensityImageFilter);

  using typename Superclass::InputPixelType;
  using typename Superclass::RealType;

  const InputPixelType &
  GetInputMinimum() const final
  {
    return m_Mapping ? m_Mapping->minimum : Superclass::GetInputMinimum();
  }

  const InputPixelType &
  GetInputMaximum() const final
  {
    return m_Mapping ? m_Mapping->maximum : Superclass::GetInputMaximum();
  }

  const RealType &
  GetScale() const final
  {
    return m_Mapping ? m_Mapping->scale : Superclass::GetScale();
  }

  const RealType &
  GetShift() const final
  {
    return m_Mapping ? m_Mapping->shift : Superclass::GetShift();
  }

  /** Only ITK's code calls this, and its results then hold. */
  void
  BeforeThreadedGenerateData() final
  {
    m_Mapping.reset();
    Superclass::BeforeThreadedGenerateData();
  }

  void
  PrintSelf(std::ostream & os, Indent indent) const final
  {
    Superclass::PrintSelf(os, indent);
    os << indent << "Scale and shift (last run): " << this->GetScale() << ", " << this->GetShift() << '\n';
  }

protected:
  CLRescaleIntensityImageFilter() = default;
  ~CLRescaleIntensityImageFilter() override = default;

  /** ITK finds the extremes on one thread. */
  itkcl::Cost
  EstimateCost() const final
  {
    return { 4, 31, 0.4, 1, true };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    const auto lowest = this->GetOutputMinimum();
    const auto highest = this->GetOutputMaximum();
    if (lowest > highest)
    {
      Superclass::BeforeThreadedGenerateData(); // Throws, before it reads a pixel.
    }
    const TInputImage & input = *this->GetInput();
    const Mapping       mapping =
      MapOnto(itkcl::ComputeExtremes(run, { run.GetInput() }, itkcl::RegionOf(input, input.GetRequestedRegion())),
              lowest,
              highest);
    this->Generate(run, itkcl::Formula::RescaleIntensity, mapping.scale, mapping.shift, lowest, highest);

    m_Mapping = mapping;
    this->GetFunctor().SetMinimum(lowest);
    this->GetFunctor().SetMaximum(highest);
    this->GetFunctor().SetFactor(mapping.scale);
    this->GetFunctor().SetOffset(mapping.shift);
  }

private:
  struct Mapping
  {
    InputPixelType minimum;
    InputPixelType maximum;
    RealType       scale;
    RealType       shift;
  };

  /** For a constant image, ITK takes the range from zero to its value. */
  static Mapping
  MapOnto(const itkcl::Extremes & extremes, RealType lowest, RealType highest)
  {
    const auto minimum = extremes.minimum.As<InputPixelType>();
    const auto maximum = extremes.maximum.As<InputPixelType>();
    const auto start = Math::AlmostEquals(minimum, maximum) ? InputPixelType{} : minimum;
    const auto scale = Math::AlmostEquals(start, maximum)
                         ? 0
                         : (highest - lowest) / (static_cast<RealType>(maximum) - static_cast<RealType>(start));
    return { minimum, maximum, scale, lowest - static_cast<RealType>(minimum) * scale };
  }

  std::optional<Mapping> m_Mapping;
};
} // namespace itk

#endif
