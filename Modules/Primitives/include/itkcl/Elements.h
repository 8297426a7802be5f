#ifndef itkcl_Elements_h
#define itkcl_Elements_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** The input of an element-wise primitive: an array, and optionally a second of the same length, such as a mask.
 * Kernels see the pair as `Element`, with the types INPUT and SECOND; see Elements.cl. */
struct Elements
{
  DeviceArray values;
  DeviceArray second{};
};

/** How a launch reads Elements: each work-group takes a tile of packs at a time. */
class ElementTiling
{
public:
  /** `output` is the type that the launch writes for each element, if any. */
  ElementTiling(const Device & device, const Elements & elements, ScalarType output = ScalarType::UInt8);

  /** Elements.cl and its macros, for an algorithm's own sources to follow. */
  Program
  StartProgram() const;

  /** In elements. */
  std::uint64_t
  GetTileSize() const
  {
    return m_TileSize;
  }

  /** For Traverse.cl: enough groups to fill the device, and none that meets 2^32 elements. */
  Grid
  GetTraversalGrid() const
  {
    return m_TraversalGrid;
  }

private:
  ScalarType    m_Input;
  ScalarType    m_Second;
  bool          m_HasSecond;
  std::int64_t  m_PackSize;
  std::int64_t  m_PacksPerItem;
  std::uint64_t m_TileSize;
  Grid          m_TraversalGrid{};
};
} // namespace itkcl

#endif
