#include "itkcl/Resample.h"

#include "itkcl/BSplineCoefficients.h"
#include "itkcl/Stencil.h"
#include "itkcl/PrimitivePlan.h"
#include "itkcl/kernels/BSplineTaps.h"
#include "itkcl/kernels/InterpolateGaussian.h"
#include "itkcl/kernels/InterpolateLabels.h"
#include "itkcl/kernels/InterpolateLinear.h"
#include "itkcl/kernels/InterpolateNearest.h"
#include "itkcl/kernels/InterpolateTaps.h"
#include "itkcl/kernels/InterpolateVectors.h"
#include "itkcl/kernels/MapPoints.h"
#include "itkcl/kernels/Mapping.h"
#include "itkcl/kernels/Resample.h"
#include "itkcl/kernels/ResampleUpright.h"
#include "itkcl/kernels/Sampler.h"
#include "itkcl/kernels/SincTaps.h"
#include "itkcl/kernels/Stencil.h"

#include <algorithm>
#include <cmath>

namespace itkcl
{
namespace
{
using Kind = Interpolator::Kind;

/** The tiles that were fastest on an H100. Two short rows to a warp touch fewer cache lines than one long, slanted row.
 */
constexpr std::int64_t Lanes = 16;
constexpr std::int64_t CheapBatch = 2;
constexpr std::int64_t MostDepth = 16;
constexpr std::int64_t UprightLanes = 32;
constexpr std::int64_t UprightBatch = 4;
constexpr std::int64_t UprightDepth = 16;

/** Neighbouring work-items store at least this much of a row, since part of a sector of memory costs more than all. */
constexpr std::int64_t SectorBytes = 32;

/** Fewer do not repay a work-item for finding its place in them. */
constexpr std::int64_t FewestUprightSlices = 8;

/** A Gaussian's window. Its weights are a work-item's private memory, and the bound on its doubts assumes the total. */
constexpr std::int64_t MostGaussianTaps = 256;
constexpr std::int64_t MostGaussianPixels = 1 << 16;

/** Any pixel can be a doubt, of 32 bytes, so a launch that lists them has no more than this. */
constexpr std::uint64_t MostDoubts = 1 << 21;
constexpr std::uint64_t DoubtBytes = 32;
constexpr std::uint64_t MostErrorFunctionValues = 1 << 21;

/** A float holds the half pixels up to here, and the quarters with which ITK rounds them. */
constexpr std::int64_t LongestSinglePrecisionAxis = 1 << 21;

/** The twin of Stage in Mapping.cl. */
struct StageArguments
{
  PhysicalSpace                 outputSpace;
  PhysicalSpace                 vectorSpace;
  Affine                        firstAffine;
  Raster                        vectorRaster;
  std::array<cl_int, AxisCount> firstIndex;
  cl_int                        affineCount;
  cl_int                        affinesBefore;
  cl_int                        splineIncludesEnd;
  cl_int                        firstScanned;
  cl_int                        scannedCount;
};

/** The twin of GaussianShape in Sampler.cl. */
struct GaussianArguments
{
  Triple scale;
  Triple cutOff;
};

bool
IsGaussian(const Interpolator & interpolator)
{
  return interpolator.kind == Kind::Gaussian || interpolator.kind == Kind::GaussianLabels;
}

/** The most pixels that the interpolator reads along each axis. */
Extent
TapsOf(const Interpolator & interpolator, unsigned int dimension)
{
  Extent taps{ 1, 1, 1 };
  for (unsigned int axis = 0; axis < dimension && interpolator.kind != Kind::Nearest; ++axis)
  {
    taps[axis] = interpolator.taps != 0 ? interpolator.taps : 2;
    if (IsGaussian(interpolator))
    {
      const double cutOff = interpolator.cutOff[axis];
      const bool   isInRange = interpolator.scale[axis] > 1e-6 && interpolator.scale[axis] < 1e6 && cutOff > 0;
      if (!isInRange)
      {
        throw Unsupported("the Gaussian's sigma or alpha is out of range");
      }
      // Rounding can move each end out by one.
      taps[axis] = static_cast<std::int64_t>(std::min<double>(2 * cutOff, MostGaussianTaps)) + 3;
    }
  }
  if (*std::max_element(taps.begin(), taps.end()) > MostGaussianTaps || Product(taps) > MostGaussianPixels)
  {
    throw Unsupported("the Gaussian's window is too large");
  }
  return taps;
}

void
RequireRepresentable(const Region & region, ScalarType precision)
{
  const std::int64_t longest = precision == ScalarType::Float32 ? LongestSinglePrecisionAxis : LongestAxis;
  if (!Region{ { -longest, -longest, -longest }, { 2 * longest, 2 * longest, 2 * longest } }.Contains(region))
  {
    throw Unsupported("an index is too large for the precision");
  }
}

/** Whether z depends on z alone, and x and y not on z at all. Then the sums for them have exact zeros, unless one of
 * them overflows. */
bool
IsUpright(const Mapping & mapping)
{
  double     stretch = 1;
  const auto keepsZ = [&](const Columns & matrix) {
    stretch *= std::max(std::abs(matrix[2][2]), 1.0);
    return matrix[0][2] == 0 && matrix[1][2] == 0 && matrix[2][0] == 0 && matrix[2][1] == 0 && stretch < 1e20;
  };
  const std::vector<Affine> & affines = mapping.stages[0].affines;
  return mapping.dimension == 3 && keepsZ(mapping.outputSpace.indexToPoint) &&
         keepsZ(mapping.inputSpace.pointToIndex) &&
         std::all_of(affines.begin(), affines.end(), [&](const Affine & affine) { return keepsZ(affine.matrix); });
}

/** How far along y to go for each step along x in the output, to stay in one row of the input. */
float
RowSlope(const Mapping & mapping)
{
  const auto inputRowOf = [&](Triple step) {
    const auto apply = [&](const Columns & m) {
      step = { m[0][0] * step[0] + m[1][0] * step[1], m[0][1] * step[0] + m[1][1] * step[1], 0 };
    };
    for (const Affine & affine : mapping.stages[0].affines)
    {
      apply(affine.matrix);
    }
    apply(mapping.inputSpace.pointToIndex);
    return step[1];
  };
  const Columns & steps = mapping.outputSpace.indexToPoint;
  const double    slope = -inputRowOf(steps[0]) / inputRowOf(steps[1]);
  return std::abs(slope) <= 1 ? static_cast<float>(slope) : 0;
}

/** The launches for one slab of the output. */
class Resampler
{
public:
  /** `sources` has each stage's vectors. `samples` is what the interpolator reads: `input`, or its coefficients. */
  Resampler(Queue &                          queue,
            const Resampling &               resampling,
            const std::vector<DeviceImage> & sources,
            const Region &                   buffered,
            const DeviceImage &              input,
            const DeviceImage &              samples,
            const DeviceImage &              output)
    : m_Queue(queue)
    , m_Resampling(resampling)
    , m_Mapping(resampling.mapping)
    , m_Interpolator(resampling.interpolator)
    , m_Sources(sources)
    , m_Input(input)
    , m_Samples(samples)
    , m_Output(output)
    , m_Raster(buffered, input.region)
  {}

