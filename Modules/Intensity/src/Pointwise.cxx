#include "itkcl/Pointwise.h"

#include "itkcl/SlabTallies.h"
#include "itkcl/kernels/Arithmetic.h"
#include "itkcl/kernels/Clamping.h"
#include "itkcl/kernels/Conversion.h"
#include "itkcl/kernels/IntensityWindowing.h"
#include "itkcl/kernels/LogicalNot.h"
#include "itkcl/kernels/Masking.h"
#include "itkcl/kernels/MathFunction.h"
#include "itkcl/kernels/RescaleIntensity.h"
#include "itkcl/kernels/ShiftScale.h"
#include "itkcl/kernels/Sigmoid.h"
#include "itkcl/kernels/ThresholdLabels.h"
#include "itkcl/kernels/ThresholdOutside.h"

namespace itkcl
{
namespace
{
Program
ProgramOf(Formula formula)
{
  Program program;
  program.Add(kernels::Conversion());
  const auto function = [&](const char * name) { return program.Define(name, 1).Add(kernels::MathFunction()); };
  const auto arithmetic = [&](const char * name) { return program.Define(name, 1).Add(kernels::Arithmetic()); };
  switch (formula)
  {
    case Formula::Cast:
      return function("IDENTITY");
    case Formula::Abs:
      return function("ABS");
    case Formula::Sqrt:
      return function("SQRT").RequireDouble();
    case Formula::Exp:
      return function("EXP").RequireDouble();
    case Formula::Log:
      return function("LOGARITHM").RequireDouble();
    case Formula::Add:
      return arithmetic("ADD");
    case Formula::Subtract:
      return arithmetic("SUBTRACT");
    case Formula::Multiply:
      return arithmetic("MULTIPLY");
    case Formula::Divide:
      return arithmetic("DIVIDE");
    case Formula::Maximum:
      return arithmetic("MAXIMUM");
    case Formula::Minimum:
      return arithmetic("MINIMUM");
    case Formula::And:
      return arithmetic("AND");
    case Formula::Or:
      return arithmetic("OR");
    case Formula::Not:
      return program.Add(kernels::LogicalNot());
    case Formula::Mask:
      return program.Add(kernels::Masking());
    case Formula::Clamp:
      return program.Add(kernels::Clamping()).RequireDouble();
    case Formula::Threshold:
      return program.Add(kernels::ThresholdOutside());
    case Formula::ThresholdLabels:
      return program.Add(kernels::ThresholdLabels());
    case Formula::RescaleIntensity:
      return program.Add(kernels::RescaleIntensity());
    case Formula::IntensityWindowing:
      return program.Add(kernels::IntensityWindowing());
    case Formula::Sigmoid:
      break;
  }
  return program.Add(kernels::Sigmoid());
}

/** For an operand that is no image. */
Operand
OnDevice(Queue & queue, const HostOperand & operand)
{
  if (operand.kind == Operand::Kind::Constant)
  {
    return operand.constant;
  }
  const HostImage & values = operand.image;
  return { operand.kind, { queue.Write(values.pixels, values.Bytes()), values.type, values.components } };
}
} // namespace

void
GeneratePointwise(DeviceRun & run, Formula formula, std::initializer_list<HostOperand> operands)
{
  GeneratePointwise(run, ProgramOf(formula), operands);
}

void
GeneratePointwise(DeviceRun & run, const Program & formula, const std::vector<HostOperand> & operands)
{
  std::vector<Source> sources;
  for (const HostOperand & operand : operands)
  {
    if (operand.kind != Operand::Kind::Image)
    {
      continue;
    }
    if (operand.image.pixels == nullptr)
    {
      throw Unsupported("an input has no pixels");
    }
    sources.push_back(Source::Around(operand.image));
  }
  run.GenerateOutputFrom(sources, [&](const auto & images, const DeviceImage & output, const Region & slab) {
    std::vector<Operand> onDevice;
    onDevice.reserve(operands.size());
    auto image = images.begin();
    for (const HostOperand & operand : operands)
    {
      onDevice.push_back(operand.kind == Operand::Kind::Image ? *image++ : OnDevice(run.GetQueue(), operand));
    }
    TransformOperands(run.GetQueue(), formula, onDevice, output, slab);
  });
}

Clipped
GenerateShiftedAndScaled(DeviceRun & run, double shift, double scale)
{
  SlabTallies tallies(run, 2);
  run.GenerateOutput({}, [&](const DeviceImage & input, const DeviceImage & output, const Region & slab) {
    TransformOperands(run.GetQueue(),
                      Program().Add(kernels::ShiftScale()),
                      { input, Scalar(shift), Scalar(scale), { Operand::Kind::Tally, tallies.Start(slab) } },
                      output,
                      slab);
  });
  const std::vector<std::uint64_t> totals = tallies.ReadTotals();
  return { totals[0], totals[1] };
}
} // namespace itkcl
