#include "Case.h"

#include "Timing.h"
#include "itkAbsImageFilter.h"
#include "itkAddImageFilter.h"
#include "itkAndImageFilter.h"
#include "itkBinaryThresholdImageFilter.h"
#include "itkCastImageFilter.h"
#include "itkClampImageFilter.h"
#include "itkDivideImageFilter.h"
#include "itkExpImageFilter.h"
#include "itkIntensityWindowingImageFilter.h"
#include "itkLogImageFilter.h"
#include "itkMaskImageFilter.h"
#include "itkMaximumImageFilter.h"
#include "itkMinimumImageFilter.h"
#include "itkMultiplyImageFilter.h"
#include "itkNormalizeImageFilter.h"
#include "itkNotImageFilter.h"
#include "itkOrImageFilter.h"
#include "itkRescaleIntensityImageFilter.h"
#include "itkShiftScaleImageFilter.h"
#include "itkSigmoidImageFilter.h"
#include "itkSqrtImageFilter.h"
#include "itkSubtractImageFilter.h"
#include "itkThresholdImageFilter.h"
#include "itkcl/Expression.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Transfer.h"

namespace itkcl::bench
{
namespace
{
using Bytes = itk::Image<std::uint8_t, 3>;
using Shorts = itk::Image<std::int16_t, 3>;
using Floats = itk::Image<float, 3>;

template <typename TImage>
using BinaryThreshold = itk::BinaryThresholdImageFilter<TImage, itk::Image<std::uint8_t, TImage::ImageDimension>>;
template <typename TImage>
using Multiply = itk::MultiplyImageFilter<TImage>;

constexpr ScalarType Float = ScalarType::Float32;

/** The filters share one kernel, so most get cases for one type in three dimensions. */
template <typename TFilter>
bool
AddCases(void (*configure)(TFilter &) = [](TFilter &) {})
{
  const auto access = AccessTo<TFilter>([configure](TFilter & filter, double) { configure(filter); });
  AddFilterCases(access, ScalarTypeOf<typename TFilter::InputImagePixelType>(), { nullptr, { 0 }, Float, {} });
  return true;
}

template <typename TFilter>
bool
AddCasesWithSecond(Content second = Content::Tissue)
{
  using Second = typename TFilter::Input2ImageType;
  FilterAccess access = AccessTo<TFilter>([](TFilter &, double) {});
  access.allocateSecond = AllocateItkImage<Second>;
  access.setSecond = [](itk::ProcessObject & filter, itk::DataObject & image) {
    static_cast<TFilter &>(filter).SetInput2(static_cast<Second *>(&image));
  };
  AddFilterCases(access,
                 ScalarTypeOf<typename TFilter::InputImagePixelType>(),
                 { "images", { 2 }, Float, {}, Content::Tissue, second });
  return true;
}

/** The expression filter is in no list, so this times its operation, on three images. */
class ExpressionSubject : public Subject
{
public:
  ExpressionSubject()
  {
    for (int image = 0; image < 3; ++image)
    {
      const auto [owner, pixels] = AllocateItkImage<Floats>(ReferenceSize);
      FillWorkload(pixels, Content::Blank);
      m_Operands.emplace_back(UploadImage(m_Queue, pixels));
      m_Queue.Finish();
    }
    m_Operands.emplace_back(Scalar(1.5F));
  }

  double
  Time(Measure) override
  {
    return SecondsOf([&] {
      const KernelSource formula =
        FormulaOfExpression("gain * (a - dark) / (flat + 1)", { "a", "dark", "flat", "gain" });
      TransformOperands(m_Queue, Program().Add(formula), m_Operands, m_Output, m_Output.region);
      m_Queue.Finish();
    });
  }

  std::uint64_t
  GetBytesMoved() const override
  {
    return 4 * m_Output.count * sizeof(float);
  }

private:
  Queue &              m_Queue{ GPUContextManager::GetInstance()->GetQueue() };
  DeviceImage          m_Output{ AllocateImage(m_Queue, Float, { {}, ReferenceSize }) };
  std::vector<Operand> m_Operands;
};

bool
AddExpressionCase()
{
  GetCases().push_back({ "Expression/float/512x512x256/images=3", false, { Measure::Resident }, [](Content) {
                          return std::make_unique<ExpressionSubject>();
                        } });
  return true;
}

[[maybe_unused]] const std::array registered{
  Register<BinaryThreshold>({ nullptr, { 100 }, Float, { 100 } }, [](auto & f, double v) { f.SetLowerThreshold(v); }),
  Register<Multiply>({ "constant", { 3 }, Float, {} }, [](auto & f, double v) { f.SetConstant2(v); }),
  AddCasesWithSecond<itk::AddImageFilter<Floats>>(),
  AddCasesWithSecond<itk::SubtractImageFilter<Floats>>(),
  AddCasesWithSecond<itk::DivideImageFilter<Floats, Floats, Floats>>(),
  AddCasesWithSecond<itk::DivideImageFilter<Shorts, Shorts, Shorts>>(),
  AddCasesWithSecond<itk::MaximumImageFilter<Floats>>(),
  AddCasesWithSecond<itk::MinimumImageFilter<Floats>>(),
  AddCasesWithSecond<itk::AndImageFilter<Bytes>>(),
  AddCasesWithSecond<itk::OrImageFilter<Bytes>>(),
  AddCasesWithSecond<itk::MaskImageFilter<Floats, Bytes>>(Content::Mask),
  AddCases<itk::CastImageFilter<Shorts, Floats>>(),
  AddCases<itk::CastImageFilter<Floats, Shorts>>(),
  AddCases<itk::AbsImageFilter<Floats, Floats>>(),
  AddCases<itk::SqrtImageFilter<Floats, Floats>>(),
  AddCases<itk::ExpImageFilter<Floats, Floats>>(),
  AddCases<itk::LogImageFilter<Floats, Floats>>(),
  AddCases<itk::NotImageFilter<Bytes, Bytes>>(),
  AddCases<itk::ClampImageFilter<Floats, Floats>>([](auto & f) { f.SetBounds(-100, 200); }),
  AddCases<itk::ThresholdImageFilter<Floats>>([](auto & f) { f.ThresholdBelow(100); }),
  AddCases<itk::ShiftScaleImageFilter<Floats, Floats>>([](auto & f) { f.SetScale(0.3); }),
  AddCases<itk::ShiftScaleImageFilter<Shorts, Shorts>>([](auto & f) { f.SetScale(100); }),
  AddCases<itk::RescaleIntensityImageFilter<Floats>>(),
  AddCases<itk::IntensityWindowingImageFilter<Floats>>([](auto & f) { f.SetWindowLevel(400, 40); }),
  AddCases<itk::IntensityWindowingImageFilter<Bytes>>([](auto & f) { f.SetWindowLevel(40, 128); }),
  AddCases<itk::NormalizeImageFilter<Floats, Floats>>(),
  AddCases<itk::SigmoidImageFilter<Floats, Floats>>([](auto & f) { f.SetAlpha(100); }),
  AddExpressionCase()
};
} // namespace
} // namespace itkcl::bench
