#include "itkcl/VectorConvolution.h"

#include "itkcl/Channels.h"
#include "itkcl/Stencil.h"
#include "itkcl/kernels/ConvolveRun.h"
#include "itkcl/kernels/Stencil.h"
#include "itkcl/kernels/VectorConvolution.h"

#include <algorithm>
#include <cmath>

namespace itkcl
{
namespace
{
constexpr std::int64_t BoxRun = 8;
constexpr std::int64_t LineRun = 16;
constexpr std::int64_t GroupWidth = 64;
constexpr std::size_t  MostUnrolledTaps = 33;

/** Beyond this, reading every tap along x from the cache costs more than a pass of its own. */
constexpr std::int64_t LargestFusedRadius = 4;

/** Whether the box reaches along this axis and no other. */
bool
IsLine(const WeightedWindow & box, unsigned int axis)
{
  return box.radius[axis] > 0 && box.radius[axis] == box.radius[0] + box.radius[1] + box.radius[2];
}

bool
CanFuse(const WeightedWindow & first, const WeightedWindow & second)
{
  return IsLine(first, 0) && IsLine(second, 1) && std::max(first.radius[0], second.radius[1]) <= LargestFusedRadius;
}

/** What the launches of both kernels have in common. */
class Pass
{
public:
  Pass(Queue & queue, const DeviceImage & input, const DeviceImage & output, const Region & region)
    : m_Queue(queue)
    , m_Input(input)
    , m_Output(output)
    , m_Region(region)
  {
    if (!TraitsOf(input.type).isFloat || input.type != output.type || input.components != output.components)
    {
      throw Unsupported("the images are not of the same kind of real vectors");
    }
  }

  void
  ApplyBox(const WeightedWindow & box) const
  {
    this->Launch({}, "ConvolveBox", box, 1, BoxRun);
  }

  /** After `alongX`, if that is given. */
  void
  ApplyLine(const WeightedWindow & line, const WeightedWindow * alongX = nullptr) const
  {
    const Program program = Program().Define("ROW_RADIUS", alongX == nullptr ? 0 : alongX->radius[0]);
    const Buffer  rowWeights = alongX == nullptr ? Buffer() : this->Write(*alongX);
    this->Launch(program, "ConvolveLine", line, IsLine(line, 1) ? 1 : 2, LineRun, rowWeights);
  }

private:
  Buffer
  Write(const WeightedWindow & box) const
  {
    return m_Input.type == ScalarType::Float64
             ? m_Queue.Write(box.weights)
             : m_Queue.Write(std::vector<float>(box.weights.begin(), box.weights.end()));
  }

  template <typename... TArguments>
  void
  Launch(Program                program,
         const char *           kernel,
         const WeightedWindow & box,
         unsigned int           axis,
         std::int64_t           run,
         const TArguments &... arguments) const
  {
    const auto groupSize = static_cast<std::int64_t>(m_Queue.GetDevice().GroupSize());
    Extent     tile{ std::min(GroupWidth, groupSize), 1, 1 };
    tile[axis] = groupSize / tile[0] * run;
    ToInt4(AsScalars({ {}, box.radius }, m_Input.components).size); // Rejects a reach that could overflow.
    const Stencil stencil(AsScalars(m_Input), AsScalars(m_Output), AsScalars(m_Region, m_Input.components), tile);
    const bool    isFixed = box.weights.size() <= MostUnrolledTaps;
    DefineExtent(program, "RADIUS", isFixed ? box.radius : Extent{});
    program.Define("IS_FIXED", isFixed)
      .DefineType("REAL", m_Input.type)
      .Define("COMPONENTS", m_Input.components)
      .Define("ITEMS_X", tile[0])
      .Define("AXIS", axis)
      .Define("RUN", run)
      .Add(kernels::Stencil())
      .Add(kernels::ConvolveRun())
      .Add(kernels::VectorConvolution());
    m_Queue.Launch(program,
                   kernel,
                   stencil.GetGrid(groupSize),
                   m_Input,
                   m_Output,
                   stencil,
                   this->Write(box),
                   ToInt4(box.radius),
                   arguments...);
  }

  Queue &             m_Queue;
  const DeviceImage & m_Input;
  const DeviceImage & m_Output;
  const Region &      m_Region;
};
} // namespace

void
RequireFinite(const WeightedWindow & box)
{
  if (!std::all_of(box.weights.begin(), box.weights.end(), [](double weight) { return std::isfinite(weight); }))
  {
    throw Unsupported("a weight of the operator is not finite");
  }
}

void
ConvolveVectors(Queue &                queue,
                const DeviceImage &    input,
                const DeviceImage &    output,
                const Region &         region,
                const WeightedWindow & box)
{
  const Pass pass(queue, input, output, region);
  IsLine(box, 1) || IsLine(box, 2) ? pass.ApplyLine(box) : pass.ApplyBox(box);
}

void
ConvolveVectorsInTurn(Queue &                                                 queue,
                      const std::function<DeviceImage(const DeviceImage &)> & provide,
                      const DeviceImage &                                     output,
                      const std::vector<WeightedWindow> &                     boxes)
{
  const bool  fuses = boxes.size() >= 2 && CanFuse(boxes[0], boxes[1]);
  std::size_t launchesLeft = boxes.size() - (fuses ? 1 : 0);

  // The two images take turns, such that the last launch writes the output.
  const std::array images{ output,
                           boxes.empty() ? DeviceImage()
                                         : AllocateImage(queue, output.type, output.region, output.components) };
  DeviceImage      source = provide(images[launchesLeft % 2]);
  if (boxes.empty() && source.buffer.GetHandle() != output.buffer.GetHandle())
  {
    queue.Copy(source, output, output.region);
  }
  for (std::size_t next = fuses ? 1 : 0; next < boxes.size(); ++next)
  {
    const DeviceImage & target = images[--launchesLeft % 2];
    fuses && next == 1 ? Pass(queue, source, target, target.region).ApplyLine(boxes[1], boxes.data())
                       : ConvolveVectors(queue, source, target, target.region, boxes[next]);
    source = target;
  }
}
} // namespace itkcl
