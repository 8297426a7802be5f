#ifndef itkCLCurvatureFlowImageFilter_h
#define itkCLCurvatureFlowImageFilter_h

#include "itkCLTimeStepImageFilter.h"
#include "itkCurvatureFlowImageFilter.h"

namespace itk
{
/** \class CLCurvatureFlowImageFilter
 * \brief CurvatureFlowImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLCurvatureFlowImageFilter
  : public CLTimeStepImageFilter<CurvatureFlowImageFilter<TInputImage, TOutputImage>,
                                 CurvatureFlowFunction<TOutputImage>,
                                 itkcl::Flow::Curvature>
{
public:
  using Superclass = CLTimeStepImageFilter<CurvatureFlowImageFilter<TInputImage, TOutputImage>,
                                           CurvatureFlowFunction<TOutputImage>,
                                           itkcl::Flow::Curvature>;
  itkCLFilterMacro(CLCurvatureFlowImageFilter);

protected:
  CLCurvatureFlowImageFilter() = default;
  ~CLCurvatureFlowImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return this->CostOfIterations(16, 19);
  }

  typename Superclass::Solver
  MakeSolver(itkcl::DeviceRun & run) final
  {
    this->GetKnownFunction();
    return { [this, &run](const itkcl::DeviceImage & current, const itkcl::DeviceImage & next) {
      this->InitializeIteration();
      itkcl::TimeStep(run.GetQueue(), current, next, this->EquationOf(this->GetKnownFunction()));
    } };
  }
};
} // namespace itk

#endif
