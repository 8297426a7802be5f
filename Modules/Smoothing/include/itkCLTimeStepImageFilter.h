#ifndef itkCLTimeStepImageFilter_h
#define itkCLTimeStepImageFilter_h

#include "itkCLFiniteDifferenceImageFilter.h"
#include "itkcl/TimeStep.h"

namespace itk
{
/** \class CLTimeStepImageFilter
 * \brief The base of the filters that smooth by explicit time steps. TFunction is the difference function that ITK's
 * filter starts with, and VFlow its formula on the device. With any other function, ITK's code runs.
 *
 * \ingroup CLFilters
 */
template <typename TFilter, typename TFunction, itkcl::Flow VFlow>
class ITK_TEMPLATE_EXPORT CLTimeStepImageFilter : public CLFiniteDifferenceImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLTimeStepImageFilter);

protected:
  CLTimeStepImageFilter() = default;
  ~CLTimeStepImageFilter() override = default;

  /** Throws Unsupported unless it is ITK's own. */
  TFunction &
  GetKnownFunction() const
  {
    auto * const function = this->GetDifferenceFunction().GetPointer();
    if (function == nullptr || typeid(*function) != typeid(TFunction) ||
        function->GetRadius() != TFilter::RadiusType::Filled(1))
    {
      throw itkcl::Unsupported("the difference function is not the filter's own");
    }
    return static_cast<TFunction &>(*function);
  }

  static itkcl::Equation
  EquationOf(const TFunction & function)
  {
    double scales[std::max(TFilter::ImageDimension, itkcl::AxisCount)]{};
    function.GetScaleCoefficients(scales);
    return { VFlow, TFilter::ImageDimension, { scales[0], scales[1], scales[2] }, function.GetTimeStep() };
  }

  /** From what one iteration takes: in ITK for each pair of axes, and on the device for each axis. */
  itkcl::Cost
  CostOfIterations(double itkNanoseconds, double deviceOperations) const
  {
    const double times = TFilter::ImageDimension * static_cast<double>(this->GetNumberOfIterations());
    return { 2 + itkNanoseconds * TFilter::ImageDimension * times, 2 + deviceOperations * times, 0.5 };
  }
};
} // namespace itk

#endif
