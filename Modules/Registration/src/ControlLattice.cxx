#include "itkcl/ControlLattice.h"

#include "SplineLines.h"
#include "itkcl/kernels/ControlLattice.h"
#include "itkcl/kernels/SplineLines.h"

#include <cmath>

namespace itkcl
{
namespace
{
constexpr std::int64_t BlocksPerItem = 8;

Region
AllSamplesOf(const SplineAxes & axes)
{
  Region all{ {}, { 1, 1, 1 } };
  for (std::size_t axis = 0; axis < axes.size(); ++axis)
  {
    all.size.at(axis) = static_cast<std::int64_t>(axes[axis].first.size());
  }
  return all;
}

double
Binomial(int n, int k)
{
  double result = 1;
  for (int i = 0; i < k; ++i)
  {
    result = result * (n - i) / (i + 1);
  }
  return result;
}
} // namespace

LatticeExpansion::LatticeExpansion(Queue & queue, const SplineAxes & axes, const Region & part)
  : m_Queue(queue)
  , m_Part(part)
{
  if (!AllSamplesOf(axes).Contains(part))
  {
    throw Error("a spline has no samples for part of the region");
  }
  for (std::size_t axis = 0; axis < axes.size(); ++axis)
  {
    const SplineAxis & along = axes[axis];
    const std::int64_t begin = part.index[axis];
    const std::int64_t count = part.size[axis];
    m_Tables.push_back({ along.taps,
                         queue.Write(&along.first[begin], count * sizeof(cl_int)),
                         queue.Write(&along.weights[begin * along.taps], count * along.taps * sizeof(float)) });
  }
}

LatticeExpansion::LatticeExpansion(Queue & queue, const SplineAxes & axes)
  : LatticeExpansion(queue, axes, AllSamplesOf(axes))
{}

void
LatticeExpansion::Run(const DeviceImage & lattice, const DeviceImage & output) const
{
  const cl_ulong begin = output.region.BeginOf(m_Part) * output.components;
  this->Expand(this->ExpandToRows(lattice), 0, {}, "ExpandLines", { KernelArgument(output), KernelArgument(begin) });
}

DeviceImage
LatticeExpansion::Run(const DeviceImage & lattice) const
{
  DeviceImage output = AllocateImage(m_Queue, lattice.type, m_Part, lattice.components);
  this->Run(lattice, output);
  return output;
}

DeviceImage
LatticeExpansion::ExpandToRows(DeviceImage lattice) const
{
  if (lattice.count > CL_UINT_MAX)
  {
    throw Unsupported("the lattice has 2^32 values or more");
  }
  for (auto axis = static_cast<unsigned int>(m_Tables.size()) - 1; axis > 0; --axis)
  {
    Region region = lattice.region;
    region.size[axis] = m_Part.size[axis];
    const DeviceImage expanded = AllocateImage(m_Queue, lattice.type, region, lattice.components);
    const cl_ulong    begin = 0;
    this->Expand(lattice, axis, {}, "ExpandLines", { KernelArgument(expanded), KernelArgument(begin) });
    lattice = expanded;
  }
  return lattice;
}

void
LatticeExpansion::Expand(const DeviceImage &         input,
                         unsigned int                axis,
                         const Program &             extension,
                         const char *                kernel,
                         std::vector<KernelArgument> arguments) const
{
  const Tables &    tables = m_Tables[axis];
  const SplineLines lines(input.region.size, input.components, axis, m_Part.size[axis]);

  Program program;
  program.DefineType("REAL", input.type).Define("TAPS", tables.taps).Define("BLOCKS_PER_ITEM", BlocksPerItem);
  program.Add(kernels::SplineLines()).Add(kernels::ControlLattice()).Add(extension);
  arguments.insert(
    arguments.begin(),
    { KernelArgument(input), KernelArgument(tables.first), KernelArgument(tables.weights), KernelArgument(lines) });
  m_Queue.LaunchWith(program, kernel, lines.GetGrid(m_Queue.GetDevice(), BlocksPerItem), arguments);
}

SplineAxis
SubdivideAxis(cl_int controlPoints, unsigned int order, bool doubles)
{
  const auto degree = static_cast<cl_int>(order);
  SplineAxis axis{ controlPoints, degree + 1 };
  for (cl_int point = 0; point < (doubles ? 2 * controlPoints - degree : controlPoints); ++point)
  {
    axis.first.push_back(doubles ? point / 2 : point / 2 * 2);
    for (cl_int tap = 0; tap < axis.taps; ++tap)
    {
      const double weight = std::ldexp(Binomial(axis.taps, 2 * tap + 1 - point % 2), -degree);
      axis.weights.push_back(axis.first.back() + tap < controlPoints ? static_cast<float>(weight) : 0);
    }
  }
  return axis;
}
} // namespace itkcl
