#include "itkcl/BinaryMorphology.h"

#include "Slabs.h"
#include "Weakest.h"
#include "WordDilation.h"
#include "itkcl/Statistics.h"
#include "itkcl/kernels/BitWords.h"

#include <cmath>

namespace itkcl
{
namespace
{
/** One erosion or dilation. */
struct Step
{
  bool         erodes;
  BinaryValues values;
  bool         boundaryToForeground;
};

/** Pixels that do not end as foreground take their value from `original`. */
void
Apply(Queue &                    queue,
      const DeviceImage &        input,
      const DeviceImage &        original,
      const DeviceImage &        output,
      const Region &             region,
      const StructuringElement & element,
      const Step &               step)
{
  const auto & [foreground, background] = step.values;
  if (foreground.GetType() != input.type || background.GetType() != input.type)
  {
    throw Error("the foreground and background values must have the input's type");
  }
  if (std::isnan(foreground.As<double>()))
  {
    throw Unsupported("the foreground value is NaN");
  }
  const Scalar     other = VisitType(input.type, [&](auto zero) {
    return Scalar(static_cast<decltype(zero)>(step.values.foreground.As<double>() == 0));
  });
  const WordFormat format{
    Program().Add(kernels::BitWords()),
    32,
    sizeof(cl_uint),
    { step.boundaryToForeground ? foreground : other, foreground, background, Scalar(cl_int{ step.erodes }) }
  };
  // ITK stamps the element on each pixel of the foreground when it dilates, and on each other pixel when it erodes.
  DilateWords(queue, format, input, original, output, region, element.Reflected());
}

void
ApplyFilter(Queue &                    queue,
            const DeviceImage &        input,
            const DeviceImage &        output,
            const Region &             slab,
            const StructuringElement & element,
            const BinarySettings &     settings)
{
  const Scalar & foreground = settings.values.foreground;
  // The background of ITK's inner dilations shows only if the element lacks its centre.
  const BinaryValues dilationValues{ foreground, Weakest(input.type, false, true) };
  const auto         allocateHalfway = [&] {
    return AllocateHalfway(queue, input, slab, element.GetRadius(), settings.safeBorder);
  };
  switch (settings.operation)
  {
    case BinaryOperation::Dilate:
      BinaryDilate(queue, input, output, slab, element, settings.values, settings.boundaryToForeground);
      break;
    case BinaryOperation::Erode:
      BinaryErode(queue, input, output, slab, element, settings.values, settings.boundaryToForeground);
      break;
    case BinaryOperation::Opening:
    {
      const DeviceImage eroded = allocateHalfway();
      BinaryErode(queue, input, eroded, eroded.region, element, settings.values);
      BinaryDilate(queue, eroded, output, slab, element, dilationValues);
      break;
    }
    case BinaryOperation::Closing:
    {
      const DeviceImage dilated = allocateHalfway();
      BinaryDilate(queue, input, dilated, dilated.region, element, dilationValues);
      Apply(queue, dilated, input, output, slab, element, { true, { foreground, foreground }, true });
      break;
    }
  }
}

/** Throws unless the cast to `type` keeps each value that the filter reads or writes. */
void
RequireExactCast(DeviceRun & run, const Extent & reach, ScalarType type, const BinaryValues & values)
{
  const ScalarTraits & from = TraitsOf(run.GetInput().type);
  const ScalarTraits & to = TraitsOf(type);
  const double         limit = std::ldexp(1, type == ScalarType::Float32 ? 24 : 53);
  const auto holds = [&](double value) { return value >= to.lowest && value <= to.highest && std::abs(value) < limit; };
  if (from.isFloat ? type == ScalarType::Float64 : holds(from.lowest) && holds(from.highest))
  {
    return;
  }
  if (!from.isFloat && holds(values.foreground.As<double>()) && holds(values.background.As<double>()))
  {
    const Region needed = run.GetOutputRegion().Padded(reach).Cropped(run.GetInput().region);
    bool         holdsAll = true;
    run.ForEachPiece({ run.GetInput() }, needed, [&](const std::vector<DeviceImage> & pieces) {
      const Extremes extremes = ComputeExtremes(run.GetQueue(), { pieces[0] });
      holdsAll = holdsAll && holds(extremes.minimum.As<double>()) && holds(extremes.maximum.As<double>());
    });
    if (holdsAll)
    {
      return;
    }
  }
  throw Unsupported("the output's type does not hold every value of the input");
}
} // namespace

void
BinaryDilate(Queue &                    queue,
             const DeviceImage &        input,
             const DeviceImage &        output,
             const Region &             region,
             const StructuringElement & element,
             const BinaryValues &       values,
             bool                       boundaryToForeground)
{
  Apply(queue, input, input, output, region, element, { false, values, boundaryToForeground });
}

void
BinaryErode(Queue &                    queue,
            const DeviceImage &        input,
            const DeviceImage &        output,
            const Region &             region,
            const StructuringElement & element,
            const BinaryValues &       values,
            bool                       boundaryToForeground)
{
  // ITK restores the input wherever its result is the background, which is everywhere if that is the foreground too.
  const bool changesNothing = VisitType(input.type, [&](auto zero) {
    return values.foreground.As<decltype(zero)>() == values.background.As<decltype(zero)>();
  });
  const Step step{ true, values, boundaryToForeground };
  Apply(queue, input, input, output, region, changesNothing ? StructuringElement(Extent{}) : element, step);
}

void
GenerateBinaryMorphology(DeviceRun &                run,
                         ScalarType                 outputType,
                         const StructuringElement & element,
                         const BinarySettings &     settings)
{
  const bool   appliesTwice = settings.operation >= BinaryOperation::Opening;
  const Extent reach = appliesTwice ? Twice(element.GetRadius()) : element.GetRadius();
  if (outputType != run.GetInput().type)
  {
    if (appliesTwice && !element.HasCenter())
    {
      throw Unsupported("the input and the output differ in type, and the element lacks its centre");
    }
    RequireExactCast(run, reach, outputType, settings.values);
  }
  GenerateAndCast(run, reach, [&](const DeviceImage & input, const DeviceImage & output, const Region & slab) {
    ApplyFilter(run.GetQueue(), input, output, slab, element, settings);
  });
}

Cost
CostOfBinaryMorphology(BinaryOperation operation, const Extent & radius)
{
  const bool   appliesTwice = operation >= BinaryOperation::Opening;
  const double rows = (2.0 * radius[1] + 1) * (2.0 * radius[2] + 1);
  const double itk = (radius[2] == 0 ? 38 : 75) + 0.8 * rows;
  return { (appliesTwice ? 3 : 1) * itk, (appliesTwice ? 2 : 1) * (18 + 0.18 * rows), 0.4, 1, true };
}
} // namespace itkcl
