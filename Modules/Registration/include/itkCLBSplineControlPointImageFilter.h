#ifndef itkCLBSplineControlPointImageFilter_h
#define itkCLBSplineControlPointImageFilter_h

#include "itkBSplineControlPointImageFilter.h"
#include "itkCLImageFilter.h"
#include "itkcl/SplineSampling.h"

namespace itk
{
/** \class CLBSplineControlPointImageFilter
 * \brief BSplineControlPointImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLBSplineControlPointImageFilter
  : public CLImageFilter<BSplineControlPointImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<BSplineControlPointImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLBSplineControlPointImageFilter);

protected:
  CLBSplineControlPointImageFilter() = default;
  ~CLBSplineControlPointImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { true, false };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    return { 85, TInputImage::ImageDimension == 2 ? 150 : 30, 0.1 };
  }

  /** ITK's requests fail in a second update, once the first has given the output a size of its own. */
  void
  EnlargeOutputRequestedRegion(DataObject * output) final
  {
    output->SetRequestedRegionToLargestPossibleRegion();
  }

  void
  GenerateInputRequestedRegion() final
  {
    const_cast<TInputImage *>(this->GetInput())->SetRequestedRegionToLargestPossibleRegion();
  }

  /** Until it runs, ITK's filter gives its output the geometry of the lattice. */
  itkcl::DeviceStage::Images
  Prepare() final
  {
    const TInputImage & lattice = *this->GetInput();
    const auto          size = this->GetSize();
    if (size.CalculateProductOfElements() == 0 ||
        lattice.GetBufferedRegion() != typename TInputImage::RegionType(lattice.GetLargestPossibleRegion().GetSize()))
    {
      throw itkcl::Unsupported("the size is not set, or the lattice is not all there from index 0");
    }
    TOutputImage & output = *this->GetOutput();
    output.SetOrigin(this->GetOrigin());
    output.SetSpacing(this->GetSpacing());
    output.SetRegions(size);
    output.SetDirection(this->GetDirection());

    auto images = this->PrepareFor(lattice);
    if (!itkcl::TraitsOf(images.input.type).isFloat)
    {
      throw itkcl::Unsupported("the control points are integers");
    }
    images.requestedPixels = images.output.region.Count();
    return images;
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    itkcl::SplineAxes axes;
    for (unsigned int axis = 0; axis < TInputImage::ImageDimension; ++axis)
    {
      axes.push_back(itkcl::SampleByIndex({ this->GetSize()[axis],
                                            this->GetSpacing()[axis],
                                            this->GetInput()->GetBufferedRegion().GetSize(axis),
                                            this->GetSplineOrder()[axis],
                                            this->GetCloseDimension()[axis] != 0 }));
    }
    run.GenerateOutputFrom({ itkcl::Source::AllOf(run.GetInput()) },
                           [&](const auto & inputs, const auto & output, const auto & slab) {
                             itkcl::LatticeExpansion(run.GetQueue(), axes, slab).Run(inputs[0], output);
                           });
  }
};
} // namespace itk

#endif
