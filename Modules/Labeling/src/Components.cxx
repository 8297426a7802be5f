#include "itkcl/Components.h"

#include "itkcl/ItemForEach.h"
#include "itkcl/Scan.h"
#include "itkcl/Stencil.h"
#include "itkcl/kernels/FindRuns.h"
#include "itkcl/kernels/IsRoot.h"
#include "itkcl/kernels/JoinRuns.h"
#include "itkcl/kernels/PaintComponents.h"
#include "itkcl/kernels/Runs.h"
#include "itkcl/kernels/UnionFind.h"

namespace itkcl
{
namespace
{
/** Of a Word in Runs.cl. */
constexpr std::int64_t WordPixels = 32;
constexpr std::int64_t WordBytes = 16;

/** Up to here, a node for every run that the image could have costs less than waiting for their count. */
constexpr std::int64_t MostSpareNodes = 1 << 18;

struct PackedSet
{
  cl_ulong    wordCount; ///< With an empty one at the end.
  Buffer      bits;
  DeviceArray startCounts;
};

PackedSet
Pack(Queue & queue, const PixelSet & set)
{
  const cl_ulong pixelCount = set.image.count;
  const cl_ulong wordCount = DivideRoundingUp(pixelCount, WordPixels) + 1;
  PackedSet      packed{ wordCount,
                         queue.Allocate(wordCount * sizeof(cl_uint2)),
                         AllocateArray(queue, ScalarType::UInt8, wordCount) };
  queue.Launch(ElementTiling(queue.GetDevice(), { set.image, set.mask }).StartProgram().Add(kernels::FindRuns()),
               "FindRuns",
               ItemForEach(queue, wordCount),
               set.image,
               set.mask,
               pixelCount,
               ToInt4(set.image.region.size).s[0],
               Parameters{ set.lower, set.upper, Scalar(static_cast<cl_uchar>(set.isComplement)) },
               wordCount,
               packed.bits,
               packed.startCounts);
  return packed;
}
} // namespace

Components::Components(Queue & queue, const PixelSet & members, bool fullyConnected)
  : m_Queue(queue)
  , m_Image(members.image)
  , m_RunCount(queue.Allocate(sizeof(cl_uint)))
{
  const Extent &     size = m_Image.region.size;
  const std::int64_t rowCount = size[1] * size[2];
  const std::int64_t mostRuns = rowCount * DivideRoundingUp(size[0], 2);
  if (mostRuns + queue.GetDevice().GroupSize() > CL_UINT_MAX)
  {
    throw Unsupported("the image could have 2^32 runs of pixels");
  }
  m_StretchGrid = ItemForEach(queue, rowCount * DivideRoundingUp(size[0], WordPixels));
  m_Program.Define("FULLY_CONNECTED", fullyConnected)
    .Add(kernels::Runs())
    .Add(kernels::UnionFind())
    .Add(kernels::JoinRuns());

  const PackedSet   packed = Pack(queue, members);
  const DeviceArray runsBefore = Scan(queue, Operator::Sum(ScalarType::UInt32), { packed.startCounts }, Exclusive());
  m_Words = queue.Allocate(packed.wordCount * WordBytes);
  queue.Launch(m_Program,
               "AssembleWords",
               ItemForEach(queue, packed.wordCount),
               packed.bits,
               runsBefore,
               packed.wordCount,
               m_Words,
               m_RunCount);

  const cl_uint nodeCount =
    1 + (mostRuns <= MostSpareNodes ? static_cast<cl_uint>(mostRuns) : queue.Read<cl_uint>(m_RunCount, 1)[0]);
  m_Parents = AllocateArray(queue, ScalarType::UInt32, nodeCount);
  queue.Launch(m_Program, "MakeSingletons", ItemForEach(queue, nodeCount), m_Parents, nodeCount);
  queue.Launch(m_Program, "JoinNeighbours", m_StretchGrid, m_Words, ToInt4(size), m_Parents);
}

void
Components::MarkAtBorder(unsigned int dimension)
{
  m_Queue.Launch(m_Program, "MarkBorder", m_StretchGrid, m_Words, ToInt4(m_Image.region.size), dimension, m_Parents);
}

void
Components::MarkAt(const std::vector<Extent> & seeds)
{
  std::vector<cl_ulong> pixels;
  for (const Extent & seed : seeds)
  {
    if (const Region pixel{ seed, { 1, 1, 1 } }; m_Image.region.Contains(pixel))
    {
      pixels.push_back(m_Image.region.BeginOf(pixel));
    }
  }
  if (const cl_ulong count = pixels.size(); count != 0)
  {
    m_Queue.Launch(
      m_Program, "MarkSeeds", ItemForEach(m_Queue, count), m_Words, m_Queue.Write(pixels), count, m_Parents);
  }
}

void
Components::MarkOverlapping(const PixelSet & marker)
{
  if (marker.image.region != m_Image.region)
  {
    throw Error("the marker has another region than the image");
  }
  const PackedSet packed = Pack(m_Queue, marker);
  m_Queue.Launch(m_Program,
                 "MarkOverlap",
                 ItemForEach(m_Queue, packed.wordCount),
                 m_Words,
                 packed.bits,
                 packed.wordCount,
                 m_Parents);
}

std::uint64_t
Components::DrawLabels(const DeviceImage & output, const Scalar & background)
{
  // A root is its component's first run. The mark is the root before all others, so a root's rank is its number.
  const DeviceArray rootsUpTo = Scan(m_Queue, Operator::Sum(ScalarType::UInt32).Of(kernels::IsRoot()), { m_Parents });
  const Buffer      count = m_Queue.Allocate(sizeof(cl_uint));
  this->Draw("DRAWS_LABELS", output, background, rootsUpTo.buffer, count);
  return m_Queue.Read<cl_uint>(count, 1)[0];
}

void
Components::DrawMarked(const DeviceImage & output, const Scalar & value)
{
  this->Draw("DRAWS_MARKED", output, value);
}

void
Components::ReplaceUnmarked(const DeviceImage & output, const Scalar & value)
{
  this->Draw("REPLACES_UNMARKED", output, value);
}

void
Components::Draw(const char *        formula,
                 const DeviceImage & output,
                 const Scalar &      value,
                 const Buffer &      rootsUpTo,
                 const Buffer &      componentCount)
{
  if (output.region != m_Image.region || value.GetType() != output.type)
  {
    throw Error("components are drawn in the region of their image, with a value of the output's type");
  }
  const auto        nodeCount = static_cast<cl_uint>(m_Parents.count);
  const DeviceArray numbers = AllocateArray(m_Queue, ScalarType::UInt32, nodeCount);
  m_Queue.Launch(m_Program,
                 "NumberNodes",
                 ItemForEach(m_Queue, nodeCount),
                 m_Parents,
                 nodeCount,
                 m_RunCount,
                 rootsUpTo,
                 numbers,
                 componentCount);

  const ElementTiling tiling(m_Queue.GetDevice(), { m_Image }, output.type);
  const Grid          grid{ DivideRoundingUp(output.count, tiling.GetTileSize()), m_Queue.GetDevice().GroupSize() };
  Program             program = tiling.StartProgram();
  program.DefineType("OUTPUT", output.type).Define(formula, 1).Add(kernels::Runs()).Add(kernels::PaintComponents());
  m_Queue.Launch(program, "PaintComponents", grid, m_Image, m_Words, numbers, value, cl_ulong{ output.count }, output);
}
} // namespace itkcl
