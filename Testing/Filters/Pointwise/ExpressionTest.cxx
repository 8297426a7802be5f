#include "Pixels.h"

#include "itkCLExpressionImageFilter.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
using Expression = itk::CLExpressionImageFilter<Floats3D>;
using testing::HasSubstr;
using testing::ThrowsMessage;

class ExpressionFilter : public testing::Test
{
protected:
  ExpressionFilter() { filter->SetInput(input); }

  /** Whether the output is `expected(index in the buffers)` everywhere. */
  testing::AssertionResult
  Gives(const std::function<float(std::size_t)> & expected) const
  {
    filter->Modified();
    filter->Update();
    for (std::size_t i = 0; i < input->GetPixelContainer()->Size(); ++i)
    {
      if (const float actual = filter->GetOutput()->GetBufferPointer()[i]; actual != expected(i))
      {
        return testing::AssertionFailure() << "pixel " << i << " is " << actual << ", not " << expected(i);
      }
    }
    return testing::AssertionSuccess();
  }

  const GuardedScope        m_Guarded;
  Random                    random{ 1 };
  const Floats3D::Pointer   input = MakeImage<Floats3D>({ { 5, -3, 2 }, { 33, 31, 17 } }, Pattern::Noise, random);
  const float * const       pixels = input->GetBufferPointer();
  const Expression::Pointer filter = Expression::New();
};

TEST_F(ExpressionFilter, CombinesImagesAndConstantsOfAnyTypeInOneKernel)
{
  const auto dark = MakeImageLike<Shorts3D>(*input, Pattern::Patches, random);
  const auto mask = MakeImageLike<Bytes3D>(*input, Pattern::Extremes, random);
  const auto flat = MakeImageLike<Floats3D>(*input, Pattern::Noise, random);
  filter->SetImage("dark", dark);
  filter->SetImage("mask", mask);
  filter->SetImage("Primary", flat);
  filter->SetConstant("gain", 1.1F);
  filter->SetConstant("level_2", 7);
  filter->SetExpression("mask != 0 ? gain * (input - dark / level_2) + Primary\n: -1 // Integers divide as integers.");
  const auto expected = [&](std::size_t i) {
    const int quotient = dark->GetBufferPointer()[i] / 7;
    return mask->GetBufferPointer()[i] != 0 ? 1.1F * (pixels[i] - quotient) + flat->GetBufferPointer()[i] : -1;
  };
  const std::uint64_t launches = TheQueue().GetCounters().launches;
  EXPECT_TRUE(Gives(expected));
  EXPECT_EQ(TheQueue().GetCounters().launches, launches + 1);

  const DeviceRun::ScopedLargestPiece pieces(5000);
  EXPECT_TRUE(Gives(expected));
}

TEST_F(ExpressionFilter, NewValuesCompileNothing)
{
  filter->SetExpression("input * gain");
  filter->SetConstant("gain", 0.0F);
  filter->Update();
  const Counters before = TheQueue().GetCounters();
  for (const float gain : { 0.1F, -3.0F, 1e9F })
  {
    filter->SetConstant("gain", gain);
    filter->Update();
    EXPECT_EQ(filter->GetOutput()->GetBufferPointer()[99], pixels[99] * gain);
  }
  EXPECT_EQ(TheQueue().GetCounters().compilations, before.compilations);
  EXPECT_EQ(TheQueue().GetCounters().cacheLoads, before.cacheLoads);
}

TEST_F(ExpressionFilter, ABadExpressionGivesTheCompilersMessage)
{
  filter->SetExpression("input * mistyped");
  for (const Mode mode : { Mode::Auto, Mode::Device })
  {
    const ScopedMode scope(mode);
    EXPECT_THAT([&] { filter->Update(); },
                ThrowsMessage<itk::ExceptionObject>(AllOf(HasSubstr("mistyped"), HasSubstr("expression:1"))));
  }
  filter->SetExpression("-input");
  EXPECT_TRUE(Gives([&](std::size_t i) { return -pixels[i]; }));
}

TEST_F(ExpressionFilter, SaysThatItHasNoFallback)
{
  filter->SetExpression("input");
  const ScopedMode mode(Mode::Off);
  EXPECT_THAT([&] { filter->Update(); },
              ThrowsMessage<itk::ExceptionObject>(HasSubstr("runs only on an OpenCL device, but the mode is off")));
}

TEST_F(ExpressionFilter, RejectsBadNamesAndInputs)
{
  filter->SetImage("taken", input);
  for (const char * const name : { "", "2x", "_x", "a b", "a,b", "\xc3\xa9", "input", "taken" })
  {
    EXPECT_THROW(filter->SetConstant(name, 1), itk::ExceptionObject) << name;
  }
  filter->SetExpression("input + taken");
  filter->SetImage("taken", static_cast<const Floats3D *>(nullptr));
  EXPECT_THAT([&] { filter->Update(); }, ThrowsMessage<itk::ExceptionObject>(HasSubstr("taken is required")));
  filter->SetImage("taken", MakeImage<Floats3D>({ {}, { 2, 2, 2 } }, Pattern::Noise, random));
  EXPECT_THROW(filter->Update(), itk::ExceptionObject);
}
} // namespace
} // namespace itkcl::test
