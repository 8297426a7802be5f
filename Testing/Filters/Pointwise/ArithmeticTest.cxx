#include "Pixels.h"

#include "itkAddImageFilter.h"
#include "itkAndImageFilter.h"
#include "itkDivideImageFilter.h"
#include "itkMaskImageFilter.h"
#include "itkMaximumImageFilter.h"
#include "itkMinimumImageFilter.h"
#include "itkMultiplyImageFilter.h"
#include "itkOrImageFilter.h"
#include "itkRGBPixel.h"
#include "itkSubtractImageFilter.h"
#include "itkVectorImage.h"
#include "itkcl/Settings.h"
#include "itkcl/Substitution.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
using Floats4D = itk::Image<float, 4>;
using Ints3D = itk::Image<int, 3>;
using Colours = itk::Image<itk::RGBPixel<unsigned char>, 2>;
using Vectors = itk::Image<itk::Vector<float, 3>, 3>;
using Channels = itk::VectorImage<float, 3>;

template <typename TImage>
using Divide = itk::DivideImageFilter<TImage, TImage, TImage>;

enum class Constant : std::uint8_t
{
  None,
  First,
  Second
};

template <typename TImage1, typename TImage2, typename TOutputImage>
void
SetOperands(itk::BinaryGeneratorImageFilter<TImage1, TImage2, TOutputImage> & filter,
            Constant                                                          constant,
            const Region &                                                    region,
            Pattern                                                           pattern,
            Random &                                                          random)
{
  const auto first = MakeImage<TImage1>(region, pattern, random);
  const auto second = MakeImageLike<TImage2>(*first, pattern, random);
  const auto start = first->GetBufferedRegion().GetIndex();
  // The copies own their components, which a pixel of a VectorImage does not.
  const typename TImage1::PixelType pixel1 = first->GetPixel(start);
  const typename TImage2::PixelType pixel2 = second->GetPixel(start);
  constant == Constant::First ? filter.SetConstant1(pixel1) : filter.SetInput1(first);
  constant == Constant::Second ? filter.SetConstant2(pixel2) : filter.SetInput2(second);
}

template <typename TFilter>
testing::AssertionResult
Matches(Constant constant = Constant::None, const ParityOptions & options = ExactlyAtExtremes)
{
  return MatchesItkWith<TFilter>(
    [constant](TFilter & filter, const Region & region, Pattern pattern, Random & random) {
      SetOperands(filter, constant, region, pattern, random);
    },
    options);
}

TEST(Arithmetic, Reals)
{
  EXPECT_TRUE(Matches<itk::AddImageFilter<Floats3D>>());
  EXPECT_TRUE(Matches<itk::SubtractImageFilter<Floats2D>>());
  EXPECT_TRUE(Matches<itk::MultiplyImageFilter<Floats3D>>());
  EXPECT_TRUE(Matches<Divide<Floats3D>>());
}

TEST(Arithmetic, IntegersWrapAsInItk)
{
  EXPECT_TRUE(Matches<itk::AddImageFilter<Bytes2D>>());
  EXPECT_TRUE(Matches<itk::SubtractImageFilter<Shorts3D>>());
  EXPECT_TRUE((Matches<itk::MultiplyImageFilter<itk::Image<unsigned short, 3>>>()));
  EXPECT_TRUE(Matches<Divide<Shorts2D>>());
  EXPECT_TRUE(Matches<itk::MaximumImageFilter<Shorts3D>>());
  EXPECT_TRUE(Matches<itk::AndImageFilter<Shorts3D>>());
  EXPECT_TRUE(Matches<itk::OrImageFilter<Bytes3D>>());
}

TEST(Arithmetic, MixedTypesArePromotedAsInItk)
{
  EXPECT_TRUE((Matches<itk::AddImageFilter<Ints3D, itk::Image<unsigned int, 3>, itk::Image<long, 3>>>()));
  EXPECT_TRUE(Matches<Divide<Ints3D>>());
  EXPECT_TRUE((Matches<itk::MultiplyImageFilter<Shorts3D, Floats3D, Doubles3D>>()));
}

TEST(Arithmetic, EitherOperandMayBeAConstant)
{
  for (const Constant constant : { Constant::First, Constant::Second })
  {
    EXPECT_TRUE(Matches<itk::SubtractImageFilter<Floats3D>>(constant));
    EXPECT_TRUE(Matches<Divide<Floats2D>>(constant, Exactly));
  }
}

TEST(Arithmetic, MaximumAndMinimumPassOnANaNAsItkDoes)
{
  const auto setUp = [](auto & filter, const Region & region, Pattern pattern, Random & random) {
    SetOperands(filter, Constant::None, region, pattern, random);
    for (const unsigned int input : { 0, 1 })
    {
      ChangePixels(filter.GetInput(input), [&](float pixel) { return random.Integer(0, 3) == 0 ? NAN : pixel; });
    }
  };
  EXPECT_TRUE(MatchesItkWith<itk::MaximumImageFilter<Floats3D>>(setUp, ExactlyAtExtremes));
  EXPECT_TRUE(MatchesItkWith<itk::MinimumImageFilter<Floats3D>>(setUp, ExactlyAtExtremes));
}

