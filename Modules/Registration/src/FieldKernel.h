#ifndef itkcl_FieldKernel_h
#define itkcl_FieldKernel_h

#include "itkcl/DisplacementField.h"
#include "itkcl/Stencil.h"

#include <algorithm>

namespace itkcl
{
/** Passed to kernels by value; FieldKernel.cl has the twins of these two. */
struct FieldTiles
{
  Stencil stencil;
  cl_int4 firstIndex;
};

struct Placement
{
  Placement(const PlacedImage & placed)
    : space(placed.space)
    , raster(placed.image.region)
  {}

  PhysicalSpace space;
  Raster        raster;
};

/** The twin of FieldTotals.cl's Accumulator. */
struct FieldTotals
{
  std::array<double, 3> sums;
  double                largest;
};

/** Launches the kernels of a program over a region of a field. Their first argument is the FieldTiles. */
class FieldKernel
{
public:
  /** `kernels` follows FieldKernel.cl. `coordinateType` is that of continuous indices. */
  FieldKernel(Queue &             queue,
              const Program &     kernels,
              const DeviceImage & field,
              const Region &      region,
              ScalarType          coordinateType = ScalarType::Float64);

  template <typename... TArguments>
  void
  Launch(const char * kernel, const TArguments &... arguments) const
  {
    m_Queue.Launch(
      this->GetProgram(std::max({ ElementsIn(arguments)... })), kernel, this->GetGrid(), m_Tiles, arguments...);
  }

  /** For a kernel that calls StoreGroupTotals() on its second argument. Returns a buffer with the FieldTotals. */
  template <typename... TArguments>
  Buffer
  Gather(const char * kernel, const TArguments &... arguments) const
  {
    const DeviceArray ofGroups =
      AllocateArray(m_Queue, ScalarType::Float64, this->GetGrid().groups * sizeof(FieldTotals) / sizeof(double));
    this->Launch(kernel, ofGroups, arguments...);
    return this->Combine(ofGroups);
  }

private:
  template <typename TArgument>
  static std::uint64_t
  ElementsIn([[maybe_unused]] const TArgument & argument)
  {
    if constexpr (std::is_base_of_v<DeviceArray, TArgument>)
    {
      return argument.count;
    }
    return 0;
  }

  /** With offsets that suit the largest of a launch's images. */
  Program
  GetProgram(std::uint64_t mostElements) const;

  Grid
  GetGrid() const;

  Buffer
  Combine(const DeviceArray & ofGroups) const;

  Queue &    m_Queue;
  FieldTiles m_Tiles;
  Program    m_Program;
};

/** Waits for a result of FieldKernel::Gather(). */
FieldTotals
ReadTotals(Queue & queue, const Buffer & totals);
} // namespace itkcl

#endif
