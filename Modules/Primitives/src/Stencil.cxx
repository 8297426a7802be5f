#include "itkcl/Stencil.h"

#include <algorithm>
#include <functional>

namespace itkcl
{
namespace
{
template <typename TOperation>
cl_int4
PerAxis(const Extent & a, const Extent & b, TOperation operation)
{
  return ToInt4({ operation(a[0], b[0]), operation(a[1], b[1]), operation(a[2], b[2]) });
}
} // namespace

Stencil::Stencil(const DeviceImage & input, const DeviceImage & output, const Region & region, const Extent & tileSize)
  : size(ToInt4(region.size))
  , tile(ToInt4(tileSize))
  , tileCount(PerAxis(region.size, tileSize, DivideRoundingUp<std::int64_t>))
  , inputSize(ToInt4(input.region.size))
  , inputStart(PerAxis(region.index, input.region.index, std::minus<>()))
  , outputSize(ToInt4(output.region.size))
  , outputStart(PerAxis(region.index, output.region.index, std::minus<>()))
{
  if (!input.region.Contains(region) || !output.region.Contains(region))
  {
    throw Error("the input and the output must both hold the region to compute");
  }
}

Grid
Stencil::GetGrid(std::size_t groupSize) const
{
  return { static_cast<std::uint64_t>(Product({ tileCount.s[0], tileCount.s[1], tileCount.s[2] })), groupSize };
}

cl_int4
ToInt4(const Extent & extent)
{
  if (*std::max_element(extent.begin(), extent.end()) > LongestAxis)
  {
    throw Unsupported("an axis or a radius is longer than 2^29 pixels");
  }
  return { { static_cast<cl_int>(extent[0]), static_cast<cl_int>(extent[1]), static_cast<cl_int>(extent[2]), 0 } };
}

void
DefineExtent(Program & program, const std::string & name, const Extent & extent)
{
  program.Define(name + "_X", extent[0]).Define(name + "_Y", extent[1]).Define(name + "_Z", extent[2]);
}
} // namespace itkcl
