#ifndef itkcl_test_Fields_h
#define itkcl_test_Fields_h

#include "Parity.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
template <typename TReal, unsigned int VDimension>
using Field = itk::Image<itk::Vector<TReal, VDimension>, VDimension>;

/** Brings the test images' values, which reach a million, to at most `longest`. */
template <typename TField>
itk::SmartPointer<TField>
Shortened(itk::SmartPointer<TField> field, double longest)
{
  std::for_each_n(
    field->GetBufferPointer(), field->GetPixelContainer()->Size(), [=](auto & vector) { vector *= longest * 1e-6; });
  return field;
}

/** As RandomizeGeometry(), but with spacings that round, a third axis that may tilt, and often a near origin, without
 * which float could not tell pixels apart. */
template <unsigned int VDimension>
void
PlaceAtRandom(itk::ImageBase<VDimension> & image, Random & random)
{
  if (random.Integer(0, 4) == 0)
  {
    return;
  }
  RandomizeGeometry(image, random);
  auto tilt = itk::Matrix<double, VDimension, VDimension>::GetIdentity();
  if (random.Flip())
  {
    tilt(0, 0) = tilt(VDimension - 1, VDimension - 1) = 0.8;
    tilt(0, VDimension - 1) = 0.6;
    tilt(VDimension - 1, 0) = -0.6;
  }
  auto origin = image.GetOrigin();
  origin.GetVnlVector() *= random.Pick<double>({ 0, 1e-4, 1 });
  image.SetOrigin(origin);
  image.SetSpacing(image.GetSpacing() * 0.9);
  image.SetDirection(tilt * image.GetDirection());
}

/** Pixels must be identical. */
inline ParityOptions
Exactly(int trials, bool streams = false)
{
  ParityOptions options{ trials, 6000 };
  options.streams = streams;
  options.tolerance = 0;
  return options;
}

/** Why ITK's code ran in an update, if it did. */
inline std::string
FallbackOf(itk::ProcessObject * filter)
{
  const ScopedMode mode(Mode::Auto);
  filter->Update();
  return StageOf(filter).GetFallbackReason();
}
} // namespace itkcl::test

#endif