  void
  Compute(const Region & slab) const
  {
    const bool listsDoubts =
      m_Interpolator.kind == Kind::GaussianLabels || (IsGaussian(m_Interpolator) && !TraitsOf(m_Output.type).isFloat);
    if (this->IsCheap() && !m_Resampling.extrapolates && IsUpright(m_Mapping) && slab.size[2] >= FewestUprightSlices)
    {
      this->InterpolateUpright(slab);
    }
    else if (!listsDoubts)
    {
      this->Interpolate(slab, {}, {});
    }
    else if (slab.Count() <= MostDoubts)
    {
      this->InterpolateWithDoubts(slab);
    }
    else
    {
      const auto axis = std::max_element(slab.size.begin(), slab.size.end()) - slab.size.begin();
      Region     half = slab;
      half.size[axis] /= 2;
      this->Compute(half);
      half.index[axis] += half.size[axis];
      half.size[axis] = slab.size[axis] - half.size[axis];
      this->Compute(half);
    }
  }

private:
  bool
  ScansRows() const
  {
    return m_Mapping.scannedRegion.Count() != 0;
  }

  std::int64_t
  GetLanes() const
  {
    return std::min(Lanes, m_GroupSize);
  }

  /** Whether a pixel takes so little arithmetic that a work-item needs several under way, or waits for memory. */
  bool
  IsCheap() const
  {
    return (m_Interpolator.kind == Kind::Nearest || m_Interpolator.kind == Kind::Linear) && this->ScansRows() &&
           m_Output.components == 1;
  }

