#ifndef itkcl_TileChain_h
#define itkcl_TileChain_h

#include "itkcl/Elements.h"

namespace itkcl
{
/** Whether kernels may use NVIDIA's warp instructions, and wait for one another's groups. */
bool
HasWarps(const Device & device);

/** Warp.cl, GroupScan.cl, Mailbox.cl and Prefetch.cl with their macros, to follow an Accumulator. */
Program
GroupScanPieces(const Device & device);

/** The host's side of Tile.cl and TileChain.cl, on which Scan, Compact and ReduceByKey are built. */
class TileChain
{
public:
  /** What a kernel holds, which decides the size of its tiles. */
  struct Needs
  {
    std::size_t accumulatorBytes;
    ScalarType  packedOutput{ ScalarType::UInt8 }; ///< The type that it makes of each element, if any.
    std::size_t stagedBytes{};                     ///< Its own local memory, for each element.
    bool        isBackward{};
  };

  /** Chooses the tiles for inputs like the example, and allocates the links between them. */
  TileChain(Queue & queue, const Elements & example, const Needs & needs);

  /** Elements.cl, `accumulator`, and the pieces up to Tile.cl, for the kernel's own source to follow. */
  Program
  StartProgram(const Program & accumulator) const;

  /** The kernel's first two arguments are the members of its Chain, and `arguments` follow. */
  template <typename... TArguments>
  void
  Launch(const Program & program, const char * kernel, const TArguments &... arguments)
  {
    if (HasWarps(m_Queue.GetDevice()))
    {
      m_Queue.Launch(program, kernel, m_Grid, m_Links, ++m_Round, arguments...);
      return;
    }
    if (m_Grid.groups > 1)
    {
      m_Queue.Launch(program, kernel, m_Grid, m_Links, cl_uint{ 0 }, arguments...);
      m_Queue.Launch(program, "TotalsToCarries", { 1, m_Grid.groupSize }, m_Links, static_cast<cl_uint>(m_Grid.groups));
    }
    m_Queue.Launch(program, kernel, m_Grid, m_Links, cl_uint{ 1 }, arguments...);
  }

private:
  Queue & m_Queue;
  Program m_Start;
  Grid    m_Grid{};
  Buffer  m_Links;
  cl_uint m_Round{};
};
} // namespace itkcl

#endif
