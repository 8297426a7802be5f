#ifndef itkCLDemonsFilter_h
#define itkCLDemonsFilter_h

#include "itkCLDemonsFunction.h"
#include "itkCLFiniteDifferenceImageFilter.h"
#include "itkGaussianOperator.h"
#include "itkcl/FieldViews.h"

namespace itk
{
/** \class CLDemonsFilter
 * \brief The base of the demons registration filters on an OpenCL device.
 *
 * ITK's code runs if the difference function or its linear interpolator has been replaced.
 *
 * \ingroup CLFilters
 */
template <typename TFilter>
class ITK_TEMPLATE_EXPORT CLDemonsFilter : public CLFiniteDifferenceImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLDemonsFilter);

protected:
  using FunctionType = CLDemonsFunction<typename TFilter::DemonsRegistrationFunctionType>;
  using typename CLFiniteDifferenceImageFilter<TFilter>::Solver;

  CLDemonsFilter() { this->SetDifferenceFunction(FunctionType::New()); }
  ~CLDemonsFilter() override = default;

  /** Adds what is particular to the method, and tells the function what ITK's InitializeIteration() would. */
  virtual void
  DescribeMethod(FunctionType & function, itkcl::DemonsSettings & settings) = 0;

  /** DescribeMethod() for the filters that use ESMDemonsRegistrationFunction. */
  template <typename TFunction>
  void
  DescribeEsm(TFunction & function, itkcl::DemonsSettings & settings)
  {
    if (!this->GetFixedImage()->IsCongruentImageGeometry(this->GetOutput(),
                                                         TFilter::GetGlobalDefaultCoordinateTolerance(),
                                                         TFilter::GetGlobalDefaultDirectionTolerance()))
    {
      throw itkcl::Unsupported("the initial field does not lie on the fixed image's grid");
    }
    function.SetDisplacementField(this->GetOutput());
    settings.gradient = static_cast<itkcl::DemonsGradient>(function.GetUseGradientType());
    settings.longestStep = function.GetMaximumUpdateStepLength();
    settings.sumsAsItk6 = ITK_VERSION_MAJOR >= 6;
  }

  /** For a method whose iteration is so many times the work of the classic one. */
  itkcl::Cost
  CostOfIterations(double work) const
  {
    // The limit is often only a guard, with convergence expected long before.
    work *= std::min<IdentifierType>(this->GetNumberOfIterations(), 100);
    constexpr bool isVolume = TFilter::ImageDimension > 2;
    return { (isVolume ? 310 : 110) * work, (isVolume ? 400 : 240) * work, 1.5 };
  }

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { true };
  }

  itkcl::DeviceStage::Images
  Prepare() final
  {
    return this->PrepareFor(*this->GetFixedImage());
  }

  Solver
  MakeSolver(itkcl::DeviceRun & run) final
  {
    const auto & fixed = *this->GetFixedImage();
    const auto & moving = *this->GetMovingImage();
    itkcl::RequireWhole(run, fixed);
    itkcl::RequireWhole(run, *this->GetOutput());
    this->Describe(this->GetFunction()); // Refuses before anything is uploaded.
    const itkcl::DemonsImages images{ itkcl::FetchPlaced(run, fixed),
                                      itkcl::FetchPlaced(run, moving),
                                      itkcl::SpaceOf(*this->GetOutput()),
                                      itkcl::ToTriple(fixed.GetSpacing()),
                                      itkcl::ToTriple(moving.GetSpacing()),
                                      itkcl::ToColumns(fixed.GetDirection()),
                                      itkcl::ToColumns(moving.GetInverseDirection()) };
    const bool                startsFromZeros = !this->m_IsInitialized && this->GetInput() == nullptr;

    return { [this, &run, images, startsFromZeros](const itkcl::DeviceImage & current,
                                                   const itkcl::DeviceImage & next) {
      FunctionType &        function = this->GetFunction();
      itkcl::DemonsSettings settings = this->Describe(function);
      if (settings.method == itkcl::DemonsMethod::Classic && startsFromZeros && this->GetElapsedIterations() == 0)
      {
        settings.fieldSmoothing.clear();
      }
      if (const auto measures = itkcl::IterateDemons(run.GetQueue(), images, settings, current, next))
      {
        function.SetMeasures(*measures);
      }
      this->SetRMSChange(function.GetRMSChange());
    } };
  }

private:
  FunctionType &
  GetFunction() const
  {
    auto * const function = dynamic_cast<FunctionType *>(this->GetDifferenceFunction().GetPointer());
    const auto * interpolator = function == nullptr ? nullptr : function->GetMovingImageInterpolator();
    if (interpolator == nullptr || typeid(*interpolator) != typeid(typename FunctionType::DefaultInterpolatorType))
    {
      throw itkcl::Unsupported("the difference function, or its linear interpolator, has been replaced");
    }
    return *function;
  }

  itkcl::DemonsSettings
  Describe(FunctionType & function)
  {
    function.SetFixedImage(this->GetFixedImage());
    function.SetMovingImage(this->GetMovingImage());
    function.GetMovingImageInterpolator()->SetInputImage(this->GetMovingImage());

    itkcl::DemonsSettings settings;
    settings.smallestDifference = function.GetIntensityDifferenceThreshold();
    if (this->GetSmoothDisplacementField())
    {
      settings.fieldSmoothing = this->DescribeGaussian(this->GetStandardDeviations());
    }
    if (this->GetSmoothUpdateField())
    {
      settings.updateSmoothing = this->DescribeGaussian(this->GetUpdateFieldStandardDeviations());
    }
    this->DescribeMethod(function, settings);
    return settings;
  }

  std::vector<itkcl::WeightedWindow>
  DescribeGaussian(const typename TFilter::StandardDeviationsType & deviations) const
  {
    std::vector<itkcl::WeightedWindow> boxes;
    for (unsigned int axis = 0; axis < TFilter::ImageDimension; ++axis)
    {
      GaussianOperator<typename TFilter::OutputPixelValueType, TFilter::ImageDimension> gaussian;
      gaussian.SetDirection(axis);
      gaussian.SetVariance(deviations[axis] * deviations[axis]);
      gaussian.SetMaximumError(this->GetMaximumError());
      gaussian.SetMaximumKernelWidth(this->GetMaximumKernelWidth());
      gaussian.CreateDirectional();
      boxes.push_back({ itkcl::ToExtent(gaussian.GetRadius()), { gaussian.Begin(), gaussian.End() } });
      itkcl::RequireFinite(boxes.back());
    }
    return boxes;
  }
};
} // namespace itk

#endif
