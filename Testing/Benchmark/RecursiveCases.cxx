#include "Case.h"

#include "Timing.h"
#include "itkGradientMagnitudeRecursiveGaussianImageFilter.h"
#include "itkHessianToObjectnessMeasureImageFilter.h"
#include "itkLaplacianRecursiveGaussianImageFilter.h"
#include "itkMultiScaleHessianBasedMeasureImageFilter.h"
#include "itkSmoothingRecursiveGaussianImageFilter.h"
#include "itkcl/BSplineCoefficients.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Transfer.h"

namespace itkcl::bench
{
namespace
{
template <typename TImage>
using Gaussian = itk::RecursiveGaussianImageFilter<TImage>;
template <typename TImage>
using Smoothing = itk::SmoothingRecursiveGaussianImageFilter<TImage>;
template <typename TImage>
using GradientMagnitude = itk::GradientMagnitudeRecursiveGaussianImageFilter<TImage>;
template <typename TImage>
using Laplacian = itk::LaplacianRecursiveGaussianImageFilter<TImage>;
template <typename TImage>
using Hessian = itk::HessianRecursiveGaussianImageFilter<TImage>;
template <typename TImage>
using Objectness = itk::HessianToObjectnessMeasureImageFilter<typename Hessian<TImage>::OutputImageType, TImage>;
template <typename TImage>
using MultiScale = itk::MultiScaleHessianBasedMeasureImageFilter<TImage, typename Hessian<TImage>::OutputImageType>;

constexpr ScalarType Float = ScalarType::Float32;

constexpr auto SetSigma = [](auto & filter, double sigma) { filter.SetSigma(sigma); };

/** Bright vessels, at sigma 2 and up. */
constexpr auto SetScales = [](auto & filter, double scales) {
  using Measure = Objectness<typename std::remove_reference_t<decltype(filter)>::OutputImageType>;
  filter.SetHessianToMeasureFilter(
    static_cast<Measure *>(Catalog::GetListed().Find(typeid(Measure)).createItkFilter().GetPointer()));
  filter.SetSigmaMinimum(2);
  filter.SetSigmaMaximum(8);
  filter.SetNumberOfSigmaSteps(scales);
};

/** From floats to the double coefficients of a cubic B-spline. */
class PrefilterSubject : public Subject
{
public:
  explicit PrefilterSubject(const Extent & size)
  {
    std::vector<float> pixels(Product(size));
    const HostImage    image{ pixels.data(), Float, { {}, size } };
    FillWorkload(image, Content::Blank);
    m_Image = UploadImage(m_Queue, image);
    m_Queue.Finish();
  }

  double
  Time(Measure) override
  {
    return SecondsOf([&] {
      BSplineCoefficients(m_Queue, m_Image, AxisCount, 3, ScalarType::Float64);
      m_Queue.Finish();
    });
  }

  std::uint64_t
  GetBytesMoved() const override
  {
    return m_Image.count * (sizeof(float) + sizeof(double));
  }

private:
  Queue &     m_Queue{ GPUContextManager::GetInstance()->GetQueue() };
  DeviceImage m_Image;
};

bool
RegisterPrefilter(const std::string & sizeName, const Extent & size)
{
  GetCases().push_back({ "BSplineCoefficients/float/" + sizeName, false, { Measure::Resident }, [size](Content) {
                          return std::make_unique<PrefilterSubject>(size);
                        } });
  return true;
}

[[maybe_unused]] const std::array registered{
  RegisterFor<Gaussian, float>({ "axis", { 0, 1 }, Float, {} }, [](auto & f, double v) { f.SetDirection(v); }),
  Register<Smoothing>({ "sigma", { 8 }, Float, { 8 } }, SetSigma),
  RegisterFor<GradientMagnitude, float>({ "sigma", { 2 }, Float, {} }, SetSigma),
  RegisterFor<Laplacian, float>({ "sigma", { 2 }, Float, {} }, SetSigma),
  RegisterFor<Hessian, float>({ "sigma", { 2 }, Float, {} }, SetSigma),
  RegisterFor<Objectness, float>(
    { "object", { 1, 2 }, Float, {} },
    [](auto & f, double v) { f.SetObjectDimension(std::min<unsigned int>(v, f.ImageDimension - 1)); }),
  RegisterFor<MultiScale, float>({ "scales", { 1, 4 }, Float, { 1 } }, SetScales),
  RegisterPrefilter("4096x4096", { 4096, 4096, 1 }),
  RegisterPrefilter("512x512x256", ReferenceSize)
};
} // namespace
} // namespace itkcl::bench
