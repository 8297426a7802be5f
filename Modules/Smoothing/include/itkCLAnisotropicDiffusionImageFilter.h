#ifndef itkCLAnisotropicDiffusionImageFilter_h
#define itkCLAnisotropicDiffusionImageFilter_h

#include "itkCLTimeStepImageFilter.h"

#include <utility>

namespace itk
{
/** \class CLAnisotropicDiffusionImageFilter
 * \brief The base of the anisotropic diffusions of scalar images.
 *
 * The mean of the squared gradient stays on the device from the iteration that measures it to those that use it.
 *
 * \ingroup CLFilters
 */
template <typename TFilter, typename TFunction, itkcl::Flow VFlow>
class ITK_TEMPLATE_EXPORT CLAnisotropicDiffusionImageFilter : public CLTimeStepImageFilter<TFilter, TFunction, VFlow>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLAnisotropicDiffusionImageFilter);

protected:
  CLAnisotropicDiffusionImageFilter() = default;
  ~CLAnisotropicDiffusionImageFilter() override = default;

  typename CLFiniteDifferenceImageFilter<TFilter>::Solver
  MakeSolver(itkcl::DeviceRun & run) final
  {
    this->GetKnownFunction();
    itkcl::Queue & queue = run.GetQueue();

    // Empty while the function has the mean.
    const auto mean = std::make_shared<itkcl::Buffer>();

    const auto step = [this, &queue, mean](const itkcl::DeviceImage & current, const itkcl::DeviceImage & next) {
      TFunction & function = this->GetKnownFunction();
      this->InitializeIterationWithoutMeasuring(function);
      itkcl::Equation equation = this->EquationOf(function);
      equation.conductance = function.GetConductanceParameter();
      equation.meanSquaredGradient = function.GetAverageGradientMagnitudeSquared();
      if (this->m_GradientMagnitudeIsFixed)
      {
        *mean = {};
      }
      else if (this->IsTimeToMeasure())
      {
        *mean = itkcl::MeanSquaredGradient(queue, current, equation);
      }
      itkcl::TimeStep(queue, current, next, equation, *mean);
    };
    const auto publish = [this, &queue, mean] {
      TFunction & function = this->GetKnownFunction();
      if (*mean)
      {
        function.SetAverageGradientMagnitudeSquared(queue.Read<double>(std::exchange(*mean, {}), 1)[0]);
        function.InitializeIteration();
      }
    };
    return { step, publish };
  }

private:
  /** ITK's own hands the parameters to the function and warns of an unstable time step. It reads the output, which is
   * not on the host, unless the mean is fixed. */
  void
  InitializeIterationWithoutMeasuring(TFunction & function)
  {
    const bool   isFixed = std::exchange(this->m_GradientMagnitudeIsFixed, true);
    const double mean = function.GetAverageGradientMagnitudeSquared();
    try
    {
      TFilter::InitializeIteration();
    }
    catch (...)
    {
      this->m_GradientMagnitudeIsFixed = isFixed;
      throw;
    }
    this->m_GradientMagnitudeIsFixed = isFixed;
    if (!isFixed)
    {
      function.SetAverageGradientMagnitudeSquared(mean);
    }
  }

  bool
  IsTimeToMeasure() const
  {
    if (this->GetConductanceScalingUpdateInterval() == 0)
    {
      // No fallback, since ITK's code divides by it.
      throw itkcl::Error("the conductance scaling update interval is zero");
    }
    return this->GetElapsedIterations() % this->GetConductanceScalingUpdateInterval() == 0;
  }
};
} // namespace itk

#endif