  std::int64_t
  GetBatch() const
  {
    return this->IsCheap() ? CheapBatch : 1;
  }

  /** A tile is as deep as still leaves work for the whole device. */
  Extent
  ChooseTile(const Region & slab) const
  {
    const std::int64_t fullDevice = this->GetBatch() * m_GroupSize * 16 * m_Queue.GetDevice().computeUnits;
    const std::int64_t depth = std::clamp<std::int64_t>(Product(slab.size) / fullDevice, 1, MostDepth);
    Extent             tile{ this->GetLanes() * this->GetBatch(), m_GroupSize / this->GetLanes(), 1 };
    tile[m_Mapping.dimension - 1] *= depth;
    return tile;
  }

  ScalarType
  ChooseOffsetType() const
  {
    // The table of rows has an entry for each axis.
    std::uint64_t most = std::max(m_Input.count, m_Output.count * AxisCount);
    for (const DeviceImage & source : m_Sources)
    {
      most = std::max(most, source.count);
    }
    return IndexTypeFor(most);
  }

  Program
  MakeStageProgram(std::size_t stage) const
  {
    const Deformation & deformation = m_Mapping.stages[stage].deformation;
    Program             program = InterpolationProgram(m_Mapping.dimension, m_Mapping.precision);
    program.Define("DEFORMATION", static_cast<int>(deformation.kind)).DefineType("VECTOR", deformation.vectors.type);
    program.DefineType("OFFSET", this->ChooseOffsetType());
    program.Define("SPLINE_ORDER", deformation.splineOrder).Add(kernels::Stencil()).Add(kernels::Mapping());
    return program;
  }

  Program
  MakeSamplerProgram() const
  {
    Program program = this->MakeStageProgram(m_Mapping.stages.size() - 1);
    program.DefineType("SAMPLE", m_Samples.type).DefineType("OUTPUT", m_Output.type);
    program.Define("COMPONENTS", m_Output.components)
      .Define("SATURATES", m_Resampling.saturates)
      .Add(kernels::Sampler());
    return program;
  }

  Program
  MakeProgram() const
  {
    Program program = this->MakeSamplerProgram();
    program.DefineType("INPUT", m_Input.type).Define("EXTRAPOLATES", m_Resampling.extrapolates);
    program.Define("SCANS_ROWS", this->ScansRows()).Define("LANES", this->GetLanes()).Define("BATCH", this->GetBatch());
    switch (m_Interpolator.kind)
    {
      case Kind::Nearest:
        program.Add(kernels::InterpolateNearest());
        break;
      case Kind::Linear:
        program.Add(kernels::InterpolateLinear());
        break;
      case Kind::LinearLabels:
        program.Add(kernels::InterpolateLabels());
        break;
      case Kind::LinearVectors:
        program.Add(kernels::InterpolateVectors());
        break;
      case Kind::BSpline:
        program.Define("TAPS", m_Interpolator.taps).Add(kernels::BSplineTaps()).Add(kernels::InterpolateTaps());
        break;
      case Kind::WindowedSinc:
        program.Define("WINDOW", static_cast<int>(m_Interpolator.window))
          .DefineType("WINDOW_REAL", m_Interpolator.realType);
        program.Define("ZERO_OUTSIDE", m_Interpolator.isZeroOutside);
        program.Define("TAPS", m_Interpolator.taps).Add(kernels::SincTaps()).Add(kernels::InterpolateTaps());
        break;
      default:
        program.Define("TAPS", this->GetMostTaps() <= 16 ? 16 : (this->GetMostTaps() <= 64 ? 64 : MostGaussianTaps));
        program.Define("PICKS_LABELS", m_Interpolator.kind == Kind::GaussianLabels).Add(kernels::InterpolateGaussian());
    }
    program.Add(kernels::Resample());
    return program;
  }

  std::int64_t
  GetMostTaps() const
  {
    const Extent taps = TapsOf(m_Interpolator, m_Mapping.dimension);
    return *std::max_element(taps.begin(), taps.end());
  }