TEST(Arithmetic, DivideTakesItksTinyNumbersForZero)
{
  const auto setUp = [](auto & filter, const Region & region, Pattern pattern, Random & random) {
    SetOperands(filter, Constant::None, region, pattern, random);
    ChangePixels(filter.GetInput(1), [&](auto pixel) {
      return static_cast<decltype(pixel)>(random.Integer(-20, 20) * 0.01 * (random.Flip() ? FLT_EPSILON : DBL_EPSILON));
    });
  };
  EXPECT_TRUE(MatchesItkWith<Divide<Floats3D>>(setUp, Exactly));
  EXPECT_TRUE(MatchesItkWith<Divide<Doubles3D>>(setUp, Exactly));
}

TEST(Arithmetic, PixelsWithComponents)
{
  for (const Constant constant : { Constant::None, Constant::Second })
  {
    EXPECT_TRUE(Matches<itk::AddImageFilter<Colours>>(constant));
    EXPECT_TRUE(Matches<itk::AddImageFilter<Channels>>(constant));
    EXPECT_TRUE((Matches<itk::MultiplyImageFilter<Vectors, Floats3D>>(constant)));
  }
  EXPECT_TRUE((Matches<itk::DivideImageFilter<Vectors, Floats3D, Vectors>>()));
}

TEST(Arithmetic, FourDimensionsOnEachKindOfDevice)
{
  ForEachKindOfDevice([] { EXPECT_TRUE(Matches<itk::AddImageFilter<Floats4D>>(Constant::None, { 2, 5000 })); });
}

TEST(Arithmetic, LeavesVolumesOfDifferentDepthsToItk)
{
  Random     random(1);
  const auto filter = NewDeviceFilter<itk::AddImageFilter<Floats4D>>();
  filter->SetInput1(MakeImage<Floats4D>({ {}, { 4, 4, 4 } }, Pattern::Noise, random));
  filter->SetInput2(MakeImage<Floats4D>({ {}, { 4, 4, 5 } }, Pattern::Noise, random));
  filter->Update();
  EXPECT_THAT(StageOf(filter).GetFallbackReason(), testing::HasSubstr("differ in the length"));
}

TEST(Arithmetic, InPlace)
{
  const auto setUp = [](auto & filter, const Region & region, Pattern pattern, Random & random) {
    SetOperands(filter, Constant::None, region, pattern, random);
    filter.InPlaceOn();
  };
  EXPECT_TRUE(MatchesItkWith<itk::SubtractImageFilter<Floats3D>>(setUp, { 2, 40000, { Pattern::Noise }, false }));
}

TEST(Arithmetic, RejectsWhatItkRejects)
{
  Random     random(1);
  const auto filter = NewDeviceFilter<Divide<Floats3D>>();
  filter->SetInput1(MakeImage<Floats3D>({ {}, { 4, 4, 4 } }, Pattern::Noise, random));
  filter->SetConstant2(0);
  EXPECT_THAT([&] { filter->Update(); },
              testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr("should not be set to zero")));
}

TEST(Arithmetic, ASubstituteObeysSetFunctor)
{
  using Add = itk::AddImageFilter<Floats3D>;
  Enable();
  const auto filter = NewItkFilter<Add>();
  Random     random(1);
  const auto input = MakeImage<Floats3D>({ {}, { 4, 4, 4 } }, Pattern::Noise, random);
  filter->SetInput1(input);
  filter->SetConstant2(2);
  const auto resultIn = [&](Mode mode) {
    const ScopedMode scope(mode);
    filter->Modified();
    filter->Update();
    return filter->GetOutput()->GetPixel({});
  };
  EXPECT_EQ(resultIn(Mode::Off), input->GetPixel({}) + 2);
  EXPECT_EQ(resultIn(Mode::Device), input->GetPixel({}) + 2);

  // No probe of a few values would tell this from a sum.
  filter->SetFunctor([special = input->GetPixel({})](float a, float b) { return a == special ? 7 : a + b; });
  EXPECT_EQ(resultIn(Mode::Auto), 7);
  EXPECT_THAT(StageOf(filter).GetFallbackReason(), testing::HasSubstr("SetFunctor"));
  Disable();
}

TEST(Mask, EveryParameter)
{
  using Filter = itk::MaskImageFilter<Floats3D, Bytes3D>;
  for (const Constant constant : { Constant::None, Constant::First })
  {
    const auto setUp = [constant](Filter & filter, const Region & region, Pattern, Random & random) {
      SetOperands(filter, constant, region, Pattern::Extremes, random);
      filter.SetMaskingValue(random.Pick<int>({ 0, 1, 255 }));
      filter.SetOutsideValue(random.Real(-9, 9));
    };
    EXPECT_TRUE(MatchesItkWith<Filter>(setUp, Exactly));
  }
}

TEST(Mask, PixelsWithComponents)
{
  using Filter = itk::MaskImageFilter<Channels, Bytes3D>;
  EXPECT_TRUE(Matches<Filter>());
  const auto setUp = [](Filter & filter, const Region & region, Pattern, Random & random) {
    SetOperands(filter, Constant::None, region, Pattern::Extremes, random);
    Channels::PixelType outside(3);
    std::generate_n(&outside[0], 3, [&] { return random.Real(-9, 9); });
    filter.SetOutsideValue(outside);
  };
  EXPECT_TRUE(MatchesItkWith<Filter>(setUp, Exactly));
}
} // namespace
} // namespace itkcl::test
