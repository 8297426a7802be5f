#include "itkcl/DisplacementField.h"

#include "FieldKernel.h"
#include "itkcl/Transform.h"
#include "itkcl/kernels/AddFields.h"
#include "itkcl/kernels/ComposeFields.h"
#include "itkcl/kernels/ExponentiateField.h"
#include "itkcl/kernels/SquaredLength.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace itkcl
{
namespace
{
/** ITK divides by 1 << n, which is undefined beyond this. */
constexpr unsigned int MostDefinedSquarings = 30;

Scalar
ToReal(ScalarType type, double value)
{
  return type == ScalarType::Float32 ? Scalar(static_cast<float>(value)) : Scalar(value);
}

struct InversionStep
{
  Triple                        inverseSpacing;
  double                        rate;
  double                        largestError;
  std::array<cl_int, AxisCount> upperFace;
  cl_int                        pinsFaces;
  cl_int                        measures;

  /** As the kernel's twin, whose reals are of the field's type. */
  Parameters
  ToParameters(ScalarType type) const
  {
    return { ToReal(type, inverseSpacing[0]),
             ToReal(type, inverseSpacing[1]),
             ToReal(type, inverseSpacing[2]),
             ToReal(type, rate),
             ToReal(type, largestError),
             Scalar(upperFace[0]),
             Scalar(upperFace[1]),
             Scalar(upperFace[2]),
             Scalar(pinsFaces),
             Scalar(measures) };
  }
};

void
RequireOneType(const DeviceImage & input, const DeviceImage & output)
{
  if (input.type != output.type)
  {
    throw Unsupported("the fields are not of one real type");
  }
}

FieldKernel
CompositionKernel(Queue & queue, const DeviceImage & input, const DeviceImage & output, const Region & region)
{
  RequireOneType(input, output);
  return { queue, Program().Add(kernels::ComposeFields()), output, region, output.type };
}

/** As ITK counts them: they make the longest vector shorter than a quarter of a pixel. */
unsigned int
CountSquarings(Queue &                    queue,
               const FieldKernel &        kernel,
               const DeviceImage &        velocity,
               const ScalingAndSquaring & method)
{
  if (!method.isAutomatic)
  {
    if (method.mostSquarings > MostDefinedSquarings)
    {
      throw Unsupported("a field is to be squared more than 30 times");
    }
    return method.mostSquarings;
  }
  const Buffer totals = kernel.Gather("FindLongestVector", velocity, Raster(velocity.region));
  const double squaredLength =
    std::min(ReadTotals(queue, totals).largest / (method.smallestSpacing * method.smallestSpacing),
             std::numeric_limits<double>::max());
  const double halvings = squaredLength > 0 ? 2 + 0.5 * std::log(squaredLength) / std::log(2.0) : 0;
  const double count = method.countsAsItk6 ? std::ceil(halvings) : halvings + 1;
  return halvings < 0 ? 0 : std::min(static_cast<unsigned int>(count), method.mostSquarings);
}
} // namespace

DeviceImage
AllocateLike(Queue & queue, const DeviceImage & model)
{
  return AllocateImage(queue, model.type, model.region, model.components);
}

void
AddFields(Queue & queue, const DeviceImage & first, const DeviceImage & second, const DeviceImage & output)
{
  Transform(queue, kernels::AddFields(), { first, second }, output, output.region);
}

void
ComposeFields(Queue &             queue,
              const PlacedImage & first,
              const PlacedImage & second,
              const DeviceImage & output,
              const Region &      slab)
{
  CompositionKernel(queue, first.image, output, slab)
    .Launch(
      "ComposeFields", first.image, Placement(first), second.image, Placement(second), output, Raster(output.region));
}

void
ExponentiateField(Queue &                    queue,
                  const PlacedImage &        velocity,
                  const DeviceImage &        output,
                  const ScalingAndSquaring & method,
                  const Progress &           progress,
                  const DeviceImage &        sequel)
{
  RequireOneType(velocity.image, output);
  Program program;
  program.Define("SUMS_AS_ITK6", method.countsAsItk6).Add(kernels::SquaredLength()).Add(kernels::ExponentiateField());
  const FieldKernel  kernel(queue, program, output, output.region);
  const unsigned int squarings = CountSquarings(queue, kernel, velocity.image, method);
  const unsigned int launches = std::max(squarings, 1U);

  // The two images take turns, such that the last launch writes the output.
  const std::array images{ output, launches == 1 ? DeviceImage() : AllocateLike(queue, output) };
  DeviceImage      field = velocity.image;
  double           factor = std::ldexp(method.inverts ? -1.0 : 1.0, -static_cast<int>(squarings));
  for (unsigned int left = launches; left-- > 0; factor = 1)
  {
    progress(1 - static_cast<float>(left + 1) / static_cast<float>(launches));
    kernel.Launch("SquareField",
                  field,
                  Placement(velocity),
                  ToReal(output.type, factor),
                  cl_int{ squarings != 0 },
                  left == 0 ? sequel : DeviceImage(),
                  images[left % 2]);
    field = images[left % 2];
  }
}

InversionErrors
InvertField(Queue &             queue,
            const PlacedImage & field,
            const PlacedImage & inverse,
            const Inversion &   inversion,
            const Progress &    progress)
{
  const Region &    region = inverse.image.region;
  const FieldKernel kernel = CompositionKernel(queue, field.image, inverse.image, region);
  const DeviceImage errorField = AllocateLike(queue, inverse.image);
  InversionStep     step{ {}, 0, 0, {}, inversion.pinsFaces, 1 };
  for (unsigned int axis = 0; axis < inverse.image.components; ++axis)
  {
    step.inverseSpacing[axis] = 1 / inversion.spacing[axis];
    // ITK subtracts the first index, so this is the last one only if that is 0.
    step.upperFace[axis] = static_cast<cl_int>(region.size[axis] - region.index[axis] - 1);
  }
  const auto launch = [&] {
    return kernel.Gather("StepInversion",
                         field.image,
                         Placement(field),
                         inverse.image,
                         Placement(inverse),
                         errorField,
                         step.ToParameters(errorField.type));
  };

  const bool      isSingle = inverse.image.type == ScalarType::Float32;
  const double    unknown = isSingle ? std::numeric_limits<float>::max() : std::numeric_limits<double>::max();
  InversionErrors errors{ unknown, unknown };
  for (unsigned int done = 0; done < inversion.mostIterations && errors.largest > inversion.tolerances.largest &&
                              errors.mean > inversion.tolerances.mean;
       ++done)
  {
    progress(static_cast<float>(done) / static_cast<float>(inversion.mostIterations));
    const FieldTotals totals = ReadTotals(queue, launch());
    const double      mean = totals.sums[0] / static_cast<double>(region.Count());
    errors = { totals.largest, isSingle ? static_cast<float>(mean) : mean };
    step.rate = done == 0 ? 0.75 : 0.5;
    step.largestError = errors.largest;
  }
  step.measures = 0;
  launch();
  return errors;
}
} // namespace itkcl