  StageArguments
  DescribeStage(std::size_t number, const Region & slab) const
  {
    const Mapping::Stage & stage = m_Mapping.stages[number];
    return { m_Mapping.outputSpace,
             stage.deformation.space,
             stage.affines.empty() ? Affine() : stage.affines[0],
             Raster(stage.deformation.vectors.region, m_Sources[number].region),
             Raster(slab).first,
             static_cast<cl_int>(stage.affines.size()),
             static_cast<cl_int>(stage.affinesBefore),
             stage.deformation.splineIncludesEnd,
             static_cast<cl_int>(m_Mapping.scannedRegion.index[0]),
             static_cast<cl_int>(m_Mapping.scannedRegion.size[0]) };
  }

  Buffer
  WriteAffines(std::size_t stage) const
  {
    const std::vector<Affine> & affines = m_Mapping.stages[stage].affines;
    return affines.size() < 2 ? Buffer() : m_Queue.Write(affines);
  }

  Grid
  GridFor(std::uint64_t workItems) const
  {
    return { DivideRoundingUp(workItems, m_GroupSize), static_cast<std::size_t>(m_GroupSize) };
  }

  Buffer
  TraceRows(const Region & slab) const
  {
    const std::uint64_t rowCount = slab.Count() / slab.size[0];
    Buffer              rows = m_Queue.Allocate(rowCount * m_Mapping.dimension * sizeof(cl_double2));
    m_Queue.Launch(this->MakeStageProgram(0).Add(kernels::MapPoints()),
                   "TraceRows",
                   this->GridFor(rowCount),
                   rows,
                   ToInt4(slab.size),
                   this->DescribeStage(0, slab),
                   this->WriteAffines(0),
                   m_Mapping.inputSpace);
    return rows;
  }

  /** The points that all stages but the last make of the slab, or nothing if there is one stage. */
  Buffer
  MapPoints(const Region & slab) const
  {
    const Stencil stencil(m_Output, m_Output, slab, { this->GetLanes(), m_GroupSize / this->GetLanes(), 1 });
    Buffer        points;
    for (std::size_t stage = 0; stage + 1 < m_Mapping.stages.size(); ++stage)
    {
      const Buffer earlier = points;
      points = stage == 0 ? AllocateImage(m_Queue, m_Mapping.precision, slab, m_Mapping.dimension).buffer : earlier;
      m_Queue.Launch(this->MakeStageProgram(stage).Add(kernels::MapPoints()),
                     "MapPoints",
                     stencil.GetGrid(m_GroupSize),
                     points,
                     earlier,
                     stencil,
                     this->DescribeStage(stage, slab),
                     this->WriteAffines(stage),
                     m_Sources[stage]);
    }
    return points;
  }

  void
  InterpolateUpright(const Region & slab) const
  {
    const std::int64_t lanes = std::min(UprightLanes, m_GroupSize);
    const std::int64_t mostSlices = std::min(UprightDepth, m_GroupSize);
    Program            program = this->MakeSamplerProgram();
    program.Define("IS_NEAREST", m_Interpolator.kind == Kind::Nearest).Define("MOST_SLICES", mostSlices);
    program.Define("STRETCH", std::min(lanes, SectorBytes / static_cast<std::int64_t>(m_Output.PixelBytes())));
    program.Define("LANES", lanes).Define("BATCH", std::min(UprightBatch, mostSlices));
    const Stencil stencil(m_Output, m_Output, slab, { lanes, m_GroupSize / lanes, mostSlices });

    m_Queue.Launch(program.Add(kernels::ResampleUpright()),
                   "ResampleUpright",
                   stencil.GetGrid(m_GroupSize),
                   m_Input,
                   m_Raster,
                   m_Mapping.inputSpace,
                   m_Output,
                   stencil,
                   Scalar(m_Output.type, m_Resampling.fill.data()),
                   RowSlope(m_Mapping),
                   this->DescribeStage(0, slab),
                   this->WriteAffines(0));
  }

