#ifndef itkCLVectorNeighborhoodOperatorImageFilter_h
#define itkCLVectorNeighborhoodOperatorImageFilter_h

#include "itkCLImageFilter.h"
#include "itkVectorNeighborhoodOperatorImageFilter.h"
#include "itkcl/VectorConvolution.h"

#include <future>

namespace itk
{
/** \class CLVectorNeighborhoodOperatorImageFilter
 * \brief VectorNeighborhoodOperatorImageFilter on an OpenCL device.
 *
 * A program can set the operator through ITK's class, which does not give it back. So this filter measures it, as the
 * response of ITK's code to an impulse.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLVectorNeighborhoodOperatorImageFilter
  : public CLImageFilter<VectorNeighborhoodOperatorImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<VectorNeighborhoodOperatorImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLVectorNeighborhoodOperatorImageFilter);

  void
  Modified() const final
  {
    if (!m_IsInTrial)
    {
      Superclass::Modified();
    }
  }

protected:
  CLVectorNeighborhoodOperatorImageFilter() = default;
  ~CLVectorNeighborhoodOperatorImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { true };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    const double products = static_cast<double>(m_Box.GetNumberOfPixels()) * TInputImage::PixelType::Dimension;
    return { 5 + 0.9 * TInputImage::ImageDimension * products, 20 + 2.2 * products };
  }

  itkcl::DeviceStage::Images
  Prepare() final
  {
    const itkcl::DeviceStage::Images images = Superclass::Prepare();
    m_Box = this->MeasureBox();
    return images;
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    // Measuring costs what ITK's code takes, on one core, for as many pixels as there are weights.
    if (m_Box.GetNumberOfPixels() > std::max<std::uint64_t>(4096, run.GetOutputRegion().Count() / 100))
    {
      throw itkcl::Unsupported("the operator is too large to measure");
    }
    const itkcl::WeightedWindow box = this->MeasureWeights();
    itkcl::RequireFinite(box);
    run.GenerateOutput(box.radius, [&](const auto & input, const auto & output, const auto & slab) {
      itkcl::ConvolveVectors(run.GetQueue(), input, output, slab, box);
    });
  }

private:
  using RegionType = typename TInputImage::RegionType;

  /** While it lives, the filter has another input, unmodified by that. Its output is restored afterwards too. */
  class ScopedTrial
  {
  public:
    ITK_DISALLOW_COPY_AND_MOVE(ScopedTrial);

    ScopedTrial(Self & filter, TInputImage * input)
      : m_Filter(filter)
    {
      filter.m_IsInTrial = true;
      filter.SetPrimaryInput(input);
    }

    ~ScopedTrial()
    {
      m_Output.SetPixelContainer(m_Pixels);
      m_Output.SetBufferedRegion(m_Buffered);
      m_Output.SetRequestedRegion(m_Requested);
      m_Filter.SetPrimaryInput(m_Input);
      m_Filter.m_IsInTrial = false;
    }

  private:
    Self &                                       m_Filter;
    DataObject::Pointer                          m_Input{ m_Filter.GetPrimaryInput() };
    TOutputImage &                               m_Output{ *m_Filter.GetOutput() };
    typename TOutputImage::PixelContainerPointer m_Pixels{ m_Output.GetPixelContainer() };
    RegionType                                   m_Buffered{ m_Output.GetBufferedRegion() };
    RegionType                                   m_Requested{ m_Output.GetRequestedRegion() };
  };

  /** Holds any operator, and counts its pixels without overflow. */
  static RegionType
  VastRegion()
  {
    RegionType region;
    region.PadByRadius(OffsetValueType{ 1 } << (60 / TInputImage::ImageDimension - 1));
    return region;
  }

  /** What the pixel at index 0 requests of an image without edges. */
  RegionType
  MeasureBox()
  {
    const auto endless = TInputImage::New();
    endless->SetLargestPossibleRegion(VastRegion());
    const ScopedTrial trial(*this, endless);
    this->GetOutput()->SetRequestedRegion(RegionType(RegionType::SizeType::Filled(1)));
    this->GenerateInputRequestedRegion();
    return endless->GetRequestedRegion();
  }

  itkcl::WeightedWindow
  MeasureWeights()
  {
    const auto impulse = TInputImage::New();
    impulse->SetRegions(m_Box);
    impulse->AllocateInitialized();
    impulse->GetPixel({})[0] = 1;

    const ScopedTrial trial(*this, impulse);
    TOutputImage &    response = *this->GetOutput();
    response.SetPixelContainer(TOutputImage::PixelContainer::New());
    response.SetBufferedRegion(m_Box);
    response.Allocate();

    // This is no share of such a request, and only the updating thread sends events, so observers see nothing of it.
    response.SetRequestedRegion(VastRegion());
    const auto thread = this->HasObserver(ProgressEvent()) ? std::launch::async : std::launch::deferred;
    std::async(thread, [this] { this->DynamicThreadedGenerateData(m_Box); }).get();

    itkcl::WeightedWindow box{ itkcl::ToExtent(m_Box.GetUpperIndex()), {} };
    for (SizeValueType left = m_Box.GetNumberOfPixels(); left > 0; --left)
    {
      box.weights.push_back(response.GetBufferPointer()[left - 1][0]);
    }
    return box;
  }

  RegionType m_Box;
  bool       m_IsInTrial{};
};
} // namespace itk

#endif
