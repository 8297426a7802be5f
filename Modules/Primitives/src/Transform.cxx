#include "itkcl/Transform.h"

#include "itkcl/Operands.h"
#include "itkcl/kernels/Cast.h"
#include "itkcl/kernels/Operands.h"
#include "itkcl/kernels/Tally.h"
#include "itkcl/kernels/Transform.h"

namespace itkcl
{
namespace
{
void
Launch(Queue &                     queue,
       const Program &             formula,
       const Elements &            input,
       const DeviceImage &         output,
       const Region &              slab,
       std::vector<KernelArgument> arguments)
{
  if (input.values.count != output.count || !output.region.Contains(slab) || !output.region.IsContiguous(slab))
  {
    throw Error("a transform needs images of one layout, and a slab that is contiguous in them");
  }
  const ElementTiling tiling(queue.GetDevice(), input, output.type);
  const cl_ulong      begin = output.region.BeginOf(slab) * output.components;
  const cl_ulong      end = output.region.EndOf(slab) * output.components;
  const Grid          grid{ DivideRoundingUp(end, tiling.GetTileSize()) - begin / tiling.GetTileSize(),
                            queue.GetDevice().GroupSize() };

  Program program = tiling.StartProgram();
  program.DefineType("OUTPUT", output.type).Add(formula).Add(kernels::Transform());
  arguments.insert(arguments.begin(),
                   { KernelArgument(input.values),
                     KernelArgument(input.second),
                     KernelArgument(output),
                     KernelArgument(begin),
                     KernelArgument(end) });
  queue.LaunchWith(program, "Transform", grid, arguments);
}

/** Chooses the way of each operand, as Operands.cl names them, and collects what those ways need. */
struct Routing
{
  const char *
  Add(const Operand & operand, const DeviceImage & output)
  {
    const std::uint64_t count = operand.array.count;
    switch (operand.kind)
    {
      case Operand::Kind::Constant:
        return "Constant";
      case Operand::Kind::Table:
        return "Table";
      case Operand::Kind::Tally:
        program.Define("TALLY_BINS", static_cast<std::int64_t>(count)).Add(kernels::Tally());
        return "Tally";
      case Operand::Kind::Pixel:
        RequireComponents(count == output.components);
        return "PerComponent";
      case Operand::Kind::Image:
        break;
    }
    if (count != output.count)
    {
      RequireComponents(count == output.region.Count());
      return "PerPixel";
    }
    if (!packed.values.buffer)
    {
      packed.values = operand.array;
      return "First";
    }
    if (!packed.second.buffer)
    {
      packed.second = operand.array;
      return "Second";
    }
    return "PerElement";
  }

  static void
  RequireComponents(bool agree)
  {
    if (!agree)
    {
      throw Unsupported("the operands and the output differ in the number of their components");
    }
  }

  Program  program;
  Elements packed{};
};
} // namespace

void
Transform(Queue &             queue,
          const Program &     formula,
          const Elements &    input,
          const DeviceImage & output,
          const Region &      slab,
          const Parameters &  parameters)
{
  Launch(queue, formula, input, output, slab, { KernelArgument(parameters) });
}

void
Transform(Queue &              queue,
          const KernelSource & formula,
          const Elements &     input,
          const DeviceImage &  output,
          const Region &       slab,
          const Parameters &   parameters)
{
  Transform(queue, Program().Add(formula), input, output, slab, parameters);
}

void
TransformOperands(Queue &                      queue,
                  const Program &              formula,
                  const std::vector<Operand> & operands,
                  const DeviceImage &          output,
                  const Region &               slab)
{
  Routing                     routing{ formula };
  std::string                 list = "#define OPERANDS(X) ";
  std::vector<KernelArgument> arguments;
  arguments.reserve(operands.size());
  for (const Operand & operand : operands)
  {
    const bool        isConstant = operand.kind == Operand::Kind::Constant;
    const std::string number = std::to_string(arguments.size());
    list.append(arguments.empty() ? "X(" : ", X(")
      .append(number)
      .append(", ")
      .append(routing.Add(operand, output))
      .append(")");
    routing.program.DefineType("OPERAND" + number, isConstant ? operand.constant.GetType() : operand.array.type);
    arguments.push_back(isConstant ? KernelArgument(operand.constant) : KernelArgument(operand.array));
  }
  Routing::RequireComponents(routing.packed.values.count == output.count);

  const KernelSource ways("operand list", std::move(list));
  routing.program.Define("COMPONENTS", output.components).Add(ways).Add(kernels::Operands());
  Launch(queue, routing.program, routing.packed, output, slab, std::move(arguments));
}

void
Cast(Queue & queue, const DeviceImage & input, const DeviceImage & output, const Region & slab)
{
  Transform(queue, kernels::Cast(), { input }, output, slab);
}
} // namespace itkcl