  void
  Interpolate(const Region & slab, const Buffer & doubtCounts, const Buffer & doubts) const
  {
    const std::size_t last = m_Mapping.stages.size() - 1;
    const Buffer      fill = m_Queue.Write(m_Resampling.fill);
    const Buffer      table = this->ScansRows() ? this->TraceRows(slab) : this->MapPoints(slab);
    const Stencil     stencil(m_Output, m_Output, slab, this->ChooseTile(slab));
    m_Queue.Launch(this->MakeProgram(),
                   "Resample",
                   stencil.GetGrid(m_GroupSize),
                   m_Input,
                   m_Samples,
                   m_Raster,
                   m_Mapping.inputSpace,
                   m_Output,
                   stencil,
                   fill,
                   this->DescribeStage(last, slab),
                   this->ScansRows() ? Buffer() : this->WriteAffines(last),
                   m_Sources[last],
                   table,
                   GaussianArguments{ m_Interpolator.scale, m_Interpolator.cutOff },
                   doubtCounts,
                   doubts);
  }

  /** See InterpolateGaussian.cl. */
  void
  InterpolateWithDoubts(const Region & slab) const
  {
    const Buffer counts = m_Queue.Write(std::vector<cl_uint>(2));
    const Buffer doubts = m_Queue.Allocate(slab.Count() * DoubtBytes);
    this->Interpolate(slab, counts, doubts);
    const std::vector<cl_uint> found = m_Queue.Read<cl_uint>(counts, 2);
    if (found[1] != 0)
    {
      throw Unsupported("a window holds a NaN, or too many labels");
    }

    const auto    stride = static_cast<cl_int>(this->GetMostTaps() + 1);
    const cl_uint valuesEach = stride * m_Mapping.dimension;
    for (cl_uint first = 0, count = 0; first < found[0]; first += count)
    {
      count = std::min<cl_uint>(found[0] - first, MostErrorFunctionValues / valuesEach);
      const auto launch = [&](const Buffer & table, const Buffer & output) {
        m_Queue.Launch(this->MakeProgram(),
                       "SettleDoubts",
                       this->GridFor(count),
                       m_Samples,
                       m_Raster,
                       GaussianArguments{ m_Interpolator.scale, m_Interpolator.cutOff },
                       doubts,
                       first,
                       count,
                       table,
                       stride,
                       output);
      };
      const DeviceArray arguments = AllocateArray(m_Queue, ScalarType::Float64, std::uint64_t{ count } * valuesEach);
      launch(arguments.buffer, {});
      std::vector<double> values = m_Queue.Read<double>(arguments.buffer, arguments.count);
      m_Interpolator.applyErrorFunction(values);
      launch(m_Queue.Write(values), m_Output.buffer);
    }
  }

