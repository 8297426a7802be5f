#include "StepsForTypes.h"

#include "itkCLCannyEdgeDetectionBase.h"
#include "itkCurvatureAnisotropicDiffusionImageFilter.h"
#include "itkCurvatureFlowImageFilter.h"
#include "itkGradientAnisotropicDiffusionImageFilter.h"

namespace itkcl::test
{
namespace
{
template <template <typename, typename> typename TFilter, typename TConfigure>
bool
RegisterForReals(const std::string & name, const TConfigure & configure)
{
  return RegisterFilterFor<TFilter, Floats2D, Floats3D, Doubles2D>(name, configure);
}

constexpr auto takeSteps = [](const auto & filter, Step & step) {
  TAKE(NumberOfIterations);
  TAKE(TimeStep);
};

constexpr auto takeDiffusion = [](const auto & filter, Step & step) {
  takeSteps(filter, step);
  TAKE(ConductanceParameter);
};

constexpr auto takeCanny = [](const auto & filter, Step & step) {
  TAKE(Variance);
  TAKE(MaximumError);
  TAKE(LowerThreshold);
  TAKE(UpperThreshold);
};

[[maybe_unused]] const bool filters =
  RegisterForReals<itk::GradientAnisotropicDiffusionImageFilter>("GradientAnisotropicDiffusion", takeDiffusion) &&
  RegisterForReals<itk::CurvatureAnisotropicDiffusionImageFilter>("CurvatureAnisotropicDiffusion", takeDiffusion) &&
  RegisterForReals<itk::CurvatureFlowImageFilter>("CurvatureFlow", takeSteps) &&
  RegisterForReals<itk::CLCannyEdgeDetectionBase>("CannyEdgeDetection", takeCanny);

[[maybe_unused]] const bool bytesToDoubles =
  RegisterStepFor<Bytes2D>("BytesToDoubles", [](const Bytes2D * bytes, Step &) {
    auto output = Doubles2D::New();
    output->CopyInformation(bytes);
    output->SetRegions(bytes->GetBufferedRegion());
    output->Allocate();
    std::copy_n(bytes->GetBufferPointer(), bytes->GetBufferedRegion().GetNumberOfPixels(), output->GetBufferPointer());
    return output;
  });
} // namespace
} // namespace itkcl::test