  Queue &                          m_Queue;
  const Resampling &               m_Resampling;
  const Mapping &                  m_Mapping;
  const Interpolator &             m_Interpolator;
  const std::vector<DeviceImage> & m_Sources;
  const DeviceImage &              m_Input;
  const DeviceImage &              m_Samples;
  const DeviceImage &              m_Output;
  Raster                           m_Raster;
  std::int64_t                     m_GroupSize{ static_cast<std::int64_t>(m_Queue.GetDevice().GroupSize()) };
};

/** Bounds on the displacements let what follows them be cut into pieces. A field is measured only if that is needed,
 * since it takes longer than the upload. */
void
BoundDeformations(Mapping & mapping, const HostImage & input, const Queue & queue)
{
  std::uint64_t wholeBytes = input.Bytes();
  for (std::size_t stage = 1; stage < mapping.stages.size(); ++stage)
  {
    wholeBytes += mapping.stages[stage].deformation.vectors.Bytes();
  }
  const bool isTight = wholeBytes > std::min(queue.GetRoom() / 2, queue.GetDevice().largestBuffer);
  for (Mapping::Stage & stage : mapping.stages)
  {
    if (isTight || stage.deformation.kind == Deformation::Kind::Spline)
    {
      stage.deformation.Measure();
    }
  }
}
} // namespace

void
Resample(DeviceRun & run, Resampling resampling)
{
  Mapping &            mapping = resampling.mapping;
  const Interpolator & interpolator = resampling.interpolator;
  const HostImage &    input = run.GetInput();
  const Extent         taps = TapsOf(interpolator, mapping.dimension);
  RequireRepresentable(input.region, mapping.precision);
  RequireRepresentable(mapping.scannedRegion.Count() != 0 ? mapping.scannedRegion : run.GetOutputRegion(),
                       ScalarType::Float64);
  BoundDeformations(mapping, input, run.GetFirstQueue());

  std::vector<Source> sources;
  for (std::size_t stage = 0; stage < mapping.stages.size(); ++stage)
  {
    const Deformation & deformation = mapping.stages[stage].deformation;
    if (deformation.kind != Deformation::Kind::None)
    {
      RequireRepresentable(deformation.vectors.region, mapping.precision);
    }
    if (deformation.kind == Deformation::Kind::AlignedField &&
        !deformation.vectors.region.Contains(run.GetOutputRegion()))
    {
      throw Unsupported("the field does not hold the region to compute");
    }
    sources.push_back({ deformation.vectors,
                        [&mapping, stage](const Region & part) { return mapping.FootprintInVectors(stage, part); } });
  }

  DeviceImage whole;
  DeviceImage coefficients;
  if (interpolator.kind == Kind::BSpline)
  {
    whole = run.Fetch(input, input.region);
    coefficients =
      BSplineCoefficients(run.GetQueue(), whole, mapping.dimension, interpolator.taps - 1, interpolator.realType);
  }
  else
  {
    // A footprint has the pixels on both sides of an index without any reach.
    const Extent reach{ (taps[0] - 1) / 2, (taps[1] - 1) / 2, (taps[2] - 1) / 2 };
    sources.push_back(
      { input, [&, reach](const Region & part) { return mapping.FootprintInInput(input.region, part, reach); } });
  }

  run.GenerateOutputFrom(sources, [&](const auto & images, const DeviceImage & output, const Region & slab) {
    if (input.components != output.components || resampling.fill.size() != output.PixelBytes())
    {
      throw Unsupported("the input, the output and the default value differ in their components");
    }
    const DeviceImage & pixels = whole.buffer ? whole : images.back();
    Resampler(run.GetQueue(), resampling, images, input.region, pixels, whole.buffer ? coefficients : pixels, output)
      .Compute(slab);
  });
}

Cost
CostOfResample(const Resampling & resampling, std::uint64_t inputPixels, std::uint64_t outputPixels)
{
  const Mapping & mapping = resampling.mapping;
  const Extent    taps = TapsOf(resampling.interpolator, mapping.dimension);
  const auto      window = static_cast<double>(Product(taps));
  const auto      weights = static_cast<double>(taps[0] + taps[1] + taps[2]);

  Cost cost{ 8 + 3 * window, 40, 0.6 };
  Cost preparation{ 0, 0 };
  switch (resampling.interpolator.kind)
  {
    case Kind::Nearest:
      cost = { 15, 30, 0.6 };
      break;
    case Kind::LinearLabels:
      cost = { 300, 85, 0.6 };
      preparation.itkNanoseconds = 100;
      break;
    case Kind::BSpline:
    {
      const unsigned int poles = (resampling.interpolator.taps - 1) / 2;
      cost = { 22 * window, 40 + 2 * window, 1.5 };
      preparation = { 100 + 200.0 * poles, (mapping.dimension == 2 ? 280.0 : 145.0) * poles };
      break;
    }
    case Kind::WindowedSinc:
      cost = { 20 * window, 60 * weights + 1.5 * window, 1.5 };
      break;
    case Kind::Gaussian:
    case Kind::GaussianLabels:
      cost = { 100 * weights + 5 * window, 70 * weights + 6 * window, 1.5 };
      break;
    default:
      break;
  }
  for (const Mapping::Stage & stage : mapping.stages)
  {
    if (const Deformation::Kind kind = stage.deformation.kind; kind != Deformation::Kind::None)
    {
      const bool   isSpline = kind == Deformation::Kind::Spline;
      const double side = isSpline ? stage.deformation.splineOrder + 1 : 2;
      const double vectors = kind == Deformation::Kind::AlignedField ? 1 : std::pow(side, mapping.dimension);
      cost.itkNanoseconds += 55 + 14 * vectors;
      cost.deviceOperations += 15 + (isSpline ? 8 : 28) * vectors;
    }
  }
  const double ratio = static_cast<double>(outputPixels) / static_cast<double>(std::max<std::uint64_t>(inputPixels, 1));
  cost.itkNanoseconds = cost.itkNanoseconds * ratio + preparation.itkNanoseconds;
  cost.deviceOperations = cost.deviceOperations * ratio + preparation.deviceOperations;
  return cost;
}
} // namespace itkcl
